// What the library needs for itself. Programs cannot name this package.
package internal;

final class Host {
  @Js("refuse($0)") static Error refuse(String what);
  @Js("identityHash($0)") static int identityHash(Object value);
  @Js("cloneObject($0)") static Object copy(Object value);
  @Js("$0.javaClass===$1?.javaClass") static boolean sameClass(Object a, Object b);
  @Js("compareTo($0,$1)") static int compare(Object a, Object b);
  @Js("checkCast(notNull($0),'java.lang.Comparable')") static void checkComparable(Object value);
  @Js("$0[$1]=checkStore($0,$2)") static void store(Object[] array, int index, Object value);
  static boolean matches(Object wanted, Object item) { return wanted == null ? item == null : wanted.equals(item); }
  @Js("stackTrace($0)") static String stackTrace(Throwable error);
  @Js("readFile($0)") static String readFile(String path);
  @Js("createFile($0)") static void createFile(String path);
  @Js("writeFile($0,$1)") static void writeFile(String path, String text);
  @Js("tryParse($0,10,$1)!==null") static boolean isInteger(String text, int bits);
  @Js("fixedText($0,$1)") static String fixed(double value, int places);
  @Js("[...$0].reverse().join('')") static String reverse(String text);
}

// runtime/process.js calls these.
final class Launcher {
  static String describe(Throwable error) { return error.report(); }

  static Throwable exception(String name, String message) {
    Throwable error = switch (name) {
      case "ArithmeticException" -> new ArithmeticException(message);
      case "ArrayIndexOutOfBoundsException" -> new ArrayIndexOutOfBoundsException(message);
      case "ArrayStoreException" -> new ArrayStoreException(message);
      case "ClassCastException" -> new ClassCastException(message);
      case "NegativeArraySizeException" -> new NegativeArraySizeException(message);
      case "NullPointerException" -> new NullPointerException(message);
      case "NumberFormatException" -> new NumberFormatException(message);
      case "StringIndexOutOfBoundsException" -> new StringIndexOutOfBoundsException(message);
      default -> throw Host.refuse(name);
    };
    error.isBuiltIn = true;
    return error;
  }
}

// A JavaScript array that grows, with no checks.
final class Buffer<E> {
  @Js("[]") Buffer() {}
  @Js("$0") static <E> Buffer<E> over(E[] array);
  @Js("new Array($0).fill(null)") static <E> Buffer<E> ofNulls(int size);
  @Js("$0") E[] asArray();
  @Js("$0.length") int size();
  @Js("$0[$1]") E get(int index);
  @Js("$0[$1]=$2") void set(int index, E item);
  @Js("$0.push($1)") void push(E item);
  @Js("$0.pop()") E pop();
  @Js("$0.splice($1,0,$2)") void insert(int index, E item);
  @Js("$0.splice($1,1)") void remove(int index);
  @Js("$0.slice($1)") Buffer<E> from(int index);
  @Js("$0.concat($1)") Buffer<E> plus(Buffer<E> more);
  @Js("checkGrowth($0,$1,$2)") void checkGrowth(int size, int bytesEach);
}

abstract class TextBuffer<Self> implements CharSequence {
  protected String text = "";
  protected TextBuffer() {}
  String toString() { return text; }
  int length() { return text.length(); }
  boolean isEmpty() { return text.isEmpty(); }
  char charAt(int index) { return text.charAt(index); }
  int indexOf(String part) { return text.indexOf(part); }
  int lastIndexOf(String part) { return text.lastIndexOf(part); }
  String substring(int begin) { return text.substring(begin); }
  String substring(int begin, int end) { return text.substring(begin, end); }

  Self append(String more) {
    text += more;
    if (text.length() > 20_000_000) throw Host.refuse("a text of more than 20 million characters");
    return (Self) this;
  }

  Self append(boolean x) { return append("" + x); }
  Self append(char x) { return append("" + x); }
  Self append(long x) { return append("" + x); }
  Self append(float x) { return append("" + x); }
  Self append(double x) { return append("" + x); }
  Self append(char[] x) { return append(new String(x)); }
  Self append(Object x) { return append("" + x); }
  Self insert(int at, boolean x) { return insert(at, "" + x); }
  Self insert(int at, char x) { return insert(at, "" + x); }
  Self insert(int at, long x) { return insert(at, "" + x); }
  Self insert(int at, float x) { return insert(at, "" + x); }
  Self insert(int at, double x) { return insert(at, "" + x); }
  Self insert(int at, char[] x) { return insert(at, new String(x)); }
  Self insert(int at, Object x) { return replace(at, at, "" + x); }
  Self delete(int begin, int end) { return replace(begin, end, ""); }
  Self deleteCharAt(int index) { charAt(index); return delete(index, index + 1); }
  void setCharAt(int index, char c) { charAt(index); replace(index, index + 1, "" + c); }
  void setLength(int n) { text = n <= length() ? substring(0, n) : text + "\0".repeat(n - length()); }
  Self reverse() { text = Host.reverse(text); return (Self) this; }

  Self replace(int begin, int end, String fresh) {
    end = Math.min(end, length());
    substring(begin, end);
    text = substring(0, begin).concat(fresh) + substring(end);
    return append("");
  }
}

// printf: %d %x %f %s %c %b %n and %%, with a width, a precision and the flags - 0 + and comma.
final class Formatting {
  private final String format;
  private final Object[] values;
  private int at, used;

