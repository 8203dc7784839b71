#include "judge/languages/language.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

namespace gridwit::judge {
namespace {

// A static program starts in a third of the time, but not every system has the libraries.
constexpr Retry link_dynamically{"cannot find -l", "-static", "-pipe"};

Language c_language() {
  return {
      .id = "c",
      .name = "C",
      .extensions = {".c"},
      .tool = "gcc",
      .package = "gcc libc6-dev",
      .sample = "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n",
      // Without -fpermissive, gcc 14 refuses old C that the original judge's compiler takes.
      .compile =
          "{tool} -x c -std=gnu11 -fpermissive -w -DONLINE_JUDGE -DBOJ -pipe {options} "
          "-iquote {origin} {sources} -o program -lm",
      .options = {"-O2 -static", "-O0 -w -fno-diagnostics-show-caret -static",
                  "-O0 -w -g -fsanitize=address,undefined,bounds-strict -fno-sanitize-recover=all "
                  "-D_GLIBCXX_ASSERTIONS"},
      .retries = {link_dynamically},
      .run = "{folder}/program"};
}

Language cpp_language() {
  Language cpp = c_language();
  cpp.id = "c++";
  cpp.name = "C++";
  cpp.extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"};
  cpp.tool = cpp.package = "g++";
  cpp.sample = "#include <cstdio>\nint main() { std::printf(\"%d\", *new int(1)); }\n";
  // The warnings stay on, for the one about a missing return.
  const std::string common =
      " -std=gnu++17 -Wno-narrowing -Wno-unused-result -DONLINE_JUDGE -DBOJ -pipe {options} ";
  cpp.compile = "{tool} -x c++" + common + "-I{headers} -iquote {origin} {sources} -o program -lm";
  cpp.header = "bits/stdc++.h";
  cpp.precompile = "{tool} -x c++-header" + common + "-c {sources} -o program";
  // A student picks a standard at the original judge, and the file does not say which. C++17
  // took names that older programs give their globals, such as size, data and byte.
  cpp.retries = {link_dynamically,
                 {"is ambiguous", "-std=gnu++17", "-std=gnu++14"},
                 {"error", "-std=gnu++17", "-std=gnu++20"}};
  cpp.out_of_memory = "std::bad_alloc";
  return cpp;
}

Language python_language() {
  return {.id = "python",
          .name = "Python",
          .extensions = {".py"},
          .tool = "python3",
          .package = "python3",
          .interpreters = {"python"},
          .allowance = {3, 2, 2, 32},
          .imports = Imports::modules,
          .sample = "print(1)\n",
          .compile = "{tool} {scripts}/check.py {sources}",
          .run = "{output} {scripts}/launch.py once {folder} {sources}",
          .server = "{output} {scripts}/launch.py serve {folder} {sources}",
          .out_of_memory = "\nMemoryError",
          .arguments_in_file = true};
}

Language pypy_language() {
  Language pypy = python_language();
  pypy.id = "pypy";
  pypy.name = "PyPy";
  pypy.tool = pypy.package = "pypy3";
  pypy.interpreters = {"pypy"};
  pypy.allowance.extra_mebibytes = 128;
  return pypy;
}

// With a small young generation and a heap that grows late, garbage is collected before it counts
// as the program's memory. A short stack trace keeps the exception in the end of standard error.
std::string jvm(std::string_view arguments) {
  return "{runtime} -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData "
         "-XX:+DisplayVMOutputToStderr -XX:MaxJavaStackTraceDepth=12 -Xlog:disable -Xmn16m "
         "-Xms{half}m -Xmx{heap}m -XX:MinHeapFreeRatio=20 -Xss{stack}k -Dfile.encoding=UTF-8 "
         "-XX:-OmitStackTraceInFastThrow -DONLINE_JUDGE=1 -DBOJ=1 " +
         std::string(arguments);
}

// The classes come straight from the compiler, and checking them anew for each run is slow.
std::string jvm_server(std::string_view arguments) {
  return jvm("-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -cp {server} "
             "Server ") +
         std::string(arguments);
}

Language java_language() {
  return {.id = "java",
          .name = "Java",
          .extensions = {".java"},
          .tool = "javac",
          .runtime = "java",
          .package = "default-jdk-headless",
          .interpreters = {"java"},
          .allowance = {2, 1, 2, 16},
          .imports = Imports::declarations,
          .sample = "class Main { public static void main(String[] words) {} }\n",
          // Joining strings inline spares each run the making of method handles.
          .compile =
              "{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
              "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline {options} "
              "-cp . -d . {sources}",
          .options = {"", "-Xmaxerrs 1000000 -XDshould-stop.ifError=FLOW -XDsuppressNotes", ""},
          .compile_server =
              "{runtime} -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData "
              "-Xmn64m -Xss16m {scripts}/Compiler.java",
          .run = jvm("-cp {folder} {class}"),
          .server = jvm_server("{folder} {class}"),
          .server_source = "Server.java",
          .out_of_memory = "java.lang.OutOfMemoryError"};
}

Language kotlin_language() {
  Language kotlin = java_language();
  kotlin.id = kotlin.package = "kotlin";
  kotlin.name = "Kotlin";
  kotlin.extensions = {".kt"};
  kotlin.tool = "kotlinc";
  kotlin.interpreters = {"kotlin"};
  kotlin.sample = "fun main() {}\n";
  kotlin.compile =
      "{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Djava.io.tmpdir=. "
      "-nowarn -include-runtime -d program.jar {sources}";
  kotlin.options = {};
  kotlin.compile_server = "";
  kotlin.run = jvm("-jar {folder}/program.jar");
  kotlin.server = jvm_server("{folder}/program.jar");
  return kotlin;
}

Language javascript_language() {
  const std::string node = "{tool} --stack-size={stack} --max-old-space-size={heap} ";
  return {.id = "javascript",
          .name = "JavaScript",
          .extensions = {".js", ".cjs", ".mjs"},
          .tool = "node",
          .package = "nodejs",
          .interpreters = {"node", "nodejs"},
          .allowance = {3, 2, 2, 0},
          .imports = Imports::paths,
          .sample = "require('fs');\n",
          .compile = "{tool} --check {entry}",
          .run = node + "{folder}/{entry}",
          .largest_stack_mebibytes = 64,
          .server = node + "--max-semi-space-size=4 {scripts}/server.js {folder}/{entry}",
          .out_of_memory = "JavaScript heap out of memory"};
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> table{
      c_language(),    cpp_language(),    python_language(),     pypy_language(),
      java_language(), kotlin_language(), javascript_language(), {.id = "other"}};
  return table;
}

const Language& language_named(std::string_view id) {
  const auto found = std::ranges::find(languages(), id, &Language::id);
  if (found == languages().end()) throw std::out_of_range("no language " + std::string(id));
  return *found;
}

const Language* language_of_source(std::string_view path) {
  std::string extension(path.substr(std::min(path.rfind('.'), path.size())));
  if (extension != ".C") {
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
  }
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

const Language& language_of_interpreter(std::string_view command) {
  while (!command.empty()) {
    const std::string_view word = command.substr(0, command.find_first_of(" \t\r"));
    command.remove_prefix(std::min(word.size() + 1, command.size()));
    std::string_view name = word.substr(word.find_last_of("/!") + 1);
    // `env`, its options and its settings come before the interpreter.
    if (name.empty() || name == "env" || word.starts_with('-') || word.find('=') < word.size()) {
      continue;
    }
    name = name.substr(0, name.find_first_of("0123456789"));
    for (const Language& language : languages()) {
      if (std::ranges::count(language.interpreters, name) > 0) return language;
    }
    break;
  }
  return language_named("other");
}

Limits allowed_limits(const Language& language, Limits original) {
  const Allowance& more = language.allowance;
  return {.seconds = (original.seconds * more.time_factor) + more.extra_seconds,
          .bytes = (original.bytes * more.memory_factor) + (more.extra_mebibytes * mebibyte)};
}

std::span<const RunnerScript> runner_scripts() {
  static const std::vector<RunnerScript> scripts{
#include "embedded/runner_scripts.inc"
  };
  return scripts;
}

std::string runner_script(std::string_view name) {
  return std::string(std::ranges::find(runner_scripts(), name, &RunnerScript::name)->text);
}

}  // namespace gridwit::judge
