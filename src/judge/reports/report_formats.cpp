// Draws reports as plain text, Markdown, a page, JSON and CSV. In each, the user's text stays text.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "judge/messages.hpp"
#include "judge/reports/report.hpp"
#include "platform/console.hpp"
#include "replay/transcript.hpp"

namespace gridwit::judge {
namespace {

/// Printable, and without the newlines at its end.
std::string shown(std::string_view text) {
  return printable(text.substr(0, text.find_last_not_of('\n') + 1), "\n\t");
}
Text shown(const Text& text) { return {shown(text.en), shown(text.ko)}; }

/// `text` with `prefix` after each newline.
std::string hanging(std::string_view text, std::string_view prefix) {
  std::string lines;
  for (const char letter : text) (lines += letter) += letter == '\n' ? prefix : "";
  return lines;
}

std::string blanks(int count) {
  std::string text(static_cast<std::size_t>(count), ' ');
  return text;
}

bool failed(const ProgramReport& report) { return report.verdict != Verdict::accepted; }
bool passed(const ProgramReport& report) {
  return report.judged && !failed(report) && report.conclusive;
}

Text verdict_label(const ProgramReport& report) {
  if (!report.judged) return report.verdict_name;
  Text label = as_text(fmt::format("{} (", verdict_code(report.verdict)));
  return (label += report.verdict_name) += as_text(')');
}

enum class Colour : std::uint8_t { red = 31, green, yellow };

std::string coloured(std::string_view text, Colour colour, TextStyle style) {
  return style.colour ? fmt::format("\x1B[1;{}m{}\x1B[0m", static_cast<int>(colour), text)
                      : std::string(text);
}

std::string coloured_verdict(const ProgramReport& report, TextStyle style) {
  const Colour accepted = passed(report) ? Colour::green : Colour::yellow;
  return coloured(verdict_label(report).in(style.locale), failed(report) ? Colour::red : accepted,
                  style);
}

bool has_problems(std::span<const ProgramReport> reports) {
  return !reports.empty() && reports.front().problem;
}

/// The columns before it hold the user's text, and the three after it numbers.
std::size_t verdict_column(std::span<const ProgramReport> reports) {
  return has_problems(reports) ? 2 : 1;
}

bool holds_numbers(std::span<const ProgramReport> reports, std::size_t column) {
  return column > verdict_column(reports) && column <= verdict_column(reports) + 3;
}

frames::Table table_of(std::span<const ProgramReport> reports) {
  const auto judged = std::ranges::count(reports, true, &ProgramReport::judged);
  frames::Table table{say::class_summary(std::ranges::count_if(reports, passed), judged),
                      {say::program_column(), say::verdict_column(), say::cases_column(),
                       say::slowest_column(), say::memory_column(), say::mistake_column()}};
  const auto undecided = std::ranges::count(reports, false, &ProgramReport::conclusive);
  if (undecided > 0) table.title += say::class_undecided(undecided);
  if (judged < std::ssize(reports))
    table.title += say::class_not_judged(std::ssize(reports) - judged);
  if (judged == 0) table.title = say::class_none_judged();
  if (has_problems(reports)) table.head.insert(table.head.begin(), say::problem_column());
  for (const ProgramReport& report : reports) {
    const auto figure = [&](const char* field, int digits, const char* unit) {
      if (!report.judged || report.verdict == Verdict::compile_error) return Text{};
      return as_text(fmt::format("{:.{}f} {}", report.record[field].get<double>(), digits, unit));
    };
    table.rows.push_back(
        {{as_text(printable(report.program)), verdict_label(report),
          as_text(report.judged ? report.record["cases"].dump() : ""),
          figure("slowest_seconds", 3, "s"), figure("peak_mib", 1, "MiB"), report.cause}});
    auto& cells = table.rows.back().cells;
    if (report.problem) cells.insert(cells.begin(), as_text(printable(*report.problem)));
  }
  return table;
}

/// Labels and values in two columns.
std::string aligned_facts(const Section& section, int indent, Locale locale) {
  int widest = 0;
  for (const auto& fact : section.facts) {
    widest = std::max(widest, display_width(fact.first.in(locale)));
  }
  std::string lines;
  for (const auto& [label, value] : section.facts) {
    lines += blanks(indent) + label.in(locale) + ':' +
             blanks(widest - display_width(label.in(locale)) + 1) +
             hanging(shown(value.in(locale)), blanks(indent + widest + 2)) + '\n';
  }
  return lines;
}

std::string plain_section(const ProgramReport& report, const Section& section, TextStyle style) {
  using enum Section::Kind;
  const std::string title = shown(section.title.in(style.locale));
  const std::string body = shown(section.body.in(style.locale));
  std::string text = title.empty() ? "" : title + (section.kind == paragraph ? "\n" : ":\n");
  if (section.kind == frame) {
    const frames::Scene& scene = report.replays.scenes.at(0);
    text += replay::still(scene, scene.opening, {style.locale, style.colour, 100});
  } else if (section.kind == quote || section.kind == source) {
    // The indent keeps a program's text from passing for the judge's own.
    text += "  " + hanging(body, "  ") + '\n';
  } else if (section.kind == diff) {
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
      end = body.find('\n', start);
      const std::string line = body.substr(start, end - start);
      const bool changed = line.starts_with('+') || line.starts_with('-');
      text +=
          (changed ? coloured(line, line[0] == '+' ? Colour::green : Colour::red, style) : line) +
          '\n';
    }
  } else if (!body.empty()) {
    text += body + '\n';
  }
  return text + aligned_facts(section, title.empty() ? 0 : 2, style.locale);
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char letter : shown(text)) {
    if (std::string_view("\\`*_[]<>#|~&$!").find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter == '\n' ? std::string("<br>") : std::string(1, letter);
  }
  return escaped;
}

/// More backticks than `text` has in a row. Only in code does GitHub leave @names and links alone.
std::string fence_for(std::string_view text, std::string fence) {
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

std::string markdown_code(std::string_view line) {
  return fmt::format("{0} {1} {0}", fence_for(line, "`"), line);
}

std::string markdown_code_cell(std::string_view line) {
  std::string cell;
  for (const char letter : markdown_code(line)) (cell += letter == '|' ? "\\" : "") += letter;
  return cell;
}

std::string markdown_section(const Section& section, Locale locale) {
  using enum Section::Kind;
  const std::string& title = section.title.in(locale);
  const std::string body = shown(section.body.in(locale));
  std::string text = title.empty() ? "" : "**" + markdown_text(title) + "**\n\n";
  if (section.kind != paragraph) {
    const std::string code = (body.empty() ? "" : body + '\n') + aligned_facts(section, 0, locale);
    return text + fmt::format("{0}{1}\n{2}{0}\n\n", fence_for(code, "```"),
                              section.kind == diff ? "diff" : "", code);
  }
  if (!body.empty()) text += markdown_text(body) + "\n\n";
  for (const auto& [label, value] : section.facts) {
    text += fmt::format("- {}: {}\n", label.in(locale), markdown_text(value.in(locale)));
  }
  return section.facts.empty() ? text : text + '\n';
}

void add_notes(std::vector<frames::Note>& notes, const Section& section) {
  using enum Section::Kind;
  if (section.kind == frame) return;
  frames::Note note{shown(section.title), shown(section.body), section.kind != paragraph};
  note.listing = section.kind == source || section.kind == diff;
  for (const auto& [label, value] : section.facts) note.points.emplace_back(label, shown(value));
  notes.push_back(std::move(note));
}

bool could_be_formula(std::string_view cell) {
  // East Asian versions of Excel take the full-width signs too.
  constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  if (cell.starts_with('\t') || cell.starts_with('\n')) return true;
  cell.remove_prefix(std::min(cell.find_first_not_of(" \t\n"), cell.size()));
  const bool whole_number = cell.size() > 1 && cell.starts_with('-') &&
                            cell.find_first_not_of("0123456789", 1) == std::string_view::npos;
  return !whole_number &&
         std::ranges::any_of(signs, [&](const char* sign) { return cell.starts_with(sign); });
}

std::string csv_cell(const nlohmann::ordered_json& value) {
  if (value.is_null()) return "";
  if (!value.is_string()) return value.dump();
  const auto& text = value.get_ref<const std::string&>();
  std::string cell = could_be_formula(text) ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace

std::string as_plain_text(const ProgramReport& report, TextStyle style) {
  std::string text = printable(report.program) + ": " + coloured_verdict(report, style) + '\n';
  for (const Section& section : report.sections) {
    text += '\n' + plain_section(report, section, style);
  }
  return text;
}

std::string as_text_table(std::span<const ProgramReport> reports, TextStyle style) {
  frames::Table table = table_of(reports);
  table.rows.insert(table.rows.begin(), {table.head});
  std::vector<int> widths(table.head.size());
  for (const frames::Row& row : table.rows) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row.cells[column].in(style.locale)));
    }
  }
  std::string text;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      std::string cell = table.rows[row].cells[column].in(style.locale);
      const std::string padding = blanks(widths[column] - display_width(cell));
      if (row > 0 && column == verdict_column(reports))
        cell = coloured_verdict(reports[row - 1], style);
      text += (holds_numbers(reports, column) ? padding + cell : cell + padding) + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  text += '\n' + table.title.in(style.locale) + '\n';
  if (std::ranges::any_of(reports, failed)) text += say::class_advice().in(style.locale) + '\n';
  return text;
}

