#include "support/command.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "platform/files.hpp"

namespace gridwit::test {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class JudgeAuto : public ::testing::Test {
 protected:
  void add(std::string_view path, std::string_view source = "print(-7)\n") {
    study_.write(path, source);
  }

  Finished judge(const std::string& arguments) {
    return run_shell("unset GRIDWIT_PROBLEMS; cd " + study_.path() + " &&" +
                     " \"$GRIDWIT\" judge auto --seconds 2 " + arguments);
  }

  std::string contents(std::string_view path) { return read_file(study_.path(path)); }

 private:
  Scratch study_;
};

TEST_F(JudgeAuto, DrawsOneTableByProblemInEveryForm) {
  add("a/캐슬 디펜스.py");
  add("b/BOJ_1194_@all|`x`.py");
  add("swea/1194.py");
  add("BOJ_14502.py");
  add("README.md");
  add("12100.py", "print(f'#{1} 0')\n");
  const Finished run = judge(". --markdown r.md --csv r.csv --html r.html");
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_THAT(run.out,
              ContainsRegex("\n1194 [^\n]*WA.*\n17135 [^\n]*WA.*\n14502 [^\n]*--problems"));
  EXPECT_THAT(run.out, ContainsRegex("swea/1194.py +not judged +another site"));
  EXPECT_THAT(run.out, HasSubstr("0 of 2 accepted"));
  EXPECT_THAT(run.out, Not(HasSubstr("README")));
  EXPECT_THAT(contents("r.md"), HasSubstr("| `` b/BOJ_1194_@all\\|`x`.py `` | WA"));
  EXPECT_THAT(contents("r.csv"),
              HasSubstr("\"swea/1194.py\",,,,,,,,,,,,\"another site's problem\""));
  EXPECT_THAT(contents("r.html"), HasSubstr("17135 캐슬 디펜스"));
}

TEST_F(JudgeAuto, GivesNoScoreWhenNothingWasJudged) {
  add("B1194.py");
  EXPECT_THAT(judge(". --dry-run").out, ::testing::EndsWith("\n\nNo file was judged.\n"));
}

TEST_F(JudgeAuto, TakesGitsListHoweverItIsPassed) {
  add("가 나/B1194 x.py");
  add("B17135 y.py");
  add("list",
      "README.md\n\"\\352\\260\\200 \\353\\202\\230/B1194 x.py\"\nB17135 y.py\ngone/B1194.py\n");
  for (const char* list : {"- <list", "$(cat list)", "\"$(cat list)\""}) {
    const Finished run = judge(std::string("--dry-run --json ") + list);
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.out, HasSubstr(R"("가 나/B1194 x.py","verdict":null,"problem":"1194")"));
    EXPECT_THAT(run.out, HasSubstr(R"("B17135 y.py","verdict":null,"problem":"17135")"));
    EXPECT_THAT(run.out, ContainsRegex("gone/B1194.py[^\n]*deleted"));
    EXPECT_EQ(std::ranges::count(run.out, '\n'), 3) << run.out;
  }
  for (const char* nothing : {"", "''", "- </dev/null"}) EXPECT_EQ(judge(nothing).status, 0);
}

TEST_F(JudgeAuto, TakesAListThatPowerShellWrote) {
  add("B1194 가.py");
  for (const char* encoding : {"UTF-8", "UTF-16LE"}) {
    add("list", recode(std::string(utf8_bom) + "B1194 가.py\r\n", "UTF-8", encoding));
    const Finished run = judge("--dry-run --json - <list");
    EXPECT_THAT(run.out, HasSubstr(R"("B1194 가.py","verdict":null,"problem":"1194")"));
    EXPECT_EQ(std::ranges::count(run.out, '\n'), 1) << run.out;
  }
}

TEST_F(JudgeAuto, KeepsTheOtherResultsWhenAProblemIsBroken) {
  add("problems/9001/metadata.yaml", "title: 빈 문제\n");
  add("problems/9002/metadata.yaml", "title: 두 배로 만들기\n");
  add("problems/9002/1.in", "4\n");
  add("problems/9002/1.out", "8\n");
  add("study/BOJ_9001.py");
  add("study/두배로만들기.py", "print(2 * int(input()))\n");
  const Finished run = judge("study --problems problems");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.out, ContainsRegex("\n9002 [^\n]* AC .*\n9001 [^\n]*not judged"));
  EXPECT_THAT(run.err, HasSubstr("9001"));
}

TEST_F(JudgeAuto, SlowGivesNoVerdictOnABareTitleOrNumberThatIsRightOnlyByLuck) {
  for (int number = 20000; number < 21000; ++number) {
    add("problems/" + std::to_string(number) + "/metadata.yaml", "");
  }
  add("problems/9002/metadata.yaml", "title: 두 배로 만들기\n");
  add("problems/9002/correct.py", "print(2 * int(input()))\n");
  add("problems/9002/generator.py", "import sys\nprint(int(sys.argv[1]) % 3)\n");
  add("a/두배로만들기.py", "print(0)\n");
  add("b/두배로만들기.py", "print(int(input()) ** 2)\n");
  add("a/9002.py");
  add("c/BOJ_9002.py");
  const Finished run = judge("a b c --problems problems --json");
  EXPECT_THAT(run.out,
              ContainsRegex("\"a/두[^\n]*\"verdict\":null[^\n]*fails nearly every case of 9002"));
  EXPECT_THAT(run.out, ContainsRegex("a/9002[^\n]*fails nearly every case"));
  EXPECT_THAT(run.out, ContainsRegex("\"b/[^\n]*\"WA\""));
  EXPECT_THAT(run.out, ContainsRegex("\"c/[^\n]*\"WA\""));
  EXPECT_EQ(judge("a/9002.py --problems problems").status, 1);
}

TEST_F(JudgeAuto, RefusesWhatWouldLoseAFileOrNeedsOneProblem) {
  add("B1194.py");
  for (const char* arguments : {". --csv B1194.py", ". --watch", ". --moves 3"}) {
    EXPECT_EQ(judge(arguments).status, 2) << arguments;
  }
  EXPECT_EQ(contents("B1194.py"), "print(-7)\n");
}

}  // namespace
}  // namespace gridwit::test
