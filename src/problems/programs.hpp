#pragma once

// The programs of a problem folder, built and run by the judge's toolchain.

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/toolchain.hpp"
#include "problems/folder_problem.hpp"

namespace gridwit::problems {

/// What the folder's solutions make of one input. Without an answer it is no case.
struct Solved {
  std::optional<std::string> answer{};
  /// A solution failed or two disagree. Otherwise no answer means that a solution needs nearly all
  /// of a limit, so that a verdict would depend on the machine.
  std::optional<Text> fault{};
};

struct Checked {
  bool accepted = false;
  std::string message{};        ///< the checker's
  std::optional<Text> fault{};  ///< of the checker
};

/// Safe to use from several threads at once. Every function throws Interrupted once `cancel` is
/// true, and Error for the machine's trouble.
class Programs {
 public:
  /// Builds them all. Throws Error for one that the problem cannot do without.
  Programs(const Folder& folder, FolderOptions options);

  [[nodiscard]] bool has_solution() const { return !solutions_.empty(); }
  [[nodiscard]] bool has_validator() const { return !folder_->validator.empty(); }

  /// Runs a generator, or with no seed a singlegen.
  [[nodiscard]] judge::Run generate(const std::string& name,
                                    std::optional<std::uint64_t> seed) const;
  /// Why the validator refuses `input`; nothing if it does not, or there is none.
  [[nodiscard]] std::optional<Text> objection_to(std::string_view input) const;

  /// For an input that the folder gave or made. `origin` names it in a fault.
  [[nodiscard]] Solved solve_given(std::string_view input, const Text& origin) const;
  /// For an input of ours, which may break a promise of the statement that the validator leaves
  /// out. Each solution gets only `share` of its time, and must do nothing undefined.
  [[nodiscard]] Solved solve_derived(std::string_view input, double share) const;

  /// By the checker, or else by the format's comparison.
  [[nodiscard]] Checked check(std::string_view input, std::string_view output,
                              std::string_view answer) const;
  /// The same, also where the output is the answer itself.
  [[nodiscard]] Checked run_checker(std::string_view input, std::string_view output,
                                    std::string_view answer) const;

  /// The CPU time that the solutions have used so far.
  [[nodiscard]] double seconds_solving() const { return seconds_solving_; }

  /// Ends the opening: a solution that has done undefined things so far may go on doing them.
  void settle() { settled_ = true; }

 private:
  struct Program {
    std::unique_ptr<judge::Runner> runner;
    judge::Limits allowed;  ///< what a student gets in its language
    std::optional<Text> failure;
    mutable std::atomic<bool> always_undefined = false;
  };

  void build(const std::string& name, Program& program) const;
  [[nodiscard]] judge::Run run(const std::string& name, std::string_view input,
                               judge::RunOptions options = {}) const;
  [[nodiscard]] Solved solve(std::string_view input, std::optional<double> share,
                             const Text& origin) const;

  const Folder* folder_;
  FolderOptions options_;
  std::unique_ptr<judge::Toolchain> toolchain_ = options_.open_toolchain();
  std::map<std::string, Program> programs_;
  std::vector<std::string> solutions_;  ///< those that were built; the first gives the answers
  bool settled_ = false;
  mutable std::atomic<double> seconds_solving_ = 0;
};

/// The problem's own limits, before any language's allowance.
judge::Limits limits_of(const Metadata& metadata);

/// Without the blanks at the end of each line, and the empty lines at the end.
std::string trimmed_lines(std::string_view text);

/// How a run failed, and the end of its standard error.
Text failure_of(const judge::Run& run);

}  // namespace gridwit::problems
