#include "puzzles/maze/solver/keys/pattern_database.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridwit::maze::fast {
namespace {

/// A task fills the rows for all subsets of at most so many letters.
constexpr int block_letters = 8;

/// The distances between the `kept` nodes, which are all but the doors outside the pattern.
Matrix relaxed_maze(const KeyGraph& graph, KeySet pattern, std::vector<Node>& kept,
                    SearchContext& context) {
  Matrix whole(graph.size(), context);
  whole.assign(graph.doorless());
  kept.reserve(graph.size());
  for (Node node = 0; node < graph.size(); ++node) {
    if (node < graph.first_door() || (graph.letter(node) & pattern) != 0) {
      kept.push_back(node);
    } else {
      whole.relax_through(node, context);
    }
  }
  return whole.submatrix(kept, context);
}

/// Rows that differ in one letter are read together. Gaps keep them out of each other's cache sets.
std::size_t skewed(std::size_t index) {
  return index + (index >> 5) + (index >> 10) + (index >> 15);
}

}  // namespace

/// Fills one row from the rows with one more key. The rest of a walk leads, through doors that are
/// open now, to the exit or to a missing key, where a later row takes over.
class PatternDatabase::RowFiller {
 public:
  RowFiller(PatternDatabase& database, const Matrix& matrix, const std::vector<Node>& nodes,
            SearchContext& context)
      : table_(database.table_),
        exit_(database.graph_.exit()),
        done_(database.graph_.board().all_keys ? database.index_of(database.pattern_) : ~0U),
        bellman_ford_(matrix, context) {
    keys_.reserve(nodes.size());
    doors_.reserve(nodes.size());
    for (Node node = 0; node < matrix.size(); ++node) {
      const std::uint32_t bits = database.index_of(database.graph_.letter(nodes[node]));
      if (bits != 0) (node < database.graph_.key_count() ? keys_ : doors_).push_back({node, bits});
    }
  }

  void fill(std::uint32_t index) {
    std::fill_n(table_[skewed(index)], table_.width(), 0);
    if (index == done_) return;
    bellman_ford_.reset(exit_);
    for (const auto [key, bit] : keys_) {
      const bool missing = (index & bit) == 0;
      bellman_ford_.add_source_if(key, table_[skewed(index | bit)][key], missing);
    }
    for (const auto [door, bits] : doors_) bellman_ford_.allow_if(door, (bits & ~index) == 0);
    std::copy_n(bellman_ford_.run(), table_.width(), table_[skewed(index)]);
  }

 private:
  struct LetterNode {
    Node node;
    std::uint32_t bits;
  };

  Rows& table_;
  Node exit_;
  std::uint32_t done_;
  BellmanFord bellman_ford_;
  std::vector<LetterNode> keys_;
  std::vector<LetterNode> doors_;
};

PatternDatabase::PatternDatabase(const KeyGraph& graph, KeySet pattern, SearchContext& context)
    : graph_(graph),
      pattern_(pattern),
      table_(skewed(std::size_t{1} << std::popcount(pattern)), graph.start() + 1, context,
             std::nullopt) {
  std::uint32_t bit = 1;
  for (std::size_t letter = 0; letter < letter_count; ++letter) {
    const std::uint32_t mine = ((pattern >> letter) & 1) != 0 ? std::exchange(bit, bit * 2) : 0;
    auto& part = index_parts_[letter / part_letters];
    const std::size_t known = std::size_t{1} << (letter % part_letters);
    for (std::size_t i = 0; i < known; ++i) part[known + i] = part[i] | mine;
  }
  std::vector<Node> nodes;
  const Matrix matrix = relaxed_maze(graph, pattern, nodes, context);
  // Rows of many nodes are slow enough to be shared in small blocks.
  const int finest = nodes.size() > few_nodes ? 1 : block_letters;
  const int low = std::min(std::clamp(std::popcount(pattern) - 10, finest, block_letters),
                           std::popcount(pattern));
  const int high = std::popcount(pattern) - low;
  const Nanoseconds row_cost = 50 + nodes.size() + (nodes.size() * nodes.size() / 64);
  // A block needs only blocks with more of the high letters, so those with as many go side by side.
  std::vector<std::uint32_t> blocks;
  PerWorker<RowFiller> fillers(context.threads());
  for (int held = high; held >= 0; --held) {
    blocks.clear();
    for (std::uint32_t block = 1U << high; block-- != 0;) {
      if (std::popcount(block) == held) blocks.push_back(block);
    }
    const int workers = context.pool().workers_for((blocks.size() << low) * row_cost);
    context.pool().parallel_for(blocks.size(), workers, [&](std::size_t task, int worker) {
      RowFiller& filler = fillers.get(worker, *this, matrix, nodes, context);
      const std::uint32_t first = blocks[task] << low;
      for (std::uint32_t rest = 1U << low; rest-- != 0;) {
        filler.fill(first | rest);
        if (nodes.size() > few_nodes || (rest == 0 && high != 0)) context.poll();
      }
    });
  }
}

std::size_t PatternDatabase::bytes(const KeyGraph& graph, int letters) {
  return padded_width(graph.start() + 1) * sizeof(Steps) * skewed(std::size_t{1} << letters);
}

std::uint32_t PatternDatabase::index_of(KeySet held) const {
  std::uint32_t index = 0;
  held &= pattern_;
  for (const auto& part : index_parts_) {
    index |= part[held % part.size()];
    held >>= part_letters;
  }
  return index;
}

