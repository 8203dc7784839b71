#pragma once

// Mutant schemata (Untch, Offutt and Harrold, 1993): hundreds of edits in one compiled program.
// Each edited statement or expression is a *site* that holds its original and every edited form,
// and the array `gridwit_choice` picks one form for each site at run time.

#include <map>

#include "debug/syntax/edit.hpp"

namespace gridwit::debug {

class Schema {
 public:
  explicit Schema(const Syntax& syntax) : syntax_(&syntax) {}

  /// Whether the edit can be switched at run time. An array's size, for one, cannot.
  static bool can_hold(const Syntax& syntax, const Edit& edit);
  /// Returns the pairs of numbers "site choice" that switch it on. Precondition: can_hold().
  std::string add(const Edit& edit, std::size_t id);

  /// The program, and for each of its lines that belongs to an edit, that edit's id.
  struct Listing {
    std::string text;
    std::map<int, std::size_t> owners;
    int line = 1;

    void append(std::string_view more);
  };
  [[nodiscard]] Listing write() const;

 private:
  struct Site {
    std::size_t number = 0;
    std::vector<std::pair<std::size_t, std::string>> forms;  ///< with the ids of their edits
  };
  using Position = std::pair<const Node*, Change::Place>;

  void write(const Node& node, Listing& listing) const;
  void write_children(const Node& node, Listing& listing) const;
  void write_site(const Position& position, Listing& listing) const;

  const Syntax* syntax_;
  std::map<Position, Site> sites_;
  std::string imports_;
};

}  // namespace gridwit::debug
