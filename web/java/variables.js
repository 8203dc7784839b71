// Reading and assigning locals, fields and array elements.

import { assign, box, cast, castNumber, constantValue, fits, unbox } from "./conversions.js";
import { expression, operand, receiver } from "./expressions.js";
import { binary } from "./operators.js";
import { Refusal, invalid, unknown, unsupported } from "./refusal.js";
import { Frame } from "./scope.js";
import { INT, capture, erasure, isLang, isNumeric, memberType, unboxed } from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Value } from "./conversions.js" */
/** @import { Constant, Variable } from "./symbols.js" */
/** @import { Type } from "./types.js" */

/**
 * @typedef {object} Access  A variable as an expression names it.
 * @property {Variable} variable
 * @property {Type} type
 * @property {string} name  In JavaScript.
 * @property {string} [object]  Of an instance field.
 * @property {string[]} before  What must be evaluated first.
 */

/** @param {string[]} parts */
export const sequence = (...parts) => (parts.length > 1 ? `(${parts.join(",")})` : parts[0]);

/** What a final variable stands for, if its initializer is constant. @param {Value} value @param {Type} type */
export function constantAs(value, type) {
  if (value.constant === undefined || !fits(value, type, "assignment")) return null;
  if (isNumeric(type)) return castNumber(value, type).constant ?? null;
  return type.isPrimitive || isLang(type, "String") ? value.constant : null;
}

/** @param {Node} node @returns {boolean} */
const mayBeConstant = (node) =>
  !/invocation|creation|initializer|lambda|switch|reference|assignment|update/.test(node.type) &&
  node.children.every(mayBeConstant);

/** @param {Variable} variable @param {Scope} scope @returns {Constant | null} */
export function constantOf(variable, scope) {
  if (variable.constant !== undefined) return variable.constant;
  variable.constant = null;
  const initializer = variable.node.find("value");
  if (!variable.owner || !variable.modifiers.has("final") || !initializer || !mayBeConstant(initializer)) return null;
  try {
    const inside = variable.owner.scope.member(variable.isStatic).enter(new Frame(scope.linker, ""));
    variable.constant = constantAs(expression(initializer, inside), variable.type);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error; // It is reported where the field is initialized.
  }
  return variable.constant;
}

/** @param {Variable} variable @param {Scope} scope @returns {Access} */
function staticAccess(variable, scope) {
  const owner = variable.owner ?? scope.self;
  const ready = (owner === scope.self && !owner.isInterface) || constantOf(variable, scope) !== null;
  const before = ready ? [] : scope.linker.initialize(owner, scope);
  scope.linker.statics.add(variable);
  return { variable, type: variable.type, name: variable.js, before };
}

/** @param {Node} node @param {Scope} scope @returns {Access} */
function nameAccess(node, scope) {
  const found = scope.findVariable(node.text);
  if (!found) throw unknown(node, node.text);
  const { variable, site } = found;
  node.variable = variable;
  if (!site || !variable.owner) {
    const name = (variable.constant ?? null) === null ? scope.local(variable, node) : variable.js;
    return { variable, type: variable.type, name, before: [] };
  }
  if (variable.isStatic) return staticAccess(variable, scope);
  const type = memberType(site.type, variable.owner, variable.type);
  return { variable, type, name: variable.js, object: scope.instance(site, node), before: [] };
}

/** @param {Node} node @param {Scope} scope @returns {Access | Value} a value for the length of an array */
function fieldAccess(node, scope) {
  const name = node.get("field").text;
  if (node.children.length > 2) throw unsupported(node, node.text);
  const { type, code } = receiver(node.get("object"), scope);
  if (type.kind === "array" && name === "length") return { type: INT, code: `${code}.length` };
  const variable = erasure(type).symbol?.findField(name, true);
  if (!variable?.owner || (variable.owner.isLibrary && scope.isHidden(variable.owner, variable.modifiers))) {
    throw unknown(node, `${type}.${name}`);
  }
  if (scope.isHidden(variable.owner, variable.modifiers)) throw invalid(node, `${name} is not accessible`);
  if (node.get("object").type === "this") node.variable = variable;
  if (variable.isStatic) {
    const access = staticAccess(variable, scope);
    return code ? { ...access, before: [code, ...access.before] } : access;
  }
  if (!code) throw invalid(node, `non-static variable ${name} cannot be referenced from a static context`);
  return {
    variable,
    type: memberType(type, variable.owner, variable.type),
    name: variable.js,
    object: code,
    before: [],
  };
}

/** @param {Node} node an identifier or a field access @param {Scope} scope @returns {Value} */
export function readVariable(node, scope) {
  const access = node.type === "identifier" ? nameAccess(node, scope) : fieldAccess(node, scope);
  if (!("variable" in access)) return access;
  const { variable, type, name, object, before } = access;
  const constant = constantOf(variable, scope);
  if (constant !== null && !before.length && (!object || node.type === "identifier"))
    return constantValue(type, constant);
  const read = constant !== null && !object ? constantValue(type, constant).code : name;
  return { type: capture(type), code: sequence(...before, object ? `${object}.${name}` : read) };
}

/**
 * A name for the value of `code` that `later` code cannot change. Adds to `before` what sets it.
 * @param {string} code @param {string} later @param {string[]} before @param {Scope} scope
 */
