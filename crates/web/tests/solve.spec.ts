import { writeFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  alert,
  button,
  choose,
  expect,
  field,
  open,
  pathOf,
  reload,
  saved,
  settle,
  shell,
  steps,
  tap,
  test,
  upload,
} from "./page";

const OPEN_GRID = "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";
const moves = (page: Page) => page.locator(".command code");
const movesOf = (file: string) => shell(`maze solve ${file} --print moves`).toString().trim();

/** A drawing has a margin of about 0.6 of a place. */
const share = (place: number, count: number) => (place + 1.1) / (count + 1.2);
const tapPlace = (page: Page, row: number, col: number) => tap(page, share(col, 5), share(row, 3));

async function type(page: Page, text: string) {
  await open(page, "solve");
  await field(page, "Maze as text").fill(text);
  await settle(page);
}

test("the route follows walls, costs, ends, rules and undoing", { tag: "@phone" }, async ({ page }) => {
  await type(page, OPEN_GRID);
  await expect(moves(page)).toHaveText("DDRRRR");
  await tapPlace(page, 2, 1);
  await expect(moves(page)).toHaveText("DRRDRR");
  await choose(page, "Cost");
  await tapPlace(page, 2, 4);
  await expect(steps(page)).toHaveText("6 steps, cost 10");
  await choose(page, "Goal");
  await tapPlace(page, 2, 1);
  await expect(steps(page)).toHaveText("No route: the goal is a wall");
  await choose(page, "Erase");
  await tapPlace(page, 2, 1);
  await choose(page, "Start");
  await tapPlace(page, 0, 3);
  await expect(moves(page)).toHaveText("DDLL");
  await field(page, "Moves").selectOption("octile");
  await expect(steps(page)).toHaveText("2 steps, cost 2.82842712");

  await reload(page);
  await expect(steps(page)).toHaveText("2 steps, cost 2.82842712");
  for (let count = 0; count < 5; count++) await button(page, "Undo").click();
  await expect(moves(page)).toHaveText("DRRDRR");
  await button(page, "Redo").click();
  await expect(steps(page)).toHaveText("6 steps, cost 10");
  writeFileSync(pathOf("saved.json"), await saved(page, "Maze file"));
  expect(shell("maze solve saved.json --print cost").toString()).toBe("10\n");
});

test("a saved maze keeps ends that text cannot show", async ({ page }) => {
  await type(page, OPEN_GRID);
  await choose(page, "Goal");
  await tapPlace(page, 0, 0);
  await expect(steps(page)).toHaveText("0 steps");
  writeFileSync(pathOf("saved"), await saved(page, "Maze file"));
  expect(shell("maze solve saved --print steps").toString()).toBe("0\n");
});

test("a quick drag leaves no gap, and is undone at once", async ({ page }) => {
  await type(page, OPEN_GRID);
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.getByRole("application").boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height - 2);
  await expect(steps(page)).toHaveText("No route");
  await page.mouse.up();
  await page.keyboard.press("Control+z");
  await expect(moves(page)).toHaveText("DDRRRR");
});

test("the keyboard alone builds and clears the walls between cells", async ({ page }) => {
  await type(page, "+--+--+\n|S    |\n+  +  +\n|    E|\n+--+--+\n");
  await expect(moves(page)).toHaveText("DR");
  await page.getByRole("application").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(moves(page)).toHaveText("RD");
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(steps(page)).toHaveText("No route");
  await page.getByRole("radio", { name: "Wall" }).press("ArrowRight");
  await page.getByRole("application").press("Space");
  await expect(moves(page)).toHaveText("RD");
});

