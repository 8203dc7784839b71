// Sources with the habits of students' files run unchanged.

#include <gmock/gmock.h>

#include "judge/languages/java_outline.hpp"
#include "judge/submissions.hpp"
#include "platform/files.hpp"
#include "platform/processes.hpp"
#include "runner/building.hpp"
#include "support/command.hpp"

namespace gridwit::judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// 한글 in CP949.
#define CP949 "\xC7\xD1\xB1\xDB"

using Sources = test::Building;

TEST_F(Sources, SlowCppWithEveryHabit) {
  EXPECT_EQ(answer("17135.\u2005캐슬， \"디펜스\" $(x)/-o 'a'.cc",
                   "#include <bits/stdc++.h>\r\n// " CP949 "\r\n"
                   "#if !defined(ONLINE_JUDGE) || !defined(BOJ) || !defined(__OPTIMIZE__)\r\n"
                   "#error\r\n#endif\r\n"
                   "int " CP949 ";\r\nint main() { freopen(\"input.txt\", \"r\", stdin);\r\n"
                   "std::cin >> " CP949 "; std::cout << 2 * " CP949 "; }"),
            "42");
}

TEST_F(Sources, CppOfAnOlderOrNewerStandard) {
  EXPECT_EQ(answer("old.cpp",
                   "#include <cstddef>\n#include <cstdio>\nusing namespace std;\n"
                   "int byte = 42;\nint main() { printf(\"%d\", byte); }"),
            "42");
  EXPECT_EQ(answer("new.CPP",
                   "#include <cstdio>\nconsteval int f() { return 42; }\nint main() { "
                   "printf(\"%d\", f()); }"),
            "42");
}

TEST_F(Sources, CWithAHeaderBesideItAndTheMathLibrary) {
  scratch.write("mine.h", "#include <math.h>\n#include <stdio.h>\n");
  EXPECT_EQ(answer("a.c",
                   "\xEF\xBB\xBF#include \"mine.h\"\nmain() { int new; scanf(\"%d\", &new); "
                   "printf(\"%.0f\", sqrt(new * 84.0)); }"),
            "42");
}

TEST_F(Sources, PythonWithEveryHabit) {
  // The name would hide the standard module that it imports.
  EXPECT_EQ(
      answer("copy.py",
             "# -*- coding: cp949 -*-\r\nimport copy, sys\r\nsys.stdin = open('input.txt')\r\n"
             "print(copy.copy(2 * int(input())), '" CP949 "')\r\nexit()"),
      "42 한글\n");
  EXPECT_EQ(answer("beside.py", "# " CP949 "\xFF\nimport os\n"
                                "print(open(os.path.join(os.path.dirname(__file__), "
                                "'input.txt')).read(), open('res/17135.txt').read())"),
            "21\n 21\n\n");
  EXPECT_EQ(answer("utf16.py", std::string("\xFF\xFEp\0r\0i\0n\0t\0(\0)\0", 16)), "\n");
}

TEST_F(Sources, PythonSkipsInstalledPackagesOnlyIfItImportsNone) {
  const std::string report = "print(sys.flags.no_site, __name__); quit()";
  EXPECT_EQ(answer("a.py", "import sys, os.path\n" + report), "1 __main__\n");
  EXPECT_EQ(answer("a.py", "import sys\ndef f():\n  from numpy.linalg import det\n" + report),
            "0 __main__\n");
  EXPECT_THAT(answer("a.py", report), HasSubstr("name 'sys' is not defined"));
}

TEST_F(Sources, PyPyOnRequest) {
  const std::string text = "import sys; print(sys.implementation.name)";
  EXPECT_EQ(answer("a.py", text), "cpython\n");
  if (!platform::find_executable("pypy3")) GTEST_SKIP() << "PyPy is not installed";
  EXPECT_EQ(answer("a.py", text, true), "pypy\n");
}

TEST_F(Sources, SlowJavaWithEveryHabitAndADeepStack) {
  EXPECT_EQ(
      answer("-달이 차오른다， 가자．.java",
             "package day1." CP949 ";\r\nimport java.io.*;\r\npublic class BJ_" CP949 " {\r\n"
             "static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }\r\n"
             "public static void main(String[] a) throws Exception {\r\n"
             "System.setIn(new FileInputStream(\"res/input.txt\"));\r\n"
             "System.out.print(dive(new java.util.Scanner(System.in).nextInt() * 10000)); } }"),
      "210000");
}

