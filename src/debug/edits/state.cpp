// State that is not initialised, reset, copied or restored.

#include <algorithm>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

void initialise(Proposals& p) {
  for (const Variable& variable : p.variables.all()) {
    const Node* declarator = variable.declaration;
    while (declarator->parent->type == "array_declarator") declarator = declarator->parent;
    const Text cause = say::no_first_value();
    if (p.dialect.family == Family::c && declarator->parent->type == "declaration" &&
        !variable.is_global() && !variable.is_input &&
        variable.is_container == (declarator != variable.declaration)) {
      p.rewrite(1.5, cause, *declarator,
                fill(variable.is_container ? "$0 = {0}" : "$0 = 0", {declarator->text}));
    }
    const Node* function = variable.declaration->enclosing({Kind::function});
    if (p.dialect.braces() || function == nullptr || variable.is_parameter()) continue;
    if (variable.is_global()) {
      // Only functions assign to it, so it may be read before it exists.
      const Node* first = function->parent->kind == Kind::root ? function : nullptr;
      if (first != nullptr) {
        p.add(1, cause, {p.editor.before(*first, fill("$0 = 0", {variable.name}))});
      }
    } else if (variable.scope == function) {
      const bool hides = std::ranges::any_of(p.variables.all(), [&](const Variable& outer) {
        return outer.name == variable.name && outer.scope->contains(*function) &&
               &outer != &variable;
      });
      const bool updated = variable.declaration->parent->type == "augmented_assignment";
      if (hides && variable.declaration->parent->kind == Kind::assignment) {
        const char* keyword = function->function() == nullptr ? "global $0" : "nonlocal $0";
        p.add(1.5, say::not_global(variable.name),
              {p.at_start(*function, fill(keyword, {variable.name}))});
      }
      if (updated) p.add(1.5, cause, {p.at_start(*function, fill("$0 = 0", {variable.name}))});
    }
  }
}

/// `int n = ...` in one function, where the others read the global n.
void stop_hiding(Proposals& p) {
  for (const Variable& local : p.variables.all()) {
    const Node* statement = local.declaration->statement();
    const bool hides = std::ranges::any_of(p.variables.all(), [&](const Variable& outer) {
      return outer.is_global() && outer.name == local.name && outer.scope->contains(*local.scope);
    });
    if (!hides || local.is_global() || statement == nullptr || statement->kind != Kind::declaration)
      continue;
    std::string code;
    for (const Node* declarator : statement->children) {
      if (declarator->kind != Kind::declarator || declarator->child("value") == nullptr) continue;
      code += fill("$0$1;", {code.empty() ? "" : " ", declarator->text});
    }
    p.add(1.5, say::hides_global(local.name),
          {code.empty() ? p.editor.remove(*statement) : p.editor.replace(*statement, code)});
  }
}

/// The declaration of a local like the global `table`. Empty if its first value is not known.
std::string declaration_like(const Proposals& p, const Variable& table) {
  const std::string array = Proposals::array_like(table, table.type, table.name);
  if (!array.empty()) return array + " = {};";
  const Node* value = table.value;
  for (const Node* use : table.uses) {
    if (use->field == "left" && use->parent->op() == "=") value = use->parent->children.back();
  }
  const bool made =
      value != nullptr && value->kind != Kind::identifier && p.variables.callee(*value) == nullptr;
  if (!made) return p.dialect.typed() ? fill("$0 $1;", {table.type, table.name}) : "";
  if (!p.dialect.typed()) return fill(p.dialect.declare, {table.name, value->text});
  return fill("$0 $1 = $2;", {table.type, table.name, value->text});
}

