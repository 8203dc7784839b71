#pragma once

// From the operands of `judge` to the programs that they name.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/toolchain.hpp"

namespace gridwit::judge {

struct Submission {
  std::string name;  ///< The path as given or found, or the text of --cmd.
  const Language* language = &language_named("other");
  std::vector<std::string> command{};  ///< Empty for a source, which is read from `name`.
  std::vector<std::string> files{};    ///< Its other sources, relative to the folder of `name`.
  std::optional<std::string> bytes{};  ///< of a source that is on no disk
};

struct Submissions {
  std::vector<Submission> submissions;
  /// Files in the folders that may be solutions, but in no language that the judge can build.
  std::vector<std::string> passed_over;
};

/// Whether the path is of what lies beside solutions in a repository, such as a README.
bool is_no_program(std::string_view file);

/// Each operand is a source, an executable or a folder of such. With `command`, each file is given
/// to that command, in place of `{}` or else at its end; with no operand it is the program itself.
/// A source that only serves another is part of that one. Throws Error.
Submissions gather_submissions(const std::vector<std::string>& operands,
                               const std::optional<std::string>& command, bool pypy);

/// Of a submission with no command. Throws Error.
Source read_source(const Submission& submission);

/// Builds the submission's source, or readies its command. Throws Error.
Build build(Toolchain& toolchain, const Submission& submission, const BuildOptions& options);

/// The files in a folder and its subfolders, in order, but for hidden ones and those of tools,
/// such as node_modules. Throws Error.
std::vector<std::string> files_under(const std::string& folder);

/// Splits the text of --cmd at blanks. Quotes and backslashes keep a word together, as in a shell;
/// nothing else is special. Throws Error if a quote is left open or there is no word.
std::vector<std::string> split_command(std::string_view text);

}  // namespace gridwit::judge
