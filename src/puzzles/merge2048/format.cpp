#include "puzzles/merge2048/format.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>

#include "base/messages.hpp"
#include "parse/rows.hpp"
#include "puzzles/merge2048/messages.hpp"

namespace gridwit::merge2048 {
namespace {

constexpr int largest_side = 64;
constexpr std::array header{Field{"N", 1, largest_side}};
constexpr std::int64_t largest_tile = std::int64_t{1} << 40U;

constexpr bool is_cell(std::int64_t value) {
  return value >= 0 && value <= largest_tile && (value & (value - 1)) == 0;
}

/// A cell of up to seven digits, as it is written with a space after it. The first character is
/// the lowest byte.
struct Spelling {
  std::uint64_t text = 0;
  std::int64_t value = 0;
};

/// A perfect hash of these spellings.
constexpr std::size_t slot_of(std::uint64_t text) { return text * 0x6D21'F4CD'A185'CC8F >> 58U; }

constexpr auto spellings = [] {
  std::array<Spelling, 64> table{};
  for (std::int64_t value = 0; value < 10'000'000; value = std::max<std::int64_t>(1, 2 * value)) {
    std::uint64_t text = ' ';
    for (std::int64_t rest = value; rest > 0 || text == ' '; rest /= 10)
      text = text << 8U | static_cast<std::uint64_t>('0' + rest % 10);
    table[slot_of(text)] = {text, value};
  }
  return table;
}();

/// A row of such cells with one space between them, in loops whose steps do not wait for each
/// other.
bool read_clean_row(std::string_view text, std::span<std::int64_t> row) {
  constexpr std::size_t longest = sizeof(Spelling::text);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (std::endian::native != std::endian::little || text.size() >= longest * row.size())
    return false;
  // NOLINTBEGIN(*-member-init): written before read.
  std::array<char, longest*(largest_side + 1)> padded;
  std::array<std::uint16_t, longest * largest_side> ends;
  // NOLINTEND(*-member-init)
  std::fill_n(std::ranges::copy(text, padded.begin()).out, longest, ' ');
  std::size_t spaces = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    ends[spaces] = static_cast<std::uint16_t>(at + 1);
    spaces += text[at] == ' ' ? 1 : 0;
  }
  ends[spaces] = static_cast<std::uint16_t>(text.size() + 1);
  if (spaces + 1 != row.size()) return false;
  std::uint64_t wrong = 0;
  for (std::size_t column = 0, start = 0; column < row.size(); start = ends[column++]) {
    const std::size_t length = ends[column] - start;
    if (length > longest) return false;
    std::uint64_t word = 0;
    std::memcpy(&word, &padded[start], longest);
    word &= ~std::uint64_t{0} >> (8 * (longest - length));
    const Spelling& spelling = spellings[slot_of(word)];
    wrong |= spelling.text ^ word;
    row[column] = spelling.value;
  }
  return wrong == 0;
}

void read_row(const Cursor& line, std::span<std::int64_t> row) {
  if (read_clean_row(line.rest(), row)) return;
  Cursor at = line;
  for (std::size_t column = 0; column < row.size(); ++column, at.skip_separators()) {
    if (at.at_end()) throw row_error(line, at, gridwit::say::row_short(column, row.size()));
    const Cursor place = at;
    const auto value = at.take_number();
    if (!value) throw row_error(line, place, say::not_a_number(place.quote_word()));
    if (*value > largest_tile) throw place.error(say::tile_too_large(place.quote_word()));
    if (!is_cell(*value)) throw place.error(say::not_a_power_of_two(*value));
    row[column] = *value;
  }
  if (!at.at_end()) throw row_error(line, at, gridwit::say::row_long(at.quote_word(), row.size()));
}

}  // namespace

Instance read_case(CaseReader& reader, const Options& options) {
  // One number alone is always a header: as a 1×1 board it could also be a case cut short.
  reader.expect_lone_headers();
  const Cursor first = reader.line();
  int side = count_numbers(first);
  const bool has_header = side < 2 || !reader.case_stands_apart();
  if (has_header) {
    side = static_cast<int>(read_header(first, header)[0]);
    reader.take();
  } else if (side > largest_side) {
    throw first.error(gridwit::say::past_limit("N", side, largest_side));
  }

  Instance instance{Grid<std::int64_t>(side, side), options.moves};
  for (int row = 0; row < side; ++row) {
    read_row(take_row(reader, row, side), std::span(&instance.tiles(row, 0), side));
  }
  if (!has_header && !reader.at_break()) throw reader.line().error(say::not_square(side));
  return instance;
}

std::string to_text(const Instance& instance) {
  const int side = instance.tiles.rows();
  std::string text = std::to_string(side) + '\n';
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      text += std::to_string(instance.tiles(row, column));
      text += column + 1 < side ? ' ' : '\n';
    }
  }
  return text;
}

void validate(const Instance& instance) {
  const auto& tiles = instance.tiles;
  require_in_range(header[0], tiles.rows());
  if (tiles.columns() != tiles.rows())
    throw as_error(say::unequal_sides(tiles.rows(), tiles.columns()));
  require_in_range({"moves", 0, std::numeric_limits<int>::max()}, instance.moves.value_or(0));
  require_cells(tiles, is_cell, say::cell_values);
}

}  // namespace gridwit::merge2048
