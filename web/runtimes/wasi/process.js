// One run of a WebAssembly program: its files, its limits and its result. Python, C and C++ share it.

import { Directory, Fd, File, OpenFile, PreopenDirectory, WASI, WASIProcExit, wasi } from "@bjorn3/browser_wasi_shim";

/** @typedef {import("../../engine/protocol.js").Run} Run */
/** @typedef {import("../../engine/protocol.js").RunRequest} RunRequest */
/** @typedef {import("../../engine/protocol.js").Text} Text */

const errorBytes = 8192;

/** Thrown by an import to end the run. No handler in the program can catch it. */
export class Stop extends Error {
  /** @param {Run["exit"] | Text} why  A text says why the run cannot be judged. */
  constructor(why) {
    super("stop");
    this.why = why;
  }
}

/** Whether the browser's own call stack ran out. Firefox has a class of its own for that. @param {unknown} error */
export const isStackOverflow = (error) =>
  error instanceof Error && /Maximum call stack|too much recursion/.test(error.message);

/** @param {string} text */
export const fileOf = (text) => new File(new TextEncoder().encode(text));

/**
 * Lays a file into a folder, with the folders on its path.
 * @param {Directory} root @param {string} path @param {File} file
 */
export function place(root, path, file) {
  const names = path.split("/").filter((name) => name !== "" && name !== ".");
  let folder = root;
  for (const name of names.slice(0, -1)) {
    const known = folder.contents.get(name);
    const inner = known instanceof Directory ? known : new Directory([]);
    folder.contents.set(name, inner);
    folder = inner;
  }
  folder.contents.set(names[names.length - 1], file);
}

/** A file that only collects what is written to it. A plain File is copied whole by each write. */
export class Sink extends File {
  /** @param {(sink: Sink) => void} [afterWrite] */
  constructor(afterWrite = () => {}) {
    super([]);
    this.text = "";
    this.written = 0;
    this.afterWrite = afterWrite;
    this.decoder = new TextDecoder();
  }

  open() {
    return Object.assign(new (class extends Fd {})(), {
      fd_fdstat_get: () => ({ ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) }),
      fd_filestat_get: () => ({ ret: 0, filestat: this.stat() }),
      fd_seek: () => ({ ret: wasi.ERRNO_SPIPE, offset: 0n }),
      fd_write: (/** @type {Uint8Array} */ data) => {
        this.text += this.decoder.decode(data, { stream: true });
        this.written += data.length;
        this.afterWrite(this);
        return { ret: 0, nwritten: data.length };
      },
    });
  }

  /** @override */
  path_open() {
    return { ret: 0, fd_obj: /** @type {any} */ (this.open()) };
  }
}

export class Process {
  /**
   * @param {RunRequest} request
   * @param {string[]} inputFiles
   * @param {string[]} [environment]
   */
  constructor(request, inputFiles, environment = []) {
    this.request = request;
    const limited = (/** @type {Sink} */ sink) => {
      if (sink.written > request.outputBytes) throw new Stop("output_limit");
    };
    this.output = new Sink(limited);
    this.outputFile = new Sink(limited);
    this.trace = new Sink(limited);
    this.error = new Sink((sink) => {
      if (sink.text.length > 2 * errorBytes) sink.text = sink.text.slice(-errorBytes);
    });
    this.root = new PreopenDirectory("/", new Map());
    const files = { "dev/stdout": this.output, "output.txt": this.outputFile, ".trace": this.trace };
    for (const [path, file] of Object.entries(files)) place(this.root.dir, path, file);
    if (request.parameter) place(this.root.dir, ".parameter", fileOf(request.parameter));
    const input = fileOf(request.input);
    for (const path of ["dev/stdin", ...inputFiles]) place(this.root.dir, path, input);
    const descriptors = [new OpenFile(input), this.output.open(), this.error.open(), this.root];
    this.wasi = new WASI(["main"], environment, descriptors, { debug: false });
    this.start = performance.now();
  }

  get seconds() {
    return (performance.now() - this.start) / 1000;
  }

  checkClock() {
    if (this.seconds > this.request.seconds) throw new Stop("time_limit");
  }

  /**
   * The result of a run that `ending` was thrown out of, or null if that is neither an exit nor a limit.
   * @param {unknown} ending
   * @returns {Run | null}
   */
  result(ending) {
    if (ending instanceof Stop && typeof ending.why === "string") return this.ended({ exit: ending.why });
    if (!(ending instanceof WASIProcExit)) return null;
    const exitCode = ending.code & 255;
    return this.ended({ exit: exitCode === 0 ? "finished" : "crashed", exitCode });
  }

  /** @param {Pick<Run, "exit"> & Partial<Run>} how @returns {Run} */
  ended(how) {
    const output = this.output.text || this.outputFile.text;
    return { output, error: this.error.text.slice(-errorBytes), seconds: this.seconds, trace: this.trace.text, ...how };
  }
}
