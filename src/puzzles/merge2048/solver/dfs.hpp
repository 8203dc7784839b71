#pragma once

// Depth-first branch and bound over all plans, with one board in each byte lane of a vector. It
// starts at once and needs little memory, which suits a short game.
//
// Each depth has a queue of boards, each already turned for its next move. A full queue slides both
// ways, and the results that may still beat the incumbent join the next queue, so vectors stay full
// however much is pruned.
//
// It is exact: of the shortest plans that beat the incumbent, take the first, with near before far.
// The mass bound keeps all its boards, and each dominance rule drops a plan only if a shorter or an
// earlier one gives the same board.
//
// Time is O(4^moves) slides at worst. Memory is two batches for each move.

#include "puzzles/merge2048/solver/search.hpp"

namespace gridwit::merge2048::solver {

/// Proves the answer, unless a limit ends it. Precondition: at least one move is allowed.
void depth_first_search(Search& search, Tier tier);

}  // namespace gridwit::merge2048::solver
