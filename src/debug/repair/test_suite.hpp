#pragma once

// The few small cases on which the edits of one version of a program are screened.

#include "debug/repair/variants.hpp"

namespace gridwit::debug {

class TestSuite {
 public:
  /// Sorts `cases` and the `failures` that are already known by how `program` does on them.
  /// `too_slow` says that those failures are of time or memory.
  TestSuite(const Context& context, Variant program, std::span<const testgen::TestCase> cases,
            std::span<const testgen::TestCase> failures, bool too_slow);

  [[nodiscard]] bool empty() const { return failing_.empty(); }
  /// Of the cases that it was given, and on which it ended.
  [[nodiscard]] double share_passed() const { return share_passed_; }
  /// The failing cases, the smallest first.
  [[nodiscard]] std::vector<testgen::TestCase> failures() const;

  /// 1 if `edited` passes every case. Else the share of what was wrong that it mends, or 0 if it
  /// spoils what was right. Any thread may call it.
  [[nodiscard]] double progress_of(const Variant& edited, const Edit& edit) const;

  /// Adds a case that `edited` fails, although it passed the suite. Returns whether the
  /// unedited program passes it.
  bool add(const Variant& edited, testgen::TestCase test, bool too_slow);

 private:
  enum Grade : std::uint8_t { broken = 0, well_formed = 1, right = 3 };
  struct Case {
    testgen::TestCase test;
    std::uint64_t steps = 0;
    Grade grade = broken;  ///< of the unedited program
  };

  [[nodiscard]] Grade grade(const testgen::TestCase& test, const judge::Run& run) const;
  [[nodiscard]] Case slow_case(const Variant& slow, testgen::TestCase test) const;
  [[nodiscard]] std::uint64_t many_steps() const;

  const Context* context_;
  Variant program_;
  std::uint64_t small_;  ///< the steps that a small case may take
  std::vector<Case> failing_;
  std::vector<Case> passing_;
  std::vector<Case> added_;
  /// What the program takes on its smallest failure; 0 if too many.
  std::uint64_t first_steps_ = 0;
  double share_passed_ = 0;
};

}  // namespace gridwit::debug
