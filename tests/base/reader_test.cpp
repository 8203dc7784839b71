#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "gridwit/gridwit.hpp"
#include "parse/rows.hpp"
#include "puzzles/registry.hpp"

namespace gridwit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Sample {
  const char* puzzle;
  std::string text;
};

std::vector<Sample> samples() {
  return {{"maze", "2 5\na.0A1\n#.#.#\n"},
          {"castle", "2 3 2\n0 1 1\n1 0 0\n"},
          {"2048", "2\n2 1024\n0 16\n"}};
}

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string out;
  for (const char& c : text) out += c == from ? to : std::string_view(&c, 1);
  return out;
}

std::string utf16(std::string_view text, bool big_endian) {
  std::string out;
  while (!text.empty()) {
    const CodePoint point = decode_utf8(text);
    const auto low = static_cast<char>(point.code & 0xFFU);
    const auto high = static_cast<char>(point.code >> 8U);
    out += big_endian ? std::string{high, low} : std::string{low, high};
    text.remove_prefix(point.bytes);
  }
  return out;
}

/// Each case's clean text and each stated answer, then any error as "LINE:COLUMN: message".
std::vector<std::string> read(const char* puzzle, std::string_view text, std::size_t chunk = 4096) {
  std::vector<std::string> found;
  const ByteSource whole = bytes_of(text);
  CaseReader reader(
      [&](std::span<char> room) { return whole(room.first(std::min(chunk, room.size()))); },
      [&](StatedAnswer answer) { found.push_back("= " + std::to_string(answer.value)); });
  try {
    while (reader.find_case()) found.push_back(open_puzzle(puzzle)->read(reader)->text());
    if (const auto line = reader.skipped_prose()) found.push_back("prose " + std::to_string(*line));
  } catch (const InputError& error) {
    found.push_back(std::to_string(error.line()) + ':' + std::to_string(error.column()) + ": " +
                    error.what());
  }
  return found;
}

TEST(Reader, TakesInputAsPeopleBringIt) {
  for (const auto& [puzzle, text] : samples()) {
    const std::vector<std::string> variants{
        replaced(text, '\n', "\r\n"),
        replaced(text, '\n', "\r"),
        "\uFEFF" + text,
        utf16("\uFEFF예제 입력 1\r\n" + replaced(text, '\n', "\r\n"), false),
        utf16("\uFEFF" + text, true),
        utf16(text, false),
        text.substr(0, text.size() - 1),
        "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\r\n" + text,
        "\t " + replaced(text, '\n', " \t\n    "),
        replaced(text, ' ', "\t"),
        replaced(text, ' ', "\u00A0"),
        replaced(replaced(text, '\n', "\u200B\n\u3000"), ' ', "\u3000"),
        replaced(text, '\n', "\n\n \n"),
        replaced(text, ' ', ", "),
        replaced(replaced(text, ' ', ","), '\n', ",,\r\n,,,\r\n"),
        "예제 입력 1 복사\n" + text,
        "### Sample Input 2\n```text\n" + text + "```\n",
        "Input\n" + text,
        text + "\x1A",
    };
    for (const std::string& variant : variants) {
      for (const std::size_t chunk : {1, 3, 4096}) {
        EXPECT_THAT(read(puzzle, variant, chunk), ElementsAre(text)) << printable(variant);
      }
    }
  }
}

TEST(Reader, TakesCellsApartOrTogether) {
  EXPECT_THAT(read("maze", "1 4\n0 . a 1"), ElementsAre("1 4\n0.a1\n"));
  EXPECT_THAT(read("maze", "1,4\n0,.,a,1"), ElementsAre("1 4\n0.a1\n"));
  EXPECT_THAT(read("castle", "1 5 1\n00110"), ElementsAre("1 5 1\n0 0 1 1 0\n"));
}

