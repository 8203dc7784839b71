// Plays the tracks of one scene in step: the clock, the buttons, the scrubber and the keys.
/** @import { Scene } from "./cursor.js" */
/** @import { Palette } from "./sprites.js" */
import { Controls } from "./controls.js";
import { element } from "./dom.js";
import { PALETTES } from "./sprites.js";
import { TrackView } from "./track.js";

/** @type {Record<string, number>} How long a frame stays at normal speed: time to read it. */
const HOLD_MS = { routine: 330, normal: 1500, highlight: 2200, fault: 2200 };
const MOTION_MS = 420;
const TICK_PLACES = 200;
const LEAST_BOARD_PIXELS = 170;
/** Shares of the screen's height. */
const SHARE = { captionAtMost: 0.2, largeBoardAtLeast: 0.42 };

export class Player {
  /**
   * @param {Scene[]} scenes
   * @param {Record<string, string>} words
   * @param {() => number} reserve The pixels of the screen's height to leave alone.
   */
  constructor(scenes, words, reserve) {
    this.scenes = scenes;
    this.words = words;
    this.reserve = reserve;
    this.scene = 0;
    /** @type {TrackView[]} */
    this.views = [];
    /** @type {number | null} */
    this.difference = null;
    this.at = this.last = 0;
    this.playing = false;
    /** @type {boolean | null} Whether large boards are shown whole; null leaves it to them. */
    this.whole = null;
    this.palette = PALETTES.light;
    this.shownAt = -Infinity;
    this.animated = false;
    this.request = 0;
    /** Whether the pointer, and not Tab, put the focus where it is. */
    this.clicked = false;
    this.reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    this.controls = new Controls(words);
    this.sceneButtons = scenes.length < 2 ? [] : scenes.map(({ title }) => element("button", "", title));
    this.differenceButton = element("button", "difference");
    this.tracks = element("div", "tracks");
    this.legend = element("ul", "legend");
    this.card = element("section", "player card",
      element("div", "views", ...this.sceneButtons, this.differenceButton), this.tracks, this.controls.root);
    this.card.tabIndex = -1;
    this.root = element("div", "", this.card, element("p", "keys", words.keys));
    this.root.hidden = scenes.length === 0;
    this.listen();
  }

  listen() {
    const { controls } = this;
    controls.first.onclick = () => this.seek(0);
    controls.back.onclick = () => this.seek(this.at - 1);
    controls.play.onclick = () => this.toggle();
    controls.forward.onclick = () => this.seek(this.at + 1);
    controls.last.onclick = () => this.seek(this.last);
    controls.zoom.onclick = () => this.zoom();
    controls.scrubber.oninput = () => this.seek(controls.scrubber.valueAsNumber);
    this.sceneButtons.forEach((button, index) => (button.onclick = () => this.open(index)));
    this.differenceButton.onclick = () => this.seek(this.difference ?? 0);
    this.tracks.onpointerdown = (event) => this.drag(event);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
    const field = target.isContentEditable || target.matches("input, textarea, select");
    const typing = field && !this.card.contains(target);
    // A control that was reached by keyboard keeps the keys that work it.
    const taken = !this.clicked && (target.matches("select, pre") || (event.key === " " && target.matches("button")));
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (typing || taken || modified || event.defaultPrevented || this.views.length === 0) return;
    const move = (/** @type {number} */ way) => () =>
      this.seek(event.shiftKey ? this.nextHighlight(way) : this.at + way);
    const pace = (/** @type {number} */ way) => () => this.controls.changeSpeed(way);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: move(-1), ArrowRight: move(1), Home: () => this.seek(0), End: () => this.seek(this.last),
      " ": () => this.toggle(), "+": pace(1), "=": pace(1), "-": pace(-1),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    if (this.clicked) this.card.focus({ preventScroll: true });
    action();
  }

  /** @param {PointerEvent} start Dragging one board moves the view of all. */
  drag(start) {
    const canvas = /** @type {HTMLElement} */ (start.target);
    if (!canvas.matches("canvas.following")) return;
    let last = start;
    canvas.setPointerCapture(start.pointerId);
    canvas.onlostpointercapture = () => (canvas.onpointermove = null);
    canvas.onpointermove = (event) => {
      for (const board of this.boards()) board.pan(last.clientX - event.clientX, last.clientY - event.clientY);
      last = event;
      this.requestDraw();
    };
  }

  boards() {
    return this.views.flatMap((view) => view.boards);
  }

  /** @param {number} index Of a scene. */
  open(index) {
    const scene = this.scenes[index];
    if (!scene) return;
    const { tracks } = scene;
    this.scene = index;
    this.setPlaying(false);
    this.sceneButtons.forEach((button, other) => button.setAttribute("aria-pressed", String(other === index)));
    // A lone track needs its title only if no button names it.
    const titled = this.scenes.length < 2 || tracks.length > 1;
    this.views = tracks.map((track) => new TrackView(track, titled, this.words.drag));
    this.tracks.replaceChildren(...this.views.map((view) => view.root));
    this.tracks.classList.toggle("single", tracks.length === 1);
    if (tracks.length === 1 && !this.views[0].layered) this.views[0].details.append(this.legend);
    else this.tracks.after(this.legend);
    this.difference = scene.difference;
    this.last = Math.max(...tracks.map((track) => track.frames.length)) - 1;
    this.controls.scrubber.max = String(this.last);
    this.controls.position.style.width = `${2 * String(this.last).length + 3}ch`;
    this.whole = this.views[0].layered || null;
    this.markTicks();
    this.show(scene.opening, false);
    this.layOut();
  }

