#pragma once

// Edits of a program's text that keep its layout and comments.

#include <span>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "debug/syntax/syntax.hpp"

namespace gridwit::debug {

/// Puts `text` in place of the bytes from `begin` to `end`.
struct Change {
  enum class Place : std::uint8_t { inside, before, after };

  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
  const Node* node = nullptr;  ///< what it changes, or the statement beside which it adds others
  Place place = Place::inside;
};
using Changes = std::vector<Change>;

/// One idea for a fix.
struct Edit {
  Changes changes;  ///< the one at the fault first
  /// From 0 to about 8. Each unit makes it a few times less likely to be a teacher's fix.
  double cost = 0;
  Text cause{};
  bool is_template = false;          ///< It aims at a known kind of fault.
  bool shortcut = false;             ///< It only removes a test that skips work.
  bool undefined_behaviour = false;  ///< It mends what C and C++ leave undefined.
  bool saves_library_time = false;   ///< It saves time that no count of steps shows.
};

Changes changes_of(std::span<const Edit> edits);
/// Insertions at one place keep their order.
void sort_by_position(Changes& changes);
/// Precondition: no two changes overlap.
std::string splice(std::string_view text, Changes changes);
bool overlap(const Changes& changes);

/// Makes changes. `code` has no indentation of its own, and a tab for each level within it.
class Editor {
 public:
  explicit Editor(const Syntax& syntax);

  [[nodiscard]] Change replace(const Node& node, std::string_view code) const;
  /// Braces are added if `statement` is a body that has none.
  [[nodiscard]] Change before(const Node& statement, std::string_view code) const;
  [[nodiscard]] Change after(const Node& statement, std::string_view code) const;
  [[nodiscard]] Change remove(const Node& statement) const;
  /// A line below the imports that start the file.
  [[nodiscard]] Change add_import(std::string_view code) const;

  /// The text from `first` to `last`, as `code` for the functions above.
  [[nodiscard]] std::string code(const Node& first, const Node& last) const;
  [[nodiscard]] std::string code(const Node& node) const { return code(node, node); }

 private:
  [[nodiscard]] std::string indented(std::string_view code, std::string_view indentation) const;
  [[nodiscard]] Change as_block(const Node& body, const std::string& code) const;

  const Syntax* syntax_;
  std::string unit_ = "    ";
};

/// `code` one level deeper, from its second line on.
std::string nested(std::string_view code);

}  // namespace gridwit::debug
