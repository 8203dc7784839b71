// A report's data, and a cursor that moves one track's board to any frame.

/**
 * @typedef {{shape: string, hue: number, label: string, links: number}} Sprite
 * @typedef {[kind: string, from: number, to: number, hue: number, label: string]} Mark
 * @typedef {[weight: string, sentence: number, formula: number, focus: number, readings: number[],
 *   changes: number[], glides: number[], marks: Mark[]]} Frame
 *   Sentence, formula and readings index Track.texts. Changes are (cell, sprite) pairs, glides
 *   (from, to) pairs. Cells are numbered row by row, panel after panel.
 * @typedef {object} Track
 * @property {string} title
 * @property {string} caveat
 * @property {number[]} rows The real number of each row that is shown.
 * @property {number[]} columns
 * @property {{caption: string, since: number}[]} panels
 * @property {Sprite[]} sprites
 * @property {string} cells One character for each cell: "?" for sprite 0, "@" for sprite 1, and so on.
 * @property {{label: string, ruler: string}[]} counters
 * @property {{sprite: number, mark: string, meaning: string}[]} legend
 * @property {string[]} texts
 * @property {Frame[]} frames
 * @typedef {{title: string, difference: number | null, opening: number, tracks: Track[]}} Scene
 * @typedef {{cells: string[], bar: number | null, marked: boolean}} Row
 * @typedef {{title: string, head: string[], rows: Row[]}} Table
 * @typedef {{title: string, body: string, verbatim: boolean, listing: boolean,
 *   points: [label: string, text: string][]}} Note
 * @typedef {{title: string, verdict: string, passed: boolean, notes: Note[], scenes: Scene[],
 *   tables: Table[]}} CaseReport
 * @typedef {{title: string, words: Record<string, string>, index: Table | null,
 *   cases: CaseReport[]}} ReportData
 */

/**
 * In a report of both languages, a text may be {en, ko}. This gives it in one.
 * @type {(value: unknown, locale: string) => unknown}
 */
export function translated(value, locale) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => translated(item, locale));
  if (locale in value) return Reflect.get(value, locale);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, translated(item, locale)]));
}

export class ReplayCursor {
  /** @param {Track} track */
  constructor(track) {
    this.track = track;
    this.cells = new Uint16Array(track.cells.length);
    for (let cell = 0; cell < this.cells.length; cell++) this.cells[cell] = track.cells.charCodeAt(cell) - 63;
    this.at = -1;
    /** @type {Map<number, number>[]} For each frame applied, what its cells held before. */
    this.replaced = [];
    this.seek(0);
  }

  /** @param {number} wanted A track shorter than its neighbour rests on its last frame. */
  seek(wanted) {
    const target = Math.min(wanted, this.track.frames.length - 1);
    while (this.at < target) {
      const changes = this.track.frames[++this.at][5];
      const old = new Map();
      for (let i = 0; i < changes.length; i += 2) {
        if (!old.has(changes[i])) old.set(changes[i], this.cells[changes[i]]);
        this.cells[changes[i]] = changes[i + 1];
      }
      this.replaced[this.at] = old;
    }
    while (this.at > target) {
      for (const [cell, sprite] of this.replaced[this.at--]) this.cells[cell] = sprite;
    }
  }

  /** The current frame, with names for its fields. */
  frame() {
    const { frames, texts } = this.track;
    const [weight, sentence, formula, focus, readings, , glides, marks] = frames[this.at];
    return {
      weight,
      sentence: texts[sentence],
      formula: texts[formula],
      readings: readings.map((id) => texts[id]),
      focus,
      previousFocus: frames[Math.max(this.at - 1, 0)][3],
      replaced: this.replaced[this.at],
      glides,
      marks,
    };
  }
}
