// Explains a crash. No report names the array of a bad index, so the program is then run with that
// line's subscripts checked.
#include <algorithm>
#include <map>

#include "debug/evidence/crash_report.hpp"
#include "debug/evidence/evidence.hpp"
#include "debug/evidence/messages.hpp"
#include "debug/evidence/suspects.hpp"
#include "debug/evidence/tracer.hpp"
#include "debug/syntax/queues.hpp"

namespace gridwit::debug {
namespace {

std::optional<CrashReport> crash_of(const Context& context, const judge::Run& run) {
  if (run.exit_reason != judge::ExitReason::crashed) return std::nullopt;
  return read_crash(run.error_tail, context.source.files[0], context.syntax.dialect().family);
}

const Node* statement_on(const Syntax& syntax, int line) {
  const auto nodes = syntax.root().subtree();
  const auto found = std::ranges::find_if(nodes, [&](const Node& node) {
    return node.line == line && node.children.empty() && node.statement() != nullptr;
  });
  return found == nodes.end() ? nullptr : found->statement();
}

/// Where the variables of `expression` last get their values before it.
Nodes origins_of(const Variables& variables, const Node& expression) {
  Nodes origins;
  for (const Variable* variable : variables_in(variables, expression)) {
    const Node* origin = nullptr;
    for (const Node* writer : writers_of(*variable)) {
      if (origin == nullptr || writer->begin < expression.begin) origin = writer;
    }
    if (origin != nullptr && (!variable->is_input || variable->is_container))
      origins.push_back(origin);
  }
  return origins;
}

/// If `origin` takes its value from a queue, the test that lets values into that. Else `origin`.
const Node* behind_queue(const Variables& variables, const Node& origin) {
  for (const Node* call : origin.loop() == nullptr ? Nodes() : origin.loop()->all({Kind::call})) {
    const Variable* queue = added_to(*call) == nullptr ? nullptr : variables.of(*added_to(*call));
    if (queue != nullptr && queue->used_in(origin) && guard_of(*call) != nullptr)
      return guard_of(*call);
  }
  return &origin;
}

std::optional<Evidence> explain_index(const Context& context, const Variables& variables,
                                      const testgen::TestCase& test, int line) {
  std::vector<Probe> probes;
  for (const Node* node : context.syntax.root().all({Kind::subscript})) {
    const bool plain = node->children.size() == 2 && is_pure(*node->children[0]) &&
                       node->children[1]->bare().type != "slice" &&
                       node->children[1]->bare().kind != Kind::list;
    if (node->line == line && plain) probes.push_back({node, Probe::Place::index});
  }
  const Tracer tracer(context, probes);
  const Trace trace = tracer.run(test.input, {.distinct = true});
  if (trace.events.empty()) return std::nullopt;
  const nlohmann::json values = trace.events[0].values();
  if (values.size() != 2) return std::nullopt;
  const Node& subscript = *probes[trace.events[0].probe].node;
  const Node& index = subscript.children[1]->bare();
  const std::string array = quoted_code(subscript.children[0]->text);
  Evidence evidence{{},
                    say::index_out_of_range(line, array, values[1].dump(), quoted_code(index.text),
                                            values[0].dump())};
  if (values[1] == 0)
    evidence.cause = say::index_into_empty(line, array);
  else if (index.kind == Kind::number)
    evidence.cause = say::constant_out_of_range(line, array, values[1].dump(), index.text);
  Nodes suspects{&subscript};
  const Nodes origins = origins_of(variables, index);
  suspects.push_back(origins.empty() ? guard_of(subscript) : behind_queue(variables, *origins[0]));
  // A larger array would not mend a negative index.
  const Variable* variable = variables.of(subscript);
  if (values[0] >= 0 && values[1] != 0 && variable != nullptr && !variable->is_parameter()) {
    const Node* made = variable->declaration;
    for (const Node* use : variable->uses) {
      if (made == variable->declaration && variable->value == nullptr && use->field == "left")
        made = use;
    }
    suspects.insert(suspects.begin() + 1, made);
    (evidence.cause += as_text(' ')) += say::array_made_on(quoted_code(variable->name), made->line);
  } else {
    suspects.push_back(guard_of(subscript));
  }
  evidence.lines = line_numbers(suspects);
  return evidence;
}

Evidence explain_recursion(const Context& context, const CrashReport& report) {
  std::map<int, int> calls;
  for (const int line : report.frames) ++calls[line];
  const int line =
      std::ranges::max_element(calls, {}, [](auto& call) { return call.second; })->first;
  const Node* call = statement_on(context.syntax, line);
  const Node* function = call == nullptr ? nullptr : call->function();
  Evidence evidence{{line}, say::crash_on_line(line, report.sign->meaning())};
  if (function != nullptr && function->body() != nullptr) {
    const Nodes tests = function->all({Kind::if_});
    evidence.lines = line_numbers({call, tests.empty() ? function : tests[0], guard_of(*call)});
  }
  return evidence;
}

Evidence explain_report(const Context& context, const CrashReport& report,
                        const testgen::TestCase& test) {
  const CrashKind kind = report.sign == nullptr ? CrashKind::other : report.sign->kind;
  if (kind == CrashKind::recursion) return explain_recursion(context, report);
  const Variables variables(context.syntax);
  const int line = report.frames[0];
  if (kind == CrashKind::index) {
    if (auto evidence = explain_index(context, variables, test, line)) return *evidence;
  }
  Evidence evidence{{line},
                    report.sign != nullptr
                        ? say::crash_on_line(line, report.sign->meaning())
                        : say::crash_with_message(line, quoted_code(report.message))};
  const Node* statement = statement_on(context.syntax, line);
  if (statement != nullptr && !statement->is({Kind::function}) &&
      !reads_input(context.syntax, *statement)) {
    const Node* part = statement->condition() != nullptr ? statement->condition() : statement;
    Nodes suspects = origins_of(variables, *part);
    suspects.insert(suspects.begin(), guard_of(*statement));
    for (const int other : line_numbers(suspects)) {
      if (other != line && evidence.lines.size() < 3) evidence.lines.push_back(other);
    }
  }
  return evidence;
}

std::optional<Evidence> explain_sanitized(const Context& context) {
  constexpr std::size_t cases_tried = 8;
  const auto runner =
      context.build(std::string(context.syntax.text()), judge::BuildMode::sanitized).runner;
  if (!runner) return std::nullopt;
  // For a wrong answer this is only a guess, and must leave the time to the search for a patch.
  const bool crashed = context.finding.verdict != judge::Verdict::wrong_answer;
  const auto seconds = crashed ? std::nullopt : std::optional(context.limits.seconds);
  const auto crash_on = [&](const testgen::TestCase& test) {
    return crash_of(context,
                    runner->run(test.input, {.seconds = seconds, .cancel = context.stopped}));
  };
  const auto report = crash_on(context.failure.test);
  if (!report) return std::nullopt;
  Evidence evidence = explain_report(context, *report, context.failure.test);
  if (crashed) return evidence;

  // Many right programs read just past an array and ignore what they get. If this one does so on
  // cases that it passes too, that is seldom why it fails.
  std::size_t tried = 0;
  std::size_t alike = 0;
  for (const testgen::TestCase& test : context.finding.passing) {
    if (test.size[0] < context.failure.test.size[0]) continue;
    if (++tried > cases_tried) break;
    const auto other = crash_on(test);
    alike += other && other->frames[0] == report->frames[0] ? 1 : 0;
  }
  const bool harmless = alike > 0 && alike * 4 >= std::min(tried, cases_tried) * 3;
  if (harmless) evidence.lines.clear();
  (evidence.cause += as_text(' ')) +=
      (harmless ? say::undefined_but_passing : say::undefined_behaviour)();
  return evidence;
}

}  // namespace

std::optional<Evidence> explain_crash(const Context& context) {
  const judge::Verdict verdict = context.finding.verdict;
  const bool crashed = verdict == judge::Verdict::runtime_error;
  if (context.syntax.dialect().family == Family::c) {
    return crashed || verdict == judge::Verdict::wrong_answer ? explain_sanitized(context)
                                                              : std::nullopt;
  }
  const auto report = crashed ? crash_of(context, context.failure.run) : std::nullopt;
  if (!report) return std::nullopt;
  return explain_report(context, *report, context.failure.test);
}

}  // namespace gridwit::debug
