#pragma once

// The parts that every puzzle's input is made of: a header of numbers, and rows of cells.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "gridwit/grid.hpp"
#include "parse/case_reader.hpp"

namespace gridwit {

/// A number in a header, such as N.
struct Field {
  std::string_view name;
  std::int64_t least;
  std::int64_t most;
};

/// How many numbers `line` holds; 0 if it holds anything else.
int count_numbers(Cursor line);

/// Reads one number per field and refuses any outside its range, before memory is reserved.
std::vector<std::int64_t> read_header(Cursor line, std::span<const Field> fields);

/// Throws the Error that says so, if `value` is outside the field's range.
void require_in_range(const Field& field, std::int64_t value);

/// The Error for an instance whose cell is not one of `expected`.
Error cell_error(int row, int column, const Phrase& expected);

template <class T>
void require_cells(const Grid<T>& grid, auto is_valid, const Phrase& expected) {
  const auto cells = grid.cells();
  const auto index = static_cast<int>(std::ranges::find_if_not(cells, is_valid) - cells.begin());
  if (index != std::ssize(cells)) {
    throw cell_error(index / grid.columns(), index % grid.columns(), expected);
  }
}

/// Takes row `row` (from 0) of `rows`; the end of the input there is a missing row.
Cursor take_row(CaseReader& reader, int row, int rows);

/// The error for what stands at `place` in row `line`: a missing row, if the line is a heading
/// or the like, and otherwise `what`.
InputError row_error(const Cursor& line, const Cursor& place, const Text& what);

/// The characters that may be cells.
class Alphabet {
 public:
  /// `characters` are ASCII, and make at most five runs such as A to Z.
  consteval Alphabet(std::string_view characters, Phrase description) : description_(description) {
    for (const char c : characters) allowed_[static_cast<unsigned char>(c)] = true;
    std::size_t runs = 0;
    for (std::uint8_t c = 1; c < 128; ++c) {
      if (!allowed_[c]) continue;
      if (!allowed_[c - 1]) runs_.at(runs++).shift.fill(static_cast<std::uint8_t>(128 - c));
      Run& run = runs_[runs - 1];
      run.end.fill(static_cast<std::int8_t>(c + run.shift[0] + 1));
    }
    std::fill(runs_.begin() + static_cast<std::ptrdiff_t>(runs), runs_.end(), runs_[0]);
  }
  [[nodiscard]] bool has(char c) const { return allowed_[static_cast<unsigned char>(c)]; }
  [[nodiscard]] bool has_all(std::string_view text) const;
  [[nodiscard]] Text description() const { return description_(); }

 private:
  static constexpr std::size_t lanes = 16;

  /// A character is in the run if, plus `shift` and as a signed byte, it is less than `end`.
  struct Run {
    std::array<std::uint8_t, lanes> shift;
    std::array<std::int8_t, lanes> end;
  };

  std::array<bool, 256> allowed_{};
  std::array<Run, 5> runs_{};
  Phrase description_;
};

/// Fills `row` with one-character cells. Either all of them touch, or all stand apart.
void read_cells(const Cursor& line, const Alphabet& alphabet, std::span<char> row);

/// How many such cells `line` has, for a grid with no header.
std::size_t count_cells(Cursor line);

/// The place of cell `column` in a line that read_cells() took.
Cursor place_of_cell(Cursor line, std::size_t column);

/// Makes room for a row in `cells`, which will hold at most `total`. Memory follows the rows that
/// are really there, not what a header claims.
template <class T>
void reserve_row(std::vector<T>& cells, std::size_t columns, std::size_t total) {
  constexpr std::size_t at_once = 1U << 16U;
  const std::size_t size = cells.size() + columns;
  if (size > cells.capacity())
    cells.reserve(std::max(size, std::min(total, std::max(at_once, 4 * size))));
}

/// The same, and adds the row.
template <class T>
std::span<T> add_row(std::vector<T>& cells, std::size_t columns, std::size_t total) {
  reserve_row(cells, columns, total);
  cells.resize(cells.size() + columns);
  return std::span(cells).last(columns);
}

}  // namespace gridwit
