#include "puzzles/castle/solver/window_evaluator.hpp"

#include <tuple>

namespace gridwit::castle::solver {
namespace {

// A batch costs in proportion to its columns. Windows come with their last archer running over
// max_gap() columns; where that is many, they are sorted so that a batch gets a small tile of them.
constexpr int link_for_tiles = 32;
constexpr std::size_t most_waiting = 8 * std::size_t{lane_count};
constexpr std::size_t most_waiting_when_tiled = 256 * std::size_t{lane_count};

}  // namespace

WindowEvaluator::WindowEvaluator(const Search& search, Graph& graph, bool pessimistic)
    : search_(search),
      graph_(graph),
      pessimistic_(pessimistic),
      tiled_(std::min(search.board.max_gap(), search.board.columns()) >= link_for_tiles),
      batch_(search),
      waiting_(search.context) {}

void WindowEvaluator::add_evaluated(int column, Window window, std::span<const Column> archers) {
  Bucket& bucket = graph_[column];
  if (bucket.archers.size() > std::numeric_limits<std::int32_t>::max()) throw std::bad_alloc();
  window.archers_at = static_cast<std::uint32_t>(bucket.archers.size());
  window.size = static_cast<Column>(archers.size());
  bucket.archers.insert(bucket.archers.end(), archers.begin(), archers.end());
  bucket.windows.push_back(window);
}

// Successive windows are one archer apart, so their shares tile the group. The columns are cut
// where the window sees equally far to both sides.
PartialPlacement WindowEvaluator::partial(const Window& window,
                                          std::span<const Column> archers) const {
  const auto size = static_cast<int>(archers.size());
  const int middle = size / 2;
  const auto cut_before = [&](int i) {
    return size % 2 == 0 ? archers[i] + 1 : (archers[i - 1] + archers[i] + 1) / 2;
  };
  const int cut = size % 2 == 0 ? middle - 1 : middle;
  const Board& board = search_.board;
  return {
      .archers = archers,
      .credited_begin = window.starts_group() ? 0 : middle,
      .credited_end = window.ends_group() ? size : middle + 1,
      .owned_begin = window.starts_group() ? board.reach_begin(archers.front()) : cut_before(cut),
      .owned_end = window.ends_group() ? board.reach_end(archers.back()) : cut_before(cut + 1),
  };
}

void WindowEvaluator::add(const Window& window, std::span<const Column> archers, int left,
                          int right) {
  std::uint64_t tile = 0;
  if (tiled_) {
    const int shift = archers.size() <= 3 ? 4 : 3;
    for (const Column column : archers)
      tile = (tile << 11) | static_cast<unsigned>(column >> shift);
  }
  const Column column = archers.front();
  waiting_.push_back({tile, static_cast<std::uint32_t>(graph_[column].windows.size()), column,
                      static_cast<Column>(left), static_cast<Column>(right)});
  add_evaluated(column, window, archers);
  if (waiting_.size() == (tiled_ ? most_waiting_when_tiled : most_waiting)) flush();
}

void WindowEvaluator::flush() {
  if (tiled_) {
    std::ranges::sort(waiting_, {}, [](const Waiting& waiting) {
      return std::tuple(waiting.tile, waiting.column, waiting.window);
    });
  }
  std::size_t played = 0;
  for (const Waiting& waiting : waiting_) {
    const Bucket& bucket = graph_[waiting.column];
    const Window& window = bucket.windows[waiting.window];
    const auto archers = bucket.archers_of(window);
    if (!batch_.has_room(archers.front(), archers.back())) {
      const auto lanes = std::span(waiting_).subspan(played, batch_.size());
      played += lanes.size();
      play(lanes);
    }
    PartialPlacement game = partial(window, archers);
    if (pessimistic_) {
      game.left = waiting.left;
      game.right = waiting.right;
    }
    batch_.add_partial(game);
  }
  if (batch_.size() > 0) play(std::span(waiting_).subspan(played));
  waiting_.clear();
}

void WindowEvaluator::play(std::span<const Waiting> lanes) {
  const auto window_of = [&](const Waiting& waiting) -> Window& {
    return graph_[waiting.column].windows[waiting.window];
  };
  if (std::ranges::all_of(lanes, [&](auto& lane) { return window_of(lane).whole(); })) {
    batch_.play_games();
  } else {
    batch_.play_partials(pessimistic_);
  }
  const Board& board = search_.board;
  for (int lane = 0; lane < batch_.size(); ++lane) {
    Window& window = window_of(lanes[lane]);
    int dead = batch_.kills(lane);
    if (!window.whole() && !pessimistic_) {
      const PartialPlacement game = partial(window, graph_[lanes[lane].column].archers_of(window));
      dead = board.enemies_before(game.owned_end) - board.enemies_before(game.owned_begin);
    }
    window.weight = {window.whole() ? dead : batch_.shots(lane), dead};
  }
  batch_.clear();
}

void WindowEvaluator::finish(int begin, int end) {
  flush();
  for (Bucket& bucket : std::span(graph_).subspan(begin, end - begin)) {
    bucket.windows.shrink_to_fit();
    bucket.archers.shrink_to_fit();
    bucket.index();
    for (const Window& window : bucket.windows) {
      bucket.nodes[window.from].placed_range.include(window.placed_range.low,
                                                     window.placed_range.high);
    }
  }
}

}  // namespace gridwit::castle::solver
