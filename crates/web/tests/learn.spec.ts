import type { Page } from "@playwright/test";

import { alert, button, choose, expect, field, open, reload, settle, test } from "./page";

const panel = (page: Page, name: string) => page.getByRole("region", { name });

test("two searches step both ways, with their queues and counts", { tag: "@phone" }, async ({ page }) => {
  await open(page, "solve");
  await field(page, "Maze as text").fill("0 0 0\n0 0 0\n0 0 0\n");
  await page.getByRole("link", { name: "Learn" }).click();
  await field(page, "Kind of maze").selectOption("own");
  const [breadth, star] = [panel(page, "Breadth-first search"), panel(page, "A* search")];
  await expect(page.getByText("0 / 9")).toBeVisible();
  await expect(breadth.getByRole("listitem")).toHaveText(["(0,0)"]);
  await button(page, "Step forward").click();
  await button(page, "Step forward").click();
  await expect(breadth.getByRole("listitem")).toHaveText(["(0,1)", "(2,0)", "(1,1)"]);
  await expect(breadth.locator("dd")).toHaveText(["2", "5", "3", "…"]);
  await button(page, "Step back").click();
  await reload(page);
  await expect(breadth.getByRole("listitem")).toHaveText(["(1,0)", "(0,1)"]);
  await button(page, "Play").click();
  await expect(breadth.locator("dd")).toHaveText(["9", "9", "0", "4"]);
  await expect(star.locator("dd").first()).toHaveText("5");
  await expect(star.locator(".route")).toHaveCount(1);
  await expect(button(page, "Play")).toBeVisible();
});

test("a pause holds", async ({ page }) => {
  await open(page, "learn");
  await field(page, "Speed").selectOption("8");
  await button(page, "Play").click();
  await expect(field(page, "Step")).not.toHaveValue("0");
  await button(page, "Pause").click();
  const time = await field(page, "Step").inputValue();
  await page.waitForTimeout(600);
  await expect(field(page, "Step")).toHaveValue(time);
});

test("going to the start stops playing at once, even with a step overdue", async ({ page }) => {
  await open(page, "learn");
  await field(page, "Speed").selectOption("25");
  // The browser chooses the order of what is due, so one try could pass by luck.
  for (let tries = 0; tries < 10; tries++) {
    await button(page, "Play").click();
    await expect(field(page, "Step")).not.toHaveValue("0");
    await button(page, "To the start").evaluate((toStart: HTMLElement) => {
      // This outlasts a step of the player, whose timer is then overdue.
      for (const end = Date.now() + 100; Date.now() < end;);
      toStart.click();
    });
    await page.waitForTimeout(100);
    await expect(field(page, "Step")).toHaveValue("0");
  }
});

test("every generator carves from no passage to the whole maze", async ({ page }) => {
  await open(page, "learn");
  await choose(page, "A maze being made");
  await field(page, "Compare with").selectOption("");
  const count = await field(page, "Algorithm").locator("option").count();
  expect(count).toBe(11);
  for (let index = 0; index < count; index++) {
    await field(page, "Algorithm").selectOption({ index });
    await settle(page);
    const walled = await page.locator(".drawing .wall").getAttribute("d");
    await button(page, "To the end").click();
    await expect(page.locator("dd").nth(1)).toHaveText("196");
    await expect(page.locator(".drawing .wall")).not.toHaveAttribute("d", walled ?? "");
  }
});

test("every kind and shape of maze can be searched", async ({ page }) => {
  await open(page, "learn");
  for (const change of [
    ...["Hex", "Triangle", "Round", "Tiles"].map((shape) => () => choose(page, shape)),
    ...["perfect", "scatter", "cave"].map((kind) => () => field(page, "Kind of maze").selectOption(kind)),
  ]) {
    await change();
    await settle(page);
    await expect(alert(page)).toHaveCount(0);
    await button(page, "To the end").click();
    await expect(page.locator(".drawing .route")).toHaveCount(2);
  }
});
