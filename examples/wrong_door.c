// A wrong solution of maze, to try the debugger on: gridwit debug maze examples/wrong_door.c
// It is right on most mazes. Can you see its mistake?
#include <stdio.h>

struct State {
  int r, c, keys, steps;
};

int n, m;
char maze[50][51];
char seen[50][50][64];
struct State queue[50 * 50 * 64];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int search(int start_r, int start_c) {
  int head = 0, tail = 0;
  queue[tail++] = (struct State){start_r, start_c, 0, 0};
  seen[start_r][start_c][0] = 1;
  while (head < tail) {
    struct State now = queue[head++];
    if (maze[now.r][now.c] == '1') return now.steps;
    for (int d = 0; d < 4; d++) {
      int r = now.r + dr[d], c = now.c + dc[d], keys = now.keys;
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      char cell = maze[r][c];
      if (cell == '#') continue;
      if (cell >= 'a' && cell <= 'f') keys |= 1 << (cell - 'a');
      if (cell >= 'A' && cell < 'F' && !(keys & (1 << (cell - 'A')))) continue;
      if (seen[r][c][keys]) continue;
      seen[r][c][keys] = 1;
      queue[tail++] = (struct State){r, c, keys, now.steps + 1};
    }
  }
  return -1;
}

int main(void) {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) scanf("%s", maze[r]);
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      if (maze[r][c] == '0') printf("%d\n", search(r, c));
    }
  }
  return 0;
}
