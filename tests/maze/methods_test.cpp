// Each method and each bound, forced on where the reference can check it.

#include <algorithm>
#include <functional>

#include "maze/checks.hpp"
#include "maze/mazes.hpp"
#include "puzzles/maze/rules.hpp"
#include "puzzles/maze/solver/bit_bfs.hpp"
#include "puzzles/maze/solver/cells/cell_search.hpp"
#include "puzzles/maze/solver/keys/key_search.hpp"
#include "puzzles/maze/solver/keys/narrowing.hpp"

namespace gridwit::maze::samples {
namespace {

using namespace fast;  // NOLINT(google-build-using-namespace)

struct Trial {
  const Instance& maze;
  std::int64_t answer;
  const Board& board;
  SearchContext& context;
  Search& search;
  Random& random;
};

/// Calls `check` on solvable mazes without their dead ends, with the tiers taking turns.
void for_solvable_mazes(int count, const std::function<void(const Trial&)>& check) {
  const std::vector<Tier> tiers = available_tiers();
  int solvable = 0;
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int rows = random.between(3, 22);
    const Instance maze = any_maze(rows, random.between(6, 22), 10, seed);
    const std::int64_t answer = true_answer(maze);
    SearchContext context({.threads = 1}, random.pick(tiers));
    Search search(context);
    Board board(maze.cells, maze.goal, context);
    const std::optional<SpanningTree> tree = flood_fill(board, search);
    ASSERT_EQ(tree.has_value(), answer != -1);
    if (!tree) continue;
    EXPECT_GE(play(maze, plan_along(*tree, board, search).steps), answer);
    ++solvable;
    remove_dead_ends(board, search);
    check({.maze = maze,
           .answer = answer,
           .board = board,
           .context = context,
           .search = search,
           .random = random});
  }
  EXPECT_GT(solvable, count / 3);
}

/// What is left of the maze for a walker on `cell` who holds `held`.
Instance rest_of(const Trial& trial, CellIndex cell, KeySet held) {
  Instance rest = trial.maze;
  for (char& symbol : rest.cells.cells()) {
    if (symbol == start_cell || ((key_in(symbol) | door_in(symbol)) & held) != 0)
      symbol = floor_cell;
  }
  const Cell at = trial.board.cell_of(cell);
  rest.cells(at.row, at.column) = start_cell;
  return rest;
}

PatternDatabases random_databases(const KeyGraph& graph, const Trial& trial) {
  PatternDatabases databases(trial.random.between(1, 3));
  for (auto& database : databases) {
    const KeySet pattern = trial.board.letters & trial.random.next();
    database = std::make_unique<PatternDatabase>(graph, pattern, trial.context);
  }
  return databases;
}

/// One key of each letter, in an order that the doors allow.
std::vector<Node> random_order(const KeyGraph& graph, const Trial& trial) {
  BellmanFord scratch(graph.doorless(), trial.context);
  std::vector<Node> order;
  for (KeySet held = 0;; held |= graph.letter(order.back())) {
    const Steps* const steps =
        graph.distances(order.empty() ? graph.start() : order.back(), held, scratch);
    std::vector<Node> choices;
    for (Node key = 0; key < graph.key_count(); ++key) {
      if ((graph.letter(key) & held) == 0 && steps[key] != no_path) choices.push_back(key);
    }
    if (choices.empty()) return order;
    order.push_back(trial.random.pick(choices));
  }
}

TEST(Methods, GreedyPlanIsLegalAndItsBoundHolds) {
  for_solvable_mazes(600, [](const Trial& trial) {
    offer_greedy_plan(trial.board, trial.search);
    const Solution solution = trial.search.take_solution();
    EXPECT_EQ(play(trial.maze, solution.plan.value_or(Plan{})), solution.answer);
    EXPECT_LE(solution.bound, trial.answer);
  });
}

TEST(Methods, AWastefulRouteEndsWhereItFirstMeetsTheGoal) {
  for_solvable_mazes(600, [](const Trial& trial) {
    const KeyGraph graph(trial.board, trial.context);
    std::vector<Fetch> keys;
    for (const Node key : random_order(graph, trial))
      keys.push_back({keys.empty() ? trial.board.start() : keys.back().key, graph.cell(key)});
    const Plan plan = plan_through(trial.board, keys, graph.free_letters(), trial.search).steps;
    EXPECT_GE(play(trial.maze, plan), trial.answer);
  });
}

TEST(Methods, CellSearchIsExact) {
  for_solvable_mazes(1500, [](const Trial& trial) {
    if (trial.random.chance(50)) offer_greedy_plan(trial.board, trial.search);
    search_cells(Heuristic(trial.board, trial.context), trial.search, trial.random.between(1, 5));
    EXPECT_TRUE(proves(trial.search.take_solution(), trial.maze, trial.answer));
  });
}

TEST(Methods, CellSearchCutShortLeavesATrueBound) {
  for_solvable_mazes(400, [](const Trial& trial) {
    search_cells(Heuristic(trial.board, trial.context), trial.search, 2, trial.random.below(400));
    EXPECT_LE(trial.search.incumbent.bound(), trial.answer);
  });
}

TEST(Methods, InexactCellSearchMostlyFindsALegalPlanAndClaimsNoBound) {
  int plans = 0;
  for_solvable_mazes(300, [&](const Trial& trial) {
    search_cells_inexactly(Heuristic(trial.board, trial.context), trial.search, 3);
    const Solution solution = trial.search.take_solution();
    EXPECT_EQ(solution.bound, 0);
    if (!solution.plan) return;
    ++plans;
    EXPECT_GE(play(trial.maze, *solution.plan), trial.answer);
  });
  EXPECT_GT(plans, 100);
}

TEST(Methods, KeySearchIsExactFromAnyFirstRound) {
  for_solvable_mazes(1500, [](const Trial& trial) {
    const int letters = trial.random.between(0, 5);
    const std::size_t width = trial.random.pick(std::array{1, 2, 16, 1024});
    search_keys(trial.board, trial.search, {.pattern_letters = letters, .beam_width = width});
    EXPECT_TRUE(proves(trial.search.take_solution(), trial.maze, trial.answer));
  });
}

TEST(Methods, StripsGiveShorterPlansAndClaimNoBound) {
  int improved = 0;
  for_solvable_mazes(600, [&](const Trial& trial) {
    offer_greedy_plan(trial.board, trial.search);
    const Steps greedy = trial.search.incumbent.best();
    const Steps bound = trial.search.incumbent.bound();
    improve_plan(trial.board, trial.search, trial.random.between(4, 60));
    const Solution solution = trial.search.take_solution();
    EXPECT_EQ(play(trial.maze, solution.plan.value_or(Plan{})), solution.answer);
    EXPECT_EQ(solution.bound, bound);
    improved += static_cast<int>(solution.answer < greedy);
  });
  EXPECT_GT(improved, 50);
}

TEST(Methods, DroppingFarCellsKeepsTheOptimum) {
  int smaller = 0;
  for_solvable_mazes(1000, [&](const Trial& trial) {
    Board near(trial.board, trial.context);
    drop_far_cells(near, static_cast<Steps>(trial.answer + trial.random.below(3)), trial.search);
    smaller += static_cast<int>(near.keys_and_doors() < trial.board.keys_and_doors());
    if (trial.random.chance(50)) {
      search_keys(near, trial.search);
    } else {
      search_cells(Heuristic(near, trial.context), trial.search, 2);
    }
    EXPECT_TRUE(proves(trial.search.take_solution(), trial.maze, trial.answer));
  });
  EXPECT_GT(smaller, 50);
}

// With any keys in hand, against the reference in a maze with one exit and no key to pick up.
TEST(Methods, MergingAndDroppingDoorsKeepsEveryDistance) {
  int merged = 0;
  int useless = 0;
  for_solvable_mazes(600, [&](const Trial& trial) {
    const KeyGraph graph(trial.board, trial.context);
    if (graph.key_count() == 0) return;
    const auto held = static_cast<KeySet>(trial.board.letters & trial.random.next());
    const auto key = static_cast<Node>(trial.random.below(graph.key_count()));
    Instance path = rest_of(trial, trial.board.start(), held);
    path.goal = Goal::exit;
    for (char& symbol : path.cells.cells()) {
      if (is_key(symbol) || symbol == exit_cell) symbol = floor_cell;
    }
    const Cell target = trial.board.cell_of(graph.cell(key));
    path.cells(target.row, target.column) = exit_cell;
    BellmanFord scratch(graph.doorless(), trial.context);
    const Steps steps = graph.distances(graph.start(), held, scratch)[key];
    EXPECT_EQ(steps == no_path ? -1 : std::int64_t{steps}, true_answer(path));

    KeySet missing = 0;  // letters with a door on the board and none in the graph
    for_each_cell(trial.board.special,
                  [&](CellIndex cell) { missing |= door_in(trial.board.symbols[cell]); });
    for (Node door = graph.first_door(); door < graph.size(); ++door) {
      merged += static_cast<int>(std::popcount(graph.letter(door)) > 1);
      missing &= ~graph.letter(door);
    }
    useless += std::popcount(missing);
  });
  EXPECT_GT(merged, 30);
  EXPECT_GT(useless, 30);
}

// With an empty pattern, only the rules about what lies on a path prune anything.
TEST(Methods, BeamWithRoomForAllIsExactWithoutBounds) {
  for_solvable_mazes(1000, [](const Trial& trial) {
    const KeyGraph graph(trial.board, trial.context);
    PatternDatabases databases;
    databases.push_back(std::make_unique<PatternDatabase>(graph, 0, trial.context));
    const BeamResult result = beam_search(graph, databases, 1 << 15, no_path, trial.context);
    EXPECT_EQ(result.bound, trial.answer);
    const Plan plan = plan_through(trial.board, result.route.value_or(Route{}).keys,
                                   graph.free_letters(), trial.search)
                          .steps;
    EXPECT_EQ(play(trial.maze, plan), trial.answer);
  });
}

TEST(Bounds, NeverCutOffTheOptimum) {
  for_solvable_mazes(1000, [](const Trial& trial) {
    const KeyGraph graph(trial.board, trial.context);
    const PatternDatabases databases = random_databases(graph, trial);
    const auto just_above = static_cast<Steps>(trial.answer + 1);
    const BeamResult result = beam_search(graph, databases, 1 << 15, just_above, trial.context);
    EXPECT_TRUE(result.route);
    EXPECT_EQ(result.bound, trial.answer);
  });
}

TEST(Bounds, OfANarrowBeamHold) {
  for_solvable_mazes(1000, [](const Trial& trial) {
    const KeyGraph graph(trial.board, trial.context);
    const PatternDatabases databases = random_databases(graph, trial);
    const BeamResult result =
        beam_search(graph, databases, trial.random.between(1, 6), no_path, trial.context);
    EXPECT_LE(result.bound, trial.answer);
  });
}

// Along a random order of keys, against the reference's answer for the rest of the maze.
TEST(Bounds, OfPatternsHoldInEveryStateAndAreExactWithAllLetters) {
  for_solvable_mazes(300, [](const Trial& trial) {
    const KeyGraph graph(trial.board, trial.context);
    const PatternDatabases databases = random_databases(graph, trial);
    const PatternDatabase whole(graph, trial.board.letters, trial.context);
    EXPECT_EQ(whole.bounds(0)[graph.start()], trial.answer);
    KeySet held = 0;
    for (const Node key : random_order(graph, trial)) {
      const KeySet before = std::exchange(held, held | graph.letter(key));
      const std::int64_t left = true_answer(rest_of(trial, graph.cell(key), held));
      EXPECT_EQ(whole.bounds(before)[key], left);
      for (const auto& database : databases) EXPECT_LE(database->bounds(before)[key], left);
    }
  });
}

}  // namespace
}  // namespace gridwit::maze::samples