/// What a recursive call saves in a global, the next call overwrites.
void give_each_call_its_own(Proposals& p, const Variable& table) {
  for (const Node* function : p.nodes({Kind::function})) {
    const auto writes = [&](const Node* use) {
      return function->contains(*use) && is_written(*use);
    };
    if (std::ranges::none_of(table.uses, writes) || !p.variables.is_recursive(*function)) continue;
    const std::string local = declaration_like(p, table);
    if (local.empty()) continue;
    Changes changes{p.at_start(*function, local)};
    for (const Node* global : function->all({Kind::global})) {
      std::string others;
      for (const Node* name : global->children) {
        if (name->text != table.name) others += fill(others.empty() ? "$0" : ", $0", {name->text});
      }
      if (!table.used_in(*global)) continue;
      changes.push_back(others.empty() ? p.editor.remove(*global)
                                       : p.editor.replace(*global, "global " + others));
    }
    p.add(2.2, say::shared_by_calls(table.name), changes);
  }
}

/// A call of a function with no parameter, or loops, that only fill the variable.
bool only_fills(const Proposals& p, const Node& node, const Variable& variable, int depth = 0) {
  const Node& expression = expression_of(node);
  const Node* function = p.variables.callee(expression);
  if (node.is_loop() || (function != nullptr && depth < 4 && arguments_of(expression).empty())) {
    const Node& owner = function != nullptr ? *function : node;
    return has_body(owner) &&
           std::ranges::all_of(owner.body()->statements(), [&](const Node* inner) {
             return inner->kind == Kind::global || only_fills(p, *inner, variable, depth + 1);
           });
  }
  if (reads_input(p.syntax, node) || node.kind != Kind::simple) return false;
  if (expression.kind == Kind::assignment && expression.op() == "=") {
    const Node& target = *expression.children[0];
    return p.variables.of(target) == &variable && !variable.used_in(*expression.children.back()) &&
           (depth > 0 || target.kind == Kind::identifier);
  }
  return variable.used_in(node) &&
         is_one_of(called_name(expression), {"memset", "memcpy", "fill", "clear", "assign"});
}

/// Statements that give the variable its starting value again.
std::vector<std::string> resets_of(const Proposals& p, const Variable& variable) {
  std::vector<std::string> resets;
  const bool array = !Proposals::array_like(variable, "", "").empty();
  if (variable.value != nullptr && !array && !variable.is_input &&
      (p.dialect.family != Family::java || variable.value->kind != Kind::list)) {
    resets.push_back(p.statement(fill("$0 = $1", {variable.name, variable.value->text})));
  }
  const Node* previous = nullptr;
  for (const Node* statement : p.statements()) {
    if (previous != nullptr && previous->contains(*statement)) continue;
    const Node& expression = expression_of(*statement);
    const bool constant = variable.is_container || expression.kind != Kind::assignment ||
                          expression.children.back()->is({Kind::number, Kind::boolean});
    if (constant && only_fills(p, *statement, variable)) {
      resets.push_back(p.editor.code(*(previous = statement)));
    }
  }
  if (array) {
    resets.push_back(fill(p.dialect.clear[0], {variable.name}));
  } else if (variable.is_container && variable.rank < 2 && variable.value == nullptr) {
    for (const std::string_view clear : p.dialect.clear) {
      const bool adaptor = variable.type.find("queue") != std::string_view::npos ||
                           variable.type.find("stack") != std::string_view::npos;
      const bool fits = p.dialect.family != Family::c || adaptor == clear.starts_with("while");
      if (fits && !clear.starts_with("memset")) resets.push_back(fill(clear, {variable.name}));
    }
  } else if (variable.value == nullptr && variable.is_global() && !variable.is_container) {
    resets.push_back(p.statement(fill("$0 = 0", {variable.name})));
  }
  std::ranges::sort(resets);
  resets.erase(std::ranges::unique(resets).begin(), resets.end());
  return resets;
}

/// Where the program starts on something new that changes the variable: each round of a loop, each
/// call of a function, and each statement that makes such a call.
Nodes users_of(const Proposals& p, const Variable& variable) {
  Nodes users = p.nodes({Kind::for_, Kind::for_each, Kind::while_, Kind::function});
  for (const Node* statement : p.statements()) {
    const auto calls = [&](const Node* call) { return p.variables.callee(*call) != nullptr; };
    if (statement->is({Kind::simple, Kind::declaration}) &&
        std::ranges::any_of(statement->all({Kind::call}), calls)) {
      users.push_back(statement);
    }
  }
  std::erase_if(users, [&](const Node* user) {
    const Node& start = has_body(*user) ? *user->body()->statements()[0] : *user;
    return !p.variables.visible(variable, start) || user->contains(*variable.declaration) ||
           !p.may_change(*user, variable) || only_fills(p, *user, variable);
  });
  return users;
}

