#pragma once

// The methods that point at a line without a patch. Each gives nothing where it has no evidence,
// and returns soon after Context::stopped.

#include "debug/context.hpp"

namespace gridwit::debug {

/// A crash, or in C and C++ the undefined behaviour behind a wrong answer.
std::optional<Evidence> explain_crash(const Context& context);

/// The loop that never ends or takes too long, for a program that hit a limit.
std::optional<Evidence> explain_slowness(const Context& context);

/// Whether the program plainly lacks a part, so that no small edit will mend it.
bool is_unfinished(const Context& context);

/// No output or too much, a function that is never called, or input that is never used.
std::optional<Evidence> explain_plainly(const Context& context);

/// The first board or visited state of the program's that the rules cannot give.
std::optional<Evidence> watch_states(const Context& context);

}  // namespace gridwit::debug
