#include "problems/placement.hpp"

#include <gmock/gmock.h>

#include "app/auto.hpp"

namespace gridwit::problems {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::string placed(std::string_view path, const std::vector<std::string>& beside = {},
                   std::string_view working_folder = "") {
  const std::vector<Collection::Entry> known{{"17135", "캐슬 디펜스"},
                                             {"12100", "2048 (Easy)"},
                                             {"12094", "2048 (Hard)"},
                                             {"1194", "달이 차오른다, 가자."},
                                             {"1012", "유기농 배추"},
                                             {"2023", "신기한 소수"},
                                             {"14502", "연구소"},
                                             {"17141", "연구소 2"},
                                             {"7576", "토마토"},
                                             {"7569", "토마토"},
                                             {"1978", "소수 찾기"},
                                             {"1954", "화학실험"},
                                             {"12904", "A와 B"},
                                             {"1753", "최단경로"},
                                             {"18108", "1998년생인 내가 태국에서는 2541년생?!"},
                                             {"7", "우리 문제"}};
  Placer placer(known, [&](const std::string&) { return beside; }, working_folder);
  const Placement placement = placer.place(path);
  EXPECT_NE(placement.number.empty(), placement.reason.en.empty()) << path;
  return placement.number;
}

TEST(Placement, ReadsNumbersAndTitlesAsPeopleSpellThem) {
  for (const char* path :
       {"BOJ_17135_캐슬디펜스.java", "백준/Gold/17135.\u2005캐슬\u2005디펜스/캐슬\u2005디펜스.py",
        "B17135_name.py", "2021-08-07/17135_김철수_실패.cpp", "week12/boj17135/kim/src/Main.java",
        "1012/17135.py", "20231234_17135.c", "BOJ/15001-20000번/JW_17135.java",
        "17135번캐슬디펜스.py", "캐슬디펜스.py", "3주차/캐슬_디펜스/김철수.py",
        "1012/캐슬 디펜스.py", "lee1954/캐슬디펜스.py",
        "\u110F\u1162\u1109\u1173\u11AF \u1103\u1175\u1111\u1166\u11AB\u1109\u1173.py",
        "swea/BOJ_17135.java", "ＢＯＪ１７１３５.py", "BOJ_17135_1012.py",
        "[240925] 캐슬 디펜스.py", "캐슬디펜스_20240925.py"}) {
    EXPECT_EQ(placed(path), "17135") << path;
  }
  EXPECT_EQ(placed("달이차오른다가자.py"), "1194");
  EXPECT_EQ(placed("01012-유기농_배추.py"), "1012");
  EXPECT_EQ(placed("boj/연구소2.py"), "17141");
  EXPECT_EQ(placed("BOJ_2023.py"), "2023");
  EXPECT_EQ(placed("백준/1261. 알고스팟/알고스팟.py"), "1261");
  EXPECT_EQ(placed("BOJ_7.py"), "7");
  EXPECT_EQ(placed("BOJ_2588.py"), "2588");
  EXPECT_EQ(placed("18108. 1998년생인 내가 태국에서는 2541년생？！/a.py"), "18108");
}

TEST(Placement, DoubtsATitleAmongThoseOfAnotherList) {
  std::vector<Collection::Entry> known{{"17135", "캐슬 디펜스"}, {"1012", "유기농 배추"}};
  for (int number = 20000; number < 21000; ++number) known.push_back({std::to_string(number), ""});
  const auto among = [&](const std::vector<std::string>& names, std::string_view path) {
    return Placer(known, [&](const std::string&) { return names; }).place(path).number;
  };
  const std::vector<std::string> course{"캐슬 디펜스.py", "첫째 연습.py", "둘째 연습.py"};
  EXPECT_EQ(among(course, "캐슬 디펜스.py"), "");
  EXPECT_EQ(among(course, "boj/캐슬 디펜스.py"), "17135");
  EXPECT_EQ(among({"캐슬 디펜스.py", "유기농 배추.py", "첫째 연습.py"}, "캐슬 디펜스.py"), "17135");
  EXPECT_EQ(placed("캐슬 디펜스.py", course), "17135");
}

TEST(Placement, Takes2048ForATitle) {
  EXPECT_EQ(placed("BOJ_12100_2048.java"), "12100");
  EXPECT_EQ(placed("2048(easy).py"), "12100");
  EXPECT_EQ(placed("12094/2048.py"), "12094");
  EXPECT_EQ(placed("2048_Hard.cpp"), "12094");
  EXPECT_EQ(placed("BOJ_2048.py"), "");
}

TEST(Placement, LeavesWhatIsInDoubt) {
  for (const char* path : {"boj/2023/a.py",
                           "boj/notes_2023.py",
                           "boj/1012/a.py",
                           "boj/week1012.py",
                           "1012.py",
                           "20171135.py",
                           "boj/1000번대/a.py",
                           "boj/1000-5000/a.py",
                           "boj/lee1954/a.py",
                           "week7.py",
                           "SWEA/D2/1954.py",
                           "sw_1954.py",
                           "Solution_1954.java",
                           "1954/Solution.java",
                           "1954_D2.cpp",
                           "1954_달팽이.py",
                           "1954A.cpp",
                           "1954-minimum-garden-perimeter.py",
                           "P12904.py",
                           "2063.py",
                           "120583 캐슬 디펜스.py",
                           "(B) 캐슬 디펜스.py",
                           "Solution_캐슬디펜스.java",
                           "프로그래머스/lv2/소수 찾기.py",
                           "소수찾기.py",
                           "codetree/캐슬디펜스.py",
                           "boj/최단경로/a.py",
                           "boj/토마토.py",
                           "boj/연구소3.py",
                           "캐슬 디펜스 게임.py",
                           "BOJ_1954_연구소.py",
                           "BOJ_1954_전혀다른제목.py",
                           "BOJ_14502/BOJ_1954.py",
                           "BOJ_14502_17135.py",
                           "19548/kim1954.py",
                           "",
                           "/",
                           "\xFF.py"}) {
    EXPECT_EQ(placed(path), "") << path;
  }
  EXPECT_EQ(placed(std::string(5000, 'a') + "/BOJ_1954.py"), "");
}

TEST(Placement, LearnsFromWhereAFileLies) {
  EXPECT_EQ(placed("1012.py", {"1012.py", "14502.py"}), "1012");
  EXPECT_EQ(placed("boj/1012.py", {"0930.py", "1012.py"}), "");
  EXPECT_EQ(placed("1954_민서.py", {"1954_민서.py", "14502_민서.py"}), "1954");
  EXPECT_EQ(placed("1012/kim_1012.py", {"1012", "14502"}), "1012");
  EXPECT_EQ(placed("1012/kim_1012.py", {"1012", "0930"}), "");
  for (const char* path : {"2301/1954.py", "1900/1954.py"}) EXPECT_EQ(placed(path), "1954") << path;
  EXPECT_EQ(placed("1954.py", {}, "/home/study"), "1954");
  EXPECT_EQ(placed("1954.py", {}, "/home/swea"), "");
}

TEST(Placement, SettlesATitleByTheNumberThatAnotherMemberWrote) {
  const auto with = [](const std::vector<std::string>& others, std::string_view path) {
    std::map<std::string, std::vector<std::string>> names{
        {"week/", {"kim", "lee"}}, {"week/kim/", {"7576.py"}}, {"week/lee/", others}};
    return Placer({{"7576", "토마토"}, {"7569", "토마토"}, {"14502", "연구소"}},
                  [&](const std::string& folder) { return names[folder]; })
        .place(path)
        .number;
  };
  EXPECT_EQ(with({"7569.py"}, "week/kim/토마토.py"), "7569");
  EXPECT_EQ(with({"BOJ_14502.py"}, "week/kim/연구소.py"), "14502");
  EXPECT_EQ(with({"7569.py", "7576.py"}, "week/kim/토마토.py"), "");
  EXPECT_EQ(with({}, "week/kim/토마토.py"), "");
  EXPECT_EQ(with({"14502.py"}, "week/kim/Lv2_연구소.py"), "");
}

std::string placed_with(std::string_view path, std::string_view source) {
  return Placer({{"14502", "연구소"}, {"1954", "화학실험"}},
                [](const std::string&) { return std::vector<std::string>(); })
      .place(path, source)
      .number;
}

TEST(Placement, KnowsOtherSitesPrograms) {
  for (const char* source : {"print(f'#{case} {best}')", "System.out.println(\"#\" + t);",
                             "def solution(n): return n"}) {
    EXPECT_EQ(placed_with("1954.py", source), "") << source;
    EXPECT_EQ(placed_with("boj/1954.py", source), "1954") << source;
  }
  EXPECT_EQ(placed_with("1954.py", "def solution(): print(input() == '#')"), "1954");
}

TEST(Placement, FollowsALinkThatThePathDoesNotContradict) {
  const std::string link = "# https://www.acmicpc.net/problem/14502\n";
  EXPECT_EQ(placed_with("연구소.py", link), "14502");
  EXPECT_EQ(placed_with("연구소.c", "/* boj.kr/u/kim boj.kr/14502*/"), "14502");
  EXPECT_EQ(placed_with("연구소.py", link + "# boj.kr/1954"), "");
  EXPECT_EQ(placed_with("연구소.py", "# boj.kr/14502f0c3a7"), "");
  EXPECT_EQ(placed_with("1954_화학실험.py", link), "1954");
  for (const char* path : {"a.py", "BOJ_1954.py", "화학실험.py", "boj/화학실험/kim.py"}) {
    EXPECT_EQ(placed_with(path, link), "") << path;
  }
}

TEST(PathList, IsReadAsGitWritesIt) {
  using namespace std::string_view_literals;
  EXPECT_THAT(app::paths_in_list("a b.py\r\n\n\"\\352\\260\\200\\t\\\"\\\\.c\"\n"),
              ElementsAre("a b.py", "가\t\"\\.c"));
  EXPECT_THAT(app::paths_in_list("\"a\"\0b\nc\0"sv), ElementsAre("\"a\"", "b\nc"));
  EXPECT_THAT(app::paths_in_list(""), IsEmpty());
}

}  // namespace
}  // namespace gridwit::problems
