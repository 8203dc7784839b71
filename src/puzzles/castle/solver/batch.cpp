#include "puzzles/castle/solver/batch.hpp"

#include <cstdlib>
#include <cstring>
#include <numeric>

namespace gridwit::castle::solver {
namespace {

// A batch stops growing here, so that it stays in the cache or near it.
constexpr int preferred_enemies = 1 << 13;
constexpr std::size_t preferred_targets = std::size_t{1} << 23;
// Past these sizes one step would take too long to notice a stop in time.
constexpr int most_enemies = 1 << 20;
constexpr std::size_t most_targets = std::size_t{1} << 25;
constexpr std::int64_t work_per_poll = 1 << 19;
// For the cache of queues, in targets.
constexpr std::size_t smallest_pool = std::size_t{1} << 17;
constexpr std::size_t most_kept = std::size_t{1} << 23;
constexpr int long_queue = 1 << 10;

constexpr std::uint64_t all_bits = ~std::uint64_t{0};
constexpr LaneSet empty_set{};
constexpr LaneSet full_set{
    {all_bits, all_bits, all_bits, all_bits, all_bits, all_bits, all_bits, all_bits}};

void flip(LaneSet& set, unsigned lane) { set.words[lane / 64] ^= std::uint64_t{1} << (lane % 64); }

void flip(LaneSet& set, const LaneSet& lanes) {
  for (int i = 0; i < lane_count / 64; ++i) set.words[i] ^= lanes.words[i];
}

void insert(LaneSet& set, unsigned begin, unsigned count) {
  while (count > 0) {
    const unsigned here = std::min(count, 64 - (begin % 64));
    set.words[begin / 64] |= all_bits >> (64 - here) << (begin % 64);
    begin += here;
    count -= here;
  }
}

/// Sets `counts` to zero, with the digits that counts up to `most` need.
void reset(LaneCounts& counts, int most) {
  counts.length = std::bit_width(static_cast<unsigned>(most));
  std::fill_n(counts.digits.begin(), counts.length, empty_set);
}

}  // namespace

Queues::Queues(const Search& search)
    : search_(search),
      pool_(search.context),
      heads_(search.board.columns()),
      level_start_(search.board.rows() + search.board.range() + 1) {}

void Queues::grow(std::size_t needed) {
  const Board& board = search_.board;
  std::size_t all = 0;
  for (int column = 0; column < board.columns(); ++column) all += length(column);
  // Successive batches draw their columns from about twice max_gap() columns.
  const std::size_t in_use = std::min(all / board.columns() * 2 * board.max_gap(), most_kept);
  const std::size_t preferred = std::min(all, std::max({3 * needed, in_use, smallest_pool}));
  if (!search_.context.attempt([&] { pool_.ensure(preferred); })) pool_.ensure(needed);
}

void Queues::attach(std::span<ArcherColumn> archer_columns, std::size_t total) {
  std::size_t missing = 0;
  for (const ArcherColumn& archer : archer_columns) {
    if (heads_[archer.column] == nullptr) missing += length(archer.column);
  }
  if (used_ + missing > pool_.size()) {
    std::ranges::fill(heads_, nullptr);
    used_ = 0;
    if (2 * total > pool_.size()) grow(total);
  }
  for (ArcherColumn& archer : archer_columns) {
    if (heads_[archer.column] == nullptr) {
      if (length(archer.column) > long_queue) search_.context.poll();
      build(archer.column, pool_.data() + used_);
      heads_[archer.column] = pool_.data() + used_;
      used_ += length(archer.column);
    }
    archer.head = heads_[archer.column];
  }
}

// A counting sort by height + columns away. It is stable, so ties stay in the order of columns.
void Queues::build(int column, Target* queue) {
  const Board& board = search_.board;
  const int begin = board.reach_begin(column);
  const int end = board.reach_end(column);
  std::ranges::fill(level_start_, 0);
  for (int source = begin; source < end; ++source) {
    int* const counts = &level_start_[std::abs(source - column) + 1];
    board.for_each_enemy(source, [&](int height) { ++counts[height]; });
  }
  std::partial_sum(level_start_.begin(), level_start_.end(), level_start_.begin());
  int enemy = board.enemies_before(begin);
  for (int source = begin; source < end; ++source) {
    int* const starts = &level_start_[std::abs(source - column)];
    board.for_each_enemy(source, [&](int height) {
      queue[starts[height]++] = {enemy++, static_cast<std::int16_t>(height),
                                 static_cast<std::int16_t>(source - column)};
    });
  }
  queue[length(column) - 1] = {0, Board::no_enemy, 0};
}

Batch::Batch(const Search& search)
    : search_(search),
      board_(search.board),
      kernel_(lane_kernel(search.context.tier())()),
      queues_(search),
      archer_columns_(search.context),
      column_index_(board_.columns(), -1),
      column_lanes_(search.context),
      alive_(search.context),
      surely_alive_(search.context),
      touched_(search.context) {
  archer_columns_.reserve(std::min(board_.columns(), 32));
  columns_.reserve(archer_columns_.capacity());
  clear();
}

bool Batch::has_room(int first, int last) const {
  if (size_ == 0) return true;
  return size_ < lane_count && targets_ < preferred_targets &&
         board_.enemies_in_reach(std::min(first, first_), std::max(last, last_)) <=
             preferred_enemies_;
}

void Batch::add_column(int column) {
  archer_columns_.push_back({empty_set, empty_set, empty_set, nullptr, column, 0});
  columns_.push_back(column);
  column_index_[column] = static_cast<int>(archer_columns_.size()) - 1;
  targets_ += queues_.length(column);
  first_ = std::min(first_, column);
  last_ = std::max(last_, column);
}

void Batch::add_games(std::span<const Column> fixed, std::span<const Column> choices) {
  for (const int column : fixed) insert(archer_column(column).occupied, size_, choices.size());
  const bool opens = size_ == 0;
  for (const int column : choices) flip(archer_column(column).occupied, size_++);
  if (opens) allow_growth();
}

void Batch::allow_growth() {
  preferred_enemies_ = std::max(preferred_enemies, 2 * board_.enemies_in_reach(first_, last_));
}

void Batch::add_partial(const PartialPlacement& partial) {
  if (column_lanes_.empty()) column_lanes_.resize(board_.columns() + 1);
  const int lane = size_++;
  for (int i = 0; const int column : partial.archers) {
    ArcherColumn& archer = archer_column(column);
    flip(archer.occupied, lane);
    if (partial.credited_begin <= i && i < partial.credited_end) flip(archer.credited, lane);
    ++i;
  }
  flip(column_lanes_[partial.owned_begin].owned, lane);
  flip(column_lanes_[partial.owned_end].owned, lane);
  if (partial.left != PartialPlacement::nobody) {
    flip(column_lanes_[partial.left].left, lane);
    flip(archer_column(partial.left).unknown, lane);
  }
  if (partial.right != PartialPlacement::nobody) {
    flip(column_lanes_[partial.right].right, lane);
    flip(archer_column(partial.right).unknown, lane);
  }
  if (lane == 0) allow_growth();
}

std::pair<int, int> Batch::column_span() const {
  return {board_.reach_begin(first_), board_.reach_end(last_)};
}

void Batch::sort_columns() {
  std::ranges::sort(columns_);
  for (int sorted = 0; const int column : columns_) {
    if (const int index = column_index_[column]; index != sorted) {
      std::swap(archer_columns_[sorted], archer_columns_[index]);
      column_index_[archer_columns_[index].column] = index;
      column_index_[column] = sorted;
    }
    ++sorted;
  }
}

Games Batch::prepare() {
  sort_columns();
  // Enemies that no archer reaches get no slot.
  int reached = 0;
  int skipped = 0;
  for (ArcherColumn& archer : archer_columns_) {
    skipped += std::max(0, board_.enemies_before(board_.reach_begin(archer.column)) - reached);
    reached = board_.enemies_before(board_.reach_end(archer.column));
    archer.slot_shift = 1 - skipped;
  }
  enemies_ = reached - skipped;
  if (enemies_ > most_enemies || targets_ > most_targets) throw std::bad_alloc();
  queues_.attach(archer_columns_, targets_);
  Games games{};
  games.range = board_.range();
  games.archer_columns = archer_columns_.data();
  games.column_count = static_cast<int>(archer_columns_.size());
  const auto enemies = static_cast<std::size_t>(enemies_);
  games.alive = alive_.ensure(enemies + 1);
  games.alive[0] = {};
  std::memset(games.alive + 1, 0xFF, enemies * sizeof(Alive));
  games.touched = touched_.ensure(targets_);
  return games;
}

void Batch::run(const Games& games) {
  for (int turn = 0; turn < board_.rows();) {
    search_.context.poll();
    turn = kernel_.play(games, turn, board_.rows() - 1, work_per_poll, &work_);
  }
}

int Batch::play_games() {
  run(prepare());
  LaneCounts dead;
  reset(dead, enemies_);
  kernel_.count_dead(alive_.data() + 1, enemies_, full_set, dead);
  return kernel_.read(dead, dead_.data());
}

Plan Batch::plan(int lane) const {
  Plan plan;
  for (const ArcherColumn& archer : archer_columns_) {
    if ((archer.occupied.words[lane / 64] >> (lane % 64) & 1) != 0) plan.push_back(archer.column);
  }
  return plan;
}

template <class Visit>
void Batch::for_each_column(const Visit& visit) const {
  for (int column = 0; const ArcherColumn& archer : archer_columns_) {
    column = std::max(column, board_.reach_begin(archer.column));
    for (; column < board_.reach_end(archer.column); ++column) {
      const int first = board_.enemies_before(column);
      visit(column_lanes_[column], first + archer.slot_shift,
            board_.enemies_before(column + 1) - first);
    }
  }
}

// Take the unknown archers on the right, and the nearest column where one may stand. They rank the
// enemies left of that column alike, so they kill at most one of those a turn: the one that an
// archer in that column would shoot if it had no others. The pessimistic game has that archer, and
// none of the enemies from there on.
void Batch::play_partials(bool pessimistic) {
  Games games = prepare();
  const auto [begin, end] = column_span();
  for (int column = begin + 1; column < end; ++column) {
    flip(column_lanes_[column].owned, column_lanes_[column - 1].owned);
    flip(column_lanes_[column].right, column_lanes_[column - 1].right);
  }
  for (int column = end - 1; column > begin; --column) {
    flip(column_lanes_[column - 1].left, column_lanes_[column].left);
  }
  LaneCounts shots;
  reset(shots, games.column_count * board_.rows());
  games.shots = &shots;
  if (pessimistic) {
    games.surely_alive = surely_alive_.ensure(static_cast<std::size_t>(enemies_) + 1);
    games.surely_alive[0] = {};
    for_each_column([&](const ColumnLanes& lanes, int slot, int count) {
      LaneSet inside = full_set;
      flip(inside, lanes.left);
      flip(inside, lanes.right);
      std::fill_n(games.surely_alive + slot, count, Alive{inside, inside});
    });
  }
  run(games);
  kernel_.read(shots, shots_.data());

  const Alive* const alive = pessimistic ? games.surely_alive : games.alive;
  LaneCounts dead;
  reset(dead, enemies_);
  for_each_column([&](const ColumnLanes& lanes, int slot, int count) {
    kernel_.count_dead(alive + slot, count, lanes.owned, dead);
  });
  kernel_.read(dead, dead_.data());
}

void Batch::clear() {
  if (size_ > 0 && !column_lanes_.empty()) {
    const auto [begin, end] = column_span();
    std::fill(column_lanes_.begin() + begin, column_lanes_.begin() + end + 1, ColumnLanes{});
  }
  for (const ArcherColumn& archer : archer_columns_) column_index_[archer.column] = -1;
  archer_columns_.clear();
  columns_.clear();
  size_ = 0;
  first_ = board_.columns();
  last_ = 0;
  targets_ = 0;
}

}  // namespace gridwit::castle::solver
