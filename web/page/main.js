// Starts the page: its language and theme, the two views, and the keys and drops that work anywhere.
/** @import { Text } from "../engine/protocol.js" */
import { Engine } from "../engine/client.js";
import { CheckView } from "./check.js";
import { byId, labelled, locale, notify, setLocale, setText } from "./dom.js";
import { draft, saveDraft } from "./drafts.js";
import { ExploreView, exploreAddress } from "./explore.js";
import { LIMITS, say } from "./messages.js";
import { Task } from "./task.js";

function setUpLocale() {
  const phrase = (/** @type {string} */ name) => /** @type {Text} */ (Reflect.get(say, name));
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-say], [data-label]"))) {
    if (node.dataset.say) setText(node, phrase(node.dataset.say));
    if (node.dataset.label) labelled(node, phrase(node.dataset.label));
  }
  const apply = () => {
    const wanted = [draft("locale") ?? "", ...navigator.languages].find((tag) => /^(en|ko)\b/.test(tag));
    setLocale(wanted?.startsWith("ko") ? "ko" : "en");
    byId("locale").lang = locale() === "ko" ? "en" : "ko";
  };
  setText(byId("locale"), say.otherLocale).onclick = () => {
    saveDraft({ locale: byId("locale").lang });
    apply();
  };
  apply();
}

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const apply = () => (dataset.theme = draft("theme") ?? (system.matches ? "dark" : "light"));
  system.onchange = apply;
  byId("theme").onclick = () => {
    saveDraft({ theme: dataset.theme === "dark" ? "light" : "dark" });
    apply();
  };
  apply();
}

setUpLocale();
setUpTheme();

const engine = new Engine();
const explore = new ExploreView(engine);
const check = new CheckView(engine, (puzzle, options, input) => {
  location.hash = exploreAddress({ puzzle, options, input });
});
const exploring = () => location.hash.startsWith("#explore");

function route() {
  const shown = exploring() ? "explore" : "check";
  for (const view of ["check", "explore"]) {
    byId(`${view}-view`).hidden = view !== shown;
    byId(`to-${view}`).setAttribute("aria-current", view === shown ? "page" : "false");
  }
  if (exploring()) explore.enter(location.hash.slice("#explore?".length));
  scrollTo(0, 0);
}
addEventListener("hashchange", route);
route();

/** @param {File} file A program, or an input, by the view that it is for. */
async function open(file) {
  const [most, place] = exploring() ? [LIMITS.input, byId("input-error")] : [LIMITS.program, byId("program-error")];
  // No encoding takes more than four bytes for a character.
  if (file.size > 4 * most) return notify(place, say.tooLong(most));
  const contents = await file.arrayBuffer().catch(() => null);
  const decoded = contents && await new Task(engine).call("decode", { bytes: new Uint8Array(contents) });
  if (!decoded || decoded.error || decoded.text.includes("\0")) return notify(place, decoded?.error ?? say.notText);
  if (decoded.text.length > most) return notify(place, say.tooLong(most));
  return exploring() ? explore.load(decoded.text) : check.program.loadFile(file.name, decoded.text);
}

const chooser = /** @type {HTMLInputElement} */ (byId("file"));
byId("open").onclick = () => chooser.click();
chooser.onchange = async () => {
  if (chooser.files?.[0]) await open(chooser.files[0]);
  chooser.value = "";
};
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  open(file);
});
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  (exploring() ? explore : check).submit();
});
