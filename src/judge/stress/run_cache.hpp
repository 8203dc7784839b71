#pragma once

// Runs cases on the program, in parallel, and keeps the record that naming and shrinking read.

#include <atomic>
#include <deque>
#include <mutex>
#include <unordered_map>
#include <unordered_set>

#include "judge/stress/stopwatch.hpp"
#include "judge/stress/stress_test.hpp"
#include "search/thread_pool.hpp"

namespace gridwit::judge {

/// In seconds, by RunCache::now().
using Deadline = double;
inline constexpr Deadline no_deadline = 1e18;
/// The least that a failure gets for being shrunk and explained.
inline constexpr double follow_up_seconds = 5;

struct Trial {
  testgen::TestCase test;
  Run run;
  Verdict verdict = Verdict::accepted;
  bool debug_prints = false;             ///< a wrong answer only because of other output
  std::optional<std::int64_t> number{};  ///< what the program answered, debug prints aside

  [[nodiscard]] bool right() const { return verdict == Verdict::accepted || debug_prints; }
  [[nodiscard]] bool large() const { return test.kind == testgen::CaseKind::large; }
  /// Whether the program hit a limit, so that its answer is unknown and a rerun is dear.
  /// Such a run is never warm.
  [[nodiscard]] bool cut_short() const {
    return run.exit_reason != ExitReason::finished && run.exit_reason != ExitReason::crashed;
  }
  [[nodiscard]] bool fails_like(const Trial& other) const {
    return verdict == other.verdict && debug_prints == other.debug_prints;
  }
  [[nodiscard]] bool same_result(const Trial& other) const {
    return fails_like(other) && number == other.number;
  }
};

/// Each lives as long as its RunCache.
using Trials = std::vector<const Trial*>;

class RunCache {
 public:
  struct Hit {
    std::size_t index = 0;
    const Trial* trial = nullptr;
  };

  RunCache(const testgen::Problem& problem, Runner& runner, const StressOptions& options);

  /// The first wanted trial. Threads run ahead, but `wanted` and the record get the trials in the
  /// list's order and none after the hit, so neither depends on the number of threads.
  /// No case is run twice, and none starts after the deadline.
  std::optional<Hit> first(const testgen::CaseList& cases,
                           const std::function<bool(const Trial&)>& wanted, Deadline deadline);
  void run_all(const testgen::CaseList& cases, Deadline deadline);

  /// New runs of a case, which stay off the record. The first starts whatever the deadline, but all
  /// are given up at the outer one.
  Trials rerun(const testgen::TestCase& test, std::size_t times = 1,
               Deadline deadline = no_deadline, bool fresh = true);
  /// A run of so many seconds at most, on an input that need not be one of the problem's.
  Run run_aside(std::string_view input, double seconds);

  /// For when warm runs prove unreliable: forgets them, records `fresh`, and makes no more.
  void drop_warm_runs(const Trial& fresh);
  void run_large_cases_fresh(bool on) { large_cases_fresh_ = on; }

  /// Until the first call there is no outer deadline.
  void start_clock();
  /// The seconds that are charged to the program.
  [[nodiscard]] double now() const;
  [[nodiscard]] bool in_time(Deadline deadline) const;
  /// The moment at which `share` of the time from now to `deadline` has passed.
  [[nodiscard]] Deadline part_of(Deadline deadline, double share) const {
    return deadline - ((deadline - now()) * (1 - share));
  }
  void enter(Phase phase) { phase_ = phase; }

  [[nodiscard]] const testgen::Problem& problem() const { return *problem_; }
  /// Distinct cases. Not to be read while a list runs.
  [[nodiscard]] const Trials& record() const { return record_; }
  [[nodiscard]] bool on_record(const testgen::TestCase& test) const;
  /// The most time and memory that a fresh run on record, or a rerun, has used.
  [[nodiscard]] Limits most_used() const { return most_used_; }

 private:
  /// Of wall time since start_clock(), leaving out Ctrl-Z.
  [[nodiscard]] double elapsed() const { return stopwatch_.seconds() - clock_start_.value_or(0); }
  /// Whether the user has cancelled, or the outer deadline is within `margin` seconds.
  [[nodiscard]] bool must_stop(double margin = 0) const;
  Run timed_run(std::string_view input, RunOptions options, const std::atomic<bool>* needless);
  /// Null if the run was stopped.
  const Trial* execute(testgen::TestCase test, bool fresh,
                       const std::atomic<bool>* needless = nullptr);
  const Trial* cached_or_executed(testgen::TestCase test, const std::atomic<bool>& needless);
  void add_to_record(const Trial& trial);
  void note_use(const Run& run);

  const testgen::Problem* problem_;
  Runner* runner_;
  const StressOptions* options_;
  double run_seconds_;
  Phase phase_ = Phase::searching;
  ThreadPool pool_;

  Stopwatch stopwatch_;
  std::optional<double> clock_start_;
  std::atomic<double> uncharged_ = 0;  ///< wall time that runs have spent without a core

  std::atomic<bool> fresh_only_;
  bool large_cases_fresh_ = false;
  std::atomic<bool> last_was_warm_ = true;
  std::atomic<double> warm_seconds_ = 1;  ///< a warm run that takes longer starts again, fresh

  std::mutex mutex_;
  std::deque<Trial> trials_;
  std::unordered_map<std::string_view, const Trial*> by_input_;
  std::unordered_set<std::string_view> recorded_;
  Trials record_;
  Limits most_used_;
};

}  // namespace gridwit::judge
