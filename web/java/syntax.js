// Reads Java into a plain tree, which outlives tree-sitter's and carries what later passes learn.

import { Language, Parser } from "web-tree-sitter";
import { invalid, unsupported } from "./refusal.js";

/** @import { TreeCursor } from "web-tree-sitter" */
/** @import { Variable } from "./symbols.js" */

const MAX_CHARACTERS = 4 << 20;
const MAX_DEPTH = 600;
// The grammar takes a keyword for a name wherever the keyword itself cannot stand.
const KEYWORDS = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double
  else enum extends false final finally float for goto if implements import instanceof int interface long native new
  null package private protected public return short static strictfp super switch synchronized this throw throws
  transient true try void volatile while`.split(/\s+/),
);

export class Node {
  /** @param {string} type @param {string} field @param {string} text @param {string} file @param {number} line */
  constructor(type, field, text, file, line) {
    this.type = type;
    this.field = field;
    this.text = text;
    this.file = file;
    this.line = line;
    /** @type {Node[]} */
    this.children = [];
    /** @type {string[]} keywords and punctuation */
    this.tokens = [];
    /** @type {Variable | null} what a name refers to or declares */
    this.variable = null;
    /** @type {Variable[]} the locals that a class declared here uses */
    this.captures = [];
    /** @type {boolean | null} of a constant condition */
    this.truth = null;
    /** Of a lambda: it must return a value. Of a switch: it is an expression. */
    this.hasValue = false;
  }

  /** @param {string} field */
  find(field) {
    return this.children.find((child) => child.field === field);
  }

  /** @param {string} field */
  get(field) {
    const child = this.find(field);
    if (!child) throw unsupported(this, this.type.replaceAll("_", " "));
    return child;
  }

  /** @param {string} field */
  all(field) {
    return this.children.filter((child) => child.field === field);
  }

  /** @param {string} type */
  child(type) {
    return this.children.find((child) => child.type === type);
  }

  get last() {
    return this.children[this.children.length - 1];
  }

  /** @returns {Node} without parentheses */
  get bare() {
    return this.type === "parenthesized_expression" ? this.children[0].bare : this;
  }
}

/** @type {Parser} */
let parser;

/** @param {Uint8Array} treeSitter @param {Uint8Array} grammar both WebAssembly */
export async function loadParser(treeSitter, grammar) {
  await Parser.init({ wasmBinary: treeSitter, locateFile: (/** @type {string} */ name) => name });
  parser = new Parser().setLanguage(await Language.load(grammar));
}

/** javac reads these before anything else, even in comments. @param {string} text @param {string} file */
function checkUnicodeEscapes(text, file) {
  for (const match of text.matchAll(/\\(?:\\|u+([0-9a-fA-F]{4})?)/g)) {
    if (match[0] === "\\\\" || (match[1] && !/^00(0a|0d|22|27|2a|2f|5c)$/i.test(match[1]))) continue;
    const place = { file, line: text.slice(0, match.index).split("\n").length };
    throw match[1] ? unsupported(place, match[0]) : invalid(place, "illegal unicode escape");
  }
}

/** The grammar reads `-i++` as `(-i)++`, and `(int) i++` likewise. @param {Node} node @returns {Node} */
function bindPostfix(node) {
  const [outer] = node.children;
  if (!/^(unary|cast)_/.test(outer.type) || !node.text.startsWith(outer.text)) return node;
  const operand = outer.last;
  [outer.field, node.field] = [node.field, operand.field];
  [node.children, node.text] = [[operand], operand.text + node.tokens[0]];
  outer.children[outer.children.length - 1] = bindPostfix(node);
  return outer;
}

/** The grammar takes `a + b = c` for `a + (b = c)`. @param {Node} node */
function checkOperands(node) {
  if (!/^(unary|binary|cast|ternary|instanceof)_expression$/.test(node.type)) return;
  if (node.children.some(({ type, field }) => type === "assignment_expression" && field !== "consequence")) {
    throw invalid(node, "unexpected type: a variable is required");
  }
}

/** @param {string} text @param {string} file @param {number} firstLine @returns {Node} */
export function parse(text, file, firstLine = 1) {
  if (text.length > MAX_CHARACTERS) throw unsupported({ file, line: 1 }, "a file of more than 4 MiB");
  checkUnicodeEscapes(text, file);
  const tree = parser.parse(text);
  if (!tree) throw unsupported({ file, line: 1 }, file);
  const broken = tree.rootNode.hasError;
  // The grammar may take `(a) + b` for a cast. Without the parentheses it cannot.
  let plain = text;

  /** @param {TreeCursor} cursor @param {string} field @param {number} depth @returns {Node} */
  function read(cursor, field, depth) {
    const line = cursor.startPosition.row + firstLine;
    const node = new Node(cursor.nodeType, field, text.slice(cursor.startIndex, cursor.endIndex), file, line);
    if (depth > MAX_DEPTH) throw unsupported(node, `nesting deeper than ${MAX_DEPTH}`);
    if (node.type === "ERROR") throw invalid(node, "syntax error");
    if (node.type.endsWith("identifier") && KEYWORDS.has(node.text)) throw invalid(node, "<identifier> expected");
    if (!cursor.gotoFirstChild()) return node;
    do {
      const type = cursor.nodeType;
      if (broken && cursor.nodeIsMissing) {
        throw invalid({ file, line: cursor.startPosition.row + firstLine }, `'${type}' expected`);
      }
      if (type.endsWith("_comment")) continue;
      const name = cursor.currentFieldName ?? "";
      // A lone semicolon is a statement, which can be unreachable.
      const isStatement = type === ";" && /^(block|constructor_body|switch_block_statement_group)$/.test(node.type);
      if (cursor.nodeIsNamed || (name && type !== ",") || isStatement)
        node.children.push(read(cursor, name, depth + 1));
      else node.tokens.push(type);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    checkOperands(node);
    const name = node.type === "cast_expression" && /^\([\s\p{L}\d_$.]+\)(?=\s*[-+])/u.exec(node.text)?.[0];
    if (name && node.children[0].type.endsWith("identifier")) {
      const at = cursor.startIndex;
      plain = `${plain.slice(0, at)} ${name.slice(1, -1)} ${plain.slice(at + name.length)}`;
    }
    return node.type === "update_expression" ? bindPostfix(node) : node;
  }

  const walker = tree.walk();
  try {
    const root = read(walker, "", 0);
    if (broken) throw invalid(root, "syntax error");
    return plain === text ? root : parse(plain, file, firstLine);
  } finally {
    walker.delete();
    tree.delete();
  }
}
