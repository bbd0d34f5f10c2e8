import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { answer, button, check, link, modelSolution, packed, test, write } from "./actions";
import { NTHLY, SITE } from "./setup";

/** It has three inputs, so that a check is quick. */
const double = (header = "") =>
  `#/custom/${packed(`---\n${header}\n---\nread n: int(1, 3)\nprint(2 * n)`)}/solve`;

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
  await expect(await check(page, "Python", modelSolution("boj-2869"))).toContainText("accepted on 400 tests");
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

test("Python's idioms work, and no test sees another's state", async ({ page }) => {
  await page.goto(double('function = "twice"\nfiles = ["a.in", "a.out"]'));
  for (const source of [
    "import sys\nprint(2 * int(sys.stdin.buffer.readline()))\nsys.exit()",
    "print(2 * int(open(0).read()))\nexit(0)",
    "import os\nos.write(1, b'%d' % (2 * int(os.read(0, os.fstat(0).st_size))))",
    "out = open('a.out', 'w')\nout.write(str(2 * int(open('a.in').read())))",
    "class Solution:\n def twice(self, n: int) -> int: return 2 * n",
    "import sys, threading\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nassert sys.maxsize > 10**18\nthreading.Thread(target=lambda: print(f(10**5) + 2 * int(input()))).start()",
    "import math, os\nassert not hasattr(math, 'seen') and not os.path.exists('/tmp/seen')\nmath.seen = open('/tmp/seen', 'w')\nprint(2 * int(input()))",
  ]) {
    await expect(await check(page, "Python", source), source).toContainText("accepted on 3 tests");
  }
  await expect(await check(page, "Python", "1\nprint(")).toContainText(/Compile error.*line 2/s);
  await expect(await check(page, "Python", "1\n1 // 0")).toContainText(/ZeroDivisionError.*line 2/s);
  await expect(await check(page, "Python", "input()\nlen(range(10**18))")).toContainText("no verdict");
  await expect(await check(page, "Python", "while True: print('x' * 10**6)")).toContainText("Wrong answer");
});

test("JavaScript's idioms work, and no test sees another's state", async ({ page }) => {
  await page.goto(double('function = "twice"\nseconds = 0.25\nextra_time = false'));
  for (const source of [
    "console.log(2 * require('fs').readFileSync('/dev/stdin').toString().trim())",
    "import fs from 'node:fs';\nprocess.stdout.write(`${2 * fs.readFileSync(0, 'utf8')}`); process.exit()",
    "let n; require('readline').createInterface({ input: process.stdin }).on('line', (it) => n = it).on('close', () => console.log(2 * n))",
    "(async () => { for await (const n of require('readline').createInterface({ input: process.stdin })) console.log(2 * n) })()",
    "let text = ''; process.stdin.on('data', (it) => text += it).on('end', () => console.log('%d', 2 * text))",
    "var twice = function (n) { if (Array.seen) return 0; Array.seen = true; return 2 * n }",
  ]) {
    await expect(await check(page, "JavaScript", source), source).toContainText("accepted on 3 tests");
  }
  await expect((await check(page, "JavaScript", "console.log(2n)")).locator("mark").last()).toHaveText("n");
  await expect(await check(page, "JavaScript", "1;\nlet let")).toContainText(/Compile error.*solution.js:2/s);
  await expect(await check(page, "JavaScript", "1;\nnull.x")).toContainText(/TypeError.*solution.js:2/s);
  await expect(await check(page, "JavaScript", "for (;;);")).toContainText("Time limit exceeded");
  await expect(await check(page, "JavaScript", "const f = () => f() + 1; f()")).toContainText("no verdict");
});

test("Stop ends an endless solution", async ({ page }) => {
  await page.goto(double("seconds = 1000"));
  await write(page, "while True: pass");
  await button(page, "Check").click();
  await expect(page.locator("progress")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByRole("alert")).toHaveText("Stopped.");
  await expect(await check(page, "Python", "print(2 * int(input()))")).toContainText("Accepted");
});

test("a solution reaches neither the site's storage nor its server", async ({ page }) => {
  await page.goto(double());
  const verdict = await check(
    page,
    "JavaScript",
    `const tries = [() => fetch("${SITE}icon.svg", { mode: "no-cors" }), () => indexedDB.open("x"), () => caches.keys(), () => localStorage, () => document];
     const hold = setTimeout(() => {}, 5000);
     Promise.allSettled(tries.map(async (it) => it())).then((all) => { console.log(all.map((it) => it.status).join()); clearTimeout(hold) })`,
  );
  await expect(verdict.locator(".block").last()).toHaveText(Array(5).fill("rejected").join());
});

test("other languages get the command", async ({ page }) => {
  await page.goto("#/problem/burger/solve");
  await button(page, "C, C++, Java…").click();
  await expect(page.getByText("nthly check boj-16974 main.cpp")).toBeVisible();
  await page.getByText("Model solution").click();
  await expect(page.getByLabel("Model solution: Python")).toContainText("input()");
});
