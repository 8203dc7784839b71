// The stress test, against programs that are functions. Real ones are in programs_test.cpp.

#include "judge/stress/stress_test.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "judge/stress/shrink.hpp"
#include "puzzles/castle/mistakes/model.hpp"
#include "puzzles/registry.hpp"

namespace gridwit::judge {
namespace {

using castle::judging::BugFlags;
using testgen::GridCase;
using testing::Contains;

Run printing(std::int64_t number) {
  return {.output = std::to_string(number) + '\n', .error_tail = ""};
}
Run exit_reason(ExitReason how) { return {.exit_reason = how, .output = "", .error_tail = ""}; }

int enemies(const GridCase& field) { return static_cast<int>(std::ranges::count(field.cells, 1)); }

class FakeProgram final : public Runner {
 public:
  using Behaviour = std::function<Run(const GridCase&, std::int64_t answer)>;

  explicit FakeProgram(std::string_view puzzle) : puzzle_(open_puzzle(puzzle)) {}

  Finding test(Behaviour behaviour, const StressOptions& options = {}) {
    behaviour_ = std::move(behaviour);
    return stress_test(problem, *this, options);
  }

  Run run(std::string_view input, const RunOptions& /*options*/) override {
    GridCase grid;
    try {
      grid = read(input);
    } catch (const InputError&) {
      return exit_reason(ExitReason::crashed);  // The judge has tried it with a count of cases.
    }
    if (!problem.within_limits(grid)) ++beyond_limits;
    Run run = behaviour_(grid, problem.answer(grid));
    if (run.exit_reason == ExitReason::time_limit) ++timeouts;
    return run;
  }

  [[nodiscard]] GridCase read(std::string_view input) const {
    return read_instance(*puzzle_, input)->grid();
  }

 private:
  std::unique_ptr<Puzzle> puzzle_;
  Behaviour behaviour_;

