// "Check my program", as a student uses it. JavaScript starts quickest, so most of the programs are in it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, test } from "node:test";
import { root } from "./browser.js";
import { origins } from "./site.js";
import { PHONE, visit } from "./visit.js";

const WRONG = readFileSync(join(root, "examples/wrong_range.js"), "utf8");

let page, text, press, copied, fitsWidth, bytesSent, leave;
const open = async (options) => ({ page, text, press, copied, fitsWidth, bytesSent, leave } = await visit(options));
afterEach(() => leave());

async function paste(source) {
  await page.evaluate((contents) => navigator.clipboard.writeText(contents), source);
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
}

async function program() {
  await page.click("#copy-program button");
  return copied();
}

const finished = () => page.locator("#findings:has(#result .verdict) #progress").waitFor({ state: "attached" })
  .then(() => page.locator("#progress").waitFor({ state: "hidden" }));

async function start(source) {
  await paste(source);
  await page.locator("#problems").getByText("17135").click();
  await page.click("#go");
}

const check = (source) => start(source).then(finished);

const markedLines = () => page.locator(".cm-line.marked").allInnerTexts();

async function tabTo(selector) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

for (const from of origins) {
  describe(`from ${from}`, () => {
    test("one click gives the example's counterexample, line and replay, and holds the fix back", async () => {
      await open({ from });
      await press("Try an example");
      await finished();
      assert.match(await text("#result .verdict"), /WA\s+wrong answer/i);
      const [input, expected, got] = await page.locator("#result .box pre").allInnerTexts();
      assert.ok(Number(got) !== Number(expected) && input.length < 80);
      await press("Copy the input");
      assert.equal(await copied(), `${input}\n`);
      assert.match((await markedLines()).join(), /^\s*if distance < nearest:$/);
      assert.doesNotMatch(await text("#result"), /distance == nearest|How to mend|--hint/);
      assert.match(await text("#check-replay .sentence"), /leftmost/);
      await page.getByText("Show the fix").click();
      assert.match(await text(".diff ins"), /distance == nearest/);
    });

    test("the fix is applied and undone, and the last counterexample is tried first", async () => {
      await open({ from });
      await check(WRONG);
      assert.equal(await text("#language option:checked"), "JavaScript (detected)");
      const input = await text("#result .box pre");
      await page.getByText("Show the fix").click();
      await press("Apply the fix");
      assert.equal(await program(), WRONG.replace("distance < reach", "distance <= reach"));
      assert.match(await text(".cm-line.mended"), /<= reach/);
      await press("Undo");
      assert.equal(await program(), WRONG);

      await press("Run on this input");
      await page.waitForSelector("#run-result .verdict");
      assert.deepEqual(await page.locator("#run-result pre").allInnerTexts(),
        (await page.locator("#result .box pre").allInnerTexts()).slice(1));
      await page.fill("#run-input", "3 3 1\n0 0 0\n0 7 0\n0 0 0\n");
      await press("Run");
      assert.match(await text("#run-result .notice"), /^Line 3, column 3/);

      // The run of the first case is the only one that can end the search so soon.
      await start(`const text = require("fs").readFileSync(0, "utf8");
        if (text.trim() !== ${JSON.stringify(input)}) for (;;);
        console.log(-5);`);
      assert.match(await text("#result .verdict"), /WA/);
      assert.equal(await text("#result .box pre"), input);
    });

    test("Stop ends a program that hangs, and the text survives a reload", async () => {
      await open({ from });
      const endless = "// 내 코드\nconsole.log(1);\nfor (;;);\n";
      await paste(endless);
      await page.getByText("Key maze").first().click();
      await page.click("#go");
      await page.locator("#stage", { hasText: /Compiling|Looking/ }).waitFor();
      await press("Stop");
      assert.match(await text("#result"), /Stopped[^]*no verdict/);
      await page.reload();
      assert.equal(await program(), endless);
      assert.equal(await page.inputValue("#problems :checked"), "1194");
    });

    test("what the browser cannot do is no verdict, and names the line and the command", async () => {
      await open({ from });
      await check(`class Main {
        public static void main(String[] words) {
          System.out.println(Main.class.getMethods());
        }}`);
      assert.match(await text("#no-jdk"), /no JDK/);
      assert.match(await text("#result"), /Cannot be judged here[^]*Line 3/);
      assert.match((await markedLines()).join(), /getMethods/);
      await press("Copy the command");
      assert.equal(await copied(), "gridwit debug 17135 Main.java");
    });
  });
}

