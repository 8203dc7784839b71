#include "debug/repair/repair.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <list>
#include <utility>

#include "debug/edits/proposals.hpp"
#include "debug/repair/test_suite.hpp"
#include "debug/repair/verify.hpp"
#include "search/thread_pool.hpp"

namespace gridwit::debug {
namespace {

using testgen::TestCase;

constexpr std::size_t most_edits = 3;
constexpr std::size_t most_versions = 10;
/// Beyond this cost a patch that passes is more often a coincidence than a fix.
constexpr double highest_cost = 7;

constexpr double likely_cost = 3.2;

/// How long the search goes on after each event, in ninths of its whole time.
namespace patience {
/// A fault that spoils most cases is plain enough for the likeliest edits, or is too large.
constexpr double mostly_failing = 0.5;
constexpr double mostly_passing = 1;
/// The judge could predict its outputs, or it seldom fails: one small fault is likely.
constexpr double nearly_right = 1.6;
constexpr double rejected_patch = 0.5;
constexpr double best_partial_fix = 0.65;
constexpr double first_round = 1;
constexpr double likely_edits_left = 3;
}  // namespace patience

/// `edit` is of the text that `earlier` gave. This is the same edit of the text before them, or
/// nothing if it changes what they wrote.
std::optional<Edit> rebased(Edit edit, const Changes& earlier) {
  Changes sorted = earlier;
  sort_by_position(sorted);
  for (Change& change : edit.changes) {
    for (const Change& done : sorted) {
      if (change.end <= done.begin) break;
      if (change.begin < done.begin + done.text.size()) return std::nullopt;
      change.begin = change.begin + (done.end - done.begin) - done.text.size();
      change.end = change.end + (done.end - done.begin) - done.text.size();
    }
    change.node = nullptr;
  }
  return edit;
}

/// The program after some edits, and the further edits that are left to try on it.
struct Version {
  std::vector<Edit> edits{};  ///< of the user's text
  double cost = 0;            ///< added to that of each further edit
  std::optional<Variant> program{};
  std::vector<TestCase> failures{};
  bool too_slow = false;
  bool promising = true;   ///< Its first round gets extra time, for a slow machine.
  bool necessary = false;  ///< Every patch has its edits.

  // These are made when its turn first comes.
  std::unique_ptr<Syntax> syntax{};
  std::unique_ptr<TestSuite> suite{};
  std::vector<Edit> untried{};

  [[nodiscard]] double priority() const {
    if (!syntax) return cost + 1;
    return untried.empty() ? highest_cost + 1 : cost + untried.front().cost;
  }
};

class Search {
 public:
  Search(const Context& context, const RepairOptions& options)
      : context_(&context),
        options_(&options),
        builder_(context),
        pool_(context.threads),
        patience_(options.seconds_left() / 9),
        reserve_(std::min(options.seconds_left() / 5, 8.0)) {}

  Repair run() {
    const judge::Finding& finding = context_->finding;
    Version& original = versions_.emplace_back();
    original.too_slow = is_too_slow(finding.verdict);
    original.failures = {context_->failure.test};
    for (const TestCase& test : finding.failing) {
      if (original.failures.size() < 4 && test.kind != testgen::CaseKind::large) {
        original.failures.push_back(test);
      }
    }
    known_failures_ = original.failures;
    cases_ = small_cases(0, 20);
    if (original.too_slow) try_faster_libraries();

    for (;;) {
      Version& version = *std::ranges::min_element(versions_, {}, &Version::priority);
      if (version.priority() > cost_limit() || is_over(overtime_for(version.priority()))) break;
      if (version.syntax) {
        try_next_edits(version);
      } else {
        prepare(version);
      }
    }
    return {patch_, patch_ ? std::nullopt : partial_fix_};
  }

 private:
  struct Candidate {
    Edit edit;
    Variant program;
    double progress = 0;
    std::optional<TestCase> failure{};  ///< one that the suite lacked
    bool too_slow = false;
  };

  /// The edits that are left get ever less likely, so a search that gains nothing ends early.
  void go_on(double times) {
    end_at_ = std::max(reserve_, std::min(end_at_, options_->seconds_left() - (times * patience_)));
  }
  [[nodiscard]] bool is_over(double overtime) const {
    return patch_ || context_->stopped() ||
           options_->seconds_left() < std::max(reserve_, end_at_ - (overtime * patience_));
  }
  /// Where each run takes long, the likely edits are still worth waiting for.
  [[nodiscard]] double overtime_for(double cost) const {
    const TestSuite* suite = versions_.front().suite.get();
    const bool hopeful =
        suite != nullptr && suite->share_passed() >= 0.25 && !options_->templates_only;
    return hopeful && cost < likely_cost ? patience::likely_edits_left : 0;
  }

