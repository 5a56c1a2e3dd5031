// Make: a live preview of one maze or a class set, to print or save.

import { type Dispatch, type StateUpdater, useState } from "preact/hooks";

import { addressOf } from "../address";
import { Button, CopyButton } from "../controls/button";
import { Drawing } from "../controls/drawing";
import { ChoiceSetting, FormContext, Group, Switch, SwitchSetting, TextSetting } from "../controls/fields";
import { Notes, Pager, RouteSummary, Status } from "../controls/status";
import { Viewer } from "../controls/viewer";
import { useLiveJob } from "../engine/live-job";
import type { FileKind, MakeJob, Sheets, Upload } from "../engine/protocol";
import { useTask } from "../engine/task";
import { download, toUpload } from "../files";
import { type Changes, changed, newSeed } from "../form";
import { useWords } from "../words";
import { MazeControls, MoreControls } from "./maze-controls";
import { PrintedSheets } from "./printed-sheets";
import { type MakeState, OWN_FILE, settled } from "./state";

const PAPERS = ["a4", "letter", "a3", "a5", "legal"];
const PER_PAGE = ["1", "2", "4", "6", "9", "12"];

interface Props {
  state: MakeState;
  setState: Dispatch<StateUpdater<MakeState>>;
  onSolve: (file: Upload) => void;
}

export function Make({ state, setState, onSolve }: Props) {
  const words = useWords();
  const [wantedIndex, setIndex] = useState(0);
  const [sheets, setSheets] = useState<Sheets>();
  const { form, solution } = state;
  const [mask, font] = [form.mask === OWN_FILE ? state.mask : undefined, form.font ? state.font : undefined];
  const job: MakeJob = {
    form: changed(settled(form), {
      font: "",
      mask: form.mask === OWN_FILE ? "" : form.mask,
      mask_text: form.mask_text?.trim(),
    }),
    mask,
    font,
    language: words.code,
    index: wantedIndex < Number(form.count ?? 1) ? wantedIndex : 0,
    solution,
  };
  const { status, result: last } = useLiveJob("make", job);
  // After a refusal the old picture stays, faded, but its figures and its command are no longer true.
  const result = status.refusal ? undefined : last;
  const task = useTask(form);

  const change = (changes: Changes, files?: Partial<MakeState>) =>
    setState((old) => ({ ...old, ...files, form: changed(old.form, changes) }));
  const disabled = !!status.refusal;
  const save = (format: FileKind) => {
    const name = format === "pdf" || !form.count ? "maze" : `maze-${job.index + 1}`;
    task.start("saveMade", { made: job, format }, (file) => download(name, file));
  };
  const solve = () =>
    task.start("saveMade", { made: job, format: "data" }, ({ bytes, extension }) =>
      onSolve(toUpload(`maze.${extension}`, new TextDecoder().decode(bytes))),
    );
  const lacksFile = (form.mask === OWN_FILE && !mask) || (form.font && !font);

  return (
    <main class="make" aria-busy={status.isBusy}>
      <div class="stage">
        <Viewer
          frame={last?.picture}
          isOutdated={disabled}
          notices={
            <>
              {lacksFile && <p class="notice">{words.lacksFile}</p>}
              <Status status={status} />
              <Status status={task.status} />
            </>
          }
        >
          {last && <Drawing picture={last.picture} label={words.theMaze} />}
        </Viewer>
        <div class="bar">
          {result && <RouteSummary summary={result.summary} />}
          <Pager index={job.index} count={result?.count ?? 1} onChange={setIndex} />
          <Switch label={words.showRoute} isOn={solution} onChange={(solution) => change({}, { solution })} />
        </div>
        <Notes notes={result?.notes ?? []} />
        <div class="bar actions">
          <Button
            icon="again"
            label={words.newMaze}
            look="primary"
            onClick={() => change({ seed: newSeed() })}
          />
          <Button
            icon="print"
            label={words.print}
            disabled={disabled}
            onClick={() => task.start("sheets", job, setSheets)}
          />
          <div class="buttons" role="group" aria-label={words.saveAs}>
            {(["pdf", "svg", "png"] as const).map((format) => (
              <Button
                key={format}
                icon="save"
                label={format.toUpperCase()}
                disabled={disabled}
                onClick={() => save(format)}
              />
            ))}
          </div>
          <div class="buttons">
            <CopyButton
              label={words.copyLink}
              look="quiet"
              text={() => new URL(addressOf(settled(form)), location.href).href}
            />
            <Button icon="solve" label={words.openInSolve} look="quiet" disabled={disabled} onClick={solve} />
          </div>
        </div>
        {result && (
          <div class="command" role="group" aria-label={words.command}>
            <span>{words.command}</span>
            <code>{result.command}</code>
            <CopyButton label={words.copyCommand} look="quiet icon" text={() => result.command} />
          </div>
        )}
      </div>
      <div class="panel">
        <FormContext.Provider value={{ form, change }}>
          <MazeControls summary={last?.summary} mask={mask} onMask={(mask) => change({}, { mask })} />
          <Group title={words.onPaper}>
            <TextSetting name="title" placeholder={words.titleHint} />
            <div class="row">
              <TextSetting name="count" least={1} placeholder="1" />
              <ChoiceSetting name="per_page" values={PER_PAGE} />
              <ChoiceSetting name="paper" values={PAPERS} />
            </div>
            <SwitchSetting name="key" />
          </Group>
          <MoreControls font={font} onFont={(font) => change({ font: font && OWN_FILE }, { font })} />
        </FormContext.Provider>
      </div>
      {sheets && <PrintedSheets sheets={sheets} onDone={() => setSheets(undefined)} />}
    </main>
  );
}
