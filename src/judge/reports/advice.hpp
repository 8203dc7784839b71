#pragma once

// What to write instead, for the habits that students bring from other compilers and editors.

#include <string>
#include <vector>

#include "base/message.hpp"
#include "judge/runner.hpp"
#include "judge/source.hpp"

namespace gridwit::judge {

struct Note {
  std::string file;  ///< a SourceFile's name
  int line = 0;      ///< from 1; 0 if it is not known
  Text text;
};

/// The notes on a Build's `compiler` run, and on a run that got any verdict but AC. `failed_run`
/// is null if the program did not compile. Often there are none.
std::vector<Note> advice(const Source& source, const Run& compiler, const Run* failed_run);

/// "main.cpp, line 3: ...".
Text describe(const Note& note);

}  // namespace gridwit::judge
