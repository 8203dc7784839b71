#include "problems/placement.hpp"

#include <algorithm>
#include <utility>

#include "problems/placement_messages.hpp"

namespace gridwit::problems {
namespace {

constexpr std::size_t longest_path = 4096;
constexpr std::size_t syllable_bytes = 3;
/// The file and three folders, as in 14502/name/src/Main.java.
constexpr std::size_t deepest_number = 4;
/// Only such a collection knows most of the titles that a study group meets, and only in such a one
/// is a mistyped number or a namesake likely to be found.
constexpr std::size_t large_collection = 1000;

/// The value of a word that could be a Baekjoon number, such as 1012 or 01012; else 0.
int problem_value(const NameWord& word) {
  if (word.kind != NameWord::Kind::digits || word.text.size() > 5) return 0;
  const int value = std::stoi(word.text);
  return value >= 1000 && value < 40000 ? value : 0;
}

bool is_month_and_day(std::string_view digits) {
  return digits.size() == 4 && digits >= "0101" && digits <= "1231" && digits.substr(2) >= "01" &&
         digits.substr(2) <= "31";
}

/// As 240925 or 20240925.
bool is_full_date(std::string_view digits) {
  if (digits.size() == 8 && digits.starts_with("20")) digits.remove_prefix(2);
  return digits.size() == 6 && digits >= "19" && digits < "40" &&
         is_month_and_day(digits.substr(2));
}

/// A folder's name that may be a day, a month (2301) or the start of a range.
bool may_group_problems(const std::string& digits) {
  const bool month =
      digits.size() == 4 && digits < "3000" && is_month_and_day(digits.substr(2) + "01");
  return is_month_and_day(digits) || month || digits.ends_with("00");
}

bool is_recent_year(int value) { return value >= 2012 && value < 2040; }

/// Where Programmers' numbers, mostly far larger, meet Baekjoon's; and SWEA's first exercises,
/// whose programs look like any other.
bool is_other_sites_number(int value) {
  return (value >= 1829 && value <= 1845) || (value >= 12899 && value <= 12987) ||
         (value >= 17676 && value <= 17687) || (value >= 2040 && value <= 2072);
}

std::string korean_of(const NameWords& words) {
  std::string text;
  for (const NameWord& word : words) text += word.kind == NameWord::Kind::hangul ? word.text : "";
  return text;
}

/// Whether half of the shorter text's pairs of syllables are in the other: people shorten titles.
bool resembles(std::string_view shorter, std::string_view longer) {
  if (shorter.size() > longer.size()) std::swap(shorter, longer);
  std::size_t pairs = 0;
  std::size_t shared = 0;
  for (; shorter.size() >= 2 * syllable_bytes; shorter.remove_prefix(syllable_bytes), ++pairs) {
    shared += longer.find(shorter.substr(0, 2 * syllable_bytes)) != std::string_view::npos ? 1 : 0;
  }
  return shared > 0 && 2 * shared >= pairs;
}

/// The words that `title` is made of, if they stand together in `words`.
std::span<const NameWord> find_title(std::span<const NameWord> words, std::string_view title) {
  for (std::size_t begin = 0; begin < words.size(); ++begin) {
    std::string_view rest = title;
    for (std::size_t end = begin; end < words.size() && rest.starts_with(words[end].text); ++end) {
      rest.remove_prefix(words[end].text.size());
      if (rest.empty()) return words.subspan(begin, end + 1 - begin);
    }
  }
  return {};
}

bool labels_number(const NameWords& words, const std::string& number) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index].text.ends_with(number) && is_labelled_number(words, index)) return true;
  }
  return false;
}

/// As in the folder of a member called lee1234.
bool ends_user_name(const NameWords& words, const std::string& number) {
  if (words.size() < 2 || words.back().text != number) return false;
  const NameWord& before = words[words.size() - 2];
  return before.kind != NameWord::Kind::digits && before.text.size() > 2 &&
         site_named(words) == Site::unknown && !labels_number(words, number) &&
         !before.text.starts_with("prob") && before.text != "main" && before.text != "문제";
}

