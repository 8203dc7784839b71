#pragma once

// What a toolchain writes to a folder for one source, and how it fills in a Language's commands.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/source.hpp"

namespace gridwit::judge {

using Words = std::vector<std::string>;

/// A little more than the memory limit, so that memory always runs out before the stack does.
constexpr std::uint64_t stack_for(std::uint64_t memory) { return memory + (16 * mebibyte); }

struct BuildPlan {
  BuildPlan(const Source& source, Limits limits, BuildMode mode);

  /// The words of a Language's command. A placeholder with several values gives a word for each.
  [[nodiscard]] Words expand(std::string_view command) const;

  /// A compiler's message or a traceback, with the user's names in place of the copies'.
  [[nodiscard]] std::string restore_names(std::string message) const;

  struct Copy {
    std::string name;
    std::string original_name;
    std::string text;
  };
  std::vector<Copy> copies;
  Words input_files;
  std::uint64_t stack_bytes = 0;  ///< what the system must allow
  Words folders;                  ///< where the copies have been, which messages leave out
  /// By placeholder, such as "{entry}". The toolchain adds those that only it knows.
  std::map<std::string, Words> values;
};

}  // namespace gridwit::judge
