// The parts of String and of parsing numbers that JavaScript's own methods nearly do.

import { Fault } from "./fault.js";
import { toLong } from "./numbers.js";
import { notNull } from "./objects.js";
import { ascii, refuse } from "./process.js";

/** @param {string} string @param {number} index */
export function charAt(string, index) {
  if (index >= 0 && index < string.length) return string.charCodeAt(index);
  throw new Fault("StringIndexOutOfBoundsException", `String index out of range: ${index}`);
}

/** @param {string} string @param {number} begin @param {number} end */
export function substring(string, begin, end = string.length) {
  if (begin >= 0 && begin <= end && end <= string.length) return string.slice(begin, end);
  throw new Fault("StringIndexOutOfBoundsException", `begin ${begin}, end ${end}, length ${string.length}`);
}

/** @param {string} string */
export function trim(string) {
  let [begin, end] = [0, string.length];
  while (begin < end && string[begin] <= " ") begin++;
  while (begin < end && string[end - 1] <= " ") end--;
  return string.slice(begin, end);
}

/** @param {string} string */
export function toChars(string) {
  const codes = new Array(string.length);
  for (let i = 0; i < codes.length; i++) codes[i] = string.charCodeAt(i);
  return codes;
}

/** @param {number[]} codes */
export const fromChars = (codes) => codes.map((code) => String.fromCharCode(code)).join("");

// What the two languages read alike: plain characters, \d \s \w, escaped punctuation, simple classes, groups, counts.
const ESCAPE = String.raw`\\[dDsSwWtnr!-/:-@[-\`{-~ ]`;
const QUANTIFIER = String.raw`(?:(?:[*+?]|\{\d+(?:,\d*)?\})\??)?`;
const ATOM = String.raw`${ESCAPE}|\[(?!\^\])\^?(?:${ESCAPE}|[^\\[\]&])+\]|[^\\[\](){}*+?|^$]|\)`;
const SHARED_SYNTAX = new RegExp(String.raw`^(?:(?:${ATOM})${QUANTIFIER}|\((?:\?:)?|[|^$])*$`);

/** @param {string} pattern @param {string} string to be searched @param {string} flags */
function regex(pattern, string, flags) {
  // Java's $ also matches before a last line break.
  const differs = !SHARED_SYNTAX.test(ascii(notNull(pattern))) || (pattern.includes("$") && /[\r\n]/.test(string));
  // They differ on the blanks and line breaks outside ASCII, and on surrogate pairs.
  if (/[\s\x85\ud800-\udfff]/.test(string.replace(/[\t-\r ]/g, ""))) ascii(string);
  return differs ? refuse(`the regular expression ${pattern}`) : new RegExp(pattern, flags);
}

/** @param {string} string @param {string} pattern @param {number} limit */
export function split(string, pattern, limit) {
  let parts = [];
  if (limit <= 0 && (pattern === " " || pattern === "," || pattern === "")) {
    parts = string.split(pattern);
    if (pattern === "") parts.push("");
  } else {
    let begin = 0;
    for (const { index, 0: match } of string.matchAll(regex(pattern, string, "g"))) {
      if (parts.length === limit - 1) break;
      if (index > 0 || match) parts.push(string.slice(begin, index));
      begin = index + match.length;
    }
    parts.push(string.slice(begin));
  }
  if (limit === 0 && string) while (parts.at(-1) === "") parts.pop();
  return parts;
}

/** @param {string} string @param {string} pattern @param {string} replacement @param {string} flags */
export function replaceMatches(string, pattern, replacement, flags) {
  if (/[$\\]/.test(notNull(replacement))) refuse(`the replacement ${replacement}`);
  return string.replace(regex(pattern, string, flags), replacement);
}

/** @param {string} string @param {string} pattern */
export const matches = (string, pattern) => new RegExp(`^(?:${regex(pattern, string, "").source})$`).test(string);

/** Null unless it is a number of so many bits. @param {string} string @param {number} radix @param {number} bits */
export function tryParse(string, radix, bits) {
  if (radix === 10 && bits >= 32 && /^[-+]?\d{1,9}$/.test(string)) return Number(string) + 0;
  const digits = [...ascii(string).replace(/^[-+]/, "")].map((digit) => parseInt(digit, radix));
  if (!digits.length || radix < 2 || digits.some(Number.isNaN)) return null;
  const value = digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n) * (string[0] === "-" ? -1n : 1n);
  return BigInt.asIntN(bits, value) === value ? toLong(value) : null;
}

/** @param {string | null} string @param {number} radix @param {number} bits */
export function parseInteger(string, radix, bits) {
  if (string === null) throw new Fault("NumberFormatException", "Cannot parse null string");
  const value = tryParse(string, radix, bits);
  if (value !== null) return value;
  throw new Fault(
    "NumberFormatException",
    `For input string: "${string}"${radix === 10 ? "" : ` under radix ${radix}`}`,
  );
}

/** @param {string} string */
export function parseDouble(string) {
  const plain = trim(string);
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?[fd]?$/i.test(plain)) return parseFloat(plain);
  if (/NaN|Infinity|0x/i.test(plain)) refuse(`the number ${plain}`);
  throw new Fault("NumberFormatException", plain ? `For input string: "${plain}"` : "empty String");
}
