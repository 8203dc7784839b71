#pragma once

// Programs of several files: which of the files around a source belong to it.

#include <string>
#include <vector>

#include "judge/languages/language.hpp"

namespace gridwit::judge {

/// The sources that the file at `path` uses, also through each other, relative to its folder.
/// A file that cannot be read has none.
std::vector<std::string> helpers_of(const std::string& path, const Language& language);

/// Whether a file that another uses is also a program to judge, having a main of its own.
bool stands_alone(const std::string& path, const Language& language);

/// Whether C or C++ `text` takes in the file with #include, which is then not compiled on its own.
bool includes(std::string_view text, std::string_view name);

}  // namespace gridwit::judge
