#pragma once

// Collects up to 512 games, hands them to the vector kernel and reads the counts back.
// It belongs to one thread, and keeps its buffers from one batch to the next.

#include <array>
#include <span>

#include "puzzles/castle/solver/kernels.hpp"
#include "puzzles/castle/solver/search.hpp"

namespace gridwit::castle::solver {

using Column = std::int16_t;

/// Some neighbouring archers of a placement whose other archers are unknown.
struct PartialPlacement {
  static constexpr int nobody = -1;

  std::span<const Column> archers;
  /// The nearest columns where an unknown archer may stand, or nobody if none can matter.
  int left = nobody;
  int right = nobody;
  /// The archers (by index) whose shots are counted.
  int credited_begin = 0;
  int credited_end = 0;
  /// The columns whose dead enemies are counted.
  int owned_begin = 0;
  int owned_end = 0;
};

/// Each column's queue of targets (see kernels.hpp), made when first needed and cached while there
/// is room. A queue costs O(rows + range + enemies in reach).
class Queues {
 public:
  explicit Queues(const Search& search);

  /// The room that the queue of `column` takes.
  [[nodiscard]] int length(int column) const {
    return search_.board.enemies_in_reach(column, column) + 1;
  }

  /// Points each archer at the head of its queue. Their lengths add up to `total`.
  void attach(std::span<ArcherColumn> archer_columns, std::size_t total);

 private:
  void grow(std::size_t needed);
  void build(int column, Target* queue);

  const Search& search_;
  ScratchArray<Target> pool_;
  std::size_t used_ = 0;
  std::vector<const Target*> heads_;  // by column; null if not made
  std::vector<int> level_start_;
};

class Batch {
 public:
  explicit Batch(const Search& search);

  [[nodiscard]] int size() const { return size_; }
  /// Of all plays so far.
  [[nodiscard]] Work work() const { return work_; }

  /// False if the batch is full, or a game from `first` to `last` would make it too wide to be
  /// fast.
  [[nodiscard]] bool has_room(int first, int last) const;

  /// Adds one game for each of `choices`, with an archer there and in each of `fixed`.
  void add_games(std::span<const Column> fixed, std::span<const Column> choices);
  /// Plays the games added. Returns the most kills of any.
  int play_games();
  [[nodiscard]] int kills(int lane) const { return dead_[lane]; }
  /// The archers of a lane that has been played.
  [[nodiscard]] Plan plan(int lane) const;

  void add_partial(const PartialPlacement& partial);
  /// Plays the partial placements added. With `pessimistic`, also against the most that unknown
  /// archers can do, which is slower and tighter. Then kills() counts the owned columns: exactly if
  /// the partial placement has nobody beside it, and otherwise, if `pessimistic`, as an upper
  /// bound.
  void play_partials(bool pessimistic);
  /// An upper bound on the credited archers' kills, where a shared one goes to the leftmost.
  [[nodiscard]] int shots(int lane) const { return shots_[lane]; }

  /// Forgets the games added.
  void clear();

 private:
  /// What the lanes make of one column of the board.
  struct ColumnLanes {
    LaneSet owned;  // the lanes that count the enemies killed here
    LaneSet left;   // the lanes where the unknown archers on the left may stand as far in as here
    LaneSet right;  // the same for those on the right
  };

  ArcherColumn& archer_column(int column) {
    if (column_index_[column] < 0) add_column(column);
    return archer_columns_[column_index_[column]];
  }
  void add_column(int column);
  void allow_growth();
  [[nodiscard]] std::pair<int, int> column_span() const;
  void sort_columns();
  Games prepare();
  void run(const Games& games);
  /// Calls `visit(lanes, slot, count)` for each column in reach, with the slots of its enemies.
  template <class Visit>
  void for_each_column(const Visit& visit) const;

  const Search& search_;
  const Board& board_;
  LaneKernel kernel_;
  Queues queues_;
  MeteredVector<ArcherColumn> archer_columns_;
  std::vector<int> columns_;       // of `archer_columns_`
  std::vector<int> column_index_;  // by column; -1 for none
  // By column. It holds only where each span of lanes starts or ends until the batch is played.
  MeteredVector<ColumnLanes> column_lanes_;
  ScratchArray<Alive> alive_;
  ScratchArray<Alive> surely_alive_;
  ScratchArray<std::uint32_t> touched_;
  int size_ = 0;
  int first_ = 0;  // the leftmost and rightmost archers
  int last_ = 0;
  int preferred_enemies_ = 0;  // the batch may widen until this many enemies are in reach
  int enemies_ = 0;            // in reach of an archer, once the batch is played
  std::size_t targets_ = 0;
  Work work_ = 0;
  std::array<std::int32_t, lane_count> shots_{};
  std::array<std::int32_t, lane_count> dead_{};
};

}  // namespace gridwit::castle::solver
