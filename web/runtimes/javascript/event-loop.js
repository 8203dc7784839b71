// Node's event loop, run inside one call: promises and timers that the run drives itself, on a clock that never waits.

/** @typedef {() => void} Task */
/** @typedef {{due: number, task: Task}} Timer */

/** @type {EventLoop} the current run's */
let loop;

export class EventLoop {
  /** @type {Task[]} */
  ticks = [];
  /** @type {Task[]} */
  microtasks = [];
  /** @type {Timer[]} */
  timers = [];
  /** @type {Map<LoopPromise, unknown>} */
  unhandled = new Map();
  now = 0;

  constructor() {
    loop = this;
  }

  /** @param {Task} task @param {number} milliseconds @param {Timer} [timer] to use again */
  later(task, milliseconds, timer = { due: 0, task }) {
    timer.due = this.now + milliseconds;
    this.timers.splice(this.timers.findLastIndex((other) => other.due <= timer.due) + 1, 0, timer);
    return timer;
  }

  /** @param {unknown} timer */
  cancel(timer) {
    this.timers = this.timers.filter((other) => other !== timer);
  }

  /** Until nothing is left to do. Throws what a task throws, or a rejection that nothing handles. */
  run() {
    for (;;) {
      while (this.ticks.length + this.microtasks.length > 0) {
        for (const queue of [this.ticks, this.microtasks]) {
          while (queue.length > 0) for (const task of queue.splice(0)) task();
        }
      }
      for (const reason of this.unhandled.values()) throw reason;
      const timer = this.timers.shift();
      if (!timer) return;
      this.now = timer.due;
      timer.task();
    }
  }
}

/** Stands in for Promise, whose callbacks would run only after the job. */
export class LoopPromise {
  /** @type {{failed: boolean, value: unknown} | undefined} */
  #outcome;
  /** @type {Task[]} */
  #waiting = [];

  /** @param {(resolve: (value?: any) => void, reject: (reason: unknown) => void) => void} start */
  constructor(start) {
    this.#follow(start);
  }

  /** @param {(resolve: (value?: any) => void, reject: (reason: unknown) => void) => void} start */
  #follow(start) {
    let open = true;
    const once = (/** @type {boolean} */ failed) => (/** @type {any} */ value) => {
      if (!open) return;
      open = false;
      if (!failed && typeof value?.then === "function") {
        loop.microtasks.push(() => this.#follow((resolve, reject) => value.then(resolve, reject)));
        return;
      }
      this.#outcome = { failed, value };
      if (failed && this.#waiting.length === 0) loop.unhandled.set(this, value);
      loop.microtasks.push(...this.#waiting);
    };
    try {
      start(once(false), once(true));
    } catch (error) {
      once(true)(error);
    }
  }

  /** @param {any} [onValue] @param {any} [onError] @returns {LoopPromise} */
  then(onValue, onError) {
    loop.unhandled.delete(this);
    return new LoopPromise((resolve, reject) => {
      (this.#outcome ? loop.microtasks : this.#waiting).push(() => {
        const handler = this.#outcome?.failed ? onError : onValue;
        try {
          if (typeof handler === "function") resolve(handler(this.#outcome?.value));
          else (this.#outcome?.failed ? reject : resolve)(this.#outcome?.value);
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  /** @param {unknown} onError */
  catch(onError) {
    return this.then(undefined, onError);
  }

  /** @param {() => unknown} action */
  finally(action) {
    const after = () => LoopPromise.resolve(action()).then(() => this);
    return this.then(after, after);
  }

  /** @param {unknown} [value] @returns {LoopPromise} */
  static resolve(value) {
    return value instanceof LoopPromise ? value : new LoopPromise((resolve) => resolve(value));
  }

  /** @param {unknown} reason */
  static reject(reason) {
    return new LoopPromise((_, reject) => reject(reason));
  }

  /** @param {Iterable<unknown>} promises */
  static all(promises) {
    return new LoopPromise((resolve, reject) => {
      const values = [...promises];
      let left = values.length;
      if (left === 0) resolve(values);
      values.forEach((promise, at) => LoopPromise.resolve(promise).then((/** @type {unknown} */ value) => {
        values[at] = value;
        if (--left === 0) resolve(values);
      }, reject));
    });
  }
}

/** The promise of an async function whose `await`s have become `yield`s. @param {Generator} body */
export function runAsync(body) {
  return new LoopPromise((resolve, reject) => {
    const resume = (/** @type {"next" | "throw"} */ how) => (/** @type {unknown} */ sent) => {
      try {
        const { done, value } = body[how](sent);
        if (done) resolve(value);
        else LoopPromise.resolve(value).then(resume("next"), resume("throw"));
      } catch (error) {
        reject(error);
      }
    };
    resume("next")(undefined);
  });
}

/**
 * For `for await`: gives one cursor for ever, whose `next()` promises whether it has a new `value`.
 * @param {any} source
 */
export function* eachAsync(source) {
  const iterator = (source[Symbol.asyncIterator] ?? source[Symbol.iterator]).call(source);
  let ended = false;
  const cursor = {
    /** @type {unknown} */
    value: undefined,
    next: () => runAsync((function* () {
      const { done, value } = yield iterator.next();
      ended = done;
      cursor.value = yield value;
      return !done;
    })()),
  };
  try {
    for (;;) yield cursor;
  } finally {
    if (!ended) iterator.return?.();
  }
}
