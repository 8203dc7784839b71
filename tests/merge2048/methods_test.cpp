// Each search and each bound by itself, at sizes that the reference can check.

#include <gtest/gtest.h>

#include <bit>
#include <memory>
#include <vector>

#include "merge2048/cases.hpp"
#include "puzzles/merge2048/solver/beam.hpp"
#include "puzzles/merge2048/solver/board_set.hpp"
#include "puzzles/merge2048/solver/dfs.hpp"
#include "puzzles/merge2048/solver/sliced_dfs.hpp"

namespace gridwit::merge2048::test {
namespace {

using solver::Board;
using solver::Level;

constexpr std::size_t whole_layers = std::size_t{1} << 30U;

struct Known {
  Instance instance;
  std::int64_t answer;
};

/// Boards with each number of moves at which their answer rises, and with one move fewer. There few
/// plans win or one just fails, so a wrong cut shows.
std::vector<Known> edge_cases(std::uint64_t seed, int boards) {
  Random random(seed);
  std::vector<Known> cases;
  for (int round = 0; round < boards; ++round) {
    const int side = random.between(3, 6);
    const Tiles tiles = any_tiles(random, side);
    Known before{{tiles, 0}, reference_answer({tiles, 0})};
    for (int moves = 1; moves <= 22 - 5 * side / 2; ++moves) {
      const Known now{{tiles, moves}, reference_answer({tiles, moves})};
      if (now.answer != before.answer) {
        if (moves > 1) cases.push_back(before);
        cases.push_back(now);
      }
      before = now;
    }
  }
  return cases;
}

/// One search with no mass bound to end it early, so that only completing it proves anything.
struct Trial {
  /// `tight` starts it just below the answer, where it prunes the most.
  Trial(const Known& known, bool tight, Tier tier = best_tier())
      : context({}, tier), search(known.instance, context) {
    std::destroy_at(&search.incumbent);
    std::construct_at(&search.incumbent, context, Goal::maximise, -1,
                      solver::tile_of(solver::level_count - 1));
    search.offer(search.board.top(), {});
    if (tight) search.incumbent.announce(known.answer / 2);
  }

  Solution dfs() {
    depth_first_search(search, context.tier());
    return search.incumbent.take_solution();
  }

  Solution sliced(int threads = 1) {
    if (search.moves < 2) return dfs();
    sliced_search(search, {.threads = threads});
    return search.incumbent.take_solution();
  }

  Solution beam(std::size_t width, int threads = 1) {
    beam_search(search, {.width = width, .threads = threads, .threaded_layer_bytes = 0});
    return search.incumbent.take_solution();
  }

  SearchContext context;
  solver::Search search;
};

TEST(Bounds, TheMassBoundNeverCutsOffTheOptimum) {
  int exact = 0;
  for (const auto& [instance, answer] : edge_cases(1, 200)) {
    const std::int64_t bound = solver::tile_of(Board(instance.tiles).mass_bound(*instance.moves));
    ASSERT_GE(bound, answer);
    exact += bound == answer ? 1 : 0;
  }
  EXPECT_GT(exact, 100);
}

TEST(Bounds, TheMassBoundLeavesOutTilesThatAreTooFarBelow) {
  const Board board(Tiles(2, 2, {1, 1, 2, 4}));
  EXPECT_EQ(solver::tile_of(board.mass_bound(2)), 4);
  EXPECT_EQ(solver::tile_of(board.mass_bound(3)), 8);
  EXPECT_EQ(solver::tile_of(board.mass_bound(99)), 8);
}

TEST(Dfs, NoRuleCutsOffTheOptimumAtAnyTier) {
  for (const Known& known : edge_cases(2, 400)) {
    for (const Tier tier : available_tiers()) {
      for (const bool tight : {false, true}) {
        ASSERT_TRUE(proves(known.instance, Trial(known, tight, tier).dfs(), known.answer))
            << name_of(tier);
        ASSERT_TRUE(proves(known.instance, Trial(known, tight, tier).sliced(), known.answer))
            << name_of(tier);
      }
    }
  }
}

// The tiles 1 1 2 4 ... in a row need every move and all their mass, at each depth of the mass
// test.
TEST(Dfs, KeepsAChainWithNoMassToSpare) {
  for (int moves = 1; moves <= 12; ++moves) {
    Tiles tiles(moves + 1, moves + 1);
    for (int i = 0; i <= moves; ++i) tiles(0, i) = 1024 << std::max(0, i - 1);
    const Known known{{tiles, moves}, 1024 << moves};
    for (const Tier tier : available_tiers()) {
      EXPECT_TRUE(proves(known.instance, Trial(known, true, tier).dfs(), known.answer));
      EXPECT_TRUE(proves(known.instance, Trial(known, true, tier).sliced(), known.answer));
    }
  }
}

TEST(Dfs, ThreadsShareTheTreeWithoutLoss) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const Instance instance{scattered(random, 6, 80, 4), 9};
    const Known known{instance, reference_answer(instance)};
    const Tier tier = random.pick(available_tiers());
    ASSERT_TRUE(
        proves(instance, Trial(known, round % 2 == 0, tier).sliced(2 + round % 3), known.answer));
  }
}

