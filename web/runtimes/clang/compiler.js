// From sources to a linked program, with the standards that the command would try.

import { callback, dropNeedlessCallbacks } from "./binary.js";
import { certainError, diagnosticsOf, withOwnNames } from "./diagnostics.js";
import { languageOptions } from "./llvm.js";
import { missingInclude, mixedInput, onlyClang, wrongFormat } from "./messages.js";
import { Source, ownSuffix, withZeroedArrays } from "./source.js";

/** @typedef {import("../../engine/protocol.js").BuildRequest} BuildRequest */
/** @typedef {{compileError: string} | {unsupported: import("../../engine/protocol.js").Unsupported}} Failure */
/** @typedef {{standard: string, names?: string}} Attempt  With `names`, it uses the precompiled header. */
/** @typedef {{start: number, end: number}} Range */
/** @typedef {{wasm: Uint8Array<ArrayBuffer>, globals: () => Range[]}} Linked  Asking for `globals` takes a second. */

export const stackBytes = 64 * 2 ** 20;
/** Each of the program's globals starts at a multiple of 2 to this power, so that a wild index meets only padding. */
const paddingBits = 16;

const wordsOf = (/** @type {string} */ text) => text.split(/\s+/);
// The coverage callback stops loops. An unset number is most often 0 under gcc, and clang would make it anything.
const commonOptions = `-emit-obj -disable-llvm-verifier -discard-value-names -fno-temp-file -fno-caret-diagnostics
  -fno-spell-checking -fsanitize-coverage-type=2 -fsanitize-coverage-trace-pc -fsanitize-coverage-no-prune
  -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8 -o main.o`;
const checks = `-ferror-limit 5 -debug-info-kind=line-tables-only -dwarf-version=4 -fsanitize-minimal-runtime
  -fsanitize-system-ignorelist=/usr/ignored -fsanitize-recover=array-bounds,local-bounds
  -fsanitize=array-bounds,null,return`;
const modeOptions = {
  release: `-O1 -fwrapv -relaxed-aliasing -Wformat ${checks},local-bounds`,
  quick: "-O0 -fno-strict-return -ferror-limit 0",
  sanitized: `-O0 ${checks},signed-integer-overflow,shift-exponent,integer-divide-by-zero`,
};
const linker = `wasm-ld -m wasm32 -L/usr/lib --fatal-warnings --no-demangle --allow-undefined-file=/usr/imports
  --stack-first -z stack-size=${stackBytes} --export=__stack_pointer --wrap=sbrk --wrap=abort -o program
  --export=${callback} /usr/lib/crt1-command.o`;
const libraries = `/usr/lib/support.o -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-process-clocks
  -lwasi-emulated-signal -lclang_rt.builtins`;

const narrowArgument = /^format specifies type '(unsigned )?long long' but the argument has type (?!.*long long)/;
const hiddenName = new RegExp(`^(?:use of undeclared identifier|unknown type name|no \\w+ named) '(\\w+)${ownSuffix}'`);

/** @type {(line: number | null, reason: import("../../engine/protocol.js").Text) => Failure} */
const refusal = (line, reason) => ({ unsupported: { line, reason } });

/**
 * Raises the alignment of the named data segments, which follows each name in the section "linking".
 * @param {Uint8Array} object
 */
function padGlobals(object) {
  const text = new TextDecoder("latin1").decode(object);
  const section = text.lastIndexOf("\x07linking");
  for (const { index } of text.matchAll(/\.(?:bss|data|rodata)\.(?!\.|_ZT[VIS])/g)) {
    const alignment = index + object[index - 1];
    if (index > section && object[alignment] <= 4) object[alignment] = paddingBits;
  }
}

