// Chooses among overloads and infers type arguments (JLS 15.12.2).

import { convert, fits, polyValue } from "./conversions.js";
import { invalid, unknown } from "./refusal.js";
import {
  attempt,
  capture,
  erasure,
  inferenceVariables,
  isProper,
  isSame,
  isSubtype,
  asSuper,
  memberType,
  solve,
  substitute,
} from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Context, Value } from "./conversions.js" */
/** @import { Method } from "./symbols.js" */
/** @import { Type } from "./types.js" */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {Method[]} candidates
 * @property {Type} site  The receiver's type, or the class to construct.
 * @property {Value[]} args
 * @property {boolean} [isDiamond]
 * @property {Type[]} [typeArguments]
 */

/**
 * @typedef {object} Resolved
 * @property {Method} method
 * @property {Type} result  It may hold inference variables.
 * @property {() => string[]} emit  Translates the arguments, once the target has had its say.
 */

/** @param {Method} method @param {Call} call */
function signature(method, { site, isDiamond, typeArguments }) {
  const isRaw = !method.isStatic && asSuper(site, method.owner)?.isRaw;
  const view = (/** @type {Type} */ type) => (method.isStatic ? type : memberType(site, method.owner, type));
  const map = inferenceVariables(
    isRaw ? [] : [...method.typeParameters, ...(isDiamond ? method.owner.parameters : [])],
    view,
  );
  const variables = [...map.values()];
  const agrees =
    !typeArguments ||
    !variables.length ||
    (typeArguments.length === variables.length && typeArguments.every((type, i) => isSame(variables[i], type)));
  const seen = (/** @type {Type} */ type) => substitute(view(type), map);
  return { agrees, parameters: method.parameters.map(seen), result: seen(method.isConstructor ? site : method.result) };
}

/** @param {Type[]} parameters @param {number} count */
const spread = (parameters, count) =>
  Array.from({ length: count }, (_, i) =>
    i < parameters.length - 1 ? parameters[i] : parameters[parameters.length - 1].args[0],
  );

/** @param {Method} method @param {Call} call @param {Context} context @param {boolean} variadic */
function apply(method, call, context, variadic) {
  const count = call.args.length;
  const arity = method.parameters.length;
  if (variadic ? !method.isVariadic || count < arity - 1 : count !== arity) return null;
  const { agrees, parameters, result } = signature(method, call);
  const targets = variadic ? spread(parameters, count) : parameters;
  return agrees && call.args.every((arg, i) => fits(arg, targets[i], context)) ? { targets, result } : null;
}

/** @param {Method} a @param {Method} b @param {Call} call @param {boolean} variadic */
function isAsSpecific(a, b, call, variadic) {
  const own = a.parameters.map((type) => (a.isStatic ? type : memberType(call.site, a.owner, type)));
  const other = signature(b, call).parameters;
  const count = Math.max(own.length, other.length);
  const [x, y] = variadic ? [spread(own, count), spread(other, count)] : [own, other];
  return attempt(() => x.every((type, i) => isSubtype(type, y[i])), false);
}

/** @type {[Context, boolean][]} */
const PHASES = [
  ["strict", false],
  ["loose", false],
  ["loose", true],
];

/**
 * Null if no candidate applies.
 * @param {Call} call @param {Scope} scope @param {Node} node @returns {Resolved | null}
 */
export function tryResolve(call, scope, node) {
  const visible = call.candidates.filter((method) => !scope.isHidden(method.owner, method.modifiers));
  for (const [context, variadic] of PHASES) {
    const applicable = visible.filter((method) =>
      attempt(() => Boolean(apply(method, call, context, variadic)), false),
    );
    if (!applicable.length) continue;
    const best = applicable.filter((a) => applicable.every((b) => a === b || isAsSpecific(a, b, call, variadic)));
    const applied = best.length === 1 && apply(best[0], call, context, variadic);
    if (!applied) throw invalid(node, `reference to ${call.name} is ambiguous`);
    const [method] = best;
    for (const type of method.throws) scope.thrown.push({ type: erasure(type), node });
    return {
      method,
      result: applied.result,
      emit() {
        const codes = call.args.map((arg, i) => convert(arg, applied.targets[i], scope, node));
        const fixed = method.parameters.length - 1;
        return variadic ? [...codes.slice(0, fixed), `[${codes.slice(fixed)}]`] : codes;
      },
    };
  }
  return null;
}

/** @param {Call} call @param {Scope} scope @param {Node} node */
export function resolve(call, scope, node) {
  const resolved = tryResolve(call, scope, node);
  if (resolved) return resolved;
  throw unknown(node, `${call.name}(${call.args.map((arg) => (arg.poly ? "..." : arg.type))})`);
}

/** @param {Type} type @param {Node} node */
export function solved(type, node) {
  const result = solve(type);
  if (!result) throw invalid(node, "cannot infer type arguments");
  return result;
}

/**
 * A call's value. If its type is inferred, the code waits for the target.
 * @param {Type} result @param {() => string} emit @param {Scope} scope @param {Node} node @returns {Value}
 */
export function callValue(result, emit, scope, node) {
  const alone = () => {
    const code = emit();
    return { code, type: capture(solved(result, node)) };
  };
  if (isProper(result)) return alone();
  return polyValue({
    alone,
    fits: (target, context) => fits({ type: capture(result), code: "" }, target, context),
    emit(target) {
      if (!target.isPrimitive) return emit();
      const value = alone();
      if (!fits(value, target, "loose")) throw invalid(node, `${value.type} cannot be converted to ${target}`);
      return convert(value, target, scope, node);
    },
  });
}
