// A worker with the core and one runtime, in a frame that has no origin and no network, and the watchdog over it.

import { loadAsset, unpack } from "./assets.js";

/** @typedef {import("./protocol.js").Progress} Progress */

/**
 * @typedef {object} Breakdown  Why a job has no result. The sandbox is closed then.
 * @property {"closed" | "start" | "threw" | "late" | "died" | "lost"} kind  "lost": it died, but not of this job.
 * @property {string} [cause]
 * @property {string} [step]  The key of the build or run that was under way.
 */

// The worker inherits this policy. Chromium also gives such a frame a process of its own, which can die alone.
const frameDocument = `<meta http-equiv="Content-Security-Policy" content="default-src 'none';
  script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:; connect-src blob: data:">
<script>
onmessage = ({ source, data, ports: [workerPort, framePort] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, [workerPort]);
  framePort.onmessage = () => framePort.postMessage(null);
};
</${"script"}>`;

const tickSeconds = 0.25;
/** A frame that is silent for so long has lost its process. */
const silenceSeconds = 8;

/** They share one process. @type {Set<Sandbox>} */
const sandboxes = new Set();

export class Sandbox {
  #frame = document.createElement("iframe");
  #worker = new MessageChannel();
  #pings = new MessageChannel();
  /** @type {{onProgress: (progress: Progress) => void, settle: (outcome: any) => void} | undefined} */
  #job;
  /** @type {{step: string, seconds: number} | undefined} */
  #watched;
  #silence = 0;
  #heardInThisJob = false;
  #launched = false;
  closed = false;

  /** @param {string | null} runtime  The name of its module in web/runtimes/. */
  constructor(runtime) {
    this.runtime = runtime;
    this.#worker.port1.onmessage = ({ data }) => this.#receive(data);
    this.#pings.port1.onmessage = () => this.#hear();
    sandboxes.add(this);
  }

  /**
   * One job at a time.
   * @param {object} request
   * @param {Record<string, object>} known  The outcomes of the builds and runs that broke earlier sandboxes.
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<{result: any} | {breakdown: Breakdown}>}
   */
  async serve(request, known, onProgress) {
    // Ticks are counted, so that a laptop's sleep is not taken for a hang.
    const timer = setInterval(() => this.#tick(), tickSeconds * 1000);
    const outcome = await new Promise((settle) => {
      this.#job = { onProgress, settle };
      this.#heardInThisJob = false;
      this.#worker.port1.postMessage({ request, known, runtime: this.runtime });
      if (this.#frame.isConnected) return;
      onProgress({ stage: "loading" });
      this.#launch().catch((error) => this.close("start", error.message));
    });
    clearInterval(timer);
    this.#job = undefined;
    return outcome;
  }

  /** @param {Breakdown["kind"]} [kind] @param {string} [cause] */
  close(kind = "closed", cause = undefined) {
    this.closed = true;
    sandboxes.delete(this);
    this.#worker.port1.onmessage = null;
    this.#worker.port1.close();
    this.#pings.port1.close();
    this.#frame.remove();
    this.#job?.settle({ breakdown: { kind, cause, step: this.#watched?.step } });
  }

  async #launch() {
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = frameDocument;
    const ready = new Promise((resolve) => (this.#frame.onload = resolve));
    document.documentElement.append(this.#frame);
    const [script] = await Promise.all([loadAsset("worker").then(unpack).then((file) => file.text()), ready]);
    this.#frame.contentWindow?.postMessage(script, "*", [this.#worker.port2, this.#pings.port2]);
    this.#launched = true;
  }

  #hear() {
    this.#silence = 0;
    this.#heardInThisJob = true;
  }

  /** @param {any} message  As worker.js sends them. */
  #receive(message) {
    this.#hear();
    if ("watch" in message) {
      this.#watched = message.watch;
    } else if ("progress" in message) {
      this.#job?.onProgress(message.progress);
    } else if ("result" in message) {
      this.#job?.settle(message);
    } else if ("asset" in message) {
      loadAsset(message.asset).then(
        (blob) => this.#worker.port1.postMessage({ asset: message.asset, blob }),
        (error) => this.close("start", error.message),
      );
    } else {
      this.close(message.broken, message.cause);
    }
  }

  #tick() {
    if (!this.#launched) return;
    this.#pings.port1.postMessage(null);
    this.#silence += tickSeconds;
    if (this.#watched) this.#watched.seconds -= tickSeconds;
    if (this.#silence > silenceSeconds) {
      this.close(this.#heardInThisJob ? "died" : "lost");
      for (const other of sandboxes) other.close("lost");
    } else if (this.#watched && this.#watched.seconds < 0 && this.#silence <= tickSeconds) {
      this.close("late");
    }
  }
}
