// Reachability (JLS 14.22) and definite assignment (JLS 16), over a tree whose names are resolved.

import { initializersOf } from "./classes.js";
import { invalid } from "./refusal.js";
import { CLASS_DECLARATION } from "./symbols.js";
import { VOID } from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Refusal } from "./refusal.js" */
/** @import { ClassSymbol, Method, Variable } from "./symbols.js" */

/**
 * @typedef {object} State  The sets have one bit for each variable.
 * @property {boolean} alive  Control can get here.
 * @property {bigint} assigned  On every path.
 * @property {bigint} touched  On some path.
 */

/** @typedef {{kind: string, label: string, state: State}} Jump  One that has not met its target yet. */

/** @type {State} */
const DEAD = { alive: false, assigned: -1n, touched: 0n };

/** @param {State} a @param {State} b @returns {State} */
const join = (a, b) => ({
  alive: a.alive || b.alive,
  assigned: a.assigned & b.assigned,
  touched: a.touched | b.touched,
});

class Flow {
  /** @param {Refusal[]} errors */
  constructor(errors) {
    this.errors = errors;
    /** @type {State} */
    this.state = { alive: true, assigned: 0n, touched: 0n };
    /** @type {Map<Variable, {bit: bigint, depth: number}>} with the number of loops around each declaration */
    this.variables = new Map();
    this.depth = 0;
    /** @type {Jump[]} */
    this.jumps = [];
  }

  /** @param {Variable | null} variable @param {boolean} hasValue */
  declare(variable, hasValue) {
    if (!variable) return;
    this.variables.set(variable, { bit: 1n << BigInt(this.variables.size), depth: this.depth });
    if (hasValue) this.write(variable, variable.node);
  }

  /** @param {Variable | null} variable @param {Node} node */
  read(variable, node) {
    const bit = variable && this.variables.get(variable)?.bit;
    if (!bit || this.state.assigned & bit) return;
    this.errors.push(invalid(node, `variable ${variable.name} might not have been initialized`));
  }

  /** @param {Variable | null} variable @param {Node} node */
  write(variable, node) {
    if (!variable) return;
    const { bit, depth } = this.variables.get(variable) ?? { bit: 0n, depth: -1 };
    if (this.state.touched & bit || depth < this.depth) {
      if (variable.modifiers.has("final"))
        this.errors.push(invalid(node, `variable ${variable.name} might already have been assigned`));
      else if (variable.captured)
        this.errors.push(
          invalid(variable.captured, `local variable ${variable.name} must be final or effectively final`),
        );
    }
    this.state = { ...this.state, assigned: this.state.assigned | bit, touched: this.state.touched | bit };
  }

  /** The states when it is true and when it is false. @param {Node} written @returns {[State, State]} */
  condition(written) {
    const node = written.bare;
    const operator = node.find("operator")?.text;
    if (node.truth !== null) {
      const never = { ...DEAD, alive: this.state.alive };
      return node.truth ? [this.state, never] : [never, this.state];
    }
    if (operator === "!") {
      const [yes, no] = this.condition(node.get("operand"));
      return [no, yes];
    }
    if (operator === "&&" || operator === "||") {
      const [yes, no] = this.condition(node.get("left"));
      this.state = operator === "&&" ? yes : no;
      const right = this.condition(node.get("right"));
      return operator === "&&" ? [right[0], join(no, right[1])] : [join(yes, right[0]), right[1]];
    }
    if (node.type === "ternary_expression") {
      const [a, b] = this.condition(node.get("condition")).map((state, i) => {
        this.state = state;
        return this.condition(node.get(i ? "alternative" : "consequence"));
      });
      return [join(a[0], b[0]), join(a[1], b[1])];
    }
    this.visit(node);
    return [this.state, this.state];
  }

