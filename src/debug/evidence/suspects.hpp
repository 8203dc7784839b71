#pragma once

// From the statement at which a fault shows to the statements that decide what it does.

#include <string>
#include <vector>

#include "debug/syntax/variables.hpp"

namespace gridwit::debug {

/// Whether it can be evaluated once more without changing anything.
bool is_pure(const Node& expression);

/// The statements and loops that assign to the variable or into it, or add to it.
Nodes writers_of(const Variable& variable);

/// The nearest `if` of the same round of a loop that decides whether the statement runs: one around
/// it, or an earlier one that jumps. Null if there is none.
const Node* guard_of(const Node& statement);

/// A backward slice from a statement that writes into `table`: the first comparison or sort that
/// decides what it writes or where, then the statement that this guards; or else the
/// tables of directions that it uses. Empty if there are none.
Nodes decision_behind(const Variables& variables, const Node& statement, const Variable* table);

/// The first lines of the nodes that are not null, each once.
std::vector<int> line_numbers(const Nodes& nodes);

/// Cut to fit in a sentence.
std::string quoted_code(std::string_view code);

}  // namespace gridwit::debug
