#include "puzzles/maze/format.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/messages.hpp"
#include "parse/plans.hpp"
#include "parse/remarks.hpp"
#include "parse/rows.hpp"
#include "puzzles/maze/cells.hpp"
#include "puzzles/maze/messages.hpp"
#include "puzzles/maze/rules.hpp"

namespace gridwit::maze {
namespace {

constexpr int largest_side = 5000;
constexpr std::array header{Field{"N", 1, largest_side}, Field{"M", 1, largest_side}};
constexpr char other_start_cell = '@';
constexpr Alphabet alphabet{".#01@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
                            say::cell_characters};
constexpr Alphabet without_starts{".#1abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
                                  say::cell_characters};

/// Collects rows, and checks what concerns the whole maze.
class Builder {
 public:
  /// With no header, the first row sets the width.
  Builder(const Options& options, const Cursor& first, std::size_t rows = largest_side,
          std::size_t columns = 0)
      : options_(options), first_line_(first.line_number()), most_rows_(rows), columns_(columns) {}

  void add(const Cursor& line) {
    if (columns_ == 0) columns_ = std::max<std::size_t>(count_cells(line), 1);
    if (columns_ > largest_side)
      throw line.error(gridwit::say::past_limit("M", columns_, largest_side));
    if (++rows_ > most_rows_) throw line.error(gridwit::say::past_limit("N", rows_, largest_side));
    const std::string_view text = line.rest();
    if (text.size() == columns_ && without_starts.has_all(text)) {  // nearly every row
      reserve_row(cells_, columns_, most_rows_ * columns_);
      cells_.insert(cells_.end(), text.begin(), text.end());
      return;
    }
    const std::span<char> row = add_row(cells_, columns_, most_rows_ * columns_);
    read_cells(line, alphabet, row);
    for (std::size_t column = 0; column < columns_; ++column) {
      if (row[column] != start_cell && row[column] != other_start_cell) continue;
      add_start(std::exchange(row[column], start_cell), place_of_cell(line, column));
    }
  }

  Instance finish() {
    if (starts_.empty()) throw InputError(as_error(say::no_start()), first_line_, 1);
    const bool has_exit =
        std::string_view(cells_.data(), cells_.size()).find(exit_cell) != std::string_view::npos;
    const bool means_keys = !has_exit && (start_ == other_start_cell || options_.split_start);
    const Goal goal = options_.goal.value_or(means_keys ? Goal::all_keys : Goal::exit);
    if (goal == Goal::exit) {
      if (starts_.size() > 1) throw error_at_start(1, say::robots_with_exit());
      if (options_.split_start) throw error_at_start(0, say::split_needs_all_keys());
      if (!has_exit) throw InputError(as_error(say::no_exit()), first_line_, 1);
    }
    Grid<char> cells(static_cast<int>(rows_), static_cast<int>(columns_), std::move(cells_));
    if (const auto obstacle = options_.split_start ? robots::split(cells) : std::nullopt) {
      throw error_at_start(starts_.size() > 1 ? 1 : 0, *obstacle);
    }
    return {std::move(cells), goal};
  }

 private:
  void add_start(char written, const Cursor& place) {
    if (!starts_.empty()) {
      if (!options_.robots) throw place.error(say::two_starts());
      if (written != other_start_cell || start_ != other_start_cell)
        throw place.error(say::robots_with_exit());
      if (starts_.size() == most_robots) throw place.error(say::too_many_robots(most_robots));
    }
    start_ = written;
    starts_.emplace_back(place.line_number(), place.column());
  }

  [[nodiscard]] InputError error_at_start(std::size_t index, const Text& what) const {
    return {as_error(what), starts_[index].first, starts_[index].second};
  }

