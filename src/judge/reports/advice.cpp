#include "judge/reports/advice.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

#include "base/unicode.hpp"
#include "judge/languages/tokens.hpp"
#include "judge/reports/advice_messages.hpp"

namespace gridwit::judge {
namespace {

constexpr std::size_t most_notes = 5;

constexpr auto standard_forms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"scanf_s", "scanf"},
    {"sscanf_s", "sscanf"},
    {"fscanf_s", "fscanf"},
    {"printf_s", "printf"},
    {"sprintf_s", "snprintf"},
    {"gets", "fgets(text, sizeof text, stdin)"},
    {"gets_s", "fgets(text, sizeof text, stdin)"},
    {"fopen_s", "file = fopen(name, mode)"},
    {"freopen_s", "freopen(name, mode, stdin)"},
    {"strcpy_s", "strcpy(to, from)"},
    {"strcat_s", "strcat(to, from)"},
    {"memcpy_s", "memcpy(to, from, size)"},
    {"itoa", "sprintf(text, \"%d\", number)"},
    {"_itoa", "sprintf(text, \"%d\", number)"},
    {"getch", "getchar"},
    {"_getch", "getchar"},
    {"__int64", "long long"},
    {"__max", "(a > b ? a : b)"},
    {"__min", "(a < b ? a : b)"},
    {"_countof", "sizeof array / sizeof array[0]"},
});
constexpr std::array<std::string_view, 9> windows_headers{"pch.h",     "stdafx.h",  "framework.h",
                                                          "windows.h", "Windows.h", "conio.h",
                                                          "tchar.h",   "crtdbg.h",  "intrin.h"};

bool has_part(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// What stands between the first `open` and the next `close`, or nothing.
std::string_view text_between(std::string_view text, std::string_view open,
                              std::string_view close) {
  const std::size_t start = text.find(open);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + open.size());
  return text.substr(0, text.find(close));
}

/// The name in a declaration as gcc quotes it: `y1` of ‘int y1 [4]’, `time` of ‘int time(int)’.
std::string_view quoted_name(std::string_view message) {
  const std::string_view quoted = text_between(message, "‘", "’");
  const Tokens tokens = tokenize(quoted.substr(0, quoted.find_first_of("[(")));
  return tokens.empty() ? "" : tokens.back();
}

class Adviser {
 public:
  explicit Adviser(const Source& source) : source_(source) {}

