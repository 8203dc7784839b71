// Several robots on any maze: the Beam over (where each robot waits, key set).
//
// Keys are never lost and robots do not block each other, so a robot can put off its steps until
// just before it takes a new key. A shortest plan is therefore a list of (robot, new key), joined
// by shortest paths through the doors that are open by then.
#pragma once

#include <cstddef>

#include "puzzles/maze/solver/board.hpp"

namespace gridwit::maze::fast {

/// These change the time taken, never the answer.
struct RobotSettings {
  /// With more keys and doors than this, each move is found by a BFS, without a KeyGraph.
  std::size_t most_nodes = 768;
  int pattern_letters = 8;  // in the first round
  std::size_t beam_width = 32;
};

/// Offers an optimal plan, in rounds that grow as those of search_keys() do. Precondition: the
/// goal is all keys, and the search has a plan.
void search_robots(const Board& board, Search& search, RobotSettings settings = {});

}  // namespace gridwit::maze::fast
