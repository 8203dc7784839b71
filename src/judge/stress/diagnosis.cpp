// Naming is by elimination. A model stays a candidate while it predicts every output of the
// program. Further cases are picked to refute it: where it parts from the truth, from a rival
// candidate, and where it is right but another mistake is not. A program that merely resembles the
// model, and agrees with it on a share p of such cases, survives n of them with odds p^n.
//
// Where no single mistake is left, the same is done with pairs of them. Among thousands of pairs
// one may fit by luck on the few cases where its second half matters, so every model of either half
// must also be refuted several times over.
//
// A condition is reported when every failure meets it and chance cannot explain that: if a share p
// of the surveyed cases meets it, f failures that ignore it all do so with odds p^f. Only the
// survey counts towards the odds, as the cases of shrinking are near copies of each other.
#include "judge/stress/diagnosis.hpp"

#include <algorithm>
#include <cmath>

#include "judge/messages.hpp"
#include "testgen/generators.hpp"

namespace gridwit::judge {
namespace {

using testgen::GridCase;
using testgen::Prediction;

// Counted in distinct wrong outputs that the model predicted.
constexpr std::size_t least_evidence = 8;
constexpr std::size_t ample_evidence = 80;

constexpr std::size_t batch_size = 10;
constexpr std::size_t most_further_cases = 400;
constexpr std::size_t most_passes_reviewed = 150;
constexpr std::size_t most_large_reviewed = 3;

bool fits(const testgen::Model& model, const Trial& trial) {
  const Prediction prediction = model.predict(grid_of(trial.test));
  switch (prediction.kind) {
    case Prediction::Kind::exact: return trial.number == prediction.value;
    case Prediction::Kind::anything_wrong: return !trial.right();
    case Prediction::Kind::endless:
    case Prediction::Kind::unknown: break;
  }
  return true;
}

// Whether some output would fit only one of the two.
bool differ(const Prediction& one, const Prediction& other, std::int64_t answer) {
  if (!one.is_testable() || !other.is_testable()) return false;
  if (one.kind == other.kind) return one.value != other.value;
  return one.contradicts(answer) != other.contradicts(answer);
}

testgen::Test tells_apart(const testgen::Model& one, const testgen::Model& other) {
  return [&one, &other](const GridCase& grid, std::int64_t answer) {
    return differ(one.predict(grid), other.predict(grid), answer);
  };
}

bool same_mistakes(const Candidate& one, const Candidate& other) {
  return one.mistake == other.mistake && one.second == other.second;
}

// Whether the program is right and quick on the quick probes, and runs out on the slow ones. Those
// get ten times what the quick ones took, which allows for a slow language or style.
bool matches(RunCache& cache, const std::vector<testgen::Probe>& probes) {
  double slowest = 0;
  return !probes.empty() && std::ranges::all_of(probes, [&](const testgen::Probe& probe) {
    const testgen::TestCase test = cache.problem().grid_problem()->to_case(probe.grid);
    const Run run = cache.run_aside(test.input, probe.slow ? 0.5 + (10 * slowest) : 1);
    if (probe.slow) {
      return run.exit_reason == ExitReason::memory_limit ||
             (run.exit_reason == ExitReason::time_limit && !run.idle);
    }
    slowest = std::max(slowest, run.cpu_seconds);
    return run.exit_reason == ExitReason::finished && cache.problem().accepts(test, run.output);
  });
}

constexpr std::size_t most_surveyed = 600;
constexpr std::size_t ample_failures = 60;
constexpr std::ptrdiff_t least_failures = 5;
constexpr std::size_t most_large_failures = 10;
constexpr std::size_t most_conditions = 2;
constexpr double chance_allowed = 1e-4;

bool has(const testgen::FailureCondition& condition, const Trial& trial) {
  return condition.holds(grid_of(trial.test), number_of(trial.test));
}

// Conditions that no failure lacks. The rarest comes first, as it says the most, and another
// follows only if it is telling among the cases that meet the first.
std::vector<Text> shared_conditions(const testgen::TestPlan& test_plan, Trials failures,
                                    Trials survey, double surveyed_failures) {
  // Shrinking a large case leaves hundreds of near copies, each slow to examine.
  std::size_t large = 0;
  std::erase_if(failures, [&](const Trial* trial) {
    return trial->large() && std::ranges::count(survey, trial) == 0 &&
           ++large > most_large_failures;
  });
  std::vector<const testgen::FailureCondition*> shared;
  for (const testgen::FailureCondition& condition : test_plan.conditions) {
    if (std::ranges::all_of(failures, [&](const Trial* trial) { return has(condition, *trial); })) {
      shared.push_back(&condition);
    }
  }
  std::vector<Text> patterns;
  while (patterns.size() < most_conditions) {
    const testgen::FailureCondition* rarest = nullptr;
    Trials narrowed = survey;
    for (const testgen::FailureCondition* condition : shared) {
      Trials with = survey;
      std::erase_if(with, [condition](const Trial* trial) { return !has(*condition, *trial); });
      if (with.size() >= narrowed.size()) continue;
      rarest = condition;
      narrowed = std::move(with);
    }
    if (rarest == nullptr) break;
    const double share = static_cast<double>(narrowed.size()) / static_cast<double>(survey.size());
    if (std::pow(share, surveyed_failures) > chance_allowed) break;
    patterns.push_back(rarest->text);
    survey = std::move(narrowed);
  }
  return patterns;
}

std::optional<Text> shared_error(const Trials& failures) {
  const auto all = [&](const auto& test) {
    return std::ranges::all_of(failures, [&](const Trial* trial) {
      return trial->number && test(*trial->number, number_of(trial->test));
    });
  };
  const std::optional<std::int64_t> first = failures.front()->number;
  if (!first) return std::nullopt;
  const std::int64_t first_answer = number_of(failures.front()->test);
  if (all([&](auto got, auto) { return got == *first; }) &&
      !all([&](auto, auto right) { return right == first_answer; })) {
    return say::always_prints(*first);
  }
  // A negative number is no amount: it stands for "no solution".
  if (!all([](auto got, auto right) { return got >= 0 && right >= 0; })) return std::nullopt;
  const std::int64_t offset = *first - first_answer;
  if (offset != 0 && all([&](auto got, auto right) { return got - right == offset; })) {
    return offset < 0 ? say::always_too_low_by(-offset) : say::always_too_high_by(offset);
  }
  if (all([](auto got, auto right) { return got < right; })) return say::always_too_low();
  if (all([](auto got, auto right) { return got > right; })) return say::always_too_high();
  return std::nullopt;
}

}  // namespace

Diagnoser::Diagnoser(RunCache& cache, const Trial& failure)
    : cache_(&cache), problem_(cache.problem().grid_problem()), first_failure_(&failure) {
  for (const testgen::Mistake& mistake : problem_->test_plan.mistakes) {
    for (const testgen::Model& model : mistake.models) candidates_.push_back({&mistake, model});
  }
  if (!failure.cut_short()) return;
  // Of the models, only one that never ends explains hitting a limit, and only on a small case.
  failures_.push_back(&failure);
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    return failure.large() ||
           candidate.model.predict(grid_of(failure.test)).kind != Prediction::Kind::endless;
  });
}

