#pragma once

// Runs many edited versions of a program cheaply, and counts their steps: a step is one round of a
// loop or one call. Timers are noise on tiny cases; steps are the same on every machine.

#include <memory>
#include <mutex>
#include <span>

#include "debug/context.hpp"
#include "debug/syntax/edit.hpp"

namespace gridwit::debug {

class Variant {
 public:
  Variant(std::shared_ptr<judge::Runner> runner, std::string parameter, const Context& context)
      : runner_(std::move(runner)), parameter_(std::move(parameter)), context_(&context) {}

  /// A run that needs more than `steps` ends at the time limit.
  [[nodiscard]] judge::Run run(std::string_view input, std::uint64_t steps) const;
  /// The least of 1024, 2048, 4096... steps within which it ends; `most` if none below that is.
  [[nodiscard]] std::uint64_t count_steps(std::string_view input, std::uint64_t most) const;
  /// A smaller case on which it still takes over `steps`, in a bounded number of tries.
  [[nodiscard]] testgen::TestCase shrink_by_steps(testgen::TestCase test,
                                                  std::uint64_t steps) const;

 private:
  std::shared_ptr<judge::Runner> runner_;
  std::string parameter_;
  const Context* context_;
};

/// Safe to use from several threads at once.
class VariantBuilder {
 public:
  explicit VariantBuilder(const Context& context) : context_(&context) {}

  /// Takes from the front of `edits` as many as so many threads can build with one build each.
  /// The `first` round of a program is smaller.
  static std::vector<Edit> take_round(const Syntax& syntax, std::vector<Edit>& edits,
                                      std::size_t threads, bool first);
  /// One for each edit of `syntax`; none where that does not compile.
  std::vector<std::optional<Variant>> build(const Syntax& syntax, std::span<const Edit> edits);
  /// The program as it is.
  std::optional<Variant> build(const Syntax& syntax);

 private:
  using Variants = std::vector<std::optional<Variant>>;
  void build_scripts(const Syntax& syntax, std::span<const Edit> edits, Variants& variants);
  void build_schema(const Syntax& syntax, std::span<const Edit> edits,
                    std::vector<std::size_t> chosen, int splits, Variants& variants);

  const Context* context_;
  std::once_flag launcher_built_;
  std::shared_ptr<judge::Runner> launcher_;
};

}  // namespace gridwit::debug
