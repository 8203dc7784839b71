#include "problems/programs.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "judge/languages/imports.hpp"
#include "judge/reports/report.hpp"
#include "judge/submissions.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "problems/messages.hpp"
#include "search/thread_pool.hpp"

namespace gridwit::problems {
namespace {

using judge::ExitReason;
using judge::Run;

constexpr judge::Limits tool_limits{.seconds = 5, .bytes = 1024 * judge::mebibyte};
constexpr std::string_view blanks = " \t\r\n";

std::string_view without_end_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

// As in the format's own runner, a line break may stand for a blank, and other blanks count.
bool same_output(std::string_view output, std::string_view answer) {
  const auto blank_for_break = [](char letter) { return letter == '\n' ? ' ' : letter; };
  return std::ranges::equal(without_end_blanks(output), without_end_blanks(answer), {},
                            blank_for_break, blank_for_break) ||
         trimmed_lines(output) == trimmed_lines(answer);
}

std::string quoted_start(std::string_view text) {
  return printable(judge::excerpt(text, 8, 0), "\n\t");
}

std::string language_tag(const Folder& folder, const std::string& name) {
  const auto tag = folder.metadata.language_tags.find(name);
  return tag != folder.metadata.language_tags.end() ? tag->second : "";
}

// The collection has solutions in it, although the judge takes no student's.
const judge::Language& rust_language() {
  static const judge::Language rust{.id = "rust",
                                    .name = "Rust",
                                    .extensions = {".rs"},
                                    .tool = "rustc",
                                    .package = "rustc",
                                    .sample = "fn main() {}\n",
                                    .compile =
                                        "{tool} --edition 2021 -O -A warnings -C strip=symbols "
                                        "--crate-name program -o program {entry}",
                                    .run = "{folder}/program"};
  return rust;
}

bool is_c_family(const judge::Language& language) {
  return language.id == "c" || language.id == "c++";
}

void add_headers(judge::Source& source, std::size_t index, const Folder& folder) {
  constexpr std::size_t most_files = 64;
  std::string& text = source.files[index].text;
  if (const std::size_t at = text.find("<testlib.h>"); at != std::string::npos) {
    text.replace(at, std::string_view("<testlib.h>").size(), "\"testlib.h\"");
  }
  std::vector<std::string> names = judge::quoted_paths(text);
  std::erase_if(names, [&](const std::string& name) {
    return name.starts_with('/') || name.find("..") != std::string::npos ||
           std::ranges::count(source.files, name, &judge::SourceFile::name) > 0 ||
           !judge::includes(text, name);
  });
  for (const std::string& name : names) {
    std::string path = folder.path + '/' + name;
    if (name == "testlib.h" && file_kind(path) != FileKind::file) {
      if (folder.testlib.empty()) throw as_error(say::testlib_missing());
      path = folder.testlib;
    }
    if (file_kind(path) != FileKind::file || source.files.size() == most_files) continue;
    source.files.push_back(judge::source_file(name, read_file(path, judge::largest_source)));
  }
}

/// All that the program is made of, so that the cache can go by its contents.
judge::Source source_in(const Folder& folder, const std::string& name) {
  const judge::Language* language =
      name.ends_with(".rs") ? &rust_language() : judge::language_of_source(name);
  if (language == nullptr) throw as_error(say::language_missing());
  if (language_tag(folder, name) == "pypy3") language = &judge::language_named("pypy");
  const std::string path = folder.path + '/' + name;
  judge::Source source = judge::read_source({path, language, {}, helpers_of(path, *language)});
  source.folder.clear();

  for (std::size_t i = 0; is_c_family(*language) && i < source.files.size(); ++i) {
    add_headers(source, i, folder);
  }
  return source;
}

std::vector<std::string> compiler_options(const Folder& folder, const std::string& name,
                                          const judge::Source& source) {
  if (!is_c_family(*source.language)) return {};
  std::vector<std::string> options{"-s"};
  const std::string tag = language_tag(folder, name);
  if (tag == "cpp14" || tag == "cpp20" || tag == "cpp23") {
    options.push_back("-std=gnu++" + tag.substr(3));
  }
  // Most of testlib.h is then dropped before it is compiled, which is quicker even than -O0.
  if (source.files.size() == 2 && source.files[1].name == "testlib.h") {
    options.insert(options.end(), {"-Og", "-fwhole-program"});
  }
  return options;
}

Text build_failure(const Run& compiler) {
  const std::string& message = compiler.error_tail;
  const std::size_t error = std::min(message.find("error"), message.size());
  const std::size_t start = error < message.size() ? message.rfind('\n', error) + 1 : 0;
  const Text shown = compiler.exit_reason == ExitReason::crashed
                         ? as_text(quoted_start(std::string_view(message).substr(start)))
                         : failure_of(compiler);
  return say::does_not_compile(shown);
}

}  // namespace

Programs::Programs(const Folder& folder, FolderOptions options)
    : folder_(&folder), options_(std::move(options)) {
  std::vector<std::string> names = folder.solutions;
  names.insert(names.end(), folder.generators.begin(), folder.generators.end());
  for (const FixedCase& fixed : folder.fixed) names.push_back(fixed.input ? "" : fixed.name);
  names.insert(names.end(), {folder.validator, folder.checker});
  std::erase(names, "");
  for (const std::string& name : names) programs_[name];

  std::atomic<std::size_t> solutions_left = folder.solutions.size();
  ThreadPool(options_.threads).parallel_for(names.size(), [&](std::size_t i, int /*worker*/) {
    Program& program = programs_.at(names[i]);
    try {
      build(names[i], program);
      return true;
    } catch (const Error& error) {
      program.failure = say::about_file(folder.shown(names[i]), error);
      return i < folder.solutions.size() && --solutions_left > 0;
    }
  });
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::optional<Text>& failure = programs_.at(names[i]).failure;
    const bool is_solution = i < folder.solutions.size();
    if (failure && (!is_solution || solutions_left == 0)) throw as_error(*failure);
    if (!failure && is_solution) solutions_.push_back(names[i]);
    if (failure && options_.warn) options_.warn(say::solution_left_out(*failure));
  }
}

