// Draws a board with the pointer or the keyboard, and writes it as text. Whether it is a puzzle is for the core to say.
/** @import { Text } from "../engine/protocol.js" */
/** @import { Child } from "./dom.js" */
import { paintSprite } from "../../src/replay/page/sprites.js";
import {
  button, field, fill, labelled, locale, make, numberInput, onLookChange, option, palette, radioGroup,
} from "./dom.js";
import { LIMITS, say } from "./messages.js";

/** @typedef {{cells: string[][], range: string}} Board */

/** @type {Record<string, {empty: string, gap: string, header: number, tools: string[]}>} `header` counts numbers. */
const FORMATS = {
  maze: { empty: ".", gap: "", header: 2, tools: ["#", "0", "1", "a", "A", "@"] },
  castle: { empty: "0", gap: " ", header: 3, tools: ["1"] },
  2048: { empty: "0", gap: " ", header: 1, tools: Array.from({ length: 10 }, (_, index) => String(2 << index)) },
};
/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(puzzle: string, symbol: string) => {shape: string, hue: number, name: Text | string}} As in a replay. */
function look(puzzle, symbol) {
  if (symbol === FORMATS[puzzle].empty) return { shape: "ground", hue: 0, name: say.emptyCell };
  if (puzzle === "castle") return { shape: "monster", hue: 0, name: say.enemy };
  if (puzzle === "2048") return { shape: "tile", hue: Math.round(Math.log2(Number(symbol) || 1)), name: symbol };
  const hue = parseInt(symbol, 36) - 9;
  if (/[a-z]/.test(symbol)) return { shape: "key", hue, name: say.key };
  if (/[A-Z]/.test(symbol)) return { shape: "door", hue, name: say.door };
  if (symbol === "0") return { shape: "pad", hue: 0, name: say.start };
  if (symbol === "1") return { shape: "flag", hue: 2, name: say.exit };
  return symbol === "@" ? { shape: "figure", hue: 0, name: say.robot } : { shape: "block", hue: 0, name: say.wall };
}

/** @type {(puzzle: string, board: Board) => string} */
function written(puzzle, { cells, range }) {
  const { header, gap } = FORMATS[puzzle];
  const sizes = [cells.length, cells[0].length, range].slice(0, header);
  return `${sizes.join(" ")}\n${cells.map((row) => row.join(gap)).join("\n")}\n`;
}

