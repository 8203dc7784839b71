#include "problems/folder.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/unicode.hpp"
#include "judge/source.hpp"
#include "platform/files.hpp"
#include "platform/text.hpp"
#include "problems/messages.hpp"

namespace gridwit::problems {
namespace {

/// Also in a language of the format that the judge lacks, so that an error can name it.
bool is_program(std::string_view name) {
  return judge::language_of_source(name) != nullptr || name.ends_with(".rs") ||
         name.ends_with(".go") || name.ends_with(".cs");
}

/// The format's `*.in*`, but not the desktop.ini that Windows leaves, nor a C++ include.
bool is_input(std::string_view name) {
  constexpr std::array others{".ini", ".info", ".inc", ".inl"};
  return (name.starts_with("testcase") || name.find(".in") != std::string_view::npos) &&
         std::ranges::none_of(others, [&](const char* other) { return name.ends_with(other); });
}

std::string find_testlib(const std::string& folder, const std::optional<std::string>& collection) {
  constexpr int deepest = 7;  // as testcase/koi/2020/1/high/1 lies in its checkout
  std::vector<std::string> places{folder + "/../testlib.h"};
  if (collection) places.push_back(*collection + "/testlib.h");
  for (std::string above : {folder, collection.value_or(folder)}) {
    for (int level = 0; level < deepest; ++level, above += "/..") {
      places.push_back(above + "/third_party/testlib/testlib.h");
    }
  }
  const auto found = std::ranges::find(places, FileKind::file, file_kind);
  return found != places.end() ? *found : "";
}

std::string answer_name_of(std::string name) {
  if (case_folded(name).starts_with("singlegen") && is_program(name)) return name + ".out";
  const std::size_t at = name.find(".in");
  return at == std::string::npos ? "" : name.replace(at, 3, ".out");
}

void read_fixed_cases(Folder& folder) {
  constexpr std::size_t most_bytes = 256 * judge::mebibyte;
  std::size_t bytes = 0;
  for (FixedCase& fixed : folder.fixed) {
    const auto read = [&](const std::string& name, std::size_t limit) {
      std::string text = judge::decode_text(read_file(folder.path + '/' + name, limit));
      bytes += text.size();
      if (bytes > most_bytes) {
        throw as_error(say::cases_too_large(printable(folder.path), most_bytes / judge::mebibyte));
      }
      return text;
    };
    if (fixed.input) fixed.input = read(fixed.name, max_input_bytes);
    if (!fixed.answer_name.empty()) fixed.answer = read(fixed.answer_name, judge::max_output_bytes);
  }
}

/// A gen.py or a check.py that is passed over in silence would change the verdicts.
void warn_if_misnamed(Folder& folder, const std::string& name) {
  const auto check = [&](const char* start, const char* role, bool missing) {
    if (missing && is_program(name) && case_folded(name).starts_with(start)) {
      folder.metadata.warnings.push_back(say::misnamed(folder.shown(name), role));
    }
  };
  check("gen", "generator", folder.generators.empty());
  check("valid", "validator", folder.validator.empty());
  check("check", "checker", folder.checker.empty());
  if (name == "metadata.yml") folder.metadata.warnings.push_back(say::not_yaml(folder.shown(name)));
}

void require_a_problem(const Folder& folder) {
  const std::string path = printable(folder.path);
  if (folder.solutions.empty()) {
    const auto unanswered = std::ranges::find(folder.fixed, "", &FixedCase::answer_name);
    if (!folder.generators.empty() || folder.metadata.output_only) {
      throw as_error(say::solution_missing(path));
    }
    if (unanswered != folder.fixed.end()) {
      throw as_error(say::answer_missing(folder.shown(unanswered->name)));
    }
    if (folder.fixed.empty()) throw as_error(say::not_a_problem(path));
  }
  if (folder.generators.empty() && folder.fixed.empty()) throw as_error(say::cases_missing(path));
  if (folder.metadata.needs_checker && folder.checker.empty()) {
    throw as_error(say::checker_missing(path));
  }
}

}  // namespace

std::string Folder::shown(const std::string& name) const { return printable(path + '/' + name); }

Folder read_folder(std::string path, const std::optional<std::string>& collection) {
  while (path.size() > 1 && path.ends_with('/')) path.pop_back();
  Folder folder{path, read_metadata(path)};
  folder.testlib = find_testlib(path, collection);
  std::set<std::string> names;
  for (const FolderEntry& entry : list_folder(path)) {
    if (entry.kind == FileKind::file && !entry.name.starts_with('.')) names.insert(entry.name);
  }
  std::set<std::string> answers;
  for (const std::string& name : names) answers.insert(answer_name_of(name));

  for (const std::string& name : names) {
    // Java's files are named as classes are: Generator.java.
    const std::string stem = case_folded(name.substr(0, name.rfind('.')));
    const std::string answer = names.contains(answer_name_of(name)) ? answer_name_of(name) : "";
    if (answers.contains(name)) continue;
    if (!is_program(name)) {
      if (is_input(name)) folder.fixed.push_back({name, "", answer});
    } else if (stem.starts_with("correct")) {
      folder.solutions.push_back(name);
    } else if (stem.starts_with("generator")) {
      folder.generators.push_back(name);
    } else if (stem.starts_with("singlegen")) {
      folder.fixed.push_back({name, std::nullopt, answer});
    } else if (stem == "validator" && folder.validator.empty()) {
      folder.validator = name;
    } else if (stem == "checker" && folder.checker.empty()) {
      folder.checker = name;
    }
  }
  for (const std::string& name : names) warn_if_misnamed(folder, name);
  read_fixed_cases(folder);
  if (folder.metadata.output_only) {
    folder.generators.clear();
    folder.validator.clear();
    folder.fixed = {{"metadata.yaml", ""}};
  }
  require_a_problem(folder);
  return folder;
}

}  // namespace gridwit::problems