TEST(Reader, FindsStatedAnswersBetweenCases) {
  for (const auto& [puzzle, text] : samples()) {
    for (const char* stated :
         {"답: 3", "정답 : 3", "ans: 3", "answer 3", "Answer = 3", "=> 3", "-> 3", "예제 출력 1\n3",
          "Sample Output 2\n```\n\n3\n```", "Output: 3", "**답**: 3", "\xB4\xE4: 3"}) {
      const std::string input =
          std::string(text).append(stated).append("\n").append(text).append("=> -1");
      EXPECT_THAT(read(puzzle, input), ElementsAre(text, "= 3", text, "= -1")) << stated;
    }
  }
}

TEST(Reader, TakesABoardWithNoHeader) {
  EXPECT_THAT(read("maze", "#.test.#\n\n#0....1#\nans: 5"),
              ElementsAre("2 8\n#.test.#\n#0....1#\n", "= 5"));
  EXPECT_THAT(read("maze", "01"), ElementsAre("1 2\n01\n"));
  EXPECT_THAT(read("maze", "0\n.\n1\n```\n10\n.."), ElementsAre("3 1\n0\n.\n1\n", "2 2\n10\n..\n"));
  EXPECT_THAT(read("maze", "0 . 1"), ElementsAre("1 3\n0.1\n"));
  EXPECT_THAT(read("2048", "2 4\n0 8\n"), ElementsAre("2\n2 4\n0 8\n"));
}

