// Builds C and C++ programs with clang in WebAssembly, and runs them there.

import { Compiler } from "./clang/compiler.js";
import { Llvm } from "./clang/llvm.js";
import { onlyClang } from "./clang/messages.js";
import { Program } from "./clang/program.js";

/**
 * @param {import("../engine/protocol.js").Assets} assets
 * @returns {Promise<import("../engine/protocol.js").Runtime>}
 */
export async function load(assets) {
  const [module, contents, { sizes, names }] = await Promise.all([
    assets.bytes("clang-wasm").then((bytes) => WebAssembly.compile(bytes)),
    assets.bytes("clang-files"),
    assets.bytes("clang-index").then((bytes) => JSON.parse(new TextDecoder().decode(bytes))),
  ]);
  let end = 0;
  const llvm = new Llvm(module,
    Object.entries(sizes).map(([path, size]) => [path, contents.subarray(end, (end += size))]));
  const compiler = new Compiler(llvm, names);
  // A fault's line is read from the stack, where it may lie under many frames of the library.
  Object.assign(Error, { stackTraceLimit: 50 });

  return {
    slowdown: 10,
    // A run may be repeated, and may need the linker's map and the symbolizer.
    lateSeconds: 60,
    build(request) {
      try {
        const linked = compiler.build(request);
        return "wasm" in linked ? { program: new Program(llvm, linked, request) } : linked;
      } catch (error) {
        // The compiler itself ran out of stack or memory.
        return { unsupported: { line: null, reason: onlyClang(String(error)) } };
      }
    },
  };
}
