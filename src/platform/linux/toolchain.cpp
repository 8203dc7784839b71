// The toolchain of this machine: its own compilers, run by helper processes in a temporary folder.

#include "judge/toolchain.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <sstream>

#include "judge/languages/build_plan.hpp"
#include "judge/toolchain_messages.hpp"
#include "platform/files.hpp"
#include "platform/linux/build_cache.hpp"
#include "platform/linux/trouble.hpp"
#include "platform/linux/workspace.hpp"
#include "platform/processes.hpp"

namespace gridwit::platform {
namespace {

namespace fs = std::filesystem;
namespace say = judge::say;
using judge::Build;
using judge::BuildMode;
using judge::BuildOptions;
using judge::BuildPlan;
using judge::ExitReason;
using judge::Language;
using judge::Limits;
using judge::mebibyte;
using judge::Run;
using judge::Source;
using judge::Words;

constexpr Limits compiler_limits{.seconds = 60, .bytes = 2048 * mebibyte};
constexpr std::size_t short_message = 4096;
constexpr std::size_t long_message = 65536;
constexpr std::size_t whole_message = 16 * mebibyte;

Words split_at(const std::string& text, char separator) {
  Words parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

/// What a NativeRunner runs. The members after `job` are for a program built from a source.
struct Program {
  Job job;
  std::optional<BuildPlan> plan{};
  Words server{};
  /// Throws if no program of this language can run here.
  std::function<void()> check_runtime{};
  bool arguments_in_file = false;
};

class NativeRunner final : public judge::Runner {
 public:
  NativeRunner(Workspace& workspace, Program program)
      : program_(std::move(program)), pool_(workspace) {}

  ~NativeRunner() override {
    if (program_.plan) empty_folder(program_.plan->values["{folder}"].front());
  }

  Run run(std::string_view input, const judge::RunOptions& options) override {
    Job job = program_.job;
    job.input = input;
    job.parameter = options.parameter;
    job.files = options.files;
    job.output_bytes = options.output_bytes;
    bool fresh = options.fresh || program_.server.empty();
    for (const std::string& argument : options.arguments) {
      if (program_.arguments_in_file) {
        job.files[".arguments"] += argument + '\n';
      } else {
        job.command.push_back(argument);
        fresh = true;
      }
    }
    job.limits.seconds = std::min(job.limits.seconds, options.seconds.value_or(job.limits.seconds));
    const HelperPool::Work warm = [&](Helper& helper) {
      Job request = job;
      request.command = program_.server;
      request.server = true;
      return helper.run(request, options.cancel);
    };
    Run run = reporting_trouble([&] {
      return pool_.run(fresh ? nullptr : warm,
                       [&](Helper& helper) { return helper.run(job, options.cancel); });
    });
    throw_if_machine_failed(job, run);
    const bool crashed = run.exit_reason == ExitReason::crashed;
    if (crashed && !run.warm && !has_run_ && program_.check_runtime) program_.check_runtime();
    if (!run.warm && (crashed || run.exit_reason == ExitReason::finished)) has_run_ = true;
    const auto ran_out = [&](const Language& language) {
      const std::string_view sign = language.out_of_memory;
      return !sign.empty() && run.error_tail.find(sign) != std::string::npos;
    };
    if (crashed && std::ranges::any_of(judge::languages(), ran_out)) {
      run.exit_reason = ExitReason::memory_limit;
    }
    if (program_.plan) run.error_tail = program_.plan->restore_names(std::move(run.error_tail));
    return run;
  }

 private:
  Program program_;
  WarmPool pool_;
  std::atomic<bool> has_run_ = false;
};

/// One language's compiler, with what is kept from one build to the next.
class Compiler {
 public:
  Compiler(Workspace& workspace, const Language& language, std::string scripts)
      : workspace_(workspace),
        language_(language),
        scripts_(std::move(scripts)),
        no_headers_(workspace.new_folder()),
        pool_(workspace) {}

  /// Leaves the built files in the plan's {folder}. The Build has no runner yet.
  Build compile(BuildPlan& plan, const BuildOptions& options) {
    locate_tools(plan);
    if (!options.cached) return run_compiler(plan, options);
    // Unexpanded, since the command names temporary folders.
    Words recipe = options.compiler_options;
    recipe.insert(recipe.end(), {language_.compile,
                                 language_.options.at(static_cast<std::size_t>(options.mode))});
    const std::string key = cache_key(std::move(recipe), plan);
    if (load_build(key, plan.folders.front())) return {};
    Build built = run_compiler(plan, options);
    // What a compiler prints goes into the command, and describes the machine of the moment.
    if (built.compiler.exit_reason == ExitReason::finished && built.compiler.output.empty()) {
      store_build(key, plan.folders.front());
    }
    return built;
  }

  /// Whether anything has compiled in this mode.
  std::atomic<bool>& works(BuildMode mode) { return works_.at(static_cast<std::size_t>(mode)); }

 private:
  struct PrecompiledHeader {
    std::mutex mutex;
    int builds = 0;  ///< that have included it
    std::string folder;
    bool ready = false;
  };

  static std::string cache_key(Words parts, const BuildPlan& plan) {
    const std::string& tool = plan.values.at("{tool}").front();
    parts.insert(parts.end(),
                 {GRIDWIT_VERSION, tool, std::to_string(modification_time(tool).value_or(0))});
    for (const BuildPlan::Copy& copy : plan.copies)
      parts.insert(parts.end(), {copy.name, copy.text});
    std::string key;
    for (const std::string& part : parts) key += std::to_string(part.size()) + ' ' + part + '\n';
    return key;
  }

  Build run_compiler(BuildPlan& plan, const BuildOptions& options) {
    use_precompiled_header(plan, options);
    Job job = compiler_job(language_.compile, plan, options);
    Build built;
    built.retries = options.retries.value_or(judge::Retries());
    const Run first = built.compiler = run(job, plan, options);
    // A retry for the standard may bring up a missing library, so each failure starts from the top.
    const auto applies = [&](const judge::Retry& retry) {
      return built.compiler.error_tail.find(retry.sign) != std::string::npos &&
             std::ranges::count(job.command, retry.word) > 0;
    };
    while (built.compiler.exit_reason == ExitReason::crashed && !options.retries) {
      const auto retry = std::ranges::find_if(language_.retries, applies);
      if (retry == language_.retries.end()) return {nullptr, first};
      std::ranges::replace(job.command, retry->word, retry->replacement);
      built.retries.push_back(retry - language_.retries.begin());
      built.compiler = run(job, plan, options);
    }
    if (built.compiler.exit_reason == ExitReason::finished) works(options.mode) = true;
    return built;
  }

  [[nodiscard]] Job compiler_job(std::string_view pattern, const BuildPlan& plan,
                                 const BuildOptions& options) const {
    Words command = plan.expand(pattern);
    std::ranges::copy(options.compiler_options, std::back_inserter(command));
    for (const std::size_t index : options.retries.value_or(judge::Retries())) {
      const judge::Retry& retry = language_.retries.at(index);
      std::ranges::replace(command, retry.word, retry.replacement);
    }
    return {std::move(command), compiler_limits, judge::stack_for(compiler_limits.bytes / 8),
            options.mode == BuildMode::quick ? whole_message : long_message};
  }

  void locate_tools(BuildPlan& plan) {
    const auto tool = find_executable(std::string(language_.tool));
    if (!tool) throw as_error(say::tool_missing(language_.tool, language_.package));
    plan.values["{tool}"] = {*tool};
    // The runtime beside a compiler is sure to be new enough for what that makes.
    plan.values["{runtime}"] = {
        find_executable(fs::canonical(*tool).replace_filename(language_.runtime))
            .value_or(std::string(language_.runtime))};
    plan.values["{scripts}"] = {scripts_};
    plan.values["{headers}"] = {no_headers_};
    plan.folders = plan.values["{folder}"] = {workspace_.new_folder()};
  }

  // The language's large header or the program's own, such as testlib.h. Only the one that is
  // included first can be precompiled. The text is empty for the language's.
  [[nodiscard]] std::optional<judge::SourceFile> large_header(const BuildPlan& plan) const {
    constexpr std::size_t large_bytes = 65536;
    if (language_.header.empty()) return std::nullopt;
    const std::string& text = plan.copies.front().text;
    const std::size_t standard = text.find(language_.header);
    const BuildPlan::Copy& own = plan.copies.back();
    if (plan.copies.size() == 2 && plan.values.at("{sources}").size() == 1 &&
        own.text.size() > large_bytes && text.find(own.name) < standard) {
      return judge::SourceFile{.name = own.name, .text = own.text};
    }
    if (standard == std::string::npos) return std::nullopt;
    return judge::SourceFile{.name = std::string(language_.header)};
  }

  // Making one costs about as much as two builds save. So the third quick build makes it.
  // Any build does if an earlier command wanted it too, but only one a command.
  // The compiler uses it only where the options fit.
  void use_precompiled_header(BuildPlan& plan, const BuildOptions& options) {
    const std::optional<judge::SourceFile> header = large_header(plan);
    if (!header) return;
    Source source{&language_, {{.name = "all.h", .text = "#include \"" + header->name + "\"\n"}}};
    if (!header->text.empty()) source.files.push_back(*header);
    BuildPlan own(source, {}, options.mode);
    own.values["{tool}"] = plan.values.at("{tool}");
    const Job job = compiler_job(language_.precompile, own, options);
    const std::string key = cache_key(job.command, own);

    std::unique_lock lock(headers_mutex_);
    PrecompiledHeader& state = headers_[key];
    lock.unlock();
    const std::scoped_lock making(state.mutex);
    bool worth_making = ++state.builds == 3 && options.mode == BuildMode::quick && !options.cached;
    if (state.builds == 1) {
      state.folder = workspace_.new_folder();
      state.ready = load_build(key, state.folder);
      worth_making = !state.ready && wanted_before(key) && !made_.exchange(true);
    }
    own.folders = {state.folder};
    if (worth_making && !state.ready &&
        run(job, own, options).exit_reason == ExitReason::finished) {
      const fs::path place = fs::path(state.folder) / (header->name + ".gch");
      make_folder(place.parent_path());
      fs::rename(state.folder + "/program", place);
      fs::remove(state.folder + "/all.h");
      state.ready = true;
      store_build(key, state.folder);
    }
    if (!state.ready) return;
    plan.values["{headers}"] = {state.folder};
    plan.folders.push_back(state.folder);
    // A copy beside the program would be found first.
    if (!header->text.empty()) plan.copies.pop_back();
  }

  Run run(const Job& job, BuildPlan& plan, const BuildOptions& options) {
    const HelperPool::Work warm = [&](Helper& helper) {
      Job request = job;
      request.command = plan.expand(language_.compile_server);
      request.server = true;
      for (const std::string& word : job.command) request.parameter += word + '\n';
      return run_in(helper, request, plan, options);
    };
    Run run = pool_.run(language_.compile_server.empty() ? nullptr : warm,
                        [&](Helper& helper) { return run_in(helper, job, plan, options); });
    throw_if_machine_failed(job, run);
    run.error_tail = plan.restore_names(std::move(run.error_tail));
    return run;
  }

  static Run run_in(Helper& helper, const Job& job, BuildPlan& plan, const BuildOptions& options) {
    const fs::path folder = helper.folder();
    empty_folder(folder);
    plan.folders.push_back(folder);
    for (const BuildPlan::Copy& copy : plan.copies) {
      make_folder((folder / copy.name).parent_path());
      replace_file(folder / copy.name, copy.text);
    }
    Run run = helper.run(job, options.cancel);
    if (run.exit_reason != ExitReason::finished || run.warm != job.server) return run;
    const fs::path built = plan.folders.front();
    for (const FolderEntry& entry : list_folder(folder)) {
      fs::rename(folder / entry.name, built / entry.name);
    }
    // For a program that looks for its input beside its own file.
    for (const std::string& file : plan.input_files) {
      std::error_code ignored;
      fs::create_directories((built / file).parent_path(), ignored);
      fs::create_symlink("/proc/self/cwd/" + file, built / file, ignored);
    }
    return run;
  }

  Workspace& workspace_;
  const Language& language_;
  std::string scripts_;
  std::string no_headers_;  ///< an empty folder
  WarmPool pool_;
  std::mutex headers_mutex_;
  std::map<std::string, PrecompiledHeader> headers_;  ///< by cache key
  std::atomic<bool> made_ = false;                    ///< a header, for the cache
  std::array<std::atomic<bool>, 3> works_{};
};

class NativeToolchain final : public judge::Toolchain {
 public:
  NativeToolchain(bool sandbox_wanted, const std::string& helper)
      : workspace_(sandbox_wanted, helper), scripts_(workspace_.new_folder()) {
    for (const judge::RunnerScript& script : judge::runner_scripts()) {
      replace_file(scripts_ + "/" + std::string(script.name), script.text);
    }
    // Or Node would follow the package.json of any project that holds the temporary folder.
    replace_file(scripts_ + "/../package.json", "{}");
  }

  Build build(const Source& source, const BuildOptions& options) override {
    return reporting_trouble([&] { return make(source, options, false); });
  }

  std::unique_ptr<judge::Runner> command(const Words& words, Limits limits) override {
    std::string scripts;
    for (const std::string& word : words) {
      const bool file = word.starts_with('/') && file_kind(word) == FileKind::file;
      const std::string text = file ? read_at_most(word, long_message) : word;
      if (text.find('\0') == std::string::npos) scripts += text;
    }
    const Job job{words,         limits, judge::stack_for(limits.bytes),
                  short_message, false,  judge::input_files_of(scripts)};
    return std::make_unique<NativeRunner>(workspace_, Program{job});
  }

  [[nodiscard]] std::optional<Text> confinement_warning() const override {
    return workspace_.warning();
  }

 private:
  Compiler& compiler_of(const Language& language) {
    const std::scoped_lock lock(mutex_);
    return compilers_.try_emplace(language.id, workspace_, language, scripts_).first->second;
  }

  Build make(const Source& source, const BuildOptions& options, bool is_sample) {
    const Language& language = *source.language;
    Compiler& compiler = compiler_of(language);
    BuildPlan plan(source, options.limits, options.mode);
    Build built = compiler.compile(plan, options);
    if (built.compiler.exit_reason == ExitReason::stopped) return built;
    if (built.compiler.exit_reason != ExitReason::finished) {
      if (!is_sample && !compiler.works(options.mode)) check_tools(language, options);
      return built;
    }
    plan.values["{output}"] = split_at(built.compiler.output, '\n');
    Program program{{plan.expand(language.run), options.limits, plan.stack_bytes, short_message,
                     false, plan.input_files}};
    if (options.mode == BuildMode::sanitized && !language.options.back().empty()) {
      // The checks take time and memory that are not the program's, and report at length.
      program.job.limits = {10 * options.limits.seconds,
                            (3 * options.limits.bytes) + (512 * mebibyte)};
      program.job.error_bytes = long_message;
    }
    if (!is_sample) {
      program.server = server_command(language, plan, options);
      program.check_runtime = [this, &language, limits = options.limits, mode = options.mode] {
        reporting_trouble([&] { check_tools(language, {limits, mode}); });
      };
    }
    program.arguments_in_file = language.arguments_in_file;
    program.plan = std::move(plan);
    built.runner = std::make_unique<NativeRunner>(workspace_, std::move(program));
    return built;
  }

  // A control experiment, made before a first failure is put down to the program.
  void check_tools(const Language& language, BuildOptions options) {
    const std::string key = std::string(language.id) + ' ' + std::to_string(options.limits.bytes) +
                            ' ' + std::to_string(static_cast<int>(options.mode));
    if (const std::scoped_lock lock(mutex_); checked_.contains(key)) return;
    options.retries.reset();
    options.compiler_options.clear();
    options.cached = false;
    options.limits.seconds = compiler_limits.seconds;
    const std::string name = "sample" + std::string(language.extensions.front());
    const Build built =
        make({&language, {{.name = name, .text = std::string(language.sample)}}}, options, true);
    const Run run = built.runner ? built.runner->run("") : built.compiler;
    if (run.exit_reason == ExitReason::stopped) return;
    if (run.exit_reason != ExitReason::finished) {
      throw as_error(say::tool_broken(language.name, failure_summary(run)));
    }
    const std::scoped_lock lock(mutex_);
    checked_.insert(key);
  }

  // Empty if the language has no server, or that cannot be built here.
  Words server_command(const Language& language, BuildPlan& plan, const BuildOptions& options) {
    if (language.server.empty()) return {};
    if (!language.server_source.empty()) {
      const std::string name(language.server_source);
      const Language& own = *judge::language_of_source(name);
      if (!find_executable(std::string(own.tool))) return {};
      const std::scoped_lock lock(servers_mutex_);
      if (!servers_.contains(name)) {
        BuildPlan server({&own, {{.name = name, .text = read_file(scripts_ + "/" + name)}}}, {},
                         BuildMode::release);
        const Build built = compiler_of(own).compile(
            server, {.limits = {}, .cancel = options.cancel, .cached = options.cached});
        if (built.compiler.exit_reason != ExitReason::finished) return {};
        servers_[name] = server.folders.front();
      }
      plan.values["{server}"] = {servers_[name]};
    }
    return plan.expand(language.server);
  }

  Workspace workspace_;
  std::string scripts_;
  std::mutex mutex_;
  std::map<std::string_view, Compiler> compilers_;
  std::set<std::string> checked_;
  std::mutex servers_mutex_;
  std::map<std::string, std::string> servers_;  ///< the folder where each was built
};

}  // namespace

std::optional<std::string> find_executable(const std::string& name) {
  const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
  if (path == nullptr) path = "/usr/bin:/bin";
  if (name.find('/') != std::string::npos) path = ".";
  for (const std::string& folder : split_at(path, ':')) {
    const std::string candidate = fs::path(folder) / name;
    if (file_kind(candidate) == FileKind::file && access(candidate.c_str(), X_OK) == 0) {
      return absolute_path(candidate);
    }
  }
  return std::nullopt;
}

std::unique_ptr<judge::Toolchain> native_toolchain(bool sandbox_wanted, const std::string& helper) {
  return reporting_trouble(
      [&] { return std::make_unique<NativeToolchain>(sandbox_wanted, helper); });
}

}  // namespace gridwit::platform
