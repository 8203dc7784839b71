// The numbers of the worked examples in docs/internals/maze.md.

#include <string_view>

#include "maze/checks.hpp"
#include "puzzles/maze/solver/bit_bfs.hpp"
#include "puzzles/maze/solver/cells/cell_search.hpp"
#include "puzzles/maze/solver/keys/key_search.hpp"
#include "puzzles/maze/solver/robots/forest_bound.hpp"

namespace gridwit::maze::fast {
namespace {

struct Example {
  explicit Example(std::string_view text, Goal goal = Goal::exit)
      : search(context), board(maze::parse(text, goal).front().cells, goal, context) {
    EXPECT_TRUE(flood_fill(board, search));
    remove_dead_ends(board, search);
  }

  SearchContext context;
  Search search;
  Board board;
};

TEST(Examples, FloodFillAndCellSearch) {
  Example example("3 6\na.0.A1\n#.#.##\n#b#.#c\n");
  int cells = 0;
  for_each_cell(example.board.open, [&](CellIndex /*cell*/) { ++cells; });
  EXPECT_EQ(cells, 6);
  const Heuristic heuristic(example.board, example.context);
  EXPECT_EQ(heuristic.start_estimate(), 3);
  search_cells(heuristic, example.search, 1);
  EXPECT_EQ(example.search.incumbent.best(), 7);
}

TEST(Examples, NearestKeyFirst) {
  Example example("1 10\na..0.b...c\n", Goal::all_keys);
  offer_greedy_plan(example.board, example.search);
  EXPECT_EQ(example.search.incumbent.best(), 15);
  EXPECT_EQ(example.search.incumbent.bound(), 2);
  search_keys(example.board, example.search);
  EXPECT_EQ(example.search.incumbent.best(), 12);
}

TEST(Examples, KeyGraph) {
  Example example("1 10\nb.a.0.A.B1\n");
  const KeyGraph graph(example.board, example.context);
  const PathRow& paths = graph.paths_from(graph.start());
  EXPECT_EQ(paths.steps[0], 4);
  EXPECT_EQ(paths.unavoidable[0], bit_of('a'));
  EXPECT_EQ(paths.steps[graph.exit()], 5);
  EXPECT_EQ(paths.unavoidable[graph.exit()], bit_of('a') | bit_of('b'));
  search_keys(example.board, example.search);
  EXPECT_EQ(example.search.incumbent.best(), 13);
  ASSERT_EQ(graph.size() - graph.first_door(), 1);
  EXPECT_EQ(graph.letter(graph.first_door()), bit_of('a') | bit_of('b'));

  Example useless_door("2 3\na0A\n#.1\n");
  const KeyGraph doorless(useless_door.board, useless_door.context);
  EXPECT_EQ(doorless.size(), doorless.first_door());

  Example free_letter("1 4\n0aA1\n");
  EXPECT_EQ(KeyGraph(free_letter.board, free_letter.context).free_letters(), bit_of('a'));
}

TEST(Examples, PatternDatabaseAndBeam) {
  Example example("2 10\na..0.....c\n....b.....\n", Goal::all_keys);
  const KeyGraph graph(example.board, example.context);
  const KeySet pattern = PatternChooser(graph, example.context).grow(0, {graph.start()}, 2);
  EXPECT_EQ(pattern, bit_of('a') | bit_of('c'));
  PatternDatabases databases;
  databases.push_back(std::make_unique<PatternDatabase>(graph, pattern, example.context));
  EXPECT_EQ(databases[0]->bounds(0)[graph.start()], 12);
  EXPECT_EQ(databases[0]->bounds(0)[1], 14);  // from b
  const BeamResult narrow = beam_search(graph, databases, 1, no_path, example.context);
  EXPECT_EQ(narrow.route.value_or(Route{}).length, 18);
  EXPECT_EQ(narrow.bound, 14);
  const BeamResult wide = beam_search(graph, databases, 4, 18, example.context);
  EXPECT_EQ(wide.route.value_or(Route{}).length, 14);
}

TEST(Examples, ForestBound) {
  SearchContext context;
  const Board board(robots::parse("a.@..b#@").front().cells, Goal::all_keys, context);
  const Stops stops(board, context);
  const std::array<Stop, 2> starts{2, 3};
  ForestBound forest(stops, context);
  EXPECT_EQ(forest(starts, 0), 5);
  forest.tune(starts, 7);
  EXPECT_EQ(forest(starts, 0), 7);
}

}  // namespace
}  // namespace gridwit::maze::fast
