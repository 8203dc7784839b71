#pragma once

// Runs the debugger's methods on a failing program, and merges what they find.

#include "debug/repair/repair.hpp"

namespace gridwit::debug {

inline constexpr std::size_t max_lines = 3;

enum class Stage : std::uint8_t { observing, repairing, verifying };

struct DebuggerOptions {
  /// Until Context::stopped comes true by the clock.
  std::function<double()> seconds_left;
  /// With the number of variants tried so far, from any thread.
  std::function<void(Stage, std::size_t variants)> progress;
};

struct Conclusion {
  std::optional<Patch> patch{};
  std::vector<Evidence> evidence{};  ///< the strongest first
  std::vector<int> lines{};          ///< at most `max_lines`, the likeliest first
};

/// Once the context has stopped, returns what has been found.
Conclusion find_fault(const Context& context, const DebuggerOptions& options);

}  // namespace gridwit::debug
