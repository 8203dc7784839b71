// General edits of a call: another function is meant, or other arguments.

#include <algorithm>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

/// `max[a]` for `max(a)`, and `a(i)` for `a[i]`.
void mend_brackets(Proposals& p) {
  for (const Node* node : p.dialect.typed() ? Nodes() : p.nodes({Kind::subscript, Kind::call})) {
    if (node->children.size() != 2 || node->children[0]->kind != Kind::identifier) continue;
    const std::string_view name = node->children[0]->text;
    const Variable* variable = p.variables.of(*node->children[0]);
    if (node->kind == Kind::subscript && variable == nullptr) {
      p.rewrite(1.5, say::wrong_brackets(), *node, fill("$0($1)", {name, node->children[1]->text}));
    } else if (node->kind == Kind::call && variable != nullptr && variable->rank > 0 &&
               arguments_of(*node).size() == 1) {
      p.rewrite(1.5, say::wrong_brackets(), *node,
                fill("$0[$1]", {name, arguments_of(*node)[0]->text}));
    }
  }
}

/// Python's own functions, given not quite the right thing.
void change_arguments(Proposals& p) {
  for (const Node* call : p.nodes({Kind::call})) {
    const std::string_view name = called_name(*call);
    const Nodes arguments = arguments_of(*call);
    if (is_one_of(name, {"min", "max"}) && arguments.size() == 1 &&
        called_name(*arguments[0]) == name && arguments_of(*arguments[0]).size() == 1) {
      p.rewrite(1, say::rows_compared(), *arguments[0],
                fill("map($0, $1)", {name, arguments_of(*arguments[0])[0]->text}));
    }
    if (name == "map" && arguments.size() == 2 && arguments[1]->text == "input()") {
      p.rewrite(2, say::not_split(), *arguments[1], "input().split()");
    }
    if (name == "len" && arguments.size() == 1 && call->parent->op() == "+=") {
      p.rewrite(2.4, say::counted_twice(), *arguments[0], fill("set($0)", {arguments[0]->text}));
      // An item may have a distance beside its cell.
      for (const char* cells : {"{t[1:] for t in $0}", "{t[:2] for t in $0}"})
        p.rewrite(2.6, say::counted_twice(), *arguments[0], fill(cells, {arguments[0]->text}));
    }
    if (name == "product" && arguments.size() > 1) {
      p.rewrite(2.4, say::wrong_number(), *arguments.back(),
                fill("$0, $0", {arguments.back()->text}));
    }
  }
}

/// `f(depth++)` and `f(sum += x)`, where only the call was to get the new value.
void leave_arguments_unchanged(Proposals& p) {
  for (const Node* change : p.nodes({Kind::update, Kind::assignment})) {
    if (change->parent->kind != Kind::arguments || change->children.empty() ||
        change->op().size() != 2)
      continue;
    const std::string_view name = change->children[0]->text;
    const std::string amount =
        change->kind == Kind::update ? "1" : operand(*change->children.back());
    p.rewrite(p.in_recursion(*change) ? 1.5 : 3.5, say::changed_in_call(name), *change,
              fill("$0 $1 $2", {name, change->op().substr(0, 1), amount}));
  }
}

void change_functions(Proposals& p) {
  static const std::vector<Confusion> functions{{{"min", "max"}, 3},
                                                {{"front", "back"}, 4},
                                                {{"push_back", "push_front"}, 4},
                                                {{"pop_back", "pop_front"}, 4},
                                                {{"append", "appendleft"}, 5},
                                                {{"poll", "pollLast"}, 4},
                                                {{"pollFirst", "pollLast"}, 4},
                                                {{"peek", "peekLast", "poll"}, 4.5},
                                                {{"push", "unshift"}, 5},
                                                {{"isupper", "islower"}, 4},
                                                {{"upper", "lower"}, 4},
                                                {{"copy", "deepcopy"}, 1.1},
                                                {{"permutations", "combinations"}, 3}};
  const Nodes calls = p.nodes({Kind::call});
  for (const Node* call : calls) {
    const Node* name = name_of(*call);
    if (name == nullptr) continue;
    exchange(p, *name, functions, say::wrong_function());
    const Nodes arguments = arguments_of(*call);
    for (const Node* kept : is_one_of(name->text, {"min", "max", "abs"}) ? arguments : Nodes()) {
      p.rewrite(4.2, say::needless_limit(), *call, operand(*kept));
    }
    for (const Node* function :
         p.variables.callee(*call) == nullptr ? Nodes() : p.syntax.root().all({Kind::function})) {
      const Nodes parameters = function->all({Kind::parameters});
      const Node* other = name_of(*function);
      if (other != nullptr && other->text != "main" && !parameters.empty() &&
          parameters[0]->children.size() == arguments.size() && !function->contains(*call)) {
        p.rewrite(p.variables.is_dead(*function) ? 2 : 5.5, say::wrong_function(), *name,
                  other->text);
      }
    }
  }
}

}  // namespace

void propose_call_edits(Proposals& p) {
  mend_brackets(p);
  change_arguments(p);
  leave_arguments_unchanged(p);
  change_functions(p);
}

}  // namespace gridwit::debug
