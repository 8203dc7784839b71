// What the methods of one solve share.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "gridwit/maze.hpp"
#include "puzzles/maze/solver/kernels.hpp"
#include "search/context.hpp"
#include "search/incumbent.hpp"

namespace gridwit::maze::fast {

inline const Kernels& kernels_for(const SearchContext& context) {
  return kernels(context.tier())();
}

/// A small board or plan does not count against the memory limit, so that any limit leaves a plan
/// up to about 600 x 600 cells.
constexpr std::size_t metered(std::size_t bytes) { return bytes > (1U << 20U) ? bytes : 0; }

/// A plan for any number of robots.
struct Walk {
  /// From step `first` on, `robot` moves. Before any such change, robot 0 does.
  struct Change {
    std::size_t robot;
    std::size_t first;
  };

  void select(std::size_t robot, std::size_t first) {
    if (robot != (changes.empty() ? 0 : changes.back().robot)) changes.push_back({robot, first});
  }

  Plan steps{};
  std::vector<Change> changes{};
};

inline robots::Plan legs_of(const Walk& walk) {
  robots::Plan legs;
  Walk::Change from{.robot = 0, .first = 0};
  const auto end_leg = [&](std::size_t end) {
    if (end == from.first) return;
    legs.push_back(
        {static_cast<int>(from.robot), {walk.steps.data() + from.first, walk.steps.data() + end}});
  };
  for (const Walk::Change& change : walk.changes) {
    end_leg(change.first);
    from = change;
  }
  end_leg(walk.steps.size());
  return legs;
}

/// One solve's limits, its incumbent (the shortest plan so far) and its lower bound.
class Search {
 public:
  explicit Search(SearchContext& limits)
      : context(limits), incumbent(limits, gridwit::Goal::minimise, no_path, 0) {}

  void offer(Walk walk) {
    const auto length = static_cast<Steps>(walk.steps.size());
    incumbent.offer(length, std::move(walk));
  }

  /// Moves the plan out, and so needs no memory. Call it last, and for one robot only.
  Solution take_solution() {
    auto [answer, walk, optimal, bound] = incumbent.take_solution();
    return {answer, walk ? std::optional(std::move(walk->steps)) : std::nullopt, optimal, bound};
  }

  /// poll() for the work that yields a plan. A key order is of no use until it is written out as
  /// steps, so this work may finish within the half second that a stopped search is allowed.
  void poll_after_grace() {
    if (!context.should_stop()) return;
    const auto now = std::chrono::steady_clock::now();
    if (!stopped_at_) stopped_at_ = now;
    if (now - *stopped_at_ > std::chrono::milliseconds(incumbent.has_plan() ? 150 : 280)) {
      context.poll();
    }
  }

  SearchContext& context;
  Incumbent<Walk, Steps> incumbent;

 private:
  std::optional<std::chrono::steady_clock::time_point> stopped_at_;
};

}  // namespace gridwit::maze::fast
