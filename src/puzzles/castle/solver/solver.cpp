// Picks the methods for an instance: cheap ones first, each only if the last left a gap between
// the incumbent and the bound.

#include "puzzles/castle/solver.hpp"

#include <optional>

#include "puzzles/castle/solver/anneal.hpp"
#include "puzzles/castle/solver/bounds.hpp"
#include "puzzles/castle/solver/enumerate.hpp"
#include "puzzles/castle/solver/refinement.hpp"

namespace gridwit::castle::solver {
namespace {

// Up to this many placements on a small board, playing all is quicker than any preparation.
constexpr double few_placements = 8 * lane_count;
constexpr int small_board = 64 * 64;
// A window costs about as much as this many placements, counting the wider ones that follow it.
constexpr double placements_per_window = 24;
// Without memory, the search goes on only if it has some hope of ending.
constexpr double most_placements_in_batches = 1e11;
constexpr double most_cells_singly = 1e12;
// Each run of the local search gets one part in this many of the next round's expected work.
constexpr int anneal_share = 24;
constexpr int stalled_share = 8;
// The windows that a round of the first pass may have: a wide board needs more.
constexpr std::int64_t first_room = 1'000'000;
constexpr std::int64_t room_per_pair = 64;
constexpr std::int64_t room_growth = 4;
constexpr double most_growth = 12;
constexpr int rows_per_pair_work = 8;
constexpr std::int64_t most_first_work = 10'000'000'000;
// A round has stalled if it closed less than one part in this many of the gap.
constexpr std::int64_t gap_per_stall = 16;

void try_cover(Search& search) {
  const Board& board = search.board;
  if (board.archers() * (board.max_gap() + 1) > board.columns()) return;
  const Spacing cover = cover_bound(search);
  search.incumbent.tighten(cover.total);
  try_plan(search, cover.plan);
}

/// Anneals the incumbent on some threads and `suggested` on the others.
void anneal_on_all_threads(Search& search, const Plan& suggested, Work effort, int round) {
  const std::array<Plan, 2> starts{suggested, search.incumbent.plan()};
  const int runs = std::max(2, search.workers_for(effort));
  search.for_each(runs, effort * runs, [&](int run) {
    anneal(search, starts[run % 2], effort, (static_cast<std::uint64_t>(round) << 32U) + run);
  });
}

/// Widens the windows until the bound can fall no further, in rounds of at most `most_windows`.
/// False if playing every placement has become the cheaper proof. `work` is what the next round is
/// expected to take.
bool run_rounds(Search& search, Refinement& refinement, std::int64_t most_windows,
                double placements, int& round, Work& work) {
  for (; !refinement.finished(); ++round) {
    const std::int64_t size = refinement.next_size();
    if (placements_per_window * static_cast<double>(size) > placements) return false;
    const int old_bound = search.incumbent.bound();
    const int old_gap = old_bound - search.incumbent.best();
    Plan suggested;
    for (int most = -1; const Plan& plan : refinement.widen()) {
      const int kills = try_plan(search, plan);
      if (kills > most) suggested = plan;
      most = std::max(most, kills);
    }
    if (refinement.finished()) break;
    refinement.prune(most_windows);
    // Before a costly round, a better plan saves most; and where the bound hardly moves, it is the
    // likelier way to close the gap.
    const double growth =
        static_cast<double>(refinement.next_size()) / static_cast<double>(size + 1);
    work =
        static_cast<Work>(static_cast<double>(refinement.work()) * std::min(growth, most_growth));
    const bool stalled = gap_per_stall * (old_bound - search.incumbent.bound()) < old_gap;
    const int old_best = search.incumbent.best();
    anneal_on_all_threads(search, suggested, work / (stalled ? stalled_share : anneal_share),
                          round);
    if (search.incumbent.best() > old_best && !search.incumbent.proved()) refinement.prune();
  }
  return true;
}

/// Returns with the answer proved, or when playing every placement has become the cheaper proof.
void refine(Search& search, double placements, Work& work) {
  const Board& board = search.board;
  const std::vector<int> solo = solo_kills(search);
  const Plan apart = best_spacing(search, solo, board.max_gap() + 1).plan;
  std::optional<Refinement> refinement(std::in_place, search, solo);
  try_plan(search, apart);
  if (search.incumbent.proved()) return;
  work = std::min(refinement->next_size() * board.rows() / rows_per_pair_work, most_first_work);
  anneal_on_all_threads(search, apart, work / anneal_share, 0);
  // A pass that has to give up windows ends with a bound but no proof. The next one has more room.
  std::int64_t most_windows = first_room + (room_per_pair * refinement->next_size());
  for (int round = 1; run_rounds(search, *refinement, most_windows, placements, round, work) &&
                      !search.incumbent.proved();
       most_windows *= room_growth) {
    refinement.emplace(search, solo);
  }
}

void run(Search& search) {
  const Board& board = search.board;
  search.incumbent.tighten(schedule_bound(board));
  const double placements = count_choices(board.columns(), board.archers());
  const int cells = board.rows() * board.columns();
  const Plan even = spread_evenly(board);
  if (board.archers() == board.columns()) {
    // An enemy that gets to the wall is the only nearest one of the archer below it.
    search.incumbent.offer(board.enemies(), even);
    return;
  }
  try_plan(search, even);
  if (placements > few_placements || cells > small_board) {
    Work work = 0;
    const bool had_memory = search.context.attempt([&] {
      if (!search.incumbent.proved()) try_cover(search);
      if (!search.incumbent.proved()) refine(search, placements, work);
    });
    if (!search.incumbent.proved()) search.context.poll();
    if (!had_memory && placements > most_placements_in_batches) {
      anneal_on_all_threads(search, search.incumbent.plan(), work / stalled_share, 0);
      return;
    }
  }
  if (search.incumbent.proved()) return;
  if (search.context.attempt([&] { play_all_in_batches(search); })) return;
  search.context.poll();
  if (placements * cells <= most_cells_singly) play_all_singly(search);
}

}  // namespace
}  // namespace gridwit::castle::solver

namespace gridwit::castle {

Solution solve_fast(const Instance& instance, SearchContext& context) {
  // If even the board does not fit: each archer shoots once a turn.
  Solution solution{.bound = std::int64_t{instance.enemies.rows()} * instance.archers};
  context.attempt([&] {
    solver::Search search(instance, context);
    context.attempt([&] { solver::run(search); });
    solution = search.incumbent.take_solution();
  });
  return solution;
}

}  // namespace gridwit::castle
