#include "debug/edits/proposals.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>

#include "debug/repair/schema.hpp"
#include "testgen/problem.hpp"

namespace gridwit::debug {
namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

/// Equal for the same edit in code that was copied and adapted, as for the four directions.
std::string clone_key(const Syntax& syntax, const Edit& edit) {
  std::string key = edit.cause.en;
  for (const Change& change : edit.changes) {
    key.append(trimmed(syntax.text().substr(change.begin, change.end - change.begin))) += '\n';
    key.append(trimmed(change.text)) += static_cast<char>(change.place);
    const Node* statement = change.node->statement();
    if (statement == nullptr) statement = change.node;
    for (const Node& node : statement->subtree()) {
      if (&node == statement->body()) break;
      if (&node == change.node) key += '@';
      if (node.kind == Kind::identifier || node.is_statement()) key += static_cast<char>(node.kind);
    }
  }
  return key;
}

/// A fault that was copied is mended in every copy at once. `edits` is sorted.
void add_clone_edits(const Syntax& syntax, std::vector<Edit>& edits) {
  std::map<std::string, std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < edits.size(); ++i) groups[clone_key(syntax, edits[i])].push_back(i);
  const auto add = [&](std::span<const std::size_t> members) {
    if (members.size() < 2 || members.size() > 4) return;
    Edit all = edits[members[0]];
    for (const std::size_t member : members.subspan(1)) {
      all.changes.insert(all.changes.end(), edits[member].changes.begin(),
                         edits[member].changes.end());
    }
    all.cost += members.size() == 3 ? 1.2 : 0.6;
    if (!overlap(all.changes) && all.changes.size() <= 12) edits.push_back(std::move(all));
  };
  for (const auto& [key, members] : groups) {
    add(members);
    // Some of the copies may look wrong while the others look right.
    const auto unlikely =
        std::ranges::find_if(members, [&, least = edits[members[0]].cost](std::size_t member) {
          return edits[member].cost > least + 1;
        });
    if (unlikely != members.end()) add({members.begin(), unlikely});
  }
}

/// The faults that are seldom why the program gives wrong values, in the right form and in time.
std::vector<Text> unlikely_causes(const Clues& clues) {
  const Words output = testgen::words_of(clues.output);
  const Words answer = testgen::words_of(clues.answer);
  if (output.empty() || output.size() != answer.size()) return {};
  std::vector<Text> causes({say::no_visited_table(), say::state_taken_again(), say::no_bound(),
                            say::slow_input(), say::slow_output(), say::no_print(),
                            say::debug_print()});
  if (std::ranges::count(answer, "-1") == 0) causes.push_back(say::no_minus_one());
  return causes;
}

/// A template that fits a hundred ways must not keep all the others waiting. `edits` is sorted.
void share_the_odds(std::vector<Edit>& edits) {
  constexpr double free_of_charge = 8;
  std::map<std::string, double> counts;
  for (Edit& edit : edits) {
    if (edit.is_template)
      edit.cost += 0.5 * std::log(std::max(++counts[edit.cause.en] / free_of_charge, 1.0));
  }
}

}  // namespace

