#include "puzzles/merge2048/solver/beam.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <functional>
#include <limits>
#include <string_view>
#include <vector>

#include "puzzles/merge2048/solver/board_set.hpp"
#include "puzzles/merge2048/solver/lines.hpp"

namespace gridwit::merge2048::solver {
namespace {

constexpr std::size_t many_shards = 64;
/// A beam whose layers hold fewer cells than this needs only one shard.
constexpr std::size_t cells_for_many_shards = std::size_t{1} << 16U;
/// A wide beam estimates where to cut a layer from about this many of the boards that it keeps.
constexpr std::size_t most_sampled = 1024;
/// A beam that has left boards out gives up after this many layers with no better score.
constexpr int patience = 64;
/// About as many bytes of a layer cost what one cell costs the bit-sliced search.
constexpr std::size_t bytes_per_work = 8;
constexpr std::size_t bundle_bytes = 2048;
constexpr std::size_t bytes_between_polls = 8 * bundle_bytes;

/// Each level weighs less than twice the one below, so every merge lowers the score. In a short
/// game the large merges count most; in a long one the small tiles must be cleared too.
std::array<std::uint32_t, level_count> weights(int bound, int moves) {
  const std::uint32_t tenths_of_ratio = moves <= 64 ? 16 : 12;
  std::array<std::uint32_t, level_count> weight{};
  std::uint32_t next = std::numeric_limits<std::uint32_t>::max() / (2 * max_side * max_side);
  for (int level = bound; level > 0; --level, next = next * 10 / tenths_of_ratio)
    weight[level] = next + 1;
  return weight;
}

/// What the threads of a beam search agree on for one layer.
struct Layer {
  /// A board's score is the sum of these over its tiles.
  std::array<std::uint32_t, level_count> weight{};
  /// Boards ranked after this are left out.
  std::uint64_t last_rank = 0;
  /// The level to reach, and the moves left for it after this one.
  int target = 0;
  int moves_left = 0;
};

/// The best that an `Expander` has met.
struct Findings {
  Level top = 0;
  Origin top_origin;
  std::uint32_t lowest_score = std::numeric_limits<std::uint32_t>::max();
};

/// One thread of a beam search. It makes the four moves from boards and sends the results to their
/// shards in bundles, which spreads the cost of a lock and lets the table be prefetched.
class Expander {
 public:
  Expander(const Search& search, const Layer& layer, std::deque<Shard>& shards)
      : search_(search),
        layer_(layer),
        shards_(shards),
        bundle_room_(bundle_bytes + sizeof(Record) + search.board.cells().size() +
                     search.board.side()),
        bundles_(shards.size() * bundle_room_, search.context) {}

  [[nodiscard]] const Findings& findings() const { return findings_; }

  void expand_start() {
    for (const bool turn : {false, true}) {
      slide_both_ways(lines_of(search_.board, turn, turned_), {.step = {.turn = turn}});
    }
  }

  void expand(const Segment& segment) {
    for_each_record(segment.records, [&](const Record& record, std::size_t offset) {
      if (record.rank() > layer_.last_rank) return;
      const Lines lines = segment.records.subspan(offset + sizeof(Record), record.line_bytes);
      Origin origin{.address = static_cast<std::uint32_t>(segment.address + offset),
                    .shard = segment.shard};
      slide_both_ways(lines, origin);
      origin.step.turn = true;
      slide_both_ways(turned(lines, turned_), origin);
      unpolled_bytes_ += record.bytes();
      if (unpolled_bytes_ < bytes_between_polls) return;
      unpolled_bytes_ = 0;
      search_.context.poll();
    });
  }

  /// Call it at the end of a layer.
  void flush_all() {
    for (std::size_t shard = 0; shard < shards_.size(); ++shard) flush(shard);
  }

 private:
  // Both directions leave the same tiles, so one look at them serves both.
  void slide_both_ways(Lines lines, Origin origin) {
    const Lines near = slid(lines, false, child_);
    const std::uint64_t useful = ~std::uint64_t{0}
                                 << std::max(0, layer_.target - layer_.moves_left);
    std::uint64_t mass = 0;
    std::uint64_t levels = 0;
    std::uint32_t score = 0;
    for_each_tile(near, [&](Level level) {
      mass += (std::uint64_t{1} << level) & useful;
      levels |= std::uint64_t{1} << level;
      score += layer_.weight[level];
    });
    if (const int top = std::bit_width(levels) - 1; top > findings_.top) {
      findings_.top = static_cast<Level>(top);
      findings_.top_origin = origin;
    }
    // The mass bound of Board::mass_bound, for the moves that are left.
    if (mass >> layer_.target == 0) return;
    findings_.lowest_score = std::min(findings_.lowest_score, score);

    send(near, origin, score);
    origin.step.far = true;
    send(slid(lines, true, child_), origin, score);
  }

  void send(Lines lines, Origin origin, std::uint32_t score) {
    const std::uint64_t hash =
        std::hash<std::string_view>()({reinterpret_cast<const char*>(lines.data()), lines.size()});
    const Record record{.origin = origin,
                        .hash = static_cast<std::uint32_t>(hash),
                        .score = score,
                        .line_bytes = static_cast<std::uint32_t>(lines.size())};
    const std::size_t shard = (hash >> 32U) & (shards_.size() - 1);
    std::uint8_t* const end = &bundles_[shard * bundle_room_ + filled_[shard]];
    std::memcpy(end, &record, sizeof record);
    std::ranges::copy(lines, end + sizeof record);
    filled_[shard] += record.bytes();
    if (filled_[shard] >= bundle_bytes) flush(shard);
  }

