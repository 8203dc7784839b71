// Delta debugging along each axis of the input's shape, and then on its values.
#include "problems/reductions.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>
#include <set>

#include "problems/shape.hpp"

namespace gridwit::problems {
namespace {

using Axes = std::vector<const Axis*>;
using Fields = std::vector<const Field*>;

/// Items from `first` to before `end`.
struct Range {
  std::size_t first = 0;
  std::size_t end = 0;
};

int plainness(char letter) {
  if (letter >= '0' && letter <= '9') return letter - '0';
  return letter == '.' ? 0 : static_cast<unsigned char>(letter);
}

/// `length` items in so many ranges, the last first. None if the coarser ranges were single items.
std::vector<Range> ranges_of(std::size_t length, std::size_t parts) {
  std::vector<Range> ranges;
  if (parts > 2 && parts / 2 >= length) return ranges;
  for (std::size_t part = parts; part-- > 0;) {
    const Range range{length * part / parts, length * (part + 1) / parts};
    if (range.first < range.end) ranges.push_back(range);
  }
  return ranges;
}

std::vector<std::size_t> all_but(std::size_t length, Range cut) {
  std::vector<std::size_t> items(length - (cut.end - cut.first));
  std::iota(items.begin(), items.end(), 0);
  for (std::size_t& item : std::span(items).subspan(cut.first)) item += cut.end - cut.first;
  return items;
}

using Mapping = std::function<std::int64_t(std::int64_t)>;

/// Fields may overlap, so each number is read from the shape and not from `lines`.
void map_field(Lines& lines, const Shape& shape, const Field& field, const Mapping& mapping) {
  for (const Place place : field.places) set_number(lines, place, mapping(shape.number(place)));
}

/// What else must change when items are cut.
struct Mending {
  Fields indices{};        ///< Their numbers move with the items that they name.
  bool from_zero = false;  ///< They count from 0, although none of them is 0.
  bool keeps_permutations = false;
};

Lines cut_items(const Shape& shape, const Axis& axis, Range cut, const Mending& mending = {}) {
  const auto first = static_cast<std::int64_t>(cut.first);
  const auto gone = static_cast<std::int64_t>(cut.end - cut.first);
  const auto left = static_cast<std::int64_t>(axis.length) - gone;
  Lines lines = shape.lines;
  for (const Field* field : mending.indices) {
    map_field(lines, shape, *field, [&](std::int64_t index) {
      if (index < 0) return index;
      index -= std::clamp<std::int64_t>(index - first, 0, gone);
      return field->least > 0 && !mending.from_zero ? std::max<std::int64_t>(index, 1)
                                                    : std::min(index, left - 1);
    });
  }
  // A bare count may be in the millions, too many to list for each cut.
  if (axis.count && axis.sequences.empty()) {
    add_to_number(lines, *axis.count, -gone);
    return lines;
  }
  const Selection kept{axis, all_but(axis.length, cut), mending.keeps_permutations};
  return select_items(std::move(lines), {&kept, 1});
}

/// A table whose first two columns are the ends of edges.
struct Graph {
  Axis vertices;
  Axis edges;
  std::int64_t first_vertex = 1;
};

/// Merges the two ends of each edge in `cut`. A tree stays a tree, and a connected graph connected.
Lines contract_edges(const Shape& shape, const Graph& graph, Range cut, const Fields& indices) {
  std::vector<std::size_t> parent(graph.vertices.length);
  std::iota(parent.begin(), parent.end(), 0);
  const auto root_of = [&](std::int64_t name) {
    auto vertex = static_cast<std::size_t>(
        std::clamp<std::int64_t>(name - graph.first_vertex, 0, std::ssize(parent) - 1));
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  const std::size_t top = graph.edges.sequences[0].block.first;
  const auto end_of = [&](std::size_t edge, std::size_t end) {
    return root_of(shape.number({top + edge, end}));
  };
  for (std::size_t edge = cut.first; edge < cut.end; ++edge) {
    const std::size_t a = end_of(edge, 0);
    const std::size_t b = end_of(edge, 1);
    parent[std::max(a, b)] = std::min(a, b);
  }
  std::vector<Selection> kept{{graph.vertices, {}}, {graph.edges, {}}};
  std::vector<std::int64_t> names(parent.size());
  for (std::size_t vertex = 0; vertex < parent.size(); ++vertex) {
    names[vertex] = std::ssize(kept[0].items) + graph.first_vertex;
    if (parent[vertex] == vertex) kept[0].items.push_back(vertex);
  }
  Lines lines = shape.lines;
  for (const Field* field : indices) {
    map_field(lines, shape, *field, [&](std::int64_t name) {
      return name < graph.first_vertex ? name : names[root_of(name)];
    });
  }
  std::set<std::pair<std::size_t, std::size_t>> seen;
  for (std::size_t edge = 0; edge < graph.edges.length; ++edge) {
    const std::size_t a = end_of(edge, 0);
    const std::size_t b = end_of(edge, 1);
    set_number(lines, {top + edge, 0}, names[a]);
    set_number(lines, {top + edge, 1}, names[b]);
    if (a != b && seen.insert(std::minmax(a, b)).second) kept[1].items.push_back(edge);
  }
  return select_items(std::move(lines), kept);
}

std::optional<Graph> graph_of(const Shape& shape, Axis vertices, Block table) {
  if (!vertices.count || table.first <= vertices.count->line) return std::nullopt;
  // Such a number is hardly a count of vertices. If it is, the isolated ones are cut first.
  if (vertices.length > 16 * table.lines) return std::nullopt;
  std::int64_t first_vertex = 1;
  for (const auto& line : std::span(shape.lines).subspan(table.first, table.lines)) {
    if (line.size() < 2 || line.size() > 4) return std::nullopt;
    for (const std::size_t end : {0U, 1U}) {
      const std::int64_t vertex = number_in(line[end]).value_or(-1);
      if (vertex < 0 || std::cmp_greater(vertex, vertices.length)) return std::nullopt;
      first_vertex = std::min(first_vertex, vertex);
    }
  }
  const auto overlaps = [&](const Sequence& sequence) {
    return sequence.block.first < table.first + table.lines &&
           table.first < sequence.block.first + sequence.block.lines;
  };
  if (std::ranges::any_of(vertices.sequences, overlaps)) return std::nullopt;
  Axis edges{{}, {{Sequence::Unit::lines, table, table.lines}}, table.lines};
  for (const Axis& axis : shape.axes) {
    if (!edges.count && axis.sequences == edges.sequences && axis.count != vertices.count &&
        axis.count && std::cmp_equal(shape.number(*axis.count), table.lines)) {
      edges.count = axis.count;
    }
  }
  if (!edges.count && table.lines + 1 < vertices.length) return std::nullopt;
  return Graph{std::move(vertices), std::move(edges), first_vertex};
}

Lines without_lines(Lines lines, Range cut) {
  lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(cut.first),
              lines.begin() + static_cast<std::ptrdiff_t>(cut.end));
  return lines;
}

class Reductions {
 public:
  Reductions(std::string_view input, Reach reach) : shape_(std::make_shared<Shape>(input)) {
    // The list is made anew after each success, so a large input gets only the bold steps.
    constexpr std::size_t small_input = 2000;
    const bool small = input.size() <= small_input;
    // An input of several cases may have a hundred rival axes, which would use up the time.
    constexpr std::size_t most_likely = 12;
    Axes likely;
    Axes unlikely;
    for (const Axis& axis : shape_->axes) {
      const bool has_rivals = axis.count && !axis.sequences.empty();
      (has_rivals && likely.size() >= most_likely ? unlikely : likely).push_back(&axis);
    }
    add_axis_cuts(likely, 2, 2);
    if (reach == Reach::halves) return;
    add_block_cuts();
    const std::size_t most_parts = small ? small_input : 32;
    add_axis_cuts(likely, 4, most_parts);
    if (small) add_line_cuts();
    add_axis_cuts(unlikely, 2, most_parts);
    for (const Field& field : shape_->fields) add_field_edits(field);
    if (!small) return;
    std::vector<Place> numbers;
    for (std::size_t line = 0; line < shape_->lines.size(); ++line) {
      for (std::size_t word = 0; word < shape_->lines[line].size(); ++word) {
        if (shape_->number({line, word}) != 0) numbers.push_back({line, word});
      }
    }
    add_number_edits(numbers);
    add_letter_edits(input);
    if (numbers.size() <= 16) add_coupled_edits(numbers);
  }

