// What served on the author's machine, or at another judge, and was left in the program.

#include <algorithm>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

/// A file of input, or a module that is imported and not used.
void drop_local_setup(Proposals& p) {
  for (const Node* statement : p.statements()) {
    const std::string_view name = called_name(expression_of(*statement));
    if (is_one_of(name, {"setIn", "freopen"}) ||
        (statement->kind == Kind::simple && statement->text.starts_with("sys.stdin"))) {
      p.add(2.5, say::local_file(), {p.editor.remove(*statement)});
    }
  }
  const Nodes names = p.syntax.root().all({Kind::identifier});
  for (const Node* line : p.dialect.braces() ? Nodes() : p.syntax.root().all({Kind::import_})) {
    const Nodes own = line->all({Kind::identifier});
    if (line->is_statement() && !own.empty() && !line->text.ends_with('*') &&
        std::ranges::count(names, own.back()->text, &Node::text) ==
            std::ranges::count(own, own.back()->text, &Node::text)) {
      p.add(2.5, say::unused_import(own.back()->text), {p.editor.remove(*line)});
    }
  }
}

/// Java's readers, made over a string that holds the sample.
void read_standard_input(Proposals& p) {
  for (const Node* made : p.dialect.family == Family::java ? p.nodes({Kind::arguments}) : Nodes()) {
    const Node* type = made->parent->child("type");
    if (type == nullptr || made->children.size() != 1) continue;
    const Node* statement = made->statement();
    if (type->text == "StringReader") {
      p.rewrite(1, say::typed_sample(), *made->parent, "new java.io.InputStreamReader(System.in)");
    } else if (type->text == "Scanner" && made->children[0]->text != "System.in") {
      p.rewrite(1, say::typed_sample(), *made->children[0], "System.in");
    } else {
      continue;
    }
    if (statement != nullptr && statement->kind == Kind::simple) {
      p.add(0.9, say::typed_sample(), {p.editor.remove(*statement)});
    }
  }
}

/// The first thing read is a count of cases, which the input does not have.
void read_one_case(Proposals& p) {
  for (const Node* loop : p.loops()) {
    if (loop->loop() != nullptr || loop->text.size() * 4 < loop->parent->text.size()) continue;
    const Node* header = loop->kind == Kind::for_each ? loop->child("right") : loop->condition();
    for (const Node* part :
         header == nullptr ? Nodes() : header->all({Kind::identifier, Kind::call})) {
      if (part->text == "int(input())") p.rewrite(1.6, say::count_of_cases(), *part, "1");
      const Variable* count = p.variables.of(*part);
      // A size of the problem is used in other places too.
      const auto only_counts = [&](const Node* use) {
        const Node* owner = use->statement();
        return use == count->declaration || owner == loop ||
               (owner != nullptr && reads_input(p.syntax, *owner));
      };
      if (count == nullptr || !count->is_input || !std::ranges::all_of(count->uses, only_counts))
        continue;
      for (const Node* use : count->uses) {
        const Node* read = use->statement();
        if (read == nullptr || !reads_input(p.syntax, *read)) continue;
        if (use->parent->kind == Kind::declarator) {
          p.rewrite(1.6, say::count_of_cases(), *use->parent->children.back(), "1");
        } else {
          p.rewrite(1.6, say::count_of_cases(), *read, p.statement(fill("$0 = 1", {use->text})));
        }
      }
    }
  }
}

/// Python evaluates the types of parameters.
void drop_annotations(Proposals& p) {
  for (const Node* list : p.dialect.braces() ? Nodes() : p.nodes({Kind::parameters})) {
    for (const Node* parameter : list->children) {
      if (parameter->type != "typed_parameter") continue;
      p.rewrite(3, say::bad_annotation(), *parameter, parameter->children[0]->text);
    }
  }
}

}  // namespace

void propose_setup_fixes(Proposals& p) {
  drop_local_setup(p);
  read_standard_input(p);
  read_one_case(p);
  drop_annotations(p);
}

}  // namespace gridwit::debug
