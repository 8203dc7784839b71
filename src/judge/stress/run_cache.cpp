#include "judge/stress/run_cache.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace gridwit::judge {
namespace {

/// On a busy machine, a second of the program's time may take this many.
constexpr double most_stretch = 3;

bool hit_a_limit(const Run& run) {
  return run.exit_reason == ExitReason::time_limit || run.exit_reason == ExitReason::memory_limit ||
         run.exit_reason == ExitReason::output_limit;
}

std::optional<std::int64_t> last_number(std::string_view output) {
  constexpr std::string_view blanks = " \t\r\n";
  output = output.substr(0, output.find_last_not_of(blanks) + 1);
  output.remove_prefix(output.find_last_of(blanks) + 1);
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(output.data(), output.data() + output.size(), number);
  if (error != std::errc{} || stop != output.data() + output.size()) return std::nullopt;
  return number;
}

// The record holds thousands of runs, so each keeps only both ends of a flood of output.
void clip(std::string& output) {
  constexpr std::size_t kept = 8192;
  if (output.size() <= 2 * kept) return;
  output = output.substr(0, kept) + "\n...\n" + output.substr(output.size() - kept);
}

Trial trial_of(const testgen::Problem& problem, testgen::TestCase test, Run run) {
  Trial trial{std::move(test), std::move(run)};
  trial.verdict = verdict_on(problem, trial.test, trial.run);
  const bool wrong = trial.verdict == Verdict::wrong_answer;
  trial.debug_prints = wrong && right_but_for_debug_prints(trial.run.output, trial.test.answer);
  if (trial.right() || wrong) {
    trial.number = last_number(trial.right() ? trial.test.answer : trial.run.output);
  }
  clip(trial.run.output);
  return trial;
}

}  // namespace

Verdict verdict_on(const testgen::Problem& problem, const testgen::TestCase& test, const Run& run) {
  if (run.exit_reason != ExitReason::finished) return verdict_of(run, test.answer);
  return problem.accepts(test, run.output) ? Verdict::accepted : Verdict::wrong_answer;
}

RunCache::RunCache(const testgen::Problem& problem, Runner& runner, const StressOptions& options)
    : problem_(&problem),
      runner_(&runner),
      options_(&options),
      run_seconds_(options.run_seconds.value_or(problem.limits().seconds)),
      pool_(options.threads),
      fresh_only_(options.fresh) {}

void RunCache::start_clock() {
  if (clock_start_) return;
  clock_start_ = stopwatch_.seconds();
  uncharged_ = 0;
}

double RunCache::now() const {
  const double wall = elapsed();
  return std::max(wall - uncharged_, wall / most_stretch);
}

bool RunCache::must_stop(double margin) const {
  const double end = (most_stretch * options_->seconds) + follow_up_seconds + run_seconds_;
  return (options_->cancel && options_->cancel()) || (clock_start_ && elapsed() + margin >= end);
}

bool RunCache::in_time(Deadline deadline) const {
  return now() < deadline && !must_stop(run_seconds_);
}

Run RunCache::timed_run(std::string_view input, RunOptions options,
                        const std::atomic<bool>* needless) {
  // Ending a run may cost the warm process, so a short one is left to finish.
  constexpr double patience = 1;
  // What a run takes beyond its CPU time on an idle machine.
  constexpr double overhead = 0.003;
  const double start = stopwatch_.seconds();
  options.cancel = [&] {
    return must_stop() || (needless && *needless && stopwatch_.seconds() > start + patience);
  };
  Run run = runner_->run(input, options);
  const double waited = stopwatch_.seconds() - start - run.cpu_seconds - overhead;
  const std::scoped_lock lock(mutex_);
  if (waited > 0 && !run.idle) uncharged_ = uncharged_ + (waited / options_->threads);
  return run;
}

const Trial* RunCache::execute(testgen::TestCase test, bool fresh,
                               const std::atomic<bool>* needless) {
  // Only a fresh run can break a limit, so a warm one does not get the whole time to find that out.
  RunOptions options{.fresh = fresh || fresh_only_};
  if (!options.fresh && last_was_warm_ && warm_seconds_ < run_seconds_)
    options.seconds = warm_seconds_;
  Run run = timed_run(test.input, options, needless);
  if (!options.fresh) last_was_warm_ = run.warm;
  const bool timed_out = run.exit_reason == ExitReason::time_limit;
  // Once the verdict is known, a brief test does not wait to learn that another case is slow too.
  const bool settled = options_->brief && phase_ != Phase::searching && timed_out;
  if (!settled && hit_a_limit(run) && (run.warm || (timed_out && options.seconds))) {
    if (needless && *needless) return nullptr;
    run = timed_run(test.input, {.fresh = true}, needless);
    if (run.exit_reason == ExitReason::finished) {
      if (timed_out) warm_seconds_ = std::max(warm_seconds_.load(), 2 * run.cpu_seconds);
      if (!timed_out || run.cpu_seconds < warm_seconds_ / 4) fresh_only_ = true;
    }
  }
  if (run.exit_reason == ExitReason::stopped) return nullptr;
  Trial trial = trial_of(*problem_, std::move(test), std::move(run));
  const std::scoped_lock lock(mutex_);
  return &trials_.emplace_back(std::move(trial));
}

