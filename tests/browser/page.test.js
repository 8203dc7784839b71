// Drives the pages as a user would. Every test also fails on a console error or a network request.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { launch, root, scratch, writePage } from "./browser.js";

const MAZE = { input: "2 5\nb0BF1\n#f###\n" };
const DESKTOP = { width: 1200, height: 800 };

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {import("playwright-core").Page} */
let page;
/** @type {string[]} */
const complaints = [];

before(async () => {
  browser = await launch();
  page = await browser.newPage();
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error.stack)));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
});
after(() => browser.close());
beforeEach(async () => {
  await page.setViewportSize(DESKTOP);
  await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
});
afterEach(() => assert.deepEqual(complaints.splice(0), []));

const open = (/** @type {string} */ path) => page.goto(pathToFileURL(path).href);
const text = (/** @type {string} */ selector) => page.locator(selector).first().innerText();
const position = () => text(".position");

/** The first board's pixels at the next screen refresh. */
const picture = () => page.locator(".panels canvas").first().evaluate(async (canvas) => {
  await new Promise(requestAnimationFrame);
  return canvas.toDataURL();
});

/** Whether all that matches is on screen, with nothing over its corners. */
const uncovered = (/** @type {string} */ selector) => page.locator(selector).evaluateAll((nodes) =>
  nodes.length > 0 && nodes.every((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return [[left + 5, top + 5], [right - 5, bottom - 5]]
      .every(([x, y]) => node.contains(node.getRootNode().elementFromPoint(x, y)));
  }));

test("buttons step, and stepping back restores the picture", async () => {
  await open(writePage(["show", "maze"], MAZE));
  const first = await picture();
  await page.click(".forward");
  assert.equal(await position(), "1 / 8");
  assert.match(await text(".sentence"), /picks up key/);
  assert.notEqual(await picture(), first);
  await page.click(".last");
  assert.equal(await text(".counters dd"), "7");
  await page.click(".back");
  assert.equal(await position(), "7 / 8");
  await page.click(".first");
  assert.equal(await picture(), first);
});

test("the scrubber and the keyboard move through the frames", async () => {
  await open(writePage(["show", "maze"], MAZE));
  const moves = [["ArrowRight", 1], ["Shift+ArrowRight", 3], ["ArrowLeft", 2], ["End", 8], ["Home", 0]];
  for (const [key, frame] of moves) {
    await page.keyboard.press(key);
    assert.equal(await position(), `${frame} / 8`);
  }
  await page.fill(".scrubber", "3");
  assert.match(await text(".formula"), /= 100010 \(34\)/);
  const held = await page.locator(".bits .set").evaluateAll((bits) => bits.map((bit) => bit.dataset.name));
  assert.deepEqual(held, ["f", "b"]);
  await page.keyboard.press("ArrowRight");
  assert.equal(await position(), "4 / 8");
});

test("space plays and pauses, and speed takes it to the end", async () => {
  await open(writePage(["show", "castle", "examples/castle.txt"]));
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute(".play", "aria-label"), "Pause");
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute(".play", "aria-label"), "Play");
  await page.selectOption(".speed", "512");
  await page.click(".play");
  await page.getByText("The field is empty").waitFor();
  assert.equal(await page.getAttribute(".play", "aria-label"), "Play");
  assert.match(await text(".tables"), /How every placement scores \(20 in all\)/);
});

test("tiles glide, unless motion is to be reduced", async () => {
  const path = writePage(["show", "2048"], { input: "3\n2 0 2\n0 0 0\n0 0 0\n" });
  // The page's clock is held, so that a busy machine cannot miss the motion.
  const moves = async () => {
    await open(path);
    const at = async (/** @type {number} */ time) => {
      await page.evaluate((now) => (performance.now = () => now), time);
      return picture();
    };
    await at(0);
    await page.fill(".scrubber", "1");
    await page.keyboard.press("ArrowRight");
    return (await at(100)) !== (await at(5000));
  };
  assert.equal(await moves(), false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await moves(), true);
});

