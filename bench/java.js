// Runs real programs through the page's Java translator and through the JDK, and compares them case by case.
//   node bench/java.js LIST [CASES]
// LIST is as for bench/web.js. The cases, 20 by default, are the first that `gridwit gen` makes.
// The JDK runs the programs unconfined.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

import { command, scratch } from "../tests/browser/browser.js";
import { build, run, summary, withJdk } from "../tests/java/support.js";

const [list, count = "20"] = process.argv.slice(2);
const seconds = 10;

const cases = new Map();
function casesOf(problem) {
  if (!cases.has(problem)) {
    const folder = join(scratch, problem);
    execFileSync(command, ["gen", problem, "--count", count, "--threads", "1", "--out", folder]);
    const names = readdirSync(folder).filter((name) => name.endsWith(".in"));
    cases.set(problem, names.map((name) => readFileSync(join(folder, name), "utf8")));
  }
  return cases.get(problem);
}

const programs = readFileSync(list, "utf8").trim().split("\n").map((row) => {
  const [problem, path] = row.split(row.includes("\t") ? "\t" : / +/);
  return { path, text: new TextDecoder().decode(readFileSync(path)), inputs: casesOf(problem) };
});

const totals = {};
withJdk(programs, seconds * 1000).forEach(({ refused, runs }, at) => {
  const { path, text, inputs } = programs[at];
  const { program, unsupported } = build(text);
  const counts = {};
  const note = (outcome) => [counts, totals].forEach((all) => (all[outcome] = (all[outcome] ?? 0) + 1));
  if (!program) note(refused ? "programs that both refuse" : `programs not translated: ${unsupported.reason.en}`);
  else if (refused) note("DIFFERENT");
  for (const [number, wanted] of (program && runs ? runs : []).entries()) {
    const got = wanted.failure === "time_limit" ? wanted : summary(run(program, inputs[number], { seconds }));
    if (got.failure === "time_limit") note("cases out of time");
    else if (got.unsupported) note(`cases refused: ${got.unsupported.reason.en}`);
    else note(isDeepStrictEqual(got, wanted) ? "equal cases" : "DIFFERENT");
  }
  console.log(path, JSON.stringify(counts));
});
console.log(totals);
if (totals.DIFFERENT) process.exitCode = 1;
