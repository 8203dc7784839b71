// A maze whose corridors form trees, as the path from its root to each key.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "gridwit/maze.hpp"
#include "puzzles/maze/solver/kernels.hpp"

namespace gridwit::maze::fast {

/// The root of a tree is a start or, if the 3x3 cells around the start are floor, any of those: the
/// start's hall. Depths are steps from the root.
struct TreeMaze {
  struct Key {
    KeySet letter;
    KeySet doors;    // on its path, but for those whose own key comes earlier on that path
    int door_depth;  // of the last of them, or 0
    int depth;
    int fork;  // the depth to which it shares the path of the key before it
    Cell root;
    std::size_t robot;
    std::size_t path;  // where its steps begin in `paths`
  };

  std::vector<Cell> starts;
  std::vector<Key> keys;  // in depth-first order
  Plan paths;
};

/// Nothing, unless each robot has a region of its own, with no loop outside its hall, and each key
/// is the only one of its letter and lies in such a region. Also nothing for a maze so large that
/// it would have to mind the limits.
std::optional<TreeMaze> as_trees(const Grid<char>& cells, const Kernels& kernels);

}  // namespace gridwit::maze::fast
