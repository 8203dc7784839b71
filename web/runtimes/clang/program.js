// Runs a linked C or C++ program. WebAssembly lets undefined behaviour pass where Linux might not, and the other way
// round, so a run that has some counts only if its result is shown not to depend on it.

import { deepRecursion, unclearMemory } from "../wasi/messages.js";
import { Process, Stop, isStackOverflow } from "../wasi/process.js";
import { codeStart } from "./binary.js";
import { stackBytes } from "./compiler.js";
import { missingReturn, undefinedBehaviour, wildIndex } from "./messages.js";

/** @typedef {import("../../engine/protocol.js").Run} Run */
/** @typedef {import("../../engine/protocol.js").RunRequest} RunRequest */
/** @typedef {import("../../engine/protocol.js").Text} Text */
/** @typedef {import("./compiler.js").Range} Range */
/** @typedef {Run | {unsupported: import("../../engine/protocol.js").Unsupported}} Result */

const pageBytes = 65536;
const leastPadding = 256;

/** A fault of the program, in the words of a sanitizer. */
class Fault extends Error {
  /** @param {string} message @param {string | Text} natively  The signal that it brings, or why that is unknown. */
  constructor(message, natively) {
    super(message);
    this.natively = natively;
  }
}

/** The checks that end a run. @type {Record<string, [string, string | Text]>} */
const fatalChecks = {
  __ubsan_handle_type_mismatch_minimal_abort: ["use of a null pointer", "SIGSEGV"],
  __ubsan_handle_missing_return_minimal: ["the function ended without returning a value", missingReturn],
  __ubsan_handle_divrem_overflow_minimal_abort: ["division by zero", "SIGFPE"],
  __ubsan_handle_shift_out_of_bounds_minimal_abort: ["shift exponent is too large or negative", "SIGABRT"],
  ...Object.fromEntries(["add", "sub", "mul", "negate"].map((name) =>
    [`__ubsan_handle_${name}_overflow_minimal_abort`, ["signed integer overflow", "SIGABRT"]])),
  __wrap_abort: ["abort() was called", "SIGABRT"],
};
const indexChecks =
  ["__ubsan_handle_out_of_bounds_minimal", "__ubsan_handle_local_out_of_bounds_minimal", "gridwit_outside"];
/** All that a program may import besides WASI. */
export const importNames =
  [...Object.keys(fatalChecks), ...indexChecks, "__wrap_sbrk", "gridwit_assertion", "gridwit_check_clock"];

/** The browser's words differ. @param {WebAssembly.RuntimeError} trap */
function faultOf({ message }) {
  if (/by zero|unrepresentable|integer overflow/i.test(message)) return new Fault("division by zero", "SIGFPE");
  if (/out of bounds/i.test(message)) return new Fault("memory access out of bounds", "SIGSEGV");
  return new Fault(message, undefinedBehaviour(message));
}

export class Program {
  /**
   * @param {import("./llvm.js").Llvm} llvm
   * @param {import("./compiler.js").Linked} linked
   * @param {import("../../engine/protocol.js").BuildRequest} request
   */
  constructor(llvm, { wasm, globals }, { mode, inputFiles, files }) {
    this.llvm = llvm;
    this.wasm = wasm;
    this.module = new WebAssembly.Module(wasm);
    this.mode = mode;
    this.inputFiles = inputFiles;
    this.name = files[0].name;
    /** @type {Range[] | undefined} */
    let sorted;
    this.globals = () => (sorted ??= globals().toSorted((a, b) => a.start - b.start));
    /** @type {Map<string, number | null>} */
    this.lines = new Map();
  }

  dispose() {}

  /** Where a wild index lands. @param {WebAssembly.Memory} memory */
  paddings(memory) {
    const globals = this.globals();
    const gaps = globals.slice(1).map(({ start }, before) => ({ start: globals[before].end, end: start }));
    // Far below any stack in use. It stands for the elements just outside a vector or a string.
    gaps.push({ start: pageBytes, end: pageBytes + leastPadding });
    return gaps
      .filter(({ start, end }) => end - start >= leastPadding)
      .map(({ start, end }) => new Uint8Array(memory.buffer, start, end - start));
  }

  /** @param {RunRequest} request @returns {Result} */
  run(request) {
    const first = this.execute(request, 0);
    if (!first.wild || "unsupported" in first.result) return first.result;
    const second = this.execute(request, 1);
    const same = "exit" in second.result && second.result.exit === first.result.exit &&
      (first.result.exit !== "finished" || second.result.output === first.result.output);
    return same && !first.spilled && !second.spilled ? first.result : this.refusal(first.wild, wildIndex);
  }

