// The limits of a run, what gets no verdict, and what `debug` needs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { build, inMain, run } from "./support.js";

const script = (name) => readFileSync(join(import.meta.dirname, "../../src/debug/scripts", name), "utf8");

function outcome(body, members, limits) {
  const built = build(inMain(body, members));
  return built.program ? run(built.program, "", limits) : built;
}

test("a program cannot outlast its time, whatever it catches", () => {
  for (const [body, members] of [
    ["while (true) try { for (;;) { } } catch (Throwable e) { } finally { continue; }"],
    ["f(90);", "static void f(int n) { if (n > 0) { f(n - 1); f(n - 1); } }"],
    ["for (;;) { int[] a = new int[1000000]; }"],
    ["java.util.stream.IntStream.iterate(0, i -> i).anyMatch(i -> i < 0);"],
  ]) {
    assert.equal(outcome(body, members, { seconds: 0.05 }).exit, "time_limit", body);
  }
});

test("memory and output are bounded", () => {
  const limits = { bytes: 16 << 20, outputBytes: 1000 };
  for (const body of [
    "int[][][] a = new int[2000][2000][2000];",
    "long[] a = new long[Integer.MAX_VALUE];",
    "Queue<int[][]> q = new ArrayDeque<>(); for (;;) q.add(new int[9][9]);",
    "Set<Long> s = new HashSet<>(); for (long i = 0; ; i++) s.add(i);",
  ]) {
    assert.equal(outcome(body, "", limits).exit, "memory_limit", body);
  }
  const shared = "List<int[]> l = new ArrayList<>(); int[] a = new int[9999]; while (l.size() < 99999) l.add(a);";
  assert.equal(outcome(shared, "", limits).exit, "finished");
  assert.equal(outcome("for (;;) System.out.println(1);", "", limits).exit, "output_limit");
});

test("what may differ from Java gets no verdict, and names its line", () => {
  for (const [body, reason, members] of [
    ["⏎new Thread().start();", /cannot find Thread/],
    ['String s = "a" + args.length;⏎if (s == "a0") return;', /== on strings/],
    ["⏎f(); } static void f() { try { f(); } finally { return; }", /recursion/],
    ['⏎new Scanner(new FileInputStream("C:/in.txt"));', /unreported exception/],
    ['⏎try { new FileReader("/etc/passwd"); } catch (IOException e) { }', /reading the file/],
    ["⏎System.out.println(args);", /array as text/],
    ['⏎"a".split("\\\\p{L}");', /regular expression/],
    ["Integer[] a = new Integer[40]; Arrays.fill(a, 1);⏎Arrays.sort(a, (x, y) -> 1);", /comparator/],
    ["Set<Integer> s = new HashSet<>(); for (int i = 0; i < 20; i++) s.add(i << 8);⏎for (int x : s);", /collisions/],
    [`⏎int x = ${"(".repeat(5000)}1${")".repeat(5000)};`, /nesting/],
    ["⏎internal.Host.refuse(null);", /cannot find/],
    ['⏎f(); } @Js("self") static void f() {', /@Js/],
  ]) {
    const { unsupported } = outcome(body, members);
    assert.match(unsupported?.reason.en ?? "judged", reason);
    assert.equal(unsupported.line, 4, body);
  }
});

test("names from the source do not reach the JavaScript", () => {
  const { output } = outcome(
    "globalThis L = new globalThis(); int fuel = 1, $0 = 2; " +
      'System.out.print(L.constructor() + fuel + $0 + "$1`${0}\\0");',
    "static class globalThis { int __proto__ = 4, javaClass; int constructor() { return __proto__ + javaClass; } }",
  );
  assert.equal(output, "7$1`${0}\0");
});

test("a build for debug names every wrong line, and follows its parameter", () => {
  const wrong = inMain("int a = true ? (int)(1)⏎:(int)(false)⏎;⏎{ b++; }⏎if ((boolean)(a)) { }");
  assert.deepEqual(build(wrong, "quick").compileError.match(/^Main\.java:\d+(?=: error)/gm), [
    "Main.java:4",
    "Main.java:6",
    "Main.java:7",
  ]);

  const counted =
    inMain("for (;;) { GridwitSteps.step(); System.out.print(GridwitSteps.choice[5]); }") + script("Steps.java");
  const { exitCode, output } = run(build(counted, "quick").program, "", { parameter: "3\n 5 7" });
  assert.deepEqual([exitCode, output], [97, "777"]);

  const values = "'a', 1L << 60, new boolean[][] {{true}}, new double[] {2.5}, List.of(\"é\"), new Main()";
  const traced =
    inMain(`if (GridwitTrace.on(0)) GridwitTrace.watch(0, new Object[] {${values}});`) + script("Trace.java");
  const { trace } = run(build(traced, "quick").program, "", { parameter: "100 0 1 0 0 20" });
  assert.equal(trace, '0 1 [97,1152921504606846976,[[1]],[2],["?"],null]\n');
});
