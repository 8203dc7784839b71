package contest.week1;

import static java.lang.Math.max;

import java.io.*;
import java.util.*;
import java.util.function.*;

/** Classes, control flow and conversions. */
public class Language {
  static int calls, constructor, __proto__ = 3, self[] = {1, 2}, eval;
  static final int LIMIT = 1 << 3, MASK = LIMIT - 1;
  static final String NAME = "n" + LIMIT + 'c' + 1.5f + true;
  int id = ++calls;

  static void show(Object... values) { System.out.println(Arrays.toString(values)); }
  static int next() { return ++calls; }
  static String kind(int x) { return "int"; }
  static String kind(long x) { return "long"; }
  static String kind(double x) { return "double"; }
  static String kind(Integer x) { return "Integer"; }
  static String kind(Object x) { return "Object"; }
  static String kind(int... x) { return "many" + x.length; }

  enum Direction {
    UP(-1), DOWN(1) { @Override String arrow() { return "v"; } };
    final int step;
    Direction(int step) { this.step = step; }
    String arrow() { return "^"; }
    Direction opposite() { return values()[1 - ordinal()]; }
  }

  record Pair<A, B>(A first, B second) { Pair { Objects.requireNonNull(first); } }
  record Point(int x, double y) implements Comparable<Point> {
    Point(int x) { this(x, 0.5); }
    public int compareTo(Point other) { return x - other.x; }
  }

  interface Shape {
    int SIDES = next();
    double area();
    default String describe() { return name() + area(); }
    private String name() { return "shape"; }
    static Shape unit() { return () -> 1; }
  }

  abstract static class Base implements Shape, Cloneable {
    static { System.out.println("Base is ready"); }
    protected int size = 2;
    String label = "base";
    Base() { show("early", area()); }
    Base(int size) { this(); this.size = size; }
    @Override protected Base clone() throws CloneNotSupportedException { return (Base) super.clone(); }
    @Override public String toString() { return "Base" + size; }
  }

  static class Square extends Base {
    static int made = next();
    int scale = 3;
    String label = "square";
    { scale++; }
    Square(int size) { super(size); made++; }
    public double area() { return size * size * scale; }
    public String toString() { return super.toString() + super.label + label; }
  }

  class Inner {
    int id = 100;
    class Deeper { int sum() { return id + Language.this.id + twice(); } }
  }
  class Derived extends Inner { int outer() { return Language.this.id; } }
  int twice() { return 2 * id; }

  static class Heap<T extends Comparable<T>> implements Iterable<T> {
    @SuppressWarnings("unchecked") T[] items = (T[]) new Comparable[4];
    int size;
    void add(T item) { items[size++] = item; }
    T best() { T best = items[0]; for (T item : this) if (item.compareTo(best) > 0) best = item; return best; }
    public Iterator<T> iterator() {
      return new Iterator<>() {
        int at;
        public boolean hasNext() { return at < size; }
        public T next() { return items[at++]; }
      };
    }
  }

  static class Failure extends Exception { Failure(String message) { super(message); } }
  static class Door implements AutoCloseable {
    final String name;
    Door(String name) { this.name = name; }
    public void close() { show("close", name); }
  }

  static int cleanup() {
    int x = 1;
    try (Door a = new Door("a"); Door b = new Door("b")) {
      if (calls > 0) throw new Failure("no");
    } catch (Failure | ArithmeticException e) {
      show(e.getMessage(), e);
      return x;
    } finally {
      show("finally", ++x);
    }
    return -1;
  }

