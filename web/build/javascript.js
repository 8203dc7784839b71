import { writeRuntime } from "./output.js";

export const build = () => writeRuntime("javascript");
