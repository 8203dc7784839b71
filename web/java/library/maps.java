// Maps and sets, which iterate in the order of Java 17's.
package java.util;

interface Map<K, V> {
  interface Entry<K, V> {
    K getKey();
    V getValue();
    V setValue(V value);
    static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() { return (a, b) -> Host.compare(a.getKey(), b.getKey()); }
    static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() { return (a, b) -> Host.compare(a.getValue(), b.getValue()); }
  }

  int size();
  void clear();
  V put(K key, V value);
  V remove(Object key);
  V getOrDefault(Object key, V otherwise);
  V compute(K key, BiFunction<? super K, ? super V, ? extends V> change);
  boolean containsKey(Object key);
  Set<K> keySet();
  Collection<V> values();
  Set<Entry<K, V>> entrySet();
  default boolean isEmpty() { return size() == 0; }
  default V get(Object key) { return getOrDefault(key, null); }
  default boolean containsValue(Object value) { return values().contains(value); }
  default V putIfAbsent(K key, V value) { return get(key) != null ? get(key) : put(key, value); }
  default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
  default V computeIfAbsent(K key, Function<? super K, ? extends V> make) { return compute(key, (k, old) -> old != null ? old : make.apply(k)); }
  default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) { return compute(key, (k, old) -> old == null ? value : join.apply(old, value)); }
  default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    V old = get(key), value = old == null ? null : change.apply(key, old);
    if (value != null) put(key, value); else if (old != null) remove(key);
    return value;
  }
  default void putAll(Map<? extends K, ? extends V> others) { others.forEach((key, value) -> put(key, value)); }
  default void forEach(BiConsumer<? super K, ? super V> action) {
    int before = size();
    for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
    if (size() != before) throw new ConcurrentModificationException();
  }
}

abstract class AbstractMap<K, V> implements Map<K, V> {
  protected int changes;
  protected AbstractMap() {}
  protected abstract MapNode<K, V> find(Object key);
  protected abstract Buffer<MapNode<K, V>> inOrder();
  protected Iterator<MapNode<K, V>> nodes() { return new SnapshotCursor<MapNode<K, V>>(inOrder(), () -> changes, node -> remove(node.key)); }
  protected Iterator<K> keys() { return new MappedCursor<MapNode<K, V>, K>(nodes(), node -> node.key); }
  protected void addComputed(K key, V value) { put(key, value); }
  boolean containsKey(Object key) { return find(key) != null; }
  Set<K> keySet() { return new Keys<K>(this); }
  Collection<V> values() { return new Values<K, V>(this); }
  Set<Map.Entry<K, V>> entrySet() { return new Entries<K, V>(this); }
  int hashCode() { return entrySet().hashCode(); }

  V getOrDefault(Object key, V otherwise) {
    MapNode<K, V> node = find(key);
    return node == null ? otherwise : node.value;
  }

  V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    MapNode<K, V> node = find(key);
    int expected = changes;
    V value = change.apply(key, node == null ? null : node.value);
    if (changes != expected) throw new ConcurrentModificationException();
    if (value == null) remove(key); else if (node != null) node.value = value; else addComputed(key, value);
    return value;
  }

  boolean equals(Object other) {
    return other instanceof Map<?, ?> that && that.size() == size()
        && entrySet().stream().allMatch(entry -> ((Map<?, ?>) other).containsKey(entry.getKey())
            && Objects.equals(entry.getValue(), ((Map<?, ?>) other).get(entry.getKey())));
  }

  String toString() {
    String text = entrySet().toString();
    return "{" + text.substring(1, text.length() - 1) + "}";
  }
}