const Trial* RunCache::cached_or_executed(testgen::TestCase test,
                                          const std::atomic<bool>& needless) {
  std::unique_lock lock(mutex_);
  if (const auto known = by_input_.find(test.input); known != by_input_.end()) return known->second;
  lock.unlock();
  const bool fresh = large_cases_fresh_ && test.kind == testgen::CaseKind::large;
  const Trial* trial = execute(std::move(test), fresh, &needless);
  if (trial == nullptr) return nullptr;
  lock.lock();
  // If another thread has run the same case meanwhile, its trial stands.
  return by_input_.emplace(trial->test.input, trial).first->second;
}

bool RunCache::on_record(const testgen::TestCase& test) const {
  return recorded_.contains(test.input);
}

void RunCache::add_to_record(const Trial& trial) {
  if (!recorded_.insert(trial.test.input).second) return;
  record_.push_back(&trial);
  note_use(trial.run);
  if (options_->progress) options_->progress(record_.size(), phase_);
}

void RunCache::note_use(const Run& run) {
  if (run.warm) return;
  most_used_.seconds = std::max(most_used_.seconds, run.cpu_seconds);
  most_used_.bytes = std::max(most_used_.bytes, run.peak_bytes);
}

std::optional<RunCache::Hit> RunCache::first(const testgen::CaseList& cases,
                                             const std::function<bool(const Trial&)>& wanted,
                                             Deadline deadline) {
  struct Result {
    const Trial* trial = nullptr;
    std::exception_ptr error;  ///< It too counts only when its turn comes.
  };
  std::map<std::size_t, Result> waiting;
  std::size_t turn = 0;
  std::optional<Hit> hit;
  std::atomic<bool> settled = false;
  pool_.parallel_for(cases.count, [&](std::size_t index, int /*worker*/) {
    if (settled || !in_time(deadline)) return false;
    Result result;
    try {
      std::optional<testgen::TestCase> test = cases.make(index);
      if (test && !settled) result.trial = cached_or_executed(std::move(*test), settled);
    } catch (...) {
      result.error = std::current_exception();
    }
    const std::scoped_lock lock(mutex_);
    waiting.emplace(index, result);
    for (; !settled && waiting.contains(turn); ++turn) {
      const Result next = waiting.extract(turn).mapped();
      settled = next.error != nullptr;
      if (next.error) std::rethrow_exception(next.error);
      if (next.trial == nullptr) continue;
      add_to_record(*next.trial);
      if (wanted(*next.trial)) hit = Hit{turn, next.trial};
      settled = hit.has_value();
    }
    return !result.error;
  });
  return hit;
}

void RunCache::run_all(const testgen::CaseList& cases, Deadline deadline) {
  first(cases, [](const Trial&) { return false; }, deadline);
}

Trials RunCache::rerun(const testgen::TestCase& test, std::size_t times, Deadline deadline,
                       bool fresh) {
  Trials runs(times);
  pool_.parallel_for(times, [&](std::size_t index, int /*worker*/) {
    if (index == 0 ? !must_stop() : in_time(deadline)) runs[index] = execute(test, fresh);
  });
  std::erase(runs, nullptr);
  for (const Trial* trial : runs) note_use(trial->run);
  return runs;
}

Run RunCache::run_aside(std::string_view input, double seconds) {
  return timed_run(input, {.fresh = fresh_only_, .seconds = seconds}, nullptr);
}

void RunCache::drop_warm_runs(const Trial& fresh) {
  fresh_only_ = true;
  std::erase_if(by_input_, [](const auto& entry) { return entry.second->run.warm; });
  std::erase_if(record_, [](const Trial* trial) { return trial->run.warm; });
  std::erase_if(recorded_, [this](std::string_view input) { return !by_input_.contains(input); });
  add_to_record(*by_input_.emplace(fresh.test.input, &fresh).first->second);
}

}  // namespace gridwit::judge
