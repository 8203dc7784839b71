/** @typedef {import("./protocol.js").Language} Language */

/**
 * `signs` are things that programs in the language write, and others seldom do.
 * @type {Record<Language, {runtime: string, file: string, signs: RegExp[]}>}
 */
export const languages = {
  python: {
    runtime: "python",
    file: "main.py",
    signs: [/^[ \t]*def \w+ ?\(.*:/m, /^(from [\w.]+ )?import [\w., *]+$/m, /\bin range ?\(/,
      /^[ \t]*(if|elif|for|while) [^{};\n]*: *$/m, /^[ \t]*print ?\(.*\) *$/m, /\binput ?\(\)(?!\s*[;{])/,
      /\bsys\.stdin\b|\bopen\(0\)/],
  },
  javascript: {
    runtime: "javascript",
    file: "main.js",
    signs: [/\brequire ?\(["'`]/, /\bconsole\.log ?\(/, /\bprocess\.std(in|out)\b/, /\bfunction\b ?\w* ?\(/,
      /\b(const|let) (\w+ ?=|\[)/, /[=!]==|\) ?=>/],
  },
  java: {
    runtime: "java",
    file: "Main.java",
    signs: [/\bimport +(static +)?java\./, /\bSystem\.(in|out)\b/, /\bvoid +main ?\( ?(final )?String\b/,
      /\bpublic +(class|static)\b/],
  },
  c: {
    runtime: "clang",
    file: "main.c",
    signs: [/^[ \t]*# *include *[<"]/m, /\bint +main ?\(/, /(?<!\.)\b(scanf|printf) ?\(/, /^[ \t]*#define\b/m],
  },
  "c++": {
    runtime: "clang",
    file: "main.cpp",
    signs: [/^[ \t]*# *include *<(\w+|bits\/.*)>/m, /\busing +namespace\b|\bstd::/, /\bc(in ?>>|out ?<<)/],
  },
};

/** The language with the most signs in `text`, or null if there is none. @param {string} text */
export function detectLanguage(text) {
  const lines = text.slice(0, 100_000).split(/\r\n?|\n/).map((line) => line.slice(0, 300));
  const code = lines.join("\n").replace(/\/\*[^]*?(\*\/|$)/g, "").replace(/^[ \t]*(\/\/|# ).*/gm, "");
  const count = (/** @type {Language} */ name) => languages[name].signs.filter((sign) => sign.test(code)).length;
  // Much C++ has only C's headers, but it then uses what C lacks.
  const beyondC = /\b(template|class|nullptr|operator|auto)\b|\b(int|bool|char) ?&|\bnew +\w/.test(code) ||
    (/\b(bool|true|false)\b/.test(code) && !/stdbool|#define +(bool|true)|typedef.*\bbool\b/.test(code)) ||
    (/^struct +\w+/m.test(code) && !/\btypedef\b|\bstruct +\w+[ *]+\w/.test(code));
  /** @type {[Language, number][]} */
  const scores = [
    [count("c++") > 0 || beyondC ? "c++" : "c", count("c") + count("c++")],
    ["java", count("java")],
    ["python", count("python")],
    ["javascript", count("javascript")],
  ];
  const [language, score] = scores.reduce((best, other) => (other[1] > best[1] ? other : best));
  return score > 0 ? language : null;
}
