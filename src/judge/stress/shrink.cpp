// Greedy descent over the problem's edits. It ends because every step lowers the case's size.
// A local minimum is left by drawing other cases that are smaller still.
#include "judge/stress/shrink.hpp"

namespace gridwit::judge {
namespace {

using testgen::CaseList;
using testgen::Reduction;
using testgen::TestCase;

/// The index of the first case in a list that still fails, which then becomes the best so far.
using FindFailing = std::function<std::optional<std::size_t>(const CaseList&)>;

FindFailing by_running(RunCache& cache, const Trial*& best, Deadline deadline) {
  return [&cache, &best, deadline](const CaseList& cases) -> std::optional<std::size_t> {
    const auto alike = [best](const Trial& trial) { return trial.fails_like(*best); };
    const auto hit = cache.first(cases, alike, deadline);
    if (!hit) return std::nullopt;
    best = hit->trial;
    return hit->index;
  };
}

FindFailing by_asking(const std::function<bool(const TestCase&)>& fails, TestCase& best,
                      std::size_t tries, const std::function<bool()>& cancel) {
  return [=, &best](const CaseList& cases) mutable -> std::optional<std::size_t> {
    for (std::size_t index = 0; index < cases.count && tries > 0; ++index) {
      if (cancel && cancel()) break;
      std::optional<TestCase> test = cases.make(index);
      if (!test) continue;
      --tries;
      if (!fails(*test)) continue;
      best = std::move(*test);
      return index;
    }
    return std::nullopt;
  };
}

void descend(const testgen::Problem& problem, const std::function<const TestCase&()>& best,
             const FindFailing& find, ShrinkGoal goal = ShrinkGoal::local_minimum) {
  std::size_t resume = 0;
  while (goal != ShrinkGoal::not_large || best().kind == testgen::CaseKind::large) {
    const std::int64_t items = best().size[0];
    const CaseList edits = problem.smaller(best(), Reduction::edits);
    // Going on from the last success spares retrying all the edits that have just failed.
    const auto place = [&](std::size_t index) { return (resume + index) % edits.count; };
    const auto found = find({edits.count, [&](std::size_t i) { return edits.make(place(i)); }});
    if (!found) break;
    resume = best().size[0] < items ? 0 : place(*found);
  }
}

}  // namespace

TestCase shrink(const testgen::Problem& problem, TestCase test,
                const std::function<bool(const TestCase&)>& fails, std::size_t tries,
                const std::function<bool()>& cancel) {
  const FindFailing find = by_asking(fails, test, tries, cancel);
  descend(problem, [&]() -> const TestCase& { return test; }, find);
  return test;
}

const Trial& shrink(RunCache& cache, const Trial& failure, ShrinkGoal goal, Deadline deadline) {
  const Trial* best = &failure;
  const FindFailing find = by_running(cache, best, deadline);
  do {
    descend(cache.problem(), [&]() -> const TestCase& { return best->test; }, find, goal);
  } while (goal == ShrinkGoal::smallest &&
           find(cache.problem().smaller(best->test, Reduction::redrawn)));
  return *best;
}

const Trial* shrink_by_model(RunCache& cache, const Trial& failure, const testgen::Mistake& mistake,
                             const testgen::Model& model, Deadline deadline) {
  const testgen::GridProblem& problem = *cache.problem().grid_problem();
  const auto draws = static_cast<std::size_t>(problem.test_plan.effort);
  const auto exposed = [&model](const TestCase& test) {
    return model.predict(grid_of(test)).contradicts(number_of(test));
  };
  const Deadline soon = cache.part_of(deadline, 0.5);
  TestCase test = failure.test;
  const FindFailing find = by_asking(exposed, test, draws, [&] { return !cache.in_time(soon); });
  do {
    descend(problem, [&]() -> const TestCase& { return test; }, find);
  } while (find(problem.redrawn(test, mistake.generator, draws)));
  const Trial* best = &failure;
  return by_running(cache, best, deadline)(testgen::list_of({test})) ? best : nullptr;
}

const Trial& halve(RunCache& cache, const Trial& failure, Deadline deadline) {
  constexpr std::int64_t readable_items = 25;
  constexpr int rounds = 3;
  constexpr std::size_t cuts_per_round = 2;
  const Trial* best = &failure;
  const FindFailing find = by_running(cache, best, deadline - (2 * failure.run.cpu_seconds));
  for (int round = 0; round < rounds && best->test.size[0] > readable_items; ++round) {
    const CaseList cuts = cache.problem().smaller(best->test, Reduction::halves);
    std::vector<TestCase> halves;
    for (std::size_t i = 0; i < cuts.count && halves.size() < cuts_per_round; ++i) {
      if (!cache.in_time(deadline)) return *best;
      if (std::optional<TestCase> half = cuts.make(i)) halves.push_back(std::move(*half));
    }
    if (!find(testgen::list_of(std::move(halves)))) break;
  }
  return *best;
}

}  // namespace gridwit::judge
