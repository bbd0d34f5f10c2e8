import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { button, check, double, editor, link, packed, test as base, write } from "./actions";
import { BURGER, NTHLY } from "./setup";

interface Server {
  address: string;
  stop: () => Promise<unknown>;
}

/** A program that was built with `NTHLY_SITE` serves its own. */
const SITE = process.env.NTHLY_SITE ? [] : ["--site", join(import.meta.dirname, "../dist")];

const test = base.extend<{ serve: (options?: string[], path?: string) => Promise<Server> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (options = ["--port", "0"], PATH = process.env.PATH) => {
      const server = spawn(NTHLY, ["serve", "--no-open", ...SITE, ...options], {
        env: { ...process.env, PATH },
      });
      const ended = once(server, "exit");
      const [address] = (await once(createInterface(server.stdout), "line")) as [string];
      const started = { address, stop: () => (server.kill("SIGINT"), ended) };
      servers.push(started);
      return started;
    });
    for (const server of servers) await server.stop();
  },
});

test("a Java burger with int lengths is wrong on the line that overflows, and right once mended", async ({
  page,
  serve,
}) => {
  test.slow();
  await page.goto((await serve()).address);
  await page.locator(".card", { hasText: "boj-16974" }).click();
  await link(page, "Solve").click();
  await expect(await check(page, "Java", BURGER)).toContainText("Wrong answer");
  await expect(page.locator(".cause").first()).toContainText(/Line 19.*does not fit int/s);
  await expect(page.locator(".desk .at-fault").first()).toContainText("layers[i] = 2 * layers[i - 1] + 3;");
  await expect(editor(page).locator(".tok-keyword").first()).toBeVisible();

  await page.reload();
  await expect(editor(page)).toContainText("new int[51]");
  await expect(await check(page, "Java", BURGER.replaceAll("int[", "long["))).toContainText("Accepted");
  await expect(page.locator(".problem-head .solved")).toBeVisible();
});

test("the secret leaves the address, is in no link or export, and follows a new start", async ({
  page,
  serve,
}) => {
  const first = await serve();
  const { origin, port, hash } = new URL(first.address);
  const secret = hash.replace("#secret=", "");
  await page.goto(origin);
  await expect(page.getByRole("alert")).toContainText("not connected to nthly");
  await page.goto(first.address);
  await expect(page).toHaveURL(`${origin}/#/`);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);

  await page.goto(`${origin}/#/scratch/example/problem`);
  await button(page, "Share").click();
  expect(await page.locator("#program-link").inputValue()).not.toContain(secret);
  await button(page, "My work").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(readFileSync(await download.path(), "utf8")).not.toContain(secret);
  await button(page, "Close").click();

  await page.goto(`${origin}/${double()}`);
  await expect(button(page, "Java")).toBeVisible();
  await first.stop();
  await expect(await check(page, "Python", "print(2 * int(input()))")).toContainText("nthly has stopped");
  const other = await page.context().newPage();
  await other.goto((await serve(["--port", port])).address);
  await expect(other).toHaveURL(`${origin}/#/`);
  await expect(await check(page, "Python", "print(2 * int(input()))")).toContainText("Accepted");
});

test("a teacher's set is listed, a link is pasted in, and Stop ends a check", async ({
  page,
  serve,
}, info) => {
  const set = info.outputPath("set");
  mkdirSync(set);
  writeFileSync(join(set, "두 배.nth"), "read n: int(1, 3)\nprint(2 * n)");
  await page.goto((await serve(["--port", "0", "--problems", set])).address);
  await page.locator(".card").first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("두 배");
  await link(page, "Solve").click();
  await expect(await check(page, "Python", "print(int(input()))")).toContainText("Wrong answer");

  await link(page, "Problems").click();
  const paste = page.getByLabel("Paste a link to a problem");
  await paste.fill("https://teacher.test/");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("not a link to a problem");
  await paste.fill(
    ` https://teacher.test/a/#/custom/${packed("---\nseconds = 99\n---\nread n: int(1, 3)\n0")}`,
  );
  await button(page, "Open").click();
  await link(page, "Solve").click();
  await write(page, "while True: pass");
  await button(page, "Check").click();
  await expect(page.locator(".desk .busy")).toContainText("0 / ", { timeout: 150_000 });
  await button(page, "Stop").click();
  await expect(page.getByRole("alert")).toHaveText("Stopped.");
  await expect(await check(page, "Python", "print(0)")).toContainText(/Accepted.*capped at 10 s/s);
});

test("with no toolchain, Java says what to install, and the browser judges JavaScript", async ({
  page,
  serve,
}) => {
  const { address } = await serve(undefined, "");
  await page.goto(address);
  await page.goto(new URL(double(), address).href);
  await expect(await check(page, "Java", "class Main {}")).toContainText(
    "install JDK (https://adoptium.net)",
  );
  const twice = "console.log(2 * require('fs').readFileSync(0))";
  await expect(await check(page, "JavaScript", twice)).toContainText("Accepted");
  await expect(page.getByText("Node.js is not installed on this computer")).toBeVisible();
});

test("on a laptop's screen, all that Check leads to comes into view", async ({ page, serve }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  const { address, stop } = await serve(undefined, "");
  await page.goto(address);
  await page.goto(new URL(double(), address).href);
  const run = async (language: string, source: string) => {
    await button(page, language).click();
    await write(page, source + "\n".repeat(40));
    await page.keyboard.press("ControlOrMeta+Enter");
  };
  await run("Java", "");
  await expect(page.getByText("Write or paste your code first")).toBeInViewport();
  await run("Java", "class Main {}");
  await expect(page.getByText("install JDK")).toBeInViewport();
  await run("JavaScript", "for (;;);");
  await expect(button(page, "Stop")).toBeInViewport();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped.")).toBeInViewport();
  await expect(await check(page, "JavaScript", "console.log(0)")).toContainText(/^Wrong answer\s*on test/);
  await button(page, "Java").click();
  await expect(page.getByText("Last check, in JavaScript: Wrong answer")).toBeVisible();

  await page.goto(new URL("#/problem/of-a-set", address).href);
  await expect(page.getByRole("alert")).toContainText("--problems");
  await stop();
  await link(page, "Scratchpad").click();
  await expect(page.getByRole("alert")).toContainText("nthly has stopped");
});
