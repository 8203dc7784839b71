#pragma once

// `judge auto`: a study group's paths in, its sources sorted by problem out.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "problems/collection.hpp"

namespace gridwit::app {

/// The paths in a list such as `git diff --name-only` prints: a line each, quoted by git where it
/// likes, or with a zero byte after each.
std::vector<std::string> paths_in_list(std::string_view list);

/// The paths that operands stand for. One that names no file may be a whole list, or a piece of a
/// path that the shell split at its blanks.
std::vector<std::string> paths_in_operands(std::span<const std::string> operands);

struct PlacedFile {
  std::string path;
  std::string number{};  ///< of its problem; empty if that cannot be told
  std::string title{};
  std::optional<Text> obstacle{};  ///< why it cannot be judged
  /// It may be for another problem after all, so only right answers show that it can be judged.
  bool tentative = false;
};

/// Each file, once, that is or is under one of `paths` and may be a program. Those that can be
/// judged come first; then the order is by problem and path. Throws Error.
std::vector<PlacedFile> place_files(const std::vector<std::string>& paths,
                                    const std::optional<problems::Collection>& collection);

}  // namespace gridwit::app
