// throw and try, with the rules for checked exceptions (JLS 11.2).

import { assign, runtimeType } from "./conversions.js";
import { operand } from "./expressions.js";
import { invalid, unsupported } from "./refusal.js";
import { block, localVariable } from "./statements.js";
import { Variable, freshName, modifiersOf } from "./symbols.js";
import { erasure, isLang, isSubtype, lang, langClass, lub } from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Type } from "./types.js" */

/** @param {Type} type */
export const isChecked = (type) => !isSubtype(type, lang("RuntimeException")) && !isSubtype(type, lang("Error"));

/** @param {Node} node @param {Scope} scope */
export function throwStatement(node, scope) {
  const value = operand(node.last, scope);
  scope.thrown.push({ type: value.type, node });
  const code = assign(value, lang("Throwable"), scope, node);
  if (node.file) return `throw notNull(${code});`;
  return `throw Object.assign(${code},{${langClass("Throwable").findField("isBuiltIn")?.js}:true});`;
}

/**
 * Runs `cleanup` unless the program has been stopped.
 * @param {string} body @param {string} cleanup @param {Node} node
 */
function withFinally(body, cleanup, node) {
  const line = freshName("v");
  const [save, restore] = node.file ? [`const ${line}=L;`, `L=${line};`] : ["", ""];
  // The flag is set around the call, since on a full stack even that may fail.
  const stopped = freshName("v");
  const passOn = `catch(e){${stopped}=true;e=caught(e);${stopped}=false;throw e}`;
  return `{let ${stopped}=false;try{${body}}${passOn}finally{if(!${stopped}){${save}${cleanup}${restore}}}}`;
}

/** @param {Node[]} resources @param {Node} body @param {Scope} scope @returns {string} */
function withResources([resource, ...more], body, scope) {
  if (!resource) return block(body, scope);
  if (!resource.find("type")) throw unsupported(resource, "a resource that is declared elsewhere");
  const declaration = localVariable(resource, resource, scope);
  const { js, type, modifiers } = /** @type {Variable} */ (resource.variable);
  modifiers.add("final");
  const close = erasure(type)
    .symbol?.findMethods("close")
    .find(({ parameters }) => !parameters.length);
  if (!close || !isSubtype(type, lang("AutoCloseable"))) throw invalid(resource, `${type} is not AutoCloseable`);
  for (const thrown of close.throws) scope.thrown.push({ type: thrown, node: resource });
  const failed = freshName("v");
  // If the body has failed, a failure to close is suppressed.
  return `{${declaration}let ${failed}=false;${withFinally(
    `try{${withResources(more, body, scope)}}catch(e){${failed}=true;throw e}`,
    `try{${js}?.${scope.linker.virtual(close)}()}catch(e){caught(e);if(!${failed})throw e}`,
    resource,
  )}}`;
}

/** @param {Node} clause @param {Scope} outside @param {Type[]} thrown by the body @param {Type[]} handled so far */
function catchClause(clause, outside, thrown, handled) {
  const parameter = clause.children[0];
  const types = (parameter.child("catch_type")?.children ?? []).map((type) => outside.resolveType(type));
  for (const type of types) {
    if (!type.symbol || !isSubtype(type, lang("Throwable"))) throw invalid(clause, `${type} is not a Throwable`);
    if (
      handled.some((earlier) => isSubtype(type, earlier)) ||
      types.some((other) => other !== type && isSubtype(type, other))
    ) {
      throw invalid(clause, `exception ${type} has already been caught`);
    }
    if (
      isChecked(type) &&
      !isLang(type, "Exception") &&
      !isLang(type, "Throwable") &&
      !thrown.some((one) => isSubtype(one, type) || isSubtype(type, one))
    ) {
      throw invalid(clause, `exception ${type} is never thrown in the try statement`);
    }
  }
  handled.push(...types);
  const scope = outside.inner();
  const modifiers = types.length > 1 ? new Set(["final"]) : modifiersOf(parameter, "final");
  const { js } = scope.declare(new Variable(parameter, parameter.get("name").text, lub(types), modifiers));
  const test = types.map((type) => `isInstance(e,${runtimeType(type, clause)})`).join("||");
  return `if(${test}){let ${js}=e;${block(clause.get("body"), scope)}}else `;
}

/** @param {Node} node @param {Scope} scope */
export function tryStatement(node, scope) {
  const inner = scope.inner();
  inner.thrown = [];
  const resources = node.find("resources")?.children ?? [];
  const errors = scope.linker.errors.length;
  let code = withResources(resources, node.get("body"), inner);
  // What a statement with an error would throw is not known.
  const thrown = scope.linker.errors.length > errors ? [lang("Throwable")] : inner.thrown.map(({ type }) => type);
  /** @type {Type[]} */
  const handled = [];
  const clauses = node.children
    .filter(({ type }) => type === "catch_clause")
    .map((clause) => catchClause(clause, scope, thrown, handled));
  scope.thrown.push(...inner.thrown.filter(({ type }) => !handled.some((one) => isSubtype(type, one))));
  if (clauses.length) code = `try{${code}}catch(e){e=caught(e);${clauses.join("")}throw e}`;
  const cleanup = node.child("finally_clause");
  if (!cleanup && !clauses.length && !resources.length) throw invalid(node, "'try' without 'catch' or 'finally'");
  return cleanup ? withFinally(code, block(cleanup.last, scope), node) : code;
}
