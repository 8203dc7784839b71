// What a name means at a place in the program: imports, types, variables and enclosing instances.

import { JDK_CLASSES, JDK_PACKAGES } from "./imports.js";
import { invalid, unknown, unsupported } from "./refusal.js";
import { PRIMITIVES, VOID, arrayOf, bounded, classType, erasure, isSubtype, library } from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { ClassSymbol, Method, Variable } from "./symbols.js" */
/** @import { Type } from "./types.js" */
/** @import { Linker } from "./linker.js" */
/** @import { Value } from "./conversions.js" */

/** One source file. */
export class Unit {
  /** @param {Node} root @param {Map<string, ClassSymbol>} classes the program's, by full name */
  constructor(root, classes) {
    this.root = root;
    this.classes = classes;
    const name = root.child("package_declaration")?.last.text.replace(/\s/g, "");
    this.prefix = name ? `${name}.` : "";
    /** @type {Map<string, ClassSymbol>} */
    this.imported = new Map();
    /** Packages and classes whose classes are all imported. The library imports itself. */
    this.onDemand = root.file
      ? ["java.lang"]
      : ["java.lang", "java.util", "java.io", "java.util.function", "java.util.stream", "internal"];
    /** @type {{symbol: ClassSymbol, name: string}[]} */
    this.staticImports = [];
  }

  /** @param {string} name with its package @returns {ClassSymbol | undefined} */
  findQualified(name) {
    const top = this.classes.get(name) ?? (name.startsWith("java") || !this.root.file ? library.get(name) : undefined);
    const dot = name.lastIndexOf(".");
    return top ?? (dot < 0 ? undefined : this.findQualified(name.slice(0, dot))?.findClass(name.slice(dot + 1)));
  }

  resolveImports() {
    for (const node of this.root.children.filter(({ type }) => type === "import_declaration")) {
      const path = node.children[0].text.replace(/\s/g, "");
      const last = path.slice(path.lastIndexOf(".") + 1);
      const symbol = path.includes(".") ? this.findQualified(path) : undefined;
      const isStatic = node.tokens.includes("static");
      if (node.child("asterisk")) {
        const isPackage = JDK_PACKAGES.has(path) || [...library.keys(), ...this.classes.keys()].some(
          (name) => name.startsWith(`${path}.`) && !name.includes(".", path.length + 1),
        );
        if (!symbol && (isStatic || !isPackage || path === "internal")) throw unknown(node, path);
        this.onDemand.push(path);
        if (symbol && isStatic) this.staticImports.push({ symbol, name: "*" });
      } else if (symbol) {
        const rival = this.imported.get(last) ?? this.classes.get(this.prefix + last);
        if (rival && rival !== symbol) throw invalid(node, `${last} is already defined`);
        this.imported.set(last, symbol);
      } else if (!isStatic && JDK_CLASSES.has(path)) {
        if (this.root.text.split(new RegExp(`\\b${last}\\b`)).length > 2) throw unknown(node, path);
      } else {
        const owner = isStatic ? this.findQualified(path.slice(0, -last.length - 1)) : undefined;
        if (!owner || ![owner.findField(last), ...owner.findMethods(last)].some((member) => member?.isStatic)) {
          throw unknown(node, path);
        }
        this.staticImports.push({ symbol: owner, name: last });
      }
    }
  }

  /** @param {Node} node a simple name */
  findClass(node) {
    const near = this.imported.get(node.text) ?? this.classes.get(this.prefix + node.text);
    if (near) return near;
    const found = new Set(this.onDemand.flatMap((path) => this.findQualified(`${path}.${node.text}`) ?? []));
    if (found.size > 1) throw invalid(node, `reference to ${node.text} is ambiguous`);
    return [...found][0];
  }

  /** The classes from which `name` may be imported statically. @param {string} name */
  staticSources(name) {
    const named = this.staticImports.filter((one) => one.name === name);
    return (named.length ? named : this.staticImports.filter((one) => one.name === "*")).map((one) => one.symbol);
  }
}