std::vector<Edit> propose_edits(const Syntax& syntax, const Clues& clues) {
  if (syntax.root().type == "ERROR") return {};  // The grammar made nothing of it.
  Proposals p(syntax);
  for (auto* family :
       {propose_output_fixes, propose_setup_fixes, propose_state_fixes, propose_search_fixes,
        propose_order_fixes, propose_condition_fixes, propose_jump_fixes, propose_limit_fixes}) {
    family(p);
  }
  propose_mismatch_fixes(p, clues);
  for (Edit& edit : p.edits) edit.is_template = true;
  propose_expression_edits(p);
  propose_name_edits(p);
  propose_call_edits(p);
  propose_statement_edits(p);

  const std::vector<Text> unlikely = unlikely_causes(clues);
  for (Edit& edit : p.edits) {
    const Node& node = *edit.changes[0].node;
    const Node* statement = node.statement();
    if (std::ranges::count(unlikely, edit.cause) > 0) edit.cost += 2;
    edit.undefined_behaviour = edit.cause == say::array_too_small() ||
                               edit.cause == say::no_return() ||
                               edit.cause == say::no_first_value();
    // The size of an array that overflows may be in a macro, on any line.
    const bool sized =
        !clues.suspects.empty() && node.parent != nullptr && node.parent->kind == Kind::macro;
    if (std::ranges::count(clues.suspects, node.line) > 0 || (sized && edit.undefined_behaviour)) {
      edit.cost *= edit.undefined_behaviour ? 0.25 : 0.6;
    } else if (!edit.is_template && statement != nullptr && only_reads_input(syntax, *statement)) {
      edit.cost += 1.5;  // The sample would have shown a fault there.
    }
  }
  const auto by_cost = [&] { std::ranges::stable_sort(p.edits, {}, &Edit::cost); };
  by_cost();
  std::set<std::size_t> results{std::hash<std::string_view>()(syntax.text())};
  std::erase_if(p.edits, [&](const Edit& edit) {
    return !results.insert(std::hash<std::string>()(splice(syntax.text(), edit.changes))).second;
  });
  add_clone_edits(syntax, p.edits);
  by_cost();
  share_the_odds(p.edits);
  // An edit that needs a build of its own takes as long as a hundred others.
  for (Edit& edit : p.edits) {
    if (syntax.dialect().typed() && edit.cost > 2 && !Schema::can_hold(syntax, edit)) {
      edit.cost = (3 * edit.cost) - 4;
    }
  }
  by_cost();
  return std::move(p.edits);
}

Proposals::Proposals(const Syntax& tree)
    : syntax(tree), dialect(tree.dialect()), variables(tree), editor(tree) {
  const std::span<const Node> all = tree.root().subtree();
  for (std::size_t i = 1; i < all.size(); ++i) {
    const Node& node = all[i];
    const bool skipped = node.kind == Kind::import_ || node.type == "ERROR" ||
                         (node.kind == Kind::function && variables.is_dead(node));
    if (!skipped) live_.push_back(&node);
    if (skipped || node.kind == Kind::string) i += node.size - 1;
  }
  for (const Node* node : live_) {
    const bool definition = node->is({Kind::function, Kind::macro, Kind::global}) ||
                            node->type.starts_with("class_") ||
                            (dialect.typed() && node->function() == nullptr);
    if (node->is_statement() && !definition) statements_.push_back(node);
  }
}

Nodes Proposals::nodes(Kinds kinds) const {
  Nodes found;
  for (const Node* node : live_) {
    // A tree with errors may lack parts that every edit expects.
    const bool whole =
        (!node->is({Kind::binary, Kind::assignment}) ||
         (node->children.size() >= 2 && !node->tokens.empty())) &&
        (!(node->is_loop() || node->is({Kind::if_, Kind::function})) || has_body(*node)) &&
        (node->kind != Kind::if_ || node->condition() != nullptr);
    if (node->is(kinds) && whole) found.push_back(node);
  }
  return found;
}

std::vector<const Variable*> Proposals::input_numbers(const Node& at) const {
  std::vector<const Variable*> found;
  for (const Variable& variable : variables.all()) {
    const bool parameter =
        variable.is_parameter() && std::ranges::any_of(variables.all(), [&](const Variable& other) {
          return other.is_input && other.name == variable.name;
        });
    if ((variable.is_input || parameter) && !variable.is_container &&
        variables.visible(variable, at)) {
      found.push_back(&variable);
    }
  }
  return found;
}

bool Proposals::may_change(const Node& node, const Variable& variable) const {
  const Nodes reached = variables.reach(node);
  return std::ranges::any_of(variable.uses, [&](const Node* use) {
    const Node* call = use->enclosing({Kind::call});
    const bool shared = variable.is_container && call != nullptr &&
                        (receiver_of(*call) == use ||
                         (variables.callee(*call) != nullptr && use->parent->parent == call));
    return use != variable.declaration && (is_written(*use) || shared) &&
           std::ranges::any_of(reached, [&](const Node* part) { return part->contains(*use); });
  });
}

