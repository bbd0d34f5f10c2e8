// The programs in programs/ come to the same end in the browser as in the real Node and CPython.
// Each is headed by its verdict on the input 2, whose answer is 4. One with `none` is right.

import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { check, packed, test } from "./actions";

const HEADINGS: Record<string, string> = {
  AC: "Accepted",
  WA: "Wrong answer",
  RE: "Runtime error",
  TLE: "Time limit exceeded",
  none: "No verdict",
};

const untimed = (output: string) => output.trimEnd().replace(/[\d.]+ms/, "");

function runReally(command: string, file: string, isEndless: boolean) {
  const input = openSync(`${file}.in`, "r");
  // Baekjoon runs a solution in the root folder.
  const env = { ...process.env, FORCE_COLOR: "0" };
  const options = { env, cwd: "/", encoding: "utf8", timeout: isEndless ? 1000 : 60_000 } as const;
  const { status, stdout } = spawnSync(command, [file], { ...options, stdio: [input, "pipe", "pipe"] });
  closeSync(input);
  const verdict = status === null ? "TLE" : status !== 0 ? "RE" : stdout.trim() === "4" ? "AC" : "WA";
  return { verdict, stdout };
}

for (const [language, list, command, name] of [
  ["JavaScript", "node.txt", process.execPath, "solution.js"],
  ["Python", "python.txt", "python3", "solution.py"],
] as const) {
  test(`${language} runs as it really does`, async ({ page }, { outputDir }) => {
    test.slow();
    const file = join(outputDir, name);
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(join(outputDir, "package.json"), "{}");
    writeFileSync(`${file}.in`, "2\n");
    await page.goto(
      `#/custom/${packed("---\nseconds = 1\nextra_time = false\n---\nread n: int(2, 2)\nprint(2 * n)")}/solve`,
    );
    const programs = readFileSync(join(import.meta.dirname, "programs", list), "utf8").split(/^=== /m);
    for (const program of programs.slice(1)) {
      const [, verdict = "", about, source = ""] = /^(\w+): (.*)\n([^]*)/.exec(program) ?? [];
      writeFileSync(file, source);
      const real = runReally(command, file, verdict === "TLE");
      expect.soft(real.verdict, about).toBe(verdict === "none" ? "AC" : verdict);
      const report = await check(page, language, source);
      const [heading] = await report.locator("h2").allTextContents();
      expect.soft(heading, `${about}: ${await report.textContent()}`).toBe(HEADINGS[verdict]);
      if (heading !== HEADINGS.WA) continue;
      const output = await report.locator(".pair .block").last().textContent();
      expect.soft(untimed(output ?? ""), about).toBe(untimed(real.stdout));
    }
  });
}
