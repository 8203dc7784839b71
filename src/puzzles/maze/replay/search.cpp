// Two searches as frames: the textbook one, and the flood fill that shows why there is no answer.

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "puzzles/maze/messages.hpp"
#include "puzzles/maze/parts.hpp"
#include "puzzles/maze/replay/sprites.hpp"

namespace gridwit::maze {
namespace {

using frames::MarkKind;
using frames::Weight;

constexpr std::size_t most_cells_unasked = 64 * 64;
constexpr std::size_t most_layers = 64;
constexpr std::size_t most_layer_cells = std::size_t{1} << 23U;
constexpr std::size_t most_states = 170'000;  // Enough for 50 x 50 cells and six letters.
constexpr int most_distance = 20'000;

// The textbook search. Each key set has a copy of the maze, as in dist[keys][row][column], and
// frame d writes d into every state that is first reached after d steps.

struct State {
  Cell cell;
  int layer = 0;
  int distance = 0;
  std::size_t parent = 0;

  [[nodiscard]] frames::PanelCell where() const { return {cell, layer}; }
};

struct LayeredBfs {
  std::vector<KeySet> layers{0};  ///< In the order in which they are found.
  std::vector<State> states{};    ///< Likewise.
  enum class End : std::uint8_t { goal, exhausted, too_large } end = End::exhausted;
};

LayeredBfs layered_bfs(const Instance& instance) {
  const Grid<char>& cells = instance.cells;
  const std::size_t area = cells.cells().size();
  const std::size_t layer_limit = std::clamp<std::size_t>(most_layer_cells / area, 1, most_layers);
  const KeySet all_keys = keys_in(instance);
  LayeredBfs result;
  std::unordered_set<std::size_t> seen;
  // Returns whether the search is over.
  const auto reach = [&](Cell to, KeySet keys, int distance, std::size_t parent) {
    const std::size_t layer = std::ranges::find(result.layers, keys) - result.layers.begin();
    if (!seen.insert(layer * area + to.row * cells.columns() + to.column).second) return false;
    if (layer == layer_limit || seen.size() > most_states || distance > most_distance) {
      result.end = LayeredBfs::End::too_large;
      return true;
    }
    if (layer == result.layers.size()) result.layers.push_back(keys);
    result.states.push_back({to, static_cast<int>(layer), distance, parent});
    const bool met =
        instance.goal == Goal::exit ? cells(to.row, to.column) == exit_cell : keys == all_keys;
    if (met) result.end = LayeredBfs::End::goal;
    return met;
  };
  if (reach(start_of(instance), 0, 0, 0)) return result;
  for (std::size_t next = 0; next < result.states.size(); ++next) {
    const State from = result.states[next];
    const KeySet keys = result.layers[from.layer];
    for (const Direction direction : all_directions) {
      const Cell to = neighbour(from.cell, direction);
      const char cell = cells.contains(to.row, to.column) ? cells(to.row, to.column) : wall_cell;
      if (cell == wall_cell || (is_door(cell) && (keys & bit_of(cell)) == 0)) continue;
      if (reach(to, is_key(cell) ? keys | bit_of(cell) : keys, from.distance + 1, next)) {
        return result;
      }
    }
  }
  return result;
}

class SearchReplay {
 public:
  explicit SearchReplay(const Instance& instance)
      : instance_(&instance),
        notation_(instance),
        bfs_(layered_bfs(instance)),
        recorder_(recorder_for(instance, bfs_.layers.size())) {}

  frames::Track record() {
    frames::Track& track = recorder_.track();
    track.counters = {{say::steps_counter()}, {say::states_counter()}, {say::layers_counter()}};
    recorder_.legend(tally(3), say::distance_legend());
    recorder_.legend(MarkKind::dashed, say::frontier_legend());
    notation_.add_legend(recorder_);
    for (int layer = 0; layer < std::ssize(bfs_.layers); ++layer) {
      const KeySet keys = bfs_.layers[layer];
      track.panels[layer].caption =
          keys == 0 ? say::first_layer_caption(notation_.bits(keys))
                    : say::layer_caption(KeyNotation::letters(keys), notation_.bits(keys), keys);
      draw_maze(recorder_, *instance_, keys, layer);
    }
    while (drawn_ < bfs_.states.size()) add_level();
    return finish();
  }

