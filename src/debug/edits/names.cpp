// General edits of a name: another variable or member is meant.

#include <algorithm>
#include <map>
#include <set>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

/// How easily one variable is written for another, as a cost. Zero if it cannot stand there.
double confusion_of(const Variable& wrong, const Variable& right) {
  if (&wrong == &right || wrong.type != right.type || wrong.is_container != right.is_container ||
      (wrong.rank != right.rank && std::min(wrong.rank, right.rank) > 0) || right.name == "_") {
    return 0;
  }
  const auto lower = [](std::string_view name) {
    std::string text(name);
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
    return text;
  };
  const std::string a = lower(wrong.name);
  const std::string b = lower(right.name);
  std::size_t differences = a.size() == b.size() ? 0 : 2;
  for (std::size_t i = 0; a.size() == b.size() && i < a.size(); ++i)
    differences += a[i] == b[i] ? 0 : 1;
  const bool alike = (differences == 1 && a.size() > 1) || differences == 0 || a.ends_with(b) ||
                     b.ends_with(a) ||
                     (std::min(a.size(), b.size()) > 2 && (a.starts_with(b) || b.starts_with(a)));
  double cost = 6.8;
  if (is_counter(wrong) && is_counter(right)) cost = 4.7;
  if (wrong.declaration->statement() == right.declaration->statement()) cost = 4.6;
  if (alike) cost = 4.1;
  if (wrong.rank > 1 && right.rank > 1) cost = 3.2;
  if (wrong.is_input && right.is_input && !wrong.is_container) cost = 1.9;
  // A variable that is set and never read was meant to be somewhere.
  const auto is_read = [&](const Node* use) {
    return use != right.declaration && !is_written(*use);
  };
  const auto reads = std::ranges::count_if(right.uses, is_read);
  // So was a table that is read and never filled.
  const bool empty = right.rank > 1 && right.value == nullptr && !right.is_parameter() &&
                     !right.is_input && !right.changes();
  // Tables of directions are typed by habit, and often left unused.
  const bool habit = right.value != nullptr && right.value->kind == Kind::list;
  return (reads == 0 && !habit) || (right.is_input && !right.is_container && reads == 1) || empty
             ? cost * 0.6
             : cost;
}

/// Writes `other` for all the `uses` of a variable in one statement, and swaps the two there.
void change_in_statement(Proposals& p, double cost, const Nodes& uses, const Variable& other) {
  const std::string_view name = uses[0]->text;
  Changes changes;
  for (const Node* use : uses) changes.push_back(p.editor.replace(*use, other.name));
  p.add(cost + 0.2, say::wrong_variable(name), changes);
  for (const Node* use : other.uses) {
    if (use->statement() == uses[0]->statement() && use != other.declaration)
      changes.push_back(p.editor.replace(*use, name));
  }
  if (changes.size() > uses.size()) p.add(cost - 0.1, say::swapped(name, other.name), changes);
}

/// Whether it is one of the two in `a[j][j]`.
bool repeats_an_index(const Node& name) {
  const Node* cell = name.enclosing({Kind::subscript});
  if (cell != nullptr && cell->parent->kind == Kind::subscript) cell = cell->parent;
  return cell != nullptr &&
         std::ranges::count(access_of(*cell).indices, name.text, &Node::text) > 1;
}

void change_variables(Proposals& p) {
  for (const Node* name : p.nodes({Kind::identifier})) {
    const Variable* variable = p.variables.of(*name);
    const Node* statement = name->statement();
    if (variable == nullptr || variable->declaration == name || statement == nullptr ||
        statement->kind == Kind::global || variable->scope == statement) {
      continue;
    }
    // What the statement does with it, without the statements inside.
    Nodes uses = variable->uses;
    std::erase_if(uses, [&](const Node* use) {
      return use->statement() != statement || use == variable->declaration;
    });
    const std::vector<const Variable*> inputs = p.input_numbers(*name);
    for (const Variable& other : p.variables.all()) {
      double cost = confusion_of(*variable, other);
      if (cost == 0 || !p.variables.visible(other, *name)) continue;
      if (std::ranges::count(inputs, variable) > 0 && std::ranges::count(inputs, &other) > 0)
        cost = std::min(cost, 1.9);
      // `for (int j = 0; i < n; j++)`
      if (other.scope == statement && variable->scope->kind == Kind::for_ &&
          name->parent->children[0] == name && name->parent->parent == statement) {
        cost = 1;
      }
      if (is_counter(other) && repeats_an_index(*name)) cost = 2;
      // Writing to a number of the input would only throw the value away.
      if (is_written(*name) && !variable->is_input && std::ranges::count(inputs, &other) > 0)
        continue;
      const Text cause = say::wrong_variable(variable->name);
      p.rewrite(cost, cause, *name, other.name);
      if (name == uses[0] && cost <= 5) change_in_statement(p, cost, uses, other);
    }
  }
}