/** @type {(puzzle: string, text: string) => Board | null} Reads only what `written` writes, finished or not. */
function read(puzzle, text) {
  const [header, ...rows] = text.trim().split("\n");
  const board = { cells: rows.map((row) => row.split(FORMATS[puzzle].gap)), range: header.split(" ")[2] ?? "2" };
  const plain = rows.length > 0 && board.cells.every((row) => row.length === board.cells[0].length);
  return plain && /^[\w#.@\s]*$/.test(text) && written(puzzle, board).trim() === text.trim() ? board : null;
}

export class Drawing {
  /**
   * @param {HTMLElement} root
   * @param {(text: string) => void} onChange
   */
  constructor(root, onChange) {
    this.root = root;
    this.onChange = onChange;
    this.puzzle = "maze";
    /** @type {Board} */
    this.board = { cells: [], range: "" };
    this.tool = "#";
    /** @type {string | null} What a drag of the mouse is drawing. */
    this.stroke = null;
    /** @type {Map<string, string>} */
    this.pictures = new Map();
    this.letter = labelled(make("select", "", ...[..."abcdefghijklmnopqrstuvwxyz"].map((name) => option(name, name))),
      say.letter);
    this.letter.onchange = () => this.showTools();
    this.tools = labelled(Object.assign(make("div", "tools"), { id: "tools", role: "radiogroup" }), say.tool);
    this.grid = labelled(Object.assign(make("table", "grid"), { role: "grid" }), say.drawing);
    this.listen();
    onLookChange(() => {
      this.pictures.clear();
      if (this.grid.isConnected) this.show();
    });
  }

  /** @type {(puzzle: string, text: string, clean?: string) => void} `clean` is the core's reading of the text. */
  load(puzzle, text, clean = "") {
    const { empty, tools } = FORMATS[puzzle];
    const blank = { cells: Array.from({ length: 5 }, () => Array(5).fill(empty)), range: "2" };
    const board = read(puzzle, text) ?? read(puzzle, clean) ?? blank;
    if (puzzle === this.puzzle && JSON.stringify(board) === JSON.stringify(this.board)) return;
    if (puzzle !== this.puzzle) [this.tool] = tools;
    [this.puzzle, this.board] = [puzzle, board];
    const [rows, columns] = [board.cells.length, board.cells[0].length];
    if (Math.max(rows, columns) > LIMITS.side) {
      fill(this.root, make("p", "quiet", say.tooLargeToDraw));
      return;
    }
    fill(this.root, make("div", "row", this.tools, puzzle === "maze" && this.letter), make("div", "sheet", this.grid),
      make("div", "row", ...this.sizeFields(rows, columns), button("plain", say.clear, () => {
        for (const row of board.cells) row.fill(empty);
        this.changeAll();
      })));
    this.show();
  }

  /** @type {(rows: number, columns: number) => Child[]} */
  sizeFields(rows, columns) {
    const square = this.puzzle === "2048";
    const inputs = [numberInput(rows, 1, LIMITS.side), numberInput(columns, 1, LIMITS.side),
      numberInput(this.board.range, 1, 10_000)];
    const resize = () => {
      if (!inputs.every((input) => input.reportValidity())) return;
      const [height, width] = [inputs[0].valueAsNumber, inputs[square ? 0 : 1].valueAsNumber];
      const { cells } = this.board;
      this.board.cells = Array.from({ length: height }, (_row, r) =>
        Array.from({ length: width }, (_cell, c) => cells[r]?.[c] ?? FORMATS[this.puzzle].empty));
      this.board.range = this.puzzle === "castle" ? String(inputs[2].valueAsNumber) : this.board.range;
      this.changeAll();
    };
    for (const input of inputs) input.onchange = resize;
    return [square ? say.side : say.rows, say.columns, say.range].slice(0, FORMATS[this.puzzle].header)
      .map((label, index) => field(label, inputs[index]));
  }

  changeAll() {
    this.show();
    this.onChange(written(this.puzzle, this.board));
  }

  show() {
    this.showTools();
    const { cells } = this.board;
    fill(this.grid, ...cells.map((row) => make("tr", "", ...row.map(() => make("td", "")))));
    cells.forEach((row, r) => row.forEach((_, c) => this.showCell(r, c)));
    this.grid.style.setProperty("--columns", String(cells[0].length));
    this.grid.style.setProperty("--rows", String(cells.length));
    this.grid.rows[0].cells[0].tabIndex = 0;
  }

  /** @param {string} tool The symbol that it draws. */
  symbolOf(tool) {
    return { a: this.letter.value, A: this.letter.value.toUpperCase() }[tool] ?? tool;
  }

  showTools() {
    const { tools, empty } = FORMATS[this.puzzle];
    radioGroup(this.tools, [...tools, empty].map((tool) => {
      const icon = make("i", "");
      icon.style.backgroundImage = this.picture(this.symbolOf(tool));
      const name = tool === empty ? say.erase : look(this.puzzle, tool).name;
      return [tool, icon, make("span", typeof name === "string" ? "unseen" : "", name)];
    }), (tool) => (this.tool = tool))(this.tool);
  }

  /** @type {(r: number, c: number) => void} */
  showCell(r, c) {
    const [cell, symbol] = [this.grid.rows[r].cells[c], this.board.cells[r][c]];
    const { name } = look(this.puzzle, symbol);
    const words = typeof name === "string" ? name : `${name[locale()]} ${symbol.replace(/[^a-z]/i, "")}`;
    cell.style.backgroundImage = this.picture(symbol);
    cell.setAttribute("aria-label", `(${r}, ${c}) ${words.trim()}`);
  }

  /** @param {string} symbol */
  picture(symbol) {
    const key = `${this.puzzle} ${symbol}`;
    if (!this.pictures.has(key)) {
      const canvas = Object.assign(make("canvas", ""), { width: 100, height: 100 });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      paintSprite(pen, { ...look(this.puzzle, symbol), label: symbol, links: 0 }, 0, 0, palette());
      this.pictures.set(key, `url(${canvas.toDataURL()})`);
    }
    return String(this.pictures.get(key));
  }

  /** @type {(r: number, c: number, symbol: string) => void} */
  put(r, c, symbol) {
    const { cells } = this.board;
    if (cells[r][c] === symbol) return;
    // Drawing the start moves it.
    const from = this.puzzle === "maze" && symbol === "0" ? cells.findIndex((row) => row.includes("0")) : -1;
    if (from >= 0) this.put(from, cells[from].indexOf("0"), ".");
    cells[r][c] = symbol;
    this.showCell(r, c);
    this.onChange(written(this.puzzle, this.board));
  }

  /** @type {(r: number, c: number) => string} Draws with the tool, or erases what the tool drew. */
  toggle(r, c) {
    const wanted = this.symbolOf(this.tool);
    const symbol = this.board.cells[r][c] === wanted ? FORMATS[this.puzzle].empty : wanted;
    this.put(r, c, symbol);
    this.focus(r, c);
    return symbol;
  }

  /** @type {(r: number, c: number) => void} The board is one stop for Tab. */
  focus(r, c) {
    const cell = this.grid.rows[r]?.cells[c];
    if (!cell) return;
    const old = this.grid.querySelector("[tabindex]");
    cell.tabIndex = 0;
    cell.focus();
    if (old !== cell) old?.removeAttribute("tabindex");
  }

  listen() {
    /** @type {<Kind extends Event>(action: (r: number, c: number, event: Kind) => void) => (event: Kind) => void} */
    const onCell = (action) => (event) => {
      const cell = event.target;
      if (!(cell instanceof HTMLTableCellElement)) return;
      action(/** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex, cell.cellIndex, event);
    };
    // A tap sends mouse events too, and a swipe is left to scroll the board.
    this.grid.onmousedown = onCell((r, c, event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      this.stroke = this.toggle(r, c);
    });
    this.grid.onmouseover = onCell((r, c, { buttons }) => {
      if (buttons === 1 && this.stroke) this.put(r, c, this.stroke);
    });
    addEventListener("mouseup", () => (this.stroke = null));
    this.grid.onkeydown = onCell((r, c, event) => {
      const { key } = event;
      const arrow = ARROWS[key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow) this.focus(r + arrow[0], c + arrow[1]);
      else if (key === " " || key === "Enter") this.toggle(r, c);
      else if (key === "Delete" || key === "Backspace") this.put(r, c, FORMATS[this.puzzle].empty);
      else if (this.puzzle === "maze" && /^[a-z01#.@]$/i.test(key)) this.put(r, c, key);
      else return;
      event.preventDefault();
    });
  }
}
