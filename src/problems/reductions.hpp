#pragma once

// Smaller inputs, for a problem of which nothing is known. Most are invalid.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "testgen/problem.hpp"

namespace gridwit::problems {

/// Its items, its bytes, and then how plain its numbers and letters are.
testgen::CaseSize size_of_input(std::string_view input);

/// Makes one input. Safe to call from any thread.
using InputMaker = std::function<std::string()>;

enum class Reach : std::uint8_t {
  halves,  ///< only the cuts that take half of an axis away
  values,  ///< all cuts, and then all that lower numbers and letters
};

/// The boldest first. Some may be no smaller than `input`.
std::vector<InputMaker> reductions_of(std::string_view input, Reach reach);

}  // namespace gridwit::problems
