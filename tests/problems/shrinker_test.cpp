// The shrinker and the edge cases, against validators and faults that are written here as
// functions.

#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>
#include <numeric>
#include <set>
#include <sstream>

#include "base/random.hpp"
#include "problems/edge_cases.hpp"
#include "problems/reductions.hpp"
#include "problems/shape.hpp"

namespace gridwit::problems {
namespace {

using Row = std::vector<long long>;
using Rows = std::vector<Row>;
using Property = std::function<bool(const Rows&)>;

std::string text_of(const Rows& rows) {
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text += (i > 0 ? " " : "") + std::to_string(row[i]);
    text += '\n';
  }
  return text;
}

Rows rows_of(const std::string& text) {
  Rows rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    rows.emplace_back(std::istream_iterator<long long>(words), std::istream_iterator<long long>());
  }
  return rows;
}

Validator on_text(const Property& property) {
  return [property](const std::string& text) {
    const Rows rows = rows_of(text);
    try {
      return text_of(rows) == text && property(rows);
    } catch (const std::out_of_range&) {
      return false;
    }
  };
}

std::string shrunk(std::string input, const Validator& valid, const Validator& fails) {
  EXPECT_TRUE(valid(input) && fails(input));
  for (bool smaller = true; smaller;) {
    const auto size = size_of_input(input);
    smaller = std::ranges::any_of(reductions_of(input, Reach::values), [&](const InputMaker& make) {
      const std::string next = make();
      if (size_of_input(next) >= size || !valid(next) || !fails(next)) return false;
      input = next;
      return true;
    });
  }
  return input;
}

std::string shrunk(const Rows& rows, const Property& valid, const Property& fails) {
  return shrunk(text_of(rows), on_text(valid), on_text(fails));
}

bool within(const Row& row, long long count, long long least, long long most) {
  return std::ssize(row) == count &&
         std::ranges::all_of(row, [&](long long value) { return value >= least && value <= most; });
}

Row random_row(Random& random, int count, int least, int most) {
  Row row(count);
  for (long long& value : row) value = random.between(least, most);
  return row;
}

bool has(const Row& row, long long value) { return std::ranges::count(row, value) > 0; }

bool is_list(const Rows& rows) {
  return rows.size() == 2 && within(rows[0], 1, 1, 700) && within(rows[1], rows[0][0], -7, 123456);
}

// N M, a cell that is 0 (from 0), and the cells.
bool is_grid(const Rows& rows) {
  return within(rows.at(0), 2, 1, 50) && std::ssize(rows) == rows[0][0] + 2 &&
         std::all_of(rows.begin() + 2, rows.end(),
                     [&](const Row& row) { return within(row, rows[0][1], 0, 9); }) &&
         within(rows[1], 2, 0, 49) && rows.at(rows[1][0] + 2).at(rows[1][1]) == 0;
}

bool is_tree(const Rows& rows) {
  if (!within(rows.at(0), 1, 2, 3000) || std::ssize(rows) != rows[0][0]) return false;
  Row parent(rows.size() + 1);
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](long long vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  return std::all_of(rows.begin() + 1, rows.end(), [&](const Row& edge) {
    if (!within(edge, 2, 1, rows[0][0]) || root(edge[0]) == root(edge[1])) return false;
    parent[root(edge[0])] = root(edge[1]);
    return true;
  });
}

Rows random_tree(int vertices) {
  Random random(3);
  Row names(vertices);
  std::iota(names.begin(), names.end(), 1);
  random.shuffle(names);
  Rows rows{{vertices}};
  for (int i = 1; i < vertices; ++i) rows.push_back({names[random.below(i)], names[i]});
  return rows;
}

TEST(Shrinker, CutsAListAndLowersItsValues) {
  Random random(1);
  const auto has_large = [](const Rows& rows) { return std::ranges::max(rows[1]) >= 777; };
  EXPECT_EQ(shrunk({{600}, random_row(random, 600, 1, 99999)}, is_list, has_large), "1\n777\n");
}

