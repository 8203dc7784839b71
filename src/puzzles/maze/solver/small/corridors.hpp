// A small maze, laid out so that a step along a corridor is two table look-ups and no branch.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "puzzles/maze/solver/kernels.hpp"

namespace gridwit::maze::fast {

constexpr Direction opposite(Direction step) {
  const bool vertical = step == Direction::up || step == Direction::down;
  return static_cast<Direction>(static_cast<char>(step) ^ (vertical ? 'U' ^ 'D' : 'L' ^ 'R'));
}

/// Makes `steps` lead the other way.
inline void turn_round(std::span<Direction> steps) {
  std::ranges::reverse(steps);
  std::ranges::transform(steps, steps.begin(), opposite);
}

/// Whether `flags` are those of floor with one way to go. Without a processor's bit count,
/// std::has_single_bit is a call.
constexpr bool is_one_way(unsigned flags) { return (flags ^ (flags - 1)) > flags - 1; }

struct Corridors {
  /// Leaving a cell by one side.
  struct Way {
    int offset;
    std::uint8_t onward;  // all flags but that of the side which leads back
    Direction direction;
  };

  Corridors(const Grid<char>& cells, const Kernels& kernels);

  [[nodiscard]] int index_of(Cell cell) const {
    return ((cell.row + 1) * stride) + cell.column + 1;
  }
  [[nodiscard]] Cell cell_of(int index) const {
    return {(index / stride) - 1, (index % stride) - 1};
  }

  /// Leaves `cell` by `side` and goes on to a fork, a dead end or anything but floor. Then `cell`
  /// is that place, and `side` its onward sides. Writes the steps to `path`, and returns their end.
  Direction* follow(int& cell, unsigned& side, Direction* path) const {
    const std::uint8_t* const known = flags.data();
    int at = cell;
    unsigned onward = side;
    do {
      const Way way = ways[onward];
      at += way.offset;
      onward = known[at] & way.onward;
      *path++ = way.direction;
    } while (is_one_way(onward));
    cell = at;
    side = onward & CellFlags::sides;
    return path;
  }

  int rows;
  int stride;
  std::vector<char> symbols;                     // with walls all round, and padding
  std::vector<std::uint8_t> flags;               // CellFlags; their number is a multiple of 64
  std::array<Way, CellFlags::sides + 1> ways{};  // by the flag of one side
};

}  // namespace gridwit::maze::fast
