// Reads and changes a linked WebAssembly program. Nothing moves, so its debug information stays true.

/** The compiler calls this in each basic block, and support.c looks at the clock there. */
export const callback = "__sanitizer_cov_trace_pc";

const [codeSection, exportSection] = [10, 7];
const [nop, loop, call] = [0x01, 0x03, 0x10];
const blockTypes = [0x40, 0x7c, 0x7d, 0x7e, 0x7f];

class Reader {
  /** Stands at the contents of a section. @param {Uint8Array} wasm @param {number} section */
  constructor(wasm, section) {
    this.wasm = wasm;
    this.at = 8;
    while (wasm[this.at++] !== section) this.bytes();
    this.number();
  }

  number() {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      value += (this.wasm[this.at] & 127) << shift;
      more = this.wasm[this.at++] > 127;
    }
    return value;
  }

  bytes() {
    const size = this.number();
    return this.wasm.subarray(this.at, (this.at += size));
  }
}

/** Debug information counts addresses from here. @param {Uint8Array} wasm */
export const codeStart = (wasm) => new Reader(wasm, codeSection).at;

/** The linker pads a function's index to five bytes. @param {Uint8Array} wasm */
function callOfCallback(wasm) {
  const reader = new Reader(wasm, exportSection);
  for (let left = reader.number(); left > 0; left--) {
    const [name, , index] = [new TextDecoder().decode(reader.bytes()), reader.number(), reader.number()];
    if (name === callback) return [call, ...[0, 7, 14, 21].map((shift) => ((index >> shift) & 127) | 128), 0];
  }
  throw new Error(`${callback} is not exported`);
}

/**
 * A program can go on for long only through a loop or a function. So only the first call of the callback in each of
 * those is kept, which makes it several times as fast. An operand that looks like a loop merely keeps one more.
 * @param {Uint8Array} wasm
 */
export function dropNeedlessCallbacks(wasm) {
  const pattern = callOfCallback(wasm);
  const reader = new Reader(wasm, codeSection);
  for (let left = reader.number(); left > 0; left--) {
    const body = reader.bytes();
    let needed = true;
    for (let at = 0; at < body.length; at++) {
      if (body[at] === loop && blockTypes.includes(body[at + 1])) needed = true;
      if (body[at] !== call || !pattern.every((byte, next) => body[at + next] === byte)) continue;
      if (!needed) body.fill(nop, at, at + pattern.length);
      needed = false;
    }
  }
}
