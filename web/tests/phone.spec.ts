import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, editor, PHONE, test } from "./actions";
import { NTHLY } from "./setup";

test.use({ ...PHONE, reducedMotion: "reduce" });

/** The texts with digits that run past the side of their box or of the screen, and labels that are cut or tiny. */
const hardToRead = (page: Page) =>
  page.evaluate(() => {
    const faults: string[] = [];
    for (const it of document.querySelectorAll<HTMLElement>("body :not(svg, svg *, .unseen)")) {
      const text = it instanceof HTMLTextAreaElement ? it.value : it.textContent;
      if (!/\d/.test(text)) continue;
      const isCut =
        (getComputedStyle(it).overflowX !== "visible" && it.scrollWidth > it.clientWidth + 1) ||
        (it.matches("textarea") && it.scrollHeight > it.clientHeight + 1);
      if (isCut || it.getBoundingClientRect().right > 390.5)
        faults.push(`${it.tagName}.${it.className}: ${text.slice(0, 60)}`);
    }
    for (const label of document.querySelectorAll<SVGTextElement>(".picture text")) {
      const pixels = parseFloat(getComputedStyle(label).fontSize) * (label.getScreenCTM()?.a ?? 1);
      if (pixels < 11 || /\d…$/.test(label.textContent)) faults.push(`${pixels} px: ${label.textContent}`);
    }
    return faults;
  });

const settled = async (page: Page) => {
  await page.waitForFunction(
    () =>
      document.querySelector(".answer .block") && document.querySelector(".step-through[aria-busy=false]"),
  );
};

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("no page hides a digit, on any sample", async ({ page }) => {
      test.slow();
      await page.goto("");
      await expect(page.locator(".card").nth(59)).toBeAttached();
      for (const id of await page.locator(".card .id").allTextContents()) {
        await page.goto(`#/problem/${id}`);
        await expect(page.locator(`a[href*="scratch/problem/${id}?"]`)).toBeAttached();
        expect.soft(await hardToRead(page), id).toEqual([]);
        const inputs = await page.locator(".pair section:first-child .block").allTextContents();
        // Only the words differ between the languages, so the lesson's own input does for the second.
        const queries = inputs.map((input) => `?input=${encodeURIComponent(input)}`);
        for (const query of locale === "en-US" ? queries : [""]) {
          await page.goto(`#/problem/${id}/explain${query}`);
          await settled(page);
          expect.soft(await hardToRead(page), id + query).toEqual([]);
          await page.goto(`#/problem/${id}`);
        }
      }
    });
  });
}

test("a lesson that is written as a page hides no digit", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const file = join(outputDir, "lesson.html");
  for (const [id, input] of Object.entries({
    burger: "50 4321098765432109",
    z: "15 32767 32767",
    compression: "1(1(1(1(1(1(1(0(1234567890))))))))",
    "book-pages": "543212345",
    "to-infinity": "299792458 9460730472580800",
  })) {
    execFileSync(NTHLY, ["explain", id, "--html", file], { input });
    await page.setContent(readFileSync(file, "utf8"));
    expect.soft(await hardToRead(page), id).toEqual([]);
  }
});

test("the scratchpad hides no digit", async ({ page }) => {
  await page.goto("#/scratch/new");
  await editor(page).fill("2^400\n3^300\n[10^30, 10^40]");
  await expect(page.locator(".results")).toContainText(`${3n ** 300n}`);
  expect(await hardToRead(page)).toEqual([]);
});

for (const viewport of [PHONE.viewport, { width: 1280, height: 800 }]) {
  test(`Next stays where it is, ${viewport.width} wide`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const problem of ["snail", "quadrants", "z"]) {
      await page.goto(`#/problem/${problem}/explain`);
      await settled(page);
      const next = button(page, "Next step");
      await next.scrollIntoViewIfNeeded();
      const box = await next.boundingBox();
      const steps = Number(await page.getByRole("slider").getAttribute("max"));
      for (let step = 2; step <= steps; step++) {
        await page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
        await expect(page.locator(".count")).toContainText(`Step ${step} `);
        expect(await next.boundingBox(), `${problem}: ${step}`).toEqual(box);
        if (viewport === PHONE.viewport) expect(await hardToRead(page)).toEqual([]);
      }
    }
  });
}

test("no call in a tree is broken across lines", async ({ page }) => {
  await page.goto("#/problem/hanoi/explain");
  await settled(page);
  const calls = await page.locator(".lesson td", { hasText: /[├└]/ }).all();
  const heights = await Promise.all(calls.map(async (it) => (await it.boundingBox())?.height));
  expect(heights).toHaveLength(12);
  expect(new Set(heights).size).toBe(1);
});

test("help covers no completion", async ({ page }) => {
  await page.goto("#/scratch/new");
  await expect(page.locator(".help")).toBeVisible();
  await editor(page).pressSequentially("co");
  await expect(page.getByRole("listbox")).toBeVisible();
  await page.waitForTimeout(200);
  await page.keyboard.press("ArrowDown");
  const [card, list] = [
    await page.locator(".cm-completionInfo").boundingBox(),
    await page.getByRole("listbox").boundingBox(),
  ];
  expect(card?.y).toBeGreaterThanOrEqual((list?.y ?? 0) + (list?.height ?? 0) - 1);
  expect((card?.x ?? 0) + (card?.width ?? 0)).toBeLessThanOrEqual(390);
});

test("a topic opens the list at its filter", async ({ page }) => {
  await page.goto("#/problem/burger");
  await page.locator("a.chip", { hasText: "recursion" }).tap();
  await expect(page.getByLabel("Topic", { exact: true })).toHaveValue("recursion");
  await expect(page.getByRole("searchbox")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".card").first()).toBeInViewport();
});