test("a file of each format gives the command's route", async ({ page }) => {
  await open(page, "solve");
  const files = [
    "--size 9x13 -o a.csv",
    "--size 11x9 -o b.npy",
    "--cells 7x9 -o c.png",
    "--shape hex -o d.json",
    "--cells 8x6 --format ascii -o e.txt",
    "--size 13x13 --format movingai -o f.map",
    "--weave 1 -o g.json",
    "--cells 2x4x4 -o h.json",
  ];
  for (const flags of files) {
    const name = flags.split(" ").at(-1) ?? "";
    shell(`maze generate --seed 1 ${flags}`);
    await upload(page, "Open a file", name);
    await expect(moves(page), name).toHaveText(movesOf(name));
  }
});

test("a ROS map is opened together with its picture", async ({ page }) => {
  const yaml =
    "image: room.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
  shell("printf 'P2 3 2 255 254 254 254 0 0 254' > room.pgm");
  writeFileSync(pathOf("room.yaml"), yaml);
  await open(page, "solve");
  await upload(page, "Open a file", "room.yaml");
  await expect(alert(page)).toContainText("room.pgm");
  await upload(page, "Open a file", "room.pgm", "room.yaml");
  await expect(moves(page)).toHaveText("RRD");
});

test("each maze of a file can be shown, and each example has a route", async ({ page }) => {
  await type(page, "2 2\n0 1\n0 0\n2 2\n0 0\n1 0\n");
  await expect(moves(page)).toHaveText("DR");
  await button(page, "Next maze").click();
  await expect(moves(page)).toHaveText("RD");
  for (let index = 1; index <= 6; index++) {
    await field(page, "Or start from an example").selectOption({ index });
    await settle(page);
    await expect(steps(page)).toContainText(/^\d+ steps/);
    await expect(alert(page)).toHaveCount(0);
  }
});

test("an example's way of reading goes with its text, and the user's own stays in sight", async ({
  page,
}) => {
  await open(page, "solve");
  await field(page, "Or start from an example").selectOption("terrain");
  await field(page, "Moves").selectOption("sides");
  await field(page, "Maze as text").fill("0 0\n1 0\n");
  await expect(moves(page)).toHaveText("RD");
  await page.getByText("How to read it").click();
  await field(page, "Floor is").fill("1");
  await field(page, "Maze as text").fill("1 1 1\n0 0 1\n");
  await expect(moves(page)).toHaveText("RRD");
  await expect(page.locator("summary")).toHaveText("How to read it Floor is: 1");
});

test("a long text is pasted as a file", async ({ page, context }) => {
  const text = shell("maze generate --size 301x301 --seed 1 | tee long.txt").toString();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await type(page, "");
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(page, "Maze as text").press("Control+v");
  await expect(page.locator(".file")).toContainText("maze.txt");
  await settle(page);
  await button(page, "Copy the moves").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(movesOf("long.txt"));
});

test("bad and oversized input is refused in plain words, and nothing is lost", async ({ page }) => {
  await type(page, OPEN_GRID);
  await tapPlace(page, 2, 1);
  shell(
    "printf '2 2\\n0 0\\n0 ?\\n' > bad.txt; head -c 70000000 /dev/zero > huge.txt; maze generate --size 2101x2101 --seed 1 -o wide.npy",
  );
  for (const [name, message] of [
    ["bad.txt", "bad.txt:3:3"],
    ["huge.txt", "huge.txt is over 64 MiB"],
    ["wide.npy", "over 4194304 tiles"],
  ] as const) {
    await upload(page, "Open a file", name);
    await expect(alert(page)).toContainText(message);
    await button(page, "Undo").click();
    await expect(alert(page)).toHaveCount(0);
    await expect(moves(page)).toHaveText("DRRDRR");
  }
});

test("running out of memory is told, and the page goes on", async ({ page }) => {
  await open(page, "solve");
  await field(page, "Walls to break").fill("3000000");
  await expect(alert(page)).toContainText("lack of memory");
  await button(page, "Undo").click();
  await expect(steps(page)).toHaveText("50 steps");
});

test("a message names the control that settles a reading", async ({ page }) => {
  await type(page, "1 1 0\n0 1 0\n0 1 1\n");
  await expect(page.locator(".note").last()).toContainText("“Floor is: 1”");
  await page.getByText("How to read it").click();
  await field(page, "Floor is").fill("1");
  await expect(moves(page)).toHaveText("RDDR");
});

