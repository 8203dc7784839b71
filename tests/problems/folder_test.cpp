// Problem folders through the built command.

#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "platform/files.hpp"
#include "support/command.hpp"

namespace gridwit {
namespace {

using test::Finished;
using testing::HasSubstr;
using Files = std::map<std::string, std::string>;

constexpr const char* sum = "print(sum(map(int, input().split())))\n";
constexpr const char* seed_and_one = "import sys\nprint(int(sys.argv[1]) % 90, 1)\n";

class Folders : public testing::Test {
 protected:
  std::string folder(const Files& files, const std::string& name = "problem") {
    for (const auto& [file, text] : files) scratch.write((name + '/').append(file), text);
    return scratch.path(name);
  }

  std::vector<std::string> command(std::vector<std::string> words) {
    words.insert(words.begin(), {"env", "LC_ALL=C.UTF-8", "GRIDWIT_PROBLEMS=" + collection,
                                 "XDG_CACHE_HOME=" + scratch.path("cache"), test::command_path()});
    return words;
  }
  Finished run(std::vector<std::string> words) {
    return test::Process(command(std::move(words))).wait();
  }
  Finished judge(const std::string& problem, const std::string& program, const char* lang = "en") {
    return run({"judge", problem, scratch.write("program.py", program), "--json", "--seconds", "1",
                "--lang", lang});
  }
  nlohmann::json verdict(const std::string& problem, const std::string& program) {
    const Finished judged = judge(problem, program);
    EXPECT_LT(judged.status, 2) << judged.err;
    return nlohmann::json::parse(judged.out);
  }

