#pragma once

// `judge`: programs and a problem in, reports out.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "judge/reports/report.hpp"
#include "problems/folder_problem.hpp"
#include "puzzles/puzzle.hpp"

namespace gridwit::app {

/// What PUZZLE stands for in `judge`, `debug` and `gen`.
struct NamedProblem {
  std::string name;  ///< as the user wrote it
  std::shared_ptr<const testgen::Problem> problem;
  /// Reads the user's own cases and draws replays. Null unless it is a built-in puzzle.
  std::shared_ptr<const Puzzle> puzzle{};
  std::string stem = name;  ///< for the names of files: a folder's own name
};

/// A built-in puzzle, else a number in the chosen collection, else a problem folder, whose programs
/// are built now. Throws Error for anything else, for a faulty folder, and for an option that the
/// original problem does not have.
NamedProblem open_problem(const std::string& name, const Settings& settings,
                          const problems::FolderOptions& options = {});

/// The problem's limits with the language's allowance.
judge::Limits limits_for(const NamedProblem& problem, const judge::Language& language);

/// Builds one program and stress-tests it. Throws Error if it cannot be judged.
judge::Grade grade(const NamedProblem& problem, const judge::Submission& submission,
                   judge::Toolchain& toolchain, const judge::StressOptions& options);

/// judge::report_of() with the replays of the counterexample, where the problem has them.
judge::ProgramReport report_with_replays(const NamedProblem& problem, const judge::Grade& grade);

struct JudgeRequest {
  NamedProblem problem;
  std::vector<judge::Submission> submissions;
  judge::StressOptions options{};  ///< Its threads are shared among the programs.
};

struct JudgeProgress {
  std::size_t programs = 0;             ///< finished
  std::size_t cases = 0;                ///< over all programs
  std::optional<judge::Phase> phase{};  ///< of the latest run; none before the first
};

/// Called from any thread, but never from two at once. Reports and errors come in the order of
/// the submissions.
struct JudgeListener {
  std::function<void(const JudgeProgress&)> on_progress{};  ///< many times a second
  std::function<void(const judge::ProgramReport&)> on_report{};
  std::function<void(const Text&)> on_error{};  ///< why one program could not be judged
};

/// Judges the programs side by side. There is no report for one that could not be judged, or that
/// was unfinished when the options' `cancel` came true.
std::vector<judge::ProgramReport> judge_all(const JudgeRequest& request,
                                            judge::Toolchain& toolchain,
                                            const JudgeListener& listener = {});

}  // namespace gridwit::app
