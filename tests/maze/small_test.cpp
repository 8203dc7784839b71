// The methods for small mazes, against the reference.

#include <algorithm>
#include <optional>
#include <vector>

#include "maze/checks.hpp"
#include "maze/mazes.hpp"
#include "puzzles/maze/solver/bit_bfs.hpp"
#include "puzzles/maze/solver/keys/key_search.hpp"
#include "puzzles/maze/solver/robots/robot_search.hpp"
#include "puzzles/maze/solver/small/key_groups.hpp"
#include "puzzles/maze/solver/small/subset_search.hpp"
#include "puzzles/maze/solver/small/tree_search.hpp"

namespace gridwit::maze::samples {
namespace {

/// Returns whether the method took the maze, which it must then get right at each tier.
bool check_subsets(const Instance& maze, fast::Forms forms) {
  const std::int64_t answer = true_answer(maze);
  for (const Tier tier : available_tiers()) {
    SearchContext context({.threads = 1}, tier);
    fast::Search search(context);
    const fast::Verdict verdict = search_subsets(maze.cells, maze.goal, search, forms);
    if (verdict == fast::Verdict::declined) return false;
    EXPECT_EQ(verdict == fast::Verdict::no_way, answer == -1) << to_text(maze);
    if (answer != -1) {
      EXPECT_TRUE(proves(search.take_solution(), maze, answer)) << name_of(tier);
    }
  }
  return true;
}

TEST(SubsetSearch, IsExactInBothForms) {
  for (const fast::Forms forms : {fast::Forms::any, fast::Forms::rooms}) {
    int taken = 0;
    for (int seed = 0; seed < 1000 && !HasFailure(); ++seed) {
      Random random(seed);
      const int side = seed % 8 == 0 ? 66 : 20;
      const int rows = random.between(1, side);
      Instance maze = any_maze(rows, random.between(2, side), 6, seed);
      // Doors with no key, and keys and exits out of reach.
      for (char& cell : maze.cells.cells()) {
        if (seed % 3 == 0 && (cell == 'b' || (cell == floor_cell && random.chance(2))))
          cell = wall_cell;
      }
      taken += static_cast<int>(check_subsets(maze, forms));
    }
    EXPECT_GT(taken, 800);
  }
}

/// Four trees around a hall, as in Advent of Code. Each door comes after its key in one order of
/// opening, so there is a plan.
Grid<char> four_trees(int half, int letters, Random& random) {
  Grid<char> cells((2 * half) + 1, (2 * half) + 1, wall_cell);
  for (const int down : {-1, 1}) {
    for (const int right : {-1, 1}) {
      Grid<char> tree(half, half, wall_cell);
      carve(tree, 0, random);
      for (int row = 0; row < half; ++row) {
        for (int column = 0; column < half; ++column)
          cells(half + (down * (row + 1)), half + (right * (column + 1))) = tree(row, column);
      }
    }
  }
  for (int i = 0; i < 9; ++i) cells(half - 1 + (i / 3), half - 1 + (i % 3)) = floor_cell;

  // Outwards from the hall, in a random order.
  std::vector<Cell> order;
  Grid<char> unseen = cells;
  for (std::vector<Cell> open{{half, half}}; !open.empty();) {
    if (random.chance(15))
      std::swap(open.back(), open[random.below(static_cast<int>(open.size()))]);
    const Cell at = open.back();
    open.pop_back();
    if (!cells.contains(at.row, at.column)) continue;
    if (std::exchange(unseen(at.row, at.column), wall_cell) == wall_cell) continue;
    if (std::abs(at.row - half) > 1 || std::abs(at.column - half) > 1) order.push_back(at);
    for (const Direction direction : all_directions) open.push_back(neighbour(at, direction));
  }
  const int doors = random.between(0, 2);
  const auto put = [&](int first, char symbol) {
    const int index = random.between(first, static_cast<int>(order.size()) - 1);
    char& cell = cells(order[index].row, order[index].column);
    if (cell != floor_cell) return -1;
    cell = symbol;
    return index;
  };
  for (int letter = 0; letter < letters; ++letter) {
    const int key = put(0, static_cast<char>('a' + letter));
    for (int i = 0; i < doors && key >= 0; ++i) put(key, static_cast<char>('A' + letter));
  }
  cells(half, half) = start_cell;
  return cells;
}

/// The length of the tree search's plan, by the rules. Counts the keys that it grouped away.
std::optional<std::int64_t> by_trees(const robots::Instance& team, int& grouped) {
  const auto trees = as_trees(team.cells, fast::kernels(best_tier())());
  const auto walk = trees ? search_trees(*trees) : std::nullopt;
  if (!walk) return std::nullopt;
  grouped += static_cast<int>(trees->keys.size() - fast::KeyGroups(*trees).groups().size());
  return play(team, legs_of(*walk));
}

/// By the general searches, which other tests hold against the reference.
std::int64_t without_trees(const robots::Instance& team) {
  SearchContext context({.threads = 1});
  fast::Search search(context);
  fast::Board board(team.cells, Goal::all_keys, context);
  if (!flood_fill(board, search)) return -1;
  remove_dead_ends(board, search);
  offer_greedy_plan(board, search);
  if (board.starts.size() == 1) {
    search_keys(board, search);
  } else {
    search_robots(board, search);
  }
  return search.incumbent.bound();
}

TEST(TreeSearch, IsExactAroundAHall) {
  int grouped = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const int half = random.between(3, 7);
    const Instance maze{four_trees(half, random.between(0, 9), random), Goal::all_keys};
    ASSERT_EQ(by_trees({maze.cells}, grouped), true_answer(maze)) << to_text(maze);
  }
  EXPECT_GT(grouped, 1000);
}

TEST(TreeSearch, IsExactWithUpToTwentySixKeysAndFourRobots) {
  int grouped = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const int half = random.between(3, 12);
    robots::Instance team{four_trees(half, random.between(4, seed % 10 == 0 ? 26 : 14), random)};
    if (seed % 3 != 0) team = robots::split_start(team);
    ASSERT_EQ(by_trees(team, grouped), without_trees(team)) << to_text(team);
  }
  EXPECT_GT(grouped, 1000);
}

// Loops, shared regions, repeated keys and mazes with no plan must be left to the other methods.
TEST(TreeSearch, IsExactOrDeclinesOnAnyMaze) {
  int grouped = 0;
  int taken = 0;
  int teams = 0;
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    const MazeShape shape{.rows = random.between(1, 7),
                          .columns = random.between(4, 7),
                          .layout = random.chance(70) ? Layout::tree : Layout::loops,
                          .letters = random.between(1, 6),
                          .keys_each = random.chance(10) ? 2 : 1,
                          .doors_each = random.below(2),
                          .goal = Goal::all_keys};
    Grid<char> cells = make_maze(shape, seed).cells;
    const int count = 1 + (seed % 2);
    if (count == 2 && random.chance(80)) {
      for (int row = 0; row < shape.rows; ++row) cells(row, shape.columns / 2) = wall_cell;
    }
    const robots::Instance team = with_robots(std::move(cells), count, random);
    const auto answer = by_trees(team, grouped);
    if (!answer) continue;
    ASSERT_EQ(answer, true_answer(team)) << to_text(team);
    ++taken;
    teams += count - 1;
  }
  EXPECT_GT(taken, 500);
  EXPECT_LT(taken, 2500);
  EXPECT_GT(teams, 100);
}

}  // namespace
}  // namespace gridwit::maze::samples