/** The data segments in a linker's map, whose lines start with an address, an offset and a size. @param {string} map */
function segmentsOf(map) {
  return [...map.matchAll(/^ *(\w+) +\w+ +(\w+) +\S+:\(\.(?:bss|data|rodata)\b/gm)]
    .map(([, address, size]) => ({ start: parseInt(address, 16), end: parseInt(address, 16) + parseInt(size, 16) }));
}

/**
 * As the command, C++14 for an ambiguous name and C++20 for all else. A name that could not be hidden may clash only
 * with the precompiled header.
 * @param {Attempt} attempt @param {string} message @returns {Attempt | undefined}
 */
function nextAttempt({ standard, names }, message) {
  if (standard !== "gnu++17") return undefined;
  if (message.endsWith("is ambiguous") && names === "gnu++17") return { standard, names: "gnu++14" };
  if (/is ambiguous$|^redefinition/.test(message)) return { standard: names === "gnu++17" ? standard : "gnu++14" };
  return { standard: "gnu++20" };
}

export class Compiler {
  /** @param {import("./llvm.js").Llvm} llvm @param {import("./source.js").GnuNames} names */
  constructor(llvm, names) {
    this.llvm = llvm;
    this.names = names;
    /** What the last C++ program took. Its variants are built the same way. @type {Attempt} */
    this.attempt = { standard: "gnu++17", names: "gnu++17" };
    /** The debugger's own files, which come with each variant. @type {Map<string, Uint8Array>} */
    this.helpers = new Map();
  }

  /** @param {BuildRequest} request @returns {Linked | Failure} */
  build(request) {
    const [main, ...others] = request.files;
    const object = request.mode === "release" ? this.compileProgram(main, request) : this.compileVariant(main, request);
    if (!(object instanceof Uint8Array)) return object;
    /** @type {Record<string, Uint8Array>} */
    const objects = { "main.o": object };
    for (const file of others) {
      const key = request.language + file.text;
      const made = this.helpers.get(key) ?? this.compileVariant(file, { ...request, mode: "quick" });
      if (!(made instanceof Uint8Array)) return made;
      this.helpers.set(key, (objects[`${file.name}.o`] = made));
    }
    const link = (/** @type {string[]} */ ...more) =>
      this.llvm.run([...wordsOf(linker), ...Object.keys(objects), ...wordsOf(libraries), ...more], objects);
    const { ok, printed, read } = link();
    if (!ok) return refusal(null, onlyClang(withOwnNames(printed).split("\n")[0]));
    const globals = () => segmentsOf(new TextDecoder().decode(link("--Map=map").read("map")));
    const wasm = read("program");
    dropNeedlessCallbacks(wasm);
    return { wasm, globals };
  }

  /** @param {BuildRequest["files"][0]} file @param {BuildRequest} request @returns {Uint8Array | Failure} */
  compileVariant({ name, text }, request) {
    const attempt = request.language === "c" ? { standard: "gnu11" } : this.attempt;
    const { object, printed } = this.compile(name, new Source(text, this.names), attempt, request);
    return object ?? { compileError: withOwnNames(printed) };
  }

  /** @param {BuildRequest["files"][0]} file @param {BuildRequest} request @returns {Uint8Array | Failure} */
  compileProgram({ name, text }, request) {
    const source = new Source(text, this.names);
    const unsynchronized = source.lineOf(/^sync_with_stdio$/, /^\($/, /^(false|0|NULL)$/);
    if (unsynchronized && source.lineOf(/^cin$/, /^>>$/) && source.lineOf(/^(scanf|getchar)$/, /^\($/)) {
      return refusal(unsynchronized, mixedInput);
    }
    const cpp = request.language !== "c";
    const names = source.hasKnownHeaders ? "gnu++17" : undefined;
    /** @type {Attempt | undefined} */
    let attempt = cpp ? { standard: "gnu++17", names } : { standard: "gnu11" };
    /** @type {Failure | undefined} */
    let first;
    while (attempt) {
      const { object, printed } = this.compile(name, source, attempt, request);
      if (object) {
        if (cpp) this.attempt = attempt;
        const narrow = diagnosticsOf(printed, "warning").find(({ message }) => narrowArgument.test(message));
        return narrow ? refusal(narrow.line, wrongFormat) : object;
      }
      const [error] = diagnosticsOf(printed, "error");
      if (!error) return refusal(null, onlyClang(printed.slice(0, 200)));
      const line = error.file === name ? error.line : null;
      const certain = line && certainError(error, source, cpp);
      if (certain) return { compileError: `${name}:${line}: ${certain}\n ${line} | ${text.split("\n")[line - 1]}\n` };
      const hidden = hiddenName.exec(error.message)?.[1];
      if (hidden && !source.sees("gnu++20", hidden)) return refusal(line, missingInclude(hidden));
      first ??= refusal(line, onlyClang(withOwnNames(error.message)));
      attempt = nextAttempt(attempt, error.message);
    }
    return /** @type {Failure} */ (first);
  }

  /**
   * @param {string} name @param {Source} source @param {Attempt} attempt @param {BuildRequest} request
   * @returns {{object: Uint8Array | null, printed: string}}
   */
  compile(name, source, { standard, names }, { mode, options }) {
    const cpp = standard.includes("++");
    const words = [
      ...languageOptions(standard),
      ...wordsOf(`${commonOptions} ${modeOptions[mode]}`),
      ...(names ? ["-include-pch", "/usr/all.pch", "-fno-validate-pch"] : []),
      ...[...options, "-x", cpp ? "c++" : "c", name],
    ];
    const lines = source.rewritten(names ? source.hiddenNames(names) : new Set()).split("\n");
    const run = () => this.llvm.run(words, { [name]: new TextEncoder().encode(lines.join("\n")) });
    let result = run();
    const arrays = diagnosticsOf(result.printed, "error").filter(({ message }) => message.startsWith("variable-sized"));
    if (cpp && arrays.length > 0) {
      for (const { line } of arrays) lines[line - 1] = withZeroedArrays(lines[line - 1]);
      result = run();
    }
    const object = result.ok ? result.read("main.o") : null;
    if (object) padGlobals(object);
    return { object, printed: result.printed };
  }
}
