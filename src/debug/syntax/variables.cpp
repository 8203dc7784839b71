#include "debug/syntax/variables.hpp"

#include <algorithm>

namespace gridwit::debug {
namespace {

/// The whole of `a[3]`, `*p` or `x, y` around a declared name.
const Node& pattern_around(const Node& name) {
  const Node* node = &name;
  while (node->parent->kind == Kind::pattern && node->field != "size" && node->field != "type") {
    node = node->parent;
  }
  return *node;
}

bool is_loop_variable(const Node& pattern) {
  return (pattern.parent->kind == Kind::for_each || pattern.parent->type == "for_in_clause") &&
         (pattern.field == "left" || pattern.field == "name" || pattern.field == "declarator");
}

bool declares(const Syntax& syntax, const Node& name) {
  const Node& pattern = pattern_around(name);
  const Node& parent = *pattern.parent;
  if (parent.is({Kind::declaration, Kind::declarator})) {
    const bool prototype = pattern.type == "function_declarator" && name.function() == nullptr;
    return (pattern.field == "declarator" || pattern.field == "name") && !prototype;
  }
  if (parent.kind == Kind::assignment) return !syntax.dialect().braces() && pattern.field == "left";
  return parent.kind == Kind::parameters || is_loop_variable(pattern) ||
         (parent.kind == Kind::lambda && pattern.field.starts_with("parameter"));
}

/// Python's `global`.
bool is_shared(const Node& function, std::string_view name) {
  return std::ranges::any_of(function.all({Kind::global}), [&](const Node* statement) {
    return std::ranges::count(statement->children, name, &Node::text) > 0;
  });
}

const Node* scope_of(const Syntax& syntax, const Node& name) {
  if (!syntax.dialect().braces()) {
    const Node* scope =
        name.enclosing({Kind::function, Kind::lambda, Kind::comprehension, Kind::root});
    return scope->kind == Kind::function && is_shared(*scope, name.text) ? &syntax.root() : scope;
  }
  return name.enclosing({Kind::block, Kind::for_, Kind::for_each, Kind::function, Kind::lambda,
                         Kind::class_, Kind::root});
}

bool names_member(const Node& name) {
  return (name.parent->kind == Kind::member && &name != name.parent->children[0]) ||
         (name.field == "name" && name.parent->kind != Kind::declarator &&
          name.parent->kind != Kind::declaration && name.parent->kind != Kind::for_each);
}

}  // namespace

bool Variable::is_parameter() const {
  return scope->is({Kind::function, Kind::lambda}) && scope->body() != nullptr &&
         declaration->begin < scope->body()->begin;
}

bool Variable::changes() const {
  return std::ranges::any_of(uses,
                             [&](const Node* at) { return at != declaration && is_written(*at); });
}

bool Variable::used_in(const Node& node) const {
  return std::ranges::any_of(uses, [&](const Node* at) { return node.contains(*at); });
}

Variables::Variables(const Syntax& syntax) : syntax_(&syntax) {
  const Nodes names = syntax.root().all({Kind::identifier});
  for (const Node* name : names) {
    if (declares(syntax, *name)) declare(*name);
  }
  for (const Node* name : names) {
    if (!names_member(*name)) use(*name);
  }
  for (const Node* function : syntax.root().all({Kind::function, Kind::lambda})) {
    const Node* name =
        name_of(function->parent->kind == Kind::declarator ? *function->parent : *function);
    if (name == nullptr) continue;
    functions_.emplace(name->text, function);
    // Libraries call some methods, such as compareTo, and macros hide what they call.
    const bool entry = name->text == "main" || name->text.starts_with("__") ||
                       function->type == "constructor_declaration" ||
                       (function->parent->kind == Kind::class_ &&
                        function->text.substr(0, name->begin - function->begin).find("static") ==
                            std::string_view::npos);
    if (!entry) dead_.push_back(function);
  }
  const Nodes macros = syntax.root().all({Kind::macro});
  const auto is_called = [&](const Node* function) {
    const auto entry = std::ranges::find(functions_, function, [](auto& e) { return e.second; });
    const auto calls = [&](const Node* name) {
      return name->text == entry->first && !is_dead(*name) && name->parent != function->parent &&
             pattern_around(*name).type != "function_declarator";
    };
    return std::ranges::any_of(names, calls) || std::ranges::any_of(macros, [&](const Node* macro) {
             return macro->text.find(entry->first) != std::string_view::npos;
           });
  };
  for (auto live = dead_.begin(); (live = std::ranges::find_if(dead_, is_called)) != dead_.end();) {
    dead_.erase(live);
  }
  for (const Node* call : syntax.root().all({Kind::call})) match_arguments(*call);
}

/// What is passed for a table is a table, though it may have no subscripts of its own.
void Variables::match_arguments(const Node& call) {
  const Node* function = callee(call);
  const Nodes lists = function == nullptr ? Nodes() : function->all({Kind::parameters});
  if (lists.empty() || syntax_->dialect().typed()) return;
  const Nodes arguments = arguments_of(call);
  for (std::size_t i = 0; i < std::min(arguments.size(), lists[0]->children.size()); ++i) {
    const Variable* parameter = of(*lists[0]->children[i]);
    Variable* passed = find(arguments[i]->text, call);
    if (parameter == nullptr || passed == nullptr) continue;
    passed->rank = std::max(passed->rank, parameter->rank);
    passed->is_container |= parameter->is_container;
  }
}

void Variables::declare(const Node& name) {
  const Node* scope = scope_of(*syntax_, name);
  const Node* owner = pattern_around(name).parent;
  const bool alone = name.parent == owner || syntax_->dialect().typed();
  const Node* value = nullptr;
  if (alone && owner->kind == Kind::declarator) value = owner->child("value");
  if (alone && owner->kind == Kind::assignment && owner->op() == "=") value = owner->child("right");

  if (Variable* known = find(name.text, name); known != nullptr && known->scope == scope) {
    // A function may assign to a global above the line that gives it its first value.
    if (known->declaration->function() != name.function() && name.function() == nullptr) {
      known->declaration = &name;
      known->value = value;
    }
    return;
  }
  Variable& variable = variables_.emplace_back(Variable{name.text, &name, scope});
  variable.value = value;
  const Node* type = (owner->kind == Kind::declarator ? owner->parent : owner)->child("type");
  if (type != nullptr) variable.type = type->text;
  by_name_.emplace(name.text, &variable);
}

void Variables::use(const Node& name) {
  Variable* variable = find(name.text, name);
  if (variable == nullptr) return;
  variable->uses.push_back(&name);
  by_use_[&name] = variable;
  int rank = 0;
  const Node* outer = &name;
  while ((outer->parent->kind == Kind::subscript || outer->parent->type == "array_declarator") &&
         outer == outer->parent->children[0]) {
    outer = outer->parent;
    ++rank;
  }
  variable->rank = std::max(variable->rank, rank);
  const bool iterated =
      (name.parent->kind == Kind::for_each || name.parent->type == "for_in_clause") &&
      !is_loop_variable(name);
  variable->is_container |=
      rank > 0 || iterated || name.parent->kind == Kind::member || name.field == "object" ||
      variable->type.find_first_of("[<") != std::string_view::npos ||
      (variable->value != nullptr && variable->value->is({Kind::list, Kind::comprehension}));
  const Node* statement = name.statement();
  if (statement != nullptr && reads_input(*syntax_, *statement) && outer->field != "index" &&
      outer->parent->kind != Kind::parentheses) {
    // scanf and cin write to what they are given, and append() to its receiver.
    variable->is_input |= syntax_->dialect().family == Family::c || is_written(name) ||
                          &name == variable->declaration || name.begin == statement->begin;
  }
}

Variable* Variables::find(std::string_view name, const Node& at) const {
  Variable* innermost = nullptr;
  for (auto [entry, last] = by_name_.equal_range(name); entry != last; ++entry) {
    Variable* variable = entry->second;
    const bool in_time =
        !syntax_->dialect().braces() || variable->is_global() || variable->declaration <= &at;
    if (variable->scope->contains(at) && in_time &&
        (innermost == nullptr || variable->scope > innermost->scope)) {
      innermost = variable;
    }
  }
  return innermost;
}

const Variable* Variables::of(const Node& node) const {
  const auto found = by_use_.find(access_of(node).base);
  return found == by_use_.end() ? nullptr : found->second;
}

bool Variables::visible(const Variable& variable, const Node& at) const {
  if (find(variable.name, at) != &variable) return false;
  const Node* statement = variable.declaration->statement();
  const bool declared =
      variable.declaration < &at &&
      (statement == nullptr || !statement->contains(at) ||
       !statement->is({Kind::simple, Kind::declaration}) || !variable.scope->contains(*statement));
  return declared || variable.scope->kind == Kind::comprehension ||
         (variable.is_global() && at.function() != nullptr &&
          syntax_->dialect().family != Family::c);
}

const Node* Variables::callee(const Node& call) const {
  const Node* name = call.kind == Kind::call ? name_of(call) : nullptr;
  if (name == nullptr || receiver_of(call) != nullptr) return nullptr;
  const auto found = functions_.find(name->text);
  return found == functions_.end() ? nullptr : found->second;
}

Nodes Variables::reach(const Node& node) const {
  Nodes reached{&node};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Node* call : reached[next]->all({Kind::call})) {
      const Node* function = callee(*call);
      if (function != nullptr && std::ranges::count(reached, function) == 0) {
        reached.push_back(function);
      }
    }
  }
  return reached;
}