test("the theme follows the system and the button", async () => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(writePage(["show", "maze"], MAZE));
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await picture();
  assert.equal(await background(), "rgb(18, 21, 27)");
  await page.click("#theme");
  assert.equal(await background(), "rgb(244, 243, 239)");
  assert.notEqual(await picture(), dark);
  await page.reload();
  assert.equal(await background(), "rgb(244, 243, 239)");
  await page.evaluate(() => localStorage.clear());
});

test("in Korean on a phone, every view fits the width", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [puzzle, plan] of [["maze", "UU"], ["castle", "0,1,1"], ["2048", "LLLLLL"]]) {
    await open(writePage(["show", puzzle, `examples/${puzzle}.txt`, "--plan", plan, "--lang", "ko"], { status: 1 }));
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    assert.equal(await page.getAttribute(".play", "aria-label"), "재생");
    await page.click(".last");
    assert.equal(await page.locator(".caption.fault").count(), 1);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), puzzle);
  }
});

test("the search opens one layer for each key set", async () => {
  await open(writePage(["show", "maze"], MAZE));
  await page.getByRole("button", { name: "The search" }).click();
  const opened = () => page.locator("figure:not(.pending)").count();
  assert.equal(await opened(), 1);
  await page.click(".last");
  assert.equal(await opened(), 4);
});

test("a 1001 x 1001 maze with 10,000 steps stays under 5 MB", async (context) => {
  // Ten corridors joined at alternate ends, above random walls that no coding can squeeze.
  let state = 1;
  const noise = () => ((state = (state * 48271) % 2147483647) % 2 ? "#" : ".");
  const rows = Array.from({ length: 1001 }, (_, row) => {
    if (row > 19) return Array.from({ length: 1001 }, noise).join("");
    if (row % 2 === 0) return ".".repeat(1001);
    return row === 19 ? "#".repeat(1001) : row % 4 === 1 ? `${"#".repeat(1000)}.` : `.${"#".repeat(1000)}`;
  });
  rows[0] = `0${rows[0].slice(1)}`;
  rows[18] = `${".".repeat(18)}1${".".repeat(982)}`;
  const path = writePage(["show", "maze", "--lang", "ko"], { input: `1001 1001\n${rows.join("\n")}\n` });
  assert.ok(statSync(path).size < 5e6);
  const start = performance.now();
  await open(path);
  const close = await picture();
  context.diagnostic(`${statSync(path).size} bytes, drawn after ${Math.round(performance.now() - start)} ms`);
  const scrubber = await page.locator(".scrubber").boundingBox();
  await page.click(".zoom");
  assert.notEqual(await picture(), close);
  await page.keyboard.press("End");
  assert.equal(await text(".counters dd"), "10000");
  assert.equal((await page.locator(".scrubber").boundingBox()).width, scrubber.width);
});

test("a file's name stays text", async () => {
  const name = "<!--<script>{{data}}<img src=x>.txt";
  writeFileSync(join(scratch, name), MAZE.input);
  await open(writePage(["show", "maze", join(scratch, name)]));
  assert.equal(await text("h1"), `maze · ${name}`);
});

test("a class's table leads to each replay, and output stays text", async () => {
  const folder = join(scratch, "class");
  mkdirSync(folder);
  copyFileSync(join(root, "examples/wrong_tie.py"), join(folder, "<b>민수.py"));
  writeFileSync(join(folder, "markup.py"), String.raw`open(1, "wb").write(b"</script><!--<img src=x>\xff")`);
  await open(writePage(["judge", "castle", folder], { status: 1 }));

  await page.getByRole("link", { name: "markup.py" }).click();
  await page.locator("#heading", { hasText: "markup.py" }).waitFor();
  assert.match(await text("#notes"), /<\/script><!--<img src=x>\\xFF/i);
  assert.equal(await page.locator(".track").count(), 1);

  await page.getByRole("link", { name: "<b>민수.py" }).click();
  await page.locator("#notes", { hasText: "tie-nearest-row" }).waitFor();
  assert.equal(await text(".difference"), "≠ The two first differ here");
  const sentences = () => page.locator(".sentence").allInnerTexts();
  const [right, mistaken] = await sentences();
  assert.match(right, /the leftmost comes first/);
  assert.match(mistaken, /^In the program/);
  await page.keyboard.press("ArrowLeft");
  assert.equal(new Set(await sentences()).size, 1);
  assert.equal(await page.locator("img, b").count(), 0);
});

