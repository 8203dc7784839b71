// The C++ core, compiled to WebAssembly in build/wasm/.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

import { addLicence, addPackageLicence, bundle, root, writeAsset } from "./output.js";

const folder = join(root, "build/wasm");
const headerLibraries = { fmt: "libfmt-dev", hwy: "libhwy-dev", nlohmann: "nlohmann-json3-dev" };

/** With -I/usr/include, glibc's headers would hide Emscripten's. So the libraries get a folder of their own. */
function linkHeaders() {
  const include = join(folder, "include");
  mkdirSync(include, { recursive: true });
  for (const library of Object.keys(headerLibraries)) {
    if (!existsSync(join(include, library))) symlinkSync(`/usr/include/${library}`, join(include, library));
  }
  return include;
}

/** @param {string} emscripten  Its own folder. */
function addLicences(emscripten) {
  const add = (/** @type {string} */ name, /** @type {string} */ path) => addLicence(name, readFileSync(path, "utf8"));
  add("Emscripten", join(emscripten, "LICENSE"));
  add("musl", join(emscripten, "system/lib/libc/musl/COPYRIGHT"));
  add("LLVM's libc++, libc++abi, libunwind and compiler-rt", join(emscripten, "system/lib/libcxx/LICENSE.TXT"));
  for (const name of Object.values(headerLibraries)) add(name.replace(/-dev$/, ""), `/usr/share/doc/${name}/copyright`);
  for (const name of Object.keys(JSON.parse(readFileSync(join(root, "grammars/package.json"), "utf8")).dependencies)) {
    if (!addPackageLicence(join(folder, "grammars/node_modules", name))) throw new Error(`${name} has no licence file`);
  }
}

export async function build() {
  const compiler = execFileSync(join(root, "scripts/conda-tool"), ["emcc", "emscripten=4.0.9"], {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  }).trim();
  // Emscripten's folder has a node and a clang of its own, so only these commands get it on their PATH.
  const env = { ...process.env, PATH: dirname(compiler) + delimiter + process.env.PATH };
  const run = (/** @type {string[]} */ ...words) =>
    execFileSync(words[0], words.slice(1), { cwd: root, env, stdio: "inherit" });
  run("emcmake", "cmake", "-S", ".", "-B", folder, "-G", "Ninja", "--log-level=WARNING", "-DCMAKE_BUILD_TYPE=Release",
    `-DGRIDWIT_HIGHWAY_INCLUDE_DIR=${linkHeaders()}`, "-DGRIDWIT_FRONT_OPTIMISATION=-Os",
    "-DCMAKE_CXX_FLAGS=-fexperimental-library -fwasm-exceptions -msimd128");
  run("cmake", "--build", folder);

  for (const core of ["core-puzzles", "core-programs"]) {
    writeAsset(core, readFileSync(join(folder, `${core}.wasm`)));
    writeAsset(`${core}-loader`, await bundle(join(folder, `${core}.cjs`), { globalName: "runtime" }));
  }
  addLicences(dirname(realpathSync(compiler)));
}
