#include "debug/syntax/dialect.hpp"

#include <map>

extern "C" {
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_javascript();
const TSLanguage* tree_sitter_python();
}

namespace gridwit::debug {
namespace {

std::map<std::string_view, Dialect> make_dialects() {
  const Dialect c{.family = Family::c,
                  .grammar = tree_sitter_cpp,
                  .steps_per_second = 40'000'000,
                  .readers = {"scanf", "cin", "getchar", "gets", "getline"},
                  .printers = {"printf", "puts", "putchar", "cout", "std::cout"},
                  .print = R"(printf("%d\n", $0);)",
                  .true_ = "1",
                  .false_ = "0",
                  .wide_type = "long long",
                  .max = "$0 > $1 ? $0 : $1",
                  .length = "",
                  .clear = {"memset($0, 0, sizeof($0));"},
                  .visited_table = {"", "$0$1", "$0$1 = 1;"}};

  Dialect cpp = c;
  cpp.true_ = "true";
  cpp.false_ = "false";
  cpp.max = "max($0, $1)";
  cpp.max_of_list = "*std::max_element(std::begin($0), std::end($0))";
  cpp.length = "(int)$0.size()";
  cpp.is_empty = "$0.empty()";
  cpp.sort = "std::sort($0.begin(), $0.end());";
  cpp.clear.insert(cpp.clear.end(), {"$0.clear();", "while (!$0.empty()) $0.pop();"});
  cpp.visited_table = {"vector<vector<bool>> $0($1.size(), vector<bool>($1[0].size()));", "$0$1",
                       "$0$1 = true;"};
  cpp.visited_set = {"std::set<std::vector<int>> $0;", "!$0.insert({$1}).second"};

  const Dialect java{
      .family = Family::java,
      .grammar = tree_sitter_java,
      .steps_per_second = 20'000'000,
      .readers = {"nextInt", "nextToken", "readLine", "nextLine", "next(", "read("},
      .printers = {"System.out.print"},
      .print = "System.out.println($0);",
      .wide_type = "long",
      .max_of_list = "java.util.Arrays.stream($0).max().getAsInt()",
      .is_empty = "$0.isEmpty()",
      .sort = "java.util.Arrays.sort($0);",
      .copy_table = "java.util.Arrays.stream($0).map(int[]::clone).toArray(int[][]::new)",
      .shallow_copies = {"$0.clone()", "Arrays.copyOf($0, $0.length)"},
      .clear = {"$0.clear();"},
      .visited_table = {"boolean[][] $0 = new boolean[$1.length][$1[0].length];", "$0$1",
                        "$0$1 = true;"},
      .visited_set = {"java.util.Set<String> $0 = new java.util.HashSet<>();",
                      "!$0.add(java.util.Arrays.deepToString(new Object[] {$1}))"}};

  const Dialect python{
      .family = Family::python,
      .grammar = tree_sitter_python,
      .steps_per_second = 2'000'000,
      .readers = {"input(", "readline(", "read(", "rl("},
      .printers = {"print(", "print (", "pprint", "sys.stdout.write"},
      .print = "print($0)",
      .end = "",
      .and_ = "and",
      .or_ = "or",
      .not_ = "not ($0)",
      .true_ = "True",
      .false_ = "False",
      .guard = "if $0:\n\t$1",
      .if_ = "if $0:\n\t$1",
      .ternary = "$1 if $0 else $2",
      .declare = "$0 = $1",
      .max = "max($0, $1)",
      .max_of_list = "max($0)",
      .length = "len($0)",
      .is_empty = "not $0",
      .sort = "$0.sort()",
      .copy_table = "[row[:] for row in $0]",
      .max_of_table = "max(map(max, $0))",
      .shallow_copies = {"$0[:]", "$0.copy()", "copy.copy($0)", "copy($0)", "list($0)"},
      .clear = {"$0.clear()"},
      .visited_set = {"$0 = set()", "($1) in $0", "$0.add(($1))"}};

  const Dialect javascript{
      .family = Family::javascript,
      .grammar = tree_sitter_javascript,
      .steps_per_second = 20'000'000,
      .readers = {"readFileSync", "input[", "input.shift", "split("},
      .printers = {"console.log", "process.stdout.write"},
      .print = "console.log($0);",
      .declare = "let $0 = $1;",
      .max_of_list = "Math.max(...$0)",
      .is_empty = "$0.length === 0",
      .sort = "$0.sort((a, b) => a - b);",
      .copy_table = "$0.map((row) => [...row])",
      .max_of_table = "Math.max(...$0.flat())",
      .shallow_copies = {"[...$0]", "$0.slice()", "Array.from($0)"},
      .clear = {"$0.length = 0;", "$0.clear();"},
      .visited_set = {"const $0 = new Set();", "$0.has([$1].join())", "$0.add([$1].join());"}};

  return {{"c", c},           {"c++", cpp},     {"java", java},
          {"python", python}, {"pypy", python}, {"javascript", javascript}};
}

}  // namespace

const Dialect* dialect_of(const judge::Language& language) {
  static const std::map<std::string_view, Dialect> dialects = make_dialects();
  const auto found = dialects.find(language.id);
  return found == dialects.end() ? nullptr : &found->second;
}

std::string fill(std::string_view snippet, std::initializer_list<std::string_view> arguments) {
  std::string text;
  for (std::size_t at = 0; at < snippet.size(); ++at) {
    if (snippet[at] == '$') {
      text += arguments.begin()[snippet[++at] - '0'];
    } else {
      text += snippet[at];
    }
  }
  return text;
}

}  // namespace gridwit::debug