std::string Proposals::unused_name(std::string_view name) const {
  const Nodes names = syntax.root().all({Kind::identifier});
  std::string fresh(name);
  for (int n = 2; std::ranges::count(names, fresh, &Node::text) > 0; ++n) {
    fresh = std::string(name) + std::to_string(n);
  }
  return fresh;
}

std::string Proposals::array_like(const Variable& array, std::string_view type,
                                  std::string_view name) {
  const Node* whole = array.declaration;
  while (whole->parent->type == "array_declarator") whole = whole->parent;
  if (whole == array.declaration || whole->text.find("[]") != std::string_view::npos) return "";
  return fill("$0 $1$2", {type, name, whole->text.substr(array.name.size())});
}

std::string Proposals::statement(std::string_view expression) const {
  return std::string(expression).append(dialect.end);
}

Change Proposals::at_start(const Node& owner, std::string_view code) const {
  const Nodes body = owner.body()->statements();
  const auto first =
      std::ranges::find_if(body, [](const Node* node) { return node->kind != Kind::global; });
  return first == body.end() ? at_end(owner, code) : editor.before(**first, code);
}

Change Proposals::at_end(const Node& owner, std::string_view code) const {
  return editor.after(*owner.body()->statements().back(), code);
}

Changes Proposals::assigning(const Variable& variable, const Change& change) const {
  const Node* function = change.node->enclosing({Kind::function});
  if (dialect.braces() || function == nullptr || !variable.is_global()) return {change};
  for (const Node* global : function->all({Kind::global})) {
    if (std::ranges::count(global->children, variable.name, &Node::text) > 0) return {change};
  }
  return {at_start(*function, fill("global $0", {variable.name})), change};
}

Changes Proposals::with_headers(Changes changes) const {
  // A word of the new code, then its header, then others that will do.
  static const std::vector<Words> needs{{"sizeof", "string.h", "cstring", "memory.h"},
                                        {"std::sort", "algorithm"},
                                        {"std::max_element", "algorithm"},
                                        {"std::set", "set"},
                                        {"std::vector", "vector"}};
  const auto includes = [&](std::string_view header) {
    return syntax.text().find(fill("<$0>", {header})) != std::string_view::npos;
  };
  if (includes("bits/stdc++.h")) return changes;
  std::string lines;
  for (const Words& need : needs) {
    const auto uses = [&](const Change& change) {
      return change.text.find(need[0]) != std::string::npos;
    };
    if (std::ranges::any_of(changes, uses) && std::ranges::none_of(need, includes))
      lines += fill(lines.empty() ? "#include <$0>" : "\n#include <$0>", {need[1]});
  }
  if (!lines.empty()) changes.push_back(editor.add_import(lines));
  return changes;
}

void Proposals::add(double cost, const Text& cause, Changes changes, bool shortcut) {
  constexpr std::size_t most = 30'000;
  if (changes.empty() || overlap(changes) || edits.size() == most) return;
  edits.push_back({std::move(changes), cost, cause, false, shortcut});
}

void exchange(Proposals& p, const Node& word, std::span<const Confusion> table, const Text& cause) {
  // Counting loops are written by habit, and so are seldom wrong.
  const Node* loop = word.statement();
  const double habit = loop != nullptr && loop->kind == Kind::for_ ? 0.8 : 0;
  for (const auto& [words, cost] : table) {
    if (std::ranges::count(words, word.text) == 0) continue;
    for (const std::string_view other : words) {
      if (other != word.text) p.rewrite(cost + (habit * cost / 2.6), cause, word, other);
    }
  }
}

