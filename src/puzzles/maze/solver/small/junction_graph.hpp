// A small maze as a graph for the subset search, in two forms: one for corridors, one for rooms.
// Their inner loops have no branch that depends on the maze, which a processor would guess wrongly.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "puzzles/maze/solver/kernels.hpp"
#include "puzzles/maze/solver/small/corridors.hpp"

namespace gridwit::maze::fast {

/// Every cell that is not plain floor is a vertex, and no edge passes a vertex. Vertex 0 is a wall.
struct JunctionGraph {
  struct Vertex {
    std::uint16_t cell = 0;      // as Corridors numbers them
    std::uint16_t junction = 0;  // its first; the others follow
  };

  std::vector<Vertex> vertices;
  /// One pass over them, or back, should carry a distance far.
  std::vector<Junction> junctions;
};

/// The forks are vertices too, and the edges are the corridors.
class CorridorGraph : public JunctionGraph {
 public:
  /// Closes the dead ends of `maze`, and holds what is connected to a start, nearest first. Leaves
  /// the graph empty if there are too many forks.
  CorridorGraph(Corridors& maze, const Kernels& kernels);

  /// Writes the steps of an edge to `path`.
  void trace(const Junction& from, std::size_t edge, Direction* path) const {
    int cell = vertices[Junction::vertex_at(from.vertex)].cell;
    unsigned side = from.sides[edge];
    maze_.follow(cell, side, path);
  }

 private:
  const Corridors& maze_;
};

/// The edges are shortest paths, from one BFS for each vertex.
class RoomGraph : public JunctionGraph {
 public:
  /// Leaves the graph empty if the maze or the number of vertices is too large for a SmallMaze.
  RoomGraph(const Corridors& maze, const Kernels& kernels);

  void trace(const Junction& from, std::size_t edge, Direction* path) const;

 private:
  /// False if there are too many vertices.
  bool find_vertices(const Kernels& kernels);

  /// Leaves `at` by one of `first_sides` and follows the marks of the BFS from node `source`.
  /// Returns whether `steps` are enough to get there.
  [[nodiscard]] bool descend(Cell at, unsigned first_sides, std::size_t source,
                             std::span<Direction> steps) const;

  const Corridors& maze_;
  SmallMaze small_;
  std::unique_ptr<LaneResults> results_;
};

}  // namespace gridwit::maze::fast
