// The keys of a TreeMaze, in groups that some shortest plan takes at one go.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "puzzles/maze/solver/small/tree_maze.hpp"

namespace gridwit::maze::fast {

template <class Visit>
void for_each_bit(std::uint64_t bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// For the search, a group is one point of the tree: `depth` steps along the path to its `anchor`.
/// What its keys add to a walk through that point is the same in any plan.
struct KeyGroup {
  std::uint32_t keys = 0;  // by their index in the TreeMaze
  int anchor = 0;
  int depth = 0;
  KeySet letters = 0;
  KeySet needs = 0;  // for its doors, and those of the groups on its path
};

class KeyGroups {
 public:
  explicit KeyGroups(const TreeMaze& maze);

  /// In depth-first order. A key that is in none lies on the path to one, and opens no door.
  [[nodiscard]] const std::vector<KeyGroup>& groups() const { return groups_; }
  /// How many steps the paths to two keys have in common.
  [[nodiscard]] int shared(int one, int other) const { return shared_[one][other]; }

 private:
  /// The keys from `first` up to `end`, which are all those of a subtree.
  struct Subtree {
    int first;
    int end;

    [[nodiscard]] std::uint32_t keys() const { return (1U << end) - (1U << first); }
  };

  /// The depth of its first key or fork.
  [[nodiscard]] int top_of(Subtree tree) const { return shared_[tree.first][tree.end - 1]; }
  /// The least depth of a leaf among `keys`.
  [[nodiscard]] int nearest_leaf(std::uint32_t keys) const;
  /// `outside` is at most the steps from the top of `tree` to any leaf of another subtree.
  void add_groups(Subtree tree, int outside, KeySet above);
  void add_group(KeyGroup group);

  const std::vector<TreeMaze::Key>& keys_;
  std::array<std::array<int, 26>, 26> shared_{};
  std::uint32_t leaves_ = 0;
  std::uint32_t openers_ = 0;     // keys that open a door on the path to another
  std::uint32_t never_last_ = 0;  // to another of the same robot
  std::vector<KeyGroup> groups_;
};

}  // namespace gridwit::maze::fast
