#include "puzzles/maze/solver/small/junction_graph.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace gridwit::maze::fast {
namespace {

constexpr std::size_t most_forks = 640;  // with the other vertices; a RoomGraph is then quicker

/// After a 0, in reading order, and with the room that list_cells() needs beyond its limit.
using CellList = std::array<std::uint16_t, 1 + most_forks + 64>;

/// Lists the cells with from `least` to `most` flags, and returns their number. Stops soon after
/// most_forks.
std::size_t list_cells(const Corridors& maze, const Kernels& kernels, std::uint8_t least,
                       std::uint8_t most, CellList& cells) {
  cells[0] = 0;
  return kernels.list_cells(maze.flags.data(), maze.flags.size(), least, most, &cells[1],
                            most_forks);
}

/// No shortest walk turns back on floor or a door, so none enters a dead end of those. All are
/// closed side by side, a cell at a time, from `tips`.
void close_dead_ends(Corridors& maze, std::span<std::uint16_t> tips) {
  std::uint8_t* const flags = maze.flags.data();
  while (!tips.empty()) {
    std::size_t count = 0;
    for (const std::uint16_t tip : tips) {
      // With no side left, it has met another tip, and this way leads nowhere.
      const Corridors::Way way = maze.ways[flags[tip] & CellFlags::sides];
      flags[tip] = 0;
      const int next = tip + way.offset;
      const unsigned left = flags[next] &= way.onward;
      tips[count] = static_cast<std::uint16_t>(next);
      count += static_cast<std::size_t>(is_one_way(left & ~CellFlags::door));
    }
    tips = tips.first(count);
  }
}

/// Four for each listed cell: its corridors, and then zeros. Each is its steps and the cell at its
/// end, in 16 bits each.
using CorridorTable = std::array<std::uint32_t, 4 * (most_forks + 1)>;

/// For each set of sides, those sides one by one, and then zeros.
constexpr auto sides_in = [] {
  std::array<std::array<std::uint8_t, 4>, CellFlags::sides + 1> table{};
  for (unsigned sides = 0; sides < table.size(); ++sides) {
    for (unsigned i = 0, rest = sides; rest != 0; rest &= rest - 1)
      table[sides][i++] = static_cast<std::uint8_t>(rest & ~(rest - 1));
  }
  return table;
}();

/// Sends a runner out of every open side of `cells`, and moves them all two steps at a time.
///
/// Many processors hold back each load until the addresses of earlier stores are known. So the
/// steps are taken in one loop, and the other reads a batch of runners before it stores any.
void measure_corridors(const Corridors& maze, std::span<const std::uint16_t> cells,
                       CorridorTable& corridors) {
  // A runner is its corridor, its steps, its cell and its onward flags, in 16 bits each.
  constexpr std::size_t batch = 4;
  std::array<std::uint64_t, std::tuple_size_v<CorridorTable> + batch> runners;
  const std::uint8_t* const flags = maze.flags.data();
  std::uint64_t* end = runners.data();
  for (std::uint64_t vertex = 1; vertex < cells.size(); ++vertex) {
    const std::uint64_t first = (4 * vertex << 48) + (std::uint64_t{cells[vertex]} << 16);
    const auto sides = sides_in[flags[cells[vertex]] & CellFlags::sides];
    for (std::uint64_t i = 0; i < 4; ++i) {
      corridors[(4 * vertex) + i] = 0;
      end[i] = first + (i << 48) + sides[i];
    }
    end += 4 - std::ranges::count(sides, 0);
  }
  // By the onward flags. Only with one way to go does a runner move.
  std::array<std::uint64_t, 256> moves{};
  std::array<std::uint8_t, 256> onward{};
  for (unsigned side = 1; side <= CellFlags::sides; side *= 2) {
    moves[side] = (1ULL << 32) + (static_cast<std::uint64_t>(maze.ways[side].offset) << 16) - side;
    onward[side] = maze.ways[side].onward;
  }
  const auto step = [&](std::uint64_t runner) {
    const auto side = static_cast<std::uint8_t>(runner);
    runner += moves[side];
    return runner + (flags[static_cast<std::uint16_t>(runner >> 16)] & onward[side]);
  };
  while (end != runners.data()) {
    for (std::uint64_t& runner : std::span(runners.data(), end)) runner = step(step(runner));
    std::fill_n(end, batch, 0);
    std::uint64_t* out = runners.data();
    for (const std::uint64_t* at = out; at < end; at += batch) {
      const std::array<std::uint64_t, batch> some{at[0], at[1], at[2], at[3]};
      for (const std::uint64_t runner : some) {
        corridors[runner >> 48] = static_cast<std::uint32_t>(runner >> 16);
        *out = runner;
        out += static_cast<std::size_t>(is_one_way(runner & 0xff));
      }
    }
    end = out;
  }
}

/// Bit i is bit 2i of `bits`.
constexpr std::uint32_t even_bits(std::uint64_t bits) {
  bits &= 0x5555555555555555;
  bits = (bits | (bits >> 1)) & 0x3333333333333333;
  bits = (bits | (bits >> 2)) & 0x0f0f0f0f0f0f0f0f;
  bits = (bits | (bits >> 4)) & 0x00ff00ff00ff00ff;
  bits = (bits | (bits >> 8)) & 0x0000ffff0000ffff;
  return static_cast<std::uint32_t>(bits | (bits >> 16));
}

}  // namespace

