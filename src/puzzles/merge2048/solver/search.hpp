#pragma once

// What the searches of one solve share: the starting board, the incumbent and the moves.

#include <array>
#include <span>
#include <vector>

#include "gridwit/merge2048.hpp"
#include "puzzles/merge2048/solver/level.hpp"
#include "search/incumbent.hpp"

namespace gridwit::merge2048::solver {

/// The starting position, as levels in row-major order.
class Board {
 public:
  explicit Board(const Grid<std::int64_t>& tiles);

  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] Level at(int row, int column) const { return cells_[row * side_ + column]; }
  [[nodiscard]] std::span<const Level> cells() const {
    return std::span(cells_).first(side_ * side_);
  }
  [[nodiscard]] Level top() const { return top_; }

  /// No plan of `moves` moves makes a higher level.
  [[nodiscard]] Level mass_bound(int moves) const;

 private:
  int side_;
  Level top_ = 0;
  std::array<int, level_count> count_{};  // by level
  std::array<Level, std::size_t{max_side} * max_side> cells_;
};

/// A move, told from the board's side. The searches turn and mirror a board so that every move
/// slides its lines towards position 0; at the start the lines are the rows.
struct Step {
  /// The board is transposed first: the move crosses the one before.
  bool turn = false;
  /// The lines are mirrored first.
  bool far = false;
};

using Steps = std::vector<Step>;

/// Starts with the empty plan and the mass bound, and needs no memory for that.
struct Search {
  Search(const Instance& instance, SearchContext& limits);

  [[nodiscard]] Level best_level() const { return level_of(incumbent.best()); }
  /// Offers the plan of `steps`, which makes a tile of `level`.
  void offer(int level, const Steps& steps);

  Board board;
  int moves;
  SearchContext& context;
  Incumbent<Plan> incumbent;
};

}  // namespace gridwit::merge2048::solver
