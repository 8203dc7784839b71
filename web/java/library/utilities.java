// Arrays, Collections and Objects.
package java.util;

// The methods for arrays of each primitive type are in PrimitiveArrays.
final class Arrays extends PrimitiveArrays {
  protected static void checkRange(int length, int from, int to) {
    if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException("Array index out of range: " + (from < 0 ? from : to));
  }

  static <T> List<T> asList(T... items) { return new FixedList<T>(items, true); }
  static void fill(Object[] a, Object x) { fill(a, 0, a.length, x); }
  static void fill(Object[] a, int from, int to, Object x) { checkRange(a.length, from, to); while (from < to) Host.store(a, from++, x); }
  @Js("copyRange($0,0,$1,null)") static <T> T[] copyOf(T[] a, int length);
  @Js("copyRange($0,$1,$2,null)") static <T> T[] copyOfRange(T[] a, int from, int to);
  static void sort(Object[] a) { sort(a, 0, a.length, null); }
  static void sort(Object[] a, int from, int to) { sort(a, from, to, null); }
  static <T> void sort(T[] a, Comparator<? super T> order) { sort(a, 0, a.length, order); }
  static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) { Sorting.sort(a, from, to, order); }
  static void setAll(int[] a, IntUnaryOperator make) { for (int i = 0; i < a.length; i++) a[i] = make.applyAsInt(i); }
  static <T> void setAll(T[] a, IntFunction<? extends T> make) { for (int i = 0; i < a.length; i++) a[i] = make.apply(i); }
  static <T> Stream<T> stream(T[] a) { return asList(a).stream(); }
  static <T> Stream<T> stream(T[] a, int from, int to) { checkRange(a.length, from, to); return IntStream.range(from, to).mapToObj(i -> a[i]); }
  static IntStream stream(int[] a) { return stream(a, 0, a.length); }
  static IntStream stream(int[] a, int from, int to) { checkRange(a.length, from, to); return IntStream.range(from, to).map(i -> a[i]); }
  static LongStream stream(long[] a) { return IntStream.range(0, a.length).mapToLong(i -> a[i]); }
  static String toString(Object[] a) { return a == null ? "null" : asList(a).toString(); }

  static boolean equals(Object[] a, Object[] b) {
    if (a == null || b == null || a.length != b.length) return a == b;
    for (int i = 0; i < a.length; i++) if (!Objects.equals(a[i], b[i])) return false;
    return true;
  }

  static int hashCode(Object[] a) {
    if (a == null) return 0;
    int hash = 1;
    for (Object item : a) hash = 31 * hash + Objects.hashCode(item);
    return hash;
  }
}

final class Collections {
  static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
  static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
  static <T> Comparator<T> reverseOrder() { return (a, b) -> Host.compare(b, a); }
  static <T> Comparator<T> reverseOrder(Comparator<T> order) { return order == null ? reverseOrder() : order.reversed(); }
  static <T> void swap(List<T> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
  static <T> void reverse(List<T> list) { for (int i = 0, j = list.size() - 1; i < j; ) swap(list, i++, j--); }
  static <T> void fill(List<? super T> list, T item) { for (int i = 0; i < list.size(); i++) list.set(i, item); }
  static <T> boolean addAll(Collection<? super T> all, T... items) { return all.addAll(Arrays.asList(items)); }
  static <T> List<T> emptyList() { return List.of(); }
  static <T> List<T> singletonList(T item) { return nCopies(1, item); }
  static int frequency(Collection<?> all, Object wanted) { return (int) all.stream().filter(item -> Host.matches(wanted, item)).count(); }
  static <T extends Comparable<? super T>> T max(Collection<? extends T> all) { return max(all, null); }
  static <T extends Comparable<? super T>> T min(Collection<? extends T> all) { return min(all, null); }
  static <T> T max(Collection<? extends T> all, Comparator<? super T> order) { return Collections.<T>extreme(all, order, 1); }
  static <T> T min(Collection<? extends T> all, Comparator<? super T> order) { return Collections.<T>extreme(all, order, -1); }

  private static <T> T extreme(Collection<? extends T> all, Comparator<? super T> order, int sign) {
    Iterator<? extends T> items = all.iterator();
    T best = items.next();
    while (items.hasNext()) {
      T item = items.next();
      if (Integer.signum(order == null ? Host.compare(item, best) : order.compare(item, best)) == sign) best = item;
    }
    return best;
  }

  static <T> List<T> nCopies(int count, T item) {
    if (count < 0) throw new IllegalArgumentException("List length = " + count);
    T[] items = (T[]) new Object[count];
    Arrays.fill(items, item);
    return new FixedList<T>(items, false);
  }

  static <T> void copy(List<? super T> to, List<? extends T> from) {
    if (from.size() > to.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
    for (int i = 0; i < from.size(); i++) to.set(i, from.get(i));
  }

  static <T> void rotate(List<T> list, int distance) {
    Buffer<T> old = list.items();
    for (int i = 0; i < old.size(); i++) list.set(Math.floorMod((long) i + distance, old.size()), old.get(i));
  }

  static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
    int low = 0, high = list.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1, side = Host.compare(list.get(middle), key);
      if (side == 0) return middle;
      if (side < 0) low = middle + 1; else high = middle - 1;
    }
    return -low - 1;
  }
}

final class Objects {
  static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
  static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
  static int hash(Object... values) { return Arrays.hashCode(values); }
  static String toString(Object value) { return "" + value; }
  static boolean isNull(Object value) { return value == null; }
  static boolean nonNull(Object value) { return value != null; }
  @Js("notNull($0)") static <T> T requireNonNull(T value);
}
