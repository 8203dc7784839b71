// Elements that the replay and the report both use. Data enters them only as text nodes, never as markup.
/** @import { Table } from "./cursor.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** @type {(text: string) => (Node | string)[]} Keeps each cell, such as (0, 2), on one line. */
export function unbroken(text) {
  return text.split(/(\(\d+, \d+\))/).map((part, index) => (index % 2 ? element("span", "cell", part) : part));
}

/** @type {(control: HTMLElement, label: string) => void} For a control that shows no words. */
export function setLabel(control, label) {
  control.title = label;
  control.setAttribute("aria-label", label);
}

/** @param {Table} table */
export function tableCard(table) {
  const rows = table.rows.map(({ cells, bar, marked }) => {
    const row = element("tr", marked ? "marked" : "", ...cells.map((cell) => element("td", "", cell)));
    if (bar !== null) {
      const length = element("div", "");
      length.style.width = `${bar * 100}%`;
      row.append(element("td", "bar", length));
    }
    return row;
  });
  const head = element("thead", "", element("tr", "", ...table.head.map((cell) => element("th", "", cell))));
  return element("div", "card sheet",
    element("table", "", element("caption", "", table.title), head, element("tbody", "", ...rows)));
}
