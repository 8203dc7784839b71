#include "puzzles/merge2048/solver/sliced_dfs.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <deque>
#include <limits>
#include <numeric>

#include "puzzles/merge2048/solver/lines.hpp"
#include "puzzles/merge2048/solver/sliced_kernels.hpp"
#include "search/memory.hpp"

namespace gridwit::merge2048::solver {
namespace sliced {
namespace {

constexpr std::uint64_t work_between_polls = 1 << 12;
/// The fixed cost of a batch, in cells.
constexpr int batch_overhead = 16;
constexpr int most_slack_digits = 64;
// In eighths. A queue this full is searched, and so is a result, where it lies.
constexpr int full_queue = 7;
constexpr int full_result = 6;
/// Where few are expected to pass the mass test, it costs less than a place in the queue.
constexpr int worth_testing = 3;
/// If fewer than this pass the mass test, they wait for others before they slide.
constexpr int worth_sliding = 4;

LaneSet operator&(const LaneSet& a, const LaneSet& b) {
  LaneSet both{};
  std::ranges::transform(a.words, b.words, both.words.begin(), std::bit_and());
  return both;
}

LaneSet operator|(const LaneSet& a, const LaneSet& b) {
  LaneSet either{};
  std::ranges::transform(a.words, b.words, either.words.begin(), std::bit_or());
  return either;
}

bool any(const LaneSet& lanes) {
  return std::reduce(lanes.words.begin(), lanes.words.end(), Word{0}, std::bit_or()) != 0;
}

int count(const LaneSet& lanes) {
  int sum = 0;
  for (const Word word : lanes.words) sum += std::popcount(word);
  return sum;
}

Batch transposed(const Batch& batch) {
  Batch view = batch;
  std::swap(view.line_step, view.position_step);
  view.lines = batch.length[0];
  // Line i ends where the lines of the batch get too short for position i.
  view.length.fill(0);
  for (int line = 0; line < batch.lines; ++line)
    view.length[batch.length[line] - 1] = static_cast<std::uint8_t>(line + 1);
  for (int line = view.lines - 1; line > 0; --line)
    view.length[line - 1] = std::max(view.length[line - 1], view.length[line]);
  return view;
}

/// Plays `steps`, and offers them up to the move that makes their largest tile.
void offer_played(Search& search, const Steps& steps) {
  std::array<LineBuffer, 2> buffers;  // NOLINT(*-member-init): written before read.
  Lines lines = lines_of(search.board, steps.front().turn, buffers[0]);
  Steps played;
  std::size_t buffer = 0;
  for (const Step step : steps) {
    if (step.turn && !played.empty()) lines = turned(lines, buffers[buffer ^= 1U]);
    lines = slid(lines, step.far, buffers[buffer ^= 1U]);
    played.push_back(step);
    Level top = 0;
    for_each_tile(lines, [&](Level level) { top = std::max(top, level); });
    if (top > search.best_level()) search.offer(top, played);
  }
}

/// How threads share a tree. Each walks the top, which gives the same batches in the same order,
/// and searches below those whose number it has drawn.
struct Split {
  int depth = 0;
  std::atomic<std::size_t> next = 0;
};

/// One thread's part of the search. It is aligned so that two threads share no cache line.
class alignas(64) Worker {
 public:
  Worker(Search& search, const SlicedOptions& options);

  /// Looks for a tile of level `target` in its share of the tree. Returns how many batches the
  /// tree has at the split.
  std::size_t run(int target, Split& split);

 private:
  /// The boards that have made some number of moves. A board stays wide across its first move, so
  /// those whose lines cross that move wait apart from the others: their outlines differ.
  struct Stage {
    std::array<Batch, 2> queues;
    /// These have passed the mass test.
    std::array<Batch, 2> survivors;
    std::array<Batch, 2> results;  // near and far
    Word* slacks = nullptr;
    /// Of the last batch, too few passed the mass test to be worth a slide.
    bool mostly_fails = false;
  };

