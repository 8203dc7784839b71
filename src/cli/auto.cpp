#include "cli/auto.hpp"

#include <algorithm>
#include <array>

#include "app/auto.hpp"
#include "base/unicode.hpp"
#include "cli/console.hpp"
#include "cli/judge.hpp"
#include "platform/console.hpp"

namespace gridwit::cli {
namespace {

std::string read_path_list() {
  constexpr std::size_t most_mib = 16;
  const auto read = open_stream("-");
  std::string list;
  std::array<char, 4096> block{};
  while (const std::size_t count = read(block)) {
    list.append(block.data(), count);
    if (list.size() > most_mib << 20U) throw as_error(say::auto_list_too_long(most_mib));
  }
  // PowerShell writes a byte-order mark. Without one, the bytes are the files' names as they are.
  const bool marked = list.starts_with(utf8_bom) || list.starts_with("\xFF\xFE");
  return marked ? judge::decode_text(list) : list;
}

std::vector<std::string> paths_given(const Invocation& invocation) {
  std::vector<std::string> paths = app::paths_in_operands(invocation.operands);
  if (std::erase(paths, "-") > 0) {
    std::ranges::copy(app::paths_in_list(read_path_list()), std::back_inserter(paths));
  }
  return paths;
}

/// Judges one problem after another, and keeps a report for each file, judged or not.
class AutoJudge {
 public:
  AutoJudge(const Invocation& invocation, std::size_t files)
      : invocation_(&invocation), options_(stress_options(invocation.settings)), files_(files) {}

  void pass_over(const app::PlacedFile& file, const Text& reason) {
    keep(file, judge::unjudged_report(file.path, file.number, reason));
  }

  /// What goes wrong here costs only these files, which are of one problem.
  void judge_problem(std::span<const app::PlacedFile> files) {
    if (!toolchain_) toolchain_ = open_toolchain(*invocation_);
    std::vector<std::string> paths;
    for (const app::PlacedFile& file : files) paths.push_back(file.path);
    std::vector<judge::Submission> programs;
    std::vector<judge::ProgramReport> reports;
    std::vector<Text> errors;  // in the order of the programs that have no report
    std::optional<Text> fault;
    const auto on_progress = [&](const app::JudgeProgress& progress) {
      status_.update([&](std::int64_t seconds) {
        return say::auto_status(files.front().number, reports_.size() + progress.programs, files_,
                                seconds);
      });
    };
    try {
      programs =
          judge::gather_submissions(paths, {}, invocation_->settings.has("pypy")).submissions;
      reports = app::judge_all({problem_of(*invocation_, files.front().number), programs, options_},
                               *toolchain_,
                               {.on_progress = on_progress,
                                .on_error = [&](const Text& error) { errors.push_back(error); }});
    } catch (const Error& error) {
      fault = as_text(error);
    }
    show_status("");
    if (interrupted()) return;
    if (fault) complain(*fault);
    auto error = errors.begin();
    for (const app::PlacedFile& file : files) {
      const auto report = std::ranges::find(reports, file.path, &judge::ProgramReport::program);
      if (report != reports.end() && report->never_right && file.tentative) {
        failed_unplaced_ = true;
        pass_over({file.path}, say::auto_never_right(file.number));
      } else if (report != reports.end()) {
        keep(file, *report);
      } else if (fault) {
        pass_over(file, *fault);
      } else if (std::ranges::count(programs, file.path, &judge::Submission::name) > 0) {
        complain(*error);
        pass_over(file, *error++);
      } else {
        pass_over(file, say::auto_helper());
      }
    }
    flush_output();
  }

  /// Prints and writes all that was asked for.
  Status finish() {
    std::ranges::stable_partition(reports_, &judge::ProgramReport::judged);
    print_reports(*invocation_, reports_, true);
    if (interrupted()) {
      print_notice(say::judging_interrupted(reports_.size(), files_).in(invocation_->locale));
      return Status::stopped;
    }
    write_reports(*invocation_, reports_);
    if (troubled_) return Status::bad_input;
    if (failed_unplaced_) return Status::failure;
    const auto accepted =
        std::ranges::count(reports_, judge::Verdict::accepted, &judge::ProgramReport::verdict);
    return std::cmp_equal(accepted, reports_.size()) ? Status::success : Status::failure;
  }

 private:
  void keep(const app::PlacedFile& file, judge::ProgramReport report) {
    report.problem = file.number + (file.title.empty() ? "" : ' ' + file.title);
    if (invocation_->settings.has("json")) print(as_json(report));
    reports_.push_back(std::move(report));
  }

  void complain(const Text& error) {
    troubled_ = true;
    print_notice("gridwit: " + error.in(invocation_->locale));
  }

  const Invocation* invocation_;
  judge::StressOptions options_;
  std::size_t files_;
  StatusLine status_{invocation_->locale};
  std::unique_ptr<judge::Toolchain> toolchain_;
  std::vector<judge::ProgramReport> reports_;
  bool troubled_ = false;
  bool failed_unplaced_ = false;  ///< Either a program is wrong or its name is, so no check passes.
};

}  // namespace

Status run_judge_auto(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  for (const char* option : {"cases", "save", "watch", "cmd"}) {
    if (settings.has(option)) throw as_error(say::option_not_here(option, "judge", auto_puzzle));
  }
  const std::vector<app::PlacedFile> files =
      app::place_files(paths_given(invocation), problems::Collection::chosen(settings));
  std::vector<judge::Submission> sources;
  sources.reserve(files.size());
  for (const app::PlacedFile& file : files) sources.push_back({file.path});
  check_report_paths(invocation, sources);
  AutoJudge judging(invocation, files.size());
  if (files.empty()) print_notice(say::auto_no_sources().in(invocation.locale));

  catch_interrupts();
  for (auto file = files.begin(); file != files.end() && !interrupted();) {
    if (file->obstacle || settings.has(dry_run_option.name)) {
      judging.pass_over(*file, file->obstacle.value_or(say::auto_dry_run()));
      ++file;
      continue;
    }
    const auto end = std::find_if(file, files.end(), [&](const app::PlacedFile& other) {
      return other.number != file->number;
    });
    judging.judge_problem({file, end});
    file = end;
  }
  return judging.finish();
}

}  // namespace gridwit::cli
