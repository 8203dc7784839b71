// What a verdict may rest on: enough cases, fresh runs, and time that the program really got.

#include <gmock/gmock.h>

#include <mutex>
#include <thread>

#include "judge/reports/report.hpp"

namespace gridwit::judge {
namespace {

using namespace std::chrono_literals;
using testgen::CaseKind;
using testgen::TestCase;
using testing::HasSubstr;

/// Case n is the number n, and so is its answer. Of every hundred, 40 are tiny and 10 are large.
class Echo final : public testgen::Problem {
 public:
  [[nodiscard]] testgen::Limits limits() const override { return {60, 64}; }
  [[nodiscard]] bool is_large(std::uint64_t number) const override { return number % 10 == 3; }
  [[nodiscard]] std::optional<TestCase> test_case(std::uint64_t number) const override {
    const CaseKind kind = number % 10 > 5 ? CaseKind::tiny : CaseKind::small;
    return TestCase{std::to_string(number),
                    std::to_string(number),
                    is_large(number) ? CaseKind::large : kind,
                    {static_cast<std::int64_t>(number)}};
  }
  [[nodiscard]] testgen::CaseList smaller(const TestCase& test,
                                          testgen::Reduction /*reduction*/) const override {
    const std::uint64_t number = test.size[0];
    return {number == 0 ? 0U : 1U, [this, number](std::size_t) { return test_case(number - 1); }};
  }
};

/// Warm unless asked otherwise. Its behaviour changes a run that has printed the right answer.
class WarmProgram final : public Runner {
 public:
  using Behaviour = std::function<void(int number, Run&)>;
  explicit WarmProgram(Behaviour behaviour = [](int, Run&) {}) : behaviour_(std::move(behaviour)) {}

  Run run(std::string_view input, const RunOptions& options) override {
    const int number = std::stoi(std::string(input));
    Run run{.output = std::string(input), .warm = !options.fresh};
    behaviour_(number, run);
    const std::scoped_lock lock(mutex_);
    met.push_back(number);
    if (options.fresh) met_fresh.push_back(number);
    return run;
  }

  Finding test(const StressOptions& options = {.runs = 1000}) {
    return stress_test(Echo(), *this, options);
  }

  std::vector<int> met;
  std::vector<int> met_fresh;

