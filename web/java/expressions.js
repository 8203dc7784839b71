// Translates an expression, and gives its type.

import { creation, invocation } from "./calls.js";
import { assign, cast, constantValue, runtimeType, unbox } from "./conversions.js";
import { lambda, methodReference } from "./lambdas.js";
import { characterLiteral, floatingLiteral, integerLiteral, stringLiteral } from "./literals.js";
import { binaryExpression, conditionalExpression, unaryExpression } from "./operators.js";
import { invalid, unsupported } from "./refusal.js";
import { switchExpression } from "./switches.js";
import { Variable } from "./symbols.js";
import {
  BOOLEAN,
  BYTE,
  CHAR,
  DOUBLE,
  INT,
  LONG,
  NULL,
  SHORT,
  VOID,
  arrayOf,
  asSuper,
  capture,
  isCastable,
} from "./types.js";
import { assignmentExpression, readElement, readVariable, updateExpression } from "./variables.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Value } from "./conversions.js" */
/** @import { Type } from "./types.js" */

/** @param {Type} type */
export function defaultValue(type) {
  if (type === BOOLEAN) return "false";
  return type.isPrimitive ? "0" : "null";
}

/** Whether the type is all there at run time. @param {Type} type @returns {boolean} */
function isReifiable(type) {
  if (type.kind === "array") return isReifiable(type.args[0]);
  return (
    type.kind !== "variable" &&
    type.args.every((arg) => arg.kind === "wildcard" && !arg.upper.length && !arg.lower.length)
  );
}

/** Marks an array of objects with their class, for ArrayStoreException. @param {Type} element @param {Node} node */
const elementClass = (element, node) => (element.symbol && node.file ? runtimeType(element, node) : '""');

/** @param {Type} type of the whole @param {string[]} lengths @param {Node} node */
export function newArray(type, lengths, node) {
  if (!isReifiable(type)) throw invalid(node, "generic array creation");
  const element = lengths.reduce((outer) => outer.args[0], type);
  const bytes =
    new Map([
      [BOOLEAN, 1],
      [BYTE, 1],
      [SHORT, 2],
      [CHAR, 2],
      [LONG, 8],
      [DOUBLE, 8],
    ]).get(element) ?? 4;
  const rest = `${defaultValue(element)},${bytes},${elementClass(element, node)}`;
  return lengths.length === 1 ? `newArray(${lengths},${rest})` : `newArrays([${lengths}],${rest})`;
}

/**
 * A variable's first value, which may be a list in braces.
 * @param {Node} node @param {Type} type @param {Scope} scope @returns {string}
 */
