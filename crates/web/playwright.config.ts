import { resolve } from "node:path";

import { defineConfig } from "@playwright/test";

import { DESKTOP, LAUNCH_OPTIONS, PHONE } from "./scripts/browser";
import { TARGET } from "./scripts/paths";

export default defineConfig({
  testDir: "tests",
  outputDir: resolve(TARGET, "web-tests"),
  reporter: "dot",
  fullyParallel: true,
  // No test is about speed, and a shared machine may be slow.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: LAUNCH_OPTIONS, locale: "en-GB", reducedMotion: "reduce", actionTimeout: 30_000 },
  projects: [
    { name: "desktop", use: DESKTOP },
    { name: "phone", use: PHONE, grep: /@phone/ },
  ],
});
