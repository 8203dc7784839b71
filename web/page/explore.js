// "Solve and explore": an input as text or a drawing, its answer and replay, and the link that carries it.
/** @import { Engine } from "../engine/client.js" */
/** @import { PuzzleRequest, Shown } from "../engine/protocol.js" */
import { mountReplay } from "../../src/replay/page/replay.js";
import { PUZZLES, PUZZLE_NAMES } from "./catalogue.js";
import {
  announce, byId, copyButton, field, fill, make, notify, numberInput, option, radioGroup, reveal, showBusy, verbatim,
} from "./dom.js";
import { draft, saveDraft } from "./drafts.js";
import { Drawing } from "./drawing.js";
import { Game } from "./game.js";
import { LIMITS, say } from "./messages.js";
import { Task } from "./task.js";

const MOST_UNDONE = 30;

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @type {(puzzle: string, values: Record<string, string>) => HTMLElement[]} Each control is named as its option. */
function optionFields(puzzle, values) {
  /** @type {(control: Control, name: string, usual: string) => Control} */
  const named = (control, name, usual) => Object.assign(control, { name, value: values[name] ?? usual });
  if (puzzle === "castle") return [field(say.archers, named(numberInput(3, 1, 10_000), "archers", "3"))];
  if (puzzle === "2048") {
    const counts = new Set([...Array.from({ length: 20 }, (_, index) => String(index + 1)), values.moves ?? "5"]);
    counts.delete("unlimited");
    const choices = [...counts].map((count) => option(count, count));
    return [field(say.moves, named(make("select", "", ...choices, option("unlimited", say.unlimited)), "moves", "5"))];
  }
  const goals = make("select", "", option("", say.goalOfInput), option("all-keys", say.goalAllKeys));
  const split = Object.assign(make("input", ""), { type: "checkbox", name: "split-start" });
  split.checked = split.name in values;
  return [field(say.goal, named(goals, "goal", "")), make("label", "field", split, say.splitStart)];
}

const parsed = (/** @type {string} */ query) => Object.fromEntries(new URLSearchParams(query));

export class ExploreView {
  /** @param {Engine} engine */
  constructor(engine) {
    this.puzzle = "";
    this.timer = 0;
    /** @type {string[]} The input as it was at each pause, to undo. The last is the latest. */
    this.earlier = [];
    /** @type {{request: PuzzleRequest, shown: Shown} | null} The request is of the first case, as the core wrote it. */
    this.solved = null;
    /** @type {ReturnType<typeof mountReplay> | undefined} */
    this.replay = undefined;
    this.solving = new Task(engine, (busy) => {
      showBusy(byId("solve"), byId("solve-stop"), busy);
      byId("solving").hidden = !busy;
    });
    this.text = /** @type {HTMLTextAreaElement} */ (byId("input"));
    this.cases = /** @type {HTMLSelectElement} */ (byId("case"));
    this.drawing = new Drawing(byId("drawing"), (text) => this.edit(text));
    this.game = new Game(byId("game"), engine, (plan) => this.compare(plan));
    this.showPuzzle = radioGroup(byId("puzzles"), PUZZLE_NAMES.map((name) => [name, PUZZLES[name].title]),
      (puzzle) => {
        this.open(puzzle);
        this.save();
      });

    this.text.oninput = byId("options").oninput = () => this.edit(this.text.value);
    this.text.onpaste = (event) => this.refuse(event.clipboardData?.getData("text") ?? "") && event.preventDefault();
    this.cases.onchange = () => this.watch(this.solved?.shown.report, this.cases.selectedIndex);
    byId("copy-input").append(copyButton(say.copyInput, () => this.text.value));
    byId("sample").onclick = () => this.load(PUZZLES[this.puzzle].example);
    byId("undo").onclick = () => this.undo();
    byId("as-text").onclick = () => this.setDrawing(false);
    byId("as-drawing").onclick = () => this.setDrawing(true);
    byId("watch").onclick = () => this.watch(this.solved?.shown.report, this.cases.selectedIndex);
    byId("play").onclick = () => this.play();
    byId("solve").onclick = () => this.submit();
    byId("solve-stop").onclick = () => this.solving.stop();
  }

  /** @param {string} query What follows "?" in a link. A link leaves the draft alone until something is changed. */
  enter(query) {
    const { puzzle, input, ...options } = parsed(query);
    const known = (/** @type {string | undefined} */ name) => PUZZLE_NAMES.find((key) => key === name);
    if (known(puzzle) && input) this.open(puzzle, options, input);
    else if (!this.puzzle) this.open(known(draft("puzzle")) ?? "maze");
    if (query && !(known(puzzle) && input)) {
      this.solving.cancel();
      notify(byId("input-error"), say.badLink);
    }
  }

  /** @type {(puzzle: string, options?: Record<string, string>, input?: string) => void} */
  open(puzzle, options = parsed(draft(`${puzzle}Options`) ?? ""), input = draft(`${puzzle}Input`)) {
    this.puzzle = puzzle;
    this.showPuzzle(puzzle);
    fill(byId("options"), ...optionFields(puzzle, options));
    this.text.value = input ?? PUZZLES[puzzle].example;
    this.earlier = [];
    this.show(null);
    this.setDrawing(!byId("drawing").hidden);
    this.solve();
  }

  /** @returns {Record<string, string>} */
  get options() {
    const controls = [.../** @type {NodeListOf<HTMLInputElement>} */ (byId("options").querySelectorAll("[name]"))];
    return Object.fromEntries(controls.flatMap(({ type, name, value, checked }) => {
      if (type === "checkbox") return checked ? [[name, ""]] : [];
      return value ? [[name, value]] : [];
    }));
  }

