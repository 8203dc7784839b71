#include "app/solve.hpp"

#include <array>
#include <utility>

#include "app/messages.hpp"

namespace gridwit::app {

Text Solved::reason() const {
  switch (stopped_by) {
    case StopReason::time: return say::time_ran_out();
    case StopReason::memory: return say::memory_ran_out();
    case StopReason::interrupted: return say::was_interrupted();
    case StopReason::none: break;
  }
  return {};
}

Solved solve_case(const AnyInstance& instance, const SearchOptions& options) {
  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;
  struct {
    Clock::time_point start = Clock::now();
    std::chrono::milliseconds next = 1s;
  } pace;
  Budget budget = options.budget;
  if (options.on_progress) {
    budget.on_progress = [&pace, &options](const Progress& progress) {
      const std::chrono::milliseconds elapsed((Clock::now() - pace.start) / 1ms);
      if (elapsed < pace.next) return;
      pace.next = elapsed + 100ms;
      options.on_progress(progress, elapsed);
    };
  }
  SearchContext context(std::move(budget), options.tier, options.interrupt);
  if (options.on_search) options.on_search(true);
  Solved solved{options.reference ? instance.solve_plainly(context) : instance.solve(context)};
  if (options.on_search) options.on_search(false);
  if (!solved.optimal) solved.stopped_by = context.stop_reason();
  return solved;
}

bool solve(const SolveRequest& request, const SolveListener& listener) {
  bool all_proved = true;
  for (const Input& input : request.inputs) {
    Solved last;
    const auto check_stated = [&](StatedAnswer stated) {
      if (!last.optimal || last.answer == stated.value) return;
      listener.on_warning(
          say::stated_answer_differs(input.name, stated.line, stated.value, last.bound));
    };
    CaseFile file(*request.puzzle, input, check_stated, listener.on_idle);
    while (const auto instance = file.next()) {
      try {
        last = solve_case(*instance, request.search);
      } catch (const Error& refusal) {
        throw LocatedError(input.name, file.line(), 1, refusal);
      }
      listener.on_outcome(last);
      if (!last.optimal) {
        all_proved = false;
        const Text best = last.answer ? as_text(*last.answer) : say::none_found();
        listener.on_warning(
            say::stopped_before_proof(input.name, file.line(), best, last.bound, last.reason()));
      }
      if (request.search.interrupted()) return false;
    }
    if (const auto warning = file.warning()) listener.on_warning(*warning);
  }
  return all_proved;
}

std::string outcome_line(const Solved& outcome, bool json) {
  std::string answer = outcome.answer ? std::to_string(*outcome.answer) : "null";
  if (outcome.optimal && !json) return answer;
  const std::string bound = std::to_string(outcome.bound);
  const std::string_view plan = outcome.plan ? std::string_view(*outcome.plan) : "null";
  // No script may read this as a number.
  if (!json) return ("unproved best=" + answer + " bound=" + bound + " plan=").append(plan);

  // A plan is letters, digits, colons and commas, so it needs no escapes.
  const std::string_view quote = outcome.plan ? "\"" : "";
  std::string line;
  line.reserve(plan.size() + 100);
  line.append(R"({"answer":)").append(answer);
  line.append(R"(,"plan":)").append(quote).append(plan).append(quote);
  line.append(R"(,"optimal":)").append(outcome.optimal ? "true" : "false");
  line.append(R"(,"bound":)").append(bound);
  if (outcome.stopped_by != StopReason::none) {
    constexpr std::array names{"", "time", "memory", "interrupt"};
    line.append(R"(,"stopped_by":")").append(names[static_cast<std::size_t>(outcome.stopped_by)]) +=
        '"';
  }
  line += '}';
  return line;
}

VerifyResult verify(const VerifyRequest& request) {
  VerifyResult result;
  const auto instance = read_single_case(*request.puzzle, request.input, result.warnings);
  try {
    result.score = instance->score(request.plan);
  } catch (const PlanError& illegal) {
    result.illegal = illegal;
  }
  return result;
}

}  // namespace gridwit::app
