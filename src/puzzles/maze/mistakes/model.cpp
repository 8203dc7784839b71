

#include "puzzles/maze/mistakes/model.hpp"

#include <algorithm>
#include <bit>

#include "puzzles/maze/cells.hpp"
#include "puzzles/maze/messages.hpp"
#include "puzzles/maze/parts.hpp"

namespace gridwit::maze::judging {
namespace {

using testgen::GridCase;
using testgen::Symbol;
using Marking = BugFlags::Marking;
using Restart = BugFlags::Restart;

constexpr std::size_t key_sets = 64;

struct Move {
  char direction = 0;
  int cell = 0;
  unsigned keys = 0;  ///< after the step
};

struct Outcome {
  bool endless = false;
  std::optional<std::vector<Move>> route;
};

int first_cell(const GridCase& maze, Symbol wanted) {
  return static_cast<int>(std::ranges::find(maze.cells, wanted) - maze.cells.begin());
}

// One step at a time, by the program's idea of the rules.
class Stepper {
 public:
  Stepper(const GridCase& maze, const BugFlags& flags) : maze_(&maze), flags_(&flags) {
    if (flags.exits == BugFlags::Exits::all) return;
    for (int cell = 0; cell < maze.area(); ++cell) {
      if (maze[cell] == '1' && (only_exit_ < 0 || flags.exits == BugFlags::Exits::last)) {
        only_exit_ = cell;
      }
    }
  }

  [[nodiscard]] bool is_exit(int cell) const {
    return only_exit_ < 0 ? (*maze_)[cell] == '1' : cell == only_exit_;
  }

  // The next cell that way, unless no key would open it.
  [[nodiscard]] std::optional<int> neighbour(int from, char direction) const {
    int row = from / maze_->columns;
    int column = from % maze_->columns;
    (direction == 'U' || direction == 'D' ? row : column) +=
        direction == 'U' || direction == 'L' ? -1 : 1;
    if (!maze_->contains(row, column)) return std::nullopt;
    const int cell = (row * maze_->columns) + column;
    const Symbol there = (*maze_)[cell];
    const bool wall = there == '#' || (there == '0' && flags_->start_blocked) ||
                      (there == '1' && flags_->other_exits_block && !is_exit(cell));
    return wall ? std::nullopt : std::optional(cell);
  }

  // The keys held after entering `cell`; nothing at a door that stays shut.
  [[nodiscard]] std::optional<unsigned> enter(int cell, unsigned keys) const {
    const Symbol there = (*maze_)[cell];
    if (is_door(there)) {
      const unsigned bit = bit_of(there);
      if ((keys & bit) == 0) return std::nullopt;
      return flags_->door_takes_key ? keys ^ bit : keys;
    }
    if (!is_key(there)) return keys;
    const unsigned bit = bit_of(there);
    if (flags_->pickup == BugFlags::Pickup::replace) return bit;
    return flags_->pickup == BugFlags::Pickup::toggle ? keys ^ bit : keys | bit;
  }

 private:
  const GridCase* maze_;
  const BugFlags* flags_;
  int only_exit_ = -1;
};

class Visited {
 public:
  Visited(const GridCase& maze, const BugFlags& flags)
      : flags_(&flags), columns_(maze.columns), marks_(maze.cells.size()) {}

  [[nodiscard]] bool has(int cell, unsigned keys) const {
    return (marks_[place(cell)] & bit(keys)) != 0;
  }
  void mark(int cell, unsigned keys) { marks_[place(cell)] |= bit(keys); }
  void forget() { std::ranges::fill(marks_, 0); }

 private:
  [[nodiscard]] std::size_t place(int cell) const {
    if (flags_->aliasing == BugFlags::Aliasing::column) cell %= columns_;
    if (flags_->aliasing == BugFlags::Aliasing::row) cell /= columns_;
    return static_cast<std::size_t>(cell);
  }

  [[nodiscard]] std::uint64_t bit(unsigned keys) const {
    if (flags_->visited_by == BugFlags::VisitedBy::nothing) return 1;
    return 1ULL << (flags_->visited_by == BugFlags::VisitedBy::keys ? keys : std::popcount(keys));
  }