  std::vector<InputMaker> makers;

 private:
  void add(std::function<Lines(const Shape&)> edit) {
    makers.emplace_back(
        [shape = shape_, edit = std::move(edit)] { return join_lines(edit(*shape)); });
  }

  void add_change(std::function<void(const Shape&, Lines&)> change) {
    add([change = std::move(change)](const Shape& shape) {
      Lines lines = shape.lines;
      change(shape, lines);
      return lines;
    });
  }

  [[nodiscard]] Fields indices_on(const Axis& axis) const {
    Fields all = shape_->indices_on(axis);
    std::erase_if(all, [](const Field* field) { return field->is_count; });
    return all;
  }

  // The fields that index the axis may be all that could, or one, or two neighbours.
  [[nodiscard]] std::vector<Mending> mendings_for(const Axis& axis) const {
    const Fields all = indices_on(axis);
    std::vector<Mending> mendings;
    const auto fills_axis = [&](const Field* field) { return field->places.size() == axis.length; };
    if (std::ranges::any_of(all, fills_axis)) mendings.push_back({.keeps_permutations = true});
    if (!all.empty()) mendings.push_back({all});
    for (std::size_t i = 0; i < std::min<std::size_t>(all.size(), 4); ++i) {
      if (all.size() > 1) mendings.push_back({{all[i]}});
      if (all[i]->places.size() == 1) mendings.push_back({{all[i]}, true});
      if (i + 1 < all.size() && all.size() > 2) mendings.push_back({{all[i], all[i + 1]}});
    }
    return mendings;
  }

