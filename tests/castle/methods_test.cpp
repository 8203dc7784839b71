// Each method and each bound on its own, at sizes that the reference can check.

#include "castle/boards.hpp"
#include "puzzles/castle/rules.hpp"
#include "puzzles/castle/solver/anneal.hpp"
#include "puzzles/castle/solver/bounds.hpp"
#include "puzzles/castle/solver/enumerate.hpp"
#include "puzzles/castle/solver/refinement.hpp"

namespace gridwit::castle::solver {
namespace {

class CastleMethod : public AtEachTier {
 protected:
  SearchContext context{{.threads = 1}, GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Tiers, CastleMethod, testing::ValuesIn(available_tiers()),
                         AtEachTier::name);

/// The proof by windows alone: no bound and no local search. Returns the rounds taken.
int refine(Search& search, int answer) {
  Refinement refinement(search, solo_kills(search));
  int rounds = 0;
  for (; !search.incumbent.proved(); ++rounds) {
    for (const Plan& plan : refinement.widen()) try_plan(search, plan);
    EXPECT_GE(search.incumbent.bound(), answer);
    if (!search.incumbent.proved()) refinement.prune();
  }
  return rounds;
}

TEST(CastleSimulation, ScoresAPlanAsTheRulesDo) {
  SearchContext context;
  Random random(1);
  for (int seed = 0; seed < 3000; ++seed) {
    const Instance instance = small_board(seed, 40);
    const Plan plan = random_plan(instance, random);
    Search search(instance, context);
    ASSERT_EQ(try_plan(search, plan), play(instance, plan)) << seed;
  }
}

TEST(CastleSimulation, PlayingAllSinglyFindsTheOptimum) {
  SearchContext context;
  for (int seed = 0; seed < 300; ++seed) {
    const Instance instance = small_board(seed);
    Search search(instance, context);
    play_all_singly(search);
    ASSERT_TRUE(proves(instance, search.incumbent.take_solution(), optimum(instance))) << seed;
  }
}

TEST_P(CastleMethod, PlayingAllInBatchesFindsTheOptimum) {
  for (int seed = 0; seed < 300; ++seed) {
    const Instance instance = small_board(seed);
    Search search(instance, context);
    play_all_in_batches(search);
    ASSERT_TRUE(proves(instance, search.incumbent.take_solution(), optimum(instance))) << seed;
  }
}

TEST_P(CastleMethod, EveryChoiceIsPlayedOnceAndScoredAsTheRulesDo) {
  for (const auto& [columns, archers] : {std::pair{600, 1}, {50, 2}, {27, 3}, {26, 4}, {13, 7}}) {
    const Instance instance = random_board({4, columns, 3, archers, 300}, columns);
    const Search search(instance, context);
    Batch batch(search);
    std::vector<Column> candidates(columns);
    for (int i = 0; i < columns; ++i) candidates[i] = static_cast<Column>(i);
    std::vector<Plan> plans;
    play_choices(batch, {}, candidates, archers, [&](const Batch&, int) {
      for (int lane = 0; lane < batch.size(); ++lane) {
        plans.push_back(batch.plan(lane));
        EXPECT_EQ(batch.kills(lane), play(instance, plans.back()));
      }
      return true;
    });
    std::ranges::sort(plans);
    EXPECT_EQ(std::ranges::adjacent_find(plans), plans.end());
    EXPECT_NEAR(plans.size(), count_choices(columns, archers), 0.5);
  }
}

/// By the rules: the kills that `partial` counts, if its first archer is number `first` of `plan`.
std::pair<int, int> true_counts(const Instance& instance, const Plan& plan,
                                const PartialPlacement& partial, int first) {
  int shots = 0;
  int dead = 0;
  for (Battle battle(instance, plan); !battle.over();) {
    const Turn turn = battle.play_turn();
    for (const Cell& cell : turn.killed) {
      const auto shooter =
          std::ranges::find_if(turn.shots, [&](const Shot& shot) { return shot.target == cell; });
      const auto index = shooter - turn.shots.begin() - first;
      if (partial.credited_begin <= index && index < partial.credited_end) ++shots;
      if (partial.owned_begin <= cell.column && cell.column < partial.owned_end) ++dead;
    }
  }
  return {shots, dead};
}

TEST_P(CastleMethod, APartialPlacementBoundsItsShareOfAnyPlacementAroundIt) {
  Random random(3);
  for (int seed = 0; seed < 4000; ++seed) {
    // Every fourth has long games, with about as many enemies as shots.
    const Instance instance =
        seed % 4 == 0 ? random_board({40, 40, 2 + seed % 15, 8, 200}, seed) : small_board(seed, 20);
    const Search search(instance, context);
    const Board& board = search.board;
    const Plan plan = random_plan(instance, random);
    const int first = random.below(instance.archers);
    const int last = random.between(first, instance.archers - 1);
    const std::vector<Column> archers(plan.begin() + first, plan.begin() + last + 1);
    PartialPlacement partial{.archers = archers};
    if (first > 0 && plan[first] - plan[first - 1] <= board.max_gap()) {
      partial.left = random.between(plan[first - 1], plan[first] - 1);
    }
    if (last + 1 < instance.archers && plan[last + 1] - plan[last] <= board.max_gap()) {
      partial.right = random.between(plan[last] + 1, plan[last + 1]);
    }
    partial.credited_begin = random.between(0, last - first);
    partial.credited_end = random.between(partial.credited_begin, last - first) + 1;
    partial.owned_begin = random.between(board.reach_begin(plan[first]), plan[last]);
    partial.owned_end = random.between(partial.owned_begin + 1, board.reach_end(plan[last]));
    const auto [shots, dead] = true_counts(instance, plan, partial, first);
    const bool alone =
        partial.left == PartialPlacement::nobody && partial.right == PartialPlacement::nobody;
    Batch batch(search);
    for (const bool pessimistic : {false, true}) {
      batch.add_partial(partial);
      batch.play_partials(pessimistic);
      ASSERT_GE(batch.shots(0), shots) << seed;
      ASSERT_TRUE(!pessimistic || batch.kills(0) >= dead) << seed;
      ASSERT_TRUE(!alone || batch.kills(0) == dead) << seed;
      ASSERT_TRUE(!alone || !pessimistic || batch.shots(0) == shots) << seed;
      batch.clear();
    }
  }
}

TEST_P(CastleMethod, NoBoundIsBelowTheOptimum) {
  for (int seed = 0; seed < 500; ++seed) {
    const Instance instance = small_board(seed);
    const int answer = optimum(instance);
    Search search(instance, context);
    const Board& board = search.board;
    EXPECT_GE(schedule_bound(board), answer) << seed;
    if (board.archers() * (board.max_gap() + 1) <= board.columns()) {
      const Spacing cover = cover_bound(search);
      EXPECT_GE(cover.total, answer) << seed;
      // With a range of 1, every enemy in reach dies.
      EXPECT_TRUE(board.range() > 1 || play(instance, cover.plan) == answer) << seed;
    }
    const Refinement refinement(search, solo_kills(search));
    EXPECT_GE(search.incumbent.bound(), answer) << seed;
  }
}

TEST_P(CastleMethod, WindowsAloneProveTheOptimum) {
  int most_rounds = 0;
  for (int seed = 0; seed < 500; ++seed) {
    const Instance instance = small_board(seed);
    const int answer = optimum(instance);
    Search search(instance, context);
    most_rounds = std::max(most_rounds, refine(search, answer));
    ASSERT_TRUE(proves(instance, search.incumbent.take_solution(), answer)) << seed;
  }
  EXPECT_GE(most_rounds, 4);
}

// Too many placements for the reference. Long games at the edge of what the archers can hold need
// the widest windows.
TEST_P(CastleMethod, WideWindowsAgreeWithPlayingAll) {
  int most_rounds = 0;
  for (int seed = 0; seed < 6; ++seed) {
    const Instance instance = random_board({60, 24, 5 + (3 * seed), 7, 300}, seed);
    Search all(instance, context);
    play_all_in_batches(all);
    Search search(instance, context);
    most_rounds = std::max(most_rounds, refine(search, all.incumbent.best()));
    ASSERT_TRUE(proves(instance, search.incumbent.take_solution(), all.incumbent.best())) << seed;
  }
  EXPECT_GE(most_rounds, 5);
}

// Told of a plan just short of the optimum, the search prunes as hard as it ever may.
TEST_P(CastleMethod, NoPruningCutsOffTheOptimum) {
  Random random(4);
  for (int seed = 0; seed < 300; ++seed) {
    // Every thirtieth has a range long enough for the windows to be sorted into tiles.
    const Instance instance = seed % 30 == 0 ? random_board({12, 36, 17 + seed / 20, 4, 100}, seed)
                                             : small_board(seed, 24);
    Search all(instance, context);
    play_all_in_batches(all);
    if (all.incumbent.best() == 0) continue;
    Search search(instance, context);
    search.incumbent.offer(all.incumbent.best() - 1, random_plan(instance, random));
    refine(search, all.incumbent.best());
    ASSERT_TRUE(proves(instance, search.incumbent.take_solution(), all.incumbent.best())) << seed;
  }
}

TEST_P(CastleMethod, APassWithLittleRoomKeepsATrueBound) {
  int unproved = 0;
  for (int seed = 0; seed < 500; ++seed) {
    const Instance instance = small_board(seed);
    Search search(instance, context);
    Refinement refinement(search, solo_kills(search));
    while (!refinement.finished()) {
      for (const Plan& plan : refinement.widen()) try_plan(search, plan);
      if (!refinement.finished()) refinement.prune(seed % 20);
    }
    const int answer = optimum(instance);
    ASSERT_GE(search.incumbent.bound(), answer) << seed;
    unproved += search.incumbent.bound() > answer ? 1 : 0;
  }
  EXPECT_GT(unproved, 0);
}

TEST_P(CastleMethod, AnnealingImprovesAPoorPlanAndReportsTrueKills) {
  for (const int archers : {1, 2, 5, 14, 40}) {
    const Instance instance = random_board({30, 200, 4, archers, 150}, archers);
    Plan huddled;
    for (int column = 0; column < archers; ++column) huddled.push_back(column);
    SearchContext no_memory({.memory_limit = 0});
    for (SearchContext* const limits : {&context, &no_memory}) {
      Search search(instance, *limits);
      anneal(search, huddled, 20'000, 1);
      EXPECT_TRUE(is_honest(instance, search.incumbent.take_solution()));
      EXPECT_GT(search.incumbent.best(), play(instance, huddled));
    }
  }
}

TEST(CastleMethodThreads, EveryParallelStepAgreesWithOneThread) {
  SearchContext one({.threads = 1});
  SearchContext many({.threads = 3});
  for (int seed = 0; seed < 8; ++seed) {
    const Instance instance =
        random_board({12, seed % 2 == 0 ? 26 : 70, 2 + seed, 5 - 2 * (seed % 2), 200}, seed);
    Search alone(instance, one);
    play_all_in_batches(alone);
    Search all(instance, many);
    all.time_per_work = 1'000'000;
    play_all_in_batches(all);
    EXPECT_TRUE(proves(instance, all.incumbent.take_solution(), alone.incumbent.best())) << seed;
    Search windows(instance, many);
    windows.time_per_work = all.time_per_work;
    refine(windows, alone.incumbent.best());
    EXPECT_TRUE(proves(instance, windows.incumbent.take_solution(), alone.incumbent.best()))
        << seed;
  }
}

}  // namespace
}  // namespace gridwit::castle::solver
