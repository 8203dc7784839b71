#include "parse/remarks.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "parse/lines.hpp"

namespace gridwit {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t longest_remark = 400;

// A longer word stands before its prefix.
constexpr std::array answer_marks{"정답"sv, "답"sv, "=>"sv, "->"sv, "→"sv, "⇒"sv};
constexpr std::array answer_words{"answer"sv, "ans"sv, "expected"sv};
constexpr std::array heading_words{"input"sv,   "sample"sv,   "example"sv, "counterexample"sv,
                                   "test"sv,    "testcase"sv, "case"sv,    "tc"sv,
                                   "problem"sv, "puzzle"sv};

constexpr std::array korean_heading_words{"입력"sv, "예제"sv};
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

/// `line` in lower case with plain spaces and colons, and without emphasis or outer blanks.
std::string normalised(std::string_view line) {
  std::string out;
  for (Cursor cursor(line); !cursor.at_end();) {
    if (cursor.skip_blanks()) {
      if (!out.empty() && !cursor.at_end()) out += ' ';
    } else if (cursor.take("：")) {
      out += ':';
    } else if (!cursor.take("**")) {
      const std::string_view character = cursor.rest().substr(0, decode_utf8(cursor.rest()).bytes);
      for (const char c : character)
        out += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
      cursor.advance(character.size());
    }
  }
  return out;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = 0; (at = text.find_first_of(letters, at)) != std::string_view::npos;) {
    words.push_back(text.substr(at, text.find_first_not_of(letters, at) - at));
    at += words.back().size();
  }
  return words;
}

/// Whether `text` holds `word`, and not as a run of cells such as `#.test.#`.
bool has_word(std::string_view text, std::string_view word) {
  const std::vector<std::string_view> words = words_of(text);
  if (std::ranges::find(words, word) == words.end()) return false;
  return text.find(' ') != std::string_view::npos ||
         (words.size() == 1 && text.find_first_of(".#@") == std::string_view::npos);
}

/// How many of the blank-separated parts of `text` are words, and not runs of cells like `ab.#`.
int count_plain_words(std::string_view text) {
  int count = 0;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    const std::string_view tail =
        part.substr(std::min(part.size(), part.find_first_not_of(letters)));
    const bool cells_follow = tail != "." && tail.find_first_of(".#@01") == 0;
    if (part.size() - tail.size() >= 2 && !cells_follow) ++count;
  }
  return count;
}

/// Two Hangul syllables in a row. One alone may be a slip of the keyboard.
bool has_korean_word(std::string_view text) {
  for (int syllables = 0; !text.empty(); text.remove_prefix(decode_utf8(text).bytes)) {
    syllables = is_hangul_syllable(decode_utf8(text).code) ? syllables + 1 : 0;
    if (syllables == 2) return true;
  }
  return false;
}

std::optional<Remark> stated_answer(std::string_view text) {
  Cursor cursor(text);
  const auto take = [&](std::string_view prefix) { return cursor.take(prefix); };
  if (!std::ranges::any_of(answer_marks, take)) {
    // With nothing between, `ans1` would be a row of a maze.
    if (!std::ranges::any_of(answer_words, take) ||
        is_digit(cursor.at_end() ? ' ' : cursor.rest()[0])) {
      return {};
    }
  }
  cursor.skip_blanks();
  if (!cursor.take(":") && !cursor.take("=>") && !cursor.take("=")) cursor.take("->");
  if (cursor.at_end()) return Remark{Remark::Kind::answer_heading};
  if (const auto number = lone_number(cursor.rest())) return Remark{Remark::Kind::answer, *number};
  return {};
}

/// `Output: 8` states an answer; in `Sample Output 8` the number counts the samples.
std::optional<Remark> output_heading(std::string_view text) {
  if (!has_word(text, "output") && text.find("출력") == std::string_view::npos) return {};
  if (const std::size_t colon = text.rfind(':'); colon != std::string_view::npos) {
    if (const auto number = lone_number(text.substr(colon + 1))) {
      return Remark{Remark::Kind::answer, *number};
    }
  }
  return Remark{Remark::Kind::answer_heading};
}

/// A run of cells with a floor or a wall in it, which none of the tests above would take. A maze
/// with no header asks about each of its rows, so this has no branch and is quick.
bool is_maze_row(std::string_view line) {
  unsigned char ground = 0;
  unsigned char other = 0;
  for (const char c : line) {
    const auto plain =
        static_cast<unsigned char>(static_cast<int>(c == '.') | static_cast<int>(c == '#'));
    const auto letter =
        static_cast<unsigned char>(static_cast<unsigned char>((c | ' ') - 'a') < 26);
    ground |= plain;
    other |= (plain | letter | static_cast<unsigned char>(c == '@')) ^ 1U;
  }
  return ground != 0 && other == 0;
}

}  // namespace

std::optional<Remark> remark_in(std::string_view line) {
  const bool only_numbers =
      std::ranges::all_of(line, [](char c) { return is_digit(c) || c == ' '; });
  if (only_numbers || is_maze_row(line) || line.size() > longest_remark) return {};
  const std::string text = normalised(recode(line, encoding_of(line), "UTF-8"));
  if (text.starts_with("```") || text.starts_with("~~~") || text.starts_with("explanation:") ||
      text == "grid =") {
    return Remark{Remark::Kind::filler};
  }
  if (opens_list(text)) return {};
  if (const auto remark = stated_answer(text)) return remark;
  if (const auto remark = output_heading(text)) return remark;
  const auto holds = [&](std::string_view word) { return has_word(text, word); };
  const auto holds_korean = [&](std::string_view word) {
    return text.find(word) != std::string::npos;
  };
  if (std::ranges::any_of(heading_words, holds) ||
      std::ranges::any_of(korean_heading_words, holds_korean)) {
    return Remark{Remark::Kind::heading};
  }
  if (has_korean_word(text)) return Remark{Remark::Kind::korean};
  if (count_plain_words(text) >= 2 && text.find('#') == std::string::npos) {
    return Remark{Remark::Kind::sentence};
  }
  return {};
}

bool opens_list(std::string_view line) {
  const std::size_t bracket = line.find('[');
  if (bracket == std::string_view::npos) return false;
  Cursor rest(line.substr(bracket + 1));
  rest.skip_blanks();
  return rest.at_end() || rest.take("\"") || rest.take("'");
}

bool may_be_data(std::string_view line, bool in_prose) {
  if (opens_list(line)) return true;
  const std::string text = normalised(recode(line, encoding_of(line), "UTF-8"));
  if (count_plain_words(text) > 0) return false;
  const std::string cells = std::string(letters) + "0123456789.#@";
  if (in_prose && text.find_first_not_of(cells + " ,") != std::string::npos) return false;
  // U+FF00 to U+FF7F are the full-width forms, in which a whole case may have been typed.
  return text.find_first_of(cells) != std::string::npos || text.starts_with("\xEF\xBC");
}

std::optional<std::int64_t> lone_number(std::string_view text) {
  Cursor cursor(text);
  cursor.skip_blanks();
  const bool negative = cursor.take("-") || cursor.take("−");
  const auto number = cursor.take_number();
  cursor.skip_separators();
  if (!number || !cursor.at_end()) return {};
  return negative ? -*number : *number;
}

}  // namespace gridwit