TEST_F(Sources, SlowJavaGarbageIsNotMemoryButWhatItKeepsIs) {
  const Build built = make("Main.java", R"(
    public class Main { public static void main(String[] a) throws Exception {
      boolean keep = System.in.read() == 'k';
      java.util.List<int[]> kept = new java.util.ArrayList<>();
      for (int i = 0; i < 4000; i++) { kept.add(new int[32768]); if (!keep) kept.clear(); }
    } })");
  ASSERT_TRUE(built.runner) << built.compiler.error_tail;
  EXPECT_EQ(built.runner->run("drop").exit_reason, ExitReason::finished);
  EXPECT_EQ(built.runner->run("keep").exit_reason, ExitReason::memory_limit);
}

TEST_F(Sources, MessagesNameTheStudentsFileAndLine) {
  EXPECT_THAT(answer("내 풀이.c", "int main() {\r\n  return missing;\r\n}"),
              HasSubstr("내 풀이.c:2:"));
  EXPECT_FALSE(make("b.py", "x = 1\nif x print(x)").runner);
  const std::string traceback = answer("내 풀이.py", "x = []\nx[1]");
  EXPECT_THAT(traceback, HasSubstr("File \"내 풀이.py\", line 2"));
  EXPECT_THAT(traceback, Not(HasSubstr("launch")));
}

TEST_F(Sources, ARefusedAllocationIsAMemoryLimit) {
  EXPECT_EQ(make("a.py", "[0] * 10**15").runner->run("").exit_reason, ExitReason::memory_limit);
}

TEST_F(Sources, SlowJavaMayKeepNearlyAllOfItsMemoryInOneArray) {
  const Build built = make_with("Main.java", R"(
    public class Main { public static void main(String[] a) {
      int[] all = new int[52_000_000];
      java.util.Arrays.fill(all, 1);
      System.out.print(all[7]);
    } })",
                                {{.seconds = 20, .bytes = 272 * mebibyte}});
  EXPECT_EQ(verdict_of(built.runner->run("", {.fresh = true}), "1"), Verdict::accepted);
}

TEST_F(Sources, OldCThatNewCompilersRefuse) {
  EXPECT_EQ(answer("a.c",
                   "#include <stdio.h>\nchar s[9];\ntwice(n) { return 2 * n; }\n"
                   "main() { gets(s); printf(\"%d\", twice(atoi(s)) + strlen(s) - 2); }"),
            "42");
}

TEST_F(Sources, SlowProgramsOfSeveralFilesAreOneEach) {
  scratch.write("c/main.cpp",
                "#include \"util.h\"\n#include \"lib/more.cpp\"\n#include <cstdio>\n"
                "int main() { printf(\"%d\", twice(half)); }");
  scratch.write("c/util.h", "int twice(int);");
  scratch.write("c/util.cpp", "int twice(int n) { return 2 * n; }");
  scratch.write("c/lib/more.cpp", "int half = 21;");
  scratch.write(
      "java/app/Main.java",
      "package app; import util.Half; public class Main { static class P {}\n"
      "public static void main(String[] a) { System.out.print(Util.twice(Half.VALUE)); } }");
  scratch.write("java/app/Util.java",
                "package app; class Util { static int twice(int n) { return 2 * n; } }");
  scratch.write("java/util/Half.java",
                "package util; public class Half { public static int VALUE = 21; }");
  scratch.write("js/main.js", "console.log(require('./lib/twice')(21));");
  scratch.write("js/lib/twice.js", "module.exports = (n) => 2 * n;");
  scratch.write("py/main.py", "import sys as s, helper as h\nprint(h.twice(int(input())))");
  scratch.write("py/helper.py", "from lib import two\ndef twice(n): return two.value * n");
  scratch.write("py/lib/two.py", "value = 2");
  for (const char* tool : {"venv/a.py", "env/pyvenv.cfg", "env/a.py", "node_modules/a/a.js",
                           "build/CMakeFiles/3.25/id.cpp", "py/lib/__init__.py"}) {
    scratch.write(tool, "");
  }
  std::vector<std::string> names;
  for (const Submission& program : gather_submissions({scratch.path()}, {}, false).submissions) {
    names.push_back(program.name.substr(scratch.path().size()));
    const Build built = build(*toolchain, program, {{10, 256 * mebibyte}});
    ASSERT_TRUE(built.runner) << built.compiler.error_tail;
    for (const bool fresh : {false, true}) {
      const judge::Run run = built.runner->run("21", {.fresh = fresh});
      EXPECT_EQ(verdict_of(run, "42"), Verdict::accepted) << program.name << run.error_tail;
    }
  }
  EXPECT_THAT(names, ElementsAre("c/main.cpp", "java/app/Main.java", "js/main.js", "py/main.py"));
}

