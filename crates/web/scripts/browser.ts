// Finds the Chromium that the tests and scripts drive. Playwright's own download is never needed.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

import { devices, expect, type Page } from "@playwright/test";

import { PAGE_FILE } from "./paths";

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = ["chromium", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error("install Chromium or Chrome, or set CHROMIUM to its program");
  return found;
}

export const LAUNCH_OPTIONS = { executablePath: findChromium() };
export const PAGE_ADDRESS = pathToFileURL(PAGE_FILE).href;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { ...devices["Pixel 7"], viewport: { width: 375, height: 720 } };

/** Waits until what is shown answers the controls. */
export const settle = (page: Page) =>
  expect(page.locator("main")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
