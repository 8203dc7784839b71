package java.util.function;

interface Function<T, R> {
  R apply(T x);
  default <V> Function<T, V> andThen(Function<? super R, ? extends V> next) { return x -> next.apply(apply(x)); }
  static <T> Function<T, T> identity() { return x -> x; }
}

interface Predicate<T> {
  boolean test(T x);
  default Predicate<T> negate() { return x -> !test(x); }
  default Predicate<T> and(Predicate<? super T> other) { return x -> test(x) && other.test(x); }
  default Predicate<T> or(Predicate<? super T> other) { return x -> test(x) || other.test(x); }
}

interface BiFunction<T, U, R> { R apply(T x, U y); }
interface UnaryOperator<T> extends Function<T, T> {}
interface BinaryOperator<T> extends BiFunction<T, T, T> {}
interface BiPredicate<T, U> { boolean test(T x, U y); }
interface Consumer<T> { void accept(T x); }
interface BiConsumer<T, U> { void accept(T x, U y); }
interface Supplier<T> { T get(); }
interface BooleanSupplier { boolean getAsBoolean(); }
interface ToIntFunction<T> { int applyAsInt(T x); }
interface ToLongFunction<T> { long applyAsLong(T x); }
interface ToDoubleFunction<T> { double applyAsDouble(T x); }
interface IntFunction<R> { R apply(int x); }
interface IntPredicate { boolean test(int x); }
interface IntConsumer { void accept(int x); }
interface IntSupplier { int getAsInt(); }
interface IntUnaryOperator { int applyAsInt(int x); }
interface IntBinaryOperator { int applyAsInt(int x, int y); }
interface IntToLongFunction { long applyAsLong(int x); }
interface LongPredicate { boolean test(long x); }
interface LongUnaryOperator { long applyAsLong(long x); }
interface LongBinaryOperator { long applyAsLong(long x, long y); }
