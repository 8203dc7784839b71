// Calls of methods and constructors.

import { translateClass } from "./classes.js";
import { expression, operand, receiver } from "./expressions.js";
import { callValue, resolve, solved } from "./overloads.js";
import { invalid, unknown, unsupported } from "./refusal.js";
import { ClassSymbol } from "./symbols.js";
import { NULL, erasure, isLang, langClass } from "./types.js";
import { hold, sequence } from "./variables.js";

/** @import { Node } from "./syntax.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Value } from "./conversions.js" */
/** @import { Resolved } from "./overloads.js" */
/** @import { Method } from "./symbols.js" */
/** @import { Type } from "./types.js" */

/** @param {Type} type @param {string} name @returns {Method[]} */
export function methodsOf(type, name) {
  if (type.symbol) return type.symbol.findMethods(name);
  return [...new Set(type.upper.flatMap((bound) => methodsOf(bound, name)))].filter(
    (method, i, all) => !all.slice(0, i).some((other) => other.owner !== method.owner && other.matches(method, type)),
  );
}

/**
 * Fills in $0, $1 and so on, each evaluated once and in order.
 * @param {string} template @param {string[]} codes @param {Scope} scope
 */
function expand(template, codes, scope) {
  const inOrder = (template.match(/\$\d/g) ?? []).join("") === codes.map((_, i) => `$${i}`).join("");
  /** @type {string[]} */
  const before = [];
  const names = inOrder ? codes : codes.map((code, i) => hold(code, codes.slice(i + 1).join(), before, scope));
  return sequence(...before, `(${template.replace(/\$(\d)/g, (_, i) => names[i])})`);
}

/**
 * @param {Resolved} resolved @param {string} object the receiver's code, if any
 * @param {Scope} scope @param {Node} node @param {boolean} isSuper
 */
export function callMethod({ method, result, emit }, object, scope, node, isSuper = false) {
  if (!method.isStatic && !object)
    throw invalid(node, `non-static method ${method.name} cannot be referenced from a static context`);
  if (isSuper && method.isAbstract) throw invalid(node, `abstract method ${method.name} cannot be accessed directly`);
  if (method.isStatic && object && method.owner.isInterface)
    throw invalid(node, "illegal static interface method call");
  if (
    node.file &&
    method.owner.isLibrary &&
    method.modifiers.has("protected") &&
    !method.isStatic &&
    object !== "this"
  ) {
    throw invalid(node, `${method.name} has protected access`);
  }
  const { linker } = scope;
  scope.function.makesCalls ||= !method.owner.isLibrary;
  return callValue(
    result,
    () => {
      const args = emit();
      if (method.isStatic) {
        const call = method.template ? expand(method.template, args, scope) : `${linker.direct(method)}(${args})`;
        return object ? sequence(object, call) : call;
      }
      if (method.body && (isSuper || isLang(method.owner.type, "String"))) {
        return `${linker.direct(method)}.call(${[`notNull(${object})`, ...args]})`;
      }
      if (method.body || method.isAbstract) linker.virtual(method);
      return method.template
        ? expand(method.template, [object, ...args], scope)
        : `${object}.${linker.slot(method)}(${args})`;
    },
    scope,
    node,
  );
}

/** @param {Node} node @param {Scope} scope */
const argumentsOf = (node, scope) => node.get("arguments").children.map((arg) => expression(arg, scope));

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function invocation(node, scope) {
  const name = node.get("name").text;
  const objectNode = node.find("object");
  if (node.children.some((child) => child.type === "super" && child !== objectNode)) throw unsupported(node, node.text);
  const object = objectNode && receiver(objectNode, scope);
  const args = argumentsOf(node, scope);
  const typeArguments = node.find("type_arguments")?.children.map((arg) => scope.typeArgument(arg));
  if (object?.type.kind === "array" && name === "clone" && !args.length) {
    return { type: object.type, code: `cloneArray(${object.code})` };
  }
  if (object) {
    const candidates =
      object.type.kind === "array" ? langClass("Object").findMethods(name) : methodsOf(object.type, name);
    if (!candidates.length) throw unknown(node.get("name"), `${object.type}.${name}`);
    const resolved = resolve({ name, candidates, site: object.type, args, typeArguments }, scope, node);
    return callMethod(resolved, object.code, scope, node, objectNode.type === "super");
  }
  const site = [...scope.outwards()].find(({ body }) => body?.findMethods(name).length)?.body;
  const candidates =
    site?.findMethods(name) ??
    scope.unit
      .staticSources(name)
      .flatMap((symbol) => symbol.findMethods(name))
      .filter((method) => method.isStatic);
  const resolved = resolve({ name, candidates, site: site?.type ?? NULL, args }, scope, node);
  return callMethod(resolved, site && !resolved.method.isStatic ? scope.instance(site, node) : "", scope, node);
}

/** The enclosing instance and the captured locals of a local class. @param {ClassSymbol} symbol */
export const environment = (symbol) => `{${["o:this", ...[...symbol.captures].map(({ js }) => js)]}}`;

/**
 * Assignments that tell the new `object` what surrounds its class.
 * @param {ClassSymbol} symbol @param {string} object @param {Scope} scope @param {Node} node
 */
