// Quick and sanitized builds.

#include <gmock/gmock.h>

#include "runner/building.hpp"

namespace gridwit::judge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Modes = test::Building;
const BuildOptions quick_build{{5, 256 * mebibyte}, BuildMode::quick};
const BuildOptions sanitized_build{{5, 256 * mebibyte}, BuildMode::sanitized};

TEST_F(Modes, SlowAQuickBuildReportsEveryErrorAndNoWarning) {
  std::string cpp = "int warned() {}\n";
  std::string java = "class Main {\n";
  for (int line = 2; line <= 1200; ++line) {
    const std::string function = "int f" + std::to_string(line) + "() { ";
    cpp += function + "return a_name_that_is_missing; }\n";
    // javac finds the second kind in a later pass.
    java += function + (line % 2 == 0 ? "return missing; }\n" : "}\n");
  }
  EXPECT_THAT(make_with("a.cpp", cpp, quick_build).compiler.error_tail,
              AllOf(HasSubstr("a.cpp:2:"), HasSubstr("a.cpp:1200:"), Not(HasSubstr("warning"))));
  const Build first = make_with("My.java", java + "}", quick_build);
  EXPECT_THAT(first.compiler.error_tail,
              AllOf(HasSubstr("My.java:2:"), HasSubstr("My.java:1200:")));
  EXPECT_TRUE(first.compiler.warm);
}

TEST_F(Modes, AQuickBuildKeepsTheStandardThatTheProgramNeeded) {
  const std::string old =
      "#include <cstddef>\nusing namespace std;\nint byte;\nint main() { return byte; }\n";
  BuildOptions options = quick_build;
  options.retries = make("a.cpp", old).retries;
  EXPECT_THAT(make_with("a.cpp", old + "int x = y;", options).compiler.error_tail,
              AllOf(HasSubstr("a.cpp:5:"), Not(HasSubstr("ambiguous"))));
}

TEST_F(Modes, AQuickBuildOverflowsItsStackEarly) {
  const judge::Run run =
      make_with("a.c", "int main() { return main() + 1; }", quick_build).runner->run("");
  EXPECT_EQ(run.signal, "SIGSEGV");
  EXPECT_LT(run.peak_bytes, 64 * mebibyte);
}

TEST_F(Modes, SlowQuickBuildsComeToUseAPrecompiledHeader) {
  const test::Scratch cache;
  setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
  for (const int headers : {0, 0, 1}) {
    const Build built = make_with(
        "a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 42; }", quick_build);
    EXPECT_EQ(built.runner->run("").output, "42");
    EXPECT_EQ(std::ranges::count(std::filesystem::recursive_directory_iterator(cache.path()),
                                 ".gch", [](auto& file) { return file.path().extension(); }),
              headers);
  }
  unsetenv("XDG_CACHE_HOME");  // NOLINT(concurrency-mt-unsafe)
}

TEST_F(Modes, ASanitizedBuildNamesTheLine) {
  const Build built = make_with("내 풀이.cpp", R"(#include <cstdio>
    #include <vector>
    int board[4][5];
    int main() {
      int n = getchar() - '0';
      if (n == 5) board[1][n] = 1;
      if (n == 6) (new int[2])[n] = 1;
      if (n == 7) std::vector<int>(2)[n] = 1;
      new int;
    })",
                                sanitized_build);
  ASSERT_TRUE(built.runner) << built.compiler.error_tail;
  EXPECT_EQ(built.runner->run("0").exit_reason, ExitReason::finished);
  EXPECT_THAT(built.runner->run("5").error_tail,
              AllOf(HasSubstr("내 풀이.cpp:6:"), HasSubstr("index 5 out of bounds")));
  EXPECT_THAT(built.runner->run("6").error_tail,
              AllOf(HasSubstr(" 내 풀이.cpp:7"), HasSubstr("heap-buffer-overflow")));
  EXPECT_THAT(built.runner->run("7").error_tail,
              AllOf(HasSubstr(" 내 풀이.cpp:8"), HasSubstr("Assertion")));
}

}  // namespace
}  // namespace gridwit::judge
