// Switch statements and switch expressions.

import { assign, unbox } from "./conversions.js";
import { expression, operand } from "./expressions.js";
import { choice } from "./operators.js";
import { invalid, unsupported } from "./refusal.js";
import { statement, statements, withTarget } from "./statements.js";
import { LONG, isIntegral, isLang, langClass } from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Value } from "./conversions.js" */
/** @import { Type } from "./types.js" */

/** @param {Type} type */
const enumConstants = (type) =>
  [...(type.symbol?.members.fields.values() ?? [])]
    .filter(({ node }) => node.find("value")?.type === "enum_constant")
    .map(({ name }) => name);

/** @param {Node} node @param {Type} type of the selector @param {Scope} scope */
function caseValue(node, type, scope) {
  if (type.symbol?.kind === "enum") {
    const ordinal = enumConstants(type).indexOf(node.text);
    if (ordinal < 0) throw invalid(node, "a case label must be the name of an enum constant");
    return String(ordinal);
  }
  const value = operand(node, scope);
  if (value.constant === undefined) throw invalid(node, "constant expression required");
  assign(value, type, scope, node);
  return value.code;
}

/** @param {Value} value @param {Node} node */
function selectorCode(value, node) {
  const { type, code } = unbox(value);
  if (type.symbol?.kind === "enum") return `${code}.${langClass("Enum").members.fields.get("ordinal")?.js}`;
  if (isLang(type, "String")) return `notNull(${code})`;
  if (!isIntegral(type) || type === LONG) throw unsupported(node, `a switch on ${type}`);
  return code;
}

/**
 * A result's place in the code, until its conversion is known. No literal holds this character.
 * @param {Value} value @param {Value[]} results
 */
const placeholder = (value, results) => `return \0${results.push(value) - 1}\0;`;

/** @param {Node} node @param {Scope} outside @param {Value[]} [results] collected if it is an expression */
function translateSwitch(node, outside, results) {
  const selector = operand(node.get("condition"), outside);
  const tested = selectorCode(selector, node);
  const scope = withTarget(outside, "switch");
  scope.targets[0].results = results;
  scope.hoisted = [];
  const seen = new Set();
  const cases = node.get("body").children.map((group) => {
    const labels = group.children
      .filter(({ type }) => type === "switch_label")
      .flatMap((label) =>
        label.children.length
          ? label.children.map((value) => `case ${caseValue(value, selector.type, scope)}:`)
          : "default:",
      );
    for (const label of labels) {
      if (seen.has(label)) throw invalid(group, "duplicate case label");
      seen.add(label);
    }
    const body = group.children.filter(({ type }) => type !== "switch_label");
    if (group.type !== "switch_rule") return labels.join("") + statements(body, scope);
    const isResult = results && body[0].type === "expression_statement";
    return (
      labels.join("") +
      (isResult ? placeholder(expression(body[0].last, scope), results) : `${statement(body[0], scope)}break;`)
    );
  });
  const count = enumConstants(selector.type).length;
  if (results && !seen.has("default:") && (!count || seen.size < count)) {
    throw invalid(node, "the switch expression does not cover all possible input values");
  }
  const hoisted = scope.hoisted.length ? `let ${scope.hoisted};` : "";
  return `{${hoisted}${scope.targets[0].js}:switch(${tested}){${cases.join("\n")}}}`;
}

/** @param {Node} node @param {Scope} scope */
export function switchStatement(node, scope) {
  return translateSwitch(node, scope);
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function switchExpression(node, scope) {
  /** @type {Value[]} */
  const results = [];
  node.hasValue = true;
  scope.function.inExpression++;
  const code = translateSwitch(node, scope, results);
  scope.function.inExpression--;
  if (!results.length) throw invalid(node, "switch expression does not have any result expressions");
  const assemble = (/** @type {string[]} */ codes) =>
    code
      .split("\0")
      .map((part, i) => (i % 2 ? codes[Number(part)] : part))
      .join("");
  return choice(results, (codes) => `(()=>${assemble(codes)})()`, scope, node);
}

/** @param {Node} node @param {Scope} scope */
export function yieldStatement(node, scope) {
  const results = scope.targets.find((target) => target.results)?.results;
  if (!results) throw invalid(node, "yield outside of switch expression");
  return placeholder(expression(node.last, scope), results);
}
