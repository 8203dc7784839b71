// Breadth-first search over (cell, keys held). Every step costs the same, so the first state that
// meets the goal is a nearest one. The keys belong in the state because a cell that was a dead end
// may lead on once a key is held. Time and memory: rows × columns × 2^letters.
//
// With several robots a state has a cell for each, and a step moves any one of them.

#include "puzzles/maze/reference.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <utility>

#include "base/geometry.hpp"
#include "base/messages.hpp"
#include "puzzles/maze/cells.hpp"
#include "puzzles/maze/messages.hpp"
#include "search/memory.hpp"

namespace gridwit::maze {
namespace {

constexpr std::size_t most_states = std::size_t{1} << 27U;

struct State {
  Cell at;
  KeySet keys = 0;
  std::uint32_t previous = 0;  ///< Its place in the queue.
  Direction last_step{};
};

struct Layout {
  Cell start;
  /// The letters present get the low bits, so that keys a and z need 4 key sets, not 2^26.
  /// A door whose letter has no key keeps 0, which no key set opens.
  std::array<KeySet, 26> bit{};
  int letters = 0;
};

Layout layout_of(const Grid<char>& cells) {
  Layout found;
  for (int row = 0; row < cells.rows(); ++row) {
    for (int column = 0; column < cells.columns(); ++column) {
      const char cell = cells(row, column);
      if (cell == start_cell) found.start = {row, column};
      if (is_key(cell) && found.bit[letter_of(cell)] == 0) {
        found.bit[letter_of(cell)] = KeySet{1} << found.letters++;
      }
    }
  }
  return found;
}

Plan path_to(const std::deque<State>& queue, std::size_t index) {
  Plan plan;
  for (; index != 0; index = queue[index].previous) plan.push_back(queue[index].last_step);
  std::ranges::reverse(plan);
  return plan;
}

}  // namespace

Solution solve_reference(const Instance& instance, SearchContext& context) {
  const Grid<char>& cells = instance.cells;
  const auto [start, bit, letters] = layout_of(cells);
  const KeySet every_key = (KeySet{1} << letters) - 1;
  const std::size_t states = cells.cells().size() << letters;
  Reservation memory(context);
  if (states > most_states || !memory.grow(states * sizeof(State))) {
    throw as_error(gridwit::say::too_large_for_reference(say::reference_size(states)));
  }

  std::vector<bool> seen(states);
  std::deque<State> queue;  // Nothing leaves it, so that the path can be traced back.
  const auto visit = [&](const State& state) {
    const std::size_t id =
        ((std::size_t{state.keys} * cells.rows() + state.at.row) * cells.columns()) +
        state.at.column;
    if (!seen[id]) queue.push_back(state);
    seen[id] = true;
  };

  visit({.at = start});
  for (std::uint32_t head = 0; head < queue.size(); ++head) {
    const State state = queue[head];
    const bool done = instance.goal == Goal::all_keys
                          ? state.keys == every_key
                          : cells(state.at.row, state.at.column) == exit_cell;
    if (done) {
      const Plan plan = path_to(queue, head);
      return proved(std::ssize(plan), plan);
    }
    if (head % 4096 == 4095 && context.should_stop())
      return {.bound = std::ssize(path_to(queue, head))};

    for (const Direction direction : all_directions) {
      const Cell to = neighbour(state.at, direction);
      if (!cells.contains(to.row, to.column)) continue;
      const char cell = cells(to.row, to.column);
      if (cell == wall_cell || (is_door(cell) && (state.keys & bit[letter_of(cell)]) == 0))
        continue;
      const KeySet keys = is_key(cell) ? state.keys | bit[letter_of(cell)] : state.keys;
      visit({.at = to, .keys = keys, .previous = head, .last_step = direction});
    }
  }
  return {.answer = -1, .optimal = true, .bound = -1};
}

namespace robots {
namespace {

constexpr std::size_t most_team_states = std::size_t{1} << 22U;

struct TeamState {
  std::array<Cell, most_robots> at{};
  KeySet keys = 0;
  std::uint32_t previous = 0;
  int last_robot = 0;
  Direction last_step{};
};

/// The number of steps, and the plan.
std::pair<std::int64_t, Plan> legs_to(const std::deque<TeamState>& queue, std::size_t index) {
  std::deque<TeamState> path;
  for (; index != 0; index = queue[index].previous) path.push_front(queue[index]);
  Plan plan;
  for (const TeamState& state : path) {
    if (plan.empty() || plan.back().robot != state.last_robot)
      plan.push_back({state.last_robot, {}});
    plan.back().steps.push_back(state.last_step);
  }
  return {std::ssize(path), plan};
}

}  // namespace

Solution solve_reference(const Instance& instance, SearchContext& context) {
  const Grid<char>& cells = instance.cells;
  TeamState first;
  int robots = 0;
  KeySet every_key = 0;
  for (int index = 0; const char cell : cells.cells()) {
    if (cell == start_cell) first.at[robots++] = {index / cells.columns(), index % cells.columns()};
    if (is_key(cell)) every_key |= bit_of(cell);
    ++index;
  }

  Reservation memory(context);
  std::set<std::pair<KeySet, decltype(first.at)>> seen;
  std::deque<TeamState> queue;
  const auto visit = [&](const TeamState& state) {
    if (!seen.emplace(state.keys, state.at).second) return;
    if (queue.size() == most_team_states || !memory.grow(3 * sizeof(TeamState)))
      throw as_error(gridwit::say::too_large_for_reference(say::reference_states(queue.size())));
    queue.push_back(state);
  };

  visit(first);
  for (std::uint32_t head = 0; head < queue.size(); ++head) {
    if (queue[head].keys == every_key) {
      auto [steps, plan] = legs_to(queue, head);
      return proved(steps, std::move(plan));
    }
    if (head % 1024 == 1023 && context.should_stop()) return {.bound = legs_to(queue, head).first};

    for (int move = 0; move < 4 * robots; ++move) {
      TeamState next{queue[head].at, queue[head].keys, head, move / 4, all_directions[move % 4]};
      Cell& to = next.at[next.last_robot];
      to = neighbour(to, next.last_step);
      const char cell = cells.contains(to.row, to.column) ? cells(to.row, to.column) : wall_cell;
      if (cell == wall_cell || (is_door(cell) && (next.keys & bit_of(cell)) == 0)) continue;
      if (is_key(cell)) next.keys |= bit_of(cell);
      visit(next);
    }
  }
  return {.answer = -1, .optimal = true, .bound = -1};
}

}  // namespace robots
}  // namespace gridwit::maze
