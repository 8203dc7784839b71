// Finds the loop or recursion that takes the most rounds each time it is entered, shrinks the case
// by counting its rounds, and watches what repeats in it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "debug/evidence/evidence.hpp"
#include "debug/evidence/messages.hpp"
#include "debug/evidence/suspects.hpp"
#include "debug/evidence/tracer.hpp"
#include "debug/syntax/queues.hpp"
#include "judge/stress/shrink.hpp"

namespace gridwit::debug {
namespace {

/// A loop or a recursive function, with its probes. They are numbered in the order of this struct.
struct Repetition {
  const Node* node = nullptr;
  const Variable* queue = nullptr;   ///< from which it takes its work
  std::vector<std::string> names{};  ///< of what it takes, or of its parameters
  std::size_t taken = 0;             ///< reports those
  std::size_t entries = 0;           ///< From here to `state`, probes mark where it is entered.
  std::size_t state = 0;             ///< counts its rounds, and reports all that can change
  bool whole_state = false;          ///< If not, equal reports prove nothing.
};

/// Whether the loop does nothing with it but count.
bool only_counts(const Variable& variable, const Nodes& reach) {
  return std::ranges::all_of(variable.uses, [&](const Node* use) {
    const bool inside =
        std::ranges::any_of(reach, [&](auto* part) { return part->contains(*use); });
    return !inside || (is_written(*use) && use->parent->parent->kind == Kind::simple);
  });
}

/// The variables that carry something from one round to the next. Nothing if some are out of sight.
std::optional<std::vector<std::string>> loop_state(const Context& context,
                                                   const Variables& variables, const Node& loop) {
  if (loop.kind == Kind::for_each) return std::nullopt;
  const Nodes reach = variables.reach(loop);
  std::set<std::string> names;
  for (const Node* part : reach) {
    const auto reads = [&](const Node* one) { return reads_input(context.syntax, *one); };
    if (std::ranges::any_of(part->all({Kind::simple, Kind::declaration}), reads))
      return std::nullopt;
    for (const Variable* variable : variables_in(variables, *part)) {
      const bool local = part == &loop ? loop.body()->contains(*variable->declaration)
                                       : part->contains(*variable->scope);
      const bool constant = !variable->is_container && !variable->changes();
      if ((local && context.syntax.dialect().braces()) || (local && part != &loop) || constant ||
          only_counts(*variable, reach)) {
        continue;
      }
      // Java refuses to read a local that may have no value.
      const bool unset = context.syntax.dialect().family == Family::java &&
                         variable->value == nullptr && !variable->is_global() &&
                         !variable->is_parameter();
      if (local && variable->scope->kind == Kind::comprehension) continue;
      if (unset || (!local && !variables.visible(*variable, *loop.body()))) return std::nullopt;
      if (!local) names.emplace(variable->name);
    }
  }
  return std::vector(names.begin(), names.end());
}

void add_loop(const Context& context, const Variables& variables, Repetition& loop,
              std::vector<Probe>& probes) {
  const Dequeue taking =
      loop.node->kind == Kind::for_each ? Dequeue() : dequeue_of(variables, *loop.node);
  loop.queue = taking.queue;
  loop.names = taking.parts;
  loop.taken = probes.size();
  if (taking.last != nullptr) probes.push_back({taking.last, Probe::Place::after, loop.names});
  loop.entries = probes.size();
  probes.push_back({loop.node});
  loop.state = probes.size();
  const auto state = loop_state(context, variables, *loop.node);
  loop.whole_state = state.has_value();
  probes.push_back({loop.node, Probe::Place::body, state.value_or(std::vector<std::string>())});
}

void add_recursion(const Context& context, const Variables& variables, Repetition& function,
                   std::vector<Probe>& probes) {
  for (const Variable& variable : variables.all()) {
    if (variable.scope == function.node && variable.is_parameter())
      function.names.emplace_back(variable.name);
  }
  function.taken = probes.size();
  probes.push_back({function.node, Probe::Place::body, function.names});
  function.entries = probes.size();
  const Nodes inside = variables.reach(*function.node);
  for (const Node* call : context.syntax.root().all({Kind::call})) {
    if (variables.callee(*call) == function.node && call->statement() != nullptr &&
        std::ranges::count(inside, call->function()) == 0) {
      probes.push_back({call->statement()});
    }
  }
  function.state = probes.size();
  probes.push_back({function.node, Probe::Place::body});
}

std::uint64_t rounds_per_entry(const Repetition& loop, const Trace& trace) {
  if (trace.counts.empty()) return 0;
  std::uint64_t entries = 0;
  for (std::size_t probe = loop.entries; probe < loop.state; ++probe)
    entries += trace.counts[probe];
  return trace.counts[loop.state] / std::max<std::uint64_t>(entries, 1);
}

struct Repeat {
  Event event;
  std::size_t times = 0;
};

/// The report that comes most often between two entries.
Repeat most_repeated(const Trace& trace, std::size_t probe) {
  Repeat most;
  std::unordered_map<std::string_view, std::size_t> times;
  for (const Event& event : trace.events) {
    if (event.probe != probe) {
      times.clear();
    } else if (const std::size_t count = ++times[event.text]; count > most.times) {
      most = {event, count};
    }
  }
  return most;
}

/// As in "(x, y) = (3, 7)". Tables are left out. Empty if nothing is left.
std::string as_equation(const std::vector<std::string>& names, const nlohmann::json& values) {
  std::vector<std::string> left;
  std::vector<std::string> right;
  for (std::size_t i = 0; i < std::min(names.size(), values.size()); ++i) {
    const std::string value = values[i].dump();
    if (value.size() > 24 || value.starts_with("[[") || value.find("null") != std::string::npos)
      continue;
    left.push_back(names[i]);
    right.push_back(value);
  }
  if (left.size() < 2) return left.empty() ? "" : left[0] + " = " + right[0];
  return fmt::format("({}) = ({})", fmt::join(left, ", "), fmt::join(right, ", "));
}

std::string with_commas(std::uint64_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

/// The statements that give it more to do, their guards, and its own first line.
std::vector<int> loop_suspects(const Variables& variables, const Repetition& loop) {
  for (const Node* call : loop.node->all({Kind::call})) {
    const Node* container = added_to(*call);
    if (variables.callee(*call) == loop.node ||
        (container != nullptr && loop.queue != nullptr && variables.of(*container) == loop.queue)) {
      return line_numbers({guard_of(*call), call, loop.node});
    }
  }
  Nodes suspects{loop.node};
  for (const Node* jump : loop.node->all({Kind::break_, Kind::continue_, Kind::return_})) {
    if (jump->loop() == loop.node || jump->kind == Kind::return_)
      suspects.push_back(guard_of(*jump));
  }
  return line_numbers(suspects);
}

class SlowRun {
 public:
  SlowRun(const Context& context, const Tracer& tracer, const Repetition& loop)
      : context_(&context), tracer_(&tracer), loop_(&loop), test_(context.failure.test) {}

  /// Keeps the rounds per entry high. The total would favour large cases, which are slow anyway.
  void shrink(std::uint64_t rounds) {
    constexpr std::size_t tries = 60;
    const auto is_slow = [&](const testgen::TestCase& test) {
      const Trace trace = tracer_->run(test.input, {.steps = 30'000, .last = 0});
      return rounds_per_entry(*loop_, trace) >= std::min<std::uint64_t>(rounds / 2, 500);
    };
    test_ = judge::shrink(context_->problem, test_, is_slow, tries, context_->stopped);
  }

  void unshrink() { test_ = context_->failure.test; }
  [[nodiscard]] const testgen::TestCase& test() const { return test_; }

  /// A program is deterministic, so a loop that comes back to the same state never leaves it.
  [[nodiscard]] std::optional<Text> endless() const {
    if (!loop_->whole_state) return std::nullopt;
    const Trace trace = tracer_->run(
        test_.input, {.steps = 20'000, .first = loop_->entries, .last = loop_->state + 1});
    const Repeat repeat = most_repeated(trace, loop_->state);
    if (repeat.times < 20 || repeat.event.text.find("null") != std::string::npos ||
        trace.counts.empty()) {
      return std::nullopt;
    }
    const std::string state =
        as_equation(tracer_->probe(loop_->state).values, repeat.event.values());
    return say::loop_never_ends(loop_->node->line, state.empty() ? "" : " (" + state + ')');
  }

  [[nodiscard]] std::optional<Text> repeats() const {
    constexpr std::size_t suspicious = 8;  // A cell may be queued once by each neighbour.
    if (loop_->taken == loop_->entries) return std::nullopt;
    const Trace trace = tracer_->run(
        test_.input, {.steps = 300'000, .first = loop_->taken, .last = loop_->state, .side = 64});
    if (const auto growing = growing_value(trace)) return growing;
    const Repeat repeat = most_repeated(trace, loop_->taken);
    const nlohmann::json values = repeat.event.values();
    const std::string what = as_equation(loop_->names, values);
    const bool function = !loop_->node->is_loop();
    // With only a depth for its argument, a function keeps its state elsewhere.
    if (repeat.times < suspicious || what.empty() || (function && values.size() < 2))
      return std::nullopt;
    const Text times = (trace.counts.empty() ? say::so_many_times
                                             : say::at_least_times)(with_commas(repeat.times));
    if (function) return say::call_repeats(function_name(), what, times);
    return say::loop_repeats(loop_->node->line, what, times);
  }

  [[nodiscard]] std::string function_name() const {
    const Node* name = name_of(loop_->node->parent->kind == Kind::declarator ? *loop_->node->parent
                                                                             : *loop_->node);
    return quoted_code(name == nullptr ? loop_->node->text : name->text);
  }

 private:
  /// An exponential search is shallow. One that gets a thousand deep on a few cells is circling.
  [[nodiscard]] std::optional<Text> growing_value(const Trace& trace) const {
    constexpr std::size_t deep = 1000;
    constexpr std::size_t tiny_bytes = 30;
    if (trace.counts.empty() || test_.input.size() > tiny_bytes || trace.events.size() < deep)
      return std::nullopt;
    const std::span recent(trace.events.end() - deep, deep);
    if (std::ranges::count(recent, loop_->taken, &Event::probe) < std::ssize(recent))
      return std::nullopt;
    const nlohmann::json before = recent.front().values();
    const nlohmann::json after = recent.back().values();
    for (std::size_t i = 0; i < std::min({before.size(), after.size(), loop_->names.size()}); ++i) {
      if (before[i].is_number() && after[i].is_number() && after[i] > before[i] &&
          before[i] > deep && after[i] <= trace.events.size()) {
        return say::value_keeps_growing(loop_->node->line, quoted_code(loop_->names[i]),
                                        with_commas(after[i]));
      }
    }
    return std::nullopt;
  }

  const Context* context_;
  const Tracer* tracer_;
  const Repetition* loop_;
  testgen::TestCase test_;
};

}  // namespace

std::optional<Evidence> explain_slowness(const Context& context) {
  using enum judge::Verdict;
  const judge::Verdict verdict = context.finding.verdict;
  if (verdict != time_limit && verdict != memory_limit && verdict != output_limit)
    return std::nullopt;
  const Variables variables(context.syntax);
  std::vector<Repetition> loops;
  std::vector<Probe> probes;
  for (const Node& node : context.syntax.root().subtree()) {
    if (node.body() == nullptr || node.body()->text.empty() || variables.is_dead(node)) continue;
    if (node.is_loop() && node.is_statement()) {
      add_loop(context, variables, loops.emplace_back(Repetition{&node}), probes);
    } else if (node.is({Kind::function, Kind::lambda}) && node.body()->kind == Kind::block &&
               variables.is_recursive(node)) {
      add_recursion(context, variables, loops.emplace_back(Repetition{&node}), probes);
    }
  }
  if (loops.empty()) return std::nullopt;
  const Tracer tracer(context, std::move(probes));
  const Trace profile =
      tracer.run(context.failure.test.input,
                 {.steps = context.syntax.dialect().steps_per_second / 2, .last = 0});
  const Repetition& loop = *std::ranges::max_element(
      loops, {}, [&](const Repetition& one) { return rounds_per_entry(one, profile); });
  const std::uint64_t rounds = rounds_per_entry(loop, profile);
  if (rounds < 30) return std::nullopt;

  SlowRun slow(context, tracer, loop);
  const auto explain = [&] {
    const auto cause = slow.endless();
    return cause ? cause : slow.repeats();
  };
  slow.shrink(rounds);
  std::optional<Text> cause = explain();
  Evidence evidence{loop_suspects(variables, loop), {}};
  if (slow.test().input != context.failure.test.input) {
    if (cause)
      evidence.exhibits.emplace_back(say::other_case_heading(), as_text(slow.test().input));
    slow.unshrink();
    if (!cause) cause = explain();
  }
  // Rounds alone are evidence only where they are far more than a case has cells.
  if (!cause && rounds < 5000) return std::nullopt;
  evidence.cause = cause.value_or(
      loop.node->is_loop() ? say::loop_is_hot(loop.node->line, with_commas(rounds))
                           : say::function_is_hot(slow.function_name(), with_commas(rounds)));
  return evidence;
}

}  // namespace gridwit::debug
