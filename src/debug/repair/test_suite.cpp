#include "debug/repair/test_suite.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "judge/stress/shrink.hpp"
#include "search/thread_pool.hpp"

namespace gridwit::debug {

namespace {

using testgen::TestCase;

bool ran_out(const judge::Run& run) {
  return run.exit_reason == judge::ExitReason::time_limit ||
         run.exit_reason == judge::ExitReason::memory_limit;
}

}  // namespace

TestSuite::TestSuite(const Context& context, Variant program, std::span<const TestCase> cases,
                     std::span<const TestCase> failures, bool too_slow)
    : context_(&context),
      program_(std::move(program)),
      small_(context.syntax.dialect().steps_per_second / 8) {
  constexpr std::size_t most = 8;  // of failing cases, and of passing ones
  // A program may be wrong and slow as well, and a few cases are better than no time for edits.
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  const auto late = [&] { return context.stopped() || std::chrono::steady_clock::now() > end; };
  std::vector<Case> all;
  for (const TestCase& test : too_slow ? failures.first(0) : failures)
    all.push_back({test, 4 * small_});
  for (const TestCase& test : cases) all.push_back({test, too_slow ? many_steps() : small_});
  std::atomic<std::size_t> ran = 0;
  ThreadPool(context.threads).parallel_for(all.size(), [&](std::size_t i, int /*worker*/) {
    const judge::Run run = program_.run(all[i].test.input, all[i].steps);
    all[i].grade = grade(all[i].test, run);
    // Whether a case that runs out of steps or memory is a failure is for the judge to say.
    all[i].steps = ran_out(run) ? 0 : 4 * small_;
    ++ran;
    return !late();
  });
  all.resize(ran);
  for (Case& one : all) {
    std::vector<Case>& list = one.grade == right ? passing_ : failing_;
    const auto same = [&](const Case& other) { return other.test.input == one.test.input; };
    if (one.steps > 0 && std::ranges::none_of(list, same)) list.push_back(std::move(one));
  }
  share_passed_ = static_cast<double>(passing_.size()) /
                  static_cast<double>(std::max<std::size_t>(passing_.size() + failing_.size(), 1));
  const auto size = [](const Case& one) { return one.test.size; };
  std::ranges::stable_sort(failing_, {}, size);
  // The larger passing cases are those that a careless edit spoils.
  std::ranges::stable_sort(passing_, std::greater(), size);
  if (failing_.size() > most)
    failing_.erase(failing_.begin() + (most / 2), failing_.end() - (most / 2));
  passing_.resize(std::min(passing_.size(), most));

  if (failing_.empty() && !failures.empty()) {
    if (too_slow) {
      failing_.push_back(slow_case(program_, failures[0]));
      return;
    }
    const judge::Run run = program_.run(failures[0].input, 32 * small_);
    // Where the program is slow as well as wrong, only an edit that mends both can be screened.
    if (ran_out(run)) {
      failing_.push_back({failures[0], small_});
      return;
    }
    const Grade found = grade(failures[0], run);
    if (found != right) failing_.push_back({failures[0], 32 * small_, found});
  }
  if (failing_.empty()) return;
  // A minimal case shows one fault at a time, and is the cheapest to run.
  Case& first = failing_[0];
  if (first.test.input != context.failure.test.input) {
    const auto fails = [&](const TestCase& test) {
      const judge::Run run = program_.run(test.input, first.steps);
      return !ran_out(run) && grade(test, run) == first.grade;
    };
    first.test = judge::shrink(context.problem, first.test, fails, 40, late);
  }
  first_steps_ = program_.count_steps(first.test.input, first.steps);
}

/// A case on which `slow` takes many steps for its size. An edit passes it by needing half.
TestSuite::Case TestSuite::slow_case(const Variant& slow, TestCase test) const {
  return {slow.shrink_by_steps(std::move(test), many_steps() / 2), many_steps() / 4, broken};
}

/// Enough to tell an exponential search from a plain one, once the case has been shrunk.
std::uint64_t TestSuite::many_steps() const { return std::min<std::uint64_t>(small_, 1'000'000); }

TestSuite::Grade TestSuite::grade(const TestCase& test, const judge::Run& run) const {
  if (run.exit_reason != judge::ExitReason::finished) return broken;
  if (context_->accepts(test, run.output)) return right;
  const bool fits = testgen::words_of(run.output).size() == testgen::words_of(test.answer).size();
  return fits ? well_formed : broken;
}

std::vector<TestCase> TestSuite::failures() const {
  std::vector<TestCase> tests;
  for (const auto* list : {&failing_, &added_}) {
    for (const Case& one : *list) tests.push_back(one.test);
  }
  return tests;
}

double TestSuite::progress_of(const Variant& edited, const Edit& edit) const {
  const auto grade_on = [&](const Case& one, std::uint64_t steps) {
    return grade(one.test, edited.run(one.test.input, steps));
  };
  // Most edits fail here, and many never end. A likely one may need far more steps than before.
  const Case& first = failing_[0];
  const bool likely = edit.cost < 3;
  std::uint64_t steps = first.steps;
  if (first_steps_ > 0) {
    steps = std::max(std::min(first_steps_ * (likely ? 8 : 2), 2 * first.steps),
                     likely || first.grade == broken ? small_ : small_ / 16);
  }
  const Grade first_grade = grade_on(first, steps);
  // Any edit may dodge a crash, but only a likely one earns credit for that alone.
  const bool helps =
      first_grade == right || (first_grade > first.grade && (edit.is_template || likely));
  // A second fault may hide the edit's effect on the smallest case, but not on every other.
  const auto mends_another = [&] {
    const bool cheap = context_->syntax.dialect().typed() || likely;
    return cheap && first_grade == well_formed && failing_.size() > 2 &&
           (grade_on(failing_.back(), failing_.back().steps) == right ||
            grade_on(failing_[failing_.size() / 2], failing_.back().steps) == right);
  };
  if (!helps && !mends_another()) return 0;

  int gained = first_grade - first.grade;
  int possible = right - first.grade;
  int spoiled = 0;
  const auto goes_on = [&](const std::vector<Case>& list, std::size_t i) {
    if (i >= list.size()) return true;
    const Grade now = grade_on(list[i], list[i].steps);
    gained += now - list[i].grade;
    possible += right - list[i].grade;
    spoiled += now < list[i].grade ? 1 : 0;
    // Two faults can cancel on one case, so a likely edit may spoil one.
    return spoiled <= (likely ? 1 : 0) && !context_->stopped();
  };
  for (std::size_t i = 0; i < std::max({failing_.size(), passing_.size(), added_.size()}); ++i) {
    if (!goes_on(added_, i) || !goes_on(passing_, i) || !goes_on(failing_, i + 1)) return 0;
  }
  return std::max(0.0, static_cast<double>(gained) / possible);
}

bool TestSuite::add(const Variant& edited, TestCase test, bool too_slow) {
  Case added = too_slow ? slow_case(edited, std::move(test)) : Case{std::move(test), 32 * small_};
  added.grade = grade(added.test, program_.run(added.test.input, added.steps));
  return added_.insert(added_.begin(), std::move(added))->grade == right;
}

}  // namespace gridwit::debug
