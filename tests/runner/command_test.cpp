// `gridwit judge` as its users meet it.

#include "support/command.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/unicode.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "runner/processes.hpp"

namespace gridwit::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

class Judge : public testing::Test {
 protected:
  /// An executable in which `solve` prints the right answer.
  std::string script(const std::string& name, const std::string& body) {
    std::string path = scratch.write(
        name, "#!/bin/sh\nsolve() { '" + command_path() + "' solve castle; }\n" + body + "\n");
    chmod(path.c_str(), S_IRWXU);
    return path;
  }

  /// Runs `gridwit judge castle WORDS` in the scratch folder; WORDS go through a shell.
  Finished judge(const std::string& words, const std::string& environment = "") {
    return run_shell("cd '" + scratch.path() + "' && " + environment +
                     " \"$GRIDWIT\" judge castle --seconds 0.2 " + words);
  }

  Scratch scratch;
};

TEST_F(Judge, AcceptsARightProgramWithoutCallingItProved) {
  script("right", "solve");
  const Finished english = judge("right");
  EXPECT_EQ(english.status, 0) << english.err;
  EXPECT_THAT(english.out,
              AllOf(StartsWith("right: AC"), HasSubstr("Cases passed: "),
                    testing::AnyOf(HasSubstr("no proof"), HasSubstr("too few cases"))));
  const Finished hurried = judge("right --lang ko --seconds 0.001");
  EXPECT_EQ(hurried.status, 0);
  EXPECT_THAT(hurried.out, HasSubstr("AC (케이스가 너무 적어"));
}

TEST_F(Judge, SlowTimeUnderCtrlZIsNotCharged) {
  // It is wrong only from its 30th run on.
  const std::string runs = scratch.write("runs", "");
  const std::string program = script(
      "late", "echo >> '" + runs + "'; [ $(wc -l < '" + runs + "') -ge 30 ] && echo -1 || solve");
  Process judge({command_path(), "judge", "castle", program, "--seconds", "2", "--no-sandbox"});
  ASSERT_TRUE(eventually([&] { return !read_file(runs).empty(); }));
  kill(judge.id(), SIGSTOP);
  std::this_thread::sleep_for(std::chrono::seconds(7));
  kill(judge.id(), SIGCONT);
  EXPECT_EQ(judge.wait().status, 1);
}

TEST_F(Judge, SamsungsFormatIsNamed) {
  scratch.write("count.py", R"(for case in range(1, int(input()) + 1):
    rows = int(input().split()[0])
    print(f"#{case}", sum(input().count("1") for row in range(rows)))
)");
  script("numbered", "echo \"#1 $(solve)\"");
  for (const char* program : {"count.py", "numbered"}) {
    EXPECT_THAT(judge(program).out,
                AllOf(HasSubstr("SW Expert Academy"), Not(HasSubstr("debug prints")),
                      Not(HasSubstr("unknown"))));
  }
}

TEST_F(Judge, AKoreanReportHasKoreanWordsForTheMistakeAndThePlan) {
  const Finished run =
      judge("--seconds 100 --lang ko '" + source_path("examples/wrong_tie.py") + "'");
  EXPECT_THAT(run.out, AllOf(HasSubstr("번 열에"), HasSubstr(" (tie-nearest-row)"),
                             Not(HasSubstr("원인: tie"))));
}

TEST_F(Judge, SavedCounterexamplesAreReadBackAndReplaceNothing) {
  script("wrong", "echo -1");
  const std::string input =
      json::parse(judge("wrong --json --save kept --cases kept").out)["input"];
  judge("wrong --save kept");
  const auto files = list_folder(scratch.path("kept"));
  ASSERT_EQ(files.size(), 2U);
  const std::string saved = scratch.path("kept/" + files[0].name);
  EXPECT_EQ(read_file(saved), input);
  EXPECT_EQ(read_file(scratch.path("kept/" + files[1].name)),
            run_gridwit({"solve", "castle", saved}).out);

  replace_file(saved, "3 3 1\n1 1 1\n1 1 1\n1 1 1\n");
  judge("wrong --save kept");
  EXPECT_EQ(list_folder(scratch.path("kept")).size(), 4U);
  EXPECT_THAT(read_file(saved), HasSubstr("1 1 1"));
  EXPECT_EQ(judge("wrong --save wrong").status, 2);
}

