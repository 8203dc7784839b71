// The values of Java's literals.

import { constantValue } from "./conversions.js";
import { invalid, unsupported } from "./refusal.js";
import { toLong } from "./runtime/numbers.js";
import { CHAR, DOUBLE, FLOAT, INT, LONG, lang } from "./types.js";

/** @import { Node } from "./syntax.js" */

const ESCAPES = new Map(
  Object.entries({ b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", s: " ", "'": "'", '"': '"', "\\": "\\" }),
);

/** @param {Node} node @param {boolean} negated whether a minus stands before it, which allows one more */
export function integerLiteral(node, negated = false) {
  const text = node.text.replaceAll("_", "").toLowerCase();
  const bits = text.endsWith("l") ? 64 : 32;
  if (/^0(o|\d*[89])/.test(text)) throw invalid(node, "malformed integer");
  const value = BigInt(text.replace("l", "").replace(/^0(?=\d)/, "0o"));
  const limit = text.startsWith("0") ? 1n << BigInt(bits) : (1n << BigInt(bits - 1)) + BigInt(negated);
  if (value >= limit) throw invalid(node, "integer number too large");
  return constantValue(bits === 64 ? LONG : INT, toLong(BigInt.asIntN(bits, negated ? -value : value)));
}

/** @param {Node} node */
export function floatingLiteral(node) {
  const text = node.text.replaceAll("_", "").toLowerCase();
  const isFloat = text.endsWith("f");
  const value = isFloat ? Math.fround(parseFloat(text)) : parseFloat(text);
  if (value === Infinity || (value === 0 && /^[^e]*[1-9]/.test(text))) throw invalid(node, "number out of range");
  return constantValue(isFloat ? FLOAT : DOUBLE, value);
}

/** @param {Node} node */
function unquote(node) {
  if (node.text.startsWith('"""')) throw unsupported(node, "a text block");
  if (node.text.includes("\n")) throw invalid(node, "unclosed literal");
  return node.text.slice(1, -1).replace(/\\(?:u+(.{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))/g, (_, hex, octal, letter) => {
    const character = letter ? ESCAPES.get(letter) : String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal, 8));
    if (character === undefined) throw invalid(node, "illegal escape character");
    return character;
  });
}

/** @param {Node} node */
export const stringLiteral = (node) => constantValue(lang("String"), unquote(node));

/** @param {Node} node */
export function characterLiteral(node) {
  const text = unquote(node);
  if (text.length !== 1) throw invalid(node, "unclosed character literal");
  return constantValue(CHAR, text.charCodeAt(0));
}
