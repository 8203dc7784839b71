#include "puzzles/castle/solver/kernels.hpp"

#include <climits>

#include "search/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwit::castle::solver::GRIDWIT_TIER {
namespace {

using Words = hn::ScalableTag<std::uint64_t>;
constexpr int words_per_part = static_cast<int>(hn::MaxLanes(Words{}));
constexpr int part_count = lane_count / 64 / words_per_part;

/// A LaneSet in registers.
struct Bits {
  hn::Vec<Words> parts[part_count];  // NOLINT(modernize-avoid-c-arrays): std::array has no tier
};

template <class Part>
HWY_INLINE Bits make_bits(Part part) {
  Bits bits;
#pragma GCC unroll 8
  for (int i = 0; i < part_count; ++i) bits.parts[i] = part(i);
  return bits;
}

HWY_INLINE Bits no_lanes() {
  return make_bits([](int) HWY_ATTR { return hn::Zero(Words{}); });
}
HWY_INLINE Bits load(const LaneSet& set) {
  return make_bits([&](int i)
                       HWY_ATTR { return hn::Load(Words{}, &set.words[i * words_per_part]); });
}
HWY_INLINE void store(const Bits& bits, LaneSet& set) {
#pragma GCC unroll 8
  for (int i = 0; i < part_count; ++i)
    hn::Store(bits.parts[i], Words{}, &set.words[i * words_per_part]);
}
HWY_INLINE Bits operator&(const Bits& a, const Bits& b) {
  return make_bits([&](int i) HWY_ATTR { return hn::And(a.parts[i], b.parts[i]); });
}
HWY_INLINE Bits operator|(const Bits& a, const Bits& b) {
  return make_bits([&](int i) HWY_ATTR { return hn::Or(a.parts[i], b.parts[i]); });
}
HWY_INLINE Bits operator^(const Bits& a, const Bits& b) {
  return make_bits([&](int i) HWY_ATTR { return hn::Xor(a.parts[i], b.parts[i]); });
}
/// The lanes of `a` that are not in `b`.
HWY_INLINE Bits operator-(const Bits& a, const Bits& b) {
  return make_bits([&](int i) HWY_ATTR { return hn::AndNot(b.parts[i], a.parts[i]); });
}
HWY_INLINE bool none(const Bits& bits) {
  auto any = bits.parts[0];
#pragma GCC unroll 8
  for (int i = 1; i < part_count; ++i) any = hn::Or(any, bits.parts[i]);
  return hn::AllTrue(Words{}, hn::Eq(any, hn::Zero(Words{})));
}

/// Adds to a LaneCounts through a three-digit counter, so that long carries are rare.
class Counter {
 public:
  explicit Counter(LaneCounts* counts) : counts_(counts) {}

  HWY_INLINE void add(const Bits& lanes) {
    const Bits carry = ones_ & lanes;
    ones_ = ones_ ^ lanes;
    fours_ = fours_ | (twos_ & carry);
    twos_ = twos_ ^ carry;
    if (++added_ == 7) flush();
  }

  HWY_INLINE void flush() {
    if (added_ == 0) return;
    Bits carry = no_lanes();
    for (int i = 0; i < counts_->length; ++i) {
      const Bits digit = load(counts_->digits[i]);
      const Bits half = digit ^ ones_;
      store(half ^ carry, counts_->digits[i]);
      carry = (digit & ones_) | (half & carry);
      ones_ = twos_;
      twos_ = fours_;
      fours_ = no_lanes();
    }
    added_ = 0;
  }

