// Java's types, with subtyping (JLS 4.10) and the bounds of type inference (JLS 18).

/** @import { ClassSymbol } from "./symbols.js" */
/** @typedef {"primitive"|"null"|"class"|"array"|"variable"|"intersection"|"wildcard"|"inferred"} Kind */
/** @typedef {Map<Type, Type>} Substitution */

export class Type {
  /** @param {Kind} kind @param {string} name @param {Type[]} args @param {ClassSymbol | null} symbol */
  constructor(kind, name, args = [], symbol = null) {
    this.kind = kind;
    this.name = name;
    /** The type arguments, or an array's element type. */
    this.args = args;
    this.symbol = symbol;
    /** @type {Type[]} */
    this.upper = [];
    /** @type {Type[]} */
    this.lower = [];
    /** @type {Type | null} what an inference variable turned out to be */
    this.exact = null;
  }

  get isPrimitive() {
    return this.kind === "primitive";
  }

  get isRaw() {
    return this.args.length === 0 && Boolean(this.symbol?.parameters.length);
  }

  /** @returns {string} */
  toString() {
    if (this.kind === "array") return `${this.args[0]}[]`;
    return this.exact?.toString() ?? this.name + (this.args.length ? `<${this.args.join(",")}>` : "");
  }
}

export const PRIMITIVES = new Map(
  ["byte", "short", "char", "int", "long", "float", "double", "boolean", "void"].map((name) => [
    name,
    new Type("primitive", name),
  ]),
);
export const [BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, BOOLEAN, VOID] = PRIMITIVES.values();
export const NULL = new Type("null", "null");
const WIDENING = [BYTE, SHORT, INT, LONG, FLOAT, DOUBLE];
const BOXES = new Map([
  [BYTE, "Byte"],
  [SHORT, "Short"],
  [CHAR, "Character"],
  [INT, "Integer"],
  [LONG, "Long"],
  [FLOAT, "Float"],
  [DOUBLE, "Double"],
  [BOOLEAN, "Boolean"],
]);
const UNBOXED = new Map([...BOXES].map(([type, name]) => [`java.lang.${name}`, type]));

/** @type {Map<string, ClassSymbol>} the library's top-level classes, by full name */
export const library = new Map();

/** @param {string} name in java.lang */
export const langClass = (name) => /** @type {ClassSymbol} */ (library.get(`java.lang.${name}`));
/** @param {string} name */
export const lang = (name) => classType(langClass(name));
/** @param {ClassSymbol} symbol @param {Type[]} args */
export const classType = (symbol, args = []) => new Type("class", symbol.name, args, symbol);
/** @param {Type} element @param {number} dimensions @returns {Type} */
export const arrayOf = (element, dimensions = 1) =>
  dimensions ? arrayOf(new Type("array", "", [element]), dimensions - 1) : element;
/** @param {Kind} kind @param {Type[]} upper @param {Type[]} lower */
export const bounded = (kind, upper, lower = []) => Object.assign(new Type(kind, "?"), { upper, lower });
/** @param {Type} type @param {string} name */
export const isLang = (type, name) => type.symbol === langClass(name);
/** @param {Type} type */
export const isNumeric = (type) => type.isPrimitive && type !== BOOLEAN && type !== VOID;
/** @param {Type} type */
export const isIntegral = (type) => isNumeric(type) && type !== FLOAT && type !== DOUBLE;
/** @param {Type} type */
export const boxed = (type) => (BOXES.has(type) ? lang(BOXES.get(type) ?? "") : type);
/** @param {Type} type @returns {Type} */
export const known = (type) => (type.exact ? known(type.exact) : type);
/** @param {Type} type */
export const unboxed = (type) => UNBOXED.get(erasure(type).symbol?.fullName ?? "") ?? type;
/** Numeric promotion. @param {Type[]} types */
export const promoted = (...types) => [DOUBLE, FLOAT, LONG].find((type) => types.includes(type)) ?? INT;

/** @param {Type} type @returns {Type} */
export function erasure(type) {
  type = known(type);
  if (type.symbol) return type.args.length ? classType(type.symbol) : type;
  if (type.kind === "array") return arrayOf(erasure(type.args[0]));
  if (type.isPrimitive || type === NULL) return type;
  return type.upper.length && type.kind !== "inferred" ? erasure(type.upper[0]) : lang("Object");
}

/** @param {Type} type @param {(leaf: Type) => Type} replace @returns {Type} */
function mapVariables(type, replace) {
  type = known(type);
  const each = (/** @type {Type[]} */ types) => types.map((part) => mapVariables(part, replace));
  if (type.kind === "wildcard") return bounded("wildcard", each(type.upper), each(type.lower));
  return type.args.length ? new Type(type.kind, type.name, each(type.args), type.symbol) : replace(type);
}

