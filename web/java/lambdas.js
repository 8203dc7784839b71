// Lambdas and method references. Each becomes an object of a class that its interface has for the purpose.

import { callMethod, construct, methodsOf } from "./calls.js";
import { functionBody } from "./classes.js";
import { assign, polyValue } from "./conversions.js";
import { expression, hasSideEffect, newArray, receiver, sideEffect } from "./expressions.js";
import { resolve, solved, tryResolve } from "./overloads.js";
import { invalid, unsupported } from "./refusal.js";
import { Frame } from "./scope.js";
import { block } from "./statements.js";
import { Variable, freshName, modifiersOf, parameterType } from "./symbols.js";
import {
  INT,
  VOID,
  boxed,
  capture,
  classType,
  erasure,
  isProper,
  isSame,
  isSubtype,
  known,
  asSuper,
  memberType,
} from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Value } from "./conversions.js" */
/** @import { Method, ClassSymbol } from "./symbols.js" */
/** @import { Type } from "./types.js" */

/** @typedef {{symbol: ClassSymbol, method: Method, parameters: Type[], result: Type}} FunctionType */

/** Null unless `target` is a functional interface (JLS 9.9). @param {Type} target @returns {FunctionType | null} */
function functionType(target) {
  const { symbol, args } = known(target);
  const [method, more] = symbol?.isInterface ? symbol.abstractMethods : [];
  if (!symbol || !method || more || method.typeParameters.length) return null;
  const site = classType(
    symbol,
    args.map((arg, i) =>
      arg.kind === "wildcard" ? (arg.upper[0] ?? arg.lower[0] ?? erasure(symbol.parameters[i])) : arg,
    ),
  );
  const seen = (/** @type {Type} */ type) => memberType(site, method.owner, type);
  return { symbol, method, parameters: method.parameters.map(seen), result: seen(method.result) };
}

/**
 * @param {(shape: FunctionType) => boolean} fits
 * @param {(shape: FunctionType, inside: Scope) => {names: string[], body: string}} translate
 * @param {Scope} scope @param {Node} node @param {(code: string) => string} bind
 */
