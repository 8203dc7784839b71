#include "debug/repair/variants.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "debug/repair/schema.hpp"
#include "judge/stress/shrink.hpp"

namespace gridwit::debug {
namespace {

using judge::BuildMode;
using judge::ExitReason;

constexpr int out_of_steps = 97;  // the exit status, as in scripts/
constexpr std::size_t max_schema_bytes = 20'000'000;

/// Empty if it cannot be read.
std::string with_step_counter(const Dialect& dialect, std::string text) {
  const auto syntax = Syntax::parse(dialect, std::move(text), max_schema_bytes);
  if (!syntax) return "";
  return instrument(*syntax, [&](const Node&) -> std::string {
    if (dialect.family == Family::c) return "if(--gridwit_steps<0)gridwit_stop();";
    if (dialect.family == Family::java) return "GridwitSteps.step();";
    return fill("gridwit_step()$0", {dialect.end});
  });
}

judge::Build compile(const Context& context, const std::string& text) {
  const Dialect& dialect = context.syntax.dialect();
  judge::Source source = context.source;
  std::string& program = source.files[0].text;
  program = with_step_counter(dialect, text);
  if (dialect.family == Family::java) {
    program.append("\n").append(judge::runner_script("Steps.java"));
  } else {
    // On the first line of code, so that line numbers stay, and a precompiled header is first.
    const auto syntax = Syntax::parse(dialect, program, max_schema_bytes);
    const Nodes parts = syntax ? syntax->root().children : Nodes();
    const auto code = std::ranges::find_if(
        parts, [](const Node* node) { return !node->type.starts_with("preproc"); });
    program.insert(code == parts.end() ? 0 : (*code)->begin,
                   "extern long gridwit_steps;extern short gridwit_choice[];void gridwit_stop();");
    const std::string name = "gridwit_steps" + std::string(source.language->extensions[0]);
    source.files.push_back(judge::source_file(name, judge::runner_script("steps.c")));
  }
  return context.build(source, BuildMode::quick);
}

/// The edits whose lines a compiler's message names, as in "main.cpp:12:".
std::set<std::size_t> blamed_edits(std::string_view message, const std::string& file,
                                   const Schema::Listing& listing) {
  std::set<std::size_t> blamed;
  for (std::size_t at = 0; (at = message.find(file + ':', at)) != std::string_view::npos;) {
    at += file.size() + 1;
    int line = 0;
    std::from_chars(message.data() + at, message.data() + message.size(), line);
    const auto owner = listing.owners.find(line);
    if (owner != listing.owners.end()) blamed.insert(owner->second);
  }
  return blamed;
}

}  // namespace

judge::Run Variant::run(std::string_view input, std::uint64_t steps) const {
  // Steps miss the work in libraries and macros, so a generous time limit stands behind them.
  const auto rate = static_cast<double>(context_->syntax.dialect().steps_per_second);
  const double seconds = 0.3 + (5 * static_cast<double>(steps) / rate);
  const std::string parameter = std::to_string(steps) + '\n' + parameter_;
  judge::Run run = runner_->run(input, {.seconds = std::min(seconds, context_->limits.seconds * 2),
                                        .parameter = parameter,
                                        .cancel = context_->stopped});
  if (run.exit_reason == ExitReason::crashed && run.exit_code == out_of_steps) {
    run.exit_reason = ExitReason::time_limit;
  }
  return run;
}

std::uint64_t Variant::count_steps(std::string_view input, std::uint64_t most) const {
  std::uint64_t steps = 1024;
  while (steps < most && run(input, steps).exit_reason == ExitReason::time_limit) steps *= 2;
  return std::min(steps, most);
}

testgen::TestCase Variant::shrink_by_steps(testgen::TestCase test, std::uint64_t steps) const {
  constexpr std::size_t tries = 80;
  const auto is_slow = [&](const testgen::TestCase& smaller) {
    return run(smaller.input, steps).exit_reason == ExitReason::time_limit;
  };
  return judge::shrink(context_->problem, std::move(test), is_slow, tries, context_->stopped);
}

std::vector<Edit> VariantBuilder::take_round(const Syntax& syntax, std::vector<Edit>& edits,
                                             std::size_t threads, bool first) {
  const Dialect& dialect = syntax.dialect();
  const auto alone = [&](const Edit& edit) {
    return dialect.typed() && !Schema::can_hold(syntax, edit);
  };
  const bool separately = !edits.empty() && alone(edits[0]);
  std::size_t batch = separately ? 1 : 24;
  // Most patches are among the first few dozen. A Java method may have at most 64 KiB of code,
  // while most of a C++ build goes into the headers.
  if (dialect.family == Family::java && !separately) batch = first ? 40 : 100;
  if (dialect.family == Family::c && !separately) batch = first ? 60 : 200;
  std::vector<Edit> taken;
  std::vector<Edit> left;
  for (Edit& edit : edits) {
    // A very likely edit must not wait for hundreds of others.
    if (!separately && alone(edit) && edit.cost < 1) batch = 0;
    const bool fits = taken.size() < batch * threads && alone(edit) == separately;
    (fits ? taken : left).push_back(std::move(edit));
  }
  edits = std::move(left);
  return taken;
}

std::optional<Variant> VariantBuilder::build(const Syntax& syntax) {
  const Edit nothing;
  return build(syntax, {&nothing, 1})[0];
}

VariantBuilder::Variants VariantBuilder::build(const Syntax& syntax, std::span<const Edit> edits) {
  Variants variants(edits.size());
  if (!syntax.dialect().typed()) {
    build_scripts(syntax, edits, variants);
    return variants;
  }
  std::vector<std::size_t> switchable;
  for (std::size_t id = 0; id < edits.size() && !context_->stopped(); ++id) {
    if (Schema::can_hold(syntax, edits[id])) {
      switchable.push_back(id);
    } else if (auto built = compile(*context_, splice(syntax.text(), edits[id].changes)).runner) {
      variants[id].emplace(std::move(built), "", *context_);
    }
  }
  build_schema(syntax, edits, switchable, 3, variants);
  return variants;
}

void VariantBuilder::build_scripts(const Syntax& syntax, std::span<const Edit> edits,
                                   Variants& variants) {
  const Dialect& dialect = syntax.dialect();
  std::call_once(launcher_built_, [&] {
    const bool python = dialect.family == Family::python;
    // The program comes along, for the runner to see what it imports and which files it reads.
    judge::Source source = context_->source;
    source.files.push_back(source.files[0]);
    source.files.back().name = python ? "gridwit_original.py" : "gridwit_original.js";
    source.files[0].text = judge::runner_script(python ? "variant.py" : "variant.js");
    launcher_ = context_->build(source, BuildMode::quick).runner;
  });
  for (std::size_t id = 0; launcher_ && id < edits.size(); ++id) {
    std::string text = with_step_counter(dialect, splice(syntax.text(), edits[id].changes));
    if (!text.empty()) variants[id].emplace(launcher_, std::move(text), *context_);
  }
}

void VariantBuilder::build_schema(const Syntax& syntax, std::span<const Edit> edits,
                                  std::vector<std::size_t> chosen, int splits, Variants& variants) {
  while (!chosen.empty() && !context_->stopped()) {
    Schema schema(syntax);
    std::vector<std::string> choices;
    choices.reserve(chosen.size());
    for (const std::size_t id : chosen) choices.push_back(schema.add(edits[id], id));
    const Schema::Listing listing = schema.write();
    judge::Build build = compile(*context_, listing.text);
    if (build.runner) {
      const std::shared_ptr<judge::Runner> runner = std::move(build.runner);
      for (std::size_t i = 0; i < chosen.size(); ++i) {
        variants[chosen[i]].emplace(runner, choices[i], *context_);
      }
      return;
    }
    const auto blamed =
        blamed_edits(build.compiler.error_tail, context_->source.files[0].name, listing);
    if (blamed.empty()) break;
    std::erase_if(chosen, [&](std::size_t id) { return blamed.contains(id); });
  }
  // The message names no edit, so try each half alone.
  if (splits == 0 || chosen.size() < 2 || context_->stopped()) return;
  const auto middle = chosen.begin() + (std::ssize(chosen) / 2);
  build_schema(syntax, edits, {chosen.begin(), middle}, splits - 1, variants);
  build_schema(syntax, edits, {middle, chosen.end()}, splits - 1, variants);
}

}  // namespace gridwit::debug
