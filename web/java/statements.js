// Translates statements. In the user's code, the variable L holds the line for stack traces.

import { environment } from "./calls.js";
import { translateClass } from "./classes.js";
import { assign } from "./conversions.js";
import { throwStatement, tryStatement } from "./exceptions.js";
import { condition, defaultValue, expression, initializer, operand, sideEffect } from "./expressions.js";
import { invalid, unsupported } from "./refusal.js";
import { switchStatement, yieldStatement } from "./switches.js";
import { CLASS_DECLARATION, ClassSymbol, Variable, bracketsOf, freshName, modifiersOf } from "./symbols.js";
import { NULL, VOID, arrayOf, asSuper, capture, classType, erasure, langClass, library } from "./types.js";
import { constantAs } from "./variables.js";

/** @import { Node } from "./syntax.js" */
/** @import { JumpTarget, Scope } from "./scope.js" */
/** @import { Type } from "./types.js" */

/** Reads the clock once in a while. */
export const TICK = "if(--fuel<0)fuel=checkTime();";

/** @param {Node} node @param {Scope} scope @returns {string} */
export const block = (node, scope) => `{${statements(node.children, scope.inner())}}`;

/** @param {Node[]} nodes @param {Scope} scope */
export const statements = (nodes, scope) => nodes.map((node) => statement(node, scope)).join("\n");

/** The body of an if, a loop or a label. @param {Node} node @param {Scope} scope */
function substatement(node, scope) {
  if (node.type.endsWith("_declaration")) throw invalid(node, "declaration not allowed here");
  return `{${statement(node, scope.inner())}}`;
}

/**
 * A variable whose type may be `var`.
 * @param {Node} node @param {Node} named @param {Scope} scope @param {() => Type} inferred
 */
export function declareLocal(node, named, scope, inferred) {
  const written = node.get("type");
  if (written.text === "var" && bracketsOf(named)) throw invalid(node, "'var' is not allowed here");
  const type = written.text === "var" ? inferred() : arrayOf(scope.resolveType(written), bracketsOf(named));
  if (type === NULL) throw invalid(node, "cannot infer type for local variable");
  return scope.declare(new Variable(named, named.get("name").text, type, modifiersOf(node, "final")));
}

/** @param {Node} node @param {Node} declarator @param {Scope} scope */
export function localVariable(node, declarator, scope) {
  const valueNode = declarator.find("value");
  const isInferred = node.get("type").text === "var";
  if (isInferred && (!valueNode || node.all("declarator").length > 1)) throw invalid(node, "'var' is not allowed here");
  let value = isInferred && valueNode ? operand(valueNode, scope) : null;
  const variable = declareLocal(node, declarator, scope, () => value?.type ?? NULL);
  const { type, js } = variable;
  scope.hoisted?.push(js);
  const head = scope.hoisted ? js : `let ${js}`;
  if (!valueNode) return `${head}=${defaultValue(type)};`;
  return (
    scope.linker.recover(() => {
      if (valueNode.type === "array_initializer") return `${head}=${initializer(valueNode, type, scope)};`;
      value ??= expression(valueNode, scope);
      if (variable.modifiers.has("final")) variable.constant = constantAs(value, type);
      return `${head}=${assign(value, type, scope, valueNode)};`;
    }) ?? ""
  );
}

/** @param {Node} node @param {Scope} scope */
function localClass(node, scope) {
  const symbol = new ClassSymbol(node, scope);
  if (scope.types.has(symbol.name)) throw invalid(node, `${symbol.name} is already defined`);
  scope.types.set(symbol.name, classType(symbol));
  const { js } = scope.declare(new Variable(node, `<${symbol.js}>`, symbol.type));
  translateClass(symbol, scope.linker);
  node.captures = [...symbol.captures];
  return `const ${js}=${environment(symbol)};`;
}

/** @param {Node} node */
const leaves = (node) =>
  /^(return|throw|break|continue)_/.test((node.type === "block" ? (node.last ?? node) : node).type);

/** @param {Node} node @param {Scope} scope */
function ifStatement(node, scope) {
  const test = scope.linker.recover(() => condition(node.get("condition"), scope));
  const [yes, no] = [node.get("consequence"), node.find("alternative")];
  const code = `if(${test?.code})${substatement(yes, scope.inner(test?.whenTrue))}`;
  if (no) return `${code}else${substatement(no, scope.inner(test?.whenFalse))}`;
  if (leaves(yes)) for (const variable of test?.whenFalse ?? []) scope.declare(variable);
  return code;
}

/** @param {Scope} scope @param {JumpTarget["kind"]} kind @param {string} label */
export function withTarget(scope, kind, label = "") {
  const inner = scope.inner();
  inner.targets = [{ kind, label, js: freshName("l") }, ...scope.targets];
  return inner;
}

/** Code that runs again after the body has set another line. @param {string} code @param {Node} node */
const atLine = (code, node) => (node.file ? `(L=${node.line},${code})` : code);

