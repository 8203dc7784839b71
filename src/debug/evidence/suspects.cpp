#include "debug/evidence/suspects.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "debug/syntax/queues.hpp"

namespace gridwit::debug {
namespace {

/// Whether it compares two things that vary, unlike a range check or a test for zero.
bool compares_values(const Variables& variables, const Node& condition) {
  const auto varies = [&](const Node* side) {
    const auto used = variables_in(variables, *side);
    const auto is_size = [](const Variable* one) { return one->is_input && !one->is_container; };
    const auto is_data = [](const Variable* one) { return one->is_container || !is_counter(*one); };
    return std::ranges::any_of(used, is_data) && !side->text.starts_with("len(") &&
           (side->kind == Kind::subscript || std::ranges::none_of(used, is_size));
  };
  static const Words comparisons{"==", "===", "!=", "!==", "<", "<=", ">", ">="};
  return std::ranges::any_of(condition.all({Kind::binary}), [&](const Node* node) {
    return std::ranges::count(comparisons, node->op()) > 0 && node->children.size() == 2 &&
           std::ranges::all_of(node->children, varies);
  });
}

/// The statements from which `statement` gets its values.
Nodes sources_of(const Variables& variables, const Node& statement, const Variable* table) {
  Nodes sources;
  for (const Node* part : statement.children) {
    if (part == statement.body()) continue;
    for (const Variable* variable : variables_in(variables, *part)) {
      if (variable == table || variable->is_input || is_counter(*variable)) continue;
      for (const Node* use : variable->uses) {
        const Node* call = use->enclosing({Kind::call});
        const Node* name = call == nullptr ? nullptr : name_of(*call);
        if (name != nullptr && name->text.starts_with("sort")) sources.push_back(use->statement());
      }
      // Those above come first, the nearest first.
      Nodes writers = writers_of(*variable);
      std::ranges::sort(writers, {}, [&](const Node* one) { return statement.begin - one->begin; });
      sources.insert(sources.end(), writers.begin(), writers.end());
    }
    for (const Node* call : part->all({Kind::call})) {
      const Node* function = variables.callee(*call);
      if (function != nullptr)
        std::ranges::copy(function->all({Kind::return_}), std::back_inserter(sources));
    }
  }
  return sources;
}

}  // namespace

bool is_pure(const Node& expression) {
  return expression.all({Kind::call, Kind::update, Kind::assignment}).empty() &&
         expression.text.find_first_of("\n:") == std::string_view::npos;
}

Nodes writers_of(const Variable& variable) {
  Nodes writers;
  for (const Node* use : variable.uses) {
    const Node* call = use->enclosing({Kind::call});
    const Node* container = call == nullptr ? nullptr : added_to(*call);
    const bool writes = is_written(*use) ||
                        (use == variable.declaration && variable.value != nullptr) ||
                        (container != nullptr && access_of(*container).base == use);
    const Node* statement = use->statement();
    if (writes && statement != nullptr && std::ranges::count(writers, statement) == 0) {
      writers.push_back(statement);
    }
  }
  return writers;
}

const Node* guard_of(const Node& statement) {
  for (const Node* node = &statement; node->parent != nullptr; node = node->parent) {
    if (node->parent->is_loop() || node->parent->is({Kind::function, Kind::lambda})) break;
    if (node->parent->kind == Kind::if_) return node->parent;
    for (const Node* before = node->sibling(-1); before != nullptr; before = before->sibling(-1)) {
      if (before->kind != Kind::if_ || before->body() == nullptr) continue;
      const Nodes body = before->body()->statements();
      if (!body.empty() && body.back()->is_jump()) return before;
    }
  }
  return nullptr;
}

Nodes decision_behind(const Variables& variables, const Node& statement, const Variable* table) {
  constexpr std::size_t most = 60;
  Nodes slice{&statement};
  for (std::size_t next = 0; next < std::min(slice.size(), most); ++next) {
    const Node& step = *slice[next];
    const auto sorts = [](const Node* call) {
      return name_of(*call) != nullptr && name_of(*call)->text.starts_with("sort");
    };
    const bool orders =
        std::ranges::any_of(step.all({Kind::call}), sorts) || !step.all({Kind::lambda}).empty();
    if (step.body() == nullptr && orders) return {&step};
    for (const Node* guard = guard_of(step); guard != nullptr; guard = guard_of(*guard)) {
      if (guard->condition() != nullptr && compares_values(variables, *guard->condition()))
        return {guard, &step};
    }
    for (const Node* source : sources_of(variables, step, table)) {
      if (source != nullptr && std::ranges::count(slice, source) == 0 &&
          !variables.is_dead(*source))
        slice.push_back(source);
    }
  }
  // A search that compares nothing takes what it meets first, so its table of directions decides.
  std::erase_if(slice, [](const Node* step) {
    return std::ranges::none_of(step->all({Kind::list}), [&](const Node* list) {
      return step->body() == nullptr && list->all({Kind::identifier}).empty() &&
             list->all({Kind::number}).size() > 2 && list->text.find('-') != std::string_view::npos;
    });
  });
  slice.resize(std::min<std::size_t>(slice.size(), 2));
  return slice;
}

std::vector<int> line_numbers(const Nodes& nodes) {
  std::vector<int> lines;
  for (const Node* node : nodes) {
    if (node != nullptr && std::ranges::count(lines, node->line) == 0) lines.push_back(node->line);
  }
  return lines;
}

std::string quoted_code(std::string_view code) {
  std::size_t end = std::min({code.find('\n'), code.size(), std::size_t{100}});
  while (end > 0 && end < code.size() && is_continuation_byte(code[end])) --end;
  return '`' + std::string(code.substr(0, end)) + (end < code.size() ? "...`" : "`");
}

}  // namespace gridwit::debug
