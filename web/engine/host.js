// What the core calls during a job; see ask_host in src/web/.

/** @typedef {import("./protocol.js").Program} Program */

/** The page restarts the worker after so long a build. */
const buildSeconds = 180;

/** Two FNV-1a hashes with different primes. @param {string[]} texts */
function hash(...texts) {
  let first = 0x811c9dc5;
  let second = first;
  for (const text of texts) {
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : -1;
      first = Math.imul(first ^ code, 0x01000193);
      second = Math.imul(second ^ code, 0x5bd1e995);
    }
  }
  return `${first},${second}`;
}

/** The core takes no lone surrogate. @param {string} _key @param {unknown} value */
const wellFormed = (_key, value) => (typeof value === "string" ? value.toWellFormed() : value);

/**
 * @param {{request: object, known: Record<string, object>}} job
 * @param {import("./protocol.js").Runtime} runtime  Unused by a job without a program.
 * @param {(message: object) => void} post
 * @returns {(message: string) => string}
 */
export function hostFor({ request, known }, runtime, post) {
  /** @type {Map<number, {program: Program, key: string}>} */
  const programs = new Map();
  let builds = 0;
  const lateSeconds = runtime?.lateSeconds ?? 2;

  /** @template T @param {string} step @param {number} seconds @param {() => T} action @returns {T} */
  function watched(step, seconds, action) {
    if (step in known) return /** @type {T} */ ({ seconds: seconds - lateSeconds, ...known[step] });
    post({ watch: { step, seconds } });
    try {
      return action();
    } catch (error) {
      post({ broken: "threw", cause: String(error) });
      throw error;
    } finally {
      post({ watch: undefined });
    }
  }

  /** @type {Record<string, (argument: any) => unknown>} */
  const functions = {
    request: () => request,
    result: (result) => post({ result }),
    progress: (progress) => post({ progress }),
    build(source) {
      const key = hash(JSON.stringify(source));
      const built = watched(`build ${key}`, buildSeconds, () => runtime.build(source));
      if (!("program" in built)) return built;
      programs.set(++builds, { program: built.program, key });
      return { program: builds, slowdown: runtime.slowdown ?? 3 };
    },
    run({ program: id, ...run }) {
      const { program, key } = /** @type {{program: Program, key: string}} */ (programs.get(id));
      const step = `run ${hash(key, run.input, run.parameter)}`;
      const attempt = () => watched(step, run.seconds + lateSeconds, () => program.run(run));
      const result = attempt();
      // The watchdog would have ended so late a run, unless the machine was asleep.
      return "seconds" in result && result.seconds > run.seconds + 2 * lateSeconds ? attempt() : result;
    },
    dispose(id) {
      programs.get(id)?.program.dispose();
      programs.delete(id);
    },
  };
  return (message) => {
    const [name, argument] = JSON.parse(message);
    return JSON.stringify(functions[name](argument) ?? null, wellFormed);
  };
}
