// Faults of order: ties, the directions of a search, and the way that loops run.

#include <algorithm>
#include <numeric>
#include <set>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

/// Every way in which the program takes a part of a value, such as ".x" and "[1]".
std::set<std::string> selectors_of(const Proposals& p) {
  std::set<std::string> selectors;
  for (const Node* node : p.nodes({Kind::member, Kind::subscript})) {
    const bool method = node->field == "function" || node->children.size() != 2;
    if (!method && (node->kind == Kind::member || node->children[1]->bare().kind == Kind::number) &&
        !node->text.starts_with("System") && !node->text.starts_with("Integer")) {
      selectors.emplace(node->text.substr(node->children[0]->text.size()));
    }
  }
  if (p.syntax.text().find("pair") != std::string_view::npos)
    selectors.insert({".first", ".second"});
  if (!p.dialect.typed()) selectors.insert({"[0]", "[1]", "[2]"});
  return selectors;
}

/// What a branch stores, and where: a new value, and the best so far.
struct Stored {
  std::string value;
  std::string best;
  std::string_view whole{};  ///< the object of which `best` is a part
};

void add_stored(const Node& target, const Node& value, const std::set<std::string>& selectors,
                std::vector<Stored>& stored) {
  if (target.type == "pattern_list" && target.children.size() == value.children.size()) {
    for (std::size_t i = 0; i < target.children.size(); ++i)
      add_stored(*target.children[i], *value.children[i], selectors, stored);
    return;
  }
  const Nodes parts = components_of(value);
  if (value.is({Kind::number, Kind::boolean})) return;
  if (parts.size() == 1) stored.push_back({operand(value), std::string(target.text)});
  for (const Node* part : parts) {
    for (const std::string& selector : selectors) {
      stored.push_back({operand(*part) + (parts.size() == 1 ? selector : ""),
                        std::string(target.text) + selector, target.text});
    }
  }
}

/// Where only the place of the best is kept, as in `best = i`, the keys are such as `a[best].x`.
void add_indexed(const Proposals& p, const Node& assignment, std::vector<Stored>& stored) {
  const Variable* counter = p.variables.of(*assignment.children.back());
  if (counter == nullptr || !is_counter(*counter) || assignment.loop() == nullptr) return;
  for (const Node* part : assignment.loop()->all({Kind::subscript, Kind::member})) {
    Changes changes;
    for (const Node* use : counter->uses) {
      if (!part->contains(*use)) continue;
      changes.push_back({use->begin - part->begin, use->end - part->begin,
                         std::string(assignment.children[0]->text)});
    }
    if (changes.size() == 1 && !part->parent->is({Kind::subscript, Kind::member, Kind::call})) {
      stored.push_back({std::string(part->text), splice(part->text, changes)});
    }
  }
}

void break_tie(Proposals& p, const Node& test, const Stored& key) {
  const auto add = [&](double cost, const std::string& precondition) {
    const std::string code =
        fill("$0 $1 $2 $3 ($0 == $2 $4 $7$5 < $6)",
             {test.children[0]->text, test.op().substr(0, 1), test.children[1]->text, p.dialect.or_,
              p.dialect.and_, key.value, key.best, precondition});
    p.rewrite(cost, say::tie(), test, is_logical(*test.parent) ? '(' + code + ')' : code);
  };
  add(2, "");
  // There may be no best yet.
  if (key.whole.empty() || p.dialect.family == Family::c) return;
  add(2.1, fill(p.dialect.typed() ? "$0 != null $1 " : "$0 $1 ", {key.whole, p.dialect.and_}));
}

