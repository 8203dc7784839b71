#include "puzzles/maze/rules.hpp"

#include <string>
#include <string_view>

#include "parse/plans.hpp"
#include "puzzles/maze/messages.hpp"

namespace gridwit::maze {
namespace {

KeySet keys_among(const Grid<char>& cells) {
  KeySet keys = 0;
  for (const char cell : cells.cells()) {
    if (is_key(cell)) keys |= bit_of(cell);
  }
  return keys;
}

}  // namespace

std::vector<Cell> starts_of(const Grid<char>& cells) {
  const std::string_view text(cells.cells().data(), cells.cells().size());
  std::vector<Cell> starts;
  for (std::size_t at = 0; (at = text.find(start_cell, at)) != std::string_view::npos; ++at) {
    const auto index = static_cast<int>(at);
    starts.push_back({index / cells.columns(), index % cells.columns()});
  }
  return starts;
}

Cell start_of(const Instance& instance) { return starts_of(instance.cells).front(); }

KeySet keys_in(const Instance& instance) { return keys_among(instance.cells); }

Walker::Walker(const Grid<char>& cells, Goal goal)
    : cells_(&cells), goal_(goal), keys_present_(keys_among(cells)), positions_(starts_of(cells)) {}

bool Walker::finished() const {
  if (goal_ == Goal::all_keys) return keys_ == keys_present_;
  return (*cells_)(positions_[robot_].row, positions_[robot_].column) == exit_cell;
}

void Walker::select(int robot) {
  if (robot < 0 || robot >= std::ssize(positions_)) {
    throw plan_error(steps_, say::no_such_robot(steps_ + 1, robot, positions_.size() - 1));
  }
  robot_ = robot;
}

Step Walker::step(Direction direction) {
  require_direction(direction, steps_);
  Cell& position = positions_[robot_];
  const Cell to = neighbour(position, direction);
  const auto illegal = [&](const Text& why) {
    const std::string robot = positions_.size() > 1 ? std::to_string(robot_) + ':' : "";
    return plan_error(steps_,
                      say::illegal_step(steps_ + 1, robot + static_cast<char>(direction), why));
  };
  if (finished()) {
    throw illegal(positions_.size() > 1 ? say::keys_already_held()
                                        : say::already_finished(position.row, position.column));
  }
  if (!cells_->contains(to.row, to.column)) {
    throw illegal(say::leaves_grid(position.row, position.column));
  }
  const char cell = (*cells_)(to.row, to.column);
  if (cell == wall_cell) throw illegal(say::hits_wall(to.row, to.column));
  if (is_door(cell) && (keys_ & bit_of(cell)) == 0) {
    throw illegal(
        say::door_locked(cell, to.row, to.column, static_cast<char>('a' + letter_of(cell))));
  }

  const KeySet before = keys_;
  if (is_key(cell)) keys_ |= bit_of(cell);
  position = to;
  ++steps_;
  return {.direction = direction, .to = to, .keys_before = before, .keys_after = keys_};
}

void Walker::require_finished() const {
  if (finished()) return;
  if (goal_ == Goal::exit) {
    const Cell position = positions_[robot_];
    throw plan_error(steps_, say::ends_off_exit(steps_, position.row, position.column));
  }
  std::string missing;
  for (char key = 'a'; key <= 'z'; ++key) {
    if ((keys_present_ & ~keys_ & bit_of(key)) != 0) missing += key;
  }
  throw plan_error(steps_, say::ends_without_keys(steps_, missing));
}

}  // namespace gridwit::maze
