#pragma once

// Reads a traceback or a sanitizer's report for the lines and the kind of a crash.

#include <optional>

#include "base/message.hpp"
#include "debug/syntax/dialect.hpp"
#include "judge/source.hpp"

namespace gridwit::debug {

enum class CrashKind : std::uint8_t { other, index, recursion };

struct CrashSign {
  std::string_view words;
  Phrase meaning;
  CrashKind kind = CrashKind::other;
};

struct CrashReport {
  std::vector<int> frames;  ///< lines of the file, the innermost first
  const CrashSign* sign = nullptr;
  std::string message;
};

/// Nothing if `text` names no line of `file`.
std::optional<CrashReport> read_crash(std::string_view text, const judge::SourceFile& file,
                                      Family family);

}  // namespace gridwit::debug
