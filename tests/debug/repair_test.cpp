#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "debug/edits/proposals.hpp"
#include "debug/repair/variants.hpp"
#include "debug/repair/verify.hpp"
#include "platform/files.hpp"
#include "platform/processes.hpp"
#include "puzzles/registry.hpp"
#include "support/command.hpp"

namespace gridwit::debug {
namespace {

using Replacements = std::vector<std::pair<std::string, std::string>>;

std::string sample_program(const std::string& path, const Replacements& replacements = {}) {
  std::string text = read_file(test::source_path("tests/programs/" + path));
  for (const auto& [old, wrong] : replacements) text.replace(text.find(old), old.size(), wrong);
  return text;
}

struct Seeded {
  const char* name;
  std::string path;
  Replacements faults;
};

class SlowRepair : public testing::TestWithParam<Seeded> {};

TEST_P(SlowRepair, GivesTheRightProgramBack) {
  const std::string& path = GetParam().path;
  const test::Scratch scratch;
  const std::string wrong = scratch.write(path, sample_program(path, GetParam().faults));
  const auto run = test::run_gridwit({"debug", path.substr(0, path.find('/')), wrong, "--json",
                                      "--seconds", "600", "--fixed", scratch.path("fixed")});
  EXPECT_EQ(run.status, 1) << run.err;
  ASSERT_TRUE(nlohmann::json::parse(run.out)["patch"].is_string()) << run.out;
  EXPECT_EQ(read_file(scratch.path("fixed")), sample_program(path));
}

INSTANTIATE_TEST_SUITE_P(
    Faults, SlowRepair,
    testing::Values(
        Seeded{"RowsForColumns", "castle/Defense.java", {{"from; x < width", "from; x < height"}}},
        Seeded{"StackForQueue", "maze/sets.py", {{"popleft", "pop"}}},
        Seeded{"TwoFaults",
               "castle/scan.c",
               {{"distance > range", "distance >= range"}, {"k < m", "k < n"}}},
        Seeded{"PrintAndNoMark",
               "maze/levels.cpp",
               {{"        visited[key][y][x] = true;\n", ""},
                {"      q.pop();\n", "      q.pop();\n      cout << \"at \" << cur.y;\n"}}}),
    [](const auto& seeded) { return seeded.param.name; });

TEST(Repair, SlowAFixThatLeavesTheProgramTooSlowGivesItsLineAndNoPatch) {
  // No edit looks inside a macro.
  const std::string stall =
      "#define printf(f, x) ({ while (*(volatile int*)&n > 14); printf(f, x); })\nint n, m";
  const std::string text =
      sample_program("castle/scan.c", {{"k < m", "k < n"}, {"int n, m", stall}});
  const test::Scratch scratch;
  const auto run = test::run_gridwit({"debug", "castle", scratch.write("a.c", text), "--json"});
  const auto record = nlohmann::json::parse(run.out);
  const auto line = 1 + std::ranges::count(text.substr(0, text.find("k < n")), '\n');
  EXPECT_EQ(record["patch"], nullptr);
  EXPECT_EQ(record["lines"][0], line);
  EXPECT_THAT(record["cause"].get<std::string>(), testing::HasSubstr("within the limits"));
}

/// A castle program, ready to be examined.
struct Examined {
  Examined(const std::string& name, const std::string& text)
      : source{judge::language_of_source(name), {judge::source_file(name, text)}},
        syntax(Syntax::parse(*dialect_of(*source.language), text)) {}

