#include "puzzles/maze/solver/small/tree_search.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "puzzles/maze/solver/small/corridors.hpp"
#include "puzzles/maze/solver/small/key_groups.hpp"

namespace gridwit::maze::fast {
namespace {

int steps_between(Cell one, Cell other) {
  return std::abs(one.row - other.row) + std::abs(one.column - other.column);
}

/// A* over the order of the groups. A robot chooses its next group even if a door on the way still
/// waits for another robot's key, and goes when that is found. Only the first robot with nothing
/// chosen gets to choose, so orders that differ only in how the robots take turns are tried once.
class GroupSearch {
 public:
  GroupSearch(const TreeMaze& maze, const KeyGroups& keys)
      : count_(static_cast<int>(keys.groups().size())), robots_(maze.starts.size()) {
    const std::vector<KeyGroup>& groups = keys.groups();
    for (int to = 0; to < count_; ++to) {
      const KeyGroup& group = groups[to];
      const TreeMaze::Key& anchor = maze.keys[group.anchor];
      own_[anchor.robot] |= bit(to);
      steps_[count_ + anchor.robot][to] =
          group.depth + steps_between(maze.starts[anchor.robot], anchor.root);
      for (int from = 0; from < count_; ++from) {
        const KeyGroup& other = groups[from];
        const int shared =
            std::min({keys.shared(group.anchor, other.anchor), group.depth, other.depth});
        in_trees_[from][to] = group.depth + other.depth - (2 * shared);
        steps_[from][to] =
            in_trees_[from][to] + steps_between(maze.keys[other.anchor].root, anchor.root);
        needs_[to] |= (group.needs & other.letters) != 0 ? bit(from) : 0;
      }
    }
    for (int via = 0; via < count_; ++via) {
      for (int to = 0; to < count_; ++to)
        needs_[to] |= (needs_[to] & bit(via)) != 0 ? needs_[via] : 0;
    }
    for (int to = 0; to < count_; ++to)
      needed_ |= needs_[to] & own_[maze.keys[groups[to].anchor].robot];
  }

  /// The groups in the order in which they are taken.
  std::optional<std::vector<int>> run() {
    states_.reserve(256);
    State first{.done = ~(bit(count_) - 1)};
    for (std::size_t robot = 0; robot < robots_; ++robot) {
      first.at[robot] = static_cast<std::uint8_t>(count_ + robot);
      int& left = first.left[robot] = own_[robot] == 0 ? 0 : no_path / most_robots;
      for_each_move(first, robot, [&](int /*group*/, int steps, int rest) {
        left = std::min(left, steps + rest);
      });
    }
    add(first);
    while (!open_.empty() && states_.size() + count_ < most_states) {
      const auto index = static_cast<std::uint16_t>(~open_.top());
      open_.pop();
      if (states_[index].done == ~Groups{0}) return order_to(index);
      if (slot_of(states_[index]) == index + 1) expand(index);
    }
    return std::nullopt;
  }

 private:
  using Groups = std::uint64_t;  // and after them the starts
  static constexpr std::size_t most_groups = 26;
  static constexpr std::size_t most_states = 1 << 14;

  struct State {
    Groups done = 0;
    std::array<std::uint8_t, most_robots> at{};  // the group that each robot chose last
    std::array<int, most_robots> left{};         // a bound on each one's steps after it
    int steps = 0;
    std::uint16_t parent = 0;
  };

  static constexpr Groups bit(int group) { return Groups{1} << group; }

  /// Calls `visit(group, steps to it, bound on the steps after it)`. A walk passes each edge
  /// between the groups left twice, but for those on the way to its end. Halls count as nothing.
  template <class Visit>
  void for_each_move(const State& state, std::size_t robot, const Visit& visit) const {
    const Groups left = own_[robot] & ~state.done;
    int round_trip = 0;
    int before = static_cast<int>(std::bit_width(left)) - 1;
    for_each_bit(left,
                 [&](int group) { round_trip += in_trees_[std::exchange(before, group)][group]; });
    for_each_bit(left, [&](int group) {
      if ((needs_[group] & left) != 0) return;
      int farthest = 0;
      for_each_bit(left & ~needed_,
                   [&](int end) { farthest = std::max(farthest, in_trees_[group][end]); });
      visit(group, steps_[state.at[robot]][group], round_trip - farthest);
    });
  }

  /// Lets robots go to their groups for as long as any can.
  template <class Visit>
  void advance(State& state, const Visit& visit) const {
    for (Groups before = 0; std::exchange(before, state.done) != state.done;) {
      for (std::size_t robot = 0; robot < robots_; ++robot) {
        const int group = state.at[robot];
        if ((state.done & bit(group)) != 0 || (needs_[group] & ~state.done) != 0) continue;
        state.done |= bit(group);
        visit(group);
      }
    }
  }

  void expand(std::uint16_t index) {
    const State state = states_[index];
    std::size_t robot = 0;
    while (robot < robots_ &&
           ((state.done & bit(state.at[robot])) == 0 || (own_[robot] & ~state.done) == 0))
      ++robot;
    if (robot == robots_) return;  // They wait for each other.
    for_each_move(state, robot, [&](int group, int steps, int rest) {
      State next = state;
      next.at[robot] = static_cast<std::uint8_t>(group);
      next.left[robot] = rest;
      next.steps += steps;
      next.parent = index;
      advance(next, [](int /*group*/) {});
      add(next);
    });
  }

