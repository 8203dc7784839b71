#pragma once

// Edits as the student sees them: a diff, its lines, and a sentence on each fault.

#include "debug/context.hpp"
#include "debug/syntax/edit.hpp"

namespace gridwit::debug {

struct Patch {
  std::string diff;
  std::string bytes;  ///< the whole fixed file, in its own encoding and line ends
  std::vector<int> lines;
  Text cause;
  Text hint;              ///< the kind of fault, without the fix
  bool shortcut = false;  ///< It only switches a shortcut off.
  std::size_t cases = 0;  ///< fresh cases that it passed
};

Patch make_patch(const Context& context, std::span<const Edit> edits, std::size_t cases);

/// The first line of each edit, then its others, up to three in all.
std::vector<int> lines_of(const Syntax& syntax, std::span<const Edit> edits);

}  // namespace gridwit::debug
