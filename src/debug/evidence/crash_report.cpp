#include "debug/evidence/crash_report.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

#include "debug/evidence/messages.hpp"

namespace gridwit::debug {
namespace {

/// The first that a report holds is taken.
constexpr std::array crash_signs{
    CrashSign{"RecursionError", say::crash_recursion_limit, CrashKind::recursion},
    CrashSign{"StackOverflowError", say::crash_stack_overflow, CrashKind::recursion},
    CrashSign{"stack-overflow", say::crash_stack_overflow, CrashKind::recursion},
    CrashSign{"Maximum call stack", say::crash_stack_overflow, CrashKind::recursion},
    CrashSign{"!this->empty()", say::crash_empty},
    CrashSign{"from an empty", say::crash_empty},
    CrashSign{"from empty", say::crash_empty},
    CrashSign{"empty sequence", say::crash_empty},
    CrashSign{"argument is empty", say::crash_empty},
    CrashSign{"EmptyStackException", say::crash_empty},
    CrashSign{"EOFError", say::crash_end_of_input},
    CrashSign{"invalid literal for int", say::crash_not_a_number},
    CrashSign{"NumberFormatException", say::crash_not_a_number},
    CrashSign{"InputMismatchException", say::crash_not_a_number},
    CrashSign{"IndexError", say::crash_index, CrashKind::index},
    CrashSign{"IndexOutOfBounds", say::crash_index, CrashKind::index},
    CrashSign{"out of bounds", say::crash_index, CrashKind::index},
    CrashSign{"insufficient space", say::crash_index, CrashKind::index},
    CrashSign{"buffer-overflow", say::crash_index, CrashKind::index},
    CrashSign{"buffer-underflow", say::crash_index, CrashKind::index},
    CrashSign{"< this->size()", say::crash_index, CrashKind::index},
    CrashSign{"<= size()", say::crash_index, CrashKind::index},
    CrashSign{"out_of_range", say::crash_index, CrashKind::index},
    CrashSign{"properties of undefined", say::crash_no_object, CrashKind::index},
    CrashSign{"NullPointerException", say::crash_no_object},
    CrashSign{"NoneType", say::crash_no_object},
    CrashSign{"null pointer", say::crash_no_object},
    CrashSign{"NameError", say::crash_no_value},
    CrashSign{"UnboundLocalError", say::crash_no_value},
    CrashSign{"ReferenceError", say::crash_no_value},
    CrashSign{"without returning a value", say::crash_no_return},
    CrashSign{"integer overflow", say::crash_overflow},
    CrashSign{"runtime error: shift", say::crash_shift},
    CrashSign{"by zero", say::crash_division},
    CrashSign{"use-after-", say::crash_dangling}};

/// The line of the report that says what happened.
std::string crash_message(std::string_view report, Family family) {
  const auto line_at = [&](std::size_t at) {
    const std::size_t begin = report.rfind('\n', at) + 1;
    return std::string(report.substr(begin, report.find('\n', at) - begin));
  };
  if (family == Family::python) return line_at(report.find_last_not_of('\n'));
  for (const std::string_view lead : {"runtime error: ", "thread \"main\" ", "SUMMARY: "}) {
    const std::size_t at = report.find(lead);
    if (at == std::string_view::npos) continue;
    const std::string line = line_at(at);
    return line.substr(line.find(lead) + lead.size());
  }
  const std::size_t at = report.find("Error");
  return at == std::string_view::npos ? "" : line_at(at);
}

}  // namespace

std::optional<CrashReport> read_crash(std::string_view text, const judge::SourceFile& file,
                                      Family family) {
  const std::string mark = file.name + (family == Family::python ? "\", line " : ":");
  const auto lines = std::ranges::count(file.text, '\n') + 1;
  CrashReport report;
  for (std::size_t at = 0; (at = text.find(mark, at)) != std::string_view::npos;) {
    // As in main.cpp against domain.cpp.
    const bool whole =
        at == 0 || std::string_view("\n /(\"").find(text[at - 1]) != std::string::npos;
    at += mark.size();
    int line = 0;
    std::from_chars(text.data() + at, text.data() + text.size(), line);
    if (whole && line > 0 && line <= lines) report.frames.push_back(line);
  }
  if (report.frames.empty()) return std::nullopt;
  if (family == Family::python) std::ranges::reverse(report.frames);
  report.message = crash_message(text, family);
  // A traceback quotes the program, whose words are no signs.
  const std::string_view searched = family == Family::c ? text : report.message;
  for (const CrashSign& sign : std::views::reverse(crash_signs)) {
    if (searched.find(sign.words) != std::string_view::npos) report.sign = &sign;
  }
  return report;
}

}  // namespace gridwit::debug
