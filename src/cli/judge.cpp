#include "cli/judge.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <mutex>
#include <thread>

#include "app/own_cases.hpp"
#include "base/unicode.hpp"
#include "cli/auto.hpp"
#include "cli/console.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/processes.hpp"
#include "replay/page.hpp"
#include "search/thread_pool.hpp"

namespace gridwit::cli {
namespace {

using judge::ProgramReport;

void warn_of_passed_over(const std::vector<std::string>& files, Locale locale) {
  if (files.empty()) return;
  const std::size_t named = std::min<std::size_t>(files.size(), 5);
  std::string names = printable(files.front());
  for (std::size_t index = 1; index < named; ++index) names += ", " + printable(files[index]);
  const Text list =
      named < files.size() ? say::and_more_files(names, files.size() - named) : as_text(names);
  print_notice(say::files_passed_over(list).in(locale));
}

/// The sources of the programs, and the files that their commands name.
std::vector<std::string> files_of(const std::vector<judge::Submission>& programs) {
  std::vector<std::string> files;
  for (const judge::Submission& program : programs) {
    if (program.command.empty()) files.push_back(program.name);
    const std::string folder = program.name.substr(0, program.name.rfind('/') + 1);
    for (const std::string& file : program.files) files.push_back(folder + file);
    std::ranges::copy_if(program.command, std::back_inserter(files),
                         [](const std::string& word) { return file_kind(word) == FileKind::file; });
  }
  return files;
}

/// Shows the progress, and prints errors and --json's records as they come.
std::vector<ProgramReport> judge_aloud(const Invocation& invocation,
                                       const app::JudgeRequest& request,
                                       judge::Toolchain& toolchain) {
  const Locale locale = invocation.locale;
  StatusLine status(locale);
  const auto on_progress = [&](const app::JudgeProgress& progress) {
    status.update(
        [&](auto seconds) { return status_of(progress, request.submissions.size(), seconds); });
  };
  const auto on_report = [&](const ProgramReport& report) {
    if (invocation.settings.has("json")) print(as_json(report));
    flush_output();
  };
  const auto on_error = [&](const Text& error) { print_notice("gridwit: " + error.in(locale)); };
  auto reports = app::judge_all(request, toolchain, {on_progress, on_report, on_error});
  show_status("");
  return reports;
}

/// Prints and writes all that was asked for. `reports` may lack programs.
Status report_on(const Invocation& invocation, const app::JudgeRequest& request,
                 const std::vector<ProgramReport>& reports) {
  const std::size_t programs = request.submissions.size();
  const bool folder =
      !invocation.operands.empty() && file_kind(invocation.operands.front()) == FileKind::folder;
  print_reports(invocation, reports, programs > 1 || folder);
  if (programs == 1 && !folder && !reports.empty()) {
    suggest_debug(invocation, request.submissions[0], reports[0].verdict);
  }
  if (reports.size() < programs && interrupted()) {
    // A report file from an earlier, whole run is worth more than a part of this one.
    print_notice(say::judging_interrupted(reports.size(), programs).in(invocation.locale));
    return Status::stopped;
  }
  if (!reports.empty()) write_reports(invocation, reports);
  const auto save_folder = invocation.settings.text("save");
  for (const ProgramReport& report : reports) {
    if (!save_folder || !report.counterexample) continue;
    const std::string path = app::save_case(request.problem, *report.counterexample, *save_folder);
    print_notice(say::case_saved(printable(path)).in(invocation.locale));
  }
  if (reports.size() < programs) return Status::bad_input;
  const auto accepted =
      std::ranges::count(reports, judge::Verdict::accepted, &ProgramReport::verdict);
  return std::cmp_equal(accepted, programs) ? Status::success : Status::failure;
}

/// Goes by name, since many editors save by putting a new file in the old one's place.
class FileWatch {
 public:
  explicit FileWatch(std::vector<std::string> paths) : paths_(std::move(paths)) {}

  /// Once true it stays so, until wait_for_a_save() returns. Safe on any thread.
  bool changed() {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (!changed_ && now >= next_look_) {
      next_look_ = now + period;
      changed_ = times() != seen_;
    }
    return changed_;
  }

