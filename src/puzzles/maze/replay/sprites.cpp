#include "puzzles/maze/replay/sprites.hpp"

#include <algorithm>
#include <bit>

#include "puzzles/maze/messages.hpp"

namespace gridwit::maze {

using frames::Shape;

namespace {

/// A lone walker is '@', and one of several robots is its number.
frames::Sprite walker_sprite(std::size_t robot, std::size_t robots) {
  return {Shape::figure, robots == 1 ? "@" : std::to_string(robot)};
}

}  // namespace

frames::Sprite sprite_of(char cell) {
  const std::string label(1, cell);
  // Hue 0 is the trail's.
  if (is_key(cell)) return {Shape::key, label, letter_of(cell) + 1};
  if (is_door(cell)) return {Shape::door, label, letter_of(cell) + 1};
  if (cell == wall_cell) return {Shape::block, label};
  if (cell == start_cell) return {Shape::pad, label};
  if (cell == exit_cell) return {Shape::flag, "$", exit_hue};
  return {};
}

frames::Sprite open_door(char door) {
  frames::Sprite sprite = sprite_of(door);
  sprite.shape = Shape::doorway;
  return sprite;
}

void draw_walkers(frames::Recorder& recorder, std::span<const Cell> positions, std::size_t front) {
  for (std::size_t robot = 0; robot < positions.size(); ++robot) {
    if (robot != front && positions[robot] == positions[front]) continue;
    recorder.put(positions[robot], recorder.sprite(walker_sprite(robot, positions.size())));
  }
}

void add_walker_legend(frames::Recorder& recorder, std::size_t robots) {
  recorder.legend(walker_sprite(0, robots),
                  robots == 1 ? say::walker_legend() : say::robot_legend());
}

frames::Recorder recorder_for(const Instance& instance, std::size_t layers) {
  return {frames::numbers(0, instance.cells.rows()), frames::numbers(0, instance.cells.columns()),
          layers};
}

void draw_maze(frames::Recorder& recorder, const Instance& instance, KeySet keys, int layer) {
  const auto look = [&](char cell) {
    if (cell == exit_cell && instance.goal == Goal::all_keys) return frames::Sprite{};
    const bool held = (is_key(cell) || is_door(cell)) && (keys & bit_of(cell)) != 0;
    if (!held) return sprite_of(cell);
    return is_door(cell) ? open_door(cell) : frames::Sprite{};
  };
  std::array<std::optional<frames::SpriteId>, 128> known{};
  for (int row = 0; row < instance.cells.rows(); ++row) {
    for (int column = 0; column < instance.cells.columns(); ++column) {
      const char cell = instance.cells(row, column);
      auto& sprite = known[static_cast<unsigned char>(cell)];
      if (!sprite) sprite = recorder.sprite(look(cell));
      recorder.put({Cell{row, column}, layer}, *sprite);
    }
  }
}

KeyNotation::KeyNotation(const Instance& instance) : exits_(instance.goal == Goal::exit) {
  constexpr int usual_letters = 6;
  for (const char cell : instance.cells.cells()) {
    if (is_key(cell)) keys_ |= bit_of(cell);
    if (is_door(cell)) doors_ |= bit_of(cell);
  }
  width_ = std::max<int>(usual_letters, std::bit_width(keys_ | doors_));
}

std::string KeyNotation::letters(KeySet keys) {
  std::string held;
  for (char key = 'a'; key <= 'z'; ++key) {
    if ((keys & bit_of(key)) != 0) held += key;
  }
  return held.empty() ? "-" : held;
}

std::string KeyNotation::bits(KeySet keys) const {
  std::string digits;
  for (int bit = width_ - 1; bit >= 0; --bit) digits += (keys >> bit & 1U) != 0 ? '1' : '0';
  return digits;
}

std::string KeyNotation::formula(KeySet left, char operation, KeySet right, KeySet result) const {
  return bits(left) + ' ' + operation + ' ' + bits(right) + " = " + bits(result) + " (" +
         std::to_string(result) + ')';
}

void KeyNotation::add_counters(frames::Track& track) const {
  std::string ruler;
  for (int bit = width_ - 1; bit >= 0; --bit) ruler += static_cast<char>('a' + bit);
  track.counters.push_back({say::keys_counter()});
  track.counters.push_back({say::bits_counter(), ruler});
  track.counters.push_back({say::number_counter()});
}

std::vector<std::string> KeyNotation::readings(std::vector<std::string> first, KeySet keys) const {
  first.insert(first.end(), {letters(keys), bits(keys), std::to_string(keys)});
  return first;
}

void KeyNotation::add_legend(frames::Recorder& recorder) const {
  if (exits_) recorder.legend(sprite_of(exit_cell), say::exit_legend());
  if (keys_ != 0) recorder.legend(sprite_of(letters(keys_).front()), say::key_legend());
  if (doors_ == 0) return;
  const auto door = static_cast<char>('A' + std::countr_zero(doors_));
  recorder.legend(sprite_of(door), say::door_legend());
  recorder.legend(open_door(door), say::open_door_legend());
}

}  // namespace gridwit::maze
