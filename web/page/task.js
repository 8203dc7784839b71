// One kind of work for the engine, of which only the latest counts.
/** @import { Engine } from "../engine/client.js" */
/** @import { Failure, Jobs, Progress } from "../engine/protocol.js" */

export class Task {
  /**
   * @param {Engine} engine
   * @param {(busy: boolean) => void} [onBusy]
   */
  constructor(engine, onBusy = () => {}) {
    this.engine = engine;
    this.onBusy = onBusy;
    /** @type {AbortController | null} */
    this.running = null;
  }

  /**
   * Gives null if it was cancelled, or a later call took its place.
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Jobs[Job][0]} request
   * @param {(progress: Progress) => void} [listener]
   * @returns {Promise<(Jobs[Job][1] & Failure) | null>} Look at the fields of Failure first.
   */
  async call(job, request, listener) {
    this.stop();
    const own = (this.running = new AbortController());
    this.onBusy(true);
    const onProgress = (/** @type {Progress} */ progress) => this.running === own && listener?.(progress);
    const result = await this.engine.call({ job, ...request }, { signal: own.signal, onProgress });
    if (this.running !== own) return null;
    this.running = null;
    this.onBusy(false);
    return result;
  }

  /** The call then gives what it has found so far. */
  stop() {
    this.running?.abort();
  }

  cancel() {
    this.stop();
    this.running = null;
    this.onBusy(false);
  }
}
