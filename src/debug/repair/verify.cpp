#include "debug/repair/verify.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace gridwit::debug {
namespace {

/// A program that is closer to the time limit would pass it under another seed.
constexpr double usable_share = 0.85;
/// Above this share of a limit, one more large case may be one too many.
constexpr double heavy_share = 0.3;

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
  bool heavy = false;
  // False once the verification is settled.
  const auto pass = [&](std::uint64_t seed, std::size_t runs, double seconds) {
    options.seed = seed;
    options.runs = runs;
    options.seconds = seconds;
    const judge::Finding finding = judge::stress_test(context.problem, *build.runner, options);
    if (context.stopped()) return false;
    const double share = finding.slowest_seconds / context.limits.seconds;
    if (finding.failure) {
      verification = {.failure = finding.failure->test, .too_slow = is_too_slow(finding.verdict)};
      return false;
    }
    verification.passed = share <= usable_share && (finding.conclusive || verification.passed);
    for (const testgen::TestCase& test : finding.passing) {
      if (seen.insert(test.input).second) ++verification.cases;
    }
    options.first.clear();
    heavy = share > heavy_share || static_cast<double>(finding.peak_bytes) >
                                       heavy_share * static_cast<double>(context.limits.bytes);
    // Large cases are dear, and more of them tell little unless a limit is near.
    options.large_cases = heavy || finding.slowest_seconds < 0.05;
    return verification.passed;
  };
  // A round holds every kind of case, and must end. The judge's own seed is what the user tries
  // next.
  constexpr double untimed = 3600;
  if (pass(context.seed + 1, testgen::round_size, untimed) &&
      (!heavy || pass(context.seed, testgen::round_size, untimed))) {
    pass(context.seed + 2, 2000, 2.5);
  }
  return verification;
}

}  // namespace gridwit::debug