TEST_F(Judge, WatchJudgesEachSaveWithTheLastCounterexampleFirst) {
  const std::string wrong_with_four_columns =
      "read n m d < input.txt; [ $m = 4 ] && echo -1 || solve";
  const std::string program = script("program", wrong_with_four_columns);
  Process judge(
      {command_path(), "judge", "castle", program, "--watch", "--json", "--seconds", "3"});
  const auto printed = [&](std::size_t count) {
    return eventually([&] { return lines_of(judge.out()).size() == count; });
  };
  ASSERT_TRUE(printed(1));
  std::filesystem::rename(script("new", wrong_with_four_columns), program);
  ASSERT_TRUE(printed(2));
  kill(judge.id(), SIGINT);
  const Finished run = judge.wait();
  EXPECT_EQ(run.status, 1);
  EXPECT_GT(json::parse(lines_of(run.out)[0])["cases"], 1);
  EXPECT_EQ(json::parse(lines_of(run.out)[1])["cases"], 1);
}

TEST_F(Judge, TheCounterexampleCanBePastedIntoSolve) {
  script("wrong", R"(printf '\033[2J\377\n')");
  const json record = json::parse(judge("wrong --json").out);
  EXPECT_EQ(record["verdict"], "WA");
  EXPECT_EQ(record["got"], "\\x1B[2J\\xFF");
  EXPECT_TRUE(record["mistake"].is_null());
  const std::string input = record["input"];
  EXPECT_EQ(run_gridwit({"solve", "castle"}, input).out,
            record["expected"].get<std::string>() + "\n");

  const Finished report = judge("wrong --lang ko");
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.out,
              AllOf(HasSubstr("틀렸습니다"), HasSubstr("반례:\n" + input), Not(HasSubstr("\x1B"))));
}

TEST_F(Judge, EachFailureComesWithWhatHelps) {
  script("crash", "echo last words >&2; kill -SEGV $$");
  EXPECT_THAT(judge("crash").out,
              AllOf(HasSubstr("RTE"), HasSubstr("SIGSEGV"), HasSubstr("last words")));
  script("chatty", "echo 'trying 0 1 2'; solve");
  EXPECT_THAT(judge("chatty").out, AllOf(HasSubstr("WA"), HasSubstr("debug prints")));
  scratch.write("-broken.c", "int main() { return missing; }");
  const Finished broken = judge("-- -broken.c");
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.out, AllOf(HasSubstr("CE"), HasSubstr("-broken.c:1:")));
}

TEST_F(Judge, AClassIsOneAlignedTable) {
  script("반/김철수/풀이\u2005（1）", "solve");
  script("반/lee/a\nb", "echo -7");
  scratch.write("반/박/틀림.c", "int main( {");
  scratch.write("반/최/main.rs", "");
  scratch.write("반/README.md", "");
  scratch.write("반/.git/hook.py", "");
  const Finished run = judge("반");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, AllOf(HasSubstr("main.rs"), Not(HasSubstr("README"))));
  const auto lines = lines_of(run.out);
  ASSERT_GE(lines.size(), 6U);
  const auto column = [&](std::size_t line, const char* word) {
    EXPECT_THAT(lines[line], HasSubstr(word));
    return display_width(lines[line].substr(0, lines[line].find(word)));
  };
  EXPECT_EQ(column(1, "WA ("), column(0, "verdict"));
  EXPECT_EQ(column(2, "AC ("), column(0, "verdict"));
  EXPECT_EQ(column(3, "CE ("), column(0, "verdict"));
  EXPECT_THAT(lines[5], HasSubstr(" of 3 accepted"));
}

TEST_F(Judge, TheCsvHasAByteOrderMarkAndNoFormula) {
  script("=한글,\"a\"", "echo ' @SUM(1)'");
  script("+b", "echo -7");
  script("c", "echo -7+1");
  EXPECT_EQ(judge("=* +b c --csv out.csv").status, 1);
  EXPECT_THAT(read_file(scratch.path("out.csv")),
              AllOf(StartsWith("\xEF\xBB\xBFprogram,"), HasSubstr("\r\n\"'=한글,\"\"a\"\"\","),
                    HasSubstr(",\"' @SUM(1)\","), HasSubstr("\r\n\"'+b\","), HasSubstr(",\"-7\","),
                    HasSubstr(",\"'-7+1\",")));
}

TEST_F(Judge, AReportNeverReplacesAProgram) {
  scratch.write("a.py", "print(1)");
  scratch.write("b.py", "print(2)");
  EXPECT_EQ(judge("--csv *.py").status, 2);
  EXPECT_EQ(read_file(scratch.path("a.py")), "print(1)");
  const Finished nowhere = judge("a.py --csv missing/out.csv");
  EXPECT_EQ(nowhere.status, 2);
  EXPECT_EQ(nowhere.out, "");
}

TEST_F(Judge, ACommandIsSplitIntoWordsButNotExpanded) {
  script("my right", "solve");
  script("echoes", "echo \"$1\"");
  EXPECT_EQ(judge("--cmd 'sh \"my right\"'").status, 0);
  EXPECT_EQ(judge("--cmd 'sh {} ignored' 'my right'").status, 0);
  EXPECT_EQ(json::parse(judge("--json --cmd './echoes $(id);*'").out)["got"], "$(id);*");
}

