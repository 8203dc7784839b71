// The page's C and C++ print what gcc's and g++'s print, and say so where they cannot.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { launch, scratch } from "./browser.js";
import { openEngine } from "./site.js";

const input = "3 3 1\n0 0 0\n0 1 0\n1 1 1\n";
const all = "#include <bits/stdc++.h>\nusing namespace std;\n";
const streams = "#include <iostream>\nusing namespace std;\n";
const stdio = "#include <stdio.h>\n#include <stdlib.h>\n";

/** Each with the standard that the command would end up with. */
const likeNative = {
  "habits of g++": ["gnu++14", `${all}int visit[2], size;
    struct P { int key; bool operator<(P& other) { return key < other.key; } };
    main() {
      freopen("input.txt", "r", stdin);
      long n, m;
      cin >> n >> m;
      int table[n][m] = {0, };
      P items[] = {{2}, {1}};
      sort(items, items + 2);
      printf("%ld %ld %d %d %d\\n", n << 40, LONG_MAX - 1L, __gcd(4, 6), table[2][2] + visit[1] + size, items[0].key);
      system("pause");
    }`],
  "the order of equal elements, on seeded lists": ["gnu++17", `${all}int main() {
      mt19937 random(1);
      unsigned hash = 0;
      auto less = [](int a, int b) { return a / 1000 < b / 1000; };
      for (int n = 0; n < 300; ++n) {
        vector<int> list;
        // The second shape drives quicksort deep.
        for (int i = 0; i < n; ++i) list.push_back((n % 2 ? random() % (1 + n / 4) : min(i, n - i) / 2) * 1000 + i);
        priority_queue<int, vector<int>, decltype(less)> heap(less, list);
        for (int item : list) heap.push(item);
        for (; !heap.empty(); heap.pop()) hash = hash * 31 + heap.top();
        sort(list.begin(), list.end(), less);
        for (int item : list) hash = hash * 31 + item;
      }
      cout << hash;
    }`],
  "globals with names from headers that are not included": ["gnu++17",
    `${streams}int map[2], y1, kill, count = 3, queue;
    int main() { cout << map[0] + y1 + count + pair(1, queue).second; }`],
  "a wild index that changes nothing": ["gnu11",
    `${stdio}int a[3];\nmain() { int n; scanf("%d", &n); if (a[n] == 0 && n < 3) puts("in"); printf("%d", abs(-n)); }`],
};

const verdicts = [
  ["CE", "c++", `${all}int main() { int a = 1 }`],
  ["CE", "c++", `${all}int y1;\nint main() {}`],
  ["CE", "c++", `${all}int kill;\nint main() {}`],
  ["CE", "c++", `${streams}bool select[3];\nint main() {}`],
  ["CE", "c++", `${all}int main() { scanf_s("%d"); }`],
  ["CE", "c++", `${streams}int a[3];\nint main() { memset(a, 0, 4); }`],
  ["RTE", "c", `${stdio}int main() { int n; scanf("%d", &n); printf("%d", 7 / (n - 3)); }`],
  ["RTE", "c", `${stdio}int* p;\nint main() { printf("%d", *p); }`],
  ["MLE", "c", `${stdio}void* volatile p;\nint main() { for (;;) p = malloc(1 << 24); }`],
];

/** Each fails on line 4. */
const unsupported = {
  "a missing #include": ["c++", `${streams}int a[3];\nint main() { return INT_MAX; }`, /INT_MAX/],
  "a missing return": ["c++", `${streams}int x;\nint f() { x = 1; }\nint main() { f(); }`, /without returning/],
  "an empty queue": ["c++", `${all}queue<int> q;\nint main() { cout << q.front(); }`, /empty/],
  "a read just outside a vector":
    ["c++", `${all}vector<int> v(2);\nint main() { cout << v[-1]; }`, /outside its array/],
  "a write outside an array":
    ["c", `${stdio}int a[3], n;\nint main() { scanf("%d", &n); a[n] = 0; }`, /outside its array/],
  "a format for 64 bits": ["c", `${stdio}\nint main() { printf("%ld", sizeof(int)); }`, /64-bit/],
  "deep recursion":
    ["c", `${stdio}volatile int x;\nvoid f(int n) { if (n) f(n - 1); x = n; }\nint main() { f(1e6); }`, /recursion/],
};

let browser;
let engine;
const run = (language, text) => engine.call({ job: "run", problem: "castle", language, text, input });
before(async () => {
  browser = await launch();
  engine = await openEngine(browser, { from: "file" });
  writeFileSync(join(scratch, "input.txt"), input);
});
after(() => browser.close());

for (const [name, [standard, text]] of Object.entries(likeNative)) {
  test(name, async () => {
    const language = standard.includes("++") ? "c++" : "c";
    const words = ["-x", language, `-std=${standard}`, "-w", "-fpermissive", "-", "-o", "program"];
    execFileSync(language === "c" ? "gcc" : "g++", words, { cwd: scratch, input: text });
    const native = execFileSync("sh", ["-c", "./program <input.txt"], { cwd: scratch, encoding: "utf8" });
    const ran = await run(language, text);
    assert.equal(ran.output, native.trimEnd(), JSON.stringify(ran));
  });
}

for (const [verdict, language, text] of verdicts) {
  test(`${verdict}: ${text.split("\n").slice(-2).join(" ")}`, async () => {
    const ran = await run(language, text);
    assert.equal(ran.verdict, verdict, JSON.stringify(ran));
  });
}

test("Slow: a program keeps its own time limit, without a restart", async () => {
  const text = "int x; int main() { for (;;) if (x % 3) x += 2; else x++; }";
  const { verdict, seconds } = await run("c", text);
  // A run that the page has ended counts as taking exactly its limit.
  assert.deepEqual([verdict, Number.isInteger(seconds)], ["TLE", false]);
});

for (const [name, [language, text, reason]] of Object.entries(unsupported)) {
  test(`${name} cannot be judged`, async () => {
    const result = await run(language, text);
    assert.match(result.unsupported?.reason.en ?? JSON.stringify(result), reason);
    assert.equal(result.unsupported.line, 4);
  });
}