Placement one_of_two(const std::string& first, const std::string& second) {
  return {.reason = say::path_names_two(first, second)};
}

/// Empty unless the source links to just one problem's page.
std::string linked_number(std::string_view source) {
  std::set<std::string_view> numbers;
  for (const std::string_view site : {"acmicpc.net/problem/", "boj.kr/"}) {
    for (auto at = source.find(site); at != std::string_view::npos;
         at = source.find(site, at + 1)) {
      const std::string_view rest = source.substr(at + site.size(), 16);
      const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n)\"'/*?#"));
      if (word.size() <= 5 && is_problem_number(word)) numbers.insert(word);
    }
  }
  return numbers.size() == 1 ? std::string(*numbers.begin()) : "";
}

/// Whether a source prints SWEA's "#1" before each answer, or is a function for a site to call.
bool is_written_for_other_site(std::string_view source) {
  std::string code(source);
  std::erase(code, ' ');
  std::ranges::replace(code, '\'', '"');
  const auto has_any = [&](std::initializer_list<const char*> signs) {
    return std::ranges::any_of(
        signs, [&](const char* sign) { return code.find(sign) != std::string::npos; });
  };
  return has_any({"\"#\"+", "\"#\"<<", "\"#%d", "\"#{", "append(\"#\").", "classSolution"}) ||
         (has_any({"solution("}) && !has_any({"input", "stdin", "main(", "read"}));
}

}  // namespace

struct Placer::Context {
  std::vector<Part> parts;    ///< the file first, then each folder above it
  Site site = Site::unknown;  ///< the nearest that is named
  bool other_habits = false;
};

Placer::Placer(const std::vector<Collection::Entry>& known, FolderLister names_in,
               std::string_view working_folder)
    : names_in_(std::move(names_in)) {
  for (const auto& [number, title] : known) {
    if (!titles_.emplace(number, title).second) continue;
    // People leave out a closing remark, as in "선수과목 (Prerequisite)".
    for (const std::string& spelling : {title, title.substr(0, title.find(" ("))}) {
      numbers_of_[joined_words(words_of_name(spelling))].insert(number);
    }
  }
  outer_site_ = site_named(words_of_name(working_folder));
}

std::optional<std::string> Placer::title_of(const std::string& number) const {
  const auto found = titles_.find(number);
  return found == titles_.end() ? std::nullopt : std::optional(found->second);
}

const Placer::Habits& Placer::habits_of(const std::string& folder) {
  const auto [entry, is_new] = habits_.try_emplace(folder);
  Habits& habits = entry->second;
  if (!is_new) return habits;
  for (const std::string& name : names_in_(folder)) {
    const NameWords words = words_of_name(name);
    const NameWords stem = words_of_name(name.substr(0, name.rfind('.')));
    if (!stem.empty()) ++habits.endings[stem.back().text];
    const std::size_t korean = korean_of(words).size();
    if (korean >= 4 * syllable_bytes) {
      ++habits.titles;
      habits.known_titles += 2 * longest_title(words).title.size() >= korean ? 1 : 0;
    }
    for (const NameWord& word : words) {
      const int value = problem_value(word);
      if (is_month_and_day(word.text)) habits.dates |= word.text.starts_with('0');
      if (value == 0 || is_recent_year(value)) continue;
      habits.named.insert(word.text);
      habits.numbers |= !is_month_and_day(word.text);
      for (const NameWord& other : words) {
        if (other.kind == NameWord::Kind::hangul)
          habits.numbers_beside[other.text].insert(word.text);
      }
    }
  }
  return habits;
}

