// The names and examples that the page offers. They are here so that it can open before the core has loaded.
/** @import { Language, Text } from "../engine/protocol.js" */
import board from "examples/2048.txt" with { type: "text" };
import field from "examples/castle.txt" with { type: "text" };
import maze from "examples/maze.txt" with { type: "text" };
import wrongC from "examples/wrong_door.c" with { type: "text" };
import wrongJava from "examples/wrong_keys.java" with { type: "text" };
import wrongCpp from "examples/wrong_merge.cpp" with { type: "text" };
import wrongJavaScript from "examples/wrong_range.js" with { type: "text" };
import wrongPython from "examples/wrong_tie.py" with { type: "text" };
import { say } from "./messages.js";

export const PUZZLE_NAMES = ["maze", "castle", "2048"];

/** @type {Record<string, {title: Text | string, example: string}>} */
export const PUZZLES = {
  maze: { title: say.maze, example: maze },
  castle: { title: say.castle, example: field },
  2048: { title: "2048", example: board },
};

/** @typedef {{number: string, title: Text | string, puzzle: string, options: Record<string, string>}} Problem */

/** @type {Problem[]} */
export const PROBLEMS = [
  { number: "1194", title: say.mazeProblem, puzzle: "maze", options: {} },
  { number: "17135", title: say.castle, puzzle: "castle", options: {} },
  { number: "12100", title: "2048 (Easy)", puzzle: "2048", options: {} },
  { number: "12094", title: "2048 (Hard)", puzzle: "2048", options: { moves: "10" } },
];

export const problemNumbered = (/** @type {unknown} */ wanted) => PROBLEMS.find(({ number }) => number === wanted);

/** @type {Record<Language, {name: string, files: RegExp, problem: string, example: string}>} */
export const LANGUAGES = {
  "python": { name: "Python", files: /\.py$/i, problem: "17135", example: wrongPython },
  "java": { name: "Java", files: /\.java$/i, problem: "1194", example: wrongJava },
  "c++": { name: "C++", files: /\.(cpp|cc|cxx)$/i, problem: "12100", example: wrongCpp },
  "c": { name: "C", files: /\.c$/, problem: "1194", example: wrongC },
  "javascript": { name: "JavaScript", files: /\.js$/i, problem: "17135", example: wrongJavaScript },
};

export const languageIds = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/**
 * An example opens with two lines of comment that speak of the command. These take their place.
 * @type {(language: Language, locale: "en" | "ko") => string}
 */
export function exampleProgram(language, locale) {
  const { problem, example } = LANGUAGES[language];
  const [first, second] = say.exampleComment(problem)[locale].split("\n");
  return example.replace(/^(\S+) .*\n.*/, `$1 ${first}\n$1 ${second}`);
}

/** @param {string} text An example is known by its first line, so it stays one when it is edited. */
export function isExample(text) {
  const first = text.slice(0, text.indexOf("\n") + 1);
  const examples = languageIds.flatMap((id) => [exampleProgram(id, "en"), exampleProgram(id, "ko")]);
  return first !== "" && examples.some((example) => example.startsWith(first));
}
