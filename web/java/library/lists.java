// Lists and queues. Each list is an array with room at the front, so both its ends are quick.
package java.util;

abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
  protected Buffer<E> items = new Buffer<E>();
  protected int head, changes;

  protected AbstractList() {}
  int size() { return items.size() - head; }
  protected Buffer<E> items() { return items.from(head); }
  protected int bytesEach() { return 4; }
  protected void change() { changes++; }

  protected RuntimeException badIndex(int index) {
    return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size());
  }

  E get(int index) {
    if (index < 0 || index >= items.size() - head) throw badIndex(index);
    return items.get(head + index);
  }

  E set(int index, E item) {
    E old = get(index);
    items.set(head + index, item);
    return old;
  }

  boolean add(E item) {
    change();
    items.push(item);
    if ((changes & 32767) == 0) items.checkGrowth(size(), bytesEach());
    return true;
  }

  void add(int index, E item) {
    change();
    if (index < 0 || index > size()) throw badIndex(index);
    if (index > 0) {
      items.insert(head + index, item);
      return;
    }
    if (head == 0) {
      if (size() > 32767) items.checkGrowth(size(), bytesEach());
      head = size() + 4;
      items = Buffer.<E>ofNulls(head).plus(items);
    }
    items.set(--head, item);
  }

  boolean addAll(int index, Collection<? extends E> others) {
    if (index < 0 || index > size()) throw badIndex(index);
    for (E other : others.items().asArray()) add(index++, other);
    return !others.isEmpty();
  }

  E remove(int index) {
    E item = get(index);
    change();
    if (index == size() - 1) {
      items.pop();
    } else if (index > 0) {
      items.remove(head + index);
    } else {
      items.set(head++, null);
      if (head > 1024 && head > 2 * size()) reset(items());
    }
    return item;
  }

  private void reset(Buffer<E> fresh) { items = fresh; head = 0; }
  void clear() { change(); reset(new Buffer<E>()); }
  boolean contains(Object wanted) { return indexOf(wanted) >= 0; }

  int indexOf(Object wanted) {
    for (int i = 0; i < size(); i++) if (Host.matches(wanted, get(i))) return i;
    return -1;
  }

  int lastIndexOf(Object wanted) {
    int i = size() - 1;
    while (i >= 0 && !Host.matches(wanted, get(i))) i--;
    return i;
  }

  // The test sees the whole list each time.
  boolean removeIf(Predicate<? super E> test) {
    Buffer<E> kept = new Buffer<E>();
    forEach(item -> { if (!test.test(item)) kept.push(item); });
    if (kept.size() == size()) return false;
    change();
    reset(kept);
    return true;
  }

  void forEach(Consumer<? super E> action) {
    int expected = changes;
    for (int i = 0; i < size(); i++) {
      action.accept(get(i));
      if (changes != expected) throw new ConcurrentModificationException();
    }
  }

  void sort(Comparator<? super E> order) { Sorting.sort(items.asArray(), head, items.size(), order); }
  ListIterator<E> listIterator(int index) { return new ListCursor<E>(this, index); }
  protected boolean hasMore(int index) { return index != size(); }

  List<E> subList(int from, int to) {
    if (from < 0 || to > size() || from > to) throw Host.refuse("a subList out of range");
    return new SubList<E>(this, from, to);
  }

  boolean equals(Object other) { return other instanceof List<?> that && Arrays.equals(toArray(), that.toArray()); }
  int hashCode() { return Arrays.hashCode(toArray()); }

  protected Object copy() {
    AbstractList<E> copy = (AbstractList<E>) Host.copy(this);
    copy.reset(items());
    return copy;
  }
}

class ArrayList<E> extends AbstractList<E> implements Cloneable, Serializable {
  ArrayList() {}
  ArrayList(int capacity) { if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity); }
  ArrayList(Collection<? extends E> first) { items = (Buffer<E>) first.items(); }
  void sort(Comparator<? super E> order) { super.sort(order); change(); }
  Object clone() { return copy(); }
}

class Vector<E> extends AbstractList<E> implements Cloneable, Serializable {
  Vector() {}
  Vector(int capacity) { if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity); }
  Vector(Collection<? extends E> first) { addAll(first); }
  protected RuntimeException badIndex(int index) { return new ArrayIndexOutOfBoundsException("Array index out of range: " + index); }
  void sort(Comparator<? super E> order) { super.sort(order); change(); }
  void addElement(E item) { add(item); }
  void removeAllElements() { clear(); }
  E elementAt(int index) { return get(index); }
  E firstElement() { return iterator().next(); }
  E lastElement() { firstElement(); return get(size() - 1); }
  Object clone() { return copy(); }
}

class Stack<E> extends Vector<E> {
  Stack() {}
  E push(E item) { add(item); return item; }
  E pop() { peek(); return remove(size() - 1); }
  boolean empty() { return isEmpty(); }
  int search(Object wanted) { return contains(wanted) ? size() - lastIndexOf(wanted) : -1; }