  Formatting(String format, Object[] values) { this.format = format; this.values = values; }

  String text() {
    String text = "";
    while (at < format.length()) {
      char c = format.charAt(at++);
      text += c == '%' ? field() : "" + c;
    }
    return text;
  }

  private String take(String allowed) {
    int begin = at;
    while (at < format.length() && allowed.indexOf(format.charAt(at)) >= 0) at++;
    return format.substring(begin, at);
  }

  private String field() {
    String flags = take("-0+,"), width = take("0123456789"), precision = take(".0123456789");
    char kind = at < format.length() ? format.charAt(at++) : '?';
    boolean plain = flags.isEmpty() && width.isEmpty() && precision.isEmpty();
    if (plain && (kind == 'n' || kind == '%')) return kind == 'n' ? "\n" : "%";
    boolean pads = flags.contains("-") || flags.contains("0");
    boolean sound = used < values.length && !(pads && width.isEmpty()) && (plain || flags.matches("[+]?,?[-0]?|[-0][+]?,?"))
        && (precision.isEmpty() || kind == 'f' && precision.matches("[.]\\d\\d?"));
    String text = sound ? convert(kind, values[used++], flags, precision) : null;
    if (text == null) throw Host.refuse("the format " + format + " with these values");
    int missing = width.isEmpty() ? 0 : Math.max(0, Integer.parseInt(width) - text.length());
    if (!flags.contains("0")) return flags.contains("-") ? text + " ".repeat(missing) : " ".repeat(missing) + text;
    int sign = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    return text.substring(0, sign) + "0".repeat(missing) + text.substring(sign);
  }

  private static String convert(char kind, Object value, String flags, String precision) {
    boolean floating = value instanceof Double || value instanceof Float;
    if (kind == 'd' && value instanceof Number && !floating) return signed(value.toString(), flags);
    if (kind == 'f' && floating) {
      double x = ((Number) value).doubleValue();
      if (Double.isNaN(x) || Double.isInfinite(x)) return flags.isEmpty() ? "" + x : null;
      int places = precision.isEmpty() ? 6 : Integer.parseInt(precision.substring(1));
      return signed((Double.compare(x, 0) < 0 ? "-" : "") + Host.fixed(Math.abs(x), places), flags);
    }
    if (kind == 'x' && value instanceof Integer && flags.matches("[-0]?")) return Integer.toHexString((Integer) value);
    if (!flags.isEmpty() && !flags.equals("-")) return null;
    if (kind == 'c' && value instanceof Integer code && code >= 0 && code < 65536) return "" + (char) (int) code;
    return kind == 's' || kind == 'c' && value instanceof Character || kind == 'b' && value instanceof Boolean ? "" + value : null;
  }

  private static String signed(String text, String flags) {
    int first = text.startsWith("-") ? 1 : 0, point = text.contains(".") ? text.indexOf('.') : text.length();
    for (int i = point - 3; i > first && flags.contains(","); i -= 3) text = text.substring(0, i) + "," + text.substring(i);
    return first == 0 && flags.contains("+") ? "+" + text : text;
  }
}

// Java's sort is stable, so any stable sort agrees with it if the comparator is consistent. Many
// are not. Below 32 items, this makes the comparisons that Java makes; above, it checks.
final class Sorting {
  static <T> void sort(T[] items, int from, int to, Comparator<? super T> given) {
    Comparator<? super T> order = given != null ? given : Host::compare;
    Arrays.checkRange(items.length, from, to);
    if (to - from < 32) {
      insertionSort(items, from, to, order);
      return;
    }
    mergeSort(items, items.clone(), from, to, order);
    for (int i = from + 1; i < to; i++) {
      if (checked(order, items[i - 1], items[i]) > 0 || order.compare(items[from], items[i]) > 0) throw inconsistent();
    }
  }

  static Error inconsistent() { return Host.refuse("a comparator that contradicts itself"); }

  static <T> int checked(Comparator<? super T> order, T a, T b) {
    int result = order.compare(a, b);
    if (Integer.signum(result) != -Integer.signum(order.compare(b, a))) throw inconsistent();
    return result;
  }

  private static <T> void insertionSort(T[] items, int from, int to, Comparator<? super T> order) {
    if (to - from < 2) return;
    int end = from + 2;
    boolean falls = order.compare(items[from + 1], items[from]) < 0;
    while (end < to && order.compare(items[end], items[end - 1]) < 0 == falls) end++;
    for (int i = from, j = end - 1; falls && i < j; i++, j--) {
      T item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    for (; end < to; end++) {
      T item = items[end];
      int low = from, high = end;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (order.compare(item, items[middle]) < 0) high = middle; else low = middle + 1;
      }
      for (int i = end; i > low; i--) items[i] = items[i - 1];
      items[low] = item;
    }
  }

  // Both arrays start alike, and swap roles at each level.
  private static <T> void mergeSort(T[] items, T[] spare, int from, int to, Comparator<? super T> order) {
    if (to - from < 2) return;
    int middle = (from + to) >>> 1;
    mergeSort(spare, items, from, middle, order);
    mergeSort(spare, items, middle, to, order);
    for (int i = from, j = middle, k = from; k < to; k++) {
      items[k] = i == middle || j < to && order.compare(spare[j], spare[i]) < 0 ? spare[j++] : spare[i++];
    }
  }
}
