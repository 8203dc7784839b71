// Seeded mazes for the solver's tests and benchmarks.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/geometry.hpp"
#include "base/random.hpp"
#include "gridwit/maze.hpp"
#include "puzzles/maze/cells.hpp"

namespace gridwit::maze::samples {

enum class Layout : std::uint8_t { tree, loops, rooms };

struct MazeShape {
  int rows = 0;
  int columns = 0;
  Layout layout = Layout::loops;
  int letters = 0;
  int keys_each = 1;
  int doors_each = 1;
  Goal goal = Goal::exit;
  /// Exits scattered at random. With none, the only exit ends a passage with a door of each letter.
  int exits = 0;
};

/// Grows a tree of corridors over the cells with even coordinates, mostly from the newest tip.
inline void carve(Grid<char>& cells, int first_row, Random& random) {
  std::vector<Cell> tips{{first_row, 0}};
  cells(first_row, 0) = floor_cell;
  for (auto directions = all_directions; !tips.empty();) {
    if (random.chance(2)) std::swap(tips.back(), tips[random.below(static_cast<int>(tips.size()))]);
    const Cell tip = tips.back();
    tips.pop_back();
    random.shuffle(directions);
    for (const Direction direction : directions) {
      const Cell between = neighbour(tip, direction);
      const Cell to = neighbour(between, direction);
      if (to.row < first_row || !cells.contains(to.row, to.column)) continue;
      if (cells(to.row, to.column) != wall_cell) continue;
      cells(between.row, between.column) = cells(to.row, to.column) = floor_cell;
      tips.insert(tips.end(), {tip, to});
      break;
    }
  }
}

/// Precondition: two cells or more; for a passage, three rows and more columns than letters.
inline Instance make_maze(const MazeShape& shape, std::uint64_t seed) {
  Random random(seed);
  Grid<char> cells(shape.rows, shape.columns, wall_cell);
  const bool passage = shape.goal == Goal::exit && shape.exits == 0;
  const int first_row = passage ? 2 : 0;
  carve(cells, first_row, random);
  const auto area = cells.cells().subspan(static_cast<std::size_t>(first_row) * shape.columns);
  const int opened_percent = std::array{0, 9, 70}[static_cast<std::size_t>(shape.layout)];
  for (char& cell : area)
    cell = opened_percent != 0 && random.chance(opened_percent) ? floor_cell : cell;
  area[1] = floor_cell;

  const auto scatter = [&](char mark, int count) {
    for (int tries = 0; count > 0 && tries < 100 * count + 1000; ++tries) {
      char& cell = area[random.below(static_cast<int>(area.size()))];
      if (cell != floor_cell) continue;
      cell = mark;
      --count;
      tries = 0;
    }
  };
  scatter(start_cell, 1);
  scatter(exit_cell, shape.exits);
  for (int letter = 0; letter < shape.letters; ++letter) {
    scatter(static_cast<char>('a' + letter), shape.keys_each);
    scatter(static_cast<char>('A' + letter), shape.doors_each);
    if (passage) cells(0, letter) = static_cast<char>('A' + letter);
  }
  if (passage) {
    cells(1, 0) = floor_cell;
    cells(0, shape.letters) = exit_cell;
  }
  return {.cells = std::move(cells), .goal = shape.goal};
}

/// A maze of these sides with any layout and goal, and up to `most_letters`.
inline Instance any_maze(int rows, int columns, int most_letters, std::uint64_t seed) {
  Random random(~seed);
  MazeShape shape{.rows = rows, .columns = columns};
  shape.layout = random.pick(std::array{Layout::tree, Layout::loops, Layout::loops, Layout::rooms});
  shape.letters = random.between(most_letters / 3, most_letters);
  const int plenty = 1 + (rows * columns / 12 / (shape.letters + 1));
  shape.keys_each = random.pick(std::array{1, 1, 2, 3, std::min(plenty, 8)});
  shape.doors_each = random.pick(std::array{0, 1, 1, 2, std::min(plenty, 8)});
  shape.goal = random.chance(35) ? Goal::all_keys : Goal::exit;
  const bool passage = rows >= 3 && columns > shape.letters && random.chance(50);
  shape.exits = passage ? 0 : random.pick(std::array{1, 1, 3});
  return make_maze(shape, seed);
}

/// Puts robots anywhere until there are `count`. Precondition: there are as many cells.
inline robots::Instance with_robots(Grid<char> cells, int count, Random& random) {
  while (std::ranges::count(cells.cells(), start_cell) < count)
    cells.cells()[random.below(cells.rows() * cells.columns())] = start_cell;
  return {std::move(cells)};
}

}  // namespace gridwit::maze::samples