CorridorGraph::CorridorGraph(Corridors& maze, const Kernels& kernels) : maze_(maze) {
  CellList listed;
  const std::size_t tips = list_cells(maze, kernels, 1, 1, listed);
  if (tips > most_forks) return;
  close_dead_ends(maze, {&listed[1], tips});
  const auto count = static_cast<std::uint16_t>(1 + list_cells(maze, kernels, 3, 8, listed));
  if (count > 1 + most_forks) return;
  CorridorTable corridors;
  measure_corridors(maze, {listed.data(), count}, corridors);

  // A BFS numbers the vertices.
  constexpr std::uint16_t unseen = 0xffff;
  std::vector<std::uint16_t> listed_at(maze.flags.size());
  CellList vertex_of;
  CellList queue;
  std::uint16_t tail = 1;
  vertex_of[0] = 0;
  for (std::uint16_t i = 1; i < count; ++i) {
    listed_at[listed[i]] = i;
    vertex_of[i] = unseen;
    if (maze.symbols[listed[i]] == start_cell) queue[vertex_of[i] = tail++] = i;
  }
  vertices.resize(count);
  junctions.reserve(2 * count);
  for (std::size_t head = 1; head < tail; ++head) {
    const std::size_t from = queue[head];
    vertices[head] = {listed[from], static_cast<std::uint16_t>(junctions.size())};
    const auto sides = sides_in[maze.flags[listed[from]] & CellFlags::sides];
    std::array<std::uint16_t, 4> ends{};  // read before the stores, as in measure_corridors()
    for (std::size_t i = 0; i < 4; ++i) ends[i] = listed_at[corridors[(4 * from) + i] & 0xffff];
    const auto add_junction = [&](std::size_t first, std::size_t edges) {
      Junction& junction = junctions.emplace_back();
      junction.vertex = Junction::offset_of(head);
      for (std::size_t edge = 0; edge < edges; ++edge) {
        const std::uint16_t to = queue[tail] = ends[first + edge];
        const std::uint16_t vertex = vertex_of[to] = std::min(vertex_of[to], tail);
        junction.set_edge(edge, vertex, corridors[(4 * from) + first + edge] >> 16);
        junction.sides[edge] = sides[first + edge];
        tail += static_cast<std::uint16_t>(vertex == tail);
      }
    };
    add_junction(0, Junction::edges);
    if (sides.back() != 0) add_junction(Junction::edges, 1);
  }
  vertices.resize(tail);
}

RoomGraph::RoomGraph(const Corridors& maze, const Kernels& kernels) : maze_(maze) {
  if (!find_vertices(kernels)) {
    vertices.clear();
    return;
  }
  // NOLINTNEXTLINE(modernize-make-unique): that would fill it with zeros.
  results_.reset(new LaneResults);
  kernels.lane_bfs(small_, *results_);

  const std::size_t count = small_.node_count;
  junctions.reserve(count * ((count / Junction::edges) + 1));
  std::array<std::size_t, SmallMaze::max_nodes> ends{};
  for (std::size_t from = 0; from < count; ++from) {
    const auto steps_to = [&](std::size_t to) {
      return results_->steps[std::max(from, to)][std::min(from, to)];
    };
    std::size_t edges = 0;
    for (std::size_t to = 0; to < count; ++to) {
      ends[edges] = to;
      edges += static_cast<std::size_t>(to != from && steps_to(to) != no_path);
    }
    vertices[from + 1].junction = static_cast<std::uint16_t>(junctions.size());
    for (std::size_t first = 0; first == 0 || first < edges; first += Junction::edges) {
      Junction& junction = junctions.emplace_back();
      junction.vertex = Junction::offset_of(from + 1);
      for (std::size_t edge = 0; edge < Junction::edges && first + edge < edges; ++edge)
        junction.set_edge(edge, ends[first + edge] + 1, steps_to(ends[first + edge]));
    }
  }
}

