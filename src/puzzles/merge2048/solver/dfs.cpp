#include "puzzles/merge2048/solver/dfs.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "puzzles/merge2048/solver/kernels.hpp"
#include "search/memory.hpp"

namespace gridwit::merge2048::solver {
namespace {

constexpr int slides_between_polls = 128;
/// After one move, turned for the next.
constexpr int first_boards = 8;

// A history has two bits for each step.
constexpr int steps_per_plane = 4;
constexpr int far_bit = 1;
constexpr int turn_bit = 2;

int shift_of(int depth) { return 2 * (depth % steps_per_plane); }

std::uint8_t mark_of(int depth, int bit) {
  return static_cast<std::uint8_t>(bit << shift_of(depth));
}

LaneSet first_lanes(int count) { return (LaneSet{1} << count) - 1; }

/// A tile doubles at most once a move, so only tiles within `moves` levels of the target can become
/// part of it, and they must hold its mass.
MassTest mass_test(int target, int moves) {
  if (moves > mass_test_moves || moves >= target) return no_mass_test;
  return {.lowest = static_cast<Level>(target - moves),
          .needed = static_cast<std::uint8_t>(1 << (moves - 1))};
}

class Dfs {
 public:
  Dfs(Search& search, Tier tier);

  void run() {
    // With fewer moves, the mass test prunes much at the second already.
    const int bands = search_.moves > 4 ? half_ / first_boards : 1;
    const int band_lines = (search_.board.side() + bands - 1) / bands;
    make_first_move(band_lines);
    if (bands > 1) make_second_move(band_lines);
    for (int depth = 1; depth < search_.moves; ++depth) flush(depth);
    search_.incumbent.mark_optimal();
  }

 private:
  /// The boards that have made `depth` moves, and what one more makes of them.
  Batch& queue_at(int depth) { return batches_[2 * std::size_t(depth)]; }
  Batch& result_at(int depth) { return batches_[2 * std::size_t(depth) + 1]; }

  void make_first_move(int band_lines);
  void make_second_move(int band_lines);
  void flush(int depth);
  void expand(int depth, int first);
  void enqueue(int depth, LaneSet chosen, bool turn, int ceiling);
  [[nodiscard]] Steps steps_to(int depth, LaneSet boards);

