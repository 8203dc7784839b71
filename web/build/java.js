// The Java translator, with its parser and its class library.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { addPackageLicence, root, writeAsset, writeRuntime } from "./output.js";

/** What web/runtimes/java.js loads, by name. */
export function javaAssets() {
  const library = join(root, "web/java/library");
  const sources = readdirSync(library)
    .sort()
    .map((name) => readFileSync(join(library, name), "utf8"));
  return new Map([
    ["java-parser", readFileSync(join(root, "node_modules/web-tree-sitter/web-tree-sitter.wasm"))],
    ["java-grammar", readFileSync(join(root, "node_modules/tree-sitter-java/tree-sitter-java.wasm"))],
    ["java-library", Buffer.from(JSON.stringify(sources))],
  ]);
}

export async function build() {
  for (const [name, bytes] of javaAssets()) writeAsset(name, bytes);
  addPackageLicence(join(root, "node_modules/tree-sitter-java"));
  // web-tree-sitter imports these only under Node, and asks for its own address only if it is given no binary.
  await writeRuntime("java", {
    external: ["fs/promises", "module", "node:*"],
    define: { "import.meta.url": '"file:///"' },
  });
}
