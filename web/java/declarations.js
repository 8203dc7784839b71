// What javac demands of a class's declarations, and what the class library can be extended with.

import { initializersOf } from "./classes.js";
import { isChecked } from "./exceptions.js";
import { invalid, unsupported } from "./refusal.js";
import { erasure, isSame, isSubtype, lang, memberType } from "./types.js";

/** @import { Type } from "./types.js" */
/** @import { Node } from "./syntax.js" */
/** @import { ClassSymbol, Method } from "./symbols.js" */

/** @param {Method} method */
const openness = ({ modifiers }) =>
  modifiers.has("private") ? 0 : ["", "", "protected", "public"].findLastIndex((word) => !word || modifiers.has(word));

/** @param {Method} method @param {Method} old what it overrides or hides */
function checkOverride(method, old) {
  const { node, owner, result } = method;
  const wanted = memberType(owner.type, old.owner, old.result);
  const returns = result.isPrimitive
    ? result === wanted
    : isSubtype(result, old.typeParameters.length ? erasure(wanted) : wanted);
  if (
    !returns ||
    old.modifiers.has("final") ||
    method.isStatic !== old.isStatic ||
    openness(method) < openness(old) ||
    method.throws.some((type) => isChecked(type) && !old.throws.some((allowed) => isSubtype(type, allowed)))
  ) {
    throw invalid(node, `${method.name} cannot override the one in ${old.owner.name}`);
  }
  const agrees =
    old.typeParameters.length ||
    method.parameters.every(
      (type, i) =>
        type.isRaw ||
        isSame(type, memberType(owner.type, old.owner, old.parameters[i])) ||
        isSame(type, erasure(old.parameters[i])),
    );
  if (!agrees) throw invalid(node, `name clash with ${old.owner.name}.${old.name}`);
  // The library's classes do not call their own methods as the JDK's do.
  if (
    old.owner.isLibrary &&
    !old.owner.isInterface &&
    !/^(equals|hashCode|toString|clone|getMessage)$/.test(old.name)
  ) {
    throw unsupported(node, `overriding ${old.owner.name}.${old.name}`);
  }
}

/** @param {Method} method */
function checkMethod(method) {
  const { node, owner, modifiers, name } = method;
  const isDefault = modifiers.has("default");
  const needsBody = owner.isInterface
    ? isDefault || method.isStatic || modifiers.has("private")
    : !modifiers.has("abstract");
  if (needsBody !== Boolean(method.body) || (isDefault && !owner.isInterface) || (!needsBody && method.isStatic)) {
    throw invalid(node, needsBody ? "missing method body" : "an abstract method cannot have a body");
  }
  if (method.throws.some((type) => !isSubtype(type, lang("Throwable")))) throw invalid(node, "not a Throwable");
  if (/^(wait|notify|notifyAll|finalize|removeEldestEntry)$/.test(name))
    throw unsupported(node, `a method named ${name}`);
  const overridden = owner.ancestors
    .slice(1)
    .flatMap((symbol) => symbol.members.methods.get(name) ?? [])
    .filter(
      (old) =>
        !old.modifiers.has("private") && !(old.isStatic && old.owner.isInterface) && method.matches(old, owner.type),
    );
  for (const old of overridden) checkOverride(method, old);
  if (modifiers.has("@Override") && (!overridden.length || method.isStatic) && owner.kind !== "record") {
    throw invalid(node, "method does not override or implement a method from a supertype");
  }
}

/** The library's other types lack methods that javac would ask for, or that the JDK would call. @param {Type} type */
function isExtensible(type) {
  const { symbol } = type;
  if (!symbol?.isLibrary || isSubtype(type, lang("Throwable"))) return true;
  return symbol.isInterface
    ? symbol.abstractMethods.length < 2 || symbol.name === "Iterator"
    : /^(Object|Point|ArrayList|LinkedList|HashMap|HashSet)$/.test(symbol.name);
}

/** @param {ClassSymbol} symbol */
export function checkClass(symbol) {
  const { node, name, superclass, supertypes } = symbol;
  for (let { outer } = symbol; outer; outer = outer.outer) {
    if (name && outer.name === name) throw invalid(node, `${name} is already defined`);
  }
  if (superclass?.modifiers.has("final") || (superclass?.kind === "enum" && node.type !== "enum_constant")) {
    throw invalid(node, `cannot inherit from final ${superclass.name}`);
  }
  if (
    supertypes.some(
      (type, i) =>
        type.args.some(({ kind }) => kind === "wildcard") ||
        supertypes.slice(0, i).some((other) => other.symbol === type.symbol),
    )
  )
    throw invalid(node, "illegal supertype");
  const closed = supertypes.slice(symbol.kind === "enum" ? 1 : 0).find((type) => !isExtensible(type));
  if (closed) throw unsupported(node, `a subtype of ${closed.name}`);
  const { constructors, methods } = symbol.members;
  for (const group of [constructors, ...methods.values()]) {
    const twin = group.find((method, i) => group.slice(0, i).some((other) => method.matches(other, symbol.type)));
    if (twin) throw invalid(twin.node, `${twin.name} is already defined`);
  }
  const misnamed = constructors.find((method) => method.body && (method.name !== name || symbol.isInterface));
  if (misnamed) throw invalid(misnamed.node, "invalid method declaration; return type required");
  symbol.methods.forEach(checkMethod);
  const [missing] = symbol.abstractMethods;
  if (missing && !symbol.isInterface && !symbol.modifiers.has("abstract") && symbol.kind !== "enum") {
    throw invalid(node, `${name || "the class"} is not abstract and does not override ${missing.name}`);
  }
}

/** An initializer must not read a later field by its simple name (JLS 8.3.3). @param {ClassSymbol} symbol */
export function checkForwardReferences(symbol) {
  for (const isStatic of [true, false]) {
    const initializers = initializersOf(symbol, isStatic);
    const later = new Set([...symbol.members.fields.values()].filter((field) => field.isStatic === isStatic));
    /** @param {Node} node */
    const visit = (node) => {
      if (node.type === "identifier" && node.variable && later.has(node.variable))
        throw invalid(node, "illegal forward reference");
      const assigns = node.type === "assignment_expression" && node.get("operator").text === "=";
      for (const child of node.children) {
        if (child.type !== "class_body" && !(assigns && child.field === "left" && child.type === "identifier"))
          visit(child);
      }
    };
    for (const declaration of symbol.declarations) {
      for (const node of [declaration, ...declaration.children]) {
        if (initializers.includes(node)) visit(node);
        if (node.variable) later.delete(node.variable);
      }
    }
  }
}