  const Options& options_;
  std::int64_t first_line_;
  std::size_t most_rows_;
  std::size_t columns_;
  std::size_t rows_ = 0;
  std::vector<char> cells_;
  char start_ = '\0';                                          ///< How the start was written.
  std::vector<std::pair<std::int64_t, std::int64_t>> starts_;  ///< Line and column of each.
};

/// Takes the opening of `["@.a","#.#"]`, with whatever names it, such as `Input: grid =`.
bool take_list_opening(Cursor& line) {
  if (opens_list(line.rest())) line.advance(line.rest().find('['));
  return line.take("[");
}

void read_list(CaseReader& reader, Cursor line, Builder& builder) {
  reader.take();
  for (line.skip_separators(); !line.take("]"); line.skip_separators()) {
    if (line.at_end()) {
      line = reader.take_line([] { return say::list_not_closed(); });
      continue;
    }
    const char quote = line.rest().front();
    const std::size_t end = line.rest().find(quote, 1);
    if ((quote != '"' && quote != '\'') || end == std::string_view::npos) {
      throw line.error(say::list_needs_row(line.quote_word()));
    }
    line.advance(1);
    builder.add(line.first(end - 1));
    line.advance(end);
  }
  line.skip_separators();
  if (!line.at_end()) throw line.error(say::text_after_list(line.quote_word()));
}

/// Two numbers are always a header, though `0 1` could be a row. Other lines of numbers are a
/// header gone wrong, unless they are made of starts and exits.
bool is_header(const Cursor& line) {
  const int numbers = count_numbers(line);
  const bool other_digits = line.rest().find_first_of("23456789") != std::string_view::npos;
  return numbers == 2 || (is_digit(line.rest().front()) && other_digits);
}

/// Checks what holds for any number of starts, and returns that number.
std::size_t validate_cells(const Grid<char>& cells) {
  require_in_range(header[0], cells.rows());
  require_in_range(header[1], cells.columns());
  require_cells(
      cells, [](char cell) { return alphabet.has(cell) && cell != other_start_cell; },
      say::instance_characters);
  const auto starts = static_cast<std::size_t>(std::ranges::count(cells.cells(), start_cell));
  if (starts == 0) throw as_error(say::no_start());
  return starts;
}

}  // namespace

Instance read_case(CaseReader& reader, const Options& options) {
  const Cursor first = reader.line();
  if (Cursor list = first; take_list_opening(list)) {
    Builder builder(options, first);
    read_list(reader, list, builder);
    return builder.finish();
  }
  if (reader.case_stands_apart() && !is_header(first)) {
    Builder builder(options, first);
    do {
      builder.add(reader.line());
      reader.take();
    } while (!reader.at_break());
    return builder.finish();
  }
  const auto sides = read_header(first, header);
  reader.take();
  const auto rows = static_cast<int>(sides[0]);
  Builder builder(options, first, rows, sides[1]);
  for (int row = 0; row < rows; ++row) builder.add(take_row(reader, row, rows));
  return builder.finish();
}

std::string to_text(const Instance& instance) {
  const Grid<char>& cells = instance.cells;
  std::string text = std::to_string(cells.rows()) + ' ' + std::to_string(cells.columns()) + '\n';
  for (int row = 0; row < cells.rows(); ++row) text.append(&cells(row, 0), cells.columns()) += '\n';
  if (instance.goal == Goal::all_keys) {
    // '@' and no exit is how a grid states this goal.
    const auto body = text.begin() + static_cast<std::ptrdiff_t>(text.find('\n'));
    std::replace(body, text.end(), start_cell, other_start_cell);
    std::replace(body, text.end(), exit_cell, floor_cell);
  }
  return text;
}

void validate(const Instance& instance) {
  if (validate_cells(instance.cells) > 1) throw as_error(say::two_starts());
  const std::string_view cells(instance.cells.cells().data(), instance.cells.cells().size());
  if (instance.goal != Goal::all_keys && cells.find(exit_cell) == std::string_view::npos) {
    throw as_error(say::no_exit());
  }
}

namespace robots {

std::optional<Text> split(Grid<char>& cells) {
  const std::vector<Cell> starts = starts_of(cells);
  if (starts.size() != 1) return say::split_needs_one_start(starts.size());
  const auto [row, column] = starts.front();
  if (!cells.contains(row - 1, column - 1) || !cells.contains(row + 1, column + 1))
    return say::split_at_edge();
  const auto around = [&, top = row - 1, left = column - 1](int index) {
    return Cell{top + (index / 3), left + (index % 3)};
  };
  constexpr std::string_view after = "0#0###0#0";
  for (int index = 0; index < 9; ++index) {
    const Cell at = around(index);
    const char cell = cells(at.row, at.column);
    if (cell == wall_cell || is_key(cell) || is_door(cell))
      return say::split_blocked(at.row, at.column, cell);
  }
  for (int index = 0; index < 9; ++index)
    cells(around(index).row, around(index).column) = after[index];
  return std::nullopt;
}

std::string to_text(const Instance& instance) {
  return maze::to_text({instance.cells, Goal::all_keys});
}

void validate(const Instance& instance) {
  if (validate_cells(instance.cells) > most_robots)
    throw as_error(say::too_many_robots(most_robots));
}

std::string plan_text(const Plan& plan) {
  std::string text;
  for (const Leg& leg : plan) {
    if (!text.empty()) text += ',';
    (text += std::to_string(leg.robot)) += ':';
    text += gridwit::plan_text(leg.steps);
  }
  return text;
}

void parse_plan(std::string_view text, Plan& plan) {
  std::size_t steps = 0;
  for (Cursor cursor(text); find_step(cursor);) {
    const std::string_view rest = cursor.rest();
    if (!plan.empty() && !is_digit(rest.front())) {
      plan.back().steps.push_back(take_direction(cursor, steps++));
      continue;
    }
    const Cursor place = cursor;
    int robot = 0;
    const auto [end, failure] = std::from_chars(rest.data(), rest.data() + rest.size(), robot);
    cursor.advance(end - rest.data());
    cursor.skip_blanks();
    if (failure != std::errc{} || !cursor.take(":"))
      throw plan_error(steps, say::not_a_leg(steps + 1, place.quote_word()));
    plan.push_back({.robot = robot, .steps = {}});
  }
}

}  // namespace robots
}  // namespace gridwit::maze
