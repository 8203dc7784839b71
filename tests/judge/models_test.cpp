// The models of mistakes: right when no switch is set, and wrong in the way that their names say.

#include <gmock/gmock.h>

#include <fstream>
#include <set>
#include <sstream>

#include "puzzles/castle/mistakes/model.hpp"
#include "puzzles/maze/mistakes/model.hpp"
#include "puzzles/merge2048/mistakes/model.hpp"
#include "puzzles/registry.hpp"
#include "support/command.hpp"
#include "testgen/generators.hpp"

namespace gridwit::testgen {
namespace {

void expect_right(std::string_view puzzle, const auto& flags) {
  const GridProblem problem = open_puzzle(puzzle)->problem();
  for (std::uint64_t number = 20'000; number < 20'300; ++number) {
    const GridCase grid = problem.grid(number);
    const Prediction prediction = predict_with(grid, flags);
    ASSERT_EQ(prediction.kind, Prediction::Kind::exact);
    ASSERT_EQ(prediction.value, problem.answer(grid)) << problem.write(grid);
  }
}

TEST(Models, WithNoMistakeAgreeWithTheSolvers) {
  expect_right("maze", maze::judging::BugFlags{});
  expect_right("castle", castle::judging::BugFlags{});
  expect_right("2048", merge2048::judging::BugFlags{.moves = 5});
}

TEST(Models, MergeAsDescribed) {
  using merge2048::judging::Boards;
  using merge2048::judging::Merging;
  const auto left = [](Merging merging, std::vector<Symbol> ranks) {
    ranks.resize(16);
    Boards boards({4, 4, 0, ranks}, merging, "L");
    std::string tiles;
    for (const Symbol rank : boards.cells(boards.move(Boards::start, 'L').to).first(4)) {
      tiles += std::to_string(merge2048::judging::tile_of(rank));
    }
    return tiles;
  };
  EXPECT_EQ(left(Merging::right, {2, 2, 3}), "4400");
  EXPECT_EQ(left(Merging::again_with_next, {2, 2, 3}), "8000");
  EXPECT_EQ(left(Merging::again_with_next, {3, 2, 2}), "4400");
  EXPECT_EQ(left(Merging::again_with_previous, {3, 2, 2}), "8000");
  EXPECT_EQ(left(Merging::again_with_either, {2, 2, 3, 3}), "8400");
  EXPECT_EQ(left(Merging::again_in_passes, {2, 2, 3, 3}), "4800");
  EXPECT_EQ(left(Merging::from_far_end, {2, 2, 0, 2}), "2400");
  EXPECT_EQ(left(Merging::touching_only, {2, 0, 2}), "2200");
  EXPECT_EQ(left(Merging::far_first_slides_on, {0, 2, 3}), "2040");
  EXPECT_EQ(left(Merging::far_first_merges_on, {3, 2, 2}), "8000");
  EXPECT_EQ(left(Merging::far_first_slides_on, {3, 2, 2}), "4400");
  EXPECT_EQ(left(Merging::far_first_stays, {0, 2, 2}), "0400");
}

TEST(Models, ThatPruneLaggingBoardsFailOnTheTraps) {
  const GridProblem problem = open_puzzle("12094")->problem();
  Random random(1);
  int failures = 0;
  for (const FilteredGenerator& trap : problem.test_plan.traps) {
    const GridCase board = trap.generate(random);
    const merge2048::judging::BugFlags flags{.moves = 10, .most_lag = 1};
    if (predict_with(board, flags).contradicts(problem.answer(board))) ++failures;
  }
  EXPECT_GE(failures, 4);
}

// Whether the last frame scores `output`, or says in words what the program prints.
bool ends_at(const frames::Track& track, std::int64_t output) {
  const std::string number = std::to_string(output);
  const std::string& sentence = track.frames.back().sentence.en;
  const auto says = [&](const std::string& words) {
    return sentence.find(words) != std::string::npos;
  };
  if (says("no way out")) return output == -1;
  if (says("prints")) return says("prints " + number + '.') || says(number + ", which it prints");
  return track.score() == number;
}

TEST(Models, PlayEveryCaseThatExposesThemUpToTheirOutput) {
  // These go wrong in what they read or print, not in how they play.
  const std::set<std::string> without_play{"maze no-minus-one", "castle rows-are-one-list",
                                           "2048 rows-are-one-list", "2048 start-tiles-ignored",
                                           "2048 answer-only-at-full-depth"};
  for (const PuzzleEntry* entry : all_puzzles()) {
    const GridProblem problem = open_puzzle(entry->name)->problem();
    Random random(7);
    for (const Mistake& mistake : problem.test_plan.mistakes) {
      const std::string name = std::string(entry->name) + ' ' + std::string(mistake.text.id);
      if (mistake.models.empty() || without_play.contains(name)) continue;
      int played = 0;
      for (int sample = 0; sample < 12; ++sample) {
        const Model model = random.pick(mistake.models);
        const auto grid = search(problem, {mistake.generator, exposes(model)}, random, 300);
        if (!grid) continue;
        const auto track = model.play(*grid, problem.plan(*grid).value_or(""));
        // The program may have put an archer beside the wall, where none can be drawn.
        if (!track && name == "castle columns-limited-by-rows" && grid->rows > grid->columns)
          continue;
        ASSERT_TRUE(track) << name << '\n' << problem.write(*grid);
        EXPECT_TRUE(ends_at(*track, model.predict(*grid).value))
            << name << '\n'
            << problem.write(*grid) << track->frames.back().sentence.en;
        ++played;
      }
      EXPECT_GE(played, 4) << name;
    }
  }
}

std::string sentences_of(const std::optional<frames::Track>& track) {
  std::string all;
  for (const frames::Frame& frame : track.value().frames) all += frame.sentence.en + '\n';
  return all;
}

TEST(Models, ShowTheMistakeInTheirPlay) {
  using testing::HasSubstr;
  using Maze = maze::judging::BugFlags;
  EXPECT_THAT(sentences_of(play_with(
                  grid_from("a0.A1"),
                  Maze{.visited_by = Maze::VisitedBy::nothing, .start_marked = false}, "LRRRR")),
              HasSubstr("does not take the step right to (0, 2)"));
  EXPECT_THAT(
      sentences_of(play_with(grid_from("0aaA1"), Maze{.pickup = Maze::Pickup::toggle}, "RRRR")),
      testing::AllOf(HasSubstr("loses a"), HasSubstr("does not take the step right to (0, 3)"),
                     HasSubstr("prints 6")));

  using Castle = castle::judging::BugFlags;
  GridCase field = grid_from("0000/1100/0111", '0');
  field.number = 3;
  EXPECT_THAT(sentences_of(play_with(
                  field, Castle{.shots_in_turn = true, .right_archer_first = true}, "0,1,2")),
              HasSubstr("has already removed (2, 1)"));
  field = grid_from("0000/0000/0011", '0');
  field.number = 1;
  EXPECT_THAT(
      sentences_of(play_with(field, Castle{.leftover = Castle::Leftover::nothing}, "0,2,3")),
      HasSubstr("its enemy count is 0, not 2"));

  using Game = merge2048::judging::BugFlags;
  EXPECT_THAT(
      sentences_of(play_with(grid_from("030/200/002", '0'),
                             Game{.moves = 5, .sharing = Game::Sharing::everything}, "LUU")),
      HasSubstr("Before move 1 the program has tried other directions"));
  EXPECT_THAT(sentences_of(play_with(grid_from("23/02", '0'),
                                     Game{.moves = 5, .score = Game::Score::largest_rank}, "LUL")),
              testing::AllOf(HasSubstr("Move 5 goes up"), HasSubstr("never tries LUL")));
}

TEST(Replays, SayWhyANewTileStaysBesideAnEqualOneInEitherOrder) {
  for (const auto& [row, old] : {std::pair("2 2 4", "(0, 1)"), {"4 2 2", "(0, 0)"}}) {
    const auto instance =
        read_instance(*open_puzzle("2048"), std::string("3\n") + row + "\n0 0 0\n0 0 0\n");
    EXPECT_THAT(
        sentences_of(instance->replay("L")),
        testing::HasSubstr(std::string("may not merge again in this move, so the 4 at ") + old));
  }
}

TEST(Guide, HasEveryMistakeUnderItsTitle) {
  for (const PuzzleEntry* entry : all_puzzles()) {
    const GridProblem problem = open_puzzle(entry->name)->problem();
    for (const auto& [folder, locale] :
         {std::pair("en/", Locale::english), {"ko/", Locale::korean}}) {
      const std::string path = "docs/guide/" + (folder + std::string(entry->name)) + ".md";
      std::ostringstream page;
      page << std::ifstream(test::source_path(path)).rdbuf();
      for (const Mistake& mistake : problem.test_plan.mistakes) {
        const std::string heading = "\n### " + mistake.text.title().in(locale) + "\n\n<a id=\"" +
                                    std::string(mistake.text.id) + "\">";
        EXPECT_NE(page.str().find(heading), std::string::npos) << path << " lacks" << heading;
      }
    }
  }
}

}  // namespace
}  // namespace gridwit::testgen
