#include "puzzles/maze/solver/kernels.hpp"

#include <utility>

#include "search/simd.hpp"

// NOLINTBEGIN(*-avoid-c-arrays): std::array drops a vector type's attributes.
HWY_BEFORE_NAMESPACE();
namespace gridwit::maze::fast::GRIDWIT_TIER {
namespace {

constexpr hn::CappedTag<Steps, row_unit> steps_tag;
constexpr std::size_t step_lanes = hn::MaxLanes(steps_tag);

HWY_INLINE auto load(const Steps* from) { return hn::Load(steps_tag, from); }

HWY_INLINE bool overlap(hn::Vec<decltype(steps_tag)> one, hn::Vec<decltype(steps_tag)> other) {
  return !hn::AllTrue(steps_tag, hn::Eq(hn::And(one, other), hn::Zero(steps_tag)));
}

template <class Tag>
HWY_INLINE std::uint64_t bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

void classify(const char* symbols, std::size_t tiles, std::uint64_t* open, std::uint64_t* special) {
  const hn::CappedTag<std::uint8_t, 64> tag;
  for (std::size_t tile = 0; tile < tiles; ++tile) {
    std::uint64_t walls = 0;
    std::uint64_t floor = 0;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(tag)) {
      const auto cells =
          hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(symbols) + (tile * 64) + at);
      walls |= bits_of(tag, hn::Eq(cells, hn::Set(tag, wall_cell))) << at;
      floor |= bits_of(tag, hn::Eq(cells, hn::Set(tag, floor_cell))) << at;
    }
    open[tile] = ~walls;
    special[tile] = ~(walls | floor);
  }
}

auto within(hn::Vec<decltype(steps_tag)> part, hn::Vec<decltype(steps_tag)> whole) {
  return hn::Eq(hn::AndNot(whole, part), hn::Zero(steps_tag));
}

std::ptrdiff_t remove_dominated(KeySet* sets, std::size_t count, KeySet keys) {
  const auto mine = hn::Set(steps_tag, keys);
  std::size_t first_dominated = count;
  // Newest first, as those have the most keys.
  for (std::size_t end = count; end != 0;) {
    const std::size_t lanes = HWY_MIN(end, step_lanes);
    end -= lanes;
    const auto theirs = hn::LoadU(steps_tag, sets + end);
    const auto valid = hn::FirstN(steps_tag, lanes);
    if (!hn::AllFalse(steps_tag, hn::And(valid, within(mine, theirs)))) return -1;
    first_dominated =
        hn::AllFalse(steps_tag, hn::And(valid, within(theirs, mine))) ? first_dominated : end;
  }
  std::size_t kept = first_dominated;
  for (std::size_t at = first_dominated; at < count; at += step_lanes) {
    const auto theirs = hn::LoadU(steps_tag, sets + at);
    const auto stay = hn::AndNot(within(theirs, mine), hn::FirstN(steps_tag, count - at));
    if (hn::AllTrue(steps_tag, stay)) {
      hn::StoreU(theirs, steps_tag, sets + kept);
      kept += step_lanes;
      continue;
    }
    for (std::uint64_t bits = bits_of(steps_tag, stay); bits != 0; bits &= bits - 1) {
      sets[kept++] = sets[at + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits)];
    }
  }
  return static_cast<std::ptrdiff_t>(kept);
}

/// Keeps `Vectors` vectors of the row in registers while it goes through the vias.
template <std::size_t Vectors>
std::size_t relax_blocks(Steps* row, std::size_t at, std::size_t width, const Via* vias,
                         std::size_t count) {
  for (; at + (Vectors * step_lanes) <= width; at += Vectors * step_lanes) {
    hn::Vec<decltype(steps_tag)> best[Vectors];
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Vectors; ++i)
      best[i] = hn::Load(steps_tag, row + at + (i * step_lanes));
    for (const Via* via = vias; via != vias + count; ++via) {
      const auto steps = hn::Set(steps_tag, via->steps);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < Vectors; ++i) {
        best[i] =
            hn::Min(best[i], hn::Add(steps, hn::Load(steps_tag, via->row + at + (i * step_lanes))));
      }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Vectors; ++i)
      hn::Store(best[i], steps_tag, row + at + (i * step_lanes));
  }
  return at;
}

