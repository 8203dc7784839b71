// Searches the order of the keys, for mazes with few keys and doors for their size: dynamic
// programming over (last key, key set) as a beam search, with pattern databases for lower bounds.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "puzzles/maze/solver/keys/beam.hpp"
#include "puzzles/maze/solver/keys/pattern_database.hpp"

namespace gridwit::maze::fast {

using PatternDatabases = std::vector<std::unique_ptr<PatternDatabase>>;

/// One pass of the Beam.
BeamResult beam_search(const KeyGraph& graph, const PatternDatabases& databases, std::size_t width,
                       Steps incumbent, SearchContext& context);

/// The sizes of the first round. They change the time taken, never the answer.
struct FirstRound {
  int pattern_letters = 7;
  std::size_t beam_width = 128;
};

/// Offers an optimal plan; the goal must be reachable. Each round is four times as large as the
/// last, until the bound meets the incumbent. The early rounds find a good plan and the last one
/// proves it; all rounds before the last cost a third of it.
void search_keys(const Board& board, Search& search, FirstRound first = {});

/// The first two rounds, on a part of the maze. They may offer a plan, and prove nothing.
void search_keys_briefly(const Board& part, Search& search);

}  // namespace gridwit::maze::fast
