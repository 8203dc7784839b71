#include "parse/plans.hpp"

#include <algorithm>
#include <charconv>

#include "base/geometry.hpp"
#include "base/messages.hpp"

namespace gridwit {
namespace {

bool is_direction(Direction direction) {
  return std::ranges::find(all_directions, direction) != all_directions.end();
}

}  // namespace

bool find_step(Cursor& cursor) {
  while (cursor.skip_separators() || cursor.take("\n") || cursor.take("\r")) {
  }
  return !cursor.at_end();
}

Direction take_direction(Cursor& cursor, std::size_t index) {
  const char letter = cursor.rest().front();
  const bool lower_case = letter >= 'a' && letter <= 'z';
  const auto step = static_cast<Direction>(lower_case ? letter - 'a' + 'A' : letter);
  if (!is_direction(step)) {
    throw plan_error(index, say::not_a_direction(index + 1, cursor.quote_character()));
  }
  cursor.advance(1);
  return step;
}

std::string plan_text(const std::vector<Direction>& plan) {
  std::string text(plan.size(), ' ');
  std::ranges::transform(plan, text.begin(),
                         [](Direction step) { return static_cast<char>(step); });
  return text;
}

std::string plan_text(const std::vector<int>& plan) {
  std::string text;
  for (const int number : plan) {
    if (!text.empty()) text += ',';
    text += std::to_string(number);
  }
  return text;
}

void parse_plan(std::string_view text, std::vector<Direction>& plan) {
  for (Cursor cursor(text); find_step(cursor);) plan.push_back(take_direction(cursor, plan.size()));
}

void parse_plan(std::string_view text, std::vector<int>& plan) {
  for (Cursor cursor(text); find_step(cursor);) {
    const std::string_view word = cursor.word();
    int number = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (failure != std::errc{} || end != word.data() + word.size()) {
      throw plan_error(plan.size(), say::not_a_plan_number(plan.size() + 1, cursor.quote_word()));
    }
    plan.push_back(number);
    cursor.advance(word.size());
  }
}

void require_direction(Direction direction, std::size_t index) {
  if (!is_direction(direction)) {
    throw plan_error(index, say::not_a_direction(index + 1, static_cast<int>(direction)));
  }
}

PlanError plan_error(std::size_t index, const Text& why) {
  return {as_error(why), static_cast<std::int64_t>(index) + 1};
}

}  // namespace gridwit
