// Faults of breadth-first search and of backtracking.

#include <algorithm>
#include <set>

#include "debug/edits/proposals.hpp"
#include "debug/syntax/queues.hpp"

namespace gridwit::debug {
namespace {

bool is_push(const Node& call) { return added_to(call) != nullptr && receiver_of(call) != nullptr; }

/// The statements of a loop that add to a queue which its condition or a pop names.
Nodes pushes_of(const Node& loop) {
  const Nodes calls = loop.all({Kind::call});
  const Nodes names =
      loop.condition() == nullptr ? Nodes() : loop.condition()->all({Kind::identifier});
  const Node* after = loop.sibling(1);
  const Nodes handed = after == nullptr ? Nodes() : after->all({Kind::assignment});
  Nodes pushes;
  for (const Node* call : calls) {
    if (!is_push(*call) || call->parent->kind != Kind::simple || !call->parent->is_statement())
      continue;
    const std::string_view queue = receiver_of(*call)->text;
    const auto pops = [&](const Node* pop) {
      return pop < call && taken_from(*pop) != nullptr && taken_from(*pop)->text == queue;
    };
    // Or it is the next level, which takes the queue's place after the loop.
    const bool next_level = handed.size() == 1 && handed[0]->children.back()->text == queue;
    if (next_level || std::ranges::any_of(calls, pops) ||
        std::ranges::count(names, queue, &Node::text) > 0) {
      pushes.push_back(call->parent);
    }
  }
  return pushes;
}

/// Whole subscripts such as a[x][y], each text once.
Nodes cells_in(const Node& node) {
  Nodes cells;
  for (const Node* cell : node.all({Kind::subscript})) {
    if (access_of(*cell).indices.size() > 1 &&
        access_of(*cell->parent).base != access_of(*cell).base &&
        std::ranges::count(cells, cell->text, &Node::text) == 0) {
      cells.push_back(cell);
    }
  }
  return cells;
}

std::string joined(const Nodes& parts, bool as_subscripts) {
  std::string text;
  for (const Node* part : parts) {
    text += fill(as_subscripts ? "[$1]" : "$0$1", {text.empty() ? "" : ", ", part->text});
  }
  return text;
}

/// The value that marks a cell of a table as visited, and the test for that.
std::pair<std::string_view, std::string> mark_of(const Proposals& p, const Variable& table,
                                                 std::string_view cell) {
  const Node* statement = table.declaration->statement();
  const bool boolean = table.type.find("bool") != std::string_view::npos ||
                       (statement != nullptr && !statement->all({Kind::boolean}).empty());
  const bool strict = p.dialect.family == Family::java && !boolean;
  return {boolean ? p.dialect.true_ : "1", fill(strict ? "$0 != 0" : "$0", {cell})};
}

void use_the_visited_table(Proposals& p, const Node& loop, const Node& push) {
  const std::string skip = p.statement("continue");
  const Nodes parts = components_of(*expression_of(push).child("arguments"));
  for (const Variable& table : p.variables.all()) {
    if (table.is_input || !table.is_container || !p.variables.visible(table, push)) continue;
    const Node* statement = table.declaration->statement();
    const bool unused = table.uses.size() == 1 && statement != nullptr;
    if (table.rank < 2 && !unused) continue;
    // The cell that is pushed, by the subscripts that the loop has or by the push's own values.
    std::set<std::string> cells;
    for (const Node* cell : cells_in(loop)) {
      if (p.variables.of(*cell) == &table) cells.emplace(cell->text);
    }
    if (parts.size() > 1) {
      for (const Nodes& indices : {Nodes{parts[0], parts[1]}, Nodes{parts[1], parts[0]}}) {
        const std::string cell = std::string(table.name) + joined(indices, true);
        if (table.rank <= 2) cells.insert(cell);
        for (std::size_t i = 2; table.rank == 3 && i < parts.size(); ++i) {
          cells.insert(fill("$0[$1]", {cell, parts[i]->text}));
          cells.insert(fill("$0[$1]$2", {table.name, parts[i]->text, joined(indices, true)}));
        }
      }
    }
    for (const std::string& cell : cells) {
      const auto [value, test] = mark_of(p, table, cell);
      const std::string mark = p.statement(fill("$0 = $1", {cell, value}));
      p.add(1.2, say::never_marked(table.name), {p.editor.before(push, mark)});
      p.add(1.6, say::never_marked(table.name),
            {p.editor.before(push, fill(p.dialect.guard, {test, skip}) + '\n' + mark)});
    }
  }
}

/// Tests and marks `entry` in the record `name`, and goes on to the next round if it was there.
std::string skip_if_visited(const Proposals& p, const Dialect::Visited& record,
                            std::string_view name, std::string_view entry) {
  const std::string guard =
      fill(p.dialect.guard, {fill(record.test, {name, entry}), p.statement("continue")});
  return record.mark.empty() ? guard : guard + '\n' + fill(record.mark, {name, entry});
}

/// Declares a record of visited cells before `loop`, and tests and marks it before `place`.
void skip_visited(Proposals& p, double cost, const Node& loop, const Node& place,
                  const Variable* table, const Nodes& indices) {
  const bool typed = p.dialect.typed();
  if (typed && table == nullptr) return;
  const Dialect::Visited& record = typed ? p.dialect.visited_table : p.dialect.visited_set;
  const std::string name = p.unused_name("visited");
  const std::string array =
      typed ? Proposals::array_like(*table, p.dialect.true_ == "1" ? "char" : "bool", name) : "";
  const std::string declaration =
      array.empty() ? fill(record.declare, {name, typed ? table->name : ""}) : array + " = {0};";
  if (declaration.empty()) return;
  p.add(cost, say::no_visited_table(),
        {p.editor.before(place, skip_if_visited(p, record, name, joined(indices, typed))),
         p.editor.before(loop, declaration)});
}

/// A state is a cell and one thing more, such as the keys. The rest of an item, its distance or a
/// visited table of its own, does not make it another state.
void skip_taken_states(Proposals& p, const Node& loop) {
  const auto [queue, last, parts] = dequeue_of(p.variables, loop);
  const Dialect::Visited& record = p.dialect.visited_set;
  if (last == nullptr || last->loop() == nullptr || record.declare.empty()) return;
  const std::string name = p.unused_name("seen");
  // Python's lists and sets cannot be members of a set.
  const Words forms = p.dialect.braces() ? Words{"$0"} : Words{"$0", "frozenset($0)", "tuple($0)"};
  for (std::size_t cell = 0; cell < 2; ++cell) {
    for (std::size_t more = 0; cell + 1 < parts.size() && more < parts.size(); ++more) {
      for (const std::string_view form : more == cell || more == cell + 1 ? Words() : forms) {
        const std::string state =
            fill("$0, $1, $2", {parts[cell], parts[cell + 1], fill(form, {parts[more]})});
        p.add(2.3 + (0.3 * static_cast<double>(cell)), say::state_taken_again(),
              p.with_headers({p.editor.after(*last, skip_if_visited(p, record, name, state)),
                              p.editor.before(loop, fill(record.declare, {name}))}));
      }
    }
  }
}

void add_a_visited_table(Proposals& p, const Node& loop) {
  const Nodes cells = cells_in(loop);
  const Nodes pushes = pushes_of(loop);
  for (const Node* push : pushes.size() == 1 ? pushes : Nodes()) {
    const Nodes parts = components_of(*expression_of(*push).child("arguments"));
    for (std::size_t i = 0; i + 1 < parts.size() && i < 2; ++i) {
      for (const Node* cell : cells) {
        skip_visited(p, 1.8, loop, *push, p.variables.of(*cell), {parts[i], parts[i + 1]});
        skip_visited(p, 1.85, loop, *push, p.variables.of(*cell), {parts[i + 1], parts[i]});
      }
      for (std::size_t more = 2; i == 0 && more < parts.size(); ++more) {
        skip_visited(p, 2.2, loop, *push, nullptr, {parts[0], parts[1], parts[more]});
      }
    }
  }
  // With several pushes, it is shorter to test the cell that was just taken.
  for (const Node* statement : loop.body()->statements()) {
    for (const Node* cell : cells_in(*statement)) {
      Nodes indices = access_of(*cell).indices;
      for (const Node*& index : indices) {
        if (index->kind == Kind::binary && !index->children.empty()) index = index->children[0];
      }
      if (indices.size() == 2) skip_visited(p, 2, loop, *statement, p.variables.of(*cell), indices);
    }
  }
}

/// A distance that is pushed counts from the item just taken, not from a value that never changes.
void count_from_the_item(Proposals& p, const Node& loop, const Node& push) {
  for (const Node* sum : push.all({Kind::binary})) {
    const Variable* base = p.variables.of(*sum->children[0]);
    if (base == nullptr || sum->children.back()->text != "1" || loop.contains(*base->declaration))
      continue;
    for (const Node* part : loop.all({Kind::subscript, Kind::member, Kind::identifier})) {
      const Variable* item =
          p.variables.of(*(part->kind == Kind::member ? part->children[0] : part));
      if (item != nullptr && loop.contains(*item->declaration) && !is_counter(*item) &&
          item->is_container == (part->kind != Kind::identifier)) {
        p.rewrite(2.6, say::wrong_variable(base->name), *sum->children[0], part->text);
      }
    }
  }
}

/// The search looks around its start in every round, and not around the item just taken.
void go_on_from_the_item(Proposals& p, const Node& loop) {
  const auto [queue, last, parts] = dequeue_of(p.variables, loop);
  for (const Variable* start :
       last == nullptr ? std::vector<const Variable*>() : variables_in(p.variables, loop)) {
    if (!start->is_parameter() || start->is_container || p.may_change(loop, *start)) continue;
    for (const std::string& part : parts) {
      Changes changes;
      for (const Node* use : start->uses) {
        if (loop.contains(*use) && use->begin > last->end)
          changes.push_back(p.editor.replace(*use, part));
      }
      p.add(2.8, say::wrong_variable(start->name), changes);
    }
  }
}

/// A cell that is marked or cleared may be so already: skip it, or count it only once.
void test_before_marking(Proposals& p) {
  for (const Node* assignment : p.nodes({Kind::assignment})) {
    const Node& cell = *assignment->children[0];
    const Node& value = *assignment->children.back();
    const Node& statement = *assignment->parent;
    const Variable* table = p.variables.of(cell);
    if (access_of(cell).indices.size() < 2 || table == nullptr || assignment->op() != "=" ||
        !statement.is_statement() || statement.loop() == nullptr ||
        reads_input(p.syntax, statement)) {
      continue;
    }
    const bool cleared = value.text == "0" || value.text == p.dialect.false_;
    const std::string test =
        cleared ? fill("$0 == $1", {cell.text, value.text}) : mark_of(p, *table, cell.text).second;
    const std::string guard = fill(p.dialect.guard, {test, p.statement("continue")});
    const bool constant = value.is({Kind::number, Kind::boolean, Kind::unary});
    if (!constant && !table->used_in(value)) continue;
    for (const Node* place : {&statement, statement.sibling(-1)}) {
      if (place == nullptr || !place->is_statement() || place->kind != Kind::simple) continue;
      p.add(2.3, cleared ? say::counted_twice() : say::never_tested(table->name),
            {p.editor.before(*place, guard)});
    }
  }
}

/// What backtracking does before a recursive call, it must undo after it.
void undo(Proposals& p) {
  for (const Node* call : p.nodes({Kind::call})) {
    const Node* statement = call->statement();
    const Node* function = p.variables.callee(*call);
    if (function == nullptr || statement == nullptr || !function->contains(*call)) continue;
    for (int back = -1; back >= -3 && statement->sibling(back) != nullptr; --back) {
      const Node& done = expression_of(*statement->sibling(back));
      std::string code;
      if (done.kind == Kind::assignment && done.children[0]->kind == Kind::subscript) {
        code =
            fill("$0 = $1", {done.children[0]->text,
                             done.children.back()->kind == Kind::boolean ? p.dialect.false_ : "0"});
      } else if (done.kind == Kind::call && is_push(done)) {
        const char* pop = called_name(done).ends_with("_back") ? "$0.pop_back()" : "$0.pop()";
        code = fill(p.dialect.family == Family::java ? "$0.remove($0.size() - 1)" : pop,
                    {receiver_of(done)->text});
      }
      if (!code.empty())
        p.add(2.5, say::not_undone(), {p.editor.after(*statement, p.statement(code))});
    }
    if (!p.dialect.braces() &&
        p.syntax.text().find("setrecursionlimit") == std::string_view::npos) {
      p.add(3.6, say::recursion_limit(),
            {p.editor.add_import("import sys\nsys.setrecursionlimit(10 ** 6)")});
    }
  }
}

/// A search for combinations goes on after the item that it chose, and not after the first.
void continue_after_the_choice(Proposals& p) {
  for (const Node* call : p.nodes({Kind::call})) {
    const Node* function = p.variables.callee(*call);
    const Node* loop = call->loop();
    if (function == nullptr || !function->contains(*call) || loop == nullptr) continue;
    const Nodes names = loop->all({Kind::identifier});
    const Variable* counter = names.empty() ? nullptr : p.variables.of(*names[0]);
    if (counter == nullptr || !is_counter(*counter)) continue;
    for (const Node* argument : arguments_of(*call)) {
      const Variable* from = p.variables.of(argument->subtree()[argument->size > 1 ? 1 : 0]);
      if (from == nullptr || from->is_container) continue;
      const auto starts_loop = [&](const Node* use) { return use->statement() == loop; };
      if (from == counter ||
          (from->is_parameter() && std::ranges::any_of(from->uses, starts_loop))) {
        p.rewrite(1.8, say::chosen_again(), *argument, fill("$0 + 1", {counter->name}));
      }
    }
  }
}

/// A recursion goes as deep as a number of the input, where the problem names a fixed depth.
void fix_the_depth(Proposals& p) {
  for (const Node* branch : p.nodes({Kind::if_})) {
    const Node& test = *branch->condition();
    if (!is_comparison(test) || !p.in_recursion(*branch)) continue;
    const Variable* depth = p.variables.of(*test.children[0]);
    const Variable* limit = p.variables.of(*test.children[1]);
    if (depth == nullptr || !depth->is_parameter() ||
        std::ranges::count(p.input_numbers(test), limit) == 0)
      continue;
    for (const char* fixed : {"3", "5", "10"})
      p.rewrite(3.1, say::wrong_variable(limit->name), *test.children[1], fixed);
  }
}

/// A state that was met deep in a search may be met again with more moves left.
void remember_depth(Proposals& p, const Variable& seen, const Node& function) {
  Nodes added;
  Nodes tested;
  for (const Node* use : seen.uses) {
    const Node& owner = *use->parent;
    if (!function.contains(*use)) continue;
    if (owner.kind == Kind::binary && owner.children.back() == use) {
      tested.push_back(owner.children[0]);
    } else if (is_push(*owner.parent) && arguments_of(*owner.parent).size() == 1) {
      added.push_back(arguments_of(*owner.parent)[0]);
    }
  }
  if (added.empty() || tested.empty()) return;
  for (const Node* step : function.all({Kind::binary})) {
    const Variable* depth = p.variables.of(*step->children[0]);
    if (step->children.back()->text != "1" || step->parent->kind != Kind::arguments ||
        depth == nullptr || p.variables.callee(*step->parent->parent) != &function) {
      continue;
    }
    // The test is made either in the call itself, or by the caller, one level above.
    for (const std::string_view at_test : {depth->name, step->text}) {
      Changes changes;
      for (const Nodes* keys : {&tested, &added}) {
        for (const Node* key : *keys) {
          const std::string_view level = keys == &tested ? at_test : depth->name;
          changes.push_back(p.editor.replace(*key, fill("($0, $1)", {level, key->text})));
        }
      }
      p.add(at_test == depth->name ? 2.2 : 2.1, say::depth_ignored(seen.name), changes);
    }
  }
}

void take_the_oldest(Proposals& p) {
  for (const Node* call : p.nodes({Kind::call})) {
    if (called_name(*call) != "pop" || !arguments_of(*call).empty() || p.dialect.typed() ||
        receiver_of(*call) == nullptr) {
      continue;
    }
    for (const char* pop : {p.dialect.braces() ? "$0.shift()" : "$0.popleft()", "$0.pop(0)"}) {
      p.rewrite(1.7, say::stack_for_queue(), *call, fill(pop, {receiver_of(*call)->text}));
    }
  }
  // The same members in another order are the same state.
  for (const Node* assignment : p.dialect.braces() ? Nodes() : p.nodes({Kind::assignment})) {
    const Node& target = *assignment->children[0];
    const Node& value = *assignment->children.back();
    const bool adds = assignment->op() == "+=";
    if ((!adds && value.op() != "+") || target.kind != Kind::identifier ||
        !value.all({Kind::number}).empty() || assignment->loop() == nullptr) {
      continue;
    }
    const std::string sum =
        adds ? fill("$0 + $1", {target.text, operand(value)}) : std::string(value.text);
    p.rewrite(2.8, say::order_in_state(target.text), *assignment,
              fill("$0 = ''.join(sorted(set($1)))", {target.text, sum}));
  }
}

}  // namespace

void propose_search_fixes(Proposals& p) {
  for (const Node* loop : p.nodes({Kind::while_, Kind::for_})) {
    const Nodes pushes = pushes_of(*loop);
    for (const Node* push : pushes) {
      use_the_visited_table(p, *loop, *push);
      count_from_the_item(p, *loop, *push);
    }
    if (pushes.empty() || !loop->is_statement()) continue;
    add_a_visited_table(p, *loop);
    skip_taken_states(p, *loop);
    go_on_from_the_item(p, *loop);
  }
  test_before_marking(p);
  undo(p);
  continue_after_the_choice(p);
  fix_the_depth(p);
  for (const Node* function : p.dialect.braces() ? Nodes() : p.nodes({Kind::function})) {
    for (const Variable& seen : p.variables.all()) remember_depth(p, seen, *function);
  }
  take_the_oldest(p);
}

}  // namespace gridwit::debug