  void add_axis_cuts(const Axes& axes, std::size_t fewest_parts, std::size_t most_parts) {
    std::vector<std::vector<Mending>> guesses;
    std::vector<std::pair<Graph, Fields>> graphs;
    for (const Axis* axis : axes) {
      guesses.push_back(mendings_for(*axis));
      for (const Block& block : shape_->blocks) {
        const bool wanted = block.lines > 1 && graphs.size() < 8;
        const auto graph = wanted ? graph_of(*shape_, *axis, block) : std::nullopt;
        if (!graph) continue;
        graphs.emplace_back(*graph, Fields());
        graphs.emplace_back(*graph, indices_on(*axis));
      }
    }
    for (std::size_t parts = fewest_parts; parts <= most_parts; parts *= 2) {
      for (const Axis* axis : axes) {
        for (const Range cut : ranges_of(axis->sequences.empty() ? 0 : axis->length, parts)) {
          add([axis, cut](auto& shape) { return cut_items(shape, *axis, cut); });
        }
      }
      for (const auto& graph : graphs) {
        for (const Range cut : ranges_of(graph.first.edges.length, parts)) {
          add([=](auto& shape) { return contract_edges(shape, graph.first, cut, graph.second); });
        }
      }
      for (std::size_t i = 0; i < guesses.size(); ++i)
        add_renumbering_cuts(*axes[i], guesses[i], parts);
    }
  }

  void add_renumbering_cuts(const Axis& axis, const std::vector<Mending>& mendings,
                            std::size_t parts) {
    // Finer cuts of a long bare axis come once the coarse ones have shortened it.
    if (axis.sequences.empty() && parts > 64) return;
    for (const Range cut : ranges_of(axis.length, parts)) {
      for (const Mending& mending : mendings) {
        add([=, &axis](auto& shape) { return cut_items(shape, axis, cut, mending); });
      }
    }
  }

  /// Cuts lines, and takes 1 from a number above them, or from none.
  void add_lines_cut(Range cut, const std::vector<Place>& counts) {
    add([cut](const Shape& shape) { return without_lines(shape.lines, cut); });
    for (const Place count : counts) {
      if (count.line >= cut.first || shape_->number(count) < 1) continue;
      add([cut, count](const Shape& shape) {
        Lines lines = without_lines(shape.lines, cut);
        add_to_number(lines, count, -1);
        return lines;
      });
    }
  }

  [[nodiscard]] std::vector<Place> header_of(std::size_t line) const {
    std::vector<Place> places;
    const std::size_t words = shape_->lines[line].size();
    for (std::size_t word = 0; word < words && words <= 6; ++word) places.push_back({line, word});
    return places;
  }

