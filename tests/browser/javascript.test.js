// The page's JavaScript runtime prints what Node.js prints, and ends as it ends.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { launch, scratch } from "./browser.js";
import { openEngine } from "./site.js";

const input = "3 3 1\n0 0 0\n0 1 0\n1 1 1\n";
const rl = 'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });';

const programs = {
  "standard input by name": 'console.log(require("fs").readFileSync("/dev/stdin").toString().split("\\n")[2])',
  "descriptor 0 is read once": `const fs = require("node:fs");
    console.log(fs.readFileSync(0).length, fs.readFileSync(0).length)`,
  "input.txt": 'console.log(require("fs").readFileSync(__dirname + "/input.txt", "utf8").length)',
  "a missing file": 'require("fs").readFileSync("nothing")',
  readSync: `const b = Buffer.alloc(9); let n;
    while (n = require("fs").readSync(0, b, 0, 9)) console.log(b[0], b.toString("utf8", 0, n))`,
  "line and close": `${rl} const a = [];
    rl.on("line", (l) => a.push(l)).on("close", () => { console.log(a.join("|")); process.exit(); console.log(1); })`,
  "lines after close()": `${rl} rl.on("line", function (l) { console.log(l); this.close(); });
    rl.on("close", () => console.log("closed"))`,
  question: `${rl} rl.question("? ", (l) => { console.log(l); rl.on("line", console.log); })`,
  "for await": `${rl} (async () => { const a = []
    for await (const [first, ...rest] of rl) { a.push(first + rest.length); if (a.length > 2) break }
    console.log(a.join()) })()`,
  "an async iterator": `${rl} const lines = rl[Symbol.asyncIterator]();
    const next = async () => (await lines.next()).value
    class A { static async main() { let a = 1
      await next()
      console.log(await next(), a, await { async f(x) { return this.y + x }, y: 2 }.f(3)) } }
    A.main().then(() => console.log("done"))`,
  "data and end": `let s = ""; process.stdin.setEncoding("utf8"); process.stdin.on("data", (d) => s += d);
    process.stdin.on("end", () => process.stdout.write(s.length + ""))`,
  "the order of tasks": `setTimeout(console.log, 50, 5); setTimeout(() => console.log(4)); console.log(1);
    Promise.all([1, Promise.resolve(2)]).then((a) => console.log(a[1] + 1)); process.nextTick(() => console.log(2));
    process.on("exit", () => console.log(6))`,
  "an unhandled rejection": "(async () => { await 1; console.log(1); null.x })()",
  "a caught exit": "try { process.exit(3) } catch { console.log(1) } finally { console.log(2) }",
  formats: `console.log(-0, 1n, 1e21, [1, "a", [2]], null, undefined);
    console.log("%d%% %s", "5", 0.5, "x"); console.log()`,
  "writing a number": "process.stdout.write(3)",
  "loops and arrows": `#!/usr/bin/env node
    a: for (i = 0; i < 3; i++) for (const j of [1, 2]) if (j > 1) continue a; else do console.log(i, j); while (0)
    const f = (x) => (y) => ({ x, y }), name = 1; function g() {} while (i--);
    console.log(f(1)(2).y, name, g(), (function () { "use strict"; return this })(), require.main === module); return`,
  "a syntax error": "let a;\nlet a;",
};

let browser;
let engine;
before(async () => {
  browser = await launch();
  engine = await openEngine(browser, { from: "file" });
  writeFileSync(join(scratch, "input.txt"), input);
});
after(() => browser.close());

for (const [name, text] of Object.entries(programs)) {
  test(name, async () => {
    writeFileSync(join(scratch, "main.cjs"), text);
    const stdio = [openSync(join(scratch, "input.txt")), "pipe", "pipe"];
    const node = spawnSync(process.execPath, ["main.cjs"], { cwd: scratch, stdio, encoding: "utf8" });
    const ran = await engine.call({ job: "run", problem: "castle", language: "javascript", text, input });
    assert.equal(ran.output, node.stdout.trimEnd(), JSON.stringify(ran));
    assert.equal(["RTE", "CE"].includes(ran.verdict), node.status !== 0);
    assert.equal(ran.verdict === "CE", node.stderr.includes("SyntaxError"));
  });
}
