#pragma once

// Where cases come from: a file, or text in memory.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/puzzle.hpp"

namespace gridwit::app {

/// Text that holds cases. It is opened only when its turn comes.
struct Input {
  std::string name;  ///< For messages, so it is printable.
  /// The source may call `before_waiting` when its next bytes have yet to arrive.
  std::function<ByteSource(std::function<void()> before_waiting)> open;
};

/// "-" is standard input.
Input file_input(const std::string& path);
/// `text` must outlive the result.
Input text_input(std::string_view name, std::string_view text);

/// An error whose message begins with FILE:LINE:COLUMN.
struct LocatedError : Error {
  LocatedError(std::string_view file, std::int64_t line, std::int64_t column, const Error& what);

  std::int64_t line_number;
  std::int64_t column_number;
};

/// The cases of one input, read as they are needed.
class CaseFile {
 public:
  /// Throws Error if the input cannot be opened.
  CaseFile(const Puzzle& puzzle, const Input& input,
           std::function<void(StatedAnswer)> on_answer = {},
           std::function<void()> before_waiting = {});

  /// Null at the end. Throws LocatedError, Error or Interrupted.
  std::unique_ptr<AnyInstance> next();

  /// Once next() has given null: a warning about the prose after the last case, if there was any.
  [[nodiscard]] std::optional<Text> warning() const;

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Where the case last returned begins.
  [[nodiscard]] std::int64_t line() const { return line_; }
  [[nodiscard]] std::size_t bytes_read() const { return reader_.bytes_read(); }

 private:
  const Puzzle* puzzle_;
  std::string name_;
  CaseReader reader_;
  std::int64_t line_ = 0;
};

/// Throws LocatedError unless the input holds exactly one case.
std::unique_ptr<AnyInstance> read_single_case(const Puzzle& puzzle, const Input& input,
                                              std::vector<Text>& warnings);

}  // namespace gridwit::app
