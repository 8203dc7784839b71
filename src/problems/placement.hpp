#pragma once

// Which Baekjoon problem a file solves, told from its path. docs/reference/study-groups.md has the
// rules. Where they leave doubt there is no placement, since a wrong one gives a false verdict.

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "problems/collection.hpp"
#include "problems/placement_words.hpp"

namespace gridwit::problems {

struct Placement {
  std::string number{};  ///< Empty if it cannot be told. The problem need not be a known one.
  Text reason{};         ///< why it cannot
  /// The path has only a title, which another problem may share, or a bare number, maybe mistyped.
  bool tentative = false;
};

class Placer {
 public:
  /// The names in a folder, which is empty or ends with a slash.
  using FolderLister = std::function<std::vector<std::string>(const std::string&)>;

  /// Of two entries with one number the first counts. `working_folder` may name another site.
  Placer(const std::vector<Collection::Entry>& known, FolderLister names_in,
         std::string_view working_folder = "");

  Placement place(std::string_view path, std::string_view source = "");

  /// Nothing if the problem is not known.
  [[nodiscard]] std::optional<std::string> title_of(const std::string& number) const;

 private:
  /// A file's name without its extension, or a folder's.
  struct Part {
    std::string folder;  ///< that holds it
    NameWords words;
  };

  /// What the names in one folder show of its habits.
  struct Habits {
    bool dates = false;    ///< such as 0412
    bool numbers = false;  ///< of problems, that cannot be dates
    /// For each Korean word, the numbers that it stands beside.
    std::map<std::string, std::set<std::string>> numbers_beside{};
    std::set<std::string> named{};         ///< every word that could be a problem's number
    std::map<std::string, int> endings{};  ///< how many names end in each word
    int titles = 0;                        ///< names that read like a Korean title
    int known_titles = 0;                  ///< those of them that are a known problem's
  };

  struct TitleMatch {
    std::string title{};  ///< as joined words; empty for none
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  struct Context;

  const Habits& habits_of(const std::string& folder);
  [[nodiscard]] TitleMatch longest_title(const NameWords& words) const;
  [[nodiscard]] bool has_title_of(const std::string& number, const NameWords& words) const;
  [[nodiscard]] std::set<std::string> numbers_in(const NameWords& words) const;
  bool is_no_title(const Part& part, const std::string& word);
  std::string unexplained_korean(const Part& part);
  bool may_be_date(const Context& context, std::size_t depth, const std::string& number);
  bool is_among_unknown_titles(const Part& part);
  std::set<std::string> named_next_door(const std::string& folder, std::set<std::string> numbers);
  Placement by_number(const Context& context, std::size_t depth, const std::string& number);
  Placement by_names(std::string_view path, std::string_view source);
  Placement by_path(const Context& context);
  Placement by_title(const Context& context);

  std::map<std::string, std::string> titles_;                ///< by number
  std::map<std::string, std::set<std::string>> numbers_of_;  ///< by the title's joined words
  std::map<std::string, Habits> habits_;
  FolderLister names_in_;
  Site outer_site_ = Site::unknown;
};

}  // namespace gridwit::problems
