// An input is given (by a file or a generator) or derived (by us, from a given one). Trouble with a
// given input is the folder's fault. Trouble with a derived one only means that it is no case.
#include "problems/folder_problem.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "base/unicode.hpp"
#include "judge/reports/report.hpp"
#include "platform/console.hpp"
#include "problems/edge_cases.hpp"
#include "problems/messages.hpp"
#include "problems/programs.hpp"
#include "problems/reductions.hpp"

namespace gridwit::problems {
namespace {

using testgen::CaseKind;
using testgen::CaseList;
using testgen::round_size;
using testgen::TestCase;
using MaybeCase = std::optional<TestCase>;

constexpr std::size_t tiny_bytes = 40;
constexpr std::size_t small_bytes = 4096;
constexpr std::uint64_t generated_per_round = 60;
constexpr std::uint64_t enlarged_cases = 3;
constexpr std::uint64_t seeds = 1'000'000'000;  // as in the format's own runner
constexpr std::uint64_t trial_seeds = 5;        // of each generator, when the problem is opened

// The shares of their time that the solutions get on a derived input. A small case must be cheap.
// A large one must leave room for a slower program that the original judge's cases let through.
constexpr double varied_share = 0.03;
constexpr double enlarged_share = 0.2;
constexpr double reduced_share = 0.5;

/// In TestCase::parsed.
struct Origin {
  Text name;
  bool derived = false;
};

const Origin& origin_of(const TestCase& test) { return std::any_cast<const Origin&>(test.parsed); }

TestCase case_of(std::string input, std::string answer, Origin origin) {
  const CaseKind bigger = input.size() <= small_bytes ? CaseKind::small : CaseKind::large;
  const CaseKind kind = input.size() <= tiny_bytes ? CaseKind::tiny : bigger;
  const testgen::CaseSize size = size_of_input(input);
  return {std::move(input), std::move(answer), kind, size, std::move(origin)};
}

/// Results by key. When they grow too large they are all forgotten.
template <class Value>
class Memo {
 public:
  Value get(const std::string& key, const auto& compute, const auto& bytes_of) {
    constexpr std::size_t most_bytes = 64 * judge::mebibyte;
    constexpr std::size_t overhead = 200;
    std::unique_lock lock(mutex_);
    if (const auto known = values_.find(key); known != values_.end()) return known->second;
    lock.unlock();
    Value value = compute();
    lock.lock();
    if (bytes_ > most_bytes) {
      values_.clear();
      bytes_ = 0;
    }
    bytes_ += key.size() + bytes_of(value) + overhead;
    return values_.emplace(key, std::move(value)).first->second;
  }

 private:
  std::mutex mutex_;
  std::unordered_map<std::string, Value> values_;
  std::size_t bytes_ = 0;
};

std::size_t bytes_in(const MaybeCase& test) {
  return test ? test->input.size() + test->answer.size() : 0;
}

/// Only for a line so far down that a report may leave it out, and not for the last of `output`.
std::optional<Text> first_wrong_line(std::string_view output, std::string_view answer) {
  constexpr std::size_t always_shown = 6;
  const auto take_line = [](std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return trimmed_lines(line);
  };
  for (std::size_t number = 1; output.find('\n') != std::string_view::npos; ++number) {
    const std::string got = take_line(output);
    const std::string right = take_line(answer);
    if (got == right) continue;
    if (number <= always_shown) break;
    return say::line_differs(number, printable(judge::excerpt(right, 1, 0)),
                             printable(judge::excerpt(got, 1, 0)));
  }
  return std::nullopt;
}

/// What a case's number stands for.
struct Slot {
  enum class Kind : std::uint8_t { none, generated, fixed, varied, enlarged };
  Kind kind = Kind::none;
  std::uint64_t index = 0;  ///< a seed, or the position of a fixed case
};

class FolderProblem final : public testgen::Problem {
 public:
  FolderProblem(Folder folder, FolderOptions options)
      : folder_(std::move(folder)), programs_(folder_, std::move(options)) {
    try_out();
    programs_.settle();
    // One that takes anything would let nonsense through.
    derives_ = programs_.has_solution() && programs_.objection_to("?!\n\n-1 ?\n\x01").has_value();
  }

  [[nodiscard]] testgen::Limits limits() const override {
    const auto [seconds, bytes] = limits_of(folder_.metadata);
    return {seconds, static_cast<int>(bytes / judge::mebibyte)};
  }

  [[nodiscard]] std::size_t first_round() const override {
    return round_size + folder_.fixed.size();
  }

