// A limit is found by bisection with the validator, first over the round numbers that limits are.
#include "problems/edge_cases.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "base/random.hpp"
#include "problems/reductions.hpp"
#include "problems/shape.hpp"

namespace gridwit::problems {
namespace {

const std::vector<std::int64_t>& round_numbers() {
  static const std::vector<std::int64_t> numbers = [] {
    std::set<std::int64_t> all{0};
    const auto add = [&](std::int64_t number) { all.insert({number, -number}); };
    for (std::int64_t power = 1; power <= largest_number / 10; power *= 10) {
      for (const int digit : {1, 2, 3, 5, 10}) add(digit * power);
      add((10 * power) - 1);
    }
    for (const unsigned bits : {8U, 10U, 15U, 16U, 20U, 30U, 31U, 32U}) {
      add(std::int64_t{1} << bits);
      add((std::int64_t{1} << bits) - 1);
    }
    add(largest_number);
    return std::vector(all.begin(), all.end());
  }();
  return numbers;
}

/// The last number from `low` to `most` that `allows`, if it allows all before that. It asks about
/// at most `refinements` numbers that are not round.
std::int64_t last_allowed(std::int64_t low, std::int64_t most, int refinements,
                          const std::function<bool(std::int64_t)>& allows) {
  std::int64_t high = most + 1;
  const auto ask = [&](std::int64_t number) { (allows(number) ? low : high) = number; };
  for (;;) {
    const auto first = std::ranges::upper_bound(round_numbers(), low);
    const auto end = std::ranges::lower_bound(round_numbers(), high);
    if (first >= end) break;
    ask(first[(end - first) / 2]);
  }
  for (int step = 0; step < refinements && low + 1 < high; ++step) {
    ask(step == 0 ? low + 1 : std::midpoint(low, high));
  }
  return low;
}

/// How the new items of an axis are made.
enum class Growth : std::uint8_t {
  inner_items,  ///< Copies, in their order. The first and last stay single, as a border must.
  one_item,     ///< Copies of one, for where another must stay unique.
  any_items,
  distinct,  ///< The first number of each item counts up.
  tree,      ///< The first two numbers of each line are an edge to a new vertex.
};

Lines grown(const Shape& shape, const Axis& axis, std::size_t length, Growth growth,
            Random random) {
  const int old = static_cast<int>(axis.length);
  const auto inner = [&] { return old > 2 ? random.between(1, old - 2) : random.below(old); };
  Selection selection{axis, std::vector<std::size_t>(axis.length), true};
  std::iota(selection.items.begin(), selection.items.end(), 0);
  for (const int one = inner(); selection.items.size() < length;) {
    const int other = growth == Growth::inner_items ? inner() : random.below(old);
    selection.items.push_back(growth == Growth::one_item ? one : other);
  }
  if (growth <= Growth::one_item) std::ranges::sort(selection.items);
  Lines lines = select_items(shape.lines, {&selection, 1});
  if (growth < Growth::distinct) return lines;

  // Only the last sequence is easy to find again: it is as far from the end as it was.
  const Sequence& last = axis.sequences.back();
  const std::size_t items = last.length + length - axis.length;
  const std::size_t end = lines.size() - (shape.lines.size() - last.block.first - last.block.lines);
  const bool is_table = last.unit == Sequence::Unit::lines;
  const bool is_path = random.chance(50);
  for (std::size_t item = 0; item < items && last.unit != Sequence::Unit::letters; ++item) {
    const Place place = is_table ? Place{end - ((items - item) * last.stride), 0}
                                 : Place{end - 1, last.word + (item * last.stride)};
    const int number = static_cast<int>(item) + 1;
    if (growth == Growth::distinct) {
      set_number(lines, place, number);
    } else if (is_table && lines[place.line].size() > 1) {
      set_number(lines, place, is_path ? number : random.between(1, number));
      set_number(lines, {place.line, 1}, number + 1);
    }
  }
  return lines;
}

/// About how long the axis can be if it may take `room` more bytes.
std::int64_t longest_within(const Shape& shape, const Axis& axis, std::size_t room) {
  constexpr double longest = 500'000;
  double bytes = 0;
  bool is_square = false;
  for (const Sequence& sequence : axis.sequences) {
    is_square =
        is_square || std::ranges::count(axis.sequences, sequence.block, &Sequence::block) > 1;
    for (const auto& line :
         std::span(shape.lines).subspan(sequence.block.first, sequence.block.lines)) {
      for (const std::string& word : line) bytes += static_cast<double>(word.size() + 1);
    }
  }
  const double factor = 1 + (static_cast<double>(room) / bytes);
  const double length =
      static_cast<double>(axis.length) * (is_square ? std::sqrt(2 * factor) : factor);
  return static_cast<std::int64_t>(std::min(length, longest));
}

/// An input, and the changes to it. Each keeps only what the validator accepts.
class Mutator {
 public:
  Mutator(std::string input, std::uint64_t seed, const Validator& valid)
      : input_(std::move(input)), random_(seed), valid_(&valid) {}