void break_ties_in_scans(Proposals& p, const std::set<std::string>& selectors) {
  for (const Node* branch : p.nodes({Kind::if_})) {
    std::vector<Stored> stored;
    for (const Node* assignment : branch->body()->all({Kind::assignment})) {
      if (assignment->children.size() < 2) continue;
      add_stored(*assignment->children[0], *assignment->children.back(), selectors, stored);
      add_indexed(p, *assignment, stored);
    }
    for (const Node* test : branch->condition()->all({Kind::binary})) {
      if (test->children.size() != 2 || !is_one_of(test->op(), {"<", "<=", ">", ">="})) continue;
      const auto is_compared = [&](std::string_view text) {
        return std::ranges::count(test->children, text, &Node::text) > 0;
      };
      if (std::ranges::none_of(stored, is_compared, &Stored::best)) continue;
      for (const Stored& key : stored) {
        if (!is_compared(key.best) && !is_compared(key.whole)) break_tie(p, *test, key);
      }
    }
  }
}

void break_ties_in_sorts(Proposals& p, const std::set<std::string>& selectors) {
  for (const Node* test : p.nodes({Kind::binary, Kind::call})) {
    const Nodes sides = test->kind == Kind::call ? arguments_of(*test) : test->children;
    const auto selector = [](const Node* side) {
      return side->is({Kind::member, Kind::subscript})
                 ? side->text.substr(side->children[0]->text.size())
                 : "";
    };
    if (sides.size() != 2 || selector(sides[0]).empty() || selector(sides[0]) != selector(sides[1]))
      continue;
    for (const std::string& other : selectors) {
      if (other == selector(sides[0]) || other[0] != selector(sides[0])[0]) continue;
      std::string code(test->text);
      Changes changes;
      for (const Node* side : {sides[1], sides[0]}) {
        const std::string part = std::string(side->children[0]->text) + other;
        code.replace(side->begin - test->begin, side->text.size(), part);
        changes.push_back(p.editor.replace(*side, part));
      }
      p.add(2.2, say::tie(), changes);
      if (!test->parent->is({Kind::return_, Kind::lambda})) continue;
      const std::string equal = fill("$0 == $1", {sides[0]->text, sides[1]->text});
      p.rewrite(2, say::tie(), *test, fill(p.dialect.ternary, {equal, code, test->text}));
    }
  }
}

void break_ties_by_keys(Proposals& p) {
  for (const Node* call : p.dialect.braces() ? Nodes() : p.nodes({Kind::call})) {
    const Nodes arguments = arguments_of(*call);
    const std::size_t plain = called_name(*call) == "sort" ? 0 : 1;
    if (!is_one_of(called_name(*call), {"sort", "sorted", "min"})) continue;
    const Nodes lambdas = call->all({Kind::lambda});
    if (lambdas.empty() && arguments.size() != plain) continue;
    for (const char* order : {"01", "02", "20", "21", "10", "12"}) {
      const std::string key = fill("lambda t: (t[$0], t[$1])", {{order, 1}, {order + 1, 1}});
      if (!lambdas.empty()) {
        p.rewrite(2.4, say::tie(), *lambdas[0], key);
      } else {
        const std::string_view open = call->text.substr(0, call->text.size() - 1);
        p.rewrite(2.2, say::tie(), *call, fill("$0$1key=$2)", {open, plain == 0 ? "" : ", ", key}));
      }
    }
  }
}

/// A list of the input is sorted before its first use.
void sort_input(Proposals& p) {
  for (const Variable& list : p.variables.all()) {
    if (!list.is_container || list.rank > 1) continue;
    const Node* last_read = nullptr;
    for (const Node* statement : p.statements()) {
      const auto reads = [&](const Node* part) { return reads_input(p.syntax, *part); };
      if ((last_read == nullptr || !last_read->contains(*statement)) && list.used_in(*statement) &&
          std::ranges::any_of(statement->all({Kind::simple, Kind::declaration}), reads) &&
          (last_read == nullptr || last_read->parent == statement->parent)) {
        last_read = statement;
      }
    }
    const bool fits = p.dialect.family != Family::c || list.type.starts_with("vector");
    if (last_read == nullptr || !fits) continue;
    p.add(3, say::not_sorted(list.name),
          p.with_headers({p.editor.after(*last_read, fill(p.dialect.sort, {list.name}))}));
  }
}