 public:
  testgen::GridProblem problem = puzzle_->problem();
  std::atomic<int> beyond_limits = 0;
  std::atomic<int> timeouts = 0;
};

FakeProgram::Behaviour with(const BugFlags& flags) {
  return
      [flags](const GridCase& field, auto) { return printing(predict_with(field, flags).value); };
}

std::vector<std::string> patterns_of(const Finding& finding) {
  std::vector<std::string> sentences;
  for (const Text& pattern : finding.failure->patterns) sentences.push_back(pattern.en);
  return sentences;
}

TEST(Stress, AcceptsARightProgramOnSeveralThreads) {
  FakeProgram program("castle");
  std::size_t reported = 0;
  const Finding finding = program.test(
      [](const GridCase& field, std::int64_t answer) {
        judge::Run run = printing(answer);
        run.peak_bytes = field.area();
        return run;
      },
      {.runs = 300, .threads = 3, .progress = [&](std::size_t cases, Phase) { reported = cases; }});
  EXPECT_EQ(finding.verdict, Verdict::accepted);
  EXPECT_FALSE(finding.failure);
  EXPECT_GT(finding.cases, 100U);
  EXPECT_EQ(reported, finding.cases);
  EXPECT_EQ(finding.peak_bytes, 15U * 15U);
}

TEST(Stress, RunsAtLeastOneCaseHoweverShortTheTime) {
  const auto wrong = [](const GridCase&, auto) { return printing(-5); };
  EXPECT_EQ(FakeProgram("maze").test(wrong, {.seconds = 1e-9}).verdict, Verdict::wrong_answer);
}

TEST(Stress, SlowNamesTheLastModelOfEveryMistake) {
  for (const PuzzleEntry* entry : all_puzzles()) {
    FakeProgram program(entry->name);
    for (const testgen::Mistake& mistake : program.problem.test_plan.mistakes) {
      if (mistake.models.empty()) continue;
      SCOPED_TRACE(mistake.text.id);
      const Finding finding = program.test([&](const GridCase& grid, auto) {
        const testgen::Prediction predict = mistake.models.back().predict(grid);
        if (predict.kind == testgen::Prediction::Kind::endless)
          return exit_reason(ExitReason::memory_limit);
        return predict.is_testable() ? printing(predict.value) : exit_reason(ExitReason::crashed);
      });
      ASSERT_TRUE(finding.failure && finding.failure->mistake);
      EXPECT_EQ(finding.failure->mistake->text.id, mistake.text.id);
      EXPECT_FALSE(finding.failure->mistake->second);
      EXPECT_LE(program.read(finding.failure->test.input).area(), 30);
    }
    EXPECT_EQ(program.beyond_limits, 0);
  }
}

TEST(Stress, ShrinksTieNearestRowToTwelveCellsAndFiveEnemies) {
  FakeProgram program("castle");
  for (const std::uint64_t seed : {0, 1, 2}) {
    const Finding finding = program.test(
        with({.tie = BugFlags::Tie::low, .second_tie = BugFlags::Tie::left}), {.seed = seed});
    const GridCase field = program.read(finding.failure->test.input);
    EXPECT_LE(field.area(), 12);
    EXPECT_LE(enemies(field), 5);
    EXPECT_EQ(number_of(finding.failure->test), program.problem.answer(field));
    EXPECT_TRUE(finding.failure->mistake->play);
  }
}

TEST(Stress, GivesNoNameToALookalike) {
  FakeProgram program("castle");
  const std::vector<BugFlags> lookalikes{
      {.tie = BugFlags::Tie::beside,
       .second_tie = BugFlags::Tie::left},                           // tie-nearest-row up to D = 2
      {.extra_range = -2, .least_range = 1},                         // range-off-by-one up to D = 2
      {.extra_range = -2, .least_range = 1, .shots_in_turn = true},  // half of it is unknown
  };
  for (const BugFlags& flags : lookalikes) {
    const Finding finding = program.test(with(flags), {.threads = 2});
    EXPECT_EQ(finding.verdict, Verdict::wrong_answer);
    EXPECT_FALSE(finding.failure->mistake) << finding.failure->mistake->text.id;
  }
}

TEST(Stress, NamesTwoMistakesAtOnce) {
  FakeProgram program("castle");
  const Finding finding = program.test(with({.tie = BugFlags::Tie::right, .shots_in_turn = true}));
  ASSERT_TRUE(finding.failure->mistake && finding.failure->mistake->second);
  EXPECT_EQ(finding.failure->mistake->text.id, "shots-not-simultaneous");
  EXPECT_EQ(finding.failure->mistake->second->id, "tie-rightmost");
}

TEST(Stress, NamesASlowSearchOnlyIfTheRangeMakesItSlow) {
  const auto name_if_slow_when = [](bool (*slow)(const GridCase&)) {
    const Finding finding = FakeProgram("castle").test([=](const GridCase& field, auto answer) {
      return slow(field) ? exit_reason(ExitReason::time_limit) : printing(answer);
    });
    EXPECT_EQ(finding.verdict, Verdict::time_limit);
    return finding.failure->mistake ? finding.failure->mistake->text.id : "";
  };
  EXPECT_EQ(name_if_slow_when([](const GridCase& g) { return g.number >= 10 && g.area() > 70; }),
            "no-visited-set");
  EXPECT_EQ(name_if_slow_when([](const GridCase& g) { return g.area() > 200; }), "");
  EXPECT_EQ(name_if_slow_when([](const GridCase& g) { return g.rows == 15; }), "");
}

TEST(Stress, SaysWhatUnknownFailuresShare) {
  FakeProgram program("castle");
  const Finding finding = program.test([](const GridCase& field, std::int64_t answer) {
    return printing(field.columns > field.rows ? answer / 2 : answer);
  });
  EXPECT_FALSE(finding.failure->mistake);
  EXPECT_THAT(patterns_of(finding), Contains("It fails only when M > N."));
  EXPECT_THAT(patterns_of(finding), Contains("The wrong answers are always too low."));
  EXPECT_EQ(finding.failure->test.input.substr(0, 4), "3 4 ");
  EXPECT_EQ(enemies(program.read(finding.failure->test.input)), 1);
}

TEST(Stress, SaysTheSameOfAnUnknownFailureOnAnyNumberOfThreads) {
  const auto wrong = [](const GridCase& field, std::int64_t answer) {
    return printing(field.columns > field.rows ? answer / 2 : answer);
  };
  const Finding alone = FakeProgram("castle").test(wrong, {.seconds = 1000});
  const Finding shared = FakeProgram("castle").test(wrong, {.seconds = 1000, .threads = 5});
  EXPECT_EQ(shared.cases, alone.cases);
  EXPECT_EQ(shared.failure->test.input, alone.failure->test.input);
  EXPECT_EQ(patterns_of(shared), patterns_of(alone));
}

TEST(Stress, SeesNoPatternInChance) {
  const Finding finding =
      FakeProgram("castle").test([](const GridCase& field, std::int64_t answer) {
        Random random(std::hash<std::string>{}({field.cells.begin(), field.cells.end()}));
        const int error = random.between(-3, 3);
        return printing(random.chance(30) ? answer + error : answer);
      });
  EXPECT_THAT(patterns_of(finding), testing::IsEmpty());
}

TEST(Stress, KeepsTheKindOfFailureWhileShrinking) {
  FakeProgram program("2048");
  const GridCase large = GridCase::filled(12, 12, 5);
  const Finding finding = program.test(
      [](const GridCase& board, auto) {
        return board.rows >= 7 ? exit_reason(ExitReason::crashed) : printing(3);
      },
      {.first = {program.problem.to_case(large)}});
  EXPECT_EQ(finding.verdict, Verdict::runtime_error);
  EXPECT_EQ(finding.cases, 1U) << "a mentor's case runs first";
  const GridCase board = program.read(finding.failure->test.input);
  EXPECT_EQ(board.rows, 7);
  EXPECT_EQ(std::ranges::count(board.cells, 0), 48);
  EXPECT_EQ(std::ranges::max(board.cells), 2) << "the level of a 2";
  EXPECT_EQ(program.beyond_limits, 0);
}

TEST(Stress, SpendsFewTimeoutsOnShrinking) {
  FakeProgram program("maze");
  const Finding finding = program.test([](const GridCase& maze, std::int64_t answer) {
    return maze.area() > 100 ? exit_reason(ExitReason::time_limit) : printing(answer);
  });
  EXPECT_EQ(finding.verdict, Verdict::time_limit);
  EXPECT_LT(program.read(finding.failure->test.input).area(), 50 * 50);
  EXPECT_LE(program.timeouts, 4);
}

TEST(Stress, TellsDebugPrintsFromWrongAnswers) {
  FakeProgram program("castle");
  const auto noisy = [](const BugFlags& flags) {
    return [flags](const GridCase& field, std::int64_t answer) {
      judge::Run run = with(flags)(field, answer);
      run.output.insert(0, "turn one\n");
      return run;
    };
  };
  const Finding right = program.test(noisy({}), {.runs = 100});
  EXPECT_EQ(right.verdict, Verdict::wrong_answer);
  EXPECT_TRUE(right.failure->only_debug_prints);

  const Finding wrong = program.test(noisy({.counts_arrows = true}));
  EXPECT_FALSE(wrong.failure->only_debug_prints);
  EXPECT_EQ(wrong.failure->mistake->text.id, "shared-target-counted-twice");
}

TEST(Stress, NeedsOnlyOneOrdinaryGenerator) {
  FakeProgram program("castle");
  const testgen::TestPlan& full = program.problem.test_plan;
  program.problem.test_plan = {.limits = full.limits, .ordinary = {full.ordinary.front()}};
  const Finding finding = program.test(with({.counts_arrows = true}));
  EXPECT_FALSE(finding.failure->mistake);
  EXPECT_EQ(program.read(finding.failure->test.input).area(), 9);
}

/// Sums of a few digits: a problem with no grid, no mistakes and no case for every tenth number.
class Sums final : public testgen::Problem {
 public:
  static testgen::TestCase of(const std::string& digits) {
    int sum = 0;
    for (const char digit : digits) sum += digit - '0';
    return {digits, "sum " + std::to_string(sum), testgen::CaseKind::tiny, {std::ssize(digits)}};
  }