void Programs::build(const std::string& name, Program& program) const {
  const judge::Source source = source_in(*folder_, name);
  judge::BuildOptions how{.limits = tool_limits,
                          .cancel = options_.cancel,
                          .compiler_options = compiler_options(*folder_, name, source),
                          .cached = true};
  program.allowed = allowed_limits(*source.language, limits_of(folder_->metadata));
  const bool is_solution = std::ranges::count(folder_->solutions, name) > 0;
  if (is_solution) {
    how.limits = {std::max(tool_limits.seconds, 3 * program.allowed.seconds),
                  std::max(tool_limits.bytes, 2 * program.allowed.bytes)};
  }
  // These checks only report, and cost little. Where two solutions agree, one is enough.
  const bool checked =
      is_solution && name == folder_->solutions[0] && !how.compiler_options.empty();
  if (checked) how.compiler_options.emplace_back("-fsanitize=signed-integer-overflow,bounds");
  judge::Build built = toolchain_->build(source, how);
  if (checked && !built.runner && built.compiler.error_tail.find("ubsan") != std::string::npos) {
    how.compiler_options.pop_back();
    built = toolchain_->build(source, how);
  }
  if (built.compiler.exit_reason == ExitReason::stopped) throw Interrupted();
  if (!built.runner) throw as_error(build_failure(built.compiler));
  program.runner = std::move(built.runner);
}

Run Programs::run(const std::string& name, std::string_view input,
                  judge::RunOptions options) const {
  options.cancel = options_.cancel;
  judge::Runner& runner = *programs_.at(name).runner;
  try {
    Run run = runner.run(input, options);
    if (run.exit_reason == ExitReason::stopped) throw Interrupted();
    return run;
  } catch (const Error& error) {
    throw as_error(say::about_file(folder_->shown(name), error));
  }
}

Run Programs::generate(const std::string& name, std::optional<std::uint64_t> seed) const {
  judge::RunOptions options{.output_bytes = max_input_bytes};
  if (seed) options.arguments = {std::to_string(*seed)};
  return run(name, "", options);
}

std::optional<Text> Programs::objection_to(std::string_view input) const {
  if (!has_validator()) return std::nullopt;
  const Run validation = run(folder_->validator, input);
  if (validation.exit_reason == ExitReason::finished) return std::nullopt;
  return failure_of(validation);
}

