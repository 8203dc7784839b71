// "Check my program": the button, its progress, the result with its fix, and "Run on this input".
/** @import { Engine } from "../engine/client.js" */
/** @import { Checked, Failure, Language, ProgramRequest, Progress } from "../engine/protocol.js" */
/** @import { Problem } from "./catalogue.js" */
import { mountReplay } from "../../src/replay/page/replay.js";
import { checkedCards, failureCards, linesOf, ranCards } from "./cards.js";
import { LANGUAGES, PUZZLES, languageIds, problemNumbered } from "./catalogue.js";
import { announce, button, byId, copyButton, fill, make, reveal, showBusy } from "./dom.js";
import { draft, saveDraft } from "./drafts.js";
import { LIMITS, say } from "./messages.js";
import { ProgramPane } from "./program.js";
import { Task } from "./task.js";

const SECONDS = { usual: 60, longer: 300 };

export class CheckView {
  /**
   * @param {Engine} engine
   * @param {(puzzle: string, options: Record<string, string>, input: string) => void} explore
   */
  constructor(engine, explore) {
    this.explore = explore;
    /** @type {{request: ProgramRequest, checked?: Checked} | null} The result on screen, and what it is of. */
    this.shown = null;
    /** @type {ReturnType<typeof mountReplay> | undefined} */
    this.replay = undefined;
    this.stage = "";
    this.stale = make("p", "notice", say.stale);
    this.checking = new Task(engine, (busy) => {
      showBusy(byId("go"), byId("stop"), busy);
      byId("progress").hidden = !busy;
    });
    this.running = new Task(engine, (busy) => showBusy(byId("run-go"), byId("run-stop"), busy));
    this.program = new ProgramPane(engine, { changed: () => this.compare(), replaced: () => this.clear() });
    this.input = /** @type {HTMLTextAreaElement} */ (byId("run-input"));
    this.input.value = draft("runInput") ?? "";
    this.input.oninput = () => saveDraft({ runInput: this.input.value });
    this.applyButton = button("primary", say.apply, () => this.toggleFix());
    this.againButton = button("primary", say.checkAgain, () => this.check());
    this.fixControls = make("div", "row", this.againButton, this.applyButton,
      copyButton(say.copyFixed, () => this.shown?.checked?.fixed ?? "", say.copyFixed));

    byId("go").onclick = () => this.check();
    byId("stop").onclick = () => this.checking.stop();
    byId("run-go").onclick = () => this.run();
    byId("run-stop").onclick = () => this.running.stop();
    byId("run").ontoggle = () => {
      if (this.program.problem) this.input.value ||= PUZZLES[this.program.problem.puzzle].example;
    };
    byId("try").onclick = () => this.tryExample(this.program.language ?? "python");
    byId("examples").append(...languageIds.map((id) => button("chip", LANGUAGES[id].name, () => this.tryExample(id))));
  }

  /** What Ctrl-Enter does. */
  submit() {
    return byId("run").contains(document.activeElement) ? this.run() : this.check();
  }

  /** @param {Language} language */
  tryExample(language) {
    this.program.loadExample(language);
    saveDraft({ counterexample: "" });
    return this.check();
  }

  clear() {
    this.checking.cancel();
    this.running.cancel();
    this.shown = null;
    this.replay?.destroy();
    this.program.editor.mark([]);
    for (const id of ["result", "check-replay", "run-result"]) fill(byId(id));
    byId("welcome").hidden = false;
  }

  async check(seconds = SECONDS.usual) {
    const request = await this.program.request();
    if (!request || this.checking.running) return;
    // The button that was pressed may be about to go.
    if (!this.program.editor.view.hasFocus) byId("go").focus({ preventScroll: true });
    this.clear();
    byId("welcome").hidden = true;
    this.stage = "";
    const first = draft("counterexample") || undefined;
    const start = performance.now();
    const pending = this.checking.call("check", { ...request, first, seconds }, (progress) => {
      // The debugger shrinks cases too, but the counterexample is on screen by then.
      this.showProgress(this.shown ? { ...progress, stage: "debugging" } : progress);
      if (progress.partial) this.show(request, { ...progress.partial, stopped: undefined });
    });
    this.showProgress({ stage: "loading" });
    reveal(byId("findings"));
    const result = await pending;
    if (!result) return;
    const hurried = !result.record?.conclusive || (performance.now() - start) / 1000 > 0.9 * seconds;
    if (result.record) this.show(request, result, hurried && seconds < SECONDS.longer);
    else this.showFailure(request, result);
    announce(result.verdictName ?? (result.unsupported ? say.unsupported : result.error ?? say.stopped));
  }

  /** @param {Progress} progress */
  showProgress({ stage, cases, variants }) {
    const [count, phrase] = stage === "debugging" ? [variants, say.editsTried] : [cases, say.casesTried];
    fill(byId("count"), count ? phrase(count) : null);
    if (stage === this.stage) return;
    this.stage = stage;
    fill(byId("stage"), say.stages[stage]);
    announce(say.stages[stage]);
  }

