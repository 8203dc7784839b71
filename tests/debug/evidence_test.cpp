// Each method on small programs with one fault, and on those that should not alarm it.

#include "debug/evidence/evidence.hpp"

#include <gmock/gmock.h>

#include "app/judge.hpp"
#include "platform/files.hpp"
#include "platform/processes.hpp"
#include "support/command.hpp"

namespace gridwit::debug {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::string replaced(std::string text, const std::string& old, const std::string& replacement) {
  const std::size_t at = text.find(old);
  if (at == std::string::npos) throw std::logic_error("the program lacks " + old);
  return text.replace(at, old.size(), replacement);
}

std::string sample(const std::string& name) {
  return read_file(test::source_path("tests/programs/" + name));
}

/// A program that has failed a short stress test, ready for any method.
class Failing {
 public:
  Failing(const std::string& puzzle, const std::string& name, std::string text)
      : problem_(app::open_problem(puzzle, {})),
        source_{judge::language_of_source(name), {judge::source_file(name, std::move(text))}},
        syntax_(Syntax::parse(*dialect_of(*source_.language), source_.files[0].text)),
        limits_(app::limits_for(problem_, *source_.language)) {}

  /// Slow cases are dear, so this takes the verdict on trust.
  Failing& too_slow_on(const std::string& input) {
    const auto grid = read_instance(*problem_.puzzle, input)->grid();
    finding_ = {.verdict = judge::Verdict::time_limit};
    finding_.failure = judge::Counterexample{problem_.problem->grid_problem()->to_case(grid), {}};
    return *this;
  }

  /// The evidence, or an empty one.
  Evidence operator()(std::optional<Evidence> (*method)(const Context&)) {
    if (!finding_.failure) stress();
    const auto found = method({*problem_.problem, *toolchain_, source_, *syntax_, finding_,
                               finding_.failure.value(), limits_, 0, 1, [] { return false; }});
    return found.value_or(Evidence());
  }

  [[nodiscard]] int line_of(std::string_view part) const {
    const std::string_view text = syntax_->text();
    return static_cast<int>(std::ranges::count(text.substr(0, text.find(part)), '\n')) + 1;
  }

 private:
  void stress() {
    std::vector<testgen::TestCase> small;
    for (std::uint64_t number = 0; number < testgen::round_size; ++number) {
      if (!problem_.problem->is_large(number))
        small.push_back(*problem_.problem->test_case(number));
    }
    std::ranges::stable_sort(small, {}, [](const auto& test) { return test.input.size(); });
    const judge::Build built = toolchain_->build(source_, {limits_});
    if (!built.runner) throw std::logic_error(built.compiler.error_tail);
    finding_ = stress_test(*problem_.problem, *built.runner,
                           {.runs = 0, .first = small, .shrink = false, .diagnose = false});
  }

  std::unique_ptr<judge::Toolchain> toolchain_ =
      platform::native_toolchain(false, test::command_path());
  app::NamedProblem problem_;
  judge::Source source_;
  std::unique_ptr<Syntax> syntax_;
  judge::Limits limits_;
  judge::Finding finding_;
};

Failing mutant(const std::string& name, const std::string& old, const std::string& replacement) {
  const std::size_t slash = name.find('/');
  return {name.substr(0, slash), name.substr(slash + 1), replaced(sample(name), old, replacement)};
}

void expect_bad_index(const std::string& name, const std::string& text) {
  Failing program("2048", name, text);
  const Evidence evidence = program(explain_crash);
  EXPECT_THAT(evidence.cause.en, HasSubstr("`table[1]` has size 3, but the index `at` is 3"));
  EXPECT_THAT(evidence.lines, testing::ElementsAre(4, 2, 3));
}

TEST(Crashes, PythonNamesTheArrayItsSizeAndTheIndex) {
  expect_bad_index(
      "a.py", "len = 0\ntable = [[0] * 3, [0] * 3]\nfor at in range(5):\n  table[1][at] = 1\n");
}

TEST(Crashes, JavaScriptNamesTheArrayItsSizeAndTheIndex) {
  expect_bad_index("a.js",
                   "'use strict'\nconst table = [[], [[], [], []]]\nfor (let at = 0; at < 5; "
                   "at++)\n  table[1][at].push(1)\n");
}

TEST(Crashes, SlowJavaNamesTheArrayItsSizeAndTheIndex) {
  expect_bad_index("A.java",
                   "class A { public static void main(String[] words) {\nint[][] table = new "
                   "int[2][3];\nfor (int at = 0; at < 5; at++)\n  table[1][at] = 1;\n}}\n");
}

TEST(Crashes, SlowAWrongAnswerInCMayBeABadIndex) {
  expect_bad_index("a.c",
                   "#include <stdio.h>\nint table[3][3];\nint main() { for (int at = 0; at < 4; "
                   "at++)\n  putchar('0' + table[1][at]);\n}\n");
}

TEST(Crashes, SlowAWrongAnswerWithoutUndefinedBehaviourIsNoCrash) {
  EXPECT_EQ(
      Failing("2048", "a.c", "#include <stdio.h>\nint main() { puts(\"3\"); }\n")(explain_crash)
          .cause.en,
      "");
}

TEST(Crashes, AnIndexFromAQueuePointsAtTheTestThatLetItIn) {
  const Evidence evidence = Failing("2048", "a.py",
                                    "a = [0] * 3\nq = [0]\nwhile q:\n  x = q.pop()\n  a[x] = 1\n  "
                                    "if x < 3:\n    q.append(x + 1)\n")(explain_crash);
  EXPECT_THAT(evidence.lines, testing::ElementsAre(5, 1, 6));
}

TEST(Crashes, EndlessRecursionPointsAtTheCall) {
  const Evidence evidence = Failing(
      "2048", "a.py", "def f(n):\n  if n == 5:\n    print(n)\n  f(n + 1)\nf(0)\n")(explain_crash);
  EXPECT_THAT(evidence.cause.en, HasSubstr("setrecursionlimit"));
  EXPECT_THAT(evidence.lines, testing::ElementsAre(4, 2));
}

constexpr const char* forgetful_archer = R"(from collections import deque
n, m, reach = map(int, input().split())
queue = deque([(n - 1, 1, 1)])
while queue:
    x, y, d = queue.popleft()
    for dx, dy in ((0, -1), (-1, 0), (0, 1)):
        if 0 <= x + dx and 0 <= y + dy < m and d < reach + 4:
            queue.append((x + dx, y + dy, d + 1))
)";
constexpr const char* empty_field =
    "5 5 10\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";

