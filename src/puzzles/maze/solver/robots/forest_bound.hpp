// A lower bound on the steps that several robots still need: Held and Karp's spanning tree with
// penalties, for a forest.
//
// Each robot finds its new letters one after another. So a plan joins the missing letters to the
// robots in a forest, with at most two edges at a letter and one at a robot, and no edge is shorter
// than the least distance between such keys with every door open. Add any penalty p >= 0 of a
// vertex to each edge at it: the forest gains at most 2p for a letter and p for a robot. The
// minimum spanning forest under the new lengths, less those gains, is therefore a bound.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "puzzles/maze/solver/keys/key_graph.hpp"

namespace gridwit::maze::fast {

/// A cell where a robot may wait: the keys in the order of their cells, then the starts. These are
/// also their numbers in a KeyGraph.
using Stop = std::uint32_t;

class Stops {
 public:
  Stops(const Board& board, SearchContext& context);

  [[nodiscard]] Stop size() const { return static_cast<Stop>(cells_.size()); }
  [[nodiscard]] Stop key_count() const { return size() - static_cast<Stop>(board_.starts.size()); }
  [[nodiscard]] CellIndex cell(Stop stop) const { return cells_[stop]; }
  /// 0 for a start.
  [[nodiscard]] KeySet letter(Stop stop) const { return key_in(board_.symbols[cells_[stop]]); }
  /// Precondition: `cell` is a stop.
  [[nodiscard]] Stop at(CellIndex cell) const;
  [[nodiscard]] const Board& board() const { return board_; }

 private:
  const Board& board_;
  MeteredVector<CellIndex> cells_;
};

class ForestBound {
 public:
  /// One BFS for each letter. The penalties start as 0.
  ForestBound(const Stops& stops, SearchContext& context);

  /// Raises the bound of the first state by subgradient steps. `target` is some plan's length.
  void tune(std::span<const Stop> robots, Steps target);

  /// The steps from `stop` to the nearest key of `letter`, with every door open.
  [[nodiscard]] Steps distance(Stop stop, int letter) const { return nearest_[stop][letter]; }

  /// Precondition: each letter that is not `held` can be reached.
  [[nodiscard]] Steps operator()(std::span<const Stop> robots, KeySet held) const;

 private:
  /// The letters, then the starts. A robot on a key has the vertex of that letter.
  static constexpr int vertices = letter_count + most_robots;
  static constexpr std::int64_t scale = 256;  // penalties are in these fractions of a step
  using Degrees = std::array<int, vertices>;

  [[nodiscard]] int vertex_of(Stop stop) const;
  /// The bound times `scale`. Subtracts from `excess` the edges allowed, and adds those used.
  std::int64_t span(std::span<const Stop> robots, KeySet held, Degrees& excess) const;

  const Stops& stops_;
  Rows nearest_;
  std::array<std::array<Steps, letter_count>, letter_count> between_{};
  std::array<std::int64_t, vertices> penalties_{};
};

}  // namespace gridwit::maze::fast
