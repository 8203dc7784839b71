// Classes and their members. Each is read from its declaration when first needed.

import { implicitMembers } from "./implicit.js";
import { invalid, unsupported } from "./refusal.js";
import { Scope } from "./scope.js";
import { VOID, Type, arrayOf, classType, erasure, isSame, lang, langClass, memberType } from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Frame } from "./scope.js" */
/** @typedef {number | bigint | string | boolean} Constant */

let serial = 0;
/** No name from the source reaches the JavaScript: all are a letter and a number. @param {string} letter */
export const freshName = (letter) => letter + ++serial;

export const CLASS_DECLARATION = /^(class|interface|enum|record)_declaration$/;
const ACCESS = ["private", "protected", "public"];

/** @param {Node} node @param {string} allowed */
export function modifiersOf(node, allowed) {
  const list = node.child("modifiers");
  const words = list?.tokens ?? [];
  const modifiers = new Set(words);
  const wrong = words.find((word) => !allowed.split(" ").includes(word));
  if (wrong) throw unsupported(node, `the modifier ${wrong} here`);
  if (
    modifiers.size < words.length ||
    ACCESS.filter((word) => modifiers.has(word)).length > 1 ||
    (modifiers.has("final") && (modifiers.has("abstract") || modifiers.has("volatile")))
  ) {
    throw invalid(node, "illegal combination of modifiers");
  }
  for (const annotation of list?.children ?? []) {
    const name = annotation.get("name").text;
    const fits =
      name === "Override"
        ? node.type === "method_declaration"
        : /^(SuppressWarnings|FunctionalInterface|SafeVarargs|Deprecated)$/.test(name) || !node.file;
    if (!fits) throw unsupported(annotation, `@${name}`);
    modifiers.add(`@${name}`);
  }
  return modifiers;
}

/** The pairs of brackets after a declared name. @param {Node} node */
export const bracketsOf = (node) => node.find("dimensions")?.tokens.filter((token) => token === "[").length ?? 0;

/** @param {Node} node @param {Scope} scope */
function declareTypeParameters(node, scope) {
  return (node.find("type_parameters")?.children ?? []).map((parameter) => {
    const variable = new Type("variable", parameter.children[0].text);
    if (scope.types.has(variable.name)) throw invalid(node, `${variable.name} is already defined`);
    scope.types.set(variable.name, variable);
    return variable;
  });
}

/** @param {Node} node @param {Scope} scope @param {Type[]} parameters */
function boundTypeParameters(node, scope, parameters) {
  node.find("type_parameters")?.children.forEach((parameter, i) => {
    const bounds = parameter.child("type_bound")?.children.map((bound) => scope.resolveType(bound));
    if (bounds?.some((bound) => !bound.symbol)) throw unsupported(parameter, parameter.text);
    parameters[i].upper = bounds ?? [lang("Object")];
  });
}

/** A local variable, a parameter or a field. */
export class Variable {
  /** @param {Node} node @param {string} name @param {Type} type @param {Set<string>} modifiers */
  constructor(node, name, type, modifiers = new Set()) {
    if (type === VOID) throw invalid(node, "'void' type not allowed here");
    this.node = node;
    this.name = name;
    this.type = type;
    this.modifiers = modifiers;
    this.js = freshName("v");
    /** @type {ClassSymbol | null} of a field */
    this.owner = null;
    /** @type {Frame | null} of a local */
    this.frame = null;
    /** @type {Constant | null | undefined} undefined until it is looked for */
    this.constant = undefined;
    /** @type {Node | null} a use in a lambda or a class, for which it must be effectively final */
    this.captured = null;
  }

  get isStatic() {
    return this.modifiers.has("static");
  }
}

export class Method {
  /** @param {ClassSymbol} owner @param {Node} node the class itself for an implicit constructor */
  constructor(owner, node) {
    this.owner = owner;
    this.node = node;
    this.js = freshName("m");
    this.isConstructor = node.type !== "method_declaration";
    const implicit = node === owner.node;
    this.name = implicit ? owner.name : node.get("name").text;
    this.body = implicit ? undefined : node.find("body");
    const more = this.isConstructor ? "" : " static final abstract default synchronized strictfp";
    this.modifiers = implicit ? new Set(["public"]) : modifiersOf(node, ACCESS.join(" ") + more);
    if ((owner.isInterface || owner.isLibrary) && !ACCESS.some((word) => this.modifiers.has(word))) {
      this.modifiers.add("public");
    }
    /** @type {string | null} the JavaScript that stands for a call of a library method */
    this.template = this.modifiers.has("@Js")
      ? JSON.parse(node.children[0].children[0].get("arguments").children[0].text)
      : null;
    this.isStatic = this.modifiers.has("static");
    /** @type {Method | undefined} the constructor that this one calls with this(...) */
    this.delegate = undefined;
    this.isAbstract = !this.body && !this.isConstructor && (this.template === null || owner.isInterface);
    this.scope = owner.scope.member(this.isStatic);
    this.typeParameters = implicit ? [] : declareTypeParameters(node, this.scope);
    if (!implicit) boundTypeParameters(node, this.scope, this.typeParameters);
    this.parameterNodes = implicit ? [] : node.get("parameters").children;
    this.parameters = this.parameterNodes.map((parameter) => parameterType(parameter, this.scope));
    const spread = this.parameterNodes.findIndex((parameter) => parameter.type === "spread_parameter");
    this.isVariadic = spread >= 0;
    if (this.isVariadic && spread !== this.parameters.length - 1) throw invalid(node, "varargs must be last");
    this.result = this.isConstructor ? VOID : arrayOf(this.scope.resolveType(node.get("type")), bracketsOf(node));
    this.throws = node.child("throws")?.children.map((type) => this.scope.resolveType(type)) ?? [];
  }

