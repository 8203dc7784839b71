#pragma once

// What the command needs of the puzzle besides the library: replays, test cases and mistakes.

#include <optional>
#include <span>

#include "puzzles/maze/format.hpp"
#include "puzzles/maze/rules.hpp"
#include "replay/frames.hpp"
#include "testgen/generators.hpp"
#include "testgen/grid_problem.hpp"

namespace gridwit::maze {

// replay/

/// Plays `plan` by the rules, up to its first illegal step.
frames::Track explain_plan(const Instance& instance, const Plan& plan);

/// Draws `steps` as they are, rules or not. Fewer steps than `plan` has mean that the program
/// which made them refuses the next one.
frames::Track explain_play(const Instance& instance, const Plan& plan, std::span<const Step> steps);

/// What can be reached, and which doors stay shut. Precondition: the answer is -1.
frames::Track explain_no_plan(const Instance& instance);

/// Breadth-first search spreading over one layer per key set.
std::optional<frames::Track> explain_search(const Instance& instance, frames::Extent extent);

// testgen.cpp

/// Throws Error for options that the original problem does not have.
testgen::GridProblem problem_for(const Options& options);

testgen::GridCase to_grid_case(const Instance& instance);

namespace robots {

frames::Track explain_plan(const Instance& instance, const Plan& plan);
frames::Track explain_no_plan(const Instance& instance);
/// There is no such view. Throws the Error that says so, if it was asked for.
std::optional<frames::Track> explain_search(const Instance& instance, frames::Extent extent);
/// Throws Error, since the original problem has one walker.
testgen::GridCase to_grid_case(const Instance& instance);

}  // namespace robots

namespace judging {

Instance to_instance(const testgen::GridCase& maze);
std::int64_t answer_of(const testgen::GridCase& maze);

std::optional<testgen::StateSpace> state_space(const testgen::GridCase& maze);
void add_mistakes(testgen::TestPlan& plan);

// Generators. Each has one start, an exit, and letters from a to f only.

inline constexpr int original_side = 50;
inline constexpr int original_letters = 6;

struct Shape {
  testgen::Range rows;
  testgen::Range columns;
  testgen::Range letters{1, original_letters};
};

/// Every cell at random, so keys and doors repeat, and some doors have no key.
testgen::Generator random_maze(Shape shape);

/// Corridors with doors on the way out, each key somewhere before its door. Loops, spare keys,
/// further doors and exits are added at random.
testgen::Generator corridor_maze(Shape shape);

enum class Winding : std::uint8_t { rows, stairs };

/// One winding corridor with the keys at alternate ends, each behind the door of the one before.
/// It is walked once for every letter, which gives answers far larger than the number of cells.
testgen::Generator back_and_forth_maze(Shape shape, Winding winding);

/// An open room with every key near the start and the exit in the far corner behind `blocker`.
/// A search meets all 64 key sets in every cell.
testgen::Generator open_room(Shape shape, testgen::Symbol blocker);

}  // namespace judging
}  // namespace gridwit::maze
