// "Play it yourself". A move only adds to the text of a plan; the core plays that, and refuses what is illegal.
/** @import { Track } from "../../src/replay/page/cursor.js" */
/** @import { Engine } from "../engine/client.js" */
/** @import { Played, PuzzleRequest, Shown, Text } from "../engine/protocol.js" */
import { BoardView } from "../../src/replay/page/board.js";
import { ReplayCursor, translated } from "../../src/replay/page/cursor.js";
import { button, field, fill, labelled, locale, make, onLookChange, palette, radioGroup } from "./dom.js";
import { LIMITS, say } from "./messages.js";
import { Task } from "./task.js";

const ARROWS = /** @type {const} */ ({ U: "↑", L: "←", D: "↓", R: "→" });
const SWIPE_PIXELS = 24;
const MOTION_MS = 160;

export class Game {
  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   * @param {(plan: string) => void} compare
   */
  constructor(root, engine, compare) {
    this.task = new Task(engine);
    /** @type {PuzzleRequest} */
    this.request = { puzzle: "", input: "" };
    /** @type {Pick<Shown, "answer" | "optimal">} */
    this.best = { answer: null, optimal: false };
    this.plan = "";
    /** @type {string | null} The robot that moves, where there are several. */
    this.robot = null;
    /** @type {Played | null} */
    this.played = null;
    /** @type {BoardView | null} */
    this.view = null;
    this.width = 0;
    /** Keys come faster than answers, and each move builds on the one before. */
    this.queue = Promise.resolve();

    this.board = labelled(Object.assign(make("div", "board"), { tabIndex: 0, role: "application" }), say.moveHelp);
    this.controls = make("div", "controls");
    this.status = Object.assign(make("div", "status"), { role: "status" });
    this.counters = make("dl", "counters");
    this.text = Object.assign(make("input", ""), { spellcheck: false, autocapitalize: "characters" });
    this.text.oninput = () => this.change(() => this.text.value, "typed");
    this.compareButton = button("primary", say.compare, () => compare(this.plan));
    fill(root, this.board, make("div", "side", this.controls, this.status, this.counters, field(say.ownPlan, this.text),
      make("div", "row", button("", say.undo, () => this.undo()), button("", say.restart, () => this.restart()),
        this.compareButton)));

    root.onkeydown = (event) => this.press(event);
    this.board.onpointerdown = (event) => this.swipe(event);
    this.board.onclick = (event) => this.tap(event);
    new ResizeObserver(() => this.board.clientWidth !== this.width && requestAnimationFrame(() => this.draw()))
      .observe(this.board);
    onLookChange(() => this.draw());
  }

  /** Whether a plan is columns, and not moves. */
  get placing() {
    return this.request.puzzle === "castle";
  }

  /** @type {(request: PuzzleRequest, best: Shown) => void} */
  load(request, best) {
    this.task.cancel();
    [this.request, this.best, this.plan, this.played] = [request, best, "", null];
    const robots = request.input.split("@").length - 1;
    this.robot = robots > 1 ? "0" : null;
    labelled(this.board, this.placing ? say.placeHelp : say.moveHelp);
    this.board.classList.toggle("swiped", !this.placing);
    if (this.placing) {
      const width = Number(request.input.split(" ", 2)[1]);
      const columns = Array.from({ length: width > LIMITS.side ? 0 : width }, (_, column) =>
        labelled(button("", String(column), () => this.place(String(column))), say.column(column)));
      fill(this.controls, make("p", "quiet", say.placeHelp), make("div", "columns", ...columns));
      return;
    }
    const ways = /** @type {(keyof ARROWS)[]} */ (Object.keys(ARROWS));
    const chooser = labelled(Object.assign(make("div", "tools"), { id: "robots", role: "radiogroup" }), say.robot);
    this.showRobot = radioGroup(chooser,
      Array.from({ length: robots }, (_, robot) => [String(robot), say.robotNumber(robot)]),
      (robot) => (this.robot = robot));
    this.showRobot("0");
    const arrows = ways.map((way) => labelled(button("", ARROWS[way], () => this.move(way)), say.directions[way]));
    fill(this.controls, make("div", "pad", ...arrows),
      make("p", "quiet", say.moveHelp, robots > 1 && " ", robots > 1 && say.robotHelp), robots > 1 && chooser);
  }

  async start() {
    await this.change((plan) => plan);
    ((this.placing && this.controls.querySelector("button")) || this.board).focus({ preventScroll: true });
    this.board.parentElement?.scrollIntoView({ block: "nearest" });
  }

  restart() {
    return this.change(() => "");
  }

  undo() {
    return this.change((plan) => plan.replace(this.placing ? /,?[^,]*$/ : /(,?\d+:)?.$/, ""));
  }

  /** @param {string} way */
  move(way) {
    const { robot } = this;
    return this.change((plan) => {
      if (robot === null || /(\d+):[^:]*$/.exec(plan)?.[1] === robot) return plan + way;
      return `${plan}${plan && ","}${robot}:${way}`;
    }, "move");
  }