  std::string vary() {
    constexpr std::size_t most_bytes = 8192;
    for (int changes = random_.between(1, 3); changes > 0; --changes) {
      const Shape shape(input_);
      const int kind = random_.below(20);
      if (kind < 5) {
        cut();
      } else if (kind < 8 && !shape.axes.empty()) {
        grow_one(shape, most_bytes);
      } else if (kind < 10) {
        push_all(random_.chance(70) ? 1 : -1);
      } else if (const Field* field = some_field(shape); field != nullptr && kind < 16) {
        push(shape, *field, random_.chance(60) ? 1 : -1);
      } else {
        rearrange(shape, field);
      }
    }
    return input_;
  }

  std::string enlarge(bool with_numbers) {
    constexpr std::size_t most_bytes = std::size_t{2} << 20U;
    if (with_numbers) push_all(1);
    // The counts of the first lines keep their places, whatever grows below them.
    std::vector<Place> counts;
    for (const Axis& axis : Shape(input_).axes) {
      if (axis.count && axis.count->line < 3 && std::ranges::count(counts, *axis.count) == 0) {
        counts.push_back(*axis.count);
      }
    }
    counts.resize(std::min<std::size_t>(counts.size(), 4));
    const std::string small = input_;
    for (const auto& count : counts) {
      const Shape shape(input_);
      for (const Axis& axis : shape.axes) {
        if (axis.count == count && grow(shape, axis, most_bytes)) break;
      }
    }
    // Lines that nothing counts, such as two words, each have a limit of their own.
    for (std::size_t i = 0; counts.empty() && i < 3; ++i) {
      const Shape shape(input_);
      if (i < shape.axes.size()) grow(shape, shape.axes[i], most_bytes);
    }
    if (input_ == small) grow_one(Shape(input_), most_bytes);
    return input_;
  }

 private:
  bool offer(std::string input) {
    if (input != input_ && !(*valid_)(input)) return false;
    input_ = std::move(input);
    return true;
  }

  const Field* some_field(const Shape& shape) {
    std::vector<const Field*> fields;
    for (const Field& field : shape.fields) {
      if (!field.is_count) fields.push_back(&field);
    }
    return fields.empty() ? nullptr : random_.pick(fields);
  }

  // Small inputs are at a limit too.
  void cut() {
    for (int cuts = random_.between(1, 4); cuts > 0; --cuts) {
      const std::vector<InputMaker> halves = reductions_of(input_, Reach::halves);
      for (int tries = 0; tries < 4 && !halves.empty(); ++tries) {
        if (offer(random_.pick(halves)())) break;
      }
    }
  }

  // Ties, runs and orders, which random numbers seldom have.
  void rearrange(const Shape& shape, const Field* field) {
    Lines lines = shape.lines;
    if (field != nullptr && field->places.size() > 1 && random_.chance(70)) {
      std::vector<std::int64_t> numbers;
      numbers.reserve(field->places.size());
      for (const Place place : field->places) numbers.push_back(shape.number(place));
      random_.shuffle(numbers);
      const int kinds = random_.between(1, 4);
      if (kinds == 4) std::ranges::sort(numbers);
      if (random_.chance(50)) std::ranges::reverse(numbers);
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::size_t from = kinds == 4 ? i : random_.below(kinds) % numbers.size();
        set_number(lines, field->places[i], numbers[from]);
      }
    } else if (!shape.axes.empty()) {
      Selection selection{random_.pick(shape.axes), {}};
      const int length = static_cast<int>(selection.axis.length);
      for (int item = 0; item < length && !selection.axis.sequences.empty(); ++item) {
        selection.items.push_back(random_.chance(50) ? item : random_.below(length));
      }
      lines = select_items(std::move(lines), {&selection, 1});
    }
    offer(join_lines(lines));
  }