void reset(Proposals& p, const Variable& variable, const Nodes& users) {
  const Text cause = say::not_reset(variable.name);
  // A number that is declared in a loop starts afresh often enough, as a rule.
  const double number_cost = variable.declaration->loop() != nullptr ? 1.8 : 0.8;
  for (const std::string& code : resets_of(p, variable)) {
    const bool assigns = code.starts_with(std::string(variable.name) + " =") ||
                         code.starts_with(std::string(variable.name) + '=');
    const auto add = [&](double cost, const Change& change) {
      p.add(cost + (variable.is_container ? 0 : number_cost), cause,
            p.with_headers(assigns ? p.assigning(variable, change) : Changes{change}));
    };
    for (const Node* user : users) {
      // A `while` is often the search itself, which a reset in each round would only slow down.
      const double start = user->kind == Kind::while_ ? 2.65 : 2.5;
      if (has_body(*user)) add(user->kind == Kind::function ? 2.6 : start, p.at_start(*user, code));
      if (user->is_statement() && !has_body(*user)) {
        add(2.7, p.editor.before(*user, code));
        add(3.2, p.editor.after(*user, code));
      }
      if (user->is_loop() && user->is_statement()) add(3.4, p.editor.before(*user, code));
    }
  }
}

/// The code that declares `saved` as a copy of the table, and the code that copies it back.
std::pair<std::string, std::string> snapshot_of(const Proposals& p, const Variable& table,
                                                std::string_view saved) {
  const std::string array = Proposals::array_like(table, table.type, saved);
  const auto copy = [&](std::string_view name) {
    return p.dialect.copy_table.empty() ? std::string(name) : fill(p.dialect.copy_table, {name});
  };
  const char* type = p.dialect.family == Family::c ? "auto " : "int[][] ";
  if (!p.dialect.typed()) type = p.dialect.braces() ? "const " : "";
  std::string save = p.statement(fill("$0$1 = $2", {type, saved, copy(table.name)}));
  std::string put_back =
      p.statement(fill(p.dialect.braces() ? "$0 = $1" : "$0[:] = $1", {table.name, copy(saved)}));
  if (!array.empty()) {
    save = fill("$0;\nmemcpy($1, $2, sizeof($1));", {array, saved, table.name});
    put_back = fill("memcpy($1, $0, sizeof($0));", {saved, table.name});
  }
  return {save, put_back};
}

/// Several choose a cell at the same moment, but the first clears it before the others look.
void choose_at_once(Proposals& p) {
  const std::string saved = p.unused_name("before");
  for (const Node* clear : p.statements()) {
    const Node& assignment = expression_of(*clear);
    if (assignment.kind != Kind::assignment || assignment.children.size() != 2 ||
        assignment.children[1]->text != "0") {
      continue;
    }
    const Node& cell = *assignment.children[0];
    const Variable* table = p.variables.of(cell);
    for (const Node* count : {clear->sibling(-1), clear->sibling(1)}) {
      if (table == nullptr || access_of(cell).indices.size() != 2 || count == nullptr ||
          !is_one_of(expression_of(*count).op(), {"++", "+="})) {
        continue;
      }
      // In a slide, what goes up beside a cleared cell is an index.
      const Variable* counter = p.variables.of(*expression_of(*count).children[0]);
      const auto is_index = [](const Node* use) {
        return use->enclosing({Kind::subscript}) != nullptr;
      };
      if (counter != nullptr && !counter->is_container &&
          std::ranges::any_of(counter->uses, is_index))
        continue;
      // Two may have chosen the same cell, which counts once.
      const Changes counted{
          p.editor.replace(*std::min(clear, count),
                           fill(p.dialect.guard, {fill("$0 != 0", {cell.text}), count->text})),
          p.editor.replace(*std::max(clear, count), clear->text)};
      for (const Node* loop = clear->loop();
           loop != nullptr && !loop->contains(*table->declaration); loop = loop->loop()) {
        Changes changes = counted;
        for (const Node* use : table->uses) {
          if (loop->contains(*use) && !is_written(*use))
            changes.push_back(p.editor.replace(*use, saved));
        }
        if (changes.size() == counted.size() || !loop->is_statement()) continue;
        changes.push_back(p.editor.before(*loop, snapshot_of(p, *table, saved).first));
        p.add(2.4, say::not_simultaneous(table->name), p.with_headers(changes));
      }
    }
  }
}

