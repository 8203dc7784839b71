// One panel of a track on a canvas: the camera, the axes, the motion within a frame, the small map.
/** @import { ReplayCursor } from "./cursor.js" */
/** @import { Palette, Pen } from "./sprites.js" */
import { paintMark, paintSprite, plainColour } from "./sprites.js";

const CELL_PIXELS = { largest: 76, followed: 26, roomy: 18, legible: 10, drawn: 5 };
const DIGIT_PIXELS = { followed: 10, legible: 7.5 };
const MAP_PIXELS = 120;

/** @typedef {{x: number, y: number, across: number, down: number}} View In cells. */

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class BoardView {
  /**
   * @param {ReplayCursor} cursor
   * @param {number} panel
   * @param {HTMLCanvasElement} canvas
   */
  constructor(cursor, panel, canvas = document.createElement("canvas")) {
    this.cursor = cursor;
    this.rows = cursor.track.rows.length;
    this.columns = cursor.track.columns.length;
    this.firstCell = panel * this.rows * this.columns;
    this.canvas = canvas;
    this.canvas.setAttribute("role", "img");
    this.pen = /** @type {Pen} */ (this.canvas.getContext("2d"));
    this.margin = { left: 9 + 7 * String(cursor.track.rows.at(-1)).length, top: 17 };
    this.cell = 1;
    this.width = this.height = 1;
    this.oversized = false;
    this.following = false;
    /** @type {{x: number, y: number} | null} Where the user has dragged the view; null follows the action. */
    this.centre = null;
    this.shown = { x: 0, y: 0 };
    this.digits = cursor.track.sprites.reduce((most, { label }) => Math.max(most, label.length), 1);
  }

  /**
   * Sizes the canvas. A large board is shown whole or followed closely.
   * @param {number} width
   * @param {number} height
   * @param {boolean | null} whole Null follows only a board that is too large to read.
   */
  resize(width, height, whole) {
    const room = { x: width - this.margin.left, y: height - this.margin.top };
    const fit = Math.min(room.x / this.columns, room.y / this.rows, CELL_PIXELS.largest);
    const legible = Math.max(CELL_PIXELS.legible, DIGIT_PIXELS.legible * this.digits);
    const followed = Math.max(CELL_PIXELS.followed, DIGIT_PIXELS.followed * this.digits);
    this.oversized = fit < Math.max(CELL_PIXELS.roomy, legible);
    this.following = this.oversized && !(whole ?? fit >= legible);
    this.canvas.classList.toggle("following", this.following);
    this.cell = this.following ? followed : fit >= CELL_PIXELS.drawn ? Math.floor(fit) : fit;
    this.width = Math.ceil(Math.min(room.x, this.columns * this.cell));
    this.height = Math.ceil(Math.min(room.y, this.rows * this.cell));
    const outer = { x: this.width + this.margin.left, y: this.height + this.margin.top };
    this.canvas.width = Math.round(outer.x * devicePixelRatio);
    this.canvas.height = Math.round(outer.y * devicePixelRatio);
    this.canvas.style.width = `${outer.x}px`;
    this.canvas.style.height = `${outer.y}px`;
  }

  /** @type {(x: number, y: number) => void} Moves the view by so many pixels. */
  pan(x, y) {
    this.centre = this.shown = { x: this.shown.x + x / this.cell, y: this.shown.y + y / this.cell };
  }

  /** @param {number} cell */
  holds(cell) {
    return cell >= this.firstCell && cell < this.firstCell + this.rows * this.columns;
  }

  /**
   * The point a share of the way from one cell to another, in cells.
   * @param {number} from
   * @param {number} [to]
   */
  point(from, to = from, share = 0) {
    const x = (/** @type {number} */ cell) => cell % this.columns;
    const y = (/** @type {number} */ cell) => Math.floor(cell / this.columns) % this.rows;
    return { x: x(from) + (x(to) - x(from)) * share, y: y(from) + (y(to) - y(from)) * share };
  }

  /**
   * @param {Palette} palette
   * @param {number} progress From 0, the frame before, to 1, this frame at rest.
   */
  draw(palette, progress) {
    const { pen, cell } = this;
    const frame = this.cursor.frame();
    const travel = 1 - (1 - Math.min(progress / 0.7, 1)) ** 2;
    const focus = this.point(frame.previousFocus, frame.focus, travel);
    const across = this.width / cell;
    const down = this.height / cell;
    const centre = this.centre ?? { x: focus.x + 0.5, y: focus.y + 0.5 };
    const view = {
      x: clamp(centre.x - across / 2, 0, this.columns - across),
      y: clamp(centre.y - down / 2, 0, this.rows - down),
      across,
      down,
    };
    this.shown = { x: view.x + across / 2, y: view.y + down / 2 };
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.save();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(this.margin.left, this.margin.top);
    this.drawAxes(palette, view);
    pen.beginPath();
    pen.rect(0, 0, this.width, this.height);
    pen.clip();
    if (cell < CELL_PIXELS.drawn) {
      this.drawMap(palette, 0, 0, cell, { ...focus, across: 1, down: 1 });
    } else {
      this.drawBoard(palette, view, travel, progress);
    }
    if (this.following) {
      const scale = Math.min(MAP_PIXELS, this.width / 4) / Math.max(this.rows, this.columns);
      // The map keeps to the side from which the cells beneath it can still come into view.
      const left = centre.x > this.columns / 2 ? 6 : this.width - this.columns * scale - 6;
      pen.fillStyle = palette.paper;
      pen.fillRect(left - 6, 0, this.columns * scale + 12, this.rows * scale + 12);
      this.drawMap(palette, left, 6, scale, view);
    }
    pen.restore();
  }

  /** @type {(palette: Palette, view: View, travel: number, progress: number) => void} */
  drawBoard(palette, view, travel, progress) {
    const { pen, cell } = this;
    pen.save();
    pen.scale(cell / 100, cell / 100);
    pen.translate(-view.x * 100, -view.y * 100);
    this.drawGround(palette, view);
    if (travel === 1) this.drawMarks(palette, true);
    this.drawSprites(palette, view, travel, progress);
    if (travel === 1) this.drawMarks(palette, false);
    pen.restore();
  }

  /** @type {(palette: Palette, view: View) => void} */
  drawAxes(palette, view) {
    const { pen, cell } = this;
    const { rows, columns } = this.cursor.track;
    pen.fillStyle = palette.quiet;
    pen.font = "11px system-ui, sans-serif";
    pen.textBaseline = "middle";
    const stride = (/** @type {number} */ pixels) =>
      [1, 2, 5, 10, 20, 50, 100, 200, 500].find((cells) => cells * cell >= pixels) ?? 1000;
    const columnStride = stride(4 + 7 * String(columns.at(-1)).length);
    pen.textAlign = "center";
    for (let x = Math.round(view.x); x + 0.5 < view.x + view.across; x++) {
      const [label, centre] = [String(columns[x]), (x + 0.5 - view.x) * cell];
      if (x % columnStride === 0 && centre + 3 * label.length <= this.width) pen.fillText(label, centre, -8);
    }
    const rowStride = stride(14);
    pen.textAlign = "right";
    for (let y = Math.round(view.y); y + 0.5 < view.y + view.down; y++) {
      if (y % rowStride === 0) pen.fillText(String(rows[y]), -5, (y + 0.5 - view.y) * cell);
    }
  }

  /** @type {(palette: Palette, view: View) => void} Heavy lines stand where rows or columns are left out. */
  drawGround(palette, view) {
    const { pen } = this;
    const { rows, columns } = this.cursor.track;
    pen.fillStyle = palette.ground;
    pen.fillRect(view.x * 100, view.y * 100, view.across * 100, view.down * 100);
    /** @type {(numbers: number[], at: number) => number} */
    const rule = (numbers, at) => {
      const gap = numbers[at] - numbers[at - 1] > 1;
      pen.fillStyle = gap ? palette.ink : palette.grid;
      return (gap ? 300 : 100) / this.cell;
    };
    for (let x = Math.ceil(view.x); x <= view.x + view.across; x++) {
      const width = rule(columns, x);
      pen.fillRect(x * 100 - width / 2, view.y * 100, width, view.down * 100);
    }
    for (let y = Math.ceil(view.y); y <= view.y + view.down; y++) {
      const width = rule(rows, y);
      pen.fillRect(view.x * 100, y * 100 - width / 2, view.across * 100, width);
    }
  }

  /** @type {(palette: Palette, view: View, travel: number, progress: number) => void} */
  drawSprites(palette, view, travel, progress) {
    const { cells, track } = this.cursor;
    const { glides, replaced } = this.cursor.frame();
    const moving = travel < 1 ? glides : [];
    const leaving = new Set(moving.filter((_, i) => i % 2 === 0));
    const awaited = new Set(moving.filter((_, i) => i % 2 === 1));
    const before = (/** @type {number} */ cell) => track.sprites[replaced.get(cell) ?? cells[cell]];
    const swell = 1 + 0.18 * Math.sin(Math.PI * clamp((progress - 0.7) / 0.3, 0, 1));
    const marked = new Set(this.cursor.frame().marks.filter(([kind]) => kind !== "area").map((mark) => mark[2]));
    for (let y = Math.floor(view.y); y < Math.min(view.y + view.down, this.rows); y++) {
      for (let x = Math.floor(view.x); x < Math.min(view.x + view.across, this.columns); x++) {
        const cell = this.firstCell + y * this.columns + x;
        if (!awaited.has(cell)) {
          const scale = replaced.has(cell) && marked.has(cell) ? swell : 1;
          paintSprite(this.pen, track.sprites[cells[cell]], x, y, palette, scale);
        } else if (!leaving.has(cell)) {
          paintSprite(this.pen, before(cell), x, y, palette);
        }
      }
    }
    for (let i = 0; i < moving.length; i += 2) {
      if (!this.holds(moving[i])) continue;
      const { x, y } = this.point(moving[i], moving[i + 1], travel);
      paintSprite(this.pen, before(moving[i]), x, y, palette);
    }
  }

  /** @type {(palette: Palette, beneath: boolean) => void} Areas lie beneath the sprites, the rest above. */
  drawMarks(palette, beneath) {
    for (const [kind, from, to, hue, label] of this.cursor.frame().marks) {
      if (!this.holds(from) || (kind === "area") !== beneath) continue;
      const { x, y } = this.point(from);
      const end = this.point(to);
      // A row's arrow runs below the digits of its tiles.
      const { cells, track } = this.cursor;
      const drop = kind === "arrow" && end.y === y && track.sprites[cells[from]].shape === "tile" ? 0.32 : 0;
      paintMark(this.pen, { kind, hue, label, x, y: y + drop, dx: end.x - x, dy: end.y - y }, palette);
    }
  }

  /**
   * The whole panel at one sampled cell a pixel, so the cost does not grow with the board.
   * @type {(palette: Palette, left: number, top: number, scale: number, view: View) => void}
   */
  drawMap(palette, left, top, scale, view) {
    const { pen } = this;
    const { cells, track } = this.cursor;
    const width = clamp(Math.round(this.columns * scale), 1, this.columns);
    const height = clamp(Math.round(this.rows * scale), 1, this.rows);
    const colours = track.sprites.map((sprite) => parseInt(plainColour(sprite, palette).slice(1), 16) * 256 + 255);
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    for (let y = 0; y < height; y++) {
      const row = this.firstCell + Math.floor((y * this.rows) / height) * this.columns;
      for (let x = 0; x < width; x++) {
        pixels.setUint32(4 * (y * width + x), colours[cells[row + Math.floor((x * this.columns) / width)]]);
      }
    }
    const map = Object.assign(document.createElement("canvas"), { width, height });
    map.getContext("2d")?.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(map, left, top, this.columns * scale, this.rows * scale);
    pen.strokeStyle = palette.ink;
    pen.strokeRect(left, top, this.columns * scale, this.rows * scale);
    pen.strokeStyle = palette.bad;
    pen.lineWidth = 2;
    pen.strokeRect(left + view.x * scale - 3, top + view.y * scale - 3, view.across * scale + 6, view.down * scale + 6);
  }
}
