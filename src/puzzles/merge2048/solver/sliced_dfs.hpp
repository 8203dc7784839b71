#pragma once

// The depth-first search of dfs.hpp for long games: the same rules, on bit-sliced boards and on all
// threads. A batch holds eight times as many boards, so it pays only in a large tree.
//
// It asks for one target tile at a time. Each board carries its slack: the mass that it has to
// spare for the mass bound, counted in the smallest tiles that are still of use. Each of those that
// the next move does not merge is lost, and then the unit doubles.
//
// Memory is six batches for each move and thread.

#include <cstddef>
#include <cstdint>
#include <functional>

#include "puzzles/merge2048/solver/search.hpp"

namespace gridwit::merge2048::solver {

struct SlicedOptions {
  int threads = 1;
  /// Threads start only if the tree splits into this many batches for each.
  std::size_t batches_per_thread = 1;
  /// Called from each thread about every 100 microseconds with the cells handled since.
  std::function<void(std::uint64_t work)> on_work{};
};

/// Proves the answer, unless a limit ends it. Precondition: at least two moves are allowed.
void sliced_search(Search& search, const SlicedOptions& options);

}  // namespace gridwit::merge2048::solver