bool Variables::is_recursive(const Node& function) const {
  return std::ranges::any_of(reach(function), [&](const Node* reached) {
    return std::ranges::any_of(reached->all({Kind::call}),
                               [&](const Node* call) { return callee(*call) == &function; });
  });
}

bool Variables::is_dead(const Node& node) const {
  return std::ranges::any_of(dead_, [&](const Node* function) { return function->contains(node); });
}

std::vector<const Variable*> variables_in(const Variables& variables, const Node& node) {
  std::vector<const Variable*> found;
  for (const Node* name : node.all({Kind::identifier})) {
    const Variable* variable = variables.of(*name);
    if (variable != nullptr && std::ranges::count(found, variable) == 0) found.push_back(variable);
  }
  return found;
}

bool is_written(const Node& identifier) {
  const Node* target = &pattern_around(identifier);
  while (target->parent->is({Kind::subscript, Kind::member}) &&
         target == target->parent->children[0]) {
    target = target->parent;
  }
  target = &pattern_around(*target);
  return target->parent->kind == Kind::update || is_loop_variable(*target) ||
         (target->parent->kind == Kind::assignment && target->field == "left");
}

bool is_counter(const Variable& variable) {
  return std::ranges::any_of(variable.uses, [](const Node* use) {
    const Node* loop = use->statement();
    if (loop == nullptr || (!is_written(*use) && use->field != "declarator")) return false;
    const Node* range = loop->child("right");
    return loop->kind == Kind::for_ ||
           (loop->kind == Kind::for_each && range != nullptr && range->text.starts_with("range"));
  });
}

bool reads_input(const Syntax& syntax, const Node& statement) {
  return statement.is({Kind::simple, Kind::declaration}) &&
         std::ranges::any_of(syntax.dialect().readers, [&](std::string_view word) {
           return statement.text.find(word) != std::string_view::npos;
         });
}

bool is_print(const Syntax& syntax, const Node& statement) {
  return statement.kind == Kind::simple && !statement.text.starts_with("cout.") &&
         std::ranges::any_of(syntax.dialect().printers, [&](std::string_view word) {
           return statement.text.starts_with(word);
         });
}

}  // namespace gridwit::debug
