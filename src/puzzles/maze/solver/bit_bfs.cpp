#include "puzzles/maze/solver/bit_bfs.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace gridwit::maze::fast {
namespace {

/// Makes room for `steps` in all, and counts it in `memory`.
void reserve_steps(Plan& plan, std::size_t steps, Reservation& memory) {
  if (steps <= plan.capacity()) return;
  const std::size_t capacity = std::max<std::size_t>(1024, steps * 3 / 2);
  memory.require(metered(capacity * sizeof(Direction)) -
                 metered(plan.capacity() * sizeof(Direction)));
  plan.reserve(capacity);
}

/// Joins shortest paths into a plan.
class PlanBuilder {
 public:
  PlanBuilder(const Board& board, KeySet free_letters, Search& search)
      : board_(board),
        search_(search),
        bfs_(board),
        visited_(std::size_t{board.tiles()} * 3),
        memory_(search.context),
        robots_(board.starts),
        free_letters_(free_letters) {}

  [[nodiscard]] bool done() const {
    return board_.ends_with(held_) || has(board_.exits[tile_of(robots_[0])], robots_[0]);
  }

  /// Moves the nearest robot among those on `from` to a key for which `is_target(cell)` holds, or
  /// to an exit if that is nearer.
  template <class IsTarget>
  void go(std::span<const CellIndex> from, const IsTarget& is_target) {
    std::ranges::fill(visited_, 0);
    std::optional<CellIndex> end;
    for (bfs_.start(from); !end;) {
      Bits* const visited = visited_at(bfs_.depth());
      bfs_.step([&](std::uint32_t tile, Bits bits) {
        for_each_cell(tile, bits & board_.special[tile], [&](CellIndex cell) {
          const char symbol = board_.symbols[cell];
          if (is_door(symbol)) {
            bits ^= ((held_ | free_letters_) & bit_of(symbol)) == 0 ? mask_of(cell) : 0;
          } else if (symbol == exit_cell || is_target(cell)) {
            end = cell;
          }
        });
        visited[tile] |= bits;
        return bits;
      });
      if (bfs_.time_to_poll()) search_.poll_after_grace();
    }
    retrace(*end, bfs_.depth() - 1);
  }

  [[nodiscard]] KeySet held() const { return held_; }
  [[nodiscard]] std::span<const CellIndex> robots() const { return robots_; }
  Walk& walk() { return walk_; }

 private:
  // A neighbour's depth differs by at most one, so the depth modulo 3 tells whether it is nearer.
  Bits* visited_at(std::uint32_t depth) {
    return &visited_[std::size_t{depth % 3} * board_.tiles()];
  }

  void retrace(CellIndex end, std::uint32_t length) {
    Plan& plan = walk_.steps;
    const std::size_t first = plan.size();
    reserve_steps(plan, first + length, memory_);
    plan.resize(first + length);
    const KeySet held_before = held_;
    std::array<std::size_t, letter_count> picked_after{};
    CellIndex cell = end;
    while (length-- != 0) {
      if (has(board_.special[tile_of(cell)], cell) &&
          (key_in(board_.symbols[cell]) & ~held_before) != 0) {
        held_ |= bit_of(board_.symbols[cell]);
        picked_after[letter_of(board_.symbols[cell])] = first + length + 1;
      }
      const Bits* const visited = visited_at(length);
      const auto neighbours = board_.neighbours(cell);
      unsigned nearer = 0;
      for (unsigned i = 0; i < 4; ++i) {
        nearer |= static_cast<unsigned>(has(visited[tile_of(neighbours[i])], neighbours[i])) << i;
      }
      const int back = std::countr_zero(nearer);
      plan[first + length] = all_directions[back ^ 1];
      cell = neighbours[back];
    }
    const auto robot = std::ranges::find(robots_, cell);
    *robot = end;
    walk_.select(robot - robots_.begin(), first);
    // The last key may have lain on the way.
    if (board_.ends_with(held_)) plan.resize(std::ranges::max(picked_after));
  }

  const Board& board_;
  Search& search_;
  BitBfs bfs_;
  Bitmap visited_;
  Reservation memory_;
  Walk walk_;
  std::vector<CellIndex> robots_;
  KeySet free_letters_;
  KeySet held_ = 0;
};

}  // namespace

Walk plan_through(const Board& board, std::span<const Fetch> route, KeySet free_letters,
                  Search& search) {
  PlanBuilder builder(board, free_letters, search);
  for (const Fetch& fetch : route) {
    if (!builder.done())
      builder.go({&fetch.from, 1}, [&](CellIndex key) { return key == fetch.key; });
  }
  if (!builder.done()) builder.go(builder.robots(), [](CellIndex) { return false; });
  return std::move(builder.walk());
}

void offer_greedy_plan(const Board& board, Search& search) {
  PlanBuilder builder(board, 0, search);
  const Plan& steps = builder.walk().steps;
  while (!builder.done()) {
    const bool first = steps.empty();
    builder.go(builder.robots(),
               [&](CellIndex key) { return (builder.held() & bit_of(board.symbols[key])) == 0; });
    if (first) search.incumbent.tighten(static_cast<Steps>(steps.size()));
  }
  search.offer(std::move(builder.walk()));
}

Walk plan_along(const SpanningTree& tree, const Board& board, Search& search) {
  Walk walk;
  Plan& plan = walk.steps;
  Reservation memory(search.context);
  std::size_t steps = 0;
  /// Moves `cell` to its parent, and returns the direction from the parent to it.
  const auto climb = [&](CellIndex& cell) {
    if (++steps % 65536 == 0) {
      reserve_steps(plan, steps + 65536, memory);
      search.poll_after_grace();
    }
    const SpanningTree::Edges& edges = tree.edges[tile_of(cell)];
    const std::size_t direction = (has(edges.high, cell) ? 2 : 0) + (has(edges.low, cell) ? 1 : 0);
    cell = board.neighbours(cell)[direction ^ 1];
    return direction;
  };

  const auto robot_above = [&](CellIndex cell) -> std::size_t {
    for (; board.starts.size() > 1; climb(cell)) {
      const auto start = std::ranges::find(board.starts, cell);
      if (start != board.starts.end()) return start - board.starts.begin();
    }
    return 0;
  };

  Bitmap on_path(board.tiles());  // the cells from each start down to its robot
  std::vector<CellIndex> robots = board.starts;
  for (const CellIndex start : robots) on_path[tile_of(start)] |= mask_of(start);
  Plan down;
  for (const CellIndex target : tree.targets) {
    CellIndex ancestor = target;
    for (down.clear(); !has(on_path[tile_of(ancestor)], ancestor);) {
      on_path[tile_of(ancestor)] ^= mask_of(ancestor);
      down.push_back(all_directions[climb(ancestor)]);
    }
    const std::size_t robot = robot_above(ancestor);
    walk.select(robot, plan.size());
    CellIndex& at = robots[robot];
    while (at != ancestor) {
      on_path[tile_of(at)] ^= mask_of(at);
      plan.push_back(all_directions[climb(at) ^ 1]);
    }
    plan.insert(plan.end(), down.rbegin(), down.rend());
    at = target;
  }
  return walk;
}

}  // namespace gridwit::maze::fast
