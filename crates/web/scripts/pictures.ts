// Takes the pictures of the page that the docs show.

import { resolve } from "node:path";

import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";

import { DESKTOP, LAUNCH_OPTIONS, PAGE_ADDRESS, PHONE, settle } from "./browser";
import { ROOT } from "./paths";

const browser = await chromium.launch(LAUNCH_OPTIONS);

async function take(
  name: string,
  options: BrowserContextOptions,
  address: string,
  prepare?: (page: Page) => Promise<unknown>,
) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  await page.goto(`${PAGE_ADDRESS}#${address}`);
  await settle(page);
  await prepare?.(page);
  await page.locator("h1").click();
  await settle(page);
  await page.screenshot({ path: resolve(ROOT, `docs/gallery/${name}.png`) });
}

const chinesePhone = { ...PHONE, deviceScaleFactor: 1.5, locale: "zh-CN", colorScheme: "dark" } as const;
await take("web-make", DESKTOP, "make?mask=cat&difficulty=hard&seed=3&count=30&key=true", (page) =>
  page.getByLabel("Show the route").check(),
);
await take("web-learn", DESKTOP, "learn", (page) => page.getByLabel("Step", { exact: true }).fill("70"));
await take("web-phone", chinesePhone, "solve");
await browser.close();
