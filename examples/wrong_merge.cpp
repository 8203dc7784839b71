// A wrong solution of 2048, to try the debugger on: gridwit debug 2048 examples/wrong_merge.cpp
// It is right on most boards. Can you see its mistake?
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
int n;

Board slide_left(const Board& board) {
  Board next(n, vector<int>(n));
  for (int r = 0; r < n; r++) {
    int size = 0;
    bool may_merge = false;
    for (int tile : board[r]) {
      if (tile == 0) continue;
      if (may_merge && next[r][size - 1] == tile) {
        next[r][size - 1] *= 2;
        may_merge = true;
      } else {
        next[r][size++] = tile;
        may_merge = true;
      }
    }
  }
  return next;
}

Board turn(const Board& board) {
  Board next(n, vector<int>(n));
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) next[r][c] = board[n - 1 - c][r];
  }
  return next;
}

int search(Board board, int moves) {
  int best = 0;
  if (moves == 5) {
    for (const auto& row : board) best = max(best, *max_element(row.begin(), row.end()));
    return best;
  }
  for (int side = 0; side < 4; side++) {
    best = max(best, search(slide_left(board), moves + 1));
    board = turn(board);
  }
  return best;
}

int main() {
  cin >> n;
  Board board(n, vector<int>(n));
  for (auto& row : board) {
    for (int& tile : row) cin >> tile;
  }
  cout << search(board, 0) << '\n';
}
