#include "puzzles/api.hpp"

#include <utility>

#include "gridwit/maze.hpp"
#include "puzzles/maze/format.hpp"
#include "puzzles/maze/rules.hpp"
#include "puzzles/maze/solver.hpp"

namespace gridwit::maze {

std::vector<Instance> parse(std::string_view text, std::optional<Goal> goal) {
  return read_all(text, Options{goal});
}

Solution solve(const Instance& instance, const Budget& budget) {
  return validate_and_solve(instance, budget);
}

std::int64_t play(const Instance& instance, const Plan& plan) {
  validate(instance);
  Walker walker(instance.cells, instance.goal);
  for (const Direction direction : plan) walker.step(direction);
  walker.require_finished();
  return std::ssize(plan);
}

namespace robots {

std::vector<Instance> parse(std::string_view text) {
  std::vector<Instance> cases;
  for (maze::Instance& read : read_all(text, Options{.goal = Goal::all_keys, .robots = true}))
    cases.push_back({std::move(read.cells)});
  return cases;
}

Instance split_start(Instance instance) {
  validate(instance);
  if (const auto obstacle = split(instance.cells)) throw as_error(*obstacle);
  return instance;
}

Solution solve(const Instance& instance, const Budget& budget) {
  return validate_and_solve(instance, budget);
}

std::int64_t play(const Instance& instance, const Plan& plan) {
  validate(instance);
  Walker walker(instance.cells, Goal::all_keys);
  std::int64_t steps = 0;
  for (const Leg& leg : plan) {
    walker.select(leg.robot);
    for (const Direction direction : leg.steps) walker.step(direction);
    steps += std::ssize(leg.steps);
  }
  walker.require_finished();
  return steps;
}

}  // namespace robots
}  // namespace gridwit::maze