  E peek() {
    if (isEmpty()) throw new EmptyStackException();
    return get(size() - 1);
  }
}

class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, Serializable {
  LinkedList() {}
  LinkedList(Collection<? extends E> first) { addAll(first); }
  protected int bytesEach() { return 24; }
  protected boolean hasMore(int index) { return index < size(); }
  protected RuntimeException badIndex(int index) { return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size()); }
  void addFirst(E item) { add(0, item); }
  E poll() { return size() == 0 ? null : remove(0); }
  E peek() { return size() == 0 ? null : get(0); }
  E pollLast() { return size() == 0 ? null : remove(size() - 1); }
  E peekLast() { return size() == 0 ? null : get(size() - 1); }
  void forEach(Consumer<? super E> action) { for (E item : this) action.accept(item); }
  Iterator<E> descendingIterator() { return new BackwardCursor<E>(listIterator(size())); }
  Object clone() { return copy(); }

  boolean removeIf(Predicate<? super E> test) {
    int before = size();
    for (Iterator<E> all = iterator(); all.hasNext(); ) if (test.test(all.next())) all.remove();
    return size() != before;
  }
}

class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
  private final LinkedList<E> list = new DequeItems<E>();
  ArrayDeque() {}
  ArrayDeque(int capacity) {}
  ArrayDeque(Collection<? extends E> first) { addAll(first); }
  int size() { return list.size(); }
  boolean add(E item) { return list.add(Objects.requireNonNull(item)); }
  void addFirst(E item) { list.addFirst(Objects.requireNonNull(item)); }
  void clear() { list.clear(); }
  E poll() { return list.poll(); }
  E peek() { return list.peek(); }
  E pollLast() { return list.pollLast(); }
  E peekLast() { return list.peekLast(); }
  Iterator<E> iterator() { return list.iterator(); }
  Iterator<E> descendingIterator() { return list.descendingIterator(); }
  ArrayDeque<E> clone() { return new ArrayDeque<E>(this); }
}

// A binary heap that moves its items as Java's does, so ties and iteration come out alike.
class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable {
  private Buffer<E> heap = new Buffer<E>();
  private Comparator<? super E> order;
  private int changes;

  PriorityQueue() {}
  PriorityQueue(int capacity) { this(capacity, null); }
  PriorityQueue(Comparator<? super E> order) { this.order = order; }

  PriorityQueue(int capacity, Comparator<? super E> order) {
    if (capacity < 1) throw new IllegalArgumentException();
    this.order = order;
  }

  PriorityQueue(Collection<? extends E> first) {
    heap = (Buffer<E>) first.items();
    if (first instanceof PriorityQueue<?> queue) order = (Comparator<E>) queue.order;
    else if (first instanceof TreeSet<?> set) order = (Comparator<E>) set.comparator();
    else heapify();
  }

  int size() { return heap.size(); }
  E peek() { return size() == 0 ? null : heap.get(0); }
  E poll() { return size() == 0 ? null : removeAt(0); }
  void clear() { changes++; heap = new Buffer<E>(); }
  Comparator<? super E> comparator() { return order; }
  Iterator<E> iterator() { return new SnapshotCursor<E>(items(), () -> changes, null); }
  protected Buffer<E> items() { return heap.from(0); }
  private int compare(E a, E b) { return order == null ? Host.compare(a, b) : order.compare(a, b); }
  private void heapify() { for (int i = size() / 2 - 1; i >= 0; i--) siftDown(i, heap.get(i)); }

  boolean add(E item) {
    Objects.requireNonNull(item);
    if (order == null && size() == 0) Host.checkComparable(item);
    if ((++changes & 32767) == 0) heap.checkGrowth(size(), 4);
    heap.push(item);
    siftUp(size() - 1, item);
    return true;
  }

  boolean remove(Object wanted) {
    for (int i = 0; i < size(); i++) if (Host.matches(wanted, heap.get(i))) return removeAt(i) != null;
    return false;
  }

  boolean removeIf(Predicate<? super E> test) {
    Buffer<E> kept = new Buffer<E>();
    for (E item : this) if (!test.test(item)) kept.push(item);
    if (kept.size() == size()) return false;
    changes++;
    heap = kept;
    heapify();
    return true;
  }

  private E removeAt(int i) {
    changes++;
    E item = heap.get(i), last = heap.pop();
    if (i == size()) return item;
    siftDown(i, last);
    if (heap.get(i) == last) siftUp(i, last);
    return item;
  }

  private void siftUp(int i, E item) {
    for (; i > 0 && compare(item, heap.get((i - 1) >> 1)) < 0; i = (i - 1) >> 1) heap.set(i, heap.get((i - 1) >> 1));
    heap.set(i, item);
  }

  private void siftDown(int i, E item) {
    for (int child = 2 * i + 1; child < size(); i = child, child = 2 * i + 1) {
      if (child + 1 < size() && compare(heap.get(child), heap.get(child + 1)) > 0) child++;
      if (compare(item, heap.get(child)) <= 0) break;
      heap.set(i, heap.get(child));
    }
    heap.set(i, item);
  }
}
