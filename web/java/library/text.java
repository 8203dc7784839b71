// The classes of java.util that read and join text.
package java.util;

class InputMismatchException extends NoSuchElementException {
  InputMismatchException() {}
}

final class Scanner implements Closeable {
  private final Source in;
  private boolean closed;

  Scanner(InputStream stream) { in = new Source(stream); }
  Scanner(Reader reader) { in = new Source(reader); }
  Scanner(File file) throws FileNotFoundException { this(new FileInputStream(file)); }
  Scanner(String text) { this(new StringReader(text)); }

  // The next word, or "" at the end. With `take`, the blanks before it are consumed.
  private String look(boolean take) {
    if (closed) throw new IllegalStateException("Scanner closed");
    int size = in.rest() + in.at, begin = in.at;
    while (begin < size && Character.isWhitespace(in.text.charAt(begin))) begin++;
    int end = begin;
    while (end < size && !Character.isWhitespace(in.text.charAt(end))) end++;
    if (take) in.at = begin;
    if (take && begin == end) throw new NoSuchElementException();
    return in.text.substring(begin, end);
  }

  private static boolean isInteger(String word, int bits) {
    if (word.contains(",")) throw Host.refuse("a number with a comma");
    return Host.isInteger(word, bits);
  }

  private long nextInteger(int bits) {
    String word = look(true);
    if (!isInteger(word, bits)) throw new InputMismatchException();
    return Long.parseLong(in.next(word.length()));
  }

  boolean hasNext() { return !look(false).isEmpty(); }
  boolean hasNextInt() { return isInteger(look(false), 32); }
  boolean hasNextLong() { return isInteger(look(false), 64); }
  boolean hasNextLine() { return hasNext() || in.rest() > 0; }
  String next() { return in.next(look(true).length()); }
  byte nextByte() { return (byte) nextInteger(8); }
  short nextShort() { return (short) nextInteger(16); }
  int nextInt() { return (int) nextInteger(32); }
  long nextLong() { return nextInteger(64); }
  void close() { closed = true; in.close(); }

  double nextDouble() {
    if (!look(true).matches("-?\\d+([.]\\d+)?")) throw Host.refuse("nextDouble on " + look(true));
    return Double.parseDouble(next());
  }

  String nextLine() {
    if (!hasNextLine()) throw new NoSuchElementException("No line found");
    return in.line();
  }
}

class StringTokenizer {
  private final String text;
  private final boolean keepsDelimiters;
  private String delimiters;
  private int at;

  StringTokenizer(String text) { this(text, " \t\n\r\f"); }
  StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

  StringTokenizer(String text, String delimiters, boolean keepsDelimiters) {
    this.text = text.toString();
    this.delimiters = delimiters;
    this.keepsDelimiters = keepsDelimiters;
  }

  private int skip(int i, boolean delimiter) {
    while (i < text.length() && delimiters.indexOf(text.charAt(i)) >= 0 == delimiter) i++;
    return i;
  }

  private int beginOf(int i) { return keepsDelimiters ? i : skip(i, true); }
  private int endOf(int begin) { return Math.max(skip(begin, false), begin + 1); }
  boolean hasMoreTokens() { return beginOf(at) < text.length(); }
  boolean hasMoreElements() { return hasMoreTokens(); }
  String nextToken(String others) { delimiters = others; return nextToken(); }
  Object nextElement() { return nextToken(); }

  String nextToken() {
    int begin = at = beginOf(at);
    if (begin >= text.length()) throw new NoSuchElementException();
    return text.substring(begin, at = endOf(begin));
  }

  int countTokens() {
    int count = 0;
    for (int i = beginOf(at); i < text.length(); i = beginOf(endOf(i))) count++;
    return count;
  }
}

final class StringJoiner {
  private final String glue, prefix, suffix;
  private String text;

  StringJoiner(CharSequence glue) { this(glue, "", ""); }

  StringJoiner(CharSequence glue, CharSequence prefix, CharSequence suffix) {
    this.glue = glue.toString();
    this.prefix = prefix.toString();
    this.suffix = suffix.toString();
  }

  StringJoiner add(CharSequence part) { text = (text == null ? "" : text + glue) + part; return this; }
  int length() { return toString().length(); }
  String toString() { return prefix + (text == null ? "" : text) + suffix; }
}