TEST(Shrinker, MovesCoordinatesWithTheRowsAndColumns) {
  Rows grid{{7, 7}, {5, 4}};
  grid.resize(9, Row(7, 3));
  grid[7][4] = 0;
  grid[7][5] = 8;
  const auto eight_on_the_right = [](const Rows& rows) {
    return rows.at(rows[1][0] + 2).at(rows[1][1] + 1) == 8;
  };
  EXPECT_EQ(shrunk(grid, is_grid, eight_on_the_right), "1 2\n0 0\n0 8\n");
}

TEST(Shrinker, KeepsATreeATree) {
  const auto has_fork = [](const Rows& rows) {
    std::multiset<long long> ends;
    for (std::size_t i = 1; i < rows.size(); ++i) ends.insert(rows[i].begin(), rows[i].end());
    return std::ranges::any_of(ends, [&](long long end) { return ends.count(end) >= 3; });
  };
  EXPECT_EQ(rows_of(shrunk(random_tree(300), is_tree, has_fork)).size(), 4U);
}

TEST(Shrinker, CutsLinesThatStartWithTheirLength) {
  const auto valid = [](const Rows& rows) {
    return within(rows.at(0), 1, 1, 9) && std::ssize(rows) == rows[0][0] + 1 &&
           std::all_of(rows.begin() + 1, rows.end(),
                       [](const Row& row) { return within(row, row.at(0) + 1, 1, 99); });
  };
  const auto fails = [](const Rows& rows) {
    return std::ranges::any_of(rows, [](const Row& row) { return has(row, 42); });
  };
  EXPECT_EQ(shrunk({{3}, {2, 11, 12}, {5, 13, 14, 42, 15, 16}, {1, 17}}, valid, fails),
            "1\n1 42\n");
}

TEST(Shrinker, KeepsOneOfSeveralCases) {
  const auto valid = [](const Rows& rows) {
    if (!within(rows.at(0), 1, 1, 9)) return false;
    std::size_t line = 1;
    for (long long test = 0; test < rows[0][0]; ++test) {
      if (!within(rows.at(line), 1, 1, 9)) return false;
      for (long long left = rows[line++][0]; left > 0; --left) {
        if (!within(rows.at(line++), 2, 0, 99)) return false;
      }
    }
    return line == rows.size();
  };
  const auto fails = [](const Rows& rows) { return std::ranges::count(rows, Row{31, 32}) > 0; };
  const Rows cases{{3}, {2}, {5, 6}, {7, 8}, {3}, {1, 2}, {31, 32}, {3, 4}, {1}, {9, 9}};
  EXPECT_EQ(shrunk(cases, valid, fails), "1\n1\n31 32\n");
}

TEST(Shrinker, KeepsAPermutationAPermutation) {
  const auto valid = [](const Rows& rows) {
    return is_list(rows) && within(rows[1], rows[0][0], 1, rows[0][0]) &&
           std::set(rows[1].begin(), rows[1].end()).size() == rows[1].size();
  };
  const auto unsorted = [](const Rows& rows) { return !std::ranges::is_sorted(rows[1]); };
  EXPECT_EQ(shrunk({{8}, {3, 7, 1, 8, 5, 2, 6, 4}}, valid, unsorted), "2\n2 1\n");
}

TEST(Shrinker, RenumbersLinesThatStartWithTheirNumber) {
  const auto valid = [](const Rows& rows) {
    std::set<long long> numbers;
    for (std::size_t i = 1; i < rows.size(); ++i) {
      if (!within(rows[i], 2, 1, 99) || rows[i][0] > rows[0].at(0)) return false;
      numbers.insert(rows[i][0]);
    }
    return rows.at(0) == Row{std::ssize(numbers)} && numbers.size() + 1 == rows.size();
  };
  const auto fails = [](const Rows& rows) { return rows.at(2).at(1) == 42; };
  EXPECT_EQ(shrunk({{5}, {4, 11}, {5, 42}, {1, 13}, {3, 14}, {2, 15}}, valid, fails),
            "2\n1 1\n2 42\n");
}

