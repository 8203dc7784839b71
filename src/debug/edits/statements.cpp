// General edits of one statement: it is deleted, moved, indented otherwise, or repeated elsewhere.

#include <algorithm>
#include <set>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

constexpr std::size_t longest_moved = 400;  // bytes

void delete_statement(Proposals& p, const Node& statement) {
  const bool returns_value = statement.kind == Kind::return_ && !statement.children.empty();
  const bool alone = statement.parent->statements().size() == 1;
  if (is_guard(statement)) {
    // Pruning is often unsound. A bound may only be a little off, so its other edits go first.
    double cost = 3.5;
    if (statement.condition() != nullptr && p.in_recursion(statement))
      cost = statement.condition()->op() == "==" ? 2.5 : 3;
    p.add(cost, say::wrong_shortcut(), {p.editor.remove(statement)}, true);
  } else if (statement.is_jump() && !returns_value && !alone) {
    p.add(3.7, say::stops_early(), {p.editor.remove(statement)});
  } else if (statement.is({Kind::simple, Kind::if_}) && !alone) {
    p.add(statement.kind == Kind::simple ? 4.7 : 5.1, say::needless_statement(),
          {p.editor.remove(statement)});
  }
  if (statement.kind == Kind::if_ && !is_guard(statement) && has_body(statement) &&
      statement.child("alternative") == nullptr && statement.field.empty()) {
    const Nodes body = statement.body()->statements();
    // "Unless it is the same as before" is a shortcut more often than other tests are.
    const Node* test = statement.condition();
    p.add(test != nullptr && test->op() == "!=" && test->children.back()->kind != Kind::number
              ? 2.9
              : 4.9,
          say::wrong_shortcut(),
          {p.editor.replace(statement, p.editor.code(*body[0], *body.back()))}, true);
  }
  const Node* otherwise = statement.kind == Kind::if_ ? statement.child("alternative") : nullptr;
  if (otherwise != nullptr && otherwise->kind == Kind::else_ && otherwise->end == statement.end &&
      otherwise->all({Kind::if_}).empty()) {
    const std::size_t begin = p.syntax.text().find_last_not_of(" \t\n", otherwise->begin - 1) + 1;
    p.add(4.4, say::needless_statement(), {{begin, otherwise->end, "", &statement}});
  }
  if (statement.is_jump() && statement.children.empty() && statement.loop() != nullptr &&
      has_body(*statement.loop())) {
    p.rewrite(3.2, say::wrong_jump(), statement, p.statement("break"));
    // At the end of a loop's body it would only switch its test off.
    const Node& last = *statement.loop()->body()->statements().back();
    if (!is_guard(last) || !last.contains(statement)) {
      p.rewrite(3.2, say::wrong_jump(), statement, p.statement("continue"));
    }
    if (statement.function() != nullptr)
      p.rewrite(5, say::wrong_jump(), statement, p.statement("return"));
  }
  // A step that must be repeated until it no longer applies.
  if (statement.kind == Kind::if_ && statement.child("alternative") == nullptr &&
      !is_guard(statement)) {
    p.add(5.4, say::only_once(), {{statement.begin, statement.begin + 2, "while", &statement}});
  }
}

bool share_a_variable(const Proposals& p, const Node& a, const Node& b) {
  return std::ranges::any_of(p.variables.all(), [&](const Variable& variable) {
    return variable.used_in(a) && variable.used_in(b);
  });
}

/// The branch or loop whose body holds the statement, as the statement that it is part of.
const Node* enclosing_statement(const Node& statement) {
  const Node* outer = statement.parent->statement();
  while (outer != nullptr &&
         (outer->field == "alternative" || outer->parent->kind == Kind::else_)) {
    outer = outer->parent->statement();
  }
  return outer == nullptr || outer->function() != statement.function() ||
                 outer->kind == Kind::function
             ? nullptr
             : outer;
}

/// Whether it is a test that gives the same in every round of `loop`.
bool is_invariant(const Proposals& p, const Node& statement, const Node& loop) {
  if (statement.kind != Kind::if_ || statement.condition() == nullptr || !loop.is_loop())
    return false;
  return std::ranges::none_of(p.variables.all(), [&](const Variable& variable) {
    return variable.used_in(*statement.condition()) &&
           (loop.contains(*variable.declaration) || p.may_change(loop, variable));
  });
}

