// Runs the engine off the page's thread.

import { Engine, initSync } from "../../bindings/engine";
import type { FromWorker, Reply, ToWorker } from "./protocol";

// TypeScript cannot have the types of a page and of a worker at once.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };
declare function postMessage(message: FromWorker): void;

/** Progress is told in steps of at least this share, since the engine may report it thousands of times. */
const PROGRESS_STEP = 0.01;

let engine: Engine | undefined;

onmessage = ({ data: { module, json, files } }: MessageEvent<ToWorker>) => {
  if (!engine) {
    initSync({ module });
    engine = new Engine();
  }
  const blob = (id: string) => new Blob([files.get(id) ?? ""]);
  let told = -1;
  const file: { bytes?: Uint8Array } = {};
  const answer = engine.run(json, {
    size: (id) => blob(id).size,
    bytes: (id) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob(id))),
    progress(progress) {
      if (Math.abs(progress - told) >= PROGRESS_STEP) {
        told = progress;
        postMessage({ progress });
      }
    },
    // The bytes are only a view of the engine's memory.
    deliver: (bytes) => (file.bytes = bytes.slice()),
  });
  const reply = JSON.parse(answer) as Reply<object>;
  postMessage("result" in reply ? { result: { ...reply.result, ...file } } : reply);
};
