// General edits of one expression: another operator or constant, or its parts in another order.

#include <algorithm>
#include <map>
#include <utility>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

void change_operators(Proposals& p) {
  static const std::vector<Confusion> operators{
      {{"<", "<="}, 2.6},   {{">", ">="}, 2.6},    {{"<", ">"}, 4},      {{"<=", ">="}, 4.2},
      {{"==", "!="}, 4.6},  {{"===", "!=="}, 4.6}, {{"==", ">="}, 4.4},  {{"==", ">"}, 4.8},
      {{"==", "<="}, 5},    {{"==", "<"}, 5.5},    {{"===", ">="}, 4.4}, {{"!=", ">"}, 5.5},
      {{"&&", "||"}, 3.8},  {{"and", "or"}, 3.8},  {{"+", "-"}, 4.2},    {{"+", "*"}, 5.5},
      {{"&", "|", "^"}, 4}, {{"|", "+"}, 5},       {{"<<", ">>"}, 5},    {{"/", "%"}, 5},
      {{"//", "%"}, 5},     {{"+=", "-="}, 4.2},   {{"++", "--"}, 4.2},  {{"+=", "|=", "^="}, 4},
      {{"=", "|="}, 5.8},   {{"=", "+="}, 5.5},    {{"*=", "+="}, 5},    {{"**", "*"}, 3},
      {{"in", "not in"}, 5}};
  for (const Node* node : p.nodes({Kind::binary, Kind::assignment, Kind::update})) {
    const Node* statement = node->statement();
    const bool stream = is_one_of(node->op(), {"<<", ">>"}) && statement != nullptr &&
                        (is_print(p.syntax, *statement) || reads_input(p.syntax, *statement));
    const bool stepping = node->kind == Kind::update && node->parent->kind == Kind::for_;
    for (const Node* token : stream || stepping ? Nodes() : node->tokens) {
      const Text cause = is_comparison(*node) ? say::wrong_comparison() : say::wrong_operator();
      if (token->text == "=" && node->children[0]->kind != Kind::identifier) continue;
      exchange(p, *token, operators, cause);
      if (token->text == "+=" || token->text == "^=") {
        const bool bit = node->children.back()->text.find("<<") != std::string_view::npos;
        if (bit) p.rewrite(1.5, cause, *token, "|=");
      }
    }
  }
}

void mend_slips(Proposals& p) {
  for (const Node* node : p.nodes({Kind::binary, Kind::assignment})) {
    const Node* statement = node->statement();
    if (node->kind == Kind::binary && is_one_of(node->op(), {"+", "^"}) &&
        node->children.back()->bare().op() == "<<") {
      p.rewrite(1.5, say::wrong_operator(), *node->tokens[0], "|");
    }
    if (!p.dialect.braces() && is_one_of(node->op(), {"/", "/="})) {
      p.rewrite(2.2, say::true_division(), *node->tokens[0], fill("/$0", {node->op()}));
    }
    // `x == 0;` as a statement, and `if (x = 0)`.
    if (node->op() == "==" && node->parent->kind == Kind::simple &&
        node->parent->field != "condition") {
      p.rewrite(0.8, say::wrong_operator(), *node->tokens[0], "=");
    } else if (node->op() == "=" && statement != nullptr && statement->condition() != nullptr &&
               statement->condition()->contains(*node)) {
      p.rewrite(0.8, say::wrong_operator(), *node->tokens[0], "==");
    }
  }
}

/// The code of a digit is added where its value is meant.
void convert_digits(Proposals& p) {
  for (const Node* sum : p.dialect.typed() ? p.nodes({Kind::assignment}) : Nodes()) {
    const Node& term = *sum->children.back();
    const Variable* text = p.variables.of(term);
    const bool character = called_name(term) == "charAt" ||
                           (text != nullptr && is_one_of(text->type, {"char", "char[]", "char[][]",
                                                                      "string", "auto"}));
    if (character && sum->op() != "|=")
      p.rewrite(sum->op() == "+=" ? 2.6 : 4.2, say::digit_code(), term,
                fill("$0 - '0'", {term.text}));
  }
}