void Diagnoser::review() {
  // By the order of review: small failures refute the most candidates at the least cost.
  Trials small_failures;
  Trials small_passes;
  Trials large_failures;
  for (; record_read_ < cache_->record().size(); ++record_read_) {
    const Trial& trial = *cache_->record()[record_read_];
    if (trial.cut_short()) continue;
    if (!trial.large()) {
      (trial.right() ? small_passes : small_failures).push_back(&trial);
    } else if (!trial.right()) {
      large_failures.push_back(&trial);
    }
  }
  std::ranges::stable_sort(small_failures, {}, [](const Trial* trial) { return trial->test.size; });
  small_passes.resize(std::min(small_passes.size(), most_passes_reviewed));
  large_failures.resize(std::min(large_failures.size(), most_large_reviewed));
  for (const auto& group : {small_failures, small_passes, large_failures}) {
    for (const Trial* trial : group) {
      reviewed_.push_back(trial);
      if (!trial->right()) failures_.push_back(trial);
      std::erase_if(candidates_,
                    [trial](const Candidate& candidate) { return !fits(candidate.model, *trial); });
    }
  }
  if (one_mistake_left()) review_rivals();
}

void Diagnoser::review_rivals() {
  if (!rivals_) {
    rivals_.emplace();
    const Candidate& named = candidates_.front();
    for (const testgen::Mistake* mistake : {named.mistake, named.second}) {
      if (mistake == nullptr) continue;
      for (const testgen::Model& model : mistake->lookalikes) rivals_->push_back({&model});
      if (named.second == nullptr) continue;
      for (const testgen::Model& model : mistake->models) rivals_->push_back({&model});
    }
  }
  for (auto& [model, reviewed, refutations] : *rivals_) {
    for (; reviewed < reviewed_.size() && refutations < least_evidence; ++reviewed) {
      const Trial& trial = *reviewed_[reviewed];
      if (!trial.large() && !fits(*model, trial)) ++refutations;
    }
  }
  std::erase_if(*rivals_, [](const Rival& rival) { return rival.refutations == least_evidence; });
}