/// Python's lists, taken as they are, sorted, or from the other end.
void reorder_items(Proposals& p) {
  for (const Node* list : p.nodes({Kind::identifier, Kind::subscript})) {
    const Node& owner = *list->parent;
    const bool taken = (owner.kind == Kind::for_each && list->field == "right") ||
                       (owner.kind == Kind::arguments && called_name(*owner.parent) == "extend");
    if (!taken) continue;
    p.rewrite(3.7, say::wrong_item_order(), *list, fill("sorted($0)", {list->text}));
    p.rewrite(3.8, say::wrong_item_order(), *list, fill("reversed($0)", {list->text}));
  }
  for (const Node* call : p.nodes({Kind::call})) {
    if (!is_one_of(called_name(*call), {"sort", "sorted"}) ||
        call->text.find("reverse") != std::string_view::npos)
      continue;
    p.rewrite(3.6, say::wrong_item_order(), *call,
              fill("$0$1reverse=True)", {call->text.substr(0, call->text.size() - 1),
                                         arguments_of(*call).empty() ? "" : ", "}));
  }
}

bool is_direction_list(const Node& list) {
  return list.children.size() >= 3 && list.children.size() <= 4 &&
         list.text.find_first_not_of("[]{}(),-+01 \t\n") == std::string_view::npos;
}

void reorder_directions(Proposals& p) {
  Nodes lists = p.nodes({Kind::list});
  std::erase_if(lists, [](const Node* list) { return !is_direction_list(*list); });
  for (std::size_t at = 0; at < lists.size(); ++at) {
    // dx and dy change together.
    Nodes together{lists[at]};
    const std::size_t count = lists[at]->children.size();
    if (lists[at]->children[0]->kind != Kind::list && at + 1 < lists.size() &&
        lists[at + 1]->children.size() == count) {
      together.push_back(lists[++at]);
    }
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    while (std::ranges::next_permutation(order).found) {
      Changes changes;
      double moved = 0;
      for (const Node* list : together) {
        for (std::size_t i = 0; i < count; ++i) {
          const Nodes from = components_of(*list->children[order[i]]);
          const Nodes to = components_of(*list->children[i]);
          for (std::size_t k = 0; k < std::min(from.size(), to.size()); ++k) {
            if (from[k]->text != to[k]->text)
              changes.push_back(p.editor.replace(*to[k], from[k]->text));
          }
          moved += order[i] == i ? 0 : 0.05;
        }
      }
      p.add((count == 3 ? 2 : 3.6) + moved, say::direction_order(), changes);
    }
  }
}

/// `for (i = a; i < b; i++)` from its other end.
Changes reversed_header(const Proposals& p, const Node& loop) {
  const Node* test = loop.condition();
  const Nodes updates = loop.all({Kind::update});
  const Nodes starts = loop.children[0]->all({Kind::declarator, Kind::assignment});
  if (test == nullptr || !is_comparison(*test) || starts.size() != 1 || updates.empty() ||
      loop.body()->contains(*updates[0]) || starts[0]->children.size() != 2) {
    return {};
  }
  const bool up = updates[0]->text.find("++") != std::string_view::npos;
  const std::string_view counter = test->children[0]->text;
  const Node& first = *starts[0]->children[1];
  const int past = test->op().size() == 1 ? 1 : 0;
  const std::string last = shifted(*test->children[1], up ? -past : past);
  return {p.editor.replace(first, last),
          p.editor.replace(*test, up ? fill("$0 >= $1", {counter, first.text})
                                     : fill("$0 < $1", {counter, shifted(first, 1)})),
          p.editor.replace(*updates[0], fill(up ? "$0--" : "$0++", {counter}))};
}

