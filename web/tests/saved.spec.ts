import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, check, editor, link, packed, test, write } from "./actions";
import { SITE } from "./setup";

/** An export of version 1, which every later version must open. */
const BACKUP = readFileSync(join(import.meta.dirname, "saved-version-1.json"), "utf8");
const { records } = JSON.parse(BACKUP) as { records: Record<string, string> };

async function importFile(page: Page, text: string) {
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(text) });
}

async function exportedText(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return readFileSync(await download.path(), "utf8");
}

test("storage and links of version 1 open", async ({ page }) => {
  await page.addInitScript((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(`nthly/1/${key}`, value);
  }, records);
  await page.goto("");
  await expect(page.locator(".card", { hasText: "Solved" })).toHaveText([/boj-2869/]);
  await page.goto("#/problem/burger/solve");
  await expect(editor(page)).toHaveText("print('초안')");
  await link(page, "Scratchpad").click();
  await expect(page.locator(".results .block")).toHaveText("42");
  await page.goto("#/scratch/link/1.eJwzijM0AAACeADy");
  await expect(editor(page)).toHaveText("2^10");
});

test("an import loses nothing, and an export gives it back", async ({ page }) => {
  await page.goto("#/problem/burger/solve");
  await button(page, "My work").click();
  await importFile(page, BACKUP.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("not an export");
  await importFile(page, BACKUP.replace('"version": 1', '"version": 2'));
  await expect(page.getByRole("alert")).toContainText("newer version");
  await importFile(page, `\uFEFF${BACKUP.replaceAll("\n", "\r\n")}`);
  await expect(page.getByText("Added: 4.")).toBeVisible();
  expect(JSON.parse(await exportedText(page))).toEqual(JSON.parse(BACKUP));

  await button(page, "Close").click();
  await write(page, "newer work");
  await button(page, "My work").click();
  await importFile(page, BACKUP);
  await expect(page.locator(".versions")).toContainText("print('초안')");
  await page.reload();
  await expect(editor(page)).toHaveText("newer work");
});

test("two tabs keep each other's work", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("#/problem/burger/solve");
  await write(page, "first");
  await expect(editor(other)).toHaveText("first");

  // A tab is not told of its own writes, so this is a change that it has missed.
  await page.evaluate(() => localStorage.setItem("nthly/1/draft/boj-16974/py", "missed"));
  await write(page, "second");
  await button(page, "My work").click();
  await expect(page.locator(".versions .block")).toHaveText("missed");
});

for (const trouble of ["full", "blocked"]) {
  test(`storage that is ${trouble} gets a message, and the work stays`, async ({ page }) => {
    await page.addInitScript((isFull) => {
      const refuse = () => {
        throw new DOMException("", isFull ? "QuotaExceededError" : "SecurityError");
      };
      if (isFull) Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, trouble === "full");
    await page.goto("#/problem/burger/solve");
    await write(page, "my draft");
    await expect(page.locator(".notices")).toContainText("full or blocked");
    await link(page, "Problems").click();
    await page.goBack();
    await expect(editor(page)).toHaveText("my draft");
    expect(await exportedText(page)).toContain("my draft");
  });
}

test("every screen works offline, and Python is fetched only when it is needed", async ({
  page,
  context,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(`#/custom/${packed("read n: int(1, 2)\nprint(n)")}/solve`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(requests.filter((url) => url.includes("pyodide"))).toEqual([]);
  await expect(await check(page, "Python", "print(input())")).toContainText("Accepted");
  expect(requests.filter((url) => !url.startsWith(SITE) && !url.startsWith("data:"))).toEqual([]);

  await context.setOffline(true);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(await check(page, "Python", "print(0)")).toContainText("Wrong answer");
  await expect(await check(page, "JavaScript", "console.log(0)")).toContainText("Wrong answer");
  await link(page, "Problems").click();
  await link(page, "Step through a level-50 burger").click();
  await expect(page.locator(".scene svg")).toBeVisible();
  await link(page, "Scratchpad").click();
  await expect(page.locator(".results")).toContainText("2160549382716056");
});