/// Saves a table before something that changes it, and puts it back.
void restore(Proposals& p, const Variable& table, const Nodes& users) {
  const auto [save, put_back] = snapshot_of(p, table, p.unused_name("saved"));
  for (const Node* user : users) {
    if (!user->is_statement() || user->kind == Kind::function) continue;
    // Each round of the loops around it starts from the same table.
    const Node* outer = user;
    while (outer->loop() != nullptr && !outer->loop()->contains(*table.declaration))
      outer = outer->loop();
    if (user->is_loop() && outer->is_statement()) {
      p.add(3.2, say::not_restored(table.name),
            p.with_headers({p.at_start(*user, put_back), p.editor.before(*outer, save)}));
    }
    const Change last =
        user->is_loop() ? p.at_end(*user, put_back) : p.editor.after(*user, put_back);
    p.add(3.3, say::not_restored(table.name), p.with_headers({last, p.editor.before(*user, save)}));
  }
}

void copy_deeply(Proposals& p) {
  if (p.dialect.copy_table.empty()) return;
  for (const Node* name : p.nodes({Kind::identifier})) {
    const Variable* variable = p.variables.of(*name);
    if (variable == nullptr || variable->declaration == name) continue;
    const bool table = variable->rank >= 2 || (variable->is_input && variable->is_container) ||
                       variable->type.ends_with("[][]");
    const std::string copy = fill(p.dialect.copy_table, {name->text});
    const Node* call = name->parent->kind == Kind::arguments ? name->parent->parent : nullptr;
    if ((name->field == "right" || name->field == "value") &&
        name->parent->is({Kind::assignment, Kind::declarator})) {
      p.rewrite(table ? 1.3 : 4.5, say::same_table(name->text), *name, copy);
    } else if (table && call != nullptr && p.variables.callee(*call) != nullptr) {
      p.rewrite(2, say::same_table(name->text), *name, copy);
    } else if (variable->is_container && call != nullptr && called_name(*call) == "append") {
      p.rewrite(3.5, say::same_table(name->text), *name, fill("$0[:]", {name->text}));
    }
    int levels = 0;
    for (const Node* outer = name->parent; outer != nullptr && ++levels < 4;
         outer = outer->parent) {
      for (const std::string_view shallow : p.dialect.shallow_copies) {
        if (outer->text == fill(shallow, {name->text})) {
          p.rewrite(table ? 1.2 : 3, say::shallow_copy(name->text), *outer, copy);
        }
      }
    }
  }
}

/// Where a table is copied row by row, `a[i] = b[i]` shares the row.
void copy_rows(Proposals& p) {
  if (p.dialect.shallow_copies.empty()) return;
  for (const Node* assignment : p.nodes({Kind::assignment})) {
    const Node& row = *assignment->children.back();
    const Variable* table = p.variables.of(row);
    if (table != nullptr && row.kind == Kind::subscript && access_of(row).indices.size() == 1 &&
        assignment->children[0]->kind == Kind::subscript) {
      const Variable* target = p.variables.of(*assignment->children[0]);
      const bool rows = table->rank > 1 || (target != nullptr && target->rank > 1);
      p.rewrite(rows ? 1.5 : 4.5, say::shallow_copy(table->name), row,
                fill(p.dialect.shallow_copies[0], {row.text}));
    }
  }
}

