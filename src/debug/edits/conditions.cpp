// Tests that are missing, or that do not mean what they seem to.

#include <algorithm>
#include <map>
#include <set>

#include "debug/edits/proposals.hpp"
#include "debug/syntax/queues.hpp"

namespace gridwit::debug {
namespace {

/// Makes `node` be evaluated only where `holds`, which `fails` negates.
void require(Proposals& p, double cost, const Text& cause, const Node& node, std::string_view holds,
             std::string_view fails) {
  const Node* statement = node.statement();
  const Node* branch = node.enclosing({Kind::if_, Kind::while_});
  if (statement == nullptr) return;
  const Node* condition = branch == nullptr ? nullptr : branch->condition();
  if (condition != nullptr && condition->contains(node)) {
    const bool loose = condition->op() == p.dialect.or_ || condition->kind == Kind::ternary;
    p.rewrite(
        cost, cause, *condition,
        fill("$0 $1 $2", {holds, p.dialect.and_, loose ? operand(*condition) : condition->text}));
  } else if (statement->kind == Kind::simple) {
    p.rewrite(cost + 0.1, cause, *statement, fill(p.dialect.guard, {holds, statement->text}));
  }
  if (statement->loop() == nullptr) return;
  for (const char* jump : {"continue", "break"}) {
    cost += 0.2;
    p.add(cost, cause,
          {p.editor.before(*statement, fill(p.dialect.guard, {fails, p.statement(jump)}))});
  }
}

void check_ranges(Proposals& p) {
  std::set<std::pair<const Node*, std::string_view>> done;
  for (const Node* cell : p.nodes({Kind::subscript})) {
    const Nodes indices = access_of(*cell).indices;
    if (indices.empty()) continue;
    const Node& index = *indices.back();
    const Variable* variable = index.kind == Kind::identifier ? p.variables.of(index) : nullptr;
    const Node* owner = variable == nullptr ? nullptr : variable->declaration->statement();
    if (variable != nullptr && variable->scope->kind == Kind::for_) owner = variable->scope;
    // A counter that is tested by its loop is seldom out of range.
    const bool counter = owner != nullptr && owner->is_loop();
    if (!index.is({Kind::identifier, Kind::binary, Kind::member}) || index.type == "slice" ||
        !done.emplace(cell->loop(), index.text).second) {
      continue;
    }
    const double cost = counter ? 6 : 4.4;
    const Text cause = say::unchecked_index(index.text);
    require(p, cost, cause, *cell, fill("$0 >= 0", {index.text}), fill("$0 < 0", {index.text}));
    for (const Variable* size : counter ? std::vector<const Variable*>() : p.input_numbers(*cell)) {
      require(p, cost + 0.3, cause, *cell, fill("$0 < $1", {index.text, size->name}),
              fill("$0 >= $1", {index.text, size->name}));
      for (const Variable* rows :
           indices.size() == 2 ? p.input_numbers(*cell) : std::vector<const Variable*>()) {
        if (rows->declaration > size->declaration) continue;
        const auto both = [&](const char* snippet, std::string_view join) {
          return fill(snippet, {indices[0]->text, rows->name, index.text, size->name, join});
        };
        require(p, cost + 1.2, cause, *cell,
                both("$0 >= 0 $4 $0 < $1 $4 $2 >= 0 $4 $2 < $3", p.dialect.and_),
                both("$0 < 0 $4 $0 >= $1 $4 $2 < 0 $4 $2 >= $3", p.dialect.or_));
      }
    }
  }
}

/// `dp[1] = ...; dp[2] = ...;` before a loop assumes that the input has so many items.
void guard_first_entries(Proposals& p) {
  std::map<std::pair<const Variable*, std::string_view>, Changes> together;
  for (const Node* statement : p.statements()) {
    const Node& assignment = expression_of(*statement);
    if (assignment.kind != Kind::assignment || assignment.children.empty()) continue;
    const Nodes indices = access_of(*assignment.children[0]).indices;
    if (indices.empty() || !is_one_of(indices[0]->text, {"1", "2", "3"})) continue;
    for (const Variable* size : p.input_numbers(*statement)) {
      for (const std::string_view op : {">", ">="}) {
        const std::string exists = fill("$0 $1 $2", {size->name, op, indices[0]->text});
        const Change guarded =
            p.editor.replace(*statement, fill(p.dialect.guard, {exists, statement->text}));
        p.add(3.7, say::smallest_input(size->name), {guarded});
        together[{size, op}].push_back(guarded);
      }
    }
  }
  for (const auto& [test, changes] : together)
    p.add(3.9, say::smallest_input(test.first->name), changes);
}

void check_emptiness(Proposals& p) {
  if (p.dialect.is_empty.empty()) return;
  for (const Node* use : p.nodes({Kind::call, Kind::subscript})) {
    const Node* container = taken_from(*use);
    if (use->kind == Kind::subscript) {
      const Nodes indices = access_of(*use).indices;
      if (!indices.empty() && is_one_of(indices.back()->text, {"0", "-1"}))
        container = use->children[0];
    } else if (is_one_of(called_name(*use), {"min", "max"}) && arguments_of(*use).size() == 1) {
      container = arguments_of(*use)[0];
    }
    if (container == nullptr) continue;
    const std::string empty = fill(p.dialect.is_empty, {container->text});
    std::string filled = p.dialect.braces() ? '!' + empty : std::string(container->text);
    if (p.dialect.family == Family::javascript) filled = fill("$0.length > 0", {container->text});
    require(p, 4.2, say::may_be_empty(container->text), *use, filled, empty);
  }
  for (const Node* loop : p.nodes({Kind::while_})) {
    const Node* condition = loop->condition();
    if (condition == nullptr || !condition->is({Kind::boolean, Kind::number})) continue;
    for (const Variable& variable : p.variables.all()) {
      if (!variable.is_container && p.variables.visible(variable, *loop) &&
          p.may_change(*loop, variable)) {
        p.rewrite(3.4, say::runs_once_too_often(), *condition, fill("$0 > 0", {variable.name}));
      }
    }
  }
}

std::vector<const Variable*> unused_input_numbers(const Proposals& p, const Node& at) {
  std::vector<const Variable*> numbers = p.input_numbers(at);
  std::erase_if(numbers, [&](const Variable* number) {
    return std::ranges::any_of(number->uses, [&](const Node* use) {
      const Node* statement = use->statement();
      return use != number->declaration && statement != nullptr &&
             statement->kind != Kind::global && !reads_input(p.syntax, *statement);
    });
  });
  return numbers;
}

/// A number of the input that nothing reads may be the most rounds that a loop should take.
void count_rounds_to_unused_input(Proposals& p) {
  for (const Node* loop : p.nodes({Kind::while_})) {
    if (loop->op() != "while" || loop->condition() == nullptr) continue;
    const std::size_t end =
        p.dialect.braces() ? loop->child("condition")->end : loop->condition()->end;
    for (const Variable* limit : unused_input_numbers(p, *loop)) {
      const std::string header =
          fill(p.dialect.braces() ? "for ($0 $1 < $2 && $3; $1++)" : "for _ in range($2)",
               {fill(p.dialect.declare, {p.unused_name("step"), "0"}), p.unused_name("step"),
                limit->name, operand(*loop->condition())});
      p.add(2, say::limit_ignored(limit->name), {{loop->begin, end, header, loop}});
    }
  }
}

/// Or it is a limit on something that is measured.
void test_against_unused_input(Proposals& p) {
  for (const Node* branch : p.nodes({Kind::if_})) {
    const Node* loop = branch->loop();
    if (loop == nullptr) continue;
    for (const Variable* limit : unused_input_numbers(p, *branch)) {
      for (const Variable& value : p.variables.all()) {
        if (value.is_container || value.is_input || !value.used_in(*loop) ||
            !p.variables.visible(value, *branch)) {
          continue;
        }
        const auto add = [&](double cost, const char* holds, const char* fails) {
          require(p, cost + (is_counter(value) ? 1 : 0), say::limit_ignored(limit->name),
                  *branch->condition(), fill(holds, {value.name, limit->name}),
                  fill(fails, {value.name, limit->name}));
        };
        add(2, "$0 <= $1", "$0 > $1");
        add(2.1, "$0 < $1", "$0 >= $1");
      }
    }
  }
}

/// The index of `cell` that changes within `loop`, if there is just one.
const Node* moving_index(const Proposals& p, const Node& cell, const Node& loop) {
  Nodes indices = access_of(cell).indices;
  std::erase_if(indices, [&](const Node* index) {
    return index->text != "-1" &&
           std::ranges::none_of(index->all({Kind::identifier}), [&](const Node* name) {
             const Variable* variable = p.variables.of(*name);
             return variable != nullptr &&
                    (loop.contains(*variable->declaration) || p.may_change(loop, *variable));
           });
  });
  return indices.size() == 1 ? indices[0] : nullptr;
}

bool doubles_a_cell(const Node& assignment) {
  const Node& value = *assignment.children.back();
  const auto is_twice = [](std::string_view op, const Node& operand) {
    return (op.starts_with('*') && operand.text == "2") ||
           (op.starts_with("<<") && operand.text == "1") ||
           (op.starts_with('+') && operand.is({Kind::subscript, Kind::identifier}));
  };
  return assignment.children[0]->kind == Kind::subscript && assignment.parent->is_statement() &&
         (is_twice(assignment.op(), value) ||
          (value.kind == Kind::binary && std::ranges::any_of(value.children, [&](const Node* part) {
             return is_twice(value.op(), *part);
           })));
}

/// Remembers where `merge` last happened within `loop`, and does not let it happen there again.
Changes merging_once(const Proposals& p, const Node& merge, const Node& loop,
                     std::string_view name) {
  const Node* branch = merge.enclosing({Kind::if_});
  const Node* index = moving_index(p, *merge.children[0], loop);
  if (branch == nullptr || branch->condition() == nullptr || index == nullptr ||
      !loop.contains(*branch) || !loop.is_statement() || !index->all({Kind::update}).empty()) {
    return {};
  }
  // The index -1 of a stack stays the same while the stack grows.
  const std::string place = index->text == "-1"
                                ? fill(p.dialect.length, {merge.children[0]->children[0]->text})
                                : std::string(index->text);
  const Node& test = *branch->condition();
  const bool in_else = !branch->body()->contains(merge);
  const std::string_view join = in_else ? p.dialect.or_ : p.dialect.and_;
  const std::string old =
      is_logical(test) && test.op() != join ? operand(test) : std::string(test.text);
  return {p.editor.replace(test,
                           fill("$0 $1 $2 $3 $4", {old, join, place, in_else ? "==" : "!=", name})),
          p.editor.before(*merge.parent, p.statement(fill("$0 = $1", {name, place}))),
          p.editor.before(loop, fill(p.dialect.declare, {name, "-1"}))};
}

/// Equal neighbours are joined, and the result must not be joined again in the same pass. The code
/// is often there once for each direction.
void merge_once(Proposals& p) {
  const std::string name = p.unused_name("merged");
  for (const int level : {0, 1}) {
    Changes all;
    for (const Node* merge : p.nodes({Kind::assignment})) {
      const Node* loop = doubles_a_cell(*merge) ? merge->loop() : nullptr;
      if (loop != nullptr && level > 0) loop = loop->loop();
      if (loop == nullptr) continue;
      const Changes changes = merging_once(p, *merge, *loop, name);
      all.insert(all.end(), changes.begin(), changes.end());
    }
    p.add(2.6, say::merged_twice(), all);
  }
}

/// A character that the tests forget, such as a start that is floor once it has been left.
void accept_more_characters(Proposals& p) {
  Nodes tests;
  std::set<std::string_view> characters{"'.'"};
  for (const Node* test : p.nodes({Kind::binary})) {
    const Node& right = *test->children.back();
    if (is_comparison(*test) && test->op().size() > 1 && test->op()[1] == '=' &&
        right.kind == Kind::string && right.text.size() == 3) {
      tests.push_back(test);
      characters.insert(right.text);
    }
  }
  for (const Node* test : tests) {
    const std::string_view left = test->children[0]->text;
    const Node* branch = test->enclosing({Kind::if_});
    for (const std::string_view character : characters) {
      if (character[1] == test->children.back()->text[1] ||
          !is_one_of(test->op().substr(0, 1), {"=", "!"}))
        continue;
      const std::string_view join = test->op()[0] == '=' ? p.dialect.or_ : p.dialect.and_;
      const std::string code =
          fill("$0 $1 $2 $3 $4", {test->text, join, left, test->op(), character});
      const bool enclose = is_logical(*test->parent) && test->parent->op() != join;
      p.rewrite(2.4, say::forgotten_character(), *test, enclose ? '(' + code + ')' : code);
      if (branch != nullptr && branch->condition() == test && has_body(*branch) &&
          character[1] == '.') {
        p.add(2.3, say::forgotten_character(),
              {p.at_start(*branch, p.statement(fill("$0 = $1", {left, character})))});
      }
    }
  }
}

void mend_comparisons(Proposals& p) {
  for (const Node* node : p.nodes({Kind::binary})) {
    if (node->children.size() != 2) continue;
    const Node& left = *node->children[0];
    const Node& right = *node->children[1];
    if (p.dialect.family == Family::java && is_one_of(node->op(), {"==", "!="}) &&
        left.kind == Kind::call && right.kind != Kind::number) {
      p.rewrite(
          1.5, say::objects_compared(), *node,
          fill(node->op() == "==" ? "$0.equals($1)" : "!$0.equals($1)", {left.text, right.text}));
    }
    if (is_comparison(*node) && left.bare().op() == "&" && right.text == "1") {
      p.rewrite(1.2, say::bit_is_not_one(), *node,
                fill(node->op()[0] == '=' ? "$0 != 0" : "$0 == 0", {left.text}));
    }
    // `a & b == c` and `a && b || c`, grouped the other way.
    const auto is_odd = [&](const Node& inner) {
      return inner.kind == Kind::binary && inner.children.size() == 2 && inner.op() != node->op() &&
             (is_one_of(node->op(), {"&", "|", "<<", ">>", "^"}) ||
              (is_logical(*node) && is_logical(inner)));
    };
    if (is_odd(right)) {
      p.rewrite(is_comparison(right) ? 1.2 : 3.5, say::precedence(), *node,
                fill("($0 $1 $2) $3 $4", {left.text, node->op(), right.children[0]->text,
                                          right.op(), right.children[1]->text}));
    }
    if (is_odd(left)) {
      p.rewrite(3, say::precedence(), *node,
                fill("$0 $1 ($2 $3 $4)", {left.children[0]->text, left.op(), left.children[1]->text,
                                          node->op(), right.text}));
    }
  }
}

/// The same expression is tested in two ways, of which one may be meant in both places.
void test_alike(Proposals& p) {
  Nodes tests = p.nodes({Kind::binary});
  std::erase_if(tests, [](const Node* test) {
    return !is_comparison(*test) || test->children[0]->bare().kind != Kind::binary;
  });
  for (const Node* test : tests) {
    for (const Node* model : tests) {
      if (model->text != test->text && model->children[0]->text == test->children[0]->text &&
          model->function() == test->function())
        p.rewrite(2.7, say::wrong_comparison(), *test, model->text);
    }
  }
}

/// `cout << a ? b : c` prints `a`.
void enclose_printed_choices(Proposals& p) {
  for (const Node* choice : p.nodes({Kind::ternary})) {
    const Node& test = *choice->children[0];
    if (test.op() != "<<" || !is_print(p.syntax, *choice->parent)) continue;
    const std::size_t at = test.children.back()->begin - choice->begin;
    p.rewrite(1, say::precedence(), *choice,
              fill("$0($1)", {choice->text.substr(0, at), choice->text.substr(at)}));
  }
}

}  // namespace

void propose_condition_fixes(Proposals& p) {
  check_ranges(p);
  guard_first_entries(p);
  check_emptiness(p);
  count_rounds_to_unused_input(p);
  test_against_unused_input(p);
  merge_once(p);
  accept_more_characters(p);
  mend_comparisons(p);
  test_alike(p);
  enclose_printed_choices(p);
}

}  // namespace gridwit::debug
