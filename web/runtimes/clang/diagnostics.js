// Reads clang's messages, and tells the errors that gcc is sure to give too.

import { ownSuffix } from "./source.js";

/** @typedef {{file: string, line: number, message: string}} Diagnostic */

/**
 * One that lies in the library gets the place in the program that led to it.
 * @param {string} printed @param {"error" | "warning"} kind
 */
export function diagnosticsOf(printed, kind) {
  /** @type {Diagnostic[]} */
  const found = [];
  let open = false;
  for (const [, file, line, level, message] of printed.matchAll(/^(.+?):(\d+):\d+: (?:fatal )?(\w+): (.*)$/gm)) {
    const place = { file, line: Number(line) };
    if (level === kind) found.push({ ...place, message });
    if (level !== "note") open = level === kind;
    const last = found[found.length - 1];
    if (open && last.file.startsWith("/") && !file.startsWith("/")) Object.assign(last, place);
  }
  return found;
}

/** @param {string} text */
export const withOwnNames = (text) => text.replaceAll(ownSuffix, "");

const punctuation = /^(expected '[;)}\]]'|extraneous closing brace|missing terminating)/;
const windowsHeader = /^'((?:windows|conio|tchar|crtdbg|stdafx|pch)\.h)' file not found/i;
const unknownName = /^(?:use of undeclared identifier|unknown type name) '(\w+)'/;
const clashingName = /^reference to '(\w+)' is ambiguous|^redefinition of '(\w+)' as different/;
/** Without C++20, these read as a missing semicolon or an unknown name. */
const modernWord = /^(concept|requires|consteval|constinit|co_\w+|ranges|views|numbers|char8_t)$/;
/** No version of g++ declares these through a header of another subject, as Visual C++ does. */
const cstringName = /^(mem(set|cpy|move|cmp)|str(len|cpy|cmp))$/;
/** Words of gcc or of a processor, which no header declares. */
const builtInWord = /^(_(?!_int64$)|typeof$|asm$)/;

/**
 * The error in gcc's words, which src/judge/ reads for its advice, or null if gcc might not give it.
 * @param {Diagnostic} error  The first.
 * @param {import("./source.js").Source} source
 * @param {boolean} cpp
 */
export function certainError({ message }, source, cpp) {
  const header = windowsHeader.exec(message)?.[1];
  if (header) return `fatal error: ${header}: No such file or directory`;
  if (!source.hasKnownHeaders || source.lineOf(modernWord)) return null;
  if (punctuation.test(message)) return `error: ${message}`;
  if (cpp && message.startsWith("'main' must return")) return "error: ‘::main’ must return ‘int’";
  const unknown = unknownName.exec(message)?.[1];
  const own = withOwnNames(unknown ?? "");
  const lacksCstring = cstringName.test(own) && !source.sees("gnu++14", own) && !source.sees("gnu++20", own);
  if (unknown && ((cpp && lacksCstring) || (!builtInWord.test(own) && !source.inLibrary(own)))) {
    const advice = lacksCstring ? `\n note: ‘${own}’ is defined in header ‘<cstring>’` : "";
    return `error: ‘${own}’ was not declared in this scope${advice}`;
  }
  const [, ambiguous, again] = clashingName.exec(message) ?? [];
  const name = ambiguous ?? again;
  if (!cpp || !name || !source.sees("gnu++14", name) || !source.sees("gnu++20", name)) return null;
  const clash = ambiguous ? `reference to ‘${name}’ is ambiguous` : `‘${name}’ redeclared as different kind of entity`;
  return `error: ${clash}\n/usr/include/: note: the library declares it too`;
}