  /** @param {string} column */
  place(column) {
    return this.change((plan) => {
      const taken = columnsOf(plan);
      return (taken.includes(column) ? taken.filter((other) => other !== column) : [...taken, column]).join();
    }, "move");
  }

  /** @type {(next: (plan: string) => string, how?: "move" | "typed") => Promise<void>} An illegal move is not made. */
  change(next, how) {
    const { request } = this;
    this.queue = this.queue.then(async () => {
      const plan = next(this.plan);
      const played = request === this.request && await this.task.call("play", { ...request, plan });
      if (!played) return;
      // A plan that is only unfinished fails one step past its end.
      const steps = this.placing ? columnsOf(plan).length : plan.replace(/\d+:|[\s,]/g, "").length;
      const refusal = played.error ?? (played.fault && played.fault.step <= steps ? played.fault.reason : null);
      if (!played.error && !(refusal && how === "move")) {
        [this.plan, this.played] = [plan, played];
        if (how !== "typed") this.text.value = plan;
        this.draw(how === "move");
      }
      this.showStatus(refusal);
    });
    return this.queue;
  }

  /** @param {Text | null} refusal */
  showStatus(refusal) {
    const score = this.played?.score ?? null;
    const { answer, optimal } = this.best;
    const best = optimal && score === answer;
    const verdict = score !== null && answer !== null && this.plan !== ""
      && make("p", best ? "score good" : "score", best ? say.bestScore(score) : say.score(score, answer));
    fill(this.status, ...(refusal ? [make("p", "notice bad", refusal)] : [verdict, this.sentence()]));
    this.compareButton.disabled = score === null;
    const taken = columnsOf(this.plan);
    for (const column of this.controls.querySelectorAll(".columns button")) {
      column.setAttribute("aria-pressed", String(taken.includes(column.textContent ?? "")));
    }
  }

  /** The frame that shows the play so far: the archers in place, or else the one before the closing word. */
  frameIndex() {
    return this.placing ? 0 : Math.max(this.track().frames.length - 2, 0);
  }

  /** In both languages. */
  track() {
    return this.played?.report.cases[0].scenes[0].tracks[0];
  }

  sentence() {
    if (this.placing) return this.plan !== "" && make("p", "quiet", this.played?.fault?.reason);
    return this.played && make("p", "", this.track().texts[this.track().frames[this.frameIndex()][1]]);
  }

  draw(animated = false) {
    this.width = this.board.clientWidth;
    if (!this.played || this.width === 0) return;
    const track = /** @type {Track} */ (translated(this.track(), locale()));
    const cursor = new ReplayCursor(track);
    cursor.seek(this.frameIndex());
    // One canvas serves every move: a tap on a canvas that is replaced meanwhile would be lost.
    const view = (this.view = new BoardView(cursor, 0, this.view?.canvas));
    const { readings, sentence } = cursor.frame();
    view.canvas.setAttribute("aria-label", sentence);
    view.resize(this.width, Math.max(innerHeight * (innerWidth < 900 ? 0.42 : 0.55), 220), null);
    if (!view.canvas.isConnected) fill(this.board, view.canvas);
    // From the bits on, counters are about programming.
    const bits = track.counters.findIndex(({ ruler }) => ruler);
    const counters = this.placing ? [] : track.counters.slice(0, bits < 0 ? undefined : bits);
    fill(this.counters, ...counters.map(({ label }, index) =>
      make("div", "", make("dt", "", label), make("dd", "", readings[index]))));
    const moving = animated && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const start = performance.now();
    const paint = () => {
      if (view !== this.view) return;
      const progress = moving ? Math.min((performance.now() - start) / MOTION_MS, 1) : 1;
      view.draw(palette(), progress);
      if (progress < 1) requestAnimationFrame(paint);
    };
    paint();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target } = event;
    if (target === this.text || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Backspace") {
      this.undo();
    } else if (key.startsWith("Arrow") && !this.placing) {
      this.move(key["Arrow".length]);
    } else if (this.robot !== null && /^\d$/.test(key) && this.controls.querySelector(`[value="${key}"]`)) {
      this.showRobot?.((this.robot = key));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  tap({ target, offsetX }) {
    const { view } = this;
    if (!this.placing || target !== view?.canvas) return;
    const left = view.shown.x - view.width / view.cell / 2;
    const column = view.cursor.track.columns[Math.floor(left + (offsetX - view.margin.left) / view.cell)];
    if (column !== undefined) this.place(String(column));
  }

  /** @param {PointerEvent} start */
  swipe(start) {
    if (this.placing) return;
    this.board.setPointerCapture(start.pointerId);
    this.board.onpointerup = (end) => {
      this.board.onpointerup = null;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      if (Math.abs(across) > Math.abs(down)) this.move(across > 0 ? "R" : "L");
      else this.move(down > 0 ? "D" : "U");
    };
  }
}

/** @type {(plan: string) => string[]} */
const columnsOf = (plan) => plan.split(/[\s,]+/).filter(Boolean);
