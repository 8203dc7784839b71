// A* over (cell, key set) with dominance, for mazes with keys and doors everywhere.
//
// The heuristic is the distance to an exit with every door open. It changes by at most one a step,
// so states reach a cell in the order of their steps, and a state is dominated where a superset of
// its keys came no later: that one can copy any walk of this one. The cost is the cells times the
// key sets that survive at a cell, which are few when keys are common.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "puzzles/maze/solver/board.hpp"

namespace gridwit::maze::fast {

/// A cell's estimate is its distance to an exit with every door open, or 0 if the goal is all keys.
/// One byte holds it together with the cell's kind, in which letters are renumbered without gaps.
class Heuristic {
 public:
  struct Kind {
    KeySet needs;
    KeySet gives;
  };

  Heuristic(const Board& board, SearchContext& context);

  [[nodiscard]] const Kind& kind(CellIndex cell) const { return kinds_[cells_[cell] / 4]; }

  /// The estimate modulo 4, which is enough to tell how it changes from a cell to the next.
  [[nodiscard]] unsigned estimate_mod_4(CellIndex cell) const { return cells_[cell] % 4U; }

  /// Whether this is plain floor with no side path.
  [[nodiscard]] bool is_corridor(CellIndex cell) const {
    return has(corridors_[tile_of(cell)], cell);
  }

  [[nodiscard]] bool is_goal(KeySet keys) const { return (goal_ & ~keys) == 0; }
  [[nodiscard]] Steps start_estimate() const { return start_estimate_; }
  [[nodiscard]] const Board& board() const { return board_; }

 private:
  void measure_distances(SearchContext& context);

  const Board& board_;
  ZeroedArray<std::uint8_t> cells_;
  Bitmap corridors_;
  std::array<Kind, 64> kinds_{};
  KeySet goal_;
  Steps start_estimate_ = 0;
};

inline constexpr std::uint64_t no_work_limit = std::numeric_limits<std::uint64_t>::max();

/// Offers an optimal plan, or only a bound if that takes more than about `most_work`, in which a
/// state counts 1, and more if it is compared with many. The board is cut into at most `bands`
/// bands of rows, for threads to share.
void search_cells(const Heuristic& heuristic, Search& search, std::size_t bands,
                  std::uint64_t most_work = no_work_limit);

/// The same search, but it expands a state only if it holds more keys than any before it at its
/// cell. It may offer a plan, and proves nothing. At most 27 states a cell.
void search_cells_inexactly(const Heuristic& heuristic, Search& search, std::size_t bands);

}  // namespace gridwit::maze::fast
