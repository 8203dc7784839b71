// `solve` and `verify`, as a user meets them.

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <thread>

#include "base/random.hpp"
#include "cli/command.hpp"
#include "platform/files.hpp"
#include "support/command.hpp"

namespace gridwit::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* small_maze = "1 5\na.0A1\n";

/// With 40 archers, no method proves this board in minutes.
std::string hard_castle() {
  Random random(1);
  std::string text = "300 300 30\n";
  for (int cell = 1; cell <= 300 * 300; ++cell) {
    text += random.chance(13) ? '1' : '0';
    text += cell % 300 == 0 ? '\n' : ' ';
  }
  return text;
}

void expect_result(const Finished& run, int status, std::string_view out,
                   const std::string& err = "") {
  EXPECT_EQ(run.status, status) << run.err;
  EXPECT_EQ(run.out, out);
  EXPECT_THAT(run.err, HasSubstr(err));
  EXPECT_EQ(run.err.empty(), err.empty()) << run.err;
}

TEST(Solve, PrintsBareAnswersOrJson) {
  const std::string cases = std::string(small_maze) + "1 3\n0A1\n";
  expect_result(run_gridwit({"solve", "1194"}, cases), 0, "6\n-1\n");
  expect_result(run_gridwit({"solve", "maze", "--reference"}, cases), 0, "6\n-1\n");
  expect_result(run_gridwit({"--lang=ko", "solve", "maze", "-", "--json"}, cases), 0,
                R"({"answer":6,"plan":"LLRRRR","optimal":true,"bound":6})"
                "\n"
                R"({"answer":-1,"plan":null,"optimal":true,"bound":-1})"
                "\n");
}

TEST(Solve, AliasesAndOptionsSetTheRules) {
  const std::string chain = "8\n2 2 4 8 16 32 64 128\n" + [] {
    std::string rows;
    for (int row = 1; row < 8; ++row) rows += "0 0 0 0 0 0 0 0\n";
    return rows;
  }();
  expect_result(run_gridwit({"solve", "12100"}, chain), 0, "128\n");
  expect_result(run_gridwit({"solve", "12094"}, chain), 0, "256\n");
  expect_result(run_gridwit({"solve", "12094", "--moves", "6"}, chain), 0, "128\n");
  expect_result(run_gridwit({"solve", "2048", "--moves", "unlimited"}, chain), 0, "256\n");
  expect_result(run_gridwit({"solve", "17135", "--archers", "4"}, "1 5 1\n11111"), 0, "4\n");
  expect_result(run_gridwit({"solve", "maze", "--goal", "all-keys"}, small_maze), 0, "2\n");
  expect_result(run_gridwit({"solve", "864"}, small_maze), 0, "2\n");
  expect_result(run_gridwit({"solve", "달이 차오른다, 가자."}, small_maze), 0, "6\n");
  expect_result(run_gridwit({"solve", "2048 (Hard)"}, chain), 0, "256\n");
  for (const char* title : {"캐슬디펜스", "캐슬 디펜스"}) {
    expect_result(run_gridwit({"solve", title}, "1 5 1\n11111"), 0, "3\n");
  }
  for (const Tier tier : available_tiers()) {
    expect_result(run_gridwit({"solve", "maze", "--tier", std::string(name_of(tier))}, small_maze),
                  0, "6\n");
  }
}

TEST(Solve, KeepsTheAnswersBeforeABadCase) {
  const Scratch folder;
  const std::string good = folder.write("good", small_maze);
  const std::string bad = folder.write("bad", std::string(small_maze) + "1 3\n0?1\n");
  expect_result(run_gridwit({"solve", "maze", good, bad, good}), 2, "6\n6\n",
                bad + ":4:2: unknown");
  expect_result(run_gridwit({"solve", "maze", good, folder.path("no")}), 2, "6\n", "no such file");
  expect_result(run_gridwit({"solve", "maze", folder.path()}), 2, "", "folder");
}

TEST(Solve, WarnsOnlyOfAStatedAnswerThatDiffers) {
  expect_result(run_gridwit({"solve", "maze"}, std::string(small_maze) + "답: 6"), 0, "6\n");
  expect_result(run_gridwit({"solve", "maze"}, std::string(small_maze) + "답: 7"), 0, "6\n",
                "<stdin>:3: warning");
}

TEST(Solve, WarnsOfProseAfterTheLastCase) {
  const std::string input = std::string(small_maze) + "여기서 틀립니다";
  const std::string warning = "<stdin>:3: warning: the text from here on";
  expect_result(run_gridwit({"solve", "maze"}, input), 0, "6\n", warning);
  expect_result(run_gridwit({"verify", "maze", "--plan", "LLRRRR"}, input), 0, "6\n", warning);
  expect_result(run_gridwit({"show", "maze", "--html", "/dev/null"}, input), 0, "", warning);
}

