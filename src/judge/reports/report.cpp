// From a grade to the sections and fields of its report. report_formats.cpp draws them.
#include "judge/reports/report.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "base/unicode.hpp"
#include "judge/messages.hpp"

namespace gridwit::judge {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view gap = "[...]";

/// The end of a long line is kept too, since an answer may follow debug prints there.
std::string shortened(std::string_view line) {
  constexpr std::size_t half = 120;
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.size() <= (2 * half) + gap.size()) return std::string(line);
  const auto boundary = [&](std::size_t at) {
    for (int step = 0; step < 3 && is_continuation_byte(line[at]); ++step) --at;
    return at;
  };
  return fmt::format("{}{}{}", line.substr(0, boundary(half)), gap,
                     line.substr(boundary(line.size() - half)));
}

std::string shown_output(const Run& run) { return excerpt(run.output, 6, 4); }
std::string shown_errors(const Run& run) { return excerpt(run.error_tail, 0, 15); }
std::string shown_compiler_message(const Grade& grade) {
  return excerpt(grade.compiler.error_tail, 30, 0);
}

double in_mebibytes(std::uint64_t bytes) { return static_cast<double>(bytes) / mebibyte; }

std::vector<Text> crash_explanation(const Run& run, bool with_a_guess) {
  if (run.signal.empty()) return {say::exited_with(run.exit_code)};
  std::vector<Text> sentences{say::killed_by(run.signal)};
  if (!with_a_guess) return sentences;
  if (run.signal == "SIGSEGV" || run.signal == "SIGBUS" || run.signal == "SIGILL") {
    sentences.push_back(say::bad_access_advice());
  }
  if (run.signal == "SIGABRT") sentences.push_back(say::abort_advice());
  if (run.signal == "SIGFPE") sentences.push_back(say::division_advice());
  return sentences;
}

/// What is known of the cause, besides a mistake's name.
std::vector<Text> notes_of(const Grade& grade) {
  std::vector<Text> notes = grade.notes;
  const auto& failure = grade.finding.failure;
  if (failure && failure->samsung_format) notes.push_back(say::samsung_format());
  if (failure && failure->varies) {
    notes.push_back(say::output_varies(failure->varies->failed, failure->varies->runs));
  }
  return notes;
}

std::vector<Text> exit_explanation(const Grade& grade, const Counterexample& failure) {
  const std::string seconds = fmt::format("{:g}", grade.limits.seconds);
  switch (failure.run.exit_reason) {
    case ExitReason::time_limit:
      if (failure.run.idle) return {say::too_idle(seconds)};
      if (grade.submission.language->id != "python") return {say::too_slow(seconds)};
      return {say::too_slow(seconds), say::pypy_advice()};
    case ExitReason::memory_limit: return {say::too_large(grade.limits.bytes / mebibyte)};
    case ExitReason::output_limit: return {say::too_talkative()};
    case ExitReason::crashed: return crash_explanation(failure.run, notes_of(grade).empty());
    default: break;
  }
  if (failure.only_debug_prints && !failure.samsung_format) return {say::debug_prints_advice()};
  if (failure.mistake || !notes_of(grade).empty() || !grade.remarks.empty()) return {};
  return {say::cause_unknown()};
}

void add_paragraph(std::vector<Section>& sections, const std::vector<Text>& sentences) {
  Text lines;
  for (const Text& sentence : sentences) {
    (lines += as_text(lines.en.empty() ? "" : "\n")) += sentence;
  }
  if (!lines.en.empty()) sections.push_back({.body = lines});
}

