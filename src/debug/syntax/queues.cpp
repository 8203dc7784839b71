#include "debug/syntax/queues.hpp"

#include <algorithm>

namespace gridwit::debug {
namespace {

/// The container from whose end the statement takes or reads an item.
const Variable* queue_of(const Variables& variables, const Node& statement) {
  if (!statement.is({Kind::simple, Kind::declaration})) return nullptr;
  for (const Node* call : statement.all({Kind::call})) {
    if (const Node* container = taken_from(*call)) return variables.of(*container);
  }
  // An array with an index for its head.
  for (const Node* item : statement.all({Kind::subscript})) {
    if (!item->all({Kind::update}).empty() && item->field != "left") return variables.of(*item);
  }
  return nullptr;
}

/// The variable's fields that `loop` reads, or else its name.
std::vector<std::string> fields_of(const Variable& variable, const Node& loop) {
  std::vector<std::string> fields;
  for (const Node* use : variable.uses) {
    const Node* field = use->parent;
    const bool constant = field->kind == Kind::subscript && field->children[0] == use &&
                          !field->children.back()->all({Kind::number}).empty() &&
                          field->children.back()->all({Kind::identifier}).empty();
    if (loop.contains(*use) && (field->kind == Kind::member || constant) &&
        field->field != "function" && std::ranges::count(fields, field->text) == 0) {
      fields.emplace_back(field->text);
    }
  }
  if (fields.empty()) fields.emplace_back(variable.name);
  return fields;
}

}  // namespace

const Node* added_to(const Node& call) {
  static const Words adders{"push",   "push_back",  "push_front", "emplace", "emplace_back",
                            "append", "appendleft", "add",        "addLast", "addFirst",
                            "offer",  "offerLast",  "insert",     "put",     "unshift"};
  const Node* name = call.kind == Kind::call ? name_of(call) : nullptr;
  if (name == nullptr || arguments_of(call).empty()) return nullptr;
  if (name->text == "heappush") return arguments_of(call)[0];
  return std::ranges::count(adders, name->text) > 0 ? receiver_of(call) : nullptr;
}

const Node* taken_from(const Node& call) {
  static const Words takers{"pop",      "pop_front", "popleft",     "poll",  "pollFirst",
                            "pollLast", "remove",    "removeFirst", "shift", "front",
                            "back",     "top",       "peek",        "get"};
  const Node* name = call.kind == Kind::call ? name_of(call) : nullptr;
  if (name == nullptr) return nullptr;
  if (name->text == "heappop" && !arguments_of(call).empty()) return arguments_of(call)[0];
  return std::ranges::count(takers, name->text) > 0 ? receiver_of(call) : nullptr;
}

Dequeue dequeue_of(const Variables& variables, const Node& loop) {
  const Nodes statements = loop.all({Kind::simple, Kind::declaration});
  const auto first = std::ranges::find_if(statements, [&](const Node* statement) {
    const Variable* queue = statement->is_statement() ? queue_of(variables, *statement) : nullptr;
    return queue != nullptr && !loop.contains(*queue->declaration);
  });
  if (first == statements.end()) return {};
  const Variable* queue = queue_of(variables, **first);
  std::vector<const Variable*> parts;
  std::vector<const Variable*> wholes{queue};
  const Node* last = nullptr;
  for (const Node* next = *first; next != nullptr; next = next->sibling(1)) {
    if (!next->is({Kind::simple, Kind::declaration}) || !next->all({Kind::binary}).empty()) break;
    if (std::ranges::any_of(next->all({Kind::call}),
                            [](auto* call) { return added_to(*call) != nullptr; }))
      break;
    const auto used = variables_in(variables, *next);
    const auto is_known = [&](const Variable* variable) {
      return std::ranges::count(wholes, variable) + std::ranges::count(parts, variable) > 0;
    };
    const auto source = std::ranges::find_if(used, is_known);
    if (source == used.end()) break;
    const auto is_target = [&](const Variable* variable) {
      const bool tied = next->text.starts_with("tie(") || next->text.starts_with("std::tie(");
      return !is_known(variable) && std::ranges::any_of(variable->uses, [&](const Node* use) {
        return next->contains(*use) && use->parent->kind != Kind::subscript &&
               (tied || use == variable->declaration || is_written(*use));
      });
    };
    if (!std::ranges::all_of(used, [&](auto* one) { return is_known(one) || is_target(one); })) {
      if (last != nullptr) break;
    }
    std::ranges::copy_if(used, std::back_inserter(parts), is_target);
    wholes.push_back(*source);
    last = next;
  }
  std::vector<std::string> fields;
  for (const Variable* part : parts) {
    if (std::ranges::count(wholes, part) > 0) continue;
    std::ranges::move(fields_of(*part, loop), std::back_inserter(fields));
  }
  return {queue, fields.empty() ? nullptr : last, fields};
}

}  // namespace gridwit::debug
