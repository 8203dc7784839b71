#!/usr/bin/env node
// Redraws the READMEs' pictures, docs/images/page-LOCALE.png, from a real check of the Python example.
// It needs scripts/build-web.

import { join } from "node:path";
import { launch, root } from "../tests/browser/browser.js";
import { openSite } from "../tests/browser/site.js";

const browser = await launch();
for (const locale of ["en", "ko"]) {
  const { page, close } = await openSite(browser, { from: "file", locale, viewport: { width: 1280, height: 860 } });
  await page.click("#try");
  await page.click("#result:has(.line) .fix summary", { timeout: 120_000 });
  await page.screenshot({ path: join(root, `docs/images/page-${locale}.png`) });
  await close();
}
await browser.close();
