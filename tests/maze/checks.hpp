#pragma once

#include <gtest/gtest.h>

#include <cstdint>

#include "gridwit/maze.hpp"
#include "puzzles/maze/format.hpp"
#include "puzzles/maze/reference.hpp"
#include "puzzles/maze/solver.hpp"
#include "search/context.hpp"

namespace gridwit::maze::samples {

// These take an Instance or a robots::Instance.

std::int64_t true_answer(const auto& maze) {
  SearchContext context;
  return solve_reference(maze, context).bound;
}

auto solve_with(const auto& maze, const Budget& budget, Tier tier = best_tier()) {
  SearchContext context(budget, tier);
  return solve_fast(maze, context);
}

/// Whether `solution` claims `answer` as proved, with a plan that the rules score the same.
testing::AssertionResult proves(const auto& solution, const auto& maze, std::int64_t answer) {
  const std::int64_t played = solution.plan ? play(maze, *solution.plan) : -1;
  if (solution.optimal && solution.answer == answer && solution.bound == answer &&
      played == answer) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "expected " << answer << ", got a plan of " << played
                                     << " and a bound of " << solution.bound << " in\n"
                                     << to_text(maze).substr(0, 5000);
}

}  // namespace gridwit::maze::samples
