import java.awt.Point;
import java.util.*;
import java.util.Map.Entry;
import java.util.stream.*;

/** The collections, under random operations, and the common streams. */
class Library {
  static long seed = 7;
  static int random(int bound) { return (int) (((seed = seed * 6364136223846793005L + 1442695040888963407L) >>> 33) % bound); }
  static void show(Object... values) { System.out.println(Arrays.asList(values)); }

  static <K> void exercise(Map<K, Integer> map, java.util.function.IntFunction<K> key, int steps) {
    for (int i = 0; i < steps; i++) {
      K k = key.apply(random(400));
      switch (random(8)) {
        case 0 -> map.remove(k);
        case 1 -> map.merge(k, 1, Integer::sum);
        case 2 -> map.computeIfAbsent(k, unused -> 5);
        case 3 -> map.putIfAbsent(k, i);
        case 4 -> map.compute(k, (unused, old) -> old == null ? Integer.valueOf(1) : null);
        case 5 -> map.computeIfPresent(k, (unused, old) -> old + 1);
        default -> map.put(k, map.getOrDefault(k, 0) + 1);
      }
    }
    map.values().removeIf(value -> value % 7 == 0);
    show(map, new HashMap<>(map), new HashSet<>(map.keySet()), map.hashCode(), map.equals(new HashMap<>(map)));
  }

  static void exercise(Deque<Integer> deque) {
    for (int i = 0; i < 6000; i++) {
      switch (random(i < 3000 ? 5 : 9)) {
        case 0 -> deque.push(i);
        case 1, 2 -> deque.offer(i);
        case 3 -> deque.pollLast();
        case 4 -> deque.remove(i - 3);
        default -> { if (deque.size() > 9) deque.poll(); }
      }
    }
    show(deque, deque.peekLast(), deque.descendingIterator().next(), deque.contains(5999));
  }

  static void collections() {
    for (int steps = 1; steps < 300; steps += 1 + steps / 3) {
      exercise(new HashMap<>(), x -> x * 7919 - 50000, steps);
      exercise(new HashMap<>(random(20)), x -> "k" + x, steps);
      exercise(new HashMap<>(), x -> new Point(x / 20, x % 20), Math.min(steps, 60));
      exercise(new LinkedHashMap<>(), x -> List.<Object>of(x % 9, (long) x), steps);
      exercise(new TreeMap<Character, Integer>(Comparator.reverseOrder()), x -> (char) ('0' + x % 70), steps);
      List<int[]> pairs = new ArrayList<>();
      PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] > b[0] ? 1 : -1);
      for (int i = 0; i < steps; i++) { pairs.add(new int[] {random(9), i}); heap.add(pairs.get(i)); if (i % 3 == 2) heap.poll(); }
      heap.remove(pairs.get(steps / 2));
      Collections.sort(pairs, steps < 32 ? (a, b) -> a[0] < b[0] ? 1 : -1 : Comparator.comparingInt(a -> a[0]));
      show(heap.stream().map(a -> a[1]).toList(), pairs.stream().map(Arrays::toString).collect(Collectors.joining()));
    }
    exercise(new ArrayDeque<>());
    exercise(new LinkedList<>());
    List<Integer> list = new ArrayList<>(Arrays.asList(5, 1, 300, 2, 1, 0));
    list.remove(1); list.remove((Integer) 300); list.add(0, 9); list.addAll(2, List.of(7, 7));
    for (Integer item : list) if (item == 1) list.remove(item); // The last but one goes unnoticed.
    for (ListIterator<Integer> it = list.listIterator(); it.hasNext(); ) if (it.next() == 7) it.set(8); else it.add(-1);
    Collections.rotate(list, 3); Collections.swap(list, 0, 1); Collections.reverse(list);
    show(list, list.subList(1, 4), Collections.max(list), Collections.frequency(list, -1), list.indexOf(8), list.hashCode());
    Stack<Character> stack = new Stack<>();
    for (char c : "stack".toCharArray()) stack.push(c);
    TreeSet<Integer> set = new TreeSet<>(list);
    show(stack.pop(), stack, stack.search('t'), set, set.floor(7), set.higher(9), set.pollFirst(), set.first());
    @SuppressWarnings("unchecked") List<Point>[] graph = new ArrayList[2];
    Arrays.setAll(graph, i -> new ArrayList<>(Collections.nCopies(2, new Point(i, -i))));
    show(graph[1], graph[0].contains(new Point()), graph[1].toArray(new Point[0]).length);
  }

  static void streams() {
    int[][] board = {{4, 2, 8}, {16, 0, 2}};
    int[][] copy = Arrays.stream(board).map(int[]::clone).toArray(int[][]::new);
    Arrays.sort(copy[0]); Arrays.sort(copy, (a, b) -> b[0] - a[0]); Arrays.fill(board[1], 1, 3, 9);
    show(Arrays.deepToString(copy), Arrays.stream(board).flatMapToInt(Arrays::stream).max().getAsInt(), Arrays.deepEquals(board, copy));
    show(Arrays.toString(Stream.of("3 1 2".split(" ")).mapToInt(Integer::parseInt).sorted().toArray()), Arrays.binarySearch(copy[1], 5));
    List<String> words = IntStream.rangeClosed(1, 12).filter(i -> i % 3 > 0).mapToObj(i -> "w" + i * i).collect(Collectors.toList());
    words.sort(Comparator.comparing(String::length).reversed().thenComparing(w -> w.charAt(1)).thenComparing(Comparator.naturalOrder()));
    Map<Integer, List<String>> groups = words.stream().collect(Collectors.groupingBy(String::length));
    for (Entry<Integer, List<String>> entry : groups.entrySet()) show(entry, entry.getValue().stream().skip(1).findFirst());
    show(words, words.stream().anyMatch("w4"::equals), words.stream().mapToLong(String::hashCode).sum(), "aab".chars().distinct().count());
    words.stream().limit(2).forEach(System.out::println);
    show(groups.entrySet().stream().max(Entry.comparingByKey()).map(Entry::getKey).orElse(-1), IntStream.of().min());
  }

  static void strings() {
    for (String text : new String[] {"", " ", "a b", " a  b ", "a,b,,"}) {
      for (String pattern : new String[] {"", " ", ",", "\\s+", "[ ,]", "|"}) {
        show(text.split(pattern).length, String.join("/", text.split(pattern)), String.join("/", text.split(pattern, -1)), text.split(pattern, 2).length);
      }
      show(text.trim(), text.compareTo("a c"), text.indexOf('b'), text.replace("a", "$&"), text.replaceAll("[a-z]", "x"), text.matches("a.*"), new StringTokenizer(text).countTokens());
    }
    StringBuilder text = new StringBuilder("ab").append(1).append('c').append(2.5).append(new char[] {'x'}).append((Object) null).insert(0, 7L);
    text.setCharAt(1, '한'); text.deleteCharAt(2).reverse().setLength(8);
    show(text, text.length(), Integer.toBinaryString(-5), Integer.parseInt("-ff", 16), Long.parseLong("9007199254740993"), Character.getNumericValue('7'));
    show(Integer.bitCount(255), Long.toString(-35, 36), Character.toUpperCase('a'), String.valueOf(new char[] {'o', 'k'}), Objects.hash(1, "a", 2.5, true), Math.floorMod(-3, 5));
  }

  public static void main(String[] args) {
    collections();
    streams();
    strings();
  }
}
