#pragma once

// A program's variables and functions: where each is declared, and where it is used.

#include <deque>
#include <unordered_map>

#include "debug/syntax/syntax.hpp"

namespace gridwit::debug {

struct Variable {
  std::string_view name;
  const Node* declaration = nullptr;  ///< its name where it is declared or first assigned
  const Node* scope = nullptr;
  std::string_view type{};      ///< as written; empty where the language has none
  const Node* value = nullptr;  ///< the first, if it is given with the declaration
  Nodes uses{};                 ///< the declaration among them
  int rank = 0;                 ///< the most subscripts that follow it
  bool is_container = false;    ///< It has subscripts, methods or members.
  bool is_input = false;        ///< A statement that reads input writes it.

  [[nodiscard]] bool is_global() const { return scope->is({Kind::root, Kind::class_}); }
  [[nodiscard]] bool is_parameter() const;
  /// Whether it is written after its declaration, or into.
  [[nodiscard]] bool changes() const;
  [[nodiscard]] bool used_in(const Node& node) const;
};

class Variables {
 public:
  explicit Variables(const Syntax& syntax);

  [[nodiscard]] const std::deque<Variable>& all() const { return variables_; }
  /// Of an identifier, or of the base of subscripts. Null if it names none.
  [[nodiscard]] const Variable* of(const Node& node) const;
  /// Whether its name would mean it there, and it has been declared by then.
  [[nodiscard]] bool visible(const Variable& variable, const Node& at) const;
  /// The program's own function that a call calls, or null.
  [[nodiscard]] const Node* callee(const Node& call) const;
  /// `node` and the functions that it calls, directly or not.
  [[nodiscard]] Nodes reach(const Node& node) const;
  /// Whether the function calls itself, directly or not.
  [[nodiscard]] bool is_recursive(const Node& function) const;
  /// Whether it is in a function whose name appears nowhere that runs.
  [[nodiscard]] bool is_dead(const Node& node) const;

 private:
  void declare(const Node& name);
  void use(const Node& name);
  void match_arguments(const Node& call);
  [[nodiscard]] Variable* find(std::string_view name, const Node& at) const;

  const Syntax* syntax_;
  std::deque<Variable> variables_;
  std::unordered_multimap<std::string_view, Variable*> by_name_;
  std::unordered_map<const Node*, const Variable*> by_use_;
  std::unordered_multimap<std::string_view, const Node*> functions_;
  Nodes dead_;
};

/// The variables that appear in `node`, each once, in the order of the text.
std::vector<const Variable*> variables_in(const Variables& variables, const Node& node);
/// Whether an assignment, `++` or a loop's header writes to this, or to an element of it.
bool is_written(const Node& identifier);
/// Whether it is the variable of a `for` that counts.
bool is_counter(const Variable& variable);
/// Whether it is a simple statement or a declaration that reads input.
bool reads_input(const Syntax& syntax, const Node& statement);
bool is_print(const Syntax& syntax, const Node& statement);

}  // namespace gridwit::debug
