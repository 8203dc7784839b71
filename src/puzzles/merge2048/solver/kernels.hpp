#pragma once

#include <array>
#include <cstdint>

#include "puzzles/merge2048/solver/level.hpp"
#include "search/tier.hpp"

namespace gridwit::merge2048::solver {

/// One bit for each board of a batch.
using LaneSet = std::uint64_t;

inline constexpr int max_lanes = 64;

/// Up to one vector of boards, a board to each byte lane, so that one instruction treats the same
/// cell of them all. Each board is turned and mirrored so that its tiles gather at position 0 of
/// line 0. They then fit a staircase, the outline, and no cell outside it is ever read.
struct Batch {
  /// The vector for a cell starts at `cells + (line * pitch + position) * lanes`.
  Level* cells = nullptr;
  int pitch = 0;
  /// The steps that led to each board, in `planes` vectors of four steps a byte.
  std::uint8_t* history = nullptr;
  int planes = 0;
  /// Lanes from this one on are empty boards.
  int boards = 0;
  /// None of its boards can end above this level.
  int ceiling = level_count;
  int lines = 0;
  /// Never rises from one line to the next.
  std::array<std::uint8_t, max_side> length{};
};

struct SlideResult {
  /// It tells only of the near moves.
  LaneSet changed;
  /// Some line had three equal tiles in a row, so the direction may decide which two merge.
  LaneSet has_triple;
  /// The board now holds a tile above the level asked about.
  LaneSet improved;
};

/// The mass test for the next move. A board passes if it then has `needed` tiles of level
/// `lowest + 1`, where higher tiles count for their mass.
struct MassTest {
  Level lowest;
  std::uint8_t needed;
};

/// `needed` is 2^(moves - 1) and must fit a byte.
inline constexpr int mass_test_moves = 8;
inline constexpr MassTest no_mass_test{level_count, 0};

struct Lookahead {
  /// Who passes the mass test by a move along the lines, and who by a move across them.
  LaneSet along;
  LaneSet across;
  /// A move along the lines would merge something.
  LaneSet merges_along;
};

struct Kernels {
  int lanes;
  /// Slides half a vector of boards, from lane `first` on. The lower half of `to` gets them slid
  /// towards the start of their lines. The upper half gets them slid towards the end and mirrored,
  /// with `far_mark` in the last plane of their histories.
  SlideResult (*slide)(const Batch& from, int first, Level best, std::uint8_t far_mark, Batch& to);
  /// Looks one move ahead on boards that have just slid.
  Lookahead (*look_ahead)(const Batch& batch, MassTest test);
  /// Appends as many of the `chosen` boards as fit, transposed if `turn`, and adds `mark` to the
  /// last plane of their histories. Returns those that did not fit.
  LaneSet (*append)(const Batch& from, LaneSet chosen, bool turn, std::uint8_t mark, Batch& to);
};

using GetKernels = Kernels();
GRIDWIT_KERNEL(GetKernels, kernels_for)

}  // namespace gridwit::merge2048::solver
