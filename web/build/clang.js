// C and C++: YoWASP's clang, its libraries with changes that bring them closer to GNU's, and a precompiled header.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";

import { Llvm, languageOptions } from "../runtimes/clang/llvm.js";
import { importNames } from "../runtimes/clang/program.js";
import { gnuNames, standardHeaders } from "./gnu-names.js";
import { addLicence, root, scratch, write, writeAsset, writeRuntime } from "./output.js";

const read = (/** @type {string} */ path) => readFileSync(join(root, path));
const packageFolder = "node_modules/@yowasp/clang";
const neededFiles = [
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(__)?(std|float|limits|inttypes|iso646)[^/]*$)/,
  /^lib\/.*(\.a|command\.o)$/,
];

/**
 * An index that is a little outside a container of numbers gets a place that the runtime watches.
 * @param {string} test
 */
const nearMiss = (test) => `if (${test}) return *static_cast<value_type*>(gridwit_outside());\n$&`;

/** Changes to libc++'s headers. @type {[string, RegExp, string][]} */
const patches = [
  ["__assert", /_LIBCPP_ASSERTION_HANDLER\(__FILE__[^]*?"\\n"\)/g, "gridwit_assertion(message)"],
  ["__assert", /#include <__config>/g, "$&\n#include <gnu.h>"],
  ["__algorithm/sort.h", /std::__sort_impl<_ClassicAlgPolicy>\(std::move.*/g,
    "__gnu_order::__sort(__first, __last, __comp);"],
  ["__algorithm/pop_heap.h", /std::__pop_heap<_ClassicAlgPolicy>.*/g,
    "__gnu_order::__pop_heap(__first, __last, __comp);"],
  ["__algorithm/make_heap.h", /std::__make_heap<_ClassicAlgPolicy>.*/g,
    "__gnu_order::__make_heap(__first, __last, __comp);"],
  ["__algorithm/make_heap.h", /#include <__config>/g, "$&\n#include <gnu.h>"],
  // libstdc++ takes an operator< that is not const.
  ["__algorithm/comp.h", /const _Tp& __lhs, const _Up& __rhs/g, "_Tp&& __lhs, _Up&& __rhs"],
  ["__vector/vector.h", /_LIBCPP_ASSERT.*"vector\[\] index out of bounds"/g,
    nearMiss("__n >= size() && __is_scalar(_Tp) && __begin_ && __n + 64 < size() + 128")],
  ["string", /_LIBCPP_ASSERT.*__pos <= size\(\), "string index out of bounds"/g,
    nearMiss("__pos > size() && __pos + 64 < size() + 128")],
];

/** Functions of Linux that WASI lacks. A global variable of such a name must not compile here either. */
const linuxFunctions = "acct alarm brk clone crypt daemon dup fork kill nice pause pipe revoke select sync".split(" ");
const allHeaders = [
  ...standardHeaders.map((header) => `#include <${header}>`),
  ...linuxFunctions.map((name) => `void ${name}(struct __linux_only&);`),
].join("\n");

/** What /usr holds. @returns {Map<string, Uint8Array>} */
function systemFiles() {
  const folder = join(scratch, "llvm");
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["xf", join(root, packageFolder, "gen/llvm-resources.tar"), "-C", folder]);
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (!neededFiles.some((pattern) => pattern.test(path)) || !statSync(join(folder, path)).isFile()) continue;
    files.set(path.startsWith("lib/") ? `lib/${basename(path)}` : path, readFileSync(join(folder, path)));
  }
  rmSync(folder, { recursive: true });
  for (const [header, pattern, replacement] of patches) {
    const text = String(files.get(`include/c++/v1/${header}`));
    if (!text.match(pattern)) throw new Error(`This release's <${header}> has no ${pattern}.`);
    files.set(`include/c++/v1/${header}`, Buffer.from(text.replace(pattern, replacement)));
  }
  return files
    .set("gnu/gnu.h", read("web/runtimes/clang/gnu.h"))
    .set("gnu/bits/stdc++.h", Buffer.from(allHeaders))
    .set("ignored", Buffer.from("src:/usr/*\n"))
    .set("imports", Buffer.from(importNames.join("\n")));
}

/**
 * The result of `make`, which is kept until one of `inputs` changes.
 * @param {string} name @param {(string | Uint8Array)[]} inputs @param {() => string | Uint8Array} make
 */
function cached(name, inputs, make) {
  const key = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
  const path = join(scratch, name, key);
  if (!existsSync(path)) {
    rmSync(join(scratch, name), { recursive: true, force: true });
    write(path, make());
  }
  return readFileSync(path);
}

export async function build() {
  const wasm = read(`${packageFolder}/gen/llvm.core.wasm`);
  const files = systemFiles();
  const llvm = new Llvm(await WebAssembly.compile(wasm), files);
  const headers = [...files].filter(([path]) => path.includes("/")).map(([, bytes]) => bytes);
  /** @param {string} name @param {string} standard @param {string[]} words @param {Uint8Array} [source] */
  function compile(name, standard, words, source = new Uint8Array()) {
    const all = [...languageOptions(standard), "-fno-temp-file", "-o", "made", ...words];
    return cached(name, [read(`${packageFolder}/package.json`), ...headers, all.join(), source], () => {
      const made = llvm.run(all, { source });
      if (!made.ok) throw new Error(made.printed);
      return made.read("made");
    });
  }
  files.set("lib/support.o", compile("clang-support", "gnu11",
    ["-emit-obj", "-O2", "-x", "c", "source"], read("web/runtimes/clang/support.c")));
  files.set("all.pch", compile("clang-header", "gnu++17",
    ["-emit-pch", "-O1", "-fpch-instantiate-templates", "-x", "c++-header", "/usr/gnu/bits/stdc++.h"]));
  const names = cached("gnu-names", [execFileSync("g++", ["--version"]), read("web/build/gnu-names.js")],
    () => JSON.stringify(gnuNames()));

  const sizes = Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.length]));
  writeAsset("clang-wasm", wasm);
  writeAsset("clang-files", Buffer.concat([...files.values()]));
  writeAsset("clang-index", `{"sizes":${JSON.stringify(sizes)},"names":${names}}`);
  addLicence("Clang, LLD and wasi-libc", `From YoWASP, whose sources are at https://github.com/YoWASP/clang. Some
headers of libc++ are changed; see web/build/clang.js in gridwit. They are under the Apache License 2.0 with LLVM
Exceptions, whose text is in the entry of LLVM's libc++. wasi-libc holds parts of musl, which has an entry too.`);
  await writeRuntime("clang");
}
