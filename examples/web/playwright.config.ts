import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser in CHROMIUM, or else on PATH, or else Playwright's own. */
const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "line",
  use: { launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) } },
});
