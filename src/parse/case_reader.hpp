#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "parse/lines.hpp"

namespace gridwit {

/// An answer that the input states for the case before it.
struct StatedAnswer {
  std::int64_t value;
  std::int64_t line;
};

/// The one reader of every puzzle. It finds the cases in a stream and hands their lines to the
/// puzzle's read_case(), which takes them apart with parse/rows.hpp. Errors are InputError.
class CaseReader {
 public:
  explicit CaseReader(ByteSource source, std::function<void(StatedAnswer)> on_answer = {})
      : lines_(std::move(source)), on_answer_(std::move(on_answer)) {}

  /// Passes headings, fences and stated answers, and prose that no case follows. False at the end;
  /// no case at all is an error.
  bool find_case();
  /// Once find_case() is false: the line on which the prose after the last case begins, if any.
  [[nodiscard]] std::optional<std::int64_t> skipped_prose() const { return prose_line_; }

  /// The next line that is not blank, from its first character. Its text is valid until a further
  /// line is asked for. Precondition: find_case() was true, or at_break() false.
  [[nodiscard]] const Cursor& line() const { return line_; }
  void take() {
    peeked_ = false;
    taken_size_ = line_.rest().size();
  }
  /// Takes the next line that is not blank. If there is none, that is the error `missing()`.
  Cursor take_line(const auto& missing) {
    if (!peek()) throw error_at_end(missing());
    take();
    return line_;
  }

  /// After a row: whether the input ends here, or a remark or a bare answer follows.
  bool at_break();
  /// For a puzzle whose header is one number. Such a line is then an answer only if no row follows.
  void expect_lone_headers() { lone_headers_ = true; }
  /// Whether the case found stands first or after such a break. Only then can it do without a
  /// header: elsewhere its first line may be a spare row of the case before.
  [[nodiscard]] bool case_stands_apart() const { return stands_apart_; }

  [[nodiscard]] std::size_t bytes_read() const { return lines_.bytes_read(); }

 private:
  /// Whether there is a next line; if so, it is line().
  bool peek();
  /// The line after line(), if there is one.
  const Cursor* line_ahead();
  std::optional<Cursor> read_line();
  /// The number that is all of line(), unless it may be a header or a spare row.
  std::optional<std::int64_t> bare_number();
  [[nodiscard]] bool is_prose(bool in_prose);
  /// Compares line() with the row before it or, where a case may lack a header, the line after it.
  [[nodiscard]] bool is_as_long_as_a_row();
  bool read_answer_below();
  bool read_bare_answer();
  void state_answer(std::int64_t value);
  [[nodiscard]] InputError error_at_end(const Text& what) const;

  Lines lines_;
  std::function<void(StatedAnswer)> on_answer_;
  Cursor line_{""};
  std::optional<Cursor> ahead_;
  std::string kept_;  ///< The text of line(), once the line ahead has been read.
  std::size_t taken_size_ = 0;
  std::optional<std::int64_t> prose_line_;
  bool peeked_ = false;
  bool lone_headers_ = false;
  bool any_case_ = false;
  bool stands_apart_ = true;
};

/// Every case in `text`, by the read_case() of the puzzle that `options` belongs to.
template <class Options>
auto read_all(std::string_view text, const Options& options) {
  CaseReader reader(bytes_of(text));
  std::vector<decltype(read_case(reader, options))> cases;
  while (reader.find_case()) cases.push_back(read_case(reader, options));
  return cases;
}

}  // namespace gridwit
