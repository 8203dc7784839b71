#pragma once

// What the judge says of a program, and the forms in which that is drawn.

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

#include "judge/stress/stress_test.hpp"
#include "judge/submissions.hpp"

namespace gridwit::judge {

/// All that is known of one program.
struct Grade {
  std::string problem;  ///< as the user named it
  Submission submission;
  Limits limits;  ///< with the language's allowance
  Run compiler{};
  Finding finding{};
  Retries retries{};
  std::vector<Text> notes{};    ///< on habits in the source that may be the cause
  std::vector<Text> remarks{};  ///< the problem's, on the counterexample
};

/// The body and the facts may hold any bytes; drawing makes them safe.
struct Section {
  enum class Kind : std::uint8_t {
    paragraph,
    input,   ///< to be copied as it is
    values,  ///< facts whose layout matters, such as a program's output
    quote,   ///< text of a program or its compiler, such as an error
    source,  ///< lines of a program, where ">" marks some
    diff,
    frame,  ///< in plain text only: the opening frame of the first scene
  };

  Kind kind = Kind::paragraph;
  Text title{};
  Text body{};
  std::vector<std::pair<Text, Text>> facts{};  ///< labels and values, after the body
};

struct ProgramReport {
  std::string program;
  Verdict verdict = Verdict::accepted;
  bool conclusive = true;
  Text verdict_name{};  ///< such as "wrong answer"
  Text cause{};         ///< in a few words, for a table
  std::optional<testgen::TestCase> counterexample{};
  std::vector<Section> sections{};
  frames::CaseReport replays{};  ///< Only its scenes and tables are used.
  /// The fields of JSON and CSV, which are the same in every language.
  nlohmann::ordered_json record = nlohmann::ordered_json::object();
  /// Its number and title, in a table of several problems; empty if it cannot be told.
  std::optional<std::string> problem{};
  /// It failed, and the cases that it passed, if any, all have one answer, which may be luck.
  bool never_right = false;
  bool judged = true;  ///< If not, `cause` says why and the verdict means nothing.
};

/// Without replays.
ProgramReport report_of(const Grade& grade);

/// For a file that is only listed. `problem` may be empty.
ProgramReport unjudged_report(const std::string& program, const std::string& problem,
                              const Text& reason);

/// `text` without blanks at its end, cut to its first `head` and last `tail` lines and to
/// a readable width. "[...]" stands for what is left out.
std::string excerpt(std::string_view text, std::size_t head, std::size_t tail);

struct TextStyle {
  Locale locale = Locale::english;
  bool colour = false;
};

/// One program in full, for a terminal.
std::string as_plain_text(const ProgramReport& report, TextStyle style);
/// One aligned row for each program, and a summary.
std::string as_text_table(std::span<const ProgramReport> reports, TextStyle style);
/// The table, then each program that was not accepted in full.
std::string as_markdown(std::span<const ProgramReport> reports, Locale locale);
/// For replay::page().
frames::Report as_page(std::span<const ProgramReport> reports, Text title);
/// One line of valid UTF-8.
std::string as_json(const ProgramReport& report);
/// With the byte-order mark by which Excel knows UTF-8, and no cell that it would evaluate.
std::string as_csv(std::span<const ProgramReport> reports);

}  // namespace gridwit::judge