  /// No slip of the pen makes a program slow, and each variant of a slow one is dear.
  [[nodiscard]] double cost_limit() const {
    if (options_->templates_only) return 2.3;
    return versions_.front().too_slow ? 4.8 : highest_cost;
  }

  /// From the cases of the stress test, spread over their kinds.
  [[nodiscard]] std::vector<TestCase> small_cases(std::uint64_t from, std::size_t count) const {
    std::vector<TestCase> cases;
    for (std::uint64_t i = from; cases.size() < count && i < from + (10 * count); ++i) {
      const std::uint64_t number = (context_->seed * testgen::cases_per_seed) + (i * 7);
      if (context_->problem.is_large(number)) continue;
      std::optional<TestCase> test = context_->problem.test_case(number);
      if (test && test->kind != testgen::CaseKind::large) cases.push_back(std::move(*test));
    }
    return cases;
  }

  [[nodiscard]] std::string text_after(std::span<const Edit> edits) const {
    return splice(context_->syntax.text(), changes_of(edits));
  }

  [[nodiscard]] Clues clues_to(const Version& version) const {
    const judge::Counterexample& first = context_->failure;
    if (version.too_slow) return {version.edits.empty() ? options_->suspects : std::vector<int>()};
    if (!version.program) return {options_->suspects, first.run.output, first.test.answer};
    for (const TestCase& test : version.failures) {
      judge::Run run =
          version.program->run(test.input, context_->syntax.dialect().steps_per_second / 8);
      if (!context_->accepts(test, run.output)) return {{}, std::move(run.output), test.answer};
    }
    return {};
  }

  void prepare(Version& version) {
    version.syntax = Syntax::parse(context_->syntax.dialect(), text_after(version.edits));
    if (!version.syntax || ++prepared_ > most_versions) {
      version.cost = highest_cost;
      return;
    }
    const Changes earlier = changes_of(version.edits);
    version.untried = propose_edits(*version.syntax, clues_to(version));
    std::erase_if(version.untried, [&](const Edit& edit) { return !rebased(edit, earlier); });
    // A fault that was made once is likely to have been made again.
    for (Edit& edit : version.untried) {
      if (std::ranges::count(version.edits, edit.cause, &Edit::cause) > 0) edit.cost *= 0.6;
    }
    std::ranges::stable_sort(version.untried, {}, &Edit::cost);
    // The user's own program is built along with its first edits.
    if (!version.program) version.untried.insert(version.untried.begin(), Edit());
  }

  [[nodiscard]] double first_patience(const TestSuite& suite) const {
    if (context_->failure.mistake || suite.share_passed() > 0.85) return patience::nearly_right;
    return suite.share_passed() >= 0.5 ? patience::mostly_passing : patience::mostly_failing;
  }

  /// False if nothing fails in it.
  bool make_suite(Version& version, std::vector<Candidate>& candidates) {
    if (!candidates.empty() && candidates[0].edit.changes.empty()) {
      version.program = std::move(candidates[0].program);
      candidates.erase(candidates.begin());
    }
    // It may have shared a build with an edit that does not compile.
    if (!version.program) version.program = builder_.build(*version.syntax);
    if (version.program) {
      version.suite = std::make_unique<TestSuite>(*context_, *version.program, cases_,
                                                  version.failures, version.too_slow);
      if (version.edits.empty()) {
        end_at_ = options_->seconds_left();
      }
      if (version.edits.empty() || version.necessary) go_on(first_patience(*version.suite));
      if (!version.suite->empty()) return true;
    }
    version.untried.clear();
    return false;
  }

  /// Steps miss the time that libraries take on a large input, so these edits cannot be screened.
  void try_faster_libraries() {
    constexpr std::size_t large_input = 50'000;
    if (context_->failure.test.input.size() < large_input) return;
    std::vector<Edit> edits = propose_edits(context_->syntax, {});
    std::erase_if(edits, [](const Edit& edit) { return !edit.saves_library_time; });
    edits.resize(std::min(edits.size(), most_edits));
    for (const Edit& edit : edits) {
      if (!is_over(0)) accept_if_verified({edit});
    }
    if (edits.size() > 1 && !is_over(0)) accept_if_verified(edits);
  }

  /// Undefined behaviour may fail only in an optimised build, which variants are not.
  void try_without_screening(const Version& version) {
    int left = context_->syntax.dialect().family == Family::c ? 6 : 0;
    for (const Edit& edit : propose_edits(*version.syntax, {options_->suspects})) {
      if (!edit.undefined_behaviour || patch_ || left-- <= 0 || context_->stopped()) continue;
      accept_if_verified(extended(version, edit));
    }
  }

