// Searches that are stopped, short of memory or shared between threads.

#include <gtest/gtest.h>

#include <chrono>
#include <stop_token>
#include <vector>

#include "merge2048/cases.hpp"
#include "puzzles/merge2048/solver.hpp"

namespace gridwit::merge2048::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kib = 1024;

void expect_honest_stop(const Instance& instance, const Solution& solution) {
  EXPECT_FALSE(solution.optimal);
  EXPECT_GT(solution.bound, solution.answer);
  EXPECT_TRUE(has_true_plan(instance, solution));
}

TEST(Limits, TimeStopsEveryMethodOnOneThreadAndOnSeveral) {
  Instance instance = endless();
  for (const int moves : {22, 30}) {
    instance.moves = moves;
    for (const int threads : {1, 3}) {
      expect_honest_stop(instance, solve(instance, {.threads = threads, .time_limit = 50ms}));
    }
  }
  instance.moves = unlimited;
  expect_honest_stop(instance, solve(instance, {.time_limit = 0s}));
}

TEST(Limits, AStopAtAnyNewsLeavesATruePlanAndBound) {
  Random random(1);
  int stopped = 0;
  for (const auto moves : {std::optional(11), std::optional(14), std::optional(50), unlimited}) {
    const Instance instance{scattered(random, 14, 70, 5), moves};
    const std::int64_t answer = solve(instance).answer.value();
    for (int calls = 1; calls <= 6; ++calls) {
      std::stop_source source;
      const auto count_down = [&source, left = calls](const Progress& /*progress*/) mutable {
        if (--left == 0) source.request_stop();
      };
      const Solution solution = solve(
          instance, {.threads = 1, .stop_token = source.get_token(), .on_progress = count_down});
      ASSERT_TRUE(brackets(instance, solution, answer));
      stopped += solution.optimal ? 0 : 1;
    }
  }
  EXPECT_GT(stopped, 8);
}

TEST(Limits, AnyMemoryLimitLeavesATruePlanAndBoundAndIsGivenBack) {
  Random random(2);
  int stopped = 0;
  for (const auto moves : {std::optional(5), std::optional(13), unlimited}) {
    const Instance instance{scattered(random, 12, 70, 6), moves};
    const std::int64_t answer = solve(instance).answer.value();
    for (std::size_t limit = kib; limit <= 4 * kib * kib; limit += limit / 2) {
      SearchContext context({.threads = 2, .memory_limit = limit});
      const Solution solution = solve_fast(instance, context);
      ASSERT_TRUE(brackets(instance, solution, answer)) << limit;
      EXPECT_EQ(context.memory_left(), limit);
      stopped += solution.optimal ? 0 : 1;
    }
  }
  EXPECT_GT(stopped, 20);
}

TEST(Limits, ShorterVectorsProveACaseInLessMemory) {
  Random random(3);
  const Instance instance{scattered(random, 64, 70, 10), 6};
  // Its 12 batches take 3.0 MiB with 64 lanes, and 0.8 MiB with 16.
  EXPECT_TRUE(
      proves(instance, solve(instance, {.memory_limit = kib * kib}), solve(instance).bound));
}

TEST(Limits, ProgressOnlyTightensAndEndsAtTheAnswer) {
  Random random(4);
  const Instance instance{scattered(random, 16, 70, 6), 13};
  std::vector<Progress> news;
  const Solution solution =
      solve(instance, {.on_progress = [&](const Progress& now) { news.push_back(now); }});
  ASSERT_GT(news.size(), 2);
  for (std::size_t i = 1; i < news.size(); ++i) {
    EXPECT_GE(news[i].best, news[i - 1].best);
    EXPECT_LE(news[i].bound, news[i - 1].bound);
  }
  EXPECT_EQ(news.back().best, solution.answer);
  EXPECT_EQ(news.back().bound, solution.answer);
}

TEST(Threads, NeverChangeTheAnswer) {
  Random random(5);
  for (int round = 0; round < 6; ++round) {
    const Instance instance = round < 4 ? Instance{scattered(random, 14, 70, 4 + 2 * round), 14}
                                        : Instance{scattered(random, 8, 80, 9), 26};
    const std::int64_t answer = solve(instance, {.threads = 1}).bound;
    for (const int threads : {2, 5})
      EXPECT_TRUE(proves(instance, solve(instance, {.threads = threads}), answer));
  }
}

}  // namespace
}  // namespace gridwit::merge2048::test
