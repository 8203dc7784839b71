// Gathers the JavaScript of a program, with as much of the class library as it can reach.

import { initializersOf, translateInitializers, translateMethod } from "./classes.js";
import { constantValue } from "./conversions.js";
import { defaultValue } from "./expressions.js";
import { Refusal } from "./refusal.js";
import { constantOf } from "./variables.js";

/** @import { Scope } from "./scope.js" */
/** @import { ClassSymbol, Method, Variable } from "./symbols.js" */

/** Called from runtime/, since strings and booleans have them too. */
const NAMED_SLOTS = /^(equals|hashCode|toString|compareTo)$/;

/** A constant field has its value even before the constructor runs. @param {Variable} field */
const firstValue = ({ type, constant = null }) =>
  constant === null ? defaultValue(type) : constantValue(type, constant).code;

export class Linker {
  constructor() {
    /** @type {Refusal[]} */
    this.errors = [];
    /** @type {Map<string, string>} JavaScript functions, by name */
    this.functions = new Map();
    /** @type {Map<string, () => string>} those that are called but not translated yet */
    this.wanted = new Map();
    /** @type {Set<Variable>} */
    this.statics = new Set();
    /** @type {Set<ClassSymbol>} those that have a static initializer */
    this.initialized = new Set();
    /** @type {Set<Method>} those that are called on an object */
    this.called = new Set();
    /**
     * @type {Map<string, {symbol: ClassSymbol, lambda?: Method, slots: Map<Method, string>}>} by the JavaScript class
     */
    this.classes = new Map();
    /** @type {(() => void)[]} checks that need every name resolved */
    this.afterwards = [];
    /** @type {ClassSymbol | null} initialized before all else */
    this.mainClass = null;
  }

  /** Notes a refusal and goes on, so that one build reports many. @template T @param {() => T} action */
  recover(action) {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.errors.push(error);
      return undefined;
    }
  }

  /** @param {string} name @param {() => string} translate */
  define(name, translate) {
    this.functions.set(name, translate());
  }

  /**
   * The user's functions are all defined anyway.
   * @param {ClassSymbol} owner @param {string} name @param {() => string} translate
   */
  #want(owner, name, translate) {
    if (owner.isLibrary && !this.wanted.has(name)) this.wanted.set(name, translate);
    return name;
  }

  /** The name of a method's function. @param {Method} method @returns {string} */
  direct(method) {
    return this.#want(method.owner, method.js, () => translateMethod(method, this));
  }

  /** The name under which objects have a method. @param {Method} method */
  slot(method) {
    return method.template && NAMED_SLOTS.test(method.name) ? method.name : method.js;
  }

  /** @param {Method} method */
  virtual(method) {
    this.called.add(method);
    return this.slot(method);
  }

  /** The name of the function that runs the instance initializers. @param {ClassSymbol} symbol */
  fields(symbol) {
    return this.#want(symbol, `F${symbol.js}`, () => translateInitializers(symbol, false, this));
  }

  /**
   * Code that initializes a class if that is still to do.
   * @param {ClassSymbol} symbol @param {Scope} scope @returns {string[]}
   */
  initialize(symbol, scope) {
    const hasWork = [symbol, ...symbol.initializedBefore].some((one) =>
      initializersOf(one, true).some(({ variable }) => !variable || constantOf(variable, scope) === null),
    );
    if (!hasWork || symbol === this.mainClass) return [];
    this.initialized.add(symbol);
    const name = this.#want(symbol, `I${symbol.js}`, () => translateInitializers(symbol, true, this));
    return [`(i${symbol.js}||initialize(${name}))`];
  }

  /** @param {ClassSymbol} symbol */
  instantiate(symbol) {
    if (!this.classes.has(symbol.js)) this.classes.set(symbol.js, { symbol, slots: new Map() });
    return symbol.js;
  }

  /** @param {ClassSymbol} symbol a functional interface @param {Method} lambda its abstract method */
  lambdaClass(symbol, lambda) {
    const name = `L${symbol.js}`;
    if (!this.classes.has(name)) this.classes.set(name, { symbol, lambda, slots: new Map() });
    return name;
  }

  /** Translates library methods until each class that is made has each method that is called. */
  complete() {
    for (let done = false; !done;) {
      for (const [name, translate] of this.wanted) if (!this.functions.has(name)) this.define(name, translate);
      for (const { symbol, lambda, slots } of this.classes.values()) {
        for (const method of this.called) {
          if (slots.has(method) || !symbol.ancestors.includes(method.owner)) continue;
          const own = symbol.implementationOf(method);
          slots.set(method, own === lambda ? `function(...a){return this.${this.slot(own)}(...a)}` : this.direct(own));
        }
      }
      done = [...this.wanted.keys()].every((name) => this.functions.has(name));
    }
  }

  /** Classes are flat: each has all its fields, and a table of methods. @returns {string[]} */
  #classCode() {
    return [...this.classes].map(([name, { symbol, lambda, slots }]) => {
      const fields = symbol.ancestors.flatMap((one) => [
        ...[...one.members.fields.values()]
          .filter((field) => !field.isStatic)
          .map((field) => `this.${field.js}=${firstValue(field)};`),
        one.isInner ? `this.o${one.js}=null;` : "",
        one.isInner && one.isLocal ? `this.e${one.js}=null;` : "",
      ]);
      const info = JSON.stringify([symbol.fullName, symbol.name, symbol.ancestors.map(({ fullName }) => fullName)]);
      const table = [...slots].map(([method, code]) => `${this.slot(method)}:${code},`).join("");
      return (
        `function ${name}(f){${lambda ? `this.${this.slot(lambda)}=f` : fields.join("")}}\n` +
        `${name}.prototype={${table}javaClass:defineClass(...${info})};`
      );
    });
  }

  /** The classes are made once, so that the engine's compiled code lasts; `reset` starts a run afresh. */
  code() {
    const state = [
      ...[...this.statics].map(({ js, type }) => `${js}=${defaultValue(type)}`),
      ...[...this.initialized].map(({ js }) => `i${js}=false`),
      "fuel=0",
    ];
    return [`var ${state};`, `function reset(){${state}}`, ...this.functions.values(), ...this.#classCode()].join("\n");
  }
}
