#pragma once

// The languages that the judge can build. All that it knows of one is an entry in `languages()`.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner.hpp"

namespace gridwit::judge {

enum class BuildMode : std::uint8_t {
  release,    ///< as the original judge builds it
  quick,      ///< the fastest build, with all errors and a small stack, for a program's variants
  sanitized,  ///< C and C++ with ASan, UBSan and the library's assertions; others as `release`
};

/// What a language gets on top of a problem's limits.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  std::uint64_t memory_factor = 1;
  std::uint64_t extra_mebibytes = 0;
};

/// If the compiler fails and its message holds `sign`, it is run again with one word replaced.
struct Retry {
  std::string_view sign;
  std::string_view word;
  std::string_view replacement;
};

/// How a program of several files names the others.
enum class Imports : std::uint8_t { includes, modules, paths, declarations };

/// Commands are words with blanks between them. In a word, these stand for:
///   {tool}      the path of `tool`             {runtime}   the path of `runtime`
///   {sources}   the files to compile           {entry}     the file that has the entry point
///   {folder}    where the built files are      {origin}    the folder of the user's files
///   {scripts}   where runner_scripts() are     {class}     the class that has main
///   {heap}      a heap size in MiB             {half}      half the memory limit in MiB
///   {stack}     a stack size in KiB            {options}   the entry of `options` for the mode
///   {output}    the lines that `compile` printed
///   {server}    the folder where `server_source` was built
///   {headers}   the folder where `header` may have been precompiled
struct Language {
  std::string_view id;                           ///< as in JSON
  std::string_view name{};                       ///< as people write it
  std::vector<std::string_view> extensions{};    ///< the first is the usual one
  std::string_view tool{};                       ///< the compiler or interpreter
  std::string_view runtime{};                    ///< looked for beside the tool, then on PATH
  std::string_view package{};                    ///< the Debian package that has both
  std::vector<std::string_view> interpreters{};  ///< a command so named gets the allowance
  Allowance allowance{};
  Imports imports = Imports::includes;
  /// A right program that reads nothing. If it fails too, the machine is at fault.
  std::string_view sample{};

  std::string compile{};
  std::array<std::string, 3> options{};  ///< by BuildMode
  std::vector<Retry> retries{};
  std::string compile_server{};  ///< takes the words of `compile` as its parameter
  std::string_view header{};     ///< worth precompiling for quick builds
  std::string precompile{};

  std::string run{};
  std::uint64_t largest_stack_mebibytes = 512;
  std::string server{};              ///< runs the program many times; see runners.md
  std::string_view server_source{};  ///< a runner script that must be built first
  /// On standard error, tells of an allocation that was refused and so never became resident.
  std::string_view out_of_memory{};
  /// Its launcher reads the arguments from the file ".arguments", so a run with some may be warm.
  bool arguments_in_file = false;
};

std::span<const Language> languages();

/// The entry with this id. Throws std::out_of_range. "other" is any executable or command.
const Language& language_named(std::string_view id);

/// By the file's extension, or null. Python is CPython.
const Language* language_of_source(std::string_view path);

/// The language whose interpreter a command or a #! line starts, or else "other".
const Language& language_of_interpreter(std::string_view command);

/// A problem's limits with the language's allowance.
Limits allowed_limits(const Language& language, Limits original);

/// The programs in src/judge/scripts/, which the commands use.
struct RunnerScript {
  std::string_view name;
  std::string_view text;
};
std::span<const RunnerScript> runner_scripts();
std::string runner_script(std::string_view name);

}  // namespace gridwit::judge
