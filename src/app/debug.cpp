#include "app/debug.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <mutex>

#include "app/debug_messages.hpp"
#include "base/unicode.hpp"
#include "judge/messages.hpp"

namespace gridwit::app {
namespace {

using judge::Section;

/// The `marked` lines and those around them, with their numbers.
std::string source_listing(std::string_view text, const std::vector<int>& marked) {
  constexpr int around = 2;
  const std::size_t width = std::to_string(std::ranges::max(marked) + around).size();
  std::string listing;
  int shown = 0;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (std::ranges::none_of(marked, [&](int at) { return std::abs(at - number) <= around; })) {
      continue;
    }
    if (shown != 0 && shown + 1 < number) listing += fmt::format("  {:>{}}\n", ':', width);
    shown = number;
    listing += fmt::format("{} {:>{}} |", std::ranges::count(marked, number) > 0 ? '>' : ' ',
                           number, width);
    const std::string code = judge::excerpt(line, 1, 0);
    if (!code.empty()) listing += ' ';
    for (const char letter : code) listing += letter == '\t' ? "    " : std::string(1, letter);
    listing += '\n';
  }
  return listing;
}

/// The judge says this of any wrong answer that has no name, but here more is known.
void drop_unknown_cause(std::vector<Section>& sections) {
  const Text sentence = judge::say::cause_unknown();
  const auto erase = [](std::string& body, const std::string& part) {
    const std::size_t at = body.find(part);
    if (at != std::string::npos) body.erase(at, part.size() + 1);
  };
  for (Section& section : sections) {
    if (section.kind != Section::Kind::paragraph) continue;
    erase(section.body.en, sentence.en);
    erase(section.body.ko, sentence.ko);
  }
  std::erase_if(sections, [](const Section& section) {
    return section.title.en.empty() && section.body.en.empty() && section.facts.empty();
  });
}

void add_evidence(std::vector<Section>& sections, const Text& title,
                  const debug::Evidence& evidence) {
  sections.push_back({.title = title, .body = evidence.cause});
  for (const auto& [name, exhibit] : evidence.exhibits) {
    sections.push_back({Section::Kind::quote, name, exhibit});
  }
}

void add_patch(DebugResult& result, const debug::Patch& patch, bool hint) {
  // Only the record's diff is for `patch`, which needs the file's own line ends.
  std::string shown = patch.diff;
  std::erase(shown, '\r');
  std::vector<Section>& sections = result.report.sections;
  // Such a problem may have no case left that the search has not used.
  const bool few_cases = patch.cases < testgen::round_size / 2;
  const Text heading = few_cases ? say::bare_patch_heading() : say::patch_heading(patch.cases);
  sections.push_back(hint ? Section{.body = say::patch_held_back()}
                          : Section{Section::Kind::diff, heading, as_text(shown)});
  if (few_cases) sections.push_back({.body = say::patch_on_few_cases()});
  if (hint) return;
  if (patch.shortcut) sections.push_back({.body = say::patch_is_shortcut()});
  result.report.record["patch"] = patch.diff;
  result.fixed = patch.bytes;
  result.hint = patch.hint;
}

void add_conclusion(DebugResult& result, const debug::Conclusion& found, std::string_view text,
                    bool hint) {
  std::vector<Section>& sections = result.report.sections;
  if (!found.lines.empty()) {
    const std::string numbers = fmt::to_string(fmt::join(found.lines, ", "));
    sections.push_back({Section::Kind::source,
                        (found.patch ? say::fault_heading : say::suspects_heading)(numbers),
                        as_text(source_listing(text, found.lines))});
  }
  std::vector<debug::Evidence> reasons = found.evidence;
  if (found.patch) {
    reasons.insert(reasons.begin(), {{}, hint ? found.patch->hint : found.patch->cause});
  }
  if (reasons.empty()) return;
  result.report.record["lines"] = found.lines;
  result.report.record["cause"] = printable(reasons[0].cause.en);
  for (const debug::Evidence& reason : reasons) {
    add_evidence(sections, (&reason == reasons.data() ? say::why_heading : say::also_heading)(),
                 reason);
  }
  if (found.patch) add_patch(result, *found.patch, hint);
}

/// One run of the command: its clock, and its progress.
class DebugRun {
 public:
  DebugRun(const DebugRequest& request, judge::Toolchain& toolchain,
           const std::function<void(const DebugProgress&)>& on_progress)
      : request_(&request), toolchain_(&toolchain), on_progress_(&on_progress) {}

