// Translated expressions, and Java's conversions between types (JLS 5).

import { invalid, unsupported } from "./refusal.js";
import * as numbers from "./runtime/numbers.js";
import {
  BOOLEAN,
  BYTE,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  LONG,
  NULL,
  SHORT,
  VOID,
  attempt,
  boxed,
  erasure,
  isCastable,
  isLang,
  isNumeric,
  isProper,
  isSame,
  isSubtype,
  known,
  solve,
  unboxed,
} from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Constant, Variable } from "./symbols.js" */
/** @import { Type } from "./types.js" */

/**
 * @typedef {object} Value
 * @property {Type} type
 * @property {string} code  JavaScript that needs no parentheses as an operand.
 * @property {Constant} [constant]
 * @property {Poly} [poly]  Then `type` and `code` are not known yet.
 * @property {boolean} [isNew]  A new object or array, so that a raw type hides nothing in it.
 * @property {Variable[]} [whenTrue]  The pattern variables that it binds.
 * @property {Variable[]} [whenFalse]
 */

/**
 * @typedef {object} Poly  An expression whose type depends on where it stands.
 * @property {(target: Type, context: Context) => boolean} fits
 * @property {(target: Type) => string} emit  Once, after `fits`.
 * @property {() => Value} alone  With no target.
 */

/** @typedef {"strict" | "loose" | "assignment"} Context */

/** @param {Poly} poly @returns {Value} */
export const polyValue = (poly) => ({ type: NULL, code: "", poly });

/** @param {Type} type @param {Constant} constant @returns {Value} */
export function constantValue(type, constant) {
  let code = typeof constant === "string" ? JSON.stringify(constant) : String(constant);
  if (typeof constant === "bigint") code += "n";
  if (Object.is(constant, -0)) code = "-0";
  return { type, constant, code: code.startsWith("-") ? `(${code})` : code };
}

/**
 * Works `code` out now if it is a constant expression.
 * @param {Type} type @param {string} code @param {Value[]} operands
 */
export function folded(type, code, ...operands) {
  if (operands.some((operand) => operand.constant === undefined)) return { type, code };
  try {
    return constantValue(type, new Function(...Object.keys(numbers), `return ${code}`)(...Object.values(numbers)));
  } catch {
    return { type, code }; // A division by zero, which is left for the run.
  }
}

/** @param {Value} value @param {Type} to a primitive type @returns {Value} */
export function castNumber(value, to) {
  const from = value.type;
  if (from === to) return value;
  let { code } = value;
  const floating = from === FLOAT || from === DOUBLE;
  if (to === FLOAT || to === DOUBLE) {
    if (from === LONG) code = `${to === FLOAT ? "longToFloat" : "Number"}(${code})`;
    else if (to === FLOAT) code = `Math.fround(${code})`;
  } else if (to === LONG) {
    if (floating) code = `doubleToLong(${code})`;
  } else {
    if (floating || from === LONG) code = `${floating ? "double" : "long"}ToInt(${code})`;
    if (to !== INT)
      code = `(${code}${new Map([
        [BYTE, "<<24>>24"],
        [SHORT, "<<16>>16"],
        [CHAR, "&65535"],
      ]).get(to)})`;
  }
  return code === value.code ? { type: to, code, constant: value.constant } : folded(to, code, value);
}

/** Anything but a box stays as it is. @param {Value} value @returns {Value} */
export function unbox(value) {
  const type = unboxed(value.type);
  if (type === value.type) return value;
  const field = boxed(type).symbol?.findField("value");
  return { type, code: field ? `${value.code}.${field.js}` : `notNull(${value.code})` };
}

/** A Boolean is the boolean itself. @param {Value} value @param {Scope} scope @returns {Value} */
export function box({ type, code }, scope) {
  const valueOf = boxed(type)
    .symbol?.findMethods("valueOf")
    .find((method) => method.parameters[0] === type);
  const isPlain = !type.isPrimitive || type === BOOLEAN || !valueOf;
  return { type: boxed(type), code: isPlain ? code : `${scope.linker.direct(valueOf)}(${code})` };
}

