// Habits from other compilers get a line and what to write; the machine's trouble gets no verdict.

#include "judge/reports/advice.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "runner/building.hpp"

namespace gridwit::judge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Advice : public test::Building {
 protected:
  std::string notes(const std::string& name, const std::string& text) {
    const Build built = make(name, text);
    const judge::Run run = built.runner ? built.runner->run("1\n", {.seconds = 0.5}) : judge::Run();
    std::string all;
    for (const Note& note : advice(source, built.compiler, built.runner ? &run : nullptr)) {
      all += describe(note).en + '\n';
    }
    return all;
  }
};

TEST_F(Advice, VisualStudioHabits) {
  EXPECT_THAT(notes("a.cpp", "\n#include \"pch.h\"\nint main() {}"),
              StartsWith("a.cpp, line 2: `pch.h` belongs"));
  EXPECT_THAT(
      notes("a.cpp",
            "#include <cstdio>\n__int64 n;\nvoid main() {\nscanf_s(\"\");\nmemset(0, 0, 0); }"),
      AllOf(HasSubstr("line 2: `__int64`"), HasSubstr("line 3: Write `int main`"),
            HasSubstr("line 4: `scanf_s`"), HasSubstr("Write `scanf` instead"),
            HasSubstr("line 5: `memset` needs `#include <cstring>`")));
  EXPECT_THAT(notes("a.c", "// scanf_s(\nint main() {\nscanf_s(\"\"); }"),
              StartsWith("a.c, line 3: `scanf_s`"));
  EXPECT_THAT(notes("a.c", "#include <stdio.h>\nvoid main() { printf(\"%d\", 12); }"),
              StartsWith("a.c, line 2: Write `int main`"));
}

TEST_F(Advice, ANameOfTheLibraryButNotOneDeclaredTwice) {
  EXPECT_THAT(
      notes("a.cpp",
            "#include <math.h>\n#include <stdlib.h>\nint x1, y1;\nbool select[3];\nint main() {}"),
      AllOf(HasSubstr("line 3: The standard library already uses the name `y1`"),
            HasSubstr("line 4: The standard library already uses the name `select`")));
  EXPECT_THAT(
      notes("a.cpp",
            "#include <utility>\nusing namespace std;\nint pair;\nint main() {\nreturn pair; }"),
      StartsWith("a.cpp, line 3: The standard library already uses the name `pair`"));
  EXPECT_EQ(notes("a.cpp", "#include <math.h>\nint mine;\nvoid mine();\nint main() {}"), "");
}

TEST_F(Advice, AFunctionWithNoReturn) {
  EXPECT_THAT(notes("a.cpp", "int n;\nint f() {\nn++;\n}\nint main() { f(); }"),
              AllOf(StartsWith("a.cpp, line 4: "), HasSubstr("no return statement")));
  EXPECT_EQ(notes("a.cpp", "int f(int n) { if (n) return 0; }\nint main() { return f(1); }"), "");
}

TEST_F(Advice, SlowModulesAndFilesThatTheJudgeLacks) {
  EXPECT_THAT(notes("a.py", "import sys\nfrom pandas_or_so import x"),
              AllOf(StartsWith("a.py, line 2: `pandas_or_so`"), HasSubstr("original judge lacks")));
  EXPECT_THAT(notes("a.js", "\nrequire('lodash_or_so')"),
              StartsWith("a.js, line 2: `lodash_or_so`"));
  EXPECT_THAT(notes("A.java", "\nimport org.junit.Test;\nclass A {}"),
              StartsWith("A.java, line 2: `org.junit`"));
  EXPECT_THAT(notes("a.py", "def f():\n  open('/home/me/in.txt')\nf()"),
              StartsWith("a.py, line 2: It opens"));
  EXPECT_THAT(notes("a.py", "def f(): f()\nf()"), HasSubstr("setrecursionlimit"));
  EXPECT_EQ(notes("a.py", "[][0]"), "");
}

class Trouble : public testing::Test {
 protected:
  /// Judges the source in a shell, after `setting`.
  test::Finished judge(const std::string& setting, const std::string& name,
                       const std::string& text) {
    return test::run_shell("cd '" + scratch.path() + "'; " + setting +
                           " \"$GRIDWIT\" judge castle --json --threads 1 --seconds 1 '" +
                           scratch.write(name, text) + "'");
  }

  static void expect_no_verdict(const test::Finished& ended, const std::string& cause) {
    EXPECT_EQ(ended.status, 2) << ended.out;
    EXPECT_THAT(ended.out, testing::Not(HasSubstr("\"verdict\":\"")));
    EXPECT_THAT(ended.err, HasSubstr(cause));
  }

  void fake_tool(const std::string& name, const std::string& script) const {
    std::filesystem::permissions(scratch.write("bin/" + name, "#!/bin/sh\n" + script),
                                 std::filesystem::perms::owner_all);
  }

  test::Scratch scratch;
};

TEST_F(Trouble, ABrokenToolIsNoVerdict) {
  const std::string path = "PATH=$PWD/bin:$PATH";
  fake_tool("python3", "echo 'error while loading shared libraries: libpypy3-c.so' >&2; exit 127");
  expect_no_verdict(judge(path, "a.py", "print(0)"), "libpypy3-c.so");
  fake_tool("gcc", "echo 'a failure of no known kind' >&2; exit 1");
  expect_no_verdict(judge(path, "a.c", "int main() {}"), "no known kind");
  fake_tool("node", "[ $1 = --check ] || { echo 'starts no program' >&2; exit 1; }");
  expect_no_verdict(judge(path, "a.js", ""), "starts no program");
}

TEST_F(Trouble, AFullDiskIsNoVerdict) {
  fake_tool("gcc", "echo 'ld: final link failed: No space left on device' >&2; exit 1");
  expect_no_verdict(judge("PATH=$PWD/bin:$PATH", "a.c", "int main() {}"), "No space left");
}

#ifndef __SANITIZE_ADDRESS__  // which needs terabytes of addresses
TEST_F(Trouble, SlowTheShellsLimitsAreNoVerdict) {
  expect_no_verdict(
      judge("ulimit -v 4000000;", "A.java", "class A { public static void main(String[] a) {} }"),
      "this machine");
  expect_no_verdict(judge("ulimit -v 400000;", "a.py", "print(len(bytes(450 << 20)))"),
                    "ulimit -v");
  expect_no_verdict(judge("ulimit -s 8192;", "a.c",
                          "int f(int n) { volatile char c[999]; c[0] = n; "
                          "return n ? f(n - 1) + c[0] : 0; } int main() { f(20000); }"),
                    "ulimit -s");
}
#endif

TEST_F(Trouble, SlowTheUsersSettingsChangeNoVerdict) {
  EXPECT_THAT(judge("FORCE_COLOR=1 PYTHONINSPECT=1", "a.py", "[0] * 10**15").out,
              HasSubstr("\"MLE\""));
  EXPECT_THAT(judge("FORCE_COLOR=1 NODE_OPTIONS=--no-such", "a.js", "console.log(-7)").out,
              HasSubstr("\"got\":\"-7"));
  EXPECT_THAT(judge("TMPDIR=/dev/shm", "a.py", "print(-7)").out, HasSubstr("\"got\":\"-7"));
}

}  // namespace
}  // namespace gridwit::judge
