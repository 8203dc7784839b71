// The frames themselves: golden playthroughs, and what must hold for any case of any puzzle.

#include "replay/frames.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "app/show.hpp"
#include "platform/files.hpp"
#include "puzzles/registry.hpp"
#include "replay/page.hpp"
#include "replay/transcript.hpp"
#include "support/command.hpp"

namespace gridwit {
namespace {

using testing::HasSubstr;

std::unique_ptr<AnyInstance> instance_of(std::string_view puzzle, std::string_view text) {
  return read_instance(*open_puzzle(puzzle), text);
}

/// To accept a change of wording, run the tests with GRIDWIT_WRITE_GOLDEN=1 and read the diff.
void expect_golden(const std::string& name, frames::Track track,
                   std::optional<frames::Table> table = {}) {
  frames::CaseReport case_report{as_text(name)};
  case_report.scenes.push_back(app::alone(std::move(track)));
  if (table) case_report.tables.push_back(*table);
  for (const Locale locale : {Locale::english, Locale::korean}) {
    std::string text;
    replay::transcribe(case_report, locale, [&](std::string_view part) { text += part; });
    const std::string path = test::source_path("tests/replay/golden/" + name +
                                               (locale == Locale::korean ? ".ko.txt" : ".txt"));
    // NOLINTNEXTLINE(concurrency-mt-unsafe)
    if (std::getenv("GRIDWIT_WRITE_GOLDEN") != nullptr) replace_file(path, text);
    EXPECT_EQ(text, read_file(path));
  }
}

TEST(Golden, MazeWithKeysDoorsAndAReturn) {
  expect_golden("maze", instance_of("maze", "2 5\nb0BF1\n#f###\n")->replay("LRDURRR"));
}

TEST(Golden, MazeSearchLayers) {
  const auto instance = instance_of("maze", "1 5\na.0A1\n");
  expect_golden("maze-search",
                instance->replay_search(frames::Extent::if_small).value_or(frames::Track{}));
}

TEST(Golden, MazeWithNoWayOut) {
  const auto instance = instance_of("maze", "3 5\na0A.C\n#B###\n#b#.1\n");
  expect_golden("maze-no-way", instance->replay_no_plan().value_or(frames::Track{}));
}

TEST(Golden, CastleWithATieASharedTargetAndAnEscape) {
  const auto instance = instance_of("castle", "2 5 2\n0 0 0 0 1\n1 0 1 0 1\n");
  expect_golden("castle", instance->replay("0,1,2"), instance->alternatives("0,1,2"));
}

TEST(Golden, TilesWithOneThatMayNotMergeAgain) {
  expect_golden("2048", instance_of("2048", "3\n2 2 4\n0 0 0\n0 0 8\n")->replay("LLUU"));
}

void expect_well_formed(const frames::Track& track) {
  ASSERT_EQ(track.cells.size(), track.panels.size() * track.rows.size() * track.columns.size());
  ASSERT_TRUE(track.frames.front().changes.empty());
  for (const frames::Frame& frame : track.frames) {
    ASSERT_EQ(frame.readings.size(), track.counters.size());
    ASSERT_NE(frame.sentence.en, frame.sentence.ko);
    ASSERT_THAT(frame.sentence.en, testing::Not(testing::ContainsRegex("[.] [A-Z]")));
    ASSERT_LT(frame.focus, track.cells.size());
    for (const frames::Change& change : frame.changes) {
      ASSERT_LT(change.cell, track.cells.size());
      ASSERT_LT(change.sprite, track.sprites.size());
    }
    for (const frames::Mark& mark : frame.marks) {
      ASSERT_LT(std::max(mark.from, mark.to), track.cells.size());
    }
  }
  replay::ReplayCursor cursor(track);
  cursor.seek(track.frames.size());
  cursor.seek(0);
  for (std::size_t cell = 0; cell < track.cells.size(); ++cell) {
    ASSERT_EQ(cursor.sprite(cell), track.sprites[track.cells[cell]]);
  }
}

TEST(Frames, TheLastFramesScoreIsTheAnswerForEveryPuzzle) {
  constexpr int cases = 80;
  for (const PuzzleEntry* entry : all_puzzles()) {
    const std::string name(entry->name);
    const test::Scratch folder;
    test::run_gridwit({"gen", name, "--count", std::to_string(cases), "--out", folder.path()});
    int seen = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
      if (file.path().extension() != ".in") continue;
      ++seen;
      const auto instance = instance_of(name, read_file(file.path()));
      SCOPED_TRACE(instance->text());
      SearchContext context;
      const Outcome outcome = instance->solve_plainly(context);
      const std::string answer = std::to_string(outcome.bound);
      frames::CaseReport case_report;
      if (auto play = app::right_play(*instance, outcome.plan)) {
        case_report.scenes.push_back(app::alone(std::move(*play)));
      }
      app::add_background(case_report, *instance, outcome.plan);
      ASSERT_FALSE(case_report.scenes.empty());
      for (const frames::Scene& scene : case_report.scenes) {
        const frames::Track& track = scene.tracks.front();
        expect_well_formed(track);
        EXPECT_FALSE(track.fault);
        EXPECT_EQ(track.score(), answer);
      }
      for (const frames::Table& table : case_report.tables) {
        EXPECT_TRUE(table.rows.front().marked);
        EXPECT_EQ(table.rows.front().cells.front().en, answer);
      }
    }
    EXPECT_EQ(seen, cases);
  }
}

TEST(Frames, AnIllegalPlanStopsWithTheReason) {
  const auto last_words = [](std::string_view puzzle, std::string_view text,
                             std::string_view plan) {
    const frames::Track track = instance_of(puzzle, text)->replay(plan);
    expect_well_formed(track);
    EXPECT_TRUE(track.fault);
    EXPECT_EQ(track.frames.back().weight, frames::Weight::fault);
    return std::to_string(track.frames.size() - 1) + ": " + track.frames.back().sentence.en;
  };
  const std::string maze = "1 5\na0.A1\n";
  EXPECT_THAT(last_words("maze", maze, "RRR"), HasSubstr("2: step 2 (R) is illegal: door A"));
  EXPECT_THAT(last_words("maze", maze, "U"), HasSubstr("1: step 1 (U) is illegal: it leaves"));
  EXPECT_THAT(last_words("maze", maze, "L"), HasSubstr("not an exit"));
  EXPECT_THAT(last_words("maze", maze, "LR?"), HasSubstr("3: step 3 is '?'"));
  EXPECT_THAT(last_words("maze", maze, "U?"), HasSubstr("1: step 1 (U)"));
  EXPECT_THAT(last_words("castle", "1 3 1\n1 1 1\n", "0,1,-7"), HasSubstr("-7"));
  EXPECT_THAT(last_words("castle", "1 3 1\n1 1 1\n", ""), HasSubstr("expected 3"));
  EXPECT_THAT(last_words("2048", "1\n2\n", "LLLLLL"), testing::StartsWith("11: "));
}

TEST(Frames, TheFirstDifferenceIsTheFirstFrameThatDiffers) {
  const auto instance = instance_of("maze", "2 3\n0..\n..1\n");
  EXPECT_EQ(frames::first_difference(instance->replay("RRD"), instance->replay("RDR")), 2);
  EXPECT_EQ(frames::first_difference(instance->replay("RRD"), instance->replay("rrd")),
            std::nullopt);
}

TEST(Frames, TheFirstDifferenceComparesStatesAndNotSentences) {
  const auto castle = instance_of("castle", "2 4 2\n1 0 1 1\n0 1 1 0\n");
  const auto against_013 = [&](const char* plan) {
    return frames::first_difference(castle->replay("0,1,3"), castle->replay(plan));
  };
  EXPECT_EQ(against_013("3,1,0"), std::nullopt);
  EXPECT_EQ(against_013("0,1,2"), 0);
  // The step too many leaves the board as it was.
  const auto maze = instance_of("maze", "1 2\n01\n");
  EXPECT_EQ(frames::first_difference(maze->replay("R"), maze->replay("RR")), 2);
}

TEST(Frames, TheJsonHoldsBothLanguagesWhereTheyDiffer) {
  const frames::Track track = instance_of("maze", "1 2\n01\n")->replay("R");
  frames::Report report{as_text("maze")};
  report.cases.emplace_back().scenes.push_back(app::alone(track));
  const nlohmann::json json = replay::report_json(report);
  EXPECT_EQ(json["title"], "maze");
  EXPECT_EQ(json["words"]["play"], nlohmann::json({{"en", "Play"}, {"ko", "재생"}}));
  const nlohmann::json& encoded = json["cases"][0]["scenes"][0]["tracks"][0];
  const nlohmann::json& sentence = encoded["texts"][encoded["frames"][1][1].get<std::size_t>()];
  EXPECT_EQ(sentence["en"], track.frames[1].sentence.en);
  EXPECT_EQ(sentence["ko"], track.frames[1].sentence.ko);
}

TEST(Frames, ASumThatRepeatsIsWrittenOnce) {
  const frames::Track track = instance_of("2048", "3\n2 2 0\n4 4 0\n2 2 0\n")->replay("L");
  EXPECT_EQ(track.frames[1].formula, "2 + 2 = 4, 4 + 4 = 8");
}

TEST(Frames, ACellStaysOnOneLine) {
  for (int width = 8; width < 24; ++width) {
    EXPECT_THAT(replay::paragraph(as_text("the key is at (10, 2), and so on"), {.width = width}),
                testing::Contains(HasSubstr("(10, 2),")));
  }
}

TEST(Frames, AVeryLongWalkIsSummarisedAndKeepsItsScore) {
  for (const int rounds : {20'000, 700'000}) {
    std::string plan;
    for (int round = 0; round < rounds; ++round) plan += "LR";
    const frames::Track track = instance_of("maze", "1 3\n.01\n")->replay(plan + "R");
    expect_well_formed(track);
    EXPECT_LT(track.frames.size(), 13'000);
    EXPECT_TRUE(track.caveat);
    EXPECT_EQ(track.score(), std::to_string(plan.size() + 1));
  }
}

TEST(Frames, ALargeBattleIsWindowedAndCutAndKeepsItsScore) {
  constexpr int side = 400;
  std::string text = "400 400 3\n";
  for (int row = 0; row < side; ++row) text += std::string(side, row % 2 == 0 ? '1' : '0') + '\n';
  const auto instance = instance_of("castle", text);
  const frames::Track track = instance->replay("0,200,399");
  expect_well_formed(track);
  EXPECT_THAT(track.columns, testing::IsSupersetOf({0, 200, 399}));
  EXPECT_THAT(
      track.caveat.value_or(Text{}).en,
      testing::AllOf(HasSubstr("lowest 100 of its 400 rows"), HasSubstr("jumps to the end")));
  EXPECT_EQ(track.score(), std::to_string(instance->score("0,200,399")));
}

}  // namespace
}  // namespace gridwit
