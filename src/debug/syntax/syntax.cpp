#include "debug/syntax/syntax.hpp"

#include <tree_sitter/api.h>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace gridwit::debug {
namespace {

/// The grammars mostly agree on their names, so one table serves all.
Kind kind_of(std::string_view type) {
  static const std::unordered_map<std::string_view, Kind> kinds = [] {
    const std::vector<std::pair<Kind, Words>> table{
        {Kind::comment, {"comment", "line_comment", "block_comment", "line_continuation"}},
        {Kind::root, {"translation_unit", "program", "module"}},
        {Kind::import_,
         {"preproc_include", "using_declaration", "import_declaration", "package_declaration",
          "import_statement", "import_from_statement"}},
        {Kind::macro, {"preproc_def", "preproc_function_def", "preproc_call"}},
        {Kind::class_, {"class_body", "field_declaration_list"}},
        {Kind::function,
         {"function_definition", "method_declaration", "constructor_declaration",
          "function_declaration", "method_definition"}},
        {Kind::lambda, {"lambda", "lambda_expression", "arrow_function", "function_expression"}},
        {Kind::parameters,
         {"parameters", "parameter_list", "formal_parameters", "lambda_parameters",
          "inferred_parameters"}},
        {Kind::block, {"block", "compound_statement", "statement_block", "constructor_body"}},
        {Kind::simple, {"expression_statement"}},
        {Kind::declaration,
         {"declaration", "field_declaration", "local_variable_declaration", "lexical_declaration",
          "variable_declaration", "parameter_declaration", "optional_parameter_declaration",
          "formal_parameter"}},
        {Kind::declarator, {"init_declarator", "variable_declarator", "default_parameter"}},
        {Kind::pattern,
         {"array_declarator", "pointer_declarator", "reference_declarator", "function_declarator",
          "structured_binding_declarator", "pattern_list", "tuple_pattern", "list_pattern",
          "array_pattern", "typed_parameter"}},
        {Kind::if_, {"if_statement", "elif_clause"}},
        {Kind::else_, {"else_clause"}},
        {Kind::for_, {"for_statement"}},
        {Kind::for_each, {"for_range_loop", "enhanced_for_statement", "for_in_statement"}},
        {Kind::while_, {"while_statement", "do_statement"}},
        {Kind::switch_, {"switch_statement", "switch_expression"}},
        {Kind::case_,
         {"case_statement", "switch_block_statement_group", "switch_case", "switch_default"}},
        {Kind::return_, {"return_statement"}},
        {Kind::break_, {"break_statement"}},
        {Kind::continue_, {"continue_statement"}},
        {Kind::global, {"global_statement", "nonlocal_statement"}},
        {Kind::assignment,
         {"assignment", "augmented_assignment", "assignment_expression",
          "augmented_assignment_expression"}},
        {Kind::update, {"update_expression"}},
        {Kind::binary,
         {"binary_expression", "binary_operator", "boolean_operator", "comparison_operator"}},
        {Kind::unary, {"unary_expression", "unary_operator", "not_operator"}},
        {Kind::ternary, {"conditional_expression", "ternary_expression"}},
        {Kind::call,
         {"call", "call_expression", "method_invocation", "object_creation_expression",
          "new_expression"}},
        {Kind::arguments, {"argument_list", "arguments"}},
        {Kind::subscript, {"subscript", "subscript_expression", "array_access"}},
        {Kind::member, {"attribute", "field_expression", "field_access", "member_expression"}},
        {Kind::parentheses,
         {"parenthesized_expression", "condition_clause", "subscript_argument_list"}},
        {Kind::list,
         {"list", "tuple", "expression_list", "initializer_list", "array_initializer", "array"}},
        {Kind::comprehension,
         {"list_comprehension", "set_comprehension", "dictionary_comprehension",
          "generator_expression"}},
        {Kind::identifier, {"identifier", "field_identifier", "property_identifier"}},
        {Kind::number, {"integer", "number", "number_literal", "decimal_integer_literal"}},
        {Kind::boolean, {"true", "false"}},
        {Kind::string,
         {"string", "string_literal", "char_literal", "character_literal", "template_string"}}};
    std::unordered_map<std::string_view, Kind> all;
    for (const auto& [kind, types] : table) {
      for (const std::string_view name : types) all[name] = kind;
    }
    return all;
  }();
  const auto found = kinds.find(type);
  return found == kinds.end() ? Kind::other : found->second;
}

/// Copies tree-sitter's tree into an array, in preorder.
class TreeCopy {
 public:
  TreeCopy(const Syntax& syntax, TSNode root, std::vector<Node>& nodes)
      : syntax_(&syntax), cursor_(ts_tree_cursor_new(root)), nodes_(&nodes) {
    nodes.reserve(ts_node_descendant_count(root));  // Nodes point to each other.
  }
  TreeCopy(const TreeCopy&) = delete;
  TreeCopy& operator=(const TreeCopy&) = delete;
  ~TreeCopy() { ts_tree_cursor_delete(&cursor_); }

