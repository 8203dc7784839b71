// Builds the parts that are named, or all of them, and gathers the licences.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { addLicence, licenceFolder, root, site, write } from "./output.js";

const parts = ["core", "engine", "page", "javascript", "python", "clang", "java"];
const named = process.argv.slice(2);
const unknown = named.find((name) => !parts.includes(name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are: ${parts.join(", ")}.`);
  process.exit(2);
}

for (const name of named.length > 0 ? named : parts) {
  console.error(`Building ${name}`);
  await (await import(`./${name}.js`)).build();
}

addLicence("gridwit", readFileSync(join(root, "LICENSE"), "utf8"));
const entries = readdirSync(licenceFolder).map(
  (file) => `==== ${decodeURIComponent(file)} ====\n\n${readFileSync(join(licenceFolder, file), "utf8").trim()}\n`,
);
write(join(site, "licences.txt"), `\ufeffThe licences of all that this folder holds.\n\n${entries.join("\n\n")}`);
