#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gridwit/error.hpp"
#include "gridwit/grid.hpp"
#include "gridwit/search.hpp"

/// The key-and-door maze: the fewest steps to an exit, or to a key of every letter.
namespace gridwit::maze {

enum class Goal : std::uint8_t {
  exit,      ///< Step on any exit.
  all_keys,  ///< Hold every letter that lies in the maze. Exits are plain floor.
};

struct Instance {
  /// '.' floor, '#' wall, 'a'-'z' keys, 'A'-'Z' doors, '0' the one start, '1' exits.
  /// Sides are 1 to 5,000.
  Grid<char> cells;
  Goal goal = Goal::exit;

  bool operator==(const Instance&) const = default;
};

using Plan = std::vector<Direction>;
using Solution = gridwit::Solution<Plan>;

/// Every case in `text`. With no `goal`, a grid with '@' and no exit means all_keys.
/// Throws InputError.
[[nodiscard]] std::vector<Instance> parse(std::string_view text, std::optional<Goal> goal = {});

/// The shortest walk; the answer is -1 if there is none. Throws Error for an invalid instance.
[[nodiscard]] Solution solve(const Instance& instance, const Budget& budget = {});

/// The length of `plan`, which must end where the goal is first met. Throws PlanError or Error.
std::int64_t play(const Instance& instance, const Plan& plan);

}  // namespace gridwit::maze

/// Several robots that share their keys: the fewest steps, in all, to a key of every letter.
/// One moves at a time, and they may share a cell.
namespace gridwit::maze::robots {

struct Instance {
  /// As in maze::Instance, with a '0' for each of 1 to 8 robots. They count from 0 in reading
  /// order.
  Grid<char> cells;

  bool operator==(const Instance&) const = default;
};

/// Some steps of one robot.
struct Leg {
  int robot = 0;
  std::vector<Direction> steps;

  bool operator==(const Leg&) const = default;
};

using Plan = std::vector<Leg>;
using Solution = gridwit::Solution<Plan>;

/// Every case in `text`, where each '@' is a robot. Throws InputError.
[[nodiscard]] std::vector<Instance> parse(std::string_view text);

/// Turns the 3×3 floor around the only robot into four robots at its corners and walls elsewhere.
/// Throws Error if there is no such floor, or more than one robot.
[[nodiscard]] Instance split_start(Instance instance);

/// The shortest plan; the answer is -1 if there is none. Throws Error for an invalid instance.
[[nodiscard]] Solution solve(const Instance& instance, const Budget& budget = {});

/// The steps of `plan`, which must end where the last letter is found. Throws PlanError or Error.
std::int64_t play(const Instance& instance, const Plan& plan);

}  // namespace gridwit::maze::robots
