// Jobs that run once, when the user asks.

import { useLayoutEffect, useState } from "preact/hooks";

import { useWords } from "../words";
import type { JobStatus } from "./live-job";
import type { JobInput, JobKind, JobResult } from "./protocol";
import { Runner, toRequest } from "./runner";

/** A task has a worker of its own, so the preview stays live. Its refusal goes when `subject` changes. */
export function useTask(subject: unknown) {
  const [runner] = useState(() => new Runner());
  const [state, setState] = useState<Omit<JobStatus, "stop">>({ isBusy: false });
  const { labels } = useWords();

  /** Does nothing while another task runs. */
  function start<K extends JobKind>(kind: K, input: JobInput<K>, finish: (result: JobResult<K>) => void) {
    if (state.isBusy) return;
    setState({ isBusy: true });
    const show = (progress: number) => setState({ isBusy: true, progress });
    void runner.run<JobResult<K>>(toRequest(kind, input, labels), show).then((reply) => {
      runner.close();
      setState({ isBusy: false, refusal: "refusal" in reply ? reply.refusal : undefined });
      if ("result" in reply) finish(reply.result);
    });
  }

  const dismiss = () => setState((old) => ({ ...old, refusal: undefined }));
  useLayoutEffect(dismiss, [subject]);
  return { start, status: { ...state, stop: () => runner.stop(), dismiss } satisfies JobStatus };
}
