// Runs jobs in a worker, and stops one by ending that worker.

import { decompress } from "fzstd";

import type {
  EngineRequest,
  FromWorker,
  JobInput,
  JobKind,
  Refusal,
  Reply,
  ToWorker,
  Upload,
} from "./protocol";

/** The build puts the worker's script here. */
declare const WORKER_SOURCE: string;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
let compiled: Promise<WebAssembly.Module> | undefined;

/** The engine is in the page, compressed and in base 64. */
function compile(): Promise<WebAssembly.Module> {
  const text = atob(document.querySelector<HTMLTemplateElement>("#engine")?.content.textContent ?? "");
  // `Uint8Array.from` with a function is much slower.
  const bytes = new Uint8Array(text.length);
  for (let nth = 0; nth < text.length; nth++) bytes[nth] = text.charCodeAt(nth);
  return WebAssembly.compile(decompress(bytes) as Uint8Array<ArrayBuffer>);
}

export const engineModule = () => (compiled ??= compile());

const isUpload = (value: unknown): value is Upload =>
  value instanceof Object && "id" in value && "data" in value;

/** `labels` are the names that messages use for the settings. Equal jobs have equal JSON. */
export function toRequest<K extends JobKind>(kind: K, input: JobInput<K>, labels: object): EngineRequest {
  const files: EngineRequest["files"] = new Map();
  const json = JSON.stringify({ labels, job: { kind, ...input } }, (_, value: unknown) => {
    if (!isUpload(value)) return value;
    files.set(value.id, value.data);
    return { id: value.id, name: value.name };
  });
  return { json, files };
}

export class Runner {
  #worker?: Worker;
  #finish?: (reply: Reply<object>) => void;

  /** Starts a job, in place of any that is running. */
  async run<Result>(request: EngineRequest, onProgress?: (share: number) => void): Promise<Reply<Result>> {
    const module = await engineModule();
    this.stop();
    const worker = (this.#worker ??= new Worker(workerAddress));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else this.#settle(data);
    };
    // The engine has run out of memory or panicked, and cannot be used again.
    worker.onerror = (event) => {
      event.preventDefault();
      this.#end("failed");
    };
    worker.postMessage({ ...request, module } satisfies ToWorker);
    return (await new Promise<Reply<object>>((resolve) => (this.#finish = resolve))) as Reply<Result>;
  }

  stop(): void {
    if (this.#finish) this.#end("stopped");
  }

  /** Frees the worker's memory. */
  close(): void {
    this.#end("stopped");
  }

  #end(kind: Refusal["kind"]): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#settle({ refusal: { kind, message: "", notes: [] } });
  }

  #settle(reply: Reply<object>): void {
    this.#finish?.(reply);
    this.#finish = undefined;
  }
}
