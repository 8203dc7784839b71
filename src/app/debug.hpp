#pragma once

// `debug`: a program and a problem in; the judge's report, the lines at fault and a patch out.

#include "app/judge.hpp"
#include "debug/debugger.hpp"

namespace gridwit::app {

struct DebugRequest {
  NamedProblem problem;
  judge::Submission submission;
  judge::StressOptions options{};  ///< Its time is a share of `seconds`, whatever it says.
  /// For everything. The judge still gets the least that it needs to reach a verdict.
  double seconds = 60;
  bool hint = false;  ///< Hold the patch back.
  /// Gets the report of a program that has failed, before the search for the fault starts.
  std::function<void(const judge::ProgramReport&)> on_failure{};
};

struct DebugProgress {
  JudgeProgress judging{};
  std::optional<debug::Stage> stage{};  ///< none while it is judged
  std::size_t variants = 0;
};

struct DebugResult {
  judge::ProgramReport report;
  std::optional<std::string> fixed{};  ///< the bytes of the patched file
  Text hint{};                         ///< with a patch: its cause, as `hint` words it
};

/// Nothing if the options' `cancel` came true before the verdict; after it, what was found by then.
/// `on_progress` is called many times a second, from any thread but never from two at once.
/// Throws Error if the program cannot be judged.
std::optional<DebugResult> debug_program(
    const DebugRequest& request, judge::Toolchain& toolchain,
    const std::function<void(const DebugProgress&)>& on_progress = {});

}  // namespace gridwit::app
