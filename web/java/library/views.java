// Iterators, and collections that show another's items.
package internal;

final class ListCursor<E> implements ListIterator<E> {
  private final AbstractList<E> list;
  private int next, last = -1, expected;

  ListCursor(AbstractList<E> list, int next) {
    if (next < 0 || next > list.size()) throw new IndexOutOfBoundsException("Index: " + next);
    this.list = list;
    this.next = next;
    expected = list.changes;
  }

  boolean hasNext() { return list.hasMore(next) || list instanceof DequeItems && check(); }
  boolean hasPrevious() { return next > 0; }
  int nextIndex() { return next; }
  int previousIndex() { return next - 1; }
  E next() { return step(next, next + 1); }
  E previous() { return step(next - 1, next - 1); }
  void set(E item) { list.set(current(), item); }
  void remove() { list.remove(next = current()); changed(); }
  void add(E item) { check(); list.add(next++, item); changed(); }
  private void changed() { last = -1; expected = list.changes; }

  private boolean check() {
    if (list.changes == expected) return false;
    // Whether Java notices depends on the capacity.
    if (list instanceof DequeItems) throw Host.refuse("changing an ArrayDeque while iterating over it");
    throw new ConcurrentModificationException();
  }

  private E step(int index, int after) {
    check();
    if (index < 0 || index >= list.size()) throw new NoSuchElementException();
    next = after;
    return list.get(last = index);
  }

  private int current() {
    if (last < 0) throw new IllegalStateException();
    check();
    return last;
  }
}

final class BackwardCursor<E> implements Iterator<E> {
  private final ListIterator<E> cursor;
  BackwardCursor(ListIterator<E> cursor) { this.cursor = cursor; }
  boolean hasNext() { return cursor.hasPrevious(); }
  E next() { return cursor.previous(); }
  void remove() { cursor.remove(); }
}

// Walks a copy, which is the same as long as any change ends the walk. Without a remover it is a heap's.
final class SnapshotCursor<E> implements Iterator<E> {
  private final Buffer<E> items;
  private final IntSupplier changes;
  private final Consumer<E> remover;
  private int next, expected;
  private boolean removable;

  SnapshotCursor(Buffer<E> items, IntSupplier changes, Consumer<E> remover) {
    this.items = items;
    this.changes = changes;
    this.remover = remover;
    expected = changes.getAsInt();
  }

  boolean hasNext() {
    if (remover == null && changes.getAsInt() != expected) throw Host.refuse("changing a PriorityQueue while iterating over it");
    return next < items.size();
  }

  E next() {
    if (changes.getAsInt() != expected) throw new ConcurrentModificationException();
    if (!hasNext()) throw new NoSuchElementException();
    removable = true;
    return items.get(next++);
  }

  void remove() {
    if (remover == null) throw Host.refuse("removing from a PriorityQueue through an iterator");
    if (!removable) throw new IllegalStateException();
    if (changes.getAsInt() != expected) throw new ConcurrentModificationException();
    remover.accept(items.get(next - 1));
    removable = false;
    expected = changes.getAsInt();
  }
}

final class MappedCursor<T, E> implements Iterator<E> {
  private final Iterator<T> cursor;
  private final Function<T, E> map;
  MappedCursor(Iterator<T> cursor, Function<T, E> map) { this.cursor = cursor; this.map = map; }
  boolean hasNext() { return cursor.hasNext(); }
  E next() { return map.apply(cursor.next()); }
  void remove() { cursor.remove(); }
}

final class DequeItems<E> extends LinkedList<E> {
  DequeItems() {}
  protected int bytesEach() { return 4; }
}

// Arrays.asList, which writes through to its array, and List.of, which cannot be written.
final class FixedList<E> extends AbstractList<E> {
  private final boolean writable;
  FixedList(E[] array, boolean writable) { items = Buffer.over(array); this.writable = writable; }
  protected void change() { throw new UnsupportedOperationException(); }
  protected RuntimeException badIndex(int index) {
    if (!writable) throw Host.refuse("an index out of range in List.of");
    return new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + size());
  }
  E set(int index, E item) { if (!writable) change(); return super.set(index, item); }
  void sort(Comparator<? super E> order) { if (!writable) change(); super.sort(order); }
}

// It can be read for as long as the list stays as it was.
final class SubList<E> extends AbstractList<E> {
  private final AbstractList<E> list;
  private final int from, to, expected;

  SubList(AbstractList<E> list, int from, int to) {
    this.list = list;
    this.from = from;
    this.to = to;
    expected = list.changes;
  }

  int size() {
    if (list.changes != expected) throw Host.refuse("a subList of a list that has changed");
    return to - from;
  }

  E get(int index) {
    if (index < 0 || index >= size()) throw badIndex(index);
    return list.get(from + index);
  }

  protected Buffer<E> items() {
    Buffer<E> all = new Buffer<E>();
    for (E item : this) all.push(item);
    return all;
  }

  protected void change() { throw Host.refuse("changing a subList"); }
  E set(int index, E item) { get(index); return list.set(from + index, item); }
  void sort(Comparator<? super E> order) { change(); }
}

// A map's keys: its keySet, or all there is to a HashSet or a TreeSet.
class Keys<E> extends AbstractSet<E> {
  protected AbstractMap<E, ?> map;
  protected Keys(AbstractMap<E, ?> map) { this.map = map; }
  int size() { return map.size(); }
  boolean add(E item) { throw new UnsupportedOperationException(); }
  boolean contains(Object item) { return map.containsKey(item); }
  void clear() { map.clear(); }
  Iterator<E> iterator() { return map.keys(); }

  boolean remove(Object item) {
    int before = size();
    map.remove(item);
    return size() != before;
  }
}

final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
  private final AbstractMap<K, V> map;
  Entries(AbstractMap<K, V> map) { this.map = map; }
  int size() { return map.size(); }
  boolean add(Map.Entry<K, V> entry) { throw new UnsupportedOperationException(); }
  void clear() { map.clear(); }
  Iterator<Map.Entry<K, V>> iterator() { return (Iterator<Map.Entry<K, V>>) (Object) map.nodes(); }
}

final class Values<K, V> extends AbstractCollection<V> {
  private final AbstractMap<K, V> map;
  Values(AbstractMap<K, V> map) { this.map = map; }
  int size() { return map.size(); }
  boolean add(V value) { throw new UnsupportedOperationException(); }
  void clear() { map.clear(); }
  Iterator<V> iterator() { return new MappedCursor<MapNode<K, V>, V>(map.nodes(), node -> node.value); }
}

final class MapNode<K, V> implements Map.Entry<K, V> {
  protected final K key;
  protected V value;
  protected int hash, age;
  protected MapNode<K, V> next;
  MapNode(K key, V value) { this.key = key; this.value = value; }
  K getKey() { return key; }
  V getValue() { return value; }
  V setValue(V fresh) { V old = value; value = fresh; return old; }
  int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
  String toString() { return key + "=" + value; }

  boolean equals(Object other) {
    return other instanceof MapNode<?, ?> that && Objects.equals(key, that.key) && Objects.equals(value, that.value);
  }
}
