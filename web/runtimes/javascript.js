// Runs a program written for Node.js on the browser's own engine.

import { rememberBuiltIns } from "./javascript/built-ins.js";
import { EventLoop, LoopPromise, eachAsync, runAsync } from "./javascript/event-loop.js";
import { Missing, instrument } from "./javascript/instrument.js";
import { Emitter, NodeBuffer, installNode } from "./javascript/node.js";

/** @typedef {import("../engine/protocol.js").Run} Run */
/** @typedef {import("../engine/protocol.js").Unsupported} Unsupported */

/** Loop rounds and calls between two looks at the clock. */
const fuel = 1000;
const errorBytes = 8192;
const traceBytes = 2 ** 20;
const now = performance.now.bind(performance);
/** Thrown through the program once its run is over. If it is caught, the next loop or call throws it again. */
const over = Symbol("over");

/** @param {Missing} missing @returns {{unsupported: Unsupported}} */
const lacking = ({ name, line }) => ({
  unsupported: {
    line,
    reason: {
      en: `The page's JavaScript is not Node.js, and lacks ${name}.`,
      ko: `이 페이지의 JavaScript는 Node.js가 아니어서 다음을 지원하지 않습니다: ${name}`,
    },
  },
});

const stackReason = {
  en: "The recursion went deeper than a browser allows. It may never end, or it may be fine with Node's larger stack.",
  ko: "재귀가 브라우저의 한도보다 깊어졌습니다. 끝나지 않는 재귀일 수도 있고, 스택이 더 큰 Node.js에서는 문제가 없을 수도 있습니다.",
};
const memoryReason = {
  en: "The program asked for more memory than the browser gives.",
  ko: "프로그램이 브라우저가 주는 것보다 많은 메모리를 요구했습니다.",
};

/** The program's lines in a stack trace, the innermost first. @param {unknown} stack */
const linesOf = (stack) => [...String(stack).matchAll(/[ (@]main\.js:(\d+):/g)].map((match) => Number(match[1]));

/** @param {any} error @returns {Pick<Run, "exit" | "exitCode" | "error"> | {unsupported: Unsupported}} */
function crashOf(error) {
  const message = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${String(error)}`;
  const lines = linesOf(error?.stack).slice(0, 10);
  const own = (/** @type {Unsupported["reason"]} */ reason) => ({ unsupported: { line: lines[0] ?? null, reason } });
  if (/Maximum call stack|too much recursion/.test(message)) return own(stackReason);
  if (/allocation (failed|size overflow)|out of memory/i.test(message)) return own(memoryReason);
  const frames = lines.map((line) => `    at main.js:${line}\n`);
  return { exit: "crashed", exitCode: 1, error: `${message}\n${frames.join("")}` };
}

/** The debugger's variants come through `eval`, each many times. @type {Map<string, string>} */
const evaluated = new Map();

/** @param {unknown} text */
function instrumentForEval(text) {
  if (typeof text !== "string") return text;
  if (evaluated.size > 200) evaluated.clear();
  if (!evaluated.has(text)) evaluated.set(text, instrument(text));
  return evaluated.get(text);
}

/**
 * @param {Function} start  Takes the helpers that instrument.js names, and gives the module's function.
 * @param {string[]} inputFiles
 * @param {import("../engine/protocol.js").RunRequest} request
 * @returns {Run | {unsupported: Unsupported}}
 */
function execute(start, inputFiles, { input, seconds, outputBytes, parameter }) {
  const began = now();
  const files = new Map(inputFiles.map((name) => [name.replace(/^\.\//, ""), input]));
  if (parameter) files.set(".parameter", parameter);
  let output = "";
  let errors = "";
  let trace = "";
  /** @type {ReturnType<typeof crashOf> | undefined} */
  let ending;
  let exiting = false;

  /** @param {ReturnType<typeof crashOf>} how @returns {never} */
  function end(how) {
    if (!ending) trace = files.get(".trace") ?? "";
    ending ??= how;
    setFuel(0);
    throw over;
  }
  /** @type {import("./javascript/node.js").System} */
  const system = {
    input,
    files,
    loop: new EventLoop(),
    write(descriptor, text) {
      if (ending) throw over;
      if (descriptor === 1) output += text;
      else errors = (errors + text).slice(-errorBytes);
      if (output.length > outputBytes) end({ exit: "output_limit" });
    },
    exit(status) {
      if (status !== undefined) process.exitCode = status;
      if (!exiting) {
        exiting = true;
        process.emit("exit", process.exitCode ?? 0);
      }
      const exitCode = Number(process.exitCode ?? 0) & 255;
      return end({ exit: exitCode === 0 ? "finished" : "crashed", exitCode });
    },
    lacks: (name) => end(lacking(new Missing(name, linesOf(new Error().stack)[0]))),
  };
  const refuel = () => {
    if (ending || now() - began > seconds * 1000) end({ exit: "time_limit" });
    setFuel(fuel);
  };
  const forEval = (/** @type {unknown} */ text) => {
    try {
      return instrumentForEval(text);
    } catch (error) {
      if (error instanceof Missing) end(lacking(error));
      throw error;
    }
  };
  const [main, setFuel] = start(refuel, runAsync, eachAsync, (/** @type {unknown} */ value) => value, forEval);
  const { require, process } = installNode(system);
  const module = { exports: {} };
  Object.assign(require, { main: module });
  try {
    try {
      main.call(module.exports, module.exports, require, module, "/program/main.js", "/program");
      system.loop.run();
      system.exit(undefined);
    } catch (error) {
      if (!ending) end(crashOf(error));
    }
  } catch {
    // It is `over`, or what was thrown cannot even be printed.
  }
  ending ??= { exit: "crashed", exitCode: 1 };
  if ("unsupported" in ending) return ending;
  const error = errors + (ending.error ?? "");
  return { ...ending, output, error, seconds: (now() - began) / 1000, trace: trace.slice(0, traceBytes) };
}

/** @param {string} text @param {any} error  acorn's */
function syntaxMessage(text, error) {
  const { line, column } = error.loc;
  const code = text.split("\n")[line - 1] ?? "";
  const message = error.message.replace(/ \(\d+:\d+\)$/, "");
  return `main.js:${line}\n${code}\n${code.slice(0, column).replace(/\S/g, " ")}^\n\nSyntaxError: ${message}\n`;
}

/** @returns {Promise<import("../engine/protocol.js").Runtime>} */
export async function load() {
  /** @type {(() => boolean) | undefined} */
  let restore;
  return {
    build({ files: [{ text }], inputFiles }) {
      /** @type {Function} */
      let start;
      try {
        start = (0, eval)("(function($refuel,$async,$each,$same,$instrument){let $fuel=0;return[" +
          `function(exports,require,module,__filename,__dirname){${instrument(text)}\n},(n)=>$fuel=n]})` +
          "\n//# sourceURL=main.js");
      } catch (/** @type {any} */ error) {
        if (error.loc && !/stack space/.test(error.message)) return { compileError: syntaxMessage(text, error) };
        return lacking(error instanceof Missing ? error : new Missing(`"${error.message}"`));
      }
      /** @param {import("../engine/protocol.js").RunRequest} request */
      const run = (request) => {
        restore ??= rememberBuiltIns([LoopPromise, NodeBuffer, Emitter]);
        const result = execute(start, inputFiles, request);
        if (!restore()) throw new TypeError("the program changed a built-in object for good");
        return result;
      };
      return { program: { run, dispose() {} } };
    },
  };
}
