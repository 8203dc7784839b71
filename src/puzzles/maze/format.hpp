#pragma once

// A maze as text, and what makes an instance valid.

#include <optional>
#include <string>
#include <string_view>

#include "gridwit/maze.hpp"
#include "parse/case_reader.hpp"

namespace gridwit::maze {

struct Options {
  /// Empty: the grid decides.
  std::optional<Goal> goal{};
  /// Whether several '@' are robots. The instance read then has a start for each.
  bool robots = false;
  bool split_start = false;
};

/// Takes `N M` and rows, rows alone, or a list of quoted rows. Throws InputError.
Instance read_case(CaseReader& reader, const Options& options);

/// In the original problem's format.
std::string to_text(const Instance& instance);

/// Throws Error for an instance that read_case() would not give.
void validate(const Instance& instance);

namespace robots {

/// Makes four robots of one. If it cannot, it changes nothing and says why.
std::optional<Text> split(Grid<char>& cells);

std::string to_text(const Instance& instance);
void validate(const Instance& instance);

/// `0:UUL,2:RD`.
std::string plan_text(const Plan& plan);
/// Appends to `plan`, and throws PlanError at the first thing that is no leg or step.
void parse_plan(std::string_view text, Plan& plan);

}  // namespace robots
}  // namespace gridwit::maze
