#include "app/own_cases.hpp"

#include <fmt/format.h>

#include "app/cases.hpp"
#include "app/judge_messages.hpp"
#include "app/messages.hpp"
#include "base/unicode.hpp"
#include "platform/files.hpp"

namespace gridwit::app {
namespace {

constexpr std::size_t most_own_cases = 100'000;

// Nothing is known of a folder's format, so the whole file is one case.
void read_whole_case(const testgen::Problem& problem, const std::string& path,
                     std::vector<testgen::TestCase>& cases,
                     const std::function<void(const Text&)>& warn) {
  if (cases.size() == most_own_cases) throw as_error(say::too_many_own_cases(most_own_cases));
  const std::string answers = path.substr(0, path.rfind('.')) + ".out";
  std::optional<std::string> stated;
  if (answers != path && file_kind(answers) == FileKind::file) {
    stated = judge::decode_text(read_file(answers, judge::max_output_bytes));
  }
  auto test =
      problem.case_for(judge::decode_text(read_file(path, problems::max_input_bytes)), stated);
  if (!test) {
    warn(say::case_not_usable(printable(path)));
    return;
  }
  if (stated && !problem.accepts(*test, *stated)) {
    warn(say::stated_answer_differs(printable(answers), 1, printable(judge::excerpt(*stated, 1, 0)),
                                    printable(judge::excerpt(test->answer, 1, 0))));
  }
  cases.push_back(std::move(*test));
}

void read_case_file(const NamedProblem& problem, const std::string& path,
                    std::vector<testgen::TestCase>& cases,
                    const std::function<void(const Text&)>& warn) {
  if (!problem.puzzle) {
    read_whole_case(*problem.problem, path, cases, warn);
    return;
  }
  std::optional<testgen::TestCase> last;
  const auto check = [&](const std::string& file, std::int64_t line, const std::string& stated) {
    if (!last || problem.problem->accepts(*last, stated)) return;
    warn(say::stated_answer_differs(printable(file), line, printable(judge::excerpt(stated, 1, 0)),
                                    last->answer));
  };
  CaseFile file(*problem.puzzle, file_input(path), [&](StatedAnswer stated) {
    check(path, stated.line, std::to_string(stated.value));
  });
  std::size_t read = 0;
  for (; const auto instance = file.next(); ++read) {
    if (cases.size() == most_own_cases) throw as_error(say::too_many_own_cases(most_own_cases));
    last = original_case(*instance, *problem.problem->grid_problem());
    if (last) {
      cases.push_back(*last);
    } else {
      warn(say::case_outside_limits(file.name(), file.line()));
    }
  }
  if (const auto warning = file.warning()) warn(*warning);
  const std::string answers = path.substr(0, path.rfind('.')) + ".out";
  if (read == 1 && answers != path && file_kind(answers) == FileKind::file) {
    check(answers, 1, judge::decode_text(read_file(answers)));
  }
}

// FNV-1a.
std::uint32_t hash_of(std::string_view text) {
  std::uint32_t hash = 0x811C9DC5U;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 0x01000193U;
  return hash;
}

}  // namespace

std::optional<testgen::TestCase> original_case(const AnyInstance& instance,
                                               const testgen::GridProblem& problem) {
  try {
    testgen::GridCase grid = instance.grid();
    if (problem.within_limits(grid)) return problem.to_case(std::move(grid));
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // It has rules or cells that the original lacks.
  }
}

std::optional<std::vector<testgen::TestCase>> read_own_cases(
    const NamedProblem& problem, const std::string& path,
    const std::function<void(const Text&)>& warn) {
  std::vector<testgen::TestCase> cases;
  if (file_kind(path) != FileKind::folder) {
    read_case_file(problem, path, cases, warn);
    return cases;
  }
  bool found = false;
  for (const std::string& file : judge::files_under(path)) {
    if (!file.ends_with(".in") && !file.ends_with(".txt")) continue;
    try {
      read_case_file(problem, file, cases, warn);
      found = true;
    } catch (const LocatedError& error) {
      if (file.ends_with(".in")) throw;
      warn(say::text_file_left_out(as_text(error)));
    }
  }
  if (!found && cases.empty()) return std::nullopt;
  return cases;
}

std::string save_case(const NamedProblem& problem, const testgen::TestCase& test,
                      const std::string& folder) {
  const auto can_hold = [](const std::string& path, const std::string& contents) {
    return file_kind(path) == FileKind::missing ||
           read_at_most(path, contents.size() + 1) == contents;
  };
  const std::string output = test.answer + '\n';
  const std::string& name = problem.stem;
  for (std::uint32_t number = hash_of(test.input);; ++number) {
    const std::string stem =
        fmt::format("{}{}{}-{:08x}", folder, folder.ends_with('/') ? "" : "/", name, number);
    if (!can_hold(stem + ".in", test.input) || !can_hold(stem + ".out", output)) continue;
    replace_file(stem + ".in", test.input);
    replace_file(stem + ".out", output);
    return stem + ".in";
  }
}

}  // namespace gridwit::app