  /** @param {string} text Whether it is too long, which is then said. */
  refuse(text) {
    if (text.length > LIMITS.input) notify(byId("input-error"), say.tooLong(LIMITS.input));
    return text.length > LIMITS.input;
  }

  save() {
    const { puzzle, options, text } = this;
    saveDraft({ puzzle, [`${puzzle}Input`]: text.value, [`${puzzle}Options`]: String(new URLSearchParams(options)) });
    if (location.hash.includes("?")) history.replaceState(null, "", "#explore");
  }

  /** @param {string} text */
  edit(text) {
    if (text !== this.text.value) this.text.value = text;
    this.save();
    byId("solved").inert = true;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.solve(), 350);
  }

  /** @param {string} text */
  load(text) {
    if (this.refuse(text)) return;
    this.edit(text);
    this.setDrawing(!byId("drawing").hidden);
  }

  undo() {
    if (this.earlier.length > 1 && this.earlier.at(-1) === this.text.value) this.earlier.pop();
    this.load(this.earlier.at(-1) ?? this.text.value);
  }

  /** @param {boolean} drawn */
  setDrawing(drawn) {
    byId("drawing").hidden = !drawn;
    this.text.hidden = byId("input-help").hidden = drawn;
    byId("as-text").setAttribute("aria-pressed", String(!drawn));
    byId("as-drawing").setAttribute("aria-pressed", String(drawn));
    if (drawn) this.drawing.load(this.puzzle, this.text.value, this.solved?.request.input);
  }

  async submit() {
    const error = await this.solve();
    reveal(byId("solution"));
    if (!error?.line || this.text.hidden) return;
    const before = this.text.value.split("\n").slice(0, error.line - 1);
    const at = before.join("").length + before.length + (error.column ?? 1) - 1;
    this.text.focus();
    this.text.setSelectionRange(at, at + 1);
  }

  async solve() {
    clearTimeout(this.timer);
    const { puzzle, options, text: { value: input } } = this;
    if (this.refuse(input)) return undefined;
    if (this.earlier.at(-1) !== input) this.earlier = [...this.earlier.slice(-MOST_UNDONE), input];
    byId("undo").setAttribute("aria-disabled", String(this.earlier.length < 2));
    const shown = await this.solving.call("show", { puzzle, options, input });
    if (!shown) return undefined;
    notify(byId("input-error"), input.trim() && shown.error ? say.placed(shown.error) : null);
    // The core's text of a case has its start split already.
    delete options["split-start"];
    this.show(shown.report ? { request: { puzzle, options, input: shown.input }, shown } : null);
    if (shown.report && input === this.text.value) this.setDrawing(!byId("drawing").hidden);
    return shown.error;
  }

  /** @param {ExploreView["solved"]} solved */
  show(solved) {
    this.solved = solved;
    this.replay?.destroy();
    byId("solved").inert = false;
    byId("solved").hidden = !solved;
    byId("unsolved").hidden = Boolean(solved);
    if (!solved) return;
    const { request, shown } = solved;
    fill(byId("answer"), answerCard(shown),
      ...[...shown.warnings, ...(shown.cases > 1 ? [say.firstCase(shown.cases)] : [])]
        .map((warning) => make("p", "notice", say.placed(warning))));
    const result = (/** @type {"en" | "ko"} */ locale) => `${say.answer[locale]}: ${shown.answer}`;
    if (shown.optimal) announce({ en: result("en"), ko: result("ko") });
    fill(this.cases, ...shown.report.cases.map((/** @type {any} */ { title }) => option("", title)));
    this.cases.hidden = shown.cases < 2;
    // Only a case that the core has read goes into a link, so a program never can.
    const link = () => `${location.href.split("#")[0]}${exploreAddress(request)}`;
    const linkable = request.input.length <= LIMITS.link;
    fill(byId("copy-link"), linkable ? copyButton(say.copyLink, link, say.copyLink) : make("small", "", say.noLink));
    this.game.load(request, shown);
    if (byId("game").hidden) this.watch(shown.report, 0);
    else this.game.restart();
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.replay?.destroy();
    byId("game").hidden = !playing;
    byId("watch").setAttribute("aria-pressed", String(!playing));
    byId("play").setAttribute("aria-pressed", String(playing));
  }

  /** @type {(report: unknown, index: number) => void} */
  watch(report, index) {
    this.setPlaying(false);
    const place = byId("explore-replay");
    // The answer stays in view, and so does the header where the input is beside it and not above.
    const reserve = () => {
      const [top, answerTop] = [place, byId("solution")].map((node) => node.getBoundingClientRect().top + scrollY);
      return top < innerHeight / 2 ? top : top - answerTop + 12;
    };
    this.replay = mountReplay(place, report, { case: index, reserve });
  }

  async play() {
    this.setPlaying(true);
    await this.game.start();
  }

  /** @param {string} plan */
  async compare(plan) {
    const shown = this.solved && await this.solving.call("show", { ...this.solved.request, plan });
    if (shown?.error) notify(byId("input-error"), shown.error);
    if (!shown?.report) return;
    this.watch(shown.report, 0);
    byId("watch").focus();
  }
}

/** @param {PuzzleRequest} request */
export function exploreAddress({ puzzle, options, input }) {
  return `#explore?${new URLSearchParams({ puzzle, ...options, input })}`;
}

/** @param {Shown} shown */
function answerCard({ answer, plan, optimal }) {
  const none = plan === null ? say.noPlan : say.emptyPlan;
  return make("section", "card answer",
    make("div", "", make("h3", "", optimal ? say.answer : say.bestSoFar), make("strong", "", String(answer ?? "?"))),
    answer !== null && make("div", "plan", make("h3", "", say.bestPlan), plan ? verbatim(plan) : make("p", "", none)),
    plan && copyButton(say.copyPlan, () => plan));
}
