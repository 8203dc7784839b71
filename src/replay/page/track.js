// One track in the document: its panels, its sentence, its counters and its legend.
/** @import { Track } from "./cursor.js" */
/** @import { Palette, Pen } from "./sprites.js" */
import { BoardView } from "./board.js";
import { ReplayCursor } from "./cursor.js";
import { element, unbroken } from "./dom.js";
import { paintMark, paintSprite } from "./sprites.js";

const LAYER_TITLE_PIXELS = 24;
const MEASURED_CAPTIONS = 24;

export class TrackView {
  /**
   * @param {Track} track
   * @param {boolean} titled
   * @param {string} dragHint
   */
  constructor(track, titled, dragHint) {
    this.track = track;
    this.cursor = new ReplayCursor(track);
    this.boards = track.panels.map((_, panel) => new BoardView(this.cursor, panel));
    this.figures = track.panels.map(({ caption }, panel) =>
      element("figure", "", element("figcaption", "", caption), this.boards[panel].canvas));
    this.panels = element("div", "panels", ...this.figures);
    this.sentence = element("p", "sentence");
    this.formula = element("p", "formula");
    this.caption = element("div", "caption", this.sentence, this.formula);
    this.readings = track.counters.map(({ ruler }) => element("dd", ruler ? "bits" : ""));
    const counters = track.counters.map(({ label }, i) =>
      element("div", "", element("dt", "", label), this.readings[i]));
    this.details = element("div", "details", this.caption, element("dl", "counters", ...counters));
    if (track.caveat) this.details.append(element("p", "caveat", track.caveat));
    this.dragHint = dragHint;
    this.layered = track.panels.length > 1;
    this.root = element("section", this.layered ? "track layered" : "track", this.panels, this.details);
    if (titled) this.root.prepend(element("h3", "", track.title));
  }

  /**
   * @param {number} height The most that the panels may take; more layers than fit there scroll.
   * @param {boolean | null} whole
   */
  resize(height, whole) {
    const room = this.panels.clientWidth;
    const wanted = Math.max(130, (room < 500 ? 15 : 24) * this.track.columns.length + 30);
    const abreast = Math.max(1, Math.min(this.boards.length, Math.floor(room / Math.min(wanted, 330))));
    const width = (room - 16 * (abreast - 1)) / abreast - 1;
    this.panels.style.maxHeight = this.layered ? `${height}px` : "";
    for (const board of this.boards) {
      board.resize(width, this.layered ? height - LAYER_TITLE_PIXELS : height, whole);
      board.canvas.title = board.following ? this.dragHint : "";
    }
    this.revealFocus();
  }

  /** @type {(sentence: string, formula: string) => void} */
  say(sentence, formula) {
    this.sentence.replaceChildren(...unbroken(sentence));
    // A line may break between two sums, and only then within one.
    const sums = formula ? formula.replaceAll(", ", ",\n").split("\n") : [];
    this.formula.replaceChildren(...sums.map((sum) => element("span", "", sum)));
  }

  /** The height that the longest captions need. */
  captionHeight() {
    const { frames, texts } = this.track;
    const captions = frames.map(([, sentence, formula]) => [texts[sentence], texts[formula]]);
    // A formula takes a line of its own.
    const length = (/** @type {string[]} */ [words, sum]) => words.length + (sum ? sum.length + 40 : 0);
    this.caption.style.minHeight = "";
    const heights = captions.sort((one, other) => length(other) - length(one)).slice(0, MEASURED_CAPTIONS)
      .map(([sentence, formula]) => {
        this.say(sentence, formula);
        return this.caption.getBoundingClientRect().height;
      });
    const { sentence, formula } = this.cursor.frame();
    this.say(sentence, formula);
    return Math.max(...heights);
  }

  /** Scrolls the layers, and not the page, to the one in which the action is. */
  revealFocus() {
    const figure = this.figures[this.boards.findIndex((board) => board.holds(this.cursor.frame().focus))];
    if (!this.layered || !figure) return;
    const lowest = figure.offsetTop + figure.offsetHeight - this.panels.clientHeight;
    this.panels.scrollTop = Math.min(Math.max(this.panels.scrollTop, lowest), figure.offsetTop);
  }

  /**
   * @param {number} index
   * @param {boolean} announced Whether a screen reader should read the sentence out.
   */
  seek(index, announced) {
    this.cursor.seek(index);
    const frame = this.cursor.frame();
    this.caption.className = `caption ${frame.weight}`;
    this.caption.ariaLive = announced ? "polite" : "off";
    this.say(frame.sentence, frame.formula);
    this.track.counters.forEach(({ ruler }, i) => {
      const reading = frame.readings[i];
      const bits = [...ruler].map((name, place) => {
        const bit = element("span", reading[place] === "1" ? "set" : "", reading[place]);
        bit.dataset.name = name;
        return bit;
      });
      this.readings[i].replaceChildren(...(ruler ? bits : [reading]));
    });
    this.track.panels.forEach(({ caption, since }, panel) => {
      this.figures[panel].classList.toggle("pending", this.cursor.at < since);
      this.boards[panel].canvas.ariaLabel = caption || frame.sentence;
    });
    this.revealFocus();
  }

  /** @type {(palette: Palette, progress: number) => void} */
  draw(palette, progress) {
    for (const board of this.boards) {
      // Of many layers, only those on screen are worth drawing; scrolling draws the rest.
      const { top, bottom } = board.canvas.getBoundingClientRect();
      if (this.boards.length <= 16 || (bottom > 0 && top < innerHeight)) board.draw(palette, progress);
    }
  }

  /** @param {Palette} palette */
  legend(palette) {
    return this.track.legend.map(({ sprite, mark, meaning }) => {
      const canvas = element("canvas", "");
      canvas.width = canvas.height = 100;
      canvas.style.width = canvas.style.height = "22px";
      const pen = /** @type {Pen} */ (canvas.getContext("2d"));
      pen.fillStyle = palette.ground;
      pen.fillRect(0, 0, 100, 100);
      paintSprite(pen, this.track.sprites[sprite], 0, 0, palette);
      if (mark) paintMark(pen, { kind: mark, hue: 0, label: "", x: 0, y: 0, dx: 0, dy: 0 }, palette);
      return element("li", "", canvas, meaning);
    });
  }
}
