// Faults in what a program prints, and in how it keeps its best answer.

#include <algorithm>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

/// A print, a loop or a branch of nothing but prints, or a call of such a function.
bool only_prints(const Proposals& p, const Node& node, int depth = 0) {
  if (is_print(p.syntax, node)) return true;
  const Node* function = p.variables.callee(expression_of(node));
  const Node& owner = function != nullptr && depth < 8 ? *function : node;
  if (&owner == &node && !node.is_loop() && !node.is({Kind::if_, Kind::else_})) return false;
  const auto prints = [&](const Node* inner) { return only_prints(p, *inner, depth + 1); };
  return has_body(owner) && std::ranges::all_of(owner.body()->statements(), prints) &&
         std::ranges::all_of(owner.children, [&](const Node* part) {
           return part->field != "alternative" || std::ranges::all_of(part->statements(), prints);
         });
}

bool has_words(const Node& print) {
  return std::ranges::any_of(print.all({Kind::string}), [](const Node* text) {
    return text->text.find_first_not_of("\"'%dl\\n-1 ") != std::string_view::npos;
  });
}

std::string print_of(const Proposals& p, std::string_view value) {
  const bool streams =
      p.dialect.family == Family::c && p.syntax.text().find("cin") != std::string_view::npos;
  return fill(streams ? "cout << $0;" : p.dialect.print, {value});
}

/// Whether a print looks like the answer's: it is not repeated, and has no words of its own.
bool may_print_answer(const Node& print) {
  const Node* next = print.sibling(1);
  const bool last =
      next != nullptr && (next->is_jump() || next->text.find("exit") != std::string::npos);
  return (last || print.loop() == nullptr) && !print.is_loop() && !has_words(print);
}

void drop_debug_prints(Proposals& p) {
  Nodes prints;
  for (const Node* statement : p.statements()) {
    const Node* function = statement->enclosing({Kind::function});
    const bool in_printer =
        function != nullptr && has_body(*function) && name_of(*function) != nullptr &&
        name_of(*function)->text != "main" &&
        std::ranges::all_of(function->body()->statements(),
                            [&](const Node* inner) { return only_prints(p, *inner); });
    const bool inner = !prints.empty() && prints.back()->contains(*statement);
    if (!in_printer && !inner && only_prints(p, *statement)) prints.push_back(statement);
  }
  const auto keep = [&](double cost, const std::function<bool(std::size_t)>& kept) {
    Changes changes;
    for (std::size_t i = 0; i < prints.size(); ++i) {
      if (!kept(i)) changes.push_back(p.editor.remove(*prints[i]));
    }
    cost += 0.01 * static_cast<double>(changes.size());
    p.add(cost, say::debug_print(), changes);
  };
  keep(0.3, [&](std::size_t i) { return may_print_answer(*prints[i]); });
  // The answer may go through a writer of the program's own.
  keep(0.6, [](std::size_t) { return false; });
  for (std::size_t a = 0; a < prints.size(); ++a) {
    keep(0.4, [&](std::size_t i) { return i != a; });
    if (!may_print_answer(*prints[a]) && a + 1 != prints.size()) continue;
    keep(0.5, [&](std::size_t i) { return i == a; });
    for (std::size_t b = 0; b < a; ++b) {
      if (may_print_answer(*prints[b])) keep(0.5, [&](std::size_t i) { return i == a || i == b; });
    }
  }
}

/// The answer is printed with a label, as in "#1 12".
void drop_labels(Proposals& p) {
  for (const Node* print : p.statements()) {
    if (!is_print(p.syntax, *print) || !has_words(*print)) continue;
    for (const Node* value : print->all({Kind::identifier, Kind::call})) {
      const Variable* variable = p.variables.of(*value);
      if (variable == nullptr ? p.variables.callee(*value) != nullptr : !variable->is_container) {
        p.rewrite(1.2, say::labelled_answer(), *print, print_of(p, value->text));
      }
    }
  }
}

/// A function's result is printed, but it leaves the answer in a global.
void print_the_global(Proposals& p) {
  for (const Node* call : p.nodes({Kind::call})) {
    const Node* print = call->statement();
    if (p.variables.callee(*call) == nullptr || print == nullptr || !is_print(p.syntax, *print))
      continue;
    for (const Variable& answer : p.variables.all()) {
      if (!answer.is_global() || answer.is_container || !p.may_change(*call, answer)) continue;
      p.add(1.5, say::no_print(),
            {p.editor.replace(*print, p.statement(call->text) + '\n' + print_of(p, answer.name))});
    }
  }
}

/// The last statement that the program's top level, or its main function, runs.
const Node* last_of_main(const Proposals& p) {
  const Node* last = nullptr;
  for (const Node* statement : p.statements()) {
    const Node* owner = statement->parent->parent;
    const bool in_main = owner != nullptr && owner->kind == Kind::function &&
                         name_of(*owner) != nullptr && name_of(*owner)->text == "main";
    if ((p.dialect.typed() ? in_main : owner == nullptr) && !statement->is_jump()) last = statement;
  }
  return last;
}

