import { bundle, writeAsset } from "./output.js";

export async function build() {
  writeAsset("worker", await bundle("web/engine/worker.js"));
}