 private:
  static frames::Sprite tally(int distance) {
    return {frames::Shape::tally, std::to_string(distance)};
  }

  void add_level() {
    // Marking the front of a large search would double the size of its page.
    constexpr std::size_t most_marked_states = 20'000;
    const std::size_t first = drawn_;
    const int distance = bfs_.states[first].distance;
    const frames::SpriteId number = recorder_.sprite(tally(distance));
    const State* opener = nullptr;
    for (; drawn_ < bfs_.states.size() && bfs_.states[drawn_].distance == distance; ++drawn_) {
      const State& state = bfs_.states[drawn_];
      recorder_.put(state.where(), number);
      if (state.layer == layers_) {
        recorder_.track().panels[layers_++].since = distance;
        recorder_.mark(MarkKind::ring, state.where(), 1);
        if (opener == nullptr) opener = &state;
      } else if (bfs_.states.size() <= most_marked_states) {
        recorder_.mark(MarkKind::dashed, state.where());
      }
    }
    frames::Caption caption{Weight::routine, say::bfs_level(distance, drawn_ - first)};
    if (distance == 0) {
      caption = {Weight::normal, say::search_start()};
    } else if (opener != nullptr) {
      caption = open_layer(*opener);
    }
    const State& focus = opener != nullptr ? *opener : bfs_.states[drawn_ - 1];
    recorder_.close_frame(caption, focus.where(), readings(distance));
  }

  frames::Caption open_layer(const State& state) {
    const char key = instance_->cells(state.cell.row, state.cell.column);
    const int from = bfs_.states[state.parent].layer;
    const KeySet keys = bfs_.layers[state.layer];
    recorder_.mark(MarkKind::ring, {state.cell, from}, 1);
    return {Weight::highlight, say::new_layer(state.distance, key, KeyNotation::letters(keys)),
            notation_.formula(bfs_.layers[from], '|', bit_of(key), keys)};
  }

  frames::Track finish() {
    const State& last = bfs_.states.back();
    if (bfs_.end == LayeredBfs::End::too_large) {
      return recorder_.finish({Weight::highlight, say::search_too_large()}, last.where(),
                              readings(last.distance));
    }
    if (bfs_.end == LayeredBfs::End::exhausted) {
      return recorder_.finish({Weight::highlight, say::search_exhausted()}, last.where(),
                              readings(-1));
    }
    for (std::size_t at = drawn_ - 1; at != 0; at = bfs_.states[at].parent) {
      recorder_.mark(MarkKind::ring, bfs_.states[at].where(), exit_hue);
    }
    return recorder_.finish({Weight::highlight, say::search_arrives(last.distance)}, last.where(),
                            readings(last.distance));
  }

  [[nodiscard]] std::vector<std::string> readings(int steps) const {
    return {std::to_string(steps), std::to_string(drawn_), std::to_string(layers_)};
  }