TEST_F(Sources, NeighboursThatAreNotUsedStayOut) {
  const std::string main = " { public static void main(String[] a) { Point p; Queue q; } }";
  scratch.write("A.java", "import java.util.Queue; class Point {} /* B */ class A" + main);
  scratch.write("B.java", "import java.util.Queue; class Point {} class B" + main);
  scratch.write("Point.java", "class Point { broken }");
  scratch.write("Queue.java", "class Queue { broken }");
  scratch.write("a.py", "# import b\nimport a");
  scratch.write("b.py", "");
  const auto found = gather_submissions({scratch.path()}, {}, false).submissions;
  EXPECT_EQ(found.size(), 6U);
  for (const Submission& program : found) EXPECT_THAT(program.files, testing::IsEmpty());
}

TEST(JavaOutline, FindsTheClassToStart) {
  const auto outline = [](std::string_view source) {
    const JavaOutline found = outline_java(source);
    return found.file_stem + " " + found.main_class;
  };
  EXPECT_EQ(outline("class A { public class B {} } class C { static void main(String[] a) {} }"),
            "Main C");
  EXPECT_EQ(outline("package a . b; public final class P { static class In { void main() {} } }"),
            "P a.b.P$In");
  EXPECT_EQ(outline("class T { void main() {} } public class P { void main() {} }"), "P P");
  EXPECT_EQ(outline("public class P { void main() {} } class Main { void main() {} }"), "P Main");
  EXPECT_EQ(
      outline("// public class X {\n/* package y; */ class A { char c = '{'; String s = \"\\\"}\";"
              " Object k = A.class; void main() {} }"),
      "Main A");
  EXPECT_EQ(outline("} public class /* \" '"), "Main Main");
}

TEST(InputFiles, StayInsideTheScratchFolder) {
  EXPECT_THAT(input_files_of(R"(// don't
      f("a/in.txt"); f('1.in'); f("/etc/x.txt"); f("../x.txt"); f("output.txt"); f("input.txt"))"),
              ElementsAre("input.txt", "a/in.txt", "1.in"));
}

TEST(Allowances, AreThoseOfTheOriginalJudge) {
  const Limits original{.seconds = 2, .bytes = 128 * mebibyte};
  EXPECT_EQ(allowed_limits(language_named("c++"), original).seconds, 2);
  EXPECT_EQ(allowed_limits(language_named("python"), original).seconds, 8);
  EXPECT_EQ(allowed_limits(language_named("java"), original).seconds, 5);
  EXPECT_EQ(language_of_interpreter("#!/usr/bin/env python3").id, "python");
  EXPECT_EQ(language_of_interpreter("#!/usr/bin/python3 -u\r").id, "python");
  EXPECT_EQ(language_of_interpreter("#!/usr/bin/env -S A=1 python3.12 -u").id, "python");
  EXPECT_EQ(language_of_interpreter("#! /home/python/bin/node").id, "javascript");
  EXPECT_EQ(language_of_interpreter("#!/bin/bash python").id, "other");
  EXPECT_EQ(allowed_limits(language_named("kotlin"), original).seconds, 5);
  const Language& node = *gather_submissions({}, "node -e 1", false).submissions.at(0).language;
  EXPECT_EQ(allowed_limits(node, original).seconds, 8);
  EXPECT_EQ(allowed_limits(node, original).bytes, 256 * mebibyte);
}

TEST(CommandWords, QuotesGroupAndNothingExpands) {
  EXPECT_THAT(split_command(R"( a  "b c"'d' e\ f '' "\"\n" $HOME;* )"),
              ElementsAre("a", "b cd", "e f", "", "\"\\n", "$HOME;*"));
  EXPECT_THROW(split_command("a 'b"), Error);
  EXPECT_THROW(split_command(" "), Error);
}

TEST(Comparison, IsByTokens) {
  EXPECT_TRUE(same_tokens("\xEF\xBB\xBF 12 \r\n\n", "12"));
  for (const char* wrong : {"", "1 2", "12 12", "12.0", "012"})
    EXPECT_FALSE(same_tokens(wrong, "12")) << wrong;
}

TEST(Comparison, TellsDebugPrintsFromWrongAnswers) {
  for (const char* spoilt : {"0 1\n1 1\n3\n", "#1 3", "ans=3", "3\ntook 12 ms"}) {
    EXPECT_TRUE(right_but_for_debug_prints(spoilt, "3")) << spoilt;
  }
  for (const char* other : {"3\n", "", "13", "-3", "ans=13", "1\n3\n4"}) {
    EXPECT_FALSE(right_but_for_debug_prints(other, "3")) << other;
  }
}

}  // namespace
}  // namespace gridwit::judge