  /// Returns when files have changed and then been left alone for a moment, or on Ctrl-C.
  void wait_for_a_save() {
    while (!changed() && !interrupted()) std::this_thread::sleep_for(period);
    do {
      seen_ = times();
      std::this_thread::sleep_for(2 * period);
    } while (times() != seen_ && !interrupted());
    changed_ = false;
  }

 private:
  static constexpr std::chrono::milliseconds period{100};

  [[nodiscard]] std::vector<std::optional<std::int64_t>> times() const {
    std::vector<std::optional<std::int64_t>> list(paths_.size());
    std::ranges::transform(paths_, list.begin(), modification_time);
    return list;
  }

  std::vector<std::string> paths_;
  std::vector<std::optional<std::int64_t>> seen_ = times();
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_look_;
  bool changed_ = false;
};

/// Judges on each save until Ctrl-C. A save during the judging starts it again.
Status watch(const Invocation& invocation, app::JudgeRequest request, judge::Toolchain& toolchain) {
  const Locale locale = invocation.locale;
  Status status = Status::stopped;
  std::vector<testgen::TestCase> counterexamples;  // the latest first
  for (bool first = true;; first = false) {
    std::optional<FileWatch> files(files_of(request.submissions));
    try {
      if (!first) request = judge_request(invocation);
      files.emplace(files_of(request.submissions));
      auto& cases = request.options.first;
      cases.insert(cases.begin(), counterexamples.begin(), counterexamples.end());
      request.options.cancel = [&] { return interrupted() || files->changed(); };
      const auto reports = judge_aloud(invocation, request, toolchain);
      for (const ProgramReport& report : reports) {
        if (report.counterexample)
          counterexamples.insert(counterexamples.begin(), *report.counterexample);
      }
      if (!files->changed()) status = report_on(invocation, request, reports);
    } catch (const Error& error) {
      print_notice("gridwit: " + as_text(error).in(locale));
      status = Status::bad_input;
    }
    if (!interrupted() && !files->changed()) print_notice('\n' + say::watching().in(locale));
    files->wait_for_a_save();
    if (interrupted()) return status;
    print_notice(say::judging_again().in(locale));
  }
}

Status run_judge(const Invocation& invocation) {
  if (invocation.puzzle_name == auto_puzzle) return run_judge_auto(invocation);
  if (invocation.settings.has(dry_run_option.name)) {
    throw as_error(
        say::option_not_here(dry_run_option.name, "judge", printable(invocation.puzzle_name)));
  }
  const app::JudgeRequest request = judge_request(invocation);

  catch_interrupts();
  const auto toolchain = open_toolchain(invocation);
  if (invocation.settings.has("watch")) return watch(invocation, request, *toolchain);
  return report_on(invocation, request, judge_aloud(invocation, request, *toolchain));
}

constexpr std::array judge_options{
    Option{"seconds", "S", say::judge_seconds_help},
    Option{"json", "", say::judge_json_help},
    Option{"html", "OUT", say::judge_html_help},
    Option{"csv", "OUT", say::judge_csv_help},
    Option{"markdown", "OUT", say::judge_markdown_help},
    problems_option,
    cases_option,
    Option{"save", "DIR", say::judge_save_help},
    Option{"watch", "", say::judge_watch_help},
    Option{"cmd", "COMMAND", say::judge_cmd_help},
    pypy_option,
    seed_option,
    threads_option,
    fresh_option,
    no_sandbox_option,
    dry_run_option,
};

}  // namespace

app::NamedProblem problem_of(const Invocation& invocation, const std::string& name) {
  const Locale locale = invocation.locale;
  const auto open = [&] {
    auto toolchain = open_toolchain(invocation);
    show_status(say::status_building_problem(printable(name)).in(locale));
    return toolchain;
  };
  app::NamedProblem problem =
      app::open_problem(name, invocation.settings,
                        {.open_toolchain = open,
                         .threads = budget_of(invocation.settings).threads,
                         .warn = [&](const Text& warning) { print_notice(warning.in(locale)); },
                         .cancel = [] { return interrupted().load(); }});
  if (!problem.puzzle) show_status("");
  return problem;
}

/// `--csv *.py` would destroy a student's file, which is then not even an operand.
void check_report_paths(const Invocation& invocation,
                        const std::vector<judge::Submission>& programs) {
  for (const char* option : {"html", "csv", "markdown"}) {
    const auto path = invocation.settings.text(option);
    if (path && judge::language_of_source(*path) != nullptr) {
      throw as_error(say::output_is_a_program(option, printable(*path)));
    }
  }
  std::vector<std::string> inputs = files_of(programs);
  if (const auto cases = invocation.settings.text("cases")) inputs.push_back(*cases);
  check_outputs(invocation, inputs);
  if (const auto folder = invocation.settings.text("save")) {
    make_folder(*folder);
    require_writable(*folder + "/case.in");
  }
}

judge::StressOptions stress_options(const Settings& settings) {
  constexpr std::int64_t largest_seed = 1'000'000'000'000;
  judge::StressOptions options;
  if (const auto seconds = settings.seconds("seconds")) options.seconds = seconds->count();
  options.seed = static_cast<std::uint64_t>(settings.integer("seed", 0, largest_seed).value_or(0));
  options.threads = ThreadPool(budget_of(settings).threads).threads();
  options.fresh = settings.has("fresh");
  options.cancel = [] { return interrupted().load(); };
  return options;
}

app::JudgeRequest judge_request(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  app::JudgeRequest request{problem_of(invocation, invocation.puzzle_name), {}};
  judge::Submissions found =
      judge::gather_submissions(invocation.operands, settings.text("cmd"), settings.has("pypy"));
  check_report_paths(invocation, found.submissions);
  warn_of_passed_over(found.passed_over, invocation.locale);
  request.submissions = std::move(found.submissions);

  request.options = stress_options(settings);
  if (const auto path = settings.text("cases")) {
    const auto warn = [&](const Text& warning) { print_notice(warning.in(invocation.locale)); };
    auto cases = app::read_own_cases(request.problem, *path, warn);
    // The folder that --save fills may start empty.
    const bool will_fill = same_file(*path, settings.text("save").value_or(""));
    if (!cases && !will_fill) throw as_error(say::no_case_files(printable(*path)));
    if (cases) request.options.first = std::move(*cases);
  }
  return request;
}

Text status_of(const app::JudgeProgress& progress, std::size_t programs, std::int64_t seconds) {
  using enum judge::Phase;
  if (programs > 1) return say::status_class(progress.programs, programs, progress.cases, seconds);
  if (!progress.phase) return say::status_compiling(seconds);
  if (progress.phase == searching) return say::status_searching(progress.cases, seconds);
  return progress.phase == shrinking ? say::status_shrinking(seconds) : say::status_naming(seconds);
}

std::unique_ptr<judge::Toolchain> open_toolchain(const Invocation& invocation) {
  auto toolchain = platform::native_toolchain(!invocation.settings.has("no-sandbox"));
  static std::atomic<bool> warned = false;
  if (const auto warning = toolchain->confinement_warning(); warning && !warned.exchange(true)) {
    print_notice(warning->in(invocation.locale));
  }
  return toolchain;
}

void print_reports(const Invocation& invocation, std::span<const ProgramReport> reports,
                   bool as_table) {
  if (reports.empty() || prints_to_standard_output(invocation)) return;
  const judge::TextStyle style{invocation.locale, output_takes_colour()};
  print(as_table ? as_text_table(reports, style) : as_plain_text(reports.front(), style));
}

void write_reports(const Invocation& invocation, std::span<const ProgramReport> reports) {
  const Settings& settings = invocation.settings;
  if (const auto path = settings.text("csv")) write_output(*path, as_csv(reports));
  if (const auto path = settings.text("markdown")) {
    write_output(*path, as_markdown(reports, invocation.locale));
  }
  if (const auto path = settings.text("html")) {
    const Phrase& title =
        invocation.command->name == "debug" ? say::debug_report_title : say::report_title;
    const frames::Report page = as_page(reports, title(invocation.puzzle_name));
    write_output(*path, replay::page(page, invocation.locale));
  }
}

extern const Command judge_command{"judge",
                                   "PROGRAM_OR_FOLDER...",
                                   say::judge_summary,
                                   judge_options,
                                   "gridwit judge castle examples/wrong_tie.py",
                                   run_judge};

}  // namespace gridwit::cli