/** One JavaScript function in the making: a method, a lambda or a class's initializers. */
export class Frame {
  /** @param {Linker} linker @param {string} name for stack traces @param {Type} result @param {Method | null} method */
  constructor(linker, name, result = VOID, method = null) {
    this.linker = linker;
    this.name = name;
    this.result = result;
    this.method = method;
    /** It may assign final fields. */
    this.initializes = false;
    /** Of the statement at hand. */
    this.line = 0;
    /** @type {Set<string>} JavaScript variables to declare at its top */
    this.hoisted = new Set();
    this.temporaries = 0;
    /** Within a switch expression, whose statements must not reuse the temporaries around them. */
    this.inExpression = 0;
    this.makesCalls = false;
  }

  temporary() {
    const name = `t${this.temporaries++}`;
    this.hoisted.add(name);
    return name;
  }
}

/** @typedef {{label: string, js: string, kind: "loop" | "switch" | "block", results?: Value[]}} JumpTarget */

export class Scope {
  /** @param {Unit} unit @param {Scope | null} parent @param {ClassSymbol | null} body the class whose body this is */
  constructor(unit, parent = null, body = null) {
    this.unit = unit;
    this.parent = parent;
    this.body = body;
    /** @type {ClassSymbol | null} */
    this.symbol = body ?? parent?.symbol ?? null;
    /** @type {Frame | null} */
    this.frame = body ? null : (parent?.frame ?? null);
    /** @type {{type: Type, node: Node}[]} where the exceptions thrown here are collected */
    this.thrown = parent?.thrown ?? [];
    /** @type {JumpTarget[]} innermost first */
    this.targets = body ? [] : (parent?.targets ?? []);
    /** @type {Map<string, Variable>} */
    this.variables = new Map();
    /** @type {Map<string, Type>} type variables and local classes */
    this.types = new Map();
    this.isStatic = false;
    /** In the arguments of this(...) or super(...). */
    this.beforeConstruction = false;
    /** @type {string[] | null} in a switch, whose cases share their variables */
    this.hoisted = null;
  }

  /** The class of the code at hand. */
  get self() {
    return /** @type {ClassSymbol} */ (this.symbol);
  }

  /** The function of the code at hand. */
  get function() {
    return /** @type {Frame} */ (this.frame);
  }

  get linker() {
    return this.function.linker;
  }

  /** @param {Variable[]} bindings */
  inner(bindings = []) {
    const scope = new Scope(this.unit, this);
    for (const variable of bindings) scope.declare(variable);
    return scope;
  }

  /** @param {boolean} isStatic */
  member(isStatic) {
    return Object.assign(this.inner(), { isStatic });
  }

  /** @param {Frame} frame */
  enter(frame) {
    return Object.assign(this.inner(), { frame, thrown: [], targets: [] });
  }

  /** For a class's `extends`, which sees its type parameters but not its members. */
  header() {
    return Object.assign(new Scope(this.unit, this.parent), { types: this.types });
  }

  /** @returns {Generator<Scope>} */
  *outwards() {
    for (let scope = /** @type {Scope | null} */ (this); scope; scope = scope.parent) yield scope;
  }

  /** @param {Variable} variable */
  declare(variable) {
    for (const scope of this.outwards()) {
      if (scope.body) break;
      if (scope.variables.has(variable.name))
        throw invalid(variable.node, `variable ${variable.name} is already defined`);
    }
    variable.frame = this.frame;
    variable.node.variable = variable;
    this.variables.set(variable.name, variable);
    return variable;
  }

  /** JavaScript for the instance of the enclosing class `symbol`. @param {ClassSymbol} symbol @param {Node} node */
  instance(symbol, node) {
    let code = "this";
    let early = false;
    for (const scope of this.outwards()) {
      early ||= scope.beforeConstruction;
      if (scope.body === symbol && !early) return code;
      if (scope.isStatic || scope.body === symbol || (scope.body && !scope.body.isInner)) break;
      if (scope.body) [code, early] = [`${code}.o${scope.body.js}`, false];
    }
    throw invalid(node, `non-static ${node.text.split("(")[0]} cannot be referenced from a static context`);
  }

  /** JavaScript for a local, which a class in between keeps a copy of. @param {Variable} variable @param {Node} node */
  local(variable, node) {
    let holder = null;
    for (const scope of this.outwards()) {
      if (scope.variables.get(variable.name) === variable) break;
      holder = scope.body ?? holder;
    }
    if (variable.frame !== this.frame) {
      if (variable.modifiers.has("pattern")) throw unsupported(node, "a pattern variable in a lambda or a class");
      variable.captured ??= node;
    }
    if (!holder) return variable.js;
    if (!holder.isInner) throw invalid(node, `non-static ${variable.name} cannot be referenced from a static context`);
    holder.captures.add(variable);
    return `${this.instance(holder, node)}.e${holder.js}.${variable.js}`;
  }

