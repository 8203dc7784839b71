#include "debug/debugger.hpp"

#include <algorithm>

#include "debug/evidence/evidence.hpp"

namespace gridwit::debug {
namespace {

using Method = std::optional<Evidence> (*)(const Context&);

/// The same program, under a deadline that leaves `reserve` seconds for what comes after.
Context leaving(double reserve, const Context& context, const DebuggerOptions& options) {
  Context shorter = context;
  shorter.stopped = [&, reserve] { return context.stopped() || options.seconds_left() < reserve; };
  return shorter;
}

std::vector<int> lines_of(const std::vector<Evidence>& evidence) {
  std::vector<int> lines;
  for (const Evidence& one : evidence) {
    for (const int line : one.lines) {
      if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace

Conclusion find_fault(const Context& context, const DebuggerOptions& options) {
  Conclusion found;
  const auto observe = [&](Method method, const Context& within) {
    if (within.stopped()) return;
    options.progress(Stage::observing, 0);
    if (auto evidence = method(within)) found.evidence.push_back(std::move(*evidence));
  };
  const Context early = leaving(options.seconds_left() / 2, context, options);
  if (!context.failure.only_debug_prints) observe(explain_crash, early);
  if (found.evidence.empty()) observe(explain_slowness, early);

  const bool unfinished = is_unfinished(context);
  const auto progress = [&](std::size_t variants, bool verifying) {
    options.progress(verifying ? Stage::verifying : Stage::repairing, variants);
  };
  Repair repaired = repair(context, {.seconds_left = options.seconds_left,
                                     .suspects = lines_of(found.evidence),
                                     .templates_only = unfinished,
                                     .progress = progress});
  found.patch = std::move(repaired.patch);
  if (repaired.partial_fix) found.evidence.push_back(std::move(*repaired.partial_fix));

  if (!found.patch) {
    observe(explain_plainly, context);
    if (!unfinished) observe(watch_states, context);
  }
  std::ranges::stable_partition(found.evidence, [](auto& one) { return !one.lines.empty(); });
  found.lines = found.patch ? found.patch->lines : lines_of(found.evidence);
  found.lines.resize(std::min(found.lines.size(), max_lines));
  return found;
}

}  // namespace gridwit::debug
