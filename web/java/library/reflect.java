package java.lang.reflect;

// For the probes of `debug`, which print any number as an integer.
final class Array {
  @Js("$0.length") protected static int getLength(Object array);
  @Js("$0[$1]") private static Object at(Object array, int index);
  @Js("typeof $0==='number'||typeof $0==='bigint'") private static boolean isNumber(Object value);
  @Js("typeof $0==='number'?doubleToLong($0):$0") private static long asLong(Object value);

  protected static Object get(Object array, int index) {
    Object value = at(array, index);
    return isNumber(value) ? Long.valueOf(asLong(value)) : value;
  }
}
