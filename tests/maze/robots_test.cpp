// Several robots: the solver and its bounds against the reference, the input and the plans.

#include <algorithm>
#include <chrono>
#include <functional>
#include <stop_token>
#include <string>
#include <tuple>

#include "maze/checks.hpp"
#include "maze/mazes.hpp"
#include "puzzles/maze/solver/bit_bfs.hpp"
#include "puzzles/maze/solver/keys/narrowing.hpp"
#include "puzzles/maze/solver/robots/forest_bound.hpp"
#include "puzzles/maze/solver/robots/robot_search.hpp"

namespace gridwit::maze::samples {
namespace {

/// Small enough for the reference: the more robots, the fewer cells.
robots::Instance small_team(std::uint64_t seed) {
  Random random(seed);
  const int count = random.pick(std::array{2, 2, 2, 3, 3, 4, 8});
  const int side = std::array{0, 0, 7, 5, 4, 0, 0, 0, 4}[count];
  const int rows = random.between(2, side);
  Grid<char> cells = any_maze(rows, side + random.below(2), count == 2 ? 6 : 4, seed).cells;
  if (random.chance(60)) {
    const int column = random.between(1, side - 2);
    for (int row = 0; row < rows; ++row) cells(row, column) = wall_cell;
  }
  return with_robots(std::move(cells), count, random);
}

/// Calls `check` on solvable mazes as the robots' search gets them, and with a greedy plan.
void for_solvable_teams(const std::function<void(const robots::Instance&, std::int64_t answer,
                                                 const fast::Board&, fast::Search&)>& check) {
  int solvable = 0;
  for (int seed = 1000; seed < 1300 && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const robots::Instance team = small_team(seed);
    SearchContext context({.threads = 1});
    fast::Search search(context);
    fast::Board board(team.cells, Goal::all_keys, context);
    const auto tree = flood_fill(board, search);
    if (!tree) continue;
    ++solvable;
    const std::int64_t answer = true_answer(team);
    EXPECT_GE(play(team, legs_of(plan_along(*tree, board, search))), answer);
    offer_greedy_plan(board, search);
    drop_far_cells(board, search.incumbent.best(), search);
    check(team, answer, board, search);
  }
  EXPECT_GT(solvable, 100);
}

TEST(Robots, AreRightOnRandomMazes) {
  const std::vector<Tier> tiers = available_tiers();
  int unsolvable = 0;
  for (int seed = 0; seed < 600; ++seed) {
    const robots::Instance team = small_team(seed);
    const std::int64_t answer = true_answer(team);
    unsolvable += static_cast<int>(answer == -1);
    ASSERT_TRUE(proves(solve_with(team, {.threads = 1}, tiers[seed % tiers.size()]), team, answer));
  }
  EXPECT_GT(unsolvable, 30);
}

TEST(Robots, ReferenceGivesLegalPlansAndAgreesWithTheOneForOneRobot) {
  for (int seed = 0; seed < 100; ++seed) {
    const Instance alone{any_maze(8, 9, 5, seed).cells, Goal::all_keys};
    const robots::Instance team{alone.cells};
    SearchContext context;
    EXPECT_TRUE(proves(solve_reference(team, context), team, true_answer(alone)));
    EXPECT_TRUE(proves(robots::solve(team), team, true_answer(alone)));
  }
}

TEST(Robots, SearchIsExactWithAnySettings) {
  Random random(1);
  for_solvable_teams([&](const auto& team, std::int64_t answer, const auto& board, auto& search) {
    search_robots(board, search,
                  {.most_nodes = random.chance(50) ? 0U : 100U,
                   .pattern_letters = random.below(5),
                   .beam_width = random.pick(std::array{1U, 64U})});
    EXPECT_EQ(search.incumbent.bound(), answer);
    EXPECT_EQ(play(team, legs_of(search.incumbent.plan())), answer);
  });
}

TEST(Robots, ForestBoundHoldsAndPenaltiesRaiseIt) {
  int raised = 0;
  for_solvable_teams(
      [&](const auto& /*team*/, std::int64_t answer, const auto& board, auto& search) {
        const fast::Stops stops(board, search.context);
        std::vector<fast::Stop> starts;
        starts.reserve(board.starts.size());
        for (const auto start : board.starts) starts.push_back(stops.at(start));
        fast::ForestBound forest(stops, search.context);
        const auto plain = forest(starts, 0);
        forest.tune(starts, search.incumbent.best());
        EXPECT_LE(plain, forest(starts, 0));
        EXPECT_LE(forest(starts, 0), answer);
        raised += static_cast<int>(plain < forest(starts, 0));
      });
  EXPECT_GT(raised, 10);
}

robots::Instance large_team(std::uint64_t seed) {
  Random random(seed);
  const MazeShape shape{.rows = 41, .columns = 41, .letters = 20, .goal = Goal::all_keys};
  return with_robots(make_maze(shape, seed).cells, 3, random);
}

// Too large for the reference.
TEST(Robots, ThreadsAndMirrorImagesDoNotChangeTheAnswer) {
  for (int seed = 0; seed < 4; ++seed) {
    robots::Instance team = large_team(seed);
    const std::int64_t answer = solve_with(team, {.threads = 1}).bound;
    std::ranges::reverse(team.cells.cells());
    EXPECT_TRUE(proves(solve_with(team, {.threads = 3}), team, answer));
  }
}

TEST(Robots, ALimitLeavesALegalPlanAndATrueBound) {
  const robots::Instance team = large_team(1);
  const std::int64_t answer = solve_with(team, {.threads = 1}).bound;
  int unproved = 0;
  const auto check = [&](const Budget& budget) {
    const robots::Solution solution = solve_with(team, budget);
    EXPECT_LE(solution.bound, answer);
    EXPECT_EQ(play(team, solution.plan.value_or(robots::Plan{})), solution.answer);
    EXPECT_EQ(solution.optimal, solution.answer == solution.bound);
    unproved += static_cast<int>(!solution.optimal);
  };
  check({.time_limit = std::chrono::seconds(0)});
  for (std::size_t bytes = 1; bytes < 1 << 22; bytes *= 8)
    check({.threads = 1, .memory_limit = bytes});
  for (int reports = 1; reports < 8; ++reports) {
    std::stop_source stop;
    int left = reports;
    check({.threads = 1, .stop_token = stop.get_token(), .on_progress = [&](const Progress&) {
             if (--left == 0) stop.request_stop();
           }});
  }
  EXPECT_GT(unproved, 6);
}

TEST(Robots, SplitTheStartAndPlayLegs) {
  const robots::Instance one = robots::parse("a...#\n#.@.A\n#...b\n").at(0);
  const robots::Instance four = robots::split_start(one);
  EXPECT_EQ(to_text(four), "3 5\na@#@#\n####A\n#@#@b\n");
  EXPECT_EQ(robots::solve(four).answer, 2);
  robots::Plan plan;
  robots::parse_plan(" 3 : r\n0:L,2:", plan);
  EXPECT_EQ(robots::plan_text(plan), "3:R,0:L,2:");
  EXPECT_EQ(robots::play(four, plan), 2);
  EXPECT_THROW(std::ignore = robots::split_start(four), Error);
  EXPECT_THROW(std::ignore = robots::solve({Grid<char>(3, 3, '0')}), Error);
  EXPECT_THROW(std::ignore = parse("1 3\n@a@\n"), InputError);
}

}  // namespace
}  // namespace gridwit::maze::samples
