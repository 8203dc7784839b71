// Elements that follow the page's language. Data enters them only as text nodes, never as markup.
/** @import { Text } from "../engine/protocol.js" */
import { element, setLabel, unbroken } from "../../src/replay/page/dom.js";
import { PALETTES } from "../../src/replay/page/sprites.js";
import { say } from "./messages.js";

/** @typedef {Node | string | Text | false | null | undefined} Child */

/** @type {WeakMap<Element, Text | string>} */
const contents = new WeakMap();
/** @type {WeakMap<Element, Text>} */
const labels = new WeakMap();

export const locale = () => (document.documentElement.lang === "ko" ? "ko" : "en");

/** @param {"en" | "ko"} chosen */
export function setLocale(chosen) {
  document.documentElement.lang = chosen;
  document.title = say.title[chosen];
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.body.querySelectorAll("*"))) {
    const [text, label] = [contents.get(node), labels.get(node)];
    if (text) setText(node, text);
    if (label) labelled(node, label);
  }
}

/**
 * In a sentence, `this` is code. A string, and all in a <pre>, is shown as it is.
 * @type {<Kind extends HTMLElement>(node: Kind, text: Text | string) => Kind}
 */
export function setText(node, text) {
  contents.set(node, text);
  const words = typeof text === "string" ? text : text[locale()];
  const parts = typeof text === "string" || node.matches("pre, option") ? [words] : words.split(/`([^`\n]+)`/)
    .flatMap((part, index) => (index % 2 ? element("code", "", part) : unbroken(part)));
  node.replaceChildren(...parts);
  return node;
}

/** @type {<Kind extends HTMLElement>(node: Kind, text: Text) => Kind} Names it for a screen reader. */
export function labelled(node, text) {
  labels.set(node, text);
  if (node.matches("button")) setLabel(node, text[locale()]);
  else node.setAttribute("aria-label", text[locale()]);
  return node;
}

/** @type {(children: Child[]) => (Node | string)[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (!child) return [];
    return typeof child === "string" || child instanceof Node ? child : setText(element("span", ""), child);
  });
}

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]) =>
 *   HTMLElementTagNameMap[Tag]} */
export const make = (tag, className, ...children) => element(tag, className, ...nodes(children));

/** @type {(parent: Element, ...children: Child[]) => void} */
export const fill = (parent, ...children) => parent.replaceChildren(...nodes(children));

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(className: string, text: Child, action: () => unknown) => HTMLButtonElement} */
export function button(className, text, action) {
  return Object.assign(make("button", className, text), { onclick: () => action() });
}

/** @type {(value: string, text: Text | string) => HTMLOptionElement} */
export const option = (value, text) => setText(new Option("", value), text);

/** @type {(text: Text, control: HTMLElement) => HTMLElement} */
export const field = (text, control) => make("label", "field", text, control);

/** @type {(value: string | number, least: number, most: number) => HTMLInputElement} */
export function numberInput(value, least, most) {
  return Object.assign(make("input", ""), { type: "number", min: least, max: most, value, required: true });
}

/** @type {(text: Text | string, className?: string) => HTMLElement} It can be scrolled by keyboard. */
export const verbatim = (text, className = "") => Object.assign(setText(make("pre", className), text), { tabIndex: 0 });

/** @type {(node: HTMLElement, text: Text | null) => void} Shows a message, or hides the node. */
export function notify(node, text) {
  node.hidden = !text;
  setText(node, text ?? "");
}

/** @type {(text: Text) => void} For screen readers alone. */
export const announce = (text) => fill(byId("announcer"), text);

/** @type {(label: Text, text: () => string, shown?: Text) => HTMLButtonElement} */
export function copyButton(label, text, shown = say.copy) {
  const control = button("plain copy", shown, async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      // A page that is served without HTTPS has no clipboard.
      const area = Object.assign(labelled(make("textarea", ""), label), { value: text(), rows: 8, readOnly: true });
      const dialog = make("dialog", "card", make("p", "", say.copyByHand), area);
      dialog.append(button("", say.close, () => dialog.close()));
      dialog.onclose = () => dialog.remove();
      document.body.appendChild(dialog).showModal();
      area.select();
      return;
    }
    fill(control, say.copied);
    announce(say.copied);
    setTimeout(() => fill(control, shown), 1500);
  });
  return labelled(control, label);
}

/**
 * Fills `group` with radio buttons, and returns a function that selects one.
 * @type {(group: HTMLElement, choices: [value: string, ...content: Child[]][], onChoice: (value: string) => void) =>
 *   (value: string) => void}
 */
export function radioGroup(group, choices, onChoice) {
  const inputs = choices.map(([value]) =>
    Object.assign(make("input", "unseen"), { type: "radio", name: group.id, value, onchange: () => onChoice(value) }));
  fill(group, ...choices.map(([, ...content], index) => make("label", "", inputs[index], ...content)));
  return (value) => inputs.forEach((input) => (input.checked = input.value === value));
}

/** @type {(node: HTMLElement) => void} Scrolls to it, unless its top is in the upper part of the screen. */
export function reveal(node) {
  const { top } = node.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) node.scrollIntoView();
}

/** @type {(go: HTMLElement, stop: HTMLElement, busy: boolean) => void} The focus is never left on a hidden button. */
export function showBusy(go, stop, busy) {
  if (!busy && document.activeElement === stop) go.focus({ preventScroll: true });
  go.setAttribute("aria-disabled", String(busy));
  stop.hidden = !busy;
}

/** The replay's colours for the page's theme. */
export const palette = () => PALETTES[document.documentElement.dataset.theme === "dark" ? "dark" : "light"];

/** @param {() => void} action Runs whenever the language or the theme has changed. */
export function onLookChange(action) {
  new MutationObserver(action).observe(document.documentElement, { attributeFilter: ["lang", "data-theme"] });
}
