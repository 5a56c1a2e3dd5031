// Where the built files are.

import { resolve } from "node:path";

export const PACKAGE = resolve(import.meta.dirname, "..");
export const ROOT = resolve(PACKAGE, "../..");
export const TARGET = process.env.MAZEKIT_TARGET ?? resolve(ROOT, "target");
export const PAGE_FILE = resolve(TARGET, "web/maze.html");
