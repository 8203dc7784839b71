#pragma once

// The stress test: runs a program on a problem's cases until one fails, shrinks that case, and
// names the mistake or says what the failures share.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/runner.hpp"
#include "testgen/grid_problem.hpp"

namespace gridwit::judge {

enum class Phase : std::uint8_t { searching, shrinking, naming };

struct StressOptions {
  /// For the search. A failure found less than 5 s before the end still gets 5 s. Time in which the
  /// program had no core is not counted, but all ends within 3 × seconds + 5 + run_seconds.
  double seconds = 20;
  /// The runner's time limit. By default, the problem's.
  std::optional<double> run_seconds{};
  /// How many numbered cases to try. By default, 500 for each of the seconds.
  std::optional<std::size_t> runs{};
  std::uint64_t seed = 0;  ///< the cases are those of `gen`, from seed * 1,000,000 on
  std::vector<testgen::TestCase> first{};  ///< These all run first, however short the time.
  bool large_cases = true;                 ///< Without them, an accepted Finding is not conclusive.
  bool shrink = true;
  bool diagnose = true;  ///< Name the mistake, or else look for what the failures share.
  /// For a caller that examines the failure itself: spend only a moment on it, and look for
  /// another fault behind debug prints only in the tiny cases.
  bool brief = false;
  bool fresh = false;  ///< Never use a warm run.
  int threads = 1;
  /// Called for each new case that has run, from any thread but never from two at once.
  std::function<void(std::size_t cases, Phase)> progress{};
  /// Asked many times a second, from any thread. Once it is true, the Finding means nothing.
  std::function<bool()> cancel{};
};

struct Diagnosis {
  testgen::MistakeText text;
  std::optional<frames::Track> play{};           ///< The mistaken play of the counterexample.
  std::optional<testgen::MistakeText> second{};  ///< if the program has two mistakes at once

  [[nodiscard]] std::vector<testgen::MistakeText> all() const {
    return second ? std::vector{text, *second} : std::vector{text};
  }
};

/// Fresh runs on one case that did not all end alike.
struct Variation {
  std::size_t runs = 0;
  std::size_t failed = 0;
};

struct Counterexample {
  testgen::TestCase test;
  Run run;                            ///< always a fresh one
  std::optional<std::string> plan{};  ///< none where there is no solution
  bool only_debug_prints = false;     ///< every answer was right but for other output around it
  std::optional<Diagnosis> mistake{};
  std::vector<Text> patterns{};  ///< Sentences on what the failures share, if no mistake is named.
  Text plan_in_words{};
  std::optional<Variation> varies{};
  bool samsung_format = false;  ///< It reads a count of cases first, or prints "#1 12".
};

struct Finding {
  Verdict verdict = Verdict::accepted;
  std::size_t cases = 0;       ///< distinct cases run in the search, the failing one too
  bool conclusive = true;      ///< False if it was accepted before every kind of case had run.
  double slowest_seconds = 0;  ///< of the fresh runs, as is the memory
  std::uint64_t peak_bytes = 0;
  std::optional<Counterexample> failure{};
  /// The other cases that it met, the smallest first. An answer that only debug prints spoil
  /// passes.
  std::vector<testgen::TestCase> failing{};
  std::vector<testgen::TestCase> passing{};
};

/// Passes on what the runner or the problem throws.
Finding stress_test(const testgen::Problem& problem, Runner& runner, const StressOptions& options);

/// As verdict_of(), but the problem compares the output.
Verdict verdict_on(const testgen::Problem& problem, const testgen::TestCase& test, const Run& run);

}  // namespace gridwit::judge
