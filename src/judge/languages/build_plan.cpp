#include "judge/languages/build_plan.hpp"

#include <algorithm>

#include "judge/languages/imports.hpp"
#include "judge/languages/java_outline.hpp"
#include "judge/submissions.hpp"

namespace gridwit::judge {
namespace {

void replace_each(std::string& text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = text.find(old); at != std::string::npos;
       at = text.find(old, at + replacement.size())) {
    text.replace(at, old.size(), replacement);
  }
}

// A `# coding: cp949` line is not true of the copy, which is UTF-8.
void drop_encoding_declaration(std::string& python) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < python.size(); ++line) {
    const std::size_t end = std::min(python.find('\n', start), python.size());
    const std::size_t comment = python.find_first_not_of(" \t\f", start);
    if (comment < end && python[comment] == '#') {
      for (std::size_t at = start; (at = python.find("coding", at)) < end;) python[at] = 'C';
    }
    start = end + 1;
  }
}

}  // namespace

BuildPlan::BuildPlan(const Source& source, Limits limits, BuildMode mode) {
  const Language& language = *source.language;
  const std::string_view extension = language.extensions.front();
  std::string all_text;
  for (const SourceFile& file : source.files) {
    Copy copy{file.name, file.name, file.text};
    if (extension == ".py") drop_encoding_declaration(copy.text);
    // On the JVM, a file's folder does not matter.
    if (language.imports == Imports::declarations) copy.name.erase(0, copy.name.rfind('/') + 1);
    if (extension == ".java" && copies.empty()) {
      const JavaOutline outline = outline_java(file.text);
      copy.name = outline.file_stem + ".java";
      values["{class}"] = {outline.main_class};
    }
    // A tool would take such a name for an option.
    if (copy.name.starts_with('-') || copy.name.starts_with('@')) copy.name.insert(0, "_");
    const auto takes_it_in = [&](const SourceFile& other) {
      return language.imports == Imports::includes && includes(other.text, file.name);
    };
    if (copies.empty() || std::ranges::none_of(source.files, takes_it_in)) {
      values["{sources}"].push_back(copy.name);
    }
    copies.push_back(std::move(copy));
    all_text += file.text;
  }
  input_files = input_files_of(all_text);
  values["{entry}"] = {copies.front().name};
  values["{origin}"] = {source.folder.empty() ? "." : source.folder};
  const std::string& options = language.options.at(static_cast<std::size_t>(mode));
  values["{options}"] = options.empty() ? Words() : split_command(options);

  constexpr std::uint64_t runtime_mib = 32;  // what a JVM or Node takes besides its heap
  constexpr std::uint64_t quick_stack_mib = 16;
  const std::uint64_t limit_mib = std::max(limits.bytes / mebibyte, 2 * runtime_mib);
  const std::uint64_t stack_mib = mode == BuildMode::quick
                                      ? quick_stack_mib
                                      : std::min(limit_mib / 2, language.largest_stack_mebibytes);
  values["{heap}"] = {std::to_string(limit_mib - runtime_mib)};
  values["{half}"] = {std::to_string(limit_mib / 2)};
  values["{stack}"] = {std::to_string(stack_mib * 1024)};
  stack_bytes = stack_for(mode == BuildMode::quick ? quick_stack_mib * mebibyte : limits.bytes);
}

Words BuildPlan::expand(std::string_view command) const {
  Words words;
  for (const std::string& pattern : split_command(command)) {
    if (const auto list = values.find(pattern); list != values.end()) {
      words.insert(words.end(), list->second.begin(), list->second.end());
      continue;
    }
    std::string& word = words.emplace_back(pattern);
    for (const auto& [name, value] : values) {
      if (pattern.find(name) != std::string::npos) replace_each(word, name, value.front());
    }
  }
  return words;
}

std::string BuildPlan::restore_names(std::string message) const {
  for (const std::string& folder : folders) replace_each(message, folder + "/", "");
  for (const Copy& copy : copies) replace_each(message, copy.name, copy.original_name);
  return message;
}

}  // namespace gridwit::judge
