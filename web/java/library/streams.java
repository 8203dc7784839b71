// Sequential streams. A source offers each item to a sink, and stops when the sink answers false.
package java.util.stream;

final class Stream<T> {
  private Predicate<Predicate<T>> source;
  protected Stream(Predicate<Predicate<T>> source) { this.source = source; }

  private Predicate<Predicate<T>> take() {
    Predicate<Predicate<T>> taken = source;
    if (taken == null) throw new IllegalStateException("stream has already been operated upon or closed");
    source = null;
    return taken;
  }

  private <R> Stream<R> through(BiPredicate<T, Predicate<R>> step) {
    Predicate<Predicate<T>> items = take();
    return new Stream<R>(sink -> items.test(item -> step.test(item, sink)));
  }

  static <T> Stream<T> of(T... items) { return Arrays.stream(items); }
  static <T> Stream<T> generate(Supplier<? extends T> make) { return IntStream.iterate(0, i -> i).mapToObj(i -> make.get()); }
  Stream<T> filter(Predicate<? super T> test) { return this.<T>through((item, sink) -> !test.test(item) || sink.test(item)); }
  Stream<T> takeWhile(Predicate<? super T> test) { return this.<T>through((item, sink) -> test.test(item) && sink.test(item)); }
  <R> Stream<R> map(Function<? super T, ? extends R> map) { return this.<R>through((item, sink) -> sink.test(map.apply(item))); }
  <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> map) { return this.<R>through((item, sink) -> map.apply(item).allMatch(sink)); }
  IntStream mapToInt(ToIntFunction<? super T> map) { return new IntStream(map(item -> map.applyAsInt(item))); }
  LongStream mapToLong(ToLongFunction<? super T> map) { return new LongStream(map(item -> map.applyAsLong(item))); }
  IntStream flatMapToInt(Function<? super T, ? extends IntStream> map) { return new IntStream(flatMap(item -> map.apply(item).boxed())); }
  LongStream flatMapToLong(Function<? super T, ? extends LongStream> map) { return new LongStream(flatMap(item -> map.apply(item).boxed())); }
  Stream<T> distinct() { return filter(new HashSet<T>()::add); }
  Stream<T> sorted() { return sorted(Host::compare); }

  Stream<T> sorted(Comparator<? super T> order) {
    Stream<T> items = new Stream<T>(take());
    return new Stream<T>(sink -> {
      List<T> all = items.list();
      all.sort(order);
      return all.stream().allMatch(sink);
    });
  }

  Stream<T> limit(long count) {
    if (count < 0) throw new IllegalArgumentException("" + count);
    long[] left = {count};
    return count == 0 ? of() : this.<T>through((item, sink) -> sink.test(item) && --left[0] > 0);
  }

  Stream<T> skip(long count) {
    if (count < 0) throw new IllegalArgumentException("" + count);
    long[] left = {count};
    return filter(item -> left[0]-- <= 0);
  }

  void forEach(Consumer<? super T> action) { take().test(item -> { action.accept(item); return true; }); }
  boolean anyMatch(Predicate<? super T> test) { return !allMatch(item -> !test.test(item)); }
  boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }

  boolean allMatch(Predicate<? super T> test) {
    boolean[] holds = {true};
    take().test(item -> holds[0] = test.test(item));
    return holds[0];
  }

  protected List<T> list() {
    List<T> all = new ArrayList<T>();
    forEach(item -> all.add(item));
    return all;
  }

  long count() { return list().size(); }
  Object[] toArray() { return list().toArray(); }
  List<T> toList() { return new FixedList<T>((T[]) toArray(), false); }
  Iterator<T> iterator() { return toList().iterator(); }
  <R, A> R collect(Collector<? super T, A, R> collector) { return collector.finish(list()); }
  Optional<T> findFirst() { return limit(1).reduce((a, b) -> a); }
  Optional<T> findAny() { return findFirst(); }
  Optional<T> max(Comparator<? super T> order) { return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b); }
  Optional<T> min(Comparator<? super T> order) { return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b); }

  <A> A[] toArray(IntFunction<A[]> make) {
    List<T> all = list();
    return all.toArray(make.apply(all.size()));
  }

  T reduce(T first, BinaryOperator<T> join) {
    for (T item : list()) first = join.apply(first, item);
    return first;
  }

  Optional<T> reduce(BinaryOperator<T> join) {
    List<T> all = list();
    return all.isEmpty() ? Optional.<T>empty() : Optional.<T>of(all.stream().skip(1).reduce(all.get(0), join));
  }
}

final class IntStream {
  private final Stream<Integer> items;
  protected IntStream(Stream<Integer> items) { this.items = items; }
  static IntStream of(int... items) { return Arrays.stream(items); }
  static IntStream range(int from, int to) { return iterate(from, i -> i + 1).limit(Math.max(0, (long) to - from)); }
  static IntStream rangeClosed(int from, int to) { return iterate(from, i -> i + 1).limit(Math.max(0, (long) to - from + 1)); }

