// Bit-parallel breadth-first search, and the plans that come from shortest paths alone.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "puzzles/maze/solver/board.hpp"

namespace gridwit::maze::fast {

/// Advances all frontier cells of a tile with a few shifts. A step costs one branch-free update for
/// each tile on the frontier.
class BitBfs {
 public:
  explicit BitBfs(const Board& board)
      : board_(board),
        bitmaps_(std::size_t{board.tiles()} * 3),
        lists_((std::size_t{board.tiles()} + 1) * 2),
        unvisited_(bitmaps_.data()),
        frontier_(unvisited_ + board.tiles()),
        next_(frontier_ + board.tiles()),
        frontier_tiles_(lists_.data()),
        next_tiles_(frontier_tiles_ + board.tiles() + 1) {}
  BitBfs(const BitBfs&) = delete;
  BitBfs& operator=(const BitBfs&) = delete;

  /// Starts afresh from all of `cells` at once.
  void start(std::span<const CellIndex> cells) {
    clear();
    for (const CellIndex cell : cells) seed(tile_of(cell), mask_of(cell));
  }

  /// Starts afresh from all exits at once.
  void start_at_exits() {
    clear();
    for (std::uint32_t tile = 0; tile < board_.tiles(); ++tile) seed(tile, board_.exits[tile]);
  }

  [[nodiscard]] bool running() const { return size_ != 0; }

  /// The distance of the cells that the next step() visits.
  [[nodiscard]] std::uint32_t depth() const { return depth_; }

  /// Calls `visit(tile, bits)` for the frontier, and moves on from the bits that it returns.
  template <class Visit>
  void step(const Visit& visit) {
    // Locals, or every store to a bitmap would make the compiler reload the members.
    Bits* const unvisited = unvisited_;
    Bits* const frontier = frontier_;
    Bits* const next = next_;
    std::uint32_t* out = next_tiles_;
    const std::uint32_t stride = board_.stride;
    const auto push = [&](std::uint32_t tile, Bits bits) {
      bits &= unvisited[tile];
      const Bits before = next[tile];
      next[tile] = before | bits;
      *out = tile;
      out += static_cast<unsigned>(before == 0) & static_cast<unsigned>(bits != 0);
    };
    for (const std::uint32_t *at = frontier_tiles_, *end = at + size_; at != end; ++at) {
      const std::uint32_t tile = *at;
      const Bits fresh = std::exchange(frontier[tile], 0) & unvisited[tile];
      unvisited[tile] ^= fresh;
      const Bits moving = visit(tile, fresh);
      push(tile, adjacent(moving));
      for_each_adjacent_tile(tile, moving, stride, push);
    }
    work_ += size_;
    size_ = static_cast<std::size_t>(out - next_tiles_);
    std::swap(frontier_, next_);
    std::swap(frontier_tiles_, next_tiles_);
    ++depth_;
  }

  /// True about once a millisecond.
  bool time_to_poll() { return work_ > 65536 && std::exchange(work_, 0) != 0; }

 private:
  void clear() {
    std::ranges::copy(board_.open, unvisited_);
    for (; size_ != 0; --size_) frontier_[frontier_tiles_[size_ - 1]] = 0;
    depth_ = 0;
  }

  void seed(std::uint32_t tile, Bits bits) {
    if (bits != 0 && frontier_[tile] == 0) frontier_tiles_[size_++] = tile;
    frontier_[tile] |= bits;
  }

  const Board& board_;
  Bitmap bitmaps_;
  std::vector<std::uint32_t> lists_;
  Bits* unvisited_;
  Bits* frontier_;
  Bits* next_;
  std::uint32_t* frontier_tiles_;
  std::uint32_t* next_tiles_;
  std::size_t size_ = 0;
  std::size_t work_ = 0;
  std::uint32_t depth_ = 0;
};

/// On a board up to this size, making a plan takes so little time that it can wait until a stop.
inline constexpr std::size_t quick_plan_tiles = 20'000;

/// The robot on `from` fetches `key`.
struct Fetch {
  CellIndex from;
  CellIndex key;
};

/// Fetches each key in turn and then goes to the exit, by shortest open paths, and ends early if
/// it meets the goal. The order must be feasible, and every path to a door of `free_letters` must
/// pass its key. One BFS for each key.
Walk plan_through(const Board& board, std::span<const Fetch> route, KeySet free_letters,
                  Search& search);

/// Offers the plan that always goes to the new key or exit nearest to any robot. No walk is shorter
/// than its first path, which is therefore a bound. The goal must be reachable.
void offer_greedy_plan(const Board& board, Search& search);

/// Goes along the tree from target to target: a long plan at almost no cost, for mazes where even
/// the greedy plan takes longer than a tight time limit.
Walk plan_along(const SpanningTree& tree, const Board& board, Search& search);

}  // namespace gridwit::maze::fast
