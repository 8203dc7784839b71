#include <array>
#include <utility>

#include "puzzles/erased.hpp"
#include "puzzles/maze/format.hpp"
#include "puzzles/maze/messages.hpp"
#include "puzzles/maze/parts.hpp"
#include "puzzles/maze/reference.hpp"
#include "puzzles/maze/solver.hpp"
#include "testgen/messages.hpp"

namespace gridwit::maze {
namespace {

constexpr std::array aliases{Alias{.name = "1194", .title = "달이 차오른다, 가자."},
                             Alias{"달이차오른다가자"}, Alias{"미로"},
                             Alias{"864", "goal", "all-keys"}};
constexpr std::array known_options{Option{"goal", "exit|all-keys", say::goal_help},
                                   Option{"split-start", "", say::split_start_help}};

/// Not erase(), since the number of starts decides the type of a case and of its plans.
class MazePuzzle final : public Puzzle {
 public:
  explicit MazePuzzle(const Options& options) : options_(options) {}

  [[nodiscard]] std::unique_ptr<AnyInstance> read(CaseReader& reader) const override {
    Instance read = read_case(reader, options_);
    if (read.goal == Goal::exit || starts_of(read.cells).size() == 1)
      return std::make_unique<ErasedInstance<Instance>>(std::move(read));
    return std::make_unique<ErasedInstance<robots::Instance>>(
        robots::Instance{std::move(read.cells)});
  }
  [[nodiscard]] testgen::GridProblem problem() const override {
    if (options_.split_start) throw as_error(testgen::say::only_original("--goal exit"));
    return problem_for(options_);
  }

 private:
  Options options_;
};

std::unique_ptr<Puzzle> open(const Settings& settings) {
  Options options{.robots = true, .split_start = settings.has(known_options[1].name)};
  if (const auto goal = settings.choice(known_options[0])) options.goal = static_cast<Goal>(*goal);
  if (options.split_start && options.goal == Goal::exit)
    throw as_error(say::split_needs_all_keys());
  return std::make_unique<MazePuzzle>(options);
}

}  // namespace

extern const PuzzleEntry entry{"maze", say::summary, aliases, known_options, open};

}  // namespace gridwit::maze
