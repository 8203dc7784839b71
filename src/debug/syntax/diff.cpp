#include "debug/syntax/diff.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"

namespace gridwit::debug {
namespace {

using Lines = std::vector<std::string>;

/// Each with its line end: LF, CRLF or CR.
Lines split_lines(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
    if (text.substr(end - 1).starts_with("\r\n")) ++end;
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return lines;
}

/// The lines from `first` up to `last`, counted from 0, give way to `added`.
struct Hunk {
  std::size_t first = 0;
  std::size_t last = 0;
  Lines added;
};

std::vector<Hunk> hunks_of(std::string_view text, Changes changes) {
  sort_by_position(changes);
  const auto line_end = [&](std::size_t at) {
    return std::min(text.find('\n', at), text.size() - 1) + 1;
  };
  std::vector<Hunk> hunks;
  for (auto next = changes.begin(); next != changes.end();) {
    const std::size_t begin = next->begin == 0 ? 0 : text.rfind('\n', next->begin - 1) + 1;
    std::size_t end = line_end(next->end);
    Changes group;
    for (; next != changes.end() && (next->begin < end || group.empty()); ++next) {
      end = line_end(next->end);
      group.push_back({next->begin - begin, next->end - begin, next->text});
    }
    const Lines old = split_lines(text.substr(begin, end - begin));
    Hunk hunk{.first = static_cast<std::size_t>(std::ranges::count(text.substr(0, begin), '\n')),
              .added = split_lines(splice(text.substr(begin, end - begin), group))};
    // Lines that come through unchanged part one hunk from the next.
    std::size_t kept = 0;
    const Lines added = std::exchange(hunk.added, {});
    const std::size_t top = hunk.first;
    for (const std::string& line : added) {
      const auto same = std::find(old.begin() + static_cast<std::ptrdiff_t>(kept), old.end(), line);
      if (same == old.end()) {
        hunk.added.push_back(line);
        continue;
      }
      kept = static_cast<std::size_t>(same - old.begin()) + 1;
      hunk.last = top + kept - 1;
      if (hunk.last > hunk.first || !hunk.added.empty()) hunks.push_back(hunk);
      hunk = {.first = top + kept, .added = {}};
    }
    hunk.last = top + old.size();
    if (hunk.last > hunk.first || !hunk.added.empty()) hunks.push_back(hunk);
  }
  return hunks;
}

/// Gives the added lines the file's line end, and keeps its byte-order mark first and its last line
/// as it ended.
void match_the_file(Hunk& hunk, const Lines& lines) {
  const std::size_t break_at = lines[0].find_first_of("\r\n");
  const std::string line_end = break_at == std::string::npos ? "\n" : lines[0].substr(break_at);
  for (std::string& line : hunk.added) line = line.substr(0, line.find('\n')).append(line_end);
  if (hunk.first == 0 && lines[0].starts_with(utf8_bom)) {
    if (hunk.last == 0 || hunk.added.empty()) {
      const std::string& next = lines[hunk.last++];
      hunk.added.push_back(next.substr(hunk.last == 1 ? utf8_bom.size() : 0));
    }
    hunk.added[0].insert(0, utf8_bom);
  }
  const bool unended = lines.back().find_first_of("\r\n") == std::string::npos;
  if (!unended || hunk.last < lines.size() || hunk.added.empty()) return;
  if (hunk.first == lines.size())
    hunk.added.insert(hunk.added.begin(), lines[--hunk.first] + line_end);
  if (hunk.added.back().ends_with(line_end))
    hunk.added.back().resize(hunk.added.back().size() - line_end.size());
}

std::string unified_diff(const std::string& name, const Lines& lines, std::span<const Hunk> hunks) {
  constexpr std::size_t context = 3;
  // As in git's diffs, a tab tells `patch` where a name with a space ends.
  std::string diff =
      fill("--- a/$0$1\n+++ b/$0$1\n", {name, name.find(' ') == std::string::npos ? "" : "\t"});
  std::ptrdiff_t growth = 0;
  while (!hunks.empty()) {
    const std::size_t first = hunks[0].first - std::min(hunks[0].first, context);
    const std::ptrdiff_t growth_before = growth;
    std::size_t at = first;
    std::string body;
    const auto put = [&](char sign, const std::string& line) {
      body += sign + line + (line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    };
    for (; !hunks.empty() && hunks[0].first <= at + (2 * context); hunks = hunks.subspan(1)) {
      for (; at < hunks[0].last; ++at) put(at < hunks[0].first ? ' ' : '-', lines[at]);
      for (const std::string& line : hunks[0].added) put('+', line);
      growth +=
          std::ssize(hunks[0].added) - static_cast<std::ptrdiff_t>(hunks[0].last - hunks[0].first);
    }
    for (const std::size_t end = std::min(at + context, lines.size()); at < end; ++at)
      put(' ', lines[at]);
    const auto start = static_cast<std::ptrdiff_t>(first) + 1;
    const auto count = static_cast<std::ptrdiff_t>(at - first);
    diff += fill("@@ -$0,$1 +$2,$3 @@\n$4", {std::to_string(start), std::to_string(count),
                                             std::to_string(start + growth_before),
                                             std::to_string(count + growth - growth_before), body});
  }
  return diff;
}

}  // namespace

FixedFile apply_to_file(const judge::SourceFile& file, Changes changes) {
  const char* encoding = encoding_of(file.bytes);
  Lines lines = split_lines(recode(file.bytes, encoding, "UTF-8"));
  // Bytes that are in no encoding survive only as they are. UTF-16 has none, and no lines of bytes.
  const bool wide = std::string_view(encoding).starts_with("UTF-16");
  const Lines saved = wide ? Lines() : split_lines(file.bytes);

  std::vector<Hunk> hunks = hunks_of(file.text, std::move(changes));
  FixedFile fixed;
  std::size_t at = 0;
  const auto keep_up_to = [&](std::size_t end) {
    for (; at < end; ++at)
      fixed.bytes += wide ? recode(lines[at], "UTF-8", encoding) : saved.at(at);
  };
  for (Hunk& hunk : hunks) {
    match_the_file(hunk, lines);
    keep_up_to(hunk.first);
    for (const std::string& line : hunk.added) fixed.bytes += recode(line, "UTF-8", encoding);
    at = hunk.last;
  }
  keep_up_to(lines.size());
  fixed.diff = unified_diff(file.name, lines, hunks);
  return fixed;
}

}  // namespace gridwit::debug
