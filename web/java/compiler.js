// From Java source files to the text of one JavaScript function. docs/internals/java.md has the picture.

import { translateClass } from "./classes.js";
import { Linker } from "./linker.js";
import { invalid, unsupported } from "./refusal.js";
import { Scope, Unit } from "./scope.js";
import { CLASS_DECLARATION, ClassSymbol } from "./symbols.js";
import { parse } from "./syntax.js";
import { VOID, arrayOf, forgetTrail, isSame, lang, langClass, library } from "./types.js";

/** @import { Node } from "./syntax.js" */
/** @import { Refusal } from "./refusal.js" */

/** @param {Node} root @param {Map<string, ClassSymbol>} classes to add to */
function declareUnit(root, classes) {
  const unit = new Unit(root, classes);
  let stage = 0;
  for (const node of root.children) {
    const own = ["package_declaration", "import_declaration"].indexOf(node.type);
    if (own < 0 && !CLASS_DECLARATION.test(node.type))
      throw invalid(node, "class, interface, enum, or record expected");
    if (own >= 0 && own < stage) throw invalid(node, "misplaced package or import");
    stage = own < 0 ? 2 : 1;
    if (own >= 0) continue;
    const symbol = new ClassSymbol(node, new Scope(unit));
    if (classes.has(symbol.fullName)) throw invalid(node, `duplicate class: ${symbol.name}`);
    if (root.file && /^(java\.|internal\.)/.test(symbol.fullName)) throw unsupported(node, `package ${unit.prefix}`);
    classes.set(symbol.fullName, symbol);
  }
  return unit;
}

/** Repeats each line that mentions PRIMITIVE or NUMBER, once for each such type. @param {string} text */
function forEachPrimitive(text) {
  const integers = ["byte", "short", "char", "int", "long"];
  return text.replace(/^ .*\b(PRIMITIVE|NUMBER)\b.*$/gm, (line, word) =>
    [...integers, ...(word === "NUMBER" ? [] : ["double", "boolean"])]
      .map((type) => line.replaceAll(word, type))
      .join(""),
  );
}

/** Code from the library has no file name. @param {string[]} sources */
export function loadLibrary(sources) {
  library.clear();
  for (const text of sources) declareUnit(parse(forEachPrimitive(text), ""), library);
}

/** @param {ClassSymbol} symbol @returns {ClassSymbol[]} */
const withNested = (symbol) => [symbol, ...[...symbol.nested.values()].flatMap(withNested)];

/**
 * As the command chooses it: Main, else the public class, else the first.
 * @param {ClassSymbol[]} classes @param {Node} root
 */
function findMain(classes, root) {
  const own = classes.filter(({ node }) => node.file === root.file);
  const exported = own.filter(({ modifiers }) => modifiers.has("public"));
  if (exported.length > 1) throw invalid(exported[0].node, "a file can have only one public class");
  const rank = (/** @type {ClassSymbol} */ symbol) =>
    (symbol.name === "Main" && !symbol.outer ? 2 : 0) + Number(symbol === exported[0]);
  const [symbol] = own
    .flatMap(withNested)
    .filter(({ members }) => members.methods.has("main"))
    .sort((a, b) => rank(b) - rank(a));
  const main = symbol?.members.methods
    .get("main")
    ?.find(
      ({ isStatic, modifiers, result, parameters }) =>
        isStatic &&
        modifiers.has("public") &&
        result === VOID &&
        parameters.length === 1 &&
        isSame(parameters[0], arrayOf(lang("String"))),
    );
  if (!main) throw unsupported(symbol?.node ?? root, "a program with no public static void main(String[] args)");
  return main;
}

/** @param {{name: string, text: string}[]} files @param {Linker} linker */
function translate(files, linker) {
  /** @type {Map<string, ClassSymbol>} */
  const classes = new Map();
  const units = files.map(({ name, text }) => declareUnit(parse(text, name), classes));
  for (const unit of units) unit.resolveImports();
  const main = findMain([...classes.values()], units[0].root);
  linker.mainClass = main.owner;
  for (const symbol of classes.values()) translateClass(symbol, linker);
  if (!linker.errors.length) for (const check of linker.afterwards) check();
  if (linker.errors.length) return "";
  // runtime/objects.js calls these.
  for (const method of [...langClass("Object").methods, ...langClass("Comparable").methods]) {
    if (method.template && (method.body || method.isAbstract)) linker.virtual(method);
  }
  const launcher = /** @type {ClassSymbol} */ (library.get("internal.Launcher"));
  const hooks = launcher.methods.map((method) => `${method.name}:${linker.direct(method)}`);
  linker.complete();
  return `${linker.code()}\nreturn{reset,${hooks},main(){I${main.owner.js}();${main.js}([])}}`;
}

/**
 * The code expects the exports of runtime/ in scope, and returns the `Hooks` of runtime/process.js.
 * @param {{name: string, text: string}[]} files @returns {{code: string, errors: Refusal[]}}
 */
export function compile(files) {
  const linker = new Linker();
  try {
    return { code: linker.recover(() => translate(files, linker)) ?? "", errors: linker.errors };
  } finally {
    forgetTrail();
  }
}
