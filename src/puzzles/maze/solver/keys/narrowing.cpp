#include "puzzles/maze/solver/keys/narrowing.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "puzzles/maze/solver/bit_bfs.hpp"
#include "puzzles/maze/solver/keys/key_search.hpp"

namespace gridwit::maze::fast {
namespace {

/// Keeps the cells within `radius` of `sources`, by paths on which `is_wanted(cell, distance)`
/// holds, and returns whether the goal can still be reached.
template <class IsWanted>
bool keep_cells(Board& board, std::span<const CellIndex> sources, Steps radius, Search& search,
                const IsWanted& is_wanted) {
  Bitmap kept(board.tiles());
  BitBfs bfs(board);
  for (bfs.start(sources); bfs.running() && bfs.depth() <= radius;) {
    bfs.step([&](std::uint32_t tile, Bits bits) {
      for_each_cell(tile, bits, [&](CellIndex cell) {
        bits ^= is_wanted(cell, bfs.depth()) ? 0 : mask_of(cell);
      });
      kept[tile] |= bits;
      return bits;
    });
    if (bfs.time_to_poll()) search.context.poll();
  }
  board.open.swap(kept);
  if (!flood_fill(board, search)) return false;
  remove_dead_ends(board, search);
  return true;
}

constexpr bool any_cell(CellIndex /*cell*/, Steps /*distance*/) { return true; }

}  // namespace

void drop_far_cells(Board& board, Steps steps, Search& search) {
  if (board.all_keys) {
    keep_cells(board, board.starts, steps, search, any_cell);
    return;
  }
  const std::size_t cells = std::size_t{board.tiles()} * 64;
  Reservation memory(search.context);
  if (!memory.grow(cells * sizeof(Steps))) return;
  // With every door open, a plan through a cell still goes there and on to an exit.
  std::vector<Steps> to_exit(cells);
  BitBfs bfs(board);
  for (bfs.start_at_exits(); bfs.running();) {
    bfs.step([&](std::uint32_t tile, Bits bits) {
      for_each_cell(tile, bits, [&](CellIndex cell) { to_exit[cell] = bfs.depth(); });
      return bits;
    });
    if (bfs.time_to_poll()) search.context.poll();
  }
  keep_cells(board, board.starts, steps, search,
             [&](CellIndex cell, Steps distance) { return distance + to_exit[cell] <= steps; });
}

void improve_plan(const Board& board, Search& search, std::size_t most_nodes) {
  for (Steps radius = 4; radius < search.incumbent.best() && !search.incumbent.proved();) {
    const Steps before = search.incumbent.best();
    std::vector<CellIndex> path{board.start()};
    for (const Direction step : search.incumbent.plan().steps) {
      const auto side = std::ranges::find(all_directions, step) - all_directions.begin();
      path.push_back(board.neighbours(path.back())[side]);
    }
    Board strip(board, search.context);
    if (!keep_cells(strip, path, radius, search, any_cell)) return;
    if (strip.keys_and_doors() > most_nodes) return;
    search_keys_briefly(strip, search);
    search.context.poll();
    if (search.incumbent.best() == before) radius *= 2;
  }
}

}  // namespace gridwit::maze::fast