  static std::vector<Edit> extended(const Version& version, const Edit& edit) {
    std::vector<Edit> edits = version.edits;
    if (auto last = rebased(edit, changes_of(edits))) edits.push_back(std::move(*last));
    return edits;
  }

  std::vector<Candidate> build_next_edits(Version& version) {
    const auto threads = static_cast<std::size_t>(pool_.threads());
    std::vector<Edit> round =
        VariantBuilder::take_round(*version.syntax, version.untried, threads, !version.suite);
    std::vector<std::optional<Variant>> programs(round.size());
    pool_.parallel_for(threads, [&](std::size_t part, int /*worker*/) {
      std::vector<Edit> edits;
      for (std::size_t i = part; i < round.size(); i += threads) edits.push_back(round[i]);
      auto built = builder_.build(*version.syntax, edits);
      for (std::size_t i = 0; i < edits.size(); ++i)
        programs[part + (i * threads)] = std::move(built[i]);
    });
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < round.size(); ++i) {
      if (auto& program = programs[i])
        candidates.push_back({std::move(round[i]), std::move(*program)});
    }
    return candidates;
  }

  void try_next_edits(Version& version) {
    const double extra = version.promising && !version.suite ? patience::first_round : 0;
    const auto goes_on = [&](const Candidate& next) {
      return !is_over(std::max(extra, overtime_for(version.cost + next.edit.cost)));
    };
    std::vector<Candidate> candidates = build_next_edits(version);
    if (!version.suite && !make_suite(version, candidates)) {
      try_without_screening(version);
      return;
    }
    TestSuite& suite = *version.suite;
    for (std::span<Candidate> rest = candidates; !rest.empty() && goes_on(rest[0]);) {
      std::atomic<std::size_t> screened = 0;
      pool_.parallel_for(rest.size(), [&](std::size_t i, int worker) {
        rest[i].progress = suite.progress_of(rest[i].program, rest[i].edit);
        const std::size_t done = ++screened;
        if (worker == 0 && options_->progress) options_->progress(tried_ + done, false);
        return rest[i].progress < 1 && goes_on(rest[i]);
      });
      tried_ += screened;
      bool suite_grew = false;
      for (Candidate& candidate : rest.first(screened)) {
        if (candidate.progress == 1 && suite_grew)
          candidate.progress = suite.progress_of(candidate.program, candidate.edit);
        if (candidate.progress < 1 || patch_) continue;
        validate(version, candidate);
        go_on(patience::rejected_patch);
        if (!candidate.failure) continue;
        const bool spoilt = suite.add(candidate.program, *candidate.failure, candidate.too_slow);
        // Unless the edit made that failure, a second fault is left.
        candidate.progress = spoilt ? 0 : 0.9;
        known_failures_.push_back(*candidate.failure);
        suite_grew = true;
      }
      rest = rest.subspan(screened);
    }
    if (!patch_) keep_partial_fixes(version, candidates);
  }

  /// Sets the patch, or else the candidate's failure if one is found.
  void validate(const Version& version, Candidate& candidate) {
    candidate.progress = 0;
    // More cases cost less than another build.
    if (context_->syntax.dialect().typed() && more_cases_.empty())
      more_cases_ = small_cases(1000, 100);
    candidate.failure = first_failure(candidate.program, more_cases_);
    if (!candidate.failure) {
      const std::vector<Edit> edits = without_needless(extended(version, candidate.edit));
      Verification verification = accept_if_verified(edits);
      if (!verification.failure || verification.too_slow) note_slow_fix(edits);
      candidate.failure = std::move(verification.failure);
      candidate.too_slow = verification.too_slow;
    }
  }

  /// It gives up after half a second, or at a case that takes long.
  std::optional<TestCase> first_failure(const Variant& program, std::span<const TestCase> cases) {
    const double end = options_->seconds_left() - 0.5;
    std::vector<std::uint8_t> failed(cases.size());
    pool_.parallel_for(cases.size(), [&](std::size_t i, int /*worker*/) {
      const judge::Run run =
          program.run(cases[i].input, context_->syntax.dialect().steps_per_second / 2);
      if (run.exit_reason == judge::ExitReason::time_limit) return false;
      const bool right =
          judge::verdict_on(context_->problem, cases[i], run) == judge::Verdict::accepted;
      failed[i] = right ? 0 : 1;
      return right && options_->seconds_left() > end;
    });
    const auto first = std::ranges::find(failed, 1);
    if (first == failed.end()) return std::nullopt;
    return cases[static_cast<std::size_t>(first - failed.begin())];
  }

