// The program's editor: CodeMirror, with marked lines and a limit on length. Tab is left to the browser.
/** @import { Language } from "../engine/protocol.js" */
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { labelled } from "./dom.js";
import { LIMITS, say } from "./messages.js";

/** @type {import("@codemirror/state").Extension} */
const PLAIN_TEXT = [];
const GRAMMARS = {
  "python": pythonLanguage, "java": javaLanguage, "c++": cppLanguage, "c": cppLanguage,
  "javascript": javascriptLanguage,
};

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (self) => EditorView.decorations.from(self),
});

export class Editor {
  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {{changed(pastedOver: boolean): void, refused(): void}} listener `pastedOver`: a paste replaced it all.
   */
  constructor(parent, text, listener) {
    this.grammar = new Compartment();
    this.view = new EditorView({
      doc: text,
      extensions: [
        lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    "), marks,
        syntaxHighlighting(classHighlighter), this.grammar.of(PLAIN_TEXT),
        // Ctrl-Enter belongs to the page.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
        // So does a dropped file, whose encoding the core works out.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorState.changeFilter.of(({ newDoc, docChanged }) => {
          if (!docChanged || newDoc.length <= LIMITS.program) return true;
          listener.refused();
          return false;
        }),
        EditorView.updateListener.of(({ docChanged, transactions, startState }) => {
          const { from, to } = startState.selection.main;
          const pasted = transactions.some((transaction) => transaction.isUserEvent("input.paste"));
          if (docChanged) listener.changed(pasted && to - from === startState.doc.length);
        }),
      ],
    });
    parent.prepend(this.view.dom);
    labelled(this.view.contentDOM, say.program);
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * One step of the history, which touches only the part that differs.
   * @param {string} wanted
   */
  replace(wanted) {
    const [old, text] = [this.text, this.view.state.toText(wanted).toString()];
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head++;
    while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      annotations: isolateHistory.of("full"),
    });
  }

  /** @param {Language | null} language */
  highlight(language) {
    const grammar = language ? GRAMMARS[language] : PLAIN_TEXT;
    if (grammar === this.grammar.get(this.view.state)) return;
    this.view.dispatch({ effects: this.grammar.reconfigure(grammar) });
  }

  /**
   * @param {number[]} lines From 1. They replace the marks so far.
   * @param {"fault" | "doubt" | "mended"} [kind]
   */
  mark(lines, kind = "fault") {
    const { doc } = this.view.state;
    const ranges = lines.filter((line) => line >= 1 && line <= doc.lines)
      .map((line) => Decoration.line({ class: `marked ${kind}` }).range(doc.line(line).from));
    this.view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }

  /** @param {number} line Scrolls the editor to it, but not the page. */
  scrollTo(line) {
    const { state, scrollDOM } = this.view;
    const { top } = this.view.lineBlockAt(state.doc.line(Math.min(line, state.doc.lines)).from);
    scrollDOM.scrollTo(0, top - scrollDOM.clientHeight / 2);
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    const anchor = from + text.length - text.trimStart().length;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }
}
