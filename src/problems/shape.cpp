// The lines are cut into blocks by a shortest path: a table whose height is a number above it is
// cheap, and each line that nothing explains is dear. The three best cuts all give axes.
#include "problems/shape.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>
#include <utility>

namespace gridwit::problems {
namespace {

using Unit = Sequence::Unit;

constexpr std::size_t widest_header = 6;
constexpr std::size_t most_counts = 40;
constexpr std::size_t most_loose_blocks = 60;  // that get axes and fields of their own
constexpr std::size_t most_indexed = 1U << 22U;

std::vector<std::string_view> split_on(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  }
  return parts;
}

/// The numbers of a short line that could count something, with their places.
std::vector<std::pair<Place, std::size_t>> counts_in(const Lines& lines, std::size_t line) {
  std::vector<std::pair<Place, std::size_t>> counts;
  if (lines[line].size() > widest_header) return counts;
  for (std::size_t word = 0; word < lines[line].size(); ++word) {
    const std::int64_t number = number_in(lines[line][word]).value_or(0);
    if (number > 0 && std::cmp_less_equal(number, most_indexed)) {
      counts.emplace_back(Place{line, word}, static_cast<std::size_t>(number));
    }
  }
  return counts;
}

class BlockParser {
 public:
  explicit BlockParser(const Lines& lines)
      : lines_(&lines), changes_(lines.size() + 1), paths_(lines.size() + 1) {
    for (std::size_t line = 1; line < lines.size(); ++line) {
      changes_[line] = changes_[line - 1] + (lines[line].size() != lines[line - 1].size() ? 1 : 0);
    }
    paths_[0].emplace_back();
    for (std::size_t line = 0; line < lines.size(); ++line) {
      for (const Path& path : paths_[line]) {
        if (paths_.back().empty() || path.cost < paths_.back()[0].cost + margin) extend(path);
      }
    }
  }

  /// The best first.
  [[nodiscard]] std::vector<std::vector<Block>> parses() const {
    std::vector<std::vector<Block>> all;
    for (const Path& last : paths_.back()) {
      if (last.cost > paths_.back()[0].cost + margin) break;
      std::vector<Block>& blocks = all.emplace_back();
      for (const Path* path = &last; path->before != nullptr; path = path->before) {
        blocks.push_back({path->before->end, path->end - path->before->end});
      }
      std::ranges::reverse(blocks);
    }
    return all;
  }

 private:
  static constexpr std::size_t kept = 3;
  static constexpr std::size_t margin = 15;
  static constexpr std::size_t line_cost = 10;

  struct Path {
    std::size_t cost = 0;
    std::size_t end = 0;
    const Path* before = nullptr;
    const Path* header = nullptr;  ///< the last one that was followed by a line of counts
  };

  void offer(const Path& next) {
    std::vector<Path>& rivals = paths_[next.end];
    const auto same = std::ranges::find(rivals, next.before, &Path::before);
    if (same != rivals.end() && same->cost <= next.cost) return;
    if (same != rivals.end()) rivals.erase(same);
    rivals.insert(std::ranges::upper_bound(rivals, next.cost, {}, &Path::cost), next);
    if (rivals.size() > kept) rivals.pop_back();
  }

  void extend(const Path& path) {
    const std::size_t line = path.end;
    std::vector<std::size_t> headers;
    for (const Path* at = path.header; at != nullptr && headers.size() < 3; at = at->header) {
      headers.push_back(at->end);
    }
    if (!headers.empty() && headers.back() != 0) headers.push_back(0);

    bool is_list = false;
    for (const std::size_t header : headers) {
      for (const auto& [place, count] : counts_in(*lines_, header)) {
        is_list = is_list || (count > 1 && count == (*lines_)[line].size());
        for (const auto& [height, extra] :
             {std::pair(count, 0U), std::pair(count - 1, 2U), std::pair(count + 1, 8U)}) {
          if (height < 2 || line + height > lines_->size()) continue;
          const std::size_t ragged = changes_[line + height - 1] - changes_[line];
          const std::size_t cost = line_cost + extra + (ragged > 0 ? 6 * (ragged + 1) : 0);
          offer({path.cost + cost, line + height, &path, path.header});
        }
      }
    }
    const bool has_counts = !counts_in(*lines_, line).empty();
    // Several lists of one length in a row are more often a table.
    const bool repeats = line > 0 && changes_[line] == changes_[line - 1];
    const std::size_t list_cost = repeats ? 8 : 3;
    offer({path.cost + (is_list ? list_cost : line_cost), line + 1, &path,
           has_counts ? &path : path.header});
  }