  [[nodiscard]] MaybeCase test_case(std::uint64_t number) const override {
    return guarded([&] {
      MaybeCase test = numbered(slot_of(number));
      // Far from the seeds of the numbers around it.
      for (std::uint64_t spare = 1; !test && !folder_.generators.empty() && spare < 4; ++spare) {
        test = numbered({Slot::Kind::generated, (number + (spare * (seeds / 4 + 1))) % seeds});
      }
      return test;
    });
  }

  [[nodiscard]] bool is_large(std::uint64_t number) const override {
    const Slot slot = slot_of(number);
    if (slot.kind != Slot::Kind::fixed) return slot.kind == Slot::Kind::enlarged;
    return is_large(folder_.fixed[slot.index]);
  }

  [[nodiscard]] MaybeCase case_for(std::string input,
                                   const std::optional<std::string>& answer) const override {
    if (objection_after_tidying(input)) return std::nullopt;
    const Origin origin{say::own_case()};
    if (programs_.has_solution()) return given(std::move(input), origin.name);
    if (!answer) return std::nullopt;
    return case_of(std::move(input), trimmed_lines(*answer), origin);
  }

  [[nodiscard]] bool accepts(const TestCase& test, std::string_view output) const override {
    try {
      const Checked result = checked(test, output);
      if (result.fault && !origin_of(test).derived) throw as_error(*result.fault);
      return result.accepted || result.fault;
    } catch (const Interrupted&) {
      return false;
    }
  }

  [[nodiscard]] std::vector<Text> remarks(const TestCase& test,
                                          std::optional<std::string_view> output) const override {
    const Origin& origin = origin_of(test);
    std::vector<Text> said{origin.derived ? say::input_derived(printable(folder_.validator))
                                          : say::input_given(origin.name)};
    // The judge keeps only the two ends of a long output.
    constexpr std::size_t whole_output = 16384;
    if (!output) return said;
    if (!folder_.checker.empty()) {
      const std::string message =
          output->size() <= whole_output ? checked(test, *output).message : "";
      said.push_back(say::checker_decides(printable(folder_.checker)));
      if (!message.empty()) said.back() += as_text('\n' + message);
    } else if (Problem::accepts(test, *output)) {
      said.push_back(say::only_blanks_differ());
    } else if (auto line = first_wrong_line(output->substr(0, whole_output / 2), test.answer)) {
      said.push_back(std::move(*line));
    }
    return said;
  }

  [[nodiscard]] CaseList smaller(const TestCase& test,
                                 testgen::Reduction reduction) const override {
    if (reduction == testgen::Reduction::redrawn) return redrawn(test.size);
    if (!derives_) return {};
    const bool halves = reduction == testgen::Reduction::halves;
    const auto makers = std::make_shared<std::vector<InputMaker>>(
        reductions_of(test.input, halves ? Reach::halves : Reach::values));
    return {makers->size(), [this, makers, size = test.size](std::size_t index) {
              return guarded([&]() -> MaybeCase {
                const std::string input = (*makers)[index]();
                return size_of_input(input) < size ? derived(input, reduced_share) : std::nullopt;
              });
            }};
  }

  [[nodiscard]] std::vector<TestCase> symmetric(const TestCase& test) const override {
    std::vector<TestCase> copies;
    for (const std::string& input : derives_ ? mirrored(test.input) : std::vector<std::string>()) {
      if (MaybeCase copy = guarded([&] { return derived(input, reduced_share); }))
        copies.push_back(std::move(*copy));
    }
    return copies;
  }

 private:
  static bool is_large(const FixedCase& fixed) {
    return !fixed.input || fixed.input->size() > small_bytes;
  }

  /// The first fault stays, so that a generator that hangs is waited for only once.
  MaybeCase guarded(const std::function<MaybeCase()>& make) const {
    if (const std::scoped_lock lock(mutex_); fault_) throw as_error(*fault_);
    try {
      return make();
    } catch (const Interrupted&) {
      return std::nullopt;
    } catch (const Error& error) {
      const std::scoped_lock lock(mutex_);
      fault_ = as_text(error);
      throw;
    }
  }

  // A round is generated cases and then varied ones. The first round of a seed also has the fixed
  // cases between the two, and the enlarged ones at its end.
  [[nodiscard]] Slot slot_of(std::uint64_t number) const {
    using enum Slot::Kind;
    const bool generates = !folder_.generators.empty();
    const std::uint64_t before = generates ? generated_per_round : 0;
    std::uint64_t index = number % testgen::cases_per_seed;
    if (index >= before && index - before < folder_.fixed.size()) return {fixed, index - before};
    if (index >= before) index -= folder_.fixed.size();
    if (generates && (!derives_ || index % round_size < before)) return {generated, number % seeds};
    if (!derives_) return {};
    if (index < round_size && index + enlarged_cases >= round_size) {
      return {enlarged, round_size - index};
    }
    return {varied, number % seeds};
  }

