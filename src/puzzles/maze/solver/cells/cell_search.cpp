#include "puzzles/maze/solver/cells/cell_search.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "puzzles/maze/solver/bit_bfs.hpp"
#include "puzzles/maze/solver/cells/cell_states.hpp"

namespace gridwit::maze::fast {
namespace {

constexpr std::uint8_t wall_kind = 0;
constexpr std::uint8_t floor_kind = 1;
constexpr std::uint8_t exit_kind = 2;
constexpr KeySet exit_bit = KeySet{1} << 30;  // what an exit gives

Bitmap find_corridors(const Board& board) {
  Bitmap corridors(board.tiles());
  for (std::uint32_t tile = 0; tile < board.tiles(); ++tile) {
    if (board.open[tile] == 0) continue;
    const auto [up, down, left, right] = board.sides_across_tiles(tile).with(board.open[tile]);
    const Bits forks = (up & down & (left | right)) | (left & right & (up | down));
    corridors[tile] = board.open[tile] & ~board.special[tile] & ~forks;
  }
  corridors[tile_of(board.start())] &= ~mask_of(board.start());
  return corridors;
}

/// A state's number in its band times 4, plus the index of the direction taken from it.
using Link = std::uint32_t;

struct Move {
  CellIndex to;
  KeySet keys;  // before the move
  Link link;
};

/// One band of rows: its part of the open list, and the states that it has made. It writes only to
/// its own cells and reads only one row beyond, so all even bands can run at once, then all odd
/// ones.
template <class Dominance>
class alignas(64) Band {
 public:
  /// It owns `size` cells from `first` on.
  Band(const Heuristic& heuristic, typename Dominance::Slot* slots, CellIndex first, CellIndex size,
       SearchContext& context)
      : heuristic_(heuristic),
        context_(context),
        slots_(slots),
        first_(first),
        size_(size),
        dominance_(context),
        links_(context),
        buckets_{AppendBuffer<Move>(context), AppendBuffer<Move>(context),
                 AppendBuffer<Move>(context)},
        outbox_(context) {}

  /// The moves after which steps + estimate is `f`. A move adds 0, 1 or 2, so three buckets do.
  AppendBuffer<Move>& bucket(Steps f) { return buckets_[f % buckets_.size()]; }

  /// Moves of the current bucket that belong to another band.
  AppendBuffer<Move>& outbox() { return outbox_; }

  /// Makes the moves of bucket `f` and those that they add to it, up to one that
  /// meets the goal. If it has to do over `more_work`, it drops the rest, and the search must end.
  void expand(Steps f, std::uint64_t more_work) {
    const std::uint64_t before = work();
    for (std::size_t done = 0; done < bucket(f).size() && !goal_ && work() - before <= more_work;) {
      done = expand_some(f, done);
      if (done > run_length) context_.poll();
    }
    last_moves_ = bucket(f).size();
    bucket(f).clear();
  }

  [[nodiscard]] const std::optional<Move>& goal() const { return goal_; }
  [[nodiscard]] std::uint64_t work() const { return links_.size() + dominance_.work(); }
  /// How many moves the last call of expand() made.
  [[nodiscard]] std::size_t last_moves() const { return last_moves_; }
  Link link_to(std::uint32_t state) { return links_[state]; }

 private:
  static constexpr std::size_t run_length = 128;  // moves between two looks at the limits