  void read_errors(const std::string& messages) {
    const std::vector<std::string> lines = unindented_lines(messages);
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      // The linker knows no line.
      const std::string_view unlinked = text_between(*line, "undefined reference to `", "'");
      advise_standard_form(place_of_tokens({unlinked, "("}), unlinked);
      const auto place = place_in(*line);
      if (!place || !has_part(*line, " error: ")) continue;
      const auto next = std::find_if(line + 1, lines.end(), [](const std::string& later) {
        return has_part(later, " error: ");
      });
      read_error(*place, *line, {line + 1, next});
    }
  }

  // The second warning is also given where every path does return, so it needs a symptom.
  void read_warnings(const std::string& messages, const Run& run) {
    for (const std::string& line : unindented_lines(messages)) {
      const std::string_view warning = text_between(line, " warning: ", " [-Wreturn-type]");
      if (warning.starts_with("no return statement") ||
          (warning.starts_with("control reaches end") && run.exit_reason != ExitReason::finished)) {
        add(place_in(line), say::return_missing(printable(warning)));
      }
    }
  }

  void read_crash(const Run& run) {
    if (source_.language->id == "c" && run.signal.empty()) {
      if (const auto main = place_of_tokens({"void", "main", "("}))
        add(main, say::main_returns_int());
    }
    // Python lists the innermost call last, the others first.
    const bool python = source_.language->imports == Imports::modules;
    const std::string& trace = run.error_tail;
    std::optional<Note> place;
    std::istringstream lines(trace);
    for (std::string line; std::getline(lines, line);) {
      if (const auto found = place_in(line); found && (python || !place)) place = found;
    }
    for (const char* sign :
         {"No module named '", "Cannot find module '", "Cannot find package '"}) {
      const std::string_view name = text_between(trace, sign, "'");
      if (!name.empty() && !has_part(name, "/")) add(place, say::module_missing(printable(name)));
    }
    for (const char* sign :
         {"FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"}) {
      if (has_part(trace, sign)) add(place, say::file_not_there());
    }
    if (has_part(trace, "\nRecursionError") &&
        !has_part(source_.files.front().text, "setrecursionlimit")) {
      add(place, say::recursion_too_deep());
    }
  }

  std::vector<Note> take() { return std::move(notes_); }

 private:
  // The indented ones quote the source.
  static std::vector<std::string> unindented_lines(const std::string& text) {
    std::vector<std::string> kept;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with(' ')) kept.push_back(line);
    }
    return kept;
  }

  /// `details` are the compiler's lines up to its next error.
  void read_error(const Note& place, std::string_view error, std::span<const std::string> details) {
    const std::string_view name = quoted_name(error);
    const std::string_view header = text_between(error, "fatal error: ", ": No such file");
    if (std::ranges::count(windows_headers, header) > 0) add(place, say::windows_header(header));
    if (has_part(error, "main’ must return")) add(place, say::main_returns_int());
    if (error.ends_with(" does not exist") && has_part(error, "error: package ") &&
        line_at(place).starts_with("import")) {
      add(place, say::module_missing(printable(text_between(error, "error: package ", " "))));
    }
    const bool unknown = has_part(error, "not declared") || has_part(error, "not name a type") ||
                         has_part(error, "unknown type name") || has_part(error, "not a member of");
    const bool clash = has_part(error, "redeclared as different") ||
                       has_part(error, "conflicting") || has_part(error, "’ is ambiguous");
    if (unknown) advise_standard_form(place, name);
    for (const std::string& detail : details) {
      const std::string_view needed = text_between(detail, "is defined in header ‘", "’");
      if (unknown && !needed.empty())
        add(place, say::header_forgotten(printable(name), printable(needed)));
      if (clash && !has_part(error, "call of overloaded") && has_part(detail, " note: ") &&
          detail.starts_with('/') && has_part(detail, "/include/")) {
        add(own_declaration(details).value_or(place), say::library_has_name(printable(name)));
      }
    }
  }

  // An ambiguous name is reported where it is used, and its declaration is among the candidates.
  [[nodiscard]] std::optional<Note> own_declaration(std::span<const std::string> details) const {
    for (const std::string& detail : details) {
      if (auto place = place_in(detail); place && has_part(detail, " note: ")) return place;
    }
    return std::nullopt;
  }

  void advise_standard_form(const std::optional<Note>& place, std::string_view name) {
    for (const auto& [foreign, standard] : standard_forms) {
      if (name == foreign) add(place, say::not_in_gcc(name, standard));
    }
  }

  /// Of the user's files, in `name:3` or `"name", line 3`.
  [[nodiscard]] std::optional<Note> place_in(std::string_view text) const {
    for (const SourceFile& file : source_.files) {
      for (const std::string& mark : {file.name + ":", file.name + "\", line "}) {
        const std::size_t at = text.find(mark);
        if (at == std::string_view::npos || (at > 0 && !has_part(" (\"", text.substr(at - 1, 1)))) {
          continue;
        }
        Note place{file.name, 0, {}};
        std::from_chars(text.data() + at + mark.size(), text.data() + text.size(), place.line);
        if (place.line > 0) return place;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Note> place_of_tokens(
      std::initializer_list<std::string_view> wanted) const {
    if (wanted.begin()->empty()) return std::nullopt;
    for (const SourceFile& file : source_.files) {
      const std::string_view found = find_tokens(tokenize(file.text), wanted);
      if (found.empty()) continue;
      const std::string before = file.text.substr(0, found.data() - file.text.data());
      return Note{file.name, 1 + static_cast<int>(std::ranges::count(before, '\n')), {}};
    }
    return std::nullopt;
  }

  /// Without its indentation.
  [[nodiscard]] std::string line_at(const Note& place) const {
    std::istringstream lines(std::ranges::find(source_.files, place.file, &SourceFile::name)->text);
    std::string line;
    for (int number = 0; number < place.line && lines; ++number) std::getline(lines, line);
    return line.erase(0, line.find_first_not_of(" \t"));
  }

  void add(const std::optional<Note>& place, const Text& text) {
    if (notes_.size() == most_notes || std::ranges::count(notes_, text, &Note::text) > 0) return;
    notes_.push_back(place.value_or(Note{source_.files.front().name, 0, {}}));
    notes_.back().text = text;
  }

  const Source& source_;
  std::vector<Note> notes_;
};

}  // namespace

std::vector<Note> advice(const Source& source, const Run& compiler, const Run* failed_run) {
  if (source.files.empty()) return {};
  Adviser adviser(source);
  if (failed_run == nullptr) {
    adviser.read_errors(compiler.error_tail);
  } else {
    if (failed_run->exit_reason == ExitReason::crashed) adviser.read_crash(*failed_run);
    adviser.read_warnings(compiler.error_tail, *failed_run);
  }
  return adviser.take();
}

Text describe(const Note& note) {
  return note.line == 0 ? note.text : say::note_at_line(printable(note.file), note.line, note.text);
}

}  // namespace gridwit::judge
