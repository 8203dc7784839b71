// What the page, the engine and the runtimes say to each other. docs/internals/web.md has the picture.

/** @typedef {{en: string, ko: string}} Text */
/** @typedef {"python" | "javascript" | "c" | "c++" | "java"} Language */
/** @typedef {"AC" | "WA" | "TLE" | "MLE" | "OLE" | "RTE" | "CE"} Verdict */

// From the page to the engine: `new Engine().call(request, {onProgress, signal})`, in client.js.

/**
 * @typedef {object} Jobs  Each job's request and its result.
 * @property {[{text: string}, {language: Language | null}]} detect
 * @property {[{bytes: Uint8Array}, {text: string}]} decode  From UTF-8, UTF-16 or CP949.
 * @property {[{language: Language}, {}]} load  Starts a runtime ahead of its first job.
 * @property {[CheckRequest, Checked]} check
 * @property {[ProgramRequest & {input: string}, Ran]} run
 * @property {[PuzzleRequest & {plan?: string, seconds?: number}, Shown]} show
 * @property {[PuzzleRequest & {plan: string}, Played]} play  Solves nothing, so it suits each key press.
 */

/**
 * @typedef {object} Failure  What any job may give in place of its result. It holds exactly one field.
 * @property {Text & {line?: number, column?: number}} [error]  Bad input, or a file of the page is missing.
 * @property {Unsupported & {command: string}} [unsupported]  It cannot be judged here.
 * @property {true} [stopped]  The signal came before anything was found.
 */

/**
 * @typedef {object} ProgramRequest
 * @property {string} problem  A puzzle's name, or a number such as "12094".
 * @property {Language} language
 * @property {string} text
 */

/**
 * `first` is tried before all else, if it is a case of this problem. `seconds` is 60 by default, as for `debug`.
 * @typedef {ProgramRequest & {first?: string, seconds?: number}} CheckRequest
 */

/**
 * @typedef {object} Section  As in src/judge/.
 * @property {"paragraph" | "input" | "values" | "quote" | "source" | "diff"} kind
 * @property {Text} title
 * @property {Text} body
 * @property {[Text, Text][]} facts
 */

/**
 * @typedef {object} Checked
 * @property {{verdict: Verdict, cases: number, conclusive: boolean, input?: string, expected?: string, got?: string,
 *   mistake?: string | null, lines: number[], cause: string | null, patch: string | null}} record  As `debug --json`.
 * @property {Text} verdictName
 * @property {Section[]} sections  With the patch held back, and its cause worded as by `debug --hint`.
 * @property {Section[]} fixSections  The patch and its cause in full; none if there is no patch.
 * @property {any} report  For mountReplay, or null if there is nothing to play.
 * @property {string | null} fixed  The patched program.
 * @property {true} [stopped]  The search for the line did not end, so this is the judge's part alone.
 */

/**
 * @typedef {object} Ran
 * @property {Verdict} verdict
 * @property {Text} verdictName
 * @property {string} input  The case as the program got it, in the original problem's format.
 * @property {string} expected
 * @property {string} output
 * @property {string} errorOutput  The end of standard error, or the compiler's message.
 * @property {number} seconds
 * @property {Text[]} warnings
 */

/**
 * @typedef {object} PuzzleRequest
 * @property {string} puzzle
 * @property {Record<string, string>} [options]  As on the command line, without the dashes; "" for a flag.
 * @property {string} input
 */

/** @typedef {{score: number | null, fault: {step: number, reason: Text} | null}} PlanResult */

/**
 * @typedef {object} Shown  `report` holds every case; the other fields are of the first.
 * @property {any} report
 * @property {number} cases
 * @property {string} input  In the original problem's format.
 * @property {number | null} answer
 * @property {string | null} plan
 * @property {boolean} optimal  False if the time limit, 5 s by default, stopped the search.
 * @property {number} bound
 * @property {PlanResult} [own]  Of the request's plan.
 * @property {Text[]} warnings
 */

/** @typedef {PlanResult & {report: any}} Played  One case, one scene, one track. */

/**
 * @typedef {object} Progress
 * @property {"loading" | "building" | "searching" | "shrinking" | "naming" | "debugging"} stage
 * @property {number} [cases]
 * @property {number} [variants]
 * @property {Checked} [partial]  Comes with the counterexample, before the search for the line starts.
 */

// From the engine to a runtime: web/runtimes/NAME.js exports `async function load(assets)`, which gives a Runtime.
// It lives in a classic worker of an opaque origin, which serves this one runtime. It may use eval, WebAssembly, and
// blob: and data: URLs. Once `load` is done, fetch, importScripts, postMessage and the like are gone.

/** @typedef {{bytes(name: string): Promise<Uint8Array<ArrayBuffer>>}} Assets  What web/build/ gave to writeAsset. */

/** @typedef {{line: number | null, reason: Text}} Unsupported */

/**
 * @typedef {object} BuildRequest
 * @property {{name: string, text: string}[]} files  The first is main.py, main.js, main.c, main.cpp or Main.java.
 * @property {Language} language
 * @property {"release" | "quick" | "sanitized"} mode  As judge::BuildMode.
 * @property {string[]} inputFiles  Relative paths such as "input.txt", which hold each run's input too.
 * @property {string[]} options  For the compiler.
 */

/**
 * @typedef {object} Runtime  All of it is synchronous.
 * @property {(request: BuildRequest) => {program: Program} | {compileError: string} | {unsupported: Unsupported}} build
 * @property {number} [slowdown]  At most how many times as slow as natively a program runs; 3 by default. The user's
 *   program gets so many times the limit, and if it needs more than the limit itself, it is not accepted.
 * @property {number} [lateSeconds]  How long after its limit the page gives up on a run; 2 by default.
 */

/**
 * @typedef {object} RunRequest
 * @property {string} input  Standard input.
 * @property {number} seconds  The runtime ends the run itself. If it is 2 s late, the page restarts the worker.
 * @property {number} bytes  The command's limit. Say "memory_limit" only if the command would too.
 * @property {number} outputBytes
 * @property {string} parameter  The contents of the file ".parameter", if not empty.
 */

/**
 * @typedef {object} Run  As judge::Run.
 * @property {"finished" | "time_limit" | "memory_limit" | "output_limit" | "crashed"} exit
 * @property {string} output
 * @property {string} [error]  Standard error, with a traceback in the native format.
 * @property {number} [exitCode]
 * @property {string} [signal]  Such as "SIGSEGV".
 * @property {number} seconds
 * @property {number} [bytes]  The most memory used, if known.
 * @property {string} [trace]  What it wrote to the file ".trace".
 */

/**
 * @typedef {object} Program  No state outlives a run. `unsupported` is for a failure that may be the browser's own.
 *   A runtime that can run nothing more throws; the page then restarts the worker and takes that run as unsupported.
 * @property {(request: RunRequest) => Run | {unsupported: Unsupported}} run
 * @property {() => void} dispose
 */

export {};