  test::Scratch scratch;
  std::string collection;
};

TEST_F(Folders, SlowTheExampleIsShrunkAndPatched) {
  const Finished debugged =
      run({"debug", test::source_path("examples/problem"),
           test::source_path("examples/wrong_streak.py"), "--json", "--seconds", "600"});
  EXPECT_EQ(debugged.status, 1) << debugged.err;
  const auto record = nlohmann::json::parse(debugged.out);
  EXPECT_EQ(record["input"], "2\n0 0\n");
  EXPECT_THAT(record["patch"].dump(), HasSubstr("+    if days[i] > days[i - 1]:"));
}

TEST_F(Folders, SlowAFaultAtALimitThatTheGeneratorNeverReachesIsFound) {
  const std::string right = read_file(test::source_path("examples/problem/correct.py"));
  const Finished judged =
      run({"judge", test::source_path("examples/problem"), "--json", "--seconds", "100",
           scratch.write("edge.py", right + "assert min(days) > -50\n")});
  EXPECT_EQ(nlohmann::json::parse(judged.out)["input"], "1\n-50\n");
}

TEST_F(Folders, WithoutAValidatorOnlyItsOwnInputsAreShown) {
  const auto record = verdict(folder({{"correct.py", sum}, {"generator.py", seed_and_one}}),
                              "print(min(int(input().split()[0]), 9) + 1)\n");
  EXPECT_EQ(record["input"], "10 1\n");
  EXPECT_THAT(record["notes"].dump(), HasSubstr("generator.py with seed 10"));
}

TEST_F(Folders, PairsAloneAreAllRunAndCountedOnce) {
  Files pairs{{"again.in", "0 1"}, {"again.out", "1\r\n"}};
  for (int i = 0; i < 130; ++i) {
    pairs[std::to_string(i) + ".in"] = std::to_string(i) + " 1\n";
    pairs[std::to_string(i) + ".out"] = std::to_string(i + 1) + "\n";
  }
  const Finished judged =
      run({"judge", folder(pairs), scratch.write("sum.py", sum), "--json", "--seconds", "100"});
  const auto record = nlohmann::json::parse(judged.out);
  EXPECT_EQ(record["verdict"], "AC");
  EXPECT_EQ(record["cases"], 130);
  EXPECT_EQ(record["conclusive"], true);
}

TEST_F(Folders, TheSettingsThatWindowsLeavesAreNoCase) {
  const Files files{{"a.in", "1 2\n"}, {"a.out", "3\n"}, {"desktop.ini", "[.ShellClassInfo]\n"}};
  EXPECT_EQ(verdict(folder(files), sum)["cases"], 1);
}

TEST_F(Folders, ANameMayHaveCapitalsAndANearMissIsPointedOut) {
  const Files files{{"Correct.py", sum}, {"Generator.py", seed_and_one}, {"check.py", ""}};
  const Finished made = run({"gen", folder(files)});
  EXPECT_EQ(made.out, "0 1\n");
  EXPECT_THAT(made.err, AllOf(HasSubstr("check.py: warning"), HasSubstr("name it checker")));
  EXPECT_EQ(run({"gen", folder({{"checker.py", ""}})}).err, "");
  EXPECT_THAT(run({"gen", folder({{"metadata.yml", ""}})}).err, HasSubstr("name it metadata.yaml"));
}

TEST_F(Folders, APatchOnAFewPairsClaimsNoFreshCases) {
  std::vector<std::string> words{
      "debug", folder({{"a.in", "1 7\n"}, {"a.out", "8\n"}}),
      scratch.write("minus.py", "a, b = map(int, input().split())\nprint(a - b)\n")};
  const auto honest = AllOf(HasSubstr("has few cases"), Not(HasSubstr("fresh")));
  EXPECT_THAT(run(words).out, AllOf(honest, HasSubstr("\nPatch:\n--- ")));
  words.emplace_back("--hint");
  EXPECT_THAT(run(words).out, AllOf(honest, HasSubstr("without --hint")));
}

TEST_F(Folders, SlowTimeThatALibraryTakesIsPatchedThoughNoStepShowsIt) {
  std::string numbers;
  for (int number = 0; number < 100'000; ++number) numbers += std::to_string(number) + ' ';
  const std::string problem = folder({{"1.in", numbers + '\n'}, {"1.out", "100000\n"}});
  const std::string program = "a = list(input().split())\nprint(sum(x in a for x in a))\n";
  const Finished debugged =
      run({"debug", problem, scratch.write("slow.py", program), "--json", "--seconds", "600"});
  EXPECT_THAT(debugged.out, HasSubstr("+a = set(input().split())"));
}

TEST_F(Folders, BlanksCountExceptAtTheEndOfALine) {
  const std::string stars = folder({{"a.in", "2\n"}, {"a.out", " *\n**\n"}});
  EXPECT_EQ(verdict(stars, "print(' *  \\n**\\n')")["verdict"], "AC");
  EXPECT_EQ(verdict(stars, "print(' * **')")["verdict"], "AC");
  const auto record = verdict(stars, "print('*\\n**')");
  EXPECT_EQ(record["verdict"], "WA");
  EXPECT_THAT(record["notes"].dump(), HasSubstr("blanks"));
}

TEST_F(Folders, TheCheckerDecides) {
  const std::string split =
      folder({{"a.in", "10\n"},
              {"a.out", "5 5\n"},
              {"checker.py",
               "import sys\n"
               "given, got, _ = (open(f).read().split() for f in sys.argv[1:])\n"
               "if len(got) != 2: sys.exit(2)\n"
               "if got[0] == '0': sys.exit(3)\n"
               "if sum(map(int, got)) != int(given[0]): sys.exit('bad sum')\n"}});
  EXPECT_EQ(verdict(split, "print(3, 7)")["verdict"], "AC");
  EXPECT_EQ(verdict(split, "print(10)")["verdict"], "WA");
  EXPECT_THAT(verdict(split, "print(3, 8)")["notes"].dump(), HasSubstr("bad sum"));
  const Finished failed = judge(split, "print(0, 10)");
  EXPECT_EQ(failed.status, 2);
  EXPECT_EQ(failed.out, "");
}

TEST_F(Folders, LimitsComeFromTheMetadata) {
  Files files{{"a.in", "1\n"}, {"a.out", "1\n"}};
  const std::string hungry = "data = b'1' * (200 << 20)\nprint(1)\n";
  EXPECT_EQ(verdict(folder(files), hungry)["verdict"], "AC");
  files["metadata.yaml"] = "title: 'a: b'\nauthors:\n  memoryLimitMb: x\nmemoryLimitMb: 64\n";
  EXPECT_EQ(verdict(folder(files), hungry)["verdict"], "MLE");
}

void expect_fault(const Finished& judged, const std::string& words) {
  EXPECT_EQ(judged.status, 2) << words;
  EXPECT_EQ(judged.out, "");
  EXPECT_THAT(judged.err, HasSubstr(words));
}

TEST_F(Folders, AFaultOfTheFolderIsNeverAVerdict) {
  const std::vector<std::pair<Files, std::string>> faults{
      {{{"generator.py", "raise SystemExit(4)"}}, "exit status 4"},
      {{{"generator.py", "def"}}, "does not compile"},
      {{{"generator.cpp", "#include \"testlib.h\"\n"}}, "needs testlib.h"},
      {{{"generator.go", "package main"}}, "generator.go"},
      {{{"correct.py", "1 / 0"}}, "ZeroDivisionError"},
      {{{"correct.py", "print('1' * 5_000_000)"}}, "4 MiB"},
      {{{"correct_2.py", "print(1)"}}, "disagree"},
      {{{"a.in", "1 2\n"}, {"a.out", "4\n"}}, "a.out"},
      {{{"validator.py", "assert False, 'too odd'"}}, "too odd"},
      {{{"checker.py", "raise SystemExit(1)"}}, "own answer"},
      {{{"checker.py", "[][0]"}}, "IndexError"},
      {{{"metadata.yaml", "isSpecialJudge: true"}}, "no checker.cpp"},
      {{{"metadata.yaml", "\ntimeLimitMs: 2 s"}}, "metadata.yaml:2: timeLimitMs"},
      {{{"metadata.yaml", "title: [a"}}, "cannot read this YAML"},
      {{{"metadata.yaml", "a: " + std::string(50000, '[')}}, "nested"},
      {{{"metadata.yaml", std::string(70000, '#')}}, "metadata.yaml"},
  };
  for (int number = 0; auto [files, words] : faults) {
    files.insert({{"correct.py", sum}, {"generator.py", seed_and_one}});
    expect_fault(judge(folder(files, std::to_string(number++)), "print(-1)"), words);
  }
  const std::string unsolved = folder({{"generator.py", seed_and_one}});
  expect_fault(judge(unsolved, sum), "no solution");
  expect_fault(judge(unsolved, sum, "ko"), "정답 코드");
  expect_fault(judge(folder({{"correct.py", sum}}, "bare"), sum), "no cases");
  expect_fault(judge(folder({{"a.in", "1"}}, "half"), sum), "no answer file");
}

TEST_F(Folders, ACaseWithTooLongAnAnswerIsLeftOut) {
  const std::string ones = "print('1' * int(input()))";
  const Files files{{"correct.py", ones}, {"a.in", "5000000\n"}, {"b.in", "2\n"}};
  EXPECT_EQ(verdict(folder(files), ones)["cases"], 1);
}

TEST_F(Folders, SlowAGeneratorThatHangsIsAFault) {
  const Files files{{"correct.py", sum}, {"generator.py", "import time\ntime.sleep(999)"}};
  expect_fault(judge(folder(files), sum), "does not end");
}

TEST_F(Folders, ANumberIsLookedUpUnlessItIsBuiltIn) {
  expect_fault(judge("1000", sum), "git clone");
  folder({{"a.in", "1 2\n"}, {"a.out", "3\n"}}, "all/testcase/boj/1000");
  folder({{"a.in", "x\n"}, {"a.out", "3\n"}}, "all/testcase/boj/1194");
  EXPECT_EQ(run({"gen", "1000", "--problems", scratch.path("all/testcase/boj")}).out, "1 2\n");
  collection = scratch.path("all");
  EXPECT_EQ(verdict("1000", sum)["problem"], "1000");
  EXPECT_EQ(run({"gen", "1194"}).out, run({"gen", "maze"}).out);
  expect_fault(judge("1001", sum), "git clone");
}

TEST_F(Folders, GenWritesPairsThatAreAProblemThemselves) {
  const std::string source = folder({{"correct.py", sum}, {"generator.py", seed_and_one}});
  const std::string pairs = scratch.path("pairs");
  EXPECT_EQ(run({"gen", source + "/", "--seed", "7", "--count", "3", "--out", pairs}).status, 0);
  EXPECT_EQ(read_file(pairs + "/problem-000008.in"), "8 1\n");
  EXPECT_EQ(verdict(pairs, sum)["cases"], 3);
}

TEST_F(Folders, BuildsAreCachedByContentAndSurviveDamageAndParallelRuns) {
  const std::string problem = folder(
      {{"correct.py", "print(input())"},
       {"word.h", "#define WORD \"one\"\n"},
       {"generator.c", "#include <stdio.h>\n#include \"word.h\"\nint main() { puts(WORD); }"}});
  test::Process first(command({"gen", problem}));
  test::Process second(command({"gen", problem}));
  EXPECT_EQ(first.wait().out + second.wait().out, "one\none\n");

  const auto programs = [&] {
    std::vector<std::string> found;
    for (const auto& file : std::filesystem::recursive_directory_iterator(scratch.path("cache"))) {
      if (file.path().filename() == "program") found.push_back(file.path());
    }
    return found;
  };
  const std::vector<std::string> built = programs();
  const auto times = [&] {
    std::vector<std::optional<std::int64_t>> list(built.size());
    std::ranges::transform(built, list.begin(), modification_time);
    return list;
  };
  const auto before = times();
  ASSERT_FALSE(built.empty());
  EXPECT_EQ(run({"gen", problem}).out, "one\n");
  EXPECT_EQ(times(), before);

  for (const std::string& program : built) replace_file(program, "damaged");
  EXPECT_EQ(run({"gen", problem}).out, "one\n");
  folder({{"word.h", "#define WORD \"two\"\n"}});
  EXPECT_EQ(run({"gen", problem}).out, "two\n");
}

TEST_F(Folders, SlowALargeHeaderIsPrecompiledOnceASecondCommandNeedsIt) {
  const auto generated = [&](const std::string& word, const std::string& ending) {
    const std::string header = "#define WORD \"" + word + "\"\n" + std::string(70'000, '\n') +
                               "extern \"C\" int puts(const char*);\n";
    const std::string code = "#include \"word.h\"\nint main() { puts(WORD \"" + ending + "\"); }";
    return run({"gen", folder({{"correct.py", "print(input())"},
                               {"word.h", header},
                               {"generator.cpp", code}})})
        .out;
  };
  const auto headers = [&] {
    return std::ranges::count(std::filesystem::recursive_directory_iterator(scratch.path("cache")),
                              ".gch", [](auto& file) { return file.path().extension(); });
  };
  EXPECT_EQ(generated("a", "1"), "a1\n");
  EXPECT_EQ(headers(), 0);
  EXPECT_EQ(generated("a", "2"), "a2\n");
  EXPECT_EQ(generated("a", "3"), "a3\n");
  EXPECT_EQ(generated("b", "3"), "b3\n");
  EXPECT_EQ(headers(), 1);
}

TEST_F(Folders, TheCacheDropsWhatWasUsedLongestAgoPastItsBound) {
  namespace fs = std::filesystem;
  const auto entry = [&](const std::string& name, int days) {
    const fs::path file = scratch.write("cache/gridwit/programs/" + name + "/sparse", "");
    fs::resize_file(file, 600U << 20U);
    fs::last_write_time(file.parent_path(),
                        fs::file_time_type::clock::now() - std::chrono::days(days));
    return file;
  };
  const fs::path newer = entry("1", 1);
  const fs::path older = entry("2", 2);
  const std::string problem =
      folder({{"correct.py", sum}, {"generator.c", "int main() { puts(\"1\"); }"}});
  EXPECT_EQ(run({"gen", problem}).out, "1\n");
  EXPECT_TRUE(fs::exists(newer));
  EXPECT_FALSE(fs::exists(older));
}

TEST_F(Folders, ItsProgramsAreConfined) {
  const std::string target = scratch.path("written");
  const std::string writer = "try: open('" + target + "', 'w')\nexcept OSError: pass\nprint(1, 2)";
  const Finished made = run({"gen", folder({{"correct.py", sum}, {"generator.py", writer}})});
  if (made.err.find("unconfined") != std::string::npos) GTEST_SKIP() << made.err;
  EXPECT_EQ(made.out, "1 2\n");
  EXPECT_EQ(file_kind(target), FileKind::missing);
}

TEST_F(Folders, SlowAFoldersProgramMayBeInRust) {
  if (test::run_shell("rustc --version").status != 0) GTEST_SKIP() << "no rustc";
  const Files files{{"correct.rs", "fn main() { println!(\"7\"); }"}, {"a.in", "1\n"}};
  EXPECT_EQ(verdict(folder(files), "print(8)")["expected"], "7");
}

// The validator forgets that the sum fits an int, and the solution relies on it.
TEST_F(Folders, SlowAnInputOnWhichTheSolutionOverflowsIsNoCase) {
  const std::string problem =
      folder({{"correct.c",
               "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); "
               "printf(\"%d\", a + b); }"},
              {"generator.py", seed_and_one},
              {"validator.py",
               "a, b = map(int, input().split())\nassert 0 <= min(a, b) <= max(a, b) < 2**31"}});
  const Finished judged =
      run({"judge", problem, scratch.write("sum.py", sum), "--json", "--seconds", "5"});
  EXPECT_EQ(judged.status, 0) << judged.out;
}

}  // namespace
}  // namespace gridwit