export function initializer(node, type, scope) {
  if (node.type !== "array_initializer") return assign(expression(node, scope), type, scope, node);
  if (type.kind !== "array") throw invalid(node, `illegal initializer for ${type}`);
  if (!isReifiable(type)) throw invalid(node, "generic array creation");
  const code = `[${node.children.map((item) => initializer(item, type.args[0], scope))}]`;
  const { symbol } = type.args[0];
  const isExact = !symbol || !node.file || symbol.modifiers.has("final") || !symbol.superclass;
  return isExact ? code : `markArray(${code},${elementClass(type.args[0], node)})`;
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
function arrayCreation(node, scope) {
  const dimensions = node.all("dimensions");
  const element = scope.resolveType(node.get("type"));
  if (element === VOID) throw invalid(node, "'void' type not allowed here");
  const type = arrayOf(
    element,
    dimensions.reduce((sum, { tokens }) => sum + tokens.length / 2, 0),
  );
  const lengths = dimensions
    .filter((part) => part.type === "dimensions_expr")
    .map((part) => assign(operand(part.last, scope), INT, scope, part));
  const list = node.find("value");
  return { type, isNew: true, code: list ? initializer(list, type, scope) : newArray(type, lengths, node) };
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
function castExpression(node, scope) {
  if (node.all("type").length > 1) throw unsupported(node, "a cast to several types");
  const type = scope.resolveType(node.get("type"));
  const inner = node.get("value");
  const translate = () =>
    /^(lambda_expression|method_reference)$/.test(inner.bare.type)
      ? { type, code: assign(expression(inner, scope), type, scope, node) }
      : cast(operand(inner, scope), type, scope, node);
  // `debug` puts each mutant of an expression in a cast, and wants to hear of all the wrong ones at once.
  const value = scope.linker.recover(translate) ?? { type, code: "0" };
  return { ...value, type: capture(value.type) };
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
function instanceOf(node, scope) {
  const value = operand(node.get("left"), scope);
  const type = scope.resolveType(node.get("right"));
  if (value.type.isPrimitive || !isCastable(value.type, type)) throw invalid(node, "incompatible types");
  if (!isReifiable(type) && !(type.symbol && asSuper(value.type, type.symbol))) throw unsupported(node, node.text);
  const name = node.find("name");
  if (!name) return { type: BOOLEAN, code: `isInstance(${value.code},${runtimeType(type, node)})` };
  const variable = new Variable(name, name.text, type, new Set(["pattern"]));
  scope.function.hoisted.add(variable.js);
  return {
    type: BOOLEAN,
    code: `isInstance(${variable.js}=${value.code},${runtimeType(type, node)})`,
    whenTrue: [variable],
  };
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
function fieldOrOuterThis(node, scope) {
  if (node.last.type !== "this") return readVariable(node, scope);
  const symbol = scope.findType(node.get("object"))?.symbol;
  if (!symbol) throw invalid(node, "not an enclosing class");
  return { type: symbol.type, code: scope.instance(symbol, node) };
}

/** @type {Record<string, (node: Node, scope: Scope) => Value>} */
const TRANSLATORS = {
  decimal_integer_literal: (node) => integerLiteral(node),
  hex_integer_literal: (node) => integerLiteral(node),
  octal_integer_literal: (node) => integerLiteral(node),
  binary_integer_literal: (node) => integerLiteral(node),
  decimal_floating_point_literal: floatingLiteral,
  character_literal: characterLiteral,
  string_literal: stringLiteral,
  true: () => constantValue(BOOLEAN, true),
  false: () => constantValue(BOOLEAN, false),
  null_literal: () => ({ type: NULL, code: "null" }),
  this: (node, scope) => ({ type: scope.self.type, code: scope.instance(scope.self, node) }),
  parenthesized_expression: (node, scope) => expression(node.children[0], scope),
  identifier: readVariable,
  field_access: fieldOrOuterThis,
  array_access: readElement,
  assignment_expression: assignmentExpression,
  update_expression: updateExpression,
  unary_expression: unaryExpression,
  binary_expression: binaryExpression,
  ternary_expression: conditionalExpression,
  cast_expression: castExpression,
  instanceof_expression: instanceOf,
  array_creation_expression: arrayCreation,
  object_creation_expression: creation,
  enum_constant: creation,
  method_invocation: (node, scope) => onLine(node, node.get("name").line, scope, invocation),
  lambda_expression: lambda,
  method_reference: methodReference,
  switch_expression: switchExpression,
};

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function expression(node, scope) {
  if (!Object.hasOwn(TRANSLATORS, node.type)) throw unsupported(node, node.type.replaceAll("_", " "));
  const value = TRANSLATORS[node.type](node, scope);
  if (typeof value.constant === "boolean") node.truth = value.constant;
  return value;
}

/**
 * In a statement of several lines, a stack trace names the line of the call.
 * @param {Node} node @param {number} line @param {Scope} scope
 * @param {(node: Node, scope: Scope) => Value} translate
 */
function onLine(node, line, scope, translate) {
  const frame = scope.function;
  const outside = frame.line;
  frame.line = line;
  const value = translate(node, scope);
  frame.line = outside;
  if (!node.file || line === outside || value.poly || value.constant !== undefined) return value;
  const name = frame.temporary();
  return { ...value, code: `(L=${line},${name}=${value.code},L=${outside},${name})` };
}

/** An expression that has a value and a type of its own. @param {Node} node @param {Scope} scope */
export function operand(node, scope) {
  const translated = expression(node, scope);
  const value = translated.poly?.alone() ?? translated;
  if (value.type === VOID) throw invalid(node, "'void' type not allowed here");
  return value;
}

/** @param {Node} node @param {Scope} scope */
export function condition(node, scope) {
  const value = unbox(operand(node, scope));
  if (value.type !== BOOLEAN) throw invalid(node, `incompatible types: ${value.type} cannot be converted to boolean`);
  return value;
}

/** @param {Node} node @param {Scope} scope @returns {boolean} */
function namesVariable(node, scope) {
  if (node.type !== "field_access") return node.type === "identifier" && Boolean(scope.findVariable(node.text));
  const object = node.get("object");
  return namesVariable(object, scope) || Boolean(scope.findType(object)?.symbol?.findField(node.last.text));
}

/** What stands before a dot. A class has no code. @param {Node} node @param {Scope} scope @returns {Value} */
export function receiver(node, scope) {
  if (node.type === "super") {
    if (scope.self.isInterface) throw invalid(node, "an interface has no superclass");
    return { type: scope.self.supertypes[0], code: scope.instance(scope.self, node) };
  }
  const type = namesVariable(node, scope) ? null : scope.findType(node);
  if (type?.symbol) return { type, code: "" };
  const value = operand(node, scope);
  if (value.type.isPrimitive || value.type === NULL) throw invalid(node, `${value.type} cannot be dereferenced`);
  return value;
}

/** An expression whose value is dropped. @param {Node} node @param {Scope} scope */
export function sideEffect(node, scope) {
  if (!hasSideEffect(node)) throw invalid(node, "not a statement");
  const value = node.type === "update_expression" ? updateExpression(node, scope, true) : expression(node, scope);
  return (value.poly?.alone() ?? value).code;
}

/** @param {Node} node */
export function hasSideEffect(node) {
  return /^(assignment_expression|update_expression|method_invocation|object_creation_expression)$/.test(node.type);
}