 private:
  Bits ones_ = no_lanes();
  Bits twos_ = no_lanes();
  Bits fours_ = no_lanes();
  LaneCounts* counts_;
  int added_ = 0;
};

HWY_INLINE int first_turn_in_range(const Games& games, const Target& target) {
  return target.height + __builtin_abs(target.offset) + 1 - games.range;
}

/// The next turn in which some archer has a target.
int next_busy_turn(const Games& games) {
  int turn = INT_MAX;
  for (int i = 0; i < games.column_count; ++i) {
    turn = HWY_MIN(turn, first_turn_in_range(games, *games.archer_columns[i].head));
  }
  return turn;
}

/// What is known of the archers that a lane does not have.
enum class Others : std::uint8_t {
  absent,
  /// They may have killed any enemy.
  unknown,
  /// A second game is played, in which they do the most that they can.
  pessimistic,
};

/// One column's shots in one turn. Returns the lanes where they may earn a kill.
///
/// More archers leave fewer enemies, so the true target is alive in this game, and comes no later
/// than the second game's. It earns nothing if an archer further left shoots it in this game, as
/// that one would truly shoot it too.
template <Others Rest>
HWY_INLINE Bits shoot(const Games& games, ArcherColumn& archer, int turn, std::uint32_t*& touched) {
  const Bits occupied = load(archer.occupied);
  Bits seeking = occupied;
  const Bits unknown = Rest == Others::pessimistic ? load(archer.unknown) : no_lanes();
  Bits undecided = occupied | unknown;  // the lanes where the true target may come later still
  Bits earning = no_lanes();
  const int slot_shift = archer.slot_shift;
  const Target* head = archer.head;
  for (const Target* target = head;; ++target) {
    if (first_turn_in_range(games, *target) > turn) break;
    const auto slot = static_cast<std::uint32_t>(target->enemy + slot_shift) &
                      -static_cast<std::uint32_t>(target->height >= turn);
    *touched++ = slot;
    Alive& alive = games.alive[slot];
    const Bits not_taken = load(alive.next);
    const Bits survives = not_taken - seeking;
    store(survives, alive.next);
    seeking = seeking - load(alive.now);
    // NOLINTNEXTLINE(misc-const-correctness): the pessimistic game adds to it.
    Bits needed = survives & occupied;
    earning = earning | (undecided & not_taken);
    if constexpr (Rest == Others::pessimistic) {
      Alive& surely_alive = games.surely_alive[slot];
      const Bits surely_survives = load(surely_alive.next) - undecided;
      store(surely_survives, surely_alive.next);
      needed = needed | (surely_survives & unknown);
      undecided = undecided - load(surely_alive.now);
    } else {
      undecided = Rest == Others::absent ? seeking : undecided - not_taken;
    }
    head += static_cast<int>(head == target) & static_cast<int>(none(needed));
    if (none(undecided)) break;
  }
  archer.head = head;
  return earning;
}

template <Others Rest>
int play_turns(const Games games, int turn, int last_turn, std::int64_t effort,
               std::int64_t* work) {
  Counter shots(games.shots);
  std::int64_t spent = 0;
  while (turn <= last_turn && spent < effort) {
    std::uint32_t* touched = games.touched;
    for (ArcherColumn* archer = games.archer_columns;
         archer != games.archer_columns + games.column_count; ++archer) {
      const Bits earning = shoot<Rest>(games, *archer, turn, touched);
      if constexpr (Rest != Others::absent) shots.add(earning & load(archer->credited));
    }
    // All have aimed: only now do the hits take effect.
    for (const std::uint32_t* slot = games.touched; slot != touched; ++slot) {
      store(load(games.alive[*slot].next), games.alive[*slot].now);
      if constexpr (Rest == Others::pessimistic) {
        store(load(games.surely_alive[*slot].next), games.surely_alive[*slot].now);
      }
    }
    spent += (touched - games.touched) + games.column_count;
    turn = touched != games.touched ? turn + 1 : next_busy_turn(games);
  }
  shots.flush();
  *work += spent;
  return turn;
}

int play(const Games& games, int turn, int last_turn, std::int64_t effort, std::int64_t* work) {
  auto* chosen = games.shots == nullptr ? play_turns<Others::absent> : play_turns<Others::unknown>;
  if (games.surely_alive != nullptr) chosen = play_turns<Others::pessimistic>;
  return chosen(games, turn, last_turn, effort, work);
}

void count_dead(const Alive* alive, int count, const LaneSet& owned, LaneCounts& counts) {
  Counter dead(&counts);
  for (int i = 0; i < count; ++i) dead.add(load(owned) - load(alive[i].now));
  dead.flush();
}

int read(const LaneCounts& counts, std::int32_t* values) {
  const hn::ScalableTag<std::int32_t> ints;
  std::array<std::int32_t, 32> bit_of_lane{};
  for (int i = 0; i < 32; ++i) bit_of_lane[i] = static_cast<std::int32_t>(1U << i);
  auto largest = hn::Zero(ints);
  for (int lane = 0; lane < lane_count; lane += static_cast<int>(hn::Lanes(ints))) {
    const auto bit = hn::LoadU(ints, &bit_of_lane[lane % 32]);
    auto count = hn::Zero(ints);
    for (int i = counts.length - 1; i >= 0; --i) {
      const auto digits =
          static_cast<std::int32_t>(counts.digits[i].words[lane / 64] >> (lane & 32));
      const auto minus_digit = hn::VecFromMask(ints, hn::TestBit(hn::Set(ints, digits), bit));
      count = hn::Sub(hn::Add(count, count), minus_digit);
    }
    hn::StoreU(count, ints, &values[lane]);
    largest = hn::Max(largest, count);
  }
  return hn::GetLane(hn::MaxOfLanes(ints, largest));
}

}  // namespace

LaneKernel lane_kernel() { return {play, count_dead, read}; }

}  // namespace gridwit::castle::solver::GRIDWIT_TIER
HWY_AFTER_NAMESPACE();
