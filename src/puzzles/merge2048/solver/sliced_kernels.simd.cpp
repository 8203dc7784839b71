// The kernels of the bit-sliced search. They are Boolean circuits: no instruction of a move crosses
// lanes, and none branches on a tile.

#include "puzzles/merge2048/solver/sliced_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "search/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwit::merge2048::solver::sliced::GRIDWIT_TIER {
namespace {

using Words = hn::CappedTag<Word, 8>;
using Bits = hn::Vec<Words>;

constexpr Words word_lanes;
constexpr std::ptrdiff_t words = hn::MaxLanes(word_lanes);
/// Lines up to this length close their gaps within registers.
constexpr int longest_unrolled = HWY_TARGET == HWY_EMU128 ? 0 : 20;

/// Longer than a line, so that several do not start in the same cache set.
using Line = std::array<Bits, max_side + 13>;

HWY_INLINE Bits zero() { return hn::Zero(word_lanes); }
HWY_INLINE Bits load(const Word* at) { return hn::Load(word_lanes, at); }
HWY_INLINE void store(Bits bits, Word* at) { hn::Store(bits, word_lanes, at); }
HWY_INLINE bool none(Bits bits) { return hn::AllTrue(word_lanes, hn::Eq(bits, zero())); }
/// The lanes of `a` that are not in `b`.
HWY_INLINE Bits without(Bits a, Bits b) { return hn::AndNot(b, a); }

/// `value`, a Boolean function of `a`, `b` and `c` whose truth table is `Table`. AVX-512 does that
/// in one instruction, which overwrites `a`; compilers find it only by luck, and add copies.
template <int Table>
HWY_INLINE Bits fused([[maybe_unused]] Bits a, [[maybe_unused]] Bits b, [[maybe_unused]] Bits c,
                      [[maybe_unused]] Bits value) {
#if HWY_TARGET == HWY_AVX3_DL
  return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
#else
  return value;
#endif
}

HWY_INLINE Bits select(Bits mask, Bits yes, Bits no) {
  return fused<0xE4>(yes, no, mask, no ^ (mask & (yes ^ no)));
}
/// Sets `state` to `value` in the lanes of `mask`.
HWY_INLINE void update(Bits& state, Bits mask, Bits value) {
  state = fused<0xD8>(state, value, mask, state ^ (mask & (state ^ value)));
}
/// In the lanes of `mask`, flips `state` where `value` is set and clears it elsewhere. That pairs
/// up the tiles of a run.
HWY_INLINE void alternate(Bits& state, Bits mask, Bits value) {
  state = fused<0x58>(state, value, mask, state ^ (mask & (state | value)));
}
HWY_INLINE Bits or_xor(Bits a, Bits b, Bits c) { return fused<0xF6>(a, b, c, a | (b ^ c)); }
HWY_INLINE Bits or_and(Bits a, Bits b, Bits c) { return fused<0xF8>(a, b, c, a | (b & c)); }

HWY_INLINE Bits rotate_left(Bits bits, Bits count) {
#if HWY_TARGET == HWY_AVX3_DL
  return Bits{_mm512_rolv_epi64(bits.raw, count.raw)};
#else
  return (bits << count) | (bits >> ((zero() - count) & hn::Set(word_lanes, 63)));
#endif
}

/// A full adder. Returns the carry.
HWY_INLINE Bits add(Bits& sum, Bits a, Bits b) {
  sum = fused<0x96>(sum, a, b, sum ^ a ^ b);
  return fused<0xD4>(a, b, sum, a ^ ((a ^ b) & hn::Not(a ^ sum)));
}

/// Moves the `kept` cells of one digit of a line to its start, and fills up with zeros. `Length` is
/// 0 for a line of any length.
template <int Length>
HWY_NOINLINE void close_gaps(const Bits* kept, const Bits* from, int any_length, Word* to,
                             std::ptrdiff_t step) {
  const int length = Length == 0 ? any_length : Length;
  std::array<Bits, Length == 0 ? max_side : Length> line;
  GRIDWIT_UNROLL_LINE
  for (int i = length - 1; i >= 0; --i) {
    line[i] = from[i];
    const Bits stays = kept[i];
    GRIDWIT_UNROLL_LINE
    for (int j = i; j < length - 1; ++j) line[j] = select(stays, line[j], line[j + 1]);
    line[length - 1] = line[length - 1] & stays;
  }
  GRIDWIT_UNROLL_LINE
  for (int i = 0; i < length; ++i, to += step) store(line[i], to);
}

template <int... Length>
HWY_INLINE auto gap_closer(int length, std::integer_sequence<int, Length...> /*lengths*/) {
  static constexpr std::array by_length{&close_gaps<Length>...};
  return by_length[length <= longest_unrolled ? length : 0];
}

HWY_INLINE auto gap_closer(int length) {
  return gap_closer(length, std::make_integer_sequence<int, longest_unrolled + 1>());
}

template <int Digits>
using Cell = std::array<Bits, Digits>;

template <int Digits>
HWY_INLINE Cell<Digits> load_cell(const Word* at) {
  Cell<Digits> cell;
  for (int digit = 0; digit < Digits; ++digit) cell[digit] = load(at + digit * words);
  return cell;
}

template <int Digits>
HWY_INLINE Cell<Digits> cell_of(int code) {
  Cell<Digits> cell;
  for (int digit = 0; digit < Digits; ++digit)
    cell[digit] = hn::Set(word_lanes, Word{0} - ((std::max(code, 0) >> digit) & 1));
  return cell;
}

template <std::size_t Digits>
HWY_INLINE Bits differs(const std::array<Bits, Digits>& a, const std::array<Bits, Digits>& b) {
  Bits lanes = a[0] ^ b[0];
  for (std::size_t digit = 1; digit < Digits; ++digit) lanes = or_xor(lanes, a[digit], b[digit]);
  return lanes;
}

template <std::size_t Digits>
HWY_INLINE Bits has_tile(const std::array<Bits, Digits>& cell) {
  Bits lanes = cell[0] | cell[1];
  for (std::size_t digit = 2; digit < Digits; ++digit) lanes = lanes | cell[digit];
  return lanes;
}

/// Which tiles of a line merge. Of a pair, the tile nearer to the wall is kept and doubled.
struct Merges {
  Line occupied;
  /// It equals the tile before it, so the far move doubles it if it is kept.
  Line equal;
  Line near_kept;
  /// From the last cell to the first.
  Line far_kept;
};

/// Takes the cells of a line from the first to the last, then from the last to the first.
template <int Digits>
class Scanner {
 public:
  HWY_INLINE explicit Scanner(Merges& merges) : merges_(merges) { previous_.fill(zero()); }