void separate_rows(Proposals& p) {
  if (p.dialect.typed()) return;
  for (const Node* node : p.nodes({Kind::binary, Kind::call})) {
    if (node->op() == "*" && node->children[0]->kind == Kind::list &&
        node->children[0]->children.size() == 1) {
      const Node& row = *node->children[0]->children[0];
      if (!row.is({Kind::binary, Kind::list, Kind::comprehension, Kind::call})) continue;
      p.rewrite(1, say::shared_rows(), *node,
                fill("[$0 for _ in range($1)]", {row.text, node->children[1]->bare().text}));
    } else if (called_name(*node) == "fill" && receiver_of(*node) != nullptr) {
      const Nodes row = arguments_of(*node);
      if (row.size() != 1 || !row[0]->is({Kind::call, Kind::list})) continue;
      p.rewrite(1, say::shared_rows(), *node,
                fill("Array.from($0, () => $1)", {receiver_of(*node)->text, row[0]->text}));
    }
  }
}

/// What one round of a loop changes for itself must not reach the next: it gets its own variable.
void localise(Proposals& p) {
  for (const Node* assignment : p.nodes({Kind::assignment})) {
    const Node& target = *assignment->children[0];
    const Node* loop = assignment->loop();
    const Nodes names = target.all({Kind::identifier});
    const Variable* variable = names.empty() ? nullptr : p.variables.of(*names[0]);
    if (loop == nullptr || loop->kind == Kind::while_ || !has_body(*loop) || variable == nullptr ||
        variable->rank > 1 || variable->is_global() != (loop->function() == nullptr) ||
        loop->body()->contains(*variable->declaration) || loop->body()->statements().size() < 2) {
      continue;
    }
    const std::string name = p.unused_name(fill("next_$0", {names.back()->text}));
    Changes changes{p.editor.replace(target, name)};
    for (const Node* use : loop->body()->all({target.kind})) {
      if (use != &target && use->text == target.text)
        changes.push_back(p.editor.replace(*use, name));
    }
    if (changes.size() < 2) continue;
    changes.push_back(p.at_start(*loop, fill(p.dialect.declare, {name, target.text})));
    p.add(assignment->text.find('|') != std::string_view::npos ? 1.5 : 3.5,
          say::leaks_into_next_round(target.text), changes);
  }
}

/// In Python an inner loop overwrites the variable of an outer one.
void rename_loop_variables(Proposals& p) {
  for (const Node* loop : p.dialect.braces() ? Nodes() : p.loops()) {
    const Node* left = loop->child("left");
    for (const Node* name : left == nullptr ? Nodes() : left->all({Kind::identifier})) {
      const Variable* variable = p.variables.of(*name);
      if (variable == nullptr || variable->declaration == name || name->text == "_") continue;
      const Node* first = variable->declaration->statement();
      if (first != nullptr && first->is_loop() && !first->contains(*loop)) continue;
      Changes changes;
      for (const Node* use : variable->uses) {
        if (left->contains(*use) || loop->body()->contains(*use)) {
          changes.push_back(p.editor.replace(*use, p.unused_name(name->text)));
        }
      }
      p.add(2.5, say::loop_variable_reused(name->text), changes);
    }
  }
}

}  // namespace

void propose_state_fixes(Proposals& p) {
  initialise(p);
  stop_hiding(p);
  for (const Variable& variable : p.variables.all()) {
    const Node* statement = variable.declaration->statement();
    const bool counter = statement != nullptr && statement->is_loop();
    if (counter || (variable.is_input && !variable.is_container)) continue;
    if (variable.is_global() && variable.is_container && !variable.is_input) {
      give_each_call_its_own(p, variable);
    }
    const Nodes users = users_of(p, variable);
    if (!variable.is_parameter()) reset(p, variable, users);
    if (variable.rank == 2 && (variable.is_input || variable.is_parameter()))
      restore(p, variable, users);
  }
  choose_at_once(p);
  copy_deeply(p);
  copy_rows(p);
  separate_rows(p);
  localise(p);
  rename_loop_variables(p);
}

}  // namespace gridwit::debug
