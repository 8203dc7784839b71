#pragma once

// The user's own cases on disk: `--cases` reads them, and `--save` adds to them.

#include "app/judge.hpp"

namespace gridwit::app {

/// Nothing if the case is outside the original problem's limits.
std::optional<testgen::TestCase> original_case(const AnyInstance& instance,
                                               const testgen::GridProblem& problem);

/// The cases in a file, or in the .in and .txt files under a folder; nothing if it has no such
/// file. It warns of those outside the original limits, which no program has to handle, of a stated
/// answer that is not ours, and of a .txt file in a folder that is something else. Throws Error.
std::optional<std::vector<testgen::TestCase>> read_own_cases(
    const NamedProblem& problem, const std::string& path,
    const std::function<void(const Text&)>& warn);

/// Writes NAME.in and NAME.out into `folder`, and returns the first path. NAME comes from the
/// input, so a case is kept once, and no file with other contents is replaced. Throws Error.
std::string save_case(const NamedProblem& problem, const testgen::TestCase& test,
                      const std::string& folder);

}  // namespace gridwit::app
