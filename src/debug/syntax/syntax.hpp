#pragma once

// A program's syntax tree, from tree-sitter, with the same kinds of node for every language.

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "debug/syntax/dialect.hpp"

namespace gridwit::debug {

inline constexpr std::size_t max_source_bytes = 100'000;
inline constexpr int max_nesting = 200;

enum class Kind : std::uint8_t {
  other,
  token,  ///< a keyword, an operator or a bracket
  comment,
  root,
  import_,
  macro,
  class_,  ///< the body of a class or a struct
  function,
  lambda,
  parameters,
  block,
  simple,  ///< an expression as a statement
  declaration,
  declarator,  ///< one name of a declaration, with its value
  pattern,     ///< between a declaration and its name, as in `a[3]`, `*p` or `x, y`
  if_,         ///< `elif` too
  else_,
  for_,
  for_each,
  while_,  ///< `do` too
  switch_,
  case_,
  return_,
  break_,
  continue_,
  global,
  assignment,  ///< `+=` too
  update,      ///< `++` and `--`
  binary,      ///< comparisons, `and` and `or` too
  unary,
  ternary,
  call,
  arguments,
  subscript,
  member,
  parentheses,
  list,  ///< a literal list, tuple or array
  comprehension,
  identifier,
  number,
  boolean,
  string,  ///< a character too
};

using Kinds = std::initializer_list<Kind>;
struct Node;
using Nodes = std::vector<const Node*>;

struct Node {
  Kind kind = Kind::other;
  std::string_view type;   ///< the grammar's own name for it
  std::string_view field;  ///< its role in the parent, such as "left"
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = 0;
  int line = 0;  ///< from 1
  const Node* parent = nullptr;
  Nodes children;  ///< without tokens and comments
  Nodes tokens;
  std::size_t size = 1;  ///< of the subtree

  [[nodiscard]] bool is(Kinds kinds) const;
  [[nodiscard]] bool is_loop() const { return is({Kind::for_, Kind::for_each, Kind::while_}); }
  [[nodiscard]] bool is_jump() const { return is({Kind::return_, Kind::break_, Kind::continue_}); }
  /// Whether it stands in a block or as the body of a branch or a loop. A block is none.
  [[nodiscard]] bool is_statement() const;

  /// This node, then all below it, in the order of the text.
  [[nodiscard]] std::span<const Node> subtree() const { return {this, size}; }
  [[nodiscard]] bool contains(const Node& other) const {
    return &other >= this && &other < this + size;
  }
  [[nodiscard]] Nodes all(Kinds kinds) const;

  // Each of these is null if there is none.
  [[nodiscard]] const Node* child(std::string_view role) const;
  [[nodiscard]] const Node* enclosing(Kinds kinds) const;  ///< strictly above
  [[nodiscard]] const Node* function() const { return enclosing({Kind::function, Kind::lambda}); }
  [[nodiscard]] const Node* loop() const;       ///< the nearest above, in the same function
  [[nodiscard]] const Node* statement() const;  ///< this or the nearest above
  [[nodiscard]] const Node* body() const;
  [[nodiscard]] const Node* condition() const;  ///< without its parentheses
  [[nodiscard]] const Node* sibling(int offset) const;

  /// Without parentheses around it.
  [[nodiscard]] const Node& bare() const;
  /// The statements of a block, or else this one alone.
  [[nodiscard]] Nodes statements() const;
  /// The first token, which is the operator of an operation.
  [[nodiscard]] std::string_view op() const { return tokens.empty() ? "" : tokens[0]->text; }
};

/// The name of a function or of what a call calls: `push` in `q.push(x)`. Null if it has none.
const Node* name_of(const Node& function_or_call);
/// `q` in `q.push(x)`, or null.
const Node* receiver_of(const Node& call);
Nodes arguments_of(const Node& call);

/// `a[i][j]` taken apart. Anything else is a base with no index.
struct Access {
  const Node* base = nullptr;
  Nodes indices;
};
Access access_of(const Node& node);

class Syntax {
 public:
  /// Null past `max_bytes` or the limit of nesting. Parts that the grammar cannot read, such as
  /// loops written with macros, become nodes of Kind::other.
  static std::unique_ptr<Syntax> parse(const Dialect& dialect, std::string text,
                                       std::size_t max_bytes = max_source_bytes);
  Syntax(const Dialect& dialect, std::string text) : dialect_(&dialect), text_(std::move(text)) {}
  Syntax(const Syntax&) = delete;
  Syntax& operator=(const Syntax&) = delete;
  ~Syntax() = default;

  [[nodiscard]] const Dialect& dialect() const { return *dialect_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] const Node& root() const { return nodes_.front(); }
  [[nodiscard]] bool has_errors() const { return has_errors_; }

  [[nodiscard]] std::size_t line_begin(std::size_t offset) const;
  [[nodiscard]] std::size_t line_end(std::size_t offset) const;  ///< where its '\n' is
  /// The blanks that start the node's first line.
  [[nodiscard]] std::string_view indentation(const Node& node) const;
  [[nodiscard]] bool starts_line(const Node& node) const;

 private:
  const Dialect* dialect_;
  std::string text_;
  std::vector<Node> nodes_;
  bool has_errors_ = false;
};

/// The text with `probe(node)`, which is simple statements on one line or nothing, at the start of
/// the body of each loop and function. Line numbers stay as they are, except in Python.
std::string instrument(const Syntax& syntax, const std::function<std::string(const Node&)>& probe);

}  // namespace gridwit::debug
