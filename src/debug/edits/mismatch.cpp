// Faults that the wrong output itself points to, once it is held against the answer.

#include <algorithm>
#include <charconv>
#include <set>

#include "debug/edits/proposals.hpp"
#include "testgen/problem.hpp"

namespace gridwit::debug {
namespace {

/// A print, or a statement such as `sb.append(x)` that collects text to be printed.
bool writes_output(const Proposals& p, const Node& statement) {
  const std::string_view name = called_name(expression_of(statement));
  return is_print(p.syntax, statement) ||
         (p.dialect.family == Family::java && is_one_of(name, {"append", "write"}));
}

Nodes printed_values(const Proposals& p) {
  Nodes values = p.nodes({Kind::identifier, Kind::subscript, Kind::call});
  std::erase_if(values, [&](const Node* value) {
    const Node* statement = value->statement();
    const bool operand =
        value->parent->kind == Kind::arguments || is_one_of(value->parent->op(), {"<<", "+"});
    return !operand || statement == nullptr || !writes_output(p, *statement) ||
           (value->kind != Kind::call && p.variables.of(*value) == nullptr);
  });
  return values;
}

/// `Yes` for `YES`.
void respell(Proposals& p, std::string_view got, std::string_view right) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view(".,:!?-#").find(c) != std::string_view::npos;
  };
  const Nodes texts = p.nodes({Kind::string});
  const auto has_it = [&](const Node* text) { return text->text.find(right) != std::string::npos; };
  // A program that can print the right word has only chosen the wrong one.
  const bool known = !got.starts_with(right) && std::ranges::any_of(texts, has_it);
  if (known || !std::ranges::all_of(right, is_plain)) return;
  for (const Node* text : texts) {
    const std::size_t at = text->text.find(got, 1);
    if (at == std::string_view::npos) continue;
    p.rewrite(1, say::misspelt(), *text, std::string(text->text).replace(at, got.size(), right));
  }
}

/// The constants that may stand for infinity.
std::set<std::string_view> infinities(const Proposals& p) {
  std::set<std::string_view> found;
  for (const Node* node :
       p.nodes({Kind::identifier, Kind::member, Kind::number, Kind::call, Kind::other})) {
    const auto has = [&](std::string_view word) {
      return node->text.find(word) != std::string::npos;
    };
    const Variable* variable = p.variables.of(*node);
    const bool named = (has("INF") || has("inf") || has("MAX") || has("maxsize")) &&
                       (node->kind != Kind::call || called_name(*node) == "float") &&
                       node->kind != Kind::other && node->parent->kind != Kind::member &&
                       (variable == nullptr || !variable->changes());
    if (named || is_power_of_ten(*node) || (node->kind == Kind::number && node->text.size() > 4)) {
      found.insert(node->text);
    }
  }
  return found;
}

/// What was never reached still holds infinity, where the problem wants 0 or -1.
void replace_infinity(Proposals& p, std::string_view right) {
  for (const std::string_view infinity : infinities(p)) {
    for (const Node* value : printed_values(p)) {
      const std::string unreached = fill("$0 >= $1", {value->text, infinity});
      const std::string choice = fill(p.dialect.ternary, {unreached, right, value->text});
      // A name goes before the number that it stands for.
      const double cost = std::isdigit(static_cast<unsigned char>(infinity[0])) == 0 ? 1.6 : 1.8;
      p.rewrite(cost + (value->kind == Kind::call ? 0.5 : 0), say::infinity_printed(), *value,
                value->parent->kind == Kind::arguments ? choice : '(' + choice + ')');
    }
  }
}

/// On the smallest failure, the output has passed the modulus only a few times.
std::set<std::string> guessed_moduli(std::string_view got, std::string_view right) {
  const auto number = [](std::string_view word) {
    std::int64_t value = -1;
    std::from_chars(word.data(), word.data() + word.size(), value);
    return std::max<std::int64_t>(value, -1);
  };
  std::set<std::string> moduli;
  const std::int64_t remainder = number(right);
  const std::int64_t excess = remainder < 0 ? 0 : number(got) - remainder;
  for (std::int64_t times = 1; times <= 4; ++times) {
    if (excess % times == 0 && excess / times > std::max<std::int64_t>(remainder, 999))
      moduli.insert(std::to_string(excess / times));
  }
  return moduli;
}

