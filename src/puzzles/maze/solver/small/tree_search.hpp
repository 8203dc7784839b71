// All keys of a TreeMaze, such as those of Advent of Code 2019 day 18: groups the keys that some
// shortest plan takes together, and finds the order of the groups by A*. docs/internals/maze.md has
// the proofs.
#pragma once

#include <optional>

#include "puzzles/maze/solver/search.hpp"
#include "puzzles/maze/solver/small/tree_maze.hpp"

namespace gridwit::maze::fast {

/// A shortest plan. Nothing if there is none, or if finding it would take over a millisecond or
/// two.
std::optional<Walk> search_trees(const TreeMaze& maze);

}  // namespace gridwit::maze::fast
