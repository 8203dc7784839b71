// Unary, binary and conditional operators.

import { assign, box, castNumber, convert, fits, folded, polyValue, stringCode, unbox } from "./conversions.js";
import { condition, expression, operand } from "./expressions.js";
import { integerLiteral } from "./literals.js";
import { invalid } from "./refusal.js";
import {
  BOOLEAN,
  BYTE,
  CHAR,
  FLOAT,
  INT,
  LONG,
  NULL,
  SHORT,
  VOID,
  boxed,
  capture,
  isCastable,
  isIntegral,
  isLang,
  isNumeric,
  isSubtype,
  lang,
  lub,
  promoted,
  unboxed,
} from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Value } from "./conversions.js" */
/** @import { Type } from "./types.js" */

const LONG_OPERATIONS = new Map(
  Object.entries({
    "+": "Add",
    "-": "Subtract",
    "*": "Multiply",
    "/": "Divide",
    "%": "Remainder",
    "&": "And",
    "|": "Or",
    "^": "Xor",
    "<<": "ShiftLeft",
    ">>": "ShiftRight",
    ">>>": "ShiftUnsigned",
  }),
);

/** @param {string} operator @param {Type} type @param {Value} left @param {Value} right */
function arithmetic(operator, type, left, right) {
  const [a, b] = [left.code, right.code];
  if (type === LONG) return `long${LONG_OPERATIONS.get(operator)}(${a},${b})`;
  if (type !== INT) return `${type === FLOAT ? "Math.fround" : ""}(${a}${operator}${b})`;
  if (operator === "*") return `Math.imul(${a},${b})`;
  const divides = (operator === "/" || operator === "%") && !right.constant;
  return `(${a}${operator}${divides ? `divisor(${b})` : b}|0)`;
}

/** @param {string} operator @param {Value} left @param {Value} right @param {Node} node @returns {Value | null} */
function referenceEquality(operator, left, right, node) {
  if (left.type.isPrimitive || right.type.isPrimitive || !isCastable(left.type, right.type)) return null;
  const mayBeString = (/** @type {Value} */ { type }) => type !== NULL && isSubtype(lang("String"), type);
  const interned = left.constant !== undefined && right.constant !== undefined;
  const code =
    node.file && mayBeString(left) && mayBeString(right) && !interned
      ? `(${operator === "!=" ? "!" : ""}sameReference(${left.code},${right.code}))`
      : `(${left.code}${operator}=${right.code})`;
  return folded(BOOLEAN, code, left, right);
}

/** @param {string} operator @param {Value} left @param {Value} right @param {Node} node @returns {Value | null} */
function operation(operator, left, right, node) {
  if (operator === "+" && (isLang(left.type, "String") || isLang(right.type, "String"))) {
    return folded(lang("String"), `(""+${stringCode(left)}+${stringCode(right)})`, left, right);
  }
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && !left.type.isPrimitive && !right.type.isPrimitive) {
    return referenceEquality(operator, left, right, node);
  }
  let [a, b] = [unbox(left), unbox(right)];
  const js = isEquality ? `${operator}=` : operator;
  if (a.type === BOOLEAN && b.type === BOOLEAN) {
    if (isEquality) return folded(BOOLEAN, `(${a.code}${js}${b.code})`, a, b);
    return /^[&|^]$/.test(operator) ? folded(BOOLEAN, `(!!(${a.code}${js}${b.code}))`, a, b) : null;
  }
  const accepts = /^([&|^]|<<|>>>?)$/.test(operator) ? isIntegral : isNumeric;
  if (!accepts(a.type) || !accepts(b.type)) return null;
  const shifts = /^(<<|>>)/.test(operator);
  const type = shifts ? promoted(a.type) : promoted(a.type, b.type);
  [a, b] = [castNumber(a, type), castNumber(b, shifts ? INT : type)];
  return LONG_OPERATIONS.has(operator)
    ? folded(type, arithmetic(operator, type, a, b), a, b)
    : folded(BOOLEAN, `(${a.code}${js}${b.code})`, a, b);
}

