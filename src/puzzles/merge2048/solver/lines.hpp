#pragma once

// Moves on one board at a time.

#include "puzzles/merge2048/solver/search.hpp"

namespace gridwit::merge2048::solver {

/// A board without its gaps: for each line that has tiles, their number and then their levels. That
/// is the whole board once it has slid, and all that the next move along these lines depends on.
using Lines = std::span<const Level>;
using LineBuffer = std::array<Level, std::size_t{max_side} * (max_side + 1)>;

/// The rows of `board`, or its columns if `turn`.
Lines lines_of(const Board& board, bool turn, LineBuffer& out);

/// The lines that cross those of a board that has just slid.
Lines turned(Lines lines, LineBuffer& out);

/// Merges each line from its start, or mirrors it first if `far`.
Lines slid(Lines lines, bool far, LineBuffer& out);

template <class Visit>
void for_each_tile(Lines lines, const Visit& visit) {
  for (std::size_t at = 0; at < lines.size(); at += lines[at] + 1) {
    for (const Level level : lines.subspan(at + 1, lines[at])) visit(level);
  }
}

}  // namespace gridwit::merge2048::solver
