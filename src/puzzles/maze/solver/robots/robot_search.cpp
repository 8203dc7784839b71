#include "puzzles/maze/solver/robots/robot_search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/maze/solver/keys/key_search.hpp"
#include "puzzles/maze/solver/robots/forest_bound.hpp"

namespace gridwit::maze::fast {
namespace {

/// The states of several robots, for the Beam.
struct RobotMoves {
  /// In rising order, since it does not matter which robot is which. The rest are 0.
  using Place = std::array<Stop, most_robots>;

  struct State {
    KeySet held = 0;
    Steps steps = 0;
    Steps f = 0;
    Place robots{};
    Stop from = 0;  // the last move
    Stop key = 0;

    [[nodiscard]] const Place& place() const { return robots; }
    [[nodiscard]] std::uint64_t place_code() const {
      std::uint64_t code = 0;
      for (const Stop robot : robots) code = (code + robot) * 0x9e3779b97f4a7c15;
      return code >> letter_count;
    }
  };
  class Expander;

  [[nodiscard]] std::span<const Stop> robots_in(const Place& place) const {
    return std::span(place).first(stops.board().starts.size());
  }

  [[nodiscard]] Place moved(Place place, Stop from, Stop to) const {
    const auto robots = std::span(place).first(stops.board().starts.size());
    std::size_t at = std::ranges::find(robots, from) - robots.begin();
    for (; at > 0 && robots[at - 1] > to; --at) robots[at] = robots[at - 1];
    for (; at + 1 < robots.size() && robots[at + 1] < to; ++at) robots[at] = robots[at + 1];
    robots[at] = to;
    return place;
  }

  [[nodiscard]] State first() const {
    State state;
    for (Stop start = stops.key_count(); start < stops.size(); ++start)
      state.robots[start - stops.key_count()] = start;
    return state;
  }
  [[nodiscard]] State before(const State& state) const {
    return {.held = state.held ^ stops.letter(state.key),
            .robots = moved(state.robots, state.key, state.from)};
  }
  [[nodiscard]] Fetch last_move(const State& state) const {
    return {.from = stops.cell(state.from), .key = stops.cell(state.key)};
  }
  [[nodiscard]] Nanoseconds cost() const {
    return graph ? 3000 : 3000 + (stops.board().tiles() * 100);
  }

  /// Each database is of letters that one robot alone can reach, so their steps add up. A robot in
  /// another region has no_path in it.
  [[nodiscard]] Steps pattern_bound(const Place& place, KeySet held) const {
    Steps sum = 0;
    for (const auto& database : databases) {
      const Steps* const left = database->bounds(held);
      Steps least = no_path;
      for (const Stop robot : robots_in(place)) least = std::min(least, left[robot]);
      sum += least;
    }
    return sum;
  }

  const Stops& stops;
  const ForestBound& forest;
  std::optional<KeyGraph> graph{};
  PatternDatabases databases{};
};

class RobotMoves::Expander {
 public:
  Expander(const RobotMoves& space, SearchContext& context)
      : space_(space), stops_(space.stops), context_(context), bfs_(stops_.board()) {
    if (space.graph) scratch_.emplace(space.graph->doorless(), context);
  }

  template <class Sink>
  void expand(const State& state, Sink& sink) {
    if (state.held == stops_.board().letters) return sink.finish(state, state.steps);
    for (const Stop from : space_.robots_in(state.robots)) {
      const auto fetch = [&](Stop key, Steps distance) {
        const Steps steps = state.steps + distance;
        if (steps >= sink.limit()) return;
        const KeySet held = state.held | stops_.letter(key);
        const Place place = space_.moved(state.robots, from, key);
        Steps f = steps + space_.pattern_bound(place, held);
        if (f < sink.limit()) f = std::max(f, steps + space_.forest(space_.robots_in(place), held));
        if (f < sink.limit()) sink.send({held, steps, f, place, from, key});
      };
      if (space_.graph && scratch_) {
        moves_in_graph(*space_.graph, *scratch_, static_cast<Node>(from), state.held, fetch);
      } else if (state.steps < sink.limit()) {
        moves_on_board(from, state.held, sink.limit() - state.steps, fetch);
      }
    }
    context_.poll();
  }

 private:
  /// Skips the same moves as the search for one robot does.
  template <class Visit>
  static void moves_in_graph(const KeyGraph& graph, BellmanFord& scratch, Node from, KeySet held,
                             const Visit& visit) {
    const PathRow& paths = graph.paths_from(from);
    const Steps* detours = nullptr;
    for (Node key = 0; key < graph.key_count(); ++key) {
      if ((graph.letter(key) & ~held) == 0 || (paths.unavoidable[key] & ~held) != 0) continue;
      if ((paths.doors[key] & ~held) == 0) {
        if ((paths.keys[key] & ~held) == 0) visit(key, paths.steps[key]);
        continue;
      }
      if (detours == nullptr) detours = graph.distances(from, held, scratch);
      visit(key, detours[key]);
    }
  }

