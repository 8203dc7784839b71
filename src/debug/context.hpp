#pragma once

// What every method of the debugger is given, and what it gives back.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "debug/syntax/syntax.hpp"
#include "judge/stress/stress_test.hpp"
#include "judge/toolchain.hpp"

namespace gridwit::debug {

/// A program that has failed the stress test.
struct Context {
  const testgen::Problem& problem;
  judge::Toolchain& toolchain;
  const judge::Source& source;  ///< Only its first file is examined.
  const Syntax& syntax;         ///< of that file
  const judge::Finding& finding;
  const judge::Counterexample& failure;  ///< the finding's
  judge::Limits limits;                  ///< with the language's allowance
  std::uint64_t seed = 0;                ///< the stress test's
  int threads = 1;
  /// True once time is up or the user has interrupted. Any thread may ask.
  std::function<bool()> stopped;
  std::optional<judge::Retries> retries{};  ///< what it took to compile the program

  /// For an output that is not the user's own. Nonsense may make a folder's checker fail.
  [[nodiscard]] bool accepts(const testgen::TestCase& test, std::string_view output) const {
    try {
      return problem.accepts(test, output);
    } catch (const Error&) {
      return false;
    }
  }

  [[nodiscard]] judge::Build build(const judge::Source& changed, judge::BuildMode mode) const {
    return toolchain.build(changed,
                           {.limits = limits, .mode = mode, .cancel = stopped, .retries = retries});
  }
  /// The program with another text for its first file.
  [[nodiscard]] judge::Build build(std::string text, judge::BuildMode mode) const {
    judge::Source changed = source;
    changed.files[0].text = std::move(text);
    return build(changed, mode);
  }
};

/// One thing that was observed in the program.
struct Evidence {
  std::vector<int> lines;  ///< of the first file, the likeliest first; there may be none
  Text cause;              ///< a sentence or two for a beginner
  /// Titled blocks whose layout matters, such as a board beside the right one.
  std::vector<std::pair<Text, Text>> exhibits{};
};

}  // namespace gridwit::debug