  std::size_t expand_some(Steps f, std::size_t done) {
    const std::array starts{bucket(f).make_room(4 * run_length),
                            bucket(f + 1).make_room(4 * run_length),
                            bucket(f + 2).make_room(4 * run_length)};
    auto [now, soon, late] = starts;
    const Heuristic& heuristic = heuristic_;
    const CellIndex start = heuristic.board().start();
    const Move* at = bucket(f).begin() + done;
    for (const Move* const limit = at + run_length; at != now && at != limit; ++at) {
      const Move move = *at;
      if (move.to - first_ >= size_) {
        outbox_.add(move);
        continue;
      }
      const KeySet keys = move.keys | heuristic.kind(move.to).gives;
      if (heuristic.is_goal(keys)) {
        goal_ = move;
        break;
      }
      // A state in a corridor is tested for dominance at its end.
      const bool checked = Dominance::cheap || !heuristic.is_corridor(move.to);
      if (checked && !dominance_.add(slots_[move.to], keys)) continue;
      // Turning back is of use only with a new key.
      const bool may_turn = keys != move.keys || move.to == start;
      const unsigned back = may_turn ? 4 : (move.link % 4) ^ 1;

      const Link link = links_.add(move.link) * 4;
      const unsigned estimate = heuristic.estimate_mod_4(move.to);
      const auto neighbours = heuristic.board().neighbours(move.to);
#pragma GCC unroll 4
      for (unsigned direction = 0; direction < 4; ++direction) {
        const CellIndex next = neighbours[direction];
        const auto open = static_cast<unsigned>((heuristic.kind(next).needs & ~keys) == 0);
        const auto useful = static_cast<unsigned>(
            Dominance::cheap ? !Dominance::is_dominated(slots_[next], keys) : direction != back);
        const unsigned buckets = (open & useful)
                                 << ((1 + heuristic.estimate_mod_4(next) - estimate) % 4);
        // Not chained: reading a move back at once would stall the processor.
        *now = {.to = next, .keys = keys, .link = link + direction};
        *soon = {.to = next, .keys = keys, .link = link + direction};
        *late = {.to = next, .keys = keys, .link = link + direction};
        now += buckets & 1;
        soon += (buckets >> 1) & 1;
        late += buckets >> 2;
      }
    }
    bucket(f).keep(now - starts[0]);
    bucket(f + 1).keep(soon - starts[1]);
    bucket(f + 2).keep(late - starts[2]);
    return static_cast<std::size_t>(at - bucket(f).begin());
  }

  const Heuristic& heuristic_;
  SearchContext& context_;
  typename Dominance::Slot* slots_;
  CellIndex first_;
  CellIndex size_;
  Dominance dominance_;
  ChunkedVector<Link> links_;  // by state, the move that made it
  std::array<AppendBuffer<Move>, 3> buckets_;
  AppendBuffer<Move> outbox_;
  std::optional<Move> goal_;
  std::size_t last_moves_ = 0;
};

template <class Dominance>
class CellSearch {
 public:
  CellSearch(const Heuristic& heuristic, Search& search, std::size_t bands)
      : board_(heuristic.board()),
        search_(search),
        slots_(std::size_t{board_.tiles()} * 64, search.context) {
    const std::size_t tile_rows = board_.tiles() / board_.stride;
    band_size_ = static_cast<CellIndex>((tile_rows + bands - 1) / bands * board_.stride * 64);
    for (CellIndex first = 0; first < board_.tiles() * 64; first += band_size_) {
      bands_.push_back(std::make_unique<Band<Dominance>>(heuristic, slots_.data(), first,
                                                         band_size_, search.context));
    }
    f_ = heuristic.start_estimate();
    band_of(board_.start()).bucket(f_).add({.to = board_.start(), .keys = 0, .link = 0});
  }

  void run(std::uint64_t most_work) {
    for (std::uint64_t work = 0, polled = 0; f_ < search_.incumbent.best(); ++f_) {
      if (Dominance::exact) search_.incumbent.tighten(f_);
      for (std::size_t turn = 0, idle = 0; idle < 2; ++turn) {
        idle = expand(turn % 2, most_work - work) ? 0 : idle + 1;
        if (goal_) return search_.offer({retrace(*goal_)});
        if (idle != 0) continue;
        work = 0;
        for (const auto& band : bands_) work += band->work();
        if (work > most_work) return;
      }
      std::size_t waiting = 0;
      for (const auto& band : bands_)
        waiting += band->bucket(f_ + 1).size() + band->bucket(f_ + 2).size();
      if (waiting == 0) return;
      if (work > polled + 4096) {
        polled = work;
        search_.context.poll();
      }
    }
    if (Dominance::exact) search_.incumbent.mark_optimal();
  }

 private:
  Band<Dominance>& band_of(CellIndex cell) { return *bands_[cell / band_size_]; }

