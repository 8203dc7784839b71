// The core in a browser: it answers as the command does, and no program gets out or holds up the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import { detectLanguage } from "../../web/engine/languages.js";
import { command, launch, root } from "./browser.js";
import { openEngine, origins, serve, site } from "./site.js";

const example = (name) => readFileSync(join(root, "examples", name), "utf8");
const gridwit = (words, input) => execFileSync(command, words, { input, encoding: "utf8" });
const castle = { problem: "castle", language: "javascript" };
const FIELD = "3 3 1\n0 0 0\n0 0 0\n1 1 1\n";
const wrong = example("wrong_range.js");
const right = wrong.replace("distance < reach", "distance <= reach");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

for (const from of origins) {
  test(`from ${from}: a wrong program gets its counterexample, line and patch`, async (t) => {
    const { call, complaints, close } = await openEngine(browser, { from });
    t.after(close);
    const { record, sections, fixSections, fixed, report } = await call({ job: "check", ...castle, text: wrong });
    assert.equal(record.verdict, "WA");
    assert.equal(gridwit(["solve", "castle"], record.input).trim(), record.expected);
    assert.deepEqual(record.lines, [7]);
    assert.equal(report.cases.length, 1);
    assert.doesNotMatch(JSON.stringify(sections), /distance <= reach|reach \+ 1/);
    assert.equal(fixSections.find(({ kind }) => kind === "diff").body.en, record.patch);
    const ran = await call({ job: "run", ...castle, text: fixed, input: record.input });
    assert.deepEqual([ran.verdict, ran.output], ["AC", record.expected]);
    assert.deepEqual(complaints, []);
  });
}

describe("in one page", () => {
  let engine;
  before(async () => (engine = await openEngine(browser, { from: "file" })));
  after(() => engine.close());
  const run = (text, input = FIELD) => engine.call({ job: "run", ...castle, text, input });

  for (const puzzle of ["maze", "castle", "2048"]) {
    test(`${puzzle}: the answers are the command's`, async () => {
      for (let seed = 0; seed < 30; seed++) {
        const input = gridwit(["gen", puzzle, "--seed", String(seed)]);
        const { answer, optimal, bound } = JSON.parse(gridwit(["solve", puzzle, "--json"], input));
        const shown = await engine.call({ job: "show", puzzle, input });
        assert.deepEqual([shown.answer, shown.optimal, shown.bound, shown.input], [answer, optimal, bound, input]);
        if (shown.plan === null) continue;
        assert.equal((await engine.call({ job: "play", puzzle, input, plan: shown.plan })).score, answer);
      }
    });
  }

  test("bad input names its place, in both languages", async () => {
    const { error } = await engine.call({ job: "show", puzzle: "maze", input: "예제 입력\n1 3\n0?1\n" });
    assert.deepEqual([error.line, error.column], [3, 2]);
    assert.match(error.ko, /[가-힣]/);
    const failing = [
      { job: "show", puzzle: "chess", input: "1" },
      { job: "show", puzzle: "maze", input: "" },
      { job: "show", puzzle: "2048", options: { moves: "-1" }, input: "1\n2\n" },
      { job: "show", puzzle: "maze", input: ".".repeat(5e6) },
      { job: "run", ...castle, language: "cobol", text: "", input: FIELD },
      { job: "dance" },
    ];
    for (const request of failing) assert.ok((await engine.call(request)).error.en, request.job);
  });

  test("an illegal plan names its step", async () => {
    const { own } = await engine.call({ job: "show", puzzle: "maze", input: "1 3\n0.1\n", plan: "RU" });
    assert.deepEqual([own.score, own.fault.step], [null, 2]);
  });

  test("a file in CP949 or UTF-16 is decoded", async () => {
    for (const bytes of [[0xb4, 0xe4, 0x8c, 0x63, 13, 10], [0xff, 0xfe, 0xf5, 0xb2, 0x20, 0xb6]]) {
      assert.deepEqual(await engine.call({ job: "decode", bytes }), { text: "답똠\n" });
    }
  });

  test("a right program is accepted", async () => {
    const { record, sections } = await engine.call({ job: "check", ...castle, text: right, seconds: 6 });
    assert.equal(record.verdict, "AC");
    assert.doesNotMatch(JSON.stringify(sections), /0\.0 MiB/);
  });

  test("the last counterexample is tried first, and Stop keeps it", async () => {
    const first = "3 4 9\n1 0 1 1\n0 1 1 0\n1 0 0 1\n";
    const text = `if (require("fs").readFileSync("/dev/stdin", "utf8") === ${JSON.stringify(first)}) throw 1;
      ${right}`;
    const request = { job: "check", ...castle, text, first };
    const { record, stopped } = await engine.call(request, { until: "counterexample" });
    assert.deepEqual([record.verdict, record.input, record.cases, stopped], ["RTE", first, 1, true]);
  });

  test("a crash is traced to its line", async () => {
    const text = right.replace("r < wall && ", "");
    const { record } = await engine.call({ job: "check", ...castle, text, seconds: 10 });
    assert.deepEqual([record.verdict, record.lines[0]], ["RTE", 10]);
  });

  test("what the browser cannot do is no verdict", async () => {
    const programs = [
      '\nrequire("child_process");',
      '\nimport fs from "fs";',
      "\nconst deep = (n) => n && 1 + deep(n - 1);\ndeep(300000);",
      '\nrequire("readline").createInterface(process.stdin).on("line", function () { this.pause(); });',
      "\ntry { process.hrtime(); } catch {}\nconsole.log(0);",
    ];
    for (const text of programs) {
      const { unsupported } = await engine.call({ job: "check", ...castle, text });
      assert.deepEqual([unsupported.line, unsupported.command], [2, "gridwit debug castle main.js"], text);
    }
    assert.ok((await run("Object.freeze(Array.prototype); console.log(3);")).unsupported);
  });

  test("a program that passes only thanks to the wider time limit is not accepted", async () => {
    const { unsupported } = await run("for (const end = Date.now() + 5200; Date.now() < end;);\nconsole.log(3);");
    assert.match(unsupported.reason.en, /the limit is 5 s/);
  });

  test("Stop ends a program that cannot be interrupted, and the next job runs", async () => {
    const { result, waited } = await engine.page.evaluate(async (request) => {
      await globalThis.engine.call({ ...request, job: "load" });
      const start = performance.now();
      const stopped = await globalThis.engine.call(request, { signal: AbortSignal.timeout(500) });
      return { result: stopped, waited: performance.now() - start };
    }, { job: "check", ...castle, text: 'Function("for (;;);")();' });
    assert.deepEqual(result, { stopped: true });
    assert.ok(waited < 15_000, "the watchdog ended it");
    assert.equal((await run(right)).verdict, "AC");
  });

  test("Slow: endless loops are over the time limit, while puzzles are still solved", async (t) => {
    const other = await openEngine(browser);
    t.after(other.close);
    const loops = [
      run("for (;;) try { while (true); } catch {}"),
      other.call({ job: "run", ...castle, text: 'Function("for (;;);")();', input: FIELD }),
    ];
    assert.equal((await engine.call({ job: "show", puzzle: "castle", input: FIELD })).answer, 3);
    assert.deepEqual((await Promise.all(loops)).map(({ verdict }) => verdict), ["TLE", "TLE"]);
  });

  test("no state outlives a run, and the engine's own objects are out of reach", async () => {
    const text = `if (typeof seen !== "undefined" || [].seen) throw 1;
      seen = Array.prototype.seen = true;
      ${right}
      Object.prototype.toJSON = () => ({ exit: "finished", output: "forged", seconds: 0 });
      JSON.stringify = JSON.parse = Reflect.ownKeys = null;`;
    const { record } = await engine.call({ job: "check", ...castle, text, seconds: 3 });
    assert.equal(record.verdict, "AC");
  });

  test("a program finds no way to the page or to storage", async () => {
    const names = ["postMessage", "onmessage", "importScripts", "XMLHttpRequest", "WebSocket", "EventSource", "Worker",
      "BroadcastChannel", "MessagePort", "indexedDB", "caches", "navigator", "location", "parent", "addEventListener"];
    const list = JSON.stringify([...names, "Math"]);
    const { output } = await run(`console.log(${list}.filter((name) => name in globalThis) + "")`);
    assert.equal(output, "Math");
  });
});

