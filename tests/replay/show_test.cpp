// `gridwit show` and the judge's replays, as a pipe sees them.

#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/command.hpp"

namespace gridwit::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view maze = "2 5\nb0BF1\n#f###\n";

TEST(Show, PipedFramesHaveNoEscapeCodes) {
  const Finished shown = run_gridwit({"show", "maze"}, maze);
  EXPECT_EQ(shown.status, 0);
  EXPECT_THAT(shown.out, AllOf(HasSubstr("The answer is 7."), HasSubstr("Frame 8 of 8"),
                               HasSubstr("= 100010 (34)"), Not(HasSubstr("\x1b"))));
  EXPECT_EQ(shown.err, "");
}

TEST(Show, EveryCaseOfAFileIsShown) {
  const Finished shown = run_gridwit({"show", "2048", "--lang", "ko"}, "1\n2\n1\n8\n");
  EXPECT_THAT(shown.out, AllOf(HasSubstr("정답은 2입니다."), HasSubstr("정답은 8입니다.")));
}

TEST(Show, AStatedAnswerThatDiffersGetsTheWarningOfSolve) {
  const std::string_view cases = "1 2\n01\n답: 1\n1 3\n0.1\n답: 6\n";
  const Finished shown = run_gridwit({"show", "maze"}, cases);
  EXPECT_THAT(shown.err, HasSubstr("<stdin>:6"));
  EXPECT_EQ(shown.err, run_gridwit({"solve", "maze"}, cases).err);
}

TEST(Show, YourPlanRunsBesideTheBest) {
  const Finished shown = run_gridwit({"show", "maze", "--plan", "LRLRDURRR"}, maze);
  EXPECT_EQ(shown.status, 0);
  EXPECT_THAT(shown.out, AllOf(HasSubstr("The answer is 7. Your plan scores 9."),
                               HasSubstr("first differ here"), HasSubstr("gained nothing")));
}

TEST(Show, AnIllegalPlanFailsWithItsReason) {
  const Finished shown = run_gridwit({"show", "maze", "--plan", "LRRR"}, maze);
  EXPECT_EQ(shown.status, 1);
  const auto reason = HasSubstr("step 4 (R) is illegal: door F at (0, 3) needs key f");
  EXPECT_THAT(shown.out, reason);
  EXPECT_THAT(shown.err, reason);
}

TEST(Show, TheSearchIsOptional) {
  const auto layers = HasSubstr("bf: 100010 (34)");
  EXPECT_THAT(run_gridwit({"show", "maze"}, maze).out, Not(layers));
  EXPECT_THAT(run_gridwit({"show", "maze", "--search"}, maze).out, layers);
  EXPECT_EQ(run_gridwit({"show", "2048", "--search"}, "1\n2\n").status, 2);
}

TEST(Show, AStoppedSearchIsNeverCalledTheBest) {
  std::string board = "24\n";
  for (unsigned cell = 0, state = 1; cell < 24 * 24; ++cell) {
    state = state * 1'103'515'245 + 12'345;
    board += std::to_string(2U << (state >> 16U) % 9) + (cell % 24 == 23 ? '\n' : ' ');
  }
  const Finished shown =
      run_gridwit({"show", "2048", "--moves", "30", "--time-limit", "0.001"}, board);
  EXPECT_EQ(shown.status, 3);
  EXPECT_THAT(shown.out, AllOf(HasSubstr("Stopped before"), Not(HasSubstr("Best plan")),
                               Not(HasSubstr("The answer is"))));
}

TEST(Show, ALargeGridIsPrintedThroughAWindow) {
  constexpr int side = 600;
  std::string text = "600 600\n0" + std::string(side - 2, '.') + "1\n";
  for (int row = 1; row < side; ++row) text += std::string(side, '.') + '\n';
  const Finished shown = run_gridwit({"show", "maze"}, text);
  EXPECT_THAT(shown.out, AllOf(HasSubstr("Frame 600 of 600"), HasSubstr("* @ $")));
  EXPECT_LT(shown.out.size(), 600 * 1000);
}

TEST(Show, APageNeverReplacesItsInput) {
  const Scratch scratch;
  const std::string path = scratch.write("maze.txt", maze);
  EXPECT_EQ(run_gridwit({"show", "maze", path, "--html", path}).status, 2);
  EXPECT_EQ(read_file(path), maze);
}

TEST(Show, BadInputLeavesAnOlderPageWhole) {
  const Scratch scratch;
  const std::string page = scratch.write("page.html", "older");
  EXPECT_EQ(run_gridwit({"show", "maze", "--html", page}, "1 2\n01\n1 2\n0?\n").status, 2);
  EXPECT_EQ(read_file(page), "older");
}

TEST(JudgeReport, ShowsTheFrameWhereTheMistakeFirstShows) {
  const Finished judged = run_gridwit({"judge", "castle", source_path("examples/wrong_tie.py")});
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.out, AllOf(HasSubstr("tie-nearest-row"), HasSubstr("first goes astray"),
                                HasSubstr("the leftmost comes first"),
                                HasSubstr("In the program, archer"), Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace gridwit::test
