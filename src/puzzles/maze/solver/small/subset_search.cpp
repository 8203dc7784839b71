#include "puzzles/maze/solver/small/subset_search.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "puzzles/maze/solver/board.hpp"
#include "puzzles/maze/solver/small/junction_graph.hpp"

namespace gridwit::maze::fast {
namespace {

/// No shortest walk is longer than the cells once for each letter and once more, so it fits 16
/// bits.
constexpr std::size_t most_subset_cells = 8192;

/// Numbers `letters` without gaps, and tells each junction its effect. A door that has no key loses
/// its edges.
void set_effects(const Corridors& maze, KeySet letters, JunctionGraph& graph) {
  constexpr std::uint8_t shut = 0xff;
  std::array<std::uint8_t, 128> effects{};
  std::fill_n(&effects['A'], letter_count, shut);
  for (std::uint8_t number = 0; letters != 0; letters &= letters - 1, ++number) {
    effects['a' + std::countr_zero(letters)] = Junction::first_key + number;
    effects['A' + std::countr_zero(letters)] = Junction::first_door + number;
  }
  for (Junction& junction : graph.junctions) {
    const int cell = graph.vertices[Junction::vertex_at(junction.vertex)].cell;
    junction.effect = effects[maze.symbols[cell]];
    if (junction.effect == shut) junction = {.vertex = junction.vertex};
  }
}

/// From `vertex` with `held` back to the start, by edges before which the steps are fewer by their
/// length.
template <class Graph, class Lane>
Plan retrace(const Graph& graph, const StepsByKeys<Lane>* known, std::size_t vertex,
             unsigned held) {
  Plan plan(known[vertex].steps[held]);
  for (std::size_t done = 0, index = graph.vertices[vertex].junction; done < plan.size();) {
    const Junction& junction = graph.junctions[index++];
    const unsigned before = Junction::held_before(junction.effect, held);
    unsigned shortest = 0;
    for (unsigned edge = 0; edge < Junction::edges; ++edge) {
      const std::size_t rest = known[Junction::vertex_at(junction.next[edge])].steps[before];
      shortest |= static_cast<unsigned>(done + junction.length(edge) + rest == plan.size()) << edge;
    }
    if (shortest == 0) continue;
    const int edge = std::countr_zero(shortest);
    graph.trace(junction, edge, &plan[done]);
    done += junction.length(edge);
    held = before;
    index = graph.vertices[Junction::vertex_at(junction.next[edge])].junction;
  }
  turn_round(plan);
  return plan;
}

/// From `start` to any of `ends`, with the keys `wanted`.
struct Query {
  std::size_t start = 0;
  std::vector<std::uint16_t> ends;
  unsigned wanted = 0;
};

/// Nothing if no plan is shorter than the most that a Lane holds.
template <class Graph, class Lane>
std::optional<Plan> shortest_plan(const Graph& graph, const Query& query,
                                  std::span<const Junction> junctions,
                                  Kernels::RelaxSubsets<Lane> relax) {
  const std::size_t count = graph.vertices.size();
  // NOLINTNEXTLINE(*-avoid-c-arrays): a vector is slower to fill.
  const std::unique_ptr<StepsByKeys<Lane>[]> known(new StepsByKeys<Lane>[count]);
  std::memset(known.get(), 0xff, count * sizeof(StepsByKeys<Lane>));
  known[query.start].steps[0] = 0;
  relax(junctions.data(), junctions.size(), known.get());
  std::size_t best = 0;
  for (const std::size_t end : query.ends) {
    if (known[end].steps[query.wanted] < known[best].steps[query.wanted]) best = end;
  }
  if (best == 0) return std::nullopt;
  return retrace(graph, known.get(), best, query.wanted);
}

std::vector<Junction> in_bytes(std::vector<Junction> junctions) {
  for (Junction& junction : junctions) {
    for (std::uint32_t& steps : junction.steps)
      steps = std::min(steps & 0xffffU, 0xffU) * 0x01010101;
  }
  return junctions;
}

template <class Graph>
Verdict search_graph(const Corridors& maze, Graph& graph, Goal goal, Search& search) {
  KeySet letters = 0;
  int keys = 0;
  Query query;
  for (std::size_t vertex = 1; vertex < graph.vertices.size(); ++vertex) {
    const char symbol = maze.symbols[graph.vertices[vertex].cell];
    letters |= key_in(symbol);
    keys += static_cast<int>(key_in(symbol) != 0);
    if (symbol == start_cell && std::exchange(query.start, vertex) != 0) return Verdict::declined;
    if (goal == Goal::all_keys || symbol == exit_cell)
      query.ends.push_back(static_cast<std::uint16_t>(vertex));
  }
  if (goal == Goal::all_keys) {
    for (const char symbol : maze.symbols) letters |= key_in(symbol);  // also those out of reach
  }
  const int count = std::popcount(letters);
  if (count > subset_letters) return Verdict::declined;
  query.wanted = goal == Goal::exit ? 0 : (1U << count) - 1;
  set_effects(maze, letters, graph);

  // Bytes take half the vectors, and are mostly enough in a room or where keys are common.
  const Kernels& kernels = kernels_for(search.context);
  std::optional<Plan> plan;
  if (std::is_same_v<Graph, RoomGraph> || keys >= 4 * count)
    plan = shortest_plan(graph, query, in_bytes(graph.junctions), kernels.relax_subsets_in_bytes);
  if (!plan) plan = shortest_plan(graph, query, graph.junctions, kernels.relax_subsets);
  if (!plan) return Verdict::no_way;
  search.offer({std::move(*plan)});
  search.incumbent.mark_optimal();
  return Verdict::solved;
}

}  // namespace

Verdict search_subsets(const Grid<char>& cells, Goal goal, Search& search, Forms forms) {
  if (cells.cells().size() > most_subset_cells) return Verdict::declined;
  const Kernels& kernels = kernels_for(search.context);
  Corridors maze(cells, kernels);
  if (forms == Forms::any) {
    CorridorGraph corridors(maze, kernels);
    if (!corridors.vertices.empty()) return search_graph(maze, corridors, goal, search);
  }
  RoomGraph rooms(maze, kernels);
  return rooms.vertices.empty() ? Verdict::declined : search_graph(maze, rooms, goal, search);
}

}  // namespace gridwit::maze::fast
