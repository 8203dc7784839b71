// Runs the built command, and opens its pages in the system's Chromium.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const command = resolve(root, process.env.GRIDWIT ?? "build/release/gridwit");
export const scratch = mkdtempSync(join(tmpdir(), "gridwit-pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

let pages = 0;

/**
 * Runs gridwit with --html, and returns the page's path.
 * @param {string[]} words
 * @param {{input?: string, status?: number}} [options]
 */
export function writePage(words, { input = "", status = 0 } = {}) {
  const path = join(scratch, `${++pages}.html`);
  const env = { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "" };
  const run = spawnSync(command, [...words, "--html", path], { cwd: root, env, input, encoding: "utf8" });
  if (run.status !== status) throw new Error(`gridwit ${words.join(" ")}: ${run.error ?? run.status} ${run.stderr}`);
  return path;
}

/** The first of these programs that is installed. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`no ${names[0]} on PATH`);
  return path;
}

export function launch(...options) {
  const executablePath = onPath("chromium", "chromium-browser", "google-chrome");
  const noNetwork = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", noNetwork, ...options] });
}