const Steps* PatternDatabase::bounds(KeySet held) const { return table_[skewed(index_of(held))]; }

std::vector<Node> PatternDatabase::tour(SearchContext& context) const {
  BellmanFord scratch(graph_.doorless(), context);
  std::vector<Node> nodes{graph_.start()};
  for (KeySet held = ~pattern_;; held |= graph_.letter(nodes.back())) {
    const Steps* const steps = graph_.distances(nodes.back(), held, scratch);
    const Steps* const left = bounds(held);
    Node key = 0;
    while (key < graph_.key_count() &&
           ((graph_.letter(key) & held) != 0 || steps[key] + left[key] != left[nodes.back()])) {
      ++key;
    }
    if (key == graph_.key_count()) return nodes;
    nodes.push_back(key);
  }
}

PatternChooser::PatternChooser(const KeyGraph& graph, SearchContext& context)
    : graph_(graph),
      context_(context),
      memory_(context),
      rows_(std::size_t{graph.first_door()} * (letter_count + 1)) {
  for (Node door = graph.first_door(); door < graph.size(); ++door)
    door_letters_ |= graph.letter(door);
}

std::size_t PatternChooser::row_of(Node from, int letter) const {
  if (((door_letters_ >> letter) & 1) == 0) letter = letter_count;
  return (std::size_t{from} * (letter_count + 1)) + letter;
}

const Steps* PatternChooser::distances(Node from, int letter) const {
  return rows_[row_of(from, letter)].data();
}

void PatternChooser::measure(KeySet letters, const std::vector<Node>& tour) {
  std::vector<std::size_t> missing;
  const auto want = [&](Node from, int letter) {
    std::vector<Steps>& row = rows_[row_of(from, letter)];
    if (!row.empty()) return;
    memory_.require(graph_.first_door() * sizeof(Steps));
    row.resize(graph_.first_door());
    missing.push_back(row_of(from, letter));
  };
  for (const Node node : tour) {
    want(node, letter_count);
    for (KeySet rest = letters; rest != 0; rest &= rest - 1) want(node, std::countr_zero(rest));
  }
  for (Node key = 0; key < graph_.key_count(); ++key) {
    if ((graph_.letter(key) & letters) != 0) want(key, letter_count);
  }
  const int workers =
      context_.pool().workers_for(Nanoseconds{missing.size()} * graph_.size() * graph_.size() / 32);
  PerWorker<BellmanFord> scratch(workers);
  context_.pool().parallel_for(missing.size(), workers, [&](std::size_t task, int worker) {
    const std::size_t index = missing[task];
    const KeySet held = ~(KeySet{1} << (index % (letter_count + 1)));
    const Steps* const steps = graph_.distances(static_cast<Node>(index / (letter_count + 1)), held,
                                                scratch.get(worker, graph_.doorless(), context_));
    std::copy_n(steps, graph_.first_door(), rows_[index].begin());
    if (graph_.board().all_keys) rows_[index][graph_.exit()] = 0;
    if (graph_.size() > few_nodes) context_.poll();
  });
}

PatternChooser::Insertion PatternChooser::cheapest_insertion(int letter,
                                                             const std::vector<Node>& tour) {
  const auto next = [&](std::size_t i) {
    return i + 1 < tour.size() ? tour[i + 1] : graph_.exit();
  };
  std::uint64_t after = 0;
  for (std::size_t i = 0; i < tour.size(); ++i) after += distances(tour[i], letter_count)[next(i)];
  std::vector<Node> copies;
  for (Node key = 0; key < graph_.key_count(); ++key) {
    if (graph_.letter(key) == KeySet{1} << letter) copies.push_back(key);
  }
  Insertion best{.length = std::numeric_limits<std::uint64_t>::max(), .after = 0, .key = 0};
  std::uint64_t before = 0;
  for (std::size_t i = 0; i < tour.size() && before < no_path; ++i) {
    const Steps* const locked = distances(tour[i], letter);
    after -= distances(tour[i], letter_count)[next(i)];
    for (const Node key : copies) {
      const std::uint64_t length =
          before + locked[key] + distances(key, letter_count)[next(i)] + after;
      if (length < best.length) best = {.length = length, .after = i, .key = key};
    }
    before += locked[next(i)];
  }
  // A walk to an exit may do without the key.
  if (!graph_.board().all_keys) best.length = std::min(best.length, before);
  return best;
}

KeySet PatternChooser::grow(KeySet pattern, std::vector<Node> tour, int size, KeySet avoided) {
  while (std::popcount(pattern) < size) {
    const KeySet unused = graph_.other_letters() & ~pattern;
    const KeySet candidates = (unused & ~avoided) != 0 ? unused & ~avoided : unused;
    measure(candidates, tour);
    Insertion worst{};
    for (KeySet rest = candidates; rest != 0; rest &= rest - 1) {
      const Insertion insertion = cheapest_insertion(std::countr_zero(rest), tour);
      if (insertion.length >= worst.length) worst = insertion;
    }
    pattern |= graph_.letter(worst.key);
    tour.insert(tour.begin() + static_cast<std::ptrdiff_t>(worst.after) + 1, worst.key);
  }
  return pattern;
}

}  // namespace gridwit::maze::fast
