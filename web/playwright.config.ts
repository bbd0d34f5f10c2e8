import { defineConfig } from "@playwright/test";
import { launchOptions, PORT, SITE } from "./tests/setup";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { baseURL: SITE, locale: "en-US", launchOptions },
  webServer: {
    command: `npx vite preview --port ${PORT} --strictPort --base ${new URL(SITE).pathname}`,
    url: SITE,
  },
});