  /// Raises the numbers of a field to their limit or, with a `sign` of -1, lowers them.
  void push(const Shape& shape, const Field& field, int sign) {
    const std::string before = input_;
    const bool shifts = field.places.size() > 1 && random_.chance(25);
    const Place one = random_.pick(field.places);
    const std::int64_t extreme = sign > 0 ? field.most : field.least;
    const std::int64_t start = shifts ? extreme : shape.number(one);
    const auto allows = [&](std::int64_t number) {
      Lines lines = shape.lines;
      for (const Place place : shifts ? std::span(field.places) : std::span(&one, 1)) {
        set_number(lines, place,
                   (sign * number) +
                       std::clamp(shape.number(place) - start, -largest_number, largest_number));
      }
      return offer(join_lines(lines));
    };
    const std::int64_t limit = sign * last_allowed(sign * start, largest_number, 24, allows);
    // The statement has a limit that the validator leaves out.
    if (std::abs(limit) == largest_number) input_ = before;
    if (shifts || std::abs(limit) == largest_number) return;

    Lines lines = shape.lines;
    const int style = random_.below(4);
    const auto room = static_cast<std::uint64_t>(std::abs(limit - start));
    for (const Place place : field.places) {
      std::uint64_t short_by = 0;
      if (style == 1) short_by = random_.next() % (room + 1);
      if (style == 2) short_by = std::min<std::uint64_t>(room, random_.below(3));
      if (style == 3 && random_.chance(50)) continue;
      set_number(lines, place, limit - (sign * static_cast<std::int64_t>(short_by)));
    }
    offer(join_lines(lines));
  }

  void push_all(int sign) {
    constexpr std::size_t most_fields = 8;
    for (std::size_t i = 0; i < most_fields; ++i) {
      const Shape shape(input_);
      if (i < shape.fields.size() && !shape.fields[i].is_count) push(shape, shape.fields[i], sign);
    }
  }

  void grow_one(const Shape& shape, std::size_t most_bytes) {
    for (int tries = 0; tries < 4 && !shape.axes.empty(); ++tries) {
      if (grow(shape, random_.pick(shape.axes), most_bytes)) return;
    }
  }

  bool grow(const Shape& shape, const Axis& axis, std::size_t most_bytes) {
    if (axis.sequences.empty()) return false;
    const std::size_t bytes = input_.size();
    std::vector<Growth> growths{Growth::inner_items, Growth::one_item, Growth::any_items};
    random_.shuffle(growths);
    growths.insert(growths.end(), {Growth::distinct, Growth::tree});
    const Random draws(random_.next());
    for (const Growth growth : growths) {
      const auto text_for = [&](std::int64_t length) {
        return join_lines(grown(shape, axis, static_cast<std::size_t>(length), growth, draws));
      };
      const auto least = static_cast<std::int64_t>(axis.length) + 2;
      if (bytes >= most_bytes || !offer(text_for(least))) continue;
      const std::int64_t most = longest_within(shape, axis, most_bytes - bytes);
      // It is the count whose limit is round.
      const std::int64_t extra = axis.count ? least - 2 - shape.number(*axis.count) : 0;
      const auto allows = [&](std::int64_t count) {
        std::string text = text_for(count + extra);
        return text.size() <= most_bytes && offer(std::move(text));
      };
      const std::int64_t round = last_allowed(least - extra, most - extra, 0, allows);
      const auto next = std::ranges::upper_bound(round_numbers(), round);
      constexpr std::size_t cheap_to_validate = 50'000;
      if (input_.size() < cheap_to_validate)
        last_allowed(round, std::min(*next - 1, most - extra), 12, allows);
      return true;
    }
    return false;
  }

  std::string input_;
  Random random_;
  const Validator* valid_;
};

}  // namespace

std::string varied(std::string input, std::uint64_t seed, const Validator& valid) {
  return Mutator(std::move(input), seed, valid).vary();
}

std::string enlarged(std::string input, std::uint64_t seed, const Validator& valid) {
  return Mutator(std::move(input), seed, valid).enlarge(seed % 2 == 1);
}

std::vector<std::string> mirrored(const std::string& input) {
  constexpr std::size_t most = 3;
  const Shape shape(input);
  std::vector<std::string> copies;
  for (const Axis& axis : shape.axes) {
    if (axis.sequences.empty()) continue;
    Selection backwards{axis, std::vector<std::size_t>(axis.length)};
    std::iota(backwards.items.rbegin(), backwards.items.rend(), 0);
    std::string copy = join_lines(select_items(shape.lines, {&backwards, 1}));
    if (copy != input && std::ranges::count(copies, copy) == 0) copies.push_back(std::move(copy));
    if (copies.size() == most) break;
  }
  return copies;
}

}  // namespace gridwit::problems
