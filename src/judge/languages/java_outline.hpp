#pragma once

// What must be known of a Java source to compile and start it, whatever its file is called.

#include <string>
#include <string_view>

namespace gridwit::judge {

struct JavaOutline {
  std::string package;     ///< empty if there is none
  std::string file_stem;   ///< javac wants a public class in a file of the same name
  std::string main_class;  ///< with its package; "Outer$Inner" if nested
};

/// `source` is UTF-8. One that does not parse gives a harmless outline, and javac says what is
/// wrong.
JavaOutline outline_java(std::string_view source);

}  // namespace gridwit::judge
