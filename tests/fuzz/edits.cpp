// The first line is the name of a source file and the rest its bytes. However broken the program,
// each edit of it lies within it, and gives a file with exactly the edited text.

#include "debug/edits/proposals.hpp"
#include "debug/repair/schema.hpp"
#include "debug/syntax/diff.hpp"
#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwit;
  const std::string_view bytes = fuzz::text_of(data, size);
  const std::string name(bytes.substr(0, bytes.find('\n')));
  const judge::Language* language = judge::language_of_source(name);
  const debug::Dialect* dialect = language == nullptr ? nullptr : debug::dialect_of(*language);
  if (dialect == nullptr || name.size() == size) return 0;
  const judge::SourceFile file =
      judge::source_file(name, std::string(bytes.substr(name.size() + 1)));
  const auto syntax = debug::Syntax::parse(*dialect, file.text);
  if (!syntax) return 0;
  debug::instrument(*syntax, [](const debug::Node&) { return "step();"; });

  const std::vector<debug::Edit> edits =
      debug::propose_edits(*syntax, {{1}, "[1000 0", size % 2 == 0 ? "0" : "[10000"});
  debug::Schema schema(*syntax);
  for (std::size_t id = 0; id < edits.size(); ++id) {
    for (const debug::Change& change : edits[id].changes) {
      fuzz::require(change.begin <= change.end && change.end <= file.text.size());
    }
    if (dialect->typed() && debug::Schema::can_hold(*syntax, edits[id])) schema.add(edits[id], id);
    if (id % 16 != 0) continue;
    const auto trimmed = [](std::string text) {
      return text.erase(text.find_last_not_of('\n') + 1);
    };
    const std::string fixed = debug::apply_to_file(file, edits[id].changes).bytes;
    fuzz::require(std::string_view(encoding_of(file.bytes)) != "UTF-8" ||
                  trimmed(judge::source_file(name, fixed).text) ==
                      trimmed(debug::splice(file.text, edits[id].changes)));
  }
  std::ignore = schema.write();
  return 0;
}
