import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import AxeBuilder from "@axe-core/playwright";

import { PAGE_FILE } from "../scripts/paths";
import { alert, button, expect, field, open, pathOf, reload, settle, steps, test, upload } from "./page";

const MARKUP = `<img src=x onerror="document.title='ran'"><b id=injected>&amp;`;

for (const [locale, colorScheme] of [
  ["en-GB", "light"],
  ["zh-CN", "dark"],
] as const) {
  test.describe(`in ${locale} and ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test("every part is accessible and fits the width", { tag: "@phone" }, async ({ page }) => {
      for (const part of ["make", "solve", "learn", "check"]) {
        await open(page, part);
        await expect(page.locator(`main.${part} .drawing svg`).first()).toBeVisible();
        for (const fold of await page.locator("summary").all()) await fold.click();
        await page.evaluate(() => scrollTo(0, 0));
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`)).toEqual(
          [],
        );
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          page.viewportSize()?.width,
        );
      }
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await expect(page).toHaveTitle(locale === "zh-CN" ? "mazekit · 判题" : "mazekit · Check");
    });
  });
}

test("a choice of language and theme is kept", async ({ page }) => {
  await open(page, "solve");
  await button(page, "Dark theme").click();
  await button(page, "中文").click();
  await reload(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(steps(page)).toContainText("步");
});

test("it works from a static host, which is asked for the one file alone", async ({ page }) => {
  const asked: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("content-type", "text/html").end(readFileSync(PAGE_FILE));
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/maze.html`);
  await expect(steps(page)).toContainText("steps");
  server.close();
  expect(asked).toEqual(["/maze.html"]);
});

test("it works where the browser refuses storage", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await open(page, "solve");
  await expect(steps(page)).toContainText("steps");
});

test("text from the address, a field or a file stays text", async ({ page }) => {
  const hasNoMarkup = () => expect(page.locator("img, #injected")).toHaveCount(0);
  await open(page, `make?cells=20x60&seed=1&title=${encodeURIComponent(MARKUP)}`);
  await expect(page.locator(".drawing title")).toHaveText(MARKUP);
  await hasNoMarkup();
  await open(page, `make?algorithm=${encodeURIComponent(MARKUP)}&shape=constructor&mask=__proto__`);
  await expect(alert(page)).toContainText("<b id=injected>");
  await hasNoMarkup();

  await open(page, "solve");
  writeFileSync(pathOf(MARKUP), "2 2\n0 0\n0 ?\n");
  await upload(page, "Open a file", MARKUP);
  await expect(alert(page)).toContainText(`${MARKUP}:3:3`);
  await hasNoMarkup();

  await open(page, "check");
  await field(page, "Your output").fill("<b id=injected>");
  await settle(page);
  await expect(page.locator(".verdict")).toContainText("<b id=injected>");
  await hasNoMarkup();
});