std::vector<const Variable*> best_values(const Proposals& p) {
  std::vector<const Variable*> found;
  for (const Node* assignment : p.nodes({Kind::assignment})) {
    const Variable* variable = p.variables.of(*assignment->children[0]);
    const Node* branch = assignment->enclosing({Kind::if_});
    if (variable == nullptr || variable->is_container || assignment->op() != "=") continue;
    const Node& value = *assignment->children.back();
    const bool best = ((called_name(value) == "max" || value.kind == Kind::ternary) &&
                       variable->used_in(value)) ||
                      (branch != nullptr && branch->condition() != nullptr &&
                       variable->used_in(*branch->condition()) &&
                       branch->condition()->text.find(value.text) != std::string_view::npos);
    if (best && std::ranges::count(found, variable) == 0) found.push_back(variable);
  }
  return found;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool has_body(const Node& owner) {
  return owner.body() != nullptr && !owner.body()->statements().empty();
}

bool only_reads_input(const Syntax& syntax, const Node& statement) {
  if (!statement.is_loop() || !has_body(statement)) return reads_input(syntax, statement);
  return std::ranges::all_of(statement.body()->statements(),
                             [&](const Node* inner) { return only_reads_input(syntax, *inner); });
}

bool is_comparison(const Node& node) {
  return node.kind == Kind::binary && node.children.size() >= 2 &&
         is_one_of(node.op(), {"<", "<=", ">", ">=", "==", "!=", "===", "!=="});
}

bool is_power_of_ten(const Node& node) {
  return node.children.empty() && (node.text.starts_with("1e") || node.text.starts_with("10e"));
}

bool is_logical(const Node& node) {
  return node.kind == Kind::binary && is_one_of(node.op(), {"&&", "||", "and", "or"});
}

const Node& expression_of(const Node& statement) {
  return statement.kind == Kind::simple && statement.children.size() == 1 ? *statement.children[0]
                                                                          : statement;
}

std::string_view called_name(const Node& node) {
  const Node* name = node.kind == Kind::call ? name_of(node) : nullptr;
  return name == nullptr ? "" : name->text;
}

Nodes components_of(const Node& node) {
  const Node& whole = node.bare();
  Nodes parts;
  if (whole.is({Kind::list, Kind::arguments}) || whole.type.ends_with("pattern_list")) {
    parts = whole.children;
  } else if (whole.kind == Kind::call && arguments_of(whole).size() > 1) {
    parts = arguments_of(whole);
  } else if (whole.child("value") != nullptr && whole.child("value")->kind == Kind::list) {
    parts = whole.child("value")->children;  // new int[] {x, y}
  } else {
    return {&whole};
  }
  Nodes flat;
  for (const Node* part : parts) {
    for (const Node* inner : components_of(*part)) flat.push_back(inner);
  }
  return flat;
}

bool is_guard(const Node& node) {
  return node.kind == Kind::if_ && node.is_statement() && has_body(node) &&
         node.child("alternative") == nullptr && node.body()->statements()[0]->is_jump();
}

std::string operand(const Node& node) {
  const bool loose = node.is({Kind::binary, Kind::ternary, Kind::assignment, Kind::lambda}) ||
                     node.type == "not_operator";
  return fill(loose ? "($0)" : "$0", {node.text});
}

std::string shifted(const Node& node, int by) {
  const auto number = [](const Node& at) -> std::optional<int> {
    if (at.kind != Kind::number || at.text.size() > 9 ||
        at.text.find_first_not_of("0123456789", at.text[0] == '-' ? 1 : 0) != std::string::npos) {
      return std::nullopt;
    }
    return std::stoi(std::string(at.text));
  };
  if (const auto value = number(node)) return std::to_string(*value + by);
  const bool sum =
      node.kind == Kind::binary && node.children.size() == 2 && is_one_of(node.op(), {"+", "-"});
  std::string base = sum || node.op() == "*" ? std::string(node.text) : operand(node);
  if (const auto term = sum ? number(*node.children[1]) : std::nullopt) {
    by += node.op() == "+" ? *term : -*term;
    base = node.children[0]->text;
  }
  return by == 0 ? base : base + (by > 0 ? " + " : " - ") + std::to_string(std::abs(by));
}

}  // namespace gridwit::debug
