// Faults that need no search: a part of the program is missing, or is never used.
#include <algorithm>
#include <array>

#include "debug/evidence/evidence.hpp"
#include "debug/evidence/messages.hpp"
#include "debug/evidence/suspects.hpp"
#include "debug/evidence/tracer.hpp"

namespace gridwit::debug {
namespace {

class PlainCases {
 public:
  explicit PlainCases(const Context& context)
      : context_(&context),
        variables_(context.syntax),
        output_(testgen::words_of(context.failure.run.output)) {
    for (const Node* statement : context.syntax.root().all({Kind::simple, Kind::declaration})) {
      if (!statement->is_statement() || variables_.is_dead(*statement)) continue;
      if (is_print(context.syntax, *statement)) prints_.push_back(statement);
    }
  }

  /// It ends well, and has passed no case that needs another output.
  [[nodiscard]] bool ignores_input() const {
    const judge::Finding& finding = context_->finding;
    return finding.verdict == judge::Verdict::wrong_answer &&
           !context_->failure.only_debug_prints &&
           std::ranges::all_of(finding.passing, [&](const testgen::TestCase& test) {
             return context_->accepts(test, context_->failure.run.output);
           });
  }

  [[nodiscard]] bool unfinished() const {
    if (!ignores_input() || context_->source.files.size() > 1) return false;
    return (output_.empty() && prints_.empty()) || !computes() || uncalled() != nullptr;
  }

  [[nodiscard]] std::optional<Evidence> uncalled_function() const {
    const Node* function = uncalled();
    if (function == nullptr) return std::nullopt;
    return Evidence{{function->line},
                    say::never_called(quoted_code(name_of(*function)->text), function->line)};
  }

  [[nodiscard]] std::optional<Evidence> unread_input() const {
    static const Words sources{"in", "stdin", "open", "read", "get", "Scanner", "input"};
    const auto reads = [&](const Node* statement) {
      return reads_input(context_->syntax, *statement) && statement->all({Kind::lambda}).empty();
    };
    const auto in_code = [&](const Node* call) {
      // `read = lambda: ...` reads nothing until it is called.
      const auto is_source = [&](const Node* name) {
        return std::ranges::any_of(sources, [&](std::string_view word) {
          return name->text == word || (word.size() > 2 && name->text.starts_with(word));
        });
      };
      return call->enclosing({Kind::lambda}) == nullptr &&
             std::ranges::any_of(call->all({Kind::identifier}), is_source);
    };
    const Node& root = context_->syntax.root();
    if (!ignores_input() || !computes() || context_->source.files.size() > 1 ||
        std::ranges::any_of(root.all({Kind::simple, Kind::declaration}), reads) ||
        std::ranges::any_of(root.all({Kind::call}), in_code)) {
      return std::nullopt;
    }
    // A sample that is typed into the program is its longest table.
    const Node* table = nullptr;
    for (const Node* list : root.all({Kind::list})) {
      if (list->all({Kind::number}).size() > 8 && (table == nullptr || list->size > table->size))
        table = list;
    }
    return Evidence{line_numbers({table}), say::input_never_read()};
  }