  testgen::GridProblem problem = open_puzzle("castle")->problem();
  std::unique_ptr<judge::Toolchain> toolchain =
      platform::native_toolchain(true, test::command_path());
  judge::Source source;
  std::unique_ptr<Syntax> syntax;
  judge::Finding finding;
  judge::Counterexample failure;
  Context context{problem,
                  *toolchain,
                  source,
                  *syntax,
                  finding,
                  failure,
                  {10, 1024 * judge::mebibyte},
                  0,
                  2,
                  [] { return false; }};
};

TEST(Verify, SlowRejectsAPatchThatOnlyDodgesTheKnownFailure) {
  const std::string right = sample_program("castle/scan.c");
  const Examined program("scan.c", right);
  const std::vector known{program.problem.test_case(0).value()};
  const std::string dodge = R"(printf("%d\n", )" + known[0].answer + ");";
  const Verification dodged =
      verify(program.context,
             sample_program("castle/scan.c", {{R"(printf("%d\n", best);)", dodge}}), known);
  EXPECT_FALSE(dodged.passed);
  ASSERT_TRUE(dodged.failure);
  EXPECT_NE(dodged.failure->answer, known[0].answer);

  const Verification mended = verify(program.context, right, known);
  EXPECT_TRUE(mended.passed);
  EXPECT_GE(mended.cases, testgen::round_size);
}

TEST(Variants, SlowAreStoppedByStepsInEveryLanguage) {
  const Replacements programs{
      {"a.c",
       "#include <stdio.h>\nint main() { int n = 0; while (n < 3000) n++; printf(\"%d\", n); }"},
      {"A.java",
       "class A { public static void main(String[] a) { int n = 0; try { while (n < 3000) n++; }"
       " catch (Throwable t) {} System.out.print(n); } }"},
      {"a.py", "n = 0\ntry:\n  while n < 3000: n += 1\nexcept:\n  pass\nprint(n, end='')\n"},
      {"a.js", "let n = 0\nwhile (n < 3000) n++\nprocess.stdout.write(`${n}`)\n"}};
  for (const auto& [name, text] : programs) {
    SCOPED_TRACE(name);
    const Examined program(name, text);
    const auto variant = VariantBuilder(program.context).build(*program.syntax);
    ASSERT_TRUE(variant);
    EXPECT_EQ(variant->run("", 4096).output, "3000");
    EXPECT_EQ(variant->run("", 2048).exit_reason, judge::ExitReason::time_limit);
    EXPECT_EQ(variant->count_steps("", 1 << 20), 4096);
  }
}

TEST(Variants, SlowAJavaFormThatMayEndWithoutAValueSpoilsNoOther) {
  const Examined program(
      "A.java",
      "class A { static int f() { int n = 0; while (true) if (++n > 2) return n; }\n"
      "public static void main(String[] a) { System.out.print(f()); } }");
  const Node& endless = *program.syntax->root().all({Kind::boolean})[0];
  std::vector<Edit> edits(32, {{Editor(*program.syntax).replace(endless, "n < 1")}});
  edits[0] = {};
  const auto variants = VariantBuilder(program.context).build(*program.syntax, edits);
  ASSERT_TRUE(variants[0] && variants[1]);
  EXPECT_EQ(variants[0]->run("", 100).output, "3");
  EXPECT_EQ(variants[1]->run("", 100).exit_reason, judge::ExitReason::crashed);
}

TEST(Variants, SlowEachFormOfASchemaRunsAsItsOwnProgramDoes) {
  const std::string input = "4 5 2\n1 0 1 1 0\n0 1 1 0 1\n1 1 0 0 1\n0 0 1 1 0\n";
  // In Java, since an edit of C may make its behaviour undefined.
  const std::string name = "Defense.java";
  const Examined program(name, sample_program("castle/" + name));
  std::vector<Edit> edits = propose_edits(*program.syntax, {});
  edits = VariantBuilder::take_round(*program.syntax, edits, 1, false);
  VariantBuilder builder(program.context);
  const auto variants = builder.build(*program.syntax, edits);
  std::set<std::string> outputs;
  for (std::size_t i = 0; i < edits.size(); i += 9) {
    const auto edited =
        Syntax::parse(program.syntax->dialect(), splice(program.syntax->text(), edits[i].changes));
    SCOPED_TRACE(edited->text());
    const auto alone = builder.build(*edited);
    if (!alone) continue;
    ASSERT_TRUE(variants[i]);
    const judge::Run run = alone->run(input, 100'000);
    if (run.exit_reason != judge::ExitReason::finished) continue;
    EXPECT_EQ(variants[i]->run(input, 100'000).output, run.output);
    outputs.insert(run.output);
  }
  EXPECT_GT(outputs.size(), 1);
}

}  // namespace
}  // namespace gridwit::debug
