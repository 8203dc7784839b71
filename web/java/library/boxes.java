// A box is an object, so == on boxes behaves as in Java. Only a Boolean is the boolean itself.
package java.lang;

abstract class Number implements Serializable {
  protected Number() {}
  abstract long longValue();
  int intValue() { return (int) longValue(); }
  short shortValue() { return (short) intValue(); }
  byte byteValue() { return (byte) intValue(); }
  double doubleValue() { return longValue(); }
  float floatValue() { return longValue(); }
}

final class Integer extends Number implements Comparable<Integer> {
  static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff, SIZE = 32, BYTES = 4;
  private static final Integer[] cache = new Integer[256];
  private final int value;
  Integer(int value) { this.value = value; }
  Integer(String text) { value = parseInt(text); }
  long longValue() { return value; }
  int hashCode() { return value; }
  boolean equals(Object other) { return Host.sameClass(this, other) && ((Integer) other).value == value; }
  int compareTo(Integer other) { return compare(value, other.value); }
  String toString() { return "" + value; }

  static Integer valueOf(int x) {
    if (x < -128 || x > 127) return new Integer(x);
    return cache[x + 128] != null ? cache[x + 128] : (cache[x + 128] = new Integer(x));
  }

  static Integer valueOf(String text) { return parseInt(text); }
  static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
  @Js("parseInteger($0,10,32)") static int parseInt(String text);
  @Js("parseInteger($0,$1,32)") static int parseInt(String text, int radix);
  @Js("$0<$1?-1:+($0>$1)") static int compare(int a, int b);
  @Js("Math.max($0,$1)") static int max(int a, int b);
  @Js("Math.min($0,$1)") static int min(int a, int b);
  static int sum(int a, int b) { return a + b; }
  static int signum(int x) { return compare(x, 0); }
  static int hashCode(int x) { return x; }
  static int bitCount(int x) { return x == 0 ? 0 : 1 + bitCount(x & (x - 1)); }
  @Js("Math.clz32($0)") static int numberOfLeadingZeros(int x);
  static int numberOfTrailingZeros(int x) { return x == 0 ? 32 : 31 - numberOfLeadingZeros(x & -x); }
  static int highestOneBit(int x) { return x & (MIN_VALUE >>> numberOfLeadingZeros(x)); }
  static int lowestOneBit(int x) { return x & -x; }
  static String toString(int x) { return "" + x; }
  static String toString(int x, int radix) { return Long.toString(x, radix); }
  @Js("($0>>>0).toString(2)") static String toBinaryString(int x);
  @Js("($0>>>0).toString(8)") static String toOctalString(int x);
  @Js("($0>>>0).toString(16)") static String toHexString(int x);
}

final class Long extends Number implements Comparable<Long> {
  static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
  private static final Long[] cache = new Long[256];
  private final long value;
  Long(long value) { this.value = value; }
  long longValue() { return value; }
  int hashCode() { return hashCode(value); }
  boolean equals(Object other) { return Host.sameClass(this, other) && ((Long) other).value == value; }
  int compareTo(Long other) { return compare(value, other.value); }
  String toString() { return "" + value; }

  static Long valueOf(long x) {
    if (x < -128 || x > 127) return new Long(x);
    return cache[(int) x + 128] != null ? cache[(int) x + 128] : (cache[(int) x + 128] = new Long(x));
  }

  static Long valueOf(String text) { return parseLong(text); }
  @Js("parseInteger($0,10,64)") static long parseLong(String text);
  @Js("parseInteger($0,$1,64)") static long parseLong(String text, int radix);
  @Js("$0<$1?-1:+($0>$1)") static int compare(long a, long b);
  static long max(long a, long b) { return Math.max(a, b); }
  static long min(long a, long b) { return Math.min(a, b); }
  static long sum(long a, long b) { return a + b; }
  static int signum(long x) { return compare(x, 0); }
  static int hashCode(long x) { return (int) x ^ (int) (x >> 32); }
  static int bitCount(long x) { return Integer.bitCount((int) x) + Integer.bitCount((int) (x >> 32)); }
  static int numberOfTrailingZeros(long x) { return bitCount(~x & (x - 1)); }
  static String toString(long x) { return "" + x; }
  @Js("BigInt($0).toString($1<2||$1>36?10:$1)") static String toString(long x, int radix);
  @Js("BigInt.asUintN(64,BigInt($0)).toString(2)") static String toBinaryString(long x);
  @Js("BigInt.asUintN(64,BigInt($0)).toString(16)") static String toHexString(long x);
}

final class Short extends Number implements Comparable<Short> {
  static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
  private static final Short[] cache = new Short[256];
  private final short value;
  Short(short value) { this.value = value; }
  long longValue() { return value; }
  int hashCode() { return value; }
  boolean equals(Object other) { return other instanceof Short that && that.value == value; }
  int compareTo(Short other) { return value - other.value; }
  String toString() { return "" + value; }
  @Js("parseInteger($0,10,16)") static short parseShort(String text);

  static Short valueOf(short x) {
    if (x < -128 || x > 127) return new Short(x);
    return cache[x + 128] != null ? cache[x + 128] : (cache[x + 128] = new Short(x));
  }
}