function functionValue(fits, translate, scope, node, bind = (code) => code) {
  return polyValue({
    fits(target) {
      const shape = functionType(target);
      return shape !== null && fits(shape);
    },
    emit(target) {
      const open = /** @type {FunctionType} */ (functionType(target));
      const shape = { ...open, parameters: open.parameters.map((type) => solved(type, node)) };
      const frame = new Frame(scope.linker, `lambda$${scope.function.name}$0`, shape.result);
      frame.line = node.line;
      const inside = scope.enter(frame);
      const { names, body } = translate(shape, inside);
      const code = `(${names})=>${functionBody(body, inside, shape.method.throws, node)}`;
      return bind(`new ${scope.linker.lambdaClass(shape.symbol, shape.method)}(${code})`);
    },
    alone() {
      throw invalid(node, "lambda expression not expected here");
    },
  });
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function lambda(node, scope) {
  const list = node.get("parameters");
  const nodes = list.type === "identifier" ? [list] : list.children;
  const written = list.type === "formal_parameters" ? nodes.map((parameter) => parameterType(parameter, scope)) : [];
  const body = node.get("body");
  return functionValue(
    ({ parameters, result }) =>
      parameters.length === nodes.length &&
      written.every((type, i) => isSame(type, parameters[i])) &&
      (result !== VOID || body.type === "block" || hasSideEffect(body)),
    ({ parameters, result }, inside) => {
      const names = nodes.map(
        (parameter, i) =>
          inside.declare(
            new Variable(
              parameter,
              (parameter.find("name") ?? parameter).text,
              parameters[i],
              modifiersOf(parameter, "final"),
            ),
          ).js,
      );
      node.hasValue = result !== VOID;
      if (body.type === "block") return { names, body: block(body, inside) };
      const code =
        result === VOID ? sideEffect(body, inside) : `return ${assign(expression(body, inside), result, inside, body)}`;
      return { names, body: code };
    },
    scope,
    node,
  );
}

/** @param {Value} value @param {Type} result @param {Scope} scope @param {Node} node */
const returning = (value, result, scope, node) =>
  result === VOID ? (value.poly?.alone() ?? value).code : `return ${assign(value, result, scope, node)}`;

/** @param {Type[]} types */
const argumentValues = (types) => types.map((type) => ({ type: capture(type), code: freshName("v") }));

/** @param {Node} node @param {Scope} scope */
function constructorReference(node, scope) {
  const written = node.children[0];
  const type = scope.findType(written) ?? scope.resolveType(written);
  const arities =
    type.kind === "array" ? [1] : (type.symbol?.members.constructors.map((one) => one.parameters.length) ?? []);
  return functionValue(
    ({ parameters }) => arities.includes(parameters.length),
    ({ parameters, result }, inside) => {
      const args = argumentValues(parameters);
      const value =
        type.kind === "array"
          ? { type, isNew: true, code: newArray(type, [assign(args[0], INT, inside, node)], node) }
          : construct(type, args, type.isRaw, inside, node);
      return { names: args.map(({ code }) => code), body: returning(value, result, inside, node) };
    },
    scope,
    node,
  );
}

/**
 * As in `Type::method`, which may be static or take the receiver first.
 * @param {Type} type @param {Value[]} args @param {Scope} scope @param {Node} node
 */
function callOnType(type, args, scope, node) {
  const name = node.last.text;
  if (type.kind === "array") {
    if (name !== "clone" || args.length !== 1 || !isSubtype(args[0].type, type)) throw unsupported(node, node.text);
    return { type, code: `cloneArray(${args[0].code})` };
  }
  const candidates = methodsOf(type, name);
  const first = tryResolve({ name, candidates, site: type, args }, scope, node);
  const site = args.length && type.symbol && isSubtype(args[0].type, type) && asSuper(args[0].type, type.symbol);
  const second = site ? tryResolve({ name, candidates, site, args: args.slice(1) }, scope, node) : null;
  if (first?.method.isStatic && (!second || second.method.isStatic)) return callMethod(first, "", scope, node);
  if (!second || second.method.isStatic || first?.method.isStatic) throw invalid(node, "invalid method reference");
  return callMethod(second, args[0].code, scope, node);
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function methodReference(node, scope) {
  if (node.child("type_arguments") || node.child("super")) throw unsupported(node, node.text);
  if (node.tokens.includes("new")) return constructorReference(node, scope);
  const written = node.children[0];
  const name = node.last.text;
  const { type, code } = /_type$|type_identifier$/.test(written.type)
    ? { type: scope.resolveType(written), code: "" }
    : receiver(written, scope);
  const candidates = methodsOf(type, name);
  /** @param {Method} method */
  const wanted = (method) => (code || method.isStatic ? method.parameters : [type, ...method.parameters]);
  /** A name with one meaning helps to infer the parameters. @param {FunctionType} shape */
  const fits = ({ parameters }) =>
    type.kind === "array" ||
    (candidates.length === 1 && !candidates[0].isVariadic
      ? wanted(candidates[0]).length === parameters.length &&
        wanted(candidates[0]).every(
          (own, i) => isProper(parameters[i]) || isSubtype(parameters[i], erasure(boxed(own))),
        )
      : candidates.some((method) => method.isVariadic || wanted(method).length === parameters.length));
  const object = freshName("v");
  return functionValue(
    fits,
    ({ parameters, result }, inside) => {
      const args = argumentValues(parameters);
      const resolved = code ? resolve({ name, candidates, site: type, args }, inside, node) : null;
      if (resolved?.method.isStatic) throw invalid(node, "invalid method reference");
      const value = resolved ? callMethod(resolved, object, inside, node) : callOnType(type, args, inside, node);
      return { names: args.map((arg) => arg.code), body: returning(value, result, inside, node) };
    },
    scope,
    node,
    (made) => (code ? `(${object}=>${made})(notNull(${code}))` : made),
  );
}
