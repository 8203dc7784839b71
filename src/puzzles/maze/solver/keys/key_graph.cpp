#include "puzzles/maze/solver/keys/key_graph.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace gridwit::maze::fast {
namespace {

/// The board laid out for BlockBfs. An empty block ends each strip, and there are two empty strips
/// on either side, so that a search may look at all sides of any block next to an open one. Odd
/// counts keep strips and bitmaps out of each other's cache sets.
class StripLayout {
 public:
  StripLayout(const KeyGraph& graph, SearchContext& context)
      : board_(graph.board()),
        strip_blocks_(((((board_.tiles() / board_.stride) - 1) / 2) + 1) | 1),
        blocks_(strip_blocks_ * ((((board_.stride + 2) / 4) + 4) | 1)),
        bitmaps_(2, blocks_ * row_unit, context) {
    for (std::uint32_t tile = 0; tile < board_.tiles(); ++tile) {
      if (board_.open[tile] == 0) continue;
      const std::uint32_t corner = position_of(tile * 64);
      for (std::uint32_t row = 0; row < 8; ++row) {
        bitmaps_[0][(corner / 32) + row] |= ((board_.open[tile] >> (8 * row)) & 0xff)
                                            << (corner % 32);
      }
    }
    nodes_.reserve(graph.size());
    for (Node node = 0; node < graph.size(); ++node) {
      if (node == graph.exit()) continue;
      const std::uint32_t position = position_of(graph.cell(node));
      bitmaps_[1][position / 32] |= 1U << (position % 32);
      nodes_.emplace_back(position, node);
    }
    std::ranges::sort(nodes_);
  }

  [[nodiscard]] std::uint32_t position_of(CellIndex cell) const {
    const auto [row, column] = board_.cell_of(cell);
    return (((((column / 32) + 2) * strip_blocks_ * row_unit) + row) * 32) + (column % 32);
  }

  [[nodiscard]] Node node_at(std::uint32_t position) const {
    const auto* found = nodes_.data();
    for (std::size_t count = nodes_.size(); count > 1; count -= count / 2) {
      found += found[count / 2].first <= position ? count / 2 : 0;
    }
    return found->second;
  }

  [[nodiscard]] std::uint32_t strip_blocks() const { return strip_blocks_; }
  [[nodiscard]] std::uint32_t blocks() const { return blocks_; }
  [[nodiscard]] const std::uint32_t* open() const { return bitmaps_[0]; }
  [[nodiscard]] const std::uint32_t* targets() const { return bitmaps_[1]; }

 private:
  const Board& board_;
  std::uint32_t strip_blocks_;
  std::uint32_t blocks_;
  Rows bitmaps_;
  std::vector<std::pair<std::uint32_t, Node>> nodes_;  // by position
};

/// One thread's scratch for BlockBfs.
class BlockBfsRunner {
 public:
  BlockBfsRunner(const StripLayout& layout, const KeyGraph& graph, SearchContext& context)
      : layout_(layout),
        context_(context),
        bitmaps_(3, std::size_t{layout.blocks()} * row_unit, context),
        lists_(3, layout.blocks() + 1, context),
        hits_(graph.size()) {}

  void restart() {
    std::copy_n(layout_.open(), bitmaps_.width(), bitmaps_[0]);
    std::fill_n(bitmaps_[1], 2 * bitmaps_.width(), 0);
    std::fill_n(lists_[0], lists_.width(), 0);
    bfs_ = {.strip_blocks = layout_.strip_blocks(),
            .targets = layout_.targets(),
            .unvisited = bitmaps_[0],
            .frontier = bitmaps_[1],
            .next = bitmaps_[2],
            .listed_at = lists_[0],
            .candidates = lists_[1],
            .active = lists_[2],
            .active_count = 0,
            .depth = 1,
            .hits_end = hits_.data()};
  }

  void seed(CellIndex cell) {
    const std::uint32_t position = layout_.position_of(cell);
    bfs_.frontier[position / 32] |= 1U << (position % 32);
    bfs_.unvisited[position / 32] &= ~bfs_.frontier[position / 32];
    const std::uint32_t block = position / 32 / row_unit;
    if (std::exchange(bfs_.listed_at[block], no_path) == 0)
      bfs_.active[bfs_.active_count++] = block;
  }

  /// Writes the steps to each node that the search reaches into `row`.
  void run(Steps* row) {
    while (kernels_for(context_).advance_blocks(bfs_)) context_.poll();
    for (const auto* hit = hits_.data(); hit != bfs_.hits_end; ++hit) {
      row[layout_.node_at(hit->position)] = hit->steps;
    }
  }