void add_missing_print(Proposals& p) {
  const Node* last = last_of_main(p);
  if (last == nullptr) return;
  const bool prints = std::ranges::any_of(
      p.statements(), [&](const Node* statement) { return is_print(p.syntax, *statement); });
  const double cost = prints ? 4 : 1;
  for (const Variable& variable : p.variables.all()) {
    if (!variable.is_container && variable.changes() && !variable.is_input &&
        (p.variables.visible(variable, *last) || variable.is_global())) {
      p.add(cost, say::no_print(), {p.editor.after(*last, print_of(p, variable.name))});
    }
  }
  if (p.variables.callee(expression_of(*last)) != nullptr) {
    p.rewrite(cost, say::no_print(), *last, print_of(p, expression_of(*last).text));
  }
  p.add(2.5, say::no_minus_one(), {p.editor.after(*last, print_of(p, "-1"))});

  for (const Node* function : p.syntax.root().all({Kind::function})) {
    const Node* name = name_of(*function);
    const Nodes parameters = function->all({Kind::parameters});
    if (name == nullptr || !p.variables.is_dead(*function) || parameters.empty()) continue;
    std::string call = std::string(name->text) + '(';
    for (std::size_t i = 0; i < parameters[0]->children.size(); ++i) call += i == 0 ? "0" : ", 0";
    call += ')';
    const Text cause = say::uncalled_function(name->text);
    p.add(2, cause, {p.editor.before(*last, p.statement(call))});
    p.add(2.1, cause, {p.editor.after(*last, p.statement(call))});
    p.add(2.2, cause, {p.editor.after(*last, print_of(p, call))});
  }
}

void add_minus_one(Proposals& p) {
  for (const Node* function : p.nodes({Kind::function})) {
    const Nodes returns = function->all({Kind::return_});
    const Node& last = *function->body()->statements().back();
    const auto has_value = [](const Node* node) { return !node->children.empty(); };
    if (last.is_jump() || !std::ranges::any_of(returns, has_value)) continue;
    for (const std::string_view value :
         {std::string_view("-1"), std::string_view("0"), p.dialect.true_}) {
      p.add(1.5, say::no_return(), {p.at_end(*function, p.statement(fill("return $0", {value})))});
    }
    // Another way out may already say that nothing was found.
    for (const Node* other : returns) {
      if (has_value(other) && other->all({Kind::identifier}).empty())
        p.add(1.4, say::no_return(), {p.at_end(*function, other->text)});
    }
    for (const Variable& variable : p.variables.all()) {
      if (function->contains(*variable.scope) && p.variables.visible(variable, last)) {
        p.add(3, say::no_return(),
              {p.at_end(*function, p.statement(fill("return $0", {variable.name})))});
      }
    }
  }
  for (const Node* name : p.nodes({Kind::identifier})) {
    const Variable* variable = p.variables.of(*name);
    const Node* statement = name->statement();
    if (variable == nullptr || variable->is_container || variable->value == nullptr ||
        statement == nullptr || !is_print(p.syntax, *statement)) {
      continue;
    }
    const std::string unchanged = fill("$0 == $1", {name->text, operand(*variable->value)});
    const std::string choice = fill(p.dialect.ternary, {unchanged, "-1", name->text});
    p.rewrite(2.5, say::no_minus_one(), *name,
              name->parent->kind == Kind::arguments ? choice : '(' + choice + ')');
  }
}

void count_the_input(Proposals& p) {
  for (const Variable* best : best_values(p)) {
    const auto update = [&](std::string_view value) {
      return p.statement(fill("$0 = $1", {best->name, fill(p.dialect.max, {best->name, value})}));
    };
    const Text cause = say::input_not_counted(best->name);
    for (const Node* cell : p.nodes({Kind::subscript})) {
      const Node* statement = cell->statement();
      if (access_of(*cell).indices.size() == 2 && statement != nullptr &&
          reads_input(p.syntax, *statement) && p.variables.visible(*best, *statement)) {
        Changes changes = p.assigning(*best, p.editor.after(*statement, update(cell->text)));
        // It may get its first value only once the input has been read.
        for (const Node* use : best->uses) {
          if (use != best->declaration && is_written(*use) && use->parent->op() == "=" &&
              use->begin > statement->end && use->function() == statement->function() &&
              use->parent->children.back()->is({Kind::number, Kind::unary, Kind::member})) {
            changes.push_back(p.editor.remove(*use->statement()));
          }
        }
        p.add(1.5, cause, changes);
      }
    }
    for (const Variable& table : p.variables.all()) {
      if (p.dialect.max_of_table.empty() || !table.is_input || !table.is_global() ||
          !table.is_container)
        continue;
      const std::string largest = fill(p.dialect.max_of_table, {table.name});
      if (best->value != nullptr) p.rewrite(1.5, cause, *best->value, largest);
      const Node* last = last_of_main(p);
      if (last != nullptr) p.add(1.7, cause, {p.editor.before(*last, update(largest))});
    }
  }
}