test("after a click, Space plays and the arrows step", async () => {
  await open(writePage(["show", "maze"], MAZE));
  await page.click("#theme");
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  assert.equal(await page.getAttribute(".play", "aria-label"), "Pause");
  await page.evaluate(() => localStorage.clear());
  await page.click(".first");
  await page.click(".speed");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await position(), await page.inputValue(".speed")], ["1 / 8", "1"]);
  // A button that Tab has reached is still pressed by Space.
  await page.focus(".forward");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal(await position(), "8 / 8");
});

test("on a phone, an illegal plan opens at its step with both boards in view", async () => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(writePage(["show", "maze", "examples/maze.txt", "--plan", "UULL"], { status: 1 }));
  assert.match(await text(".caption.fault"), /illegal/);
  assert.ok(await uncovered(".panels canvas, .caption"));
  assert.equal(await page.locator(".caption.fault .cell").first().evaluate((cell) => cell.getClientRects().length), 1);
});

test("on a laptop, a verdict opens with its explanation in view, and the keyboard copies its input", async () => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(writePage(["judge", "castle", "examples/wrong_tie.py"], { status: 1 }));
  assert.ok(await uncovered(".panels canvas, .caption, .controls"));
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("Control+V");
  assert.match(await page.inputValue("textarea"), /^\d+ \d+ \d+\n([01]( [01])+\n?)+$/);
});

test("the page of debug shows the source, the diff and the replay together", async () => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(writePage(["debug", "castle", "examples/wrong_tie.py"], { status: 1 }));
  assert.equal(await text("h1"), "castle · debug report");
  assert.match(await text("#notes .marked"), /^> +\d+ \| +if distance < nearest:/);
  assert.match(await text("#notes .removed"), /^- +if distance < nearest:/);
  assert.match(await text("#notes .added"), /^\+ +if distance < nearest or/);
  assert.ok(await uncovered(".listing span, .panels canvas, .caption, .legend, .controls"));
});

test("the counters stay in place from frame to frame", async () => {
  await open(writePage(["show", "castle", "examples/castle.txt", "--plan", "0,1,2"]));
  const tops = new Set();
  for (let frame = 0; frame < 8; frame++) {
    for (const counters of await page.locator(".counters").all()) tops.add((await counters.boundingBox()).y);
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(tops.size, 1);
});

test("arrows leave the digits of a tile clear", async () => {
  await open(writePage(["show", "2048", "--plan", "L"], { input: "3\n1024 1024 2\n0 0 0\n0 0 0\n" }));
  // The middle of the tile at (0, 1), from which an arrow leaves.
  const digits = () => page.locator(".panels canvas").last().evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    const [left, top, cell] = [16, 17, (canvas.width - 16) / 3];
    const area = [left + 1.12 * cell, top + 0.38 * cell, 0.76 * cell, 0.24 * cell];
    // Reading one canvas twice would draw a warning.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(...area).data.join();
  });
  const plain = await digits();
  await page.keyboard.press("ArrowRight");
  assert.match(await page.locator(".formula").last().innerText(), /1024 \+ 1024/);
  assert.equal(await digits(), plain);
});

test("a board of long tiles is followed closely, and can be dragged", async () => {
  const row = Array.from({ length: 20 }, (_, column) => (column % 2 ? 1024 : 512)).join(" ");
  await page.setViewportSize({ width: 390, height: 720 });
  await open(writePage(["show", "2048"], { input: `20\n${`${row}\n`.repeat(20)}` }));
  const still = await picture();
  const { x, y, height } = await page.locator("canvas.following").boundingBox();
  assert.ok(height > 250);
  await page.mouse.move(x + 200, y + 150);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 40, { steps: 3 });
  await page.mouse.up();
  assert.notEqual(await picture(), still);
});

test("a tile past 16384 does not look empty", async () => {
  await open(writePage(["show", "2048"], { input: "1\n32768\n" }));
  await picture();
  const [red, green, blue] = await page.locator(".panels canvas").evaluate((canvas) =>
    [...canvas.getContext("2d").getImageData(canvas.width - 38, canvas.height - 14, 1, 1).data]);
  assert.ok(red + green + blue < 500);
});

