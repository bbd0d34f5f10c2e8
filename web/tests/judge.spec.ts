import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { answer, button, check, double, editor, link, modelSolution, test, write } from "./actions";
import { NTHLY, SITE } from "./setup";

test("a counterexample leads to its explanation, and a right solution is marked", async ({ page }) => {
  await page.goto("#/problem/snail/solve");
  const verdict = await check(
    page,
    "Python",
    "a, b, v = map(int, input().split())\nprint((v - a) // (a - b) + 1)",
  );
  await expect(verdict.locator(".block")).toHaveText(["3 1 4", "2", "1"]);
  await link(page, "See why, on this input").click();
  await expect(page.locator("#input")).toHaveValue("3 1 4");
  await expect(answer(page)).toHaveText("2");
  await page.goBack();
  await expect(verdict).toContainText("Wrong answer");
  await expect(await check(page, "Python", modelSolution("boj-2869"))).toContainText(
    /Accepted\s*on 400 tests/,
  );
  await link(page, "Problems").click();
  await expect(page.locator(".card", { hasText: "Solved" })).toHaveText([/boj-2869/]);
});

test("the tests are those of the program", async ({ page }, { outputDir }) => {
  await page.addInitScript(() => {
    const inputs: string[] = [];
    class Heard extends Worker {
      constructor(url: string) {
        super(url);
        this.addEventListener("message", ({ data }: MessageEvent<{ task?: { run?: string } }>) => {
          if (data.task?.run) inputs.push((JSON.parse(data.task.run) as { input: string }).input);
        });
      }
    }
    if (window === top) Object.assign(window, { inputs, Worker: Heard });
  });
  for (const id of ["boj-16974", "boj-1891"]) {
    await page.goto(`#/problem/${id}/solve`);
    await expect(await check(page, "Python", modelSolution(id))).toContainText("Accepted");
    const folder = join(outputDir, id);
    execFileSync(NTHLY, ["gen", id, folder], { stdio: "pipe" });
    const files = readdirSync(folder)
      .filter((it) => it.endsWith(".in"))
      .sort();
    expect(await page.evaluate("inputs.splice(0)")).toEqual(
      files.map((it) => readFileSync(join(folder, it), "utf8")),
    );
  }
});

test("Python takes files and functions, and no test sees another's state", async ({ page }) => {
  await page.goto(double('function = "twice"\nfiles = ["a.in", "a.out"]'));
  for (const source of [
    "out = open('a.out', 'w')\nout.write(str(2 * int(open('a.in').read())))",
    "class Solution:\n def twice(self, n: int) -> int: return 2 * n",
    "import math, os\nassert not hasattr(math, 'seen') and not os.path.exists('/tmp/seen')\nmath.seen = open('/tmp/seen', 'w')\nprint(2 * int(input()))",
  ]) {
    await expect(await check(page, "Python", source), source).toContainText(/Accepted\s*on 3 tests/);
  }
  await expect(await check(page, "Python", "1\nprint(")).toContainText(/Compile error.*line 2/s);
  await expect(await check(page, "Python", "1\n1 // 0")).toContainText(/ZeroDivisionError.*line 2/s);
  await expect(await check(page, "Python", "input()\nlen(range(10**18))")).toContainText(
    /No verdict.*passed 2\^31/s,
  );
  await expect(await check(page, "Python", "while True: print('x' * 10**6)")).toContainText("Wrong answer");
});

test("JavaScript takes files and functions, and no test sees another's state", async ({ page }) => {
  await page.goto(
    double('function = "twice"\nfiles = ["a.in", "a.out"]\nseconds = 0.25\nextra_time = false'),
  );
  for (const source of [
    "const fs = require('fs'); fs.writeFileSync('a.out', 'old'); fs.writeFileSync('./a.out', `${2 * fs.readFileSync('a.in')}`)",
    "var twice = function (n) { if (Array.seen) return 0; Array.seen = true; return 2 * n }",
  ]) {
    await expect(await check(page, "JavaScript", source), source).toContainText(/Accepted\s*on 3 tests/);
  }
  await expect((await check(page, "JavaScript", "console.log(2n)")).locator("mark").last()).toHaveText("n");
  await expect(await check(page, "JavaScript", "1;\nlet let")).toContainText(/Compile error.*solution.js:2/s);
  await expect(await check(page, "JavaScript", "1;\nnull.x")).toContainText(/TypeError.*solution.js:2/s);
  await expect(await check(page, "JavaScript", "for (;;);")).toContainText("Time limit exceeded");
  await expect(await check(page, "JavaScript", "const f = () => f() + 1; f()")).toContainText(
    /No verdict.*may have no end/s,
  );
});

