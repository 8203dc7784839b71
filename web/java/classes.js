// Translates the methods, constructors and initializers of a class, each to one JavaScript function.

import { constructorCall } from "./calls.js";
import { checkClass, checkForwardReferences } from "./declarations.js";
import { isChecked } from "./exceptions.js";
import { initializer } from "./expressions.js";
import { checkFlow } from "./flow.js";
import { invalid } from "./refusal.js";
import { Frame } from "./scope.js";
import { TICK, block, statements } from "./statements.js";
import { Variable, modifiersOf } from "./symbols.js";
import { isSubtype } from "./types.js";
import { constantOf } from "./variables.js";

/** @import { Node } from "./syntax.js" */
/** @import { Linker } from "./linker.js" */
/** @import { Scope } from "./scope.js" */
/** @import { ClassSymbol, Method } from "./symbols.js" */
/** @import { Type } from "./types.js" */

/**
 * The user's functions add their line to an exception that passes through.
 * @param {string} code @param {Scope} scope @param {Type[]} throws @param {Node} node
 */
export function functionBody(code, scope, throws, node) {
  const { hoisted, name, makesCalls } = scope.function;
  if (!node.file) return `{${hoisted.size ? `let ${[...hoisted]};` : ""}${code}}`;
  for (const { type, node: place } of scope.thrown) {
    if (isChecked(type) && !throws.some((declared) => isSubtype(type, declared))) {
      scope.linker.errors.push(invalid(place, `unreported exception ${type}; must be caught or declared to be thrown`));
    }
  }
  const place = JSON.stringify(`${scope.self.fullName}.${name}(${node.file}`);
  const locals = [`L=${node.line}`, ...hoisted];
  return `{let ${locals};try{${makesCalls ? TICK : ""}${code}}catch(e){throw unwind(e,${place},L)}}`;
}

/** @param {Method} method @param {Scope} scope */
function constructorBody(method, scope) {
  const nodes = method.body?.children ?? [];
  const explicit = nodes[0]?.type === "explicit_constructor_invocation" ? nodes[0] : undefined;
  const { isThis, code, method: called } = constructorCall(explicit, scope, method.node);
  method.delegate = isThis ? called : undefined;
  for (let next = method.delegate; next; next = next.delegate) {
    if (next !== method) continue;
    method.delegate = undefined;
    throw invalid(method.node, "recursive constructor invocation");
  }
  // In Java the initializers are part of the constructor, so it adds no frame of its own.
  const hide = method.node.file ? "L=0;" : "";
  const fields =
    isThis || !initializersOf(method.owner, false).length
      ? ""
      : `${hide}${scope.linker.fields(method.owner)}.call(this);`;
  return `${code}${fields}${statements(nodes.slice(explicit ? 1 : 0), scope)}return this`;
}

/** @param {Method} method @param {Linker} linker */
export function translateMethod(method, linker) {
  const { isConstructor, isStatic, owner, body } = method;
  const frame = new Frame(linker, isConstructor ? "<init>" : method.name, method.result, method);
  frame.initializes = isConstructor;
  const scope = method.scope.enter(frame);
  const names = method.parameterNodes.map((node, i) => {
    const name = (node.find("name") ?? node.last.get("name")).text;
    return scope.declare(new Variable(node, name, method.parameters[i], modifiersOf(node, "final"))).js;
  });
  const ready =
    isStatic || isConstructor
      ? linker
          .initialize(owner, scope)
          .map((code) => `${code};`)
          .join("")
      : "";
  const code = isConstructor ? constructorBody(method, scope) : body && block(body, scope);
  return `function ${method.js}(${names})${functionBody(ready + (code ?? ""), scope, method.throws, method.node)}`;
}

/** The declarators with a value, and the blocks, in order. @param {ClassSymbol} symbol @param {boolean} isStatic */
export function initializersOf(symbol, isStatic) {
  const fields = new Set(symbol.members.fields.values());
  return symbol.declarations.flatMap((node) => {
    if (node.type === (isStatic ? "static_initializer" : "block")) return isStatic ? node.last : node;
    return node
      .all("declarator")
      .filter(
        (one) => one.variable && fields.has(one.variable) && one.variable.isStatic === isStatic && one.find("value"),
      );
  });
}

/**
 * The function that runs the static or the instance initializers.
 * @param {ClassSymbol} symbol @param {boolean} isStatic @param {Linker} linker
 */
export function translateInitializers(symbol, isStatic, linker) {
  const frame = Object.assign(new Frame(linker, isStatic ? "<clinit>" : "<init>"), { initializes: true });
  const scope = symbol.scope.member(isStatic).enter(frame);
  const parts = initializersOf(symbol, isStatic).map(
    (node) =>
      linker.recover(() => {
        if (node.type === "block") return block(node, scope);
        const field = /** @type {Variable} */ (node.variable);
        [frame.line, frame.temporaries] = [node.line, 0];
        const code = initializer(node.get("value"), field.type, scope);
        if (isStatic && constantOf(field, scope) !== null) return "";
        if (isStatic) linker.statics.add(field);
        return `${node.file ? `L=${node.line};` : ""}${isStatic ? "" : "this."}${field.js}=${code};`;
      }) ?? "",
  );
  if (!isStatic) {
    const { constructors } = symbol.members;
    const throws = constructors[0]?.throws.filter((type) =>
      constructors.every((one) => one.throws.some((t) => isSubtype(type, t))),
    );
    return `function F${symbol.js}()${functionBody(`${parts.join("")}return this`, scope, throws ?? [], symbol.node)}`;
  }
  const above = symbol.initializedBefore.flatMap((other) => linker.initialize(other, scope));
  const code = `i${symbol.js}=true;${above};${parts.join("")}return true`;
  return `function I${symbol.js}()${functionBody(code, scope, [], symbol.node)}`;
}

/**
 * All of one of the user's classes, used or not, since javac would check it.
 * @param {ClassSymbol} symbol @param {Linker} linker
 */
export function translateClass(symbol, linker) {
  linker.recover(() => {
    checkClass(symbol);
    const methods = [...(symbol.kind === "anonymous" ? [] : symbol.members.constructors), ...symbol.methods];
    for (const isStatic of [true, false]) {
      linker.define(`${isStatic ? "I" : "F"}${symbol.js}`, () => translateInitializers(symbol, isStatic, linker));
    }
    linker.initialized.add(symbol);
    for (const method of methods) linker.recover(() => linker.define(method.js, () => translateMethod(method, linker)));
    linker.afterwards.push(() => {
      checkForwardReferences(symbol);
      checkFlow(symbol, methods, linker.errors);
    });
  });
  for (const nested of symbol.nested.values()) translateClass(nested, linker);
}