/// `x` in `nx = x + dx[i]`, or `now.keys` in `next = now.keys | key`. Null if there is none.
const Node* old_value_of(const Variable& next) {
  const Node* value = next.value;
  const Node& names = *next.declaration->parent;
  const Node* values = names.type == "pattern_list" ? names.parent->child("right") : nullptr;
  for (std::size_t i = 0; values != nullptr && i < names.children.size(); ++i) {
    if (names.children[i] == next.declaration && i < values->children.size())
      value = values->children[i];
  }
  if (value == nullptr || next.is_container) return nullptr;
  if (value->kind == Kind::binary) value = value->children[0];
  return value->is({Kind::identifier, Kind::member, Kind::subscript}) ? value : nullptr;
}

/// An old value is named where the new one is meant: once, or for each coordinate of a cell.
void use_the_new_value(Proposals& p) {
  std::map<const Node*, Changes> by_statement;
  for (const Variable& next : p.variables.all()) {
    const Node* old = old_value_of(next);
    const Node* made = next.declaration->statement();
    if (old == nullptr || made == nullptr) continue;
    for (const Node* use : made->parent->all({old->kind})) {
      if (use->text != old->text || use->begin < made->end || use->statement() == nullptr) continue;
      by_statement[use->statement()].push_back(p.editor.replace(*use, next.name));
      if (made->loop() != nullptr) p.rewrite(3.3, say::wrong_variable(old->text), *use, next.name);
    }
  }
  for (const auto& [statement, changes] : by_statement) {
    const std::string_view first = changes[0].node->text;
    if (first != changes.back().node->text)
      p.add(statement->kind == Kind::if_ ? 2 : 3, say::wrong_variable(first), changes);
  }
}

/// In Python the variables of a loop outlive it, and a later loop may name them for its own.
void replace_stale_variables(Proposals& p) {
  for (const Node* loop : p.dialect.braces() ? Nodes() : p.loops()) {
    std::vector<const Variable*> stale = variables_in(p.variables, *loop->body());
    std::erase_if(stale, [&](const Variable* variable) {
      const Node* home = variable->declaration->loop();
      return variable->is_container || home == nullptr || home->end > loop->begin ||
             p.may_change(*loop, *variable) || is_counter(*variable);
    });
    const Node* inner = loop->child("left");
    const Node* outer = loop->loop() == nullptr ? nullptr : loop->loop()->child("left");
    if (stale.empty() || stale.size() > 2 || inner == nullptr ||
        (stale.size() == 2 && outer == nullptr))
      continue;
    Changes changes;
    for (const Variable* variable : stale) {
      for (const Node* use : variable->uses) {
        if (loop->body()->contains(*use))
          changes.push_back(
              p.editor.replace(*use, (variable == stale.back() ? inner : outer)->text));
      }
    }
    p.add(3, say::wrong_variable(stale[0]->name), changes);
  }
}

/// A name that nothing declares, in a language that finds out only when it gets there.
void mend_unknown_names(Proposals& p) {
  for (const Node* name : p.dialect.typed() ? Nodes() : p.nodes({Kind::identifier})) {
    if (p.variables.of(*name) != nullptr || name->field == "function" || name->field == "name" ||
        name->parent->kind == Kind::member ||
        is_one_of(name->text, {"int", "str", "max", "list", "Number"})) {
      continue;
    }
    for (const Variable& other : p.variables.all()) {
      Variable unknown = other;
      unknown.name = name->text;
      unknown.is_input = false;
      unknown.declaration = name;
      if (p.variables.visible(other, *name)) {
        p.rewrite(confusion_of(unknown, other) / 2, say::wrong_variable(name->text), *name,
                  other.name);
      }
    }
  }
}

void change_members(Proposals& p) {
  std::map<std::string_view, std::set<std::string_view>> members;  // by the text before the dot
  Nodes uses = p.nodes({Kind::member});
  std::erase_if(
      uses, [](const Node* use) { return use->field == "function" || use->children.size() != 2; });
  for (const Node* use : uses) members[use->children[0]->text].insert(use->children[1]->text);
  for (const Node* use : uses) {
    for (const std::string_view other : members[use->children[0]->text]) {
      p.rewrite(4.4, say::wrong_variable(use->text), *use->children[1], other);
    }
  }
}

}  // namespace

void propose_name_edits(Proposals& p) {
  change_variables(p);
  use_the_new_value(p);
  replace_stale_variables(p);
  mend_unknown_names(p);
  change_members(p);
}

}  // namespace gridwit::debug
