// What the classes of java.io have in common.
package internal;

// At its first read, a buffer takes all that is left below it. Java's takes 8,192 bytes at a time.
class Source implements Closeable {
  protected String text;
  protected int at;
  private final Source below;
  private boolean closed, overdrawn;

  protected Source(Source below) { this.below = below; }
  int read() throws IOException { return rest() > 0 ? text.charAt(at++) : -1; }
  protected int peek() { return rest() > 0 ? text.charAt(at) : -1; }
  protected String next(int count) { return text.substring(at, at += count); }

  protected int rest() {
    if (closed) throw Host.refuse("reading from a closed stream");
    if (overdrawn) throw Host.refuse("two readers on a long input");
    if (text == null) {
      text = below.next(below.rest());
      below.overdrawn = text.length() > 8192;
    }
    if (at == text.length() && below != null && below.closed) throw Host.refuse("reading from a closed stream");
    return text.length() - at;
  }

  protected String line() {
    if (rest() == 0) return null;
    int end = text.indexOf('\n', at);
    String line = next((end < 0 ? text.length() : end) - at);
    if (line.indexOf('\r') >= 0) throw Host.refuse("a carriage return in the input");
    if (end >= 0) at++;
    return line;
  }

  void close() throws IOException {
    closed = true;
    if (below != null) below.close();
  }
}

class Sink implements Closeable {
  protected String path;
  protected boolean closed;
  private final Sink below;
  private final int capacity;
  private String pending = "";

  protected Sink(Sink below, int capacity) { this.below = below; this.capacity = capacity; }

  protected void put(String text) {
    if (closed) throw new IOException("Stream closed");
    if (below == null) {
      Host.writeFile(path, text);
    } else if (capacity == 0) {
      below.put(text);
    } else if ((pending += text).length() > capacity) {
      int end = (pending.length() - 1) / capacity * capacity;
      below.put(pending.substring(0, end));
      pending = pending.substring(end);
    }
  }

  void flush() throws IOException {
    if (closed) throw new IOException("Stream closed");
    if (below == null) return;
    below.put(pending);
    pending = "";
    below.flush();
  }

  void close() throws IOException {
    if (closed) return;
    flush();
    closed = true;
    if (below != null) below.close();
  }
}

interface Printer {
  void print(String text);
  protected default void endLine() {}
  default void print(boolean x) { print("" + x); }
  default void print(char x) { print("" + x); }
  default void print(long x) { print("" + x); }
  default void print(float x) { print("" + x); }
  default void print(double x) { print("" + x); }
  default void print(char[] x) { print(new String(x)); }
  default void print(Object x) { print("" + x); }
  default void println(String text) { print(text + "\n"); endLine(); }
  default void println() { println(""); }
  default void println(boolean x) { println("" + x); }
  default void println(char x) { println("" + x); }
  default void println(long x) { println("" + x); }
  default void println(float x) { println("" + x); }
  default void println(double x) { println("" + x); }
  default void println(char[] x) { println(new String(x)); }
  default void println(Object x) { println("" + x); }
  default void printf(String format, Object... values) { print(String.format(format, values)); endLine(); }
  default void format(String format, Object... values) { printf(format, values); }
}