std::string as_markdown(std::span<const ProgramReport> reports, Locale locale) {
  const frames::Table table = table_of(reports);
  std::string text = "|";
  for (const Text& heading : table.head) text += ' ' + heading.in(locale) + " |";
  text += "\n|";
  for (std::size_t column = 0; column < table.head.size(); ++column) {
    text += holds_numbers(reports, column) ? "--:|" : "---|";
  }
  for (std::size_t row = 0; row < reports.size(); ++row) {
    text += "\n|";
    for (std::size_t column = 0; column < table.head.size(); ++column) {
      const std::string& cell = table.rows[row].cells[column].in(locale);
      // A reason may quote a path.
      const bool users = column < verdict_column(reports) ||
                         (!reports[row].judged && column + 1 == table.head.size());
      text +=
          ' ' + (users && !cell.empty() ? markdown_code_cell(cell) : markdown_text(cell)) + " |";
    }
  }
  text += "\n\n" + markdown_text(table.title.in(locale)) + "\n\n";
  for (const ProgramReport& report : reports) {
    if (!failed(report)) continue;
    text += fmt::format("### {}: {}\n\n", markdown_code(printable(report.program)),
                        markdown_text(verdict_label(report).in(locale)));
    for (const Section& section : report.sections) {
      if (section.kind != Section::Kind::frame) text += markdown_section(section, locale);
    }
  }
  text.pop_back();
  return text;
}