  void flush(std::size_t shard) {
    if (filled_[shard] == 0) return;
    shards_[shard].insert({&bundles_[shard * bundle_room_], std::exchange(filled_[shard], 0)});
  }

  const Search& search_;
  const Layer& layer_;
  std::deque<Shard>& shards_;
  std::size_t bundle_room_;
  ScratchArray<std::uint8_t> bundles_;  // one for each shard
  std::array<std::size_t, many_shards> filled_{};
  std::size_t unpolled_bytes_ = 0;
  LineBuffer turned_{};
  LineBuffer child_{};
  Findings findings_;
};

class Beam {
 public:
  Beam(Search& search, BeamOptions options)
      : search_(search),
        options_(options),
        sampling_(std::max<std::size_t>(1, options.width / most_sampled)) {
    const bool large = options.width >= cells_for_many_shards / search.board.cells().size();
    for (std::size_t i = 0; i < (large ? many_shards : 1); ++i) {
      shards_.emplace_back(search.context, static_cast<std::uint8_t>(i), sampling_);
    }
    layer_.weight = weights(search.board.mass_bound(search.moves), search.moves);
    add_expander();
  }

  std::uint64_t run() {
    std::uint64_t work = 0;
    set_target(0);
    expanders_[0].expand_start();
    expanders_[0].flush_all();
    collect();
    for (int depth = 1; depth < search_.moves && !search_.incumbent.proved(); ++depth) {
      search_.context.poll();
      const std::size_t bytes = open_layer();
      if (bytes == 0 || (!complete_ && stale_layers_ > patience)) break;
      work += bytes / bytes_per_work;
      set_target(depth);
      try {
        expand_layer(bytes < options_.threaded_layer_bytes ? 1 : options_.threads);
      } catch (...) {
        collect();  // A layer that a limit cuts short may hold a better plan too.
        throw;
      }
      collect();
    }
    if (complete_) search_.incumbent.mark_optimal();
    return work;
  }

 private:
  void add_expander() { expanders_.emplace_back(search_, layer_, shards_); }

  void set_target(int depth) {
    layer_.target = search_.best_level() + 1;
    layer_.moves_left = search_.moves - depth - 1;
  }

  /// Decides where the new layer is cut, and returns its size in bytes.
  std::size_t open_layer() {
    auto& [segments, ranks] = boards_;
    segments.clear();
    ranks.clear();
    for (Shard& shard : shards_) shard.close_layer(boards_);
    std::size_t bytes = 0;
    for (const Segment& segment : segments) bytes += segment.records.size();
    layer_.last_rank = std::numeric_limits<std::uint64_t>::max();
    if (const std::size_t kept = options_.width / sampling_; ranks.size() > kept) {
      const auto last = ranks.begin() + static_cast<std::ptrdiff_t>(kept - 1);
      std::nth_element(ranks.begin(), last, ranks.end());
      layer_.last_rank = *last;
      complete_ = false;
    }
    return bytes;
  }

  void expand_layer(int threads) {
    SearchContext& context = search_.context;
    const std::size_t wanted = std::min<std::size_t>(threads, shards_.size());
    while (expanders_.size() < wanted && context.attempt([&] { add_expander(); })) {
    }
    const auto workers = static_cast<int>(std::min(wanted, expanders_.size()));
    context.pool().parallel_for(boards_.segments.size(), workers,
                                [&](std::size_t segment, int worker) {
                                  expanders_[worker].expand(boards_.segments[segment]);
                                });
    context.pool().parallel_for(workers, workers,
                                [&](std::size_t worker, int) { expanders_[worker].flush_all(); });
  }

  void collect() {
    ++stale_layers_;
    for (const Expander& expander : expanders_) {
      const Findings& found = expander.findings();
      if (found.top > search_.best_level()) search_.offer(found.top, steps_to(found.top_origin));
      if (found.lowest_score < lowest_score_) {
        lowest_score_ = found.lowest_score;
        stale_layers_ = 0;
      }
    }
  }

  [[nodiscard]] Steps steps_to(Origin origin) const {
    Steps steps{origin.step};
    while (origin.shard != Origin::start) {
      origin = shards_[origin.shard].origin_at(origin.address);
      steps.push_back(origin.step);
    }
    std::ranges::reverse(steps);
    return steps;
  }

  Search& search_;
  BeamOptions options_;
  std::size_t sampling_;
  Layer layer_;
  std::deque<Shard> shards_;
  std::deque<Expander> expanders_;
  NewBoards boards_;
  /// No board has been left out for its rank.
  bool complete_ = true;
  std::uint32_t lowest_score_ = std::numeric_limits<std::uint32_t>::max();
  int stale_layers_ = 0;
};

}  // namespace

std::uint64_t beam_search(Search& search, BeamOptions options) {
  return Beam(search, options).run();
}

}  // namespace gridwit::merge2048::solver
