// What the user is told of jobs and of their results.

import type { JobStatus } from "../engine/live-job";
import type { Summary } from "../engine/protocol";
import { useWords } from "../words";
import { Button } from "./button";
import { Icon } from "./icon";

/** The progress of a job that takes a while, or why it gave nothing. */
export function Status({ status }: { status: JobStatus }) {
  const words = useWords();
  const { isBusy, progress, refusal, stop, retry, dismiss } = status;
  return (
    <>
      {refusal && (
        <div class="notice refusal" role="alert">
          <Icon name="warning" />
          <div>
            <strong>{words.refusals[refusal.kind]}</strong>
            <Notes notes={[refusal.message, ...refusal.notes].filter(Boolean)} />
          </div>
          {retry && refusal.kind === "stopped" && <Button label={words.retry} onClick={retry} />}
          {dismiss && <Button icon="close" label={words.dismiss} look="quiet icon" onClick={dismiss} />}
        </div>
      )}
      {isBusy && (
        <div class="notice working">
          <label>
            {words.working}
            {progress === undefined ? <progress key="unknown" /> : <progress value={progress} />}
          </label>
          <Button label={words.stop} onClick={stop} />
        </div>
      )}
    </>
  );
}

export const Notes = ({ notes }: { notes: string[] }) => (
  <>
    {notes.map((note) => (
      <Note key={note} note={note} />
    ))}
  </>
);

/** A message of the engine's. Any lines after its first show the place in a file. */
function Note({ note }: { note: string }) {
  const [message = "", ...excerpt] = note.split("\n");
  const translated = useWords().translate(message);
  return (
    <>
      <p class="note" lang={translated ? undefined : "en"}>
        {translated ?? message}
      </p>
      {excerpt.length > 0 && <pre class="excerpt">{excerpt.join("\n")}</pre>}
    </>
  );
}

/** A maze's route, and its size in `unit`. */
export function RouteSummary({ summary, unit }: { summary: Summary; unit?: string }) {
  const words = useWords();
  const { route, shape, layers, rows, cols, isTiles } = summary;
  const sides = [...(layers > 1 ? [layers] : []), rows, cols].join(" × ");
  const counted = unit === "pixels" ? "pixels" : isTiles ? "tiles" : "cells";
  return (
    <p class="summary" role="status">
      {typeof route === "string" ? (
        <strong class="bad">{words.noRoute[route]}</strong>
      ) : (
        <strong>
          {words.route(route.steps, route.cost === String(route.steps) ? undefined : route.cost)}
        </strong>
      )}{" "}
      <span>{shape === "polar" ? words.rings(rows) : `${sides} ${words.units[counted]}`}</span>
    </p>
  );
}

/** Steps through the mazes of a set or a file. */
export function Pager({
  index,
  count,
  onChange,
}: {
  index: number;
  count: number;
  onChange: (index: number) => void;
}) {
  const words = useWords();
  if (count < 2) return null;
  return (
    <div class="pager">
      <Button
        icon="back"
        label={words.previous}
        look="icon"
        disabled={index <= 0}
        onClick={() => onChange(index - 1)}
      />
      <span>{`${index + 1} / ${count}`}</span>
      <Button
        icon="forward"
        label={words.next}
        look="icon"
        disabled={index + 1 >= count}
        onClick={() => onChange(index + 1)}
      />
    </div>
  );
}
