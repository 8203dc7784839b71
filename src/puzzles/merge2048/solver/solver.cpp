// Two searches share the incumbent. Depth-first search (DFS) tries every plan in little memory,
// and is what proves a short game. Ever wider beams find good plans early, which lets the DFS prune
// more. They also prove long games, by reaching the mass bound or by seeing every board.

#include "puzzles/merge2048/solver.hpp"

#include <atomic>
#include <limits>
#include <mutex>

#include "puzzles/merge2048/solver/beam.hpp"
#include "puzzles/merge2048/solver/dfs.hpp"
#include "puzzles/merge2048/solver/sliced_dfs.hpp"

namespace gridwit::merge2048 {
namespace solver {
namespace {

/// Up to here the DFS is over before a beam, a thread or a wider batch could help.
constexpr int most_quick_moves = 12;
/// Up to here another thread takes about as long to get its memory as it saves.
constexpr int most_serial_moves = 14;
/// Up to here the DFS is likely to end, so it gets most of the time.
constexpr int most_short_moves = 27;
/// Beyond this, plans meet in the same boards too often for a search that remembers none.
constexpr int most_dfs_moves = 64;

/// Subtrees differ much in size, so threads share many. But each thread walks the tree above them,
/// which counts in a brief search.
constexpr int most_brief_moves = 18;
constexpr std::size_t few_batches = 8;
constexpr std::size_t many_batches = 128;

constexpr std::size_t widening = 4;

/// How beams share the time with a DFS.
struct TimeShare {
  /// The work that beams may do before the DFS starts.
  std::uint64_t head_start;
  /// The DFS does this many times their work.
  std::uint64_t dfs_share;
  std::size_t widest;
};

constexpr TimeShare short_game{.head_start = 1U << 12U, .dfs_share = 8, .widest = 1U << 14U};
constexpr TimeShare long_game{
    .head_start = 1U << 18U, .dfs_share = 1, .widest = std::numeric_limits<std::size_t>::max()};

/// Runs beam searches, each wider than the last.
class Beams {
 public:
  explicit Beams(Search& search) : search_(search) {}

  /// Runs the beams that are due after `work` more of the DFS, unless another thread is at it.
  void catch_up(const TimeShare& share, std::uint64_t work) {
    const std::uint64_t allowed = share.head_start + (dfs_work_ += work) / share.dfs_share;
    const std::unique_lock lock(mutex_, std::try_to_lock);
    while (lock && can_go_on() && width_ <= share.widest &&
           work_ + widening * last_work_ <= allowed)
      run_next(1);
  }

  void run_to_the_end() {
    while (can_go_on()) run_next(search_.context.threads());
  }

 private:
  [[nodiscard]] bool can_go_on() const { return !at_limit_ && !search_.incumbent.proved(); }

  void run_next(int threads) {
    at_limit_ = !search_.context.attempt(
        [&] { last_work_ = beam_search(search_, {.width = width_, .threads = threads}); });
    width_ *= widening;
    work_ += last_work_;
  }

  Search& search_;
  std::atomic<std::uint64_t> dfs_work_ = 0;
  std::mutex mutex_;
  std::size_t width_ = 1;
  std::uint64_t work_ = 0;
  std::uint64_t last_work_ = 0;
  bool at_limit_ = false;
};

void run(Search& search) {
  SearchContext& context = search.context;
  Beams beams(search);
  if (search.moves > most_quick_moves && search.moves <= most_dfs_moves) {
    const TimeShare& share = search.moves <= most_short_moves ? short_game : long_game;
    beams.catch_up(share, 0);
    const SlicedOptions options{
        .threads = search.moves <= most_serial_moves ? 1 : context.threads(),
        .batches_per_thread = search.moves <= most_brief_moves ? few_batches : many_batches,
        .on_work = [&beams, &share](std::uint64_t work) { beams.catch_up(share, work); }};
    if (!context.attempt([&] { sliced_search(search, options); })) context.poll();
  }
  if (search.moves <= most_dfs_moves) {
    // If memory is refused, shorter vectors make smaller batches.
    for (auto tier = static_cast<int>(context.tier()); tier >= 0 && !search.incumbent.proved();
         --tier) {
      if (!context.attempt([&] { depth_first_search(search, static_cast<Tier>(tier)); }))
        context.poll();
    }
  }
  beams.run_to_the_end();
}

}  // namespace
}  // namespace solver

Solution solve_fast(const Instance& instance, SearchContext& context) {
  solver::Search search(instance, context);
  if (!search.incumbent.proved()) context.attempt([&] { solver::run(search); });
  return search.incumbent.take_solution();
}

}  // namespace gridwit::merge2048
