#include "debug/repair/patch.hpp"

#include <algorithm>

#include "debug/edits/messages.hpp"
#include "debug/syntax/diff.hpp"

namespace gridwit::debug {
namespace {

int line_of(const Syntax& syntax, const Change& change) {
  const std::string_view text = syntax.text();
  const std::size_t at = std::min(text.find_first_not_of(" \t\n", change.begin), change.end);
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
}

bool is_short(std::string_view code) {
  return !code.empty() && code.size() < 30 && code.find('\n') == std::string_view::npos;
}

}  // namespace

std::vector<int> lines_of(const Syntax& syntax, std::span<const Edit> edits) {
  std::vector<int> lines;
  const auto add = [&](const Change& change) {
    const int line = line_of(syntax, change);
    if (lines.size() < 3 && std::ranges::count(lines, line) == 0) lines.push_back(line);
  };
  for (const Edit& edit : edits) add(edit.changes[0]);
  std::ranges::for_each(changes_of(edits), add);
  return lines;
}

Patch make_patch(const Context& context, std::span<const Edit> edits, std::size_t cases) {
  const Syntax& syntax = context.syntax;
  auto [bytes, diff] = apply_to_file(context.source.files[0], changes_of(edits));
  Patch patch{std::move(diff), std::move(bytes), lines_of(syntax, edits), {}, {}, true, cases};
  for (const Edit& edit : edits) {
    const Change& change = edit.changes[0];
    const std::string_view old = syntax.text().substr(change.begin, change.end - change.begin);
    const Text why =
        edits.size() == 1 ? edit.cause : say::on_line(line_of(syntax, change), edit.cause);
    const Text gap = as_text(patch.hint.en.empty() ? "" : " ");
    (patch.hint += gap) += why;
    (patch.cause += gap) += why;
    if (edit.changes.size() == 1 && is_short(old) && is_short(change.text)) {
      (patch.cause += as_text(" ")) += say::write_instead(old, change.text);
    }
    patch.shortcut &= edit.shortcut;
  }
  return patch;
}

}  // namespace gridwit::debug