 private:
  const StripLayout& layout_;
  SearchContext& context_;
  Rows bitmaps_;
  Rows lists_;
  std::vector<BlockBfs::Hit> hits_;
  BlockBfs bfs_{};
};

void measure_in_blocks(const KeyGraph& graph, Matrix& matrix, SearchContext& context) {
  const Board& board = graph.board();
  const StripLayout layout(graph, context);
  const int workers = context.pool().workers_for(Nanoseconds{graph.size()} * board.tiles() * 20);
  PerWorker<BlockBfsRunner> runners(workers);
  context.pool().parallel_for(graph.size(), workers, [&](std::size_t node, int worker) {
    BlockBfsRunner& runner = runners.get(worker, layout, graph, context);
    runner.restart();
    if (node == graph.exit()) {
      for_each_cell(board.exits, [&](CellIndex cell) { runner.seed(cell); });
    } else {
      runner.seed(graph.cell(static_cast<Node>(node)));
    }
    runner.run(matrix[node]);
    if (graph.size() > few_nodes || board.tiles() > 1000) context.poll();
  });
}

/// Calls `relax(node)` for each node but `pivot` that has a path to it. Threads share the rows.
template <class Relax>
void for_each_row(const Matrix& matrix, Node pivot, Nanoseconds row_cost, SearchContext& context,
                  const Relax& relax) {
  constexpr std::size_t batch = 64;
  const std::size_t size = matrix.size();
  const Steps* const onward = matrix[pivot];
  ThreadPool& pool = context.pool();
  pool.parallel_for((size + batch - 1) / batch, pool.workers_for(size * row_cost),
                    [&](std::size_t task, int /*worker*/) {
                      for (std::size_t node = task * batch;
                           node < std::min(size, (task + 1) * batch); ++node) {
                        if (onward[node] != no_path && node != pivot) relax(node);
                      }
                    });
  if (size > few_nodes) context.poll();
}

void isolate(Matrix& matrix, Node node) {
  for (Node other = 0; other < matrix.size(); ++other) {
    matrix[node][other] = matrix[other][node] = no_path;
  }
}

void list_neighbours(const Matrix& matrix, Node node, std::vector<Node>& neighbours) {
  neighbours.resize(matrix.size() + 1);
  std::size_t count = 0;
  for (Node other = 0; other < matrix.size(); ++other) {
    neighbours[count] = other;
    count += static_cast<std::size_t>(matrix[node][other] != no_path && other != node);
  }
  neighbours.resize(count);
}

/// Whether `door` makes the path between some two of its `neighbours` shorter than in `doorless`.
bool is_shortcut(const Matrix& doorless, Node door, std::span<const Node> neighbours) {
  const Steps* const through = doorless[door];
  for (auto from = neighbours.begin(); from != neighbours.end(); ++from) {
    const auto shorter = [&](Node to) {
      return through[*from] + through[to] < doorless[*from][to];
    };
    if (std::any_of(from + 1, neighbours.end(), shorter)) return true;
  }
  return false;
}

}  // namespace

void Matrix::assign(const Matrix& other) {
  std::copy_n(other[0], size_ * width(), (*this)[0]);
  for (std::size_t node = 0; node < size_; ++node) (*this)[node][node] = 0;
}

Matrix Matrix::submatrix(std::span<const Node> nodes, SearchContext& context) const {
  Matrix part(nodes.size(), context);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    std::ranges::transform(nodes, part[i],
                           [from = (*this)[nodes[i]]](Node to) { return from[to]; });
  }
  return part;
}

void Matrix::relax_through(Node pivot, SearchContext& context) {
  const auto relax = kernels_for(context).relax;
  const Steps* const onward = (*this)[pivot];
  for_each_row(*this, pivot, width() / 12, context, [&](std::size_t node) {
    const Via via{.row = onward, .steps = onward[node]};
    relax((*this)[node], width(), &via, 1);
  });
}

const Steps* BellmanFord::run() {
  Steps* const steps = row_[0];
  Via* const vias = vias_.data();
  const Steps* const first_row = matrix_[0];
  const std::size_t width = row_.width();
  std::size_t count = via_count_;
  do {
    if (count != 0) relax_(steps, width, vias, count);
    count = 0;
    for (Inner& inner : std::span(inner_.data(), inner_count_)) {
      const Steps now = steps[inner.node];
      vias[count] = {.row = first_row + (inner.node * width), .steps = now};
      count += static_cast<std::size_t>(now < inner.relaxed_at);
      inner.relaxed_at = now;
    }
  } while (count != 0);
  return steps;
}

AllPairsPaths::AllPairsPaths(Matrix edges, SearchContext& context)
    : steps_(std::move(edges)),
      letters_(std::size_t{3} * steps_.size(), steps_.size(), context),
      rows_(steps_.size()) {
  for (std::size_t node = 0; node < steps_.size(); ++node) {
    rows_[node] = {.steps = steps_[node],
                   .doors = letters_[3 * node],
                   .keys = letters_[(3 * node) + 1],
                   .unavoidable = letters_[(3 * node) + 2]};
    std::transform(steps_[node], steps_[node] + steps_.width(), rows_[node].unavoidable,
                   [](Steps steps) { return steps == no_path ? ~KeySet{0} : 0; });
  }
}

