// Measures the page in build/web/, in Chromium, from a server on loopback.
//   node bench/web.js [RUNS]                       start-up, and the time to each example's counterexample
//   node bench/web.js RUNS PATTERN                 start-up, and only the examples whose names match
//   node bench/web.js compare LIST [SECONDS]       the page's verdicts beside the command's
//   node bench/web.js compare LIST SECONDS debug   with the page's lines and patches too
// Each line of LIST is "PROBLEM PATH [VERDICT]", with tabs or blanks between. Where it gives the command's verdict,
// the command is not run. SECONDS, 20 by default, is the time for the search, as in `judge --seconds`.

import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";

import { command, launch, root } from "../tests/browser/browser.js";
import { engineFolder, openEngine, openSite, serve, site } from "../tests/browser/site.js";

const languages = { ".py": "python", ".js": "javascript", ".c": "c", ".cpp": "c++", ".cc": "c++", ".java": "java" };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of each figure. One more run comes first, in which the server compresses its files. */
async function medians(runs, measure) {
  const results = [];
  for (let run = 0; run <= runs; run++) results.push(await measure());
  return results[0].map((_, at) => median(results.slice(1).map((figures) => figures[at])).toFixed(2));
}

async function startUp(browser, runs) {
  const server = await serve();
  const [seconds, megabytes, withSolver] = await medians(runs, async () => {
    server.sent.length = 0;
    const { page, close } = await openSite(browser, { server });
    const usable = await page.waitForFunction(() => document.querySelector(".cm-content") && performance.now());
    const milliseconds = await usable.jsonValue();
    await page.waitForLoadState("networkidle");
    const sent = () => server.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
    const atFirst = sent();
    await page.click("#to-explore");
    await page.waitForSelector(".answer");
    await close();
    return [milliseconds / 1000, atFirst, sent()];
  });
  server.close();
  console.log(`usable after ${seconds} s; ${megabytes} MB loaded, and ${withSolver} MB once it has solved a maze`);
  const bytes = readdirSync(site, { recursive: true }).reduce((sum, name) => sum + statSync(join(site, name)).size, 0);
  console.log(`the folder has ${(bytes / 2 ** 20).toFixed(1)} MiB`);
}

/** In the page: the seconds until the counterexample and until the end. A comment makes each text a new one. */
async function timeCheck([request, comment]) {
  const start = performance.now();
  let found;
  const onProgress = ({ partial }) => (found ??= partial && performance.now());
  const result = await globalThis.engine.call({ ...request, text: request.text + comment }, { onProgress });
  if (!found) throw new Error(`no counterexample: ${JSON.stringify(result)}`);
  return [(found - start) / 1000, (performance.now() - start) / 1000, result.fixed ? 1 : 0];
}

async function examples(browser, runs, only) {
  const server = await serve(await engineFolder());
  console.log("example\tcounterexample, cold\tthe end\tcounterexample, warm\tthe end\tpatch");
  for (const name of readdirSync(join(root, "examples"))) {
    const text = extname(name) in languages && readFileSync(join(root, "examples", name), "utf8");
    const problem = /gridwit \w+ (\w+) examples/.exec(text)?.[1];
    if (!problem || !name.match(only)) continue;
    const request = { job: "check", problem, language: languages[extname(name)], text };
    const figures = await medians(runs, async () => {
      const { page, close } = await openEngine(browser, { server });
      const cold = await page.evaluate(timeCheck, [request, ""]);
      const warm = await page.evaluate(timeCheck, [request, name.endsWith(".py") ? "# again\n" : "// again\n"]);
      await close();
      return [cold[0], cold[1], ...warm];
    });
    console.log([name, ...figures.slice(0, 4), Number(figures[4]) ? "yes" : "no"].join("\t"));
  }
  server.close();
}

function commandVerdict(problem, path, seconds) {
  const words = ["judge", problem, path, "--json", "--threads", "1", "--seconds", String(seconds)];
  const { stdout, stderr } = spawnSync(command, words, { encoding: "utf8" });
  if (!stdout) throw new Error(`gridwit ${words.join(" ")}: ${stderr}`);
  return JSON.parse(stdout).verdict;
}

/** "other failure" is where both reject the program, for different reasons. A program may have two. */
function agreement(record, native) {
  if (record === undefined) return "not judged";
  const page = record.verdict;
  // The page shows no verdict then, and offers a longer search.
  if (page === "AC" && !record.conclusive) return "needs a longer search";
  if (page === native) return "same";
  return [page, native].some((verdict) => verdict === "AC" || verdict === "CE") ? "CONTRADICTS" : "other failure";
}

async function compare(browser, list, seconds, debug) {
  const { call, close } = await openEngine(browser);
  const counts = {};
  for (const row of readFileSync(list, "utf8").split("\n").filter((line) => line.trim())) {
    const [problem, path, stated] = row.trim().split(row.includes("\t") ? "\t" : / +/);
    const { text } = await call({ job: "decode", bytes: [...readFileSync(path)] });
    const language = languages[extname(path).toLowerCase()];
    const request = { job: "check", problem, language, text, seconds: 3 * seconds };
    const start = performance.now();
    const { record, unsupported, error } = await call(request, debug ? {} : { until: "counterexample" });
    const spent = ((performance.now() - start) / 1000).toFixed(1);
    const native = stated ?? commandVerdict(problem, path, seconds);
    const outcome = agreement(record, native);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    const details = record
      ? `${record.cases} cases${debug ? `, lines [${record.lines}], ${record.patch ? "a" : "no"} patch` : ""}`
      : error?.en ?? `line ${unsupported.line}: ${unsupported.reason.en}`;
    const verdicts = [`command ${native}`, `page ${record?.verdict ?? "-"}`];
    console.log([path, ...verdicts, outcome, `${spent} s`, details].join("\t"));
  }
  await close();
  console.log(counts);
  if (counts.CONTRADICTS) process.exitCode = 1;
}

const words = process.argv.slice(2);
const browser = await launch();
try {
  if (words[0] === "compare") {
    await compare(browser, words[1], Number(words[2] ?? 20), words[3] === "debug");
  } else {
    await startUp(browser, Number(words[0] ?? 3));
    await examples(browser, Number(words[0] ?? 3), words[1] ?? "");
  }
} finally {
  await browser.close();
}