  MaybeCase numbered(Slot slot) const {
    const auto make = [&]() -> MaybeCase {
      switch (slot.kind) {
        case Slot::Kind::none: return std::nullopt;
        case Slot::Kind::generated: return generated(slot.index);
        case Slot::Kind::fixed: return fixed(folder_.fixed[slot.index]);
        default: return harder(slot);
      }
    };
    const std::string key = static_cast<char>(slot.kind) + std::to_string(slot.index);
    return numbered_.get(key, make, bytes_in);
  }

  struct Generated {
    std::string input{};
    std::optional<Text> fault{};  ///< which the odd seed may have
  };

  Generated generated_input(const std::string& name, std::optional<std::uint64_t> seed,
                            const Text& origin) const {
    judge::Run run = programs_.generate(name, seed);
    if (run.exit_reason != judge::ExitReason::finished) {
      const Text fault = say::generator_fails(printable(folder_.path), origin, failure_of(run));
      if (run.exit_reason == judge::ExitReason::time_limit) throw as_error(fault);
      // A singlegen may be right, and only too large for us.
      if (!seed && run.exit_reason != judge::ExitReason::output_limit) throw as_error(fault);
      return {.fault = fault};
    }
    const std::optional<Text> objection = objection_after_tidying(run.output);
    if (!objection) return {std::move(run.output)};
    const Text fault = say::input_invalid(folder_.shown(folder_.validator), origin, *objection);
    if (!seed) throw as_error(fault);
    return {.fault = fault};
  }

  [[nodiscard]] std::pair<std::string, Text> generator_for(std::uint64_t seed) const {
    const std::string& name = folder_.generators[seed % folder_.generators.size()];
    return {name, say::with_seed(printable(name), seed)};
  }

  MaybeCase generated(std::uint64_t seed, std::optional<Text>* fault = nullptr) const {
    const auto [name, origin] = generator_for(seed);
    Generated made = generated_input(name, seed, origin);
    if (fault != nullptr) *fault = made.fault;
    return made.fault ? std::nullopt : given(std::move(made.input), origin);
  }

  MaybeCase fixed(const FixedCase& file) const {
    const Text origin = as_text(printable(file.name));
    Generated made{file.input.value_or("")};
    if (!file.input) {
      made = generated_input(file.name, std::nullopt, origin);
      if (made.fault) return std::nullopt;
    } else if (const auto objection = objection_after_tidying(made.input)) {
      throw as_error(say::input_invalid(folder_.shown(folder_.validator), origin, *objection));
    }
    if (!programs_.has_solution()) {
      return case_of(std::move(made.input), trimmed_lines(file.answer), {origin});
    }
    MaybeCase test = given(std::move(made.input), origin);
    if (!test || file.answer_name.empty()) return test;
    const Checked result = programs_.check(test->input, test->answer, file.answer);
    if (result.accepted) return test;
    throw as_error(
        result.fault.value_or(say::answer_file_differs(folder_.shown(file.answer_name))));
  }

  /// Validators refuse the blanks that editors and print loops leave at the ends of lines.
  std::optional<Text> objection_after_tidying(std::string& input) const {
    if (!programs_.has_validator() && !input.empty() && !input.ends_with('\n')) input += '\n';
    if (!programs_.objection_to(input)) return std::nullopt;
    input = trimmed_lines(input) + '\n';
    return programs_.objection_to(input);
  }

  MaybeCase given(std::string input, const Text& origin) const {
    const auto solve = [&] {
      const Solved solved = programs_.solve_given(input, origin);
      if (solved.fault) throw as_error(*solved.fault);
      return solved.answer;
    };
    auto answer = answers_.get(input, solve, [](auto& text) { return text ? text->size() : 0; });
    if (!answer) return std::nullopt;
    return case_of(std::move(input), std::move(*answer), {origin});
  }

  bool is_valid(const std::string& input) const {
    return valid_.get(
        input, [&] { return !programs_.objection_to(input); }, [](bool) { return 0U; });
  }

  MaybeCase derived(const std::string& input, double share) const {
    const auto make = [&]() -> MaybeCase {
      auto answer = is_valid(input) ? programs_.solve_derived(input, share).answer : std::nullopt;
      if (!answer) return std::nullopt;
      return case_of(input, std::move(*answer), {{}, true});
    };
    return derived_.get(std::to_string(share) + input, make, bytes_in);
  }