/** Whether an int constant may stand for a narrower type. @param {Value} value @param {Type} target */
function narrows(value, target) {
  const narrow = [BYTE, SHORT, CHAR];
  return (
    value.constant !== undefined &&
    [...narrow, INT].includes(value.type) &&
    narrow.includes(target) &&
    castNumber(value, target).constant === value.constant
  );
}

/** @param {Value} value @param {Type} target @param {Context} context @returns {boolean} */
export function fits(value, target, context) {
  target = known(target);
  if (value.poly) return value.poly.fits(target, context);
  const { type } = value;
  if (type === VOID) return false;
  if (context === "assignment" && narrows(value, unboxed(target))) return true;
  if (type.isPrimitive === target.isPrimitive) return isSubtype(type, target);
  if (context === "strict") return false;
  if (type.isPrimitive) return isSubtype(boxed(type), target);
  return isProper(type)
    ? isSubtype(unboxed(known(type)), target)
    : attempt(() => isSubtype(unboxed(solve(type) ?? NULL), target) && solve(type) !== NULL, false);
}

/** @param {Type} type @returns {Type} */
const innermost = (type) => (type.kind === "array" ? innermost(known(type.args[0])) : type);

/**
 * The code for a value that is known to fit.
 * @param {Value} value @param {Type} target @param {Scope} scope @param {Node} node
 */
export function convert(value, target, scope, node) {
  target = known(target);
  if (value.poly) return value.poly.emit(target);
  if (target.isPrimitive) return castNumber(unbox(value), target).code;
  if (value.type.isPrimitive) {
    return box(narrows(value, unboxed(target)) ? castNumber(value, unboxed(target)) : value, scope).code;
  }
  // Values that come out of a generic type are not checked, so nothing unknown may get into one.
  if (
    node.file &&
    !value.isNew &&
    innermost(value.type).isRaw &&
    innermost(target).args.some((arg) => arg.kind !== "wildcard" || arg.upper.length)
  ) {
    throw unsupported(node, `the raw type ${value.type} as ${target}`);
  }
  return value.code;
}

/** Assignment conversion. @param {Value} value @param {Type} target @param {Scope} scope @param {Node} node */
export function assign(value, target, scope, node) {
  if (!fits(value, target, "assignment")) {
    throw invalid(node, `incompatible types: ${value.poly ? "this" : value.type} cannot be converted to ${target}`);
  }
  return convert(value, target, scope, node);
}

/** JavaScript that tests for a class. @param {Type} type @param {Node} node */
export function runtimeType(type, node) {
  if (!type.symbol) throw unsupported(node, `a test for the type ${type}`);
  return JSON.stringify(type.symbol.fullName);
}

/** @param {Value} value @param {Type} target @param {Scope} scope @param {Node} node @returns {Value} */
export function cast(value, target, scope, node) {
  const { type } = value;
  if (isNumeric(type) && isNumeric(target)) return castNumber(value, target);
  if (type !== VOID && isSame(type, target)) return { type, code: value.code, constant: value.constant };
  if (type.isPrimitive || unboxed(type).isPrimitive) {
    if (fits(value, target, "loose")) return { type: target, code: convert(value, target, scope, node) };
  } else if (target.isPrimitive && type !== NULL && target !== VOID) {
    return unbox(cast(value, boxed(target), scope, node));
  }
  if (!isCastable(type, target) || type === VOID) {
    throw invalid(node, `incompatible types: ${type} cannot be converted to ${target}`);
  }
  const erased = erasure(target);
  const needsTest = node.file && !isSubtype(erasure(type), erased);
  return { type: target, code: needsTest ? `checkCast(${value.code},${runtimeType(erased, node)})` : value.code };
}

/** As an operand of `+` on strings. @param {Value} value */
export function stringCode({ type, code }) {
  if (type === CHAR) return `String.fromCharCode(${code})`;
  if (type === DOUBLE || type === FLOAT) return `${type}Text(${code})`;
  return type.isPrimitive || isLang(type, "String") ? code : `text(${code})`;
}
