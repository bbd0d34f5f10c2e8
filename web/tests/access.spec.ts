import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator } from "@playwright/test";
import { answer, button, editor, link, test, write } from "./actions";

const LOOKS = [
  { locale: "en-US", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { locale: "ko-KR", colorScheme: "dark", viewport: { width: 360, height: 740 } },
] as const;

for (const look of LOOKS) {
  test.describe(`${look.locale}, ${look.colorScheme}, ${look.viewport.width} wide`, () => {
    test.use(look);

    test("every screen fits, and passes axe", async ({ page }) => {
      const inspect = async (sign: string) => {
        await expect(page.locator(sign).first()).toBeVisible();
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), sign).toBeLessThanOrEqual(
          look.viewport.width,
        );
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ iframes: false })
          .analyze();
        expect(violations.map(({ id, nodes }) => `${sign}: ${id}: ${nodes[0]?.html}`)).toEqual([]);
      };
      await page.goto("#/?level=1");
      await expect(page.locator("html")).toHaveAttribute("lang", look.locale.slice(0, 2));
      await inspect(".card");
      await page.goto("#/problem/burger");
      await inspect(".answer .block");
      await page.goto("#/problem/burger/explain?step=2");
      await inspect(".scene");
      await page.goto("#/problem/burger/solve");
      await button(page, "JavaScript").click();
      await write(page, "console.log(1) // no");
      await page.keyboard.press("ControlOrMeta+Enter");
      await inspect(".verdict");
      await page.goto("#/scratch/example/curve");
      await inspect(".frame svg");
      await page.locator(".top .quiet").first().click();
      await inspect("dialog");
    });
  });
}

test("the keyboard alone goes from the list to a verdict", async ({ page }) => {
  const tabTo = async (target: Locator) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((it) => it === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await page.goto("");
  await tabTo(page.getByRole("searchbox"));
  await page.keyboard.type("16974");
  await tabTo(page.locator(".card"));
  await page.keyboard.press("Enter");
  await expect(answer(page)).toHaveText("4");
  await tabTo(link(page, "Solve"));
  await page.keyboard.press("Enter");
  await tabTo(button(page, "JavaScript"));
  await page.keyboard.press("Enter");
  await tabTo(editor(page));
  await page.keyboard.type("0");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toContainText("Wrong answer");
});

test("the choice of language is kept", async ({ page }) => {
  await page.goto("#/problem/burger");
  await button(page, "한국어").click();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("레벨 햄버거");
});
