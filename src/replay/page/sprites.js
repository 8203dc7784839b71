// How each shape and mark looks. Every one differs in outline or label, not only in colour.
/** @import { Sprite } from "./cursor.js" */

export const PALETTES = {
  light: {
    ground: "#f6f4ee", grid: "#e2dfd5", block: "#454e61", ink: "#1d2330", quiet: "#6b7282",
    paper: "#ffffff", bad: "#cf2a2a", wash: "#d5e3fb",
    hues: ["#2557d6", "#c25e00", "#0b8068", "#a53bb5", "#c72c5b", "#5f7a00", "#00779e", "#7a55d9"],
    tiles: ["#f1ebe0", "#ece0c8", "#f0d49b", "#f5b971", "#f59a58", "#f07f5a", "#ee6a6a", "#f2d15c",
      "#c9d65a", "#8fd07a", "#62cbb0", "#6cc0ee", "#9fb0fa", "#c8a4f5", "#ee9fd8"],
  },
  dark: {
    ground: "#12161e", grid: "#262e3b", block: "#4f5a70", ink: "#e9ecf2", quiet: "#9aa4b6",
    paper: "#151922", bad: "#ff7d75", wash: "#2c4470",
    hues: ["#86abff", "#ffb057", "#4fd6b5", "#e596f2", "#ff8fae", "#bcd95a", "#5ecdf2", "#b7a1ff"],
    tiles: ["#cfc9bd", "#d6caaf", "#e0c488", "#e8ac64", "#e8904f", "#e67854", "#e56565", "#e3c351",
      "#bac752", "#83c26f", "#58bda3", "#62b3e0", "#93a3ec", "#bb98e8", "#e094cb"],
  },
};

/**
 * @typedef {typeof PALETTES.light} Palette
 * @typedef {CanvasRenderingContext2D} Pen Scaled so that a cell is 100 units wide.
 */

const OUTLINES = {
  monster: new Path2D("M22 82V46a28 28 0 0 1 56 0v36l-11-9-8 9-9-9-9 9-8-9z"),
  eyes: new Path2D("M32 41l15 6a8 8 0 1 1-15-6zM68 41l-15 6a8 8 0 1 0 15-6z"),
  burst: new Path2D("M50 8l9 23 22-12-9 24 21 9-23 7 10 23-22-11-8 22-8-22-22 11 10-23-23-7 21-9-9-24 22 12z"),
  flag: new Path2D("M28 14h7v4h45L68 36l12 18H35v32h-7z"),
  key: new Path2D("M4 50a31 31 0 0 1 61-8h31v30h-9V59h-6v9h-8v-9h-8A31 31 0 0 1 4 50z"),
  door: new Path2D("M14 94V42a36 36 0 0 1 72 0v52z"),
  figure: new Path2D("M50 22a13 13 0 1 0 .1 0zM28 74a22 22 0 0 1 44 0z"),
  bow: new Path2D("M18 38Q50 2 82 38zM50 40V6M42 15l8-10 8 10"),
  rampart: new Path2D("M0 100V34h14v14h18V34h36v14h18V34h14v66z"),
  cross: new Path2D("M22 22l56 56M78 22 22 78"),
};

/** @type {(pen: Pen, colour: string, path: Path2D) => void} */
function fill(pen, colour, path) {
  pen.fillStyle = colour;
  pen.fill(path);
}

/** @type {(pen: Pen, colour: string, width: number, path: Path2D) => void} */
function stroke(pen, colour, width, path) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(path);
}

/** @type {(inset: number, radius: number) => Path2D} */
function box(inset, radius) {
  const path = new Path2D();
  path.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, radius);
  return path;
}

