// A short visit in the system's Firefox, over WebDriver BiDi: Playwright drives only a Firefox of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { onPath } from "./browser.js";
import { serve, site } from "./site.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: onPath("firefox-esr", "firefox"),
  // With no names resolved, it reaches only the test's own server.
  extraPrefsFirefox: { "network.dns.disabled": true, "intl.accept_languages": "en" },
});
after(() => browser.close());

async function open(address) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1366, height: 650 });
  await page.goto(address);
  const text = async (selector) => (await page.waitForSelector(selector)).evaluate((node) => node.textContent);
  return { page, text };
}

test("from file://, the Python example gets its line and its fix", async () => {
  const { page, text } = await open(`${pathToFileURL(site)}/index.html`);
  await page.click("#try");
  assert.match(await text(".cm-line.fault"), /if distance < nearest:/);
  assert.match(await text("#check-replay >>> .sentence"), /leftmost/);
  assert.match(await text(".diff ins"), /distance == nearest/);
  await page.close();
});

test("served, a maze is solved and played", async (context) => {
  const server = await serve();
  context.after(server.close);
  const { page, text } = await open(`${server.url}#explore?puzzle=maze&input=1+3%0A0.1`);
  assert.equal(await text(".answer strong"), "2");
  await page.click("#play");
  await page.waitForSelector(".board canvas");
  await page.focus(".board");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.match(await text(".score"), /no plan does better/);
  await page.close();
});