frames::Report as_page(std::span<const ProgramReport> reports, Text title) {
  frames::Report page{std::move(title)};
  if (reports.size() > 1 || has_problems(reports)) page.index = table_of(reports);
  if (reports.empty()) page.cases.push_back({table_of(reports).title});  // A page needs a chapter.
  for (const ProgramReport& report : reports) {
    frames::CaseReport& chapter = page.cases.emplace_back(report.replays);
    (chapter.title = as_text(printable(report.program) + ": ")) += report.verdict_name;
    if (report.judged) chapter.verdict = verdict_code(report.verdict);
    chapter.passed = passed(report);
    for (const Section& section : report.sections) add_notes(chapter.notes, section);
  }
  return page;
}

std::string as_json(const ProgramReport& report) {
  return report.record.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) +
         '\n';
}

std::string as_csv(std::span<const ProgramReport> reports) {
  std::vector<const char*> columns{"program",         "language", "verdict", "cases",
                                   "slowest_seconds", "peak_mib", "mistake", "input",
                                   "expected",        "got",      "problem", "conclusive"};
  if (has_problems(reports)) columns.push_back("reason");
  std::string csv(utf8_bom);
  const auto add_row = [&](const auto& cell_of) {
    for (const char* column : columns) csv.append(cell_of(column)) += ',';
    csv.replace(csv.size() - 1, 1, "\r\n");
  };
  add_row([](const char* column) { return column; });
  for (const ProgramReport& report : reports) {
    add_row([&](const char* column) {
      return csv_cell(report.record.value(column, nlohmann::ordered_json()));
    });
  }
  return csv;
}

}  // namespace gridwit::judge
