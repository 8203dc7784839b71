// Java, translated to JavaScript: no JDK runs in a browser. docs/internals/java.md tells how.

import { loadLibrary } from "../java/compiler.js";
import { build } from "../java/program.js";
import { loadParser } from "../java/syntax.js";

/** @import { Assets, Runtime } from "../engine/protocol.js" */

/** @param {Assets} assets @returns {Promise<Runtime>} */
export async function load(assets) {
  const [treeSitter, grammar, library] = await Promise.all(
    ["java-parser", "java-grammar", "java-library"].map((name) => assets.bytes(name)),
  );
  await loadParser(treeSitter, grammar);
  loadLibrary(JSON.parse(new TextDecoder().decode(library)));
  return { build, slowdown: 6 };
}
