#include "web/toolchain.hpp"

#include "judge/toolchain_messages.hpp"

namespace gridwit::judge {

NLOHMANN_JSON_SERIALIZE_ENUM(ExitReason, {{ExitReason::crashed, "crashed"},
                                          {ExitReason::finished, "finished"},
                                          {ExitReason::time_limit, "time_limit"},
                                          {ExitReason::memory_limit, "memory_limit"},
                                          {ExitReason::output_limit, "output_limit"}})
NLOHMANN_JSON_SERIALIZE_ENUM(BuildMode, {{BuildMode::release, "release"},
                                         {BuildMode::quick, "quick"},
                                         {BuildMode::sanitized, "sanitized"}})

}  // namespace gridwit::judge

namespace gridwit::web {

using judge::ExitReason;

class BrowserToolchain::Program : public judge::Runner {
 public:
  Program(BrowserToolchain& toolchain, const Json& built, judge::Limits limits)
      : toolchain_(&toolchain),
        id_(built.at("program")),
        slowdown_(built.at("slowdown")),
        limits_(limits) {}
  ~Program() override { ask_host("dispose", id_); }

  judge::Run run(std::string_view input, const judge::RunOptions& options) override {
    if (options.cancel && options.cancel()) return {.exit_reason = ExitReason::stopped};
    const bool debugging = toolchain_->debugging_;
    const double seconds = options.seconds.value_or(limits_.seconds) * (debugging ? 1 : slowdown_);
    const Json run = ask_host("run", {{"program", id_},
                                      {"input", input},
                                      {"seconds", seconds},
                                      {"bytes", limits_.bytes},
                                      {"outputBytes", options.output_bytes},
                                      {"parameter", options.parameter}});
    if (run.contains("unsupported")) {
      toolchain_->note_unsupported(run["unsupported"]);
      return {.exit_reason = debugging ? ExitReason::crashed : ExitReason::stopped, .exit_code = 1};
    }
    toolchain_->unsupported_in_a_row_ = 0;
    return {.exit_reason = run.at("exit"),
            .output = run.at("output"),
            .error_tail = run.value("error", ""),
            .signal = run.value("signal", ""),
            .exit_code = run.value("exitCode", 0),
            .cpu_seconds = run.at("seconds"),
            .peak_bytes = run.value("bytes", std::uint64_t{0}),
            .trace = run.value("trace", "")};
  }

 private:
  BrowserToolchain* toolchain_;
  int id_;
  double slowdown_;
  judge::Limits limits_;
};

judge::Build BrowserToolchain::build(const judge::Source& source,
                                     const judge::BuildOptions& options) {
  if (options.cancel && options.cancel()) return {nullptr, {.exit_reason = ExitReason::stopped}};
  Json files = Json::array();
  std::string all_text;
  for (const judge::SourceFile& file : source.files) {
    files.push_back({{"name", file.name}, {"text", file.text}});
    all_text += file.text;
  }
  const Json built = ask_host("build", {{"files", files},
                                        {"language", source.language->id},
                                        {"mode", options.mode},
                                        {"inputFiles", judge::input_files_of(all_text)},
                                        {"options", options.compiler_options}});
  if (built.contains("program")) {
    return {std::make_unique<Program>(*this, built, options.limits), {}};
  }
  judge::Run compiler{.exit_reason = ExitReason::crashed,
                      .error_tail = built.value("compileError", ""),
                      .exit_code = 1};
  if (built.contains("unsupported")) {
    note_unsupported(built["unsupported"]);
    // The debugger drops the edit whose line a compiler names.
    compiler.error_tail = source.files[0].name + ':' + built["unsupported"].at("line").dump() + ':';
  }
  return {nullptr, compiler};
}

std::unique_ptr<judge::Runner> BrowserToolchain::command(const std::vector<std::string>& /*words*/,
                                                         judge::Limits /*limits*/) {
  throw as_error(judge::say::cannot_run_programs("WebAssembly"));
}

void BrowserToolchain::note_unsupported(const Json& unsupported) {
  if (debugging_) return;
  if (unsupported_.is_null()) unsupported_ = unsupported;
  ++unsupported_in_a_row_;
}

}  // namespace gridwit::web
