#include "app/show.hpp"

#include <utility>

#include "app/messages.hpp"

namespace gridwit::app {
namespace {

/// A page and the player hold all their cases at once, so they take only so many.
constexpr std::size_t most_cases = 100;
constexpr std::size_t most_input_bytes = 200'000;

frames::Note plan_note(const frames::Track& track) {
  constexpr std::size_t longest = 200;
  const std::string plan = track.plan.value_or("");
  const std::string shown = plan.size() > longest ? plan.substr(0, longest) + "..." : plan;
  return {track.title, plan.empty() ? say::empty_plan() : as_text(shown)};
}

Text headline(const Outcome& outcome) {
  if (!outcome.answer) return say::nothing_found(outcome.bound);
  return outcome.optimal ? say::answer_is(*outcome.answer)
                         : say::answer_unproved(*outcome.answer, outcome.bound);
}

/// What the headline says of the user's plan.
Text appraisal(const frames::Track& own, const Outcome& outcome) {
  if (own.fault) return say::own_plan_illegal();
  const bool ties = outcome.optimal && own.score() == std::to_string(outcome.bound);
  return ties ? say::own_plan_ties() : say::own_plan_scores(own.score());
}

Solved show_case(const ShowRequest& request, const AnyInstance& instance, ShowResult& result) {
  Solved outcome = solve_case(instance, request.search);
  if (!result.first) result.first = outcome;
  frames::CaseReport case_report{headline(outcome)};
  if (!outcome.optimal) {
    result.stopped = true;
    result.warnings.push_back(headline(outcome) += outcome.reason());
  }
  if (request.search_first) {
    auto search = instance.replay_search(frames::Extent::any_size);
    if (!search) throw as_error(say::no_search_view(request.puzzle_name));
    case_report.scenes.push_back(alone(titled(std::move(*search), say::search_scene())));
  }
  auto best = outcome.answer ? right_play(instance, outcome.plan) : std::nullopt;
  if (best && !outcome.optimal) best->title = say::unproved_plan();
  if (best && best->plan) case_report.notes.push_back(plan_note(*best));
  if (request.plan) {
    frames::Track own = titled(instance.replay(*request.plan), say::own_plan());
    result.illegal = own.fault.has_value();
    if (own.fault) result.warnings.push_back(as_text(*own.fault));
    case_report.notes.push_back(plan_note(own));
    case_report.title += appraisal(own, outcome);
    const std::size_t opening = own.fault ? own.frames.size() - 1 : 0;
    case_report.scenes.push_back(
        best ? side_by_side(say::plans_scene(), std::move(*best), std::move(own))
             : alone(std::move(own)));
    case_report.scenes.back().opening = opening;
  } else if (best) {
    case_report.scenes.push_back(alone(std::move(*best)));
  }
  add_background(case_report, instance, outcome.plan, !request.search_first && !request.on_case);
  if (request.on_case) {
    request.on_case(case_report);
  } else {
    result.report.cases.push_back(std::move(case_report));
  }
  return outcome;
}

void number_cases(frames::Report& report) {
  frames::Table& index = report.index.emplace(
      frames::Table{say::cases_title(), {say::case_column(), say::result_column()}});
  for (frames::CaseReport& case_report : report.cases) {
    Text name = say::case_number(index.rows.size() + 1);
    index.rows.push_back({{name, case_report.title}});
    case_report.title = (name += as_text(": ")) += case_report.title;
  }
}

}  // namespace

ShowResult show(const ShowRequest& request) {
  const std::string& path = request.input.name;
  const std::string name = path == "<stdin>" ? "" : " · " + path.substr(path.rfind('/') + 1);
  ShowResult result{.report = {as_text(request.puzzle_name + name)}};
  if (request.plan) {
    show_case(request, *read_single_case(*request.puzzle, request.input, result.warnings), result);
    return result;
  }
  Solved last;
  CaseFile file(*request.puzzle, request.input, [&](StatedAnswer stated) {
    if (!last.optimal || last.answer == stated.value) return;
    result.warnings.push_back(
        say::stated_answer_differs(path, stated.line, stated.value, last.bound));
  });
  for (std::size_t bytes = 0; !request.search.interrupted(); bytes = file.bytes_read()) {
    const auto instance = file.next();
    if (!instance) {
      if (const auto warning = file.warning()) result.warnings.push_back(*warning);
      break;
    }
    if (!request.on_case &&
        (result.report.cases.size() == most_cases || bytes > most_input_bytes)) {
      result.warnings.push_back(say::later_cases_left_out(file.name(), file.line()));
      break;
    }
    last = show_case(request, *instance, result);
  }
  if (result.report.cases.size() > 1) number_cases(result.report);
  return result;
}

std::optional<frames::Track> right_play(const AnyInstance& instance,
                                        const std::optional<std::string>& plan) {
  if (plan) return titled(instance.replay(*plan), say::best_plan());
  auto track = instance.replay_no_plan();
  if (track) track->title = say::why_no_plan();
  return track;
}

frames::Track titled(frames::Track track, Text title) {
  track.title = std::move(title);
  return track;
}

frames::Scene alone(frames::Track track) {
  frames::Scene scene{track.title};
  scene.tracks.push_back(std::move(track));
  return scene;
}

frames::Scene side_by_side(Text title, frames::Track left, frames::Track right) {
  frames::Scene scene{std::move(title)};
  if (left.plan && right.plan) scene.difference = frames::first_difference(left, right);
  scene.tracks.push_back(std::move(left));
  scene.tracks.push_back(std::move(right));
  return scene;
}

void add_background(frames::CaseReport& case_report, const AnyInstance& instance,
                    const std::optional<std::string>& plan, bool with_search) {
  if (auto search = with_search ? instance.replay_search(frames::Extent::if_small) : std::nullopt) {
    case_report.scenes.push_back(alone(titled(std::move(*search), say::search_scene())));
  }
  if (auto table = plan ? instance.alternatives(*plan) : std::nullopt) {
    case_report.tables.push_back(std::move(*table));
  }
}

}  // namespace gridwit::app