/** Draws on a canvas of 600 by 400, and saves that as a JPEG. */
async function drawPicture(page: Page, name: string, lines: string) {
  const address = await page.evaluate((lines) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 400 });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.fillStyle = "#f4f0e6";
    pen.fillRect(0, 0, 600, 400);
    pen.lineWidth = 7;
    pen.stroke(new Path2D(lines));
    return canvas.toDataURL("image/jpeg");
  }, lines);
  shell("true");
  writeFileSync(pathOf(name), Buffer.from(address.split(",")[1] ?? "", "base64"));
}

const linePoints = async (page: Page) =>
  ((await page.locator(".way").getAttribute("points")) ?? "")
    .split(" ")
    .map((point) => point.split(",").map(Number));

test("a freehand drawing is solved between two taps", { tag: "@phone" }, async ({ page }) => {
  await open(page, "solve");
  await drawPicture(page, "sketch.jpg", "M40 200C40 0 560 0 560 200S40 400 40 200M300 50Q270 170 310 290");
  await upload(page, "Take a photo", "sketch.jpg");
  await expect(steps(page)).toHaveText("Tap the start on the picture.");
  await expect(page.getByAltText("Your picture")).toHaveJSProperty("naturalWidth", 600);
  await tap(page, 0.25, 0.4);
  await expect(steps(page)).toHaveText("Now tap the goal.");
  await tap(page, 0.75, 0.4);
  await expect(steps(page)).toContainText("steps");
  // The only way is below the wall in the middle.
  expect(Math.max(...(await linePoints(page)).map(([, y = 0]) => y))).toBeGreaterThan(290);
  await reload(page);
  await expect(steps(page)).toContainText("steps");
  expect((await saved(page, "PNG")).readUInt32BE(16)).toBe(600);
});

test("the ends move on a picture of a grid, which can then be edited", async ({ page }) => {
  await open(page, "solve");
  await drawPicture(
    page,
    "grid.jpg",
    "M150 50H550V350M450 350H50V50M150 50V250M250 350V150M350 50V250M450 350V150",
  );
  await upload(page, "Open a file", "grid.jpg");
  await expect(moves(page)).toHaveText("DDRUURDDRUURDD");
  await tap(page, 400 / 600, 100 / 400);
  await expect(moves(page)).toHaveText("RDD");
  await field(page, "On the picture").uncheck();
  await choose(page, "Wall");
  await tap(page, share(3.5, 5), share(0, 3));
  await expect(steps(page)).toHaveText("No route");
});

for (const size of ["rings=5", "cells=6x9", "size=2x5x7"]) {
  test(`a maze of ${size} from Make can be edited`, async ({ page }) => {
    await open(page, `make?${size}&seed=4`);
    await button(page, "Edit").click();
    shell(`maze generate --${size} --seed 4 -o made.json`);
    await expect(page).toHaveURL(/#solve$/);
    await expect(moves(page)).toHaveText(movesOf("made.json"));
  });
}

test("a finger paints without scrolling the page", { tag: "@phone" }, async ({ page, context }) => {
  await type(page, OPEN_GRID);
  await page.evaluate(() => scrollTo(0, 0));
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.getByRole("application").boundingBox()) ?? {};
  const screen = await context.newCDPSession(page);
  for (const [type, share] of [
    ["touchStart", 0.95],
    ["touchMove", 0.5],
    ["touchMove", 0.05],
  ] as const) {
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: x + width / 2, y: y + share * height }],
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(steps(page)).toHaveText("No route");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a tap lands on the right tile after zooming", async ({ page }) => {
  await type(page, OPEN_GRID);
  await button(page, "Zoom in").click();
  await tapPlace(page, 2, 1);
  await expect(moves(page)).toHaveText("DRRDRR");
});
