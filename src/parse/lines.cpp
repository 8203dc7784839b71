#include "parse/lines.hpp"

#include <algorithm>

#include "base/messages.hpp"
#include "base/unicode.hpp"

namespace gridwit {
namespace {

constexpr std::size_t largest_chunk = std::size_t{1} << 16U;
/// Twice what the largest maze takes as a one-line list.
constexpr std::size_t longest_line_mib = 48;

constexpr char32_t byte_order_mark = 0xFEFF;

bool is_wide_blank(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x205F ||
         code == 0x2060 || code == 0x3000 || code == byte_order_mark;
}

/// The bytes of the blank that opens `text`, or 0.
std::size_t blank_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text.front());
  constexpr unsigned char dos_end_of_file = 0x1A;
  if (first < 0x80) return first == ' ' || first == '\t' || first == dos_end_of_file ? 1 : 0;
  const CodePoint point = decode_utf8(text);
  if (point.valid) return is_wide_blank(point.code) ? point.bytes : 0;
  if (text.starts_with("\xA1\xA1")) return 2;  // CP949's full-width space.
  return first == 0xA0 ? 1 : 0;                // Windows-1252's no-break space.
}

bool ends_word(std::string_view text) {
  return text.empty() || text.front() == ',' || text.front() == '\n' || text.front() == '\r' ||
         blank_length(text) > 0;
}

}  // namespace

ByteSource bytes_of(std::string_view text) {
  return [text](std::span<char> room) mutable {
    const std::size_t count = text.copy(room.data(), room.size());
    text.remove_prefix(count);
    return count;
  };
}

std::size_t Lines::find(char byte, std::size_t& known) {
  known = std::max(known, start_);
  if (known < text_.size() && text_[known] != byte) {
    known = std::min(std::string_view(text_).find(byte, known), text_.size());
  }
  return known;
}

std::optional<std::string_view> Lines::next() {
  while (true) {
    if (after_cr_ && start_ < text_.size()) {
      after_cr_ = false;
      if (text_[start_] == '\n') ++start_;
    }
    const std::size_t end = std::min(find('\n', next_lf_), find('\r', next_cr_));
    const bool whole = end < text_.size();
    if (end - start_ > longest_line_mib << 20U) {
      throw InputError(as_error(say::line_too_long(longest_line_mib)), number_ + 1, 1);
    }
    if (!whole && refill()) continue;
    if (!whole && start_ == text_.size()) return {};
    const std::string_view line = std::string_view(text_).substr(start_, end - start_);
    after_cr_ = whole && text_[end] == '\r';
    start_ = whole ? end + 1 : end;
    ++number_;
    return line;
  }
}

bool Lines::refill() {
  if (ended_) return false;
  text_.erase(0, start_);
  next_lf_ -= start_;
  next_cr_ -= start_;
  dropped_ += start_;
  start_ = 0;

  const bool as_it_comes = utf16_ && utf16_->empty();
  std::string& target = as_it_comes ? text_ : raw_;
  const std::size_t kept = target.size();
  target.resize(kept + chunk_);
  const std::size_t count = source_(std::span(target).subspan(kept));
  target.resize(kept + count);
  ended_ = count == 0;
  // A small file then touches one page of memory, and a large one takes few system calls.
  if (count == chunk_) chunk_ = std::min(2 * chunk_, largest_chunk);

  if (!as_it_comes && (raw_.size() >= 2 || ended_)) decode();
  return true;
}

// A byte-order mark stays in the text, where it counts as a blank. CP949 stays too: it keeps
// ASCII as it is, so only remarks need to be decoded.
void Lines::decode() {
  if (!utf16_) {
    utf16_ = encoding_of(raw_.substr(0, 2));
    if (!utf16_->starts_with("UTF-16")) {
      utf16_->clear();
      text_.swap(raw_);
      return;
    }
  }
  // Half of a code unit or of a surrogate pair waits for the rest.
  std::size_t whole = raw_.size();
  if (!ended_) {
    whole -= whole % 2;
    const auto high = static_cast<unsigned char>(raw_[whole - (utf16_ == "UTF-16BE" ? 2 : 1)]);
    if ((high & 0xFCU) == 0xD8) whole -= 2;
  }
  text_ += recode(std::string_view(raw_).substr(0, whole), utf16_->c_str(), "UTF-8");
  raw_.erase(0, whole);
}

bool Cursor::take(std::string_view prefix) {
  if (!rest_.starts_with(prefix)) return false;
  advance(prefix.size());
  return true;
}

bool Cursor::skip_blanks() {
  const std::size_t before = rest_.size();
  while (const std::size_t length = blank_length(rest_)) advance(length);
  return rest_.size() != before;
}

bool Cursor::skip_separators() {
  const std::size_t before = rest_.size();
  skip_blanks();
  while (take(",")) skip_blanks();
  return rest_.size() != before;
}

std::string_view Cursor::word() const {
  std::size_t length = 0;
  while (!ends_word(rest_.substr(length))) length += decode_utf8(rest_.substr(length)).bytes;
  return rest_.substr(0, length);
}

std::optional<std::int64_t> Cursor::take_number() {
  std::int64_t number = 0;
  std::size_t length = 0;
  for (; length < rest_.size() && is_digit(rest_[length]); ++length) {
    number = std::min(too_large, (number * 10) + (rest_[length] - '0'));
  }
  if (length == 0 || !ends_word(rest_.substr(length))) return {};
  advance(length);
  return number;
}

std::string Cursor::quote_word() const {
  constexpr std::size_t longest = 24;
  const std::string_view whole = word();
  if (whole.empty()) return quote_character();
  std::size_t length = 0;
  while (length < std::min(whole.size(), longest))
    length += decode_utf8(whole.substr(length)).bytes;
  return "'" + printable(whole.substr(0, length)) + (length < whole.size() ? "...'" : "'");
}

std::string Cursor::quote_character() const {
  return "'" + printable(rest_.substr(0, at_end() ? 0 : decode_utf8(rest_).bytes)) + "'";
}

std::int64_t Cursor::column() const {
  std::int64_t column = 1;
  for (std::string_view before = line_.substr(0, rest_.data() - line_.data()); !before.empty();) {
    const CodePoint point = decode_utf8(before);
    if (point.code != byte_order_mark) ++column;  // Editors do not show it.
    before.remove_prefix(point.bytes);
  }
  return column;
}

InputError Cursor::error(const Text& what) const {
  return {as_error(what), line_number_, column()};
}

}  // namespace gridwit
