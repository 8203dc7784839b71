// What every reference can do. A String is a string and a Boolean a boolean; arrays are in arrays.js.

import { Fault } from "./fault.js";
import { refuse } from "./process.js";

/** @typedef {{name: string, simpleName: string, supertypes: Set<string>}} JavaClass */

/**
 * @typedef {object} JavaObject
 * @property {JavaClass} javaClass
 * @property {(other: Reference) => boolean} equals
 * @property {() => number} hashCode
 * @property {(other: Reference) => number} compareTo
 * @property {string[]} [frames]  Of an exception.
 */

/** @typedef {JavaObject | string | boolean | unknown[]} Reference */

/** @param {string} name @param {string} simpleName @param {string[]} supertypes @returns {JavaClass} */
export const defineClass = (name, simpleName, supertypes) => ({ name, simpleName, supertypes: new Set(supertypes) });

/** @param {string[]} names */
const builtIn = (...names) =>
  defineClass(`java.lang.${names[0]}`, names[0], [
    ...[...names, "Object", "Comparable"].map((name) => `java.lang.${name}`),
    "java.io.Serializable",
  ]);
const STRING = builtIn("String", "CharSequence");
const BOOLEAN = builtIn("Boolean");
const ARRAY = defineClass("[", "[]", ["java.lang.Object", "java.lang.Cloneable", "java.io.Serializable"]);

/** @template T @param {T | null} value */
export function notNull(value) {
  if (value === null) throw new Fault("NullPointerException", null);
  return value;
}

/** @param {Reference} value */
export function classOf(value) {
  if (typeof value !== "object") return typeof value === "string" ? STRING : BOOLEAN;
  return Array.isArray(value) ? ARRAY : value.javaClass;
}

/** @param {Reference | null} value @param {string} name */
export const isInstance = (value, name) => value !== null && classOf(value).supertypes.has(name);

/** @param {Reference | null} value @param {string} name */
export function checkCast(value, name) {
  if (value === null || isInstance(value, name)) return value;
  throw new Fault("ClassCastException", `class ${classOf(value).name} cannot be cast to class ${name}`);
}

/** Two equal strings may or may not be one object in Java. @param {Reference | null} a @param {Reference | null} b */
export function sameReference(a, b) {
  return a === b && (typeof a !== "string" || refuse("== on strings; compare them with equals"));
}

/** @param {Reference} a @param {Reference | null} b */
export const equals = (a, b) =>
  typeof a !== "object" || Array.isArray(a) ? a === b : a.equals(/** @type {Reference} */ (b));

/** @type {WeakMap<object, number>} */
const identityHashes = new WeakMap();
let lastHash = 0;

/** Makes each run hash alike. */
export function resetHashes() {
  lastHash = 1;
}

/** Any number is right, so these come from a xorshift generator. @param {object} value */
export function identityHash(value) {
  if (!identityHashes.has(value)) {
    lastHash ^= lastHash << 13;
    lastHash ^= lastHash >>> 17;
    lastHash ^= lastHash << 5;
    identityHashes.set(value, lastHash >>> 1);
  }
  return identityHashes.get(value);
}

/** @param {Reference} value */
export function hashCode(value) {
  if (typeof value === "object") return Array.isArray(value) ? identityHash(value) : value.hashCode();
  if (typeof value === "boolean") return value ? 1231 : 1237;
  let hash = 0;
  for (let i = 0; i < value.length; i++) hash = (Math.imul(hash, 31) + value.charCodeAt(i)) | 0;
  return hash;
}

/** @param {Reference | null} value @returns {string} */
export function text(value) {
  if (Array.isArray(value)) refuse("an array as text, which Java prints as an address");
  return value === null || typeof value !== "object" ? String(value) : value.toString();
}

/** @param {Reference} a @param {Reference} b */
export function compareTo(a, b) {
  const own = classOf(a);
  if (typeof a === "object" && "compareTo" in a && own === /** @type {JavaObject?} */ (b)?.javaClass)
    return a.compareTo(b);
  if (
    own !== (b === null ? own : classOf(b)) &&
    (own.name.startsWith("java.") || classOf(b).name.startsWith("java."))
  ) {
    refuse("comparing objects of different classes");
  }
  if (typeof a === "object") return /** @type {JavaObject} */ (checkCast(a, "java.lang.Comparable")).compareTo(b);
  if (typeof a === "boolean" || typeof b !== "string") return Number(a) - Number(notNull(b));
  for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return a.charCodeAt(i) - b.charCodeAt(i);
  return a.length - b.length;
}

/** @param {object} value */
export const cloneObject = (value) => Object.assign(Object.create(Object.getPrototypeOf(value)), value);
