#include "puzzles/merge2048/solver/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridwit::merge2048::solver {

Board::Board(const Grid<std::int64_t>& tiles) : side_(tiles.rows()) {
  for (std::size_t i = 0; const std::int64_t tile : tiles.cells())
    ++count_[cells_[i++] = level_of(tile)];
  top_ = std::ranges::max(cells());
}

// A tile doubles at most once a move, so only tiles within `moves` levels of a target can become
// part of it. Pair those up, level by level, as if they could always meet.
Level Board::mass_bound(int moves) const {
  for (int target = top_ + 1;; ++target) {
    int carry = 0;
    for (int level = std::max(1, target - moves); level < target; ++level)
      carry = (carry + count_[level]) / 2;
    if (carry == 0) return static_cast<Level>(target - 1);
  }
}

// Memory ends a search long before it is INT_MAX moves deep.
Search::Search(const Instance& instance, SearchContext& limits)
    : board(instance.tiles),
      moves(instance.moves.value_or(std::numeric_limits<int>::max())),
      context(limits),
      incumbent(limits, Goal::maximise, -1, tile_of(board.mass_bound(moves))) {
  offer(board.top(), {});
}

void Search::offer(int level, const Steps& steps) {
  // The directions towards the start and the end of a line, and towards the first and the last
  // line.
  std::pair along{Direction::left, Direction::right};
  std::pair across{Direction::up, Direction::down};
  Plan plan;
  plan.reserve(steps.size());
  for (const Step step : steps) {
    if (step.turn) std::swap(along, across);
    if (step.far) std::swap(along.first, along.second);
    plan.push_back(along.first);
  }
  incumbent.offer(tile_of(level), std::move(plan));
}

}  // namespace gridwit::merge2048::solver
