#include "parse/rows.hpp"

#include <bit>
#include <cstring>
#include <string>

#include "base/messages.hpp"
#include "base/unicode.hpp"
#include "parse/remarks.hpp"

namespace gridwit {
namespace {

std::string names_of(std::span<const Field> fields) {
  std::string names;
  for (const Field& field : fields) names.append(names.empty() ? "" : " ").append(field.name);
  return names;
}

Text out_of_range(const Field& field, std::int64_t value, std::string_view written) {
  return value < field.least ? say::below_limit(field.name, written, field.least)
                             : say::past_limit(field.name, written, field.most);
}

/// The two clean forms, `0110` and `0 1 1 0`, in loops that have no branch per cell.
bool read_clean_cells(std::string_view text, const Alphabet& alphabet, std::span<char> row) {
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (text.size() == row.size()) {
    std::ranges::copy(text, row.begin());
    return alphabet.has_all(text);  // Not the copy: reading that back at once stalls the processor.
  }
  if (text.size() + 1 == 2 * row.size()) {
    const char* from = text.data();
    char* to = row.data();
    const std::size_t last = row.size() - 1;
    unsigned char other_than_space = 0;
    for (std::size_t i = 0; i < last; ++i) {
      to[i] = from[2 * i];
      other_than_space |= static_cast<unsigned char>(from[(2 * i) + 1] ^ ' ');
    }
    to[last] = text.back();
    return other_than_space == 0 && alphabet.has_all({row.data(), row.size()});
  }
  return false;
}

void skip_cell(Cursor& line) {
  line.advance(decode_utf8(line.rest()).bytes);
  line.skip_separators();
}

}  // namespace

bool Alphabet::has_all(std::string_view text) const {
  if (text.size() < lanes) {
    unsigned all = 1;
    for (const char c : text) all &= static_cast<unsigned>(has(c));
    return all != 0;
  }
  // The compiler's own vectors, of a size that every processor has.
  using Bytes [[gnu::vector_size(lanes)]] = std::uint8_t;
  using Signed [[gnu::vector_size(lanes)]] = std::int8_t;
  const auto known_at = [&](std::size_t at) {
    Bytes characters;
    std::memcpy(&characters, text.data() + at, lanes);
    Signed known{};
    for (const Run& run : runs_) {
      known |= std::bit_cast<Signed>(characters + std::bit_cast<Bytes>(run.shift)) <
               std::bit_cast<Signed>(run.end);
    }
    return known;
  };
  Signed all = known_at(text.size() - lanes);
  for (std::size_t at = 0; at + lanes < text.size(); at += lanes) all &= known_at(at);
  const auto halves = std::bit_cast<std::array<std::int64_t, 2>>(all);
  return (halves[0] & halves[1]) == -1;
}

int count_numbers(Cursor line) {
  int count = 0;
  for (; line.take_number(); line.skip_separators()) ++count;
  return line.at_end() ? count : 0;
}

std::vector<std::int64_t> read_header(Cursor line, std::span<const Field> fields) {
  std::vector<std::int64_t> values;
  values.reserve(fields.size());
  for (const Field& field : fields) {
    if (line.at_end()) throw line.error(say::header_short(field.name, names_of(fields)));
    const Cursor place = line;
    const auto value = line.take_number();
    if (!value) {
      throw place.error(say::header_not_number(place.quote_word(), field.name, names_of(fields)));
    }
    if (*value < field.least || *value > field.most) {
      throw place.error(out_of_range(field, *value, place.quote_word()));
    }
    values.push_back(*value);
    line.skip_separators();
  }
  if (!line.at_end()) throw line.error(say::header_long(line.quote_word(), names_of(fields)));
  return values;
}

void require_in_range(const Field& field, std::int64_t value) {
  if (value < field.least || value > field.most) {
    throw as_error(out_of_range(field, value, std::to_string(value)));
  }
}

Error cell_error(int row, int column, const Phrase& expected) {
  return as_error(say::bad_cell(row, column, expected()));
}

Cursor take_row(CaseReader& reader, int row, int rows) {
  return reader.take_line([row, rows] { return say::rows_missing(row, rows); });
}

InputError row_error(const Cursor& line, const Cursor& place, const Text& what) {
  return remark_in(line.rest()) ? line.error(say::remark_for_row()) : place.error(what);
}

void read_cells(const Cursor& line, const Alphabet& alphabet, std::span<char> row) {
  if (read_clean_cells(line.rest(), alphabet, row)) return;
  Cursor at = line;
  bool apart = false;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const Cursor gap = at;
    const bool separated = column > 0 && at.skip_separators();
    if (at.at_end()) throw row_error(line, gap, say::row_short(column, row.size()));
    if (!alphabet.has(at.rest().front())) {
      throw row_error(line, at, say::unknown_cell(at.quote_character(), alphabet.description()));
    }
    if (column == 1) apart = separated;
    if (column > 1 && separated != apart) throw row_error(line, gap, say::uneven_spacing());
    row[column] = at.rest().front();
    at.advance(1);
  }
  at.skip_separators();
  if (!at.at_end()) throw row_error(line, at, say::row_long(at.quote_word(), row.size()));
}

std::size_t count_cells(Cursor line) {
  std::size_t count = 0;
  for (; !line.at_end(); skip_cell(line)) ++count;
  return count;
}

Cursor place_of_cell(Cursor line, std::size_t column) {
  const std::string_view before = line.rest().substr(0, column + 1);
  if (std::ranges::all_of(before, is_plain)) {
    line.advance(column);
    return line;
  }
  for (; column > 0; --column) skip_cell(line);
  return line;
}

}  // namespace gridwit