void relax(Steps* row, std::size_t width, const Via* vias, std::size_t count) {
  std::size_t at = relax_blocks<4>(row, 0, width, vias, count);
  at = relax_blocks<2>(row, at, width, vias, count);
  relax_blocks<1>(row, at, width, vias, count);
}

void relax_paths(const PathRow& row, const PathRow& onward, std::size_t width, std::size_t pivot,
                 KeySet door, KeySet key) {
  const auto first_steps = hn::Set(steps_tag, row.steps[pivot]);
  const auto first_doors = hn::Set(steps_tag, row.doors[pivot] | door);
  const auto first_keys = hn::Set(steps_tag, row.keys[pivot] | key);
  const auto first_unavoidable = hn::Set(steps_tag, row.unavoidable[pivot] | door | key);
  for (std::size_t at = 0; at < width; at += step_lanes) {
    const auto steps = hn::Add(first_steps, load(onward.steps + at));
    const auto doors = hn::Or(first_doors, load(onward.doors + at));
    const auto keys = hn::Or(first_keys, load(onward.keys + at));
    const auto shorter = hn::Lt(steps, load(row.steps + at));
    const auto as_good =
        hn::And(hn::Eq(steps, load(row.steps + at)), within(doors, load(row.doors + at)));
    const auto old_keys = hn::Or(load(row.keys + at), hn::IfThenElseZero(as_good, keys));
    hn::Store(hn::Min(steps, load(row.steps + at)), steps_tag, row.steps + at);
    hn::Store(hn::IfThenElse(shorter, doors, load(row.doors + at)), steps_tag, row.doors + at);
    hn::Store(hn::IfThenElse(shorter, keys, old_keys), steps_tag, row.keys + at);
    hn::Store(hn::And(load(row.unavoidable + at),
                      hn::Or(first_unavoidable, load(onward.unavoidable + at))),
              steps_tag, row.unavoidable + at);
  }
}

/// A key is worth fetching next if it is missing and within the limit, unless every path to it
/// meets a locked door or a new key first, or an open shortest path passes a new key: stopping
/// there is free.
std::size_t filter_successors(const SuccessorQuery& query, Steps* bounds, Node* keys) {
  const auto held = hn::Set(steps_tag, query.held);
  const auto limit = hn::Set(steps_tag, query.limit);
  std::size_t count = 0;
  for (std::size_t first = 0; first < query.width; first += 64) {
    std::uint64_t bits = 0;
    for (std::size_t at = first; at < first + 64 && at < query.width; at += step_lanes) {
      auto bound = load(query.bounds[0] + at);
      for (std::size_t i = 1; i < query.databases; ++i)
        bound = hn::Max(bound, load(query.bounds[i] + at));
      hn::Store(bound, steps_tag, bounds + at);
      const auto promising = hn::Lt(hn::Add(load(query.paths.steps + at), bound), limit);
      const auto missing = hn::AndNot(within(load(query.letters + at), held), promising);
      const auto possible = hn::And(within(load(query.paths.unavoidable + at), held), missing);
      const auto behind_key = hn::AndNot(within(load(query.paths.keys + at), held),
                                         within(load(query.paths.doors + at), held));
      bits |= bits_of(steps_tag, hn::AndNot(behind_key, possible)) << (at - first);
    }
    for (; bits != 0; bits &= bits - 1) {
      keys[count++] = static_cast<Node>(first + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits));
    }
  }
  return count;
}

HWY_NOINLINE void record_hits(BlockBfs& bfs, std::size_t first_row) {
  for (std::size_t row = first_row; row < first_row + step_lanes; ++row) {
    for (std::uint32_t hits = bfs.next[row] & bfs.targets[row]; hits != 0; hits &= hits - 1) {
      const std::size_t position = (row * 32) + hwy::Num0BitsBelowLS1Bit_Nonzero32(hits);
      *bfs.hits_end++ = {.position = static_cast<std::uint32_t>(position), .steps = bfs.depth};
    }
    bfs.next[row] &= ~bfs.targets[row];
  }
}

