// A wrong solution of maze, to try the debugger on: gridwit debug maze examples/wrong_keys.java
// It is right on most mazes. Can you see its mistake?
import java.util.*;

class Main {
  static int[] dr = {-1, 1, 0, 0};
  static int[] dc = {0, 0, -1, 1};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    char[][] maze = new char[n][];
    boolean[][][] seen = new boolean[n][m][64];
    Queue<int[]> queue = new ArrayDeque<>();
    for (int r = 0; r < n; r++) {
      String row = in.next();
      maze[r] = row.toCharArray();
      if (row.contains("0")) queue.add(new int[] {r, row.indexOf('0'), 0, 0});
    }
    while (!queue.isEmpty()) {
      int[] now = queue.poll();
      for (int d = 0; d < 4; d++) {
        int r = now[0] + dr[d], c = now[1] + dc[d], keys = now[2];
        if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') continue;
        char cell = maze[r][c];
        if (cell == '1') {
          System.out.println(now[3] + 1);
          return;
        }
        if (cell >= 'a' && cell <= 'f') keys ^= 1 << (cell - 'a');
        if (cell >= 'A' && cell <= 'F' && (keys & (1 << (cell - 'A'))) == 0) continue;
        if (seen[r][c][keys]) continue;
        seen[r][c][keys] = true;
        queue.add(new int[] {r, c, keys, now[3] + 1});
      }
    }
    System.out.println(-1);
  }
}
