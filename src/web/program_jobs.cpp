// The jobs that run the user's program.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "app/debug.hpp"
#include "app/own_cases.hpp"
#include "app/solve.hpp"
#include "base/unicode.hpp"
#include "judge/messages.hpp"
#include "puzzles/registry.hpp"
#include "replay/page.hpp"
#include "web/jobs.hpp"
#include "web/messages.hpp"
#include "web/toolchain.hpp"

namespace gridwit::web {
namespace {

using judge::Section;
using judge::Verdict;

app::NamedProblem problem_of(const Json& request) {
  const std::string name = request.at("problem");
  if (find_puzzle(name) == nullptr) throw as_error(say::no_such_puzzle(printable(name)));
  // app::open_problem() would bring in the reader of problem folders.
  const std::shared_ptr<const Puzzle> puzzle = open_puzzle(name);
  return {name, std::make_shared<testgen::GridProblem>(puzzle->problem()), puzzle};
}

judge::Submission submission_of(const Json& request) {
  return {.name = request.at("file"),
          .language = &judge::language_named(request.at("language").get<std::string>()),
          .bytes = request.at("text").get<std::string>()};
}

Json too_close_to_call(double seconds, judge::Limits limits) {
  const Text reason =
      say::near_time_limit(fmt::format("{:.1f}", seconds), fmt::format("{:g}", limits.seconds));
  return {{"unsupported", {{"line", nullptr}, {"reason", reason}}}};
}

Text shown(const Text& text) { return {printable(text.en, "\n\t"), printable(text.ko, "\n\t")}; }

Json sections_json(std::span<const Section> sections) {
  constexpr std::array kinds{"paragraph", "input", "values", "quote", "source", "diff"};
  Json list = Json::array();
  for (const Section& section : sections) {
    if (section.kind == Section::Kind::frame) continue;
    const bool prose = section.kind == Section::Kind::paragraph;
    Json facts = Json::array();
    for (const auto& [label, value] : section.facts) {
      facts.push_back(Json::array({label, shown(value)}));
    }
    list.push_back({{"kind", kinds.at(static_cast<std::size_t>(section.kind))},
                    {"title", shown(section.title)},
                    {"body", shown(prose ? without_options(section.body) : section.body)},
                    {"facts", facts}});
  }
  return list;
}

/// Moves the patch and all that gives it away out of the report.
std::vector<Section> take_fix(app::DebugResult& result) {
  std::vector<Section>& sections = result.report.sections;
  const auto diff = std::ranges::find(sections, Section::Kind::diff, &Section::kind);
  std::vector<Section> fix(diff, sections.end());
  sections.erase(diff, sections.end());
  for (Section& section : sections) {
    if (fix.empty() || result.report.record["cause"] != printable(section.body.en)) continue;
    if (section.body != result.hint) fix.insert(fix.begin(), section);
    section.body = result.hint;
  }
  return fix;
}

void admit_unmeasured_memory(judge::ProgramReport& report, judge::Limits limits) {
  const bool passed = report.verdict == Verdict::accepted && report.conclusive;
  if (report.record["peak_mib"] != 0 || (!passed && report.verdict != Verdict::time_limit)) return;
  if (passed) {
    report.sections = {{.body = judge::say::passed_cases(report.record["cases"].get<int>())}};
  }
  report.sections.push_back({.body = say::memory_not_measured(limits.bytes / judge::mebibyte)});
}

Json checked_json(app::DebugResult result, judge::Limits limits) {
  const std::vector<Section> fix = take_fix(result);
  judge::ProgramReport& report = result.report;
  admit_unmeasured_memory(report, limits);
  const bool playable = !report.replays.scenes.empty();
  return {{"record", report.record},
          {"verdictName", report.verdict_name},
          {"sections", sections_json(report.sections)},
          {"fixSections", sections_json(fix)},
          {"report", playable ? replay::report_json({.cases = {report.replays}}) : Json()},
          {"fixed", result.fixed ? Json(*result.fixed) : Json()}};
}

Json progress_json(const app::DebugProgress& progress) {
  constexpr std::array phases{"searching", "shrinking", "naming"};
  const auto& phase = progress.judging.phase;
  const char* judging = phase ? phases.at(static_cast<std::size_t>(*phase)) : "building";
  return {{"stage", progress.stage ? "debugging" : judging},
          {"cases", progress.judging.cases},
          {"variants", progress.variants}};
}

std::optional<testgen::TestCase> first_case(const app::NamedProblem& problem,
                                            const std::string& text) {
  try {
    const auto instance = text.empty() ? nullptr : read_instance(*problem.puzzle, text);
    return instance ? app::original_case(*instance, *problem.problem->grid_problem())
                    : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // It was a counterexample for another problem.
  }
}

}  // namespace

Json check_program(const Json& request) {
  using Clock = std::chrono::steady_clock;
  app::DebugRequest debugging{problem_of(request), submission_of(request)};
  const judge::Limits limits = app::limits_for(debugging.problem, *debugging.submission.language);
  BrowserToolchain toolchain;
  debugging.seconds = request.value("seconds", debugging.seconds);
  debugging.options.fresh = true;
  debugging.options.cancel = [&] { return toolchain.hopeless(); };
  if (auto first = first_case(debugging.problem, request.value("first", ""))) {
    debugging.options.first.push_back(std::move(*first));
  }
  debugging.on_failure = [&](const judge::ProgramReport& report) {
    toolchain.start_debugging();
    if (!report.counterexample) return;
    ask_host("progress", {{"stage", "debugging"}, {"partial", checked_json({report}, limits)}});
  };
  Clock::time_point due;
  auto result = app::debug_program(debugging, toolchain, [&](const app::DebugProgress& progress) {
    if (Clock::now() < due) return;
    due = Clock::now() + std::chrono::milliseconds(100);
    ask_host("progress", progress_json(progress));
  });

  // A counterexample stands, whatever the browser could not do on other cases.
  if (!result || (!result->report.counterexample && !toolchain.unsupported().is_null())) {
    return {{"unsupported", toolchain.unsupported()}};
  }
  const double slowest = result->report.record["slowest_seconds"];
  if (result->report.verdict == Verdict::accepted && slowest > limits.seconds) {
    return too_close_to_call(slowest, limits);
  }
  return checked_json(std::move(*result), limits);
}

Json run_program(const Json& request) {
  const app::NamedProblem problem = problem_of(request);
  const std::string text = request.at("input");
  std::vector<Text> warnings;
  const auto instance =
      app::read_single_case(*problem.puzzle, app::text_input(input_name, text), warnings);
  const app::Solved solved =
      app::solve_case(*instance, {.budget = {.time_limit = std::chrono::seconds(5)}});
  if (!solved.optimal) throw as_error(say::answer_not_proved());
  if (!app::original_case(*instance, *problem.problem->grid_problem())) {
    warnings.push_back(say::outside_limits());
  }
  const std::string expected = std::to_string(solved.bound);

  judge::Grade grade{problem.name, submission_of(request), {}};
  grade.limits = app::limits_for(problem, *grade.submission.language);
  BrowserToolchain toolchain;
  const judge::Build built = build(toolchain, grade.submission, {.limits = grade.limits});
  const judge::Run run = built.runner ? built.runner->run(instance->text()) : built.compiler;
  if (!toolchain.unsupported().is_null()) return {{"unsupported", toolchain.unsupported()}};
  grade.finding.verdict = built.runner ? verdict_of(run, expected) : Verdict::compile_error;
  if (grade.finding.verdict == Verdict::accepted && run.cpu_seconds > grade.limits.seconds) {
    return too_close_to_call(run.cpu_seconds, grade.limits);
  }
  if (grade.finding.verdict == Verdict::time_limit && run.peak_bytes == 0) {
    warnings.push_back(say::memory_not_measured(grade.limits.bytes / judge::mebibyte));
  }
  const auto excerpt = [](std::string_view lines) {
    return printable(judge::excerpt(lines, 150, 50), "\n\t");
  };
  return {{"verdict", verdict_code(grade.finding.verdict)},
          {"verdictName", report_of(grade).verdict_name},
          {"input", instance->text()},
          {"expected", expected},
          {"output", excerpt(run.output)},
          {"errorOutput", excerpt(run.error_tail)},
          {"seconds", run.cpu_seconds},
          {"warnings", warnings}};
}

}  // namespace gridwit::web
