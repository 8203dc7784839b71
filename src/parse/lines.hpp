#pragma once

// The lines of a stream, and a place in one of them.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace gridwit {

/// Fills the front of its argument and returns how many bytes that was; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// `text` must outlive the source.
ByteSource bytes_of(std::string_view text);

/// Splits a stream into lines, holding only the current one and a chunk ahead. It takes LF, CRLF
/// and CR, and turns UTF-16 into UTF-8. It asks for more bytes only when it has no whole line.
class Lines {
 public:
  explicit Lines(ByteSource source) : source_(std::move(source)) {}

  /// The next line without its ending, valid until the next call. Throws InputError for a line
  /// longer than any case needs.
  std::optional<std::string_view> next();

  /// Of the line last returned, from 1.
  [[nodiscard]] std::int64_t number() const { return number_; }
  /// How many bytes of text have been returned.
  [[nodiscard]] std::size_t bytes_read() const { return dropped_ + start_; }

 private:
  bool refill();
  void decode();
  std::size_t find(char byte, std::size_t& known);

  ByteSource source_;
  std::optional<std::string> utf16_;  ///< The encoding's name, or empty for any other, once known.
  std::string raw_;                   ///< Bytes not yet decoded.
  std::string text_;                  ///< Decoded text; the next line begins at start_.
  std::size_t start_ = 0;
  std::size_t dropped_ = 0;
  std::size_t chunk_ = 4096;
  // No LF or CR stands between start_ and these, so each byte is searched once.
  std::size_t next_lf_ = 0;
  std::size_t next_cr_ = 0;
  bool after_cr_ = false;
  bool ended_ = false;
  std::int64_t number_ = 0;
};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// Whether `c` is a whole character, and neither a blank nor a comma.
constexpr bool is_plain(char c) { return c > ' ' && c <= '~' && c != ','; }

/// A place in one line. It knows the blanks that web pages and Windows leave in text.
class Cursor {
 public:
  explicit Cursor(std::string_view line, std::int64_t line_number = 1)
      : line_(line), rest_(line), line_number_(line_number) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] std::int64_t line_number() const { return line_number_; }
  /// From 1, as editors count.
  [[nodiscard]] std::int64_t column() const;
  /// This place in a line that ends after `bytes` more.
  [[nodiscard]] Cursor first(std::size_t bytes) const {
    Cursor part = *this;
    part.rest_ = rest_.substr(0, bytes);
    return part;
  }
  /// This place in a copy of the line, which is put in `storage`.
  [[nodiscard]] Cursor kept_in(std::string& storage) const {
    Cursor copy(storage.assign(line_), line_number_);
    copy.advance(line_.size() - rest_.size());
    return copy;
  }
  void advance(std::size_t bytes) { rest_.remove_prefix(bytes); }

  /// These return whether they moved.
  bool take(std::string_view prefix);
  bool skip_blanks();
  /// Blanks and commas.
  bool skip_separators();

  /// The text up to the next separator or line break.
  [[nodiscard]] std::string_view word() const;
  /// Takes word() if it is all digits. Larger numbers than `too_large` come out as that.
  std::optional<std::int64_t> take_number();
  static constexpr std::int64_t too_large = 100'000'000'000'000'000;

  /// For messages: quoted, cut short and safe for a terminal.
  [[nodiscard]] std::string quote_word() const;
  [[nodiscard]] std::string quote_character() const;

  /// The error for what stands here.
  [[nodiscard]] InputError error(const Text& what) const;

 private:
  std::string_view line_;
  std::string_view rest_;
  std::int64_t line_number_;
};

}  // namespace gridwit