/// Moves the frontier one step.
HWY_INLINE void step(BlockBfs& bfs) {
  const BlockBfs now = bfs;  // a copy, which no store to a bitmap can change
  const std::size_t strip = now.strip_blocks * row_unit;
  for (const std::uint32_t* active = now.active; active != now.active + now.active_count;
       ++active) {
    const std::size_t first = *active * row_unit;
    for (std::size_t at = first; at != first + row_unit; at += step_lanes) {
      const std::uint32_t* const frontier = now.frontier + at;
      const auto vertical =
          hn::Or(hn::LoadU(steps_tag, frontier - 1), hn::LoadU(steps_tag, frontier + 1));
      const auto inside =
          hn::Or(hn::ShiftLeft<1>(load(frontier)), hn::ShiftRight<1>(load(frontier)));
      const auto across = hn::Or(hn::ShiftRight<31>(load(frontier - strip)),
                                 hn::ShiftLeft<31>(load(frontier + strip)));
      const auto unvisited = load(now.unvisited + at);
      const auto fresh = hn::And(unvisited, hn::Or(vertical, hn::Or(inside, across)));
      hn::Store(hn::Xor(unvisited, fresh), steps_tag, now.unvisited + at);
      hn::Store(fresh, steps_tag, now.next + at);
      if (HWY_UNLIKELY(overlap(fresh, load(now.targets + at)))) record_hits(bfs, at);
    }
  }
  std::swap(bfs.frontier, bfs.next);
  ++bfs.depth;
}

/// Steps between two updates of the list of blocks, which costs more than a step.
constexpr int steps_per_update = 8;

/// Lists the blocks that the frontier can enter within `steps_per_update` steps.
void update_active(BlockBfs& bfs) {
  const BlockBfs now = bfs;
  std::uint32_t* out = now.candidates;
  const auto list = [&](std::uint32_t block, bool wanted) {
    const bool fresh =
        (static_cast<int>(wanted) & static_cast<int>(now.listed_at[block] != now.depth)) != 0;
    now.listed_at[block] += (now.depth - now.listed_at[block]) * static_cast<Steps>(fresh);
    *out = block;
    out += static_cast<std::size_t>(fresh);
  };
  for (const std::uint32_t* active = now.active; active != now.active + now.active_count;
       ++active) {
    std::uint64_t rows = 0;
    auto columns = hn::Zero(steps_tag);
    for (std::size_t part = 0; part < row_unit; part += step_lanes) {
      const auto frontier = load(now.frontier + (*active * row_unit) + part);
      rows |= bits_of(steps_tag, hn::Ne(frontier, hn::Zero(steps_tag))) << part;
      columns = hn::Or(columns, frontier);
    }
    const auto list_column = [&](std::uint32_t block, std::uint64_t near) {
      list(block, near != 0);
      list(block - 1, near % (1U << steps_per_update) != 0);
      list(block + 1, near >> (row_unit - steps_per_update) != 0);
    };
    list_column(*active, rows);
    list_column(*active - now.strip_blocks,
                overlap(columns, hn::Set(steps_tag, ~(~0U << steps_per_update))) ? rows : 0);
    list_column(*active + now.strip_blocks,
                overlap(columns, hn::Set(steps_tag, ~(~0U >> steps_per_update))) ? rows : 0);
  }
  std::size_t count = 0;
  for (const std::uint32_t* block = now.candidates; block != out; ++block) {
    auto unvisited = hn::Zero(steps_tag);
    for (std::size_t part = 0; part < row_unit; part += step_lanes) {
      unvisited = hn::Or(unvisited, load(now.unvisited + (*block * row_unit) + part));
    }
    now.active[count] = *block;
    count += static_cast<std::size_t>(overlap(unvisited, unvisited));
  }
  bfs.active_count = count;
}