export function hold(code, later, before, scope) {
  // Only a local is named so, and only its own method can assign it.
  const isSafe = /^(\d+|this)$/.test(code) || (/^v\d+$/.test(code) && !later.includes(`${code}=`));
  if (isSafe) return code;
  const name = scope.function.temporary();
  before.push(`${name}=${code}`);
  return name;
}

/** @param {Node} node @param {Scope} scope */
function element(node, scope) {
  const array = operand(node.get("array"), scope);
  if (array.type.kind !== "array") throw invalid(node, `array required, but ${array.type} found`);
  const index = assign(operand(node.get("index"), scope), INT, scope, node);
  return { type: array.type.args[0], array: array.code, index };
}

/** Past the end, JavaScript gives undefined. @param {string} array @param {string} index */
const readChecked = (array, index) => `(${array}[${index}]??nullElement(${array},${index}))`;

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function readElement(node, scope) {
  const { type, array, index } = element(node, scope);
  /** @type {string[]} */
  const before = [];
  const code = readChecked(hold(array, index, before, scope), hold(index, "", before, scope));
  return { type: capture(type), code: sequence(...before, code) };
}

/** @param {Access} access @param {Node} node @param {Scope} scope */
function checkWritable({ variable }, node, scope) {
  if (!node.file) return;
  if (!variable.owner && variable.frame !== scope.frame) {
    throw invalid(node, `local variable ${variable.name} must be final or effectively final`);
  }
  if (!variable.modifiers.has("final")) return;
  const isBlank = variable.node.type === "variable_declarator" && !variable.node.find("value");
  const isInitializer =
    scope.function.initializes &&
    scope.self === variable.owner &&
    node.variable === variable &&
    variable.isStatic === (scope.function.name === "<clinit>");
  if (!isBlank || (variable.owner && !isInitializer)) {
    throw invalid(node, `cannot assign a value to final variable ${variable.name}`);
  }
}

/**
 * @typedef {object} Target  The left side of an assignment, with its parts evaluated once.
 * @property {Type} type
 * @property {(later: string) => {before: string[], read: string, write: (code: string) => string}} open
 */

/** @param {Node} node @param {Scope} scope @returns {Target} */
function target(node, scope) {
  if (node.type === "array_access") {
    const { type, array, index } = element(node, scope);
    return {
      type,
      open(later) {
        /** @type {string[]} */
        const before = [];
        const [a, i] = [hold(array, index + later, before, scope), hold(index, later, before, scope)];
        const isExact = !node.file || type.isPrimitive || type.symbol?.modifiers.has("final");
        return {
          before,
          read: readChecked(a, i),
          write(code) {
            /** @type {string[]} */
            const first = [];
            const value = hold(code, "", first, scope);
            const stored = isExact ? value : `checkStore(${a},${value})`;
            return sequence(...first, `(${i}>>>0<${a}.length?${a}[${i}]=${stored}:nullElement(${a},${i}))`);
          },
        };
      },
    };
  }
  const isField = node.type === "field_access" && node.last.type !== "this";
  if (node.type !== "identifier" && !isField) throw invalid(node, "unexpected type: a variable is required");
  const access = isField ? fieldAccess(node, scope) : nameAccess(node, scope);
  if (!("variable" in access)) throw invalid(node, "cannot assign a value to final variable length");
  checkWritable(access, node, scope);
  return {
    type: access.type,
    open(later) {
      const before = [...access.before];
      const read = access.object ? `${hold(access.object, later, before, scope)}.${access.name}` : access.name;
      return { before, read, write: (code) => `(${read}=${code})` };
    },
  };
}

/**
 * The result of a compound assignment, cast back.
 * @param {Value} value @param {Type} type @param {Scope} scope @param {Node} node
 */
function castBack(value, type, scope, node) {
  return type.isPrimitive ? cast(value, type, scope, node).code : assign(value, type, scope, node);
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function assignmentExpression(node, scope) {
  const { type, open } = target(node.get("left"), scope);
  const operator = node.get("operator").text.slice(0, -1);
  const right = operator ? operand(node.get("right"), scope) : expression(node.get("right"), scope);
  const code = operator ? right.code : assign(right, type, scope, node);
  const { before, read, write } = open(code);
  const stored = operator ? castBack(binary(operator, { type, code: read }, right, node), type, scope, node) : code;
  return { type: capture(type), code: sequence(...before, write(stored)) };
}

/** @param {Node} node @param {Scope} scope @param {boolean} isStatement @returns {Value} */
export function updateExpression(node, scope, isStatement = false) {
  const { type, open } = target(node.children[0].bare, scope);
  const operator = node.tokens[0];
  if (!isNumeric(unboxed(type))) throw invalid(node, `bad operand type for ${operator}`);
  const { before, read, write } = open("");
  const old = isStatement || node.text.startsWith(operator) ? null : scope.function.temporary();
  const sum = binary(operator[0], unbox({ type, code: old ? `(${old}=${read})` : read }), constantValue(INT, 1), node);
  const result = castNumber(sum, unboxed(type));
  const stored = write(type.isPrimitive ? result.code : box(result, scope).code);
  return { type, code: sequence(...before, stored, ...(old ? [old] : [])) };
}
