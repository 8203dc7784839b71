// One run of a translated program: its limits, its files, and how it ends.

import { Refusal, unsupported } from "../refusal.js";
import { Fault } from "./fault.js";

/** @import { Run, RunRequest, Unsupported } from "../../engine/protocol.js" */
/** @import { JavaObject } from "./objects.js" */

/**
 * @typedef {object} Hooks  What a translated program offers.
 * @property {() => void} reset
 * @property {() => void} main
 * @property {(name: string, message: string | null) => JavaObject} exception
 * @property {(error: JavaObject) => string} describe
 */

const STEPS_BETWEEN_CHECKS = 2000;
const MAX_FRAMES = 12; // as the command's JVM
const MAX_ERROR_CHARACTERS = 1 << 14;

class Stop {
  /** @param {Run["exit"]} exit @param {number} exitCode */
  constructor(exit, exitCode = 0) {
    this.exit = exit;
    this.exitCode = exitCode;
  }
}

/**
 * @type {RunRequest & {hooks: Hooks, inputFiles: string[], deadline: number, written: Map<string, string>,
 *   line: number | null}}
 */
let current;

export function checkTime() {
  if (performance.now() > current.deadline) throw new Stop("time_limit");
  return STEPS_BETWEEN_CHECKS;
}

/** @param {number} bytes that Java would need at least */
export function checkMemory(bytes) {
  if (bytes > current.bytes) throw new Stop("memory_limit");
}

/** @param {number} status */
export function systemExit(status) {
  throw new Stop(status & 255 ? "crashed" : "finished", status & 255);
}

/** @param {string} what @returns {never} */
export function refuse(what) {
  throw unsupported(null, what);
}

/** Bytes are characters here, which is right only for ASCII. @param {string} text */
export function ascii(text) {
  return /[^\0-\x7f]/.test(text) ? refuse("bytes that are not ASCII") : text;
}

/** @param {string} path "" for standard input */
export function readFile(path) {
  if (path === ".parameter" && current.parameter) return current.parameter;
  return !path || current.inputFiles.includes(path) ? ascii(current.input) : refuse(`reading the file ${path}`);
}

/** @param {string} path */
export function createFile(path) {
  if (path !== "output.txt" && path !== ".trace") refuse(`writing the file ${path}`);
  current.written.set(path, "");
}

/** @param {string} path "1" and "2" are standard output and error @param {string} text */
export function writeFile(path, text) {
  const all = (current.written.get(path) ?? "") + text;
  current.written.set(
    path,
    path === "2" && all.length > 2 * MAX_ERROR_CHARACTERS ? all.slice(-MAX_ERROR_CHARACTERS) : all,
  );
  if (path !== ".trace" && all.length > current.outputBytes) throw new Stop("output_limit");
}

/** Null if no Java code may see it. @param {any} error @returns {JavaObject | null} */
function asJava(error) {
  if (error?.javaClass) return error;
  if (error instanceof Fault) return current.hooks.exception(error.name, error.message);
  // Java's null is the only null that translated code handles. A fault of ours would speak of undefined.
  const isNull = error instanceof TypeError && /of null|is null$|^null is not/.test(error.message);
  return isNull ? current.hooks.exception("NullPointerException", null) : null;
}

/** @param {unknown} error */
export function caught(error) {
  const exception = asJava(error);
  if (exception) return exception;
  throw error;
}

/** @param {unknown} error @param {string} place as in "Main.solve(Main.java" @param {number} line */
export function unwind(error, place, line) {
  const exception = asJava(error);
  if (!exception) current.line ??= line;
  else if (line && (exception.frames ??= []).length < MAX_FRAMES) exception.frames.push(`\tat ${place}:${line})\n`);
  return exception ?? error;
}

/** @param {JavaObject} exception */
export const stackTrace = (exception) => exception.frames?.join("") ?? "";

/** @param {() => boolean} initializer */
export function initialize(initializer) {
  try {
    return initializer();
  } catch (error) {
    caught(error);
    return refuse("an exception in a static initializer");
  }
}

/** @param {Hooks} hooks */
function runMain(hooks) {
  try {
    hooks.main();
    return new Stop("finished");
  } catch (error) {
    writeFile("2", `Exception in thread "main" ${hooks.describe(caught(error))}`);
    return new Stop("crashed", 1);
  }
}

/** @param {unknown} error @returns {Refusal} */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  if (!/call stack|too much recursion/i.test(String(error))) return unsupported(null, String(error));
  return new Refusal(
    null,
    "the recursion is deeper than the browser allows, and may be endless",
    "재귀가 브라우저가 허용하는 것보다 깊습니다. 끝나지 않는 재귀일 수도 있습니다",
  );
}

/**
 * @param {Hooks} hooks @param {RunRequest} request @param {string[]} inputFiles @returns {Run | {unsupported:
 * Unsupported}}
 */
export function run(hooks, request, inputFiles) {
  const start = performance.now();
  const written = new Map();
  current = { ...request, hooks, inputFiles, written, deadline: start + 1000 * request.seconds, line: null };
  let stop;
  try {
    hooks.reset();
    stop = runMain(hooks);
  } catch (error) {
    if (!(error instanceof Stop)) return { unsupported: { line: current.line, reason: asRefusal(error).reason } };
    stop = error;
  } finally {
    hooks.reset(); // Lets go of what the program kept.
  }
  return {
    ...stop,
    output: written.get("1") || (written.get("output.txt") ?? ""),
    error: written.get("2") ?? "",
    trace: written.get(".trace") ?? "",
    seconds: (performance.now() - start) / 1000,
  };
}
