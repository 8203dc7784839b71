// The page's Python prints what python3 prints, and says so where it cannot.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { launch, root, scratch } from "./browser.js";
import { openEngine } from "./site.js";

const input = "3 3 1\n0 0 0\n0 1 0\n1 1 1\n";

const likeNative = {
  "input and readline": "import sys\nprint(input(), sys.stdin.readline(), sys.stdin.read().split(), '한글')",
  "descriptor 0": "import io, os\nprint(io.BytesIO(os.read(0, os.fstat(0).st_size)).readline(), open(0).read())",
  "files that hold the input":
    "import sys\nprint(open('/dev/stdin').read())\nsys.stdin = open('input.txt')\nprint(input())",
  "the end of the input": "while True: print(input())",
  "exit and atexit": "import atexit\natexit.register(print, 2)\nprint(1)\nexit()\nprint(3)",
  "an exit status": "print(1)\nquit(3)",
  "a missing file": "open('nothing')",
  "sys.maxsize": "import sys\nprint(sys.maxsize)",
  "deep recursion through a cache": `import functools, sys, threading
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def f(n): return n and 1 + f(n - 1)
threading.stack_size(1 << 27)
thread = threading.Thread(target=lambda: print(f(20000)))
thread.start()
thread.join()`,
  "the recursion limit": "def f(): f()\nprint(1)\nf()",
  "modules outside the image":
    "import re, statistics\nfrom fractions import Fraction\n" +
    "print(re.split('0', input()), statistics.mean([Fraction(1), 2]))",
  "a syntax error": "print(",
};

const overLimits = {
  TLE: "from queue import Queue\nQueue().get()",
  MLE: "a = []\nwhile True:\n  try: a.append([0] * 10**6)\n  except: pass",
  OLE: "while True: print('1' * 999)",
};

/** Each fails on line 2. */
const unsupported = {
  "a package": ["\nimport numpy", /numpy/],
  "the way to JavaScript": ["\nimport js", /needs js/],
  "Pyodide's own modules": ["\nfrom pyodide.code import run_js; run_js('1')", /needs/],
  "the network": ["import socket\nsocket.socket()", /socket/],
  "recursion through C":
    ["import sys; sys.setrecursionlimit(10**6)\nf = lambda n: n and sum(map(f, [n - 1])); f(10**5)", /recursion/],
  "a size of 64 bits": ["\nprint(len(range(10**12)))", /32 bits/],
};

let browser;
let engine;
const run = (text) => engine.call({ job: "run", problem: "castle", language: "python", text, input });
before(async () => {
  browser = await launch();
  engine = await openEngine(browser, { from: "file" });
  writeFileSync(join(scratch, "input.txt"), input);
});
after(() => browser.close());

for (const [name, text] of Object.entries(likeNative)) {
  test(name, async () => {
    writeFileSync(join(scratch, "main.py"), text);
    const stdio = [openSync(join(scratch, "input.txt")), "pipe", "pipe"];
    const native = spawnSync("python3", ["-X", "utf8", "main.py"], { cwd: scratch, stdio, encoding: "utf8" });
    const ran = await run(text);
    assert.equal(ran.output, native.stdout.trimEnd(), JSON.stringify(ran));
    assert.equal(["RTE", "CE"].includes(ran.verdict), native.status !== 0);
    assert.equal(/^\w+Error/m.exec(ran.errorOutput)?.[0], /^\w+Error/m.exec(native.stderr)?.[0]);
  });
}

for (const [verdict, text] of Object.entries(overLimits)) {
  test(verdict, async () => assert.equal((await run(text)).verdict, verdict));
}

for (const [name, [text, reason]] of Object.entries(unsupported)) {
  test(`${name} cannot be judged`, async () => {
    const result = await run(text);
    assert.match(result.unsupported?.reason.en ?? JSON.stringify(result), reason);
    assert.equal(result.unsupported.line, 2);
  });
}

test("nothing outlives a run", async () => {
  const text = "import math, os\nprint(hasattr(math, 'x'), os.path.exists('x'))\nmath.x = open('x', 'w')";
  for (let times = 0; times < 2; times++) assert.equal((await run(text)).output, "False False");
});

test("the example gets its line and a patch", async () => {
  const text = readFileSync(join(root, "examples/wrong_tie.py"), "utf8");
  const { record, fixed } = await engine.call({ job: "check", problem: "castle", language: "python", text });
  assert.equal(record.verdict, "WA");
  assert.ok(fixed && record.lines.length > 0, JSON.stringify(record));
});
