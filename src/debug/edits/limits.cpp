// Faults that show only at the limits of a problem: a number overflows, a first value is not far
// enough out, or a container or a reader is too slow.

#include <algorithm>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

/// Whether a sum or a product is stored in it.
bool accumulates(const Variable& variable) {
  return std::ranges::any_of(variable.uses, [&](const Node* use) {
    const Node* owner = use->enclosing({Kind::assignment, Kind::declarator});
    if (owner == nullptr || (use != variable.declaration && !is_written(*use))) return false;
    const auto grows = [](const Node* node) { return is_one_of(node->op(), {"+", "*"}); };
    return is_one_of(owner->op(), {"+=", "*="}) ||
           std::ranges::any_of(owner->children.back()->all({Kind::binary}), grows);
  });
}

/// Gives the declaration another type, and mends what names the old one: `new int[n]` and "%d".
Changes widened(const Proposals& p, const Node& declaration) {
  const auto replace_all = [&](const Node& node, std::string_view old, std::string_view with) {
    std::string code(node.text);
    for (std::size_t at = 0; (at = code.find(old, at)) != std::string::npos; at += with.size()) {
      code.replace(at, old.size(), with);
    }
    return p.editor.replace(node, code);
  };
  Changes changes{replace_all(*declaration.child("type"), "int", p.dialect.wide_type)};
  for (const Variable& variable : p.variables.all()) {
    if (variable.declaration->enclosing({Kind::declaration}) != &declaration) continue;
    for (const Node* use : variable.uses) {
      const Node* statement = use->statement();
      if (statement == nullptr || !statement->is({Kind::simple, Kind::declaration})) continue;
      for (const Node& node : statement->subtree()) {
        const auto done = [&](const Change& change) { return change.node == &node; };
        if (std::ranges::any_of(changes, done)) continue;
        if (node.text == "int" && node.parent->type == "array_creation_expression") {
          changes.push_back(p.editor.replace(node, p.dialect.wide_type));
        } else if (is_one_of(called_name(node), {"parseInt", "nextInt"}) &&
                   node.parent->children[0] == use) {
          changes.push_back(called_name(node) == "nextInt"
                                ? replace_all(node, "nextInt", "nextLong")
                                : replace_all(node, "Integer.parseInt", "Long.parseLong"));
        } else if (node.kind == Kind::string && p.dialect.family == Family::c &&
                   node.text.find("%d") != std::string_view::npos) {
          changes.push_back(replace_all(node, "%d", "%lld"));
        }
      }
    }
  }
  return changes;
}

bool is_narrow(const Node& declaration) {
  const Node* type = declaration.child("type");
  return type != nullptr && declaration.parent->kind != Kind::for_ &&
         is_one_of(type->text, {"int", "int[]", "int[][]", "vector<int>", "vector<vector<int>>"});
}

void widen(Proposals& p) {
  if (p.dialect.wide_type.empty()) return;
  Changes all;
  for (const Node* declaration : p.nodes({Kind::declaration})) {
    if (!is_narrow(*declaration)) continue;
    const bool grows = std::ranges::any_of(p.variables.all(), [&](const Variable& variable) {
      return declaration->contains(*variable.declaration) && accumulates(variable);
    });
    const Changes changes = widened(p, *declaration);
    p.add(grows ? 2.6 : 3.6, say::overflow(), changes);
    for (const Change& change : grows ? changes : Changes()) {
      if (std::ranges::count(all, change.node, &Change::node) == 0) all.push_back(change);
    }
  }
  p.add(2.8, say::overflow(), all);
  for (const Node* product : p.nodes({Kind::binary})) {
    if (product->op() != "*" || product->children[0]->op() == "*") continue;
    const Change cast =
        p.editor.replace(*product, fill("($0) $1", {p.dialect.wide_type, product->text}));
    p.add(4.4, say::overflow(), {cast});
    // A product of two `int`s overflows before it is stored in something wider.
    const Node* store = product->enclosing({Kind::assignment, Kind::declarator});
    const Variable* sum = store == nullptr ? nullptr : p.variables.of(*store->children[0]);
    const Node* declaration =
        sum == nullptr ? nullptr : sum->declaration->enclosing({Kind::declaration});
    if (declaration == nullptr || !is_narrow(*declaration)) continue;
    Changes both = widened(p, *declaration);
    both.push_back(cast);
    p.add(2.9, say::overflow(), both);
  }
}

