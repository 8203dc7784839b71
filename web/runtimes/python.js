// Runs Python programs on CPython in WebAssembly. Each run starts from an image of the interpreter's memory.

import { File } from "@bjorn3/browser_wasi_shim";

import { Interpreter } from "./python/interpreter.js";
import { deepRecursion, lacking, unclearMemory, wideNumber } from "./wasi/messages.js";
import { Process, Sink, Stop, fileOf, isStackOverflow, place } from "./wasi/process.js";

/** @typedef {import("../engine/protocol.js").BuildRequest} BuildRequest */
/** @typedef {import("../engine/protocol.js").Run} Run */
/** @typedef {import("../engine/protocol.js").RunRequest} RunRequest */
/** @typedef {import("../engine/protocol.js").Text} Text */
/** @typedef {{unsupported: import("../engine/protocol.js").Unsupported}} Refusal */

const mebibyte = 2 ** 20;
/** The limits of the launcher's own work. */
export const launcherRequest = { input: "", seconds: 60, bytes: 256 * mebibyte, outputBytes: mebibyte, parameter: "" };
export const libraryPath = "lib/python314.zip";
/** Memory cannot shrink, so an interpreter that has grown past this is replaced. */
const mostKeptBytes = 128 * mebibyte;

class Python {
  /** @param {WebAssembly.Module} module @param {WebAssembly.Module | null} trampoline @param {File} library */
  constructor(module, trampoline, library) {
    this.library = library;
    this.create = () => new Interpreter(module, trampoline, new Process(launcherRequest, []));
    this.interpreter = this.create();
  }

  /**
   * @param {Uint8Array[]} image
   * @param {string} call  Of a function in launcher.py.
   * @param {RunRequest} request
   * @param {string[]} inputFiles
   * @param {Record<string, string>} files
   * @returns {Run | Refusal | null}  Null if the call returned.
   */
  launch(image, call, request, inputFiles, files) {
    if (this.interpreter.memory.buffer.byteLength > Math.min(request.bytes, mostKeptBytes)) {
      this.interpreter = this.create();
    }
    const { interpreter } = this;
    interpreter.restore(image);
    const process = (interpreter.process = new Process(request, inputFiles));
    const refusal = new Sink();
    place(process.root.dir, ".refusal", refusal);
    place(process.root.dir, libraryPath, this.library);
    for (const [name, text] of Object.entries(files)) place(process.root.dir, name, fileOf(text));
    try {
      interpreter.execute(`__import__('sys').launcher.${call}`);
      return null;
    } catch (ending) {
      const run = process.result(ending);
      if (run && !refusal.text) return { ...run, bytes: interpreter.usedBytes };
      if (!run) this.askForLine();
      const [kind, line, name] = refusal.text.split(" ");
      if (kind === "time_limit" || kind === "memory_limit") return process.ended({ exit: kind });
      const reasons = { lacking: lacking(name), wide: wideNumber, stack: deepRecursion };
      const reason = run ? reasons[/** @type {keyof reasons} */ (kind)] : reasonFor(ending);
      return { unsupported: { line: Number(line) || null, reason } };
    }
  }

  /** The frames of a run that was cut off are still in the memory. */
  askForLine() {
    try {
      this.interpreter.exports.PyGILState_Ensure();
      this.interpreter.execute("__import__('sys').launcher.refuse_here('cut')");
    } catch {
      // It ends by exiting. If the interpreter is too broken for that, the line stays unknown.
    }
  }
}

/** @param {unknown} ending @returns {Text} */
function reasonFor(ending) {
  if (ending instanceof Stop && typeof ending.why !== "string") return ending.why;
  if (isStackOverflow(ending)) return deepRecursion;
  if (ending instanceof RangeError) return unclearMemory;
  throw ending;
}

/**
 * @param {import("../engine/protocol.js").Assets} assets
 * @returns {Promise<import("../engine/protocol.js").Runtime>}
 */
export async function load(assets) {
  const [module, trampoline, library, ...start] = await Promise.all([
    assets.bytes("python-wasm").then((bytes) => WebAssembly.compile(bytes)),
    // It needs WebAssembly GC.
    assets.bytes("python-trampoline")
      .then((bytes) => (WebAssembly.validate(bytes) ? WebAssembly.compile(bytes) : null)),
    assets.bytes("python-library"),
    assets.bytes("python-data"),
    assets.bytes("python-heap"),
  ]);
  const python = new Python(module, trampoline, new File(library, { readonly: true }));

  /** @param {BuildRequest} request */
  function build({ files, mode, inputFiles }) {
    const sources = Object.fromEntries(files.map(({ name, text }) => [name, text]));
    const words = files.flatMap(({ text }) => text.match(/^.*\bimport\b.*$/gm) ?? []).join(" ").replace(/\W/g, " ");
    const call = `prepare(${mode === "quick" ? "True" : "False"})`;
    const failure = python.launch(start, call, launcherRequest, [], { ...sources, ".words": words });
    if (failure) return "unsupported" in failure ? failure : { compileError: failure.error ?? "" };
    let image = python.interpreter.image();

    /** @param {RunRequest} request @returns {Run | Refusal} */
    function run(request) {
      const result = /** @type {Run | Refusal} */ (python.launch(image, "run()", request, inputFiles, sources));
      // With pointers of 64 bits, objects are up to twice as large.
      const unclear = "exit" in result && result.exit === "finished" && 2 * (result.bytes ?? 0) > request.bytes;
      return unclear ? { unsupported: { line: null, reason: unclearMemory } } : result;
    }
    return { program: { run, dispose: () => void (image = []) } };
  }
  return { build, slowdown: 4 };
}
