// The replay component: the scenes and tables of one case, in a shadow tree of their own.
// It follows <html lang> and <html data-theme>, or the system's theme where that is not set.
/** @import { ReportData } from "./cursor.js" */
import replayStyle from "./replay.css" with { type: "text" };
import sharedStyle from "./shared.css" with { type: "text" };
import { translated } from "./cursor.js";
import { element, tableCard } from "./dom.js";
import { Player } from "./player.js";
import { PALETTES } from "./sprites.js";

/**
 * @typedef {object} ReplayOptions
 * @property {string} [locale] "en" or "ko", in place of the document's language.
 * @property {number} [case] Which of the report's cases, from 0.
 * @property {() => number} [reserve] The pixels of the screen's height that the player must leave to the page.
 * @property {EventTarget} [keysFrom] Where keys are heard. By default, only within the replay.
 */

/**
 * Appends a replay to `parent`.
 * @param {Element} parent
 * @param {unknown} report What `replay::report_json` gives.
 * @param {ReplayOptions} [options]
 * @returns {{seek(frame: number): void, destroy(): void}}
 */
export function mountReplay(parent, report, options = {}) {
  const host = parent.appendChild(element("div", ""));
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [new CSSStyleSheet()];
  shadow.adoptedStyleSheets[0].replaceSync(sharedStyle + replayStyle);
  const root = shadow.appendChild(element("div", "theme replay"));
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const locale = () => ((options.locale ?? document.documentElement.lang).startsWith("ko") ? "ko" : "en");

  const build = () => {
    root.lang = locale();
    const { words, cases } = /** @type {ReportData} */ (translated(report, root.lang));
    const { scenes, tables } = cases[options.case ?? 0] ?? { scenes: [], tables: [] };
    const built = new Player(scenes, words, options.reserve ?? (() => 0));
    root.replaceChildren(built.root, element("div", "tables", ...tables.map(tableCard)));
    return built;
  };
  let player = build();
  player.open(0);

  const followPage = () => {
    if (root.lang !== locale()) {
      const { scene, at } = player;
      player.setPlaying(false);
      player = build();
      player.open(scene);
      player.seek(at);
    }
    const chosen = document.documentElement.dataset.theme;
    const dark = chosen === "dark" || (chosen !== "light" && systemDark.matches);
    root.dataset.theme = dark ? "dark" : "light";
    player.paint(dark ? PALETTES.dark : PALETTES.light);
  };
  followPage();

  const mounted = new AbortController();
  const { signal } = mounted;
  const pageWatch = new MutationObserver(followPage);
  pageWatch.observe(document.documentElement, { attributeFilter: ["lang", "data-theme"] });
  systemDark.addEventListener("change", followPage, { signal });
  // Laying out changes the height, which an observer of the whole would report as a loop.
  const widthWatch = new ResizeObserver(() => player.layOut());
  widthWatch.observe(shadow.appendChild(element("div", "")));
  addEventListener("resize", () => player.layOut(), { signal });
  for (const scrolled of [window, shadow]) {
    scrolled.addEventListener("scroll", () => player.requestDraw(), { signal, passive: true, capture: true });
  }
  addEventListener("pointerdown", () => (player.clicked = true), { signal });
  addEventListener("keydown", ({ key }) => (player.clicked &&= key !== "Tab"), { signal, capture: true });
  (options.keysFrom ?? host).addEventListener("keydown",
    (event) => player.press(/** @type {KeyboardEvent} */ (event)), { signal });

  return {
    seek: (frame) => player.seek(frame),
    destroy() {
      player.setPlaying(false);
      mounted.abort();
      pageWatch.disconnect();
      widthWatch.disconnect();
      host.remove();
    },
  };
}
