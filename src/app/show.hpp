#pragma once

// `show`, and the scenes that it shares with the judge's reports.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/solve.hpp"
#include "replay/frames.hpp"

namespace gridwit::app {

struct ShowRequest {
  const Puzzle* puzzle;
  std::string puzzle_name;
  Input input;
  SearchOptions search{};
  /// The user's plan, to play beside the best. The input must then hold one case.
  std::optional<std::string> plan{};
  bool search_first = false;  ///< Open with the textbook search.
  /// If set, this takes each case, however many there are, and the report stays empty.
  std::function<void(const frames::CaseReport&)> on_case{};
};

struct ShowResult {
  frames::Report report{};
  std::vector<Text> warnings{};
  bool stopped = false;           ///< A limit stopped a search before the proof.
  bool illegal = false;           ///< The user's plan breaks the rules.
  std::optional<Solved> first{};  ///< of the first case
};

/// Throws Error for a bad input.
ShowResult show(const ShowRequest& request);

/// The play of a right answer: its plan, or else why there is none.
std::optional<frames::Track> right_play(const AnyInstance& instance,
                                        const std::optional<std::string>& plan);

frames::Track titled(frames::Track track, Text title);

frames::Scene alone(frames::Track track);

/// Two plays in step. If both follow a plan, the scene knows where they first differ.
frames::Scene side_by_side(Text title, frames::Track left, frames::Track right);

/// Adds the textbook search, if it is small, and how other plans score, where the puzzle has them.
void add_background(frames::CaseReport& case_report, const AnyInstance& instance,
                    const std::optional<std::string>& plan, bool with_search = true);

}  // namespace gridwit::app
