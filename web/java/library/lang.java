// The core of java.lang. docs/internals/java.md tells how this dialect differs from Java.
package java.lang;

class Object {
  Object() {}
  @Js("equals($0,$1)") boolean equals(Object other) { return this == other; }
  @Js("hashCode($0)") int hashCode() { return Host.identityHash(this); }
  @Js("text(notNull($0))") String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
  @Js("classOf($0)") final Class<?> getClass();

  protected Object clone() throws CloneNotSupportedException {
    if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(getClass().getName());
    return Host.copy(this);
  }
}

final class Class<T> {
  @Js("$0.name==='['?refuse('the class of an array'):$0.name") String getName();
  @Js("$0.name==='['?refuse('the class of an array'):$0.simpleName") String getSimpleName();
  @Js("$0.name==='['") boolean isArray();
}

interface Comparable<T> { @Js("compareTo($0,$1)") int compareTo(T other); }
interface Cloneable {}
interface Runnable { void run(); }
interface AutoCloseable { void close() throws Exception; }

interface Iterable<T> {
  Iterator<T> iterator();
  default void forEach(Consumer<? super T> action) { for (T item : this) action.accept(item); }
}

abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
  private String name;
  private int ordinal;
  final String name() { return name; }
  final int ordinal() { return ordinal; }
  final int compareTo(E other) { return ordinal - other.ordinal(); }
  final boolean equals(Object other) { return this == other; }
  final int hashCode() { return Host.identityHash(this); }
  String toString() { return name; }
}

final class System {
  static final InputStream in = new InputStream(Host.readFile(""));
  static final PrintStream out = new PrintStream(new OutputStream("1"));
  static final PrintStream err = new PrintStream(new OutputStream("2"));
  static void setIn(InputStream stream) { in = stream; }
  static void setOut(PrintStream stream) { out = stream; }
  static String lineSeparator() { return "\n"; }
  static String getProperty(String name) {
    if (name.equals("ONLINE_JUDGE") || name.equals("BOJ")) return "1";
    if (name.equals("line.separator")) return "\n";
    throw Host.refuse("the property " + name);
  }
  @Js("systemExit($0)") static void exit(int status);
  @Js("0") static void gc();
  @Js("Date.now()") static long currentTimeMillis();
  @Js("Math.round(performance.now()*1e6)") static long nanoTime();
  // Java takes any two objects, and throws if their types differ.
  @Js("copyElements($0,$1,$2,$3,$4)") static void arraycopy(int[] from, int i, int[] to, int j, int n);
  @Js("copyElements($0,$1,$2,$3,$4)") static void arraycopy(long[] from, int i, long[] to, int j, int n);
  @Js("copyElements($0,$1,$2,$3,$4)") static void arraycopy(char[] from, int i, char[] to, int j, int n);
  @Js("copyElements($0,$1,$2,$3,$4)") static void arraycopy(byte[] from, int i, byte[] to, int j, int n);
  @Js("copyElements($0,$1,$2,$3,$4)") static void arraycopy(short[] from, int i, short[] to, int j, int n);
  @Js("copyElements($0,$1,$2,$3,$4)") static void arraycopy(double[] from, int i, double[] to, int j, int n);
  @Js("copyElements($0,$1,$2,$3,$4)") static void arraycopy(boolean[] from, int i, boolean[] to, int j, int n);
  @Js("copyElements($0,$1,$2,$3,$4)") static void arraycopy(Object[] from, int i, Object[] to, int j, int n);
}

// Functions whose last digit may differ between engines, such as sin, are left out.
final class Math {
  static final double PI = 3.141592653589793, E = 2.718281828459045;
  @Js("Math.abs($0)|0") static int abs(int x);
  static long abs(long x) { return x < 0 ? -x : x; }
  @Js("Math.abs($0)") static float abs(float x);
  @Js("Math.abs($0)") static double abs(double x);
  @Js("Math.max($0,$1)") static int max(int a, int b);
  static long max(long a, long b) { return a > b ? a : b; }
  @Js("Math.max($0,$1)") static float max(float a, float b);
  @Js("Math.max($0,$1)") static double max(double a, double b);
  @Js("Math.min($0,$1)") static int min(int a, int b);
  static long min(long a, long b) { return a < b ? a : b; }
  @Js("Math.min($0,$1)") static float min(float a, float b);
  @Js("Math.min($0,$1)") static double min(double a, double b);
  @Js("power($0,$1)") static double pow(double base, double exponent);
  @Js("Math.sqrt($0)") static double sqrt(double x);
  @Js("Math.log($0)") static double log(double x);
  @Js("Math.log10($0)") static double log10(double x);
  @Js("Math.floor($0)") static double floor(double x);
  @Js("Math.ceil($0)") static double ceil(double x);
  @Js("Math.sign($0)") static float signum(float x);
  @Js("Math.sign($0)") static double signum(double x);
  @Js("doubleToInt(Math.round($0))") static int round(float x);
  @Js("doubleToLong(Math.round($0))") static long round(double x);
  static int floorMod(int a, int b) { return (int) floorMod((long) a, (long) b); }
  static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
  static long floorMod(long a, long b) { return a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b; }
  static int floorDiv(int a, int b) { return (int) floorDiv((long) a, (long) b); }
  static long floorDiv(long a, long b) { return a % b != 0 && (a < 0) != (b < 0) ? a / b - 1 : a / b; }
}