  /**
   * @param {RunRequest} request
   * @param {number} filler  The byte that the padding around the globals holds.
   * @returns {{result: Result, wild?: Error, spilled: boolean}}  `wild` has the stack of the first bad index.
   */
  execute(request, filler) {
    const process = new Process(request, this.inputFiles);
    /** @type {Error | undefined} */
    let wild;
    let heap = 0;
    const noteIndex = () => {
      if (this.mode === "sanitized") throw new Fault("index out of bounds", "SIGABRT");
      if (this.mode === "release") wild ??= new Error();
      return pageBytes;
    };
    /** @type {WebAssembly.ModuleImports} */
    const env = {
      ...Object.fromEntries(indexChecks.map((name) => [name, noteIndex])),
      gridwit_check_clock: () => process.checkClock(),
      gridwit_assertion: (/** @type {number} */ address) => {
        const bytes = new Uint8Array(memory.buffer, address);
        const message = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
        // The debugger knows libstdc++'s words for it.
        const words = message.includes("empty") ? `${message}: !this->empty()` : message;
        throw new Fault(words, undefinedBehaviour(message));
      },
      __wrap_sbrk: (/** @type {number} */ bytes) => {
        // Natively only what is touched counts: half of all that a growing vector has had, and maybe none of one block.
        if (bytes >>> 0 > 2 * (request.bytes + heap)) throw new Fault("allocation is too large", unclearMemory);
        if (heap + bytes > 2 * request.bytes) throw new Stop("memory_limit");
        const start = initialBytes + heap;
        heap += bytes;
        const lack = initialBytes + heap - memory.buffer.byteLength;
        if (lack > 0) memory.grow(Math.ceil((lack + heap / 4) / pageBytes));
        return start;
      },
    };
    for (const [name, [message, natively]] of Object.entries(fatalChecks)) {
      env[name] = () => {
        throw new Fault(message, natively);
      };
    }
    const instance = new WebAssembly.Instance(this.module, { env, wasi_snapshot_preview1: process.wasi.wasiImport });
    const { memory, __stack_pointer: stackPointer } =
      /** @type {{memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global}} */ (instance.exports);
    const initialBytes = memory.buffer.byteLength;
    // Only the part of a static array that is used counts natively.
    if (this.mode === "release" && initialBytes - stackBytes > request.bytes &&
      this.globals().reduce((sum, { start, end }) => sum + end - start, 0) > request.bytes) {
      return { result: { unsupported: { line: null, reason: unclearMemory } }, spilled: false };
    }
    if (filler) for (const padding of this.paddings(memory)) padding.fill(filler);
    /** @type {Result} */
    let result;
    try {
      const exitCode = process.wasi.start(/** @type {any} */ (instance)) & 255;
      result = process.ended({ exit: exitCode === 0 ? "finished" : "crashed", exitCode, bytes: heap });
      if (heap > request.bytes) result = { unsupported: { line: null, reason: unclearMemory } };
    } catch (ending) {
      result = process.result(ending) ?? this.failure(process, ending, stackPointer.value >>> 0 > stackBytes);
    }
    const spilled = Boolean(wild) && this.paddings(memory).some((padding) => padding.some((byte) => byte !== filler));
    return { result, wild, spilled };
  }

  /** @param {Process} process @param {unknown} ending @param {boolean} stackIsFull @returns {Result} */
  failure(process, ending, stackIsFull) {
    if (!(ending instanceof Error)) throw ending;
    if (stackIsFull || isStackOverflow(ending)) return this.refusal(ending, deepRecursion);
    if (ending instanceof RangeError) return this.refusal(ending, unclearMemory);
    const fault = ending instanceof WebAssembly.RuntimeError ? faultOf(ending) : ending;
    if (!(fault instanceof Fault)) throw ending;
    const { natively } = fault;
    if (typeof natively !== "string" && this.mode === "release") return this.refusal(ending, natively);
    const run = process.ended({ exit: "crashed", signal: typeof natively === "string" ? natively : "SIGABRT" });
    if (this.mode === "sanitized") {
      run.error = `${this.name}:${this.lineOf(ending) ?? 0}: runtime error: ${fault.message}\n`;
    }
    return run;
  }

  /** @param {Error} error @param {Text} reason */
  refusal(error, reason) {
    return { unsupported: { line: this.mode === "quick" ? null : this.lineOf(error), reason } };
  }

  /** The innermost line of the program on an error's stack. Safari's stacks have no addresses. @param {Error} error */
  lineOf({ stack = "" }) {
    const addresses = [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)]
      .map(([, at]) => (Number(at) - codeStart(this.wasm)).toString(16));
    const key = addresses.join();
    if (key && !this.lines.has(key)) {
      const { printed } = this.llvm.run(["addr2line", "-i", "-e", "program", ...addresses], { program: this.wasm });
      const places = printed.split("\n").map((place) => place.replace(/^[./]*/, "").split(":"));
      const own = places.find(([file, line]) => file === this.name && parseInt(line) > 0);
      this.lines.set(key, own ? parseInt(own[1]) : null);
    }
    return this.lines.get(key) ?? null;
  }
}
