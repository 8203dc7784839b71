#pragma once

// Explains a failure from behaviour alone: by a known mistake, or by what the failures share.

#include "judge/stress/run_cache.hpp"

namespace gridwit::judge {

struct Candidate {
  const testgen::Mistake* mistake = nullptr;
  testgen::Model model{};                    ///< empty for a mistake that only makes a program slow
  const testgen::Mistake* second = nullptr;  ///< if the model has two mistakes at once
};

/// The models that could have printed all that the program has printed so far.
class Diagnoser {
 public:
  /// Precondition: the cache's problem is a GridProblem.
  Diagnoser(RunCache& cache, const Trial& failure);

  /// Runs further cases until no candidate is left, one mistake is well confirmed, or time is up.
  /// If no single mistake is left, it does the same with pairs of them.
  void test_candidates(Deadline deadline);

  /// A model of the only mistake, or pair, that explains every run on record, if enough runs bear
  /// it out.
  std::optional<Candidate> diagnosis();

 private:
  /// A simpler account of the program, which several runs must refute before a name is given.
  struct Rival {
    const testgen::Model* model = nullptr;
    std::size_t reviewed = 0;
    std::size_t refutations = 0;
  };

  void eliminate(Deadline deadline);
  void review();
  void review_rivals();
  [[nodiscard]] std::vector<Candidate> fitting_pairs(Deadline deadline) const;
  [[nodiscard]] bool one_mistake_left() const;
  [[nodiscard]] bool may_hang(const testgen::GridCase& grid) const;
  [[nodiscard]] std::optional<testgen::GridCase> next_case(std::size_t number) const;

  RunCache* cache_;
  const testgen::GridProblem* problem_;
  const Trial* first_failure_;
  const testgen::Mistake* slow_ = nullptr;
  std::vector<Candidate> candidates_;
  std::optional<std::vector<Rival>> rivals_;  ///< not yet refuted; set once one mistake is left
  Trials failures_;
  Trials reviewed_;
  std::size_t evidence_ = 0;  ///< failures among the further cases
  std::size_t record_read_ = 0;
  std::size_t asked_ = 0;
};

/// Runs cases from number `start` on, which are picked without regard to the program, until plenty
/// of them fail like `failure`.
Trials take_survey(RunCache& cache, std::uint64_t start, const Trial& failure, Deadline deadline);

/// Sentences on the runs on record that fail like `failure`.
std::vector<Text> find_patterns(const RunCache& cache, const Trials& survey, const Trial& failure);

}  // namespace gridwit::judge
