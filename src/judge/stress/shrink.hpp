#pragma once

// Makes a failing case small, by delta debugging. The result is the case itself, or one of the
// problem's smaller cases that fails in the same way.

#include "judge/stress/run_cache.hpp"

namespace gridwit::judge {

/// Edits `test` until no single edit keeps `fails` true, `fails` has been asked `tries` times, or
/// `cancel` is true. `fails` is asked on the caller's thread, and never about `test` itself.
testgen::TestCase shrink(const testgen::Problem& problem, testgen::TestCase test,
                         const std::function<bool(const testgen::TestCase&)>& fails,
                         std::size_t tries, const std::function<bool()>& cancel = {});

enum class ShrinkGoal : std::uint8_t {
  not_large,
  local_minimum,  ///< No single edit keeps the failure.
  smallest,       ///< Nor does any of the other small cases that are drawn then.
};

/// Shrinks by running the program.
const Trial& shrink(RunCache& cache, const Trial& failure, ShrinkGoal goal, Deadline deadline);

/// Shrinks against a model of the program, where a try costs microseconds, and spends one run on
/// the result. Null if the program does not fail on that as it did before.
const Trial* shrink_by_model(RunCache& cache, const Trial& failure, const testgen::Mistake& mistake,
                             const testgen::Model& model, Deadline deadline);

/// For a case that hits a limit: a few bold cuts only. Each try may cost the whole time limit, and
/// a case just over the limit would not fail on another machine.
const Trial& halve(RunCache& cache, const Trial& failure, Deadline deadline);

}  // namespace gridwit::judge
