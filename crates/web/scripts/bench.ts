// Times the built page in Chromium, and prints a table for docs/performance.md.

import { chromium, type Page } from "@playwright/test";

import { DESKTOP, LAUNCH_OPTIONS, PAGE_ADDRESS, settle } from "./browser";

const RUNS = 9;

/** A screenshot waits until the pixels are drawn, which happens off the page's own thread. */
async function painted(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector("main[aria-busy=false] .drawing svg"));
  await page.screenshot({ type: "jpeg" });
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Each run has a new browser, so nothing is compiled or cached from the one before. */
async function report(name: string, run: (page: Page, seed: number) => Promise<number>): Promise<void> {
  const times = [];
  for (let seed = 1; seed <= RUNS; seed++) {
    const browser = await chromium.launch(LAUNCH_OPTIONS);
    const page = await browser.newPage(DESKTOP);
    // A browser is still starting for a while after it answers.
    await page.waitForTimeout(1500);
    times.push(await run(page, seed));
    await browser.close();
  }
  times.sort((a, b) => a - b);
  const [median, worst] = [times[RUNS >> 1], times.at(-1)].map((time = NaN) => (time / 1000).toFixed(2));
  console.log(`| ${name} | ${median ?? ""} s | ${worst ?? ""} s |`);
}

const large = (settings: string) => async (page: Page, seed: number) => {
  await page.goto(PAGE_ADDRESS);
  await page.getByLabel("Show the route").check();
  await settle(page);
  const time = await timeOf(async () => {
    await page.evaluate((address) => (location.hash = address), `make?${settings}&seed=${seed}`);
    await page.waitForFunction(() => document.querySelector(".summary")?.textContent.includes("1001 × 1001"));
    await painted(page);
  });
  if (!(await page.locator(".drawing .route").count())) throw new Error("the route is not shown");
  return time;
};

console.log(`| Work | Median of ${RUNS} | Slowest |\n|---|--:|--:|`);
await report("from opening the file to a maze on the screen", (page) =>
  timeOf(() => page.goto(PAGE_ADDRESS).then(() => painted(page))),
);
await report("1001×1001 tiles made, solved and shown: backtracker", large("size=1001x1001"));
await report("the same: Kruskal", large("size=1001x1001&algorithm=kruskal"));
await report("1001×1001 cells, which are four times as many tiles: backtracker", large("cells=1001x1001"));
