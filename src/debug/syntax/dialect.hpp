#pragma once

// All that the debugger knows of a language: its grammar, and how it spells a few constructs.
// Edits are written once, against this.

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"

struct TSLanguage;

namespace gridwit::debug {

enum class Family : std::uint8_t { c, java, python, javascript };

using Words = std::vector<std::string_view>;

/// In a snippet, $0 to $9 stand for arguments and a tab for one level of indentation. An empty
/// snippet means that the language has no short way to say it.
struct Dialect {
  Family family = Family::c;
  const TSLanguage* (*grammar)() = nullptr;
  /// Roughly how many steps (loop rounds and calls) a variant takes in a second.
  std::uint64_t steps_per_second = 0;

  Words readers{};   ///< A statement that holds one of these reads input.
  Words printers{};  ///< A statement that starts with one of these prints.
  std::string_view print{};

  std::string_view end = ";";  ///< of a simple statement
  std::string_view and_ = "&&";
  std::string_view or_ = "||";
  std::string_view not_ = "!($0)";
  std::string_view true_ = "true";
  std::string_view false_ = "false";
  std::string_view guard = "if ($0) $1";  ///< around one simple statement
  std::string_view if_ = "if ($0) {\n\t$1\n}";
  std::string_view ternary = "$0 ? $1 : $2";  ///< condition, then, else
  std::string_view declare = "int $0 = $1;";
  std::string_view wide_type{};  ///< for an `int` that overflows
  std::string_view max = "Math.max($0, $1)";
  std::string_view max_of_list{};
  std::string_view length = "$0.length";
  std::string_view is_empty{};
  std::string_view sort{};                ///< a statement that sorts the list of numbers $0
  std::string_view component = "$0[$1]";  ///< of a pair or a short list

  /// Tables are arrays of arrays.
  std::string_view copy_table{};
  std::string_view max_of_table{};
  Words shallow_copies{};  ///< of $0
  Words clear{};           ///< statements that empty $0, one for each kind of container
  /// A record $0 of what a search has visited: its declaration, and a test and a mark of $1.
  struct Visited {
    std::string_view declare{};
    std::string_view test{};
    std::string_view mark{};  ///< empty if the test marks too
  };
  Visited visited_table{};  ///< It is declared like the table $1, and a cell is "[x][y]".
  Visited visited_set{};    ///< A state is "x, y, keys".

  /// Whether types are declared and the program is compiled.
  [[nodiscard]] bool typed() const { return family == Family::c || family == Family::java; }
  [[nodiscard]] bool braces() const { return family != Family::python; }
};

/// Null for a language that the debugger cannot read.
const Dialect* dialect_of(const judge::Language& language);

std::string fill(std::string_view snippet, std::initializer_list<std::string_view> arguments);

}  // namespace gridwit::debug
