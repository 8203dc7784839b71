#include "puzzles/api.hpp"

#include "gridwit/castle.hpp"
#include "puzzles/castle/format.hpp"
#include "puzzles/castle/rules.hpp"
#include "puzzles/castle/solver.hpp"

namespace gridwit::castle {

std::vector<Instance> parse(std::string_view text, int archers) {
  return read_all(text, Options{archers});
}

Solution solve(const Instance& instance, const Budget& budget) {
  return validate_and_solve(instance, budget);
}

std::int64_t play(const Instance& instance, const Plan& plan) {
  validate(instance);
  Battle battle(instance, plan);
  while (!battle.over()) battle.play_turn();
  return battle.kills();
}

}  // namespace gridwit::castle
