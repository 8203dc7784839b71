// Any bytes may be a source, a compiler's message or a traceback. A note names a line or none.

#include "fuzzing.hpp"
#include "judge/languages/build_plan.hpp"
#include "judge/reports/advice.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwit;
  using namespace gridwit::judge;
  const std::string text(fuzz::text_of(data, size));
  const Run failed{.exit_reason = ExitReason::crashed, .error_tail = text};
  for (const char* name : {"a.c", "a.cpp", "a.java", "a.py"}) {
    const Source source{language_of_source(name), {source_file(name, text)}};
    for (const std::string& file : BuildPlan(source, {}, BuildMode::release).input_files) {
      fuzz::require(!file.starts_with('/') && file.find("..") == std::string::npos);
    }
    for (const Run* run : {&failed, static_cast<const Run*>(nullptr)}) {
      for (const Note& note : advice(source, failed, run)) {
        fuzz::require(note.line >= 0);
        fuzz::require_clean(as_error(describe(note)));
      }
    }
  }
  return 0;
}