  /** Takes the jumps since `mark` that end here. @param {number} mark @param {string} kind @param {string[]} labels */
  land(mark, kind, ...labels) {
    for (const jump of this.jumps.splice(mark)) {
      if (jump.kind === kind && labels.includes(jump.label)) this.state = join(this.state, jump.state);
      else this.jumps.push(jump);
    }
  }

  /** @param {Node} node @param {string} label */
  statement(node, label = "") {
    if (!this.state.alive) {
      this.errors.push(invalid(node, "unreachable statement"));
      this.state = { ...DEAD, alive: true };
    }
    if (/^(for|while|do|enhanced_for)_/.test(node.type)) this.loop(node, label);
    else this.visit(node);
  }

  /** @param {Node} node @param {string} label */
  loop(node, label) {
    const mark = this.jumps.length;
    const testNode = node.find("condition");
    for (const part of [...node.all("init"), ...node.all("value")]) this.visit(part);
    this.depth++;
    const test = () => {
      if (!testNode) return node.find("value") ? this.state : DEAD;
      const [yes, no] = this.condition(testNode);
      this.state = testNode.truth === false ? DEAD : yes;
      return testNode.truth ? DEAD : no;
    };
    const early = node.type === "do_statement" ? null : test();
    this.declare(node.variable, true);
    this.statement(node.get("body"));
    this.land(mark, "continue", "", label);
    for (const update of node.all("update")) this.visit(update);
    const { touched } = this.state;
    this.state = join(early ?? test(), { ...DEAD, touched });
    this.depth--;
    this.land(mark, "break", "");
  }

  /** @param {Node} node */
  branch(node) {
    const [yes, no] = this.condition(node.get("condition"));
    this.state = yes;
    this.statement(node.get("consequence"));
    const end = this.state;
    this.state = no;
    for (const other of node.all("alternative")) this.statement(other);
    this.state = join(end, this.state);
  }

  /** @param {Node} node */
  switch(node) {
    const mark = this.jumps.length;
    const kind = node.hasValue ? "yield" : "break";
    this.visit(node.get("condition"));
    const start = this.state;
    let covers = node.hasValue;
    this.state = DEAD;
    for (const group of node.get("body").children) {
      this.state = join(this.state, start);
      for (const part of group.children) {
        if (part.type === "switch_label") covers ||= !part.children.length;
        else this.statement(part);
      }
      if (group.type === "switch_rule" && !(node.hasValue && group.last.type === "block")) this.jump(kind, "");
      const isLast = group.type === "switch_rule" || group === node.get("body").last;
      if (node.hasValue && isLast && this.state.alive)
        this.errors.push(invalid(group, "switch expression completes without a value"));
    }
    if (!covers) this.state = join(this.state, start);
    this.land(mark, kind, "");
  }

  /** @param {string} kind @param {string} label */
  jump(kind, label) {
    this.jumps.push({ kind, label, state: this.state });
    this.state = DEAD;
  }

  /** @param {Node} node */
  try(node) {
    const mark = this.jumps.length;
    const start = this.state;
    for (const resource of node.find("resources")?.children ?? []) this.visit(resource);
    this.visit(node.get("body"));
    let end = this.state;
    const interrupted = () => ({
      ...start,
      touched: this.jumps.slice(mark).reduce((all, { state }) => all | state.touched, end.touched),
    });
    const thrown = interrupted();
    for (const clause of node.children.filter(({ type }) => type === "catch_clause")) {
      this.state = thrown;
      this.declare(clause.children[0].variable, true);
      this.visit(clause.get("body"));
      end = join(end, this.state);
    }
    const cleanup = node.child("finally_clause");
    this.state = cleanup ? interrupted() : end;
    if (!cleanup) return;
    const passing = this.jumps.splice(mark);
    this.visit(cleanup.last);
    const { alive, assigned, touched } = this.state;
    if (!alive) return;
    const through = (/** @type {State} */ state) => ({ ...state, assigned: state.assigned | assigned, touched });
    this.jumps.push(...passing.map((jump) => ({ ...jump, state: through(jump.state) })));
    this.state = through(end);
  }