test("Stop ends an endless solution, under any language, and progress is counted", async ({ page }) => {
  await page.goto(double("seconds = 1000"));
  await write(page, "while True: pass");
  await button(page, "Check").click();
  await expect(page.locator(".desk .busy")).toContainText("0 / ", { timeout: 150_000 });
  await button(page, "C, C++, Java…").click();
  await button(page, "Stop").click();
  await button(page, "Python").click();
  await expect(page.getByRole("alert")).toHaveText("Stopped.");
  await expect(await check(page, "Python", "print(2 * int(input()))")).toContainText("Accepted");
});

test("a solution reaches neither the site's storage nor its server", async ({ page }) => {
  await page.goto(double());
  const requests: string[] = [];
  page.on("requestfinished", (request) => requests.push(request.url()));
  const verdict = await check(
    page,
    "JavaScript",
    `const tries = [() => fetch("${SITE}icon.svg"), () => eval('import("${SITE}service-worker.js")'), () => indexedDB, () => caches, () => document];
     const hold = setTimeout(() => {}, 5000);
     Promise.allSettled(tries.map(async (it) => it())).then((all) => { console.log(all.map((it) => it.status).join()); clearTimeout(hold) })`,
  );
  await expect(verdict.locator(".block").last()).toHaveText(Array(5).fill("rejected").join());
  expect(await page.frames().at(-1)?.evaluate("origin")).toBe("null");
  expect(requests.filter((url) => url.includes("service-worker"))).toEqual([]);
});

test("other languages get the command", async ({ page }) => {
  await page.goto("#/problem/burger/solve");
  await button(page, "C, C++, Java…").click();
  await expect(page.getByText("nthly serve", { exact: true })).toBeVisible();
  await expect(page.getByText("nthly check boj-16974 main.cpp")).toBeVisible();
  await page.getByText("Model solution").click();
  await expect(page.getByLabel("Model solution: Python")).toContainText("input()");
});

test("an error names only lines that the learner wrote", async ({ page }) => {
  await page.goto(double('function = "twice"'));
  const said = async (language: "Python" | "JavaScript", source: string) =>
    (await check(page, language, source)).locator(".block").last().textContent();
  expect(await said("JavaScript", "function twice(n) {\n  if (n) {\n}\n\n")).toBe(
    "solution.js:3\n}\n ^\n\nSyntaxError: Unexpected end of input",
  );
  expect(await said("JavaScript", "function twice(n) {\n  return null.x\n}")).toMatch(
    /^TypeError.*\n +at solution.js:2 +return null.x$/,
  );
  const callback = "require('readline').createInterface(process.stdin).on('line', () => {\n  null.x\n})";
  expect(await said("JavaScript", callback)).toMatch(/^TypeError.*\n +at solution.js:2 +null.x$/);
  expect(await said("Python", "def twice(n):\n    return n // 0")).toMatch(
    /^Traceback.*\n +File "solution.py", line 2, in twice\n +return n \/\/ 0\n[ ~^]+\nZeroDivisionError.*$/,
  );
});

test("what a browser lacks gets no verdict, and is named", async ({ page }) => {
  await page.goto(double());
  for (const [language, source, name] of [
    ["JavaScript", "import _ from 'lodash'", "lodash"],
    ["JavaScript", "process.cpuUsage()", "process.cpuUsage"],
    ["Python", "import numpy", "numpy"],
  ] as const) {
    await expect(await check(page, language, source)).toContainText(
      `No verdictthe solution uses ${name}, which`,
    );
  }
});

test("a verdict speaks only of the code that it was given for, and undo outlasts a visit", async ({
  page,
}) => {
  await page.goto(double());
  const right = "console.log(2 * require('fs').readFileSync(0))";
  const verdict = await check(page, "JavaScript", right);
  await expect(verdict).toContainText("Accepted");
  await button(page, "Python").click();
  await expect(verdict).toHaveCount(0);
  await button(page, "JavaScript").click();
  await expect(verdict).toContainText("Accepted");
  await write(page, "console.log(0)");
  await expect(verdict).toHaveCount(0);

  for (const tab of ["Read", "See why", "Solve"]) await link(page, tab).click();
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toHaveText(right);

  await check(page, "JavaScript", "console.log(0)");
  await write(page, "console.log(1)");
  await expect(verdict).toContainText(/before the last changes.*Wrong answer/s);
});
