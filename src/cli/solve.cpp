// The commands that take cases: `solve`, `verify` and `show`.

#include "app/solve.hpp"

#include <array>
#include <utility>

#include "app/show.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/machine.hpp"
#include "platform/terminal.hpp"
#include "replay/page.hpp"
#include "replay/player.hpp"
#include "replay/transcript.hpp"

namespace gridwit::cli {
namespace {

constexpr Option tier_option{"tier", "portable|ssse3|avx2|avx512", say::tier_help};

constexpr std::chrono::seconds long_search{2};

/// On a terminal, a long search shows its progress. The first one with no limit says what it may
/// take, wherever standard error goes.
app::SearchOptions search_options(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  app::SearchOptions options{.budget = budget_of(settings),
                             .reference = settings.has("reference"),
                             .interrupt = &interrupted()};
  if (const auto chosen = settings.choice(tier_option)) options.tier = static_cast<Tier>(*chosen);
  if (options.tier > best_tier()) {
    throw as_error(say::tier_unavailable(name_of(options.tier), name_of(best_tier())));
  }
  options.on_search = [](bool /*searching*/) { show_status(""); };
  const bool limited = options.budget.time_limit || options.budget.memory_limit;
  options.on_progress = [locale = invocation.locale, knows_limits = limited](
                            const Progress& progress, std::chrono::milliseconds elapsed) mutable {
    flush_output();  // Earlier answers should not wait for this one.
    if (elapsed >= long_search && !std::exchange(knows_limits, true)) {
      print_notice(say::no_limit(default_memory_limit() >> 20U).in(locale));
    }
    const auto tenths = elapsed.count() / 100;
    const std::string best = progress.best ? std::to_string(*progress.best) : "-";
    show_status(say::progress(best, progress.bound, tenths / 10, tenths % 10).in(locale));
  };
  return options;
}

app::Input single_input(const Invocation& invocation) {
  const auto& operands = invocation.operands;
  if (operands.size() > 1) throw as_error(say::one_file_only(printable(operands[1])));
  return app::file_input(operands.empty() ? "-" : operands.front());
}

/// The text of --plan, or the contents of FILE for `--plan @FILE`.
std::optional<std::string> given_plan(const Settings& settings) {
  auto plan = settings.text("plan");
  if (!plan || !plan->starts_with('@')) return plan;
  const std::string bytes = read_file(plan->substr(1));
  return recode(bytes, encoding_of(bytes), "UTF-8");
}

Status run_solve(const Invocation& invocation) {
  app::SolveRequest request{invocation.puzzle.get(), {}, search_options(invocation)};
  for (const std::string& path : invocation.operands) {
    request.inputs.push_back(app::file_input(path));
  }
  if (request.inputs.empty()) request.inputs.push_back(app::file_input("-"));
  const bool json = invocation.settings.has("json");
  const app::SolveListener listener{
      .on_outcome =
          [&](const app::Solved& outcome) { print(app::outcome_line(outcome, json) += '\n'); },
      .on_warning = [&](const Text& warning) { print_notice(warning.in(invocation.locale)); },
      .on_idle = flush_output};
  catch_interrupts();
  return app::solve(request, listener) ? Status::success : Status::stopped;
}

Status run_verify(const Invocation& invocation) {
  const auto plan = given_plan(invocation.settings);
  if (!plan) throw as_error(say::plan_missing());
  const auto result = app::verify({invocation.puzzle.get(), single_input(invocation), *plan});
  for (const Text& warning : result.warnings) print_notice(warning.in(invocation.locale));
  if (result.illegal) {
    print_notice(as_text(*result.illegal).in(invocation.locale));
    return Status::failure;
  }
  print(std::to_string(result.score) + '\n');
  return Status::success;
}

Status run_show(const Invocation& invocation) {
  const Locale locale = invocation.locale;
  const auto page = invocation.settings.text("html");
  std::vector<std::string> inputs{"/dev/stdin"};
  if (const auto plan = invocation.settings.text("plan"); plan && plan->starts_with('@')) {
    inputs.push_back(plan->substr(1));
  }
  check_outputs(invocation, inputs);
  app::ShowRequest request{.puzzle = invocation.puzzle.get(),
                           .puzzle_name = invocation.puzzle_name,
                           .input = single_input(invocation),
                           .search = search_options(invocation),
                           .plan = given_plan(invocation.settings),
                           .search_first = invocation.settings.has("search")};
  // Ctrl-C during a search shows the plan so far; at any other time it ends the command.
  request.search.on_search = [](bool searching) {
    catch_interrupts(searching);
    show_status("");
  };
  const auto transcribe = [locale, first = true](const frames::CaseReport& shown) mutable {
    if (!std::exchange(first, false)) print("\n");
    replay::transcribe(shown, locale, print);
  };
  if (!page && !Terminal::available()) request.on_case = transcribe;

  app::ShowResult result = app::show(request);
  auto& cases = result.report.cases;
  if (page) {
    write_output(*page, replay::page(result.report, locale));
  } else {
    std::erase_if(cases, [locale](const frames::CaseReport& shown) {
      if (shown.scenes.empty()) replay::transcribe(shown, locale, print);
      return shown.scenes.empty();
    });
    if (!cases.empty()) replay::play(result.report, locale, output_takes_colour());
  }
  for (const Text& warning : result.warnings) print_notice(warning.in(locale));
  if (result.illegal) return Status::failure;
  return result.stopped ? Status::stopped : Status::success;
}

constexpr std::array solve_options{
    Option{"json", "", say::solve_json_help},
    threads_option,
    time_limit_option,
    memory_limit_option,
    Option{"reference", "", say::reference_help},
    tier_option,
};
constexpr std::array verify_options{Option{"plan", "PLAN", say::plan_help}};
constexpr std::array show_options{
    Option{"plan", "PLAN", say::show_plan_help},
    Option{"html", "OUT", say::show_html_help},
    Option{"search", "", say::show_search_help},
    threads_option,
    time_limit_option,
    memory_limit_option,
};

}  // namespace

extern const Command solve_command{"solve",
                                   "[FILE...]",
                                   say::solve_summary,
                                   solve_options,
                                   "gridwit solve castle examples/castle.txt --json",
                                   run_solve};

extern const Command verify_command{"verify",
                                    "[FILE] --plan PLAN",
                                    say::verify_summary,
                                    verify_options,
                                    "gridwit verify castle examples/castle.txt --plan 0,2,4",
                                    run_verify};

extern const Command show_command{
    "show",  "[FILE]", say::show_summary, show_options, "gridwit show maze examples/maze.txt",
    run_show};

}  // namespace gridwit::cli