  /// A place in the tree.
  struct Place {
    int depth = 0;
    bool crosses = false;
    bool tested = false;
  };

  Batch& queue_at(Place place) {
    Stage& stage = stages_[place.depth];
    return (place.tested ? stage.survivors : stage.queues)[place.crosses ? 1 : 0];
  }
  /// The code of the smallest tile that is of use after the move from `depth`. Below 1, all are.
  [[nodiscard]] int lowest_useful(int depth) const {
    return target_ - below_lowest_ - (search_.moves - depth - 1);
  }

  void queue_start();
  bool is_mine(Place place);
  void expand(const Batch& batch, Place place);
  void follow(const Batch& batch, Place place, const Branches& branches);
  void enqueue(const Batch& batch, const LaneSet& boards, Place place);
  void flush(Place place);
  void count_work(const Batch& batch);
  void offer(const Batch& batch, const LaneSet& boards, bool far, bool turn);

  Search& search_;
  const SlicedOptions& options_;
  int below_lowest_ = 0;  // a level less its code
  Kernels kernels_{};
  ScratchArray<Word> memory_;
  ScratchArray<Stage> stages_;
  int target_ = 0;
  Split* split_ = nullptr;
  std::size_t drawn_ = 0;
  std::size_t met_ = 0;
  std::uint64_t work_ = 0;
};

Worker::Worker(Search& search, const SlicedOptions& options)
    : search_(search),
      options_(options),
      below_lowest_(search.board.top() - 1),
      memory_(search.context),
      stages_(search.moves - 1, search.context) {
  const Board& board = search.board;
  for (const Level level : board.cells()) {
    if (level != 0) below_lowest_ = std::min(below_lowest_, level - 1);
  }
  const unsigned most_code = board.mass_bound(search.moves) - below_lowest_;
  const int digits = std::max<int>(least_digits, std::bit_width(most_code));
  kernels_ = kernels_for(search.context.tier())(digits);

  const std::ptrdiff_t words = kernels_.words;
  // An odd number of vectors, so that the lines of a batch do not crowd into a few cache sets.
  const std::ptrdiff_t line_step = words * (board.side() * digits | 1);
  const std::ptrdiff_t cell_words = line_step * board.side();
  const std::ptrdiff_t batch_words = cell_words + words * (2 * search.moves + most_slack_digits);
  const std::ptrdiff_t slack_words = words * branch_count * most_slack_digits;
  Word* next = memory_.ensure(stages_.size() * (6 * batch_words + slack_words));
  for (Stage& stage : std::span(stages_.data(), stages_.size())) {
    std::construct_at(&stage)->slacks = std::exchange(next, next + slack_words);
    for (auto* const pair : {&stage.queues, &stage.survivors, &stage.results}) {
      for (Batch& batch : *pair) {
        batch = {.cells = next,
                 .line_step = line_step,
                 .position_step = words * digits,
                 .record = next + cell_words};
        next += batch_words;
      }
    }
  }
}

std::size_t Worker::run(int target, Split& split) {
  target_ = target;
  split_ = &split;
  drawn_ = split.next++;
  met_ = 0;
  for (Stage& stage : std::span(stages_.data(), stages_.size())) {
    for (auto* const pair : {&stage.queues, &stage.survivors}) {
      for (Batch& queue : *pair) queue.appends = 0;  // All threads must make the same batches.
    }
  }
  queue_start();
  for (int depth = 0; depth + 1 < search_.moves; ++depth) {
    for (const bool tested : {false, true}) {
      for (const bool crosses : {false, true}) flush({depth, crosses, tested});
    }
  }
  return met_;
}

/// Queues the start for a move along its rows and for one along its columns.
void Worker::queue_start() {
  const Board& board = search_.board;
  const std::ptrdiff_t words = kernels_.words;
  const int unit = std::max(1, lowest_useful(0)) + below_lowest_;
  const std::uint64_t needed = std::uint64_t{1} << (target_ - unit);
  std::array<std::uint64_t, 2> mass{};
  for (const unsigned lane : {0U, 1U}) {
    std::array<LineBuffer, 2> buffers;  // NOLINT(*-member-init): written before read.
    for_each_tile(slid(lines_of(board, lane == 1, buffers[0]), false, buffers[1]),
                  [&](Level level) { mass[lane] += std::uint64_t{1} << level >> unit; });
  }
  if (std::ranges::max(mass) < needed) return;

  Batch& queue = queue_at({});
  queue.lines = board.side();
  queue.length.fill(board.side());
  queue.step_digits = 1;
  queue.slack_digits = static_cast<int>(std::bit_width(std::ranges::max(mass) - needed));
  std::fill(queue.cells, queue.record + words * (1 + most_slack_digits), 0);
  for (const unsigned lane : {0U, 1U}) {
    if (mass[lane] < needed) continue;
    const auto write = [&](std::uint64_t number, Word* digits) {
      for (; number != 0; number /= 2, digits += words) *digits |= number % 2 << lane;
    };
    write(1, queue.boards.words.data());
    write(lane, queue.record);
    write(mass[lane] - needed, queue.record + words);
    for (int line = 0; line < board.side(); ++line) {
      for (int i = 0; i < board.side(); ++i) {
        const Level level = lane == 1 ? board.at(i, line) : board.at(line, i);
        write(std::max(0, level - below_lowest_),
              queue.cells + line * queue.line_step + i * queue.position_step);
      }
    }
  }
}

bool Worker::is_mine(Place place) {
  if (place.depth != split_->depth || place.tested) return true;
  if (met_ > drawn_) drawn_ = split_->next++;
  return met_++ == drawn_;
}

void Worker::expand(const Batch& batch, Place place) {
  if (search_.best_level() >= target_ || !is_mine(place)) return;
  count_work(batch);
  Stage& stage = stages_[place.depth];
  Branches branches{};
  kernels_.look_ahead(batch, lowest_useful(place.depth), stage.slacks, branches);
  const LaneSet wanted = branches[0] | branches[1] | branches[2] | branches[3];
  if (!place.tested) stage.mostly_fails = 8 * count(wanted) < worth_sliding * count(batch.boards);
  if (!any(wanted)) return;

  if (place.depth + 2 == search_.moves) {
    // With no move left, the mass test asks for the target itself.
    for (const bool far : {false, true}) {
      for (const bool turn : {false, true}) offer(batch, branches[branch_of(far, turn)], far, turn);
    }
  } else if (!place.tested && stage.mostly_fails) {
    enqueue(batch, wanted, {place.depth, place.crosses, true});
  } else {
    // The dominance rules of dfs.cpp.
    const SlideResult slid = kernels_.slide(batch, stage.results[0], stage.results[1]);
    const auto keep = [&](bool far, bool turn, const LaneSet& boards) {
      branches[branch_of(far, turn)] = branches[branch_of(far, turn)] & boards;
    };
    keep(false, false, slid.changed & (slid.has_triple | slid.merges_along));
    keep(false, true, slid.changed);
    keep(true, false, slid.has_triple);
    follow(batch, place, branches);
  }
}

void Worker::follow(const Batch& batch, Place place, const Branches& branches) {
  const std::ptrdiff_t words = kernels_.words;
  Stage& stage = stages_[place.depth];
  Word* const record = stage.results[0].record;
  Word* const step = std::copy_n(batch.record, words * batch.step_digits, record);
  const Word* const old_slack = batch.record + words * batch.step_digits;
  const bool unit_doubles = lowest_useful(place.depth) >= 1;
  for (const bool far : {false, true}) {
    for (const bool turn : {true, false}) {
      const int branch = branch_of(far, turn);
      if (!any(branches[branch])) continue;
      const Batch& result = stage.results[far ? 1 : 0];
      Batch next = turn ? transposed(result) : result;
      next.boards = branches[branch];
      next.record = record;
      next.step_digits = batch.step_digits + 2;
      next.slack_digits = std::max(0, batch.slack_digits - (unit_doubles ? 1 : 0));
      std::fill_n(step, words, far ? ~Word{0} : 0);
      std::fill_n(step + words, words, turn ? ~Word{0} : 0);
      std::copy_n(unit_doubles ? stage.slacks + words * branch * batch.slack_digits : old_slack,
                  words * next.slack_digits, step + 2 * words);
      const Place below{place.depth + 1, place.crosses != turn};
      // Above the split, the choice must not depend on what this thread has met below it.
      const bool cheap = below.depth > split_->depth && stages_[below.depth].mostly_fails;
      if (8 * count(next.boards) >= (cheap ? worth_testing : full_result) * 64 * words) {
        expand(next, below);
      } else {
        enqueue(next, next.boards, below);
      }
    }
  }
}

void Worker::enqueue(const Batch& batch, const LaneSet& boards, Place place) {
  Batch& queue = queue_at(place);
  for (LaneSet chosen = boards; any(chosen);) {
    kernels_.append(batch, chosen, queue);
    if (8 * count(queue.boards) >= full_queue * 64 * kernels_.words) flush(place);
  }
}

void Worker::flush(Place place) {
  Batch& queue = queue_at(place);
  if (any(queue.boards)) expand(queue, place);
  queue.boards = {};
}

void Worker::count_work(const Batch& batch) {
  work_ +=
      std::accumulate(batch.length.begin(), batch.length.begin() + batch.lines, batch_overhead);
  if (work_ < work_between_polls) return;
  if (options_.on_work) options_.on_work(work_);
  work_ = 0;
  if (!search_.incumbent.proved()) search_.context.poll();
}

void Worker::offer(const Batch& batch, const LaneSet& boards, bool far, bool turn) {
  const auto word = std::ranges::find_if(boards.words, std::identity()) - boards.words.begin();
  if (word == std::ssize(boards.words)) return;
  const auto digit = [&](std::ptrdiff_t index) {
    const Word lanes = batch.record[index * kernels_.words + word];
    return (lanes >> std::countr_zero(boards.words[word]) & 1U) != 0;
  };
  Steps steps;
  for (int index = 0; index < batch.step_digits; index += 2) {
    steps.push_back(
        {.turn = digit(index), .far = index + 1 < batch.step_digits ? digit(index + 1) : far});
  }
  steps.push_back({.turn = turn});
  offer_played(search_, steps);
}

}  // namespace
}  // namespace sliced

void sliced_search(Search& search, const SlicedOptions& options) {
  SearchContext& context = search.context;
  std::deque<sliced::Worker> workers;
  const auto add_worker = [&] { workers.emplace_back(search, options); };
  add_worker();
  const std::size_t wanted = options.threads > 1 ? options.threads * options.batches_per_thread : 0;
  while (!search.incumbent.proved()) {
    const int target = search.best_level() + 1;
    // Count the batches, ever deeper, until there are enough to share out evenly.
    int depth = 0;
    std::size_t batches = 1;
    while (batches > 0 && batches < wanted) {
      depth += 2;
      sliced::Split nobody{depth, std::numeric_limits<std::size_t>::max()};
      batches = workers[0].run(target, nobody);
    }
    if (batches > 0) {
      while (std::ssize(workers) < options.threads && context.attempt(add_worker)) {
      }
      sliced::Split split{depth};
      const auto threads = static_cast<int>(workers.size());
      context.pool().parallel_for(
          threads, threads, [&](std::size_t, int worker) { workers[worker].run(target, split); });
    }
    if (search.best_level() < target) break;
  }
  search.incumbent.mark_optimal();
}

}  // namespace gridwit::merge2048::solver