  /** Of a method or a lambda. @param {Node[]} parameters @param {Node | undefined} body @param {boolean} hasValue */
  function(parameters, body, hasValue) {
    const mark = this.jumps.length;
    for (const parameter of parameters) this.declare(parameter.variable, true);
    if (!body) return;
    this.visit(body);
    if (hasValue && body.type === "block" && this.state.alive) {
      const line = body.line + body.text.split("\n").length - 1;
      this.errors.push(invalid({ file: body.file, line }, "missing return statement"));
    }
    this.land(mark, "return", "");
  }

  /** @param {Node} node */
  assignment(node) {
    const left = node.children[0].bare;
    const isPlain = node.find("operator")?.text === "=";
    if (!isPlain || !left.variable) this.visit(left);
    for (const right of node.all("right")) this.visit(right);
    this.write(left.variable, node);
  }

  /** @param {Node} node */
  visit(node) {
    const { type, children } = node;
    for (const variable of node.captures) this.read(variable, node);
    if (type === "class_body" || CLASS_DECLARATION.test(type)) return;
    if (type === "block" || type === "constructor_body") {
      for (const child of children) this.statement(child);
    } else if (type === "variable_declarator" || type === "resource") {
      this.declare(node.variable, false);
      for (const value of node.all("value")) this.visit(value);
      if (node.find("value")) this.write(node.variable, node);
    } else if (type === "ternary_expression" || /^(&&|\|\||!)$/.test(node.find("operator")?.text ?? "")) {
      this.state = join(...this.condition(node));
    } else if (type === "assignment_expression" || type === "update_expression") {
      this.assignment(node);
    } else if (type === "lambda_expression" || type === "assert_statement") {
      const { state } = this;
      const list = node.find("parameters");
      this.function(list ? [list, ...list.children] : [], node.find("body") ?? children[0], node.hasValue);
      this.state = state;
    } else if (type === "labeled_statement") {
      const mark = this.jumps.length;
      if (children[1]) this.statement(children[1], children[0].text);
      this.land(mark, "break", children[0].text);
    } else if (type === "if_statement") {
      this.branch(node);
    } else if (type === "switch_expression") {
      this.switch(node);
    } else if (type.startsWith("try_")) {
      this.try(node);
    } else {
      this.read(node.variable, node);
      for (const child of children) this.visit(child);
      const kind = /^(break|continue|return|throw|yield)_statement$/.exec(type)?.[1];
      if (kind) this.jump(kind, kind === "break" || kind === "continue" ? (children[0]?.text ?? "") : "");
    }
  }

  /**
   * Runs the initializers, and gives the final fields that had no value.
   * @param {ClassSymbol} symbol @param {boolean} isStatic
   */
  initializers(symbol, isStatic) {
    const blank = [...symbol.members.fields.values()].filter(
      (field) => field.isStatic === isStatic && field.modifiers.has("final") && !field.node.find("value"),
    );
    for (const field of blank) this.declare(field, false);
    for (const node of initializersOf(symbol, isStatic)) this.visit(node.find("value") ?? node);
    if (!this.state.alive) this.errors.push(invalid(symbol.node, "initializer must be able to complete normally"));
    return blank;
  }
}

/** @param {ClassSymbol} symbol @param {Method[]} methods with the constructors @param {Refusal[]} errors */
export function checkFlow(symbol, methods, errors) {
  for (const isStatic of symbol.kind === "anonymous" ? [true, false] : [true]) {
    const flow = new Flow(errors);
    for (const field of flow.initializers(symbol, isStatic)) flow.read(field, field.node);
  }
  for (const method of methods) {
    const flow = new Flow(errors);
    const blank = method.isConstructor && !method.delegate ? flow.initializers(symbol, false) : [];
    flow.function(method.parameterNodes, method.body, method.result !== VOID);
    for (const field of blank) flow.read(field, method.node);
  }
}
