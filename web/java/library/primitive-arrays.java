// The methods of Arrays for primitives. One that mentions PRIMITIVE stands for one of each type, and
// one that mentions NUMBER for one of each integer type.
package internal;

class PrimitiveArrays {
  static void fill(PRIMITIVE[] a, PRIMITIVE x) { for (int i = 0; i < a.length; i++) a[i] = x; }
  static void fill(PRIMITIVE[] a, int from, int to, PRIMITIVE x) { Arrays.checkRange(a.length, from, to); while (from < to) a[from++] = x; }
  @Js("copyRange($0,$1,$2,$3)") private static PRIMITIVE[] copy(PRIMITIVE[] a, int from, int to, PRIMITIVE zero);
  static PRIMITIVE[] copyOf(PRIMITIVE[] a, int length) { return copy(a, 0, length, (new PRIMITIVE[1])[0]); }
  static PRIMITIVE[] copyOfRange(PRIMITIVE[] a, int from, int to) { if (from > to) Arrays.checkRange(0, from, to); return copy(a, from, to, (new PRIMITIVE[1])[0]); }
  private static Object[] boxed(PRIMITIVE[] a) { if (a == null) return null; Object[] all = new Object[a.length]; for (int i = 0; i < a.length; i++) all[i] = a[i]; return all; }
  static String toString(PRIMITIVE[] a) { return Arrays.toString(boxed(a)); }
  static int hashCode(PRIMITIVE[] a) { return Arrays.hashCode(boxed(a)); }
  static boolean equals(PRIMITIVE[] a, PRIMITIVE[] b) { return Arrays.equals(boxed(a), boxed(b)); }
  static String deepToString(PRIMITIVE[][] a) { return Arrays.toString(Arrays.stream(a).map(row -> toString(row)).toArray()); }
  static int deepHashCode(PRIMITIVE[][] a) { return Arrays.hashCode(Arrays.stream(a).map(row -> hashCode(row)).toArray()); }
  static boolean deepEquals(PRIMITIVE[][] a, PRIMITIVE[][] b) { return a == null || b == null || a.length != b.length ? a == b : IntStream.range(0, a.length).allMatch(i -> equals(a[i], b[i])); }
  @Js("$0.sort((a,b)=>a<b?-1:+(a>b))") static void sort(NUMBER[] a);
  static void sort(NUMBER[] a, int from, int to) { Arrays.checkRange(a.length, from, to); NUMBER[] part = copyOfRange(a, from, to); sort(part); System.arraycopy(part, 0, a, from, part.length); }
  static int binarySearch(NUMBER[] a, NUMBER key) { return search(a.length, i -> Long.compare(a[i], key)); }

  private static int search(int size, IntUnaryOperator compare) {
    int low = 0, high = size - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1, side = compare.applyAsInt(middle);
      if (side == 0) return middle;
      if (side < 0) low = middle + 1; else high = middle - 1;
    }
    return -low - 1;
  }
}
