// Runs clang, the linker and the symbolizer, which are one WASI program, on files in memory.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import { place } from "../wasi/process.js";

/** The options that a precompiled header must share with the programs that use it. @param {string} standard */
export function languageOptions(standard) {
  const cpp = standard.includes("++");
  const folders = ["/usr/gnu", ...(cpp ? ["/usr/include/c++/v1"] : []), "/usr/include", "/usr/include/wasm32-wasip1"];
  const macros = ["ONLINE_JUDGE", "BOJ", "_GNU_SOURCE", "_WASI_EMULATED_PROCESS_CLOCKS", "_WASI_EMULATED_SIGNAL"];
  return [
    ..."clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -disable-free -fgnuc-version=4.2.1".split(" "),
    ...["-mconstructor-aliases", "-fvisibility=hidden", "-fno-finite-loops", "-Wno-everything", `-std=${standard}`],
    ...folders.flatMap((folder) => ["-internal-isystem", folder]),
    ...macros.map((macro) => `-D${macro}`),
    ...(cpp ? ["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"] : []),
  ];
}

export class Llvm {
  /** @param {WebAssembly.Module} module @param {Iterable<[string, Uint8Array]>} files  By their paths in /usr. */
  constructor(module, files) {
    this.module = module;
    this.system = new Directory([]);
    for (const [path, bytes] of files) this.add(path, bytes);
  }

  /** @param {string} path @param {Uint8Array} bytes */
  add(path, bytes) {
    place(this.system, path, Object.assign(new File([], { readonly: true }), { data: bytes }));
  }

  /**
   * @param {string[]} words
   * @param {Record<string, Uint8Array>} files
   * @returns {{ok: boolean, printed: string, read: (name: string) => Uint8Array<ArrayBuffer>}}
   */
  run(words, files) {
    const root = new PreopenDirectory("/", new Map([["usr", this.system]]));
    for (const [name, bytes] of Object.entries(files)) place(root.dir, name, new File(bytes));
    let printed = "";
    const decoder = new TextDecoder();
    const output = new ConsoleStdout((bytes) => (printed += decoder.decode(bytes, { stream: true })));
    const descriptors = [new OpenFile(new File([])), output, output, root];
    const system = new WASI(["llvm", ...words], [], descriptors, { debug: false });
    const instance = new WebAssembly.Instance(this.module, { wasi_snapshot_preview1: system.wasiImport });
    const ok = system.start(/** @type {any} */ (instance)) === 0;
    return { ok, printed, read: (name) => /** @type {any} */ (root.dir.contents.get(name)).data };
  }
}
