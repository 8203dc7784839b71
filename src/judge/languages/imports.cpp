#include "judge/languages/imports.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "judge/languages/tokens.hpp"
#include "judge/source.hpp"
#include "platform/files.hpp"

namespace gridwit::judge {
namespace {

using Names = std::vector<std::string>;
constexpr std::size_t most_files = 100;

std::string text_at(const std::string& path) {
  return file_kind(path) == FileKind::file ? decode_text(read_at_most(path, largest_source)) : "";
}

/// With its last slash, or empty.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

bool has_main(const Tokens& tokens) {
  return std::ranges::any_of(std::array{"void", "int", "fun", "signed", "int32_t"}, [&](auto type) {
    return !find_tokens(tokens, {type, "main", "("}).empty();
  });
}

// `import a.b, c as d` and `from a import b` may each name a file or a package.
Names python_modules(const std::string& text) {
  Names files;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    line.erase(std::min(line.find_first_of("#;)"), line.size()));
    std::ranges::replace_if(line, [](char mark) { return mark == ',' || mark == '('; }, ' ');
    std::ranges::replace(line, '.', '/');
    std::istringstream words(line);
    std::string first;
    if (!(words >> first) || (first != "import" && first != "from")) continue;
    std::string package;
    for (std::string word, previous = first; words >> word; previous = word) {
      if (word == "import" || word == "as" || previous == "as") continue;
      const std::string module = package + word.erase(0, word.find_first_not_of('/'));
      files.insert(files.end(), {module + ".py", module + "/__init__.py"});
      if (previous == "from" && !module.empty()) package = module + "/";
    }
  }
  return files;
}

/// The names that a Java or Kotlin file declares; with `outermost`, outside all braces only.
std::set<std::string_view> declared_names(const Tokens& tokens, bool outermost) {
  const std::set<std::string_view> keywords{"class",  "interface", "enum", "record",
                                            "object", "fun",       "val",  "var"};
  std::set<std::string_view> names;
  int depth = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    depth += (tokens[at] == "{" || tokens[at] == "(" ? 1 : 0) -
             (tokens[at] == "}" || tokens[at] == ")" ? 1 : 0);
    if ((depth == 0 || !outermost) && keywords.contains(tokens[at]) && is_word(tokens[at + 1]) &&
        !keywords.contains(tokens[at + 1])) {
      names.insert(tokens[at + 1]);
    }
  }
  return names;
}

class ImportFinder {
 public:
  ImportFinder(const std::string& path, const Language& language)
      : folder_(folder_of(path)), language_(language), files_{path.substr(folder_.size())} {}

  Names find() {
    for (std::size_t next = 0; next < files_.size();) {  // The list grows meanwhile.
      const std::string name = files_[next++];
      const std::string text = text_at(folder_ + name);
      switch (language_.imports) {
        case Imports::includes: add_includes(name, text); break;
        case Imports::modules: add_modules(name, text); break;
        case Imports::paths: add_paths(name, text); break;
        case Imports::declarations: add_declarations(text); break;
      }
    }
    files_.erase(files_.begin());
    return files_;
  }

 private:
  [[nodiscard]] bool is_source(const std::string& name) const {
    const Language* language = language_of_source(name);
    return language != nullptr && language->extensions == language_.extensions &&
           file_kind(folder_ + name) == FileKind::file;
  }

  // Copies keep their places, so none may lie above the first. On the JVM they lie side by side.
  void add(std::string name) {
    for (std::size_t at = 0; (at = ("/" + name).find("/./")) != std::string::npos;)
      name.erase(at, 2);
    const bool above = name.starts_with('/') || name.find("..") != std::string::npos;
    if ((!above || language_.imports == Imports::declarations) && files_.size() < most_files &&
        is_source(name) && std::ranges::none_of(files_, [&](const std::string& known) {
          return same_file(folder_ + known, folder_ + name);
        })) {
      files_.push_back(std::move(name));
    }
  }

