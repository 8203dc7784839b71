#include "parse/case_reader.hpp"

#include <algorithm>

#include "base/messages.hpp"
#include "parse/remarks.hpp"
#include "parse/rows.hpp"

namespace gridwit {

std::optional<Cursor> CaseReader::read_line() {
  while (const auto text = lines_.next()) {
    Cursor line(*text, lines_.number());
    if (!text->empty() && is_plain(text->front())) return line;
    line.skip_blanks();
    Cursor rest = line;
    rest.skip_separators();  // A spreadsheet saves an empty row as commas.
    if (!rest.at_end()) return line;
  }
  return std::nullopt;
}

bool CaseReader::peek() {
  if (peeked_) return true;
  const auto line = ahead_ ? std::exchange(ahead_, {}) : read_line();
  if (line) line_ = *line;
  return peeked_ = line.has_value();
}

const Cursor* CaseReader::line_ahead() {
  if (!ahead_) {
    line_ = line_.kept_in(kept_);
    ahead_ = read_line();
  }
  return ahead_ ? &*ahead_ : nullptr;
}

bool CaseReader::at_break() {
  stands_apart_ = false;  // A row has been taken.
  return !peek() || remark_in(line_.rest()) || bare_number();
}

std::optional<std::int64_t> CaseReader::bare_number() {
  const auto number = lone_number(line_.rest());
  if (!number) return std::nullopt;
  if (!lone_headers_) {
    // `01` is no way to write a number, and `10` may be a row.
    const std::string_view digits = line_.word();
    if (digits.size() > 1 && digits.front() == '0') return std::nullopt;
    const bool cells = digits.find_first_not_of("01") == std::string_view::npos;
    return cells && is_as_long_as_a_row() ? std::nullopt : number;
  }
  const Cursor* next = line_ahead();
  const bool row_follows = next != nullptr && !remark_in(next->rest()) &&
                           (lone_number(next->rest()) ? number == 1
                                                      : is_digit(next->rest().front()) ||
                                                            may_be_data(next->rest(), false));
  return row_follows ? std::nullopt : number;
}

bool CaseReader::is_prose(bool in_prose) {
  if (may_be_data(line_.rest(), in_prose)) return false;
  // `abc` is a word, or a row of a maze.
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  return in_prose || !std::ranges::all_of(line_.rest(), is_letter) || !is_as_long_as_a_row();
}

bool CaseReader::is_as_long_as_a_row() {
  if (!stands_apart_) return line_.rest().size() == taken_size_;
  const Cursor* next = line_ahead();
  return next != nullptr && next->rest().size() == line_.rest().size();
}

namespace {

InputError stray_error(const Cursor& place, const Remark& remark) {
  return place.error(remark.kind == Remark::Kind::sentence
                         ? say::prose_before_case(place.quote_word())
                         : say::answer_missing());
}

}  // namespace

bool CaseReader::read_bare_answer() {
  const auto number = bare_number();
  if (!number) return false;
  take();
  if (!prose_line_) state_answer(*number);
  return true;
}

bool CaseReader::find_case() {
  using Kind = Remark::Kind;
  stands_apart_ = !any_case_;
  prose_line_.reset();
  bool titled = !any_case_;         // A case is announced, so a lone number is its header.
  std::optional<InputError> stray;  // Prose that is an error if a case follows it with no title.
  while (peek()) {
    auto remark = remark_in(line_.rest());
    if (!remark && !titled && read_bare_answer()) continue;
    // Nearly always this is a header, which needs no closer look.
    const bool plain = count_numbers(line_) > 0;
    if (!remark && !plain && any_case_ && is_prose(prose_line_ && !titled))
      remark = {Kind::sentence};
    if (!remark) {
      if (stray) throw InputError(*stray);
      return any_case_ = true;
    }
    const Cursor place = line_;
    take();
    stands_apart_ = true;
    if (remark->kind == Kind::filler) continue;
    if (remark->kind == Kind::answer) {
      state_answer(remark->answer);
      continue;
    }
    if (remark->kind == Kind::heading || remark->kind == Kind::korean) {
      stray.reset();
      titled = titled || remark->kind == Kind::heading;
    } else {
      const InputError error = stray_error(place, *remark);
      if (remark->kind == Kind::answer_heading && read_answer_below()) continue;
      if (!stray) stray = error;
    }
    if (!prose_line_) prose_line_ = place.line_number();
  }
  if (stray && !any_case_) throw InputError(*stray);
  if (!any_case_) throw error_at_end(prose_line_ ? say::heading_without_case() : say::no_case());
  return false;
}

bool CaseReader::read_answer_below() {
  if (!any_case_) throw line_.error(say::answer_before_case());
  for (; peek(); take()) {
    if (const auto number = lone_number(line_.rest())) {
      state_answer(*number);
      take();
      return true;
    }
    const auto remark = remark_in(line_.rest());
    if (!remark || remark->kind != Remark::Kind::filler) break;
  }
  return false;
}

void CaseReader::state_answer(std::int64_t value) {
  if (!any_case_) throw line_.error(say::answer_before_case());
  if (on_answer_) on_answer_({.value = value, .line = line_.line_number()});
}

InputError CaseReader::error_at_end(const Text& what) const {
  return {as_error(what), lines_.number() + 1, 1};
}

}  // namespace gridwit
