import { readFileSync, writeFileSync } from "node:fs";

import {
  alert,
  button,
  choose,
  expect,
  field,
  follow,
  open,
  pathOf,
  reload,
  saved,
  settle,
  shell,
  steps,
  test,
  upload,
} from "./page";

const ADDRESSES = [
  "cells=15x15&seed=7",
  "cells=9x12&seed=18446744073709551615&algorithm=wilson&braid=0.3&ends=longest",
  "shape=hex&cells=10x14&difficulty=hard&seed=2",
  "shape=triangle&cells=8x15&ends=random&seed=3",
  "rings=9&algorithm=kruskal&seed=4",
  "size=31x45&algorithm=cave&seed=5",
  "size=21x21&algorithm=scatter&density=0.35&require=unsolvable&seed=5",
  "cells=3x5x6&min_steps=20&seed=6",
  "cells=12x12&weave=0.6&seed=7",
  "mask=cat&age=6&seed=8",
  "mask=star&shape=polar&seed=8",
  "mask_text=Zo%C3%AB+%E8%BF%B7%E5%AE%AB&seed=9&title=It%27s+mine",
];

for (const address of ADDRESSES) {
  test(`the address ${address} gives the maze of the command that is shown`, async ({ page }) => {
    await open(page, `make?${address}`);
    const command = (await page.locator(".command code").textContent()) ?? "";
    expect(command).toContain(`--seed ${new URLSearchParams(address).get("seed") ?? "?"}`);
    const svg = shell(command.replace("--output maze.pdf", "--format svg")).toString();
    expect((await saved(page, "SVG")).toString()).toBe(svg);
    const walls = await page.locator(".drawing .wall").first().getAttribute("d");
    expect(svg).toContain(`d="${walls ?? "?"}"`);
  });
}

test("every algorithm and every outline in the lists gives the command's maze", async ({ page }) => {
  await open(page, "make?cells=9x9&seed=11");
  await page.getByText("Algorithm and more").click();
  for (const [label, flag, skipped] of [
    ["Outline", "--mask", 3],
    ["Algorithm", "--algorithm", 1],
  ] as const) {
    const values = await field(page, label)
      .locator("option")
      .evaluateAll((all) => all.map((it) => it.getAttribute("value")));
    expect(values.length).toBeGreaterThanOrEqual(14);
    for (const value of values.slice(skipped)) {
      await field(page, label).selectOption(value);
      await expect(page.locator(".command code")).toContainText(`${flag} ${value ?? "?"} `);
      const command = (await page.locator(".command code").textContent()) ?? "";
      const walls = await page.locator(".drawing .wall").first().getAttribute("d");
      expect(shell(command.replace("--output maze.pdf", "--format svg")).toString()).toContain(
        `d="${walls ?? "?"}"`,
      );
    }
    await field(page, label).selectOption({ index: 0 });
  }
});

test("each shape goes with each kind of outline", { tag: "@phone" }, async ({ page }) => {
  await open(page, "make?cells=15x15&seed=1");
  for (const outline of ["None", "Heart", "A word…"]) {
    await field(page, "Outline").selectOption({ label: outline });
    for (const shape of ["Hex", "Triangle", "Round", "Tiles", "Square"]) {
      await choose(page, shape);
      await settle(page);
      await expect(alert(page), `${outline} in ${shape}`).toHaveCount(
        outline === "A word…" && shape === "Round" ? 1 : 0,
      );
    }
  }
});

