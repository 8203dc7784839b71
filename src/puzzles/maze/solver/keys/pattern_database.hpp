// A pattern database: the exact answer, from every key and with every set of keys, to a relaxed
// maze in which only the letters of a pattern count. The other doors stand open and the other keys
// are not asked for. Every real walk also solves the relaxed maze, so its answers are lower bounds;
// with all letters in the pattern they are exact. Time and memory double with each letter.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzles/maze/solver/keys/key_graph.hpp"

namespace gridwit::maze::fast {

class PatternDatabase {
 public:
  PatternDatabase(const KeyGraph& graph, KeySet pattern, SearchContext& context);

  static std::size_t bytes(const KeyGraph& graph, int letters);

  [[nodiscard]] KeySet pattern() const { return pattern_; }

  /// For each key and the start, a lower bound on the steps left after coming there with `held`.
  [[nodiscard]] const Steps* bounds(KeySet held) const;

  /// The keys that a shortest walk through the relaxed maze fetches, after the start.
  [[nodiscard]] std::vector<Node> tour(SearchContext& context) const;

 private:
  class RowFiller;
  static constexpr int part_letters = 7;

  [[nodiscard]] std::uint32_t index_of(KeySet held) const;

  const KeyGraph& graph_;
  KeySet pattern_;
  Rows table_;
  // A row's index is the pattern's bits of a key set, packed; each part gives its share of them.
  std::array<std::array<std::uint32_t, 1 << part_letters>, 4> index_parts_{};
};

/// Chooses patterns by farthest insertion; any choice gives a valid bound, a good one a high bound.
/// It keeps a tour of the pattern's keys, and adds the letter that lengthens
/// the tour most, by the detour to its key or by the path round its doors.
class PatternChooser {
 public:
  PatternChooser(const KeyGraph& graph, SearchContext& context);

  /// `pattern`, whose `tour` begins at the start, grown to `size` letters. Letters of `avoided` are
  /// taken last.
  KeySet grow(KeySet pattern, std::vector<Node> tour, int size, KeySet avoided = 0);

 private:
  struct Insertion {
    std::uint64_t length;  // of the whole tour
    std::size_t after;
    Node key;
  };

  Insertion cheapest_insertion(int letter, const std::vector<Node>& tour);

  /// The steps from `from` with only `letter`'s doors locked; with letter_count, none.
  [[nodiscard]] const Steps* distances(Node from, int letter) const;
  [[nodiscard]] std::size_t row_of(Node from, int letter) const;
  /// Fills in the distances that inserting any of `letters` into `tour` needs.
  void measure(KeySet letters, const std::vector<Node>& tour);

  const KeyGraph& graph_;
  SearchContext& context_;
  KeySet door_letters_ = 0;
  Reservation memory_;
  std::vector<std::vector<Steps>> rows_;  // by node and letter, filled on demand
};

}  // namespace gridwit::maze::fast