  const Lines* lines_;
  std::vector<std::size_t> changes_;      ///< of the width, up to each line
  std::vector<std::vector<Path>> paths_;  ///< by their end
};

/// What all the lines of a block share; 0 where they differ.
struct Outline {
  Block block;
  std::size_t words = 0;
  std::size_t letters = 0;  ///< of the last word
};

Outline outline_of(const Lines& lines, Block block) {
  Outline outline{block, lines[block.first].size(), lines[block.first].back().size()};
  for (const auto& line : std::span(lines).subspan(block.first, block.lines)) {
    if (line.size() != outline.words) outline.words = outline.letters = 0;
    if (line.back().size() != outline.letters) outline.letters = 0;
  }
  return outline;
}

/// The sequences that have `count` items, or one more or less.
std::vector<Sequence> sequences_near(std::size_t count, std::span<const Outline> outlines) {
  const auto near = [count](std::size_t length) {
    return length > 0 && length + 1 >= count && length <= count + 1;
  };
  std::vector<Sequence> found;
  for (const auto& [block, words, letters] : outlines) {
    const bool is_table = block.lines > 1;
    if (is_table && near(block.lines)) found.push_back({Unit::lines, block, block.lines});
    if (words == count || (!is_table && words > 1 && near(words))) {
      found.push_back({Unit::words, block, words});
    } else if (!is_table && words == 2 * count) {
      found.push_back({Unit::words, block, count, 0, 2});
    } else if (letters == count && count > 1 && words <= 2) {
      found.push_back({Unit::letters, block, letters, words - 1});
    }
  }
  return found;
}

void add_axis(std::vector<Axis>& axes, Axis axis) {
  for (const Sequence& sequence : axis.sequences) {
    axis.length = std::max(axis.length, sequence.length);
  }
  if (std::ranges::count(axes, axis) == 0) axes.push_back(std::move(axis));
}

// Two counts are often equal, so each may govern only some of the sequences of its length.
void add_counted_axes(std::vector<Axis>& axes, Place place, std::size_t count,
                      const std::vector<Sequence>& near) {
  const auto add_those = [&](const auto& wanted) {
    Axis axis{place, {}, count};
    for (std::size_t i = 0; i < near.size(); ++i) {
      if (wanted(i)) axis.sequences.push_back(near[i]);
    }
    if (!axis.sequences.empty()) add_axis(axes, std::move(axis));
  };
  const auto exact = [&](std::size_t i) { return near[i].length == count; };
  add_those(exact);
  add_those([&](std::size_t i) { return near[i].length <= count; });
  add_those([&](std::size_t i) { return exact(i) && near[i].unit == Unit::lines; });
  add_those([&](std::size_t i) { return exact(i) && near[i].unit != Unit::lines; });
  add_those([&](std::size_t i) { return exact(i) && i < 2; });
  for (std::size_t one = 0; one < 3; ++one) add_those([&](std::size_t i) { return i == one; });
}

// Lines such as "3 a b c", or with a word or two before the length, or with pairs after it.
void add_self_counted_axes(std::vector<Axis>& axes, const Lines& lines, Block block) {
  for (std::size_t word = 0; word < 3; ++word) {
    for (const std::size_t stride : {1U, 2U}) {
      const auto fits = [&](const std::vector<std::string>& line) {
        return line.size() > word && (line.size() - word - 1) % stride == 0 &&
               line[word] == std::to_string((line.size() - word - 1) / stride);
      };
      if (!std::ranges::all_of(std::span(lines).subspan(block.first, block.lines), fits)) continue;
      for (std::size_t row = 0; row < std::min(block.lines, most_loose_blocks); ++row) {
        const std::size_t line = block.first + row;
        const std::size_t length = (lines[line].size() - word - 1) / stride;
        if (length == 0) continue;
        add_axis(axes, {Place{line, word}, {{Unit::words, {line}, length, word + 1, stride}}});
      }
    }
  }
}

void add_axes_of(std::vector<Axis>& axes, std::vector<Axis>& bare, const Lines& lines,
                 const std::vector<Block>& blocks) {
  constexpr std::size_t reach = 8;  // in blocks, for a count that is not in the first line
  std::vector<Outline> outlines;
  outlines.reserve(blocks.size());
  for (const Block& block : blocks) outlines.push_back(outline_of(lines, block));
  std::size_t counts = 0;
  for (std::size_t index = 0; index < std::min(blocks.size(), most_loose_blocks); ++index) {
    add_self_counted_axes(axes, lines, blocks[index]);
    if (blocks[index].lines > 1) continue;
    std::span<const Outline> after = std::span(outlines).subspan(index + 1);
    if (index > 0) after = after.first(std::min(after.size(), reach));
    for (const auto& [place, count] : counts_in(lines, blocks[index].first)) {
      if (++counts > most_counts) break;
      add_counted_axes(axes, place, count, sequences_near(count, after));
      if (index < 2 && lines.size() > 1) add_axis(bare, {place, {}, count});
    }
  }
}

// Cases of a fixed number of lines each, and whatever has no count.
void add_other_axes(std::vector<Axis>& axes, const Lines& lines) {
  const std::size_t rest = lines.size() - 1;
  for (const auto& [place, count] : counts_in(lines, 0)) {
    if (rest <= count || rest % count != 0) continue;
    add_axis(axes, {place, {{Unit::lines, {1, rest}, count, 0, rest / count}}});
  }
  if (rest > 0) add_axis(axes, {{}, {{Unit::lines, {0, lines.size()}, lines.size()}}});
  for (std::size_t line = 0; line < std::min(lines.size(), most_loose_blocks); ++line) {
    const std::size_t words = lines[line].size();
    const auto same_line = [&](const Axis& axis) {
      return axis.sequences[0].unit == Unit::words && axis.sequences[0].block == Block{line};
    };
    if (words > 1 && lines.size() < 10 && std::ranges::none_of(axes, same_line)) {
      add_axis(axes, {{}, {{Unit::words, {line}, words}}});
    }
    for (std::size_t word = 0; word < std::min(words, widest_header); ++word) {
      const std::string& text = lines[line][word];
      if (text.empty() || (number_in(text) && (words > 1 || text.size() < 4))) continue;
      add_axis(axes, {{}, {{Unit::letters, {line}, text.size(), word}}});
    }
  }
}

void add_field(Shape& shape, Block block, std::size_t first_word, std::size_t end_word) {
  Field field{{}, largest_number, -largest_number};
  for (std::size_t line = block.first; line < block.first + block.lines; ++line) {
    for (std::size_t word = first_word; word < std::min(end_word, shape.lines[line].size());
         ++word) {
      const auto number = number_in(shape.lines[line][word]);
      if (!number) continue;
      field.places.push_back({line, word});
      field.least = std::min(field.least, *number);
      field.most = std::max(field.most, *number);
    }
  }
  if (field.places.empty()) return;
  field.is_count = field.places.size() == 1 && std::ranges::any_of(shape.axes, [&](auto& axis) {
                     return axis.count == field.places[0] && !axis.sequences.empty() &&
                            std::cmp_equal(axis.length, field.least);
                   });
  shape.fields.push_back(std::move(field));
}

template <class Item>
void rebuild(std::vector<Item>& units, std::size_t start, const Sequence& sequence,
             std::span<const std::size_t> items) {
  const auto at = [&](std::size_t item) {
    return units.begin() + static_cast<std::ptrdiff_t>(start + (item * sequence.stride));
  };
  std::vector<Item> rebuilt(units.begin(), at(0));
  for (const std::size_t item : items) rebuilt.insert(rebuilt.end(), at(item), at(item + 1));
  rebuilt.insert(rebuilt.end(), at(sequence.length), units.end());
  units = std::move(rebuilt);
}

/// The first number of the words, if they are consecutive numbers from 0 or 1 in some order.
std::optional<std::int64_t> permutation_start(std::span<const std::string> words) {
  std::vector<std::int64_t> numbers;
  for (const std::string& word : words) numbers.push_back(number_in(word).value_or(-1));
  std::ranges::sort(numbers);
  const auto gap = [](std::int64_t a, std::int64_t b) { return a + 1 != b; };
  if (numbers.size() < 2 || numbers[0] < 0 || numbers[0] > 1 ||
      std::ranges::adjacent_find(numbers, gap) != numbers.end()) {
    return std::nullopt;
  }
  return numbers[0];
}

void replace_by_ranks(std::span<std::string> words, std::int64_t start) {
  std::vector<std::pair<std::int64_t, std::size_t>> order;
  for (const std::string& word : words) {
    order.emplace_back(number_in(word).value_or(0), order.size());
  }
  std::ranges::sort(order);
  for (const auto& [number, index] : order) words[index] = std::to_string(start++);
}

void rebuild_line(std::vector<std::string>& line, const Sequence& sequence,
                  std::span<const std::size_t> items, bool keeps_permutations) {
  if (sequence.unit == Unit::letters) {
    std::string letters;
    for (const std::size_t item : items) letters += line[sequence.word][item];
    line[sequence.word] = std::move(letters);
    return;
  }
  const auto start = keeps_permutations && sequence.block.lines == 1
                         ? permutation_start(std::span(line).subspan(sequence.word))
                         : std::nullopt;
  rebuild(line, sequence.word, sequence, items);
  if (start) replace_by_ranks(std::span(line).subspan(sequence.word), *start);
}

void rebuild_table(Lines& lines, const Sequence& table, std::span<const std::size_t> items,
                   bool keeps_permutations) {
  const auto first_words = [&](std::size_t rows) {
    std::vector<std::string> words;
    for (const auto& line : std::span(lines).subspan(table.block.first, rows)) {
      words.push_back(line.empty() ? "" : line[0]);
    }
    return words;
  };
  const auto start = keeps_permutations && table.stride == 1
                         ? permutation_start(first_words(table.length))
                         : std::nullopt;
  rebuild(lines, table.block.first, table, items);
  if (!start) return;
  std::vector<std::string> ranks = first_words(items.size());
  replace_by_ranks(ranks, *start);
  for (std::size_t row = 0; row < ranks.size(); ++row)
    lines[table.block.first + row][0] = ranks[row];
}

}  // namespace