TEST(Outputs, NeverReplaceWhatTheUserWouldMiss) {
  const Scratch folder;
  const std::string maze = folder.write("maze", small_maze);
  const std::string plan = folder.write("plan", "LLRRRR");
  const std::string locked = folder.write("castle-000000.in", "mine");
  std::filesystem::permissions(locked, std::filesystem::perms::owner_read);
  const std::string program = source_path("examples/wrong_tie.py");
  const std::vector<std::pair<std::string, const char*>> refusals{
      {"show maze maze --html castle-000000.in", "read-only"},
      {"gen castle --out .", "read-only"},
      {"show maze --html maze <maze", "overwrite an input"},
      {"show maze maze --plan @plan --html ./plan", "overwrite an input"},
      {"show maze maze --html none/page", "no such file"},
      {"judge castle " + program + " --html --json", "--html needs a value"},
      {"judge castle " + program + " --html x --csv ./x", "would both write to ./x"},
      {"judge castle " + program + " --csv - --json", "would both write to standard output"},
  };
  for (const auto& [arguments, cause] : refusals) {
    expect_result(run_shell("cd " + folder.path() + " && $GRIDWIT " + arguments), 2, "", cause);
  }
  EXPECT_EQ(read_file(maze) + read_file(plan) + read_file(locked),
            small_maze + std::string("LLRRRRmine"));
  EXPECT_EQ(list_folder(folder.path()).size(), 3);
}

TEST(Solve, RefusesBadUsage) {
  const std::vector<std::pair<std::vector<std::string>, const char*>> usages{
      {{}, "Commands"},
      {{"slove"}, "unknown command"},
      {{"solve"}, "needs a puzzle"},
      {{"solve", "chess"}, "unknown puzzle"},
      {{"solve", "maze", "--jso"}, "unknown option"},
      {{"solve", "maze", "--threads"}, "needs a value"},
      {{"solve", "maze", "--threads", "0"}, "from 1"},
      {{"solve", "maze", "--time-limit", "nan"}, "positive"},
      {{"solve", "maze", "--archers", "2"}, "does not apply"},
      {{"solve", "maze", "--goal", "x"}, "exit|all-keys"},
      {{"solve", "2048", "--moves", "-1"}, "or `unlimited`"},
      {{"solve", "maze", "--lang", "fr"}, "en|ko"},
      {{"verify", "maze"}, "--plan"},
  };
  for (const auto& [arguments, cause] : usages)
    expect_result(run_gridwit(arguments, small_maze), 2, "", cause);
}

TEST(Solve, TheReferenceRefusesWhatItCannotHold) {
  expect_result(run_gridwit({"solve", "maze", "--reference"}, "0abcdefghijklmnopqrstuvwxyz1"), 2,
                "", "too large");
  expect_result(run_gridwit({"solve", "castle", "--archers", "40", "--reference"}, hard_castle()),
                2, "", "too large");
}

TEST(Solve, SpeaksTheLocalesLanguage) {
  expect_result(run_shell("LC_ALL= LANG=ko_KR.UTF-8 $GRIDWIT solve maze", "1 1\n0"), 2, "", "출구");
  expect_result(run_shell("LC_ALL= LANG=ko_KR.UTF-8 $GRIDWIT solve maze --lang en", "1 1\n0"), 2,
                "", "no exit");
}

TEST(Solve, NeverPassesOffAnUnprovedNumber) {
  const Finished plain =
      run_gridwit({"solve", "castle", "--archers", "40", "--time-limit", "0.2"}, hard_castle());
  EXPECT_EQ(plain.status, 3);
  EXPECT_THAT(plain.out, StartsWith("unproved best="));
  EXPECT_THAT(plain.err, AllOf(HasSubstr("stopped before the proof"), HasSubstr("--time-limit")));
}

TEST(Solve, SaysThatMemoryStoppedTheSearch) {
  const std::string floor(2998, '.');
  std::string maze = "3000 3000\n0a" + floor + '\n';
  for (int row = 2; row < 3000; ++row) maze.append(floor).append("..\n");
  const Finished run =
      run_gridwit({"solve", "maze", "--memory-limit", "1", "--json"}, maze + floor + "A1");
  EXPECT_EQ(run.status, 3);
  EXPECT_EQ(nlohmann::json::parse(run.out)["stopped_by"], "memory");
  EXPECT_THAT(run.err, HasSubstr("--memory-limit"));
}

TEST(Solve, CtrlCGivesTheBestPlanAndABound) {
  // The first answer appears once the second case has been searched for a second.
  const std::string easy = "1 40 1\n" + std::string(40, '1') + '\n';
  Process solver({command_path(), "solve", "castle", "--archers", "40", "--json"},
                 easy + hard_castle() + easy);
  while (solver.out().empty()) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  kill(solver.id(), SIGINT);
  const Finished run = solver.wait();
  EXPECT_EQ(run.status, 3);
  const auto result = nlohmann::json::parse(run.out.substr(run.out.find('\n')));
  EXPECT_EQ(result["optimal"], false);
  EXPECT_EQ(result["stopped_by"], "interrupt");
  EXPECT_LT(result["answer"], result["bound"]);
  expect_result(
      run_gridwit({"verify", "castle", "--archers", "40", "--plan", result["plan"]}, hard_castle()),
      0, result["answer"].dump() + '\n');
}