  /// Leaves out each earlier edit that the later ones have made needless.
  std::vector<Edit> without_needless(std::vector<Edit> edits) {
    for (std::size_t i = edits.size() - 1; i-- > 0;) {
      std::vector<Edit> fewer = edits;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      const auto syntax = Syntax::parse(context_->syntax.dialect(), text_after(fewer));
      const auto program = syntax ? builder_.build(*syntax) : std::nullopt;
      const auto passes = [&](const Version& other) {
        return !other.suite || other.suite->empty() || other.suite->progress_of(*program, {}) == 1;
      };
      if (program && std::ranges::all_of(versions_, passes)) edits = std::move(fewer);
    }
    return edits;
  }

  Verification accept_if_verified(const std::vector<Edit>& edits) {
    if (options_->progress) options_->progress(tried_, true);
    if (overlap(changes_of(edits))) return {};
    Verification verification = verify(*context_, text_after(edits), known_failures_);
    if (verification.passed) patch_ = make_patch(*context_, edits, verification.cases);
    return verification;
  }

  void keep_partial_fixes(Version& version, std::vector<Candidate>& candidates) {
    if (version.edits.size() + 1 == most_edits) return;
    const auto cost = [&](const Candidate& candidate) {
      // With two faults, the right edit mends about half of the failures.
      const double left = 1 - candidate.progress;
      return version.cost + (0.45 * candidate.edit.cost) + (3.5 * left * left);
    };
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.progress == 0; });
    // Among the edits of one round, each further case that is mended tells.
    std::ranges::stable_sort(candidates, {}, [](const Candidate& candidate) {
      return (0.45 * candidate.edit.cost) - (3 * candidate.progress);
    });
    for (std::size_t i = 0; i < std::min<std::size_t>(candidates.size(), 3); ++i) {
      Candidate& candidate = candidates[i];
      if (version.edits.empty()) note_partial_fix(candidate, cost(candidate));
      Version next{extended(version, candidate.edit), cost(candidate) + static_cast<double>(i),
                   std::move(candidate.program)};
      // Many edits mend some cases by luck, so only the best so far earns more time.
      double& best = best_costs_.at(version.edits.size());
      next.promising = candidate.progress >= 0.5 && next.cost < best;
      if (next.promising) {
        best = next.cost;
        go_on(patience::best_partial_fix);
      }
      next.too_slow = candidate.failure ? candidate.too_slow : version.too_slow;
      next.failures = version.too_slow ? version.failures : version.suite->failures();
      if (candidate.failure) next.failures = {*candidate.failure};
      // No other edit can do anything about a debug print, so the search starts again without it.
      next.necessary = i == 0 && candidate.edit.cause == say::debug_print() &&
                       version.suite->share_passed() < 0.25;
      if (versions_.emplace_back(std::move(next)).necessary) {
        version.untried.clear();
        return;
      }
    }
  }

  void note_partial_fix(const Candidate& candidate, double cost) {
    // A general edit may only make up for the fault, as one move more does for a move that is weak.
    if (!candidate.edit.is_template || candidate.edit.cost >= 2.4) return;
    if (candidate.progress < 0.6 || cost >= partial_fix_cost_) return;
    partial_fix_cost_ = cost;
    const int line = lines_of(context_->syntax, {&candidate.edit, 1})[0];
    partial_fix_ = {{line}, (Text(candidate.edit.cause) += as_text(" ")) += say::partial_fix(line)};
  }

  /// No wrong answer is left, but the program is too slow, or there was no time to show otherwise.
  void note_slow_fix(const std::vector<Edit>& edits) {
    if (versions_.front().too_slow || partial_fix_cost_ == 0 || edits.back().cost > 4.5) return;
    partial_fix_cost_ = 0;
    const std::vector<int> lines = lines_of(context_->syntax, edits);
    partial_fix_ = {lines, (Text(edits[0].cause) += as_text(" ")) += say::slow_fix(lines[0])};
  }

  const Context* context_;
  const RepairOptions* options_;
  VariantBuilder builder_;
  ThreadPool pool_;
  double patience_;  ///< in seconds, as are the next two
  double reserve_;
  double end_at_ = reserve_;  ///< of those left
  std::vector<TestCase> cases_;
  std::vector<TestCase> more_cases_;
  std::vector<TestCase> known_failures_;
  std::list<Version> versions_;
  std::size_t prepared_ = 0;
  std::size_t tried_ = 0;
  std::optional<Patch> patch_;
  std::optional<Evidence> partial_fix_;
  double partial_fix_cost_ = 2.5;
  std::array<double, most_edits - 1> best_costs_{2.5, 3};  ///< of partial fixes, by their length
};

}  // namespace

Repair repair(const Context& context, const RepairOptions& options) {
  return Search(context, options).run();
}

}  // namespace gridwit::debug