TEST(HotLoops, SlowASearchThatRepeatsIsTooSlowButNotEndless) {
  const Evidence evidence =
      Failing("castle", "a.py", forgetful_archer).too_slow_on(empty_field)(explain_slowness);
  EXPECT_THAT(evidence.cause.en, HasSubstr("the loop on line 4 took (x, y, d) = ("));
  EXPECT_THAT(evidence.lines, testing::ElementsAre(7, 8, 4));
  ASSERT_EQ(evidence.exhibits.size(), 1);
  EXPECT_LT(evidence.exhibits[0].second.en.size(), std::string_view(empty_field).size());
}

TEST(HotLoops, SlowAStateThatComesBackNeverEnds) {
  const std::string text =
      "let left = 3, rounds = 0\nwhile (left !== 0) {\n  left = 5 - left\n  rounds++\n}\n";
  const Evidence evidence =
      Failing("castle", "a.js", text).too_slow_on(empty_field)(explain_slowness);
  EXPECT_THAT(evidence.cause.en, HasSubstr("line 2 never ends"));
  const std::string long_but_finite = replaced(text, "left !== 0", "rounds < 1e15");
  EXPECT_THAT(Failing("castle", "a.js", long_but_finite)
                  .too_slow_on(empty_field)(explain_slowness)
                  .cause.en,
              HasSubstr("The time goes into the loop on line 2"));
}

TEST(HotLoops, SlowAMazeWithoutAVisitedTableCircles) {
  const Evidence evidence = mutant("maze/Moon.java", "if (done[r][c][mask]) continue;", "")
                                .too_slow_on("1 5\n0..#1\n")(explain_slowness);
  EXPECT_THAT(evidence.cause.en, HasSubstr("line 20 does not seem to end"));
}

TEST(PlainCases, AnUncalledSearchIsUnfinished) {
  Failing program =
      mutant("castle/enemies.py",
             "print(max(game(archers) for archers in combinations(range(M), 3)))", "");
  const Evidence evidence = program(explain_plainly);
  EXPECT_THAT(evidence.cause.en,
              AllOf(HasSubstr("unfinished"), HasSubstr("`game` on line 8 is never called"),
                    HasSubstr("prints nothing")));
  EXPECT_EQ(evidence.lines, std::vector{8});
}

TEST(PlainCases, AnUnusedRangeIsBlamedButNotAnUnusedSizeOrHelper) {
  EXPECT_THAT(mutant("castle/enemies.py", "d <= D", "d <= 2")(explain_plainly).cause.en,
              HasSubstr("`D` is read on line 4"));
  const std::string text =
      replaced(replaced(sample("castle/enemies.py"), "range(M)", "range(3)"), "def game",
               "def show(rows):\n    for row in rows:\n        print(row)\ndef game");
  EXPECT_EQ(Failing("castle", "a.py", text)(explain_plainly).cause.en, "");
}