bool advance_blocks(BlockBfs& bfs) {
  for (std::size_t work = 0; work < 30'000; work += bfs.active_count) {
    update_active(bfs);
    if (bfs.active_count == 0) return false;
    for (int i = 0; i < steps_per_update; ++i) step(bfs);
  }
  return true;
}

constexpr hn::CappedTag<std::uint8_t, 64> cells_tag;

void flag_cells(const char* symbols, std::size_t stride, std::size_t count, std::uint8_t* flags) {
  for (std::size_t at = 0; at < count; at += hn::Lanes(cells_tag)) {
    const auto* const cells = reinterpret_cast<const std::uint8_t*>(symbols + at);
    const auto unless = [](const std::uint8_t* from, char symbol, auto flag) HWY_ATTR {
      return hn::IfThenZeroElse(hn::Eq(hn::LoadU(cells_tag, from), hn::Set(cells_tag, symbol)),
                                flag);
    };
    const auto side = [&](const std::uint8_t* from, std::uint8_t flag)
                          HWY_ATTR { return unless(from, wall_cell, hn::Set(cells_tag, flag)); };
    const auto sides = hn::Or(hn::Or(side(cells - stride, 1), side(cells + stride, 2)),
                              hn::Or(side(cells - 1, 4), side(cells + 1, 8)));
    const auto capital = hn::Eq(hn::And(hn::LoadU(cells_tag, cells), hn::Set(cells_tag, 0x60)),
                                hn::Set(cells_tag, 0x40));
    const auto kind = hn::IfThenElse(capital, hn::Set(cells_tag, CellFlags::door),
                                     hn::Set(cells_tag, CellFlags::landmark));
    hn::StoreU(unless(cells, wall_cell, hn::Or(sides, unless(cells, floor_cell, kind))), cells_tag,
               flags + at);
  }
}

std::size_t list_cells(const std::uint8_t* flags, std::size_t count, std::uint8_t least,
                       std::uint8_t most, std::uint16_t* cells, std::size_t limit) {
  std::size_t listed = 0;
  for (std::size_t first = 0; first < count && listed <= limit; first += 64) {
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(cells_tag)) {
      const auto set = hn::PopulationCount(hn::LoadU(cells_tag, flags + first + at));
      const auto nearest =
          hn::Min(hn::Max(set, hn::Set(cells_tag, least)), hn::Set(cells_tag, most));
      bits |= bits_of(cells_tag, hn::Eq(set, nearest)) << at;
    }
    std::uint16_t* out = cells + listed;
    listed += hwy::PopCount(bits);
    // Eight at a time, so that the processor seldom has to guess their number.
    do {
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i, bits &= bits - 1) {
        *out++ = static_cast<std::uint16_t>(
            first + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits | (1ULL << 63)));
      }
    } while (bits != 0);
  }
  return listed;
}

/// A frontier is all of one colour, so a row of it fits 32 bits. A search from the second colour
/// starts a step late, and then all lanes have the same colour at each time.
class LaneBfs {
 public:
  LaneBfs(const SmallMaze& maze, std::size_t first, LaneResults& results)
      : maze_(maze), first_(first), results_(results) {
    for (std::size_t colour = 0; colour < 2; ++colour) {
      for (std::size_t row = 0; row < maze.rows + 2; ++row) {
        hn::Store(hn::Zero(steps_tag), steps_tag, frontier_[colour][row]);
        hn::Store(hn::Zero(steps_tag), steps_tag, marks(colour, row));
      }
    }
    for (std::size_t node = first; node < maze.node_count; ++node)
      hn::Store(hn::Set(steps_tag, no_path), steps_tag, &results.steps[node][first]);
  }

  void run() {
    seed(0);
    advance<1>();
    seed(1);
    for (Steps time = 1;; time += 2) {
      const auto searching = note_arrivals(time);
      if (!overlap(searching, time % 4 == 1 ? advance<2>() : advance<0>())) return;
      time % 4 == 1 ? advance<3>() : advance<1>();
    }
  }

 private:
  using Lanes = hn::Vec<decltype(steps_tag)>;

  std::uint32_t* marks(std::size_t colour, std::size_t row) {
    return &results_.marks[first_ / row_unit][colour][row][first_ % row_unit];
  }