  // For an input that holds several cases of a few blocks each, after their count or before a
  // closing line.
  void add_block_cuts() {
    constexpr std::size_t most_starts = 40;
    constexpr std::size_t most_blocks = 4;
    const std::vector<Block>& blocks = shape_->blocks;
    if (blocks.size() < 3) return;
    std::vector<Range> cases;
    for (std::size_t first = 0; first < std::min(blocks.size(), most_starts); ++first) {
      for (std::size_t last = first; last < std::min(blocks.size(), first + most_blocks); ++last) {
        cases.push_back({blocks[first].first, blocks[last].first + blocks[last].lines});
      }
    }
    const bool counted = shape_->lines[0].size() == 1 && shape_->number({0, 0}) > 1;
    for (const Range one : cases) {
      if (!counted || one.first == 0) continue;
      add([one](const Shape& shape) {
        Lines lines = without_lines(shape.lines, {one.end, shape.lines.size()});
        lines[0] = {"1"};
        return without_lines(std::move(lines), {1, one.first});
      });
    }
    for (const Range one : cases) add_lines_cut(one, header_of(0));
  }

  // For where the guess of the blocks has gone wrong.
  void add_line_cuts() {
    constexpr std::size_t most_lines = 24;
    if (shape_->lines.size() > most_lines) return;
    for (std::size_t line = shape_->lines.size(); line-- > 1;) {
      std::vector<Place> counts;
      for (std::size_t above = 0; above < line; ++above) {
        if (above < 3 || above + 1 == line || shape_->lines[above].size() == 1) {
          std::ranges::copy(header_of(above), std::back_inserter(counts));
        }
      }
      add_lines_cut({line, line + 1}, counts);
    }
  }

  // Each of the last four keeps the order of the numbers, and so what rests on it.
  void add_field_edits(const Field& field) {
    if (field.places.size() < 2) return;
    const auto add_mapping = [&](const Mapping& mapping) {
      add_change([&field, mapping](auto& shape, Lines& lines) {
        map_field(lines, shape, field, mapping);
      });
    };
    for (const std::int64_t plain : {0, 1}) {
      for (const std::size_t parts : {1U, 2U, 4U}) {
        for (const Range range : ranges_of(field.places.size(), parts)) {
          add_change([&field, range, plain](auto& /*shape*/, Lines& lines) {
            for (std::size_t i = range.first; i < range.end; ++i) {
              set_number(lines, field.places[i], plain);
            }
          });
        }
      }
    }
    add_change([&field](const Shape& shape, Lines& lines) {
      std::map<std::int64_t, std::int64_t> ranks;
      for (const Place place : field.places) ranks[shape.number(place)] = 0;
      for (std::int64_t next = 1; auto& [number, rank] : ranks) rank = next++;
      map_field(lines, shape, field, [&](std::int64_t number) { return ranks[number]; });
    });
    add_mapping([least = field.least](std::int64_t number) { return number - least + 1; });
    add_mapping([](std::int64_t number) { return number / 10; });
    add_mapping([](std::int64_t number) { return (number + 1) / 2; });
  }

  // A number alone, and then together with all that equal it.
  void add_number_edits(const std::vector<Place>& numbers) {
    std::vector<std::vector<Place>> groups;
    std::map<std::int64_t, std::vector<Place>> equal;
    for (const Place place : numbers) {
      const auto counts = [&](const Axis& axis) { return axis.count == place; };
      groups.push_back({place});
      if (std::ranges::none_of(shape_->axes, counts)) equal[shape_->number(place)].push_back(place);
    }
    for (const auto& [number, places] : equal) {
      if (places.size() > 1) groups.push_back(places);
    }
    for (const std::vector<Place>& group : groups) {
      const std::int64_t old = shape_->number(group[0]);
      std::vector<std::int64_t> lower{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -old};
      for (std::int64_t tenth = 1; tenth <= std::abs(old) / 20; tenth *= 10) {
        lower.push_back(10 * tenth);
      }
      lower.push_back(old / 10);
      for (std::int64_t step = old - (old / 2); step != 0; step /= 2) lower.push_back(old - step);
      std::set<std::int64_t> tried;
      for (const std::int64_t number : lower) {
        const bool is_lower = std::abs(number) < std::abs(old) || (old < 0 && number == -old);
        if (!is_lower || !tried.insert(number).second) continue;
        add_change([group, number](auto& /*shape*/, Lines& lines) {
          for (const Place place : group) set_number(lines, place, number);
        });
      }
    }
  }