export function links(symbol, object, scope, node) {
  if (!symbol.isInner || !symbol.outer) return [];
  const around = [...scope.outwards()].flatMap(({ body }) => body ?? []);
  if (!symbol.isLocal) {
    const { outer } = symbol;
    const site = around.find((other, i) => other.ancestors.includes(outer) && !(i === 0 && scope.beforeConstruction));
    if (!site) throw invalid(node, `an enclosing instance that contains ${symbol.name} is required`);
    return [`${object}.o${symbol.js}=${scope.instance(site, node)}`];
  }
  const variable = scope.findVariable(`<${symbol.js}>`)?.variable;
  let code = variable && !around.includes(symbol) ? scope.local(variable, node) : environment(symbol);
  if (around.includes(symbol)) code = `${scope.instance(symbol, node)}.e${symbol.js}`;
  return [`${object}.o${symbol.js}=(${object}.e${symbol.js}=${code}).o`];
}

/**
 * @param {Type} type raw if `isDiamond` @param {Value[]} args @param {boolean} isDiamond
 * @param {Scope} scope @param {Node} node @param {Value} [outer] as in `outer.new Inner()`
 */
export function construct(type, args, isDiamond, scope, node, outer) {
  const { symbol } = type;
  const body = node.child("class_body");
  if (!symbol || type.args.some((arg) => arg.kind === "wildcard")) throw invalid(node, `cannot instantiate ${type}`);
  if (!body && (symbol.isInterface || symbol.modifiers.has("abstract"))) throw invalid(node, `${type} is abstract`);
  if ((symbol.kind === "enum") !== (node.type === "enum_constant"))
    throw invalid(node, "enum types may not be instantiated");
  if (isDiamond && !symbol.parameters.length) throw invalid(node, `cannot use '<>' with ${type}`);
  if (!body && symbol.kind === "enum" && symbol.abstractMethods.length) throw invalid(node, `${type} is abstract`);
  const site = isDiamond ? symbol.type : type;
  // An interface is constructed as an Object that has its type.
  const candidates = symbol.isInterface
    ? [Object.create(langClass("Object").members.constructors[0], { owner: { value: symbol } })]
    : symbol.members.constructors;
  const { method, result, emit } = resolve(
    { name: `new ${symbol.name}`, candidates, site, args, isDiamond },
    scope,
    node,
  );
  const { linker } = scope;
  scope.function.makesCalls ||= !symbol.isLibrary;
  /** @type {ClassSymbol} */
  let made = symbol;
  const value = callValue(
    result,
    () => {
      const codes = emit();
      if (method.template) return expand(method.template, codes, scope);
      if (body) {
        made = new ClassSymbol(node, scope, solved(result, node));
        translateClass(made, linker);
        node.captures = [...made.captures];
      }
      const isEnum = node.type === "enum_constant";
      let object = `new ${linker.instantiate(made)}`;
      if (made.isInner || isEnum) {
        const name = scope.function.temporary();
        const own = outer ? [`${name}.o${symbol.js}=notNull(${outer.code})`] : links(symbol, name, scope, node);
        object = sequence(
          `${name}=${object}`,
          ...own,
          ...(body ? links(made, name, scope, node) : []),
          ...(isEnum ? enumIdentity(symbol, name, node) : []),
          name,
        );
      }
      if (!symbol.isInterface) object = `${linker.direct(method)}.call(${[object, ...codes]})`;
      return body ? `F${made.js}.call(${object})` : object;
    },
    scope,
    node,
  );
  return value.poly ? value : { ...value, type: made === symbol ? value.type : made.type, isNew: true };
}

/** @param {ClassSymbol} symbol @param {string} object @param {Node} node */
function enumIdentity(symbol, object, node) {
  const fields = [...symbol.members.fields.values()];
  const ordinal = fields.findIndex((field) => field.node.find("value") === node);
  const own = langClass("Enum").members.fields;
  return [
    `${object}.${own.get("name")?.js}=${JSON.stringify(fields[ordinal].name)}`,
    `${object}.${own.get("ordinal")?.js}=${ordinal}`,
  ];
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function creation(node, scope) {
  const written = node.get("type");
  const isDiamond = written.type === "generic_type" && !written.last.children.length;
  if (node.find("type_arguments")) throw unsupported(node, "type arguments of a constructor");
  if (node.children[0] === written) {
    return construct(
      scope.resolveType(isDiamond ? written.children[0] : written),
      argumentsOf(node, scope),
      isDiamond,
      scope,
      node,
    );
  }
  const outer = operand(node.children[0], scope);
  const symbol = erasure(outer.type).symbol?.findClass(written.text);
  if (!symbol?.isInner) throw unsupported(node, `.new ${written.text}`);
  return construct(erasure(symbol.type), argumentsOf(node, scope), false, scope, node, outer);
}

/**
 * A constructor's call of this(...) or super(...).
 * @param {Node | undefined} call @param {Scope} outside @param {Node} node
 */
export function constructorCall(call, outside, node) {
  const scope = Object.assign(outside.inner(), { beforeConstruction: true });
  const isThis = call?.get("constructor").type === "this";
  if (call?.find("object")) throw unsupported(call, call.text);
  if (call && !isThis && /enum|record/.test(scope.self.kind)) throw invalid(call, "call to super not allowed");
  const site = isThis ? scope.self.type : scope.self.supertypes[0];
  // Object and Enum have nothing to construct.
  if (!site?.symbol || (!call && (!site.symbol.superclass || scope.self.kind === "enum"))) return { isThis, code: "" };
  const args = call ? argumentsOf(call, scope) : [];
  const { method, emit } = resolve(
    { name: site.name, candidates: site.symbol.members.constructors, site, args },
    scope,
    call ?? node,
  );
  const before = isThis ? [] : links(site.symbol, "this", scope, node);
  return { isThis, method, code: `${[...before, `${scope.linker.direct(method)}.call(${["this", ...emit()]})`]};` };
}
