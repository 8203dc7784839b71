#include "puzzles/maze/solver/small/key_groups.hpp"

#include <algorithm>

#include "puzzles/maze/solver/kernels.hpp"

namespace gridwit::maze::fast {

KeyGroups::KeyGroups(const TreeMaze& maze) : keys_(maze.keys) {
  const auto count = static_cast<int>(keys_.size());
  std::array<KeySet, most_robots> own_doors{};
  KeySet doors = 0;
  for (const TreeMaze::Key& key : keys_) {
    own_doors[key.robot] |= key.doors;
    doors |= key.doors;
  }
  for (int key = 0; key < count; ++key) {
    const TreeMaze::Key& own = keys_[key];
    int depth = shared_[key][key] = own.depth;
    for (int later = key + 1; later < count; ++later)
      shared_[key][later] = shared_[later][key] = depth = std::min(depth, keys_[later].fork);
    if (key + 1 == count || keys_[key + 1].fork < own.depth) leaves_ |= 1U << key;
    if ((own.letter & doors) != 0) openers_ |= 1U << key;
    if ((own.letter & own_doors[own.robot]) != 0) never_last_ |= 1U << key;
  }
  groups_.reserve(count);
  for (Subtree tree{0, 0}; tree.first < count; tree.first = tree.end) {
    while (tree.end < count && keys_[tree.end].root == keys_[tree.first].root) ++tree.end;
    add_groups(tree, top_of(tree), 0);
  }
}

int KeyGroups::nearest_leaf(std::uint32_t keys) const {
  int depth = no_path;
  for_each_bit(keys & leaves_, [&](int key) { depth = std::min(depth, keys_[key].depth); });
  return depth;
}

// NOLINTNEXTLINE(misc-no-recursion): each call has fewer of the 26 keys.
void KeyGroups::add_groups(Subtree tree, int outside, KeySet above) {
  const int top = top_of(tree);
  KeyGroup early{.anchor = tree.first, .depth = top};  // taken on the first visit to the top
  KeyGroup late;                                       // on the last
  Subtree below = tree;
  if (keys_[tree.first].depth == top) early.keys = (1U << below.first++) & (openers_ | leaves_);

  const auto steps_outside = [&](Subtree child) {
    return std::min(outside, nearest_leaf(below.keys() ^ child.keys()) - top);
  };
  const auto child_from = [&](int first) {
    Subtree child{first, first + 1};
    while (child.end < tree.end && keys_[child.end].fork > top) ++child.end;
    return child;
  };
  for (Subtree child = child_from(below.first); child.first < tree.end;
       child = child_from(child.end)) {
    int deepest = child.first;
    bool doorless = true;
    for (int key = child.first; key < child.end; ++key) {
      if (keys_[key].depth > keys_[deepest].depth) deepest = key;
      doorless = doorless && keys_[key].door_depth <= top;
    }
    // No shortest plan ends in the child if each leaf opens a door that is yet to come, or if the
    // way from the leaf before is longer than the way back out that ending there saves.
    const int height = keys_[deepest].depth - top;
    const bool never_last = (child.keys() & leaves_ & ~never_last_) == 0 ||
                            (child.keys() != below.keys() && steps_outside(child) > height);
    if (doorless && never_last) {
      early.keys |= child.keys();
    } else if ((child.keys() & openers_) == 0) {
      late.keys |= child.keys();
      if (keys_[deepest].depth > late.depth) late = {late.keys, deepest, keys_[deepest].depth};
    }
  }

  for (KeyGroup* group : {&early, &late}) {
    if (group->keys == 0) continue;
    group->needs = above;
    add_group(*group);
    if (group == &early) above |= groups_.back().letters;
  }
  for (Subtree child = child_from(below.first); child.first < tree.end;
       child = child_from(child.end)) {
    if ((child.keys() & (early.keys | late.keys)) == 0)
      add_groups(child, steps_outside(child) + top_of(child) - top, above);
  }
}

void KeyGroups::add_group(KeyGroup group) {
  for_each_bit(group.keys, [&](int key) {
    group.letters |= keys_[key].letter;
    group.needs |= keys_[key].doors;
  });
  groups_.push_back(group);
}

}  // namespace gridwit::maze::fast
