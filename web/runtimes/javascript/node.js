// The parts of Node.js that contest programs use. Asking for any other ends the run as unsupported.

import { LoopPromise } from "./event-loop.js";

/**
 * @typedef {object} System  What one run has in place of an operating system.
 * @property {string} input
 * @property {Map<string, string>} files
 * @property {import("./event-loop.js").EventLoop} loop
 * @property {(descriptor: number, text: string) => void} write
 * @property {(status: unknown) => never} exit
 * @property {(name: string) => never} lacks
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const stdinPaths = [0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
const lackingGlobals = ["fetch", "URL", "URLSearchParams", "AbortController", "Blob", "Event", "EventTarget", "Atomics",
  "SharedArrayBuffer", "FinalizationRegistry", "MessageChannel"];
const lackingInBuffers = ["write", "copy", "equals", "compare", "indexOf", "includes", "readInt8", "readUInt8",
  "readUint8", "asciiSlice", "latin1Slice", "utf8Slice"];

export class NodeBuffer extends Uint8Array {
  /** @param {string} [_encoding] @param {number} [start] @param {number} [end] */
  toString(_encoding, start, end) {
    return decoder.decode(this.subarray(start, end));
  }
}

export class Emitter {
  /** @type {Map<string, Function[]>} */
  #listeners = new Map();

  /** @param {string} event @param {Function} listener */
  on(event, listener) {
    this.#listeners.set(event, [...this.#listeners.get(event) ?? [], listener]);
    return this;
  }

  /** @param {string} event @param {Function} listener */
  off(event, listener) {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  /** @param {string} event @param {Function} listener */
  once(event, listener) {
    const first = (/** @type {unknown[]} */ ...values) => listener.apply(this.off(event, first), values);
    return this.on(event, first);
  }

  /** @param {string} event @param {unknown[]} values */
  emit(event, ...values) {
    for (const listener of this.#listeners.get(event) ?? []) listener.apply(this, values);
  }
}

/**
 * An async iterator over the values of `event`, until `end`.
 * @param {Emitter} emitter @param {string} event @param {string} end
 */
function iterate(emitter, event, end) {
  /** @type {{value?: unknown, done: boolean}[]} */
  const results = [];
  /** @type {Function[]} */
  const readers = [];
  const add = (/** @type {typeof results[0]} */ result) =>
    (readers.length > 0 ? readers.shift()?.(result) : results.push(result));
  emitter.on(event, (/** @type {unknown} */ value) => add({ value, done: false })).on(end, () => add({ done: true }));
  const next = () => new LoopPromise((resolve) => {
    if (results.length === 0) readers.push(resolve);
    else resolve(results[0].done ? results[0] : results.shift());
  });
  return { next, [Symbol.asyncIterator]() { return this; } };
}

/**
 * Exact for what an answer is made of. Objects, which no answer holds, are only near.
 * @param {any} value @returns {string}
 */
function inspect(value, depth = 0) {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (Object(value) !== value || value instanceof Error) return String(value);
  if (depth > 2 || typeof value === "function") return "[Object]";
  const listed = Symbol.iterator in value && !value.next;
  const items = (listed ? [...value] : Object.keys(value)).slice(0, 100)
    .map((item) => (listed ? inspect(item, depth + 1) : `${item}: ${inspect(value[item], depth + 1)}`));
  const [open, close] = listed ? "[]" : "{}";
  return items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close;
}

/** @type {Partial<Record<string, (value: any) => unknown>>} */
const conversions = { d: Number, i: parseInt, f: parseFloat, j: JSON.stringify, c: () => "" };

/** @param {any[]} values */
function format(...values) {
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%([sdifjoOc%])/g, (whole, letter) => {
      if (letter === "%" || values.length < 2) return letter === "%" ? "%" : whole;
      const [value] = values.splice(1, 1);
      const convert = conversions[letter];
      return inspect(convert && typeof value !== "bigint" ? convert(value) : value);
    });
  }
  return values.map((value) => inspect(value)).join(" ");
}

/**
 * From now on, asking `object` for what it lacks is unsupported.
 * @param {System} system @param {string} name @param {any} object
 */
function partOf(system, name, object) {
  return Object.setPrototypeOf(object, new Proxy(Object.create(Object.getPrototypeOf(object)), {
    get(parent, key, receiver) {
      if (!(key in parent) && typeof key === "string" && key !== "then") system.lacks(`${name}.${key}`);
      return Reflect.get(parent, key, receiver);
    },
  }));
}

