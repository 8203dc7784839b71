// The first line is a plan and the rest a case. Any plan gets a score or names a step.

#include <memory>
#include <vector>

#include "fuzzing.hpp"
#include "puzzles/registry.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwit;
  const std::string_view text = fuzz::text_of(data, size);
  const std::string_view plan = text.substr(0, text.find('\n'));
  Settings split;
  split.set("split-start", "");
  std::vector<std::unique_ptr<Puzzle>> puzzles;
  puzzles.push_back(open_puzzle("maze", split));
  for (const PuzzleEntry* entry : all_puzzles()) puzzles.push_back(open_puzzle(entry->name));
  for (const auto& puzzle : puzzles) {
    try {
      const auto instance = read_instance(*puzzle, text.substr(plan.size()));
      fuzz::require(instance->score(plan) >= 0);
    } catch (const PlanError& error) {
      fuzz::require_clean(error);
      fuzz::require(error.step() >= 1 && error.step() <= std::ssize(plan) + 1);
    } catch (const InputError& error) {
      fuzz::require_clean(error);
    }
  }
  return 0;
}