void AllPairsPaths::relax_through(Node pivot, KeySet door, KeySet key, SearchContext& context) {
  const auto relax = kernels_for(context).relax_paths;
  for_each_row(steps_, pivot, steps_.width() / 4, context, [&](std::size_t node) {
    relax(rows_[node], rows_[pivot], steps_.width(), pivot, door, key);
  });
}

KeyGraph::Nodes::Nodes(const Board& board) {
  cells.reserve(64);
  letters.reserve(64);
  const auto add_all = [&](KeySet (*letter_in)(char)) {
    for_each_cell(board.special, [&](CellIndex cell) {
      const KeySet letter = letter_in(board.symbols[cell]);
      if (letter == 0) return;
      cells.push_back(cell);
      letters.push_back(letter);
    });
  };
  add_all(key_in);
  cells.insert(cells.end(), board.starts.begin(), board.starts.end());
  key_count = static_cast<Node>(cells.size() - 1);
  cells.push_back(0);
  letters.resize(cells.size());
  add_all(door_in);
}

KeyGraph::KeyGraph(const Board& board, SearchContext& context)
    : board_(board),
      nodes_(board),
      paths_(merge_doors(measure_edges(context)), context),
      doorless_(size(), context) {
  for (Node node = 0; node < exit(); ++node) paths_.relax_through(node, 0, letter(node), context);
  doorless_.assign(paths_.steps());
  for (Node door = first_door(); door < size(); ++door)
    paths_.relax_through(door, letter(door), 0, context);
  find_free_letters();
  // Only now: a plan may still take such a door to go round a key, so `paths_` must know them all.
  drop_useless_doors(context);
}

/// The shortest paths between nodes that pass no other node.
Matrix KeyGraph::measure_edges(SearchContext& context) const {
  Matrix edges(size(), context);
  measure_in_blocks(*this, edges, context);
  for (Node node = 0; node < size(); ++node) edges[node][exit()] = edges[exit()][node];
  return edges;
}

/// Where two doors in a row have no side path, a shortest walk passes both or neither. So one of
/// them can need the letters of both, and the other is cut off.
Matrix KeyGraph::merge_doors(Matrix edges) {
  std::vector<Node> ends;
  std::vector<Node> beyond;
  for (Node door = first_door(); door < size(); ++door) {
    list_neighbours(edges, door, ends);
    for (std::size_t side = 0; side < 2 && ends.size() == 2; ++side) {
      const Node next = ends[side];
      const Node other = ends[1 - side];
      list_neighbours(edges, next, beyond);
      if (next < first_door() || beyond.size() != 2) continue;
      edges[next][other] = edges[other][next] =
          std::min(edges[next][other], edges[next][door] + edges[door][other]);
      nodes_.letters[next] |= letter(door);
      isolate(edges, door);
      break;
    }
  }
  return edges;
}

/// A door that is no shortcut can be replaced in every walk by a path that needs no key.
void KeyGraph::drop_useless_doors(SearchContext& context) {
  std::vector<Node> kept(first_door());
  std::iota(kept.begin(), kept.end(), 0);
  std::vector<Node> neighbours;
  for (Node door = first_door(); door < size(); ++door) {
    list_neighbours(doorless_, door, neighbours);
    if (is_shortcut(doorless_, door, neighbours)) {
      nodes_.letters[kept.size()] = letter(door);
      kept.push_back(door);
    } else {
      isolate(doorless_, door);
    }
    if (size() > few_nodes) context.poll();
  }
  nodes_.letters.resize(kept.size());
  nodes_.cells.resize(first_door());
  doorless_ = doorless_.submatrix(kept, context);
}

void KeyGraph::find_free_letters() {
  const KeySet* const held_at = paths_from(start()).unavoidable;
  KeySet never_locked = board_.letters;
  for (Node door = first_door(); door < size(); ++door)
    never_locked &= held_at[door] | ~letter(door);
  if (!board_.all_keys) {
    free_letters_ = never_locked;
    return;
  }
  for (KeySet rest = board_.letters; rest != 0; rest &= rest - 1) {
    const KeySet fetched = KeySet{1} << std::countr_zero(rest);
    KeySet met_before = never_locked & ~fetched;
    for (Node key = 0; key < key_count(); ++key)
      met_before &= letter(key) == fetched ? held_at[key] : ~KeySet{0};
    // Only a letter that the search still fetches can make others free.
    if ((free_letters_ & fetched) == 0) free_letters_ |= met_before;
  }
}

const Steps* KeyGraph::distances(Node from, KeySet held, BellmanFord& scratch) const {
  scratch.reset(from);
  for (Node door = first_door(); door < size(); ++door)
    scratch.allow_if(door, (letter(door) & ~held) == 0);
  return scratch.run();
}

}  // namespace gridwit::maze::fast