  void add_letter_edits(std::string_view input) {
    std::string plain = "0.1Aa" + std::string(input);
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '\n'; });
    std::ranges::sort(plain, {}, [](char letter) { return std::pair(plainness(letter), letter); });
    plain.erase(std::ranges::unique(plain).begin(), plain.end());
    for (std::size_t line = 0; line < shape_->lines.size(); ++line) {
      for (std::size_t word = 0; word < shape_->lines[line].size(); ++word) {
        const std::string& text = shape_->word({line, word});
        // A lone number may be a row of digits.
        if (number_in(text) && (text.size() == 1 || shape_->lines[line].size() > 1)) continue;
        for (std::size_t at = 0; at < text.size(); ++at) {
          for (const char letter : plainer_letters(plain, text[at], input)) {
            add_change([=](auto& /*shape*/, Lines& lines) { lines[line][word][at] = letter; });
          }
        }
      }
    }
  }

  /// The first two of the same kind, and the first two others that the input has.
  static std::string plainer_letters(std::string_view plain, char old, std::string_view input) {
    const auto kind = [](char letter) {
      return (letter >= 'a' && letter <= 'z') + (2 * (letter >= 'A' && letter <= 'Z')) +
             (3 * (letter >= '0' && letter <= '9'));
    };
    std::string same;
    std::string other;
    for (const char letter : plain) {
      if (plainness(letter) >= plainness(old)) break;
      if (kind(letter) == kind(old)) {
        same += letter;
      } else if (input.find(letter) != std::string_view::npos) {
        other += letter;
      }
    }
    return same.substr(0, 2) + other.substr(0, 2);
  }

  // Numbers that fail only together: a sum, a difference or a ratio must stay as it is.
  void add_coupled_edits(const std::vector<Place>& numbers) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const std::int64_t a = shape_->number(numbers[j]);
        const std::int64_t b = shape_->number(numbers[i]);
        const std::int64_t least = std::min(a, b);
        if (least < 2) continue;
        const std::int64_t divisor = std::gcd(a, b);
        for (const auto& pair :
             std::set<std::pair<std::int64_t, std::int64_t>>{{a - least + 1, b - least + 1},
                                                             {a - (least / 2), b - (least / 2)},
                                                             {a - 1, b - 1},
                                                             {a / 2, b / 2},
                                                             {a / divisor, b / divisor}}) {
          add_change([pair, first = numbers[j], second = numbers[i]](auto&, Lines& lines) {
            set_number(lines, first, pair.first);
            set_number(lines, second, pair.second);
          });
        }
      }
    }
    for (const Axis& axis : shape_->axes) {
      if (axis.count && axis.sequences.size() == 1) add_cuts_from_total(axis);
    }
  }

  // An item goes, and a total in the first line, such as a capacity, falls by its first number.
  void add_cuts_from_total(const Axis& axis) {
    const Sequence& list = axis.sequences[0];
    if (list.unit == Sequence::Unit::letters || list.length != axis.length) return;
    for (std::size_t item = 0; item < list.length && list.block.first > 0; ++item) {
      const Place first = list.unit == Sequence::Unit::lines
                              ? Place{list.block.first + (item * list.stride), 0}
                              : Place{list.block.first, list.word + (item * list.stride)};
      for (const Place total : header_of(0)) {
        if (total == axis.count) continue;
        add([=, &axis](const Shape& shape) {
          Lines lines = cut_items(shape, axis, {item, item + 1});
          add_to_number(lines, total, -shape.number(first));
          return lines;
        });
      }
    }
  }

  std::shared_ptr<const Shape> shape_;
};

}  // namespace

testgen::CaseSize size_of_input(std::string_view input) {
  constexpr std::int64_t heaviest = std::int64_t{1} << 38U;  // so that the sum cannot overflow
  testgen::CaseSize size{0, std::ssize(input), 0, 0};
  for (const std::string_view word : testgen::words_of(input)) {
    if (const auto number = number_in(word)) {
      size[0] += 1;
      size[2] += std::min(std::abs(*number), heaviest);
      size[3] += std::abs(*number) / heaviest;
      continue;
    }
    // A row of digits must not count for more than the number that it may have been.
    size[0] +=
        word.find_first_not_of("0123456789") == std::string_view::npos ? 1 : std::ssize(word);
    for (const char letter : word) size[2] += plainness(letter);
  }
  return size;
}

std::vector<InputMaker> reductions_of(std::string_view input, Reach reach) {
  return std::move(Reductions(input, reach).makers);
}

}  // namespace gridwit::problems