  static IntStream iterate(int first, IntUnaryOperator next) {
    return new IntStream(new Stream<Integer>(sink -> {
      for (int item = first; sink.test(item); ) item = next.applyAsInt(item);
      return false;
    }));
  }

  Stream<Integer> boxed() { return items; }
  IntStream filter(IntPredicate test) { return new IntStream(items.filter(x -> test.test(x))); }
  IntStream map(IntUnaryOperator map) { return items.mapToInt(x -> map.applyAsInt(x)); }
  IntStream flatMap(IntFunction<? extends IntStream> map) { return items.flatMapToInt(x -> map.apply(x)); }
  LongStream mapToLong(IntToLongFunction map) { return items.mapToLong(x -> map.applyAsLong(x)); }
  LongStream asLongStream() { return mapToLong(x -> x); }
  <R> Stream<R> mapToObj(IntFunction<? extends R> map) { return items.map(x -> map.apply(x)); }
  IntStream sorted() { return new IntStream(items.sorted()); }
  IntStream distinct() { return new IntStream(items.distinct()); }
  IntStream limit(long count) { return new IntStream(items.limit(count)); }
  IntStream skip(long count) { return new IntStream(items.skip(count)); }
  void forEach(IntConsumer action) { items.forEach(x -> action.accept(x)); }
  boolean anyMatch(IntPredicate test) { return items.anyMatch(x -> test.test(x)); }
  boolean allMatch(IntPredicate test) { return items.allMatch(x -> test.test(x)); }
  boolean noneMatch(IntPredicate test) { return !anyMatch(test); }
  long count() { return items.count(); }
  int sum() { return reduce(0, Integer::sum); }
  OptionalInt max() { return reduce(Math::max); }
  OptionalInt min() { return reduce(Math::min); }
  OptionalInt findFirst() { return new OptionalInt(items.findFirst()); }
  OptionalInt reduce(IntBinaryOperator join) { return new OptionalInt(items.reduce((a, b) -> join.applyAsInt(a, b))); }
  int reduce(int first, IntBinaryOperator join) { return items.reduce(first, (a, b) -> join.applyAsInt(a, b)); }

  int[] toArray() {
    List<Integer> all = items.list();
    int[] array = new int[all.size()];
    for (int i = 0; i < array.length; i++) array[i] = all.get(i);
    return array;
  }
}

final class LongStream {
  private final Stream<Long> items;
  protected LongStream(Stream<Long> items) { this.items = items; }
  Stream<Long> boxed() { return items; }
  LongStream filter(LongPredicate test) { return new LongStream(items.filter(x -> test.test(x))); }
  LongStream map(LongUnaryOperator map) { return items.mapToLong(x -> map.applyAsLong(x)); }
  LongStream sorted() { return new LongStream(items.sorted()); }
  long count() { return items.count(); }
  long sum() { return items.reduce(0L, Long::sum); }
  OptionalLong max() { return new OptionalLong(items.reduce(Long::max)); }
  OptionalLong min() { return new OptionalLong(items.reduce(Long::min)); }

  long[] toArray() {
    List<Long> all = items.list();
    long[] array = new long[all.size()];
    for (int i = 0; i < array.length; i++) array[i] = all.get(i);
    return array;
  }
}

final class Collector<T, A, R> {
  private final Function<List<T>, R> finish;
  protected Collector(Function<List<T>, R> finish) { this.finish = finish; }
  protected R finish(List<? extends T> items) { return finish.apply((List<T>) items); }
}

final class Collectors {
  private static <T, R> Collector<T, ?, R> of(Function<List<T>, R> finish) { return new Collector<T, Object, R>(finish); }
  static <T> Collector<T, ?, List<T>> toList() { return of(items -> items); }
  static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(() -> new HashSet<T>()); }
  static <T> Collector<T, ?, Long> counting() { return of(items -> (long) items.size()); }
  static Collector<CharSequence, ?, String> joining() { return joining(""); }
  static Collector<CharSequence, ?, String> joining(CharSequence glue) { return joining(glue, "", ""); }

  static Collector<CharSequence, ?, String> joining(CharSequence glue, CharSequence prefix, CharSequence suffix) {
    return of(items -> prefix + String.join(glue, items) + suffix);
  }

  static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) {
    return of(items -> {
      C all = make.get();
      all.addAll(items);
      return all;
    });
  }

  static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
    return of(items -> {
      Map<K, List<T>> groups = new HashMap<K, List<T>>();
      for (T item : items) groups.computeIfAbsent(Objects.requireNonNull(key.apply(item)), k -> new ArrayList<T>()).add(item);
      return groups;
    });
  }
}
