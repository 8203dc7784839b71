// "Solve and explore": pasting, drawing, playing and links.

import assert from "node:assert/strict";
import { afterEach, describe, test } from "node:test";
import { origins } from "./site.js";
import { PHONE, visit } from "./visit.js";

let page, text, press, copied, fitsWidth, leave;
async function open(from, query, options) {
  const hash = `#explore${query ? `?${new URLSearchParams(query)}` : ""}`;
  ({ page, text, press, copied, fitsWidth, leave } = await visit({ from, hash, ...options }));
}
afterEach(() => leave());

const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const answerIs = (answer) => shows("#solved:not([inert]) .answer strong", new RegExp(`^${answer}$`));
const cell = (row, column) => page.locator(".grid tr").nth(row).locator("td").nth(column);
const ownPlan = () => page.getByLabel("Your plan").inputValue();
const type = async (...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

for (const from of origins) {
  describe(`from ${from}`, () => {
    test("a pasted input is solved and replayed, and a bad one is placed", async () => {
      await open(from);
      await page.fill("#input", "예제 입력 1\n1 7\nf0.F..1\n\nThanks for reading.\n");
      await answerIs(7);
      assert.match(await text("#answer .notice"), /^Line 5: warning/);
      await press("Copy the plan");
      assert.equal(await copied(), "LRRRRRR");
      await press("Last frame");
      assert.match(await text("#explore-replay .sentence"), /out of the maze.*7/);

      await page.fill("#input", "1 3\n0<1\n");
      await press("Solve");
      await shows("#input-error", /^Line 2, column 2.*</);
      assert.equal(await page.isVisible(".answer"), false);

      await page.fill("#input", "1 2\n01\n1 3\n0#1\n");
      await answerIs(1);
      await page.selectOption("#case", { index: 1 });
      assert.match(await text("#case option:checked"), /-1/);
    });

    test("a maze is drawn with the mouse and the keyboard, and survives a reload", async () => {
      await open(from, { puzzle: "maze", input: "3 3\n0..\n...\n..1\n" });
      await answerIs(4);
      await press("Draw");
      await cell(1, 0).hover();
      await page.mouse.down();
      await cell(1, 1).hover();
      await cell(1, 2).hover();
      await page.mouse.up();
      await answerIs(-1);
      await type("ArrowRight", "B", "ArrowUp", "ArrowRight", "b");
      await answerIs(6);
      await press("Clear");
      await page.waitForSelector("#input-error");
      await press("Undo");
      await answerIs(6);
      await page.reload();
      assert.equal(await page.inputValue("#input"), "3 3\n0.b\n#B#\n..1\n");
    });

    test("a maze is played by keyboard, walls refuse, and the play is compared", async () => {
      await open(from, { puzzle: "maze", input: "2 3\n0#1\n...\n" });
      await press("Play it yourself");
      await page.waitForSelector(".board:focus");
      await type("ArrowRight");
      await shows("#game .notice", /wall/);
      await type("ArrowDown", "ArrowUp", "ArrowDown", "ArrowRight", "ArrowLeft", "Backspace", "ArrowRight", "ArrowUp");
      await shows(".score", "Yours: 6. The best found: 4.");
      assert.equal(await ownPlan(), "DUDRRU");
      await press("Compare");
      await shows("#explore-replay h3", /Your plan/);
    });

    test("a link carries the input and its options, never the program, and leaves the draft alone", async () => {
      await open(from);
      const [address] = page.url().split("#");
      await page.click("#to-check");
      await page.fill(".cm-content", "print('secret')");
      await page.click("#to-explore");
      await page.locator("#puzzles").getByText("2048").click();
      await page.fill("#input", "2\n2 2\n2 2\n\nprint('secret')");
      await answerIs(8);
      await page.selectOption("[name=moves]", "1");
      await answerIs(4);
      await press("Copy a link");
      const link = await copied();
      assert.equal(link, `${address}#explore?puzzle=2048&moves=1&input=2%0A2+2%0A2+2%0A`);

      await page.fill("#input", "1\n64\n");
      await answerIs(64);
      await page.goto(link);
      await answerIs(4);
      await page.goto(`${address}#explore`);
      await page.reload();
      await answerIs(64);
    });
  });
}

describe("the other puzzles", () => {
  test("several robots are solved and played", async () => {
    await open("http", { puzzle: "maze", input: "3 3\n@.a\n###\nbA@\n" });
    await answerIs(4);
    await press("Play it yourself");
    await page.waitForSelector(".board:focus");
    await type("1", "ArrowLeft");
    await shows("#game .notice", /A/);
    await type("0", "ArrowRight", "ArrowRight", "1", "ArrowLeft", "Backspace", "ArrowLeft", "ArrowLeft");
    await shows(".score", "4: no plan does better");
    assert.equal(await ownPlan(), "0:RR,1:LL");

    await page.fill("#input", "3 5\na...b\n#.@.#\nc...d\n");
    await page.getByLabel("Four robots").check();
    await answerIs(4);
    await shows("#robots", "Robot 3");
  });

  test("a field is drawn and its archers are placed by touch", async () => {
    await open("http", { puzzle: "castle", input: "1 4 1\n1 0 0 0\n" }, PHONE);
    await press("Draw");
    await cell(0, 3).tap();
    await answerIs(2);
    await press("Play it yourself");
    for (const column of [0, 1, 2, 3]) await page.getByLabel(`Column ${column}`).tap();
    await shows("#game .notice", /4/);
    // The handle is of the element, which must outlast the next move.
    const canvas = await page.locator(".board canvas").elementHandle();
    await page.getByLabel("Column 1").tap();
    await page.getByRole("button", { name: "Column 1", pressed: false }).waitFor();
    const { width } = await canvas.boundingBox();
    await canvas.tap({ position: { x: width - 10, y: 60 } });
    await shows(".score", "2: no plan does better");
    assert.ok(await fitsWidth());
  });

  test("a board is drawn, resized and played by swiping", async () => {
    await open("http", { puzzle: "2048", input: "1\n8\n" }, PHONE);
    await press("Draw");
    await page.getByLabel("Size").fill("2");
    await type("Enter");
    await page.locator("#tools label").nth(2).tap();
    await cell(0, 1).tap();
    await answerIs(16);
    await press("Play it yourself");
    await page.locator(".board canvas").scrollIntoViewIfNeeded();
    const { x, y } = await page.locator(".board canvas").boundingBox();
    const touch = await page.context().newCDPSession(page);
    for (const [kind, touchPoints] of [["touchStart", [{ x: x + 120, y: y + 60 }]],
      ["touchMove", [{ x: x + 30, y: y + 65 }]], ["touchEnd", []]]) {
      await touch.send("Input.dispatchTouchEvent", { type: kind, touchPoints });
    }
    await shows(".score", "16: no plan does better");
    assert.equal(await ownPlan(), "L");
  });

  test("a link with no such puzzle, and a file that is too long, are refused", async () => {
    await open("http", { puzzle: "constructor", input: "1" });
    await shows("#input-error", /names no puzzle/);
    const before = await page.inputValue("#input");
    await page.setInputFiles("#file", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.alloc(8_000_001, "#") });
    await shows("#input-error", /2,000,000/);
    assert.equal(await page.inputValue("#input"), before);
  });
});