TEST(Shrinker, LowersValuesThatFailOnlyTogether) {
  const auto valid = [](const Rows& rows) {
    return rows.size() == 1 && within(rows[0], 2, 1, 1e9);
  };
  const auto apart = [](const Rows& rows) { return rows[0][1] - rows[0][0] == 3; };
  EXPECT_EQ(shrunk({{7654321, 7654324}}, valid, apart), "1 4\n");

  const auto subset = [](const Rows& rows) {
    return rows.size() == 2 && within(rows[0], 2, 1, 999) && within(rows[1], rows[0][0], 1, 99);
  };
  const auto total = [](const Rows& rows) {
    return std::reduce(rows[1].begin(), rows[1].end()) == rows[0][1];
  };
  EXPECT_EQ(shrunk({{4, 190}, {31, 47, 53, 59}}, subset, total), "1 1\n1\n");
}

TEST(Shrinker, CutsAndSimplifiesLetters) {
  const auto valid = [](const std::string& text) {
    std::istringstream words(text);
    std::size_t length = 0;
    std::string word;
    words >> length >> word;
    return text == std::to_string(word.size()) + '\n' + word + '\n' &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  };
  const auto fails = [](const std::string& text) {
    return text.find('x') + 2 < text.size() && text.find('x') != std::string::npos;
  };
  EXPECT_EQ(shrunk("11\nthequixkfoz\n", valid, fails), "2\nxa\n");
}

// Each of these once ran off the end of a line, overflowed, or had millions of items to list.
TEST(Shrinker, MakesAFewEditsOfAnAwkwardInput) {
  for (const char* input : {"3 2\n2 2 3\n0 1 0\n4 4\n0 1 1\n0 3 2\n2 1 1\n1 2 2\n0 0\n",
                            "3000000000000000000\n", "2 4000000\n5 7\n9 3000\n"}) {
    const std::vector<InputMaker> makers = reductions_of(input, Reach::values);
    EXPECT_LT(makers.size(), 4000) << input;
    for (const InputMaker& make : makers) EXPECT_LE(make().size(), std::strlen(input) + 10);
  }
}

TEST(EdgeCases, ReachTheValidatorsLimitsAndStayValid) {
  const std::string input = "4\n10 30 20 40\n";
  std::set<long long> lengths;
  std::set<long long> values;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const std::string text = varied(input, seed, on_text(is_list));
    ASSERT_TRUE(on_text(is_list)(text)) << text;
    EXPECT_EQ(text, varied(input, seed, on_text(is_list)));
    const Rows rows = rows_of(text);
    lengths.insert(rows[0][0]);
    values.insert(rows[1].begin(), rows[1].end());
  }
  EXPECT_THAT(lengths, testing::IsSupersetOf({1, 700}));
  EXPECT_THAT(values, testing::IsSupersetOf({-7, 123456}));
}

TEST(EdgeCases, MirrorAListAndEachSideOfAGrid) {
  EXPECT_THAT(mirrored("3 9\n5 6 7\n"), testing::Contains("3 9\n7 6 5\n"));
  EXPECT_THAT(mirrored("2 3\n#..\n.#.\n"),
              testing::IsSupersetOf({"2 3\n.#.\n#..\n", "2 3\n..#\n.#.\n"}));
}

TEST(EdgeCases, GrowAGridAndATreeToTheirLimits) {
  EXPECT_THAT(enlarged("3 4\n0 0\n0 1 2 3\n4 5 6 7\n8 9 1 2\n", 0, on_text(is_grid)),
              testing::StartsWith("50 50\n"));
  EXPECT_THAT(enlarged(text_of(random_tree(9)), 0, on_text(is_tree)),
              testing::StartsWith("3000\n"));
}

TEST(EdgeCases, GrowEachWordThatNothingCounts) {
  const auto two_words = [](const std::string& input) {
    const Lines lines = split_lines(input);
    return lines.size() == 2 && lines[0][0].size() <= 100 && lines[1][0].size() <= 300;
  };
  EXPECT_EQ(enlarged("abc\nde\n", 0, two_words).size(), 402);
}

TEST(EdgeCases, LeaveANumberAloneWhoseLimitTheValidatorOmits) {
  const auto any_number = [](const Rows& rows) { return rows.size() == 1 && rows[0].size() == 1; };
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(varied("5\n", seed, on_text(any_number)), "5\n");
  }
}

}  // namespace
}  // namespace gridwit::problems