  const BugFlags* flags_;
  int columns_;
  std::vector<std::uint64_t> marks_;
};

class Search {
 public:
  Search(const GridCase& maze, const BugFlags& flags)
      : maze_(&maze), flags_(&flags), stepper_(maze, flags), visited_(maze, flags) {}

  Outcome run() {
    queue_.reserve(2 * maze_->cells.size());
    queue_.push_back({{0, first_cell(*maze_, '0'), 0}, 0});
    if (flags_->start_marked) visited_.mark(queue_[0].at.cell, 0);
    // Far more than there are states: only a search that repeats itself gets there.
    const std::size_t most_entries = 4 * key_sets * maze_->cells.size();
    while (head_ < queue_.size()) {
      if (queue_.size() > most_entries) return {true, std::nullopt};
      if (const std::optional<std::size_t> exit = expand(head_++)) return {false, route_to(*exit)};
    }
    return {};
  }

  // After run(): whether it was in that cell after so many steps, with at least those keys.
  [[nodiscard]] bool reached(const Move& at, std::size_t steps) const {
    return std::ranges::any_of(queue_, [&](const Node& node) {
      return node.at.cell == at.cell && node.steps == steps && (at.keys & ~node.at.keys) == 0;
    });
  }

 private:
  struct Node {
    Move at;
    std::size_t parent = 0;
    std::size_t steps = 0;
  };

  // Returns the node at an exit, if it sees one.
  std::optional<std::size_t> expand(std::size_t node) {
    const Move here = queue_[node].at;
    if (stepper_.is_exit(here.cell)) return node;
    if (flags_->restart == Restart::on_leaving) {
      restart_at(here, queue_[queue_[node].parent].at.keys);
    }
    if (flags_->marking == Marking::on_leaving) visited_.mark(here.cell, here.keys);
    for (const char direction : flags_->order) {
      const unsigned held = flags_->shared_keys ? all_found_ : here.keys;
      const std::optional<Move> next = try_step(here.cell, held, direction);
      if (!next) continue;
      all_found_ |= next->keys;
      const bool restarted = flags_->restart >= Restart::on_entry && restart_at(*next, held);
      queue_.push_back({*next, node, queue_[node].steps + 1});
      if (flags_->exit_seen_on_entry && stepper_.is_exit(next->cell)) return queue_.size() - 1;
      if (restarted && flags_->restart == Restart::on_entry) break;
    }
    return std::nullopt;
  }

  std::optional<Move> try_step(int from, unsigned held, char direction) {
    const std::optional<int> cell = stepper_.neighbour(from, direction);
    if (!cell) return std::nullopt;
    const std::optional<unsigned> keys = is_taken(*cell) ? held : stepper_.enter(*cell, held);
    const Marking marking = flags_->marking;
    if (!keys) {
      if (marking == Marking::before_doors) visited_.mark(*cell, held);
      return std::nullopt;
    }
    const bool checked = !flags_->restart_unchecked || *keys == held;
    if (checked && visited_.has(*cell, marking >= Marking::tests_old ? held : *keys)) {
      return std::nullopt;
    }
    if (marking != Marking::on_leaving) visited_.mark(*cell, *keys);
    if (marking == Marking::marks_old_too) visited_.mark(*cell, held);
    return Move{direction, *cell, *keys};
  }

  [[nodiscard]] bool is_taken(int cell) const {
    return std::ranges::find(taken_, cell) != taken_.end();
  }

  bool restart_at(const Move& at, unsigned held) {
    if (!is_key((*maze_)[at.cell])) return false;
    if (flags_->trigger == BugFlags::Trigger::new_letter && at.keys == held) return false;
    if (flags_->trigger == BugFlags::Trigger::new_cell) {
      if (is_taken(at.cell)) return false;
      taken_.push_back(at.cell);
    }
    head_ = queue_.size();
    if (flags_->restart_forgets) visited_.forget();
    visited_.mark(at.cell, at.keys);
    return true;
  }

