// The test cases: their generators, the test plan, and the conditions that failures may share.
// A cell of a GridCase is its character.

#include <utility>

#include "puzzles/maze/cells.hpp"
#include "puzzles/maze/mistakes/messages.hpp"
#include "puzzles/maze/mistakes/model.hpp"
#include "puzzles/maze/parts.hpp"
#include "puzzles/maze/solver.hpp"
#include "testgen/generators.hpp"
#include "testgen/messages.hpp"

namespace gridwit::maze {
namespace judging {
namespace {

using testgen::fixed;
using testgen::GridCase;
using testgen::Symbol;
using testgen::Test;

// Some of the six keys, in any order.
std::vector<Symbol> random_keys(Random& random, testgen::Range count) {
  std::vector<Symbol> keys{'a', 'b', 'c', 'd', 'e', 'f'};
  random.shuffle(keys);
  keys.resize(static_cast<std::size_t>(count(random)));
  return keys;
}

Symbol door_of(Symbol key) { return static_cast<Symbol>(key - 'a' + 'A'); }

// Puts `cell` on a random cell that holds `under`, unless a few tries find none.
void drop(GridCase& maze, Random& random, Symbol cell, Symbol under = '.') {
  constexpr int tries = 8;
  for (int i = 0; i < tries; ++i) {
    Symbol& there = maze[random.below(maze.area())];
    if (there != under) continue;
    there = cell;
    return;
  }
}

// Calls `visit` with each cell next to `cell`.
void for_each_neighbour(const GridCase& maze, int cell, const auto& visit) {
  const int column = cell % maze.columns;
  if (cell >= maze.columns) visit(cell - maze.columns);
  if (cell + maze.columns < maze.area()) visit(cell + maze.columns);
  if (column > 0) visit(cell - 1);
  if (column + 1 < maze.columns) visit(cell + 1);
}

// The cells that can be reached from `from` through no door, nearest first.
struct Reachable {
  std::vector<int> cells;
  std::vector<int> parent;

  Reachable(const GridCase& maze, int from) : cells{from}, parent(maze.cells.size(), -1) {
    parent[static_cast<std::size_t>(from)] = from;
    for (std::size_t head = 0; head < cells.size(); ++head) {
      for_each_neighbour(maze, cells[head], [&](int next) {
        int& before = parent[static_cast<std::size_t>(next)];
        if (before >= 0 || maze[next] == '#' || is_door(maze[next])) return;
        before = cells[head];
        cells.push_back(next);
      });
    }
  }

