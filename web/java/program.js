// Builds Java for the Runtime of web/engine/protocol.js.

import { compile } from "./compiler.js";
import * as arrays from "./runtime/arrays.js";
import * as numbers from "./runtime/numbers.js";
import * as objects from "./runtime/objects.js";
import * as process from "./runtime/process.js";
import * as strings from "./runtime/strings.js";

/** @import { Runtime } from "../engine/protocol.js" */
/** @import { Refusal } from "./refusal.js" */

const SUPPORT = { ...arrays, ...numbers, ...objects, ...process, ...strings };

/** @param {Refusal} refusal */
const unsupported = ({ line, reason }) => ({ unsupported: { line: line || null, reason } });

/** @type {Runtime["build"]} */
export function build({ files, mode, inputFiles }) {
  try {
    const { code, errors } = compile(files);
    // Only `debug` builds so, and it drops the mutants whose lines are named. The user's own program gets no verdict.
    if (errors.length && mode === "quick") {
      return { compileError: errors.map(({ file, line, message }) => `${file}:${line}: error: ${message}\n`).join("") };
    }
    if (errors.length) return unsupported(errors[0]);
    /** @type {process.Hooks} */
    const hooks = new Function("support", `"use strict";const{${Object.keys(SUPPORT)}}=support;${code}`)(SUPPORT);
    return {
      program: {
        run(request) {
          objects.resetHashes();
          return process.run(hooks, request, inputFiles);
        },
        dispose() {},
      },
    };
  } catch (error) {
    return unsupported(process.asRefusal(error));
  }
}
