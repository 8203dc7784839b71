#include "puzzles/maze/solver/robots/forest_bound.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "puzzles/maze/solver/bit_bfs.hpp"

namespace gridwit::maze::fast {

Stops::Stops(const Board& board, SearchContext& context) : board_(board), cells_(context) {
  for_each_cell(board.special, [&](CellIndex cell) {
    if (is_key(board.symbols[cell])) cells_.push_back(cell);
  });
  cells_.insert(cells_.end(), board.starts.begin(), board.starts.end());
}

Stop Stops::at(CellIndex cell) const {
  const auto starts = cells_.begin() + key_count();
  const auto found = is_key(board_.symbols[cell]) ? std::lower_bound(cells_.begin(), starts, cell)
                                                  : std::find(starts, cells_.end(), cell);
  return static_cast<Stop>(found - cells_.begin());
}

ForestBound::ForestBound(const Stops& stops, SearchContext& context)
    : stops_(stops), nearest_(stops.size(), letter_count, context, no_path) {
  const Board& board = stops.board();
  Bitmap marked(board.tiles());
  for (Stop stop = 0; stop < stops.size(); ++stop)
    marked[tile_of(stops.cell(stop))] |= mask_of(stops.cell(stop));
  BitBfs bfs(board);
  MeteredVector<CellIndex> keys(context);
  for (KeySet rest = board.letters; rest != 0; rest &= rest - 1) {
    const int letter = std::countr_zero(rest);
    keys.clear();
    for (Stop key = 0; key < stops.key_count(); ++key) {
      if (vertex_of(key) == letter) keys.push_back(stops.cell(key));
    }
    between_[letter].fill(no_path);
    const auto reach = [&](CellIndex cell) {
      const Stop stop = stops.at(cell);
      nearest_[stop][letter] = bfs.depth();
      if (stop >= stops.key_count()) return;
      Steps& least = between_[letter][vertex_of(stop)];
      least = std::min(least, bfs.depth());
    };
    for (bfs.start(keys); bfs.running();) {
      bfs.step([&](std::uint32_t tile, Bits bits) {
        for_each_cell(tile, bits & marked[tile], reach);
        return bits;
      });
      if (bfs.time_to_poll()) context.poll();
    }
  }
}

int ForestBound::vertex_of(Stop stop) const {
  if (stop < stops_.key_count()) return std::countr_zero(stops_.letter(stop));
  return letter_count + static_cast<int>(stop - stops_.key_count());
}

// Prim's algorithm, from all robots at once.
std::int64_t ForestBound::span(std::span<const Stop> robots, KeySet held, Degrees& excess) const {
  // An edge is its length times 64 plus the vertex that it comes from, so that min() keeps both.
  const auto edge = [&](Steps steps, int from) {
    return (((steps * scale) + penalties_[from]) * 64) + from;
  };
  std::array<int, letter_count> letters{};
  std::array<std::int64_t, letter_count> edges{};  // into the forest, without the letter's penalty
  std::size_t count = 0;
  std::int64_t total = 0;
  for (KeySet rest = stops_.board().letters & ~held; rest != 0; rest &= rest - 1) {
    letters[count] = std::countr_zero(rest);
    edges[count] = std::numeric_limits<std::int64_t>::max();
    total -= 2 * penalties_[letters[count]];
    excess[letters[count++]] -= 2;
  }
  for (const Stop robot : robots) {
    const int from = vertex_of(robot);
    total -= penalties_[from];
    --excess[from];
    for (std::size_t i = 0; i < count; ++i)
      edges[i] = std::min(edges[i], edge(nearest_[robot][letters[i]], from));
  }
  while (count != 0) {
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (std::size_t i = 0; i < count; ++i) {
      const std::int64_t length = (edges[i] / 64) + penalties_[letters[i]];
      least = std::min(least, (length * 64) + static_cast<std::int64_t>(i));
    }
    const int joined = letters[least % 64];
    total += least / 64;
    ++excess[joined];
    ++excess[edges[least % 64] % 64];
    letters[least % 64] = letters[--count];
    edges[least % 64] = edges[count];
    for (std::size_t i = 0; i < count; ++i)
      edges[i] = std::min(edges[i], edge(between_[joined][letters[i]], joined));
  }
  return total;
}

Steps ForestBound::operator()(std::span<const Stop> robots, KeySet held) const {
  // Where letters repeat, a forest may be shorter than the way to the farthest letter.
  Steps farthest = 0;
  for (KeySet rest = stops_.board().letters & ~held; rest != 0; rest &= rest - 1) {
    Steps steps = no_path;
    for (const Stop robot : robots)
      steps = std::min(steps, distance(robot, std::countr_zero(rest)));
    farthest = std::max(farthest, steps);
  }
  Degrees excess{};
  const std::int64_t forest = (span(robots, held, excess) + scale - 1) / scale;
  return static_cast<Steps>(std::max<std::int64_t>(farthest, forest));
}

void ForestBound::tune(std::span<const Stop> robots, Steps target) {
  std::int64_t best = -1;
  auto best_penalties = penalties_;
  for (int percent = 100; percent > 0; --percent) {
    Degrees excess{};
    const std::int64_t bound = span(robots, 0, excess);
    if (bound > best) {
      best = bound;
      best_penalties = penalties_;
    }
    std::int64_t norm = 0;
    for (int vertex = 0; vertex < vertices; ++vertex) {
      if (excess[vertex] > 0 || penalties_[vertex] > 0)
        norm += std::int64_t{excess[vertex]} * excess[vertex];
    }
    if (norm == 0) break;
    const std::int64_t step = ((target * scale) - best) * percent * percent / (norm * 10'000);
    for (int vertex = 0; vertex < vertices; ++vertex)
      penalties_[vertex] = std::max<std::int64_t>(0, penalties_[vertex] + (step * excess[vertex]));
  }
  penalties_ = best_penalties;
}

}  // namespace gridwit::maze::fast