  const Instance* instance_;
  KeyNotation notation_;
  LayeredBfs bfs_;
  frames::Recorder recorder_;
  std::size_t drawn_ = 0;  ///< States drawn so far.
  int layers_ = 0;
};

// Why a maze has no answer. Keys are never lost, so no search over key sets is needed: flood,
// collect the keys in reach, and flood on through their doors until nothing new is found.

constexpr std::size_t most_marks = 60;

struct Round {
  KeySet held = 0;   ///< When it begins.
  KeySet found = 0;  ///< New in it.
  std::size_t cells_so_far = 0;
};

struct FloodFill {
  Grid<std::uint8_t> round_of;  ///< From 1; 0 for a cell that is never reached.
  std::vector<Round> rounds{};
  std::vector<Cell> shut_doors{};  ///< At the edge of what is reached.
};

FloodFill flood_fill(const Instance& instance) {
  const Grid<char>& cells = instance.cells;
  FloodFill result{{cells.rows(), cells.columns()}};
  Grid<std::uint8_t> seen(cells.rows(), cells.columns());
  std::vector<Cell> pending = starts_of(cells);
  for (const Cell start : pending) seen(start.row, start.column) = 1;
  for (Round round;; round.held |= std::exchange(round.found, 0)) {
    while (!pending.empty()) {
      const Cell here = pending.back();
      pending.pop_back();
      const char cell = cells(here.row, here.column);
      if (is_door(cell) && (round.held & bit_of(cell)) == 0) {
        result.shut_doors.push_back(here);
        continue;
      }
      if (is_key(cell)) round.found |= bit_of(cell) & ~round.held;
      result.round_of(here.row, here.column) = result.rounds.size() + 1;
      ++round.cells_so_far;
      for (const Direction direction : all_directions) {
        const auto [row, column] = neighbour(here, direction);
        if (!cells.contains(row, column) || cells(row, column) == wall_cell) continue;
        if (std::exchange(seen(row, column), 1) == 0) pending.push_back({row, column});
      }
    }
    result.rounds.push_back(round);
    if (round.found == 0) return result;
    pending.swap(result.shut_doors);
  }
}

class NoPathReplay {
 public:
  explicit NoPathReplay(const Instance& instance)
      : instance_(&instance),
        notation_(instance),
        recorder_(recorder_for(instance)),
        flood_(flood_fill(instance)),
        start_(start_of(instance)) {}

  frames::Track record() {
    draw_start();
    for (std::size_t index = 0; index < flood_.rounds.size(); ++index) add_round(index);
    for (char door = 'A'; door <= 'Z'; ++door) add_shut_door(door);
    const bool for_exit = instance_->goal == Goal::exit;
    const KeySet missing = keys_in(*instance_) & ~keys_;
    const auto lost = mark_cells(MarkKind::dashed, [&](char cell, int) {
      return for_exit ? cell == exit_cell : is_key(cell) && (missing & bit_of(cell)) != 0;
    });
    const Text why =
        for_exit ? say::no_exit_in_reach() : say::keys_out_of_reach(KeyNotation::letters(missing));
    return recorder_.finish({Weight::highlight, why}, lost.value_or(start_), readings("-1"));
  }

 private:
  static frames::Sprite reached() { return {frames::Shape::wash, "~"}; }

  void draw_start() {
    recorder_.track().counters = {{say::answer_counter()}, {say::reached_counter()}};
    notation_.add_counters(recorder_.track());
    const std::vector<Cell> starts = starts_of(instance_->cells);
    cells_ = starts.size();
    add_walker_legend(recorder_, starts.size());
    notation_.add_legend(recorder_);
    recorder_.legend(reached(), say::reached_legend());
    recorder_.legend(MarkKind::cross, say::shut_legend());
    recorder_.legend(MarkKind::dashed, say::out_of_reach_legend());
    draw_maze(recorder_, *instance_);
    draw_walkers(recorder_, starts);
    if (flood_.rounds.back().cells_so_far > frames::Recorder::most_details) {
      for (std::size_t index = 0; index < flood_.rounds.size(); ++index) paint_round(index);
      recorder_.add_caveat(say::flood_drawn_at_once());
    }
    const Text from = starts.size() == 1 ? as_text(frames::place(start_)) : say::every_robot();
    recorder_.close_frame({Weight::normal, say::flood_start(from)}, start_, readings("?"));
  }

  void for_each_cell(const auto& visit) const {
    for (int row = 0; row < instance_->cells.rows(); ++row) {
      for (int column = 0; column < instance_->cells.columns(); ++column) {
        visit(Cell{row, column}, instance_->cells(row, column), flood_.round_of(row, column));
      }
    }
  }

