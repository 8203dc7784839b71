#pragma once

// Edits that may fix a program. None of them knows which problem the program is for.

#include "debug/edits/messages.hpp"
#include "debug/syntax/edit.hpp"
#include "debug/syntax/variables.hpp"

namespace gridwit::debug {

/// What running the program has shown.
struct Clues {
  std::vector<int> suspects{};  ///< Edits on these lines are made cheaper.
  std::string output{};         ///< of a case that it fails, unless by being too slow
  std::string answer{};
};

/// Every edit worth trying, the cheapest first.
std::vector<Edit> propose_edits(const Syntax& syntax, const Clues& clues);

/// What the families of edits below share.
struct Proposals {
  explicit Proposals(const Syntax& tree);

  /// Leaves out what never runs.
  [[nodiscard]] Nodes nodes(Kinds kinds) const;
  [[nodiscard]] Nodes loops() const { return nodes({Kind::for_, Kind::for_each, Kind::while_}); }
  [[nodiscard]] const Nodes& statements() const { return statements_; }
  /// The numbers read from the input that can be named at `at`.
  [[nodiscard]] std::vector<const Variable*> input_numbers(const Node& at) const;
  /// Whether `node`, or a function that it calls, writes to the variable or calls its methods.
  [[nodiscard]] bool may_change(const Node& node, const Variable& variable) const;
  [[nodiscard]] bool in_recursion(const Node& node) const {
    return node.function() != nullptr && variables.is_recursive(*node.function());
  }
  /// `name`, with a number after it if the program has that word already.
  [[nodiscard]] std::string unused_name(std::string_view name) const;
  /// A declaration of `name` with the sides of a C array, or nothing if `array` is none.
  [[nodiscard]] static std::string array_like(const Variable& array, std::string_view type,
                                              std::string_view name);

  /// An expression with the language's end of statement.
  [[nodiscard]] std::string statement(std::string_view expression) const;
  /// At the start of the body of a loop, a branch or a function. Precondition: has_body(owner).
  [[nodiscard]] Change at_start(const Node& owner, std::string_view code) const;
  [[nodiscard]] Change at_end(const Node& owner, std::string_view code) const;
  /// `change` assigns to the variable. Python may then need to be told that it is global.
  [[nodiscard]] Changes assigning(const Variable& variable, const Change& change) const;

  /// In C and C++, with the `#include` lines that the new code needs and the program lacks.
  [[nodiscard]] Changes with_headers(Changes changes) const;

  void add(double cost, const Text& cause, Changes changes, bool shortcut = false);
  void rewrite(double cost, const Text& cause, const Node& node, std::string_view code) {
    add(cost, cause, {editor.replace(node, code)});
  }

  const Syntax& syntax;
  const Dialect& dialect;
  Variables variables;
  Editor editor;
  std::vector<Edit> edits;

 private:
  Nodes live_;
  Nodes statements_;
};

/// Words that are written for each other, and the cost of each exchange.
struct Confusion {
  Words words;
  double cost = 0;
};

/// Writes for `word` each of those that it is confused with.
void exchange(Proposals& p, const Node& word, std::span<const Confusion> table, const Text& cause);

/// The variables that hold a best value: those in `v = max(v, ...)` or `if (v < x) v = x`.
std::vector<const Variable*> best_values(const Proposals& p);
bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);
bool has_body(const Node& owner);
/// Whether it reads input, or is a loop of nothing else.
bool only_reads_input(const Syntax& syntax, const Node& statement);
bool is_comparison(const Node& node);
/// A literal such as `1e9`.
bool is_power_of_ten(const Node& node);
bool is_logical(const Node& node);
/// The assignment, call or `++` that a simple statement consists of, or else the node itself.
const Node& expression_of(const Node& statement);
/// The name that a call calls, or "".
std::string_view called_name(const Node& node);
/// The members of a tuple or the arguments of a constructor, flattened. Else the node itself.
Nodes components_of(const Node& node);
/// Whether it is `if (...) continue;`, or the like with `break` or `return`.
bool is_guard(const Node& node);
/// The text, in parentheses unless it can stand beside any operator.
std::string operand(const Node& node);
/// An expression plus or minus one, as a person would write it.
std::string shifted(const Node& node, int by);

// Templates, each for a known kind of fault.
void propose_output_fixes(Proposals& p);
void propose_setup_fixes(Proposals& p);
void propose_state_fixes(Proposals& p);
void propose_search_fixes(Proposals& p);
void propose_order_fixes(Proposals& p);
void propose_condition_fixes(Proposals& p);
void propose_jump_fixes(Proposals& p);
void propose_limit_fixes(Proposals& p);
void propose_mismatch_fixes(Proposals& p, const Clues& clues);
// General edits.
void propose_expression_edits(Proposals& p);
void propose_name_edits(Proposals& p);
void propose_call_edits(Proposals& p);
void propose_statement_edits(Proposals& p);

}  // namespace gridwit::debug