  void seed(std::size_t colour) {
    for (std::size_t lane = 0; lane < step_lanes && first_ + lane < maze_.node_count; ++lane) {
      const SmallMaze::Position node = maze_.nodes[first_ + lane];
      colours_[lane] = static_cast<Steps>(node.colour);
      if (node.colour == colour) frontier_[colour][node.row + 1][lane] = node.bit;
    }
  }

  /// For the frontiers of `time` and the time before. Returns all ones in the lanes that have yet
  /// to reach some later node by the floor.
  Lanes note_arrivals(Steps time) {
    auto searching = hn::Zero(steps_tag);
    const auto depth = hn::Sub(hn::Set(steps_tag, time + 1), load(colours_));
    for (std::size_t node = first_ + 1, end = maze_.node_count; node < end; ++node) {
      const SmallMaze::Position& at = maze_.nodes[node];
      const auto* const rows = &frontier_[1 - at.colour][at.row];
      const auto beside =
          hn::Or(hn::And(hn::Or(load(rows[0]), load(rows[2])), hn::Set(steps_tag, at.bit)),
                 hn::And(load(rows[1]), hn::Set(steps_tag, at.beside)));
      Steps* const known = &results_.steps[node][first_];
      const auto steps = hn::Min(load(known), hn::Sub(depth, hn::Set(steps_tag, at.colour)));
      const auto now = hn::IfThenElse(hn::Eq(beside, hn::Zero(steps_tag)), load(known), steps);
      hn::Store(now, steps_tag, known);
      const auto earlier = hn::FirstN(steps_tag, at.by_floor ? node - first_ : 0);
      searching = hn::Or(
          searching,
          hn::VecFromMask(steps_tag, hn::And(earlier, hn::Eq(now, hn::Set(steps_tag, no_path)))));
    }
    return searching;
  }

  /// Moves every lane on to a `time`, modulo 4. Returns 0 in those that have ended. A grid has no
  /// odd cycle, so the only visited cells next to a frontier are those of the frontier before.
  template <std::size_t time>
  Lanes advance() {
    constexpr std::size_t colour = time % 2;
    const auto* const from = frontier_[1 - colour];
    auto* const to = frontier_[colour];
    const std::uint32_t* const floor = &maze_.floor[colour][1];
    std::uint32_t* const marked = marks(colour, 1);
    auto alive = hn::Zero(steps_tag);
    auto above = hn::Zero(steps_tag);
    auto here = load(from[1]);
    const auto advance_row = [&](std::size_t row, auto shifted) HWY_ATTR {
      const auto below = load(from[row + 2]);
      const auto next = hn::Or(hn::Or(above, below), hn::Or(here, shifted));
      const auto fresh =
          hn::AndNot(load(to[row + 1]), hn::And(next, hn::Set(steps_tag, floor[row])));
      hn::Store(fresh, steps_tag, to[row + 1]);
      if (time >= 2)
        hn::Store(hn::Or(load(marked + (row * row_unit)), fresh), steps_tag,
                  marked + (row * row_unit));
      alive = hn::Or(alive, fresh);
      above = here;
      here = below;
    };
    // An even column 2i lies between bits i - 1 and i of the other colour; an odd one, i and i + 1.
    for (std::size_t row = 0, rows = maze_.rows; row < rows; row += 2) {
      advance_row(row, colour == 0 ? hn::ShiftLeft<1>(here) : hn::ShiftRight<1>(here));
      advance_row(row + 1, colour == 0 ? hn::ShiftRight<1>(here) : hn::ShiftLeft<1>(here));
    }
    return alive;
  }

  alignas(
      64) std::uint32_t frontier_[2][SmallMaze::max_side + 2][step_lanes];  // by colour, row + 1
  alignas(64) Steps colours_[step_lanes]{};
  const SmallMaze& maze_;
  std::size_t first_;  // the node of the first lane
  LaneResults& results_;
};

void lane_bfs(const SmallMaze& maze, LaneResults& results) {
  for (std::size_t first = 0; first < maze.node_count; first += step_lanes)
    LaneBfs(maze, first, results).run();
}

