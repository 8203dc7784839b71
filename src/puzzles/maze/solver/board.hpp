// The maze as bitboards of 8x8 cells, so that a flood fill or a BFS advances up to 64 cells at once
// and the largest maze takes 3 MB a bitmap. A ring of wall tiles surrounds it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "puzzles/maze/solver/search.hpp"
#include "search/memory.hpp"

namespace gridwit::maze::fast {

using Bits = std::uint64_t;  // the cells of one tile, row by row
using Bitmap = std::vector<Bits>;
using CellIndex = std::uint32_t;  // tile * 64 + bit

inline constexpr int letter_count = 26;
inline constexpr Bits left_column = 0x0101010101010101;
inline constexpr Bits right_column = left_column << 7;

/// The letter that `symbol` gives or needs, if any, without a branch.
constexpr KeySet key_in(char symbol) {
  return static_cast<KeySet>(is_key(symbol)) << ((symbol - 1) & 31);
}
constexpr KeySet door_in(char symbol) {
  return static_cast<KeySet>(is_door(symbol)) << ((symbol - 1) & 31);
}

constexpr std::uint32_t tile_of(CellIndex cell) { return cell / 64; }
constexpr Bits mask_of(CellIndex cell) { return Bits{1} << (cell % 64); }

constexpr bool has(Bits bits, CellIndex cell) { return ((bits >> (cell % 64)) & 1) != 0; }

/// The cells of a tile that lie next to `bits`.
constexpr Bits adjacent(Bits bits) {
  return (bits << 8) | (bits >> 8) | ((bits & ~right_column) << 1) | ((bits & ~left_column) >> 1);
}

template <class Visit>
void for_each_cell(std::uint32_t tile, Bits bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(CellIndex{(tile * 64) + std::countr_zero(bits)});
}

template <class Visit>
void for_each_cell(const Bitmap& bitmap, const Visit& visit) {
  for (std::uint32_t tile = 0; tile < bitmap.size(); ++tile)
    for_each_cell(tile, bitmap[tile], visit);
}

/// Calls `visit(tile, bits)` for the cells next to `bits` in each of the four tiles around
/// `tile`, in the order of all_directions.
template <class Visit>
void for_each_adjacent_tile(std::uint32_t tile, Bits bits, std::uint32_t stride,
                            const Visit& visit) {
  visit(tile - stride, bits << 56);
  visit(tile + stride, bits >> 56);
  visit(tile - 1, (bits & left_column) << 7);
  visit(tile + 1, (bits & right_column) >> 7);
}

/// For each side, the cells of a tile whose neighbour on that side is open.
struct OpenSides {
  Bits up;
  Bits down;
  Bits left;
  Bits right;

  /// Adds the neighbours inside the tile, of which `open` are open.
  [[nodiscard]] constexpr OpenSides with(Bits open) const {
    return {.up = up | (open << 8),
            .down = down | (open >> 8),
            .left = left | ((open & ~right_column) << 1),
            .right = right | ((open & ~left_column) >> 1)};
  }
};

struct Board {
  Board(const Grid<char>& cells, Goal goal, SearchContext& context);
  Board(const Board& other, SearchContext& context);

  /// Precondition: there is one robot.
  [[nodiscard]] CellIndex start() const { return starts.front(); }

  [[nodiscard]] std::uint32_t tiles() const { return static_cast<std::uint32_t>(open.size()); }

  [[nodiscard]] Cell cell_of(CellIndex cell) const {
    return {.row = static_cast<int>((((tile_of(cell) / stride) - 1) * 8) + (cell / 8 % 8)),
            .column = static_cast<int>((tile_of(cell) % stride * 8) + (cell % 8))};
  }

  /// The four neighbours, in the order of all_directions.
  [[nodiscard]] std::array<CellIndex, 4> neighbours(CellIndex cell) const {
    // A step out of the tile carries into the next bit, and that scales the jump: no branch.
    const CellIndex row = cell & 56;
    const CellIndex column = cell & 7;
    const CellIndex jump = stride - 1;
    return {cell - 8 - (((row - 8) & 64) * jump), cell + 8 + (((row + 8) & 64) * jump),
            cell - 1 - (((column - 1) & 8) * 7), cell + 1 + (((column + 1) & 8) * 7)};
  }

  /// Counts only neighbours in other tiles. Precondition: the tile is not of the outer ring.
  [[nodiscard]] OpenSides sides_across_tiles(std::uint32_t tile) const {
    return {.up = open[tile - stride] >> 56,
            .down = open[tile + stride] << 56,
            .left = (open[tile - 1] & right_column) >> 7,
            .right = (open[tile + 1] & left_column) << 7};
  }

  [[nodiscard]] std::uint64_t keys_and_doors() const {
    std::uint64_t count = 0;
    for (std::uint32_t tile = 0; tile < tiles(); ++tile)
      count += std::popcount(special[tile] ^ exits[tile]);
    return count;
  }

  /// Whether holding `keys` ends the walk, as it does when the goal is all keys.
  [[nodiscard]] bool ends_with(KeySet keys) const { return all_keys && keys == letters; }

  std::uint32_t stride;       // tiles in a row
  bool all_keys;              // the goal is all keys, not an exit
  Reservation memory;         // for the board and one flood fill or BFS over it
  std::vector<char> symbols;  // by CellIndex; counts only where `special` is set
  Bitmap open;                // not a wall
  Bitmap special;             // keys, doors and exits
  Bitmap exits;
  std::vector<CellIndex> starts;  // in reading order
  KeySet letters = 0;             // those with a key on the board
};

/// The tree along which the flood fill spread, one for each robot.
struct SpanningTree {
  /// For each cell of a tile, the index in all_directions of the step that led to it, in two bits.
  struct Edges {
    Bits high = 0;
    Bits low = 0;
  };

  std::vector<Edges> edges;
  /// The first key of each letter, and then the first exit, in the order reached. The path to each
  /// leads only through doors of the letters before it.
  std::vector<CellIndex> targets;
};

/// Fills from the starts, opens the doors of the keys reached, and repeats. Keys are never lost and
/// steps can be retraced, so one plan can visit all that it reaches. Walls up every other cell, and
/// returns nothing if the goal is among them. Linear in the cells.
std::optional<SpanningTree> flood_fill(Board& board, Search& search);

/// Walls up dead ends, which no shortest walk enters, and turns keys that open nothing into floor.
void remove_dead_ends(Board& board, Search& search);

}  // namespace gridwit::maze::fast
