package java.nio.charset;

final class Charset { protected Charset() {} }
final class StandardCharsets { static final Charset UTF_8 = new Charset(), US_ASCII = new Charset(); }