Lines split_lines(std::string_view input) {
  if (input.ends_with('\n')) input.remove_suffix(1);
  Lines lines;
  for (const std::string_view line : split_on(input, '\n')) {
    const std::vector<std::string_view> words = split_on(line, ' ');
    lines.emplace_back(words.begin(), words.end());
  }
  return lines;
}

std::string join_lines(const Lines& lines) {
  std::string text;
  for (const std::vector<std::string>& line : lines) {
    for (const std::string& word : line) (text += word) += ' ';
    if (!line.empty()) text.pop_back();
    text += '\n';
  }
  return text;
}

std::optional<std::int64_t> number_in(std::string_view word) {
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || stop != word.data() + word.size() || number > largest_number ||
      number < -largest_number || word.starts_with("-0") || (word[0] == '0' && word.size() > 1)) {
    return std::nullopt;
  }
  return number;
}

Shape::Shape(std::string_view input) : lines(split_lines(input)) {
  const std::vector<std::vector<Block>> parses = BlockParser(lines).parses();
  blocks = parses[0];
  std::vector<Axis> bare;  // such as the vertices of a graph, which have no lines of their own
  for (const std::vector<Block>& parse : parses) add_axes_of(axes, bare, lines, parse);
  add_other_axes(axes, lines);
  axes.insert(axes.end(), bare.begin(), bare.end());

  for (const Block& block : std::span(blocks).first(std::min(blocks.size(), most_loose_blocks))) {
    const std::size_t words = outline_of(lines, block).words;
    if (words == 0) {
      add_field(*this, block, 0, 1);
      add_field(*this, block, 1, SIZE_MAX);
      continue;
    }
    for (std::size_t word = 0; word < words && words <= widest_header; ++word) {
      add_field(*this, block, word, word + 1);
    }
    if (words > 1) add_field(*this, block, 0, words);
  }
}

