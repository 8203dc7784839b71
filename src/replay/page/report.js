// The document that `--html` writes: the index, one case at a time with its notes, and the theme.
/** @import { Note, ReportData, Table } from "./cursor.js" */
import { element, setLabel, tableCard, unbroken } from "./dom.js";
import { mountReplay } from "./replay.js";

/** @type {(id: string) => HTMLElement} */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {ReportData} */
const report = JSON.parse(byId("data").textContent ?? "");
/** @type {ReturnType<typeof mountReplay> | undefined} */
let replay;

/** @param {Table} table Row i leads to case i. */
function indexCard(table) {
  const card = tableCard(table);
  card.querySelectorAll("td:first-child").forEach((cell, index) => {
    const link = element("a", "", ...cell.childNodes);
    link.href = `#${index + 1}`;
    link.onclick = goToCase;
    cell.append(link);
  });
  return card;
}

/** @param {HTMLElement} text */
function copyButton(text) {
  const button = element("button", "copy", report.words.copy);
  button.onclick = async () => {
    // Where the browser keeps the clipboard to itself, the selection is ready for Ctrl-C.
    getSelection()?.selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(text.textContent ?? "");
      getSelection()?.removeAllRanges();
      button.textContent = report.words.copied;
    } catch {
      button.textContent = "Ctrl-C";
    }
  };
  button.onblur = () => (button.textContent = report.words.copy);
  return button;
}

/** @param {string} line Of source or of a diff. */
function listedLine(line) {
  const marks = new Map([[">", "marked"], ["+", "added"], ["-", "removed"]]);
  return element("span", /^(--- a\/|\+\+\+ b\/|@@ )/.test(line) ? "heading" : marks.get(line[0]) ?? "", `${line}\n`);
}

/** @type {(text: string) => HTMLElement} A single line has no columns to keep, so it may wrap. */
const preformatted = (text) => element("pre", text.includes("\n") ? "" : "line", text);

/** @param {Note} note */
function noteCard({ title, body, verbatim, listing, points }) {
  const card = element("section", listing ? "card listing" : "card", title && element("h3", "", title));
  if (!verbatim) {
    card.append(element("p", "", ...unbroken(body)), ...points.map(([label, point]) =>
      element("p", "", element("strong", "", `${label}: `), ...unbroken(point))));
    return card;
  }
  card.classList.add(body ? "verbatim" : "values");
  if (body) {
    const text = listing ? element("pre", "", ...body.split("\n").map(listedLine)) : preformatted(body);
    // Numbered lines of source are of no use elsewhere.
    if (!listing || body.startsWith("--- ")) card.append(copyButton(text));
    card.append(text);
  }
  for (const [label, value] of points) card.append(element("div", "", element("h3", "", label), preformatted(value)));
  return card;
}

/** What stands above the replay on the first screen. Where that is most of it, the replay gets a screen of its own. */
function pixelsAbove() {
  const screenTop = report.index ? byId("case").getBoundingClientRect().top - 8 : -scrollY;
  const above = byId("replay").getBoundingClientRect().top - screenTop;
  return above < innerHeight * 0.45 ? above : 0;
}

/** Shows the case that the address names (#1 is the first). */
function openCase() {
  const named = Number(location.hash.slice(1)) - 1;
  const number = report.cases[named] ? named : Math.max(0, report.cases.findIndex(({ scenes }) => scenes.length > 0));
  const shown = report.cases[number];
  const rows = byId("index").querySelectorAll("tbody tr");
  rows.forEach((row, index) => row.setAttribute("aria-current", String(index === number)));
  const badge = element("span", shown.passed ? "verdict passed" : "verdict", shown.verdict);
  byId("heading").replaceChildren(shown.verdict && badge, element("span", "", shown.title));
  byId("case").classList.toggle("judged", shown.verdict !== "" && shown.scenes.length > 0);
  for (const [id, other] of Object.entries({ previous: number - 1, next: number + 1 })) {
    if (report.cases[other]) byId(id).setAttribute("href", `#${other + 1}`);
    else byId(id).removeAttribute("href");
  }
  // What `debug` adds starts with the lines at fault, and is what its reader came for.
  const found = Math.max(0, shown.notes.findIndex(({ listing }) => listing));
  byId("notes").replaceChildren(...[...shown.notes.slice(found), ...shown.notes.slice(0, found)].map(noteCard));
  // A verdict's notes say what the replay is about, so they come first.
  byId(shown.verdict ? "top" : "replay").after(byId("notes"));
  replay?.destroy();
  replay = mountReplay(byId("replay"), report, { case: number, reserve: pixelsAbove, keysFrom: window });
}

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @param {string} [chosen] A browser may refuse storage; the choice then lasts for this visit. */
  const stored = (chosen) => {
    try {
      if (chosen) localStorage.setItem("gridwit-theme", chosen);
      return localStorage.getItem("gridwit-theme");
    } catch {
      return chosen;
    }
  };
  const apply = (/** @type {boolean} */ dark) => (document.documentElement.dataset.theme = dark ? "dark" : "light");
  const applyChoice = () => apply(stored() ? stored() === "dark" : system.matches);
  system.addEventListener("change", applyChoice);
  byId("theme").onclick = () =>
    apply(stored(document.documentElement.dataset.theme === "dark" ? "light" : "dark") === "dark");
  applyChoice();
}

function goToCase() {
  byId("case").focus({ preventScroll: true });
  if (report.index) byId("case").scrollIntoView();
}

document.title = `${report.title} · gridwit`;
byId("title").textContent = report.title;
setLabel(byId("theme"), report.words.theme);
if (report.index) byId("index").append(indexCard(report.index));
byId("pager").hidden = !report.index;
for (const id of ["previous", "table", "next"]) byId(id).textContent = report.words[id];
byId("table").onclick = (event) => {
  event.preventDefault();
  /** @type {HTMLElement | null} */
  const link = byId("index").querySelector('[aria-current="true"] a');
  link?.focus();
  link?.scrollIntoView({ block: "center" });
};
addEventListener("hashchange", () => {
  openCase();
  if (location.hash) goToCase();
  else scrollTo(0, 0);
});
setUpTheme();
openCase();
if (location.hash) {
  history.scrollRestoration = "manual";
  goToCase();
}
