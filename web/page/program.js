// The student's program: the editor, its problem and language, files, examples and the draft.
/** @import { Engine } from "../engine/client.js" */
/** @import { Language, ProgramRequest, Text } from "../engine/protocol.js" */
import { LANGUAGES, PROBLEMS, exampleProgram, isExample, languageIds, problemNumbered } from "./catalogue.js";
import { byId, copyButton, locale, make, notify, option, radioGroup, setText } from "./dom.js";
import { draft, saveDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { LIMITS, say } from "./messages.js";
import { Task } from "./task.js";

const asLanguage = (/** @type {string | undefined} */ name) => languageIds.find((id) => id === name) ?? null;
const complain = (/** @type {Text | null} */ text) => notify(byId("program-error"), text);

/** @type {(text: Text, control: {focus(): void} | null) => null} */
function missing(text, control) {
  complain(text);
  control?.focus();
  return null;
}

export class ProgramPane {
  /**
   * @param {Engine} engine
   * @param {{changed(): void, replaced(): void}} listener `replaced`: it is another program now.
   */
  constructor(engine, listener) {
    this.engine = engine;
    this.listener = listener;
    this.timer = 0;
    this.loading = new Task(engine);
    /** @type {Language | null} */
    this.preloaded = null;
    /** @type {Language | null} */
    this.detected = null;
    this.select = /** @type {HTMLSelectElement} */ (byId("language"));
    this.select.append(option("", say.automatic), ...languageIds.map((id) => option(id, LANGUAGES[id].name)));
    this.select.value = asLanguage(draft("language")) ?? "";
    this.select.onchange = () => this.changed();
    // None is chosen at first: a verdict on the wrong problem would mislead.
    this.problem = problemNumbered(draft("problem"));
    this.showProblem = radioGroup(byId("problems"),
      PROBLEMS.map(({ number, title }) => [number, make("small", "", number), title]),
      (number) => {
        this.problem = problemNumbered(number);
        this.changed();
      });
    this.editor = new Editor(byId("editor"), draft("program") ?? "", {
      changed: (pastedOver) => {
        if (pastedOver || !this.editor.text) {
          this.select.value = "";
          listener.replaced();
          this.preload();
        }
        this.changed();
      },
      refused: () => complain(say.tooLong(LIMITS.program)),
    });
    byId("copy-program").append(copyButton(say.copyProgram, () => this.editor.text));
    byId("restore").onclick = () => this.restore();
    this.show();
    this.detect();
  }

  get problemNumber() {
    return this.problem?.number ?? "";
  }

  get language() {
    return asLanguage(this.select.value) ?? this.detected;
  }

  changed() {
    complain(null);
    saveDraft({ program: this.editor.text, problem: this.problemNumber, language: this.select.value });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.detect(), 300);
    this.show();
    this.listener.changed();
  }

  show() {
    this.showProblem(this.problemNumber);
    setText(this.select.options[0], this.detected ? say.detected(LANGUAGES[this.detected].name) : say.automatic);
    byId("empty").hidden = this.editor.text !== "";
    byId("no-jdk").hidden = this.language !== "java";
    byId("restore").hidden = !draft("keptProgram");
    this.editor.highlight(this.language);
  }

  async detect() {
    const { text } = this.editor;
    const { language } = await this.engine.call({ job: "detect", text });
    if (text === this.editor.text) this.detected = language;
    this.show();
  }

  /** A program that was just brought in is about to be checked, so its language starts to load. */
  async preload() {
    await this.detect();
    const { language } = this;
    if (!language || language === this.preloaded) return;
    this.preloaded = language;
    await this.loading.call("load", { language });
  }

  /** @returns {Promise<ProgramRequest | null>} Null after it has said what is missing. */
  async request() {
    await this.detect();
    const { problem, language, editor: { text } } = this;
    if (language !== this.preloaded) this.loading.cancel();
    if (!text.trim()) return missing(say.noProgram, this.editor.view);
    if (!problem) return missing(say.noProblem, byId("problems").querySelector("input"));
    return language ? { problem: problem.number, language, text } : missing(say.noLanguage, this.select);
  }

  /**
   * Puts another program in the editor. If the one there is the student's own, it is kept.
   * @type {(text: string, language: string, problem: string) => void}
   */
  load(text, language, problem) {
    const old = this.editor.text;
    if (old.trim() && old !== text && !isExample(old)) {
      saveDraft({ keptProgram: old, keptLanguage: this.select.value, keptProblem: this.problemNumber });
    }
    this.editor.replace(text);
    this.editor.scrollTo(1);
    this.select.value = asLanguage(language) ?? "";
    this.problem = problemNumbered(problem) ?? this.problem;
    this.listener.replaced();
    this.changed();
  }

  /** @param {Language} language */
  loadExample(language) {
    this.load(exampleProgram(language, locale()), language, LANGUAGES[language].problem);
  }

  restore() {
    const [text, language, problem] = ["keptProgram", "keptLanguage", "keptProblem"].map((name) => draft(name) ?? "");
    saveDraft({ keptProgram: "" });
    this.load(text, language, problem);
    this.editor.view.focus();
  }

  /** @type {(name: string, text: string) => void} A file's name may tell its language and its problem. */
  loadFile(name, text) {
    const problem = name.match(/\d+/g)?.find(problemNumbered) ?? "";
    this.load(text, languageIds.find((id) => LANGUAGES[id].files.test(name)) ?? "", problem);
    this.preload();
  }
}