  MaybeCase harder(Slot slot) const {
    const bool enlarges = slot.kind == Slot::Kind::enlarged;
    // It starts from a case that the same round has made already.
    const std::uint64_t earlier = slot.index - std::min(slot.index, generated_per_round - 10);
    MaybeCase base;
    if (folder_.generators.empty()) {
      const std::uint64_t index = slot.index % folder_.fixed.size();
      if (!is_large(folder_.fixed[index])) base = numbered({Slot::Kind::fixed, index});
    } else {
      base = numbered({Slot::Kind::generated, enlarges ? slot.index : earlier});
    }
    // A tiny input leaves the shape in doubt.
    for (std::uint64_t more = 1; enlarges && !folder_.generators.empty() && more < 4; ++more) {
      MaybeCase other = numbered({Slot::Kind::generated, slot.index + (more * enlarged_cases)});
      if (other && other->kind != CaseKind::large && (!base || base->size < other->size)) {
        base = std::move(other);
      }
    }
    if (!base || base->kind == CaseKind::large) return std::nullopt;
    const Validator valid = [this](const std::string& input) { return is_valid(input); };
    const std::string input = (enlarges ? enlarged : varied)(base->input, slot.index, valid);
    if (input == base->input) return std::nullopt;
    return derived(input, enlarges ? enlarged_share : varied_share);
  }

  // Derived cases are dear to make, and edits reach those that are small.
  [[nodiscard]] CaseList redrawn(const testgen::CaseSize& size) const {
    const std::size_t files = folder_.fixed.size();
    const std::size_t count = files + (folder_.generators.empty() ? 0 : 2 * round_size);
    return {count, [this, files, size](std::size_t i) -> MaybeCase {
              if (i < files && is_large(folder_.fixed[i])) return std::nullopt;
              const Slot slot =
                  i < files ? Slot{Slot::Kind::fixed, i} : Slot{Slot::Kind::generated, i - files};
              MaybeCase test = guarded([&] { return numbered(slot); });
              return test && test->size < size ? test : std::nullopt;
            }};
  }

  // So that a broken folder gives no verdict, even on a program that fails its first case.
  void try_out() const {
    constexpr std::size_t most_files = 30;
    MaybeCase any;
    // Where a solution is slow, one case of each source must do.
    const auto has_waited = [&] { return any && programs_.seconds_solving() > 1; };
    for (std::size_t i = 0; i < std::min(folder_.fixed.size(), most_files) && !has_waited(); ++i) {
      if (is_large(folder_.fixed[i])) continue;
      if (MaybeCase test = numbered({Slot::Kind::fixed, i})) any = std::move(test);
    }
    const std::size_t generators = folder_.generators.size();
    for (std::uint64_t first = 0; first < generators; ++first) {
      bool works = false;
      for (std::uint64_t i = 0; i < trial_seeds; ++i) {
        MaybeCase test = numbered({Slot::Kind::generated, first + (i * generators)});
        if (!test) continue;
        works = true;
        any = std::move(test);
        if (any->kind == CaseKind::large || has_waited()) break;
      }
      if (works) continue;
      std::optional<Text> fault;
      generated(first, &fault);
      throw as_error(fault.value_or(say::solution_too_slow(printable(folder_.path))));
    }
    for (std::size_t i = 0; !any && i < folder_.fixed.size(); ++i) {
      any = numbered({Slot::Kind::fixed, i});
    }
    if (!any) throw as_error(say::solution_too_slow(printable(folder_.path)));
    if (folder_.checker.empty()) return;
    const Checked own = programs_.run_checker(any->input, any->answer, any->answer);
    if (own.accepted) return;
    throw as_error(own.fault.value_or(say::checker_refuses_answer(
        folder_.shown(folder_.checker), origin_of(*any).name, own.message)));
  }

  Checked checked(const TestCase& test, std::string_view output) const {
    const auto check = [&] { return programs_.check(test.input, output, test.answer); };
    if (folder_.checker.empty()) return check();
    // The variants that the debugger tries mostly print the same few things.
    const std::string key = std::to_string(output.size()) + ' ' + std::string(output) + test.input;
    return checks_.get(key, check, [](const Checked& result) { return result.message.size(); });
  }

  Folder folder_;
  Programs programs_;
  bool derives_ = false;  ///< whether it can make inputs of its own

  mutable Memo<MaybeCase> numbered_;
  mutable Memo<std::optional<std::string>> answers_;  ///< to given inputs
  mutable Memo<bool> valid_;
  mutable Memo<MaybeCase> derived_;
  mutable Memo<Checked> checks_;
  mutable std::mutex mutex_;
  mutable std::optional<Text> fault_;
};

}  // namespace

std::shared_ptr<const testgen::Problem> open_folder(Folder folder, FolderOptions options) {
  for (const Text& warning : folder.metadata.warnings) {
    if (options.warn) options.warn(warning);
  }
  return std::make_shared<FolderProblem>(std::move(folder), std::move(options));
}

}  // namespace gridwit::problems