  // From the farthest cell back to the first.
  [[nodiscard]] std::vector<int> longest_path() const {
    std::vector<int> path{cells.back()};
    while (path.back() != cells.front()) {
      path.push_back(parent[static_cast<std::size_t>(path.back())]);
    }
    return path;
  }
};

// Grows a tree of corridors in a grid of walls, and returns the cell it started from.
int carve(GridCase& maze, Random& random) {
  const int root = random.below(maze.area());
  const int winding = random.between(30, 100);  // how often it digs on from the newest cell
  std::vector<int> frontier{root};
  while (!frontier.empty()) {
    const int size = static_cast<int>(frontier.size());
    const int back = random.below(random.chance(winding) ? std::min(size, 3) : size);
    std::swap(frontier[static_cast<std::size_t>(size - 1 - back)], frontier.back());
    const int cell = frontier.back();
    frontier.pop_back();
    int open = 0;
    for_each_neighbour(maze, cell, [&](int next) { open += maze[next] == '#' ? 0 : 1; });
    if (maze[cell] != '#' || open > 1) continue;
    maze[cell] = '.';
    for_each_neighbour(maze, cell, [&](int next) { frontier.push_back(next); });
  }
  return root;
}

// Whether a cell is a wall of the winding corridor. Each wall leaves a gap at alternate ends.
bool is_winding_wall(const GridCase& maze, Winding winding, int row, int column) {
  if (winding == Winding::rows) {
    return row % 2 == 1 && column != (row % 4 == 1 ? maze.columns - 1 : 0);
  }
  const int diagonal = row + column;
  const bool upper_end = row == 0 || column == maze.columns - 1;
  const bool lower_end = column == 0 || row == maze.rows - 1;
  return diagonal % 3 == 2 && !(diagonal % 2 == 0 ? upper_end : lower_end);
}

constexpr testgen::Range full{original_side, original_side};
constexpr testgen::Range one{1, 1};
constexpr testgen::Range none{0, 0};
constexpr testgen::Range all_letters{original_letters, original_letters};

Test exposing(const BugFlags& flags) {
  return [flags](const GridCase& maze, std::int64_t answer) {
    return predict_with(maze, flags).contradicts(answer);
  };
}

// The answer changes when the given kinds of cell turn into `substitute`.
Test depends_on(std::string_view kinds, Symbol substitute) {
  return [kinds, substitute](GridCase maze, std::int64_t answer) {
    std::ranges::replace_if(
        maze.cells, [&](Symbol cell) { return std::ranges::count(kinds, cell) > 0; }, substitute);
    return answer_of(maze) != answer;
  };
}

// The answer changes both when the door is a wall and when it is floor: it is worth a detour.
Test detours_for(std::string_view door) {
  return [shut = depends_on(door, '#'), open = depends_on(door, '.')](const GridCase& maze,
                                                                      std::int64_t answer) {
    return shut(maze, answer) && open(maze, answer);
  };
}

Test has(std::string_view kinds) {
  return [kinds](const GridCase& maze, std::int64_t) {
    return std::ranges::find_first_of(maze.cells, kinds) != maze.cells.end();
  };
}

bool solvable(const GridCase& /*maze*/, std::int64_t answer) { return answer >= 0; }

std::vector<testgen::FilteredGenerator> traps() {
  const testgen::Generator small = corridor_maze({{2, 5}, {3, 6}, {1, 3}});
  std::vector<testgen::FilteredGenerator> list;
  for (const char* door : {"A", "B", "C", "D", "E", "F"})
    list.push_back({small, detours_for(door)});
  for (const char* order : {"DLR", "ULR", "UDR", "UDL"}) {
    list.push_back({small, exposing({.order = order})});
  }
  list.push_back({corridor_maze({{3, 5}, {4, 6}, {2, 4}}),
                  exposing({.visited_by = BugFlags::VisitedBy::key_count})});
  list.push_back({random_maze({{2, 5}, {2, 5}, {2, 3}}), exposing({.shared_keys = true})});
  list.push_back({back_and_forth_maze({one, {14, 20}, all_letters}, Winding::rows)});
  list.push_back({back_and_forth_maze({{14, 20}, one, all_letters}, Winding::rows)});
  return list;
}

std::vector<testgen::FilteredGenerator> large() {
  return {
      {open_room({full, full, all_letters}, '#')},
      {back_and_forth_maze({full, full, all_letters}, Winding::stairs)},
      {back_and_forth_maze({one, full, all_letters}, Winding::rows)},
      {back_and_forth_maze({full, one, all_letters}, Winding::rows)},
      {open_room({full, full, none}, '.')},
      {corridor_maze({full, full, all_letters}), solvable},
      {corridor_maze({full, {2, 6}})},
      {corridor_maze({{2, 6}, full})},
      {back_and_forth_maze({full, full, all_letters}, Winding::rows)},
      {open_room({full, full, all_letters}, 'F')},
      {random_maze({full, full, all_letters})},
      {corridor_maze({{9, 25}, {9, 25}, {3, original_letters}})},
      {random_maze({{9, original_side}, {9, original_side}})},
      {corridor_maze({{9, original_side}, {9, original_side}})},
  };
}

std::vector<testgen::FailureCondition> conditions() {
  std::vector<testgen::FailureCondition> list = testgen::side_conditions({1, original_side});
  list.insert(
      list.end(),
      {
          {say::only_without_way_out(),
           [](const GridCase&, std::int64_t answer) { return answer < 0; }},
          {say::only_with_way_out(), solvable},
          {say::only_with_long_route(),
           [](const GridCase& maze, auto answer) { return answer > maze.area(); }},
          {say::only_with_several_exits(),
           [](const GridCase& maze, auto) { return std::ranges::count(maze.cells, '1') > 1; }},
          {say::only_with_letter_a(), has("aA")},
          {say::only_with_letter_f(), has("fF")},
          {say::only_through_a_door(), depends_on("ABCDEF", '#')},
          {say::only_past_a_door(), depends_on("ABCDEF", '.')},
          {say::only_going_up(), exposing({.order = "DLR"})},
          {say::only_going_down(), exposing({.order = "ULR"})},
          {say::only_going_left(), exposing({.order = "UDR"})},
          {say::only_going_right(), exposing({.order = "UDL"})},
          {say::only_with_second_copy(), exposing({.pickup = BugFlags::Pickup::toggle})},
      });
  return list;
}

testgen::TestPlan test_plan() {
  return {
      .limits = {.seconds = 2, .memory_mib = 128},
      .tiny = {fixed("01"), fixed("0/1"), fixed("0#1"), fixed("0A1"), fixed("0aA1"),
               fixed("0./.1")},
      .traps = traps(),
      .ordinary = {{random_maze({{2, 4}, {2, 4}, {1, 2}})},
                   {corridor_maze({{3, 8}, {3, 8}})},
                   {random_maze({{3, 8}, {3, 8}}), depends_on("ABCDEF", '#')},
                   {corridor_maze({{2, 5}, {2, 5}, {1, 3}})},
                   {random_maze({one, {2, 12}, {1, 3}})},
                   {corridor_maze({{6, 8}, {6, 8}, all_letters}), solvable},
                   {random_maze({{2, 12}, one, {1, 3}})},
                   {random_maze({{2, 8}, {2, 8}, {0, original_letters}})}},
      .large = large(),
      .conditions = conditions(),
      .effort = 8000,
  };
}

bool is_letter(Symbol cell) { return is_key(cell) || is_door(cell); }

int weight(Symbol cell) {
  if (is_letter(cell)) return 2 + letter_of(cell);
  return cell == wall_cell || cell == exit_cell ? 1 : 0;
}

Symbol lighter(Symbol cell) {
  if (cell == 'A') return wall_cell;
  return is_letter(cell) && cell != 'a' ? cell - 1 : cell;
}

bool within_limits(const GridCase& maze) {
  const auto late = [](Symbol cell) {
    return is_letter(cell) && letter_of(cell) >= original_letters;
  };
  return std::max(maze.rows, maze.columns) <= original_side &&
         std::ranges::count(maze.cells, start_cell) == 1 &&
         std::ranges::count(maze.cells, exit_cell) > 0 && std::ranges::none_of(maze.cells, late);
}

}  // namespace

testgen::Generator random_maze(Shape shape) {
  return [shape](Random& random) {
    GridCase maze = blank_grid(random, shape.rows, shape.columns, '.');
    const std::vector<Symbol> keys = random_keys(random, shape.letters);
    const int walls = random.between(0, 30);
    const int doors = random.between(15, 50);
    const int spare_keys = random.between(5, 25);
    for (Symbol& cell : maze.cells) {
      if (random.chance(walls)) {
        cell = '#';
      } else if (!keys.empty() && random.chance(doors)) {
        cell = door_of(random.pick(keys));
      } else if (!keys.empty() && random.chance(spare_keys)) {
        cell = random.pick(keys);
      }
    }
    const int start = random.below(maze.area());
    maze[start] = '0';
    maze[(start + random.between(1, maze.area() - 1)) % maze.area()] = '1';
    while (random.chance(25)) drop(maze, random, '1');
    return maze;
  };
}

testgen::Generator corridor_maze(Shape shape) {
  return [shape](Random& random) {
    GridCase maze = blank_grid(random, shape.rows, shape.columns, '#');
    const int start = carve(maze, random);
    const std::vector<int> path = Reachable(maze, start).longest_path();
    maze[start] = '0';
    maze[path.front()] = '1';
    // Doors go in from the exit backwards; a later door may lock an earlier key away, but its own
    // key stays in reach.
    const std::vector<Symbol> keys = random_keys(random, shape.letters);
    const int stride = std::max(1, static_cast<int>(path.size() / (keys.size() + 1)));
    std::size_t place = 0;
    for (const Symbol key : keys) {
      place += static_cast<std::size_t>(random.between(1, stride));
      if (place >= path.size() || maze[path[place]] != '.') continue;
      maze[path[place]] = door_of(key);
      std::vector<int> free = Reachable(maze, start).cells;
      std::erase_if(free, [&](int cell) { return maze[cell] != '.'; });
      maze[free.empty() ? path[place] : random.pick(free)] = key;
    }
    const int extras = random.between(0, 1 + (maze.area() / 10));
    for (int i = 0; i < extras && !keys.empty(); ++i) {
      const Symbol key = random.pick(keys);
      const int kind = random.below(4);
      drop(maze, random, kind % 2 == 0 ? door_of(key) : key, kind < 2 ? '#' : '.');
    }
    while (random.chance(30)) drop(maze, random, '.', '#');
    if (random.chance(15)) drop(maze, random, '1', '#');
    return maze;
  };
}

testgen::Generator back_and_forth_maze(Shape shape, Winding winding) {
  return [shape, winding](Random& random) {
    GridCase maze = blank_grid(random, shape.rows, shape.columns, '.');
    for (int cell = 0; cell < maze.area(); ++cell) {
      if (is_winding_wall(maze, winding, cell / maze.columns, cell % maze.columns))
        maze[cell] = '#';
    }
    std::vector<int> path = Reachable(maze, 0).longest_path();
    std::ranges::fill(maze.cells, '#');
    for (const int cell : path) maze[cell] = '.';
    std::vector<Symbol> keys = random_keys(random, shape.letters);
    keys.resize(std::min(keys.size(), (path.size() - 2) / 2));
    // From the exit inwards: each target lies at one end, its door just before it, and the key of
    // that door is the next target, at the other end.
    Symbol target = '1';
    const auto lay = [&](Symbol cell) {
      maze[path.back()] = cell;
      path.pop_back();
    };
    for (const Symbol key : keys) {
      lay(std::exchange(target, key));
      lay(door_of(key));
      std::ranges::reverse(path);
    }
    lay(target);
    maze[path.front()] = '0';
    return flipped(std::move(maze), random);
  };
}

testgen::Generator open_room(Shape shape, Symbol blocker) {
  return [shape, blocker](Random& random) {
    GridCase maze = blank_grid(random, shape.rows, shape.columns, '.');
    const int exit = maze.area() - 1;
    maze[0] = '0';
    maze[exit] = '1';
    for_each_neighbour(maze, exit, [&](int cell) { maze[cell] = blocker; });
    // Keys that do not touch can be collected in any combination.
    int column = random.between(1, 3);
    for (const Symbol key : random_keys(random, shape.letters)) {
      maze.at(random.between(1, 4), column) = key;
      column += 2;
    }
    return flipped(std::move(maze), random);
  };
}

Instance to_instance(const GridCase& maze) {
  return {
      Grid<char>(maze.rows, maze.columns, std::vector<char>(maze.cells.begin(), maze.cells.end()))};
}

std::int64_t answer_of(const GridCase& maze) { return testgen::optimum(to_instance(maze)); }

}  // namespace judging

namespace {

void require_original(std::optional<Goal> goal) {
  if (goal == Goal::all_keys) throw as_error(testgen::say::only_original("--goal exit"));
}

}  // namespace

testgen::GridCase to_grid_case(const Instance& instance) {
  require_original(instance.goal);
  const auto cells = instance.cells.cells();
  return {instance.cells.rows(), instance.cells.columns(), 0, {cells.begin(), cells.end()}};
}

testgen::GridCase robots::to_grid_case(const Instance& instance) {
  return maze::to_grid_case({instance.cells, Goal::all_keys});
}

testgen::GridProblem problem_for(const Options& options) {
  require_original(options.goal);
  testgen::GridProblem problem = testgen::problem_over(judging::to_instance);
  problem.test_plan = judging::test_plan();
  judging::add_mistakes(problem.test_plan);
  problem.shrink_rules = {floor_cell, judging::weight, judging::lighter};
  problem.within_limits = judging::within_limits;
  problem.state_space = judging::state_space;
  problem.may_turn = true;
  return problem;
}

}  // namespace gridwit::maze
