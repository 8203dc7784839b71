// Opens build/web/, from a server on loopback or from file://, with no other network.

import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { bundle, site } from "../../web/build/output.js";
import { scratch } from "./browser.js";

export { site };
export const origins = ["http", "file"];

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain" };

/** Serves a folder as a web host would, compressed. `sent` has each request's path and bytes. */
export async function serve(folder = site) {
  const sent = [];
  const compressed = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const found = extname(path) in types && existsSync(join(folder, path));
    if (found && !compressed.has(path)) compressed.set(path, gzipSync(readFileSync(join(folder, path))));
    sent.push({ path, bytes: compressed.get(path)?.length ?? 0 });
    if (!found) return response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    response.writeHead(200, { "content-type": `${types[extname(path)]}; charset=utf-8`, "content-encoding": "gzip" });
    response.end(compressed.get(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, sent, close };
}

/**
 * Opens index.html in a new profile. `from` is "http" or "file"; other options go to Playwright's newContext.
 * `complaints` collects console errors, uncaught exceptions, and requests for anything outside the folder.
 */
export async function openSite(browser, { from = "http", folder = site, hash = "", server, ...options } = {}) {
  const own = from === "http" && !server ? await serve(folder) : undefined;
  const base = (server ?? own)?.url ?? `${pathToFileURL(folder).href}/`;
  const context = await browser.newContext({ offline: from === "file", ...options });
  const page = await context.newPage();
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error.stack)));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(base) && !/^(blob|data):/.test(url)) complaints.push(`request for ${url}`);
  });
  await page.goto(`${base}index.html${hash}`);
  const close = async () => {
    await context.close();
    own?.close();
  };
  return { page, complaints, server: server ?? own, close };
}

/** A folder with the site's assets, whose page is empty but for `engine`. */
export async function engineFolder() {
  if (!existsSync(join(scratch, "assets"))) {
    symlinkSync(join(site, "assets"), join(scratch, "assets"));
    writeFileSync(join(scratch, "client.js"), await bundle("web/engine/client.js", { globalName: "client" }));
    writeFileSync(join(scratch, "index.html"),
      '<!doctype html><meta charset="utf-8"><script src="client.js"></script>' +
      '<script>engine = new client.Engine()</script>');
  }
  return scratch;
}

/**
 * As openSite, for the engine alone. `call(request, {until})` gives the job's result. With `until`, it presses Stop at
 * the "counterexample", which spares the search for a patch, or at the first progress of that stage.
 */
export async function openEngine(browser, options = {}) {
  const opened = await openSite(browser, { folder: await engineFolder(), ...options });
  // Playwright is slow to copy a large object.
  const call = async (request, { until } = {}) => JSON.parse(await opened.page.evaluate(([job, last]) => {
    const stop = new AbortController();
    const onProgress = ({ stage, partial }) => (partial ? "counterexample" : stage) === last && stop.abort();
    return globalThis.engine.call(job, { onProgress, signal: stop.signal }).then(JSON.stringify);
  }, [request, until]));
  return { ...opened, call };
}