test("a search of many layers fits the screen", async () => {
  await open(writePage(["show", "maze", "--search"], { input: "4 9\na#b#c#d#e\n....0....\nf#######F\n##1ABCDE.\n" }));
  assert.ok(await page.locator("figure").count() >= 30);
  assert.ok((await page.locator(".player").boundingBox()).height < DESKTOP.height);
});

test("without scripts, the text is still there", async () => {
  const plain = await browser.newPage({ javaScriptEnabled: false });
  const name = join(scratch, "<i>&amp;{{text}}.txt");
  writeFileSync(name, MAZE.input);
  await plain.goto(pathToFileURL(writePage(["show", "maze", name])).href);
  assert.match(await plain.locator("body").innerText(), /<i>&amp;\{\{text\}\}\.txt\s+The answer is 7/);
  await plain.close();
});

test("a class's page has addresses, next, previous and back, and wraps long names", async () => {
  const folder = join(scratch, "large");
  mkdirSync(folder);
  for (let student = 10; student < 22; student++) {
    writeFileSync(join(folder, `${student}${"_long".repeat(20)}.py`), "print(-5)");
  }
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`${pathToFileURL(writePage(["judge", "castle", folder], { status: 1 })).href}#10`);
  assert.match(await text("#heading"), /19_long/);
  assert.ok(await uncovered("#heading"));
  // With no mistake named, the one play is the right one, and says so.
  assert.ok(await page.getByText("Best plan").first().isVisible());
  await page.click("#next");
  await page.locator("#heading", { hasText: "20_long" }).waitFor();
  await page.click("#previous");
  await page.locator("#heading", { hasText: "19_long" }).waitFor();
  await page.click("#table");
  assert.ok(await uncovered('[aria-current="true"] td:nth-child(2)'));
});

test("two replays in another page follow its theme and language, and leave its keys and styles alone", async () => {
  const dataOf = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8").match(/json">(.*)<\//)[1]);
  const [en, ko] = ["en", "ko"].map((lang) => dataOf(writePage(["show", "maze", "--lang", lang], MAZE)));
  const { outputFiles } = buildSync({
    entryPoints: [join(root, "src/replay/page/replay.js")], bundle: true, globalName: "replay", write: false,
  });
  const host = join(scratch, "host.html");
  writeFileSync(host, `<!doctype html><html lang=en><meta charset=utf-8><style>button { display: none }</style>
    <textarea></textarea><p class=card id=own></p><div id=one></div><div id=two style="width: 340px"></div>
    <script>${outputFiles[0].text}</script>`);
  await open(host);
  await page.evaluate((report) => {
    const mount = (id, options) => window.replay.mountReplay(document.getElementById(id), report, options);
    window.mounted = [mount("one", { keysFrom: window }), mount("two")];
  }, { words: { en: en.words, ko: ko.words }, cases: { en: en.cases, ko: ko.cases } });
  const positions = () => page.locator(".position").allInnerTexts();
  assert.equal((await page.locator("#own").boundingBox()).height, 0);
  assert.ok(await page.locator("#two").evaluate((two) => two.scrollWidth <= 340));

  await page.locator("textarea").pressSequentially("a -");
  await page.keyboard.press("End");
  assert.deepEqual([await page.inputValue("textarea"), ...await positions()], ["a -", "0 / 8", "0 / 8"]);
  await page.click("#two .forward");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await positions(), ["0 / 8", "3 / 8"]);

  const light = await picture();
  await page.evaluate(() => (document.documentElement.dataset.theme = "dark"));
  assert.notEqual(await picture(), light);
  await page.evaluate(() => (document.documentElement.lang = "ko"));
  assert.match(await text("#two .sentence"), /열쇠/);
  assert.deepEqual(await positions(), ["0 / 8", "3 / 8"]);

  await page.evaluate(() => {
    window.mounted[0].destroy();
    window.mounted[1].seek(Infinity);
  });
  assert.deepEqual(await positions(), ["8 / 8"]);
  const space = () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true, cancelable: true }));
  assert.ok(await page.evaluate(space), "a destroyed replay still takes keys");
});