/// A loop or a search starts at some value, where it should start at the beginning.
void start_at_the_beginning(Proposals& p) {
  for (const Node* start : p.nodes({Kind::identifier, Kind::subscript, Kind::binary})) {
    const Node& owner = *start->parent;
    const bool first_bound = owner.kind == Kind::arguments &&
                             called_name(*owner.parent) == "range" && owner.children.size() == 2 &&
                             owner.children[0] == start;
    if (!first_bound && (owner.kind != Kind::declarator || start->field != "value")) continue;
    for (const char* beginning : {"0", "1"}) p.rewrite(5.6, say::wrong_start(), *start, beginning);
  }
}

/// Drops an operand, or a negation, or adds one.
void simplify_or_negate(Proposals& p) {
  for (const Node* node : p.nodes({Kind::binary})) {
    if (is_one_of(node->op(), {"+", "-", "*"})) {
      p.rewrite(5.8, say::wrong_operator(), *node, node->children[0]->text);
      p.rewrite(6.6, say::wrong_operator(), *node, node->children.back()->text);
    }
    const Node* branch = node->enclosing({Kind::if_});
    for (const Node* kept : is_logical(*node) ? node->children : Nodes()) {
      const bool shortcut = branch != nullptr && is_guard(*branch) &&
                            branch->condition() != nullptr &&
                            branch->condition()->contains(*node) && node->op() == p.dialect.or_;
      p.add(4.3, say::needless_test(), {p.editor.replace(*node, kept->text)}, shortcut);
    }
  }
  for (const Node* branch : p.nodes({Kind::if_, Kind::while_})) {
    const Node* test = branch->condition();
    if (test == nullptr || is_comparison(*test) || test->kind == Kind::boolean) continue;
    p.rewrite(5, say::inverted_test(), *test, fill(p.dialect.not_, {test->text}));
  }
  for (const Node* node : p.nodes({Kind::unary})) {
    if (node->children.size() != 1 || node->children[0]->kind == Kind::number) continue;
    p.rewrite(4.8, say::inverted_test(), *node, node->children[0]->text);
  }
}

bool is_size(const Node& node) {
  const Node* owner = node.parent;
  if (owner->kind == Kind::binary && owner->children[0]->kind != Kind::list) return is_size(*owner);
  return node.field == "size" || owner->type == "dimensions_expr" ||
         (owner->kind == Kind::binary && node.field == "right") ||
         (owner->kind == Kind::parentheses && is_size(*owner));
}