  /// Holds the index of the best such state, plus 1.
  std::uint16_t& slot_of(const State& state) {
    const auto place = std::bit_cast<std::uint64_t>(state.at);
    const std::uint64_t hash = ((place * 0xd6e8feb86659fd93) + state.done) * 0x9e3779b97f4a7c15;
    for (std::size_t at = hash >> 48;; ++at) {
      std::uint16_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0) return slot;
      const State& known = states_[slot - 1];
      if (known.done == state.done && std::bit_cast<std::uint64_t>(known.at) == place) return slot;
    }
  }

  void add(const State& state) {
    if (4 * states_.size() > slots_.size()) {
      slots_.assign(4 * slots_.size(), 0);
      std::uint16_t count = 0;
      for (const State& known : states_) slot_of(known) = ++count;
    }
    std::uint16_t& slot = slot_of(state);
    if (slot != 0 && states_[slot - 1].steps <= state.steps) return;
    std::uint64_t f = state.steps;
    for (const int left : state.left) f += left;
    // Of equal ones the newest comes first, as it is nearest to the end.
    open_.push((f << 16) | static_cast<std::uint16_t>(~states_.size()));
    states_.push_back(state);
    slot = static_cast<std::uint16_t>(states_.size());
  }

  [[nodiscard]] std::vector<int> order_to(std::uint16_t index) const {
    std::vector<int> order(count_);
    for (auto end = order.end(); index != 0; index = states_[index].parent) {
      State state = states_[index];
      state.done = states_[state.parent].done;
      auto out = end -= std::popcount(state.done ^ states_[index].done);
      advance(state, [&](int group) { *out++ = group; });
    }
    return order;
  }

  int count_;
  std::size_t robots_;
  std::array<Groups, most_robots> own_{};
  std::array<Groups, most_groups> needs_{};  // directly or not
  Groups needed_ = 0;                        // by a group of the same robot
  std::array<std::array<int, most_groups>, most_groups + most_robots> steps_{};
  std::array<std::array<int, most_groups>, most_groups> in_trees_{};  // without the steps in halls
  std::vector<State> states_;
  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(1024);  // a hash table of states
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> open_;
};

/// Joins the paths to keys into a plan.
class TreeWalk {
 public:
  TreeWalk(const TreeMaze& maze, const KeyGroups& groups) : maze_(maze), groups_(groups) {
    at_.fill(-1);
    walk_.steps.reserve(maze.paths.size());
  }

  /// Takes the keys in a depth-first order that leaves the group's own point for last.
  void take(const KeyGroup& group) {
    std::array<int, 26> order{};
    int* end = order.data();
    for_each_bit(group.keys, [&](int key) {
      *end++ = (std::min(groups_.shared(key, group.anchor), group.depth) * 32) + key;
    });
    std::sort(order.data(), end);
    std::for_each(order.data(), end, [&](int entry) { go_to(entry % 32); });
  }

  Walk& walk() { return walk_; }

 private:
  void go_to(int key) {
    const TreeMaze::Key& to = maze_.keys[key];
    Plan& steps = walk_.steps;
    walk_.select(to.robot, steps.size());
    Cell root = maze_.starts[to.robot];
    int shared = 0;
    if (const int last = std::exchange(at_[to.robot], key); last >= 0) {
      const TreeMaze::Key& from = maze_.keys[last];
      root = from.root;
      shared = groups_.shared(last, key);
      steps.resize(steps.size() + from.depth - shared);
      const Direction* const path = maze_.paths.data() + from.path;
      std::transform(path + shared, path + from.depth, steps.rbegin(), opposite);
    }
    steps.insert(steps.end(), std::abs(root.row - to.root.row),
                 root.row < to.root.row ? Direction::down : Direction::up);
    steps.insert(steps.end(), std::abs(root.column - to.root.column),
                 root.column < to.root.column ? Direction::right : Direction::left);
    const Direction* const path = maze_.paths.data() + to.path;
    steps.insert(steps.end(), path + shared, path + to.depth);
  }

  const TreeMaze& maze_;
  const KeyGroups& groups_;
  std::array<int, most_robots> at_{};  // the key of each robot, or -1 on its start
  Walk walk_;
};

}  // namespace

std::optional<Walk> search_trees(const TreeMaze& maze) {
  KeySet keyless = 0;
  for (const TreeMaze::Key& key : maze.keys) keyless |= key.doors;
  for (const TreeMaze::Key& key : maze.keys) keyless &= ~key.letter;
  if (keyless != 0) return std::nullopt;
  const KeyGroups groups(maze);
  const auto order = GroupSearch(maze, groups).run();
  if (!order) return std::nullopt;
  TreeWalk walk(maze, groups);
  for (const int group : *order) walk.take(groups.groups()[group]);
  return std::move(walk.walk());
}

}  // namespace gridwit::maze::fast