  /// False if the tree is too deep.
  bool copy(Node* parent, int depth) {
    if (depth > max_nesting || nodes_->size() == nodes_->capacity()) return false;
    const TSNode original = ts_tree_cursor_current_node(&cursor_);
    Node& node = nodes_->emplace_back();
    node.type = ts_node_type(original);
    const char* field = ts_tree_cursor_current_field_name(&cursor_);
    node.field = field == nullptr ? "" : field;
    node.begin = ts_node_start_byte(original);
    node.end = ts_node_end_byte(original);
    node.line = static_cast<int>(ts_node_start_point(original).row) + 1;
    node.parent = parent;
    node.kind = ts_node_is_named(original) ? classify(node) : Kind::token;
    if (ts_tree_cursor_goto_first_child(&cursor_)) {
      for (bool more = true; more; more = ts_tree_cursor_goto_next_sibling(&cursor_)) {
        if (!copy(&node, depth + 1)) return false;
      }
      ts_tree_cursor_goto_parent(&cursor_);
    }
    node.size = static_cast<std::size_t>(&nodes_->back() - &node) + 1;
    if (parent != nullptr && node.size > 1 && nodes_->back().kind == Kind::comment) {
      // Python's grammar counts the comments after a block as its own.
      node.end = std::max(node.children.empty() ? node.begin : node.children.back()->end,
                          node.tokens.empty() ? node.begin : node.tokens.back()->end);
    }
    node.text = syntax_->text().substr(node.begin, node.end - node.begin);
    if (parent != nullptr && node.kind != Kind::comment) {
      (node.kind == Kind::token ? parent->tokens : parent->children).push_back(&node);
    }
    return true;
  }

 private:
  [[nodiscard]] Kind classify(const Node& node) const {
    if (node.parent == nullptr) return Kind::root;
    // The grammar of C++ takes `vector<int> v(n);` for a function with a parameter of type n.
    if (node.type == "type_identifier" && node.parent->type == "parameter_declaration" &&
        node.parent->end == node.end && node.enclosing({Kind::block}) != nullptr) {
      return Kind::identifier;
    }
    const Kind kind = kind_of(node.type);
    return kind == Kind::for_ && !syntax_->dialect().braces() ? Kind::for_each : kind;
  }

  const Syntax* syntax_;
  TSTreeCursor cursor_;
  std::vector<Node>* nodes_;
};

}  // namespace

bool Node::is(Kinds kinds) const { return std::ranges::find(kinds, kind) != kinds.end(); }

bool Node::is_statement() const {
  if (parent == nullptr || is({Kind::token, Kind::comment, Kind::block, Kind::case_})) return false;
  if (parent->is({Kind::block, Kind::root, Kind::else_})) return true;
  if (parent->kind == Kind::case_) return field != "value" && type != "switch_label";
  if (parent->type == "labeled_statement") return this == parent->children.back();
  if (parent->kind != Kind::if_ && !parent->is_loop()) return false;
  return this == parent->body() ||
         (field == "alternative" && kind != Kind::else_ && type != "elif_clause");
}

Nodes Node::all(Kinds kinds) const {
  Nodes found;
  for (const Node& node : subtree()) {
    if (node.is(kinds)) found.push_back(&node);
  }
  return found;
}

const Node* Node::child(std::string_view role) const {
  const auto found = std::ranges::find(children, role, &Node::field);
  return found == children.end() ? nullptr : *found;
}

const Node* Node::enclosing(Kinds kinds) const {
  const Node* node = parent;
  while (node != nullptr && !node->is(kinds)) node = node->parent;
  return node;
}

const Node* Node::loop() const {
  const Node* node =
      enclosing({Kind::for_, Kind::for_each, Kind::while_, Kind::function, Kind::lambda});
  return node != nullptr && node->is_loop() ? node : nullptr;
}

const Node* Node::statement() const {
  const Node* node = this;
  while (node != nullptr && !node->is_statement()) node = node->parent;
  return node;
}

const Node* Node::body() const {
  if (kind == Kind::else_) return children.empty() ? nullptr : children[0];
  return child(kind == Kind::if_ ? "consequence" : "body");
}

