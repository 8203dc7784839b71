#include "app/judge.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <mutex>
#include <utility>
#include <variant>

#include "app/judge_messages.hpp"
#include "app/show.hpp"
#include "base/unicode.hpp"
#include "judge/reports/advice.hpp"
#include "judge/toolchain_messages.hpp"
#include "platform/files.hpp"
#include "problems/collection.hpp"
#include "puzzles/registry.hpp"
#include "search/thread_pool.hpp"

namespace gridwit::app {
namespace {

/// The mistaken play beside the same plan played by the rules. If those score the same, the program
/// plays rightly but misses the best plan, which then takes the other side.
std::optional<frames::Scene> contrast(const AnyInstance& instance,
                                      const judge::Counterexample& failure) {
  if (!failure.mistake || !failure.mistake->play) return std::nullopt;
  frames::Track mistaken = titled(*failure.mistake->play, say::mistaken_play());
  std::optional<frames::Track> right =
      titled(instance.replay(mistaken.plan.value_or("")), say::ruled_play());
  if (!right->fault && right->score() == mistaken.score()) {
    right = right_play(instance, failure.plan);
  }
  if (!right) return std::nullopt;
  frames::Scene scene = side_by_side(say::contrast_scene(), std::move(*right), std::move(mistaken));
  scene.opening = scene.difference.value_or(0);
  return scene;
}

/// Nothing yet, a report, or why there is none.
using ProgramResult = std::variant<std::monostate, judge::ProgramReport, Text>;

ProgramResult judge_one(const NamedProblem& problem, const judge::Submission& submission,
                        judge::Toolchain& toolchain, const judge::StressOptions& options) {
  try {
    return report_with_replays(problem, grade(problem, submission, toolchain, options));
  } catch (const Error& error) {
    return judge::say::system_refused(printable(submission.name), error);
  } catch (const std::exception& error) {
    return judge::say::system_refused(printable(submission.name), printable(error.what()));
  }
}

problems::Folder folder_named(const std::string& name, const Settings& settings) {
  constexpr std::string_view clone =
      "git clone --depth 1 https://github.com/testcase-ac/testcase-ac ~/testcase-ac";
  std::string puzzles;
  for (const PuzzleEntry* puzzle : all_puzzles()) {
    puzzles.append(puzzles.empty() ? "" : ", ").append(puzzle->name);
  }
  const bool is_number = problems::is_problem_number(name);
  const bool is_folder = file_kind(name) == FileKind::folder;
  if (!is_number && !is_folder) throw as_error(say::unknown_problem(printable(name), puzzles));
  const auto collection = problems::Collection::chosen(settings);
  const auto root = collection ? std::optional(collection->root()) : std::nullopt;
  if (!is_number) return problems::read_folder(name, root);
  if (const auto path = collection ? collection->folder_of(name) : std::nullopt) {
    return problems::read_folder(*path, root);
  }
  Text missing = root ? say::not_in_collection(printable(*root), name, clone)
                      : say::collection_needed(name, puzzles, clone);
  try {
    if (is_folder) return problems::read_folder(name, root);
  } catch (const Error& error) {
    // A folder of that name may well hold a student's own programs.
    (missing += as_text('\n')) += as_text(error);
  }
  throw as_error(missing);
}

}  // namespace

NamedProblem open_problem(const std::string& name, const Settings& settings,
                          const problems::FolderOptions& options) {
  if (find_puzzle(name) == nullptr) {
    const auto path = std::filesystem::path(absolute_path(name) + '/').lexically_normal();
    return {name, open_folder(folder_named(name, settings), options), nullptr,
            path.parent_path().filename()};
  }
  const std::shared_ptr<const Puzzle> puzzle = open_puzzle(name, settings);
  return {name, std::make_shared<testgen::GridProblem>(puzzle->problem()), puzzle};
}

judge::Limits limits_for(const NamedProblem& problem, const judge::Language& language) {
  const auto [seconds, mib] = problem.problem->limits();
  return allowed_limits(language, {seconds, static_cast<std::uint64_t>(mib) * judge::mebibyte});
}

judge::Grade grade(const NamedProblem& problem, const judge::Submission& submission,
                   judge::Toolchain& toolchain, const judge::StressOptions& options) {
  judge::Grade result{problem.name, submission, limits_for(problem, *submission.language)};
  const judge::BuildOptions how{.limits = result.limits, .cancel = options.cancel};
  // It is read once, as the user may save it again meanwhile.
  const auto source =
      submission.command.empty() ? std::optional(read_source(submission)) : std::nullopt;
  judge::Build built = source ? toolchain.build(*source, how) : build(toolchain, submission, how);
  result.compiler = std::move(built.compiler);
  result.retries = built.retries;
  if (built.runner) {
    judge::StressOptions limited = options;
    limited.run_seconds = result.limits.seconds;
    result.finding = stress_test(*problem.problem, *built.runner, limited);
  } else {
    result.finding.verdict = judge::Verdict::compile_error;
  }
  if (const auto& failure = result.finding.failure) {
    std::optional<std::string_view> output;
    if (result.finding.verdict == judge::Verdict::wrong_answer) output = failure->run.output;
    result.remarks = problem.problem->remarks(failure->test, output);
  }
  if (source && result.finding.verdict != judge::Verdict::accepted) {
    const auto& failure = result.finding.failure;
    for (const judge::Note& note :
         advice(*source, result.compiler, failure ? &failure->run : nullptr)) {
      result.notes.push_back(describe(note));
    }
  }
  return result;
}

judge::ProgramReport report_with_replays(const NamedProblem& problem, const judge::Grade& grade) {
  // A large class would make a huge page if every large case brought its search.
  constexpr std::size_t most_bytes_with_search = 400;
  judge::ProgramReport report = report_of(grade);
  if (!problem.puzzle || !grade.finding.failure) return report;
  const judge::Counterexample& failure = *grade.finding.failure;
  const auto instance = read_instance(*problem.puzzle, failure.test.input);
  if (auto scene = contrast(*instance, failure)) {
    if (scene->difference) {
      report.sections.push_back(
          {judge::Section::Kind::frame, say::first_difference_heading(scene->opening)});
    }
    report.replays.scenes.push_back(std::move(*scene));
  }
  if (auto best = right_play(*instance, failure.plan)) {
    report.replays.scenes.push_back(alone(std::move(*best)));
  }
  add_background(report.replays, *instance, failure.plan,
                 failure.test.input.size() <= most_bytes_with_search);
  return report;
}

std::vector<judge::ProgramReport> judge_all(const JudgeRequest& request,
                                            judge::Toolchain& toolchain,
                                            const JudgeListener& listener) {
  const std::size_t count = request.submissions.size();
  const int threads = request.options.threads;
  const int at_once = std::clamp(static_cast<int>(count), 1, threads);
  std::mutex mutex;
  JudgeProgress progress;
  std::vector<ProgramResult> results(count);
  std::vector<judge::ProgramReport> reports;
  std::size_t told = 0;
  std::atomic<bool> listener_failed = false;

  const auto cancelled = [&] {
    return listener_failed || (request.options.cancel && request.options.cancel());
  };
  const auto tell = [&](bool skip_unfinished) {
    for (; told < count && (skip_unfinished || results[told].index() != 0); ++told) {
      if (auto* report = std::get_if<judge::ProgramReport>(&results[told])) {
        if (listener.on_report) listener.on_report(*report);
        reports.push_back(std::move(*report));
      } else if (const Text* error = std::get_if<Text>(&results[told])) {
        if (listener.on_error) listener.on_error(*error);
      }
    }
  };
  ThreadPool(at_once).parallel_for(count, [&](std::size_t index, int /*worker*/) {
    judge::StressOptions options = request.options;
    options.threads = (threads + at_once - 1) / at_once;
    options.progress = [&](std::size_t /*cases*/, judge::Phase phase) {
      const std::scoped_lock lock(mutex);
      ++progress.cases;
      progress.phase = phase;
    };
    options.cancel = [&] {
      const std::unique_lock lock(mutex, std::try_to_lock);
      if (lock && listener.on_progress) listener.on_progress(progress);
      return cancelled();
    };
    ProgramResult result =
        judge_one(request.problem, request.submissions[index], toolchain, options);
    if (cancelled()) return false;
    const std::scoped_lock lock(mutex);
    results[index] = std::move(result);
    ++progress.programs;
    try {
      tell(false);
    } catch (...) {
      listener_failed = true;
      throw;
    }
    return true;
  });
  tell(true);
  return reports;
}

}  // namespace gridwit::app
