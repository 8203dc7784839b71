#pragma once

// Bit-parallel simulation: plays 512 games at once, one in each bit ("lane") of a LaneSet.
//
// An archer prefers enemies by (height + columns away, column), which is the same order in every
// turn, and enemies come into its range in that order too. So each column has one fixed queue,
// and an archer there shoots the first enemy of it that is alive, in range and not past the wall.
// A turn walks each queue once for all lanes, and costs a few operations for each enemy that some
// lane looks at.

#include <array>
#include <cstdint>

#include "search/tier.hpp"

namespace gridwit::castle::solver {

inline constexpr int lane_count = 512;

struct alignas(64) LaneSet {
  std::array<std::uint64_t, lane_count / 64> words;
};

/// An enemy in the queue of one column. A queue ends with the height Board::no_enemy.
struct Target {
  std::int32_t enemy;
  std::int16_t height;
  std::int16_t offset;  // the enemy's column less the archer's
};

/// A column where some lane has an archer.
struct ArcherColumn {
  LaneSet occupied;
  LaneSet credited;    // the lanes that count this archer's shots
  LaneSet unknown;     // the lanes where one archer here stands for all unknown ones on that side
  const Target* head;  // earlier targets are gone in every occupied lane
  int column;
  int slot_shift;  // an enemy's slot in Games::alive, less its number
};

/// The lanes where an enemy is alive at the start of this turn, and at the start of the next.
struct Alive {
  LaneSet now;
  LaneSet next;
};

/// A bit-sliced counter for each lane: one binary digit in each LaneSet.
struct LaneCounts {
  std::array<LaneSet, 32> digits;
  int length;
};

/// The games of one batch, with the archers' columns from left to right. Slot 0 of `alive` and
/// `surely_alive` is dead in every lane.
struct Games {
  int range;
  ArcherColumn* archer_columns;
  int column_count;
  Alive* alive;
  std::uint32_t* touched;  // room for one slot number for each target in the queues
  LaneCounts* shots;       // null if no lane counts shots
  // Null, or the enemies that stay alive whatever unknown archers on both sides do.
  Alive* surely_alive;
};

struct LaneKernel {
  /// Plays turns from `turn` on, up to `last_turn` or until about `effort` targets were looked at.
  /// Returns the next turn, and adds the work done to `*work`.
  int (*play)(const Games& games, int turn, int last_turn, std::int64_t effort, std::int64_t* work);
  /// Counts the dead among `count` enemies in the lanes of `owned`.
  void (*count_dead)(const Alive* alive, int count, const LaneSet& owned, LaneCounts& counts);
  /// Writes the lane_count counts and returns the largest.
  int (*read)(const LaneCounts& counts, std::int32_t* values);
};

using GetLaneKernel = LaneKernel();
GRIDWIT_KERNEL(GetLaneKernel, lane_kernel)

}  // namespace gridwit::castle::solver
