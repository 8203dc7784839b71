#pragma once

// Bit-sliced boards: one board in each bit ("lane") of a vector. A cell is a few vectors, one for
// each binary digit of its code, which is 0 if it is empty and rises by one with every merge.

#include <array>
#include <cstddef>
#include <cstdint>

#include "puzzles/merge2048/solver/level.hpp"
#include "search/tier.hpp"

namespace gridwit::merge2048::solver::sliced {

using Word = std::uint64_t;

/// One bit for each board of a batch. A narrower vector leaves the last words zero.
struct alignas(64) LaneSet {
  std::array<Word, 8> words;
};

/// Up to one vector of boards, turned and mirrored as in kernels.hpp. A copy is a view.
struct Batch {
  LaneSet boards{};
  /// The digits of a cell start at `cells + line * line_step + position * position_step`.
  Word* cells = nullptr;
  std::ptrdiff_t line_step = 0;
  std::ptrdiff_t position_step = 0;
  /// Vectors that stay with the boards: first their steps, then the digits of their slack.
  Word* record = nullptr;
  int step_digits = 0;
  int slack_digits = 0;
  /// The outline, outside of which no cell is read. No line is longer than the one before.
  int lines = 0;
  std::array<std::uint8_t, max_side> length{};
  /// How often append() has added to it. Each time, another word goes to each of its words.
  unsigned appends = 0;
};

/// A way to go on: this move near or far, and the next one along or across.
constexpr int branch_of(bool far, bool turn) { return (far ? 2 : 0) + (turn ? 1 : 0); }
inline constexpr int branch_count = 4;

using Branches = std::array<LaneSet, branch_count>;

struct SlideResult {
  /// The near move changes the board.
  LaneSet changed;
  /// Some line has three equal tiles in a row, so the direction may decide which two merge.
  LaneSet has_triple;
  /// A second move along the lines of the near one would merge something.
  LaneSet merges_along;
};

struct Kernels {
  /// In a vector.
  int words;
  /// The mass test after this move and the next, in which each tile of `code` must merge or is
  /// lost. Sets `passes` to those with a slack of 0 or more. Writes each branch's new slack, which
  /// is one digit shorter, to `slacks`, `slack_digits` vectors apart.
  void (*look_ahead)(const Batch& batch, int code, Word* slacks, Branches& passes);
  /// Sets the cells and outlines of both results, which are no turned views. The far one is
  /// mirrored.
  SlideResult (*slide)(const Batch& from, Batch& near, Batch& far);
  /// Moves some of the `chosen` boards into free lanes, and takes them out of `chosen`. `to` is no
  /// turned view.
  void (*append)(const Batch& from, LaneSet& chosen, Batch& to);
};

inline constexpr int least_digits = 4;

/// For cells of `digits` digits, from least_digits to 6.
using GetKernels = Kernels(int digits);
GRIDWIT_KERNEL(GetKernels, kernels_for)

}  // namespace gridwit::merge2048::solver::sliced
