// Rewrites a source so that clang, with libc++ and a 32-bit target, reads it as g++ does on Linux. Lines stay in place.

/**
 * For each standard, and each name that GNU's headers declare in the global namespace or in std, the headers that do.
 * @typedef {{headers: string[], standards: Record<string, Record<string, string>>}} GnuNames
 * A set of headers is a string with a "1" or a "0" for each.
 */

/** Ends a name that is the program's own, though a header that it does not include has it too. */
export const ownSuffix = "_gridwit";

const tokenPattern = new RegExp([
  String.raw`\s+|//(?:\\\n|.)*|/\*[^]*?\*/|#\s*include\s*[<"].*?[>"]`,
  String.raw`R"([^(\s]*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`,
  String.raw`\d[\w.']*|[\p{L}_$][\p{L}\p{N}_$]*|::|->|>>|[^]`,
].join("|"), "gu");

/** What is named for `long`, and its counterpart for `long long`. */
const wider = new Map([
  ...["LONG_MAX", "LONG_MIN"].map((name) => [name, `L${name}`]),
  ...["labs", "lround", "lrint"].map((name) => [name, `l${name}`]),
  ...["atol", "stol", "stoul", "strtol", "strtoul"].map((name) => [name, `${name}l`]),
  ...["popcount", "clz", "ctz", "ffs"].map((name) => [`__builtin_${name}l`, `__builtin_${name}ll`]),
  ["ULONG_MAX", "ULLONG_MAX"],
].map(([narrow, wide]) => [narrow, wide]));

/**
 * g++ takes `int a[n] = {0}`, and clang does not. A second declarator clears the array instead.
 * @param {string} line
 */
export const withZeroedArrays = (line) => line.replace(
  /(\w+)\s*((?:\[[^\]]+\]\s*)+)=?\s*\{(?:[{},\s0]|false)*?\}(?=\s*(?:;|,\s*\w))/g,
  `$1$2, *$1_zeroed${ownSuffix} = (__builtin_memset($1, 0, sizeof $1), nullptr)`);

export class Source {
  /** @param {string} text @param {GnuNames} names */
  constructor(text, names) {
    this.names = names;
    this.parts = text.match(tokenPattern) ?? [];
    /** The places in `parts` of all but blanks and comments. */
    this.places = [...this.parts.keys()].filter((at) => !/^(\s|\/[/*])/.test(this.parts[at]));
    this.tokens = this.places.map((at) => this.parts[at]);
    this.includes = this.tokens.flatMap((token) => /^#\s*include\s*.(.*).$/.exec(token)?.[1] ?? []);
    this.hasKnownHeaders = this.includes.every((header) => names.headers.includes(header));
  }

  /** The line where these tokens first follow one another, or null. @param {RegExp[]} wanted */
  lineOf(...wanted) {
    const found = this.tokens.findIndex((_, at) => wanted.every((one, next) => one.test(this.tokens[at + next] ?? "")));
    return found < 0 ? null : this.parts.slice(0, this.places[found]).join("").split("\n").length;
  }

  /** Whether any header declares `name` under g++. @param {string} name */
  inLibrary(name) {
    return Object.values(this.names.standards).some((all) => Object.hasOwn(all, name));
  }

  /** Whether one of its own headers does. @param {string} standard @param {string} name */
  sees(standard, name) {
    const { headers, standards: { [standard]: owners } } = this.names;
    return Object.hasOwn(owners, name) && this.includes.some((header) => owners[name][headers.indexOf(header)] === "1");
  }

  /**
   * The library's names that g++ would not show to this program. Since the precompiled header has them all, they are
   * renamed: the program's own `map` then clashes with nothing, and a missing #include still shows.
   * @param {string} standard
   */
  hiddenNames(standard) {
    const { tokens } = this;
    const hidden = new Set([...new Set(tokens)].filter((name) => this.inLibrary(name) && !this.sees(standard, name)));
    // It may be a member of one of the library's classes, as in `seen.count(x)`, `p.first` and `ios::left`.
    tokens.forEach((name, at) => {
      const member = [".", "->"].includes(tokens[at - 1]) && (tokens[at + 1] === "(" || /^(first|second)$/.test(name));
      if (member || (tokens[at - 1] === "::" && /^(?!std$)[\w>]+$/.test(tokens[at - 2]))) hidden.delete(name);
    });
    return hidden;
  }

  /** With a `long` of 64 bits, and the hidden names renamed. @param {Set<string>} hidden */
  rewritten(hidden) {
    const parts = [...this.parts];
    this.tokens.forEach((token, at) => {
      parts[this.places[at]] = hidden.has(token) ? token + ownSuffix : this.replacement(token, at);
    });
    return parts.join("");
  }

  /** @param {string} token @param {number} at */
  replacement(token, at) {
    const [before, after] = [this.tokens[at - 1], this.tokens[at + 1]];
    if (token === "long" && ![before, after].some((word) => word === "long" || word === "double")) return "long long";
    if (token.startsWith('"')) {
      return token.replace(/%%|(%[-+ #0*\d.]*l)([diuxXo])/g, (all, start, end) => (start ? `${start}l${end}` : all));
    }
    if (/^\d[^.]*$/.test(token)) return token.replace(/(?<!l)l(?=u?$)/i, "LL");
    // g++ takes a main with no type.
    if (token === "main" && after === "(" && /^[;}#]/.test(before ?? ";")) return "int main";
    return wider.get(token) ?? token;
  }
}
