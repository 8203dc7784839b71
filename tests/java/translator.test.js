// The translator against the JDK: programs that run, programs that crash, and programs that javac refuses.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { JDK_CLASSES, JDK_PACKAGES } from "../../web/java/imports.js";
import { mutant, randomArithmetic, seeded } from "./generators.js";
import { build, inMain, run, summary, withJdk } from "./support.js";

const folder = join(import.meta.dirname, "programs");
const read = (name) => readFileSync(join(folder, name), "utf8");
/** Each line of such a file is the body of main, then perhaps " ## " and more members of its class. */
const snippets = (name) =>
  read(name)
    .split("\n")
    .filter((line) => line && !line.startsWith("//"))
    .map((line) => inMain(...line.split(" ## ")));

// GRIDWIT_FUZZ=ROUNDS:SEED fuzzes for longer.
const [rounds, seed] = (process.env.GRIDWIT_FUZZ ?? "1:1").split(":").map(Number);
const random = seeded(seed);
const times = (count, make) => Array.from({ length: count * rounds }, make);

const text = " 12 x\n-9000000000 a.b#1 -.5 3.25\n\n..0 last";
const programs = readdirSync(folder)
  .filter((name) => name.endsWith(".java"))
  .map((name) => ({
    text: read(name),
    inputs: name === "Reading.java" ? [0, 1, 2, 3].map((way) => way + text) : [""],
  }));
const groups = {
  programs,
  imports: [...JDK_CLASSES, ...[...JDK_PACKAGES].map((path) => `${path}.*`)].map((name) => ({
    text: `import ${name};${inMain("")}`,
    inputs: [""],
  })),
  crashes: snippets("crashes.txt").map((source) => ({ text: source, inputs: [""] })),
  arithmetic: times(3, () => ({ text: randomArithmetic(random), inputs: [""] })),
  refused: snippets("refused.txt").map((source) => ({ text: source, inputs: [] })),
  // Only those that the translator takes need javac's word.
  mutants: times(150, (_, i) => ({ text: mutant(programs[i % programs.length].text, random), inputs: [] })).filter(
    (one) => {
      const { program, unsupported } = build(one.text);
      assert.doesNotMatch(unsupported?.reason.en ?? "", /(Type|Syntax|Reference|Range)Error/, one.text);
      return program;
    },
  ),
};
const all = Object.values(groups).flat();
withJdk(all).forEach((result, i) => Object.assign(all[i], result));

for (const name of ["programs", "imports", "crashes", "arithmetic"]) {
  test(`${name}: the output, the exception and its lines are the JDK's`, () => {
    for (const { text: source, inputs, runs, refused } of groups[name]) {
      assert.equal(refused, undefined, `${refused}\n${source}`);
      const { program, unsupported } = build(source);
      assert.ok(program, `${JSON.stringify(unsupported)}\n${source}`);
      // Twice, since no state may outlive a run.
      [...inputs, inputs[0]].forEach((input, i) => {
        const [got, wanted] = [summary(run(program, input)), runs[i % inputs.length]];
        if (name === "crashes") assert.ok(wanted.failure, source);
        assert.equal(
          got.failure,
          wanted.failure,
          `${JSON.stringify(got.unsupported ?? got.failure)} for ${wanted.failure}\n${source}`,
        );
        assert.deepEqual(got.output.split("\n"), wanted.output.split("\n"));
      });
    }
  });
}

test("what javac refuses gets no verdict, and the line is javac's", () => {
  for (const { text: source, refused } of groups.refused) {
    assert.ok(refused, source);
    const lines = refused.map((error) => parseInt(error));
    assert.ok(lines.includes(build(source).unsupported?.line), `${refused}\n${source}`);
  }
});

test("javac takes each damaged program that the translator takes", () => {
  assert.ok(groups.mutants.length > 5);
  const wrong = groups.mutants.filter(({ refused }) => refused);
  assert.deepEqual(
    wrong.map(({ text: source, refused }) => `${refused[0]}: ${source.split("\n")[parseInt(refused[0]) - 1]}`),
    [],
  );
});
