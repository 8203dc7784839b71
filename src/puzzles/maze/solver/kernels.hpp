// The vector loops of the maze solver, compiled once per tier.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "puzzles/maze/cells.hpp"
#include "search/tier.hpp"

namespace gridwit::maze::fast {

using Steps = std::uint32_t;
using Node = std::uint16_t;  // of the KeyGraph

/// Longer than any shortest walk, and small enough that three of them add without overflow.
inline constexpr Steps no_path = 0x3fffffff;

/// Rows of distances are padded to a multiple of this, and aligned to as many Steps.
inline constexpr std::size_t row_unit = 16;

/// A node that is reached in `steps`, and its `row` of distances to the others.
struct Via {
  const Steps* row;
  Steps steps;
};

/// A row of AllPairsPaths: from one node to each of the others.
struct PathRow {
  Steps* steps;
  KeySet* doors;
  KeySet* keys;
  KeySet* unavoidable;
};

/// One state of the beam search, as filter_successors() needs it.
struct SuccessorQuery {
  PathRow paths;
  const KeySet* letters;       // of each key; 0 in the padding
  const Steps* const* bounds;  // one row per pattern database
  std::size_t databases;
  std::size_t width;
  KeySet held;
  Steps limit;  // the path to the key plus the bound from there must be less
};

/// A BFS that advances a block of 16 rows by 32 columns at a time. Its bitmaps are made of strips
/// 32 columns wide, one word per row, and a position is the number of a bit in such a bitmap.
struct BlockBfs {
  struct Hit {
    std::uint32_t position;
    Steps steps;
  };

  std::uint32_t strip_blocks;
  const std::uint32_t* targets;  // cells that are reached but not passed
  std::uint32_t* unvisited;
  std::uint32_t* frontier;  // may keep older frontiers too, as their neighbours are all visited
  std::uint32_t* next;
  Steps* listed_at;  // by block, the last depth at which it was a candidate
  std::uint32_t* candidates;
  std::uint32_t* active;  // the blocks that the frontier is in, or may soon enter
  std::size_t active_count;
  Steps depth;    // of the cells that the frontier enters next
  Hit* hits_end;  // where the next target that is reached is written
};

/// One byte for a cell, and 0 for a wall. With three flags or more it is a fork or no plain floor.
struct CellFlags {
  static constexpr unsigned sides = 0x0f;  // the open neighbours, in the order of all_directions
  static constexpr unsigned door = 0x30;
  static constexpr unsigned landmark = 0xf0;  // a key, a start or an exit
};

/// A maze of at most 64 x 64 cells, as the two colours of a chessboard. Cell (row, column) is bit
/// column / 2 of word row + 1 in colour (row + column) % 2.
struct SmallMaze {
  static constexpr std::size_t max_side = 64;
  static constexpr std::size_t max_nodes = 3 * row_unit;
  struct Position {
    std::size_t colour;
    std::size_t row;
    std::uint32_t bit;
    std::uint32_t beside;   // the bits of its neighbours in that row
    bool by_floor = false;  // whether any neighbour is floor
  };

  std::size_t rows = 0;  // even
  std::array<std::array<std::uint32_t, max_side + 2>, 2> floor{};
  std::array<Position, max_nodes> nodes{};
  std::size_t node_count = 0;
};

/// Of a BFS from each node of a SmallMaze. A BFS reaches a cell at the time of its depth plus the
/// colour of its own node.
struct alignas(64) LaneResults {
  /// By colour, row + 1 and node.
  using Bitmaps =
      std::array<std::array<std::array<std::uint32_t, row_unit>, SmallMaze::max_side + 2>, 2>;

  /// The cells reached at a time of 2 or 3 modulo 4, for `row_unit` nodes each.
  std::array<Bitmaps, SmallMaze::max_nodes / row_unit> marks;
  /// Only where the first index is the larger.
  std::array<std::array<Steps, SmallMaze::max_nodes>, SmallMaze::max_nodes> steps;
};

inline constexpr std::uint8_t subset_letters = 6;

/// For each set of six letters, the fewest steps to be on a vertex with at least those. All ones if
/// there is no way that is shorter.
template <class Lane>
struct alignas(64) StepsByKeys {
  std::array<Lane, 1U << subset_letters> steps;
};

/// Three edges of a vertex, in the form that is quickest to relax. A spare one leads to vertex 0.
struct Junction {
  static constexpr std::size_t edges = 3;
  // The effects are none, a key of each letter, and a door of each.
  static constexpr std::uint8_t first_key = 1;
  static constexpr std::uint8_t first_door = first_key + subset_letters;
  static constexpr std::uint8_t effects = first_door + subset_letters;