// All pairs of models would be millions, so each mistake brings only its first, the plainest.
std::vector<Candidate> Diagnoser::fitting_pairs(Deadline deadline) const {
  const testgen::TestPlan& plan = problem_->test_plan;
  const auto most_per_pair = static_cast<std::size_t>(plan.effort / 16);
  std::vector<Candidate> pairs;
  Trials trials = reviewed_;
  for (auto one = plan.mistakes.begin(); one != plan.mistakes.end(); ++one) {
    for (auto other = one + 1; other != plan.mistakes.end(); ++other) {
      if (!cache_->in_time(deadline)) return {};
      std::size_t rows = one->models.size();
      std::size_t columns = other->models.size();
      while (rows * columns > most_per_pair) --(rows > columns ? rows : columns);
      for (std::size_t i = 0; i < rows * columns; ++i) {
        auto model = plan.combine(one->models[i / columns], other->models[i % columns]);
        if (!model) continue;
        const auto refuting =
            std::ranges::find_if(trials, [&](const Trial* trial) { return !fits(*model, *trial); });
        if (refuting == trials.end()) {
          pairs.push_back({&*one, std::move(*model), &*other});
        } else {
          std::rotate(trials.begin(), refuting,
                      refuting + 1);  // It will likely refute the next too.
        }
      }
    }
  }
  return pairs;
}

bool Diagnoser::one_mistake_left() const {
  return !candidates_.empty() && same_mistakes(candidates_.front(), candidates_.back());
}

bool Diagnoser::may_hang(const GridCase& grid) const {
  if (std::ranges::none_of(problem_->test_plan.mistakes, &testgen::Mistake::may_hang)) return false;
  return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
    return candidate.model.predict(grid).kind == Prediction::Kind::endless;
  });
}

std::optional<GridCase> Diagnoser::next_case(std::size_t number) const {
  const testgen::TestPlan& test_plan = problem_->test_plan;
  Random random(number);
  const Candidate& candidate = candidates_[random.below(static_cast<int>(candidates_.size()))];
  const testgen::Generator aimed =
      candidate.second == nullptr
          ? candidate.mistake->generator
          : testgen::either(candidate.mistake->generator, candidate.second->generator);
  const testgen::Generator ordinary = [&](Random& source) {
    return source.pick(test_plan.ordinary).generate(source);
  };
  const testgen::Generator near_a_failure = [&](Random& source) {
    return stirred(grid_of(source.pick(failures_)->test), source);
  };
  const auto find = [&](const testgen::Generator& generate, const testgen::Test& wanted) {
    return search(*problem_, {generate, wanted}, random, test_plan.effort / 10);
  };

  // Of every five cases one is not aimed at all, one or two tell the candidate from another
  // account, and the rest expose it.
  const std::size_t turn = number % 5;
  if (turn == 4) return ordinary(random);
  if (turn >= 2 && !one_mistake_left()) {
    const Candidate& other =
        same_mistakes(candidate, candidates_.front()) ? candidates_.back() : candidates_.front();
    return find(other.mistake->generator, tells_apart(candidate.model, other.model));
  }
  if (turn >= 2 && rivals_ && !rivals_->empty()) {
    return find(aimed, tells_apart(candidate.model, *random.pick(*rivals_).model));
  }
  if (const auto& other = test_plan.mistakes[number / 5 % test_plan.mistakes.size()];
      turn == 3 && !other.models.empty()) {
    const testgen::Model& model = other.models[random.below(static_cast<int>(other.models.size()))];
    return find(other.generator, tells_apart(candidate.model, model));
  }
  const testgen::Test exposed = testgen::exposes(candidate.model);
  if (auto found = find(turn == 0 ? aimed : ordinary, exposed)) return found;
  return find(near_a_failure, exposed);
}

