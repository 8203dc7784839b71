// The members that Java gives an enum or a record, written out as ordinary Java.

import { invalid } from "./refusal.js";
import { parse } from "./syntax.js";

/** @import { Node } from "./syntax.js" */

/** @param {string} text @param {Node} place */
const membersIn = (text, place) => parse(`class A{${text}}`, place.file, place.line).children[0].get("body").children;

/** @param {Node} node */
function enumMembers(node) {
  const name = node.get("name").text;
  const constants = node.get("body").children.filter(({ type }) => type === "enum_constant");
  const fields = constants.flatMap((constant) => {
    const rest = (constant.find("arguments")?.text ?? "()") + (constant.find("body")?.text ?? "");
    const [field] = membersIn(`public static final ${name} ${constant.get("name").text}=new ${name}${rest};`, constant);
    field.get("declarator").get("value").type = "enum_constant";
    return field;
  });
  const names = constants.map((constant) => constant.get("name").text);
  return [
    ...fields,
    ...(node.get("body").child("enum_body_declarations")?.children ?? []),
    ...membersIn(
      `public static ${name}[] values(){return new ${name}[]{${names}};}` +
        `public static ${name} valueOf(java.lang.String name){` +
        `for(${name} value:values())if(name.equals(value.name()))return value;` +
        `throw new java.lang.IllegalArgumentException("No enum constant ${name}."+name);}`,
      node,
    ),
  ];
}

/** @param {Node} node */
function recordMembers(node) {
  const name = node.get("name").text;
  const header = node.get("parameters");
  const parts = header.children.map((part) => ({ type: part.get("type").text, id: part.get("name").text }));
  const own = node.get("body").children;
  const extra = own.find(
    (member) =>
      member.type === "block" ||
      (member.type === "field_declaration" && !member.child("modifiers")?.tokens.includes("static")),
  );
  if (extra) throw invalid(extra, "field declaration must be static");
  const typesOf = (/** @type {Node} */ list) => list.children.map((part) => part.find("type")?.text).join();
  /** @param {string} id @param {string} types @param {string} text */
  const unlessDeclared = (id, types, text) =>
    own.some(
      (member) =>
        member.find("name")?.text === id && member.find("parameters") && typesOf(member.get("parameters")) === types,
    )
      ? ""
      : text;
  const compact = own.find(({ type }) => type === "compact_constructor_declaration");
  if (compact && /\breturn\b/.test(compact.text)) throw invalid(compact, "invalid compact constructor");
  const stores = parts.map(({ id }) => `this.${id}=${id};`).join("");
  const constructor = `public ${name}${header.text.replaceAll("\n", " ")}{${compact?.get("body").text ?? ""}${stores}}`;
  const self = node.find("type_parameters") ? `${name}<${node.get("type_parameters").children.map(() => "?")}>` : name;
  const equal = parts.map(({ id }) => `&&java.util.Objects.equals(this.${id},that.${id})`).join("");
  const hash = parts.reduce((sum, { id }) => `(${sum})*31+java.util.Objects.hashCode(this.${id})`, "0");
  const shown = parts.map(({ id }) => `${id}="+this.${id}+"`).join(", ");
  return [
    ...own.filter((member) => member !== compact),
    ...membersIn(unlessDeclared(name, typesOf(header), constructor), compact ?? node),
    ...membersIn(
      parts
        .map(
          ({ type, id }) =>
            `private final ${type} ${id};` + unlessDeclared(id, "", `public ${type} ${id}(){return ${id};}`),
        )
        .join("") +
        unlessDeclared(
          "equals",
          "Object",
          `public boolean equals(java.lang.Object other){return other instanceof ${self} that${equal};}`,
        ) +
        unlessDeclared("hashCode", "", `public int hashCode(){return ${hash};}`) +
        unlessDeclared("toString", "", `public java.lang.String toString(){return "${name}[${shown}]";}`),
      node,
    ),
  ];
}

/** The members of a declaration, with the implicit ones. @param {Node} node */
export function implicitMembers(node) {
  if (node.type === "enum_declaration") return enumMembers(node);
  return node.type === "record_declaration" ? recordMembers(node) : node.get("body").children;
}
