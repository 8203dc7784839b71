// The worker in the sandbox. It talks to the page over a port that no program can name.

import { unpack } from "./assets.js";
import { hostFor } from "./host.js";

/** The language's own globals, and those of the web that only compute. */
const harmless = new RegExp(`^(${[
  "globalThis|self|undefined|NaN|Infinity|eval|is(NaN|Finite)|parse(Int|Float)|(de|en)codeURI(Component)?|(un)?escape",
  "Object|Function|Boolean|Symbol|Number|BigInt|Math|Date|String|RegExp|JSON|Promise|Proxy|Reflect|Intl|Iterator",
  "(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error|(Weak)?(Map|Set)|WeakRef",
  "(Big)?(Int|Uint|Float)\\d+(Clamped)?Array|Array|ArrayBuffer|DataView|WebAssembly",
  "Text(De|En)coder|atob|btoa|structuredClone|performance|crypto|console|constructor",
].join("|")})$`);

/** Takes away the network, storage, other workers, and every way to send a message. */
function removeCapabilities() {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!harmless.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

/** @param {MessagePort} port */
function listen(port) {
  const post = port.postMessage.bind(port);
  /** @type {Map<string, (blob: Blob) => void>} */
  const awaited = new Map();
  /** @type {Map<string, Promise<Blob>>} */
  const blobs = new Map();

  /** @param {string} name */
  async function asset(name) {
    const blob = blobs.get(name) ?? new Promise((resolve) => {
      awaited.set(name, resolve);
      post({ asset: name });
    });
    blobs.set(name, blob);
    return unpack(await blob);
  }
  /** @type {import("./protocol.js").Assets} */
  const assets = { bytes: async (name) => new Uint8Array(await (await asset(name)).arrayBuffer()) };
  /** What a bundle exports. @param {string} name */
  const script = async (name) => new Function(`${await (await asset(name)).text()};return runtime`)();

  /** @param {string | null} name */
  async function start(name) {
    const core = name ? "core-programs" : "core-puzzles";
    const parts = await Promise.all([
      Promise.all([script(`${core}-loader`), assets.bytes(core)])
        .then(([create, wasmBinary]) => create({ wasmBinary })),
      name && script(`runtime-${name}`).then((module) => module.load(assets)),
    ]);
    removeCapabilities();
    return parts;
  }

  /** @type {Promise<any[]> | undefined} */
  let started;
  port.onmessage = async ({ data }) => {
    if ("asset" in data) return awaited.get(data.asset)?.(data.blob);
    let broken = "start";
    try {
      const [core, runtime] = await (started ??= start(data.runtime));
      broken = "threw";
      if (data.request.job === "load") return post({ result: {} });
      core.host = hostFor(data, runtime, post);
      (core._serve_programs ?? core._serve_puzzles)();
    } catch (error) {
      post({ broken, cause: String(error) });
    }
  };
}

addEventListener("message", ({ ports }) => listen(ports[0]), { once: true });
