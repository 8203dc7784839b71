// Rewrites a program so that one synchronous call can run it to its end, or stop it. Its lines keep their numbers.
//  - Each loop and each function counts down `$fuel`, and calls `$refuel` when that is used up.
//  - Async functions become generators, which `$async` drives with the run's own promises.
//  - The text that goes to `eval` is rewritten too.

import { parse } from "acorn";
import { full } from "acorn-walk";

/** A construct or a part of Node.js that the page lacks. */
export class Missing {
  /** @param {string} name @param {number | null} [line] */
  constructor(name, line = null) {
    this.name = name;
    this.line = line;
  }
}

/** @typedef {{at: number, end: number, text: string, order: number}} Change */

const tick = "--$fuel<0&&$refuel()";

/** @param {string} text */
function syntaxOf(text) {
  try {
    return parse(text, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true });
  } catch (error) {
    try {
      parse(text, { ecmaVersion: "latest", sourceType: "module" });
    } catch {
      throw error;
    }
    throw new Missing("ES modules", /** @type {any} */ (error).loc.line);
  }
}

/** Throws Missing, or acorn's SyntaxError. @param {string} source @returns {string} */
export function instrument(source) {
  const text = source.replace(/^#!/, "//");
  /** @type {Change[]} */
  const changes = [];
  // Nodes come children first. At one place, inner ones close first, and then outer ones open first.
  const open = (/** @type {number} */ at, /** @type {string} */ code, end = at) => {
    const breaks = text.slice(at, end).replace(/[^\n]/g, "");
    changes.push({ at, end, text: code + breaks, order: 1e9 - changes.length });
  };
  const close = (/** @type {number} */ at, /** @type {string} */ code) =>
    changes.push({ at, end: at, text: code, order: changes.length });

  /** Drops the word from the start of a function, a method or a property. @param {any} node */
  function dropAsync(node) {
    const at = text.indexOf("async", node.start);
    open(at, "", at + "async".length);
  }

  /** @param {any} node */
  function rewriteFunction(node) {
    const { body } = node;
    if (node.async && node.generator) throw new Missing("async function*", node.loc.start.line);
    const [before, after] = node.async ? ["$async(function*(){", "}.apply(this,arguments))"] : ["", ""];
    if (node.expression) {
      open(body.start, node.async ? `${before}${tick};return(` : `(${tick},`);
      close(body.end, `)${after}`);
    } else {
      const start = body.body.findLast((/** @type {any} */ statement) => statement.directive)?.end ?? body.start + 1;
      close(start, `;${tick};${node.async ? `return ${before}` : ""}`);
      close(body.end - 1, after);
    }
    if (node.async && text.startsWith("async", node.start)) dropAsync(node);
  }

  /** @param {any} node */
  function rewriteLoop(node) {
    let head = `${tick};`;
    if (node.await) {
      const target = text.slice(node.left.start, node.left.end);
      if (/\/\/|\bawait\b|\basync\b|=>|\bfunction\b/.test(target)) throw new Missing("for await", node.loc.start.line);
      open(node.right.start, "$each(");
      open(node.start, "for(const $item of ", node.right.start);
      close(node.right.end, ")");
      const assignment = `${target.replace(/\n/g, " ")}=$item.value`;
      head += `if(!(yield $item.next()))break;${node.left.declarations ? assignment : `(${assignment})`};`;
    }
    open(node.body.start, `{${head}`);
    close(node.body.end, "}");
  }

  full(syntaxOf(text), (/** @type {any} */ node) => {
    if (/Function(Declaration|Expression)$/.test(node.type)) {
      rewriteFunction(node);
    } else if (/^(For|While|DoWhile).*Statement$/.test(node.type)) {
      rewriteLoop(node);
    } else if ((node.type === "MethodDefinition" || node.method) && node.value.async) {
      dropAsync(node);
    } else if (node.type === "AwaitExpression") {
      // A line that began with a bracket would continue the one above.
      open(node.start, "$same(yield(", node.start + "await".length);
      close(node.end, "))");
    } else if (node.type === "CallExpression" && node.callee.name === "eval" && node.arguments.length === 1) {
      open(node.arguments[0].start, "$instrument((");
      close(node.arguments[0].end, "))");
    } else if (node.type === "ImportExpression") {
      throw new Missing("import()", node.loc.start.line);
    }
  });

  let done = 0;
  let result = "";
  for (const change of changes.sort((one, other) => one.at - other.at || one.order - other.order)) {
    result += text.slice(done, change.at) + change.text;
    done = change.end;
  }
  return result + text.slice(done);
}
