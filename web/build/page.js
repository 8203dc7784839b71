import { readFileSync } from "node:fs";
import { join } from "node:path";

import { bundle, root, site, write } from "./output.js";

export async function build() {
  write(join(site, "index.html"), readFileSync(join(root, "web/page/index.html")));
  write(join(site, "page.js"), await bundle("web/page/main.js", { alias: { examples: "./examples" } }));
  write(join(site, "page.css"), await bundle("web/page/page.css"));
}