void add_failure(std::vector<Section>& sections, const Grade& grade,
                 const Counterexample& failure) {
  using enum Section::Kind;
  constexpr std::size_t most_shown = 10'000;
  if (const std::string& text = failure.test.input; text.size() <= most_shown) {
    sections.push_back({input, say::counterexample_heading(), as_text(text)});
  } else {
    sections.push_back({quote, say::long_input_heading(text.size()), as_text(excerpt(text, 8, 3))});
  }

  Section answers{.kind = values};
  answers.facts.emplace_back(say::right_answer_label(),
                             as_text(excerpt(failure.test.answer, 6, 4)));
  if (failure.plan) {
    answers.facts.emplace_back(say::best_plan_label(),
                               failure.plan->empty() ? say::empty_plan() : failure.plan_in_words);
  }
  const std::string output = shown_output(failure.run);
  answers.facts.emplace_back(say::program_output_label(),
                             output.empty() ? say::nothing_printed() : as_text(output));
  sections.push_back(std::move(answers));

  const std::string errors = shown_errors(failure.run);
  if (failure.run.exit_reason != ExitReason::finished && !errors.empty()) {
    sections.push_back({quote, say::stderr_heading(), as_text(errors)});
  }
  std::vector<Text> sentences = exit_explanation(grade, failure);
  sentences.insert(sentences.end(), failure.patterns.begin(), failure.patterns.end());
  add_paragraph(sections, sentences);
  add_paragraph(sections, notes_of(grade));
  add_paragraph(sections, grade.remarks);

  if (!failure.mistake) return;
  for (const testgen::MistakeText& mistake : failure.mistake->all()) {
    sections.push_back({.title = say::mistake_heading(mistake.id, mistake.title()),
                        .facts = {{say::symptom_label(), mistake.symptom()},
                                  {say::rule_label(), mistake.rule()},
                                  {say::fix_label(), mistake.fix()}}});
  }
}

std::vector<Section> sections_of(const Grade& grade) {
  const Finding& finding = grade.finding;
  std::vector<Section> sections;
  if (finding.failure) {
    add_failure(sections, grade, *finding.failure);
  } else if (finding.verdict == Verdict::compile_error) {
    const std::string message = shown_compiler_message(grade);
    if (!message.empty()) sections.push_back({Section::Kind::quote, {}, as_text(message)});
    const ExitReason reason = grade.compiler.exit_reason;
    if (reason != ExitReason::finished && reason != ExitReason::crashed) {
      add_paragraph(sections, {say::compiler_stopped()});
    }
    add_paragraph(sections, grade.notes);
  } else if (!finding.conclusive) {
    add_paragraph(sections, {say::time_ran_out(finding.cases)});
  } else {
    add_paragraph(sections,
                  {say::passed_cases(finding.cases),
                   say::resources_used(fmt::format("{:.3f}", finding.slowest_seconds),
                                       fmt::format("{:g}", grade.limits.seconds),
                                       fmt::format("{:.1f}", in_mebibytes(finding.peak_bytes)),
                                       grade.limits.bytes / mebibyte)});
  }
  return sections;
}

Text cause_of(const Finding& finding) {
  if (!finding.failure) return {};
  const Counterexample& failure = *finding.failure;
  if (failure.mistake) {
    Text names;
    for (const testgen::MistakeText& mistake : failure.mistake->all()) {
      if (!names.en.empty()) names += as_text(" + ");
      names += {std::string(mistake.id), mistake.title().ko};  // An id is English words.
    }
    return names;
  }
  if (failure.samsung_format) return say::samsung_format_cell();
  if (failure.varies) return say::varies_cell();
  if (failure.only_debug_prints) return say::debug_prints_cell();
  if (finding.verdict == Verdict::wrong_answer) return say::unknown_cell();
  if (finding.verdict == Verdict::runtime_error && !failure.run.signal.empty()) {
    return as_text(failure.run.signal);
  }
  return {};
}

std::string as_field(std::string_view text) { return printable(text, "\n\t"); }