void Diagnoser::eliminate(Deadline deadline) {
  review();
  for (const std::size_t end = asked_ + most_further_cases; asked_ < end; asked_ += batch_size) {
    if (candidates_.empty() || failures_.empty() || !cache_->in_time(deadline)) return;
    if (rivals_ && rivals_->empty() && evidence_ >= ample_evidence) return;
    const std::size_t before = failures_.size();
    const auto ask = [&](std::size_t index) {
      const std::optional<GridCase> grid = next_case(asked_ + index);
      return grid && !may_hang(*grid) ? std::optional(problem_->to_case(*grid)) : std::nullopt;
    };
    cache_->run_all({batch_size, ask}, deadline);
    review();
    evidence_ += failures_.size() - before;
  }
}

void Diagnoser::test_candidates(Deadline deadline) {
  const bool too_slow = first_failure_->verdict == Verdict::time_limit ||
                        first_failure_->verdict == Verdict::memory_limit;
  for (const testgen::Mistake& mistake : problem_->test_plan.mistakes) {
    if (!too_slow || !cache_->in_time(deadline) || !matches(*cache_, mistake.probes)) continue;
    slow_ = &mistake;
    return;
  }
  eliminate(deadline);
  if (!candidates_.empty() || first_failure_->cut_short() || !problem_->test_plan.combine) return;
  candidates_ = fitting_pairs(deadline);
  rivals_.reset();
  evidence_ = 0;
  eliminate(deadline);
}

std::optional<Candidate> Diagnoser::diagnosis() {
  if (slow_ != nullptr) return Candidate{slow_};
  review();
  if (!one_mistake_left() || evidence_ < least_evidence || !rivals_ || !rivals_->empty())
    return std::nullopt;
  // A model that predicts nothing for a case fits any output, which is no evidence for it.
  const auto foreseen = [this](const Candidate& candidate) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < failures_.size() && count < least_evidence; ++i) {
      const testgen::TestCase& test = failures_[i]->test;
      if (candidate.model.predict(grid_of(test)).contradicts(number_of(test))) ++count;
    }
    return count == least_evidence;
  };
  const auto found = std::ranges::find_if(candidates_, foreseen);
  if (found == candidates_.end()) return std::nullopt;
  return *found;
}

Trials take_survey(RunCache& cache, std::uint64_t start, const Trial& failure, Deadline deadline) {
  const testgen::Problem& problem = cache.problem();
  // Only over grids are there conditions to tell apart, which takes many cases.
  const bool thorough = problem.grid_problem() != nullptr;
  const auto make = [&](std::size_t index) {
    // Large cases are slow, so one round of them must do unless the failure needs them.
    const bool spared = !thorough || (index >= testgen::round_size && !failure.large());
    return spared && problem.is_large(start + index) ? std::nullopt
                                                     : problem.test_case(start + index);
  };
  Trials survey;
  std::size_t failed = 0;
  const auto enough = [&](const Trial& trial) {
    if (std::ranges::count(survey, &trial) > 0) return false;
    survey.push_back(&trial);
    if (trial.fails_like(failure)) ++failed;
    return failed >= ample_failures && survey.size() >= testgen::round_size;
  };
  const std::size_t most = thorough ? most_surveyed : std::size_t{testgen::round_size / 2};
  cache.first({most, make}, enough, deadline);
  return survey;
}

std::vector<Text> find_patterns(const RunCache& cache, const Trials& survey, const Trial& failure) {
  const auto alike = [&](const Trial* trial) { return trial->fails_like(failure); };
  const auto failed = std::ranges::count_if(survey, alike);
  if (failed < least_failures) return {};

  Trials failures;
  std::ranges::copy_if(cache.record(), std::back_inserter(failures), alike);
  std::vector<Text> patterns;
  if (failures.size() == cache.record().size()) patterns = {say::fails_every_case()};
  if (const testgen::GridProblem* problem = cache.problem().grid_problem()) {
    if (patterns.empty()) {
      patterns =
          shared_conditions(problem->test_plan, failures, survey, static_cast<double>(failed));
    }
    if (const std::optional<Text> error = shared_error(failures)) patterns.push_back(*error);
  }
  if (!patterns.empty()) patterns.insert(patterns.begin(), say::surveyed(survey.size(), failed));
  return patterns;
}

}  // namespace gridwit::judge