test("a program cannot reach a server, even with import(), which cannot be removed", async (t) => {
  const server = await serve();
  const { call, page, close } = await openEngine(browser);
  t.after(() => close().then(server.close));
  const text = `Function('import("${server.url}program.js")')(); console.log(3);`;
  const { record } = await call({ job: "check", ...castle, text: `${text}\n${right}`, seconds: 3 });
  assert.equal(record.verdict, "WA");
  await page.evaluate((url) => import(`${url}page.js`).catch(() => {}), server.url);
  assert.deepEqual(server.sent.map(({ path }) => path), ["/page.js"]);
});

test("Slow: a program that fills the heap ends only its own process", async (t) => {
  const small = await launch("--js-flags=--max-old-space-size=200");
  t.after(() => small.close());
  const { call } = await openEngine(small);
  const show = { job: "show", puzzle: "castle", input: FIELD };
  assert.equal((await call(show)).answer, 3);
  const text = "for (const kept = []; ; ) kept.push(new Array(1e6));";
  assert.match((await call({ job: "check", ...castle, text })).unsupported.reason.en, /memory/);
  assert.equal((await call(show)).answer, 3);
});

test("a missing file is an error that names it", async (t) => {
  const { call, page, close } = await openEngine(browser);
  t.after(close);
  const request = { job: "show", puzzle: "castle", input: FIELD };
  await page.route("**/assets/core-puzzles.js", (route) => route.abort(), { times: 1 });
  assert.match((await call(request)).error.en, /assets\/core-puzzles\.js/);
  assert.equal((await call(request)).answer, 3);
});

test("the language of each example is detected", () => {
  const languages = { py: "python", js: "javascript", c: "c", cpp: "c++", java: "java", txt: null };
  for (const name of readdirSync(join(root, "examples")).filter((file) => file.includes("."))) {
    assert.equal(detectLanguage(example(name)), languages[name.split(".").pop()], name);
  }
});

test("the folder is at most 80 MiB, and has the licences", () => {
  const sizes = readdirSync(site, { recursive: true }).map((name) => statSync(join(site, name)).size);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 80 * 2 ** 20);
  const licences = readFileSync(join(site, "licences.txt"), "utf8");
  for (const name of ["gridwit", "Emscripten", "tree-sitter", "acorn"]) {
    assert.ok(licences.includes(`== ${name} ==`), name);
  }
});