void add_failure_fields(Json& record, const Counterexample& failure) {
  const Run& run = failure.run;
  if (failure.mistake) {
    record["mistake"] = failure.mistake->text.id;
    for (const auto& mistake : failure.mistake->all()) record["mistakes"].push_back(mistake.id);
  }
  record["input"] = failure.test.input;
  record["expected"] = as_field(failure.test.answer);
  record["got"] = as_field(shown_output(run));
  record["plan"] = failure.plan ? Json(*failure.plan) : Json();
  record["varies"] = failure.varies.has_value();
  record["debug_prints"] = failure.only_debug_prints;
  record["patterns"] = Json::array();
  for (const Text& pattern : failure.patterns) record["patterns"].push_back(pattern.en);
  record["stderr"] = as_field(shown_errors(run));
  if (run.exit_reason != ExitReason::crashed) return;
  record["signal"] = !run.signal.empty() ? Json(run.signal) : Json();
  record["exit_code"] = !run.signal.empty() ? Json() : Json(run.exit_code);
}

Json record_of(const Grade& grade) {
  const Finding& finding = grade.finding;
  Json record{{"program", as_field(grade.submission.name)},
              {"language", grade.submission.language->id},
              {"verdict", verdict_code(finding.verdict)},
              {"cases", finding.cases},
              {"slowest_seconds", std::round(finding.slowest_seconds * 1000) / 1000},
              {"peak_mib", std::round(in_mebibytes(finding.peak_bytes) * 10) / 10},
              {"mistake", nullptr},
              {"mistakes", Json::array()},
              {"problem", as_field(grade.problem)},
              {"conclusive", finding.conclusive}};
  if (finding.verdict != Verdict::accepted) record["notes"] = Json::array();
  for (const Text& note : notes_of(grade)) record["notes"].push_back(as_field(note.en));
  for (const Text& remark : grade.remarks) record["notes"].push_back(as_field(remark.en));
  if (finding.failure) add_failure_fields(record, *finding.failure);
  if (finding.verdict == Verdict::compile_error) {
    for (const char* field : {"input", "expected", "got"}) record[field] = "";
    record["stderr"] = as_field(shown_compiler_message(grade));
  }
  return record;
}

}  // namespace

std::string excerpt(std::string_view text, std::size_t head, std::size_t tail) {
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1) {
    lines.push_back(text.substr(start, text.find('\n', start) - start));
  }
  if (lines.size() > head + tail + 1) {
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(head) + 1,
                lines.end() - static_cast<std::ptrdiff_t>(tail));
    lines[head] = gap;
  }
  std::string kept;
  for (const std::string_view line : lines) kept += shortened(line) + '\n';
  if (!kept.empty()) kept.pop_back();
  return kept;
}

ProgramReport unjudged_report(const std::string& program, const std::string& problem,
                              const Text& reason) {
  const auto first_line = [](const std::string& text) {
    return printable(text.substr(0, text.find('\n')));
  };
  return {.program = program,
          .verdict_name = say::not_judged(),
          .cause = {first_line(reason.en), first_line(reason.ko)},
          .sections = {{.body = reason}},
          .record = {{"program", as_field(program)},
                     {"verdict", nullptr},
                     {"problem", problem.empty() ? Json() : Json(problem)},
                     {"reason", as_field(reason.en)}},
          .judged = false};
}

ProgramReport report_of(const Grade& grade) {
  constexpr std::array names{say::verdict_ac,  say::verdict_wa,  say::verdict_tle, say::verdict_mle,
                             say::verdict_ole, say::verdict_rte, say::verdict_ce};
  const Finding& finding = grade.finding;
  ProgramReport report{.program = grade.submission.name,
                       .verdict = finding.verdict,
                       .conclusive = finding.conclusive,
                       .verdict_name = names.at(static_cast<std::size_t>(finding.verdict))(),
                       .cause = cause_of(finding),
                       .sections = sections_of(grade)};
  if (!finding.conclusive) report.verdict_name = say::too_few_cases();
  if (finding.failure) report.counterexample = finding.failure->test;
  report.never_right =
      finding.failure && !finding.failure->only_debug_prints &&
      std::ranges::adjacent_find(finding.passing, std::not_equal_to(),
                                 &testgen::TestCase::answer) == finding.passing.end();
  report.record = record_of(grade);
  return report;
}

}  // namespace gridwit::judge
