// A maze of the original size: Bellman-Ford over a JunctionGraph, for all 64 key sets at once, one
// to a vector lane.
#pragma once

#include "puzzles/maze/solver/search.hpp"

namespace gridwit::maze::fast {

enum class Verdict : std::uint8_t { solved, no_way, declined };

/// The forms of JunctionGraph that may be tried. They change the time taken, never the answer.
enum class Forms : std::uint8_t { any, rooms };

/// Offers an optimal plan. Declines a maze with several robots, over six letters, or so many cells
/// or vertices that another method is quicker. It is too brief to mind the limits.
Verdict search_subsets(const Grid<char>& cells, Goal goal, Search& search,
                       Forms forms = Forms::any);

}  // namespace gridwit::maze::fast
