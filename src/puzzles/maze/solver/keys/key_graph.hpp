// The maze as a weighted graph of its keys, its start, its exits and its doors.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/maze/solver/board.hpp"

namespace gridwit::maze::fast {

/// Up to this many nodes, a whole pass over a matrix is too short to poll the limits.
inline constexpr std::size_t few_nodes = 128;

constexpr std::size_t padded_width(std::size_t columns) {
  return (columns + row_unit - 1) / row_unit * row_unit;
}

/// Aligned, padded rows of Steps.
class Rows {
 public:
  /// Without an `initial` value, a row must be written before it is read.
  Rows(std::size_t rows, std::size_t columns, SearchContext& context,
       std::optional<Steps> initial = 0)
      : width_(padded_width(columns)), steps_(rows * width_, context) {
    if (initial) std::fill_n(steps_.data(), steps_.size(), *initial);
  }

  Steps* operator[](std::size_t row) { return steps_.data() + (row * width_); }
  const Steps* operator[](std::size_t row) const { return steps_.data() + (row * width_); }
  [[nodiscard]] std::size_t width() const { return width_; }

 private:
  std::size_t width_;
  ScratchArray<Steps> steps_;
};

/// A symmetric matrix of distances, which start as no_path.
class Matrix : public Rows {
 public:
  Matrix(std::size_t nodes, SearchContext& context)
      : Rows(nodes, nodes, context, no_path), size_(nodes) {}

  /// Takes the distances of `other`, which is as large, with zeros on the diagonal.
  void assign(const Matrix& other);
  /// The rows and columns `nodes`, in that order.
  [[nodiscard]] Matrix submatrix(std::span<const Node> nodes, SearchContext& context) const;

  /// Lets every path pass through `pivot`: one round of Floyd-Warshall.
  void relax_through(Node pivot, SearchContext& context);

  [[nodiscard]] Node size() const { return static_cast<Node>(size_); }

 private:
  std::size_t size_;
};

/// Shortest paths in a matrix through some of its nodes. It is one thread's scratch.
class BellmanFord {
 public:
  BellmanFord(const Matrix& matrix, SearchContext& context)
      : matrix_(matrix),
        relax_(kernels_for(context).relax),
        row_(1, matrix.size(), context),
        vias_(matrix.size() + 1),
        inner_(matrix.size() + 1) {}

  /// Starts afresh from `source`, with no node to pass through.
  void reset(Node source) {
    std::copy_n(matrix_[source], row_.width(), row_[0]);
    via_count_ = inner_count_ = 0;
  }

  /// Adds `node` as a source that is `steps` away.
  void add_source_if(Node node, Steps steps, bool wanted) {
    vias_[via_count_] = {.row = matrix_[node], .steps = steps};
    via_count_ += static_cast<std::size_t>(wanted);
  }

  /// Lets paths pass through `node`.
  void allow_if(Node node, bool wanted) {
    inner_[inner_count_] = {.relaxed_at = no_path, .node = node};
    inner_count_ += static_cast<std::size_t>(wanted);
  }

  /// The distance to each node, until the next reset(). A round relaxes only through the nodes that
  /// the last one lowered.
  const Steps* run();

 private:
  struct Inner {
    Steps relaxed_at;
    Node node;
  };

  const Matrix& matrix_;
  decltype(Kernels::relax) relax_;
  Rows row_;
  std::vector<Via> vias_;
  std::vector<Inner> inner_;
  std::size_t via_count_ = 0;
  std::size_t inner_count_ = 0;
};

/// For each pair of nodes, the shortest path with every door open, and what lies on it. That
/// settles most moves with a few masks, and on a tree all of them.
///
/// `doors` are the letters that open one shortest path. `keys` lie on that path, or on one as short
/// that needs no more letters. A door or a key of each letter in `unavoidable` lies on every path
/// that a shortest walk can take. The two ends count for none of these.
class AllPairsPaths {
 public:
  /// `edges` holds the paths that pass no node.
  AllPairsPaths(Matrix edges, SearchContext& context);

  /// Lets every path pass through `pivot`, a `door` or a `key`: one round of Floyd-Warshall.
  void relax_through(Node pivot, KeySet door, KeySet key, SearchContext& context);

  [[nodiscard]] const Matrix& steps() const { return steps_; }
  [[nodiscard]] const PathRow& row(std::size_t node) const { return rows_[node]; }

 private:
  Matrix steps_;
  Rows letters_;
  std::vector<PathRow> rows_;
};

/// The nodes are the keys, then the start, then all exits as one, then the doors that matter.
/// Of several robots, all but the last count as further keys, which give no letter.
class KeyGraph {
 public:
  /// One BFS from each node, then cubic in their number.
  KeyGraph(const Board& board, SearchContext& context);

  [[nodiscard]] Node key_count() const { return nodes_.key_count; }
  [[nodiscard]] Node start() const { return key_count(); }
  [[nodiscard]] Node exit() const { return key_count() + 1; }
  [[nodiscard]] Node first_door() const { return key_count() + 2; }
  [[nodiscard]] Node size() const { return static_cast<Node>(nodes_.letters.size()); }

  /// What a key gives or a door needs. A door that stands for several in a row needs them all.
  [[nodiscard]] KeySet letter(Node node) const { return nodes_.letters[node]; }
  /// Precondition: `node` is a key or the start, unless the graph is still being built.
  [[nodiscard]] CellIndex cell(Node node) const { return nodes_.cells[node]; }
  [[nodiscard]] const Board& board() const { return board_; }

  /// Every walk meets a key of such a letter before any of its doors, and before the goal if that
  /// asks for it. So a search for one robot may hold them from the start.
  [[nodiscard]] KeySet free_letters() const { return free_letters_; }
  [[nodiscard]] KeySet other_letters() const { return board_.letters & ~free_letters_; }

  /// The shortest paths that pass no door.
  [[nodiscard]] const Matrix& doorless() const { return doorless_; }
  /// To the keys and the exit.
  [[nodiscard]] const PathRow& paths_from(Node node) const { return paths_.row(node); }

  /// The steps from `from` to each node through the doors that `held` opens. `scratch` must be over
  /// doorless(), and holds the result.
  const Steps* distances(Node from, KeySet held, BellmanFord& scratch) const;

 private:
  struct Nodes {
    explicit Nodes(const Board& board);

    std::vector<CellIndex> cells;
    std::vector<KeySet> letters;
    Node key_count = 0;
  };

  [[nodiscard]] Matrix measure_edges(SearchContext& context) const;
  [[nodiscard]] Matrix merge_doors(Matrix edges);
  void drop_useless_doors(SearchContext& context);
  void find_free_letters();

  const Board& board_;
  Nodes nodes_;
  AllPairsPaths paths_;
  Matrix doorless_;
  KeySet free_letters_ = 0;
};

}  // namespace gridwit::maze::fast