  /// The least that one must bring to a vertex, to be on it with `held`.
  static constexpr unsigned held_before(unsigned effect, unsigned held) {
    const unsigned bits = (1U << effect) >> first_key;
    return (held & ~bits) | (bits >> subset_letters);
  }

  /// A vertex is named by the place of its steps among those of all.
  static constexpr std::uint16_t offset_of(std::size_t vertex) {
    return static_cast<std::uint16_t>(vertex << subset_letters);
  }
  static constexpr std::size_t vertex_at(std::size_t offset) { return offset >> subset_letters; }

  void set_edge(std::size_t edge, std::size_t to, std::uint32_t length) {
    next[edge] = offset_of(to);
    steps[edge] = length * 0x10001;
  }
  [[nodiscard]] std::uint16_t length(std::size_t edge) const { return steps[edge] & 0xffff; }

  std::array<std::uint32_t, edges> steps{};  // in both halves: a whole word is quicker to broadcast
  std::array<std::uint16_t, edges> next{};
  std::uint16_t vertex = 0;
  std::uint8_t effect = 0;
  std::array<std::uint8_t, edges> sides{};  // by which a corridor leaves the vertex
};

struct Kernels {
  /// For each tile of 64 symbols, which are no wall, and which are neither wall nor floor.
  void (*classify)(const char* symbols, std::size_t tiles, std::uint64_t* open,
                   std::uint64_t* special);

  /// Returns -1 if one of the `count` `sets` includes `keys`. Otherwise removes those that `keys`
  /// includes, and returns how many are left. It may read row_unit entries too far.
  std::ptrdiff_t (*remove_dominated)(KeySet* sets, std::size_t count, KeySet keys);

  /// Lowers each of the `width` entries of `row` to the shortest path through any of `vias`.
  void (*relax)(Steps* row, std::size_t width, const Via* vias, std::size_t count);

  /// Lets the paths of `row` go to the node `pivot`, which is a `door` or a `key`, and `onward`.
  void (*relax_paths)(const PathRow& row, const PathRow& onward, std::size_t width,
                      std::size_t pivot, KeySet door, KeySet key);

  /// Writes the best bound for each key to `bounds`, lists the keys worth fetching next, and
  /// returns their number.
  std::size_t (*filter_successors)(const SuccessorQuery& query, Steps* bounds, Node* keys);

  /// Advances the search for up to about a millisecond. False once it has ended.
  bool (*advance_blocks)(BlockBfs& bfs);

  /// Writes the CellFlags of `count` cells in rows of `stride`, and may go on for 63 more.
  void (*flag_cells)(const char* symbols, std::size_t stride, std::size_t count,
                     std::uint8_t* flags);

  /// Lists those of `count` cells, a multiple of 64, that have from `least` to `most` flags, and
  /// returns their number. It stops once that passes `limit`, and writes at most 64 beyond.
  std::size_t (*list_cells)(const std::uint8_t* flags, std::size_t count, std::uint8_t least,
                            std::uint8_t most, std::uint16_t* cells, std::size_t limit);

  /// Runs a BFS over the floor from each node, one per vector lane.
  void (*lane_bfs)(const SmallMaze& maze, LaneResults& results);

  /// Lowers `known`, which is by vertex, along the edges until nothing changes.
  template <class Lane>
  using RelaxSubsets = void (*)(const Junction* junctions, std::size_t count,
                                StepsByKeys<Lane>* known);
  RelaxSubsets<std::uint16_t> relax_subsets;
  /// For this one, the steps of an edge must be in all four bytes of their word.
  RelaxSubsets<std::uint8_t> relax_subsets_in_bytes;
};

using KernelTable = const Kernels&();
GRIDWIT_KERNEL(KernelTable, kernels)

}  // namespace gridwit::maze::fast