  /** Whether this has the signature of `other`, as members of `site`. @param {Method} other @param {Type} site */
  matches(other, site) {
    return (
      this.name === other.name &&
      this.parameters.length === other.parameters.length &&
      this.parameters.every((type, i) => {
        const own = erasure(memberType(site, this.owner, type));
        return (
          isSame(own, erasure(memberType(site, other.owner, other.parameters[i]))) ||
          (isSame(own, erasure(other.parameters[i])) && isSame(own, erasure(type)))
        );
      })
    );
  }
}

/** @param {Node} node @param {Scope} scope */
export function parameterType(node, scope) {
  if (node.type !== "spread_parameter") return arrayOf(scope.resolveType(node.get("type")), bracketsOf(node));
  return arrayOf(scope.resolveType(node.children[node.children.length - 2]));
}

/** @typedef {{fields: Map<string, Variable>, methods: Map<string, Method[]>, constructors: Method[]}} Members */

export class ClassSymbol {
  /** @type {Type[] | null} */
  #supertypes = null;
  /** @type {ClassSymbol[] | null} */
  #ancestors = null;
  /** @type {Members | null} */
  #members = null;
  #resolving = false;

  /** @param {Node} node a declaration @param {Scope} outside @param {Type} [parent] what an anonymous class extends */
  constructor(node, outside, parent) {
    this.node = node;
    this.js = freshName("C");
    this.kind = parent ? "anonymous" : node.type.replace("_declaration", "");
    this.name = parent ? "" : node.get("name").text;
    this.outer = outside.symbol;
    /** @type {ClassSymbol} */
    this.top = this.outer?.top ?? this;
    this.isLibrary = !node.file;
    this.isInterface = this.kind === "interface";
    this.isLocal = Boolean(outside.frame);
    const prefix = this.outer ? `${this.outer.fullName}$` : outside.unit.prefix;
    /** @type {string} as Class.getName gives it */
    this.fullName = prefix + (this.isLocal ? "1" : "") + this.name;
    const memberWords = this.outer ? "public private protected static" : "public";
    const classWords = { class: "final abstract", interface: "abstract", record: "final" }[this.kind] ?? "";
    this.modifiers = modifiersOf(node, `${this.isLocal ? "" : memberWords} ${classWords} strictfp`);
    if (this.kind === "record") this.modifiers.add("final");
    /** Its instances know the enclosing instance. */
    this.isInner =
      Boolean(this.outer) &&
      (Boolean(parent) || this.kind === "class") &&
      !this.modifiers.has("static") &&
      (this.isLocal || !this.outer?.isInterface);
    /** @type {Set<Variable>} the locals around it that it uses */
    this.captures = new Set();
    this.scope = new Scope(outside.unit, outside, this);
    this.parameters = declareTypeParameters(node, this.scope);
    this.type = classType(this, this.parameters);
    if (parent) this.#supertypes = parent.symbol?.isInterface ? [lang("Object"), parent] : [parent];
    /** @type {Node[]} */
    this.declarations = parent ? (node.child("class_body")?.children ?? []) : implicitMembers(node);
    /** @type {Map<string, ClassSymbol>} */
    this.nested = new Map();
    for (const member of this.declarations.filter(({ type }) => CLASS_DECLARATION.test(type))) {
      const symbol = new ClassSymbol(member, this.scope);
      if (this.nested.has(symbol.name)) throw invalid(member, `${symbol.name} is already defined`);
      this.nested.set(symbol.name, symbol);
    }
  }