/** @param {any} data @returns {string} */
function textOf(data) {
  if (data instanceof Uint8Array) return decoder.decode(data);
  if (typeof data === "string") return data;
  throw new TypeError(`The argument must be of type string or an instance of Buffer. Received type ${typeof data}`);
}

/** @param {System} system @param {() => string} takeInput */
function fileSystem(system, takeInput) {
  const { files } = system;
  const nameOf = (/** @type {unknown} */ path) => String(path).replace(/^(\/program\/|\.\/)+/, "");
  /** @type {Uint8Array | undefined} */
  let unread;
  const put = (/** @type {boolean} */ append) => (/** @type {any} */ path, /** @type {unknown} */ data) => {
    const descriptor = { "/dev/stdout": 1, "/dev/stderr": 2 }[String(path)] ?? path;
    if (typeof descriptor === "number") system.write(descriptor, textOf(data));
    else files.set(nameOf(path), ((append && files.get(nameOf(path))) || "") + textOf(data));
    return textOf(data).length;
  };
  return {
    /** @param {any} path @param {any} [options] */
    readFileSync(path, options) {
      // Standard input is a file, so opening it by name starts from its beginning.
      const stdin = path === 0 ? takeInput() : system.input;
      const text = stdinPaths.includes(path) ? stdin : files.get(nameOf(path));
      if (text === undefined) {
        throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
      }
      return typeof options === "string" || options?.encoding ? text : new NodeBuffer(encoder.encode(text));
    },
    /** @param {unknown} descriptor @param {Uint8Array} buffer @param {unknown} [offset] @param {number} [length] */
    readSync(descriptor, buffer, offset = 0, length = buffer.length) {
      if (descriptor !== 0 || typeof offset !== "number") system.lacks("fs.readSync");
      unread ??= encoder.encode(takeInput());
      const part = unread.subarray(0, length);
      buffer.set(part, Number(offset));
      unread = unread.subarray(part.length);
      return part.length;
    },
    existsSync: (/** @type {any} */ path) => stdinPaths.includes(path) || files.has(nameOf(path)),
    writeFileSync: put(false),
    appendFileSync: put(true),
    writeSync: put(true),
  };
}

/** @param {System} system @param {() => string} takeInput */
function standardInput(system, takeInput) {
  let encoded = false;
  let started = false;
  const stream = new Emitter();
  const start = () => {
    if (started) return stream;
    started = true;
    system.loop.later(() => {
      const text = takeInput();
      if (text) stream.emit("data", encoded ? text : new NodeBuffer(encoder.encode(text)));
      system.loop.later(() => ["end", "close"].forEach((event) => stream.emit(event)), 0);
    }, 1);
    return stream;
  };
  return Object.assign(stream, {
    fd: 0,
    isTTY: undefined,
    resume: start,
    setEncoding: () => ((encoded = true), stream),
    /** @param {string} event @param {Function} listener */
    on(event, listener) {
      if (event === "readable") system.lacks('process.stdin.on("readable")');
      if (event === "data") start();
      return Emitter.prototype.on.call(stream, event, listener);
    },
    [Symbol.asyncIterator]: () => iterate(stream, "data", "end"),
  });
}

/**
 * As in Node, the lines that have arrived are still given after `close()`.
 * @param {System} system @param {boolean} promises
 */
function readline(system, promises) {
  /** @param {any} options @param {any} [stream] */
  function createInterface(options, stream) {
    const { input, output } = "input" in options ? options : { input: options, output: stream };
    const lines = new Emitter();
    /** @type {Function | undefined} */
    let asker;
    let closed = false;
    let rest = "";
    const give = (/** @type {string} */ line) => {
      const answer = asker;
      asker = undefined;
      if (answer) answer(line);
      else lines.emit("line", line);
    };
    const close = () => {
      if (closed) return;
      closed = true;
      lines.emit("close");
    };
    input.on("data", (/** @type {unknown} */ chunk) => {
      const parts = String(chunk).split(/\r?\n/);
      rest = parts.pop() ?? "";
      parts.forEach(give);
    }).on("end", () => {
      if (rest && !closed) lines.emit("line", rest);
      close();
    });
    const ask = (/** @type {string} */ prompt, /** @type {Function} */ answer) => {
      if (closed) throw new Error("readline was closed");
      output?.write(prompt);
      asker ??= answer;
    };
    /** @type {object | undefined} */
    let iterator;
    return partOf(system, "readline", Object.assign(lines, {
      close,
      question: promises ? (/** @type {string} */ prompt) => new LoopPromise((resolve) => ask(prompt, resolve)) : ask,
      [Symbol.asyncIterator]: () => (iterator ??= iterate(lines, "line", "close")),
    }));
  }
  return { createInterface };
}

