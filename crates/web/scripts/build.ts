// Puts the page, its worker and the engine into one file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import * as zstd from "@bokuweb/zstd-wasm";
import { buildSync } from "esbuild";

import { choices, initSync } from "../bindings/engine";
import { PACKAGE, PAGE_FILE } from "./paths";

const MOST_BYTES_COMPRESSED = 3_000_000;

const read = (path: string) => readFileSync(resolve(PACKAGE, path));
const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function bundle(entry: string, define: Record<string, string> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [resolve(PACKAGE, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    target: ["chrome117", "firefox121", "safari16.5"],
    define,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const module = read("bindings/engine_bg.wasm");
initSync({ module });

// The bindings would look for the module at this address, were it not handed to them.
const worker = bundle("page/engine/worker.ts", { "import.meta.url": '""' });
const script = bundle("page/main.tsx", { WORKER_SOURCE: JSON.stringify(worker), ENGINE_CHOICES: choices() });
const style = bundle("page/style/index.css");
const notices = ["page/notices.txt", "../render/fonts/OFL.txt", "../../LICENSE-MIT"].map(read).join("\n");

// A browser could undo gzip by itself, but the page would then be a fifth larger, and past its limit.
await zstd.init();
const engine = Buffer.from(zstd.compress(module, 19));

const parts: Record<string, string> = {
  // The browser itself then refuses any network request, and any script but ours.
  policy: [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  icon: `data:image/svg+xml;base64,${read("page/icon.svg").toString("base64")}`,
  style: `<style>${style}</style>`,
  engine: engine.toString("base64"),
  script: `<script>${script}</script>`,
  notices,
};
const page = read("page/index.html")
  .toString()
  .replace(/\{\{(\w+)\}\}/g, (mark, name: string) => parts[name] ?? mark);

const compressed = gzipSync(page).length;
if (compressed > MOST_BYTES_COMPRESSED) {
  throw new Error(`the page is ${compressed} bytes compressed, and may be ${MOST_BYTES_COMPRESSED}`);
}
mkdirSync(dirname(PAGE_FILE), { recursive: true });
writeFileSync(PAGE_FILE, page);
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(`${PAGE_FILE}: ${megabytes(Buffer.byteLength(page))}, or ${megabytes(compressed)} compressed`);
