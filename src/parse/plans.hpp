#pragma once

// The two notations for plans: letters (UDLR) and numbers (0,2,4).

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "gridwit/grid.hpp"
#include "parse/lines.hpp"

namespace gridwit {

std::string plan_text(const std::vector<Direction>& plan);
std::string plan_text(const std::vector<int>& plan);

/// Appends to `plan`, and throws PlanError at the first thing that is no step. Either case of a
/// letter will do; blanks and commas separate.
void parse_plan(std::string_view text, std::vector<Direction>& plan);
void parse_plan(std::string_view text, std::vector<int>& plan);

/// For a notation of a puzzle's own. Moves to the next step; false at the end. A plan in a file may
/// span lines.
bool find_step(Cursor& cursor);
/// Takes the letter of step `index` (from 0), or throws PlanError.
Direction take_direction(Cursor& cursor, std::size_t index);

/// Throws PlanError if step `index` (from 0) holds a value that is none of the four directions.
void require_direction(Direction direction, std::size_t index);

/// The error for step `index` (from 0).
PlanError plan_error(std::size_t index, const Text& why);

}  // namespace gridwit