TEST_F(Judge, SlowAMentorsCasesAreRunAndChecked) {
  const std::string own = "3 7 9\n1 0 0 1 1 0 1\n0 1 1 0 0 0 1\n1 1 0 1 0 1 1\n";
  scratch.write("own.txt", own);
  script("almost", "cmp -s input.txt '" + scratch.path("own.txt") + "' && echo 99 || solve");
  scratch.write("cases/a.in", "3 7 9\r\n1001101\r\n0110001\r\n1101011");
  scratch.write("cases/a.out", "77\r\n");
  scratch.write("cases/small.in", "1 3 1\n1 1 1\n");
  EXPECT_EQ(judge("almost").status, 0);
  const Finished run = judge("almost --cases cases --json");
  EXPECT_EQ(json::parse(run.out)["input"], own);
  EXPECT_THAT(run.err, AllOf(HasSubstr("a.out:1: warning"), HasSubstr("small.in:1: warning")));

  EXPECT_EQ(json::parse(judge("almost --cases own.txt --json").out)["input"], own);
  scratch.write("texts/a.txt", own + "answer: 77\n");
  scratch.write("texts/b.txt", own + "\nMine fails on this one, too.\n");
  scratch.write("texts/README.txt", "Cases of week one");
  const Finished texts = judge("almost --cases texts --json");
  EXPECT_EQ(json::parse(texts.out)["input"], own);
  EXPECT_THAT(texts.err, AllOf(HasSubstr("a.txt:5: warning"), HasSubstr("b.txt:6: warning"),
                               HasSubstr("README.txt:1:")));

  scratch.write("cases/bad.in", "3 3 1\n0 0 0\n0 x 0\n");
  const Finished bad = judge("almost --cases cases");
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.err, HasSubstr("cases/bad.in:3:3: "));
}

TEST_F(Judge, WithoutToolsItSaysWhatToInstallAndJudgesTheRest) {
  script("one", "solve");
  script("two", "solve");
  scratch.write("Main.java", "");
  const Finished run = judge("one Main.java two --json", "PATH=/nowhere");
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(lines_of(run.out).size(), 2U);
  EXPECT_THAT(lines_of(run.err), testing::ElementsAre(HasSubstr("unconfined"),
                                                      HasSubstr("apt-get install default-jdk")));
}

TEST_F(Judge, AProgramThatWrecksItsFolderDoesNotStopTheClass) {
  script("a", "solve; rm -r \"$PWD\"");
  script("b", "solve");
  const Finished run = judge("a b --json --no-sandbox --seconds 2 --threads 1");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("cannot judge a: "));
  EXPECT_EQ(json::parse(run.out)["program"], "b");
}

TEST_F(Judge, ASandboxThatCannotStartIsReportedAndLeftOut) {
  script("right", "solve");
  script("bin/bwrap", "exit 1");
  const Finished run = judge("right", "PATH=$PWD/bin");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, HasSubstr("cannot make a sandbox"));
}

TEST_F(Judge, BadUsageNamesItsCause) {
  scratch.write("notes/a.txt", "");
  for (const auto& [words, cause] : {std::pair{"", "needs a program"},
                                     {"gone.py", "gone.py"},
                                     {"--cmd true --json >&-", "cannot write"},
                                     {"notes", "found no"},
                                     {"notes/a.txt", "--cmd"},
                                     {"--cmd no-such-command", "no-such-command"},
                                     {"--cmd true --cases notes", "no .in file"},
                                     {"--cmd true --cases gone.txt", "gone.txt"}}) {
    const Finished run = judge(words);
    EXPECT_EQ(run.status, 2) << words;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST_F(Judge, LeavesNoProcessOrFileHoweverItEnds) {
  const std::string temporary = scratch.path("tmp");
  mkdir(temporary.c_str(), S_IRWXU);
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    for (const char* flag : {"--json", "--no-sandbox"}) {
      SCOPED_TRACE(testing::Message() << "signal " << signal << " " << flag);
      const std::string mark = marked_seconds();
      const std::string program =
          script("stuck.sh", "t=" + mark + "; (setsid sleep $t &); sleep $t");
      Process judge({"env", "TMPDIR=" + temporary, command_path(), "judge", "maze", program, flag});
      ASSERT_TRUE(eventually([&] { return sleepers(mark) >= 2; }));
      kill(judge.id(), signal);
      const auto clean = [&] {
        return sleepers(mark) == 0 && std::filesystem::is_empty(temporary);
      };
      EXPECT_EQ(judge.wait().status, signal == SIGKILL ? 128 + SIGKILL : 3);
      EXPECT_TRUE(signal == SIGKILL ? eventually(clean) : clean());
    }
  }
}

}  // namespace
}  // namespace gridwit::test
