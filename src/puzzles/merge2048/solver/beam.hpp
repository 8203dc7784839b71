#pragma once

// Beam search: breadth-first search over distinct boards that follows only the most promising of
// each layer. It finds good plans early. If no layer was too wide, it has seen every board that
// could beat the incumbent, each at its least depth, which proves the answer.
//
// Time and memory are O(width x moves) boards.

#include <cstddef>
#include <cstdint>

#include "puzzles/merge2048/solver/search.hpp"

namespace gridwit::merge2048::solver {

struct BeamOptions {
  /// About the most boards that go on from one layer. A power of two.
  std::size_t width = 1;
  int threads = 1;
  /// A smaller layer is not worth starting threads for.
  std::size_t threaded_layer_bytes = std::size_t{1} << 16U;
};

/// Returns its cost, in the units of SlicedOptions::on_work. Precondition: at least one move is
/// allowed.
std::uint64_t beam_search(Search& search, BeamOptions options);

}  // namespace gridwit::merge2048::solver