TEST(Beam, AWholeSearchFindsAndProvesTheOptimum) {
  for (const Known& known : edge_cases(4, 200)) {
    for (const bool tight : {false, true}) {
      ASSERT_TRUE(proves(known.instance, Trial(known, tight).beam(whole_layers), known.answer));
    }
  }
}

TEST(Beam, ANarrowSearchClaimsNoMoreThanItSaw) {
  int missed = 0;
  for (const Known& known : edge_cases(5, 200)) {
    for (const std::size_t width : {1, 4, 32}) {
      const Solution solution = Trial(known, false).beam(width);
      ASSERT_TRUE(brackets(known.instance, solution, known.answer));
      missed += solution.answer < known.answer ? 1 : 0;
    }
  }
  EXPECT_GT(missed, 0);
}

TEST(Beam, ThreadsShareTheLayersWithoutLoss) {
  for (const Known& known : edge_cases(6, 20)) {
    ASSERT_TRUE(proves(known.instance, Trial(known, false).beam(whole_layers, 3), known.answer));
  }
}

// Too deep for the reference, but the searches share no pruning code.
TEST(Methods, DfsAndBeamAgreeOnLongerGames) {
  Random random(7);
  for (int round = 0; round < 24; ++round) {
    const int side = random.between(7, 12);
    const Instance instance{scattered(random, side, 70, 3 + round % 6, 8), 20 - side};
    const Known start{instance, 0};
    const Solution whole = Trial(start, false).beam(whole_layers);
    ASSERT_TRUE(proves(instance, Trial(start, false).dfs(), whole.bound));
    ASSERT_TRUE(proves(instance, Trial(start, false).sliced(), whole.bound));
  }
}

// Full batches, long lines, and cells of four to six digits. Each board is searched with the fewest
// moves for its answer, where few plans win.
TEST(Methods, BothDepthFirstSearchesAgreeOnLargeBoards) {
  Random random(8);
  for (int round = 0; round < 36; ++round) {
    const int side = random.pick(std::vector{9, 14, 20, 21, 33, 64});
    Instance instance{scattered(random, side, 70, 3 + round % 7, 1 + round % 3 * 15),
                      side > 21 ? 7 : 11};
    instance.tiles(0, 0) = 1;
    const Known known{instance, Trial({instance, 0}, false).dfs().bound};
    while (*instance.moves > 2) {
      const Instance shorter{instance.tiles, *instance.moves - 1};
      if (Trial({shorter, 0}, false).dfs().bound < known.answer) break;
      instance = shorter;
    }
    const Tier tier = random.pick(available_tiers());
    ASSERT_TRUE(proves(instance, Trial({instance, known.answer}, true, tier).sliced(1 + round % 3),
                       known.answer));
  }
}

TEST(Shard, TellsApartBoardsWithEqualHashes) {
  std::vector<std::uint8_t> records;
  const std::vector<std::vector<Level>> boards{
      {2, 1, 2}, {2, 2, 1}, {2, 1, 2}, {2, 1, 2, 1, 3}, {2, 2, 1}};
  for (const std::vector<Level>& lines : boards) {
    const solver::Record record{.origin = {},
                                .hash = 7,
                                .score = 0,
                                .line_bytes = static_cast<std::uint32_t>(lines.size())};
    const auto header = std::bit_cast<std::array<std::uint8_t, sizeof record>>(record);
    records.insert(records.end(), header.begin(), header.end());
    records.insert(records.end(), lines.begin(), lines.end());
  }
  SearchContext context;
  solver::Shard shard(context, 0, 1);
  shard.insert(records);
  solver::NewBoards added;
  shard.close_layer(added);
  EXPECT_EQ(added.ranks.size(), 3);
}

}  // namespace
}  // namespace gridwit::merge2048::test