  /** @type {(request: ProgramRequest, checked: Checked, offerLonger?: boolean) => void} */
  show(request, checked, offerLonger = false) {
    const { number, title, puzzle, options } = /** @type {Problem} */ (problemNumbered(request.problem));
    const cards = checkedCards(checked, {
      text: request.text,
      goTo: (line) => this.goTo(line),
      run: (input) => this.run(input),
      explore: (input) => this.explore(puzzle, options, input),
      checkLonger: offerLonger ? () => this.check(SECONDS.longer) : null,
      fixControls: this.fixControls,
    });
    // The counterexample and the replay came early. They may be in use, so they stay.
    const early = this.shown?.checked && this.shown.checked.record.input === checked.record.input;
    const open = byId("result").querySelector("details")?.open;
    if (early) {
      byId("result").querySelector(".cause")?.remove();
      byId("result").append(...make("div", "", cards.at(-1)).children);
      byId("result").querySelector("details")?.toggleAttribute("open", Boolean(open));
    } else {
      fill(byId("result"), this.stale, ...cards);
      byId("result").querySelector(".verdict")?.append(make("small", "", `${number} `, title));
      this.replay?.destroy();
      // How other plans score is left to the other view.
      const report = checked.report && { ...checked.report, cases: [{ ...checked.report.cases[0], tables: [] }] };
      if (report) this.replay = mountReplay(byId("check-replay"), report, { reserve: () => 16 });
    }
    if (checked.record.input) saveDraft({ counterexample: checked.record.input });
    this.shown = { request, checked };
    this.compare();
    const [line] = linesOf(checked).lines;
    if (line && this.stale.hidden) this.program.editor.scrollTo(line);
  }

  /** @type {(request: ProgramRequest, failure: Failure) => void} */
  showFailure(request, failure) {
    this.replay?.destroy();
    fill(byId("result"), this.stale, ...failureCards(failure, { text: request.text, goTo: (line) => this.goTo(line) }));
    this.shown = { request };
    this.compare();
    const line = failure.unsupported?.line;
    if (!line || !this.stale.hidden) return;
    this.program.editor.mark([line], "doubt");
    this.program.editor.scrollTo(line);
  }

  /** @param {number} line */
  goTo(line) {
    this.program.editor.goTo(line);
    reveal(byId("program"));
  }

  /** Makes the marks and the fix's buttons agree with the text, however it came about: Ctrl-Z undoes a fix too. */
  compare() {
    if (!this.shown) return;
    const { request, checked } = this.shown;
    const { editor, problemNumber, language } = this.program;
    const [same, mended] = [editor.text === request.text, editor.text === checked?.fixed];
    this.stale.hidden = mended || (same && problemNumber === request.problem && language === request.language);
    if (!checked) return;
    const { lines, tone } = linesOf(checked);
    if (same) editor.mark(lines, tone);
    if (mended) editor.mark(addedLines(checked.record.patch ?? ""), "mended");
    fill(this.applyButton, mended ? say.undo : say.apply);
    this.applyButton.className = mended ? "" : "primary";
    this.applyButton.disabled = !same && !mended;
    this.againButton.hidden = same;
  }

  toggleFix() {
    const { request, checked } = this.shown ?? {};
    if (!request || typeof checked?.fixed !== "string") return;
    const applying = this.program.editor.text === request.text;
    this.program.editor.replace(applying ? checked.fixed : request.text);
    this.program.editor.scrollTo(checked.record.lines[0] ?? 1);
    if (applying) announce(say.applied);
  }

  /** @param {string} [given] In place of what the box holds. */
  async run(given) {
    if (given !== undefined) {
      this.input.value = given;
      saveDraft({ runInput: given });
      byId("run").toggleAttribute("open", true);
      byId("run-go").focus({ preventScroll: true });
    }
    const [place, input] = [byId("run-result"), this.input.value];
    if (input.length > LIMITS.input) return fill(place, make("p", "notice bad", say.tooLong(LIMITS.input)));
    const request = await this.program.request();
    if (!request || this.running.running) return undefined;
    fill(place, make("p", "progress", say.running));
    byId("run").scrollIntoView({ block: "nearest" });
    const ran = await this.running.call("run", { ...request, input });
    if (!ran) return undefined;
    if (ran.error) fill(place, make("p", "notice bad", say.placed(ran.error)));
    else if (ran.verdict) fill(place, ...ranCards(ran));
    else fill(place, ...failureCards(ran, { text: request.text, goTo: (line) => this.goTo(line) }));
    return byId("run").scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} patch The numbers, in the patched text, of the lines that it adds. */
function addedLines(patch) {
  const added = [];
  let number = 0;
  for (const line of patch.split("\n").slice(2)) {
    if (line[0] === "@") number = Number(/\+(\d+)/.exec(line)?.[1]);
    if (line[0] === "+") added.push(number);
    if (line[0] === "+" || line[0] === " ") number++;
  }
  return added;
}
