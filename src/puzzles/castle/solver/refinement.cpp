#include "puzzles/castle/solver/refinement.hpp"

#include <numeric>

#include "puzzles/castle/solver/window_evaluator.hpp"

namespace gridwit::castle::solver {
namespace {

constexpr int pair_columns_per_task = 16;
constexpr std::int64_t windows_per_task = 4 * std::int64_t{lane_count};
constexpr int steps_per_gap = 16;

/// Where a group whose last archer is in `column` lets the next one start.
Column after_group(const Board& board, int column) {
  return static_cast<Column>(std::min(board.columns(), column + board.max_gap() + 1));
}

/// The numbers of archers that fit left of `column`, if at least `before` stand there and at least
/// `after` from there on.
Interval feasible(const Board& board, int column, int before, int after) {
  const int low = std::max(before, board.archers() - (board.columns() - column));
  const int high = std::min(column, board.archers() - after);
  Interval placed_range;
  if (low <= high) placed_range.include(low, high);
  return placed_range;
}

void raise_to(int& shared, int value) {
  const std::atomic_ref<int> target(shared);
  int seen = target.load(std::memory_order_relaxed);
  while (seen < value && !target.compare_exchange_weak(seen, value, std::memory_order_relaxed)) {
  }
}

}  // namespace

Refinement::Refinement(Search& search, std::vector<int> solo)
    : search_(search),
      board_(search.board),
      solo_(std::move(solo)),
      cutoff_(search.incumbent.best()),
      top_solo_(solo_),
      next_sizes_(board_.columns()) {
  std::ranges::sort(top_solo_, std::greater());
  top_solo_.insert(top_solo_.begin(), 0);
  std::partial_sum(top_solo_.begin(), top_solo_.end(), top_solo_.begin());
  search.incumbent.tighten(top_solo_[board_.archers()]);
  for (int column = 0; column < board_.columns(); ++column) {
    const int partners = after_group(board_, column) - column - 1;
    next_sizes_[column] = std::int64_t{partners} * std::min(4, (2 * board_.archers()) - 3);
  }
}

std::int64_t Refinement::next_size() const {
  return std::accumulate(next_sizes_.begin(), next_sizes_.end(), std::int64_t{0});
}

// The graph of width 2. Node 1 of a column is an archer there who has neighbours on both sides.
void Refinement::add_pairs(WindowEvaluator& evaluator, int column) const {
  const auto first = static_cast<Column>(column);
  Window window{};
  window.placed_range = feasible(board_, column, 0, 0);
  window.to_column = static_cast<Column>(column + 1);
  evaluator.add_evaluated(column, window, {});

  window.placed_range = feasible(board_, column, 0, 1);
  window.to_column = after_group(board_, column);
  window.weight = {solo_[column], solo_[column]};
  evaluator.add_evaluated(column, window, {&first, 1});

  if (board_.archers() < 2) return;
  const int others = top_solo_[board_.archers() - 2];
  for (const int before : {0, 1}) {
    for (int second = column + 1; second < after_group(board_, column); ++second) {
      // No archer shoots more often than alone.
      if (solo_[column] + solo_[second] + others <= cutoff_) continue;
      for (const int after : {0, 1}) {
        window.placed_range = feasible(board_, column, before, 2 + after);
        if (window.placed_range.empty() || second + after == board_.columns()) continue;
        window.from = before;
        window.to = after;
        window.to_column = after == 1 ? static_cast<Column>(second) : after_group(board_, second);
        evaluator.add(window, std::array{first, static_cast<Column>(second)},
                      before == 1 ? column - 1 : PartialPlacement::nobody,
                      after == 1 ? second + 1 : PartialPlacement::nobody);
      }
    }
  }
}

// Each inner window becomes a node, and each two successive windows one wider window.
void Refinement::add_joins(WindowEvaluator& evaluator, int column) const {
  const Bucket& here = graph_[column];
  const auto node_for = [](const Bucket& bucket, const Window& window) {
    return static_cast<std::uint32_t>(&window - &bucket.windows[bucket.nodes[1].first_window]) + 1;
  };
  std::vector<Column> archers;
  for (std::size_t seen = 0; const Window& first : here.windows) {
    if (++seen % windows_per_poll == 0) search_.context.poll();
    if (first.whole()) evaluator.add_evaluated(column, first, here.archers_of(first));
    if (first.ends_group()) continue;
    const int left =
        first.starts_group() ? PartialPlacement::nobody : here.nodes[first.from].nearest_before;
    if (!first.starts_group() && left < 0) continue;
    const Bucket& there = graph_[first.to_column];
    const auto shared = here.archers_of(first);
    archers.assign(shared.begin(), shared.end());
    archers.emplace_back();
    for (const Window& second : there.leaving(first.to)) {
      Window joined = second;
      joined.from = first.from;
      joined.placed_range.low =
          std::max(first.placed_range.low, static_cast<std::int16_t>(second.placed_range.low - 1));
      joined.placed_range.high = std::min(first.placed_range.high,
                                          static_cast<std::int16_t>(second.placed_range.high - 1));
      for (int i = 0; i < weighting_count; ++i) joined.weight[i] += first.weight[i];
      joined.placed_range = paths_->promising(column, joined, 1 + second.step(), cutoff_);
      if (joined.placed_range.empty()) continue;

      int right = PartialPlacement::nobody;
      if (!second.ends_group()) {
        // A node's windows are in the order of their last archer.
        const Bucket& beyond = graph_[second.to_column];
        const auto successors = beyond.leaving(second.to);
        if (successors.empty()) continue;
        right = beyond.archers_of(successors.front()).back();
        joined.to = node_for(there, second);
        joined.to_column = first.to_column;
      }
      if (!first.starts_group()) joined.from = node_for(here, first);
      archers.back() = there.archers_of(second).back();
      evaluator.add(joined, archers, left, right);
    }
  }
}

Graph Refinement::next_graph() {
  Graph next;
  next.reserve(board_.columns() + 1);
  for (int column = 0; column <= board_.columns(); ++column) next.emplace_back(search_.context);
  next.back().nodes.resize(2);
  next.back().nodes[between_groups].placed_range.include(board_.archers(), board_.archers());

  std::vector<int> cuts{0};
  std::int64_t load = 0;
  for (int column = 0; column < board_.columns(); ++column) {
    load += next_sizes_[column];
    // Pairs with a long range fill their batches best from a whole tile of first columns.
    const bool mid_tile = width_ == 1 && (column + 1) % pair_columns_per_task != 0;
    if ((load < windows_per_task || mid_tile) && column + 1 < board_.columns()) continue;
    cuts.push_back(column + 1);
    load = 0;
  }
  const int workers = search_.workers_for(next_size() * (16 + (board_.rows() / 4)));
  PerWorker<WindowEvaluator> evaluators(workers);
  search_.context.pool().parallel_for(cuts.size() - 1, workers, [&](std::size_t task, int worker) {
    // Pairs are too narrow for the pessimistic game to tell much.
    WindowEvaluator& evaluator = evaluators.get(worker, search_, next, width_ > 1);
    for (int column = cuts[task]; column < cuts[task + 1]; ++column) {
      search_.context.poll();
      if (width_ == 1) {
        next[column].nodes.resize(3);
        add_pairs(evaluator, column);
      } else {
        const Bucket& old = graph_[column];
        next[column].nodes.resize(old.windows.size() - old.nodes[1].first_window + 2);
        add_joins(evaluator, column);
      }
    }
    evaluator.finish(cuts[task], cuts[task + 1]);
  });
  work_ = 0;
  evaluators.for_each([&](const WindowEvaluator& evaluator) { work_ += evaluator.work(); });
  return next;
}

std::vector<Plan> Refinement::widen() {
  Graph next = next_graph();
  paths_.reset();
  graph_ = std::move(next);
  ++width_;
  paths_ = std::make_unique<LongestPaths>(search_, graph_);
  search_.incumbent.tighten(std::max(cutoff_, paths_->bound()));
  std::vector<Plan> plans;
  for (int weighting = 0; weighting < weighting_count && !finished(); ++weighting) {
    plans.push_back(paths_->longest(weighting));
  }
  return plans;
}

bool Refinement::finished() const {
  return search_.incumbent.proved() || search_.incumbent.bound() <= cutoff_;
}

void Refinement::prune(std::int64_t most_windows) {
  cutoff_ = std::max(cutoff_, search_.incumbent.best());
  drop_windows();
  while (next_size() > most_windows && !finished()) {
    cutoff_ += 1 + ((search_.incumbent.bound() - cutoff_) / steps_per_gap);
    drop_windows();
  }
}

void Refinement::drop_windows() {
  std::int64_t windows = 0;
  for (Bucket& bucket : graph_) {
    search_.context.poll();
    windows += static_cast<std::int64_t>(bucket.windows.size());
    for (Node& node : bucket.nodes) node.nearest_before = -1;
  }
  search_.for_each(board_.columns(), 4 * windows, [&](int column) {
    Bucket& bucket = graph_[column];
    for (std::size_t seen = 0; Window & window : bucket.windows) {
      if (++seen % windows_per_poll == 0) search_.context.poll();
      window.placed_range = paths_->promising(column, window, window.step(), cutoff_);
      if (window.placed_range.empty() || window.ends_group()) continue;
      raise_to(graph_[window.to_column].nodes[window.to].nearest_before, column);
    }
    std::erase_if(bucket.windows, [](const Window& window) { return window.placed_range.empty(); });
    bucket.index();
  });
  search_.for_each(board_.columns(), windows, [&](int column) {
    std::size_t count = 0;
    for (const Window& window : graph_[column].windows) {
      if (!window.ends_group()) count += graph_[window.to_column].leaving(window.to).size();
    }
    next_sizes_[column] = static_cast<std::int64_t>(count);
  });
}

}  // namespace gridwit::castle::solver