/** @type {(pen: Pen, colour: string, text: string, size: number, x?: number, y?: number) => void} */
function write(pen, colour, text, size, x = 50, y = 52) {
  pen.fillStyle = colour;
  pen.font = `700 ${Math.min(size, 142 / text.length)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(text, x, y, 80);
}

/** @type {(links: number) => Path2D} A line from the centre to each linked side: up, down, left, right. */
function spokes(links) {
  const ends = ["V0", "V100", "H0", "H100"].filter((_, side) => links & (1 << side));
  return new Path2D(ends.map((end) => `M50 50${end}`).join(""));
}

/** @type {Record<string, (pen: Pen, sprite: Sprite, hue: string, palette: Palette) => void>} */
const SHAPES = {
  ground() {},
  block(pen, _sprite, _hue, palette) {
    pen.fillStyle = palette.block;
    pen.fillRect(-1, -1, 102, 102);
  },
  rampart: (pen, _sprite, _hue, palette) => fill(pen, palette.block, OUTLINES.rampart),
  pad(pen, sprite, _hue, palette) {
    fill(pen, palette.ground, box(22, 28));
    stroke(pen, palette.quiet, 6, box(22, 28));
    write(pen, palette.quiet, sprite.label, 36);
  },
  flag: (pen, _sprite, hue) => fill(pen, hue, OUTLINES.flag),
  key(pen, sprite, hue, palette) {
    fill(pen, hue, OUTLINES.key);
    write(pen, palette.paper, sprite.label, 48, 35, 50);
  },
  door(pen, sprite, hue, palette) {
    fill(pen, hue, OUTLINES.door);
    write(pen, palette.paper, sprite.label, 54, 50, 58);
  },
  doorway(pen, sprite, hue, palette) {
    fill(pen, palette.ground, OUTLINES.door);
    stroke(pen, hue, 5, OUTLINES.door);
    write(pen, hue, sprite.label, 46, 50, 58);
  },
  figure(pen, sprite, _hue, palette) {
    fill(pen, palette.ink, box(8, 42));
    if (sprite.label === "@") fill(pen, palette.paper, OUTLINES.figure);
    else write(pen, palette.paper, sprite.label, 56);
  },
  line() {},
  thread() {},
  wash(pen, _sprite, hue, palette) {
    fill(pen, palette.wash, box(1, 0));
    fill(pen, hue, box(42, 8));
  },
  tally(pen, sprite, _hue, palette) {
    fill(pen, palette.wash, box(1, 0));
    write(pen, palette.ink, sprite.label, 50);
  },
  monster(pen, _sprite, _hue, palette) {
    fill(pen, palette.ink, OUTLINES.monster);
    fill(pen, palette.paper, OUTLINES.eyes);
  },
  burst: (pen, _sprite, _hue, palette) => fill(pen, palette.bad, OUTLINES.burst),
  bow(pen, sprite, hue, palette) {
    fill(pen, palette.block, OUTLINES.rampart);
    stroke(pen, hue, 5, OUTLINES.bow);
    fill(pen, hue, new Path2D("M24 96V56a14 14 0 0 1 14-14h24a14 14 0 0 1 14 14v40z"));
    write(pen, palette.paper, sprite.label, 44, 50, 72);
  },
  tile(pen, sprite, _hue, palette) {
    fill(pen, plainColour(sprite, palette), box(5, 12));
    write(pen, sprite.hue < palette.tiles.length ? PALETTES.light.ink : palette.paper, sprite.label, 44);
  },
};

/** @type {(sprite: Sprite, palette: Palette) => string} The colour of a cell too small for its shape. */
export function plainColour({ shape, hue }, palette) {
  /** @type {Record<string, string>} */
  const fixed = {
    ground: palette.ground, block: palette.block, rampart: palette.block, wash: palette.wash,
    tally: palette.wash, figure: palette.ink, monster: palette.ink, burst: palette.bad,
    tile: palette.tiles[hue], // Larger tiles take the strong hues.
  };
  return fixed[shape] ?? palette.hues[hue % palette.hues.length];
}

/** @type {(pen: Pen, sprite: Sprite, x: number, y: number, palette: Palette, scale?: number) => void} */
export function paintSprite(pen, sprite, x, y, palette, scale = 1) {
  if (sprite.shape === "ground") return;
  pen.save();
  pen.translate(x * 100 + 50 * (1 - scale), y * 100 + 50 * (1 - scale));
  pen.scale(scale, scale);
  if (sprite.links) {
    stroke(pen, palette.quiet, 6, spokes(sprite.links >> 4));
    stroke(pen, palette.hues[0], 18, spokes(sprite.links));
  }
  SHAPES[sprite.shape](pen, sprite, palette.hues[sprite.hue % palette.hues.length], palette);
  pen.restore();
}

/** @type {(pen: Pen, dx: number, dy: number, hue: string, palette: Palette) => void} */
function paintArrow(pen, dx, dy, hue, palette) {
  const length = Math.hypot(dx, dy) * 100 - 30;
  pen.translate(50, 50);
  pen.rotate(Math.atan2(dy, dx));
  const arrow = new Path2D(`M34 0H${length}m-15-11 15 11-15 11`);
  stroke(pen, palette.ground, 12, arrow);
  stroke(pen, hue, 6, arrow);
}

/**
 * @param {Pen} pen
 * @param {{kind: string, hue: number, label: string, x: number, y: number, dx: number, dy: number}} mark
 *   It starts at cell (x, y) and ends dx and dy cells further.
 * @param {Palette} palette
 */
export function paintMark(pen, { kind, hue, label, x, y, dx, dy }, palette) {
  const colour = palette.hues[hue % palette.hues.length];
  pen.save();
  pen.translate(x * 100, y * 100);
  if (kind === "area") {
    for (let step = 0; step <= dx; step++, pen.translate(100, 0)) {
      pen.globalAlpha = 0.17;
      fill(pen, colour, box(1, 0));
      pen.globalAlpha = 0.7;
      fill(pen, colour, box(46, 4));
    }
  } else if (kind === "arrow") {
    paintArrow(pen, dx, dy, colour, palette);
  } else if (kind === "cross") {
    stroke(pen, palette.paper, 19, OUTLINES.cross);
    stroke(pen, palette.bad, 10, OUTLINES.cross);
  } else {
    if (kind === "dashed") pen.setLineDash([9, 13]);
    stroke(pen, colour, kind === "dashed" ? 5 : 7, box(4, 14));
  }
  if (label) {
    pen.translate(62, 0);
    pen.scale(0.4, 0.4);
    fill(pen, colour, box(0, 50));
    write(pen, palette.paper, label, 72);
  }
  pen.restore();
}