  /** @param {number} index The heaviest weight that any track gives this frame. */
  weightAt(index) {
    const weights = this.views.map((view) => view.track.frames[index]?.[0]);
    if (index === this.difference) return "fault";
    return ["fault", "highlight", "normal"].find((weight) => weights.includes(weight)) ?? "routine";
  }

  /** @param {number} way */
  nextHighlight(way) {
    let index = this.at + way;
    while (index > 0 && index < this.last && !["highlight", "fault"].includes(this.weightAt(index))) index += way;
    return index;
  }

  markTicks() {
    const ticks = new Map();
    for (let index = 0; index <= this.last; index++) {
      const weight = this.weightAt(index);
      if (weight !== "highlight" && weight !== "fault") continue;
      const tick = element("i", weight);
      tick.style.left = `${(100 * index) / Math.max(this.last, 1)}%`;
      ticks.set(`${weight} ${Math.round((TICK_PLACES * index) / this.last)}`, tick);
    }
    this.controls.ticks.replaceChildren(...ticks.values());
  }

  layOut() {
    if (this.views.length === 0 || this.card.offsetWidth === 0) return;
    this.paint(this.palette);
    // One height for every caption, so that nothing beneath them moves from frame to frame.
    const tallest = Math.max(...this.views.map((view) => view.captionHeight()));
    const captionHeight = Math.min(tallest, SHARE.captionAtMost * innerHeight);
    for (const view of this.views) view.caption.style.minHeight = `${captionHeight}px`;
    // The boards take the height that the page and the rest of the player leave of one screen.
    for (const view of this.views) view.resize(LEAST_BOARD_PIXELS, this.whole);
    const [{ boards, panels, details }] = this.views;
    const beside = details.offsetTop === panels.offsetTop;
    const taken = Math.max(panels.offsetHeight, beside ? details.offsetHeight : 0);
    const spare = innerHeight - this.reserve() - this.card.offsetHeight + taken - 8;
    for (const view of this.views) view.resize(Math.max(spare, LEAST_BOARD_PIXELS), this.whole);
    // A board that does not fit needs the room more than the counters and the legend do.
    if (boards[0].following && spare < SHARE.largeBoardAtLeast * innerHeight) {
      for (const view of this.views) view.resize(SHARE.largeBoardAtLeast * innerHeight, this.whole);
    }
    this.controls.zoom.hidden = !this.views.some((view) => view.boards[0].oversized);
    this.controls.zoom.ariaPressed = String(!boards[0].following);
    this.draw(1);
  }

  zoom() {
    this.whole = this.views[0].boards[0].following;
    this.layOut();
  }

  /** @param {Palette} palette */
  paint(palette) {
    this.palette = palette;
    const entries = this.views.flatMap((view) => view.legend(palette));
    this.legend.replaceChildren(...new Map(entries.map((entry) => [entry.textContent, entry])).values());
    this.draw(1);
  }

  /** @param {number} progress */
  draw(progress) {
    for (const view of this.views) view.draw(this.palette, view.cursor.at === this.at ? progress : 1);
  }

  /** @param {number} index A move by hand, which pauses. */
  seek(index) {
    this.setPlaying(false);
    this.show(index, index === this.at + 1 && index <= this.last);
  }

  /**
   * @param {number} index
   * @param {boolean} animated
   */
  show(index, animated) {
    this.at = Math.max(0, Math.min(index, this.last));
    this.animated = animated && !this.reducedMotion.matches;
    this.shownAt = performance.now();
    for (const view of this.views) view.seek(this.at, !this.playing);
    this.controls.scrubber.value = String(this.at);
    this.controls.position.textContent = `${this.at} / ${this.last}`;
    this.showDifference();
    this.requestDraw();
  }

  showDifference() {
    const button = this.differenceButton;
    const here = this.at === this.difference;
    button.hidden = this.difference === null;
    button.classList.toggle("here", here);
    button.textContent = `≠ ${here ? this.words.differs : this.words.toDifference}`;
  }

  toggle() {
    this.setPlaying(!this.playing);
    if (this.playing) for (const board of this.boards()) board.centre = null;
    if (this.playing) this.show(this.at === this.last ? 0 : this.at + 1, this.at !== this.last);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    if (playing === this.playing) return;
    this.playing = playing;
    this.controls.setIcon(this.controls.play, playing ? "pause" : "play");
  }

  requestDraw() {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.tick();
    });
  }

  tick() {
    const hold = (/** @type {number} */ index) => HOLD_MS[this.weightAt(index)] / Number(this.controls.speed.value);
    let elapsed = performance.now() - this.shownAt;
    if (this.playing) {
      // At high speed several frames pass between two screen refreshes. A hidden tab owes none.
      elapsed = Math.min(elapsed, hold(this.at) + 100);
      let index = this.at;
      while (index < this.last && elapsed >= hold(index)) elapsed -= hold(index++);
      if (index === this.last) this.setPlaying(false);
      if (index !== this.at) {
        this.show(index, index === this.at + 1);
        this.shownAt -= elapsed;
      }
    }
    const progress = this.animated ? Math.min(elapsed / Math.min(MOTION_MS, hold(this.at)), 1) : 1;
    this.draw(progress);
    if (this.playing || progress < 1) this.requestDraw();
  }
}
