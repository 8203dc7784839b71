#pragma once

// Harder inputs than a generator makes: its sizes and numbers, pushed as far as they may go.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace gridwit::problems {

using Validator = std::function<bool(const std::string& input)>;

/// A few changes: a number or a size at its limit, ties, another order, or a cut. The result is
/// `input` or one that `valid` accepted, and depends on nothing but the arguments.
std::string varied(std::string input, std::uint64_t seed, const Validator& valid);

/// Likewise, with every size at its limit, within 2 MiB. An odd seed raises the numbers too.
std::string enlarged(std::string input, std::uint64_t seed, const Validator& valid);

/// The other inputs that reversing one of the likeliest axes gives. They may be invalid.
std::vector<std::string> mirrored(const std::string& input);

}  // namespace gridwit::problems
