// A program under the debugger may write anything as its trace or its traceback.

#include "debug/evidence/crash_report.hpp"
#include "debug/evidence/tracer.hpp"
#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwit;
  constexpr std::size_t probes = 8;
  const std::string_view text = fuzz::text_of(data, size);
  const debug::Trace trace = debug::read_trace(text, probes);
  fuzz::require(trace.counts.empty() || trace.counts.size() == probes);
  for (const debug::Event& event : trace.events) {
    fuzz::require(event.probe < probes && event.values().is_array());
  }
  for (const auto family : {debug::Family::c, debug::Family::python}) {
    const auto report = debug::read_crash(text, {.name = "a", .text = "one\ntwo\nthree"}, family);
    if (!report) continue;
    fuzz::require(!report->frames.empty());
    for (const int line : report->frames) fuzz::require(line >= 1 && line <= 3);
  }
  return 0;
}