Placer::TitleMatch Placer::longest_title(const NameWords& words) const {
  TitleMatch best;
  for (std::size_t begin = 0; begin < words.size(); ++begin) {
    std::string text;
    bool korean = false;
    for (std::size_t end = begin; end < words.size(); ++end) {
      text += words[end].text;
      korean |= words[end].kind == NameWord::Kind::hangul && !is_name_or_remark(words[end].text);
      const auto next = numbers_of_.lower_bound(text);
      if (next == numbers_of_.end() || !next->first.starts_with(text)) break;
      // An English word is too often a name or a topic.
      const bool telling = korean || text.starts_with("2048");
      if (next->first == text && telling && text.size() > best.title.size()) {
        best = {text, begin, end + 1};
      }
    }
  }
  return best;
}

bool Placer::has_title_of(const std::string& number, const NameWords& words) const {
  const NameWords title = words_of_name(title_of(number).value_or(""));
  return !find_title(words, joined_words(title)).empty() ||
         resembles(korean_of(words), korean_of(title));
}

std::set<std::string> Placer::numbers_in(const NameWords& words) const {
  std::set<std::string> numbers;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const int value = problem_value(words[index]);
    const std::string number = value == 0 ? words[index].text : std::to_string(value);
    // A mentor's own problem may have any number.
    const bool own = is_problem_number(number) && titles_.contains(number) && index > 0 &&
                     words[index - 1].text == "boj";
    // 2048 is far more often the title of 12100 or 12094 than a number.
    if ((value == 0 && !own) || value == 2048) continue;
    const bool no_problem = is_other_number(words, index) ||
                            (is_recent_year(value) && !is_labelled_number(words, index));
    if (!no_problem || has_title_of(number, words)) numbers.insert(number);
  }
  if (numbers.size() < 2) return numbers;
  for (const bool by_title : {true, false}) {
    std::set<std::string> backed = numbers;
    std::erase_if(backed, [&](const std::string& number) {
      return by_title ? !has_title_of(number, words) : !labels_number(words, number);
    });
    // The label of BOJ_1012_1013 may well stand for both.
    const auto plain = std::ranges::count_if(numbers, [&](const std::string& number) {
      return !backed.contains(number) && !is_month_and_day(number);
    });
    if (backed.size() == 1 && (by_title || plain == 0)) return backed;
  }
  return numbers;
}

bool Placer::is_no_title(const Part& part, const std::string& word) {
  if (is_name_or_remark(word)) return true;
  // A nickname is also a folder's name, ends many names, or goes with several numbers.
  // Many titles end in a verb such as 찾기.
  const Habits& habits = habits_of(part.folder);
  const auto ending = habits.endings.find(word);
  const auto beside = habits.numbers_beside.find(word);
  return word.size() <= 3 * syllable_bytes && !word.ends_with("기") &&
         (('/' + part.folder).find('/' + word + '/') != std::string::npos ||
          (ending != habits.endings.end() && ending->second >= 3) ||
          (beside != habits.numbers_beside.end() && beside->second.size() >= 2));
}

std::string Placer::unexplained_korean(const Part& part) {
  std::string text;
  for (const NameWord& word : part.words) {
    if (word.kind == NameWord::Kind::hangul && !is_no_title(part, word.text)) text += word.text;
  }
  return text;
}

bool Placer::may_be_date(const Context& context, std::size_t depth, const std::string& number) {
  if (depth > 0 && number.ends_with("000")) return true;
  // In 1012/kim_1012.py, it is the names beside the folder that tell.
  if (depth + 1 < context.parts.size() && joined_words(context.parts[depth + 1].words) == number &&
      !may_be_date(context, depth + 1, number)) {
    return false;
  }
  const Part& part = context.parts[depth];
  if (!is_month_and_day(number) || find_title(part.words, number).empty()) return false;
  const Habits& habits = habits_of(part.folder);
  return habits.dates || (!habits.numbers && (depth != 0 || context.site != Site::baekjoon));
}

// A course's or a book's exercises share a title with Baekjoon now and then, by chance.
bool Placer::is_among_unknown_titles(const Part& part) {
  const Habits& habits = habits_of(part.folder);
  return titles_.size() >= large_collection && 2 * habits.known_titles < habits.titles;
}