/** @param {string} operator @param {Value} left @param {Value} right @param {Node} node */
export function binary(operator, left, right, node) {
  const result = operation(operator, left, right, node);
  if (!result) throw invalid(node, `bad operand types for ${operator}: ${left.type} and ${right.type}`);
  return result;
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function binaryExpression(node, scope) {
  const operator = node.get("operator").text;
  if (operator !== "&&" && operator !== "||") {
    return binary(operator, operand(node.get("left"), scope), operand(node.get("right"), scope), node);
  }
  const when = operator === "&&" ? "whenTrue" : "whenFalse";
  const left = condition(node.get("left"), scope);
  const right = condition(node.get("right"), left[when]?.length ? scope.inner(left[when]) : scope);
  return {
    ...folded(BOOLEAN, `(${left.code}${operator}${right.code})`, left, right),
    [when]: [...(left[when] ?? []), ...(right[when] ?? [])],
  };
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function unaryExpression(node, scope) {
  const operator = node.get("operator").text;
  const inner = node.get("operand");
  if (operator === "-" && inner.type === "decimal_integer_literal") return integerLiteral(inner, true);
  if (operator === "!") {
    const test = condition(inner, scope);
    return { ...folded(BOOLEAN, `(!${test.code})`, test), whenTrue: test.whenFalse, whenFalse: test.whenTrue };
  }
  const plain = unbox(operand(inner, scope));
  if (!(operator === "~" ? isIntegral : isNumeric)(plain.type)) throw invalid(node, `bad operand type for ${operator}`);
  const value = castNumber(plain, promoted(plain.type));
  const { type, code } = value;
  if (operator === "+") return value;
  if (type === LONG) return folded(type, `longSubtract(${operator === "~" ? -1 : 0},${code})`, value);
  return folded(type, `(${operator}${code}${type === INT ? "|0" : ""})`, value);
}

/** The type of a choice among numbers or among booleans (JLS 15.25), else null. @param {Value[]} values */
function primitiveChoice(values) {
  const types = values.map((value) => unboxed(value.type));
  if (!types.every(isNumeric) && !types.every((type) => type === BOOLEAN)) return null;
  if (types.every((type) => type === types[0]))
    return values.some(({ type }) => type.isPrimitive) ? types[0] : values[0].type;
  const holdsAll = (/** @type {Type} */ narrow) =>
    types.includes(narrow) &&
    values.every(
      (value, i) => isSubtype(types[i], narrow) || (value.type === INT && fits(value, narrow, "assignment")),
    );
  return [BYTE, SHORT, CHAR].find(holdsAll) ?? promoted(...types);
}

/**
 * One of several values, as a conditional or a switch expression chooses it.
 * @param {Value[]} values @param {(codes: string[]) => string} assemble @param {Scope} scope @param {Node} node
 */
export function choice(values, assemble, scope, node) {
  return polyValue({
    fits: (target, context) => values.every((value) => fits(value, target, context)),
    emit: (target) => assemble(values.map((value) => convert(value, target, scope, node))),
    alone() {
      const plain = values.map((value) => value.poly?.alone() ?? value);
      if (plain.some(({ type }) => type === VOID)) throw invalid(node, "'void' type not allowed here");
      const type = primitiveChoice(plain) ?? capture(lub(plain.map((value) => boxed(value.type))));
      return {
        type,
        code: assemble(
          plain.map((value) => (type.isPrimitive ? assign(value, type, scope, node) : box(value, scope).code)),
        ),
      };
    },
  });
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function conditionalExpression(node, scope) {
  const test = condition(node.get("condition"), scope);
  let values = [
    expression(node.get("consequence"), scope.inner(test.whenTrue)),
    expression(node.get("alternative"), scope.inner(test.whenFalse)),
  ];
  if (values.some(({ type }) => unboxed(type).isPrimitive))
    values = values.map((value) => value.poly?.alone() ?? value);
  const chosen = choice(values, ([a, b]) => `(${test.code}?${a}:${b})`, scope, node);
  const isConstant = [test, ...values].every(({ constant }) => constant !== undefined);
  if (!primitiveChoice(values) && !(isConstant && values.every(({ type }) => !type.isPrimitive))) return chosen;
  const { type, code } = chosen.poly?.alone() ?? chosen;
  return folded(type, code, test, ...values);
}
