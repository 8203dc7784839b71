// The page's handle on the core. protocol.js has the jobs.

import { detectLanguage, languages } from "./languages.js";
import * as say from "./messages.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {import("./protocol.js").Jobs} Jobs */
/** @typedef {import("./protocol.js").Failure} Failure */
/** @typedef {import("./protocol.js").Language} Language */
/** @typedef {import("./protocol.js").Progress} Progress */
/** @typedef {import("./sandbox.js").Breakdown} Breakdown */
/** @typedef {{onProgress?: (progress: Progress) => void, signal?: AbortSignal}} CallOptions */

/** Of a program or a file, as for the command, and of an input. */
const mostMebibytes = 4;
const mostRestarts = 3;

/** @param {Breakdown} breakdown */
function reasonFor({ kind, cause = "" }) {
  if (kind === "died" || kind === "lost") return say.processDied;
  return kind === "late" ? say.noResponse : say.browserFailed(cause);
}

/** Jobs that take turns in one sandbox, which is replaced whenever it breaks or the language changes. */
class JobQueue {
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {any} request @param {string | null} runtime @param {CallOptions} options @returns {Promise<any>} */
  add(request, runtime, { onProgress, signal }) {
    /** @type {object | undefined} */
    let partial;
    const watch = (/** @type {Progress} */ progress) => {
      partial = progress.partial ?? partial;
      onProgress?.(progress);
    };
    return new Promise((resolve, reject) => {
      let running = false;
      const stop = () => {
        if (running) this.#sandbox?.close();
        resolve({ ...partial, stopped: true });
      };
      signal?.addEventListener("abort", stop);
      this.#last = this.#last.then(async () => {
        if (signal?.aborted) return stop();
        running = true;
        const result = await this.#serve(request, runtime, watch);
        running = false;
        resolve(partial && !result.record ? { ...partial, stopped: true } : result);
      }).catch(reject).finally(() => signal?.removeEventListener("abort", stop));
    });
  }

  /**
   * After a build or a run has broken the sandbox, the job starts again in a new one, with that step's outcome known.
   * @param {any} request @param {string | null} runtime @param {(progress: Progress) => void} onProgress
   */
  async #serve(request, runtime, onProgress) {
    /** @type {Record<string, object>} */
    const known = {};
    for (let restarts = 0; ; restarts++) {
      if (!this.#sandbox || this.#sandbox.closed || this.#sandbox.runtime !== runtime) {
        this.#sandbox?.close();
        this.#sandbox = new Sandbox(runtime);
      }
      const outcome = await this.#sandbox.serve(request, known, onProgress);
      if ("result" in outcome) {
        // A program in JavaScript could have left a callback in the worker's own event loop.
        if (runtime === "javascript" && request.job !== "load") this.#sandbox.close();
        return outcome.result;
      }
      const { kind, cause = "", step } = outcome.breakdown;
      if (kind === "closed") return { stopped: true };
      if (kind === "start") return { error: say.cannotStart(cause) };
      if (kind === "lost" && restarts < mostRestarts) continue;
      const reason = reasonFor(outcome.breakdown);
      if (runtime === null) return { error: reason };
      const unsupported = { unsupported: { line: null, reason } };
      if (!step || kind === "died" || restarts === mostRestarts) return unsupported;
      known[step] = kind === "late" && step.startsWith("run") ? { exit: "time_limit", output: "" } : unsupported;
    }
  }
}

export class Engine {
  // A long check does not hold up the drawing of a maze.
  #puzzles = new JobQueue();
  #programs = new JobQueue();

  /**
   * Never rejects. Once `signal` is aborted it settles at once, with the counterexample if one has been found.
   * @template {keyof Jobs} Job
   * @param {{job: Job} & Jobs[Job][0]} request
   * @param {CallOptions} [options]
   * @returns {Promise<Jobs[Job][1] & Failure>}  If it has `error` or `unsupported`, it has nothing else.
   */
  call(request, options = {}) {
    return this.#call(request, options);
  }

  /** @param {any} request @param {CallOptions} options @returns {Promise<any>} */
  async #call(request, options) {
    const { job, text = "", input = "", plan = "", bytes } = request;
    if (job === "detect") return { language: detectLanguage(text) };
    if (Math.max(text.length, input.length, plan.length, bytes?.length ?? 0) > mostMebibytes * 2 ** 20) {
      return { error: say.tooLarge(mostMebibytes) };
    }
    if (!["load", "check", "run"].includes(job)) {
      return this.#puzzles.add({ ...request, bytes: bytes && [...bytes] }, null, options);
    }
    if (!Object.hasOwn(languages, request.language)) return { error: say.noSuchLanguage(request.language) };
    const { runtime, file } = languages[/** @type {Language} */ (request.language)];
    const result = await this.#programs.add({ ...request, file }, runtime, options);
    if (result.unsupported) result.unsupported.command = `gridwit debug ${request.problem} ${file}`;
    return result;
  }
}
