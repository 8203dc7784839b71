package java.awt;

class Point implements Cloneable, Serializable {
  int x, y;
  Point() {}
  Point(int x, int y) { move(x, y); }
  Point(Point other) { move(other.x, other.y); }
  double getX() { return x; }
  double getY() { return y; }
  void move(int x, int y) { this.x = x; this.y = y; }
  void setLocation(int x, int y) { move(x, y); }
  void setLocation(Point other) { move(other.x, other.y); }
  void translate(int dx, int dy) { move(x + dx, y + dy); }
  Object clone() { return Host.copy(this); }
  boolean equals(Object other) { return other instanceof Point that && that.x == x && that.y == y; }
  int hashCode() { return Long.hashCode(Double.doubleToLongBits(x) ^ Double.doubleToLongBits(y) * 31); }
  String toString() { return getClass().getName() + "[x=" + x + ",y=" + y + "]"; }
}

// It makes List ambiguous for a program that imports all of java.awt and java.util.
final class List {}
