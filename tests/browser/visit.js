// The built page as a visitor meets it, for the tests of its two views.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "./browser.js";
import { openSite, serve } from "./site.js";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const [browser, server] = await Promise.all([launch(), serve()]);
after(async () => {
  await browser.close();
  server.close();
});

/** As openSite, on a laptop. `leave` fails on any error of the page, and on any request outside its folder. */
export async function visit({ from = "http", ...options } = {}) {
  server.sent.length = 0;
  const { page, complaints, close } = await openSite(browser, {
    from, server: from === "http" ? server : undefined, viewport: { width: 1366, height: 650 }, locale: "en-US",
    reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"], ...options,
  });
  page.setDefaultTimeout(120_000);
  return {
    page,
    text: (selector) => page.locator(selector).first().innerText(),
    press: (name) => page.getByRole("button", { name, exact: true }).first().click(),
    copied: () => page.evaluate(() => navigator.clipboard.readText()),
    fitsWidth: () => page.evaluate(() => document.documentElement.scrollWidth <= screen.width),
    bytesSent: () => server.sent.reduce((sum, { bytes }) => sum + bytes, 0),
    async leave() {
      await close();
      assert.deepEqual(complaints, []);
    },
  };
}
