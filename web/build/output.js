// What the parts of the build write into build/web/. Each part is a module here with `export async function build()`.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import * as esbuild from "esbuild";

export const root = resolve(import.meta.dirname, "../..");
export const site = join(root, "build/web");
/** For what a part makes on its way. */
export const scratch = join(root, "build/web-parts");
export const licenceFolder = join(scratch, "licences");

/** @param {string} path @param {string | Uint8Array} contents */
export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/**
 * Offers `contents` to the worker as `assets.bytes(name)`. A page from file:// can load nothing but classic scripts,
 * so it becomes one, which holds gzip in base64.
 * @param {string} name @param {string | Uint8Array} contents
 */
export function writeAsset(name, contents) {
  const path = join(site, "assets", `${name}.js`);
  const header = `// ${createHash("sha256").update(contents).digest("hex")}\n`;
  if (existsSync(path) && readFileSync(path).subarray(0, header.length).toString() === header) return;
  write(path, `${header}document.currentScript.asset="${gzipSync(contents).toString("base64")}";\n`);
}

/** Adds an entry to licences.txt. @param {string} name @param {string} text */
export function addLicence(name, text) {
  write(join(licenceFolder, encodeURIComponent(name)), text);
}

/** Adds the licence file of an npm package, if it has one. @param {string} folder @returns {boolean} */
export function addPackageLicence(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) return false;
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  addLicence(name, readFileSync(join(folder, file), "utf8"));
  return true;
}

/**
 * One classic script from a module and all that it imports. The packages in it get their entries in licences.txt; one
 * that has no licence file needs a call of addLicence with its name.
 * @param {string} entry  From the root of the project.
 * @param {esbuild.BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundle(entry, options = {}) {
  const { outputFiles = [], metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    charset: "utf8",
    legalComments: "none",
    // A stack trace gives a program no hold on a strict function.
    banner: entry.endsWith(".css") ? {} : { js: '"use strict";' },
    ...options,
    write: false,
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
  for (const folder of new Set(folders)) {
    if (!folder || addPackageLicence(resolve(root, folder))) continue;
    const name = folder.replace(/.*node_modules\//, "");
    if (!existsSync(join(licenceFolder, encodeURIComponent(name)))) throw new Error(`${name} has no licence file`);
  }
  return outputFiles[0].text;
}

/** Bundles web/runtimes/NAME.js for the worker. @param {string} name @param {esbuild.BuildOptions} [options] */
export async function writeRuntime(name, options = {}) {
  writeAsset(`runtime-${name}`, await bundle(`web/runtimes/${name}.js`, { ...options, globalName: "runtime" }));
}
