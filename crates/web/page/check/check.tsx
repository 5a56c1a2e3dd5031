// Check: a judge's verdict on a program's output.

import { useLayoutEffect, useState } from "preact/hooks";

import { CHOICES } from "../choices";
import { Button, FileButton } from "../controls/button";
import { Group, type Option, SelectField } from "../controls/fields";
import { Status } from "../controls/status";
import { TextOrFile } from "../controls/text-or-file";
import { Viewer } from "../controls/viewer";
import { useLiveJob } from "../engine/live-job";
import type { Upload } from "../engine/protocol";
import { isBlank, toUpload } from "../files";
import { useStored } from "../storage";
import { useWords } from "../words";
import { FaultView, ReviewDetails, VerdictBanner } from "./review-view";

const TEXT_NAMES = { input: "input.txt", output: "output.txt" };
const OWN_PROBLEM = "own file";

interface CheckState {
  problem: string | Upload;
  input: Upload;
  output: Upload;
  /** Whether the texts are still the page's own, and so may be replaced. */
  isExample: boolean;
}

const ofExample = (input: string, output: string) => ({
  input: toUpload(TEXT_NAMES.input, input),
  output: toUpload(TEXT_NAMES.output, output),
  isExample: true,
});

/** The first output is wrong, to show what a fault looks like. */
const firstState = (): CheckState => ({
  problem: "hj43",
  ...ofExample(
    "5 5\n0 1 0 0 0\n0 1 1 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n",
    "(0,0)\n(1,0)\n(2,0)\n(3,0)\n(4,0)\n(4,1)\n(4,2)\n(4,3)\n(4,4)\n",
  ),
});

export function Check() {
  const words = useWords();
  const [state, setState] = useStored("check", (stored?: CheckState) => stored ?? firstState());
  const [index, setIndex] = useState<number>();
  const [wantsExample, setWantsExample] = useState(false);
  const { problem, input, output } = state;
  const job = wantsExample || isBlank(input) ? undefined : { problem, input, output, index };
  const { status, result: last } = useLiveJob("check", job);
  const review = isBlank(input) ? undefined : last;

  const example = useLiveJob("example", wantsExample ? { problem } : undefined);
  const texts = wantsExample && example.input?.problem === problem ? example.result : undefined;
  useLayoutEffect(() => {
    if (!texts) return;
    setState((old) => ({ ...old, ...ofExample(texts.input, texts.output) }));
    setWantsExample(false);
  }, [texts, setState]);

  function change(changes: Partial<CheckState>, withExample = false) {
    setState((old) => ({ ...old, ...changes }));
    setWantsExample(withExample);
    setIndex(undefined);
  }
  const setProblem = (problem: CheckState["problem"]) => change({ problem }, state.isExample);

  const problems = CHOICES.problems.map(({ name, title }): Option => [
    name,
    words.values.problem?.[name] ?? title,
  ]);
  const text = (name: keyof typeof TEXT_NAMES) => {
    const set = (upload: Upload) => change({ [name]: upload, isExample: false });
    return (
      <div class="with-file">
        <TextOrFile
          label={words.texts[name]}
          name={TEXT_NAMES[name]}
          upload={state[name]}
          rows={8}
          placeholder={words.textHints[name]}
          onChange={set}
        />
        <FileButton label={words.openText[name]} look="quiet icon" onFiles={([file]) => set(file)} />
      </div>
    );
  };
  const hasVerdict =
    review &&
    !status.refusal &&
    !example.status.refusal &&
    (review.verdict === "accepted" || !isBlank(output));

  return (
    <main class="check" aria-busy={status.isBusy || (wantsExample && !example.status.refusal)}>
      <div class="panel">
        <Group title={words.checkTitle}>
          <SelectField
            label={words.problem}
            value={typeof problem === "string" ? problem : OWN_PROBLEM}
            options={typeof problem === "string" ? problems : [[OWN_PROBLEM, problem.name], ...problems]}
            onChange={setProblem}
          />
          {text("input")}
          {text("output")}
          <div class="buttons even">
            <Button
              label={words.fillExample}
              onClick={() => (state.isExample || confirm(words.replaceTexts)) && change({}, true)}
            />
            <FileButton label={words.problemFile} accept=".toml" onFiles={([file]) => setProblem(file)} />
          </div>
        </Group>
      </div>
      <div class="stage">
        <div role="status">
          {hasVerdict && <VerdictBanner review={review} />}
          {!hasVerdict && !status.refusal && (isBlank(input) || isBlank(output)) && (
            <p class="notice">{words.pasteBoth}</p>
          )}
        </div>
        <Viewer
          frame={review?.picture}
          isOutdated={!!status.refusal}
          notices={
            <>
              <Status status={status} />
              <Status status={example.status} />
            </>
          }
        >
          {review && <FaultView review={review} />}
        </Viewer>
        {review && <ReviewDetails review={review} onIndex={setIndex} />}
      </div>
    </main>
  );
}
