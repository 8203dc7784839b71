// What a check or a run has found, as cards.
/** @import { Checked, Failure, Ran, Section, Text } from "../engine/protocol.js" */
/** @import { Child } from "./dom.js" */
import { button, copyButton, make, verbatim } from "./dom.js";
import { say } from "./messages.js";

/**
 * @typedef {object} Actions
 * @property {string} text The program that was checked.
 * @property {(line: number) => void} goTo
 * @property {(input: string) => void} run
 * @property {(input: string) => void} explore
 * @property {(() => void) | null} checkLonger Null if the check had time to spare.
 * @property {HTMLElement} fixControls
 */

/** The fact of a known mistake that would give its fix away. */
const isAdvice = (/** @type {[Text, Text]} */ [label]) => label.en === "How to mend it";

/** @type {(title: Text) => Text} A mistake's id means nothing to a student. */
const withoutId = ({ en, ko }) => ({ en: en.replace(/[\w-]+ \((.*)\)$/, "$1"), ko: ko.replace(/ \([\w-]+\)$/, "") });

/** @type {(tone: "good" | "bad" | "neutral", badge: string, title: Text) => HTMLElement} */
const verdict = (tone, badge, title) => make("h2", `verdict ${tone}`, make("span", "badge", badge), title);

/** @type {(title: Text, content: Text | string, tone?: string, control?: Child) => HTMLElement} */
function box(title, content, tone = "", control = null) {
  return make("div", `box ${tone}`, make("div", "head", make("h3", "", title), control), verbatim(content));
}

/** @type {(expected: string, output: string, right: boolean) => HTMLElement[]} */
function outputs(expected, output, right) {
  const got = box(say.yourOutput, output.trim() ? output.trimEnd() : say.nothing, right ? "good" : "bad");
  got.classList.toggle("long", !/^-?\d{1,8}$/.test(output.trim()));
  return [box(say.rightAnswer, expected.trimEnd(), "good"), got];
}

/** @param {string} patch A unified diff. It is shown with one line around each change, as the editor is beside it. */
function diffView(patch) {
  const all = patch.split("\n").slice(2).filter((line) => /^[-+@ ]/.test(line));
  const near = (/** @type {number} */ at) => all.slice(Math.max(at - 1, 0), at + 2).some((line) => /^[-+]/.test(line));
  const lines = all.map((line, at) => ({ sign: line[0], code: line.slice(1), at, gap: at > 0 && !near(at - 1) }))
    .filter(({ sign, at }) => sign !== "@" && near(at));
  const indent = Math.min(...lines.map(({ code }) => code.search(/\S/)).filter((depth) => depth >= 0));
  const rows = lines.flatMap(({ sign, code, gap }, index) => [
    gap && index > 0 && make("span", "", "  ⋮\n"),
    make(/** @type {const} */ ({ "+": "ins", "-": "del" })[sign] ?? "span", "", `${sign} ${code.slice(indent)}\n`),
  ]);
  return make("pre", "diff", ...rows);
}

/** @type {(facts: [Text, Text][]) => Child} */
const factList = (facts) => facts.length > 0
  && make("dl", "", ...facts.flatMap(([label, value]) => [make("dt", "", label), make("dd", "", value)]));

/** @param {Section} section */
function sectionView({ kind, title, body, facts }) {
  const text = kind === "paragraph" ? make("p", "", body) : verbatim(body, "quote");
  return make("div", "section", title.en && make("h3", "", facts.some(isAdvice) ? withoutId(title) : title),
    body.en && (kind === "diff" ? diffView(body.en) : text),
    factList(facts.filter((fact) => !isAdvice(fact))));
}

/** @type {(line: number, actions: Pick<Actions, "text" | "goTo">, tone: string) => HTMLElement} */
function lineButton(line, { text, goTo }, tone) {
  const control = button(`line ${tone}`, make("b", "", say.line(line)), () => goTo(line));
  control.append(make("code", "", text.split("\n")[line - 1]?.trim().slice(0, 200)));
  return control;
}

/** @type {(actions: Actions) => Child} */
const longerButton = ({ checkLonger }) => checkLonger && button("", say.checkLonger, checkLonger);

/** @type {(checked: Checked, actions: Actions) => HTMLElement} */
function counterexampleCard({ record: { input = "", expected = "", got = "" } }, actions) {
  return make("section", "card",
    make("div", "boxes",
      box(say.counterexample, input.trimEnd(), "wide", copyButton(say.copyInput, () => input)),
      ...outputs(expected, got, false)),
    make("div", "row links",
      button("plain link", say.runThis, () => actions.run(input)),
      button("plain link", say.exploreThis, () => actions.explore(input))));
}

