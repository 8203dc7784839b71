#include "app/cases.hpp"

#include <utility>

#include "app/messages.hpp"
#include "base/unicode.hpp"
#include "platform/console.hpp"

namespace gridwit::app {

Input file_input(const std::string& path) {
  return {path == "-" ? "<stdin>" : printable(path), [path](std::function<void()> before_waiting) {
            return open_stream(path, std::move(before_waiting));
          }};
}

Input text_input(std::string_view name, std::string_view text) {
  return {printable(name), [text](const std::function<void()>&) { return bytes_of(text); }};
}

LocatedError::LocatedError(std::string_view file, std::int64_t line, std::int64_t column,
                           const Error& what)
    : Error(as_error(say::at_place(file, line, column, what))),
      line_number(line),
      column_number(column) {}

CaseFile::CaseFile(const Puzzle& puzzle, const Input& input,
                   std::function<void(StatedAnswer)> on_answer,
                   std::function<void()> before_waiting)
    : puzzle_(&puzzle),
      name_(input.name),
      reader_(input.open(std::move(before_waiting)), std::move(on_answer)) {}

std::unique_ptr<AnyInstance> CaseFile::next() {
  try {
    if (!reader_.find_case()) return nullptr;
    line_ = reader_.line().line_number();
    return puzzle_->read(reader_);
  } catch (const InputError& error) {
    throw LocatedError(name_, error.line(), error.column(), error);
  }
}

std::optional<Text> CaseFile::warning() const {
  const auto line = reader_.skipped_prose();
  return line ? std::optional(say::prose_skipped(name_, *line)) : std::nullopt;
}

std::unique_ptr<AnyInstance> read_single_case(const Puzzle& puzzle, const Input& input,
                                              std::vector<Text>& warnings) {
  CaseFile file(puzzle, input);
  auto instance = file.next();
  if (file.next()) throw LocatedError(file.name(), file.line(), 1, as_error(say::one_case_only()));
  if (const auto warning = file.warning()) warnings.push_back(*warning);
  return instance;
}

}  // namespace gridwit::app
