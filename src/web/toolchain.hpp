#pragma once

// Builds and runs programs with the worker's runtime, and keeps the browser's own failures from
// becoming verdicts.

#include "judge/toolchain.hpp"
#include "web/jobs.hpp"

namespace gridwit::web {

/// At first it runs the user's program. That gets a wider time limit, since a browser is slower,
/// and a run that the browser cannot do is `stopped`, which says nothing about the program.
class BrowserToolchain : public judge::Toolchain {
 public:
  judge::Build build(const judge::Source& source, const judge::BuildOptions& options) override;
  std::unique_ptr<judge::Runner> command(const std::vector<std::string>& words,
                                         judge::Limits limits) override;
  [[nodiscard]] std::optional<Text> confinement_warning() const override { return std::nullopt; }

  /// From now on it runs the debugger's variants. A doubt must only discard one, so the time limit
  /// is the command's, and what the browser cannot do is a crash.
  void start_debugging() { debugging_ = true; }

  /// The first thing in the user's program that the browser could not do, or null.
  [[nodiscard]] const Json& unsupported() const { return unsupported_; }
  /// Whether so many runs in a row were of that kind that more cases are not worth trying.
  [[nodiscard]] bool hopeless() const { return unsupported_in_a_row_ >= 20; }

 private:
  class Program;

  void note_unsupported(const Json& unsupported);

  bool debugging_ = false;
  Json unsupported_;
  int unsupported_in_a_row_ = 0;
};

}  // namespace gridwit::web