/// A maximum that starts at 0 or -100 misses every value below that.
void start_lower(Proposals& p) {
  for (const Variable* best : best_values(p)) {
    if (best->value == nullptr || !best->value->is({Kind::number, Kind::unary})) continue;
    p.rewrite(3.2, say::first_value_too_high(best->name), *best->value,
              p.dialect.typed() ? "-2147483647" : "-(10 ** 18)");
  }
}

/// A number that stands for infinity, but is not above every value.
void start_higher(Proposals& p) {
  for (const Variable& variable : p.variables.all()) {
    const Node* value = variable.value;
    if (value == nullptr || value->kind != Kind::number || value->text.size() < 4) continue;
    const bool wide = !p.dialect.typed() || variable.type.find("long") != std::string_view::npos ||
                      variable.type == "ll";
    const char* suffix = p.dialect.family == Family::java ? "L" : "";
    p.rewrite(3, say::first_value_too_low(variable.name), *value,
              wide ? fill("1000000000000000000$0", {suffix}) : "2147483647");
  }
  for (const Node* power : p.nodes({Kind::number, Kind::other})) {
    if (!is_power_of_ten(*power)) continue;
    p.rewrite(2.9, say::first_value_too_low(power->text), *power, "1e9");
    p.rewrite(3.1, say::first_value_too_low(power->text), *power, "1e18");
  }
}

/// Numbers that are joined into a key need a separator once they have two digits.
void separate_keys(Proposals& p) {
  for (const Node* sum : p.nodes({Kind::binary})) {
    const Node& left = *sum->children[0];
    const Node& right = *sum->children[1];
    if (sum->op() != "+") continue;
    if (left.op() == "+" && is_one_of(left.children.back()->text, {R"("")", "''"})) {
      p.rewrite(2, say::keys_collide(), *left.children.back(), R"(",")");
    } else if (called_name(left) == called_name(right) &&
               is_one_of(called_name(left), {"str", "to_string", "String"})) {
      p.rewrite(2, say::keys_collide(), *sum, fill(R"($0 + "," + $1)", {left.text, right.text}));
    }
  }
}

/// `x in a` reads all of a list, but not of a set.
void look_up_in_sets(Proposals& p) {
  for (const Variable& list : p.variables.all()) {
    const auto is_searched = [](const Node* use) {
      return use->parent->kind == Kind::binary && use->parent->children.back() == use &&
             is_one_of(use->parent->op(), {"in", "not in", "not"});
    };
    if (list.value == nullptr || list.rank > 0 || std::ranges::none_of(list.uses, is_searched)) {
      continue;
    }
    std::string_view items = list.value->text == "[]" ? "" : list.value->text;
    if (called_name(*list.value) == "list" && arguments_of(*list.value).size() == 1) {
      items = arguments_of(*list.value)[0]->bare().text;
    }
    Changes changes{p.editor.replace(*list.value, fill("set($0)", {items}))};
    for (const Node* use : list.uses) {
      const Node& method = *use->parent->children.back();
      if (method.text == "append") changes.push_back(p.editor.replace(method, "add"));
    }
    p.add(2.4, say::list_searched(list.name), changes);
  }
}

void read_faster(Proposals& p) {
  const auto lacks = [&](std::string_view word) {
    return p.syntax.text().find(word) == std::string_view::npos;
  };
  if (!p.dialect.braces() && lacks("readline")) {
    p.add(3.4, say::slow_input(),
          {p.editor.add_import("import sys\ninput = lambda: sys.stdin.readline().rstrip()")});
  }
  for (const Node* function : p.nodes({Kind::function})) {
    const Node* name = name_of(*function);
    if (name == nullptr || name->text != "main" || lacks("cin") || !lacks("sync_with")) continue;
    p.add(3.4, say::slow_input(),
          {p.at_start(*function, "std::ios::sync_with_stdio(false);\nstd::cin.tie(nullptr);")});
  }
  Changes flushes;
  for (const Node* name : p.nodes({Kind::identifier})) {
    if (name->text == "endl" && name->parent->kind == Kind::binary) {
      flushes.push_back(p.editor.replace(*name, R"('\n')"));
    }
  }
  p.add(3.4, say::slow_output(), flushes);
}

}  // namespace

void propose_limit_fixes(Proposals& p) {
  widen(p);
  start_lower(p);
  start_higher(p);
  separate_keys(p);
  const std::size_t others = p.edits.size();
  if (!p.dialect.braces()) look_up_in_sets(p);
  read_faster(p);
  for (Edit& edit : std::span(p.edits).subspan(others)) edit.saves_library_time = true;
}

}  // namespace gridwit::debug