  HWY_INLINE void forward(int i, const Cell<Digits>& cell, Bits boards) {
    const Bits occupied = has_tile(cell) & boards;
    const Bits equal = without(occupied, differs(cell, previous_));
    for (int digit = 0; digit < Digits; ++digit) update(previous_[digit], occupied, cell[digit]);
    alternate(near_absorbed_, occupied, equal);
    merges_.occupied[i] = occupied;
    merges_.equal[i] = equal;
    merges_.near_kept[i] = without(occupied, near_absorbed_);
  }

  /// Returns who has an equal tile after this one, so that the near move doubles it if it is kept.
  HWY_INLINE Bits backward(int i, int mirrored) {
    const Bits occupied = merges_.occupied[i];
    const Bits doubled = follows_;
    update(follows_, occupied, merges_.equal[i]);
    alternate(far_absorbed_, occupied, doubled);
    merges_.far_kept[mirrored] = without(occupied, far_absorbed_);
    return doubled;
  }

 private:
  Merges& merges_;
  Cell<Digits> previous_;
  Bits near_absorbed_ = zero();
  Bits far_absorbed_ = zero();
  Bits follows_ = zero();
};

/// Counts the tiles that each branch loses, eight at a time with a carry-save adder.
class Losses {
 public:
  /// A count that needs more digits than the slack has only needs to be known as too large.
  explicit Losses(int slack_digits) : digits_(std::clamp(slack_digits, 3, most_digits)) {}

  using Entry = std::array<Bits, branch_count>;

  /// Room for up to a line and one more.
  HWY_INLINE Entry* add_entries(int count) {
    if (waiting_ >= most_waiting) add_waiting();
    return &entries_[std::exchange(waiting_, waiting_ + count)];
  }

  void finish() {
    while (waiting_ % 8 != 0) entries_[waiting_++].fill(zero());
    add_waiting();
  }