TEST(PlainCases, ADebugPrintIsToldFromTheAnswer) {
  Failing program =
      mutant("castle/enemies.py", "    return total", "    print(archers)\n    return total + 1");
  EXPECT_EQ(program(explain_plainly).lines, std::vector{program.line_of("print(archers)")});
}

TEST(PlainCases, TheCallOfAFunctionThatOnlyPrintsComesFirst) {
  const std::string text =
      replaced(replaced(sample("castle/enemies.py"), "    return total",
                        "    show(archers)\n    return total + 1"),
               "def game", "def show(rows):\n    for row in rows:\n        print(row)\ndef game");
  Failing program("castle", "a.py", text);
  EXPECT_THAT(program(explain_plainly).lines, testing::ElementsAre(program.line_of("show(archers)"),
                                                                   program.line_of("print(row)")));
}

TEST(States, RightMovesAreNotBlamedWhenTheNextCallForgetsTheirBoard) {
  Failing program("2048", "a.py", R"(n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
def best(left):
    board = [row[:] for row in start]
    for i in range(n):
        tiles = [tile for tile in board[i] if tile]
        for j in range(len(tiles) - 1):
            if tiles[j] == tiles[j + 1]:
                tiles[j], tiles[j + 1] = 2 * tiles[j], 0
        tiles = [tile for tile in tiles if tile] + [0] * n
        for j in range(n):
            board[i][j] = tiles[j]
    top = 0
    for _ in range(left):
        top = max(top, best(left - 1))
    return top
print(best(2))
)");
  EXPECT_EQ(program(watch_states).cause.en, "");
}

TEST(States, SlowAWrongMergeIsShownBesideTheRightOne) {
  for (auto [name, old, wrong, line] :
       {std::tuple{"2048/rows.py", "rest[i] * 2, 0", "rest[i] * 2, rest[i]", "if rest[i] =="},
        {"2048/rotate.cpp", "open = false;\n        } else", "} else", "if (open &&"},
        {"2048/Tilt.java", "map[nr][nc] *= 2;", "map[nr][nc] *= 4;",
         "if (map[nr][nc] == map[r][c]"}}) {
    Failing program = mutant(name, old, wrong);
    const Evidence evidence = program(watch_states);
    // The C++ program writes its board through a member, where no write is watched.
    if (std::string_view(name).ends_with(".cpp")) {
      EXPECT_THAT(evidence.lines, testing::IsEmpty());
    } else {
      EXPECT_THAT(evidence.lines, Contains(program.line_of(line))) << name;
    }
    ASSERT_THAT(evidence.exhibits, Not(testing::IsEmpty())) << name;
    EXPECT_THAT(evidence.exhibits[0].second.en, HasSubstr("[")) << name;
  }
}

TEST(States, SlowRightMovesRaiseNoAlarmThoughTheAnswerIsWrong) {
  EXPECT_EQ(mutant("2048/rows.py", "dfs(first, 0)", "dfs(first, 0) + 1")(watch_states).cause.en,
            "");
  EXPECT_EQ(mutant("2048/rotate.cpp", "solve(first, 5)", "solve(first, 3)")(watch_states).cause.en,
            "");
  EXPECT_EQ(mutant("maze/queue.c", "now.steps + 1", "now.steps + 2")(watch_states).cause.en, "");
}

TEST(States, SlowAnOpenDoorPointsAtItsTest) {
  Failing program =
      mutant("maze/queue.c", "cell >= 'A' && cell <= 'F'", "cell > 'A' && cell <= 'F'");
  const Evidence evidence = program(watch_states);
  EXPECT_THAT(evidence.cause.en, HasSubstr("walks through door A"));
  EXPECT_THAT(evidence.lines, Contains(program.line_of("cell > 'A'")));
}

TEST(States, EveryPlayOfTheCastleIsLegalAndAStrayEnemyIsNot) {
  const app::NamedProblem castle = app::open_problem("castle", {});
  const auto space =
      castle.problem->grid_problem()->state_space({3, 3, 1, {1, 0, 0, 0, 1, 0, 1, 0, 1}});
  const std::vector<testgen::State> states{space->start,
                                           {1, 0, 0, 0, 1, 0, 0, 0, 0},
                                           {0, 0, 0, 1, 0, 0, 0, 1, 0},
                                           {1, 0, 0, 1, 0, 0, 0, 1, 0}};
  const auto numbers = space->classify(states);
  EXPECT_TRUE(numbers[0] && numbers[1]);
  EXPECT_EQ(numbers[1], numbers[2]) << "before and after the enemies move";
  EXPECT_FALSE(numbers[3]);
  EXPECT_EQ(space->explain(std::vector{states[0], states[3]}).parts, std::vector<std::size_t>{0});
}

}  // namespace
}  // namespace gridwit::debug
