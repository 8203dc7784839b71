#include <gmock/gmock.h>

#include "base/unicode.hpp"
#include "debug/edits/proposals.hpp"
#include "debug/syntax/diff.hpp"
#include "platform/files.hpp"
#include "support/command.hpp"

namespace gridwit::debug {
namespace {

std::unique_ptr<Syntax> parse_as(std::string_view language, std::string text) {
  return Syntax::parse(*dialect_of(judge::language_named(language)), std::move(text));
}

/// A program with one fault: `wrong` stands where `right` should, at the '@'.
struct Fault {
  const char* name;
  const char* language;
  std::string program;
  std::string wrong;
  std::string right;
  std::string output{};
  std::string answer{};
};

std::vector<Fault> faults() {
  return {
      {"DebugPrints", "c++", "int main() {\n  int a = 0;\n@  cout << a;\n}\n",
       "  for (int i = 0; i < 3; i++) {\n    cout << i << ' ';\n  }\n  cout << \"a\";\n", ""},
      {"SharedRows", "python", "n = 3\na = @\n", "[[0] * n] * n", "[[0] * n for _ in range(n)]"},
      {"SharedRowsInJavaScript", "javascript", "const a = @;\n", "Array(3).fill(Array(3))",
       "Array.from(Array(3), () => Array(3))"},
      {"ShallowCopy", "python", "a = [[1]]\nb = @\nprint(a[0][0])\n", "a[:]",
       "[row[:] for row in a]"},
      {"SharedRowInJava", "java",
       "class A { static int[][] a, b; static void main() { b[0] = @; a[0][0]++; } }\n", "a[0]",
       "a[0].clone()"},
      {"RowsForColumns", "c",
       "int n, m;\nint main() { scanf(\"%d %d\", &n, &m); for (int i = 0; i < @; i++) f(i); }\n",
       "n", "m"},
      {"NotGlobal", "python", "best = 0\ndef f():\n@  best = max(best, 1)\nf()\n", "",
       "  global best\n"},
      {"NotInitialised", "c", "int main() {\n  int @;\n  return n++;\n}\n", "n", "n = 0"},
      {"NotResetWithoutBraces", "c++",
       "#include <cstring>\nint v[3][3];\nvoid f() { v[0][0]++; }\nint main() {\n  for "
       "(;;)@\n}\n",
       "\n    f();", " {\n    memset(v, 0, sizeof(v));\n    f();\n  }"},
      {"NeverMarked", "java",
       "class A {\n\tstatic boolean[][] v;\n\tstatic void main() {\n\t\twhile (!q.isEmpty()) {\n"
       "\t\t\tq.poll();\n\t\t\tif (v[x][y]) continue;\n@\t\t\tq.add(new int[] {x, "
       "y});\n\t\t}\n\t}\n}\n",
       "", "\t\t\tv[x][y] = true;\n"},
      {"StackForQueue", "python", "q = f()\nwhile q:\n  x = q.@()\n", "pop", "popleft"},
      {"OnlyAtFullDepth", "python", "def f(d):\n  global a\n@    return\n  f(d + 1)\nf(0)\n",
       "  if d == 5:\n    a = max(a, g())\n", "  a = max(a, g())\n  if d == 5:\n"},
      {"Tie", "javascript",
       "let b, t;\nfor (const c of a) {\n  if (@) {\n    b = d;\n    t = c;\n  }\n}\n", "d < b",
       "d < b || (d == b && c < t)"},
      {"TieInComparator", "c++", "bool f(P a, P b) { return @; }\nint main() { sort(f); p.c++; }\n",
       "a.d < b.d", "a.d == b.d ? a.c < b.c : a.d < b.d"},
      {"DirectionOrder", "python", "@\n", "dx = [-1, 0, 0]\ndy = [0, -1, 1]",
       "dx = [0, -1, 0]\ndy = [-1, 0, 1]"},
      {"LoopDirection", "java", "class A { static void main() { for (@) f(i); } }\n",
       "int i = 0; i < n; i++", "int i = n - 1; i >= 0; i--"},
      {"BoxedNumbers", "java", "class A { static void main() { if (@) f(); } }\n",
       "a.get(0) == a.get(1)", "a.get(0).equals(a.get(1))"},
      {"Precedence", "c", "int main() { if (@) f(); }\n", "k & 2 == 0", "(k & 2) == 0"},
      {"MissingBreakKeepsTheComment", "python", "for x in a:\n  if x:\n    f(x)  # why@\n", "",
       "\n    break"},
      {"OneLineBranch", "python", "for x in a:\n  if x:@\n", " f(x)", "\n    f(x)\n    break"},
      {"Indentation", "python", "for x in a:\n  f(x)\n@g()\n", "  ", ""},
      {"EveryCopyOfAFault", "python", "@", "f(a < 3)\nf(b < 3)\n", "f(a <= 3)\nf(b <= 3)\n"},
      {"Overflow", "c", "int main() {\n@}\n", "  int s = 0;\n  s += f();\n  printf(\"%d\", s);\n",
       "  long long s = 0;\n  s += f();\n  printf(\"%lld\", s);\n"},
      {"MaximumStartsTooHigh", "python", "b = @\nfor x in a:\n  b = max(b, x)\n", "0",
       "-(10 ** 18)"},
      {"Remainder", "python", "def f(a):\n  if a: return f(a) % M\n  return @\nf(1)\n", "a",
       "a % M"},
      {"ListForSet", "python", "@print(1 in a)\n", "a = []\na.append(1)\n",
       "a = set()\na.add(1)\n"},
      {"UnusedLimit", "python", "d = int(input())\nfor x in a:\n  far = f(x)\n  if @:\n    g()\n",
       "x", "far <= d and x"},
      {"MergedTwice", "python", "a = []\n@  else:\n    a.append(x)\n",
       "for x in r:\n  if a[-1] == x:\n    a[-1] *= 2\n",
       "merged = -1\nfor x in r:\n  if a[-1] == x and len(a) != merged:\n    merged = len(a)\n"
       "    a[-1] *= 2\n"},
      {"DepthIgnored", "python", "s = set()\ndef f(b, d):\n@  f(g(b), d + 1)\nf(0, 0)\n",
       "  if b in s: return\n  s.add(b)\n", "  if (d, b) in s: return\n  s.add((d, b))\n"},
      {"SharedByCalls", "c++",
       "int t[3];\nvoid f() {\n@  t[0] = 1;\n  f();\n}\nint main() { f(); }\n", "",
       "  int t[3] = {};\n"},
      {"InvariantTest", "python", "def f(c):\n@    g(d)\nf(1)\n",
       "  for d in r:\n    h(d)\n    if c: return\n", "  if c: return\n  for d in r:\n    h(d)\n"},
      {"UnusedRounds", "python", "d = int(input())\n@:\n  f(q)\n", "while q", "for _ in range(d)"},
      {"UnusedRoundsInC", "c", "int d;\nint main() {\n  scanf(\"%d\", &d);\n  @ { f(); }\n}\n",
       "while (q)", "for (int step = 0; step < d && q; step++)"},
      {"OldCellTested", "python", "x, y = f()\nnx, ny = x + 1, y + 1\nif @: g()\n",
       "x < 3 and y < 3", "nx < 3 and ny < 3"},
      {"NothingFound", "python", "def f(q):\n  while q:\n    if g(): return (-1, -1)\n@f(1)\n", "",
       "  return (-1, -1)\n"},
      {"StopsBeforeZero", "python", "for i in range(n, @, -1): f(i)\n", "0", "-1"},
      {"UnusedImport", "python", "f(0)\n@f(1)\n", "from pandas import DataFrame\n", ""},
      {"LocalFile", "python", "import sys\n@f(1)\n", "sys.stdin = open('a')\n", ""},
      {"FlagSetAlike", "python", "on = False\nif f(on): on = @\nelse: on = True\n", "True",
       "False"},
      {"InfinityTooSmall", "c", "int least = @;\nint main() {}\n", "987654321", "2147483647"},
      {"NotSorted", "python", "a = [int(x) for x in input().split()]\n@print(a[0])\n", "",
       "a.sort()\n"},
      {"NotSplit", "python", "a, b = map(int, @)\n", "input()", "input().split()"},
      {"PrintedChoice", "c++", "int main() { cout << @; }\n", "a ? 1 : 2", "(a ? 1 : 2)"},
      {"TypedSample", "java", "class A { static void main() { Scanner in = new Scanner(@); } }\n",
       "sample", "System.in"},
      {"CountOfCases", "c++", "int main() {\n  int t;\n  @\n  while (t--) solve(1, 2);\n}\n",
       "cin >> t;", "t = 1;"},
      {"CountOfCasesInTheLoop", "python", "for t in range(@):\n  f(t)\n", "int(input())", "1"},
      {"LabelledAnswer", "python", "t, a = f()\nprint(@)\n", "f'#{t} {a}'", "a"},
      {"Annotation", "python", "def f(@):\n  return a\nf(1)\n", "a: tuple(int, int)", "a"},
      {"UpdateBeforeTheRest", "python",
       "def f(d):\n  global a\n@    h()\n    return\n  f(d + 1)\nf(0)\n",
       "  if d == 5:\n    a = max(a, g())\n", "  a = max(a, g())\n  if d == 5:\n"},
      {"TieByIndex", "python",
       "for i in range(n):\n  d = f() - a[i][1]\n  if @:\n    b = d\n    at = i\n", "d < b",
       "d < b or (d == b and a[i][1] < a[at][1])"},
      {"NotSimultaneous", "python", "a = f()\n@",
       "for k in r:\n  x, y = g(a, k)\n  a[x][y] = 0\n  n += 1\n",
       "before = [row[:] for row in a]\nfor k in r:\n  x, y = g(before, k)\n  if a[x][y] != 0:\n   "
       " n += 1\n  a[x][y] = 0\n"},
      {"OneCallTooFew", "python", "def f(): pass\ndef g(): pass\n@g()\nf()\ng()\nf()\n", "",
       "f()\n"},
      {"ChosenAgain", "python", "def f(s):\n  for i in range(s, 9):\n    f(@)\nf(0)\n", "s + 1",
       "i + 1"},
      {"RemovedInTheLoop", "python", "a = f()\nfor x in @:\n  a.remove(x)\n", "a", "a[:]"},
      {"RemovedAtTheCounter", "java",
       "class A { static void main() { for (int i = 0; i < n; i++) {\n  a.remove(i);@\n} } }\n", "",
       "\n  i--;"},
      {"OldValue", "c++", "int main() { while (f()) { int next = now.keys | 1; g(@); } }\n",
       "now.keys", "next"},
      {"CountedTwice", "python", "n += len(@)\n", "hit", "set(hit)"},
      {"OnlyPrintIsForDebugging", "java", "class A { static void main() {\n@  out.write(a);\n} }\n",
       "  System.out.println(n);\n", ""},
      {"ResultInAGlobal", "python", "def f():\n  global a\n  a = 1\na = 0\n@\n", "print(f())",
       "f()\nprint(a)"},
      {"PassedTable", "python", "def f(t):\n  t[0][0] = 1\nb = g()\nf(@)\n", "b",
       "[row[:] for row in b]"},
      {"NextLevelNotMarked", "python",
       "v = f()\nv[0][0] = 1\nwhile q:\n  p = []\n  while q:\n    x, y = q.pop()\n@    "
       "p.append((x, y))\n  q = p\n",
       "", "    v[x][y] = 1\n"},
      {"DistanceFromTheStart", "python",
       "n = f()\nwhile q:\n  x, d = q.pop()\n  q.append((x, @ + 1))\n", "n", "d"},
      {"Brackets", "python", "print(@)\n", "max[a]", "max(a)"},
      {"OneCellTransposed", "python", "for x in r:\n  if a@: f(a[x][y])\n", "[y][x]", "[x][y]"},
      {"OwnTableForEachRoute", "python", "q = f()\n@  q.append((x, y, k, v))\n",
       "while q:\n  x, y, k, v = q.pop(0)\n",
       "seen = set()\nwhile q:\n  x, y, k, v = q.pop(0)\n  if (x, y, frozenset(k)) in seen:\n    "
       "continue\n  seen.add((x, y, frozenset(k)))\n"},
      {"StateTakenAgain", "c++", "@    q.push(g(t.x, t.y, t.k));\n  }\n}\n",
       "#include <vector>\nint main() {\n  Q q;\n  while (q.size()) {\n    T t = q.front();\n    "
       "q.pop();\n",
       "#include <vector>\n#include <set>\nint main() {\n  Q q;\n  std::set<std::vector<int>> "
       "seen;\n  while (q.size()) {\n    T t = q.front();\n    q.pop();\n    if "
       "(!seen.insert({t.x, t.y, t.k}).second) continue;\n"},
      {"InputNotCounted", "c++",
       "int a[2][2], b;\nint main() {\n  cin >> a[0][0];\n@  b = max(b, f());\n}\n", "  b = 0;\n",
       "  b = max(b, a[0][0]);\n"},
      {"InputNotCountedKeepsATest", "c++",
       "int a[2][2], b;\nint main() {\n  cin >> a[0][0];\n@  b = max(b, f());\n  if (b == 0) "
       "g();\n}\n",
       "", "  b = max(b, a[0][0]);\n"},
      {"ReturnInTheLoop", "python",
       "def f():\n  for x in a:\n    for y in x:\n      g(y)\n@  h()\nf()\n", "      return\n",
       "  return\n"},
      {"KeysCollide", "java", "class A { static void main() { s.add(x + @ + y); } }\n", R"("")",
       R"(",")"},
      {"KeysCollideInPython", "python", "s.add(str(x) + @str(y))\n", "", R"("," + )"},
      {"TestedInTwoWays", "c", "int main() { if ((k & j) == j) f(); if ((k & j) @) g(); }\n", "> 0",
       "== j"},
      {"Misspelt", "c++", "int main() { cout << @; }\n", R"("Yes\n")", R"("YES\n")", "Yes", "YES"},
      {"InfinityPrinted", "python", "INF = 9999\nd = f(INF)\nprint(@)\n", "d",
       "0 if d >= INF else d", "9999", "0"},
      {"ModulusFromTheAnswer", "c++", "int main() { int a = f(); cout << @; }\n", "a", "a % 10007",
       "10946", "939"},
      {"RemainderAtEachStep", "python", "a = f()\na[i] = @\nprint(a[n] % 15746)\n",
       "a[i - 1] + a[i - 2]", "(a[i - 1] + a[i - 2]) % 15746"},
      {"NoLineEnd", "c", "int main() {\n  printf(\"%d\", f());@\n}\n", "", "\n  printf(\"\\n\");",
       "12", "1\n2"},
      {"ListPrinted", "python", "a = f()\nprint(@a)\n", "", "*", "[1, 2]", "1 2"},
      {"TrueDivision", "python", "print(a @ 2)\n", "/", "//"},
      {"ChangedInTheCall", "java", "class A { static void main(int d) { main(@); } }\n", "d++",
       "d + 1"},
      {"LastForLargest", "python", "a = f()\nprint(@)\n", "a[n - 1]", "max(a)"},
      {"AroundTheStart", "python",
       "def f(s):\n  q = [s]\n  while q:\n    t = q.pop(0)\n    q.append(g(@))\nf(1)\n", "s", "t"},
      {"StackOrder", "python", "s.extend(@)\n", "a[v]", "reversed(a[v])"},
      {"SortedDownwards", "python", "a.sort(@)\n", "", "reverse=True"},
      {"FirstEntries", "python", "n = int(input())\n@", "d[1] = 1\nd[2] = 2\n",
       "if n > 1:\n    d[1] = 1\nif n > 2:\n    d[2] = 2\n"},
      {"StaleVariable", "python", "for _ in r:\n  a = f()\nfor i in s:\n  @\n", "if g(a): h(a)",
       "if g(i): h(i)"},
      {"CountedFromOne", "c++", "string s, t;\nint main() { cin >> s >> t; if (@) f(); }\n",
       "s[i] == t[j]", "s[i - 1] == t[j - 1]"},
      {"ChoicesSwapped", "c", "int main() { return a ? @; }\n", "b : c", "c : b"},
      {"ProductOverflows", "c", "int main() {\n@}\n", "  int s = 0;\n  s += a * b;\n",
       "  long long s = 0;\n  s += (long long) a * b;\n"},
      {"FixedDepth", "python",
       "n = int(input())\ndef f(d):\n  if d == @: return\n  f(d + 1)\nf(0)\n", "n", "5"},
      {"CountedWithItsDistance", "python", "n += len(@)\n", "hit", "{t[1:] for t in hit}"},
      {"IndexRepeatedInSomeCopies", "python",
       "for i in range(9):\n  for j in range(9):\n@    f(a[i][j])\n",
       "    f(a[j][j])\n    f(a[j][j])\n", "    f(a[j][i])\n    f(a[j][i])\n"},
      {"PowerTooSmall", "python", "far = int(@)\n", "10e4", "1e9"},
      {"ReadAsLong", "java", "class A { static void main() { @ } }\n", "int k = in.nextInt();",
       "long k = in.nextLong();"},
      {"WrongModulus", "python", "m = @\nprint(a % m)\n", "99999", "10007", "10946", "939"},
      {"DigitCode", "c++", "int main() { for (char c : s) n += c@; }\n", "", " - '0'"},
      {"OneWayEdge", "python", "for _ in r:\n  a, b = input().split()\n  g[a].append(b)@\n", "",
       "\n  g[b].append(a)"},
      {"SkippedIfTheSame", "c", "int main() {\n  @\n}\n", "if (a != b) f();", "f();"},
      {"ArraySize", "c++", "#define N @\nint a[N];\nint main() {}\n", "20", "21"},
  };
}

class Proposed : public testing::TestWithParam<Fault> {};

TEST_P(Proposed, AmongTheLikelyEdits) {
  const Fault& fault = GetParam();
  const auto with = [&](const std::string& part) {
    return std::string(fault.program).replace(fault.program.find('@'), 1, part);
  };
  const auto syntax = parse_as(fault.language, with(fault.wrong));
  std::vector<std::string> results;
  for (const Edit& edit : propose_edits(*syntax, {{99}, fault.output, fault.answer})) {
    if (edit.cost < 4) results.push_back(splice(syntax->text(), edit.changes));
  }
  EXPECT_THAT(results, testing::Contains(with(fault.right)));
}

INSTANTIATE_TEST_SUITE_P(Fix, Proposed, testing::ValuesIn(faults()),
                         [](const auto& fault) { return fault.param.name; });

TEST(Edits, LeaveAFunctionThatIsNeverCalledAlone) {
  const auto syntax = parse_as("python", "def f(a):\n  return f(a < 7)\nprint(1)\n");
  for (const Edit& edit : propose_edits(*syntax, {})) {
    EXPECT_THAT(splice(syntax->text(), edit.changes), testing::HasSubstr("f(a < 7)"));
  }
}

TEST(Edits, IncludeTheUnlikelyOnes) {
  const auto syntax =
      parse_as("python", "for i in range(k, 9):\n  a[s] = 1\nif a:\n  f()\nelse:\n  g()\n");
  std::vector<std::string> results;
  for (const Edit& edit : propose_edits(*syntax, {}))
    results.push_back(splice(syntax->text(), edit.changes));
  EXPECT_THAT(results, testing::Contains(testing::HasSubstr("range(0, 9)")));
  EXPECT_THAT(results, testing::Contains(testing::HasSubstr("a[s] = i")));
  EXPECT_THAT(results, testing::Contains(testing::EndsWith("if a:\n  f()\n")));
}

TEST(Edits, DoNotReadTheInputBackwards) {
  const auto syntax = parse_as("c++", "int main() { for (int i = 0; i < n; i++) cin >> a[i]; }\n");
  for (const Edit& edit : propose_edits(*syntax, {})) EXPECT_NE(edit.cause, say::loop_direction());
}

TEST(Edits, ForAnotherSymptomGoLater) {
  const auto syntax = parse_as("python", "a = f()\nprint(a)\n");
  const auto cost = [&](const char* answer) {
    const std::vector<Edit> edits = propose_edits(*syntax, {{}, "7", answer});
    return std::ranges::find(edits, say::no_minus_one(), &Edit::cause)->cost;
  };
  EXPECT_LT(cost("-1"), cost("8"));
}

TEST(Syntax, RefusesWhatIsTooLongOrTooDeep) {
  EXPECT_FALSE(parse_as("c", std::string(max_source_bytes + 1, ' ')));
  EXPECT_FALSE(
      parse_as("c", "int a = " + std::string(300, '(') + '1' + std::string(300, ')') + ';'));
  EXPECT_TRUE(
      parse_as("c", "int a = " + std::string(100, '(') + '1' + std::string(100, ')') + ';'));
}

/// Changes `a` to `b`, and adds a line after the last.
FixedFile fixed_copy_of(const std::string& bytes) {
  const judge::SourceFile file = judge::source_file("my p.py", bytes);
  const std::size_t a = file.text.find('a');
  const std::size_t end = file.text.find_last_not_of('\n') + 1;
  return apply_to_file(file, {{a, a + 1, "b"}, {end, end, "\nz"}});
}

TEST(FixedFile, KeepsTheEncodingAndTheLineEnds) {
  for (const char* encoding : {"UTF-8", "CP949", "UTF-16LE"}) {
    for (const std::string line_end : {"\n", "\r\n", "\r"}) {
      for (const std::string& last : {line_end, std::string()}) {
        const std::string mark = encoding[0] == 'U' ? std::string(utf8_bom) : "";
        const auto saved = [&](const char* snippet) {
          return recode(fill(snippet, {mark, line_end, last}), "UTF-8", encoding);
        };
        EXPECT_EQ(fixed_copy_of(saved("$0a # 궁수$1y # 적$2")).bytes,
                  saved("$0b # 궁수$1y # 적$1z$2"));
      }
    }
  }
}

TEST(FixedFile, HasADiffThatPatchApplies) {
  for (const std::string bytes : {"a\n1\n2\n3\n4\n5\n6\n7\n8\ny\n", "x\r\na\r\ny\r\n", "a\ny",
                                  "\xEF\xBB\xBF"
                                  "a\n"}) {
    const test::Scratch scratch;
    const std::string path = scratch.write("my p.py", bytes);
    const FixedFile fixed = fixed_copy_of(bytes);
    const auto patch =
        test::run_shell("cd " + scratch.path() + " && patch --binary -F0 -p1", fixed.diff);
    EXPECT_EQ(patch.out, "patching file 'my p.py'\n") << fixed.diff;
    EXPECT_EQ(read_file(path), fixed.bytes);
  }
}

}  // namespace
}  // namespace gridwit::debug