  /// Writes half of what is left of `slack`. Returns who has less than none left.
  Bits subtract(int branch, const Word* slack, int slack_digits, Word* half) const {
    Bits borrow = zero();
    for (int digit = 0; digit < std::max(digits_, slack_digits); ++digit) {
      const Bits have = digit < slack_digits ? load(slack + digit * words) : zero();
      const Bits lost = digit < digits_ ? counts_[branch][digit] : zero();
      if (digit > 0 && digit < slack_digits)
        store(have ^ lost ^ borrow, half + (digit - 1) * words);
      borrow = select(have ^ lost, lost, borrow);
    }
    return borrow | counts_[branch][digits_];
  }

 private:
  static constexpr int most_waiting = 32;
  static constexpr int most_digits = 13;

  void add_waiting() {
    const int rest = waiting_ % 8;
    for (int branch = 0; branch < branch_count; ++branch) {
      auto& count = counts_[branch];
      const auto old = [&](int digit) HWY_ATTR { return started_ ? count[digit] : zero(); };
      Bits ones = old(0);
      Bits twos = old(1);
      Bits fours = old(2);
      for (int digit = 3; digit <= digits_; ++digit) count[digit] = old(digit);
      for (const Entry* entry = &entries_[rest]; entry != &entries_[waiting_];) {
        std::array<Bits, 2> four;
        for (Bits& carry : four) {
          const Bits two = add(ones, entry[0][branch], entry[1][branch]);
          carry = add(twos, two, add(ones, entry[2][branch], entry[3][branch]));
          entry += 4;
        }
        Bits carry = add(fours, four[0], four[1]);
        for (int digit = 3; digit < digits_; ++digit) {
          count[digit] = count[digit] ^ carry;
          carry = without(carry, count[digit]);
        }
        count[digits_] = count[digits_] | carry;
      }
      count[0] = ones;
      count[1] = twos;
      count[2] = fours;
    }
    waiting_ = rest;
    started_ = true;
  }