/** @param {Node} node a while, do or for statement @param {Scope} outside @param {string} label */
function loop(node, outside, label) {
  const scope = withTarget(outside, "loop", label);
  const { js } = scope.targets[0];
  const start = node
    .all("init")
    .map((init) =>
      init.type === "local_variable_declaration" ? statement(init, scope) : `${sideEffect(init, scope)};`,
    )
    .join("");
  const testNode = node.find("condition");
  const test = testNode && scope.linker.recover(() => condition(testNode, scope));
  const again = testNode && test ? atLine(test.code, testNode) : "";
  const inside = node.type === "do_statement" ? scope : scope.inner(test?.whenTrue);
  const updates = node.all("update").map((update) => atLine(sideEffect(update, inside), update));
  const body = `{${TICK}${substatement(node.get("body"), inside)}}`;
  return node.type === "do_statement"
    ? `${js}:do${body}while(${again});`
    : `{${start}${js}:for(;${again};${updates})${body}}`;
}

/** @param {Node} node @param {Scope} outside @param {string} label */
function forEach(node, outside, label) {
  const source = operand(node.get("value"), outside);
  const scope = withTarget(outside, "loop", label);
  const [all, index] = [freshName("v"), freshName("v")];
  let parts = {
    type: source.type.args[0],
    start: `${source.code},${index}=0`,
    test: `${index}<${all}.length`,
    next: `${all}[${index}++]`,
  };
  if (source.type.kind !== "array") {
    const iterable = asSuper(source.type, langClass("Iterable"));
    if (!iterable) throw invalid(node, "for-each not applicable to expression type");
    /** @param {string} owner @param {string} name */
    const call = (owner, name) =>
      `.${scope.linker.virtual(/** @type {ClassSymbol} */ (library.get(owner)).findMethods(name)[0])}()`;
    parts = {
      type: capture(iterable).args[0] ?? erasure(langClass("Iterable").parameters[0]),
      start: source.code + call("java.lang.Iterable", "iterator"),
      test: all + call("java.util.Iterator", "hasNext"),
      next: all + call("java.util.Iterator", "next"),
    };
  }
  const variable = declareLocal(node, node, scope, () => parts.type);
  const item = assign({ type: capture(parts.type), code: parts.next }, variable.type, scope, node);
  return (
    `${scope.targets[0].js}:for(let ${all}=${parts.start};${atLine(parts.test, node)};)` +
    `{${TICK}let ${variable.js}=${item};${substatement(node.get("body"), scope)}}`
  );
}

/** @param {Node} node @param {Scope} scope */
function labeled(node, scope) {
  const [{ text: label }, body] = node.children;
  if (scope.targets.some((target) => target.label === label)) throw invalid(node, `label ${label} already in use`);
  if (!body) return ";";
  if (/^(for|while|do|enhanced_for)_/.test(body.type)) return statement(body, scope, label);
  const inner = withTarget(scope, "block", label);
  return `${inner.targets[0].js}:${substatement(body, inner)}`;
}

/** @param {Node} node @param {Scope} scope */
function jump(node, scope) {
  const [word] = node.tokens;
  const label = node.children[0]?.text;
  const target = scope.targets.find(
    (one) =>
      one.results || (label ? one.label === label : one.kind === "loop" || (one.kind === "switch" && word === "break")),
  );
  if (!target || target.results || (word === "continue" && target.kind !== "loop")) {
    throw invalid(node, `${word} outside of a loop`);
  }
  return `${word} ${target.js};`;
}

/** @param {Node} node @param {Scope} scope */
function returnStatement(node, scope) {
  const { result, method, initializes } = scope.function;
  const [value] = node.children;
  if (scope.targets.some((target) => target.results) || (initializes && !method))
    throw invalid(node, "return outside method");
  if (Boolean(value) === (result === VOID))
    throw invalid(node, value ? "unexpected return value" : "missing return value");
  if (!value) return initializes ? "return this;" : "return;";
  return `return ${assign(expression(value, scope), result, scope, value)};`;
}

/** Assertions are off, as they are at the judge. @param {Node} node @param {Scope} scope */
function assertion(node, scope) {
  node.children.forEach((part, i) => (i ? operand : condition)(part, scope));
  return ";";
}

/** @type {Record<string, (node: Node, scope: Scope, label: string) => string>} */
const TRANSLATORS = {
  ";": () => ";",
  block,
  local_variable_declaration: (node, scope) =>
    node
      .all("declarator")
      .map((one) => localVariable(node, one, scope))
      .join(""),
  // The grammar takes a switch statement with a semicolon after it for an expression.
  expression_statement: ({ last }, scope) =>
    last.type === "switch_expression" ? switchStatement(last, scope) : `${sideEffect(last, scope)};`,
  if_statement: ifStatement,
  while_statement: loop,
  do_statement: loop,
  for_statement: loop,
  enhanced_for_statement: forEach,
  labeled_statement: labeled,
  break_statement: jump,
  continue_statement: jump,
  return_statement: returnStatement,
  switch_expression: switchStatement,
  yield_statement: yieldStatement,
  throw_statement: throwStatement,
  try_statement: tryStatement,
  try_with_resources_statement: tryStatement,
  assert_statement: assertion,
};

/** @param {Node} node @param {Scope} scope @param {string} label @returns {string} */
export function statement(node, scope, label = "") {
  const frame = scope.function;
  if (!frame.inExpression) frame.temporaries = 0;
  frame.line = node.line;
  const code =
    scope.linker.recover(() => {
      if (CLASS_DECLARATION.test(node.type)) return localClass(node, scope);
      if (!Object.hasOwn(TRANSLATORS, node.type)) throw unsupported(node, node.type.replaceAll("_", " "));
      return TRANSLATORS[node.type](node, scope, label);
    }) ?? "";
  return node.file && node.type !== "block" ? `L=${node.line};${code}` : code;
}
