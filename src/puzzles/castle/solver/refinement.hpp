#pragma once

// Iterative refinement of a relaxation, for boards with too many placements to play: bound them all
// with narrow windows, drop the windows that no winning path uses, join the rest into windows one
// archer wider, and repeat. The bound tightens as windows widen and is exact when they hold whole
// groups, so this ends, at the latest, at a width of archers(). See window_graph.hpp. A round costs
// one lane of a batch for each window; their number may grow max_gap() times a round.

#include <memory>

#include "puzzles/castle/solver/window_graph.hpp"

namespace gridwit::castle::solver {

class WindowEvaluator;

class Refinement {
 public:
  Refinement(Search& search, std::vector<int> solo);

  /// At most this many windows are played by the next widen().
  [[nodiscard]] std::int64_t next_size() const;
  /// The work of the last widen().
  [[nodiscard]] Work work() const { return work_; }

  /// The bound can fall no further: the incumbent is proved, or what prune() gave up is all that is
  /// left.
  [[nodiscard]] bool finished() const;

  /// Makes the next graph and tightens the bound. Unless that has finished(), returns
  /// the placements of its longest paths. Play those, then call prune(), before the next call.
  std::vector<Plan> widen();
  /// Drops the windows that cannot be part of a plan that beats the incumbent. While next_size() is
  /// above `most_windows`, it asks for more kills than that, and gives up proving a lower bound.
  void prune(std::int64_t most_windows = std::numeric_limits<std::int64_t>::max());

 private:
  void add_pairs(WindowEvaluator& evaluator, int column) const;
  void add_joins(WindowEvaluator& evaluator, int column) const;
  void drop_windows();
  [[nodiscard]] Graph next_graph();

  Search& search_;
  const Board& board_;
  std::vector<int> solo_;
  int width_ = 1;
  int cutoff_;                 // the graph has every placement that kills more
  std::vector<int> top_solo_;  // the sums of the 0, 1, 2... largest of `solo_`
  Graph graph_;
  std::unique_ptr<LongestPaths> paths_;
  std::vector<std::int64_t> next_sizes_;  // by column: its part of next_size()
  Work work_ = 0;
};

}  // namespace gridwit::castle::solver
