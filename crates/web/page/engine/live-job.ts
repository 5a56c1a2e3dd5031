// Keeps a result up to date while the user changes its job.

import { useLayoutEffect, useState } from "preact/hooks";

import { useWords } from "../words";
import type { EngineRequest, JobInput, JobKind, JobResult, Refusal } from "./protocol";
import { Runner, toRequest } from "./runner";

/**
 * An outdated job may run for this many milliseconds. Its result is then shown, so that the picture moves
 * during a drag, and the worker keeps what it has read.
 */
const PATIENCE = 1500;

/** What the user is told of a job. */
export interface JobStatus {
  isBusy: boolean;
  progress?: number;
  refusal?: Refusal;
  stop: () => void;
  retry?: () => void;
  dismiss?: () => void;
}

interface Outcome<K extends JobKind> {
  /** The last job that had a result, and that result. They outlive a refusal. */
  last?: { input: JobInput<K>; result: JobResult<K> };
  /** The JSON of the last job that ended in any way. */
  ended?: string;
  refusal?: Refusal;
  progress?: number;
}

class NewestJob<K extends JobKind> {
  readonly #runner = new Runner();
  #next?: { request: EngineRequest; input: JobInput<K> };
  #newest?: string;
  #runningSince?: number;
  #timer?: number;

  constructor(private readonly report: (change: Outcome<K>) => void) {}

  want(request: EngineRequest, input: JobInput<K>): void {
    this.#next = { request, input };
    this.#newest = request.json;
    if (this.#runningSince === undefined) void this.#work();
    else
      this.#timer ??= window.setTimeout(
        () => this.#runner.stop(),
        this.#runningSince + PATIENCE - Date.now(),
      );
  }

  stop(): void {
    this.#next = undefined;
    this.#runner.stop();
  }

  close(): void {
    this.#next = undefined;
    this.#runner.close();
  }

  async #work(): Promise<void> {
    for (let job = this.#take(); job; job = this.#take()) {
      this.#runningSince = Date.now();
      const reply = await this.#runner.run<JobResult<K>>(job.request, (progress) =>
        this.report({ progress }),
      );
      clearTimeout(this.#timer);
      this.#timer = undefined;
      const ending = { ended: job.request.json, progress: undefined, refusal: undefined };
      if ("result" in reply) this.report({ ...ending, last: { input: job.input, result: reply.result } });
      else if (!this.#next) this.report({ ...ending, ended: this.#newest, refusal: reply.refusal });
    }
    this.#runningSince = undefined;
  }

  #take() {
    const job = this.#next;
    this.#next = undefined;
    return job;
  }
}

/** Runs a job whenever its input changes. With no input, nothing is run. */
export function useLiveJob<K extends JobKind>(kind: K, input: JobInput<K> | undefined) {
  const [outcome, setOutcome] = useState<Outcome<K>>({});
  const [jobs] = useState(() => new NewestJob<K>((change) => setOutcome((old) => ({ ...old, ...change }))));
  const { labels } = useWords();
  const request = input && toRequest(kind, input, labels);
  const run = () => {
    if (request) jobs.want(request, input);
  };
  // eslint-disable-next-line hooks/exhaustive-deps -- The JSON stands for the whole job.
  useLayoutEffect(run, [request?.json]);
  useLayoutEffect(() => () => jobs.close(), [jobs]);
  const status: JobStatus = {
    isBusy: request !== undefined && request.json !== outcome.ended,
    progress: outcome.progress,
    refusal: request && outcome.refusal,
    stop: () => jobs.stop(),
    retry() {
      setOutcome((old) => ({ last: old.last }));
      run();
    },
  };
  return { status, input: outcome.last?.input, result: outcome.last?.result };
}