void keep_the_best(Proposals& p) {
  for (const Node* assignment : p.nodes({Kind::assignment})) {
    const Node& target = *assignment->children[0];
    const Node& value = *assignment->children.back();
    const Variable* variable = p.variables.of(target);
    if (variable == nullptr || variable->is_container ||
        (variable->declaration == &target && target.function() == nullptr) || variable->is_input ||
        assignment->op() != "=" || value.is({Kind::number, Kind::boolean}) ||
        variable->used_in(value) || !variable->is_global()) {
      continue;
    }
    // A recursion that stores a value at its end does so many times.
    const Node* next = assignment->parent->sibling(1);
    p.rewrite(next != nullptr && next->kind == Kind::return_ ? 2 : 3,
              say::best_overwritten(target.text), value,
              fill(p.dialect.max, {target.text, value.text}));
  }
}

/// A table holds the best that ends at each place, and only its last entry is reported.
void take_the_largest(Proposals& p) {
  for (const Node* cell : p.dialect.max_of_list.empty() ? Nodes() : p.nodes({Kind::subscript})) {
    const Variable* table = p.variables.of(*cell);
    const Node* statement = cell->statement();
    if (table == nullptr || statement == nullptr || cell->parent->kind == Kind::subscript ||
        (statement->kind != Kind::return_ && !is_print(p.syntax, *statement))) {
      continue;
    }
    const std::string largest = fill(p.dialect.max_of_list, {cell->children[0]->text});
    p.add(2.9, say::last_for_best(table->name), p.with_headers({p.editor.replace(*cell, largest)}));
  }
}

/// `if (depth == K) { update; return; }` misses every search that stops earlier.
void update_at_every_depth(Proposals& p) {
  for (const Node* branch : p.nodes({Kind::if_})) {
    const Nodes body = branch->body()->statements();
    if (!branch->is_statement() || body.size() < 2 || !body.back()->is_jump()) continue;
    const auto is_table = [&](const Node* name) {
      return p.variables.of(*name) != nullptr && p.variables.of(*name)->rank > 1;
    };
    if (std::ranges::any_of(branch->condition()->all({Kind::identifier}), is_table)) continue;
    const bool recurses = p.in_recursion(*branch);
    for (const Node* place : {branch, branch->sibling(-1)}) {
      if (place == nullptr || !place->is_statement() || (place != branch && !is_guard(*place)))
        continue;
      // The update may be followed by what does belong at the full depth.
      for (std::size_t count = body.size() - 1; count > 0; --count) {
        Changes changes{p.editor.before(*place, p.editor.code(*body[0], *body[count - 1]))};
        for (const Node* moved : std::span(body).first(count)) {
          changes.push_back(p.editor.remove(*moved));
        }
        std::swap(changes[0], changes[1]);
        const auto lines = static_cast<double>(std::ranges::count(changes[1].text, '\n'));
        const double cost = (place == branch && recurses ? 1.3 : 2.1) +
                            std::min(0.06 * lines, 0.5) + (count + 1 < body.size() ? 0.2 : 0);
        p.add(cost, say::only_at_full_depth(), changes);
      }
    }
  }
}

/// Branch and bound, for a value that can at most double with each level that is left.
void bound_the_search(Proposals& p) {
  for (const Node* branch : p.nodes({Kind::if_})) {
    const Node& test = *branch->condition();
    const Nodes body = branch->body()->statements();
    const Node* function = branch->function();
    if (!is_comparison(test) || function == nullptr || !branch->is_statement() ||
        body.back()->kind != Kind::return_) {
      continue;
    }
    const bool down = test.children[1]->text == "0";
    const std::string left =
        down ? std::string(test.children[0]->text)
             : fill("($0 - $1)", {test.children[1]->text, operand(*test.children[0])});
    for (const Variable* best : best_values(p)) {
      std::vector<std::string> values;
      for (const Node* call : branch->all({Kind::call})) {
        const Nodes arguments = arguments_of(*call);
        if (called_name(*call) != "max" || arguments.size() != 2 || !best->used_in(*call)) continue;
        values.push_back(operand(*arguments[arguments[0]->text == best->name ? 1 : 0]));
      }
      for (const Variable& table : p.variables.all()) {
        if (!p.dialect.max_of_table.empty() && table.used_in(*branch) && table.is_container) {
          values.push_back(fill(p.dialect.max_of_table, {table.name}));
        }
      }
      for (const std::string& value : values) {
        const std::string hopeless = fill("($0 << $1) <= $2", {value, left, best->name});
        p.add(2.9, say::no_bound(),
              {p.editor.after(*branch, fill(p.dialect.guard, {hopeless, p.statement("return")}))});
      }
    }
  }
}

}  // namespace

void propose_output_fixes(Proposals& p) {
  drop_debug_prints(p);
  drop_labels(p);
  print_the_global(p);
  add_missing_print(p);
  add_minus_one(p);
  count_the_input(p);
  keep_the_best(p);
  take_the_largest(p);
  update_at_every_depth(p);
  bound_the_search(p);
}

}  // namespace gridwit::debug