  [[nodiscard]] std::vector<Move> route_to(std::size_t node) const {
    std::vector<Move> route;
    for (; node != 0; node = queue_[node].parent) route.push_back(queue_[node].at);
    std::ranges::reverse(route);
    return route;
  }

  const GridCase* maze_;
  const BugFlags* flags_;
  Stepper stepper_;
  Visited visited_;
  std::vector<Node> queue_;
  std::size_t head_ = 0;
  unsigned all_found_ = 0;
  std::vector<int> taken_;  // keys that the program has erased from the maze
};

// Walks `plan` as far as the finished `search` did.
std::vector<Move> follow(const GridCase& maze, const BugFlags& flags, const Search& search,
                         std::string_view plan) {
  const Stepper stepper(maze, flags);
  Move at{0, first_cell(maze, '0'), 0};
  std::vector<Move> route;
  for (const char direction : plan) {
    const std::optional<int> cell = stepper.neighbour(at.cell, direction);
    const std::optional<unsigned> keys = cell ? stepper.enter(*cell, at.keys) : std::nullopt;
    if (!cell || !keys || (maze[*cell] == '1' && !stepper.is_exit(*cell))) break;
    at = {direction, *cell, *keys};
    if (!search.reached(at, route.size() + 1)) break;
    route.push_back(at);
  }
  return route;
}

bool loses_a_key(const GridCase& maze, const std::vector<Move>& route) {
  unsigned keys = 0;
  for (const Move& at : route) {
    if (is_key(maze[at.cell])) keys |= bit_of(maze[at.cell]);
    if ((keys & ~at.keys) != 0) return true;
  }
  return false;
}

frames::Track track_of(const GridCase& maze, const std::vector<Move>& route,
                       std::optional<char> refused = {}) {
  Plan plan;
  std::vector<Step> steps;
  steps.reserve(route.size());
  for (KeySet keys = 0; const Move& at : route) {
    plan.push_back(static_cast<Direction>(at.direction));
    const Cell to{at.cell / maze.columns, at.cell % maze.columns};
    steps.push_back({plan.back(), to, keys, at.keys});
    keys = at.keys;
  }
  if (refused) plan.push_back(static_cast<Direction>(*refused));
  return explain_play(to_instance(maze), plan, steps);
}

}  // namespace

testgen::Prediction predict_with(const GridCase& maze, const BugFlags& flags) {
  const Outcome outcome = Search(maze, flags).run();
  if (outcome.endless) return {testgen::Prediction::Kind::endless};
  if (!outcome.route && !flags.prints_minus_one) return {testgen::Prediction::Kind::anything_wrong};
  return testgen::Prediction::exactly(outcome.route ? std::ssize(*outcome.route) : -1);
}

// The program's own route where that shows the mistake. Else the best route up to the step that the
// program does not take, and what it prints instead.
std::optional<frames::Track> play_with(const GridCase& maze, const BugFlags& flags,
                                       std::string_view best_plan) {
  Search search(maze, flags);
  const Outcome outcome = search.run();
  const std::vector<Move> followed = follow(maze, flags, search, best_plan);
  const bool refuses = followed.size() < best_plan.size();
  // On the best route, a lost key is the first thing that differs from the right play.
  if (outcome.route &&
      (!refuses || outcome.route->size() < best_plan.size() || flags.restart != Restart::never ||
       (loses_a_key(maze, *outcome.route) && !loses_a_key(maze, followed)))) {
    return track_of(maze, *outcome.route);
  }
  if (outcome.endless || best_plan.empty()) return std::nullopt;
  // A restart can drop the very exit from the queue.
  const std::size_t taken = std::min(followed.size(), best_plan.size() - 1);
  frames::Track track =
      track_of(maze, {followed.begin(), followed.begin() + static_cast<std::ptrdiff_t>(taken)},
               best_plan[taken]);
  track.plan = best_plan;
  track.frames.back().sentence += outcome.route
                                      ? maze::say::program_goes_round(outcome.route->size())
                                      : maze::say::program_gives_up();
  return track;
}

}  // namespace gridwit::maze::judging
