// Several robots, as a user meets them.

#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <vector>

#include "support/command.hpp"

namespace gridwit::test {
namespace {

constexpr const char* two_robots = "3 4\n@.Ab\n####\n@a##\n";
constexpr const char* vault = "5 5\n#a###\n#...#\n#.@.#\n#...A\n###bc\n";

TEST(Robots, AreSolvedAndVerified) {
  EXPECT_EQ(run_gridwit({"solve", "maze", "--json"}, two_robots).out,
            R"({"answer":4,"plan":"1:R,0:RRR","optimal":true,"bound":4})"
            "\n");
  EXPECT_EQ(run_gridwit({"solve", "maze", "--reference"}, two_robots).out, "4\n");
  EXPECT_EQ(run_gridwit({"solve", "maze", "--split-start"}, vault).out, "3\n");
  EXPECT_EQ(run_gridwit({"solve", "maze", "--goal", "all-keys"}, "1 4\n@1a@\n").out, "1\n");
  EXPECT_EQ(run_gridwit({"solve", "maze"}, "@A@#a").out, "-1\n");
  EXPECT_EQ(run_gridwit({"verify", "maze", "--plan", "0:r,1:r,0:LRRR"}, two_robots).out, "6\n");
}

TEST(Robots, AnIllegalPlanNamesItsStep) {
  for (const auto& [plan, cause] : std::vector<std::pair<const char*, const char*>>{
           {"0:RR", "step 2 (0:R) is illegal: door A"},
           {"1:R,2:R", "step 2 is for robot 2"},
           {"RRR", "'RRR' at step 1, expected a robot's number"},
           {"1:R,99999999999:R", "at step 2, expected a robot's number"},
           {"1:RX", "step 2 is 'X'"},
           {"1:R", "without these keys: b"},
           {"1:R,0:RRR,1:L", "already hold every key"}}) {
    for (const char* command : {"verify", "show"}) {
      const Finished run = run_gridwit({command, "maze", "--plan", plan}, two_robots);
      EXPECT_EQ(run.status, 1) << plan;
      EXPECT_THAT(run.err, testing::HasSubstr(cause));
    }
  }
}

TEST(Robots, BadInputNamesItsPlace) {
  using Words = std::vector<std::string>;
  for (const auto& [words, input, cause] : std::vector<std::tuple<Words, const char*, const char*>>{
           {{"solve", "maze"}, "@@@@@\na@@@@", ":2:5: more than 8 robots"},
           {{"solve", "maze", "--lang=ko"}, "@@@@@\na@@@@", "8대보다 많습니다"},
           {{"solve", "maze"}, "@a@1", ":1:3: a second start"},
           {{"solve", "864"}, "0a@", ":1:3: a second start"},
           {{"solve", "maze", "--split-start"}, "a@.", ":1:2: cannot split the start: it lies on"},
           {{"solve", "maze", "--split-start"},
            "...\n.@a\n...",
            ":2:2: cannot split the start: (1, 2)"},
           {{"solve", "maze", "--split-start"},
            two_robots,
            ":4:1: cannot split the start: the maze has 2"},
           {{"solve", "maze", "--split-start"}, "...#\n.0.1\n...#", "needs the goal all-keys"},
           {{"solve", "maze", "--split-start", "--goal", "exit"}, vault, "needs the goal all-keys"},
           {{"gen", "maze", "--split-start"}, "", "original problem"},
           {{"show", "maze", "--search"}, two_robots, "one walker only"}}) {
    const Finished run = run_gridwit(words, input);
    EXPECT_EQ(run.status, 2) << cause;
    EXPECT_THAT(run.err, testing::HasSubstr(cause));
  }
}

TEST(Robots, AreShownByNumber) {
  const std::string shown = run_gridwit({"show", "maze"}, two_robots).out;
  EXPECT_THAT(shown, testing::HasSubstr("Robot 1: The walker picks up key a"));
  EXPECT_THAT(shown, testing::HasSubstr("The robots hold every key, with a step count of 4."));
  // Robot 1 reaches a, so only b is missing.
  EXPECT_THAT(run_gridwit({"show", "maze"}, "@#@a#b").out, testing::HasSubstr("never collect b,"));
}

}  // namespace
}  // namespace gridwit::test
