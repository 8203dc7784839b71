#include "puzzles/api.hpp"

#include "gridwit/merge2048.hpp"
#include "puzzles/merge2048/format.hpp"
#include "puzzles/merge2048/rules.hpp"
#include "puzzles/merge2048/solver.hpp"

namespace gridwit::merge2048 {

std::vector<Instance> parse(std::string_view text, std::optional<int> moves) {
  return read_all(text, Options{moves});
}

Solution solve(const Instance& instance, const Budget& budget) {
  return validate_and_solve(instance, budget);
}

std::int64_t play(const Instance& instance, const Plan& plan) {
  validate(instance);
  Board board = instance.tiles;
  for (std::size_t index = 0; index < plan.size(); ++index) {
    require_legal_move(instance, plan[index], index);
    board = slide(board, plan[index]).after;
  }
  return largest_tile(board);
}

}  // namespace gridwit::merge2048