class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
  private Buffer<MapNode<K, V>> table;
  private int size, capacity = 16;
  // Java would have turned a long chain into a tree, whose order is not followed here.
  private boolean hasTree, isSized;
  protected boolean frozen;

  HashMap() {}
  HashMap(Map<? extends K, ? extends V> first) { putAll(first); }

  HashMap(int wanted) {
    if (wanted < 0) throw new IllegalArgumentException("Illegal initial capacity: " + wanted);
    if (wanted > 1 << 24) throw Host.refuse("a capacity of more than 16 million");
    for (capacity = 1; capacity < wanted; ) capacity *= 2;
    isSized = true;
  }

  int size() { return size; }
  private int threshold() { return capacity * 3 / 4; }
  private void change() { if (frozen) throw new UnsupportedOperationException(); changes++; }
  void clear() { change(); size = 0; hasTree = false; if (table != null) table = Buffer.ofNulls(capacity); }
  Object clone() { return new HashMap<K, V>(this); }

  private static int hash(Object key) {
    int hash = key == null ? 0 : key.hashCode();
    return hash ^ (hash >>> 16);
  }

  protected MapNode<K, V> find(Object key) { return table == null ? null : find(key, hash(key)); }

  private MapNode<K, V> find(Object key, int hash) {
    MapNode<K, V> node = table.get(hash & (capacity - 1));
    while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) node = node.next;
    return node;
  }

  V put(K key, V value) {
    if (table == null) table = Buffer.ofNulls(capacity);
    int hash = hash(key);
    MapNode<K, V> node = find(key, hash);
    if (node != null) return node.setValue(value);
    insert(key, value, hash, false);
    if (size > threshold()) grow();
    return null;
  }

  // Unlike put, these make room first, and add at the front of the chain.
  V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    if (table == null) table = Buffer.ofNulls(capacity); else if (size > threshold()) grow();
    return super.compute(key, change);
  }

  protected void addComputed(K key, V value) { insert(key, value, hash(key), true); }

  void putAll(Map<? extends K, ? extends V> others) {
    if (others.isEmpty()) return;
    if (table == null && !isSized) capacity = 1;
    while (table == null && capacity < (int) (others.size() / 0.75f + 1)) capacity *= 2;
    while (table != null && others.size() > threshold()) grow();
    others.forEach((key, value) -> put(key, value));
  }

  private void insert(K key, V value, int hash, boolean atFront) {
    change();
    MapNode<K, V> node = new MapNode<K, V>(key, value), first = table.get(hash & (capacity - 1)), last = null;
    node.hash = hash;
    node.age = changes;
    int length = 0;
    for (MapNode<K, V> one = first; one != null; one = one.next, length++) last = one;
    if (atFront) node.next = first;
    if (atFront || last == null) table.set(hash & (capacity - 1), node); else last.next = node;
    size++;
    if (length < (atFront ? 7 : 8)) return;
    if (capacity < 64) grow(); else hasTree = true;
  }

  private void grow() {
    Buffer<MapNode<K, V>> all = chained();
    if (size > 32767) all.checkGrowth(size, 0);
    table = Buffer.ofNulls(capacity *= 2);
    for (int i = size - 1; i >= 0; i--) {
      MapNode<K, V> node = all.get(i);
      node.next = table.get(node.hash & (capacity - 1));
      table.set(node.hash & (capacity - 1), node);
    }
  }

  V remove(Object key) {
    MapNode<K, V> node = find(key);
    if (node != null) unlink(node);
    return node == null ? null : node.value;
  }

  private void unlink(MapNode<K, V> node) {
    change();
    size--;
    MapNode<K, V> before = table.get(node.hash & (capacity - 1));
    if (before == node) table.set(node.hash & (capacity - 1), node.next);
    for (; before != null; before = before.next) if (before.next == node) before.next = node.next;
  }

  protected Buffer<MapNode<K, V>> chained() {
    Buffer<MapNode<K, V>> all = new Buffer<MapNode<K, V>>();
    for (int i = 0; all.size() < size; i++) for (MapNode<K, V> node = table.get(i); node != null; node = node.next) all.push(node);
    return all;
  }

  protected Buffer<MapNode<K, V>> inOrder() {
    if (hasTree) throw Host.refuse("the order of a hash table with many collisions");
    return chained();
  }

  // An iterator removes the node itself, even if the key's hash code has changed since.
  protected Iterator<MapNode<K, V>> nodes() { return new SnapshotCursor<MapNode<K, V>>(inOrder(), () -> changes, this::unlink); }
}

class LinkedHashMap<K, V> extends HashMap<K, V> {
  LinkedHashMap() {}
  LinkedHashMap(int capacity) { super(capacity); }
  LinkedHashMap(Map<? extends K, ? extends V> first) { super(first); }
  Object clone() { return new LinkedHashMap<K, V>(this); }

  protected Buffer<MapNode<K, V>> inOrder() {
    Buffer<MapNode<K, V>> all = chained();
    Arrays.sort(all.asArray(), (a, b) -> a.age - b.age);
    return all;
  }
}

// A sorted array. It agrees with Java's tree as long as the comparator is consistent, which it checks.
class TreeMap<K, V> extends AbstractMap<K, V> implements Serializable {
  private Buffer<MapNode<K, V>> nodes = new Buffer<MapNode<K, V>>();
  private final Comparator<? super K> order;

