package java.util;

final class Optional<T> {
  private final T value;
  private Optional(T value) { this.value = value; }
  static <T> Optional<T> empty() { return new Optional<T>(null); }
  static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }
  static <T> Optional<T> ofNullable(T value) { return new Optional<T>(value); }
  boolean isPresent() { return value != null; }
  boolean isEmpty() { return value == null; }
  T get() { if (value == null) throw new NoSuchElementException("No value present"); return value; }
  T orElseThrow() { return get(); }
  T orElse(T other) { return value != null ? value : other; }
  T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }
  void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }
  Optional<T> filter(Predicate<? super T> test) { return value == null || test.test(value) ? this : empty(); }
  <U> Optional<U> map(Function<? super T, ? extends U> map) { return new Optional<U>(value == null ? null : map.apply(value)); }
  boolean equals(Object other) { return other instanceof Optional<?> that && Objects.equals(value, that.value); }
  int hashCode() { return Objects.hashCode(value); }
  String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }
}

final class OptionalInt {
  private final Optional<Integer> value;
  protected OptionalInt(Optional<Integer> value) { this.value = value; }
  boolean isPresent() { return value.isPresent(); }
  boolean isEmpty() { return value.isEmpty(); }
  int getAsInt() { return value.get(); }
  int orElseThrow() { return value.get(); }
  int orElse(int other) { return value.orElse(other); }
  void ifPresent(IntConsumer action) { value.ifPresent(x -> action.accept(x)); }
  String toString() { return value.toString().replace("Optional", "OptionalInt"); }
}

final class OptionalLong {
  private final Optional<Long> value;
  protected OptionalLong(Optional<Long> value) { this.value = value; }
  boolean isPresent() { return value.isPresent(); }
  long getAsLong() { return value.get(); }
  long orElse(long other) { return value.orElse(other); }
  String toString() { return value.toString().replace("Optional", "OptionalLong"); }
}