  /** @param {string} name @returns {{variable: Variable, site: ClassSymbol | null} | null} */
  findVariable(name) {
    for (const scope of this.outwards()) {
      const variable = scope.variables.get(name) ?? scope.body?.findField(name);
      if (variable && !(variable.owner && this.isHidden(variable.owner, variable.modifiers))) {
        return { variable, site: scope.body };
      }
    }
    const fields = new Set(this.unit.staticSources(name).flatMap((symbol) => symbol.findField(name) ?? []));
    const [variable] = fields;
    return fields.size === 1 && variable.isStatic ? { variable, site: variable.owner } : null;
  }

  /** Whether a member is out of reach. @param {ClassSymbol} owner @param {Set<string>} modifiers */
  isHidden(owner, modifiers) {
    const self = this.symbol;
    if (!this.unit.root.file || !self) return false;
    // The library's protected members are its own. The probes of `debug` may use them.
    const mayUse = owner.name === "Object" || (owner.name === "Array" && self.name === "GridwitTrace");
    if (owner.isLibrary) return modifiers.has("private") || (modifiers.has("protected") && !mayUse);
    if (modifiers.has("private")) return owner.top !== self.top;
    return owner.scope.unit.prefix !== this.unit.prefix && !modifiers.has("public") && !owner.isInterface;
  }

  /**
   * The class or type variable that a simple or qualified name stands for.
   * @param {Node} node @returns {Type | null}
   */
  findType(node) {
    if (node.type === "scoped_type_identifier" || node.type === "field_access") {
      const owner = this.findType(node.children[0])?.symbol;
      const symbol = owner ? owner.findClass(node.last.text) : this.unit.findQualified(node.text.replace(/\s/g, ""));
      return symbol && !this.isHidden(symbol, symbol.modifiers) ? classType(symbol) : null;
    }
    if (node.type !== "identifier" && node.type !== "type_identifier") return null;
    let isStatic = false;
    for (const scope of this.outwards()) {
      const type = scope.types.get(node.text);
      if (type && isStatic && !type.symbol) throw invalid(node, `non-static type variable ${type.name}`);
      if (type) return type;
      const member = scope.body?.findClass(node.text);
      if (member) return classType(member);
      isStatic ||= scope.isStatic || scope.body?.isInner === false;
    }
    const symbol = this.unit.findClass(node);
    return symbol ? classType(symbol) : null;
  }

  /** @param {Node} node @returns {Type} */
  resolveType(node) {
    const primitive = PRIMITIVES.get(node.text);
    if (primitive) return primitive;
    if (node.type === "array_type") {
      const element = this.resolveType(node.get("element"));
      if (element === VOID) throw invalid(node, "'void' type not allowed here");
      return arrayOf(element, node.get("dimensions").tokens.length / 2);
    }
    if (node.type !== "generic_type") {
      const type = this.findType(node);
      if (!type) throw unknown(node, node.text);
      return type;
    }
    const { symbol } = this.resolveType(node.children[0]);
    const args = node.last.children.map((arg) => this.typeArgument(arg));
    if (!symbol || !args.length || args.length !== symbol.parameters.length) {
      throw invalid(node, "wrong number of type arguments");
    }
    // In a class's header, the supertypes that this needs may not be known yet.
    if (this.frame && args.some((arg, i) => arg.symbol && !isSubtype(arg, erasure(symbol.parameters[i])))) {
      throw invalid(node, "type argument is not within bounds");
    }
    return classType(symbol, args);
  }

  /** @param {Node} node @returns {Type} */
  typeArgument(node) {
    if (node.type === "wildcard") {
      const bounds = node.children.length ? [this.typeArgument(node.last)] : [];
      return node.child("super") ? bounded("wildcard", [], bounds) : bounded("wildcard", bounds);
    }
    const type = this.resolveType(node);
    if (type.isPrimitive) throw invalid(node, "unexpected type: a reference is required");
    return type;
  }
}