  std::optional<DebugResult> run() {
    judge::StressOptions options = request_->options;
    options.seconds = request_->seconds / 3;
    options.brief = true;
    options.cancel = [&] { return cancelled(); };
    options.progress = [&](std::size_t cases, judge::Phase phase) {
      const std::scoped_lock lock(mutex_);
      progress_.judging = {.cases = cases, .phase = phase};
    };
    const judge::Grade graded =
        grade(request_->problem, request_->submission, *toolchain_, options);
    if (cancelled()) return std::nullopt;

    DebugResult result{report_with_replays(request_->problem, graded)};
    result.report.record["lines"] = nlohmann::ordered_json::array();
    result.report.record["cause"] = nullptr;
    result.report.record["patch"] = nullptr;
    if (graded.finding.verdict == judge::Verdict::accepted) return result;
    if (request_->on_failure) request_->on_failure(result.report);
    const Text remark = examine(graded, result);
    if (!remark.en.empty()) result.report.sections.push_back({.body = remark});
    return result;
  }

 private:
  /// Adds what the debugger finds. Returns why there is no more, unless there is a patch.
  Text examine(const judge::Grade& graded, DebugResult& result) {
    if (!graded.finding.failure) return say::debug_needs_compiling();
    const judge::Counterexample& failure = *graded.finding.failure;
    if (failure.mistake) {
      std::vector<std::string> symptoms;
      for (const auto& mistake : failure.mistake->all()) symptoms.push_back(mistake.symptom().en);
      result.report.record["cause"] = fmt::to_string(fmt::join(symptoms, " "));
    }
    const debug::Dialect* dialect = debug::dialect_of(*graded.submission.language);
    if (dialect == nullptr || !graded.submission.command.empty()) return say::debug_needs_source();
    const judge::Source source = read_source(graded.submission);
    const auto syntax = debug::Syntax::parse(*dialect, source.files[0].text);
    if (!syntax) return say::debug_source_too_large(debug::max_source_bytes, debug::max_nesting);

    const debug::Context context{.problem = *request_->problem.problem,
                                 .toolchain = *toolchain_,
                                 .source = source,
                                 .syntax = *syntax,
                                 .finding = graded.finding,
                                 .failure = failure,
                                 .limits = graded.limits,
                                 .seed = request_->options.seed,
                                 .threads = request_->options.threads,
                                 .stopped = [&] { return cancelled() || seconds_left() < 0; },
                                 .retries = graded.retries};
    const auto progress = [&](debug::Stage stage, std::size_t variants) {
      const std::scoped_lock lock(mutex_);
      progress_.stage = stage;
      progress_.variants = variants;
    };
    const debug::Conclusion found = find_fault(context, {[&] { return seconds_left(); }, progress});
    if (found.patch || !found.evidence.empty()) drop_unknown_cause(result.report.sections);
    add_conclusion(result, found, syntax->text(), request_->hint);
    if (found.patch) return {};

    Text remark = found.lines.empty() ? say::cannot_tell_line() : say::no_patch_found();
    const auto add = [&](const Text& sentence) { (remark += as_text('\n')) += sentence; };
    if (syntax->has_errors()) add(say::debug_source_partly_read());
    if (source.files.size() > 1) add(say::debug_one_file(printable(source.files[0].name)));
    if (cancelled()) add(say::debug_interrupted());
    return remark;
  }

  /// A little is kept for ending the runs and writing the report.
  [[nodiscard]] double seconds_left() const {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    return (request_->seconds * 0.97) - spent.count();
  }

  bool cancelled() {
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock && *on_progress_) {
      (*on_progress_)(progress_);
    }
    return request_->options.cancel && request_->options.cancel();
  }

  const DebugRequest* request_;
  judge::Toolchain* toolchain_;
  const std::function<void(const DebugProgress&)>* on_progress_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  DebugProgress progress_;
};

}  // namespace

std::optional<DebugResult> debug_program(
    const DebugRequest& request, judge::Toolchain& toolchain,
    const std::function<void(const DebugProgress&)>& on_progress) {
  return DebugRun(request, toolchain, on_progress).run();
}

}  // namespace gridwit::app