  static void numbers() {
    int big = Integer.MAX_VALUE; long huge = Long.MAX_VALUE; byte b = 127; short s = -5; char c = 'a';
    b++; s >>>= 1; c += 1.7; big += 3.5;
    show(big + 1, -big - 2, big * big, huge + 1, huge * 3, b, s, c, c + 1, (char) (c + 1), -2147483648 / -1, -7 / 2, -7 % 2);
    show(1 << 35, 1L << 35, -1 >>> 28, -1L >>> 1, 0xFFFFFFFF, 017, 0b101, 1_000L, (int) 1e20, (long) -1e30, (int) Double.NaN, (byte) 300.7);
    show(0.1f + 0.2f, 0.1 + 0.2, 1e7, 1e-4, 100.0f / 3, (float) huge, 1 / 0.0, -0.0, 5 % 1.5, Math.round(-2.5), Math.pow(3, 30), max(1L, 2));
    show(true ? 1 : 'a', true ? big : 'a', false ? 1.0 : 2, true ? null : 0, (Object) 'x', 'a' + 'b' + "c" + 'd' + 1 + 2, NAME, MASK);
    show(kind(b), kind(c), kind(1L), kind(1f), kind(Integer.valueOf(1)), kind("s"), kind(), kind(1, 2), kind((Short) s));
    Integer small = 127, same = 127, large = 128, other = 128; Long one = 1L; Character letter = 'q';
    small++; small--; letter++;
    show(small == same, large == other, large.equals(other), large <= other, large == 128, one.equals(1), one == 1, letter);
    int[] a = {0, 1, 2, 3}; int i = 0;
    a[i++] = a[i++] + i; a[i] += i = 3; i = i++ + ++i; a[next() % 2]++;
    show(Arrays.toString(a), i, constructor + __proto__ + self[1] + eval, true ^ i > 0 | next() > 0, calls);
    System.out.printf("%5d|%-4s|%05d|%,d|%.2f|%8.3f|%c|%b|%x|%%%n", 42, "ab", -42, 1234567L, 1.005, -0.0005, 'z', true, -1);
  }

  static void control() {
    outer:
    for (int i = 0, j = 9; ; i++, j--) {
      for (int k : new int[] {1, 2, 3}) {
        if (k == 2) continue outer;
        if (i > j) break outer;
        switch (i) {
          case 0: int shared = 5; System.out.print(shared);
          case 1: shared = 6; System.out.print(shared); break;
          default: System.out.print("d");
          case MASK - 4: continue;
        }
      }
    }
    block: { if (calls > 0) break block; show("skipped"); }
    var n = 0;
    do n += 3; while (n < 10);
    for (var word : "a b c".split(" ")) {
      long value = switch (word) { case "a", "z" -> 1; case "b" -> { int t = n; yield t * 2L; } default -> 'c'; };
      switch (Direction.values()[(int) value % 2]) { case UP -> show(value); case DOWN -> show(-value); }
    }
    Object thing = n;
    if (!(thing instanceof Integer number) || number < 0) return;
    show(number + 1, thing instanceof Comparable, thing instanceof String, (int) thing, cleanup());
  }

  public static void main(String args[]) throws Exception {
    numbers();
    control();
    show(Direction.UP.opposite(), Direction.valueOf("DOWN").arrow(), Direction.UP.step, Direction.UP.compareTo(Direction.DOWN));
    show(new Pair<>(1, "b"), new Point(2).equals(new Point(2, 0.5)), new Point(3).hashCode(), new Pair<>('a', 2L).second() + 1);
    Base square = new Square(3), copy = square.clone();
    copy.size++;
    show(square, copy.describe(), square.label, ((Square) square).label, Square.made, Shape.SIDES, Shape.unit().describe());
    Language outer = new Language();
    show(outer.new Inner().new Deeper().sum(), outer.new Derived().outer(), square.getClass() == copy.getClass());
    Heap<String> heap = new Heap<>();
    heap.add("m"); heap.add("x"); heap.add("a");
    int base = heap.best().charAt(0);
    class Counter {
      int count = base;
      Counter again() { Counter fresh = new Counter(); fresh.count += count; return fresh; }
    }
    List<IntSupplier> later = new ArrayList<>();
    for (int i = 0; i < 3; i++) { int own = i; later.add(() -> own + new Counter().again().count); }
    Function<Integer, Function<Integer, Integer>> add = x -> y -> x + y;
    Supplier<List<String>> make = ArrayList::new;
    BiFunction<String, Integer, Character> at = String::charAt;
    show(later.get(2).getAsInt(), add.apply(1).andThen(x -> x * 5).apply(2), make.get(), at.apply("abc", 1));
    int[][] rows = new int[2][], cube[] = new int[2][3][4];
    rows[0] = rows[1] = cube[1][2].clone();
    rows[0][3] = 7;
    show(Arrays.deepToString(rows), cube[1][2][3], new Square(1) { public double area() { return base; } }.describe());
  }
}