// The members of a group solve the same problems, and some of them write the numbers.
std::set<std::string> Placer::named_next_door(const std::string& folder,
                                              std::set<std::string> numbers) {
  if (folder.size() < 2) return {};
  const std::string above = folder.substr(0, folder.rfind('/', folder.size() - 2) + 1);
  const std::vector<std::string> names = names_in_(above);
  std::erase_if(numbers, [&](const std::string& number) {
    return std::ranges::none_of(names, [&](const std::string& name) {
      const std::string other = above + name + '/';
      return other != folder && habits_of(other).named.contains(number);
    });
  });
  return numbers;
}

Placement Placer::by_number(const Context& context, std::size_t depth, const std::string& number) {
  const std::span near = std::span(context.parts).first(std::min(depth + 2, context.parts.size()));
  const Part& part = context.parts[depth];
  if (has_title_of(number, part.words)) return {number};
  for (std::size_t level = 0; level < near.size(); ++level) {
    const NameWords& words = near[level].words;
    const std::set<std::string> numbers = numbers_in(words);
    // A mistyped number shows in the title beside it, or in its folder's number.
    if (level > depth && numbers.size() == 1 && !numbers.contains(number) &&
        (has_title_of(*numbers.begin(), words) || labels_number(words, *numbers.begin()) ||
         (words.size() == 1 && !may_group_problems(words[0].text)))) {
      return one_of_two(number, *numbers.begin());
    }
    if (has_title_of(number, words)) return {number};
    const std::string title = longest_title(words).title;
    if (level <= depth && titles_.contains(number) && title.size() > syllable_bytes &&
        !numbers_of_[title].contains(number)) {
      return one_of_two(number, *numbers_of_[title].begin());
    }
  }
  const bool labelled = labels_number(part.words, number);
  if (!labelled && may_be_date(context, depth, number)) {
    return {.reason = say::number_may_be_date(number)};
  }
  // Or it is the title of a problem that is not known. Shorter words are mostly nicknames.
  const std::string korean = unexplained_korean(part);
  const std::string title = korean_of(words_of_name(title_of(number).value_or("")));
  if (!title.empty() && korean.size() >= 4 * syllable_bytes && !is_common_title(korean)) {
    return {.reason = say::title_differs(number)};
  }
  const bool tentative = !labelled && titles_.size() >= large_collection;
  if (context.site == Site::baekjoon || !find_title(part.words, 'b' + number).empty()) {
    return {.number = number, .tentative = tentative};
  }
  // With no site named, anything that reads like another title is one. LeetCode's are English.
  const auto english = std::ranges::count(part.words, NameWord::Kind::letters, &NameWord::kind);
  const bool other_title =
      titles_.contains(number) && !(korean + unexplained_korean(context.parts.front())).empty();
  if (context.other_habits || other_title || english >= 3 ||
      is_other_sites_number(problem_value({NameWord::Kind::digits, number}))) {
    return {.reason = say::may_be_other_site(number)};
  }
  return {.number = number, .tentative = tentative};
}

Placement Placer::by_title(const Context& context) {
  const bool tentative = titles_.size() >= large_collection;
  for (std::size_t depth = 0; depth < std::min<std::size_t>(3, context.parts.size()); ++depth) {
    const Part& part = context.parts[depth];
    const TitleMatch match = longest_title(part.words);
    // More Korean, or a number after it, may make it the title of a problem that is not known.
    for (std::size_t index = 0; index < part.words.size(); ++index) {
      if (index >= match.begin && index < match.end) continue;
      const auto& [kind, text] = part.words[index];
      const bool sequel = index == match.end && !match.title.empty();
      if ((kind == NameWord::Kind::hangul && !is_no_title(part, text)) ||
          (kind == NameWord::Kind::digits && (sequel || text.size() > 2) && !is_full_date(text))) {
        return {.reason = say::path_names_no_problem()};
      }
    }
    if (match.title.empty()) continue;
    const std::set<std::string>& numbers = numbers_of_.at(match.title);
    if (depth == 0 && !context.other_habits) {
      const std::set<std::string> named = named_next_door(part.folder, numbers);
      if (named.size() == 1) return {.number = *named.begin(), .tentative = tentative};
    }
    if (numbers.size() > 1) return one_of_two(*numbers.begin(), *numbers.rbegin());
    const bool distinctive = match.title.starts_with("2048") ||
                             (korean_of(words_of_name(match.title)).size() >= 4 * syllable_bytes &&
                              !is_common_title(match.title));
    // As in "(B) title", of some contest.
    const bool lettered = match.begin > 0 && part.words[match.begin - 1].text.size() == 1 &&
                          part.words[match.begin - 1].kind == NameWord::Kind::letters;
    // A folder is often named after a topic.
    const bool sure =
        context.site == Site::baekjoon
            ? distinctive || depth == 0
            : distinctive && !context.other_habits && !lettered && !is_among_unknown_titles(part);
    if (sure) return {.number = *numbers.begin(), .tentative = tentative};
    return {.reason = say::may_be_other_site(*numbers.begin())};
  }
  return {.reason = say::path_names_no_problem()};
}