bool RoomGraph::find_vertices(const Kernels& kernels) {
  const auto columns = static_cast<std::size_t>(maze_.stride - 1);
  const auto rows = static_cast<std::size_t>(maze_.rows);
  if (std::max(rows, columns) > SmallMaze::max_side) return false;
  small_.rows = rows + (rows % 2);
  vertices.reserve(SmallMaze::max_nodes + 1);
  vertices.emplace_back();
  for (std::size_t row = 0; row < rows; ++row) {
    const auto first = static_cast<std::size_t>(maze_.index_of({static_cast<int>(row), 0}));
    std::uint64_t open = 0;
    std::uint64_t special = 0;
    kernels.classify(&maze_.symbols[first], 1, &open, &special);
    const std::uint64_t in_row = ~std::uint64_t{0} >> (64 - columns);
    const std::uint64_t floor = open & ~special & in_row;
    small_.floor[row % 2][row + 1] = even_bits(floor);
    small_.floor[1 - (row % 2)][row + 1] = even_bits(floor >> 1);
    for (special &= in_row; special != 0; special &= special - 1) {
      if (small_.node_count == SmallMaze::max_nodes) return false;
      const auto column = static_cast<std::size_t>(std::countr_zero(special));
      const std::uint32_t bit = 1U << (column / 2);
      small_.nodes[small_.node_count++] = {(row + column) % 2, row, bit,
                                           bit | (column % 2 == 0 ? bit >> 1 : bit << 1)};
      vertices.push_back({.cell = static_cast<std::uint16_t>(first + column)});
    }
  }
  for (SmallMaze::Position& node : std::span(small_.nodes).first(small_.node_count)) {
    const std::uint32_t* const around = &small_.floor[1 - node.colour][node.row];
    node.by_floor = (((around[0] | around[2]) & node.bit) | (around[1] & node.beside)) != 0;
  }
  return true;
}

bool RoomGraph::descend(Cell at, unsigned first_sides, std::size_t source,
                        std::span<Direction> steps) const {
  const Cell origin = maze_.cell_of(vertices[source + 1].cell);
  const auto& marks = results_->marks[source / row_unit];
  const auto colour = static_cast<std::size_t>(origin.row + origin.column) % 2;
  static constexpr std::array<Cell, 4> moves{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  unsigned allowed = first_sides;
  for (std::size_t step = 0; step + 1 < steps.size(); ++step, allowed = CellFlags::sides) {
    // Floor next to floor is a step nearer or a step farther, and the mark tells which.
    const std::size_t time = steps.size() - step - 1 + colour;
    const std::uint32_t unmarked = static_cast<std::uint32_t>(time / 2 % 2) - 1;
    const auto nearer = [&](int row) -> std::uint64_t {
      return (marks[time % 2][row + 1][source % row_unit] ^ unmarked) &
             small_.floor[time % 2][row + 1];
    };
    const std::uint64_t sides = ((nearer(at.row - 1) >> (at.column >> 1)) & 1) +
                                (((nearer(at.row + 1) >> (at.column >> 1)) & 1) * 2) +
                                (((2 * nearer(at.row) >> ((at.column + 1) >> 1)) & 3) * 4);
    if ((sides & allowed) == 0) return false;
    const int side = std::countr_zero(sides & allowed);
    steps[step] = all_directions[side];
    at = {at.row + moves[side].row, at.column + moves[side].column};
  }
  return std::ranges::any_of(all_directions, [&](Direction last) {
    steps.back() = last;
    return neighbour(at, last) == origin;
  });
}

void RoomGraph::trace(const Junction& from, std::size_t edge, Direction* path) const {
  const std::size_t first = Junction::vertex_at(from.vertex);
  const std::size_t last = Junction::vertex_at(from.next[edge]);
  const std::span steps(path, from.length(edge));
  const Cell far = maze_.cell_of(vertices[std::max(first, last)].cell);
  // The BFS went round the far vertex, so the marks beside that one may mislead.
  unsigned sides = CellFlags::sides;
  while (!descend(far, sides, std::min(first, last) - 1, steps)) sides &= sides - 1;
  if (first < last) turn_round(steps);
}

}  // namespace gridwit::maze::fast
