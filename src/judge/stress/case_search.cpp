// The order is fixed, so a faster machine only gets further along it. The one exception is for a
// program so slow that it would never reach the large cases: it moves on to them when its share of
// the time is up, and comes back for the rest.
#include "judge/stress/case_search.hpp"

#include <algorithm>
#include <span>

namespace gridwit::judge {
namespace {

constexpr std::size_t round_size = testgen::round_size;
constexpr double runs_per_second = 500;  // a fast program is done once it has passed so many
constexpr std::size_t enough_tiny_cases = 200;
constexpr std::size_t most_tiny_rounds = 6;
/// After the first round, only one large case in so many keeps its place. The others come last.
constexpr std::size_t large_case_period = 5;

}  // namespace

CaseSearch::CaseSearch(RunCache& cache, const StressOptions& options)
    : cache_(&cache),
      options_(&options),
      start_(options.seed * testgen::cases_per_seed),
      count_(options.runs.value_or(static_cast<std::size_t>(std::clamp(
          options.seconds * runs_per_second, double{round_size}, double{most_searched})))),
      first_round_(cache.problem().first_round()),
      made_(std::max(most_tiny_rounds * round_size, first_round_)) {
  if (first_round_ > round_size) count_ = std::max(count_, first_round_);
}

std::optional<testgen::TestCase> CaseSearch::test_case(std::size_t index) {
  if (index >= made_.size()) return cache_->problem().test_case(start_ + index);
  // Within one list, an index belongs to one thread.
  std::optional<Made>& made = made_[index];
  if (!made) made = Made{cache_->problem().test_case(start_ + index)};
  return made->test;
}

const Trial* CaseSearch::first_failure(const testgen::CaseList& cases, Deadline deadline) {
  const auto fails = [this](const Trial& trial) {
    if (trial.debug_prints && spoilt_by_prints_ == nullptr) spoilt_by_prints_ = &trial;
    return !trial.right();
  };
  const auto hit = cache_->first(cases, fails, deadline);
  return hit ? hit->trial : nullptr;
}

const Trial* CaseSearch::first_failure(std::size_t first, std::size_t end,
                                       const std::function<bool(std::size_t)>& wanted,
                                       Deadline deadline) {
  const auto make = [&](std::size_t offset) {
    const std::size_t index = first + offset;
    const bool left_out = !options_->large_cases && cache_->problem().is_large(start_ + index);
    return !left_out && wanted(index) ? test_case(index) : std::nullopt;
  };
  return first_failure({std::min(end, count_) - std::min(first, count_), make}, deadline);
}

const Trial* CaseSearch::search_tiny_cases(Deadline deadline) {
  const auto tiny = [this](std::size_t index) {
    if (cache_->problem().is_large(start_ + index)) return false;
    const std::optional<testgen::TestCase> test = test_case(index);
    return test && test->kind == testgen::CaseKind::tiny;
  };
  const std::size_t enough = cache_->record().size() + enough_tiny_cases;
  for (std::size_t first = 0; first + round_size <= made_.size(); first += round_size) {
    const std::size_t before = cache_->record().size();
    if (const Trial* found = first_failure(first, first + round_size, tiny, deadline)) return found;
    if (cache_->record().size() == before || cache_->record().size() >= enough) break;
  }
  return nullptr;
}

const Trial* CaseSearch::find_failure() {
  const auto large = [this](std::size_t index) {
    return cache_->problem().is_large(start_ + index);
  };
  const auto keeps_its_place = [&](std::size_t index) {
    return !large(index) || ((index / round_size) + index) % large_case_period == 0;
  };
  const auto any = [](std::size_t) { return true; };
  const double seconds = options_->seconds;
  spoilt_by_prints_ = nullptr;

  cache_->run_large_cases_fresh(true);
  const Trial* found = first_failure(testgen::list_of(options_->first), no_deadline);
  cache_->start_clock();
  if (!found) found = search_tiny_cases(0.4 * seconds);
  if (!found && options_->brief) found = spoilt_by_prints_;
  if (!found) found = first_failure(0, first_round_, std::not_fn(large), 0.6 * seconds);
  if (!found) found = first_failure(0, first_round_, large, seconds);
  if (!found) found = first_failure(0, first_round_, any, seconds);
  cache_->run_large_cases_fresh(false);
  if (!found) found = first_failure(first_round_, count_, keeps_its_place, seconds);
  if (!found) found = first_failure(first_round_, count_, std::not_fn(keeps_its_place), seconds);
  // However short the time, one of these cases runs.
  if (!found) found = first_failure(0, 1, any, no_deadline);
  return found ? found : spoilt_by_prints_;
}

bool CaseSearch::met_every_kind() const {
  const auto on_record = [this](const std::optional<Made>& made) {
    return made && (!made->test || cache_->on_record(*made->test));
  };
  return !cache_->record().empty() &&
         std::ranges::all_of(std::span(made_).first(first_round_), on_record);
}

}  // namespace gridwit::judge
