#include "puzzles/maze/solver/small/tree_maze.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "puzzles/maze/solver/small/corridors.hpp"

namespace gridwit::maze::fast {
namespace {

/// A depth-first search from each root.
class TreeReader {
 public:
  TreeReader(const Grid<char>& cells, const Kernels& kernels)
      : cells_(cells, kernels), path_(cells.cells().size()) {
    maze_.keys.reserve(32);
    maze_.paths.reserve(2 * path_.size());
    branches_.reserve(64);
  }

  std::optional<TreeMaze> read() {
    const std::string_view text(cells_.symbols.data(), cells_.symbols.size());
    for (std::size_t at = 0; (at = text.find(start_cell, at)) != std::string_view::npos; ++at)
      maze_.starts.push_back(cells_.cell_of(static_cast<int>(at)));
    for (std::size_t robot = 0; robot < maze_.starts.size(); ++robot) {
      if (!read_region(robot)) return std::nullopt;
    }
    std::uint16_t keys = 0;  // narrow, so that a vector holds many
    for (const char symbol : text) keys += static_cast<std::uint16_t>(symbol >= 'a');
    if (maze_.keys.size() != keys) return std::nullopt;
    return std::move(maze_);
  }

 private:
  // In place of a cell's kind. It has two flags, so follow() stops there.
  static constexpr std::uint8_t seen = 0xc0;

  /// False if the search has been there before.
  bool visit(int cell) {
    std::uint8_t& flags = cells_.flags[cell];
    const bool fresh = (flags & ~CellFlags::sides) != seen;
    flags = (flags & CellFlags::sides) | seen;
    return fresh;
  }

  /// A corridor that is still to be walked, and what lies on the path to it.
  struct Branch {
    int cell;
    unsigned side;
    int depth = 0;
    KeySet keys = 0;
    KeySet doors = 0;
    int door_depth = 0;
  };

  bool read_region(std::size_t robot) {
    const Cell start = maze_.starts[robot];
    const auto around = [&](int i) {
      return Cell{start.row + (i / 3) - 1, start.column + (i % 3) - 1};
    };
    bool hall = true;
    for (int i = 0; i < 9; ++i)
      hall = hall && (i == 4 || cells_.symbols[cells_.index_of(around(i))] == floor_cell);
    const int first = hall ? 0 : 4;
    for (int i = first; i < 9 - first; ++i) {
      if (!visit(cells_.index_of(around(i)))) return false;
    }
    // The sides by which each cell of a hall leads out of it.
    constexpr std::array<unsigned, 9> outward{5, 1, 9, 4, 0, 8, 6, 2, 10};
    for (int i = first; i < 9 - first; ++i) {
      const int root = cells_.index_of(around(i));
      push({.cell = root, .side = cells_.flags[root] & (hall ? outward[i] : CellFlags::sides)});
      if (!read_tree(around(i), robot)) return false;
    }
    return true;
  }

  /// Adds a branch for each of the sides of `from`.
  void push(Branch from) {
    for (unsigned rest = from.side; rest != 0; rest &= rest - 1) {
      from.side = rest & ~(rest - 1);
      branches_.push_back(from);
    }
  }

  bool read_tree(Cell root, std::size_t robot) {
    Direction* const path = path_.data();
    for (int fork = 0; !branches_.empty();) {
      Branch at = branches_.back();
      branches_.pop_back();
      fork = std::min(fork, at.depth);
      at.depth = static_cast<int>(cells_.follow(at.cell, at.side, path + at.depth) - path);
      // A loop has a fork or a root on it, and so has a way to another robot.
      if (!visit(at.cell)) return false;
      const char symbol = cells_.symbols[at.cell];
      if (is_door(symbol) && (at.keys & bit_of(symbol)) == 0) {
        at.doors |= bit_of(symbol);
        at.door_depth = at.depth;
      } else if (is_key(symbol)) {
        if ((found_ & bit_of(symbol)) != 0) return false;
        found_ |= bit_of(symbol);
        at.keys |= bit_of(symbol);
        maze_.keys.push_back({bit_of(symbol), at.doors, at.door_depth, at.depth,
                              std::exchange(fork, at.depth), root, robot, maze_.paths.size()});
        maze_.paths.insert(maze_.paths.end(), path, path + at.depth);
      }
      push(at);
    }
    return true;
  }

  Corridors cells_;
  Plan path_;  // from the root to the cell at hand
  std::vector<Branch> branches_;
  KeySet found_ = 0;
  TreeMaze maze_;
};

}  // namespace

std::optional<TreeMaze> as_trees(const Grid<char>& cells, const Kernels& kernels) {
  constexpr std::size_t most_cells = std::size_t{1} << 16U;
  if (cells.cells().size() > most_cells) return std::nullopt;
  return TreeReader(cells, kernels).read();
}

}  // namespace gridwit::maze::fast
