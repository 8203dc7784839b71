#pragma once

// Programs as students save them. The judge builds a copy, and never touches the files themselves.

#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"

namespace gridwit::judge {

constexpr std::size_t largest_source = 4 * mebibyte;

struct SourceFile {
  std::string name;     ///< relative to the folder of the first file
  std::string bytes{};  ///< as saved
  std::string text{};   ///< UTF-8 and LF, with no byte-order mark; the lines are those of `bytes`
  std::string encoding{};  ///< of `bytes`
};

struct Source {
  const Language* language = nullptr;
  std::vector<SourceFile> files{};  ///< The first holds the entry point.
  std::string folder{};             ///< Of the user's files, if they are on a disk.
};

/// UTF-8 with LF, from UTF-8, UTF-16 or CP949.
std::string decode_text(std::string_view bytes);

SourceFile source_file(std::string name, std::string bytes);

/// The short texts with a dot or a slash that stand between two neighbouring quotes, each once.
/// Some are no literals, so a wrong guess must be harmless.
std::vector<std::string> quoted_paths(std::string_view text);

/// input.txt, then other relative paths such as "res/17135.txt" that the text seems to read.
std::vector<std::string> input_files_of(std::string_view text);

}  // namespace gridwit::judge
