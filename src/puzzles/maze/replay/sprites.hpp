#pragma once

// What every view of a maze shares: how its cells look, and how key sets are written.

#include <array>
#include <span>
#include <string>

#include "puzzles/maze/rules.hpp"
#include "replay/recorder.hpp"

namespace gridwit::maze {

inline constexpr int exit_hue = 2;

frames::Sprite sprite_of(char cell);
frames::Sprite open_door(char door);

/// Puts a walker on each of `positions`. Where several share a cell, `front` is the one seen.
void draw_walkers(frames::Recorder& recorder, std::span<const Cell> positions,
                  std::size_t front = 0);
void add_walker_legend(frames::Recorder& recorder, std::size_t robots);

/// A recorder for `layers` copies of the whole maze, all still blank.
frames::Recorder recorder_for(const Instance& instance, std::size_t layers = 1);

/// Draws the maze on one layer as it is for someone who holds `keys`.
void draw_maze(frames::Recorder& recorder, const Instance& instance, KeySet keys = 0,
               int layer = 0);

/// Writes key sets with as many bits as the maze's letters need, and at least the usual six.
class KeyNotation {
 public:
  explicit KeyNotation(const Instance& instance);

  /// "bf", or "-" for none.
  static std::string letters(KeySet keys);
  /// "100010": key a is the last digit.
  [[nodiscard]] std::string bits(KeySet keys) const;
  /// "000010 | 100000 = 100010 (34)".
  [[nodiscard]] std::string formula(KeySet left, char operation, KeySet right, KeySet result) const;

  /// Adds counters for keys as letters, bits and a number, which readings() fills.
  void add_counters(frames::Track& track) const;
  [[nodiscard]] std::vector<std::string> readings(std::vector<std::string> first,
                                                  KeySet keys) const;

  /// Explains the kinds of key, door and exit that the maze has.
  void add_legend(frames::Recorder& recorder) const;

 private:
  KeySet keys_ = 0;
  KeySet doors_ = 0;
  bool exits_ = false;
  int width_ = 0;
};

}  // namespace gridwit::maze
