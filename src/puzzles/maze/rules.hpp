#pragma once

#include <cstddef>
#include <vector>

#include "base/geometry.hpp"
#include "gridwit/maze.hpp"
#include "puzzles/maze/cells.hpp"

namespace gridwit::maze {

/// What one step did.
struct Step {
  Direction direction{};
  Cell to;
  KeySet keys_before = 0;
  KeySet keys_after = 0;

  bool operator==(const Step&) const = default;
};

/// In reading order.
std::vector<Cell> starts_of(const Grid<char>& cells);
/// Precondition: `instance` is valid.
Cell start_of(const Instance& instance);
/// The letters that lie in the maze as keys.
KeySet keys_in(const Instance& instance);

/// Walks a maze by the rules, with a robot for each start. `cells` must be valid and outlive it.
class Walker {
 public:
  Walker(const Grid<char>& cells, Goal goal);

  /// Hands the next steps to `robot`; the first are robot 0's. Throws PlanError if there is none.
  void select(int robot);
  /// Throws PlanError, and stays where it is, if the step is illegal.
  Step step(Direction direction);
  /// Throws PlanError unless the goal is met.
  void require_finished() const;

 private:
  [[nodiscard]] bool finished() const;

  const Grid<char>* cells_;
  Goal goal_;
  KeySet keys_present_;
  std::vector<Cell> positions_;
  int robot_ = 0;
  KeySet keys_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace gridwit::maze