/** @param {Type} type @param {Substitution} map */
export const substitute = (type, map) => (map.size ? mapVariables(type, (leaf) => map.get(leaf) ?? leaf) : type);
/** @param {Type[]} from @param {Type[]} to @returns {Substitution} */
export const substitution = (from, to) => new Map(to.map((type, i) => [from[i], type]));

/** Puts a fresh variable in place of each wildcard (JLS 5.1.10). @param {Type} type */
export function capture(type) {
  const { symbol } = type;
  if (!symbol || !type.args.some((arg) => arg.kind === "wildcard")) return type;
  return classType(
    symbol,
    type.args.map((arg, i) =>
      arg.kind === "wildcard" ? bounded("variable", [...arg.upper, erasure(symbol.parameters[i])], arg.lower) : arg,
    ),
  );
}

/** The supertype of `type` whose class is `symbol`. @param {Type} type @param {ClassSymbol} symbol @returns {Type?} */
export function asSuper(type, symbol) {
  type = known(type);
  if (type.symbol === symbol) return type;
  if (!type.symbol) return type.upper.map((bound) => asSuper(bound, symbol)).find(Boolean) ?? null;
  if (!type.symbol.ancestors.includes(symbol)) return null;
  if (type.isRaw || !symbol.parameters.length) return classType(symbol);
  const map = substitution(type.symbol.parameters, type.args);
  return type.symbol.supertypes.map((parent) => asSuper(substitute(parent, map), symbol)).find(Boolean) ?? null;
}

/**
 * The type of a member of `owner`, seen through `site`.
 * @param {Type} site @param {ClassSymbol} owner @param {Type} type
 */
export function memberType(site, owner, type) {
  const view = owner.parameters.length ? asSuper(site, owner) : null;
  if (!view) return type;
  return view.isRaw ? erasure(type) : substitute(type, substitution(owner.parameters, view.args));
}

/** @type {(() => void)[]} how to take back each bound that was recorded */
const trail = [];

/** Keeps the bounds that `test` records only if it holds. @param {() => boolean} test @param {boolean} keep */
export function attempt(test, keep = true) {
  const mark = trail.length;
  const holds = test();
  while (!(holds && keep) && trail.length > mark) trail.pop()?.();
  return holds;
}

export function forgetTrail() {
  trail.length = 0;
}

/** @param {Type} type @param {(variable: Type) => boolean} test @returns {boolean} */
function mentions(type, test) {
  type = known(type);
  if (type.kind === "inferred") return test(type);
  return (type.kind === "wildcard" ? [...type.upper, ...type.lower] : type.args).some((part) => mentions(part, test));
}

/** With no inference variable left in it. @param {Type} type */
export const isProper = (type) => !mentions(type, () => true);

/** @param {Type} a @param {Type} b @param {boolean} infer whether to make them so @returns {boolean} */
export function isSame(a, b, infer = true) {
  [a, b] = [known(a), known(b)];
  if (a === b) return true;
  if (a.kind === "inferred" || b.kind === "inferred") {
    const [variable, type] = a.kind === "inferred" ? [a, b] : [b, a];
    if (!infer || type.isPrimitive || type.kind === "wildcard" || mentions(type, (v) => v === variable)) return false;
    variable.exact = type;
    trail.push(() => (variable.exact = null));
    return variable.lower.every((l) => isSubtype(l, type)) && variable.upper.every((u) => isSubtype(type, u));
  }
  /** @param {Type[]} x @param {Type[]} y */
  const allSame = (x, y) => x.length === y.length && x.every((type, i) => isSame(type, y[i], infer));
  if (a.kind !== b.kind || a.symbol !== b.symbol) return false;
  if (a.kind === "wildcard") return allSame(a.upper, b.upper) && allSame(a.lower, b.lower);
  return (a.kind === "class" || a.kind === "array") && allSame(a.args, b.args);
}

/** @param {Type[]} bounds @param {Type} type @param {() => boolean} incorporate */
function addBound(bounds, type, incorporate) {
  if (bounds.some((bound) => isSame(bound, type, false))) return true;
  bounds.push(type);
  trail.push(() => bounds.pop());
  return incorporate();
}

/** @param {Type} outer @param {Type} inner type arguments */
function contains(outer, inner) {
  if (outer.kind !== "wildcard") return isSame(outer, inner);
  const [upper, lower] =
    inner.kind === "wildcard" ? [inner.upper[0] ?? lang("Object"), inner.lower[0]] : [inner, inner];
  return outer.upper.every((u) => isSubtype(upper, u)) && outer.lower.every((l) => lower && isSubtype(l, lower));
}

/**
 * Records bounds on the inference variables that it meets. A raw type passes.
 * @param {Type} s @param {Type} t @returns {boolean}
 */
