// Pyodide's CPython without Pyodide's JavaScript. It imports only the system calls below, so a program has no way to
// JavaScript, and all its state is in its memory: putting back an image of that undoes a run, however it ended.

import { OpenFile, WASIProcExit, wasi } from "@bjorn3/browser_wasi_shim";

import { lacking } from "../wasi/messages.js";
import { Stop } from "../wasi/process.js";

/** @typedef {import("../wasi/process.js").Process} Process */

const pageBytes = 65536;
/** CPython looks for signals on every 50th loop or call. The clock is read on every 16th of those. */
const looksPerClock = 16;
/** Emscripten's open flags, and WASI's for each. */
const openFlags = [[0o100, wasi.OFLAGS_CREAT], [0o200, wasi.OFLAGS_EXCL], [0o1000, wasi.OFLAGS_TRUNC]];
const appendFlag = 0o2000;

export class Interpreter {
  /**
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Module | null} trampoline  Calls C functions whatever their arity. JavaScript does so slowly.
   * @param {Process} process  Whose files and limits apply. It may be replaced between calls.
   */
  constructor(module, trampoline, process) {
    this.process = process;
    /** @type {Record<string, Function>} */
    const calls = this.systemCalls();
    /** @type {Record<string, WebAssembly.ModuleImports>} */
    const imports = {};
    for (const { module: group, name, kind } of WebAssembly.Module.imports(module)) {
      const standard = (/** @type {unknown[]} */ ...values) => this.process.wasi.wasiImport[name](...values);
      const missing = () => {
        throw new Stop(lacking(name.replace(/^_*(syscall_|emscripten_)?/, "")));
      };
      (imports[group] ??= {})[name] = kind === "global"
        ? new WebAssembly.Global({ value: "i32", mutable: true })
        : calls[name] ?? (group === "env" ? missing : standard);
    }
    /** @type {Record<string, any>} */
    this.exports = new WebAssembly.Instance(module, imports).exports;
    /** @type {WebAssembly.Memory} */
    this.memory = this.exports.memory;
    const table = this.exports.__indirect_function_table;
    const env = { memory: this.memory, __indirect_function_table: table };
    this.trampoline =
      trampoline ? table.grow(1, new WebAssembly.Instance(trampoline, { env }).exports.trampoline_call) : 0;
    this.exports.emscripten_stack_init();
  }

  get view() {
    return new DataView(this.memory.buffer);
  }

  /** The end of the heap. */
  get top() {
    return this.view.getUint32(this.exports.emscripten_get_sbrk_ptr(), true);
  }

  /** What a native process would have resident: all but the stack. */
  get usedBytes() {
    return this.top - (this.exports.__stack_high.value - this.exports.__stack_low.value);
  }

  /** Starts CPython, which takes seconds. The page restores an image instead. */
  initialize() {
    this.process.wasi.inst = { exports: { memory: this.memory } };
    this.exports.__wasm_call_ctors();
    this.exports.Py_InitializeEx(0);
    this.view.setInt32(this.exports.Py_EMSCRIPTEN_SIGNAL_HANDLING.value, 1, true);
  }

  /** The memory below and above the stack, which holds nothing between calls. */
  image() {
    const bytes = new Uint8Array(this.memory.buffer);
    return [bytes.slice(0, this.exports.__stack_low.value), bytes.slice(this.exports.__stack_high.value, this.top)];
  }

  /** @param {Uint8Array[]} image */
  restore([data, heap]) {
    const { __stack_high: high, __stack_pointer: pointer, _PyRuntime: runtime } = this.exports;
    this.growTo(high.value + heap.length);
    const bytes = new Uint8Array(this.memory.buffer);
    bytes.set(data);
    bytes.set(heap, high.value);
    pointer.value = high.value;
    const offset = this.view.getInt32(this.exports._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value, true);
    this.view.setInt32(runtime.value + offset, this.trampoline, true);
  }

  /** Runs a statement in the launcher. It throws what ends the process. @param {string} code */
  execute(code) {
    this.process.wasi.inst = { exports: { memory: this.memory } };
    const bytes = new TextEncoder().encode(`${code}\0`);
    const address = this.exports._emscripten_stack_alloc(bytes.length);
    new Uint8Array(this.memory.buffer).set(bytes, address);
    if (this.exports.PyRun_SimpleString(address) !== 0) throw new Error(this.process.error.text);
  }

