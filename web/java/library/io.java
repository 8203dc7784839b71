// Streams over the case and the output. Buffers behave as in Java, since forgetting to flush, or
// opening two readers, is a common mistake.
package java.io;

interface Serializable {}
interface Closeable extends AutoCloseable { void close() throws IOException; }

class IOException extends Exception {
  IOException() {}
  IOException(String message) { super(message); }
}

class FileNotFoundException extends IOException {}
class UnsupportedEncodingException extends IOException {}

class File {
  protected final String path;
  File(String path) { this.path = path; }
}

class InputStream extends Source {
  protected InputStream(String text) { super(null); this.text = text; }
  protected InputStream(Source below) { super(below); }
  int available() throws IOException { return rest(); }
  byte[] readAllBytes() throws IOException { return next(rest()).getBytes(); }
  int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }

  int read(byte[] bytes, int offset, int count) throws IOException {
    byte[] got = next(Math.min(count, rest())).getBytes();
    System.arraycopy(got, 0, bytes, offset, got.length);
    return got.length == 0 && count > 0 ? -1 : got.length;
  }
}

class FileInputStream extends InputStream {
  FileInputStream(String path) throws FileNotFoundException { super(Host.readFile(path.isEmpty() ? "?" : path)); }
  FileInputStream(File file) throws FileNotFoundException { this(file.path); }
}

class BufferedInputStream extends InputStream {
  BufferedInputStream(InputStream in) { super(in); }
  BufferedInputStream(InputStream in, int size) { super(in); }
}

class DataInputStream extends BufferedInputStream {
  DataInputStream(InputStream in) { super(in); }
}

class Reader extends Source {
  protected Reader(Source below) { super(below); }
  boolean ready() throws IOException { return rest() > 0; }
}

class InputStreamReader extends Reader {
  InputStreamReader(InputStream in) { super(in); }
  InputStreamReader(InputStream in, java.nio.charset.Charset encoding) { super(in); }
  InputStreamReader(InputStream in, String encoding) throws UnsupportedEncodingException { super(in); "".getBytes(encoding.toUpperCase()); }
}

class FileReader extends InputStreamReader {
  FileReader(String path) throws FileNotFoundException { super(new FileInputStream(path)); }
  FileReader(File file) throws FileNotFoundException { this(file.path); }
}

class StringReader extends Reader {
  StringReader(String text) { super(new InputStream(text)); }
}

class BufferedReader extends Reader {
  BufferedReader(Reader in) { super(in); }
  BufferedReader(Reader in, int size) { super(in); }
  String readLine() throws IOException { return line(); }
  Stream<String> lines() { return Stream.generate(() -> line()).takeWhile(line -> line != null); }
}

class StreamTokenizer {
  static final int TT_EOF = -1, TT_EOL = '\n', TT_NUMBER = -2, TT_WORD = -3;
  int ttype = -4;
  double nval;
  String sval;
  private final Source in;

  StreamTokenizer(Reader in) { this.in = in; }
  StreamTokenizer(InputStream in) { this.in = in; }

  private static boolean isNumeric(int c) { return c == '.' || c == '-' || Character.isDigit(c); }

  int nextToken() throws IOException {
    sval = null;
    int c = in.read();
    while (c >= 0 && c <= ' ') c = in.read();
    if (c == '/' || c == '"' || c == '\'') throw Host.refuse("comments and quotes in a StreamTokenizer");
    if (Character.isLetter(c)) {
      for (sval = "" + (char) c; Character.isLetter(in.peek()) || isNumeric(in.peek()); ) sval += (char) in.read();
      return ttype = TT_WORD;
    }
    boolean negative = c == '-';
    if (!isNumeric(c) || negative && (!isNumeric(in.peek()) || in.peek() == '-')) return ttype = c;
    boolean hasPoint = c == '.';
    double value = Character.isDigit(c) ? c - '0' : 0, scale = 1;
    while (Character.isDigit(in.peek()) || in.peek() == '.' && !hasPoint) {
      c = in.read();
      if (c != '.') value = value * 10 + (c - '0');
      if (hasPoint) scale *= 10;
      hasPoint |= c == '.';
    }
    nval = negative ? -value / scale : value / scale;
    return ttype = TT_NUMBER;
  }
}

class OutputStream extends Sink {
  protected OutputStream(String path) { super(null, 0); this.path = path; }
  protected OutputStream(Sink below, int capacity) { super(below, capacity); }
  void write(int b) throws IOException { write(new byte[] {(byte) b}); }
  void write(byte[] bytes) throws IOException { put(new String(bytes)); }
}

class FileOutputStream extends OutputStream {
  FileOutputStream(String path) throws FileNotFoundException { super(path); Host.createFile(path); }
}

class BufferedOutputStream extends OutputStream {
  BufferedOutputStream(OutputStream out) { super(out, 8192); }
}

class PrintStream extends OutputStream implements Printer {
  PrintStream(OutputStream out) { super(out, 0); }
  PrintStream(String path) throws FileNotFoundException { this(new FileOutputStream(path)); }
  protected void put(String text) { if (!closed) super.put(text); }
  void print(String text) { put("" + text); }
  void write(int b) { throw Host.refuse("PrintStream.write"); }
  void flush() { if (!closed) super.flush(); }
  void close() { super.close(); }
}

class Writer extends Sink {
  protected Writer(Sink below, int capacity) { super(below, capacity); }
  void write(String text) throws IOException { put(text.toString()); }
  void write(int c) throws IOException { put("" + (char) c); }
  void write(char[] chars) throws IOException { put(new String(chars)); }
  Writer append(CharSequence text) throws IOException { put("" + text); return this; }
  Writer append(char c) throws IOException { put("" + c); return this; }
}

class OutputStreamWriter extends Writer {
  OutputStreamWriter(OutputStream out) { super(out, 8192); }
}

class FileWriter extends OutputStreamWriter {
  FileWriter(String path) throws IOException { super(new FileOutputStream(path)); }
}

class BufferedWriter extends Writer {
  BufferedWriter(Writer out) { super(out, 8192); }
  BufferedWriter(Writer out, int size) { super(out, size); }
  void newLine() throws IOException { put("\n"); }
}

class PrintWriter extends Writer implements Printer {
  private boolean flushesLines;
  PrintWriter(Writer out) { this(out, false); }
  PrintWriter(Writer out, boolean flushesLines) { super(out, 0); this.flushesLines = flushesLines; }
  PrintWriter(OutputStream out) { this(out, false); }
  PrintWriter(OutputStream out, boolean flushesLines) { this(new BufferedWriter(new OutputStreamWriter(out)), flushesLines); }
  PrintWriter(String path) throws FileNotFoundException { this(new FileOutputStream(path)); }
  protected void put(String text) { if (!closed) super.put(text); }
  protected void endLine() { if (flushesLines) flush(); }
  void print(String text) { put("" + text); }
  void write(String text) { put(text.toString()); }
  void write(int c) { put("" + (char) c); }
  PrintWriter append(CharSequence text) { put("" + text); return this; }
  PrintWriter append(char c) { put("" + c); return this; }
  void flush() { if (!closed) super.flush(); }
  void close() { super.close(); }
}
