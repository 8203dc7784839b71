// Asks this machine's g++ which names each standard header declares; see web/runtimes/clang/source.js.

import { execFileSync } from "node:child_process";

/** Those of the precompiled header. */
export const standardHeaders = `algorithm array bitset cassert cctype cerrno cfloat chrono cinttypes climits cmath
  complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list fstream functional
  initializer_list iomanip ios iosfwd iostream istream iterator limits list map memory new numeric optional ostream
  queue random set sstream stack stdexcept string string_view tuple type_traits unordered_map unordered_set utility
  valarray variant vector assert.h ctype.h float.h inttypes.h limits.h malloc.h math.h memory.h stdbool.h stddef.h
  stdint.h stdio.h stdlib.h string.h time.h unistd.h`.split(/\s+/);

const keywords = new Set(`alignas alignof and asm auto bool break case char char8_t char16_t char32_t class concept
  const const_cast consteval constexpr constinit continue decltype default delete do double else enum explicit extern
  false final float for friend goto if inline int long namespace new noexcept not nullptr operator or private protected
  public register reinterpret_cast requires return short signed sizeof static static_assert static_cast std struct
  switch template this thread_local throw true typedef typename typeof union unsigned using virtual void volatile
  wchar_t while`.split(/\s+/));
/** What stands before a brace whose contents a program sees. */
const visibleScope = / namespace std( __attribute__)?$| inline namespace | extern "C(\+\+)?"$| enum\b(?! class)/;

/**
 * The macros, and the names outside all brackets but those of `namespace std`, `extern "C"` and enums.
 * @param {string} text
 */
function declaredNames(text) {
  const names = new Set([...text.matchAll(/^#define (\w+)/gm)].map((match) => match[1]));
  /** Whether each open bracket hides what it holds. @type {boolean[]} */
  const open = [];
  let head = "";
  const tokens = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:::\s*)?\w+|[(){};]/g;
  for (const [token] of text.replace(/^#.*/gm, "").matchAll(tokens)) {
    if (token === "(" || token === "{") open.push(token === "(" || !visibleScope.test(head));
    else if (token === ")" || token === "}") open.pop();
    else if (!open.includes(true)) {
      // A member that is defined outside its class has "::" before it.
      if (!token.startsWith("::") || / using( \w+)?$/.test(head)) names.add(token.replace("::", "").trim());
      head += ` ${token}`;
    }
    if ("{};".includes(token)) head = "";
  }
  return [...names].filter((name) => /^[a-z]/i.test(name) && !keywords.has(name));
}

/** @returns {import("../runtimes/clang/source.js").GnuNames} */
export function gnuNames() {
  const headers = [...standardHeaders, "bits/stdc++.h"];
  /** @param {string} standard */
  function owners(standard) {
    const declared = headers.map((header) => new Set(declaredNames(execFileSync(
      "g++", [`-std=${standard}`, "-E", "-dD", "-P", "-x", "c++", "-"],
      { input: `#include <${header}>\n`, encoding: "utf8", maxBuffer: 2 ** 26 }))));
    const all = new Set(declared.flatMap((names) => [...names]));
    const bits = (/** @type {string} */ name) => declared.map((names) => Number(names.has(name))).join("");
    return Object.fromEntries([...all].map((name) => [name, bits(name)]));
  }
  const standards = ["gnu++14", "gnu++17", "gnu++20"].map((standard) => [standard, owners(standard)]);
  return { headers, standards: Object.fromEntries(standards) };
}