  /// Expands the current bucket of every other band. Returns whether any had moves.
  bool expand(std::size_t parity, std::uint64_t more_work) {
    busy_.clear();
    std::size_t moves = 0;
    for (std::size_t i = parity; i < bands_.size(); i += 2) {
      moves += bands_[i]->bucket(f_).size();
      if (bands_[i]->bucket(f_).size() != 0) busy_.push_back(bands_[i].get());
    }
    if (moves == 0) return false;
    // The busiest go first, so that the threads end together.
    std::ranges::sort(busy_, std::greater{}, [&](auto* band) { return band->bucket(f_).size(); });
    // A move adds more moves to the same bucket; each band's last turn tells how many.
    for (const Band<Dominance>* const band : busy_) moves += band->last_moves();
    ThreadPool& pool = search_.context.pool();
    pool.parallel_for(busy_.size(),
                      pool.workers_for(Nanoseconds{moves} * (Dominance::cheap ? 30 : 150)),
                      [&](std::size_t i, int /*worker*/) { busy_[i]->expand(f_, more_work); });
    for (Band<Dominance>* const band : busy_) {
      for (const Move& move : band->outbox()) band_of(move.to).bucket(f_).add(move);
      band->outbox().clear();
      if (band->goal()) goal_ = band->goal();
    }
    return true;
  }

  Plan retrace(const Move& last) {
    Plan plan(f_);  // the estimate at the goal is 0
    CellIndex cell = last.to;
    Link link = last.link;
    for (std::size_t step = plan.size(); step-- != 0;) {
      plan[step] = all_directions[link % 4];
      cell = board_.neighbours(cell)[(link % 4) ^ 1];
      link = band_of(cell).link_to(link / 4);
    }
    return plan;
  }

  const Board& board_;
  Search& search_;
  ZeroedArray<typename Dominance::Slot> slots_;
  CellIndex band_size_;
  std::vector<std::unique_ptr<Band<Dominance>>> bands_;
  std::vector<Band<Dominance>*> busy_;
  Steps f_;  // steps + estimate of the current bucket
  std::optional<Move> goal_;
};

}  // namespace

Heuristic::Heuristic(const Board& board, SearchContext& context)
    : board_(board),
      cells_(std::size_t{board.tiles()} * 64, context),
      corridors_(find_corridors(board)) {
  std::array<std::uint8_t, 128> kind_of{};
  kinds_[wall_kind].needs = ~KeySet{0};
  kinds_[kind_of[exit_cell] = exit_kind].gives = exit_bit;
  std::uint8_t kind = exit_kind;
  KeySet bit = 1;
  for (KeySet rest = board.letters; rest != 0; rest &= rest - 1, bit *= 2) {
    kinds_[kind_of['a' + std::countr_zero(rest)] = ++kind].gives = bit;
    kinds_[kind_of['A' + std::countr_zero(rest)] = ++kind].needs = bit;
  }
  goal_ = board.all_keys ? bit - 1 : exit_bit;
  if (board.all_keys) {
    for_each_cell(board.open, [&](CellIndex cell) { cells_[cell] = floor_kind * 4; });
  } else {
    measure_distances(context);
  }
  for_each_cell(board.special, [&](CellIndex cell) {
    cells_[cell] =
        static_cast<std::uint8_t>((kind_of[board.symbols[cell]] * 4) + estimate_mod_4(cell));
  });
}

void Heuristic::measure_distances(SearchContext& context) {
  BitBfs bfs(board_);
  for (bfs.start_at_exits(); bfs.running();) {
    const auto entry = static_cast<std::uint8_t>((floor_kind * 4) + (bfs.depth() % 4));
    if (cells_[board_.start()] == 0) start_estimate_ = bfs.depth();
    bfs.step([entry, cells = cells_.data()](std::uint32_t tile, Bits bits) {
      for_each_cell(tile, bits, [&](CellIndex cell) { cells[cell] = entry; });
      return bits;
    });
    if (bfs.time_to_poll()) context.poll();
  }
}

void search_cells(const Heuristic& heuristic, Search& search, std::size_t bands,
                  std::uint64_t most_work) {
  if (std::popcount(heuristic.board().letters) <= SubsetMasks::most_letters) {
    CellSearch<SubsetMasks>(heuristic, search, bands).run(most_work);
  } else {
    CellSearch<MaximalSets>(heuristic, search, bands).run(most_work);
  }
}

void search_cells_inexactly(const Heuristic& heuristic, Search& search, std::size_t bands) {
  CellSearch<KeyCounts>(heuristic, search, bands).run(no_work_limit);
}

}  // namespace gridwit::maze::fast