  /// The new keys nearer than `limit`, by paths that pass no other.
  template <class Visit>
  void moves_on_board(Stop from, KeySet held, Steps limit, const Visit& visit) {
    const Board& board = stops_.board();
    const CellIndex origin = stops_.cell(from);
    for (bfs_.start({&origin, 1}); bfs_.running() && bfs_.depth() < limit;) {
      bfs_.step([&](std::uint32_t tile, Bits bits) {
        for_each_cell(tile, bits & board.special[tile], [&](CellIndex cell) {
          if ((bit_of(board.symbols[cell]) & held) != 0) return;
          bits ^= mask_of(cell);
          if (is_key(board.symbols[cell])) visit(stops_.at(cell), bfs_.depth());
        });
        return bits;
      });
      if (bfs_.time_to_poll() || bfs_.depth() % 16 == 0) context_.poll();
    }
  }

  const RobotMoves& space_;
  const Stops& stops_;
  SearchContext& context_;
  BitBfs bfs_;
  std::optional<BellmanFord> scratch_;
};

/// For each robot, the letters that no other can reach, the farthest first.
std::vector<std::vector<int>> own_letters(const Stops& stops, const ForestBound& forest) {
  std::vector<std::vector<int>> owned(stops.size() - stops.key_count());
  for (std::size_t robot = 0; robot < owned.size(); ++robot) {
    const auto start = static_cast<Stop>(stops.key_count() + robot);
    for (int letter = 0; letter < letter_count; ++letter) {
      bool own = true;
      for (Stop other = stops.key_count(); other < stops.size(); ++other)
        own = own && (forest.distance(other, letter) != no_path) == (other == start);
      if (own) owned[robot].push_back(letter);
    }
    std::ranges::sort(owned[robot], std::greater{},
                      [&](int letter) { return forest.distance(start, letter); });
  }
  std::erase_if(owned, [](const std::vector<int>& letters) { return letters.empty(); });
  return owned;
}

/// Gives each database up to `size` letters, as far as half of the memory left allows.
void grow_patterns(const KeyGraph& graph, const std::vector<std::vector<int>>& owned, int size,
                   PatternDatabases& databases, SearchContext& context) {
  constexpr int always_fit = 10;
  constexpr int most_letters = 22;
  for (std::size_t i = 0; i < owned.size(); ++i) {
    KeySet pattern = 0;
    for (const int letter : owned[i]) {
      if (std::popcount(pattern) < std::min(size, most_letters)) pattern |= KeySet{1} << letter;
    }
    const int letters = std::popcount(pattern);
    if (i == databases.size()) {
      databases.push_back(std::make_unique<PatternDatabase>(graph, pattern, context));
    } else if (pattern != databases[i]->pattern() &&
               (letters <= always_fit ||
                PatternDatabase::bytes(graph, letters) <= context.memory_left() / 2)) {
      databases[i] = std::make_unique<PatternDatabase>(graph, pattern, context);
    }
  }
}

}  // namespace

void search_robots(const Board& board, Search& search, RobotSettings settings) {
  SearchContext& context = search.context;
  auto& incumbent = search.incumbent;
  const Stops stops(board, context);
  ForestBound forest(stops, context);
  RobotMoves space{stops, forest};
  const RobotMoves::Place starts = space.first().robots;
  forest.tune(space.robots_in(starts), incumbent.best());
  incumbent.tighten(forest(space.robots_in(starts), 0));
  if (incumbent.proved()) return;
  if (board.keys_and_doors() <= settings.most_nodes) space.graph.emplace(board, context);
  const auto owned = own_letters(stops, forest);

  int size = settings.pattern_letters;
  for (std::size_t width = settings.beam_width; !incumbent.proved(); width *= 4, size += 2) {
    if (space.graph) grow_patterns(*space.graph, owned, size, space.databases, context);
    incumbent.tighten(space.pattern_bound(starts, 0));
    const BeamResult result = Beam(space, width, incumbent.best(), context).run();
    if (result.route) {
      search.offer(plan_through(board, result.route->keys, 0, search));
      forest.tune(space.robots_in(starts), incumbent.best());
    }
    incumbent.tighten(result.bound);
  }
}

}  // namespace gridwit::maze::fast