describe("daily use", () => {
  test("a mended program is accepted, by keyboard alone", async () => {
    await open();
    await tabTo(".cm-content");
    await page.keyboard.insertText(WRONG);
    await page.keyboard.press("Control+Enter");
    await page.getByText("Choose the problem").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Control+Enter");
    await finished();
    await tabTo(".fix summary");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Shift+Tab");
    assert.equal(await text(":focus"), "Check again");
    await page.keyboard.press("Enter");
    await page.waitForSelector("#result .verdict.good");
    assert.match(await text("#result"), /AC[^]*no proof/);
  });

  for (const [name, line] of [["C", /cell < 'F'/], ["C++", /may_merge/], ["Java", /keys \^=/]]) {
    test(`the example in ${name} gets its line`, async () => {
      await open({ from: "file" });
      await press(name);
      await finished();
      // On a busy machine the usual time is too short.
      if (await page.getByText("Check for longer").isVisible()) await press("Check for longer").then(finished);
      assert.match((await markedLines()).join(), line);
      assert.equal(await page.isVisible("#no-jdk"), name === "Java");
    });
  }

  test("a Korean phone in the dark gets that, and the switches change a result in place", async () => {
    await open({ ...PHONE, locale: "ko-KR", colorScheme: "dark" });
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    await press("JavaScript");
    await finished();
    assert.match(await text("#result"), /틀렸습니다[^]*반례[^]*7번째 줄/);
    assert.ok(await fitsWidth());
    await press("English");
    await page.click("#theme");
    assert.doesNotMatch((await text("#findings")) + (await text("#check-replay .sentence")), /[가-힣]/);
    await page.reload();
    assert.deepEqual([await text("#go"), await page.getAttribute("html", "data-theme")], ["Find the bug", "light"]);
    const controls = page.locator("button, select, textarea, [role=textbox]").locator("visible=true");
    for (const control of await controls.all()) {
      assert.match(await control.ariaSnapshot(), /^- '?\w+ ".+"/);
    }
  });

  test("a program's text and its output stay text, and a compile error is marked", async () => {
    await open();
    await check('console.log("<img src=x onerror=alert(1)> `a`");');
    assert.equal(await text("#result .box.bad pre"), "<img src=x onerror=alert(1)> `a`");
    assert.equal(await page.locator("main img:not(.cm-widgetBuffer)").count(), 0);
    await check("console.log(1);\nconst = 2;\n");
    assert.match(await text("#result .verdict"), /CE/);
    assert.deepEqual(await markedLines(), ["const = 2;"]);
  });

  test("a dropped file is decoded, too long a text is refused, and a replaced program comes back", async () => {
    await open();
    await page.click("#go");
    assert.match(await text("#program-error"), /Paste a program first/);
    const cp949 = [0x23, 0x20, 0xb9, 0xe6, 0x0d, 0x0a, 0x78];
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "boj_12094.py"));
      return transfer;
    }, cp949);
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await page.waitForSelector("#empty", { state: "hidden" });
    assert.deepEqual([await program(), await page.inputValue("#language"), await page.inputValue("#problems :checked")],
      ["# 방\nx\n", "python", "12094"]);

    await paste("y".repeat(100_001));
    assert.match(await text("#program-error"), /100,000/);
    await page.setInputFiles("#file", { name: "a.c", mimeType: "text/plain", buffer: Buffer.from("int main() {}") });
    await page.getByText("Bring back my program").waitFor();
    await page.reload();
    await press("Bring back my program");
    assert.equal(await program(), "# 방\nx\n");
  });

  test("drafts of version 1 open, a newer version is left alone, and no storage at all is said", async () => {
    await open();
    const store = (value) => page.evaluate((json) => localStorage.setItem("gridwit-drafts", json), value);
    await store('{"version":1,"program":"print(1)","problem":"12100","language":"python"}');
    await page.reload();
    assert.equal(await program(), "print(1)");

    const newer = '{"version":2,"program":["print(2)"]}';
    await store(newer);
    await page.reload();
    await paste("print(3)");
    await page.reload();
    assert.match(await text("#storage-notice"), /another version/);
    assert.equal(await page.evaluate(() => localStorage.getItem("gridwit-drafts")), newer);

    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => null.denied }));
    await page.reload();
    assert.match(await text("#storage-notice"), /not saving/);
    await check(WRONG);
    assert.match(await text("#result .verdict"), /WA/);
  });

  test("it opens with under 1.5 MB, and links to the licences", async () => {
    await open();
    await page.click("#to-explore");
    await page.waitForSelector(".answer");
    assert.ok(bytesSent() > 0 && bytesSent() < 1_500_000, `${bytesSent()} bytes`);
    await page.getByRole("link", { name: "Licences" }).click();
    assert.match(await text("body"), /@codemirror\/view/);
  });
});
