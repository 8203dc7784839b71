#include "judge/stress/stress_test.hpp"

#include <algorithm>

#include "judge/stress/case_search.hpp"
#include "judge/stress/diagnosis.hpp"
#include "judge/stress/shrink.hpp"

namespace gridwit::judge {
namespace {

/// A failure that a fresh run has shown, if there is one.
struct SearchResult {
  const Trial* failure = nullptr;
  std::size_t cases = 0;
  bool conclusive = false;
};

// The warm runs whose time and memory say most about the limits.
Trials heaviest_warm_runs(const RunCache& cache) {
  Trials warm = cache.record();
  std::erase_if(warm, [](const Trial* trial) { return !trial->run.warm; });
  if (warm.empty()) return {};
  const Trial* slowest =
      std::ranges::max(warm, {}, [](auto* trial) { return trial->run.cpu_seconds; });
  const Trial* largest =
      std::ranges::max(warm, {}, [](auto* trial) { return trial->run.peak_bytes; });
  return slowest == largest ? Trials{slowest} : Trials{slowest, largest};
}

SearchResult search_and_confirm(RunCache& cache, CaseSearch& search) {
  const Trial* failure = search.find_failure();
  const SearchResult result{failure, cache.record().size(), search.met_every_kind()};
  if (failure != nullptr && !failure->run.warm) {
    // Shrinking will use warm runs, so they must show the failure too.
    if (failure->cut_short()) return result;
    const Trials again = cache.rerun(failure->test, 1, no_deadline, false);
    if (!again.empty() && again[0]->run.warm && !again[0]->same_result(*failure)) {
      cache.drop_warm_runs(*failure);
    }
    return result;
  }
  for (const Trial* warm : failure != nullptr ? Trials{failure} : heaviest_warm_runs(cache)) {
    const Trials fresh = cache.rerun(warm->test);
    if (fresh.empty()) return {nullptr, result.cases, false};
    const bool agree = fresh[0]->same_result(*warm);
    if (!agree) cache.drop_warm_runs(*fresh[0]);
    if (!agree && fresh[0]->right()) return search_and_confirm(cache, search);
    if (fresh[0]->verdict != Verdict::accepted) return {fresh[0], result.cases};
  }
  return result;
}

// The format of SW Expert Academy: a count of cases comes first, and each answer follows "#1 ".
bool has_samsung_format(RunCache& cache, const Trial& failure) {
  const auto numbered = [](std::string_view output) {
    const auto words = testgen::words_of(output);
    return !words.empty() && words.front() == "#1";
  };
  if (numbered(failure.test.answer)) return false;
  if (!failure.run.output.empty()) return numbered(failure.run.output);
  // It may have died for want of the count.
  const auto passed = [](const Trial* trial) { return trial->verdict == Verdict::accepted; };
  return std::ranges::none_of(cache.record(), passed) &&
         numbered(cache.run_aside("1\n" + failure.test.input, 1).output);
}

// The smallest case on record that fails like `failure`.
const Trial& smallest_like(const RunCache& cache, const Trial& failure) {
  const Trial* best = &failure;
  for (const Trial* trial : cache.record()) {
    if (trial->fails_like(failure) && trial->test.size < best->test.size) best = trial;
  }
  return *best;
}

/// A failure, as far as it has been shrunk and explained.
struct Analysis {
  const Trial* best = nullptr;
  std::optional<Candidate> candidate{};
  std::vector<Text> patterns{};
  std::optional<Variation> varies{};
};

// A named mistake shrinks without the program.
void name_mistake(RunCache& cache, Analysis& analysis, bool shrinks, Deadline deadline) {
  const Trial*& best = analysis.best;
  cache.enter(Phase::naming);
  Diagnoser diagnoser(cache, *best);
  diagnoser.test_candidates(cache.part_of(deadline, 0.5));
  analysis.candidate = diagnoser.diagnosis();
  if (!analysis.candidate || best->cut_short() || !shrinks) return;
  cache.enter(Phase::shrinking);
  const auto [mistake, model, second] = *analysis.candidate;
  const Trial* modelled = shrink_by_model(cache, *best, *mistake, model, deadline);
  best = modelled != nullptr
             ? modelled
             : &shrink(cache, smallest_like(cache, *best), ShrinkGoal::local_minimum, deadline);
  analysis.candidate = diagnoser.diagnosis();  // the runs of shrinking must bear the name out too
}

Analysis analyse(RunCache& cache, const Trial& failure, const StressOptions& options,
                 Deadline deadline) {
  Analysis analysis{&failure};
  const Trial*& best = analysis.best;
  const auto shrink_to = [&](ShrinkGoal goal, Deadline until) {
    cache.enter(Phase::shrinking);
    if (options.shrink) best = &shrink(cache, smallest_like(cache, *best), goal, until);
  };
  if (failure.debug_prints) {
    shrink_to(ShrinkGoal::local_minimum, deadline);
    return analysis;
  }
  if (!failure.cut_short()) shrink_to(ShrinkGoal::not_large, cache.part_of(deadline, 0.5));
  if (options.diagnose && cache.problem().grid_problem() != nullptr) {
    name_mistake(cache, analysis, options.shrink, deadline);
    if (analysis.candidate && analysis.candidate->model.predict) return analysis;
    // A puzzle's tiny cases come first, so there is little left to shrink.
    if (options.brief) deadline = std::min(deadline, cache.now() + 0.6);
  }
  if (failure.cut_short()) {
    cache.enter(Phase::shrinking);
    if (options.shrink && !options.brief) best = &halve(cache, failure, deadline);
    return analysis;
  }
  shrink_to(ShrinkGoal::local_minimum, cache.part_of(deadline, 0.5));
  const std::uint64_t start = (options.seed * testgen::cases_per_seed) + most_searched;
  const Trials survey =
      options.diagnose ? take_survey(cache, start, *best, cache.part_of(deadline, 0.5)) : Trials{};
  shrink_to(ShrinkGoal::smallest, deadline);
  analysis.patterns = find_patterns(cache, survey, failure);
  return analysis;
}

// Runs a failing case until `times` fresh runs have seen it, and more if they differ. The result's
// best is a fresh run that fails like `trial`, or null if there was none.
Analysis repeat(RunCache& cache, const Trial& trial, std::size_t times, Deadline deadline) {
  constexpr std::size_t times_if_it_varies = 20;
  Trials runs;
  if (!trial.run.warm) runs.push_back(&trial);
  const auto run_until = [&](std::size_t count) {
    std::ranges::copy(cache.rerun(trial.test, count - runs.size(), deadline),
                      std::back_inserter(runs));
  };
  run_until(times);
  const auto differs = [&](const Trial* run) { return !run->same_result(*runs.front()); };
  Analysis result;
  if (std::ranges::any_of(runs, differs)) {
    run_until(times_if_it_varies);
    const auto passed = std::ranges::count(runs, Verdict::accepted, &Trial::verdict);
    result.varies = {runs.size(), runs.size() - static_cast<std::size_t>(passed)};
  } else if (!runs.empty() && !runs.front()->same_result(trial)) {
    cache.drop_warm_runs(*runs.front());
    return result;
  }
  const auto alike = std::ranges::find_if(runs, [&](auto* run) { return run->fails_like(trial); });
  if (alike != runs.end()) result.best = *alike;
  return result;
}

// As analyse(), but the counterexample is one that fresh runs have shown. `failure` is such a run.
Analysis analyse_and_confirm(RunCache& cache, const Trial& failure, const StressOptions& options,
                             Deadline deadline) {
  Analysis analysis = analyse(cache, failure, options, deadline);
  // A model that has predicted dozens of outputs leaves no doubt that they are steady.
  const bool steady = analysis.candidate || failure.cut_short() || !options.shrink;
  const std::size_t times = steady ? 1 : 5;
  const Deadline a_little_later = std::max(deadline, cache.now() + 1);
  Analysis shrunk = repeat(cache, *analysis.best, times, a_little_later);
  if (shrunk.best != nullptr && !shrunk.varies) {
    analysis.best = shrunk.best;
    return analysis;
  }
  if (shrunk.best == nullptr) {
    cache.drop_warm_runs(failure);
    return cache.in_time(deadline) ? analyse_and_confirm(cache, failure, options, deadline)
                                   : Analysis{&failure};
  }
  // Shrinking is misled by luck, and may end at a case that fails far less often than the first.
  const auto mostly_fails = [](const Analysis& seen) {
    return !seen.varies || 2 * seen.varies->failed > seen.varies->runs;
  };
  if (mostly_fails(shrunk)) return shrunk;
  const Analysis first = repeat(cache, failure, 2 * times, a_little_later);
  return mostly_fails(first) ? first : shrunk;
}

Counterexample counterexample_of(const testgen::Problem& problem, const Analysis& analysis) {
  const Trial& trial = *analysis.best;
  Counterexample found{trial.test, trial.run, problem.best_plan(trial.test), trial.debug_prints};
  found.patterns = analysis.patterns;
  found.varies = analysis.varies;
  if (found.plan) found.plan_in_words = problem.plan_in_words(*found.plan);
  if (!analysis.candidate) return found;
  found.mistake = {analysis.candidate->mistake->text};
  if (const auto* second = analysis.candidate->second) found.mistake->second = second->text;
  if (const auto& play = analysis.candidate->model.play) {
    found.mistake->play = play(grid_of(trial.test), found.plan.value_or(""));
  }
  return found;
}

}  // namespace

Finding stress_test(const testgen::Problem& problem, Runner& runner, const StressOptions& options) {
  RunCache cache(problem, runner, options);
  CaseSearch search(cache, options);
  const auto [failure, cases, conclusive] = search_and_confirm(cache, search);

  Finding finding{.cases = cases, .conclusive = conclusive || failure != nullptr};
  if (failure != nullptr) {
    finding.verdict = failure->verdict;
    const bool samsung_format = options.diagnose && has_samsung_format(cache, *failure);
    StressOptions follow_up = options;
    // A program that has misread its input shows no mistake in the rules.
    if (samsung_format && failure->verdict != Verdict::wrong_answer) follow_up.diagnose = false;
    const Deadline deadline = options.brief
                                  ? cache.now() + (follow_up_seconds / 2)
                                  : std::max(options.seconds, cache.now() + follow_up_seconds);
    finding.failure =
        counterexample_of(problem, analyse_and_confirm(cache, *failure, follow_up, deadline));
    finding.failure->samsung_format = samsung_format;
  }
  finding.slowest_seconds = cache.most_used().seconds;
  finding.peak_bytes = cache.most_used().bytes;
  Trials met = cache.record();
  std::ranges::stable_sort(met, {}, [](const Trial* trial) { return trial->test.size; });
  for (const Trial* trial : met) {
    if (finding.failure && trial->test.input == finding.failure->test.input) continue;
    (trial->right() ? finding.passing : finding.failing).push_back(trial->test);
  }
  return finding;
}

}  // namespace gridwit::judge
