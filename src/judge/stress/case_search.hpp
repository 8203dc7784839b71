#pragma once

// The order in which a program meets the cases.

#include "judge/stress/run_cache.hpp"

namespace gridwit::judge {

/// Cases from this far into a seed on are never part of the search.
inline constexpr std::uint64_t most_searched = testgen::cases_per_seed - (50 * testgen::round_size);

class CaseSearch {
 public:
  CaseSearch(RunCache& cache, const StressOptions& options);

  /// The first case that fails for real or, if there is none, the first spoilt by debug prints.
  /// A later call goes over the same cases, and runs those that are not on record.
  const Trial* find_failure();

  /// Whether the whole first round, and so every kind of case, is on record.
  [[nodiscard]] bool met_every_kind() const;

 private:
  const Trial* first_failure(const testgen::CaseList& cases, Deadline deadline);
  /// Among the cases from `first` to before `end` whose index is `wanted`.
  const Trial* first_failure(std::size_t first, std::size_t end,
                             const std::function<bool(std::size_t)>& wanted, Deadline deadline);
  const Trial* search_tiny_cases(Deadline deadline);
  std::optional<testgen::TestCase> test_case(std::size_t index);

  struct Made {
    std::optional<testgen::TestCase> test;
  };

  RunCache* cache_;
  const StressOptions* options_;
  std::uint64_t start_;
  std::size_t count_;
  std::size_t first_round_;
  /// The first rounds are gone over several times, and making a case may be dear.
  std::vector<std::optional<Made>> made_;
  const Trial* spoilt_by_prints_ = nullptr;
};

}  // namespace gridwit::judge