const Node* Node::condition() const {
  const Node* node = child("condition");
  if (node == nullptr || node->children.size() != 1) return node;
  // In JavaScript the condition of a `for` is a statement; in Python parentheses are the user's.
  return node->kind == Kind::simple ? node->children[0] : &node->bare();
}

const Node* Node::sibling(int offset) const {
  if (parent == nullptr) return nullptr;
  const auto at = std::ranges::find(parent->children, this) - parent->children.begin() + offset;
  return at < 0 || at >= std::ssize(parent->children) ? nullptr : parent->children[at];
}

const Node& Node::bare() const {
  return kind == Kind::parentheses && children.size() == 1 ? children[0]->bare() : *this;
}

Nodes Node::statements() const { return is({Kind::block, Kind::root}) ? children : Nodes{this}; }

const Node* name_of(const Node& function_or_call) {
  const Node* node = &function_or_call;
  while (node != nullptr && node->kind != Kind::identifier) {
    const Node* next = nullptr;
    for (const auto* role : {"name", "function", "declarator", "attribute", "field", "property"}) {
      if (next == nullptr) next = node->child(role);
    }
    node = next;
  }
  return node;
}

const Node* receiver_of(const Node& call) {
  const Node* callee = call.child("function");
  if (callee == nullptr) return call.child("object");
  return callee->kind == Kind::member && !callee->children.empty() ? callee->children[0] : nullptr;
}

Nodes arguments_of(const Node& call) {
  const Node* list = call.child("arguments");
  if (list == nullptr) return {};
  return list->kind == Kind::arguments ? list->children : Nodes{list};
}

Access access_of(const Node& node) {
  if (node.kind != Kind::subscript || node.children.size() != 2) return {&node, {}};
  Access access = access_of(*node.children[0]);
  access.indices.push_back(&node.children[1]->bare());
  return access;
}

std::unique_ptr<Syntax> Syntax::parse(const Dialect& dialect, std::string text,
                                      std::size_t max_bytes) {
  if (text.size() > max_bytes) return nullptr;
  auto syntax = std::make_unique<Syntax>(dialect, std::move(text));
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), dialect.grammar());
  const std::unique_ptr<TSTree, void (*)(TSTree*)> tree(
      ts_parser_parse_string(parser.get(), nullptr, syntax->text_.data(),
                             static_cast<std::uint32_t>(syntax->text_.size())),
      ts_tree_delete);
  if (!tree) return nullptr;
  const TSNode root = ts_tree_root_node(tree.get());
  syntax->has_errors_ = ts_node_has_error(root);
  return TreeCopy(*syntax, root, syntax->nodes_).copy(nullptr, 0) ? std::move(syntax) : nullptr;
}

std::size_t Syntax::line_begin(std::size_t offset) const {
  return offset == 0 ? 0 : text_.rfind('\n', offset - 1) + 1;
}

std::size_t Syntax::line_end(std::size_t offset) const {
  return std::min(text_.find('\n', offset), text_.size());
}

std::string_view Syntax::indentation(const Node& node) const {
  const std::string_view line = text().substr(line_begin(node.begin));
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool Syntax::starts_line(const Node& node) const {
  return line_begin(node.begin) + indentation(node).size() == node.begin;
}

std::string instrument(const Syntax& syntax, const std::function<std::string(const Node&)>& probe) {
  std::multimap<std::size_t, std::string> insertions;
  for (const Node& node : syntax.root().subtree()) {
    const Node* body = node.body();
    if (body == nullptr || body->text.empty()) continue;
    // A constructor may have to start with super(), and a constexpr function may not count.
    const bool function = node.is({Kind::function, Kind::lambda}) && body->kind == Kind::block &&
                          body->type != "constructor_body" && !node.text.starts_with("constexpr");
    const std::string code = function || node.is_loop() ? probe(node) : "";
    if (code.empty()) continue;
    if (!syntax.dialect().braces()) {
      if (body->children.empty()) continue;
      const Node& first = *body->children[0];
      insertions.emplace(first.begin, syntax.starts_line(first)
                                          ? code + '\n' + std::string(syntax.indentation(first))
                                          : code + ';');
    } else if (body->kind == Kind::block) {
      insertions.emplace(body->begin + 1, code);
    } else {
      insertions.emplace(body->begin, '{' + code);
      insertions.emplace(body->end, "}");
    }
  }
  std::string text;
  std::size_t done = 0;
  for (const auto& [offset, code] : insertions) {
    text.append(syntax.text().substr(done, offset - done)).append(code);
    done = offset;
  }
  return text.append(syntax.text().substr(done));
}

}  // namespace gridwit::debug
