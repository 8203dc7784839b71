// Runs Java both ways: through the translator, and through the JDK.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { javaAssets } from "../../web/build/java.js";
import { load } from "../../web/runtimes/java.js";

const assets = javaAssets();
const runtime = await load({ bytes: async (name) => assets.get(name) });

const inputFilesOf = (text) => [
  "input.txt",
  ...(text.match(/(?<=")(?!\/|.*(out|\.\.))[\w./ -]+\.(txt|in)(?=")/g) ?? []),
];

export function build(text, mode = "release") {
  return runtime.build({
    files: [{ name: "Main.java", text }],
    language: "java",
    mode,
    inputFiles: inputFilesOf(text),
    options: [],
  });
}

export function run(program, input = "", limits = {}) {
  return program.run({ input, seconds: 60, bytes: 272 << 20, outputBytes: 1 << 24, parameter: "", ...limits });
}

/** A run in the form that `withJdk` gives: the output, and the exception's class with its lines. */
export function summary({ exit, exitCode, output, error, unsupported }) {
  if (unsupported) return { unsupported };
  if (exit !== "crashed") return { output, failure: exit === "finished" ? "" : exit };
  const [, name, trace] = /Exception in thread "main" ([\w.$]+)(.*?)(Caused by|$)/s.exec(error) ?? [];
  const lines = trace?.match(/(?<=Main\.java:)\d+/g) ?? [];
  return { output, failure: name ? [name, ...lines.slice(0, 3)].join(" ") : `exit ${exitCode}` };
}

/** For each {text, inputs}: {refused: javac's errors} or {runs}, which end at the first that runs out of time. */
export function withJdk(programs, milliseconds = 60_000) {
  const scratch = mkdtempSync(join(tmpdir(), "gridwit-java-"));
  try {
    const folders = programs.map(({ text, inputs }, i) => {
      const folder = join(scratch, String(i));
      mkdirSync(folder);
      writeFileSync(join(folder, "Main.java"), text);
      writeFileSync(join(folder, "input-files"), inputFilesOf(text).join("\n"));
      inputs.forEach((input, k) => writeFileSync(join(folder, `${k}.in`), input));
      return folder;
    });
    execFileSync(
      "java",
      [
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-OmitStackTraceInFastThrow",
        "-Xmx512m",
        `-Dmilliseconds=${milliseconds}`,
        join(import.meta.dirname, "Oracle.java"),
        ...folders,
      ],
      { cwd: scratch, stdio: "pipe" },
    );
    return folders.map((folder, i) => {
      const read = (name) => readFileSync(join(folder, name), "utf8");
      if (existsSync(join(folder, "refused"))) return { refused: read("refused").trim().split("\n") };
      return {
        runs: programs[i].inputs.flatMap((_, k) =>
          existsSync(join(folder, `${k}.err`)) ? { output: read(`${k}.out`), failure: read(`${k}.err`) } : [],
        ),
      };
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** A program whose main starts on line 3, and whose other members follow. "⏎" breaks a line. */
export function inMain(body, members = "") {
  return `import java.util.*; import java.io.*;
public class Main { public static void main(String[] args) {
${body}
}
${members}
}`.replaceAll("⏎", "\n");
}