  /** The superclass, then the interfaces. @returns {Type[]} */
  get supertypes() {
    if (this.#supertypes) return this.#supertypes;
    if (this.#resolving) throw invalid(this.node, "cyclic inheritance");
    this.#resolving = true;
    const header = this.scope.header();
    const named = this.node.find("superclass")?.children[0];
    const implied = this.kind === "enum" ? classType(langClass("Enum"), [this.type]) : lang("Object");
    const list = this.node.find("interfaces") ?? this.node.child("extends_interfaces");
    try {
      const types = [
        named ? header.resolveType(named) : implied,
        ...(list?.children[0].children.map((node) => header.resolveType(node)) ?? []),
      ];
      if (types.some((type, i) => type.symbol?.isInterface !== i > 0))
        throw invalid(this.node, "wrong kind of supertype");
      boundTypeParameters(this.node, header, this.parameters);
      this.#supertypes = this === langClass("Object") ? [] : types;
    } finally {
      this.#resolving = false;
    }
    return this.#supertypes;
  }

  /** @returns {ClassSymbol | null} */
  get superclass() {
    return this.supertypes[0]?.symbol ?? null;
  }

  /**
   * Itself and all above it: classes before interfaces, and each before its own supertypes.
   * @returns {ClassSymbol[]}
   */
  get ancestors() {
    if (this.#ancestors) return this.#ancestors;
    const parents = this.supertypes;
    if (this.#resolving) throw invalid(this.node, "cyclic inheritance");
    this.#resolving = true;
    const all = parents.flatMap((type) => type.symbol?.ancestors ?? []);
    this.#resolving = false;
    const above = all.filter((symbol, i) => all.lastIndexOf(symbol) === i);
    this.#ancestors = [this, ...above.filter((s) => !s.isInterface), ...above.filter((s) => s.isInterface)];
    return this.#ancestors;
  }

  /** Its own, without the inherited. @returns {Members} */
  get members() {
    if (this.#members) return this.#members;
    /** @type {Members} */
    const members = { fields: new Map(), methods: new Map(), constructors: [] };
    for (const node of this.declarations) {
      if (node.type === "field_declaration" || node.type === "constant_declaration") {
        this.#declareFields(node, members.fields);
      } else if (node.type === "constructor_declaration") {
        members.constructors.push(new Method(this, node));
      } else if (node.type === "method_declaration") {
        const method = new Method(this, node);
        members.methods.set(method.name, [...(members.methods.get(method.name) ?? []), method]);
      } else if (!CLASS_DECLARATION.test(node.type) && node.type !== "block" && node.type !== "static_initializer") {
        throw unsupported(node, node.type.replaceAll("_", " "));
      }
    }
    // A library class has only the constructors that it spells out.
    if (!members.constructors.length && !this.isInterface && !this.isLibrary) {
      members.constructors.push(new Method(this, this.node));
    }
    return (this.#members = members);
  }

  /** @param {Node} node @param {Map<string, Variable>} fields */
  #declareFields(node, fields) {
    const modifiers = modifiersOf(
      node,
      `public static final${this.isInterface ? "" : " private protected volatile transient"}`,
    );
    if (this.isInterface) modifiers.add("static").add("final");
    const type = this.scope.member(modifiers.has("static")).resolveType(node.get("type"));
    for (const declarator of node.all("declarator")) {
      const field = new Variable(
        declarator,
        declarator.get("name").text,
        arrayOf(type, bracketsOf(declarator)),
        modifiers,
      );
      if (fields.has(field.name)) throw invalid(declarator, `variable ${field.name} is already defined`);
      field.owner = this;
      field.js = freshName("f");
      declarator.variable = field;
      fields.set(field.name, field);
    }
  }

  /** The supertypes whose static initializers run before its own (JLS 12.4.2). */
  get initializedBefore() {
    const hasDefaults = (/** @type {ClassSymbol} */ { methods }) =>
      methods.some(({ body, isStatic }) => body && !isStatic);
    return this.isInterface ? [] : this.ancestors.slice(1).filter((one) => !one.isInterface || hasDefaults(one));
  }

  get methods() {
    return [...this.members.methods.values()].flat();
  }

  /** @param {string} name @param {boolean} hidden whether a private field of a superclass counts */
  findField(name, hidden = false) {
    for (const symbol of this.ancestors) {
      const field = symbol.members.fields.get(name);
      if (field) return symbol === this || hidden || !field.modifiers.has("private") ? field : null;
    }
    return null;
  }

  /** @param {string} name @returns {ClassSymbol | undefined} */
  findClass(name) {
    return (
      this.nested.get(name) ??
      this.ancestors
        .map((symbol) => symbol.nested.get(name))
        .find((symbol) => symbol && !symbol.modifiers.has("private"))
    );
  }

  /** Declared or inherited, and not overridden. @param {string} name */
  findMethods(name) {
    /** @type {Method[]} */
    const found = [];
    for (const symbol of this.ancestors) {
      for (const method of symbol.members.methods.get(name) ?? []) {
        if (symbol !== this && (method.modifiers.has("private") || (method.isStatic && symbol.isInterface))) continue;
        if (!found.some((other) => other.owner !== symbol && other.matches(method, this.type))) found.push(method);
      }
    }
    return found;
  }

  /** What a call of `method` runs on an instance of this class. @param {Method} method */
  implementationOf(method) {
    if (method.modifiers.has("private")) return method;
    return (
      this.findMethods(method.name).find((other) => other === method || other.matches(method, this.type)) ?? method
    );
  }

  /** Those that a subclass or a lambda must implement. */
  get abstractMethods() {
    const names = new Set(this.ancestors.flatMap((s) => s.methods.filter((m) => m.isAbstract).map((m) => m.name)));
    return [...names].flatMap((name) => this.findMethods(name)).filter((method) => method.isAbstract);
  }
}