/** @type {(checked: Checked, actions: Actions) => Child} All that gives the fix away. */
function fixView({ sections, fixSections, fixed }, actions) {
  const advice = factList(sections.flatMap(({ facts }) => facts.filter(isAdvice)));
  if (fixed === null && !advice) return null;
  // The full reason repeats the hint, which stands above it.
  const views = fixSections.map((section) => {
    if (section.kind === "diff") return sectionView(section);
    const { en, ko } = section.body;
    const hint = sections.find(({ body }) => body.en && en.startsWith(body.en) && ko.startsWith(body.ko))?.body;
    return make("p", "", { en: en.slice(hint?.en.length).trim(), ko: ko.slice(hint?.ko.length).trim() });
  });
  return make("details", "fix", make("summary", "", fixed === null ? say.showAdvice : say.showFix),
    advice, ...views, fixed !== null && actions.fixControls);
}

/** @type {(checked: Checked, actions: Actions) => Child} */
function causeCard(checked, actions) {
  const { fixed, stopped } = checked;
  // The counterexample has a card of its own.
  const sections = checked.sections.slice(checked.sections.findIndex(({ kind }) => kind === "values") + 1);
  // The debugger's reasons follow its listing. They are about the lines, so they come before the judge's.
  const listing = sections.findIndex(({ kind }) => kind === "source");
  const reasons = [...sections.slice(listing + 1), ...sections.slice(0, Math.max(listing, 0))];
  const { lines, tone } = linesOf(checked);
  if (reasons.length + lines.length === 0 && !stopped) return null;
  return make("section", "card cause",
    lines.length > 1 && fixed === null && make("h3", "", say.suspects),
    ...lines.map((line) => lineButton(line, actions, tone)),
    ...reasons.map(sectionView),
    stopped && make("p", "quiet", say.stoppedLate),
    fixed === null && longerButton(actions),
    fixView(checked, actions));
}

/** @type {(checked: Checked) => {lines: number[], tone: "fault" | "doubt"}} The lines to mark. */
export function linesOf({ record, sections, fixed }) {
  if (record.verdict !== "CE") return { lines: record.lines ?? [], tone: fixed === null ? "doubt" : "fault" };
  const place = /main\.\w+(?:", line (\d+)|:(\d+)(?::\d+)?(?:: (?:fatal )?error|$))/im.exec(sections[0]?.body.en ?? "");
  return { lines: place ? [Number(place[1] ?? place[2])] : [], tone: "fault" };
}

/** @type {(checked: Checked, actions: Actions) => Child[]} */
export function checkedCards(checked, actions) {
  const { record, verdictName, sections } = checked;
  if (record.verdict !== "AC") {
    return [verdict("bad", record.verdict, verdictName),
      record.input && counterexampleCard(checked, actions), causeCard(checked, actions)];
  }
  if (record.conclusive) {
    return [verdict("good", "AC", verdictName), make("section", "card", ...sections.map(sectionView))];
  }
  return [verdict("neutral", "?", verdictName), make("section", "card",
    make("p", "", say.inconclusive(record.cases)), longerButton(actions))];
}

/** @type {(failure: Failure, actions: Pick<Actions, "text" | "goTo">) => Child[]} None of these is a verdict. */
export function failureCards({ error, unsupported }, actions) {
  if (!unsupported) {
    return [verdict("neutral", error ? "!" : "■", error ? say.failed : say.stopped),
      make("section", "card", make("p", "", error ?? say.stoppedEarly))];
  }
  const { line, reason, command } = unsupported;
  return [verdict("neutral", "?", say.unsupported), make("section", "card cause",
    line !== null && lineButton(line, actions, "doubt"),
    make("p", "", reason),
    make("p", "quiet", say.unsupportedMore),
    make("p", "", say.useCommand),
    box(say.command, command, "command", copyButton(say.copyCommand, () => command)))];
}

/** @type {(ran: Ran) => Child[]} */
export function ranCards({ verdict: code, verdictName, expected, output, errorOutput, seconds, warnings }) {
  const right = code === "AC";
  const heading = verdict(right ? "good" : "bad", right ? "✓" : code, right ? say.sameOutput : verdictName);
  if (code !== "CE") heading.append(make("small", "", say.seconds(seconds)));
  return [heading,
    code !== "CE" && make("div", "boxes", ...outputs(expected, output, right)),
    errorOutput && box(say.errorOutput, errorOutput.trimEnd()),
    ...warnings.map((warning) => make("p", "notice", say.placed(warning)))];
}
