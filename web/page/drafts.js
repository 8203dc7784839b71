// What survives a reload: one JSON object in localStorage, {"version": 1, NAME: TEXT, ...}.
import { byId, notify } from "./dom.js";
import { say } from "./messages.js";

const KEY = "gridwit-drafts";
const VERSION = 1;

/** @returns {Record<string, unknown> | null} Null for what this version did not write, and so must not replace. */
function stored() {
  const text = localStorage.getItem(KEY);
  if (text === null) return { version: VERSION };
  try {
    const drafts = JSON.parse(text);
    return drafts.version === VERSION ? drafts : null;
  } catch {
    return null;
  }
}

/** @param {(drafts: Record<string, unknown>) => void} use */
function withStored(use) {
  try {
    const drafts = stored();
    if (drafts) use(drafts);
    notify(byId("storage-notice"), drafts ? null : say.foreignDraft);
  } catch {
    notify(byId("storage-notice"), say.notSaved);
  }
}

/** @type {Record<string, unknown>} This tab's view, which also serves where nothing can be stored. */
const current = {};
/** @type {Record<string, string>} */
let unsaved = {};
let timer = 0;
withStored((drafts) => Object.assign(current, drafts));

/** Only what changed is written, so that another tab's other drafts stay. */
function flush() {
  if (Object.keys(unsaved).length === 0) return;
  withStored((drafts) => {
    localStorage.setItem(KEY, JSON.stringify({ ...drafts, ...unsaved }));
    unsaved = {};
  });
}
addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);

/** @param {string} name */
export function draft(name) {
  const value = current[name];
  return typeof value === "string" ? value : undefined;
}

/** @param {Record<string, string>} values */
export function saveDraft(values) {
  Object.assign(current, values);
  Object.assign(unsaved, values);
  clearTimeout(timer);
  timer = window.setTimeout(flush, 300);
}