template <class Lane>
void relax_subsets(const Junction* junctions, std::size_t count, StepsByKeys<Lane>* known) {
  constexpr hn::CappedTag<Lane, 64 / sizeof(Lane)> sets_tag;
  constexpr hn::Repartition<std::uint8_t, decltype(sets_tag)> bytes_tag;
  constexpr hn::Repartition<std::uint32_t, decltype(sets_tag)> words_tag;
  constexpr std::size_t lanes = hn::MaxLanes(sets_tag);
  constexpr std::size_t vectors = (1U << subset_letters) / lanes;
  constexpr unsigned in_word = 4 / sizeof(Lane);

  // Junction::held_before() for a vector of key sets. The set before may be in another lane of a
  // word, in another word, or in another vector.
  struct alignas(64) Effect {
    hn::Vec<decltype(bytes_tag)> bytes;
    hn::Vec<decltype(words_tag)> words;
    const Lane* vector[vectors];
  };
  auto* const all = reinterpret_cast<Lane*>(known);
  Effect effects[Junction::effects];
  for (unsigned effect = 0; effect < Junction::effects; ++effect) {
    const unsigned given = Junction::held_before(effect, 63) ^ 63;
    const unsigned needed = Junction::held_before(effect, 0);
    const auto bytes =
        hn::And(hn::Iota(bytes_tag, 0), hn::Set(bytes_tag, 15 ^ (given % in_word * sizeof(Lane))));
    const auto words = hn::AndNot(hn::Set(words_tag, given / in_word), hn::Iota(words_tag, 0));
    effects[effect].bytes = hn::Or(bytes, hn::Set(bytes_tag, needed % in_word * sizeof(Lane)));
    effects[effect].words = hn::Or(words, hn::Set(words_tag, needed % lanes / in_word));
    for (std::size_t i = 0; i < vectors; ++i)
      effects[effect].vector[i] = all + (Junction::held_before(effect, i * lanes) / lanes * lanes);
  }

  for (bool forward = true;; forward = !forward) {
    auto changed = hn::Zero(sets_tag);
    for (std::size_t at = forward ? 0 : count - 1; at < count; at += forward ? 1 : -1) {
      // Copies, which no store to `known` can change.
      const Junction junction = junctions[at];
      const auto order = effects[junction.effect].bytes;
      const auto words = hn::IndicesFromVec(words_tag, effects[junction.effect].words);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < vectors; ++i) {
        const Lane* const from = vectors == 1 ? all : effects[junction.effect].vector[i];
        const auto by = [&](std::size_t edge) HWY_ATTR {
          return hn::SaturatedAdd(hn::Load(sets_tag, from + junction.next[edge]),
                                  hn::BitCast(sets_tag, hn::Set(words_tag, junction.steps[edge])));
        };
        const auto least = hn::BitCast(words_tag, hn::Min(hn::Min(by(0), by(1)), by(2)));
        const auto moved = hn::BitCast(bytes_tag, hn::TableLookupLanes(least, words));
        Lane* const own = all + junction.vertex + (i * lanes);
        const auto before = hn::Load(sets_tag, own);
        const auto after =
            hn::Min(before, hn::BitCast(sets_tag, hn::TableLookupBytes(moved, order)));
        changed = hn::Or(changed, hn::Xor(before, after));
        hn::Store(after, sets_tag, own);
      }
    }
    if (hn::AllTrue(sets_tag, hn::Eq(changed, hn::Zero(sets_tag)))) return;
  }
}

constexpr Kernels table{classify,
                        remove_dominated,
                        relax,
                        relax_paths,
                        filter_successors,
                        advance_blocks,
                        flag_cells,
                        list_cells,
                        lane_bfs,
                        relax_subsets<std::uint16_t>,
                        relax_subsets<std::uint8_t>};

}  // namespace

const Kernels& kernels() { return table; }

}  // namespace gridwit::maze::fast::GRIDWIT_TIER
HWY_AFTER_NAMESPACE();
// NOLINTEND(*-avoid-c-arrays)
