// Java's arrays are plain arrays, which are much quicker to make than typed ones.

import { Fault } from "./fault.js";
import { classOf, isInstance } from "./objects.js";
import { checkMemory, checkTime, refuse } from "./process.js";

/** @import { Reference } from "./objects.js" */
/** @typedef {unknown[] & {elementClass?: string}} JavaArray */

const MAX_ELEMENTS = 30_000_000;
let elementsSinceCheck = 0;

/** Counts work that no loop of the program sees. @param {number} elements */
function charge(elements) {
  if ((elementsSinceCheck += elements) < 100_000) return;
  elementsSinceCheck = 0;
  checkTime();
}

/** @param {number} elements @param {number} bytes */
function checkSize(elements, bytes) {
  checkMemory(elements * bytes);
  if (elements > MAX_ELEMENTS) refuse("more than 30 million elements");
}

/** For an index at which an array seems to hold nothing. @param {JavaArray} array @param {number} index */
export function nullElement(array, index) {
  if (index >= 0 && index < array.length) return null;
  throw new Fault("ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${array.length}`);
}

/** @param {JavaArray} array @param {string | undefined} elementClass */
export function markArray(array, elementClass) {
  if (elementClass) array.elementClass = elementClass;
  return array;
}

/** @param {JavaArray} array @param {Reference | null} value */
export function checkStore(array, value) {
  if (value === null || !array.elementClass || isInstance(value, array.elementClass)) return value;
  throw new Fault("ArrayStoreException", classOf(value).name);
}

/** @param {number} length @param {unknown} zero @param {number} bytes of an element @param {string} elementClass */
export function newArray(length, zero, bytes, elementClass) {
  if (length < 0) throw new Fault("NegativeArraySizeException", String(length));
  if (length > 1000) checkSize(length, bytes);
  charge(length);
  const array = new Array(length);
  for (let i = 0; i < length; i++) array[i] = zero;
  return markArray(array, elementClass);
}

/** @param {number[]} lengths @param {unknown} zero @param {number} bytes @param {string} elementClass */
export function newArrays(lengths, zero, bytes, elementClass) {
  let elements = 1;
  for (const length of lengths) {
    if (length < 0) throw new Fault("NegativeArraySizeException", String(length));
    if (elements > 1000) checkSize(elements, 16);
    elements *= length;
  }
  checkSize(elements, bytes);
  /** @param {number} depth @returns {JavaArray} */
  function make(depth) {
    if (depth === lengths.length - 1) return newArray(lengths[depth], zero, bytes, elementClass);
    const rows = new Array(lengths[depth]);
    for (let i = 0; i < rows.length; i++) rows[i] = make(depth + 1);
    return rows;
  }
  return make(0);
}

/** @param {JavaArray} array */
export function cloneArray(array) {
  charge(array.length);
  return markArray(array.slice(), array.elementClass);
}

/** @param {JavaArray} array @param {number} from @param {number} to @param {unknown} zero */
export function copyRange(array, from, to, zero) {
  if (from < 0 || from > array.length) throw new Fault("ArrayIndexOutOfBoundsException", null);
  const copy = newArray(to - from, zero, 1, array.elementClass ?? "");
  for (let i = Math.min(to, array.length) - 1; i >= from; i--) copy[i - from] = array[i];
  return copy;
}

/**
 * System.arraycopy.
 * @param {JavaArray} source @param {number} from @param {JavaArray} target @param {number} to @param {number} count
 */
export function copyElements(source, from, target, to, count) {
  if (Math.min(source.length - from, target.length - to) < count || Math.min(from, to, count) < 0) {
    throw new Fault(
      "ArrayIndexOutOfBoundsException",
      `arraycopy: ${count} elements from index ${from} of ${source.length} to index ${to} of ${target.length}`,
    );
  }
  charge(count);
  if (source === target) target.copyWithin(to, from, from + count);
  else for (let i = 0; i < count; i++) target[to + i] = checkStore(target, /** @type {Reference} */ (source[from + i]));
}

/**
 * At least how many bytes a value takes in Java, without those `seen`.
 * @param {unknown} value @param {Set<unknown>} seen @param {number} depth @returns {number}
 */
function weigh(value, seen, depth) {
  if (typeof value !== "object" || value === null || seen.has(value) || depth === 0) return 0;
  seen.add(value);
  const parts = Array.isArray(value) ? value : Object.values(value);
  return parts.reduce((sum, part) => sum + (typeof part === "boolean" ? 1 : 4) + weigh(part, seen, depth - 1), 12);
}

/**
 * Stops a collection that grows without end before it takes the browser down.
 * @param {unknown[]} items whose last ones are a sample
 * @param {number} size @param {number} overhead bytes for each item
 */
export function checkGrowth(items, size, overhead) {
  const seen = new Set();
  // The first half of the sample takes the weight of what the items share.
  const weights = items
    .slice(-128)
    .map((item) => weigh(item, seen, 3))
    .slice(64);
  checkSize(size, overhead + weights.reduce((sum, weight) => sum + weight, 0) / 64);
}