  // "util.h" brings util.c, unless that is a program of its own.
  void add_includes(const std::string& name, const std::string& text) {
    for (const std::string& path : quoted_paths(text)) {
      if (!includes(text, path)) continue;
      add(folder_of(name) + path);
      for (const std::string_view extension : language_.extensions) {
        const std::string body = folder_of(name) + path.substr(0, path.rfind('.')) += extension;
        if (is_source(body) && !has_main(tokenize(text_at(folder_ + body)))) add(body);
      }
    }
  }

  void add_modules(const std::string& name, const std::string& text) {
    for (const std::string& file : python_modules(text)) {
      add(file);
      add(folder_of(name) + file);
    }
  }

  void add_paths(const std::string& name, const std::string& text) {
    for (const std::string& path : quoted_paths(text)) {
      if (!path.starts_with("./")) continue;
      for (const char* ending : {"", ".js", "/index.js"}) add(folder_of(name) + path + ending);
    }
  }

  // A neighbour with no main belongs if it declares a name that is used and not yet declared, and
  // none that is. A folder often holds many solutions, each with its own class Point.
  void add_declarations(const std::string& text) {
    const Tokens tokens = tokenize(text);
    std::set<std::string_view> wanted(tokens.begin(), tokens.end());
    for (const std::string_view name : declared_names(tokens, false)) wanted.erase(name);
    for (const std::string_view name : declared_names(tokens, true)) declared_.emplace(name);
    for (const std::string& folder : package_folders(tokens, wanted)) {
      if (file_kind(folder_ + folder + ".") != FileKind::folder) continue;
      for (const FolderEntry& entry : list_folder(folder_ + folder + ".")) {
        if (!is_source(folder + entry.name)) continue;
        const std::string other = text_at(folder_ + folder + entry.name);
        const Tokens others = tokenize(other);
        const auto names = declared_names(others, true);
        const auto is_wanted = [&](std::string_view name) { return wanted.contains(name); };
        const auto is_known = [&](std::string_view name) { return declared_.contains(name); };
        if (has_main(others) || std::ranges::none_of(names, is_wanted) ||
            std::ranges::any_of(names, is_known)) {
          continue;
        }
        add(folder + entry.name);
        for (const std::string_view name : names) declared_.emplace(name);
      }
    }
  }

  // The program's own folder, and those of the packages that it imports. A class imported from the
  // standard library is no longer wanted.
  Names package_folders(const Tokens& tokens, std::set<std::string_view>& wanted) {
    Names folders{""};
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
      if (*token != "package" && *token != "import") continue;
      const bool package = *token == "package";
      std::string path;
      auto last = std::next(token);
      for (; tokens.end() - last > 2 && last[1] == "."; last += 2) {
        path.append(*last) += '/';
      }
      if (last == tokens.end()) break;
      if (package && root_.empty() && files_.size() == 1) {
        for (auto depth = std::ranges::count(path, '/'); depth >= 0; --depth) root_ += "../";
      }
      if (path.starts_with("java/") || path.starts_with("kotlin/")) wanted.erase(*last);
      if (!package && !path.empty()) folders.push_back(root_ + path);
    }
    return folders;
  }

  std::string folder_;
  const Language& language_;
  Names files_;
  std::set<std::string, std::less<>> declared_;
  std::string root_;  ///< of the packages, from `folder_`
};

}  // namespace

Names helpers_of(const std::string& path, const Language& language) {
  return ImportFinder(path, language).find();
}

bool stands_alone(const std::string& path, const Language& language) {
  const std::string text = text_at(path);
  if (language.imports == Imports::includes) return has_main(tokenize(text));
  const auto holds = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  return (holds("__main__") || holds("require.main")) && (holds("input(") || holds("stdin"));
}

bool includes(std::string_view text, std::string_view name) {
  const std::size_t at = text.find(std::string(name) + '"');
  if (at == std::string_view::npos) return false;
  const std::size_t line = text.rfind('\n', at) + 1;
  const Tokens start = tokenize(text.substr(line, at - line));
  return start.size() == 2 && start[0] == "#" && start[1] == "include";
}

}  // namespace gridwit::judge