final class Byte extends Number implements Comparable<Byte> {
  static final byte MIN_VALUE = -128, MAX_VALUE = 127;
  private static final Byte[] cache = new Byte[256];
  private final byte value;
  Byte(byte value) { this.value = value; }
  long longValue() { return value; }
  int hashCode() { return value; }
  boolean equals(Object other) { return other instanceof Byte that && that.value == value; }
  int compareTo(Byte other) { return value - other.value; }
  String toString() { return "" + value; }
  @Js("parseInteger($0,10,8)") static byte parseByte(String text);
  static Byte valueOf(byte x) { return cache[x + 128] != null ? cache[x + 128] : (cache[x + 128] = new Byte(x)); }
}

final class Double extends Number implements Comparable<Double> {
  static final double MAX_VALUE = 1.7976931348623157e308, MIN_VALUE = 4.9e-324, NaN = 0.0 / 0;
  static final double POSITIVE_INFINITY = 1.0 / 0, NEGATIVE_INFINITY = -1.0 / 0;
  private final double value;
  Double(double value) { this.value = value; }
  int intValue() { return (int) value; }
  long longValue() { return (long) value; }
  float floatValue() { return (float) value; }
  double doubleValue() { return value; }
  int hashCode() { return hashCode(value); }
  boolean equals(Object other) { return other instanceof Double that && compareTo(that) == 0; }
  int compareTo(Double other) { return compare(value, other.value); }
  String toString() { return "" + value; }
  static Double valueOf(double x) { return new Double(x); }
  static Double valueOf(String text) { return parseDouble(text); }
  @Js("parseDouble($0)") static double parseDouble(String text);
  @Js("doubleBits($0)") static long doubleToLongBits(double x);
  static int hashCode(double x) { return Long.hashCode(doubleToLongBits(x)); }
  static boolean isNaN(double x) { return x != x; }
  static boolean isInfinite(double x) { return Math.abs(x) == POSITIVE_INFINITY; }
  static double max(double a, double b) { return Math.max(a, b); }
  static double min(double a, double b) { return Math.min(a, b); }
  static double sum(double a, double b) { return a + b; }
  static String toString(double x) { return "" + x; }

  static int compare(double a, double b) {
    if (a < b || a > b) return a < b ? -1 : 1;
    return Long.compare(doubleToLongBits(a), doubleToLongBits(b));
  }
}

final class Float extends Number implements Comparable<Float> {
  static final float MAX_VALUE = 3.4028235e38f;
  private final float value;
  Float(float value) { this.value = value; }
  int intValue() { return (int) value; }
  long longValue() { return (long) value; }
  float floatValue() { return value; }
  double doubleValue() { return value; }
  int hashCode() { return floatToIntBits(value); }
  boolean equals(Object other) { return other instanceof Float that && compareTo(that) == 0; }
  int compareTo(Float other) { return compare(value, other.value); }
  String toString() { return "" + value; }
  static Float valueOf(float x) { return new Float(x); }
  @Js("floatBits($0)") static int floatToIntBits(float x);
  static int compare(float a, float b) { return Double.compare(a, b); }
}

final class Boolean implements Comparable<Boolean>, Serializable {
  static final Boolean TRUE = true, FALSE = false;
  @Js("notNull($0)") boolean booleanValue();
  @Js("$0") static Boolean valueOf(boolean x);
  @Js("$0-$1") static int compare(boolean a, boolean b);
  static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
}

final class Character implements Comparable<Character>, Serializable {
  static final char MIN_VALUE = 0, MAX_VALUE = 65535;
  private static final Character[] cache = new Character[128];
  private final char value;
  Character(char value) { this.value = value; }
  char charValue() { return value; }
  int hashCode() { return value; }
  boolean equals(Object other) { return Host.sameClass(this, other) && ((Character) other).value == value; }
  int compareTo(Character other) { return value - other.value; }
  String toString() { return "" + value; }

  static Character valueOf(char c) {
    if (c > 127) return new Character(c);
    return cache[c] != null ? cache[c] : (cache[c] = new Character(c));
  }

  private static boolean within(int c, char first, char last) {
    if (c > 127) throw Host.refuse("the kind of a character that is not ASCII");
    return first <= c && c <= last;
  }

  static boolean isDigit(int c) { return within(c, '0', '9'); }
  static boolean isLowerCase(int c) { return within(c, 'a', 'z'); }
  static boolean isUpperCase(int c) { return within(c, 'A', 'Z'); }
  static boolean isLetter(int c) { return isLowerCase(c) || isUpperCase(c); }
  static boolean isAlphabetic(int c) { return isLetter(c); }
  static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }
  static boolean isWhitespace(int c) { return within(c, '\t', '\r') || within(c, '\34', ' '); }
  static int toLowerCase(int c) { return isUpperCase(c) ? c + 32 : c; }
  static int toUpperCase(int c) { return isLowerCase(c) ? c - 32 : c; }
  static char toLowerCase(char c) { return (char) toLowerCase((int) c); }
  static char toUpperCase(char c) { return (char) toUpperCase((int) c); }
  static int getNumericValue(int c) { return isDigit(c) ? c - '0' : isLetter(c) ? toLowerCase(c) - 'a' + 10 : -1; }
  static int digit(int c, int radix) { return radix > 1 && radix < 37 && getNumericValue(c) < radix ? getNumericValue(c) : -1; }
  static int compare(char a, char b) { return a - b; }
  static String toString(char c) { return "" + c; }
}
