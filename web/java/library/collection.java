// The interfaces of the collections, with all that follows from a few methods.
package java.util;

class NoSuchElementException extends RuntimeException {
  NoSuchElementException() {}
  NoSuchElementException(String message) { super(message); }
}

class ConcurrentModificationException extends RuntimeException {
  ConcurrentModificationException() {}
}

class EmptyStackException extends RuntimeException {
  EmptyStackException() {}
}

interface Iterator<E> {
  boolean hasNext();
  E next();
  default void remove() { throw new UnsupportedOperationException("remove"); }
}

interface ListIterator<E> extends Iterator<E> {
  boolean hasPrevious();
  E previous();
  int nextIndex();
  int previousIndex();
  void set(E item);
  void add(E item);
}

interface Collection<E> extends Iterable<E> {
  int size();
  boolean add(E item);
  void clear();
  default boolean isEmpty() { return size() == 0; }
  default boolean removeAll(Collection<?> others) { return removeIf(others::contains); }
  default boolean retainAll(Collection<?> others) { return removeIf(item -> !others.contains(item)); }
  default Object[] toArray() { return items().asArray(); }
  default <T> T[] toArray(IntFunction<T[]> make) { return toArray(make.apply(0)); }

  default Stream<E> stream() {
    return new Stream<E>(sink -> {
      for (E item : this) if (!sink.test(item)) return false;
      return true;
    });
  }

  protected default Buffer<E> items() {
    Buffer<E> items = new Buffer<E>();
    for (E item : this) items.push(item);
    return items;
  }

  default <T> T[] toArray(T[] given) {
    T[] array = given.length < size() ? Arrays.copyOf(given, size()) : given;
    int i = 0;
    for (E item : this) Host.store(array, i++, item);
    if (i < array.length) array[i] = null;
    return array;
  }

  default boolean contains(Object wanted) {
    for (E item : this) if (Host.matches(wanted, item)) return true;
    return false;
  }

  default boolean containsAll(Collection<?> others) {
    for (Object other : others) if (!contains(other)) return false;
    return true;
  }

  default boolean addAll(Collection<? extends E> others) {
    int before = size();
    for (E other : others.items().asArray()) add(other);
    return size() != before;
  }

  default boolean remove(Object wanted) {
    for (Iterator<E> items = iterator(); items.hasNext(); ) {
      if (!Host.matches(wanted, items.next())) continue;
      items.remove();
      return true;
    }
    return false;
  }

  default boolean removeIf(Predicate<? super E> test) {
    int before = size();
    for (Iterator<E> items = iterator(); items.hasNext(); ) if (test.test(items.next())) items.remove();
    return size() != before;
  }
}

interface Set<E> extends Collection<E> {
  // Java gives these another order in each run.
  static <E> Set<E> of(E... items) {
    HashMap<E, Object> map = new HashMap<>();
    for (E item : items) {
      if (map.put(Objects.requireNonNull(item), true) != null) throw new IllegalArgumentException("duplicate element");
    }
    map.frozen = true;
    return map.keySet();
  }
}

interface List<E> extends Collection<E> {
  E get(int index);
  E set(int index, E item);
  void add(int index, E item);
  E remove(int index);
  boolean addAll(int index, Collection<? extends E> others);
  int indexOf(Object wanted);
  int lastIndexOf(Object wanted);
  void sort(Comparator<? super E> order);
  List<E> subList(int from, int to);
  ListIterator<E> listIterator(int index);
  default ListIterator<E> listIterator() { return listIterator(0); }
  default Iterator<E> iterator() { return listIterator(0); }
  default void replaceAll(UnaryOperator<E> change) { for (int i = 0; i < size(); i++) set(i, change.apply(get(i))); }
  static <E> List<E> copyOf(Collection<? extends E> items) { return of(items.items().asArray()); }

  static <E> List<E> of(E... items) {
    for (E item : items) Objects.requireNonNull(item);
    return new FixedList<E>(items.clone(), false);
  }
}

interface Queue<E> extends Collection<E> {
  E poll();
  E peek();
  default boolean offer(E item) { return add(item); }
  default E remove() { element(); return poll(); }

  default E element() {
    if (isEmpty()) throw new NoSuchElementException();
    return peek();
  }
}

interface Deque<E> extends Queue<E> {
  void addFirst(E item);
  E pollLast();
  E peekLast();
  Iterator<E> descendingIterator();
  default void addLast(E item) { add(item); }
  default void push(E item) { addFirst(item); }
  default boolean offerFirst(E item) { addFirst(item); return true; }
  default boolean offerLast(E item) { return add(item); }
  default E pollFirst() { return poll(); }
  default E peekFirst() { return peek(); }
  default E pop() { return remove(); }
  default E removeFirst() { return remove(); }
  default E removeLast() { element(); return pollLast(); }
  default E getFirst() { return element(); }
  default E getLast() { element(); return peekLast(); }
}

abstract class AbstractCollection<E> implements Collection<E> {
  protected AbstractCollection() {}

  String toString() {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (E item : this) text.add("" + item);
    return text.toString();
  }
}

interface Comparator<T> {
  int compare(T a, T b);
  default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
  default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) { return thenComparing(Comparator.<T, U>comparing(key)); }
  default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) { return thenComparing(Comparator.<T, U>comparing(key, order)); }
  default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) { return thenComparing(Comparator.<T>comparingInt(key)); }
  default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) { return thenComparing(Comparator.<T>comparingLong(key)); }
  default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) { return thenComparing(Comparator.<T>comparingDouble(key)); }

  default Comparator<T> thenComparing(Comparator<? super T> next) {
    return (a, b) -> {
      int first = compare(a, b);
      return first != 0 ? first : next.compare(a, b);
    };
  }

  static <T extends Comparable<? super T>> Comparator<T> naturalOrder() { return (a, b) -> Host.compare(a, b); }
  static <T extends Comparable<? super T>> Comparator<T> reverseOrder() { return (a, b) -> Host.compare(b, a); }
  static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) { return (a, b) -> Host.compare(key.apply(a), key.apply(b)); }
  static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) { return (a, b) -> order.compare(key.apply(a), key.apply(b)); }
  static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) { return (a, b) -> Integer.compare(key.applyAsInt(a), key.applyAsInt(b)); }
  static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) { return (a, b) -> Long.compare(key.applyAsLong(a), key.applyAsLong(b)); }
  static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) { return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b)); }
}
