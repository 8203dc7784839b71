#include "debug/repair/verify.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

namespace gridwit::debug {
namespace {

struct Pass {
  std::size_t runs;
  double seconds;
};

/// The first pass holds every kind of case, and must end. The second adds what the time allows.
constexpr std::array passes{Pass{testgen::round_size, 3600}, Pass{2000, 2.5}};
/// A program that is closer to the time limit would pass it under another seed.
constexpr double usable_share = 0.85;

}  // namespace

Verification verify(const Context& context, std::string text,
                    std::span<const testgen::TestCase> failures) {
  const judge::Build build = context.build(std::move(text), judge::BuildMode::release);
  if (!build.runner) return {};
  judge::StressOptions options{.run_seconds = context.limits.seconds,
                               .seed = context.seed,
                               .shrink = false,
                               .diagnose = false,
                               .brief = true,
                               .threads = context.threads,
                               .cancel = context.stopped};
  for (const testgen::TestCase& test : failures) {
    options.first.push_back(test);
    if (test.kind == testgen::CaseKind::large) continue;
    std::ranges::move(context.problem.symmetric(test), std::back_inserter(options.first));
  }
  // A problem with few cases has the same ones under every seed.
  std::unordered_set<std::string> seen{context.failure.test.input};
  for (const std::span<const testgen::TestCase> cases :
       {std::span(std::as_const(options.first)), std::span(context.finding.failing),
        std::span(context.finding.passing)}) {
    for (const testgen::TestCase& test : cases) seen.insert(test.input);
  }
  Verification verification;
  for (const auto [runs, seconds] : passes) {
    options.runs = runs;
    options.seconds = seconds;
    ++options.seed;
    const judge::Finding finding = judge::stress_test(context.problem, *build.runner, options);
    if (context.stopped()) break;
    if (finding.failure) {
      return {.failure = finding.failure->test, .too_slow = is_too_slow(finding.verdict)};
    }
    if (finding.slowest_seconds > usable_share * context.limits.seconds) return {};
    if (!finding.conclusive && !verification.passed) return {};
    verification.passed = true;
    for (const testgen::TestCase& test : finding.passing) {
      if (seen.insert(test.input).second) ++verification.cases;
    }
    options.first.clear();
    // Large cases are dear, and more of them tell little unless the limit is near.
    options.large_cases =
        finding.slowest_seconds < 0.05 || finding.slowest_seconds > 0.5 * context.limits.seconds;
  }
  return verification;
}

}  // namespace gridwit::debug
