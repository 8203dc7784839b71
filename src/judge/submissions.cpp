#include "judge/submissions.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"
#include "judge/languages/imports.hpp"
#include "judge/toolchain_messages.hpp"
#include "platform/files.hpp"
#include "platform/processes.hpp"

namespace gridwit::judge {
namespace {

/// Made by a tool, and often full of sources that are nobody's solution.
bool is_tool_folder(const std::string& path, std::string_view name) {
  constexpr std::array names{"__MACOSX",   "__pycache__",   "node_modules",
                             "CMakeFiles", "site-packages", "venv"};
  return std::ranges::count(names, name) > 0 || name.starts_with("cmake-build-") ||
         file_kind(path + "/pyvenv.cfg") == FileKind::file ||
         file_kind(path + "/conda-meta") == FileKind::folder;
}

/// The first bytes decide too, since on a Windows drive every file is marked executable.
std::optional<Submission> as_executable(const std::string& file) {
  const auto path = platform::find_executable(absolute_path(file));
  if (!path) return std::nullopt;
  const std::string start = read_at_most(file, 256);
  if (start.starts_with("\177ELF")) return Submission{.name = file, .command = {*path}};
  if (!start.starts_with("#!")) return std::nullopt;
  return Submission{file, &language_of_interpreter(start.substr(0, start.find('\n'))), {*path}};
}

/// The command runs in another folder, so each word that names a file here becomes absolute.
Submission with_command(const std::string& name, std::vector<std::string> words) {
  const auto executable = platform::find_executable(words.front());
  if (!executable) throw as_error(say::cmd_not_found(printable(words.front())));
  const Language& language = language_of_interpreter(
      words.front() == "env" ? fmt::format("{}", fmt::join(words, " "))
                             : words.front().substr(words.front().rfind('/') + 1));
  // Java looks for classes in the working directory. A later -cp or -jar overrides this one.
  if (language.id == "java" && words.front() != "env")
    words.insert(words.begin() + 1, {"-cp", "."});
  for (std::string& word : words) {
    if (file_kind(word) != FileKind::missing) word = absolute_path(word);
  }
  words.front() = *executable;
  return {name, &language, std::move(words)};
}

std::optional<Submission> recognise(const std::string& file,
                                    const std::optional<std::string>& command, bool pypy) {
  if (command) {
    std::vector<std::string> words = split_command(*command);
    if (std::ranges::find(words, "{}") == words.end()) words.emplace_back("{}");
    std::ranges::replace(words, std::string("{}"), absolute_path(file));
    return with_command(file, std::move(words));
  }
  const Language* language = language_of_source(file);
  if (language == nullptr) return as_executable(file);
  if (pypy && language->id == "python") language = &language_named("pypy");
  return Submission{file, language, {}, helpers_of(file, *language)};
}

std::string path_beside(const std::string& file, const std::string& name) {
  return file.substr(0, file.rfind('/') + 1) + name;
}

/// Of two files that use each other, both stay.
void drop_helpers(std::vector<Submission>& submissions) {
  const auto uses = [](const Submission& first, const Submission& second) {
    return std::ranges::any_of(first.files, [&](const std::string& name) {
      return same_file(path_beside(first.name, name), second.name);
    });
  };
  std::vector<Submission> users;
  std::ranges::copy_if(submissions, std::back_inserter(users),
                       [](const Submission& submission) { return !submission.files.empty(); });
  std::erase_if(submissions, [&](const Submission& helper) {
    const auto serves = [&](const Submission& user) {
      return uses(user, helper) && !uses(helper, user);
    };
    return std::ranges::any_of(users, serves) && !stands_alone(helper.name, *helper.language);
  });
}

}  // namespace

bool is_no_program(std::string_view file) {
  constexpr std::array extensions{
      ".md",          ".txt",       ".in",        ".out",     ".ans", ".csv", ".html",
      ".json",        ".xml",       ".iml",       ".png",     ".jpg", ".pdf", ".h",
      ".hpp",         ".class",     ".o",         ".pyc",     ".so",  ".yml", ".yaml",
      "/__init__.py", "-info.java", ".config.js", "/gradlew", "/mvnw"};
  return std::ranges::any_of(extensions, [&](const char* end) { return file.ends_with(end); });
}

Submissions gather_submissions(const std::vector<std::string>& operands,
                               const std::optional<std::string>& command, bool pypy) {
  if (operands.empty()) {
    if (!command) throw as_error(say::no_program_given());
    return {{with_command(*command, split_command(*command))}, {}};
  }
  Submissions found;
  for (const std::string& operand : operands) {
    const FileKind kind = file_kind(operand);
    if (kind == FileKind::missing) read_file(operand);  // Its Error says why.
    const bool folder = kind == FileKind::folder;
    for (const std::string& file : folder ? files_under(operand) : std::vector{operand}) {
      // a.out is a program for all its extension.
      if (folder && is_no_program(file) && (command || !file.ends_with("/a.out"))) continue;
      if (const auto submission = recognise(file, command, pypy)) {
        found.submissions.push_back(*submission);
      } else if (folder) {
        found.passed_over.push_back(file);
      } else {
        throw as_error(say::not_a_program(printable(operand)));
      }
    }
  }
  drop_helpers(found.submissions);
  if (found.submissions.empty()) throw as_error(say::no_program_in(printable(operands.front())));
  return found;
}

Source read_source(const Submission& submission) {
  if (submission.bytes) {
    return {submission.language, {source_file(submission.name, *submission.bytes)}};
  }
  const std::string path = absolute_path(submission.name);
  const std::size_t name = path.rfind('/') + 1;
  Source source{submission.language,
                {source_file(path.substr(name), read_file(submission.name, largest_source))},
                path.substr(0, name)};
  for (const std::string& file : submission.files) {
    source.files.push_back(
        source_file(file, read_file(path_beside(submission.name, file), largest_source)));
  }
  return source;
}

Build build(Toolchain& toolchain, const Submission& submission, const BuildOptions& options) {
  if (submission.command.empty()) return toolchain.build(read_source(submission), options);
  return {toolchain.command(submission.command, options.limits), {}};
}

std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> files;
  for (const FolderEntry& entry : list_folder(folder)) {
    if (entry.name.starts_with('.')) continue;
    const std::string path = folder + (folder.ends_with('/') ? "" : "/") + entry.name;
    if (entry.kind == FileKind::file) files.push_back(path);
    if (entry.kind != FileKind::folder || entry.is_link || is_tool_folder(path, entry.name))
      continue;
    const std::vector<std::string> inner = files_under(path);
    files.insert(files.end(), inner.begin(), inner.end());
  }
  std::ranges::sort(files);
  return files;
}

std::vector<std::string> split_command(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    const bool escapes = letter == '\\' && at + 1 < text.size() && quote != '\'' &&
                         (quote == 0 || text[at + 1] == '"' || text[at + 1] == '\\');
    if (escapes) {
      words.back() += text[++at];
    } else if (letter == quote) {
      quote = 0;
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) throw as_error(say::cmd_quote_open(quote));
  if (words.empty()) throw as_error(say::cmd_empty());
  return words;
}

}  // namespace gridwit::judge
