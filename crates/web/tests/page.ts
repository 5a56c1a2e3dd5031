// What the tests share. Every test also fails on a network request, an error or a complaint from the browser.

import { execSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";

import { test as plainTest, expect, type Page } from "@playwright/test";

import { PAGE_ADDRESS, settle } from "../scripts/browser";
import { TARGET } from "../scripts/paths";

export { expect, settle };

export const test = plainTest.extend({
  page: async ({ page, context }, runTest) => {
    const faults: string[] = [];
    context.on("request", (request) => {
      if (!/^(blob:|data:)/.test(request.url()) && !request.isNavigationRequest()) faults.push(request.url());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await runTest(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page: Page, address = "") {
  await (page.url().startsWith(PAGE_ADDRESS)
    ? follow(page, address)
    : page.goto(`${PAGE_ADDRESS}#${address}`));
  await settle(page);
}

/** Changes an open page's address, and waits until the page has been told. Till then it only seems settled. */
export const follow = (page: Page, address: string) =>
  page.evaluate(async (address) => {
    const before = location.hash;
    location.hash = address;
    if (location.hash !== before) await new Promise((told) => addEventListener("hashchange", told));
  }, address);

/** Runs a line with `maze` in the test's own folder. */
export function shell(line: string): Buffer {
  const env = { ...process.env, PATH: [resolve(TARGET, "debug"), process.env.PATH].join(delimiter) };
  mkdirSync(test.info().outputDir, { recursive: true });
  return execSync(line, { cwd: test.info().outputDir, env, stdio: "pipe", maxBuffer: 1 << 28 });
}

export const pathOf = (name: string) => test.info().outputPath(name);
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const steps = (page: Page) => page.locator(".summary strong");
export const alert = (page: Page) => page.getByRole("alert");

export async function saved(page: Page, name: string): Promise<Buffer> {
  await settle(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

export async function upload(page: Page, name: string, ...files: string[]) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files.map(pathOf));
}

/** Taps the picture at shares of its width and height, with a finger if there is one. */
export async function tap(page: Page, x: number, y: number) {
  await settle(page);
  const surface = page.getByRole("application");
  const { width = 0, height = 0 } = (await surface.boundingBox()) ?? {};
  const position = { x: x * width, y: y * height };
  await (test.info().project.use.hasTouch ? surface.tap({ position }) : surface.click({ position }));
}

/** Storage is written just after the page is drawn. A transaction that reads it waits for that. */
export async function reload(page: Page) {
  await page.evaluate(async () => {
    const request = indexedDB.open("mazekit-1");
    await new Promise((done) => (request.onsuccess = done));
    await new Promise(
      (done) => (request.result.transaction("state").objectStore("state").count().onsuccess = done),
    );
  });
  await page.reload();
  await settle(page);
}
