#pragma once

// Generate-and-validate program repair: tries edits, the likeliest first, on the cases that fail.
// An edit that mends some of them and spoils none becomes the start of further edits, up to three.

#include "debug/repair/patch.hpp"

namespace gridwit::debug {

struct RepairOptions {
  /// The search leaves a part of them to other methods, which only a verification may use up.
  std::function<double()> seconds_left;
  std::vector<int> suspects{};  ///< Edits on these lines go first.
  bool templates_only = false;  ///< for a program that is plainly unfinished
  std::function<void(std::size_t variants, bool verifying)> progress{};
};

struct Repair {
  std::optional<Patch> patch{};  ///< only one that has passed verify() whole
  /// Without a patch, the line of a likely edit that mends most of the failures, or all wrong
  /// answers.
  std::optional<Evidence> partial_fix{};
};

Repair repair(const Context& context, const RepairOptions& options);

}  // namespace gridwit::debug
