#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace gridwit::test {

/// The built command, and a path in the checkout.
std::string command_path();
std::string source_path(std::string_view relative);

/// A new folder that is removed with its contents.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  Scratch(Scratch&&) = delete;
  Scratch& operator=(Scratch&&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(std::string_view name = "") const;
  /// Makes the file and any folders above it; returns its path.
  std::string write(std::string_view name, std::string_view contents) const;  // NOLINT(*-nodiscard)

 private:
  std::string folder_;
};

struct Finished {
  int status = 0;  ///< The exit status, or 128 + the signal.
  std::string out;
  std::string err;
};

/// A running program, found on PATH, with LC_ALL=C.UTF-8 unless it is started through `env`.
class Process {
 public:
  explicit Process(const std::vector<std::string>& words, std::string_view input = "");
  [[nodiscard]] pid_t id() const { return id_; }
  /// What it has printed so far.
  [[nodiscard]] std::string out() const;
  [[nodiscard]] std::string err() const;
  Finished wait();

 private:
  Scratch streams_;
  pid_t id_ = 0;
};

/// Runs the built command to its end.
Finished run_gridwit(std::vector<std::string> arguments, std::string_view input = "");

/// Runs a bash script in which $GRIDWIT is the built command.
Finished run_shell(const std::string& script, std::string_view input = "");

}  // namespace gridwit::test
