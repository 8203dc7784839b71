#include "debug/syntax/edit.hpp"

#include <algorithm>

namespace gridwit::debug {
namespace {

bool is_blank(std::string_view text) {
  return text.find_first_not_of(" \t") == std::string_view::npos;
}

/// Whether other statements can be put beside it as it stands.
bool in_block(const Syntax& syntax, const Node& statement) {
  const bool python_one_liner = !syntax.dialect().braces() && !syntax.starts_line(statement) &&
                                statement.parent->children.size() == 1 &&
                                statement.parent->kind == Kind::block;
  return statement.parent->is({Kind::block, Kind::root, Kind::case_}) && !python_one_liner;
}

}  // namespace

Changes changes_of(std::span<const Edit> edits) {
  Changes all;
  for (const Edit& edit : edits) all.insert(all.end(), edit.changes.begin(), edit.changes.end());
  return all;
}

void sort_by_position(Changes& changes) {
  std::ranges::stable_sort(changes, {}, [](const Change& c) { return std::pair(c.begin, c.end); });
}

std::string splice(std::string_view text, Changes changes) {
  sort_by_position(changes);
  std::string result;
  std::size_t done = 0;
  for (const Change& change : changes) {
    result.append(text.substr(done, change.begin - done)).append(change.text);
    done = change.end;
  }
  return result.append(text.substr(done));
}

bool overlap(const Changes& changes) {
  for (auto a = changes.begin(); a != changes.end(); ++a) {
    for (auto b = changes.begin(); b != a; ++b) {
      if (a->begin < b->end && b->begin < a->end) return true;
    }
  }
  return false;
}

std::string nested(std::string_view code) {
  std::string text;
  for (const char letter : code) text.append(1, letter).append(letter == '\n' ? "\t" : "");
  return text;
}

Editor::Editor(const Syntax& syntax) : syntax_(&syntax) {
  for (const Node& node : syntax.root().subtree()) {
    if (node.is_loop() && node.body() != nullptr && !node.body()->statements().empty()) {
      const std::string_view outer = syntax.indentation(node);
      const std::string_view inner = syntax.indentation(*node.body()->statements()[0]);
      if (inner.size() <= outer.size()) continue;
      unit_ = inner.substr(outer.size());
      return;
    }
  }
}

std::string Editor::indented(std::string_view code, std::string_view indentation) const {
  std::string text;
  bool leading = false;
  for (const char letter : code) {
    if (letter == '\n' && leading) text.erase(text.rfind('\n') + 1);  // An empty line stays empty.
    leading = letter == '\n' || (leading && letter == '\t');
    text += leading && letter == '\t' ? unit_ : std::string(1, letter);
    if (letter == '\n') text += indentation;
  }
  return text;
}

std::string Editor::code(const Node& first, const Node& last) const {
  const std::string_view indentation = syntax_->indentation(first);
  std::string_view rest = syntax_->text().substr(first.begin, last.end - first.begin);
  std::string text;
  for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;) {
    text += rest.substr(0, end + 1);
    rest.remove_prefix(end + 1);
    if (rest.starts_with(indentation)) rest.remove_prefix(indentation.size());
    for (; rest.starts_with(unit_); rest.remove_prefix(unit_.size())) text += '\t';
  }
  return text.append(rest);
}

Change Editor::replace(const Node& node, std::string_view code) const {
  return {node.begin, node.end, indented(code, syntax_->indentation(node)), &node};
}

Change Editor::as_block(const Node& body, const std::string& code) const {
  const std::size_t header_end = syntax_->text().find_last_not_of(" \t\n", body.begin - 1) + 1;
  const bool braces = syntax_->dialect().braces();
  const Node& owner = *(braces ? body.parent : body.parent->parent);
  const std::string block = braces ? " {\n\t" + nested(code) + "\n}" : "\n\t" + nested(code);
  // A comment after the header stays where it is, and the brace goes below it.
  const bool commented = syntax_->starts_line(body) && (&body - 1)->kind == Kind::comment;
  if (commented) return replace(body, block.substr(1));
  return {header_end, body.end, indented(block, syntax_->indentation(owner)), &body};
}

Change Editor::before(const Node& statement, std::string_view code) const {
  const bool own_line = syntax_->starts_line(statement);
  if (!in_block(*syntax_, statement)) {
    return as_block(statement, std::string(code) + '\n' + this->code(statement));
  }
  const char* gap = syntax_->dialect().braces() ? " " : "; ";
  return {statement.begin, statement.begin,
          indented(std::string(code) + (own_line ? "\n" : gap), syntax_->indentation(statement)),
          &statement, Change::Place::before};
}

Change Editor::after(const Node& statement, std::string_view code) const {
  const bool python = !syntax_->dialect().braces();
  if (!in_block(*syntax_, statement)) {
    return as_block(statement, this->code(statement) + '\n' + std::string(code));
  }
  const std::size_t line_end = syntax_->line_end(statement.end);
  const std::string_view rest = syntax_->text().substr(statement.end, line_end - statement.end);
  const std::string_view comment = python ? "#" : "//";
  const bool own_line =
      syntax_->starts_line(statement) && is_blank(rest.substr(0, rest.find(comment)));
  const std::size_t at = own_line ? line_end : statement.end;
  const char* gap = python ? "; " : " ";
  return {at, at,
          indented((own_line ? "\n" : gap) + std::string(code), syntax_->indentation(statement)),
          &statement, Change::Place::after};
}

Change Editor::remove(const Node& statement) const {
  const bool python = !syntax_->dialect().braces();
  if (python && statement.parent->children.size() == 1) return replace(statement, "pass");
  if (!in_block(*syntax_, statement)) return replace(statement, "{}");
  const std::size_t line_end = syntax_->line_end(statement.end);
  const std::string_view rest = syntax_->text().substr(statement.end, line_end - statement.end);
  const std::size_t line_begin = syntax_->line_begin(statement.begin);
  // It goes with the line break before it, so that other changes can add lines after it.
  if (syntax_->starts_line(statement) && is_blank(rest) && line_begin > 0) {
    return {line_begin - 1, line_end, "", &statement};
  }
  const std::size_t gap = std::min(rest.find_first_not_of(python ? " \t;" : " \t"), rest.size());
  return {statement.begin, statement.end + gap, "", &statement};
}

Change Editor::add_import(std::string_view code) const {
  const Node& root = syntax_->root();
  std::size_t at = root.children.empty() ? 0 : syntax_->line_begin(root.children[0]->begin);
  for (const Node* node : root.children) {
    if (node->kind != Kind::import_ || node->type == "using_declaration") break;
    at = std::min(syntax_->line_end(node->end - 1) + 1, syntax_->text().size());
  }
  return {at, at, std::string(code) + '\n', &root, Change::Place::before};
}

}  // namespace gridwit::debug