Solved Programs::solve_given(std::string_view input, const Text& origin) const {
  return solve(input, std::nullopt, origin);
}

Solved Programs::solve_derived(std::string_view input, double share) const {
  return {solve(input, share, {}).answer};
}

Solved Programs::solve(std::string_view input, std::optional<double> share,
                       const Text& origin) const {
  constexpr double safe_share = 0.8;
  constexpr double start_up_seconds = 0.05;
  Solved solved;
  for (const std::string& name : solutions_) {
    const Program& program = programs_.at(name);
    judge::RunOptions options;
    if (share) options.seconds = start_up_seconds + (*share * program.allowed.seconds);
    const Run result = run(name, input, options);
    seconds_solving_ = seconds_solving_ + result.cpu_seconds;
    if (result.exit_reason == ExitReason::output_limit) return {};
    if (result.exit_reason != ExitReason::finished) {
      return {.fault = say::solution_fails(folder_->shown(name), origin, failure_of(result))};
    }
    if (result.cpu_seconds > safe_share * program.allowed.seconds ||
        (!result.warm && result.peak_bytes > program.allowed.bytes)) {
      return {};
    }
    if (result.error_tail.find("runtime error: ") != std::string::npos) {
      if (!settled_) program.always_undefined = true;
      if (share && !program.always_undefined) return {};
    }
    if (!solved.answer) {
      solved.answer = without_end_blanks(result.output);
    } else if (const Checked second = check(input, result.output, *solved.answer);
               !second.accepted) {
      return {.fault = second.fault.value_or(say::solutions_disagree(
                  folder_->shown(solutions_[0]), printable(name), origin, quoted_start(input),
                  quoted_start(*solved.answer), quoted_start(result.output)))};
    }
  }
  return solved;
}

Checked Programs::check(std::string_view input, std::string_view output,
                        std::string_view answer) const {
  if (folder_->checker.empty()) return {same_output(output, answer)};
  if (trimmed_lines(output) == trimmed_lines(answer)) return {true};
  return run_checker(input, output, answer);
}

Checked Programs::run_checker(std::string_view input, std::string_view output,
                              std::string_view answer) const {
  const Run result =
      run(folder_->checker, input,
          {.arguments = {"input.txt", "participant", "jury"},
           .files = {{"participant", trimmed_lines(output)}, {"jury", trimmed_lines(answer)}}});
  Checked checked{result.exit_reason == ExitReason::finished,
                  printable(judge::excerpt(result.error_tail, 0, 3), "\n")};
  // Python and Java end with 1 on an exception too, which is no verdict.
  const bool threw = result.error_tail.find("Traceback (most recent") != std::string::npos ||
                     result.error_tail.find("Exception in thread") != std::string::npos;
  const bool refused = result.exit_reason == ExitReason::crashed && !threw &&
                       (result.exit_code == 1 || result.exit_code == 2);
  if (!checked.accepted && !refused) {
    checked.fault = say::checker_fails(folder_->shown(folder_->checker), failure_of(result),
                                       quoted_start(input), quoted_start(output));
  }
  return checked;
}

judge::Limits limits_of(const Metadata& metadata) {
  constexpr int least_mebibytes = 32;  // below that, the start of a process would decide
  return {metadata.time_limit_ms / 1000.0,
          std::max(metadata.memory_limit_mb, least_mebibytes) * judge::mebibyte};
}

std::string trimmed_lines(std::string_view text) {
  std::string trimmed;
  for (text = without_end_blanks(text); !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    (trimmed += without_end_blanks(line)) += text.empty() ? "" : "\n";
  }
  return trimmed;
}

Text failure_of(const Run& run) {
  Text how = run.signal.empty() ? say::ended_with_status(run.exit_code) : as_text(run.signal);
  if (run.exit_reason == ExitReason::time_limit) how = say::does_not_end();
  if (run.exit_reason == ExitReason::memory_limit) how = say::takes_too_much_memory();
  if (run.exit_reason == ExitReason::output_limit) how = say::prints_too_much();
  const std::string errors = printable(judge::excerpt(run.error_tail, 0, 4), "\n\t");
  if (!errors.empty()) how += as_text('\n' + errors);
  return how;
}

}  // namespace gridwit::problems