  /** @param {number} bytes */
  growTo(bytes) {
    const lack = bytes - this.memory.buffer.byteLength;
    if (lack > 0) this.memory.grow(Math.ceil(lack / pageBytes));
  }

  /** A path in the memory, from the root, which is also the working folder. @param {number} address */
  pathAt(address) {
    const bytes = new Uint8Array(this.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))).replace(/^\/+/, "");
  }

  /**
   * Fills Emscripten's `struct stat`.
   * @param {{ret: number, filestat: wasi.Filestat | null}} found @param {number} at
   */
  writeStat({ ret, filestat }, at) {
    if (!filestat) return -ret;
    new Uint8Array(this.memory.buffer, at, 96).fill(0);
    this.view.setUint32(at + 4, filestat.filetype === wasi.FILETYPE_DIRECTORY ? 0o40755 : 0o100644, true);
    this.view.setBigInt64(at + 24, filestat.size, true);
    return 0;
  }

  /** @param {number} path @param {number} flags */
  open(path, flags) {
    const how = openFlags.reduce((all, [own, standard]) => (flags & own ? all | standard : all), 0);
    const append = flags & appendFlag ? wasi.FDFLAGS_APPEND : 0;
    const { ret, fd_obj: file } = this.process.root.path_open(0, this.pathAt(path), how, 0n, 0n, append);
    if (file instanceof OpenFile && flags & 3 && file.file.readonly) return -wasi.ERRNO_PERM;
    return file ? this.process.wasi.fds.push(file) - 1 : -(ret === wasi.ERRNO_NOTCAPABLE ? wasi.ERRNO_NOENT : ret);
  }

  /**
   * Emscripten's beyond WASI. They give an error as its negative number.
   * @returns {Record<string, (...values: any[]) => unknown>}
   */
  systemCalls() {
    let looks = 0;
    /** @type {(path: number, at: number) => number} */
    const stat = (path, at) => this.writeStat(this.process.root.path_filestat_get(0, this.pathAt(path)), at);
    const closed = { ret: wasi.ERRNO_BADF, filestat: null };
    return {
      _Py_CheckEmscriptenSignals_Helper: () => {
        if (++looks % looksPerClock === 0) this.process.checkClock();
        return 0;
      },
      // Sleeping is a loop around this.
      emscripten_get_now: () => {
        this.process.checkClock();
        return performance.now();
      },
      emscripten_resize_heap: (bytes) => {
        const { __stack_low: low, __stack_high: high } = this.exports;
        const most = this.process.request.bytes + high.value - low.value;
        if (bytes >>> 0 > most) throw new Stop("memory_limit");
        this.growTo(Math.min(1.25 * (bytes >>> 0), most));
        return 1;
      },
      exit: (status) => {
        throw new WASIProcExit(status);
      },
      _PyEM_TrampolineCall_JS: (index, a, b, c) => this.exports.__indirect_function_table.get(index)(a, b, c),
      __hiwire_deduplicate_new: () => null,
      _emscripten_get_progname: () => {},
      _Py_emscripten_runtime: () => 0,
      _tzset_js: () => {},
      _localtime_js: (seconds, at) => {
        const date = new Date(Number(seconds) * 1000);
        const fields = [date.getSeconds(), date.getMinutes(), date.getHours(), date.getDate(), date.getMonth()];
        new Int32Array(this.memory.buffer, at, 10).set([...fields, date.getFullYear() - 1900, date.getDay(), 0, 0, 0]);
        return 0;
      },
      _try_fcntl64: () => 0,
      emscripten_date_now: Date.now,
      __syscall_getuid32_js: () => 0,
      __syscall_openat: (_folder, path, flags) => this.open(path, flags),
      __syscall_stat64: stat,
      __syscall_lstat64: stat,
      __syscall_fstat64: (file, at) => this.writeStat(this.process.wasi.fds[file]?.fd_filestat_get() ?? closed, at),
      __syscall_fcntl64: () => 0,
      __syscall_ioctl: () => -wasi.ERRNO_NOTTY,
      __syscall_readlinkat: () => -wasi.ERRNO_INVAL,
      __syscall_getcwd: (at) => {
        this.view.setUint16(at, "/".charCodeAt(0), true);
        return 2;
      },
    };
  }
}
