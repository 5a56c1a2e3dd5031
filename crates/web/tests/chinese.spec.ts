import { readFileSync } from "node:fs";

import { zh } from "../page/words/zh";
import { expect, field, open, settle, shell, steps, test, upload } from "./page";

test.use({ locale: "zh-CN" });

const untranslated = ".note[lang=en]";

test("every verdict that the judge's own tests expect has a translation", () => {
  const tests = ["check", "rules"]
    .map((name) => readFileSync(`../judge/tests/judge/${name}.rs`, "utf8"))
    .join();
  const reasons = [...tests.matchAll(/"(?:wrong answer|malformed output): ([^"{}\\]+)"/g)].map(
    // One of them is only the beginning of its verdict.
    ([, reason = ""]) => reason.replace(/in the order$/, "in the order UDLR"),
  );
  expect(reasons.length).toBeGreaterThan(30);
  // The page gives no verdict on an empty output, and its texts are never GBK.
  expect(
    reasons.filter((reason) => !zh.translate(reason) && !/^it is (empty|over)|GBK/.test(reason)),
  ).toEqual([]);
});

test("a message is translated whole or not at all, and what it quotes is kept", () => {
  expect(zh.translate("case 2, step 1 jumps from (0,0) to (1,1)")).toBe(
    "第 2 组数据：第 1 步从 (0,0) 跳到了 (1,1)",
  );
  expect(zh.translate("line 3: `$1, the cost` follows the last answer")).toContain("`$1, the cost`");
  expect(zh.translate("case 2, something new")).toBeUndefined();
});

test("common mistakes and notes are in Chinese", async ({ page }) => {
  await open(page, "solve");
  for (const text of [
    "2 2\n0 0\n0 ?\n",
    "hello",
    "0 1 0\n0 0\n1 0 0\n",
    "3 3\n0 0 0\n0 0 0\n",
    "1 1 0\n0 1 0\n0 1 1\n",
    "S..\n.#.\n",
  ]) {
    await field(page, "迷宫文本").fill(text);
    await settle(page);
    await expect(page.locator(".note").first()).toBeVisible();
    await expect(page.locator(untranslated)).toHaveText([]);
  }
  shell("maze generate --cells 6x8 --seed 1 -o maze.png");
  await upload(page, "打开文件", "maze.png");
  await expect(page.locator(".note")).toContainText("6×8 格");
  await expect(steps(page)).toContainText("步");

  const refused = [
    "cells=3000x3000",
    "cells=0x5",
    "count=0",
    "rings=9&mask_text=A",
    "cells=4x4&mask_text=AB",
    "mask_text=%E0%A4%95",
    "shape=hex&algorithm=eller",
    "mask=cat&algorithm=eller",
    "cells=3x3&min_steps=99",
    "cells=1x3&difficulty=hard",
  ];
  for (const address of refused) {
    await open(page, "make?cells=2x2");
    await open(page, `make?${address}`);
    await expect(page.locator(".refusal .note")).toHaveCount(1);
    await expect(page.locator(untranslated)).toHaveText([]);
  }
});