Placement Placer::place(std::string_view path, std::string_view source) {
  Placement named = by_names(path, source);
  const std::string link = linked_number(source);
  if (link.empty()) return named;
  if (link == named.number) return {link};
  // As a number in the file's name, the link must agree with the titles and numbers around it.
  const Placement linked =
      by_names(std::string(path).insert(path.rfind('/') + 1, "BOJ_" + link + '_'), "");
  if (linked.number != link) return named.number.empty() ? named : linked;
  if (!named.number.empty()) return one_of_two(named.number, link);
  // A link is often left over from the file that this one was copied from.
  if (!has_title_of(link, words_of_name(path.substr(path.rfind('/') + 1)))) return named;
  return {.number = link, .tentative = true};
}

Placement Placer::by_names(std::string_view path, std::string_view source) {
  if (path.size() > longest_path) return {.reason = say::path_too_long(longest_path)};
  Context context;
  context.other_habits = path.ends_with("Solution.java");  // Baekjoon's class is Main.
  for (std::string_view rest = path.substr(0, path.rfind('.')); !rest.empty();) {
    const std::size_t start = rest.rfind('/') + 1;
    const Part& part = context.parts.emplace_back(
        Part{std::string(rest.substr(0, start)), words_of_name(rest.substr(start))});
    if (context.site == Site::unknown) context.site = site_named(part.words);
    if (context.parts.size() <= deepest_number)
      context.other_habits |= hints_at_other_site(part.words);
    rest = rest.substr(0, start == 0 ? 0 : start - 1);
  }
  if (context.site == Site::unknown && !path.starts_with('/')) {
    context.other_habits |= outer_site_ == Site::other;
  }
  if (context.site == Site::other) return {.reason = say::path_of_other_site()};

  Placement placement = by_path(context);
  if (!placement.number.empty() && context.site != Site::baekjoon &&
      is_written_for_other_site(source)) {
    return {.reason = say::may_be_other_site(placement.number)};
  }
  return placement;
}

Placement Placer::by_path(const Context& context) {
  for (std::size_t depth = 0; depth < std::min(deepest_number, context.parts.size()); ++depth) {
    const NameWords& words = context.parts[depth].words;
    std::set<std::string> numbers = numbers_in(words);
    std::erase_if(numbers, [&](const std::string& number) {
      return depth > 0 && ends_user_name(words, number) && !has_title_of(number, words);
    });
    if (numbers.empty()) continue;
    Placement placement = numbers.size() == 1 ? by_number(context, depth, *numbers.begin())
                                              : one_of_two(*numbers.begin(), *numbers.rbegin());
    // The folder's number may be a date, as in 1012/캐슬 디펜스.py.
    if (depth > 0 && placement.number.empty() && is_month_and_day(*numbers.begin())) {
      Placement titled = by_title(context);
      if (!titled.number.empty()) return titled;
    }
    return placement;
  }
  return by_title(context);
}

}  // namespace gridwit::problems
