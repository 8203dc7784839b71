// The jobs that run no program.
#include "app/show.hpp"
#include "base/unicode.hpp"
#include "puzzles/registry.hpp"
#include "replay/page.hpp"
#include "web/jobs.hpp"
#include "web/messages.hpp"

namespace gridwit::web {
namespace {

std::unique_ptr<Puzzle> puzzle_of(const Json& request) {
  const std::string name = request.at("puzzle");
  if (find_puzzle(name) == nullptr) throw as_error(say::no_such_puzzle(printable(name)));
  Settings settings;
  for (const auto& [option, value] :
       request.value("options", std::map<std::string, std::string>())) {
    settings.set(option, value);
  }
  return open_puzzle(name, settings);
}

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json plan_result(const AnyInstance& instance, std::string_view plan) {
  try {
    return {{"score", instance.score(plan)}, {"fault", nullptr}};
  } catch (const PlanError& error) {
    return {{"score", nullptr}, {"fault", {{"step", error.step()}, {"reason", as_text(error)}}}};
  }
}

}  // namespace

Json show_input(const Json& request) {
  const auto puzzle = puzzle_of(request);
  const std::string text = request.at("input");
  app::ShowRequest showing{puzzle.get(), request.at("puzzle"), app::text_input(input_name, text)};
  showing.search.budget.time_limit = std::chrono::duration<double>(request.value("seconds", 5.0));
  if (request.contains("plan")) showing.plan = request["plan"].get<std::string>();
  app::ShowResult shown = app::show(showing);
  for (Text& warning : shown.warnings) warning = without_options(warning);
  shown.report.title = as_text(showing.puzzle_name);

  const app::Solved first = shown.first.value_or(app::Solved());
  const auto instance = read_instance(*puzzle, text);
  Json result{{"report", replay::report_json(shown.report)},
              {"cases", shown.report.cases.size()},
              {"input", instance->text()},
              {"answer", value_or_null(first.answer)},
              {"plan", value_or_null(first.plan)},
              {"optimal", first.optimal},
              {"bound", first.bound},
              {"warnings", shown.warnings}};
  if (showing.plan) result["own"] = plan_result(*instance, *showing.plan);
  return result;
}

Json play_plan(const Json& request) {
  const std::string text = request.at("input");
  const std::string plan = request.at("plan");
  const auto puzzle = puzzle_of(request);
  std::vector<Text> warnings;
  const auto instance = app::read_single_case(*puzzle, app::text_input(input_name, text), warnings);
  frames::Report report;
  report.cases.emplace_back().scenes.push_back(app::alone(instance->replay(plan)));
  Json result = plan_result(*instance, plan);
  result["report"] = replay::report_json(report);
  return result;
}

}  // namespace gridwit::web
