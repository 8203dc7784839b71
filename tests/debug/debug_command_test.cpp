// `gridwit debug` as its users meet it.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "platform/files.hpp"
#include "support/command.hpp"

namespace gridwit::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class DebugCommand : public testing::Test {
 protected:
  /// Runs `gridwit WORDS` in the scratch folder; WORDS go through a shell.
  Finished gridwit(const std::string& words) {
    return run_shell("cd '" + scratch.path() + "' && \"$GRIDWIT\" " + words);
  }

  /// A right program but for a debug print on its line 26.
  static std::string noisy() {
    std::string text = read_file(source_path("tests/programs/castle/enemies.py"));
    return text.insert(text.rfind("\nprint("), "print('noise')\n");
  }

  Scratch scratch;
};

TEST_F(DebugCommand, SlowWritesAPatchAndLeavesTheFileAlone) {
  scratch.write("a.py", noisy());
  const Finished run = gridwit("debug castle a.py --seconds 300 --json --fixed b.py --html a.html");
  EXPECT_EQ(run.status, 1);
  const auto record = nlohmann::json::parse(run.out);
  EXPECT_EQ(record["lines"], nlohmann::json({26}));
  EXPECT_THAT(record["patch"].get<std::string>(), HasSubstr("\n-print('noise')\n"));
  EXPECT_EQ(read_file(scratch.path("a.py")), noisy());
  EXPECT_EQ(read_file(scratch.path("b.py")),
            read_file(source_path("tests/programs/castle/enemies.py")));
  EXPECT_THAT(read_file(scratch.path("a.html")), HasSubstr("@@ -"));
}

TEST_F(DebugCommand, SlowAHintHoldsThePatchBackEverywhere) {
  scratch.write("a.py", noisy());
  const Finished run = gridwit("debug castle a.py --seconds 300 --hint --fixed b.py --html a.html");
  EXPECT_THAT(run.out, AllOf(HasSubstr("> 26 | print('noise')"), HasSubstr("without --hint"),
                             Not(HasSubstr("@@ -"))));
  EXPECT_THAT(read_file(scratch.path("a.html")), Not(HasSubstr("@@ -")));
  EXPECT_THAT(run.err, HasSubstr("b.py was not written"));
  EXPECT_NE(file_kind(scratch.path("b.py")), FileKind::file);
}

TEST_F(DebugCommand, SlowShowsTheDiffOfAWindowsFileWithoutItsLineEnds) {
  std::string text;
  for (const char letter : noisy()) text += letter == '\n' ? "\r\n" : std::string(1, letter);
  scratch.write("a.py", text);
  EXPECT_THAT(gridwit("debug castle a.py --seconds 300").out, HasSubstr("\n-print('noise')\n"));
}

TEST_F(DebugCommand, ARightProgramGetsNoLineAndNoPatch) {
  const Finished run =
      gridwit("debug castle --json --seconds 0.5 " + source_path("tests/programs/castle/scan.c"));
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr(R"("lines":[],"cause":null,"patch":null)"));
}

TEST_F(DebugCommand, WhatItCannotReadStillGetsTheJudgesReport) {
  scratch.write("a.c", "int main( {\n");
  scratch.write("long.py", "print(-1)\n" + std::string(100'001, '#'));
  for (const auto& [program, why] : {std::pair{"a.c", "Only a program that compiles"},
                                     {"long.py", "too large to debug"},
                                     {"/bin/true", "need a source file"}}) {
    const Finished run = gridwit(std::string("debug castle --seconds 1 ") + program);
    EXPECT_EQ(run.status, 1) << program;
    EXPECT_THAT(run.out, AllOf(HasSubstr(std::string(program) + ": "), HasSubstr(why)));
  }
}

TEST_F(DebugCommand, RefusesToOverwriteTheProgramOrToTakeTwo) {
  scratch.write("a.py", "print(0)\n");
  scratch.write("b.py", "print(0)\n");
  for (const char* words : {"a.py --fixed ./a.py", "a.py --html b.py", "a.py b.py", ""}) {
    EXPECT_EQ(gridwit(std::string("debug castle ") + words).status, 2) << words;
  }
  EXPECT_EQ(read_file(scratch.path("a.py")), "print(0)\n");
}

TEST_F(DebugCommand, TheJudgeEndsWithTheCommandToRun) {
  scratch.write("it's $a.py", "print(-1)\n");
  EXPECT_THAT(gridwit("judge 17135 it*.py --seed 3 --seconds 0.2").out,
              testing::EndsWith("\n  gridwit debug 17135 'it'\\''s $a.py' --seed 3\n"));
}

}  // namespace
}  // namespace gridwit::test
