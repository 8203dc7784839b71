#pragma once

// Applies changes to the user's file as it was saved.

#include "debug/syntax/edit.hpp"
#include "judge/source.hpp"

namespace gridwit::debug {

struct FixedFile {
  std::string bytes;  ///< in the encoding of the original, with its line ends
  std::string diff;   ///< unified, in UTF-8
};

/// `changes` are of `file.text`. Lines that they do not touch keep their bytes.
FixedFile apply_to_file(const judge::SourceFile& file, Changes changes);

}  // namespace gridwit::debug
