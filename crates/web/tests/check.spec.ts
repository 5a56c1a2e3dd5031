import { alert, button, expect, field, open, reload, settle, shell, test, upload } from "./page";

test("a verdict follows the texts, with its fault on the maze", { tag: "@phone" }, async ({ page }) => {
  const verdict = page.locator(".verdict");
  await open(page, "check");
  await field(page, "Input").fill("2 2\n0 1\n0 0\n");
  await field(page, "Your output").fill("(0,0)\n(0,1)\n(1,1)\n");
  await expect(verdict).toHaveText("Wrong answerstep 1 enters the wall at (0,1)");
  const [fault, wall] = [
    await page.locator(".fault").boundingBox(),
    await page.locator(".drawing .wall").first().boundingBox(),
  ];
  for (const [axis, side] of [
    ["x", "width"],
    ["y", "height"],
  ] as const) {
    expect(fault && fault[axis] + fault[side] / 2).toBeCloseTo(wall ? wall[axis] + wall[side] / 2 : NaN, 0);
  }
  await reload(page);
  await expect(verdict).toContainText("enters the wall");
  await field(page, "Your output").fill("0 0\n");
  await expect(verdict).toContainText("Wrong format");
  await field(page, "Your output").fill("(0,0)\n(1,0)\n(1,1)\n");
  await expect(verdict).toHaveText("Accepted");
  await expect(page.locator(".fault")).toHaveCount(0);
  await field(page, "Input").fill("2 2\n0 1\n0 ?\n");
  await expect(alert(page)).toContainText("input.txt:3:3");
  await expect(verdict).toHaveCount(0);
});

test("every problem accepts its own example", async ({ page }) => {
  await open(page, "check");
  const count = await field(page, "Problem").locator("option").count();
  expect(count).toBeGreaterThanOrEqual(28);
  for (let index = 0; index < count; index++) {
    await field(page, "Problem").selectOption({ index });
    await settle(page);
    await expect(field(page, "Problem")).toHaveJSProperty("selectedIndex", index);
    await expect(page.locator(".verdict")).toHaveText("Accepted");
  }
});

test("another problem keeps the user's texts, and shows the case at fault", async ({ page }) => {
  await open(page, "check");
  await field(page, "Input").fill("1 3\nA.B\n2 2\nA.\n#B\n");
  await field(page, "Your output").fill("YES\n2\nRR\nYES\n2\nDR\n");
  await field(page, "Problem").selectOption("cses1193");
  await expect(page.locator(".verdict")).toContainText("case 2, step 1 enters the wall at (1,0)");
  await expect(page.locator(".pager")).toHaveText("2 / 2");
  await button(page, "Previous maze").click();
  await expect(page.locator(".fault")).toHaveCount(0);
});

test("a problem and its texts can be files", async ({ page }) => {
  shell("maze judge show acwing844 > mine.toml; printf '1 3\\n0 0 0\\n' > 1.in; echo 3 > 1.out");
  await open(page, "check");
  await upload(page, "Open an input file", "1.in");
  await upload(page, "Open an output file", "1.out");
  await expect(page.getByText("1.out")).toBeVisible();
  await upload(page, "Problem file", "mine.toml");
  await expect(page.locator(".verdict")).toContainText("3 steps, but 2 are enough");
});