void move_statement(Proposals& p, const Node& statement) {
  if (statement.text.size() > longest_moved || statement.parent->children.size() < 2 ||
      !statement.parent->is({Kind::block, Kind::root}) || reads_input(p.syntax, statement)) {
    return;
  }
  const std::string code = p.editor.code(statement);
  const auto move = [&](double cost, const Text& cause, const Change& to) {
    p.add(cost, cause, {p.editor.remove(statement), to});
  };
  // In Python a statement slips into or out of a block by its indentation alone.
  const double slip = p.dialect.braces() ? 4.3 : 3.4;
  const Node* previous = statement.sibling(-1);
  const Node* next = statement.sibling(1);
  const bool fixed = p.dialect.typed() && statement.is_jump();
  if (const Node* outer = enclosing_statement(statement); outer != nullptr && !fixed) {
    move(next == nullptr ? slip : 6, say::belongs_outside(), p.editor.after(*outer, code));
    const double early = previous == nullptr ? 4.4 : 6;
    move(is_invariant(p, statement, *outer) ? 3.2 : early, say::belongs_outside(),
         p.editor.before(*outer, code));
  }
  const auto is_compound = [](const Node* node) {
    return node != nullptr && (node->is_loop() || node->kind == Kind::if_) && has_body(*node);
  };
  if (is_compound(previous) && !previous->body()->statements().back()->is_jump() && !fixed) {
    move(slip + 0.3, say::belongs_inside(), p.at_end(*previous, code));
  }
  if (is_compound(next) && !statement.is_jump())
    move(4.2, say::belongs_inside(), p.at_start(*next, code));

  const auto calls = [](const Node& node) {
    return !node.all({Kind::call, Kind::return_, Kind::continue_, Kind::break_}).empty();
  };
  for (const int offset : {1, 2, 3, -2, -3}) {
    const Node* other = statement.sibling(offset);
    if (other == nullptr || !other->is_statement() ||
        other->is({Kind::function, Kind::import_, Kind::global}) || other->is_jump() ||
        statement.is_jump() ||
        !(share_a_variable(p, statement, *other) || (calls(statement) && calls(*other)) ||
          is_guard(*other) || is_guard(statement))) {
      continue;
    }
    move(4.3 + (0.5 * std::abs(offset)), say::wrong_order(),
         offset > 0 ? p.editor.after(*other, code) : p.editor.before(*other, code));
  }
}

/// A statement that is missing is often in a similar branch already.
void repeat_statements(Proposals& p) {
  for (const Node* place : p.statements()) {
    const Node* outer = enclosing_statement(*place);
    if (outer == nullptr || place->kind != Kind::simple || place->sibling(1) != nullptr) continue;
    std::set<std::string_view> done;
    for (const Node* near : place->parent->statements()) done.insert(near->text);
    for (const Node* model : p.statements()) {
      if (model->kind != Kind::simple || model->function() != place->function() ||
          reads_input(p.syntax, *model) || is_print(p.syntax, *model) ||
          done.contains(model->text)) {
        continue;
      }
      const Nodes names = model->all({Kind::identifier});
      const bool fits = std::ranges::all_of(names, [&](const Node* name) {
        const Variable* variable = p.variables.of(*name);
        return variable == nullptr ||
               (p.variables.visible(*variable, *place) && variable->used_in(*outer));
      });
      if (!fits) continue;
      done.insert(model->text);
      p.add(outer->contains(*model) ? 5.2 : 6.2, say::missing_statement(),
            {p.editor.after(*place, model->text)});
    }
  }
}

/// A call is needed on both sides of another, as a slide is before and after a merge.
void repeat_calls(Proposals& p) {
  for (const Node* call : p.statements()) {
    const Nodes block = call->parent->statements();
    if (p.variables.callee(expression_of(*call)) == nullptr) continue;
    const bool repeated = std::ranges::count(block, call->text, &Node::text) > 1;
    for (const int offset : {-1, 1}) {
      const Node* other = call->sibling(offset);
      if (other == nullptr || p.variables.callee(expression_of(*other)) == nullptr) continue;
      p.add(
          repeated ? 3 : 3.3, say::missing_statement(),
          {offset < 0 ? p.editor.before(*other, call->text) : p.editor.after(*other, call->text)});
    }
  }
}

/// An edge is stored in one direction only.
void store_both_directions(Proposals& p) {
  for (const Node* statement : p.statements()) {
    const Node* loop = statement->loop();
    if (statement->kind != Kind::simple || loop == nullptr || !has_body(*loop) ||
        reads_input(p.syntax, *statement))
      continue;
    const auto reads = [&](const Node* other) { return reads_input(p.syntax, *other); };
    if (std::ranges::none_of(loop->body()->statements(), reads)) continue;
    std::vector<const Variable*> ends = variables_in(p.variables, *statement);
    std::erase_if(ends, [](const Variable* end) { return !end->is_input || end->is_container; });
    if (ends.size() < 2) continue;
    Changes swapped;
    for (const std::size_t end : {0, 1}) {
      for (const Node* use : ends[end]->uses) {
        if (statement->contains(*use))
          swapped.push_back({use->begin - statement->begin, use->end - statement->begin,
                             std::string(ends[1 - end]->name)});
      }
    }
    p.add(2.8, say::one_way(), {p.editor.after(*statement, splice(statement->text, swapped))});
  }
}

/// A value that is moved leaves its old cell empty.
void clear_moved_cells(Proposals& p) {
  for (const Node* assignment : p.nodes({Kind::assignment})) {
    const Node& statement = *assignment->parent;
    if (assignment->children[0]->kind != Kind::subscript || !statement.is_statement() ||
        statement.loop() == nullptr)
      continue;
    const Node* branch = statement.enclosing({Kind::if_});
    Nodes cells = assignment->children.back()->all({Kind::subscript});
    if (branch != nullptr && branch->condition() != nullptr) {
      for (const Node* cell : branch->condition()->all({Kind::subscript})) cells.push_back(cell);
    }
    for (const Node* cell : cells) {
      if (cell->parent->kind != Kind::subscript && cell->text != assignment->children[0]->text) {
        p.add(4.6, say::missing_statement(),
              {p.editor.after(statement, p.statement(fill("$0 = 0", {cell->text})))});
      }
    }
  }
}

}  // namespace

void propose_statement_edits(Proposals& p) {
  for (const Node* statement : p.statements()) {
    delete_statement(p, *statement);
    move_statement(p, *statement);
  }
  repeat_statements(p);
  repeat_calls(p);
  store_both_directions(p);
  clear_moved_cells(p);
}

}  // namespace gridwit::debug