/// `range(n - 1, 0, -1)` and `for (i = n - 1; i > 0; i--)` leave out the first element.
void count_down_to_zero(Proposals& p) {
  for (const Node* loop : p.nodes({Kind::for_, Kind::for_each})) {
    const Node* range = loop->child("right");
    const Node* test = loop->condition();
    if (range != nullptr && called_name(*range) == "range") {
      const Nodes bounds = arguments_of(*range);
      if (bounds.size() == 3 && bounds[1]->text == "0" && bounds[2]->text == "-1")
        p.rewrite(2.2, say::stops_before_zero(), *bounds[1], "-1");
    } else if (test != nullptr && is_comparison(*test) && test->op() == ">" &&
               test->children[1]->text == "0") {
      p.rewrite(2.2, say::stops_before_zero(), *test->tokens[0], ">=");
    }
  }
}

/// Taking an item out of a list moves the next one into its place, which the loop then skips.
void remove_without_skipping(Proposals& p) {
  for (const Node* call : p.nodes({Kind::call})) {
    const Node* list = receiver_of(*call);
    const Node* loop = call->loop();
    if (list == nullptr || loop == nullptr ||
        !is_one_of(called_name(*call), {"remove", "pop", "erase", "splice"}))
      continue;
    const Text cause = say::removed_while_looping(list->text);
    for (const Node* part : loop->kind == Kind::for_each ? loop->children : Nodes()) {
      if (part->text != list->text || p.dialect.family == Family::c) continue;
      const std::string_view copy =
          p.dialect.typed() ? "new java.util.ArrayList<>($0)" : p.dialect.shallow_copies[0];
      p.rewrite(1.5, cause, *part, fill(copy, {list->text}));
    }
    for (const Node* name : loop->kind == Kind::for_ ? call->all({Kind::identifier}) : Nodes()) {
      const Variable* counter = p.variables.of(*name);
      if (counter != nullptr && counter->scope == loop && call->parent->is_statement()) {
        p.add(1.7, cause, {p.editor.after(*call->parent, fill("$0--;", {name->text}))});
      }
    }
  }
}

void reorder_loops(Proposals& p) {
  for (const Node* loop : p.nodes({Kind::for_, Kind::for_each})) {
    // Reading the input in another order would only move the fault to other cases.
    if (only_reads_input(p.syntax, *loop)) continue;
    const Node* range = loop->child("right");
    if (loop->kind == Kind::for_) {
      p.add(3.4, say::loop_direction(), reversed_header(p, *loop));
    } else if (range != nullptr && called_name(*range) == "range") {
      const Nodes bounds = arguments_of(*range);
      std::string code = fill("reversed($0)", {range->text});
      if (bounds.size() == 1) code = fill("range($0, -1, -1)", {shifted(*bounds[0], -1)});
      p.rewrite(3.4, say::loop_direction(), *range, code);
    }
    const Nodes body = loop->body()->statements();
    if (body.size() != 1 || body[0]->kind != loop->kind || !has_body(*body[0])) continue;
    // The header ends with the last bracket or colon that is the loop's own.
    const auto header = [](const Node& owner) {
      return owner.text.substr(0, owner.tokens.back()->end - owner.begin);
    };
    const std::string_view outer = header(*loop);
    const std::string_view inner = header(*body[0]);
    p.add(3.3, say::loop_nesting(),
          {{loop->begin, loop->begin + outer.size(), std::string(inner), loop},
           {body[0]->begin, body[0]->begin + inner.size(), std::string(outer), body[0]}});
  }
}

}  // namespace

void propose_order_fixes(Proposals& p) {
  const std::set<std::string> selectors = selectors_of(p);
  break_ties_in_scans(p, selectors);
  break_ties_in_sorts(p, selectors);
  break_ties_by_keys(p);
  sort_input(p);
  if (!p.dialect.braces()) reorder_items(p);
  reorder_directions(p);
  count_down_to_zero(p);
  remove_without_skipping(p);
  reorder_loops(p);
}

}  // namespace gridwit::debug