void change_number(Proposals& p, const Node& node, long value) {
  const bool size = is_size(node) || node.parent->kind == Kind::macro;
  // The 0 and 1 of loops and tests are habit too. A larger number comes from the statement.
  const bool starts_search = node.parent->kind == Kind::arguments && node.loop() == nullptr &&
                             p.variables.callee(*node.parent->parent) != nullptr;
  const double habit = starts_search ? 3.3 : 4.4;
  const double cost = value > 2 ? 2.4 : habit;
  const Text cause = size ? say::array_too_small() : say::wrong_number();
  const auto put = [&](double more, long other) {
    const std::string code =
        fill(other < 0 && node.parent->op() == "-" ? "($0)" : "$0", {std::to_string(other)});
    p.rewrite(cost + more, cause, node, code);
  };
  put(size && p.dialect.typed() ? 0.9 : 0, value + 1);
  if (!size || node.parent->kind == Kind::macro) put(0, value - 1);
  if (value > 2) put(size && p.dialect.typed() ? 1 : 0.1, value * 2);
  if (value >= 50 && !size) put(0.5, 1'000'000'000);
  if (value < 2 || size) return;
  put(2.5, 0);
  if (value % 2 == 0) put(value > 4 && is_comparison(*node.parent) ? 0.1 : 1, value / 2);
  for (const long other : {value - 2, value + 2}) put(1.8, other);
  for (const Variable* input : p.input_numbers(node)) {
    p.rewrite(cost + 0.2, say::number_for_input(), node, input->name);
    for (const char* near : {"$0 - 1", "$0 + 1"}) {
      if (node.parent->kind != Kind::binary || is_comparison(*node.parent)) {
        p.rewrite(cost + 2, say::number_for_input(), node, fill(near, {input->name}));
      }
    }
  }
}

/// Each round of a loop stores the same number, where it should store its counter.
void store_the_counter(Proposals& p, const Node& node) {
  if (node.field != "right" || node.parent->op() != "=" || node.loop() == nullptr) return;
  for (const Variable* counter : variables_in(p.variables, *node.loop()->children[0])) {
    if (is_counter(*counter)) p.rewrite(5.6, say::number_for_input(), node, counter->name);
  }
}

void change_constants(Proposals& p) {
  for (const Node* node : p.nodes({Kind::number, Kind::other})) {
    const std::string text(node->text.substr(0, node->text.find_last_not_of(' ') + 1));
    const bool digits =
        !text.empty() && text.size() < 10 &&
        text.find_first_not_of("0123456789", text.size() > 1 && text[0] == '-' ? 1 : 0) ==
            std::string::npos;
    if (node->parent->type == "template_argument_list") continue;
    if (!digits || (node->kind != Kind::number && node->type != "preproc_arg")) continue;
    if (node->parent->kind == Kind::unary && node->parent->op() == "-") {
      for (const char* other : {"0", "1", "-2"})
        p.rewrite(4.5, say::wrong_number(), *node->parent, other);
      continue;
    }
    change_number(p, *node, std::stol(text));
    store_the_counter(p, *node);
    if (text == "1" || text == "-1")
      p.rewrite(5.2, say::wrong_number(), *node, text == "1" ? "-1" : "1");
  }
}

/// Whether `value` goes into a flag that is assigned in several places, and gets the same in all.
bool is_always_set_alike(const Proposals& p, const Node& value) {
  const Node& assignment = *value.parent;
  const Variable* flag = p.variables.of(*assignment.children[0]);
  if (assignment.kind != Kind::assignment || flag == nullptr || flag->is_container) return false;
  Nodes writes = flag->uses;
  std::erase_if(writes,
                [&](const Node* use) { return use == flag->declaration || !is_written(*use); });
  return writes.size() > 1 && std::ranges::all_of(writes, [&](const Node* use) {
           return use->parent->children.back()->text == value.text;
         });
}

void change_literals(Proposals& p) {
  for (const Node* node : p.nodes({Kind::boolean})) {
    if (node->parent->kind == Kind::parentheses) continue;
    const bool is_true = node->type == "true";
    p.rewrite(is_always_set_alike(p, *node) ? 2.2 : 4.2, say::wrong_number(), *node,
              is_true ? p.dialect.false_ : p.dialect.true_);
  }
  for (const Node* node : p.nodes({Kind::string})) {
    if (node->text.size() != 3 || std::isalnum(static_cast<unsigned char>(node->text[1])) == 0)
      continue;
    const char letter = node->text[1];
    for (const int other : {letter + 1, letter - 1, letter ^ 0x20}) {
      const std::string code{node->text[0], static_cast<char>(other), node->text[2]};
      if (std::isalnum(other) != 0) p.rewrite(3.5, say::wrong_number(), *node, code);
    }
  }
}

bool may_be_number(const Proposals& p, const Node& node) {
  if (node.kind == Kind::binary) return is_one_of(node.op(), {"+", "-", "*"});
  const Variable* variable = p.variables.of(node);
  if (variable == nullptr) return node.kind != Kind::identifier;
  return std::cmp_equal(access_of(node).indices.size(), variable->rank) &&
         (variable->rank > 0 || !variable->is_container) && variable->declaration != &node;
}

/// The cost of one more or one less there. Zero unless a bound, an index or a count is expected.
double cost_of_shift(const Proposals& p, const Node& node, bool printed) {
  const Node& parent = *node.parent;
  if (parent.kind == Kind::arguments) {
    if (called_name(*parent.parent) == "range") return 3.6;
    if (printed && parent.parent->parent->is_statement()) return 3.8;
    return p.variables.callee(*parent.parent) != nullptr ? 4.3 : 5.6;
  }
  if (is_size(node) && (parent.kind != Kind::binary || parent.children[0]->kind == Kind::list))
    return 3.6;
  if (parent.kind == Kind::return_ || printed) return 4;
  if (parent.is({Kind::declarator, Kind::assignment}) && &node != parent.children[0]) {
    const Node* statement = node.statement();
    return statement != nullptr && statement->kind == Kind::for_ ? 3.8 : 5.6;
  }
  if (parent.kind == Kind::list || (is_comparison(parent) && parent.op()[0] == '=')) return 5.6;
  const bool index = node.field == "index" || node.field == "subscript" ||
                     parent.type == "subscript_argument_list";
  return index ? 6.4 : 0;
}

void shift_by_one(Proposals& p) {
  for (const Node* node :
       p.nodes({Kind::identifier, Kind::binary, Kind::member, Kind::call, Kind::subscript})) {
    const Node& parent = *node->parent;
    const Node* statement = node->statement();
    const bool printed = statement != nullptr && is_print(p.syntax, *statement);
    const bool foreign = node->kind == Kind::call && p.variables.callee(*node) == nullptr;
    if (!may_be_number(p, *node) || &parent == statement || node->field == "function") continue;
    if (printed && foreign &&
        !is_one_of(called_name(*node), {"len", "size", "max", "min", "sum"})) {
      continue;
    }
    const double cost = cost_of_shift(p, *node, printed);
    for (const int by : {1, -1}) {
      const std::string code = shifted(*node, by);
      const bool simpler = code.size() < node->text.size();
      if (cost > 0 || simpler) {
        const bool enclose = parent.kind == Kind::binary && !is_comparison(parent) && !simpler;
        p.rewrite(simpler ? 3.5 : cost, say::off_by_one(), *node,
                  enclose ? '(' + code + ')' : code);
      }
    }
  }
}

/// Counting from 1 in a list that counts from 0 is wrong in every subscript of a statement.
void shift_indices_together(Proposals& p) {
  std::map<const Node*, Nodes> by_statement;
  for (const Node* cell : p.nodes({Kind::subscript})) {
    const Variable* list = p.variables.of(*cell);
    const Nodes indices = access_of(*cell).indices;
    if (list != nullptr && list->is_input && !indices.empty() && indices.back()->type != "slice" &&
        cell->statement() != nullptr)
      by_statement[cell->statement()].push_back(indices.back());
  }
  for (const auto& [statement, indices] : by_statement) {
    for (const int by : {-1, 1}) {
      Changes changes;
      for (const Node* index : indices)
        changes.push_back(p.editor.replace(*index, shifted(*index, by)));
      p.add(by < 0 ? 3.8 : 5.4, say::off_by_one(), changes);
    }
  }
}

void swap_operands(Proposals& p) {
  const auto swap = [&](double cost, const Node& a, const Node& b) {
    p.add(cost, say::swapped(a.text, b.text),
          {p.editor.replace(a, b.text), p.editor.replace(b, a.text)});
  };
  for (const Node* choice : p.nodes({Kind::ternary})) {
    // Python has the condition in the middle.
    if (choice->children.size() == 3)
      swap(3.8, *choice->children[p.dialect.braces() ? 1 : 0], *choice->children[2]);
  }
  for (const Node* node : p.nodes({Kind::subscript, Kind::arguments, Kind::list, Kind::pattern,
                                   Kind::assignment, Kind::binary})) {
    const Nodes& parts = node->children;
    if (node->kind == Kind::subscript) {
      const Nodes indices = access_of(*node).indices;
      if (indices.size() < 2) continue;
      const Node& row = *indices[indices.size() - 2];
      // It is likelier where the code around it has the other order.
      const std::string other = fill("[$0][$1]", {indices.back()->text, row.text});
      const bool odd =
          node->loop() != nullptr && node->loop()->text.find(other) != std::string_view::npos;
      swap(odd ? 2.6 : 4.2, row, *indices.back());
    } else if (node->kind == Kind::assignment) {
      if (node->op() == "=" && parts[0]->kind == parts[1]->kind &&
          parts[0]->is({Kind::subscript, Kind::identifier})) {
        swap(parts[0]->kind == Kind::subscript ? 3.3 : 5, *parts[0], *parts[1]);
      }
    } else if (node->kind == Kind::binary) {
      if (node->op() == "-") swap(5, *parts[0], *parts[1]);
    } else if (parts.size() <= 5 && !node->type.ends_with("_declarator")) {
      for (std::size_t i = 0; i + 1 < parts.size(); ++i) swap(4.6, *parts[i], *parts[i + 1]);
    }
  }
}

}  // namespace

void propose_expression_edits(Proposals& p) {
  change_operators(p);
  mend_slips(p);
  convert_digits(p);
  start_at_the_beginning(p);
  simplify_or_negate(p);
  change_constants(p);
  change_literals(p);
  shift_by_one(p);
  shift_indices_together(p);
  swap_operands(p);
}

}  // namespace gridwit::debug
