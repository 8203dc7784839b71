// The vector kernels of the depth-first search. Each byte lane holds another board, so no
// instruction of a move crosses lanes and none branches on a tile. A line of n cells costs about
// n^2/2 + 10n instructions for a whole vector of boards.

#include "puzzles/merge2048/solver/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "search/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwit::merge2048::solver::GRIDWIT_TIER {
namespace {

using Bytes = hn::CappedTag<std::uint8_t, max_lanes>;
using Vector = hn::Vec<Bytes>;
using Mask = hn::Mask<Bytes>;

constexpr Bytes byte_lanes;
constexpr hn::Half<Bytes> half_lanes;
constexpr std::ptrdiff_t lane_count = hn::MaxLanes(byte_lanes);
/// Byte shuffles work within blocks of this many lanes.
constexpr int block_lanes = 16;
/// Lines up to this length are unrolled and slide within registers.
constexpr int longest_unrolled = HWY_TARGET == HWY_EMU128 ? 0 : 20;
/// How many empty cells one move may cut from the end of a line of the outline.
constexpr int most_trimmed = 4;

using Table = std::array<std::uint8_t, block_lanes>;

HWY_INLINE Vector zero() { return hn::Zero(byte_lanes); }
HWY_INLINE Vector splat(int value) { return hn::Set(byte_lanes, static_cast<std::uint8_t>(value)); }
HWY_INLINE Vector load(const std::uint8_t* at) { return hn::Load(byte_lanes, at); }
HWY_INLINE void store(Vector value, std::uint8_t* at) { hn::Store(value, byte_lanes, at); }

/// Half a vector from `low`, then half a vector from `high`.
HWY_INLINE Vector load_halves(const std::uint8_t* low, const std::uint8_t* high) {
  return hn::Combine(byte_lanes, hn::Load(half_lanes, high), hn::Load(half_lanes, low));
}

HWY_INLINE Level* cell(const Batch& batch, int line, int position) {
  return batch.cells + (line * batch.pitch + position) * lane_count;
}

HWY_INLINE LaneSet lanes_of(Mask mask) {
  LaneSet bits = 0;
  hn::StoreMaskBits(byte_lanes, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

HWY_INLINE LaneSet at_least(Vector values, int floor) {
  return lanes_of(hn::Eq(hn::Max(values, splat(floor)), values));
}

HWY_INLINE Vector look_up(const Table& table, Vector index) {
  return hn::TableLookupBytes(hn::LoadDup128(byte_lanes, table.data()), index);
}

/// What a slide learns on the way.
struct SlideState {
  Vector difference;
  Vector top;
  /// A tile met the merge of two more of its kind.
  Mask triple;
};

/// Slides one line and returns its new length in the outline. `Length` is 0 for a line of any
/// length.
template <int Length>
HWY_NOINLINE int slide_line(const Level* from, Level* to, int any_length, SlideState& state) {
  const int length = Length == 0 ? any_length : Length;
  std::array<Vector, Length == 0 ? max_side : Length> line;
  SlideState seen = state;
  const auto both_ways = [&](int i) HWY_ATTR {
    return load_halves(from + i * lane_count, from + (length - 1 - i) * lane_count);
  };

  // Merge. The last tile is held back until the next one shows whether they pair. It is doubled
  // only when it is let go, so that no comparison waits for the one before.
  Vector held = both_ways(0);
  Mask doubled = hn::Ne(zero(), zero());
  const auto let_go = [&]() HWY_ATTR {
    return hn::Sub(held, hn::VecFromMask(byte_lanes, doubled));  // A true lane is -1.
  };
  GRIDWIT_UNROLL_LINE
  for (int i = 1; i < length; ++i) {
    const Vector tile = both_ways(i);
    const Mask empty = hn::Eq(tile, zero());
    const Mask equal = hn::AndNot(empty, hn::Eq(tile, held));
    const Mask pairs = hn::AndNot(doubled, equal);
    seen.triple = hn::Or(seen.triple, hn::And(doubled, equal));
    line[i - 1] = hn::IfThenZeroElse(hn::Or(empty, pairs), let_go());
    held = hn::IfThenElse(empty, held, tile);
    doubled = hn::Or(hn::And(empty, doubled), pairs);
  }
  line[length - 1] = let_go();

  // Close the gaps, last first.
  GRIDWIT_UNROLL_LINE
  for (int i = length - 2; i >= 0; --i) {
    const Mask gap = hn::Eq(line[i], zero());
    GRIDWIT_UNROLL_LINE
    for (int j = i; j < length - 1; ++j) line[j] = hn::IfThenElse(gap, line[j + 1], line[j]);
    line[length - 1] = hn::IfThenZeroElse(gap, line[length - 1]);
  }

  int new_length = length;
  GRIDWIT_UNROLL_LINE
  for (int i = 0; i < length; ++i) {
    store(line[i], to + i * lane_count);
    const Vector before =
        hn::ZeroExtendVector(byte_lanes, hn::Load(half_lanes, from + i * lane_count));
    seen.difference = hn::Or(seen.difference, hn::Xor(line[i], before));
    seen.top = hn::Max(seen.top, line[i]);
    if (i >= length - most_trimmed)
      new_length -= hn::AllTrue(byte_lanes, hn::Eq(line[i], zero())) ? 1 : 0;
  }
  state = seen;
  return new_length;
}

template <int... Length>
constexpr auto line_slides(std::integer_sequence<int, Length...> /*lengths*/) {
  return std::array{&slide_line<Length>...};
}

SlideResult slide(const Batch& from, int first, Level best, std::uint8_t far_mark, Batch& to) {
  static constexpr auto by_length =
      line_slides(std::make_integer_sequence<int, longest_unrolled + 1>());
  for (int plane = 0; plane < from.planes; ++plane) {
    const std::uint8_t* history = from.history + plane * lane_count + first;
    const auto mark = hn::Set(half_lanes, plane + 1 == from.planes ? far_mark : 0);
    const auto near = hn::Load(half_lanes, history);
    store(hn::Combine(byte_lanes, hn::Or(near, mark), near), to.history + plane * lane_count);
  }
  // NOLINTNEXTLINE(misc-const-correctness): slide_line() changes it.
  SlideState state{zero(), zero(), hn::Ne(zero(), zero())};
  int longest = 0;
  to.lines = 0;
  for (int line = from.lines - 1; line >= 0; --line) {
    const int before = from.length[line];
    const int length = by_length[before <= longest_unrolled ? before : 0](
        cell(from, line, 0) + first, cell(to, line, 0), before, state);
    longest = std::max(longest, length);
    to.length[line] = static_cast<std::uint8_t>(longest);
    to.lines += longest > 0 ? 1 : 0;
  }
  return {.changed = at_least(state.difference, 1),
          .has_triple = lanes_of(state.triple),
          .improved = at_least(state.top, best + 1)};
}

Lookahead look_ahead(const Batch& batch, MassTest test) {
  // By rank: 0 is too low to help, 1 helps only if it merges now, and the rest count for their
  // mass.
  alignas(block_lanes) static constexpr Table must_merge_of_rank{0, 1};
  alignas(block_lanes) static constexpr Table mass_of_rank{0, 0, 1, 2, 4, 8, 16, 32, 64};
  const Vector below = splat(test.lowest - 1);
  Vector mass = zero();
  Vector pairs_along = zero();
  Vector pairs_across = zero();
  Vector merges = zero();
  // 1 where the last tile met in that direction must merge and has no partner yet.
  std::array<Vector, max_side> single_across;
  for (int i = 0; i < batch.length[0]; ++i) single_across[i] = zero();

  for (int line = 0; line < batch.lines; ++line) {
    const Level* cells = cell(batch, line, 0);
    Vector single_along = zero();
    Vector previous = zero();
    for (int i = 0, length = batch.length[line]; i < length; ++i) {
      const Vector tile = load(cells + i * lane_count);
      const Vector rank = hn::SaturatedSub(tile, below);
      const Vector must_merge = look_up(must_merge_of_rank, rank);
      const Vector single = single_across[i];
      mass = hn::SaturatedAdd(mass, look_up(mass_of_rank, rank));
      pairs_along = hn::SaturatedAdd(pairs_along, hn::And(must_merge, single_along));
      pairs_across = hn::SaturatedAdd(pairs_across, hn::And(must_merge, single));
      single_along = hn::AndNot(single_along, must_merge);
      single_across[i] =
          hn::IfThenElse(hn::Eq(tile, zero()), single, hn::AndNot(single, must_merge));
      merges = hn::Or(merges, hn::IfThenElseZero(hn::Eq(tile, previous), tile));
      previous = tile;
    }
  }
  return {.along = at_least(hn::SaturatedAdd(mass, pairs_along), test.needed),
          .across = at_least(hn::SaturatedAdd(mass, pairs_across), test.needed),
          .merges_along = at_least(merges, 1)};
}

/// Moves chosen lanes of a vector to other lanes, and leaves zeros in the rest.
class LaneMover {
 public:
  /// `source[lane]` is the lane to take it from, or `no_lane`.
  explicit LaneMover(const std::uint8_t* source) : taken_(hn::Ne(load(source), splat(no_lane))) {
    for (int block = 0; block < shuffles; ++block) {
      const Vector index = hn::Sub(load(source), splat(block * block_lanes));
      const Mask inside = hn::Eq(hn::Min(index, splat(lane_count / shuffles - 1)), index);
      index_[block] = hn::IfThenElse(inside, index, splat(no_lane));
    }
  }

  static constexpr std::uint8_t no_lane = 0x80;

  [[nodiscard]] Mask taken() const { return taken_; }

  /// Adds the chosen lanes of `from` to `sum`, which is zero where they go.
  HWY_INLINE Vector add(const std::uint8_t* from, Vector sum) const {
#if HWY_TARGET == HWY_AVX3_DL
    return Vector{_mm512_mask_permutexvar_epi8(sum.raw, taken_.raw, index_[0].raw, load(from).raw)};
#else
#pragma GCC unroll 4
    for (std::ptrdiff_t block = 0; block < shuffles; ++block) {
      sum = hn::Or(sum, hn::TableLookupBytesOr0(
                            hn::LoadDup128(byte_lanes, from + block * block_lanes), index_[block]));
    }
    return sum;
#endif
  }

 private:
  /// Only VBMI can shuffle bytes across a whole vector.
  static constexpr int shuffles = HWY_TARGET == HWY_AVX3_DL ? 1 : lane_count / block_lanes;

  Mask taken_;
  std::array<Vector, shuffles> index_;
};

/// Grows the outline of `to` until it covers that of `from`. It clears the cells that it gains,
/// unless `to` is empty: then they are all about to be written.
void cover(const Batch& from, bool turn, Batch& to) {
  const int lines = turn ? from.length[0] : from.lines;
  int height = from.lines;
  for (int line = 0; line < lines; ++line) {
    while (turn && from.length[height - 1] <= line) --height;
    const int wanted = turn ? height : from.length[line];
    const int known = line < to.lines ? to.length[line] : 0;
    Level* cells = cell(to, line, 0);
    for (int i = known; i < wanted && to.boards > 0; ++i) store(zero(), cells + i * lane_count);
    to.length[line] = static_cast<std::uint8_t>(std::max(known, wanted));
  }
  to.lines = std::max(to.lines, lines);
}

LaneSet append(const Batch& from, LaneSet chosen, bool turn, std::uint8_t mark, Batch& to) {
  const bool empty = to.boards == 0;
  if (empty) {
    to.lines = 0;
    for (int plane = 0; plane < to.planes; ++plane) store(zero(), to.history + plane * lane_count);
  }
  cover(from, turn, to);

  alignas(max_lanes) std::array<std::uint8_t, lane_count> source;
  store(splat(LaneMover::no_lane), source.data());
  int boards = to.boards;
  for (; chosen != 0 && boards < lane_count; chosen &= chosen - 1) {
    source[boards++] = static_cast<std::uint8_t>(std::countr_zero(chosen));
  }
  to.boards = boards;
  const LaneMover mover(source.data());

  const std::ptrdiff_t step = turn ? to.pitch * lane_count : lane_count;
  for (int line = 0; line < from.lines; ++line) {
    const Level* cells = cell(from, line, 0);
    Level* target = turn ? cell(to, 0, line) : cell(to, line, 0);
    for (int i = 0, length = from.length[line]; i < length; ++i, target += step)
      store(mover.add(cells + i * lane_count, empty ? zero() : load(target)), target);
  }
  for (int plane = 0; plane < from.planes; ++plane) {
    std::uint8_t* target = to.history + plane * lane_count;
    store(mover.add(from.history + plane * lane_count, load(target)), target);
  }
  std::uint8_t* last = to.history + (to.planes - 1) * lane_count;
  store(hn::Or(load(last), hn::IfThenElseZero(mover.taken(), splat(mark))), last);
  return chosen;
}

}  // namespace

Kernels kernels_for() { return {lane_count, slide, look_ahead, append}; }

}  // namespace gridwit::merge2048::solver::GRIDWIT_TIER
HWY_AFTER_NAMESPACE();
