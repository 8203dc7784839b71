package java.lang;

interface CharSequence {
  @Js("text(notNull($0)).length") int length();
  @Js("charAt(text(notNull($0)),$1)") char charAt(int index);
}

// A String is a JavaScript string, so its methods are nearly all JavaScript.
final class String implements Comparable<String>, CharSequence, Serializable {
  @Js("''") String() {}
  @Js("notNull($0)") String(String other) {}
  @Js("text(notNull($0))") String(StringBuilder other) {}
  @Js("fromChars($0)") String(char[] chars) {}
  @Js("substring(fromChars($0),$1,$1+$2)") String(char[] chars, int offset, int count) {}
  @Js("ascii(fromChars($0))") String(byte[] bytes) {}
  @Js("$1==='UTF-8'?ascii(fromChars($0)):refuse('the encoding '+$1)") String(byte[] bytes, String encoding) throws UnsupportedEncodingException {}
  @Js("toChars(ascii(notNull($0)))") byte[] getBytes();
  @Js("$1==='UTF-8'?toChars(ascii(notNull($0))):refuse('the encoding '+$1)") byte[] getBytes(String encoding) throws UnsupportedEncodingException;
  @Js("$0.length") int length();
  @Js("$0.length===0") boolean isEmpty();
  @Js("$0.trim()===''") boolean isBlank();
  @Js("charAt($0,$1)") char charAt(int index);
  @Js("toChars($0)") char[] toCharArray();
  @Js("notNull($0)===$1") boolean equals(Object other);
  @Js("notNull($0)===text(notNull($1))") boolean contentEquals(CharSequence other);
  @Js("$0.toLowerCase()===$1?.toLowerCase()") boolean equalsIgnoreCase(String other);
  @Js("substring($0,$1)") String substring(int begin);
  @Js("substring($0,$1,$2)") String substring(int begin, int end);
  @Js("$0.indexOf(notNull($1))") int indexOf(String part);
  @Js("$0.indexOf(notNull($1),$2)") int indexOf(String part, int from);
  @Js("$0.indexOf(String.fromCodePoint($1))") int indexOf(int c);
  @Js("$0.indexOf(String.fromCodePoint($1),$2)") int indexOf(int c, int from);
  @Js("$0.lastIndexOf(notNull($1))") int lastIndexOf(String part);
  @Js("$0.lastIndexOf(String.fromCodePoint($1))") int lastIndexOf(int c);
  @Js("$0.includes(text(notNull($1)))") boolean contains(CharSequence part);
  @Js("$0.startsWith(notNull($1))") boolean startsWith(String part);
  @Js("$0.endsWith(notNull($1))") boolean endsWith(String part);
  @Js("$0.concat(notNull($1))") String concat(String other);
  @Js("$0.repeat($1)") String repeat(int count);
  @Js("trim($0)") String trim();
  @Js("ascii($0).trim()") String strip();
  @Js("$0.toLowerCase()") String toLowerCase();
  @Js("$0.toUpperCase()") String toUpperCase();
  @Js("$0.split(String.fromCharCode($1)).join(String.fromCharCode($2))") String replace(char old, char fresh);
  @Js("$0.replaceAll(text(notNull($1)),text(notNull($2)).replaceAll('$','$$$$'))") String replace(CharSequence old, CharSequence fresh);
  @Js("replaceMatches($0,$1,$2,'g')") String replaceAll(String pattern, String fresh);
  @Js("replaceMatches($0,$1,$2,'')") String replaceFirst(String pattern, String fresh);
  @Js("matches($0,$1)") boolean matches(String pattern);
  @Js("split($0,$1,0)") String[] split(String pattern);
  @Js("split($0,$1,$2)") String[] split(String pattern, int limit);
  IntStream chars() { return IntStream.range(0, length()).map(i -> charAt(i)); }

  static String valueOf(boolean x) { return "" + x; }
  static String valueOf(char x) { return "" + x; }
  static String valueOf(long x) { return "" + x; }
  static String valueOf(float x) { return "" + x; }
  static String valueOf(double x) { return "" + x; }
  static String valueOf(char[] x) { return new String(x); }
  static String valueOf(Object x) { return "" + x; }
  static String copyValueOf(char[] x) { return new String(x); }
  static String format(String format, Object... values) { return new Formatting(format, values).text(); }
  static String join(CharSequence glue, CharSequence... parts) { return join(glue, Arrays.asList(parts)); }

  static String join(CharSequence glue, Iterable<? extends CharSequence> parts) {
    StringJoiner all = new StringJoiner(glue);
    for (CharSequence part : parts) all.add(part);
    return all.toString();
  }
}

final class StringBuilder extends TextBuffer<StringBuilder> {
  StringBuilder() {}
  StringBuilder(int capacity) { if (capacity < 0) throw new NegativeArraySizeException(); }
  StringBuilder(CharSequence first) { text = first.toString(); }
}

final class StringBuffer extends TextBuffer<StringBuffer> {
  StringBuffer() {}
  StringBuffer(int capacity) { if (capacity < 0) throw new NegativeArraySizeException(); }
  StringBuffer(CharSequence first) { text = first.toString(); }
}