  std::array<Entry, most_waiting + max_side + 8> entries_;
  /// After the digits: whether the count has overflowed.
  std::array<std::array<Bits, most_digits + 1>, branch_count> counts_;
  int digits_;
  int waiting_ = 0;
  bool started_ = false;
};

// Only two things matter of a cell after the move: whether it is empty, and whether it has `code`.
template <int Digits>
void look_ahead(const Batch& batch, int code, Word* slacks, Branches& passes) {
  const Bits boards = load(batch.boards.words.data());
  const Cell<Digits> same = cell_of<Digits>(code);
  const Cell<Digits> half = cell_of<Digits>(code - 1);
  const std::ptrdiff_t step = batch.position_step;
  Losses losses(batch.slack_digits);
  Merges merges;
  Line not_same;
  Line not_half;
  Line filled;
  // By direction. The cell has a tile that must merge.
  std::array<Line, 2> marked;
  // So had the last tile met in that position, and it has no partner yet.
  std::array<Line, 2> single_across;

  for (int line = 0; line < batch.lines; ++line) {
    const int length = batch.length[line];
    const Word* at = batch.cells + line * batch.line_step;
    Scanner<Digits> scanner(merges);
    for (int i = 0; i < length; ++i, at += step) {
      const Cell<Digits> cell = load_cell<Digits>(at);
      scanner.forward(i, cell, boards);
      not_same[i] = differs(cell, same);
      not_half[i] = differs(cell, half);
    }
    for (int i = length - 1, mirrored = 0; i >= 0; --i, ++mirrored) {
      const auto has_code = [if_doubled = not_half[i], if_not = not_same[i]](Bits doubled)
                                HWY_ATTR {
                                  return fused<0x35>(doubled, if_doubled, if_not,
                                                     hn::Not(select(doubled, if_doubled, if_not)));
                                };
      marked[1][mirrored] = has_code(merges.equal[i]);
      marked[0][i] = has_code(scanner.backward(i, mirrored));
    }

    const auto close = gap_closer(length);
    const auto words_of = [](Line& cells) { return reinterpret_cast<Word*>(cells.data()); };
    close(merges.near_kept.data(), merges.near_kept.data(), length, words_of(filled), words);
    close(merges.near_kept.data(), marked[0].data(), length, words_of(marked[0]), words);
    close(merges.far_kept.data(), marked[1].data(), length, words_of(marked[1]), words);

    Losses::Entry* const lost = losses.add_entries(length);
    std::array<Bits, 2> single_along{zero(), zero()};
    for (int i = 0; i < length; ++i) {
      const Bits has_tile = filled[i];
      for (const bool far : {false, true}) {
        const Bits must_merge = marked[far][i];
        const Bits single = line > 0 ? single_across[far][i] : zero();
        Bits next = single;
        alternate(next, has_tile, must_merge);
        single_across[far][i] = next;
        lost[i][branch_of(far, true)] =
            fused<0x40>(single, has_tile, must_merge, without(single & has_tile, must_merge));
        lost[i][branch_of(far, false)] = without(single_along[far], must_merge);
        single_along[far] = without(must_merge, single_along[far]);
      }
    }
    // The first cell of a line loses nothing, so its entry is free for the last.
    for (const bool far : {false, true}) lost[0][branch_of(far, false)] = single_along[far];
  }
  Losses::Entry* const lost = losses.add_entries(batch.length[0]);
  for (int i = 0; i < batch.length[0]; ++i)
    lost[i] = {zero(), single_across[0][i], zero(), single_across[1][i]};
  losses.finish();

  for (int branch = 0; branch < branch_count; ++branch) {
    const Bits fails =
        losses.subtract(branch, batch.record + batch.step_digits * words, batch.slack_digits,
                        slacks + words * branch * batch.slack_digits);
    store(without(boards, fails), passes[branch].words.data());
  }
}

template <int Digits>
SlideResult slide(const Batch& from, Batch& near, Batch& far) {
  const Bits boards = load(from.boards.words.data());
  const std::ptrdiff_t step = from.position_step;
  Merges merges;
  std::array<Line, Digits> near_cells;
  std::array<Line, Digits> far_cells;
  Bits changed = zero();
  Bits triple = zero();
  Bits merges_along = zero();
  int longest = 0;
  near.lines = 0;
  for (int line = from.lines - 1; line >= 0; --line) {
    const int length = from.length[line];
    const Word* at = from.cells + line * from.line_step;
    Scanner<Digits> scanner(merges);
    for (int i = 0; i < length; ++i, at += step) scanner.forward(i, load_cell<Digits>(at), boards);
    Bits after = zero();
    for (int i = length - 1, mirrored = 0; i >= 0; --i, ++mirrored) {
      const Cell<Digits> cell = load_cell<Digits>(at -= step);
      Bits far_carry = merges.equal[i];
      changed = changed | far_carry | without(after, merges.occupied[i]);
      after = merges.occupied[i];
      Bits near_carry = scanner.backward(i, mirrored);
      triple = or_and(triple, near_carry, far_carry);
      for (int digit = 0; digit < Digits; ++digit) {
        near_cells[digit][i] = cell[digit] ^ near_carry;
        far_cells[digit][mirrored] = cell[digit] ^ far_carry;
        near_carry = near_carry & cell[digit];
        far_carry = far_carry & cell[digit];
      }
    }

    const auto close = gap_closer(length);
    Word* const near_line = near.cells + line * near.line_step;
    Word* const far_line = far.cells + line * far.line_step;
    for (int digit = 0; digit < Digits; ++digit) {
      close(merges.near_kept.data(), near_cells[digit].data(), length, near_line + digit * words,
            Digits * words);
      close(merges.far_kept.data(), far_cells[digit].data(), length, far_line + digit * words,
            Digits * words);
    }

    Cell<Digits> previous = cell_of<Digits>(0);
    int new_length = 0;
    for (int i = 0; i < length; ++i) {
      const Cell<Digits> cell = load_cell<Digits>(near_line + i * Digits * words);
      const Bits occupied = has_tile(cell);
      merges_along = merges_along | without(occupied, differs(cell, previous));
      new_length += none(occupied) ? 0 : 1;
      previous = cell;
    }
    longest = std::max(longest, new_length);
    near.length[line] = static_cast<std::uint8_t>(longest);
    near.lines += longest > 0 ? 1 : 0;
  }
  far.lines = near.lines;
  far.length = near.length;
  SlideResult result{};
  store(changed, result.changed.words.data());
  store(triple, result.has_triple.words.data());
  store(merges_along, result.merges_along.words.data());
  return result;
}

/// Moves boards to free lanes by a few rotations of each word, which is cheaper than packing them.
class LaneMover {
 public:
  LaneMover(LaneSet& chosen, int offset, LaneSet& taken) {
    std::array<std::int64_t, words> source;
    for (int word = 0; word < words; ++word) source[word] = (word + offset) % words;
    source_ = hn::SetTableIndices(word_lanes, source.data());
    for (int free = 64 * words; size_ < most_rotations && free > enough_free; ++size_) {
      Rotation& rotation = rotations_[size_];
      Word moved = 0;
      free = 0;
      for (int word = 0; word < words; ++word) {
        Word& rest = chosen.words[source[word]];
        Word& full = taken.words[word];
        // The first board gets the first free lane, and others get one by chance.
        const int count = (std::countr_one(full) - std::countr_zero(rest)) & 63;
        const Word placed = std::rotl(rest, count) & ~full;
        rotation.count.words[word] = count;
        rotation.placed.words[word] = placed;
        rest &= ~std::rotr(placed, count);
        full |= placed;
        moved |= placed;
        free += std::popcount(~full);
      }
      if (moved == 0) break;
    }
  }