  [[nodiscard]] testgen::Limits limits() const override { return {1, 64}; }
  [[nodiscard]] bool is_large(std::uint64_t /*number*/) const override { return false; }
  [[nodiscard]] std::optional<testgen::TestCase> test_case(std::uint64_t number) const override {
    if (number == broken) throw Error("the generator hangs", "");
    if (number % 10 == 0) return std::nullopt;
    return of(std::to_string(number * 1001));
  }
  [[nodiscard]] testgen::CaseList smaller(const testgen::TestCase& test,
                                          testgen::Reduction /*reduction*/) const override {
    return {test.input.size(),
            [digits = test.input](std::size_t at) { return of(std::string(digits).erase(at, 1)); }};
  }

  std::optional<std::uint64_t> broken;
};

class DropsSevens final : public Runner {
  Run run(std::string_view input, const RunOptions& /*options*/) override {
    std::string digits(input);
    std::erase(digits, '7');
    return {.output = Sums::of(digits).answer};
  }
};

TEST(Stress, NeedsNoMoreOfAProblemThanCasesAnswersAndSmallerCases) {
  DropsSevens program;
  const Finding finding = stress_test(Sums(), program, {});
  EXPECT_EQ(finding.failure->test.input, "7");
  EXPECT_EQ(finding.failure->test.answer, "sum 7");
  EXPECT_THAT(finding.failing, Contains(testing::Field(&testgen::TestCase::input, "7007")));
  EXPECT_THAT(finding.passing, Contains(testing::Field(&testgen::TestCase::input, "6006")));

  const Finding plain = stress_test(Sums(), program, {.shrink = false, .diagnose = false});
  EXPECT_EQ(plain.failure->test.input, "7007");
  EXPECT_EQ(plain.passing.size(), 6U);
  EXPECT_EQ(stress_test(Sums(), program, {.runs = 7}).verdict, Verdict::accepted);
}

TEST(Stress, PassesOnAProblemsErrorOnlyIfNoThreadFindsAFailureBeforeIt) {
  DropsSevens program;
  Sums problem;
  problem.broken = 6;
  EXPECT_THROW(stress_test(problem, program, {.threads = 4}), Error);
  problem.broken = 8;
  EXPECT_EQ(stress_test(problem, program, {.threads = 4}).verdict, Verdict::wrong_answer);
}

TEST(Shrink, TakesAnyPredicateAndKeepsToItsTries) {
  int asked = 0;
  const auto has_two_ones = [&](const testgen::TestCase& test) {
    ++asked;
    return std::ranges::count(test.input, '1') >= 2;
  };
  EXPECT_EQ(shrink(Sums(), Sums::of("3141592"), has_two_ones, 100).input, "11");
  asked = 0;
  EXPECT_EQ(shrink(Sums(), Sums::of("3141592"), has_two_ones, 2).input, "141592");
  EXPECT_EQ(asked, 2);
}

TEST(Stress, EndsWhenStopped) {
  std::atomic<bool> stop = false;
  int runs = 0;
  const auto right = [&](const GridCase&, std::int64_t answer) {
    stop = ++runs == 5;
    return printing(answer);
  };
  FakeProgram("castle").test(right, {.cancel = [&] { return stop.load(); }});
  EXPECT_EQ(runs, 5);
}

TEST(Stress, PassesOnAnErrorFromAnyThread) {
  const auto broken = [](const GridCase&, auto) -> judge::Run {
    throw std::runtime_error("no fork");
  };
  EXPECT_THROW(FakeProgram("maze").test(broken, {.threads = 3}), std::runtime_error);
}

}  // namespace
}  // namespace gridwit::judge
