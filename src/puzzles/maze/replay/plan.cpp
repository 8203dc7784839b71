// A walk as frames: one a step, or one for a stretch of steps where the walk is very long.

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "parse/plans.hpp"
#include "puzzles/maze/messages.hpp"
#include "puzzles/maze/parts.hpp"
#include "puzzles/maze/replay/sprites.hpp"

namespace gridwit::maze {
namespace {

using frames::Caption;
using frames::MarkKind;
using frames::Shape;
using frames::Weight;

constexpr std::size_t most_single_steps = 12'000;

int link_towards(Direction direction) {
  return 1 << (std::ranges::find(all_directions, direction) - all_directions.begin());
}

int link_back(Direction direction) {
  return 1 << ((std::ranges::find(all_directions, direction) - all_directions.begin()) ^ 1);
}

/// The same lines, all faint.
int faded(int links) { return (links | links << 4) & 0xF0; }

frames::Sprite trail(int links) {
  const bool fresh = links != faded(links);
  return {fresh ? Shape::line : Shape::thread, fresh ? "*" : "'", 0, links};
}

class PlanReplay {
 public:
  /// `steps` are all that the plan written as `text` has, whichever robot takes them.
  PlanReplay(const Instance& instance, const Plan& steps, std::string text)
      : instance_(&instance),
        plan_(&steps),
        notation_(instance),
        recorder_(recorder_for(instance)),
        stride_(steps.size() / (most_single_steps + 1) + 1),
        positions_(starts_of(instance.cells)),
        drawn_(positions_) {
    frames::Track& track = recorder_.track();
    track.plan = std::move(text);
    track.counters = {{say::steps_counter()}, {say::position_counter()}};
    if (several()) track.counters.push_back({say::robot_counter()});
    notation_.add_counters(track);
    add_walker_legend(recorder_, positions_.size());
    notation_.add_legend(recorder_);
    const int across = link_towards(Direction::left) | link_towards(Direction::right);
    recorder_.legend(trail(across), say::trail_legend());
    if (stride_ == 1) recorder_.legend(trail(faded(across)), say::old_trail_legend());
    if (stride_ > 1) recorder_.add_caveat(say::long_walk(stride_));
    draw_maze(recorder_, instance);
    for (std::size_t robot = 0; robot < positions_.size(); ++robot)
      visit(positions_[robot]).robot = robot;
    const Phrase opening = instance.goal == Goal::exit ? say::start_for_exit : say::start_for_keys;
    close({Weight::normal, several() ? say::start_for_robots(positions_.size())
                                     : opening(frames::place(position()))});
  }

  void record(const Step& step, std::size_t robot = 0) {
    robot_ = robot;
    if (recorder_.skips()) {
      advance(step);
      return;
    }
    const Cell from = position();
    const bool keys_change = step.keys_after != step.keys_before;
    // In a long walk only a change of keys is worth a frame of its own.
    std::optional<Caption> caption;
    if (stride_ == 1 || keys_change) caption = describe(step);
    visit(from).links |= link_towards(step.direction);
    draw_trail(from);
    if (stride_ == 1) fresh_trail_.push_back(from);
    advance(step);
    visit(position()).links |= link_back(step.direction);
    if (keys_change && stride_ == 1) fade_trail();
    if (stride_ == 1) recorder_.glide(from, position());
    if (!caption && steps_ % stride_ == 0) caption = {Weight::routine, say::walks_on()};
    if (!caption) return;
    if (several()) caption->sentence = say::by_robot(robot_, caption->sentence);
    close(*caption);
  }

  frames::Track finish(std::optional<PlanError> fault) {
    Caption caption{Weight::highlight, instance_->goal == Goal::exit ? say::out_after(steps_)
                                                                     : say::all_keys_after(steps_)};
    if (several()) caption.sentence = say::robots_done_after(steps_);
    if (steps_ < plan_->size()) {
      const Direction refused = (*plan_)[steps_];
      const Cell barred = neighbour(position(), refused);
      recorder_.mark(MarkKind::cross, barred);
      caption = {Weight::fault,
                 say::step_refused(frames::side_name(refused), frames::place(barred))};
    }
    for (std::size_t robot = 0; robot < drawn_.size(); ++robot) {
      if (drawn_[robot] != positions_[robot]) draw_trail(drawn_[robot]);
    }
    draw_walkers(recorder_, positions_, robot_);
    return recorder_.finish(caption, position(), readings(), std::move(fault));
  }

 private:
  struct Visit {
    int links = 0;
    KeySet keys = 0;
    std::size_t robot = 0;
  };

  [[nodiscard]] bool several() const { return positions_.size() > 1; }
  [[nodiscard]] Cell position() const { return positions_[robot_]; }

  [[nodiscard]] char at(Cell cell) const { return instance_->cells(cell.row, cell.column); }
  [[nodiscard]] int index(Cell cell) const {
    return cell.row * instance_->cells.columns() + cell.column;
  }

  void advance(const Step& step) {
    positions_[robot_] = step.to;
    keys_ = step.keys_after;
    ++steps_;
  }

  Visit& visit(Cell cell) {
    Visit& entry = visits_[index(cell)];
    entry.keys = keys_;
    entry.robot = robot_;
    return entry;
  }