 private:
  Behaviour behaviour_;
  std::mutex mutex_;
};

void take_time(Run& run, std::chrono::duration<double> time) {
  std::this_thread::sleep_for(time);
  run.cpu_seconds = time.count();
}

// NOLINTBEGIN(misc-const-correctness): the check misses that test() changes the program.
TEST(Verdicts, TinyCasesComeByTheHundredBeforeTheLargeOnesAndNoneIsLeftOut) {
  WarmProgram program;
  const Finding finding = program.test();
  EXPECT_TRUE(finding.conclusive);
  EXPECT_EQ(finding.cases, 1000U);
  const auto large = std::ranges::find_if(program.met, [](int number) { return number % 10 == 3; });
  EXPECT_GE(std::count_if(program.met.begin(), large, [](int number) { return number % 10 > 5; }),
            200);
}

TEST(Verdicts, AnAcceptanceBeforeEveryKindOfCaseSaysSoEverywhere) {
  WarmProgram program([](int, judge::Run& run) { take_time(run, 5ms); });
  const Grade grade{.problem = "echo",
                    .submission = {"slow"},
                    .limits = {},
                    .finding = program.test({.seconds = 0.05})};
  EXPECT_EQ(grade.finding.verdict, Verdict::accepted);
  const std::array reports{report_of(grade)};
  EXPECT_THAT(as_json(reports[0]), HasSubstr(R"("problem":"echo","conclusive":false)"));
  EXPECT_THAT(as_csv(reports), testing::EndsWith("\"echo\",false\r\n"));
  for (const auto& [locale, words] : {std::pair{Locale::english, "too few cases to tell"},
                                      {Locale::korean, "케이스가 너무 적어"}}) {
    const frames::Report page = as_page(std::array{reports[0], reports[0]}, {});
    for (const std::string& text :
         {as_plain_text(reports[0], {locale}), as_text_table(reports, {locale}),
          as_markdown(reports, locale), page.cases[0].title.in(locale),
          page.index->rows[0].cells[1].in(locale)}) {
      EXPECT_THAT(text, HasSubstr(words));
      EXPECT_THAT(text, testing::Not(HasSubstr("맞았습니다!!")));
    }
  }
  EXPECT_THAT(as_text_table(reports, {}), HasSubstr("0 of 1 accepted"));
}

TEST(Verdicts, AProgramTooSlowForAllTheTinyCasesStillMeetsALargeOne) {
  WarmProgram program([](int number, judge::Run& run) {
    take_time(run, 20ms);
    if (number % 10 == 3) run.exit_reason = ExitReason::time_limit;
  });
  EXPECT_EQ(program.test({.seconds = 1.5}).verdict, Verdict::time_limit);
}

TEST(Verdicts, TimeWithoutACoreIsNotChargedUpToThreeTimesTheSeconds) {
  WarmProgram program([](int, judge::Run&) { std::this_thread::sleep_for(50ms); });
  const auto start = std::chrono::steady_clock::now();
  const Finding finding = program.test({.seconds = 0.3});
  EXPECT_GE(std::chrono::steady_clock::now() - start, 900ms);
  EXPECT_LE(finding.cases, 20U);
}

TEST(Verdicts, SlowARunThatNeverGetsItsTimeIsGivenUpWithoutAVerdict) {
  class Starved final : public Runner {
    judge::Run run(std::string_view /*input*/, const RunOptions& options) override {
      while (!options.cancel()) std::this_thread::sleep_for(10ms);
      return {.exit_reason = ExitReason::stopped};
    }
  } program;
  const Finding finding = stress_test(Echo(), program, {.seconds = 0.01, .run_seconds = 0.01});
  EXPECT_FALSE(finding.failure);
  EXPECT_FALSE(finding.conclusive);
}

TEST(Verdicts, AFailureOfWarmRunsAloneIsNoneAndEndsThem) {
  for (const ExitReason reason : {ExitReason::finished, ExitReason::crashed, ExitReason::time_limit,
                                  ExitReason::memory_limit}) {
    WarmProgram program([reason](int number, judge::Run& run) {
      if (run.warm && number >= 50) run = {.exit_reason = reason, .warm = true};
    });
    const Finding finding = program.test();
    EXPECT_EQ(finding.verdict, Verdict::accepted);
    EXPECT_TRUE(finding.conclusive);
    EXPECT_GT(program.met_fresh.size(), 950U);
  }
}

TEST(Verdicts, ShrinkingThatOnlyWarmRunsBearOutIsDoneAgain) {
  WarmProgram program([](int number, judge::Run& run) {
    if (number == 6 || number == 5 || (run.warm && number < 5)) run.output = "-1";
  });
  const Finding finding = program.test();
  EXPECT_EQ(finding.failure->test.input, "5");
  EXPECT_FALSE(finding.failure->run.warm);
}

TEST(Verdicts, TimeAndMemoryAreThoseOfFreshRuns) {
  WarmProgram program(
      [](int number, judge::Run& run) { run.peak_bytes = run.warm ? 5000 + number : number; });
  EXPECT_EQ(program.test().peak_bytes, 999U) << "the largest warm run is repeated";
  EXPECT_THAT(program.met_fresh, testing::IsSupersetOf({3, 13, 93}));
  EXPECT_LE(program.met_fresh.size(), 12U);

  WarmProgram greedy([](int number, judge::Run& run) {
    if (!run.warm && number == 93) run.exit_reason = ExitReason::memory_limit;
  });
  EXPECT_EQ(greedy.test().verdict, Verdict::memory_limit);

  WarmProgram always_fresh;
  always_fresh.test({.runs = 100, .fresh = true});
  EXPECT_EQ(always_fresh.met_fresh, always_fresh.met);
}

TEST(Verdicts, OutputThatVariesIsSaidTo) {
  int runs = 0;
  WarmProgram program([&](int, judge::Run& run) {
    if (++runs % 7 == 0) run.output = "-1";
  });
  const Finding finding = program.test();
  ASSERT_TRUE(finding.failure && finding.failure->varies);
  EXPECT_EQ(finding.failure->run.output, "-1");
  EXPECT_EQ(finding.failure->varies->runs, 20U);
  EXPECT_LE(finding.failure->varies->failed, 4U);
  const ProgramReport report =
      report_of({.problem = "", .submission = {}, .limits = {}, .finding = finding});
  EXPECT_THAT(as_plain_text(report, {}), HasSubstr("varies from run to run"));

  WarmProgram steady([](int, judge::Run& run) { run.output = "-1"; });
  EXPECT_FALSE(steady.test().failure->varies);
}

TEST(Verdicts, ASeedGivesOneReportOnAnyNumberOfThreads) {
  const auto report_on = [](int threads) {
    WarmProgram program([](int number, judge::Run& run) {
      if (number % 3 == 0) std::this_thread::yield();
      if (number > 700 && number % 7 < 2) run.output = "-1";
    });
    const Finding finding = program.test({.seconds = 1000, .threads = threads});
    const Grade grade{.problem = "", .submission = {}, .limits = {}, .finding = finding};
    return as_json(report_of(grade)) + std::to_string(finding.passing.size());
  };
  const std::string alone = report_on(1);
  EXPECT_THAT(alone, HasSubstr("\"WA\""));
  EXPECT_EQ(report_on(2), alone);
  EXPECT_EQ(report_on(7), alone);
}

// NOLINTEND(misc-const-correctness)

}  // namespace
}  // namespace gridwit::judge