test("the controls write the address, and a reload keeps them", { tag: "@phone" }, async ({ page }) => {
  await open(page, "make?cells=15x15&seed=1");
  await choose(page, "Hex");
  await field(page, "Rows").fill("7");
  await choose(page, "Hard");
  await expect(page).toHaveURL(/#make\?cells=7x15&seed=1&shape=hex&difficulty=hard$/);
  await reload(page);
  await expect(page.locator(".command code")).toContainText(
    "--shape hex --cells 7x15 --difficulty hard --seed 1",
  );
  await button(page, "New maze").click();
  await expect(page).not.toHaveURL(/seed=1&/);
});

test("a link that is followed just after a change is not overwritten", async ({ page }) => {
  // A busy browser may run the page's timers before it tells of the new address.
  await page.addInitScript(() => {
    const delay = (event: Event) => {
      event.stopImmediatePropagation();
      setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")), 500);
    };
    addEventListener("hashchange", delay, { once: true });
  });
  await open(page, "make?cells=5x5&seed=1");
  await button(page, "New maze").evaluate(async (newMaze: HTMLElement) => {
    newMaze.click();
    await Promise.resolve();
    location.hash = "make?cells=3x4&seed=2";
  });
  await expect(page.locator(".command code")).toContainText("--cells 3x4 --seed 2");
  await expect(page).toHaveURL(/#make\?cells=3x4&seed=2$/);
});

test("a class set with its key is the command's own PDF", async ({ page }) => {
  await open(page, "make?cells=8x8&seed=3&difficulty=medium");
  await field(page, "Title").fill("第三周 Week 3");
  await field(page, "How many").fill("5");
  await field(page, "Per page").selectOption("2");
  await field(page, "PDF paper").selectOption("letter");
  await field(page, "Add an answer key").check();
  await field(page, "Show the route").check();
  await button(page, "中文").click();
  const pdf = await saved(page, "PDF");
  shell((await page.locator(".command code").textContent()) ?? "");
  expect(pdf.equals(readFileSync(pathOf("maze.pdf")))).toBe(true);
});

test("a PNG holds the maze of the set that is shown", async ({ page }) => {
  await open(page, "make?cells=6x7&seed=3&count=4");
  await button(page, "Next maze").click();
  writeFileSync(pathOf("second.png"), await saved(page, "PNG"));
  expect(shell("maze convert second.png --format json")).toEqual(
    shell("maze generate --cells 6x7 --seed 3 --skip 1 --format json"),
  );
});

test("printing gives the pages of the set and then of the key", async ({ page }) => {
  await open(page, "make?cells=8x8&seed=3&count=5&per_page=2&key=true&title=Week+3");
  await page.evaluate(() => (window.print = () => document.body.classList.add("asked-to-print")));
  await button(page, "Print").click();
  await expect(page.locator("body")).toHaveClass("asked-to-print");
  await expect(page.locator(".printed .drawing svg")).toHaveCount(10);
  await expect(page.locator(".printed .drawing:has(.route)")).toHaveCount(5);
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3 + 2);
  await expect(page.locator(".printed")).toHaveCount(0);
});

test("the printed pages go where the browser's dialog blocks until it is closed", async ({ page }) => {
  await open(page, "make?cells=8x8&seed=3");
  await page.evaluate(() => {
    window.print = () => {
      document.body.dataset.printed = String(document.querySelectorAll(".printed figure").length);
      dispatchEvent(new Event("afterprint"));
    };
  });
  await button(page, "Print").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "1");
  await expect(page.locator(".printed")).toHaveCount(0);
});

test("an outline of one's own is kept by a reload", async ({ page }) => {
  shell("printf '##......\\n##......\\n........\\n......##\\n' > shape.txt");
  await open(page, "make?seed=2&cells=9x9");
  await field(page, "Outline").selectOption({ label: "Your own picture…" });
  await upload(page, "Choose a picture", "shape.txt");
  await expect(page).toHaveURL(/mask=FILE/);
  await expect(button(page, "shape.txt")).toBeVisible();
  await reload(page);
  expect(await saved(page, "SVG")).toEqual(shell("maze generate --mask shape.txt --seed 2 --format svg"));
});

test("a bad setting is named by its label, and the maze stays", async ({ page }) => {
  await open(page, "make?cells=5x5&seed=1");
  const before = await page.locator(".drawing .wall").getAttribute("d");
  for (const [address, message] of [
    ["cells=5x5&seed=x", '“Seed” cannot be "x"'],
    ["cells=5x5&colour=red", "the address has an unknown field `colour`"],
    ["cells=5x5&count=5000", "“How many”: give a whole number from 1 to 1000"],
    ["shape=polar&cells=5x5", "takes its size from “Rings: N”"],
    ["cells=30000x30000&mask=cat", "the maze has over 4194304 tiles or cells"],
    ["rings=9000", "the maze has over 4194304 tiles or cells"],
    ["cells=99999999999999999999x2", "This is too large"],
  ] as const) {
    await open(page, `make?${address}`);
    await expect(alert(page)).toContainText(message);
    await expect(page.locator(".drawing .wall")).toHaveAttribute("d", before ?? "?");
    await expect(steps(page)).toHaveCount(0);
  }
});

test("long work shows its progress and can be stopped", { tag: "@phone" }, async ({ page }) => {
  await open(page, "make?cells=5x5&seed=1");
  await follow(page, "make?cells=2000x2000&algorithm=aldous-broder&difficulty=hard&seed=1");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0/, { timeout: 120_000 });
  await button(page, "Stop").click();
  await expect(alert(page)).toContainText("Stopped");
  await button(page, "Try again").click();
  await expect(button(page, "Stop")).toBeVisible();
  // A newer job takes the place of one that is slow.
  await follow(page, "make?cells=2x3&seed=1");
  await expect(page.locator(".summary")).toContainText("2 × 3 cells");
  await expect(alert(page)).toHaveCount(0);
});