  Search& search_;
  Kernels kernels_;
  int half_;  // of the lanes
  ScratchArray<std::uint8_t> memory_;
  MeteredVector<Batch> batches_;
  int slides_ = 0;
};

Dfs::Dfs(Search& search, Tier tier)
    : search_(search),
      kernels_(kernels_for(tier)()),
      half_(kernels_.lanes / 2),
      memory_(search.context),
      batches_(search.context) {
  // Odd, so that the lines of a batch do not crowd into a few cache sets.
  const int pitch = search.board.side() | 1;
  const std::size_t lanes = kernels_.lanes;
  const std::size_t cell_bytes = lanes * search.board.side() * pitch;
  const std::size_t batch_bytes = cell_bytes + lanes * (search.moves / steps_per_plane + 1);
  const std::size_t count = 2 * std::size_t(std::max(2, search.moves));
  std::uint8_t* cells = memory_.ensure(count * batch_bytes);
  batches_.reserve(count);
  for (std::size_t i = 0; i < count; ++i, cells += batch_bytes) {
    batches_.push_back({.cells = cells,
                        .pitch = pitch,
                        .history = cells + cell_bytes,
                        .planes = static_cast<int>(i / 2 / steps_per_plane) + 1});
  }
}

/// The start would fill two lanes of a batch, so here each of its rows and columns is a board of
/// one line. The results are put together as eight boards: lane = 4 x columns + 2 x turn + far.
/// Those are cut into bands of `band_lines` lines, and each band has eight lanes.
void Dfs::make_first_move(int band_lines) {
  const int side = search_.board.side();
  const std::ptrdiff_t lanes = kernels_.lanes;
  const Level best = search_.best_level();
  Batch& lines = queue_at(0);
  Batch& result = result_at(0);
  Batch& queue = queue_at(1);
  lines.lines = 1;
  lines.length[0] = static_cast<std::uint8_t>(side);
  std::fill_n(lines.history, lanes, 0);
  queue.boards = first_boards * ((side + band_lines - 1) / band_lines);
  queue.lines = band_lines;
  queue.length.fill(side);
  const std::ptrdiff_t line_step = lanes * queue.pitch;
  std::fill_n(queue.cells, band_lines * line_step, 0);
  for (int lane = 0; lane < lanes; ++lane) {
    queue.history[lane] = mark_of(0, (lane / 4 % 2 * turn_bit) + (lane % 2 * far_bit)) |
                          mark_of(1, lane / 2 % 2 * turn_bit);
  }
  std::array<std::ptrdiff_t, max_side> line_at{};
  for (int line = 0, band = 0; line < side; ++band) {
    for (int i = 0; i < band_lines && line < side; ++i)
      line_at[line++] = i * line_step + std::ptrdiff_t{first_boards} * band;
  }

  for (const int columns : {0, 1}) {
    for (int first = 0; first < side; first += half_) {
      const int count = std::min(half_, side - first);
      std::fill_n(lines.cells, side * lanes, 0);
      const std::ptrdiff_t step = columns == 1 ? 1 : side;
      for (int i = 0; i < side; ++i) {
        const Level* const from = &search_.board.cells()[first * step + i * (side / step)];
        Level* const to = lines.cells + i * lanes;
        for (int lane = 0; lane < count; ++lane) to[lane] = from[lane * step];
      }
      if (kernels_.slide(lines, 0, best, 0, result).improved != 0)
        search_.offer(best + 1, {{.turn = columns == 1}});
      for (int i = 0; i < result.length[0]; ++i) {
        const Level* const near = result.cells + i * lanes;
        const Level* const far = near + half_;
        Level* const along = queue.cells + i * lanes + std::ptrdiff_t{4} * columns;
        Level* const across =
            queue.cells + line_at[i] + first * lanes + std::ptrdiff_t{4} * columns + 2;
        for (int lane = 0; lane < count; ++lane) {
          const std::array both{near[lane], far[lane]};
          std::memcpy(along + line_at[first + lane], &both, sizeof both);
          std::memcpy(across + lane * lanes, &both, sizeof both);
        }
      }
    }
  }
}

/// Slides all bands at once, and puts them together again. All 32 boards go on.
void Dfs::make_second_move(int band_lines) {
  const int side = search_.board.side();
  const Level best = search_.best_level();
  Batch& result = result_at(1);
  const SlideResult slid = kernels_.slide(queue_at(1), 0, best, mark_of(1, far_bit), result);
  if (slid.improved != 0) search_.offer(best + 1, steps_to(1, slid.improved));
  queue_at(1).boards = 0;

  Batch& queue = queue_at(2);
  const int longest = result.length[0];
  queue.lines = side;
  queue.length.fill(side);
  result.length.fill(side);
  for (const bool turn : {true, false}) {
    const std::ptrdiff_t step = std::ptrdiff_t{kernels_.lanes} * (turn ? 1 : queue.pitch);
    LaneSet band = first_lanes(first_boards) | first_lanes(first_boards) << half_;
    for (int line = 0; line < side; line += band_lines, band <<= unsigned{first_boards}) {
      Batch part = queue;
      part.cells += line * step;
      result.lines = std::min(band_lines, side - line);
      kernels_.append(result, band, turn, mark_of(2, turn ? turn_bit : 0), part);
    }
    queue.boards += 2 * first_boards;
  }
  std::fill(queue.length.begin() + longest, queue.length.end(), longest);
}

void Dfs::flush(int depth) {
  Batch& queue = queue_at(depth);
  for (int first = 0; first < queue.boards; first += half_) {
    if (search_.best_level() < queue.ceiling && !search_.incumbent.proved()) expand(depth, first);
  }
  queue.boards = 0;
}

void Dfs::expand(int depth, int first) {
  if (++slides_ % slides_between_polls == 0) search_.context.poll();
  const Batch& queue = queue_at(depth);
  Batch& result = result_at(depth);
  const Level best = search_.best_level();
  const SlideResult slid = kernels_.slide(queue, first, best, mark_of(depth, far_bit), result);
  // No queued board is above the best, and a move adds one level at most.
  if (slid.improved != 0) search_.offer(best + 1, steps_to(depth, slid.improved));
  const int moves_left = search_.moves - depth - 1;
  if (moves_left == 0 || search_.incumbent.proved()) return;

  const LaneSet near = first_lanes(std::min(half_, queue.boards - first));
  // A move that changes nothing can be left out of its plan.
  const LaneSet boards = (near & slid.changed) | near << half_;
  LaneSet along = 0;
  LaneSet across = 0;
  const auto some_may_reach = [&](int level) {
    const Lookahead ahead = kernels_.look_ahead(result, mass_test(level, moves_left));
    // Without three equal tiles in a row, near and far give the same lines, at opposite walls. A
    // second move along them has the same results after either, so it is made only after near. If
    // it merges nothing, the first move alone gives them.
    along = boards & ahead.along & (slid.has_triple | (near & ahead.merges_along));
    across = boards & ahead.across;
    return (along | across) != 0;
  };
  const int target = search_.best_level() + 1;
  // With two moves left, a board that may reach the level above the target makes the target with
  // the first, so the other boards cannot beat it.
  const bool aims_higher = moves_left == 2 && some_may_reach(target + 1);
  if (!aims_higher && !some_may_reach(target)) return;

  if (moves_left > 1) {
    const int ceiling = moves_left > 2 ? level_count : target + (aims_higher ? 1 : 0);
    enqueue(depth, across, true, ceiling);
    enqueue(depth, along, false, ceiling);
  } else {
    // Before the last move the mass test asks for the winning pair itself.
    Steps steps = steps_to(depth, across != 0 ? across : along);
    steps.push_back({.turn = across != 0});
    search_.offer(target, steps);
  }
}

void Dfs::enqueue(int depth, LaneSet chosen, bool turn, int ceiling) {
  Batch& queue = queue_at(depth + 1);
  const std::uint8_t mark = mark_of(depth + 1, turn ? turn_bit : 0);
  while (chosen != 0 && search_.best_level() < ceiling) {
    queue.ceiling = queue.boards == 0 ? ceiling : std::max(queue.ceiling, ceiling);
    chosen = kernels_.append(result_at(depth), chosen, turn, mark, queue);
    if (queue.boards == kernels_.lanes) flush(depth + 1);
  }
}

Steps Dfs::steps_to(int depth, LaneSet boards) {
  const std::uint8_t* history = result_at(depth).history + std::countr_zero(boards);
  Steps steps;
  steps.reserve(depth + 2);
  for (int i = 0; i <= depth; ++i) {
    const int bits = history[std::ptrdiff_t{i / steps_per_plane} * kernels_.lanes] >> shift_of(i);
    steps.push_back({.turn = (bits & turn_bit) != 0, .far = (bits & far_bit) != 0});
  }
  return steps;
}

}  // namespace

void depth_first_search(Search& search, Tier tier) { Dfs(search, tier).run(); }

}  // namespace gridwit::merge2048::solver