  [[nodiscard]] bool idle() const { return size_ == 0; }

  /// Moves the boards in `Count` vectors. Those of `to` are zero in the free lanes if `adds`, and
  /// are not read otherwise.
  template <int Count>
  HWY_INLINE void move(const Word* from, Word* to, bool adds) const {
    std::array<Bits, Count> source;
    std::array<Bits, Count> sum;
    for (int i = 0; i < Count; ++i) {
      source[i] = hn::TableLookupLanes(load(from + i * words), source_);
      sum[i] = adds ? load(to + i * words) : zero();
    }
    for (int step = 0; step < size_; ++step) {
      const Bits count = load(rotations_[step].count.words.data());
      const Bits placed = load(rotations_[step].placed.words.data());
      for (int i = 0; i < Count; ++i)
        sum[i] = or_and(sum[i], rotate_left(source[i], count), placed);
    }
    for (int i = 0; i < Count; ++i) store(sum[i], to + i * words);
  }

 private:
  static constexpr int most_rotations = 12;
  /// The last free lanes would take the most rotations.
  static constexpr int enough_free = 64 * words / 8;

  struct Rotation {
    LaneSet count;
    LaneSet placed;
  };

  std::array<Rotation, most_rotations> rotations_;
  decltype(hn::SetTableIndices(word_lanes, static_cast<std::int64_t*>(nullptr))) source_;
  int size_ = 0;
};

template <int Digits>
void append(const Batch& from, LaneSet& chosen, Batch& to) {
  const bool adds = !none(load(to.boards.words.data()));
  const LaneMover mover(chosen, static_cast<int>(to.appends++ % words), to.boards);
  if (mover.idle()) return;
  if (!adds) to.lines = 0;
  const std::ptrdiff_t step = from.position_step;
  for (int line = 0; line < from.lines; ++line) {
    const int known = line < to.lines ? to.length[line] : 0;
    const int length = from.length[line];
    const Word* cell = from.cells + line * from.line_step;
    Word* target = to.cells + line * to.line_step;
    for (int i = 0; i < length; ++i, cell += step, target += Digits * words)
      mover.move<Digits>(cell, target, i < known);
    to.length[line] = static_cast<std::uint8_t>(std::max(known, length));
  }
  to.lines = std::max(to.lines, from.lines);
  to.step_digits = from.step_digits;
  to.slack_digits = from.slack_digits;
  const int digits = from.step_digits + from.slack_digits;
  int i = 0;
  for (; i + Digits <= digits; i += Digits)
    mover.move<Digits>(from.record + i * words, to.record + i * words, adds);
  for (; i < digits; ++i) mover.move<1>(from.record + i * words, to.record + i * words, adds);
}

template <int Digits>
constexpr Kernels kernels{words, look_ahead<Digits>, slide<Digits>, append<Digits>};

}  // namespace

Kernels kernels_for(int digits) {
  return std::array{kernels<4>, kernels<5>, kernels<6>}[digits - least_digits];
}

}  // namespace gridwit::merge2048::solver::sliced::GRIDWIT_TIER
HWY_AFTER_NAMESPACE();