  /// Marks the first cells for which `wanted(cell, round)` holds, and returns the very first.
  std::optional<Cell> mark_cells(MarkKind kind, const auto& wanted) {
    std::optional<Cell> first;
    std::size_t marks = 0;
    for_each_cell([&](Cell here, char cell, int round) {
      if (marks == most_marks || !wanted(cell, round)) return;
      if (marks++ == 0) first = here;
      recorder_.mark(kind, here, sprite_of(cell).hue);
    });
    return first;
  }

  void paint_round(std::size_t index) {
    const frames::SpriteId wash = recorder_.sprite(reached());
    for_each_cell([&](Cell here, char cell, std::size_t round) {
      if (round != index + 1 || cell == start_cell || is_key(cell)) return;
      recorder_.put(here, is_door(cell) ? recorder_.sprite(open_door(cell)) : wash);
    });
  }

  void add_round(std::size_t index) {
    const Round& round = flood_.rounds[index];
    paint_round(index);
    const auto key = mark_cells(MarkKind::ring, [&](char cell, std::size_t number) {
      return number == index + 1 && is_key(cell) && (round.found & bit_of(cell)) != 0;
    });
    keys_ = round.held | round.found;
    cells_ = round.cells_so_far;
    const Text with =
        round.held == 0 ? say::with_no_key() : say::with_keys(KeyNotation::letters(round.held));
    frames::Caption caption{Weight::normal, say::flood_finds_nothing(with, cells_)};
    if (round.found != 0) {
      caption = {Weight::highlight,
                 say::flood_finds_keys(with, cells_, KeyNotation::letters(round.found)),
                 notation_.formula(round.held, '|', round.found, keys_)};
    }
    recorder_.close_frame(caption, key.value_or(start_), readings("?"));
  }

  void add_shut_door(char door) {
    std::vector<Cell> doors;
    for (const Cell here : flood_.shut_doors) {
      if (instance_->cells(here.row, here.column) == door) doors.push_back(here);
    }
    if (doors.empty()) return;
    std::ranges::sort(doors);
    doors.resize(std::min(doors.size(), most_marks));
    for (const Cell here : doors) recorder_.mark(MarkKind::cross, here, 0, std::string(1, door));
    const auto key = static_cast<char>('a' + letter_of(door));
    const auto lies = mark_cells(MarkKind::dashed, [&](char cell, int) { return cell == key; });
    const std::string where = frames::place(doors.front());
    const Text why = lies ? say::door_key_beyond(door, where, key, frames::place(*lies))
                          : say::door_without_key(door, where, key);
    recorder_.close_frame({Weight::highlight, why, notation_.formula(keys_, '&', bit_of(door), 0)},
                          doors.front(), readings("?"));
  }

  [[nodiscard]] std::vector<std::string> readings(std::string answer) const {
    return notation_.readings({std::move(answer), std::to_string(cells_)}, keys_);
  }

  const Instance* instance_;
  KeyNotation notation_;
  frames::Recorder recorder_;
  FloodFill flood_;
  Cell start_;
  KeySet keys_ = 0;
  std::size_t cells_ = 0;
};

}  // namespace

std::optional<frames::Track> explain_search(const Instance& instance, frames::Extent extent) {
  if (extent == frames::Extent::if_small && instance.cells.cells().size() > most_cells_unasked) {
    return std::nullopt;
  }
  return SearchReplay(instance).record();
}

frames::Track explain_no_plan(const Instance& instance) { return NoPathReplay(instance).record(); }

frames::Track robots::explain_no_plan(const Instance& instance) {
  return maze::explain_no_plan({instance.cells, Goal::all_keys});
}

std::optional<frames::Track> robots::explain_search(const Instance& /*instance*/,
                                                    frames::Extent extent) {
  if (extent == frames::Extent::any_size) throw as_error(say::no_search_for_robots());
  return std::nullopt;
}

}  // namespace gridwit::maze