  Caption describe(const Step& step) {
    const char cell = at(step.to);
    const Text way = frames::side_name(step.direction);
    if (is_key(cell) || is_door(cell)) {
      recorder_.mark(MarkKind::ring, step.to, sprite_of(cell).hue, std::string(1, cell));
      return is_key(cell) ? at_key(step, cell) : at_door(step, cell);
    }
    if (cell == exit_cell && instance_->goal == Goal::exit) {
      return {Weight::routine, say::step_to_exit(way)};
    }
    const auto earlier = visits_.find(index(step.to));
    if (earlier == visits_.end()) return {Weight::routine, say::step_to_floor(way)};
    if (earlier->second.robot != robot_)
      return {Weight::routine, say::step_after_robot(way, earlier->second.robot)};
    const bool wasted = earlier->second.keys == step.keys_after;
    return {Weight::routine, wasted ? say::step_wasted(way) : say::step_to_new_state(way)};
  }

  [[nodiscard]] Caption at_key(const Step& step, char key) const {
    const KeySet expected = step.keys_before | bit_of(key);
    if (step.keys_after != expected) return loses_keys(say::key_loses_keys, key, step);
    const std::string formula = notation_.formula(step.keys_before, '|', bit_of(key), expected);
    if (expected == step.keys_before) return {Weight::normal, say::key_again(key), formula};
    const auto door = static_cast<char>('A' + letter_of(key));
    return {Weight::highlight, say::key_taken(key, letter_of(key), door), formula};
  }

  [[nodiscard]] Caption at_door(const Step& step, char door) const {
    if (step.keys_after != step.keys_before) return loses_keys(say::door_loses_keys, door, step);
    const KeySet common = step.keys_before & bit_of(door);
    const std::string formula = notation_.formula(step.keys_before, '&', bit_of(door), common);
    const auto key = static_cast<char>('a' + letter_of(door));
    if (common == 0) return {Weight::fault, say::door_forced(door, key), formula};
    return {Weight::highlight, say::door_opens(door, key), formula};
  }

  [[nodiscard]] Caption loses_keys(const Phrase& phrase, char cell, const Step& step) const {
    const KeySet lost = (step.keys_before | bit_of(cell)) & ~step.keys_after;
    return {Weight::fault, phrase(cell, KeyNotation::letters(lost)),
            notation_.bits(step.keys_before) + " -> " + notation_.bits(step.keys_after) + " (" +
                std::to_string(step.keys_after) + ')'};
  }

  void draw_trail(Cell cell) {
    const char ground = at(cell);
    const int links = visits_[index(cell)].links;
    frames::Sprite sprite = trail(links);
    if (is_door(ground)) sprite = open_door(ground);
    // Among numbered robots, a start would read as robot 0.
    if (ground == start_cell && !several()) sprite = sprite_of(ground);
    sprite.links = links;
    recorder_.put(cell, recorder_.sprite(sprite));
  }

  void fade_trail() {
    fresh_trail_.push_back(position());
    for (const Cell cell : std::exchange(fresh_trail_, {})) {
      int& links = visits_[index(cell)].links;
      links = faded(links);
      draw_trail(cell);
    }
  }

  [[nodiscard]] std::vector<std::string> readings() const {
    std::vector<std::string> first{std::to_string(steps_), frames::place(position())};
    if (several()) first.push_back(std::to_string(robot_));
    return notation_.readings(std::move(first), keys_);
  }

  void close(Caption caption) {
    draw_walkers(recorder_, positions_, robot_);
    drawn_ = positions_;
    recorder_.close_frame(std::move(caption), position(), readings());
  }

  const Instance* instance_;
  const Plan* plan_;
  KeyNotation notation_;
  frames::Recorder recorder_;
  std::size_t stride_;
  std::vector<Cell> positions_;
  std::vector<Cell> drawn_;  ///< Where they stand on the board, which lags while steps are skipped.
  std::size_t robot_ = 0;    ///< The last to move.
  KeySet keys_ = 0;
  std::size_t steps_ = 0;
  std::unordered_map<int, Visit> visits_;
  std::vector<Cell> fresh_trail_;  ///< Walked since the keys last changed.
};

}  // namespace

frames::Track explain_plan(const Instance& instance, const Plan& plan) {
  PlanReplay replay(instance, plan, plan_text(plan));
  try {
    Walker walker(instance.cells, instance.goal);
    for (const Direction direction : plan) replay.record(walker.step(direction));
    walker.require_finished();
  } catch (const PlanError& fault) {
    return replay.finish(fault);
  }
  return replay.finish(std::nullopt);
}

frames::Track explain_play(const Instance& instance, const Plan& plan,
                           std::span<const Step> steps) {
  PlanReplay replay(instance, plan, plan_text(plan));
  for (const Step& step : steps) replay.record(step);
  return replay.finish(std::nullopt);
}

frames::Track robots::explain_plan(const Instance& instance, const Plan& plan) {
  const maze::Instance whole{instance.cells, Goal::all_keys};
  maze::Plan steps;
  for (const Leg& leg : plan) steps.insert(steps.end(), leg.steps.begin(), leg.steps.end());
  PlanReplay replay(whole, steps, plan_text(plan));
  try {
    Walker walker(whole.cells, whole.goal);
    for (const Leg& leg : plan) {
      walker.select(leg.robot);
      for (const Direction direction : leg.steps) replay.record(walker.step(direction), leg.robot);
    }
    walker.require_finished();
  } catch (const PlanError& fault) {
    return replay.finish(fault);
  }
  return replay.finish(std::nullopt);
}

}  // namespace gridwit::maze
