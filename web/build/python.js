// Python: Pyodide's CPython, its library, and an image of its memory once it has started.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { File } from "@bjorn3/browser_wasi_shim";

import { launcherRequest, libraryPath } from "../runtimes/python.js";
import { Interpreter } from "../runtimes/python/interpreter.js";
import { Process, place } from "../runtimes/wasi/process.js";
import { addLicence, root, writeAsset, writeRuntime } from "./output.js";

const read = (/** @type {string} */ path) => readFileSync(join(root, path));

export async function build() {
  const wasm = read("node_modules/pyodide/pyodide.asm.wasm");
  const library = read("node_modules/pyodide/python_stdlib.zip");
  const script = read("node_modules/pyodide/pyodide.asm.mjs").toString();
  const trampoline = /function getWasmTrampolineModule\(\)[^"]*"(\w+)"/.exec(script);
  if (!trampoline) throw new Error("This release of Pyodide has no trampoline where it is expected.");

  const settings = ["PYTHONHOME=/", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "PYTHONNOUSERSITE=1", "NO_COLOR=1"];
  const process = new Process({ ...launcherRequest, seconds: Infinity }, [], settings);
  place(process.root.dir, libraryPath, new File(library));
  const interpreter = new Interpreter(await WebAssembly.compile(wasm), null, process);
  interpreter.initialize();
  interpreter.execute(read("web/runtimes/python/launcher.py").toString());
  const [data, heap] = interpreter.image();

  writeAsset("python-wasm", wasm);
  writeAsset("python-trampoline", Buffer.from(trampoline[1], "hex"));
  writeAsset("python-library", library);
  writeAsset("python-data", data);
  writeAsset("python-heap", heap);
  const mozilla = readFileSync("/usr/share/common-licenses/MPL-2.0", "utf8");
  addLicence("Pyodide", `Its sources are at https://github.com/pyodide/pyodide.\n\n${mozilla}`);
  addLicence("CPython", readFileSync("/usr/share/doc/python3/copyright", "utf8"));
  await writeRuntime("python");
}