std::vector<const Field*> Shape::indices_on(const Axis& axis) const {
  std::vector<const Field*> found;
  if (!axis.count) return found;
  for (const Field& field : fields) {
    if (field.least >= -1 && field.most > (field.places.size() > 1 ? 1 : 0) &&
        field.most <= number(*axis.count) && std::ranges::count(field.places, *axis.count) == 0) {
      found.push_back(&field);
    }
  }
  return found;
}

void set_number(Lines& lines, Place place, std::int64_t number) {
  lines[place.line][place.word] = std::to_string(number);
}

void add_to_number(Lines& lines, Place place, std::int64_t amount) {
  if (const auto old = number_in(lines[place.line][place.word])) {
    set_number(lines, place, *old + amount);
  }
}

Lines select_items(Lines lines, std::span<const Selection> selections) {
  std::vector<std::tuple<Sequence, std::vector<std::size_t>, bool>> tables;
  // The counts come first, since one may stand in a line that another axis shortens.
  for (const auto& [axis, items, keeps_permutations] : selections) {
    if (!axis.count) continue;
    add_to_number(lines, *axis.count, std::ssize(items) - static_cast<std::int64_t>(axis.length));
  }
  for (const auto& [axis, items, keeps_permutations] : selections) {
    for (const Sequence& sequence : axis.sequences) {
      const std::size_t lacks = axis.length - sequence.length;
      std::vector<std::size_t> own;
      for (std::size_t i = lacks; i < items.size(); ++i) {
        own.push_back(std::max(items[i], lacks) - lacks);
      }
      if (sequence.unit == Unit::lines) {
        tables.emplace_back(sequence, std::move(own), keeps_permutations);
        continue;
      }
      for (auto& line : std::span(lines).subspan(sequence.block.first, sequence.block.lines)) {
        rebuild_line(line, sequence, own, keeps_permutations);
      }
    }
  }
  // From the bottom up, so that the lines above stay where they are.
  std::ranges::sort(tables, std::greater(),
                    [](auto& table) { return std::get<0>(table).block.first; });
  for (const auto& [sequence, items, keeps_permutations] : tables) {
    rebuild_table(lines, sequence, items, keeps_permutations);
  }
  return lines;
}

}  // namespace gridwit::problems