TEST(Solve, ALongSearchWithNoLimitSaysWhatItMayTake) {
  const std::vector<std::string> words{command_path(), "solve", "castle", "--archers=40",
                                       "--threads=1"};
  Process solver(words, hard_castle());
  while (solver.err().empty()) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  kill(solver.id(), SIGINT);
  const Finished run = solver.wait();
  EXPECT_THAT(run.out, StartsWith("unproved best="));
  EXPECT_THAT(run.err, testing::ContainsRegex("up to [0-9]+ MiB of memory. Ctrl-C stops it"));

  const Finished limited = run_gridwit(
      {"solve", "castle", "--archers=40", "--threads=1", "--time-limit=2.5"}, hard_castle());
  EXPECT_THAT(limited.err, Not(HasSubstr("Ctrl-C")));
}

TEST(Solve, KeepsALongStreamInOrder) {
  std::string cases;
  std::string answers;
  for (int i = 0; i < 30'000; ++i) {
    const std::string row = '0' + std::string(i % 97, '.') + '1';
    const std::string answer = std::to_string(row.size() - 1) + '\n';
    cases.append("1 ")
        .append(std::to_string(row.size()))
        .append("\n")
        .append(row)
        .append("\n=> ")
        .append(answer);
    answers += answer;
  }
  expect_result(run_gridwit({"solve", "maze", "--threads", "4"}, cases + "1 1\n?"), 2, answers,
                ":90002:1:");
  expect_result(run_shell("cat | $GRIDWIT solve maze --threads 3", cases), 0, answers);
}

TEST(Solve, AnswersBeforeTheNextCaseArrives) {
  expect_result(run_shell(R"(coproc $GRIDWIT solve 2048
      for tile in 2 4; do printf '1\n%d\n' $tile >&"${COPROC[1]}"; read -rt 60 answer <&"${COPROC[0]}"; echo $answer; done)"),
                0, "2\n4\n");
}

TEST(Solve, AFailedWriteIsAnErrorAndAClosedPipeIsNot) {
  expect_result(run_shell("$GRIDWIT solve maze >/dev/full", small_maze), 2, "", "no space left");
  for (const std::string setting : {"", "trap '' PIPE; "}) {
    expect_result(run_shell(setting + "yes $'1\\n2' 2>/dev/null | $GRIDWIT solve 2048 | head -1"),
                  0, "2\n");
  }
}

TEST(Verify, ScoresAPlanOrNamesTheIllegalStep) {
  const Scratch folder;
  expect_result(run_gridwit({"verify", "maze", "--plan", "LLRRRR"}, small_maze), 0, "6\n");
  expect_result(run_gridwit({"verify", "maze", "--plan", '@' + folder.write("plan", "LL\nRRRR\n")},
                            small_maze),
                0, "6\n");
  expect_result(run_gridwit({"verify", "maze", "--plan", "LRR"}, small_maze), 1, "",
                "step 3 (R) is illegal: door A");
  const std::string utf16 = folder.write("utf16", {"\xFF\xFE"
                                                   "L\0",
                                                   4});
  expect_result(run_gridwit({"verify", "2048", "--plan", '@' + utf16}, "2 2\n0 0"), 0, "4\n");
  expect_result(run_gridwit({"verify", "maze", "--plan", "@/dev/zero"}, small_maze), 2, "",
                "limit");
  expect_result(run_gridwit({"verify", "2048", "--plan", ""}, "1\n8"), 0, "8\n");
  expect_result(run_gridwit({"verify", "2048", "--plan", "U"}, "1\n8\n1\n8"), 2, "", "second case");
}

TEST(Help, SlowHasAWorkingExampleForEachCommand) {
  EXPECT_THAT(run_gridwit({"--version"}).out, StartsWith("gridwit 1."));
  const Scratch folder;
  const std::string prelude =
      "cd " + folder.path() + " && cp -r '" + source_path("examples") + "' . && $GRIDWIT";
  for (const cli::Command* command : cli::all_commands()) {
    const std::string example(command->example);
    EXPECT_THAT(run_gridwit({"--help"}).out, HasSubstr(example));
    EXPECT_THAT(run_gridwit({std::string(command->name), "--help", "--lang", "ko"}).out,
                HasSubstr(example));
    const Finished run = run_shell(prelude + example.substr(example.find(' ')));
    EXPECT_EQ(run.status, command->name == "judge" || command->name == "debug" ? 1 : 0)
        << example << '\n'
        << run.err;
  }
}

}  // namespace
}  // namespace gridwit::test