/** @param {System} system */
function timers({ loop }) {
  const cancel = (/** @type {unknown} */ timer) => loop.cancel(timer);
  const bound = (/** @type {Function} */ task, /** @type {unknown[]} */ values) => () => task(...values);
  const delay = (/** @type {number} */ milliseconds) => (milliseconds >= 1 ? Number(milliseconds) : 1);
  return {
    /** @param {Function} task @param {number} milliseconds @param {unknown[]} values */
    setTimeout: (task, milliseconds, ...values) => loop.later(bound(task, values), delay(milliseconds)),
    /** @param {Function} task @param {unknown[]} values */
    setImmediate: (task, ...values) => loop.later(bound(task, values), 0.01),
    /** @param {Function} task @param {number} milliseconds @param {unknown[]} values */
    setInterval(task, milliseconds, ...values) {
      const timer = loop.later(() => {
        loop.later(timer.task, delay(milliseconds), timer);
        task(...values);
      }, delay(milliseconds));
      return timer;
    },
    queueMicrotask: (/** @type {() => void} */ task) => void loop.microtasks.push(task),
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
  };
}

/** Puts Node's globals on globalThis. @param {System} system @returns {{require: Function, process: any}} */
export function installNode(system) {
  let unreadInput = system.input;
  const takeInput = () => {
    const text = unreadInput;
    unreadInput = "";
    return text;
  };
  const output = (/** @type {number} */ fd) => partOf(system, "process.stdout", Object.assign(new Emitter(), {
    fd,
    isTTY: undefined,
    /** @param {unknown} data @param {unknown[]} rest */
    write(data, ...rest) {
      system.write(fd, textOf(data));
      const done = rest.at(-1);
      if (typeof done === "function") system.loop.ticks.push(() => done());
      return true;
    },
  }));
  const process = partOf(system, "process", Object.assign(new Emitter(), {
    stdin: partOf(system, "process.stdin", standardInput(system, takeInput)),
    stdout: output(1),
    stderr: output(2),
    platform: "linux",
    argv: ["/usr/bin/node", "/program/main.js"],
    env: {},
    exitCode: undefined,
    cwd: () => "/program",
    exit: system.exit,
    /** @param {Function} task @param {unknown[]} values */
    nextTick: (task, ...values) => void system.loop.ticks.push(() => task(...values)),
    /** @param {string} event @param {Function} listener */
    on(event, listener) {
      if (event !== "exit") system.lacks(`process.on("${event}")`);
      return Emitter.prototype.on.call(this, event, listener);
    },
  }));
  const printer = (/** @type {number} */ fd) => (/** @type {unknown[]} */ ...values) =>
    system.write(fd, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const console = partOf(system, "console", { log, info: log, debug: log, table: log, dir: log, error, warn: error });
  /** @type {Record<string, () => object>} */
  const modules = {
    fs: () => fileSystem(system, takeInput),
    readline: () => readline(system, false),
    "readline/promises": () => readline(system, true),
    os: () => ({ EOL: "\n", platform: () => "linux" }),
    path: () => {
      const join = (/** @type {string[]} */ ...parts) => parts.slice(Math.max(0, parts.findLastIndex(
        (part) => part === "/dev/stdin"))).join("/").replace(/\/(\.?\/)+/g, "/");
      return { join, resolve: join, sep: "/" };
    },
    util: () => ({ format }),
    process: () => process,
    console: () => console,
  };
  const loaded = new Map();
  /** @param {string} id */
  function require(id) {
    const name = id.replace(/^node:/, "");
    if (!Object.hasOwn(modules, name)) system.lacks(`require("${id}")`);
    if (!loaded.has(name)) loaded.set(name, partOf(system, name, modules[name]()));
    return loaded.get(name);
  }

  const Buffer = partOf(system, "Buffer", {
    alloc: (/** @type {number} */ size) => new NodeBuffer(size),
    from: (/** @type {any} */ data) => new NodeBuffer(typeof data === "string" ? encoder.encode(data) : data),
    concat: (/** @type {Uint8Array[]} */ parts) => new NodeBuffer(parts.flatMap((part) => [...part])),
  });
  for (const name of lackingInBuffers) {
    Reflect.set(NodeBuffer.prototype, name, () => system.lacks(`Buffer's ${name}`));
  }
  const Promise = partOf(system, "Promise", LoopPromise);
  Object.assign(globalThis, { global: globalThis, process, console, Buffer, Promise }, timers(system));
  for (const name of lackingGlobals) {
    Object.defineProperty(globalThis, name, { get: () => system.lacks(name), configurable: true });
  }
  return { require, process };
}
