// A small maze of trees, or of at most six letters, has a quick method of its own. Any other is
// flood-filled, and the method is picked by how many keys and doors are left: the cell search where
// they are everywhere, the key search where they are few. Several robots have their own search.

#include "puzzles/maze/solver.hpp"

#include <algorithm>
#include <optional>

#include "puzzles/maze/solver/bit_bfs.hpp"
#include "puzzles/maze/solver/cells/cell_search.hpp"
#include "puzzles/maze/solver/keys/key_search.hpp"
#include "puzzles/maze/solver/keys/narrowing.hpp"
#include "puzzles/maze/solver/robots/robot_search.hpp"
#include "puzzles/maze/solver/small/subset_search.hpp"
#include "puzzles/maze/solver/small/tree_search.hpp"

namespace gridwit::maze {
namespace fast {
namespace {

constexpr int few_letters = 6;            // the cell search then meets at most 64 key sets a cell
constexpr std::size_t cheap_nodes = 64;   // their distances take no time on a small board
constexpr std::size_t many_nodes = 256;   // their distances take some milliseconds
constexpr std::size_t strip_nodes = 768;  // and these a tenth of a second
constexpr std::size_t most_nodes = 4096;  // their distances take some seconds
constexpr std::size_t small_tiles = 256;

/// Whether keys and doors are so many that only the cell search can do.
bool is_crowded(const Board& board) {
  const int letters = std::popcount(board.letters);
  return board.keys_and_doors() > (letters <= few_letters ? std::size_t{6} * letters : most_nodes);
}

std::size_t bands_for(const Search& search) { return std::max(32, 8 * search.context.threads()); }

/// For a maze that may be hard. Looks for a good plan, and drops the cells that it rules out.
void narrow_down(Board& board, Search& search) {
  const std::uint64_t nodes = board.keys_and_doors();
  search.context.attempt([&] {
    const Heuristic heuristic(board, search.context);
    search_cells(heuristic, search, bands_for(search), std::uint64_t{board.tiles()} * 64);
    if (!search.incumbent.proved()) search_cells_inexactly(heuristic, search, bands_for(search));
  });
  search.context.attempt(
      [&] { improve_plan(board, search, std::min<std::uint64_t>(nodes / 2, strip_nodes)); });
  if (!search.incumbent.proved()) drop_far_cells(board, search.incumbent.best(), search);
}

void find_optimum(Board& board, Search& search) {
  const int letters = std::popcount(board.letters);
  const bool small = letters != 0 && board.tiles() <= small_tiles;
  if (small && letters <= few_letters && is_crowded(board)) {
    search_cells(Heuristic(board, search.context), search, 1);
    return;
  }
  if (!small || board.keys_and_doors() > cheap_nodes) {
    offer_greedy_plan(board, search);
    if (!search.incumbent.proved() && letters > few_letters && board.keys_and_doors() > many_nodes)
      narrow_down(board, search);
    if (search.incumbent.proved()) return;
    // A near goal ends the cell search at once, so it gets a fraction of the KeyGraph's time.
    const std::uint64_t nodes = board.keys_and_doors();
    const bool crowded = is_crowded(board);
    const std::uint64_t work =
        crowded ? no_work_limit : (nodes * board.tiles() / 16) + (nodes * nodes * nodes / 256);
    search.context.attempt(
        [&] { search_cells(Heuristic(board, search.context), search, bands_for(search), work); });
    if (crowded || search.incumbent.proved()) return;
  }
  search_keys(board, search);
}

/// Returns whether the goal can be reached.
bool keep_reachable_cells(Board& board, Search& search) {
  const std::optional<SpanningTree> tree = flood_fill(board, search);
  if (tree && board.tiles() > quick_plan_tiles) {
    search.context.attempt([&] { search.offer(plan_along(*tree, board, search)); });
  }
  return tree.has_value();
}

void find_optimum_for_robots(Board& board, Search& search) {
  offer_greedy_plan(board, search);
  if (search.incumbent.proved()) return;
  drop_far_cells(board, search.incumbent.best(), search);
  search_robots(board, search);
}

bool solve_as_trees(const Grid<char>& cells, Search& search) {
  const std::optional<TreeMaze> trees = as_trees(cells, kernels_for(search.context));
  std::optional<Walk> walk = trees ? search_trees(*trees) : std::nullopt;
  if (!walk) return false;
  search.offer(std::move(*walk));
  search.incumbent.mark_optimal();
  return true;
}

/// Returns false if it has proved that there is no plan.
bool solve_cells(const Grid<char>& cells, Goal goal, Search& search) {
  SearchContext& context = search.context;
  bool solvable = true;
  context.attempt([&] {
    if (goal == Goal::all_keys && solve_as_trees(cells, search)) return;
    const Verdict verdict = search_subsets(cells, goal, search);
    solvable = verdict != Verdict::no_way;
    if (verdict != Verdict::declined) return;
    Board board(cells, goal, context);
    solvable = keep_reachable_cells(board, search);
    if (!solvable) return;
    context.attempt([&] {
      remove_dead_ends(board, search);
      (board.starts.size() == 1 ? find_optimum : find_optimum_for_robots)(board, search);
    });
    if (!search.incumbent.has_plan()) offer_greedy_plan(board, search);
  });
  return solvable;
}

}  // namespace
}  // namespace fast

Solution solve_fast(const Instance& instance, SearchContext& context) {
  fast::Search search(context);
  if (!fast::solve_cells(instance.cells, instance.goal, search))
    return {.answer = -1, .optimal = true, .bound = -1};
  return search.take_solution();
}

robots::Solution robots::solve_fast(const Instance& instance, SearchContext& context) {
  fast::Search search(context);
  if (!fast::solve_cells(instance.cells, Goal::all_keys, search))
    return {.answer = -1, .optimal = true, .bound = -1};
  const auto [answer, walk, optimal, bound] = search.incumbent.take_solution();
  return {answer, walk ? std::optional(fast::legs_of(*walk)) : std::nullopt, optimal, bound};
}

}  // namespace gridwit::maze
