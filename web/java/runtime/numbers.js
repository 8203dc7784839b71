// Java's arithmetic. A long is a number while that is exact and a bigint beyond, so === and < work on it.

import { Fault } from "./fault.js";

/** @typedef {number | bigint} Long */

const { isSafeInteger } = Number;

/** @param {bigint} value @returns {Long} */
export function toLong(value) {
  const wrapped = BigInt.asIntN(64, value);
  return isSafeInteger(Number(wrapped)) ? Number(wrapped) : wrapped;
}

/** @template {Long} T @param {T} value */
export function divisor(value) {
  if (value === 0) throw new Fault("ArithmeticException", "/ by zero");
  return value;
}

/** @param {Long} a @param {Long} b */
export function longAdd(a, b) {
  return typeof a === "number" && typeof b === "number" && isSafeInteger(a + b) ? a + b : toLong(BigInt(a) + BigInt(b));
}

/** @param {Long} a @param {Long} b */
export function longSubtract(a, b) {
  return typeof a === "number" && typeof b === "number" && isSafeInteger(a - b) ? a - b : toLong(BigInt(a) - BigInt(b));
}

/** Adding zero turns -0 into 0. @param {Long} a @param {Long} b */
export function longMultiply(a, b) {
  return typeof a === "number" && typeof b === "number" && isSafeInteger(a * b)
    ? a * b + 0
    : toLong(BigInt(a) * BigInt(b));
}

/** @param {Long} a @param {Long} b */
export function longDivide(a, b) {
  divisor(b);
  return typeof a === "number" && typeof b === "number" ? (a - (a % b)) / b + 0 : toLong(BigInt(a) / BigInt(b));
}

/** @param {Long} a @param {Long} b */
export function longRemainder(a, b) {
  divisor(b);
  return typeof a === "number" && typeof b === "number" ? (a % b) + 0 : toLong(BigInt(a) % BigInt(b));
}

/** @param {Long} value @returns {value is number} */
const isInt = (value) => typeof value === "number" && (value | 0) === value;

/** @param {Long} a @param {Long} b */
export const longAnd = (a, b) => (isInt(a) && isInt(b) ? a & b : toLong(BigInt(a) & BigInt(b)));
/** @param {Long} a @param {Long} b */
export const longOr = (a, b) => (isInt(a) && isInt(b) ? a | b : toLong(BigInt(a) | BigInt(b)));
/** @param {Long} a @param {Long} b */
export const longXor = (a, b) => (isInt(a) && isInt(b) ? a ^ b : toLong(BigInt(a) ^ BigInt(b)));

const POWERS = Array.from({ length: 64 }, (_, bits) => Number(1n << BigInt(bits)));

/** @param {Long} a @param {number} bits */
export function longShiftLeft(a, bits) {
  const shifted = typeof a === "number" ? a * POWERS[bits & 63] : NaN;
  return isSafeInteger(shifted) ? shifted : toLong(BigInt(a) << BigInt(bits & 63));
}

/** @param {Long} a @param {number} bits */
export function longShiftRight(a, bits) {
  return typeof a === "number" ? Math.floor(a / POWERS[bits & 63]) : toLong(a >> BigInt(bits & 63));
}

/** @param {Long} a @param {number} bits */
export function longShiftUnsigned(a, bits) {
  return a >= 0 ? longShiftRight(a, bits) : toLong(BigInt.asUintN(64, BigInt(a)) >> BigInt(bits & 63));
}

/** @param {Long} value */
export const longToInt = (value) => (typeof value === "number" ? value | 0 : Number(BigInt.asIntN(32, value)));

/** Rounding to a double first would round twice, so the lost bits are kept as one. @param {Long} value */
export function longToFloat(value) {
  return Math.fround(Number(typeof value === "bigint" && value & 2047n ? (value & ~2047n) | 2048n : value));
}

/** @param {number} value */
export const doubleToInt = (value) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;

/** @param {number} value @returns {Long} */
export function doubleToLong(value) {
  if (Math.abs(value) < POWERS[53]) return Math.trunc(value) + 0;
  if (Number.isNaN(value)) return 0;
  return value >= POWERS[63] ? (1n << 63n) - 1n : BigInt(Math.max(value, -POWERS[63]));
}

/** @param {number} value */
export const doubleBits = (value) =>
  toLong(new BigInt64Array(Float64Array.of(Number.isNaN(value) ? NaN : value).buffer)[0]);
/** @param {number} value */
export const floatBits = (value) => new Int32Array(Float32Array.of(Number.isNaN(value) ? NaN : value).buffer)[0];

/** Java promises an exact power of integers, and JavaScript does not. @param {number} base @param {number} exponent */
export function power(base, exponent) {
  const rough = base ** exponent;
  const isWhole = Number.isInteger(base) && Number.isInteger(exponent) && exponent >= 0 && Number.isFinite(rough);
  if (!isWhole || Math.abs(base) < 2) return rough;
  return Math.abs(rough) < POWERS[40] ? Math.round(rough) : Number(BigInt(base) ** BigInt(exponent));
}

/** @param {number} value */
export function doubleText(value) {
  if (!Number.isFinite(value)) return String(value);
  const size = Math.abs(value);
  if (size === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const text = size >= 1e-3 && size < 1e7 ? String(value) : value.toExponential().replace(/e\+?/, "E");
  return text.includes(".") ? text : text.replace(/E|$/, ".0$&");
}

/** @param {number} value */
export function floatText(value) {
  let digits = 2;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return doubleText(value === 0 ? value : Number(value.toPrecision(digits)));
}

/**
 * As %.2f: Java rounds the shortest decimal half up.
 * @param {number} value finite, not negative @param {number} places
 */
export function fixedText(value, places) {
  const [mantissa, exponent] = value.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const shift = BigInt(Number(exponent) - digits.length + places + 2);
  const tenths = shift < 0n ? BigInt(digits) / 10n ** -shift : BigInt(digits) * 10n ** shift;
  const text = String((tenths + 5n) / 10n).padStart(places + 1, "0");
  return places ? `${text.slice(0, -places)}.${text.slice(-places)}` : text;
}
