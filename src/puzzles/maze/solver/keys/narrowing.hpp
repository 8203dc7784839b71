// Smaller boards from a plan that is known. The key search is cubic in the keys and doors, so with
// thousands of them it gains most from having fewer.
#pragma once

#include <cstddef>

#include "puzzles/maze/solver/board.hpp"

namespace gridwit::maze::fast {

/// Walls up the cells that no plan of at most `steps` can enter, unless the memory limit leaves no
/// room to find them. Precondition: there is such a plan. If it throws, the board is spoilt.
void drop_far_cells(Board& board, Steps steps, Search& search);

/// Large neighbourhood search, for one robot: offers shorter plans that stay near the incumbent, in
/// ever wider strips of up to `most_nodes` keys and doors. It proves nothing.
void improve_plan(const Board& board, Search& search, std::size_t most_nodes);

}  // namespace gridwit::maze::fast
