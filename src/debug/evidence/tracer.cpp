// The program finds TraceOptions in ".parameter", as six numbers in their order. It writes a line
// "PROBE STEP [VALUES]" to ".trace" for each event, and "# COUNT COUNT..." when it is cut.
#include "debug/evidence/tracer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <ranges>

#include "debug/syntax/edit.hpp"

namespace gridwit::debug {
namespace {

constexpr std::size_t max_probes = TraceOptions().last;  // as in scripts/

struct ProbeSnippets {
  std::string_view script;
  std::string_view watch;  ///< of the probe $0 and the values $1
  std::string_view index = "gridwit_index($0,$1,";
};

ProbeSnippets probe_snippets(Family family) {
  switch (family) {
    case Family::c: return {"trace.h", "if(gridwit_on($0))gridwit_trace::watch($0$2$1);"};
    case Family::java:
      return {"Trace.java", "if(GridwitTrace.on($0))GridwitTrace.watch($0,new Object[]{$1});",
              "GridwitTrace.index($0,$1,"};
    case Family::python: return {"trace.py", "gridwit_on($0) and gridwit_watch($0,lambda:[$1])"};
    default: return {"trace.js", ";gridwit_on($0)&&gridwit_watch($0,()=>[$1]);"};
  }
}

/// Text to put around a node.
struct Wrapping {
  const Node* node;
  std::string opening;
  std::string closing;
};

Wrapping wrapping_of(const Syntax& syntax, const Probe& probe, std::size_t number) {
  const ProbeSnippets snippets = probe_snippets(syntax.dialect().family);
  const std::string id = std::to_string(number);
  const Node* node = probe.node;
  if (probe.place == Probe::Place::index) {
    return {&node->children[1]->bare(), fill(snippets.index, {id, node->children[0]->text}), ")"};
  }
  const std::string code = fill(snippets.watch, {id, fmt::to_string(fmt::join(probe.values, ",")),
                                                 probe.values.empty() ? "" : ","});
  if (probe.place == Probe::Place::body) {
    node = node->body();
    if (node->kind == Kind::block && node->children.empty()) return {node, '{' + code, "}"};
    node = node->statements()[0];
  }
  const bool after = probe.place == Probe::Place::after;
  if (!syntax.dialect().braces()) {
    if (after) return {node, "", ';' + code};
    const bool own_line = syntax.starts_line(*node);
    return {node, code + (own_line ? '\n' + std::string(syntax.indentation(*node)) : ";"), ""};
  }
  while (!after && node->parent->type == "labeled_statement") node = node->parent;
  const bool alone = !node->parent->is({Kind::block, Kind::root, Kind::case_});
  return {node, (alone ? "{" : "") + (after ? "" : code), (after ? code : "") + (alone ? "}" : "")};
}

judge::Source with_probes(const Context& context, const std::vector<Probe>& probes) {
  const Syntax& syntax = context.syntax;
  std::vector<Wrapping> wrappings;
  wrappings.reserve(probes.size());
  for (const Probe& probe : probes)
    wrappings.push_back(wrapping_of(syntax, probe, wrappings.size()));
  std::ranges::stable_sort(wrappings, {}, &Wrapping::node);

  // Where several meet, the inner ones close first, and then the outer ones open first.
  Changes changes;
  const std::string runtime = judge::runner_script(probe_snippets(syntax.dialect().family).script);
  if (syntax.dialect().family == Family::c) changes.push_back(Editor(syntax).add_import(runtime));
  for (const Wrapping& one : std::views::reverse(wrappings)) {
    changes.push_back({one.node->end, one.node->end, one.closing});
  }
  for (const Wrapping& one : wrappings) {
    changes.push_back({one.node->begin, one.node->begin, one.opening});
  }
  judge::Source source = context.source;
  std::string& text = source.files[0].text;
  text = splice(syntax.text(), std::move(changes));
  switch (syntax.dialect().family) {
    case Family::c:
      source.language = &judge::language_named("c++");
      source.files.push_back(
          judge::source_file("gridwit_trace.cpp", judge::runner_script("trace.c")));
      break;
    case Family::java: text += '\n' + runtime; break;
    // In a namespace of its own, since programs reuse the names of built-in functions.
    case Family::python: text.insert(0, "exec(" + nlohmann::json(runtime).dump() + ",{})\n"); break;
    default: text.insert(0, runtime + (text.starts_with("#!") ? "//" : ""));
  }
  return source;
}

/// Takes a number and the blank after it off `text`.
std::uint64_t take_number(std::string_view& text) {
  std::uint64_t number = 0;
  const auto used =
      std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data();
  text.remove_prefix(std::min(static_cast<std::size_t>(used) + 1, text.size()));
  return number;
}

}  // namespace

nlohmann::json Event::values() const {
  // The program could have written anything, so the nesting is limited before it is copied.
  constexpr int deepest = 8;
  const auto shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < deepest; };
  const nlohmann::json parsed = nlohmann::json::parse(text, shallow, false);
  return parsed.is_array() ? parsed : nlohmann::json::array();
}

Tracer::Tracer(const Context& context, std::vector<Probe> probes)
    : context_(&context), probes_(std::move(probes)) {
  if (probes_.empty() || probes_.size() > max_probes) return;
  runner_ = context.build(with_probes(context, probes_), judge::BuildMode::quick).runner;
}

Trace Tracer::run(std::string_view input, const TraceOptions& options) const {
  if (!runner_ || context_->stopped()) return {};
  const std::string parameter =
      fmt::format("{} {} {} {} {:d} {}", options.steps, options.first, options.last, options.from,
                  options.distinct, options.side);
  const judge::Run run =
      runner_->run(input, {.seconds = 3, .parameter = parameter, .cancel = context_->stopped});
  return read_trace(run.trace, probes_.size());
}

Trace read_trace(std::string_view rest, std::size_t probes) {
  Trace trace;
  for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;) {
    std::string_view line = rest.substr(0, end);
    rest.remove_prefix(end + 1);
    if (line.starts_with("# ")) {
      line.remove_prefix(2);
      trace.counts.resize(probes);
      for (std::uint64_t& count : trace.counts) count = take_number(line);
      break;
    }
    const std::uint64_t number = take_number(line);
    const std::uint64_t step = take_number(line);
    if (number >= probes) break;
    trace.events.push_back({static_cast<std::size_t>(number), step, std::string(line)});
  }
  return trace;
}

}  // namespace gridwit::debug