  TreeMap() { order = null; }
  TreeMap(Comparator<? super K> order) { this.order = order; }
  TreeMap(Map<? extends K, ? extends V> first) { this(); putAll(first); }
  TreeMap(TreeMap<K, ? extends V> first) { this(first.order); putAll(first); }
  Comparator<? super K> comparator() { return order; }
  int size() { return nodes.size(); }
  void clear() { changes++; nodes = new Buffer<MapNode<K, V>>(); }
  protected Buffer<MapNode<K, V>> inOrder() { return nodes.from(0); }
  protected MapNode<K, V> find(Object key) { return at(search((K) key)); }
  private MapNode<K, V> at(int index) { return index >= 0 && index < size() ? nodes.get(index) : null; }
  private int compare(K a, K b) { return Sorting.<K>checked(order != null ? order : Host::compare, a, b); }
  private static <K> K keyOf(Map.Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

  // As Arrays.binarySearch.
  private int search(K key) {
    if (order == null) Host.checkComparable(key);
    int low = 0, high = size();
    while (low < high) {
      int middle = (low + high) >>> 1, side = compare(key, nodes.get(middle).key);
      if (side == 0) return middle;
      if (side < 0) high = middle; else low = middle + 1;
    }
    return -low - 1;
  }

  V put(K key, V value) {
    int index = search(key);
    if (index >= 0) return nodes.get(index).setValue(value);
    // A key that was changed while in the map leaves it out of order.
    if (at(-index - 3) != null && compare(at(-index - 3).key, key) >= 0 || at(-index) != null && compare(key, at(-index).key) >= 0) throw Sorting.inconsistent();
    if ((++changes & 32767) == 0) nodes.checkGrowth(size(), 0);
    nodes.insert(-index - 1, new MapNode<K, V>(key, value));
    return null;
  }

  private MapNode<K, V> removeAt(int index) {
    MapNode<K, V> node = at(index);
    if (node != null) { changes++; nodes.remove(index); }
    return node;
  }

  V remove(Object key) {
    MapNode<K, V> node = removeAt(search((K) key));
    return node == null ? null : node.value;
  }

  private Map.Entry<K, V> near(K key, int ifFound, int ifAbsent) {
    int index = search(key);
    return at(index >= 0 ? index + ifFound : -index - 1 + ifAbsent);
  }

  Map.Entry<K, V> firstEntry() { return at(0); }
  Map.Entry<K, V> lastEntry() { return at(size() - 1); }
  Map.Entry<K, V> pollFirstEntry() { return removeAt(0); }
  Map.Entry<K, V> pollLastEntry() { return removeAt(size() - 1); }
  Map.Entry<K, V> lowerEntry(K key) { return near(key, -1, -1); }
  Map.Entry<K, V> floorEntry(K key) { return near(key, 0, -1); }
  Map.Entry<K, V> ceilingEntry(K key) { return near(key, 0, 0); }
  Map.Entry<K, V> higherEntry(K key) { return near(key, 1, 0); }
  K lowerKey(K key) { return keyOf(lowerEntry(key)); }
  K floorKey(K key) { return keyOf(floorEntry(key)); }
  K ceilingKey(K key) { return keyOf(ceilingEntry(key)); }
  K higherKey(K key) { return keyOf(higherEntry(key)); }
  K firstKey() { if (isEmpty()) throw new NoSuchElementException(); return firstEntry().getKey(); }
  K lastKey() { firstKey(); return lastEntry().getKey(); }
}

abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
  protected AbstractSet() {}
  boolean equals(Object other) { return other instanceof Set<?> that && that.size() == size() && containsAll(that); }

  int hashCode() {
    int sum = 0;
    for (E item : this) sum += Objects.hashCode(item);
    return sum;
  }
}

class HashSet<E> extends Keys<E> implements Cloneable, Serializable {
  HashSet() { super(new HashMap<E, Object>()); }
  HashSet(int capacity) { super(new HashMap<E, Object>(capacity)); }
  HashSet(Collection<? extends E> first) { this(Math.max((int) (first.size() / 0.75f) + 1, 16)); addAll(first); }
  boolean add(E item) { return ((Map<E, Object>) map).put(item, true) == null; }

  Object clone() {
    HashSet<E> copy = (HashSet<E>) Host.copy(this);
    copy.map = (AbstractMap<E, ?>) map.clone();
    return copy;
  }
}

class LinkedHashSet<E> extends HashSet<E> {
  LinkedHashSet() { map = new LinkedHashMap<E, Object>(); }
  LinkedHashSet(Collection<? extends E> first) { this(); addAll(first); }
}

class TreeSet<E> extends Keys<E> implements Serializable {
  TreeSet() { super(new TreeMap<E, Object>()); }
  TreeSet(Comparator<? super E> order) { super(new TreeMap<E, Object>(order)); }
  TreeSet(Collection<? extends E> first) { this(); addAll(first); }
  TreeSet(TreeSet<E> first) { this(first.comparator()); addAll(first); }
  private TreeMap<E, Object> tree() { return (TreeMap<E, Object>) map; }
  Comparator<? super E> comparator() { return tree().comparator(); }
  boolean add(E item) { return tree().put(item, true) == null; }
  E first() { return tree().firstKey(); }
  E last() { return tree().lastKey(); }
  E lower(E item) { return tree().lowerKey(item); }
  E floor(E item) { return tree().floorKey(item); }
  E ceiling(E item) { return tree().ceilingKey(item); }
  E higher(E item) { return tree().higherKey(item); }
  E pollFirst() { return isEmpty() ? null : tree().pollFirstEntry().getKey(); }
  E pollLast() { return isEmpty() ? null : tree().pollLastEntry().getKey(); }
}
