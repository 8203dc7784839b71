#include "app/auto.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "app/auto_messages.hpp"
#include "judge/submissions.hpp"
#include "platform/files.hpp"
#include "problems/placement.hpp"
#include "puzzles/registry.hpp"

namespace gridwit::app {
namespace {

/// Undoes git's C-style quoting (core.quotePath), in which a Korean letter is three octal escapes.
std::string without_git_quotes(std::string_view line) {
  if (line.size() < 2 || !line.starts_with('"') || !line.ends_with('"')) return std::string(line);
  constexpr std::string_view escapes = "abtnvfr";  // of the codes from 7 on
  std::string path;
  for (line = line.substr(1, line.size() - 2); !line.empty(); line.remove_prefix(1)) {
    if (line[0] != '\\' || line.size() == 1) {
      path += line[0];
      continue;
    }
    line.remove_prefix(1);
    if (line.size() >= 3 && line.substr(0, 3).find_first_not_of("01234567") == std::string::npos) {
      path += static_cast<char>(std::stoi(std::string(line.substr(0, 3)), nullptr, 8));
      line.remove_prefix(2);
    } else {
      const std::size_t code = escapes.find(line[0]);
      path += code == std::string::npos ? line[0] : static_cast<char>('\a' + code);
    }
  }
  return path;
}

bool path_exists(const std::string& path) { return file_kind(path) != FileKind::missing; }

std::vector<std::string> names_in_folder(const std::string& folder) {
  std::vector<std::string> names;
  try {
    for (const FolderEntry& entry : list_folder(folder.empty() ? "." : folder)) {
      names.push_back(entry.name);
    }
  } catch (const Error&) {
    return {};  // The path alone must then tell.
  }
  return names;
}

std::vector<problems::Collection::Entry> known_problems(
    const std::optional<problems::Collection>& collection) {
  std::vector<problems::Collection::Entry> known;
  for (const PuzzleEntry* puzzle : all_puzzles()) {
    for (const Alias& alias : puzzle->aliases) {
      if (alias.title.empty()) continue;
      known.push_back({std::string(alias.name), std::string(alias.title)});
    }
  }
  if (collection) std::ranges::copy(collection->entries(), std::back_inserter(known));
  return known;
}

/// Such as LICENSE or .gitignore, or a README.
bool is_no_source(const std::string& path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string::npos || dot <= path.rfind('/') + 1 || judge::is_no_program('/' + path);
}

}  // namespace

std::vector<std::string> paths_in_list(std::string_view list) {
  const bool zeros = list.find('\0') != std::string_view::npos;
  std::vector<std::string> paths;
  while (!list.empty()) {
    std::string_view line = list.substr(0, list.find(zeros ? '\0' : '\n'));
    list.remove_prefix(std::min(line.size() + 1, list.size()));
    if (!zeros && line.ends_with('\r')) line.remove_suffix(1);
    std::string path = zeros ? std::string(line) : without_git_quotes(line);
    if (!path.empty()) paths.push_back(std::move(path));
  }
  return paths;
}

std::vector<std::string> paths_in_operands(std::span<const std::string> operands) {
  constexpr std::size_t most_pieces = 32;
  std::vector<std::string> paths;
  while (!operands.empty()) {
    std::string path = operands.front();
    std::size_t pieces = 1;
    std::string joined = path;
    const bool whole = file_kind(path) == FileKind::file;
    for (std::size_t next = 1; !whole && next < std::min(operands.size(), most_pieces); ++next) {
      // The quotes show where even a deleted file's path ends.
      const bool open_quote = joined.starts_with('"') && !joined.ends_with('"');
      (joined += ' ') += operands[next];
      if ((open_quote && joined.ends_with('"')) || path_exists(joined)) {
        path = joined;
        pieces = next + 1;
      }
      if (path.ends_with('"')) break;
    }
    operands = operands.subspan(pieces);
    std::ranges::copy(path_exists(path) ? std::vector{path} : paths_in_list(path),
                      std::back_inserter(paths));
  }
  return paths;
}

namespace {

/// The sources among the paths and under them, each once.
std::vector<PlacedFile> sources_among(const std::vector<std::string>& paths) {
  std::vector<PlacedFile> files;
  std::set<std::string> seen;
  const auto add = [&](std::string path, std::optional<Text> obstacle) {
    while (path.starts_with("./") && !path.starts_with(".//")) path.erase(0, 2);
    if (seen.insert(path).second) files.push_back({.path = path, .obstacle = std::move(obstacle)});
  };
  for (const std::string& path : paths) {
    try {
      const FileKind kind = file_kind(path);
      if (kind == FileKind::missing && !judge::is_no_program('/' + path)) {
        add(path, say::auto_file_missing());
      }
      if (kind == FileKind::missing) continue;
      for (const auto& file :
           kind == FileKind::folder ? judge::files_under(path) : std::vector{path}) {
        if (is_no_source(file)) continue;
        const bool runs = judge::language_of_source(file) != nullptr && kind != FileKind::other;
        add(file, runs ? std::nullopt : std::optional(say::auto_other_language()));
      }
    } catch (const Error& error) {
      add(path, as_text(error));
    }
  }
  return files;
}

}  // namespace

std::vector<PlacedFile> place_files(const std::vector<std::string>& paths,
                                    const std::optional<problems::Collection>& collection) {
  std::vector<PlacedFile> files = sources_among(paths);
  if (files.empty()) return files;

  problems::Placer placer(known_problems(collection), names_in_folder, absolute_path("."));
  for (PlacedFile& file : files) {
    if (file.obstacle) continue;
    const auto [number, reason, tentative] =
        placer.place(file.path, read_at_most(file.path, judge::largest_source));
    const auto title = placer.title_of(number);
    file.number = number;
    file.title = title.value_or("");
    file.tentative = tentative && find_puzzle(number) == nullptr;
    if (number.empty()) {
      file.obstacle = reason;
    } else if (!title) {
      file.obstacle = collection ? say::auto_not_in_collection() : say::auto_needs_collection();
    }
  }
  std::ranges::sort(files, {}, [](const PlacedFile& file) {
    return std::tuple(file.obstacle.has_value(), file.number.empty(), file.number.size(),
                      std::string_view(file.number), std::string_view(file.path));
  });
  return files;
}

}  // namespace gridwit::app
