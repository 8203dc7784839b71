// Control that goes on or stops in the wrong place: a jump or an `else` is missing or misplaced.

#include <algorithm>

#include "debug/edits/proposals.hpp"

namespace gridwit::debug {
namespace {

void leave_branches(Proposals& p) {
  for (const Node* branch : p.nodes({Kind::if_, Kind::else_, Kind::case_})) {
    if (branch->kind == Kind::case_ ? branch->children.empty() : !has_body(*branch)) continue;
    const Node& last = *(branch->kind == Kind::case_ ? branch->children.back()
                                                     : branch->body()->statements().back());
    if (last.is_jump() || !last.is_statement() || (last.kind == Kind::if_ && last.parent == branch))
      continue;
    const auto add = [&](double cost, const char* jump) {
      p.add(cost, say::goes_on(), {p.editor.after(last, p.statement(jump))});
    };
    if (branch->kind == Kind::case_) {
      add(1.5, "break");
      continue;
    }
    if (branch->loop() != nullptr) {
      add(3.1, "break");
      add(4.1, "continue");
    }
    if (branch->function() != nullptr) add(branch->loop() == nullptr ? 2.5 : 5, "return");
  }
}

/// A search for the first cell of some kind skips the others, and must end once it has one.
void stop_at_the_first(Proposals& p) {
  for (const Node* loop : p.loops()) {
    const Nodes body = loop->body()->statements();
    const auto skips = [](const Node* statement) {
      return is_guard(*statement) && statement->body()->statements()[0]->kind == Kind::continue_;
    };
    if (!body.back()->is_jump() && std::ranges::any_of(body, skips)) {
      p.add(3.3, say::goes_on(), {p.at_end(*loop, p.statement("break"))});
    }
  }
}

/// A loop whose body ends with `return` or `break` runs only once.
void finish_the_loop(Proposals& p) {
  for (const Node* loop : p.loops()) {
    const Nodes body = loop->body()->statements();
    const Node& jump = *body.back();
    const auto goes_on = [&](const Node* skip) { return skip->loop() == loop; };
    if (!jump.is({Kind::return_, Kind::break_}) || body.size() < 2 ||
        std::ranges::any_of(loop->all({Kind::continue_}), goes_on))
      continue;
    for (const Node* outer = loop; outer != nullptr && outer->is_statement();
         outer = outer->loop()) {
      p.add(1.3, say::runs_once(),
            {p.editor.remove(jump), p.editor.after(*outer, p.editor.code(jump))});
    }
    p.add(1.4, say::runs_once(), {p.editor.remove(jump)});
  }
}

/// `if` for `else if`, and the other way round.
void chain_branches(Proposals& p) {
  for (const Node* branch : p.nodes({Kind::if_})) {
    const Node* previous = branch->sibling(-1);
    if (previous != nullptr && previous->kind == Kind::if_ && previous->is_statement() &&
        branch->is_statement() && branch->field.empty() && previous->all({Kind::else_}).empty()) {
      // One change from the first `if` on, so that a schema keeps the two together.
      const std::string keyword = p.dialect.braces() ? "else if" : "elif";
      p.add(3.9, say::both_branches_run(),
            {{branch->begin, branch->begin + 2, keyword, branch->parent}});
    } else if (branch->type == "elif_clause") {
      p.add(4.2, say::branch_skipped(), {{branch->begin, branch->begin + 2, "", branch}});
    } else if (branch->field == "alternative" || branch->parent->kind == Kind::else_) {
      const Node* first = branch->enclosing({Kind::if_});
      const std::size_t keyword = p.syntax.text().rfind("else", branch->begin);
      if (first != nullptr)
        p.add(4.2, say::branch_skipped(), {{keyword, branch->begin, "", first}});
    }
  }
}

}  // namespace

void propose_jump_fixes(Proposals& p) {
  leave_branches(p);
  stop_at_the_first(p);
  finish_the_loop(p);
  chain_branches(p);
}

}  // namespace gridwit::debug