export function isSubtype(s, t) {
  [s, t] = [known(s), known(t)];
  if (s === t) return true;
  if (s.isPrimitive || t.isPrimitive) {
    const rank = WIDENING.indexOf(s === CHAR ? SHORT : s);
    return rank >= 0 && WIDENING.indexOf(t) > rank;
  }
  if (s === NULL || isLang(t, "Object")) return true;
  if (s.kind === "inferred" || t.kind === "inferred") {
    return (
      (s.kind !== "inferred" || addBound(s.upper, t, () => s.lower.every((l) => isSubtype(l, t)))) &&
      (t.kind !== "inferred" || addBound(t.lower, s, () => t.upper.every((u) => isSubtype(s, u))))
    );
  }
  if (t.kind === "intersection") return t.upper.every((part) => isSubtype(s, part));
  if (t.lower.some((bound) => attempt(() => isSubtype(s, bound)))) return true;
  if (s.kind === "array") {
    return t.kind === "array" && (s.args[0].isPrimitive ? s.args[0] === t.args[0] : isSubtype(s.args[0], t.args[0]));
  }
  if (!s.symbol) return s.upper.some((bound) => attempt(() => isSubtype(bound, t)));
  const view = t.symbol && asSuper(s, t.symbol);
  return view ? view.isRaw || t.args.every((arg, i) => contains(arg, view.args[i])) : false;
}

/** @param {Type[]} types */
function intersection(types) {
  const least = types.filter(
    (type, i) => !types.some((other, j) => j !== i && isSubtype(other, type) && (j < i || !isSubtype(type, other))),
  );
  return least.length > 1 ? bounded("intersection", least) : (least[0] ?? lang("Object"));
}

/** The least upper bound of reference types. @param {Type[]} types */
export function lub(types) {
  const widest = types.find((type) => types.every((other) => isSubtype(other, type)));
  if (widest) return widest;
  const present = types.filter((type) => type !== NULL);
  return intersection(
    (erasure(present[0]).symbol?.ancestors ?? []).flatMap((symbol) => {
      const views = present.flatMap((type) => asSuper(type, symbol) ?? []);
      if (views.length < present.length) return [];
      if (views.some((view) => view.isRaw)) return classType(symbol);
      return classType(
        symbol,
        views[0].args.map((arg, i) =>
          views.every((view) => isSame(view.args[i], arg)) ? arg : bounded("wildcard", []),
        ),
      );
    }),
  );
}

/** Settles the inference variables in `type` (JLS 18.4). Null if their bounds conflict. @param {Type} type */
export function solve(type) {
  const open = new Set();
  let consistent = true;
  /** @param {Type} variable @returns {Type} */
  function settle(variable) {
    if (variable.kind !== "inferred" || open.has(variable)) return variable;
    open.add(variable);
    const proper = (/** @type {Type[]} */ bounds) =>
      bounds.map((bound) => mapVariables(bound, settle)).filter(isProper);
    const lower = proper(variable.lower);
    if (!variable.exact) {
      const choice = lower.length ? lub(lower) : intersection(variable.upper.map(known).filter(isProper));
      // With no lower bound, javac makes up a type that fits bounds such as Comparable<T>.
      consistent &&= isSame(variable, choice) || !lower.length;
    }
    return mapVariables(variable, settle);
  }
  const solved = isProper(type) && !type.args.length ? known(type) : mapVariables(type, settle);
  return consistent ? solved : null;
}

/** Fresh inference variables for type parameters. @param {Type[]} parameters @param {(bound: Type) => Type} view */
export function inferenceVariables(parameters, view) {
  const map = substitution(
    parameters,
    parameters.map((parameter) => new Type("inferred", parameter.name)),
  );
  for (const [parameter, variable] of map) variable.upper = parameter.upper.map((u) => substitute(view(u), map));
  return map;
}

/**
 * Whether a cast between two reference types may succeed (JLS 5.5).
 * @param {Type} s @param {Type} t @returns {boolean}
 */
export function isCastable(s, t) {
  if (s.isPrimitive || t.isPrimitive) return s === t;
  if (isSubtype(s, t) || isSubtype(t, s)) return true;
  if (s.kind === "array" && t.kind === "array") return isCastable(s.args[0], t.args[0]);
  if (s.upper.length || t.upper.length) return isCastable(erasure(s), erasure(t));
  const [a, b] = [s.symbol, t.symbol];
  if (!a || !b) return false;
  const distinct = a.ancestors.some((symbol) => {
    const [x, y] = [asSuper(s, symbol)?.args ?? [], asSuper(t, symbol)?.args ?? []];
    return x.some((arg, i) => arg.symbol && y[i]?.symbol && !isSame(arg, y[i]));
  });
  return (
    !distinct &&
    (a.ancestors.includes(b) ||
      b.ancestors.includes(a) ||
      (a.isInterface && !b.modifiers.has("final")) ||
      (b.isInterface && !a.modifiers.has("final")))
  );
}
