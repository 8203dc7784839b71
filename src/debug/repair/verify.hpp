#pragma once

// What a patched program must pass before the patch is shown.

#include <span>

#include "debug/context.hpp"

namespace gridwit::debug {

struct Verification {
  bool passed = false;    ///< False with no failure if it does not compile, or time ran out.
  std::size_t cases = 0;  ///< fresh ones
  std::optional<testgen::TestCase> failure{};
  bool too_slow = false;  ///< The failure is of time or memory.
};

inline bool is_too_slow(judge::Verdict verdict) {
  return verdict == judge::Verdict::time_limit || verdict == judge::Verdict::memory_limit;
}

/// Builds `text` as the original judge would, and runs the known `failures`, their turned and
/// mirrored copies, and then cases of every kind that the search for the patch has not seen.
Verification verify(const Context& context, std::string text,
                    std::span<const testgen::TestCase> failures);

}  // namespace gridwit::debug