TEST(Reader, TakesAllKeysGridsAsTheyCome) {
  const std::string clean = "2 5\n@.a..\n###.#\n";
  for (const char* text : {"@.a..\n###.#", R"(["@.a..","###.#"])", "[\n '@.a..',\n '###.#'\n]",
                           R"(Input: grid = ["@.a..", "###.#"])"}) {
    EXPECT_THAT(read("maze", text), ElementsAre(clean)) << text;
  }
  EXPECT_EQ(maze::parse("@a1").front().goal, maze::Goal::exit);
  EXPECT_EQ(maze::parse("0a", maze::Goal::all_keys).front().goal, maze::Goal::all_keys);
  EXPECT_THROW(std::ignore = maze::parse("@a", maze::Goal::exit), InputError);
}

TEST(Reader, RefusesTheRestWithPlaceAndCause) {
  struct Refusal {
    const char* puzzle;
    std::string text;
    const char* place;
    const char* cause;
  };
  const std::vector<Refusal> refusals{
      {"maze", "", "1:1:", "empty"},
      {"maze", "2 3\n0.1\n..\n", "3:3:", "short"},
      {"maze", "2 3\n0.1\n....\n", "3:4:", "long"},
      {"maze", "2 3\n0.1\n", "3:1:", "missing"},
      {"maze", "2 3\n0.1\n답: 2\n", "3:1:", "missing"},
      {"maze", "1 3\n\u30000?1\n", "2:3:", "unknown character '?'"},
      {"maze",
       "1 3\n0\x1B"
       "1\n",
       "2:2:", "'\\x1B'"},
      {"maze", "1 3\n0. 1\n", "2:3:", "spacing"},
      {"maze", "\n1 3\n..1\n", "2:1:", "no start"},
      {"maze", "2 3\n0.1\n. . @\n", "3:5:", "second start"},
      {"maze", "1 3\n0..\n", "1:1:", "no exit"},
      {"maze", "5001 3\n", "1:1:", "limit of 5000"},
      {"maze", "3 99999999999999999999999\n", "1:3:", "limit of 5000"},
      {"maze", "0" + std::string(5000, '1'), "1:1:", "limit of 5000"},
      {"maze", "##ㅁ##\n#0.1#\n", "1:3:", "unknown character"},
      {"maze", "7\n0.1\n", "1:2:", "lacks M"},
      {"maze", R"(["@.a","##"])", "1:11:", "short"},
      {"maze", R"(["@.a",)", "2:1:", "']'"},
      {"castle", "1 2 1\n0 1\n", "1:3:", "archers"},
      {"castle", "1 3 0\n0 1 1\n", "1:5:", "at least 1"},
      {"castle", "1 3 -1\n0 1 1\n", "1:5:", "'-1'"},
      {"castle", "1 3\n0 1 1\n", "1:4:", "lacks D"},
      {"castle", "1 3 1 1\n0 1 1\n", "1:7:", "after the header"},
      {"castle", "1 3 1\n0 2 1\n", "2:3:", "unknown character '2'"},
      {"castle", "1 3 1\n0 10\n", "2:4:", "spacing"},
      {"castle", "1 10001 1\n", "1:3:", "limit of 10000"},
      {"castle", "hello world\n1 3 1\n0 1 1\n", "1:1:", "'hello'"},
      {"castle", "답: 3\n1 3 1\n0 1 1\n", "1:1:", "no case before"},
      {"2048", "2\n2 6\n0 0\n", "2:3:", "power of two"},
      {"2048", "2\n2 2.0\n0 0\n", "2:3:", "'2.0'"},
      {"2048", "1\n2199023255552\n", "2:1:", "2^40"},
      {"2048", "1\n18446744073709551618\n", "2:1:", "2^40"},
      {"2048", "2\n2  \n0 0\n", "2:4:", "short"},
      {"2048", "2\n2 2 2\n0 0\n", "2:5:", "long"},
      {"2048", "65\n", "1:1:", "limit of 64"},
      {"2048", "16\n", "2:1:", "missing"},
      {"2048", "2 2\n2 2\n4 4\n", "3:1:", "too many"},
  };
  for (const auto& [puzzle, text, place, cause] : refusals) {
    EXPECT_THAT(read(puzzle, text), ElementsAre(AllOf(StartsWith(place), HasSubstr(cause))))
        << text;
  }
}

TEST(Reader, DoesNotTakeASpareRowForACase) {
  EXPECT_THAT(read("maze", "1 3\n0.1\n1.0\n"), ElementsAre("1 3\n0.1\n", StartsWith("3:1:")));
  EXPECT_THAT(read("2048", "1\n2\n2 2\n2 2\n"), ElementsAre("1\n2\n", StartsWith("3:3:")));
  EXPECT_THAT(read("maze", "1 3\n0.1\nabc\n"), ElementsAre("1 3\n0.1\n", StartsWith("3:1:")));
  EXPECT_THAT(read("maze", "1 3\n0.1\n....\n"), ElementsAre("1 3\n0.1\n", StartsWith("3:1:")));
  EXPECT_THAT(read("castle", "1 3 1\n011\n110\n"), ElementsAre(testing::_, StartsWith("3:")));
}

TEST(Reader, TakesABareNumberThatCannotBeAHeaderAsAnAnswer) {
  for (const auto& [puzzle, text] : samples()) {
    for (const std::string number : {"-1", "0", "2", "16", "4096"}) {
      const std::string stated = (text + '\n').append(number).append("\n\n");
      for (const std::size_t chunk : {1, 4096}) {
        EXPECT_THAT(read(puzzle, stated + stated, chunk),
                    ElementsAre(text, "= " + number, text, "= " + number));
      }
    }
  }
  EXPECT_THAT(read("2048", "1\n2\n2\n1\n4\n4\nThanks"),
              ElementsAre("1\n2\n", "= 2", "1\n4\n", "= 4", "prose 7"));
  EXPECT_THAT(read("2048", "2 2\n0 0\n4"), ElementsAre("2\n2 2\n0 0\n", "= 4"));
  EXPECT_THAT(read("maze", "0.1\n...\n2"), ElementsAre("2 3\n0.1\n...\n", "= 2"));
  EXPECT_THAT(read("maze", "[\"@a\"]\n1\n[\"@.a\"]\n2"),
              ElementsAre("1 2\n@a\n", "= 1", "1 3\n@.a\n", "= 2"));
}

TEST(Reader, SkipsProseAfterTheLastCase) {
  for (const auto& [puzzle, text] : samples()) {
    for (const std::string prose :
         {"왼쪽으로 밀어 보세요", "제 코드는\n0", "출력이 이상합니다", "ㅠㅠ", "Thanks!", "Why?",
          "\xB0\xA8\xBB\xE7", "My program prints 7 here.\n7", "# Notes", "---", "예제 입력 2",
          "https://example.org/1194", "Constraints:\n1 <= m, n <= 30\ngrid[i][j] is '.' or '#'."}) {
      EXPECT_THAT(read(puzzle, text + prose), ElementsAre(text, "prose 4")) << prose;
      EXPECT_THAT(read(puzzle, (text + "답: 1\n").append(prose).append("\n```")),
                  ElementsAre(text, "= 1", "prose 5"))
          << prose;
    }
  }
  EXPECT_THAT(read("maze", "0.1\nit fails here"), ElementsAre("1 3\n0.1\n", "prose 2"));
}

TEST(Reader, NeverTakesADamagedCaseForProse) {
  const std::vector<std::pair<const char*, std::string>> damaged{
      {"2048", "예제 입력 2\n3\n"},       {"2048", "2\n2 2\n"},
      {"2048", "2\n2 x\n0 0\n"},          {"2048", "128\n2 2\n"},
      {"2048", "２\n２ ２\n２ ２\n"},     {"2048", "some words\n1\n2\n"},
      {"castle", "1 3 x\n0 1 1\n"},       {"castle", "다른 반례\n1 3 1\n0 1\n"},
      {"maze", "Example 2\n0?1\n"},       {"maze", "Example 2\nab\n0.1\n"},
      {"maze", "Sample Output 1\n0.1\n"},
  };
  for (const auto& [puzzle, rest] : damaged) {
    const auto all = samples();
    const auto sample = std::ranges::find(all, std::string_view(puzzle), &Sample::puzzle);
    EXPECT_THAT(read(puzzle, sample->text + rest),
                ElementsAre(sample->text, testing::MatchesRegex("[4-6]:[0-9]+: .*")))
        << rest;
  }
  EXPECT_THAT(read("maze", "01\nExample 2\nab\ncd\n01\n"),
              ElementsAre("1 2\n01\n", "3 2\nab\ncd\n01\n"));
}

TEST(Reader, TakesLeetCodesPage) {
  const char* page = R"(Example 1:

Input: grid = ["@a"]
Output: 1
Explanation: One step is the output we want, as in ["@a"].
Example 2:
Input
grid =
["@.a"]
Output
2
)";
  EXPECT_THAT(read("maze", page), ElementsAre("1 2\n@a\n", "= 1", "1 3\n@.a\n", "= 2"));
  EXPECT_THAT(read("maze", "grid =\n[\"@a\"]"), ElementsAre("1 2\n@a\n"));
  EXPECT_THAT(read("maze", "입력 : rows = [ '@a' ]"), ElementsAre("1 2\n@a\n"));
}

TEST(Reader, KeepsASurrogatePairAcrossChunks) {
  const std::string text = recode("\uFEFF1 3\n0\U0001F3F91", "UTF-8", "UTF-16LE");
  EXPECT_THAT(read("maze", text, 1), ElementsAre(HasSubstr("'\U0001F3F9'")));
}

TEST(Reader, RefusesAnEndlessLine) {
  CaseReader reader([](std::span<char> room) {
    std::ranges::fill(room, '.');
    return room.size();
  });
  EXPECT_THAT([&] { reader.find_case(); }, testing::ThrowsMessage<InputError>(HasSubstr("longer")));
}

TEST(Alphabet, FindsAnyStrangerAtAnyPlaceOfARow) {
  constexpr std::string_view characters = "#.01@ABCxyz";
  constexpr Alphabet alphabet(characters, Phrase{"cells", "칸"});
  for (const std::size_t size : {1, 15, 16, 17, 32, 50}) {
    for (std::size_t at = 0; at < size; ++at) {
      std::string row(size, '.');
      for (int byte = 0; byte < 256; ++byte) {
        row[at] = static_cast<char>(byte);
        ASSERT_EQ(alphabet.has_all(row), characters.find(row[at]) != std::string_view::npos);
      }
    }
  }
}

}  // namespace
}  // namespace gridwit