  [[nodiscard]] std::optional<Evidence> unused_input() const {
    if (context_->finding.verdict != judge::Verdict::wrong_answer) return std::nullopt;
    std::vector<const Variable*> header;
    for (const Node* name : context_->syntax.root().all({Kind::identifier})) {
      const Variable* variable = variables_.of(*name);
      const Node* statement = name->statement();
      if (variable == nullptr || !variable->is_input || variable->is_container ||
          statement == nullptr || !reads_input(context_->syntax, *statement) ||
          statement->loop() != nullptr || variable->name == "input" || is_counter(*variable) ||
          variable->scope->kind == Kind::comprehension ||
          std::ranges::count(header, variable) > 0) {
        continue;
      }
      header.push_back(variable);
      const auto only_stores = [&](const Node* use) {
        return use == name || use == variable->declaration || use->parent->kind == Kind::global;
      };
      if (std::ranges::all_of(variable->uses, only_stores) && !is_size(header.size() - 1) &&
          !is_named_elsewhere(*variable)) {
        return Evidence{{name->line},
                        say::input_never_used(quoted_code(variable->name), name->line)};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Evidence> missing_output() const {
    if (context_->finding.verdict != judge::Verdict::wrong_answer) return std::nullopt;
    if (ignores_input() && !computes() && uncalled() == nullptr &&
        context_->source.files.size() == 1)
      return Evidence{{}, say::only_reads()};
    if (!output_.empty()) return std::nullopt;
    return Evidence{
        {}, ignores_input() && prints_.empty() ? say::never_prints() : say::prints_nothing_here()};
  }

  /// The last print to run is taken for the answer's, if it runs once.
  [[nodiscard]] std::optional<Evidence> surplus_output() const {
    if (output_.size() <= testgen::words_of(context_->failure.test.answer).size() ||
        context_->failure.test.answer.find_first_of(" \n") != std::string::npos) {
      return std::nullopt;
    }
    std::vector<Probe> probes;
    for (const Node* print : prints_) probes.push_back({print, Probe::Place::after});
    const Trace trace =
        Tracer(*context_, probes).run(context_->failure.test.input, {.steps = 5000});
    Nodes ran;
    for (const Event& event : trace.events) ran.push_back(probes[event.probe].node);
    const bool ended =
        trace.counts.empty() && context_->failure.run.exit_reason == judge::ExitReason::finished;
    if (ended && !ran.empty()) ran.pop_back();
    if (ran.empty()) return std::nullopt;
    const Nodes calls = calls_of_printer(ran[0]->function());
    ran.insert(ran.begin(), calls.begin(), calls.end());
    std::vector<int> lines = line_numbers(ran);
    lines.resize(std::min<std::size_t>(lines.size(), 2));
    return Evidence{lines,
                    (context_->failure.only_debug_prints ? say::prints_more
                                                         : say::prints_more_and_fails)(lines[0])};
  }

 private:
  /// A function that only prints is not at fault, but its calls are. Empty for any other.
  [[nodiscard]] Nodes calls_of_printer(const Node* function) const {
    const auto works = [&](const Node* one) {
      return one->is_statement() && !is_print(context_->syntax, *one);
    };
    if (function == nullptr || std::ranges::any_of(function->all({Kind::simple}), works)) return {};
    Nodes calls = context_->syntax.root().all({Kind::call});
    std::erase_if(calls, [&](const Node* call) {
      return variables_.callee(*call) != function || variables_.is_dead(*call);
    });
    return calls;
  }

  /// Whether anything that runs could be a search: a recursion, a `while`, or loops three deep.
  [[nodiscard]] bool computes() const {
    const auto nodes = context_->syntax.root().subtree();
    return context_->syntax.has_errors() || std::ranges::any_of(nodes, [&](const Node& node) {
             const bool works =
                 node.kind == Kind::while_ || node.kind == Kind::macro ||
                 (node.kind == Kind::call && variables_.callee(node) != nullptr &&
                  variables_.callee(node)->text.size() > 200) ||
                 (node.is_loop() && node.loop() != nullptr && node.loop()->loop() != nullptr);
             return works && !variables_.is_dead(node);
           });
  }

  /// The largest function that is never called, if the program is hollow without it. A small one,
  /// or one that only prints, is a helper left over from debugging.
  [[nodiscard]] const Node* uncalled() const {
    if (!ignores_input()) return nullptr;
    const Node* largest = nullptr;
    std::size_t dead = 0;
    for (const Node* function : context_->syntax.root().all({Kind::function})) {
      if (!variables_.is_dead(*function) || name_of(*function) == nullptr) continue;
      const auto is_work = [&](const Node* one) { return !is_print(context_->syntax, *one); };
      if (std::ranges::count_if(function->all({Kind::simple, Kind::return_}), is_work) < 3)
        continue;
      dead += function->size;
      if (largest == nullptr || function->size > largest->size) largest = function;
    }
    // Beside a search that runs, it may be an earlier attempt.
    const bool hollow = !computes() || output_.size() != 1 ||
                        (output_[0] == "0" && dead * 2 >= context_->syntax.root().size);
    return hollow && dead * 4 >= context_->syntax.root().size ? largest : nullptr;
  }

  /// Whether that word of the input only says how many lines or columns follow, which a program
  /// can also find by counting.
  [[nodiscard]] bool is_size(std::size_t word) const {
    const auto counts = [&](const testgen::TestCase& test) {
      const std::string_view input = test.input;
      const auto words = testgen::words_of(input);
      const std::string_view last = input.substr(input.rfind('\n', input.size() - 2) + 1);
      const std::array sizes{static_cast<std::size_t>(std::ranges::count(input, '\n')) - 1,
                             testgen::words_of(last).size(), last.size() - 1};
      return word >= words.size() || std::ranges::any_of(sizes, [&](std::size_t size) {
               return std::to_string(size) == words[word];
             });
    };
    const judge::Finding& finding = context_->finding;
    return counts(context_->failure.test) && std::ranges::all_of(finding.failing, counts) &&
           std::ranges::all_of(finding.passing, counts);
  }

  /// In a macro, as in `Main.d`, or by a second variable that hides it.
  [[nodiscard]] bool is_named_elsewhere(const Variable& variable) const {
    const auto nodes = context_->syntax.root().subtree();
    return context_->source.files.size() > 1 || std::ranges::any_of(nodes, [&](const Node& node) {
             if (node.kind == Kind::macro)
               return node.text.find(variable.name) != std::string_view::npos;
             return node.kind == Kind::identifier && node.text == variable.name &&
                    variables_.of(node) == nullptr;
           });
  }

  const Context* context_;
  Variables variables_;
  std::vector<std::string_view> output_;
  Nodes prints_;
};

}  // namespace

bool is_unfinished(const Context& context) {
  const PlainCases cases(context);
  return cases.unfinished() || cases.unread_input();
}

std::optional<Evidence> explain_plainly(const Context& context) {
  const PlainCases cases(context);
  const bool unfinished = cases.unfinished();
  Evidence all{{}, unfinished ? say::looks_unfinished() : Text{}};
  const auto add = [&](const std::optional<Evidence>& one) {
    if (!one) return;
    all.lines.insert(all.lines.end(), one->lines.begin(), one->lines.end());
    (all.cause += as_text(all.cause.en.empty() ? "" : " ")) += one->cause;
  };
  add(cases.uncalled_function());
  add(cases.unread_input());
  add(cases.missing_output());
  // Of course an unfinished program prints to try things out, and has not used everything yet.
  std::optional<Evidence> surplus = cases.surplus_output();
  if (surplus && unfinished) surplus->lines.clear();
  add(surplus);
  if (!unfinished) add(cases.unused_input());
  if (all.cause.en.empty()) return std::nullopt;
  return all;
}

}  // namespace gridwit::debug
