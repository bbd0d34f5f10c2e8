import { expect } from "@playwright/test";
import { button, check, double, link, test, write } from "./actions";
import { SITE } from "./setup";

test("every screen works offline, and Python does once Solve has been opened", async ({ page, context }) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(requests.filter((url) => url.includes("pyodide"))).toEqual([]);
  await page.goto(double());
  await expect(page.locator(".supply")).toContainText("works offline");
  expect(requests.filter((url) => !url.startsWith(SITE))).toEqual([]);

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

test.describe("with no service worker yet", () => {
  test.use({ serviceWorkers: "block" });

  test("Python is kept all the same", async ({ page }) => {
    await page.goto(double());
    await expect(page.locator(".supply")).toContainText("Python is ready");
    await page.route("**/pyodide-*/*", (route) => route.abort());
    await page.reload();
    await expect(await check(page, "Python", "print(0)")).toContainText("Wrong answer");
  });

  test("a download that stalls is given up, or stopped, and can be tried again", async ({ page }) => {
    await page.clock.install();
    await page.route("**/python_stdlib.zip", () => undefined, { times: 2 });
    const [supply, asked] = [page.locator(".supply"), page.waitForRequest("**/python_stdlib.zip")];
    await page.goto(double());
    await asked;
    await expect(supply).toContainText("Downloading Python");
    await page.clock.fastForward(30_000);
    await expect(supply).toContainText("has not been downloaded");
    await Promise.all([page.waitForRequest("**/python_stdlib.zip"), button(page, "Try again").click()]);
    await expect(supply).toContainText("Downloading Python");

    await write(page, "print(0)");
    // Stop ends the download only once the check has come to wait for it. A stall would take 20 s.
    let patience = 250;
    await expect(async () => {
      await button(page, "Check").click();
      await page.waitForTimeout((patience *= 2));
      await button(page, "Stop").click();
      await expect(supply).toContainText("has not been downloaded", { timeout: 500 });
    }).toPass({ timeout: 15_000 });
    await expect(await check(page, "Python", "print(0)")).toContainText("Wrong answer");
  });
});