/// A remainder that is taken by the wrong number, on some paths only, or on none.
void take_remainder(Proposals& p, const std::set<std::string>& guessed) {
  std::set<std::string> moduli = guessed;
  for (const Node* remainder : p.nodes({Kind::binary, Kind::assignment})) {
    const Node& modulus = *remainder->children.back();
    const bool small = modulus.kind == Kind::number && modulus.text.size() < 4;
    if (!is_one_of(remainder->op(), {"%", "%="}) || small) continue;
    moduli.emplace(modulus.text);
    const Variable* named = p.variables.of(modulus);
    const Node* number = named == nullptr ? &modulus : named->value;
    if (number == nullptr || number->kind != Kind::number) continue;
    for (const std::string& other : guessed) p.rewrite(1.5, say::wrong_number(), *number, other);
  }
  Nodes values = printed_values(p);
  for (const Node* owner : p.nodes({Kind::return_, Kind::assignment})) {
    const Node* value = owner->children.empty() ? owner : owner->children.back();
    if (value->op() != "%" &&
        value->is({Kind::identifier, Kind::binary, Kind::subscript, Kind::call})) {
      values.push_back(value);
    }
  }
  for (const std::string& modulus : moduli) {
    for (const Node* value : values) {
      double cost = value->parent->kind == Kind::assignment ? 3.9 : 3.2;
      if (value->op() == "+" && value->parent->children[0]->kind == Kind::subscript) cost = 2.3;
      p.rewrite(cost, say::no_remainder(), *value, fill("$0 % $1", {operand(*value), modulus}));
    }
  }
}

/// A statement that writes `gap` the way that `model` writes.
std::string writing_like(const Proposals& p, const Node& model, std::string_view gap) {
  if (!p.dialect.braces()) return "print()";
  const std::string_view writer = model.text.substr(0, model.text.find_first_of("( <"));
  return fill(writer.ends_with("cout") ? R"($0 << "$1";)" : R"($0("$1");)", {writer, gap});
}

/// Every character is right but the blanks and line ends.
void separate_values(Proposals& p) {
  static const std::vector<Confusion> gaps{{{R"("")", R"(" ")", R"("\n")"}, 1.4},
                                           {{"''", "' '", R"('\n')"}, 1.4},
                                           {{"print", "println"}, 1.3}};
  for (const Node* word : p.nodes({Kind::string, Kind::identifier})) {
    if (p.dialect.typed() || word->kind == Kind::string) exchange(p, *word, gaps, say::wrong_gap());
  }
  for (const Node* print : p.statements()) {
    if (!writes_output(p, *print)) continue;
    for (const Node* place = print; place != nullptr; place = place->loop()) {
      for (const char* gap : {R"(\n)", " "}) {
        p.add(1.5, say::wrong_gap(), {p.editor.after(*place, writing_like(p, *print, gap))});
      }
    }
    if (!p.dialect.braces() && print->text.ends_with(')')) {
      p.rewrite(1.6, say::wrong_gap(), *print,
                fill(R"($0, end=" "))", {print->text.substr(0, print->text.size() - 1)}));
    }
  }
}

std::string squeezed(std::string text) {
  std::erase_if(text, [](unsigned char c) { return std::isspace(c) != 0; });
  return text;
}

}  // namespace

void propose_mismatch_fixes(Proposals& p, const Clues& clues) {
  const Words output = testgen::words_of(clues.output);
  const Words answer = testgen::words_of(clues.answer);
  const auto [got, right] = std::ranges::mismatch(output, answer);
  const bool differs = got != output.end() && right != answer.end();
  take_remainder(p, differs ? guessed_moduli(*got, *right) : std::set<std::string>());
  if (!output.empty() && squeezed(clues.output) == squeezed(clues.answer)) separate_values(p);
  if (!differs) return;
  respell(p, *got, *right);
  if (got->size() > 2 && is_one_of(*right, {"0", "-1"})) replace_infinity(p, *right);
  if (!p.dialect.braces() && (got->starts_with('[') || got->starts_with('('))) {
    for (const Node* list : printed_values(p))
      p.rewrite(1.2, say::list_printed(), *list, fill("*$0", {list->text}));
  }
}

}  // namespace gridwit::debug
