// Solve: any maze, with its route following each change.

import { useLayoutEffect, useState } from "preact/hooks";

import { Button, CopyButton } from "../controls/button";
import { Drawing } from "../controls/drawing";
import { Group, type Option, RangeField, Segments, Switch } from "../controls/fields";
import { Notes, Pager, RouteSummary, Status } from "../controls/status";
import { Viewer } from "../controls/viewer";
import { useLiveJob } from "../engine/live-job";
import type { FileKind, Point, SolveJob, Tool } from "../engine/protocol";
import { useTask } from "../engine/task";
import { download, isBlank } from "../files";
import { useStored } from "../storage";
import { useWords } from "../words";
import { type Drafts, withSource } from "./drafts";
import { PaintSurface } from "./paint-surface";
import { PhotoView } from "./photo-view";
import { useShortcuts } from "./shortcuts";
import { ReadingControls, RuleControls, SourceControls } from "./source-controls";

type ViewTool = Tool | "pan";
const TOOLS: ViewTool[] = ["wall", "erase", "cost", "start", "goal", "pan"];
const PHOTO_TOOLS: ViewTool[] = ["start", "goal", "pan"];
/** So many arrow keys cross a photograph. */
const STEPS_ACROSS_PHOTO = 150;
/** So many moves overfill their line on any screen. All of them are copied. */
const MOST_MOVES_SHOWN = 2000;

export function Solve({ drafts }: { drafts: Drafts }) {
  const words = useWords();
  const { maze, rules } = drafts.present;
  const [view, setView] = useStored(
    "solve view",
    (stored?: Pick<SolveJob, "distances" | "onPhoto">) => stored ?? { distances: false, onPhoto: true },
  );
  const [chosenTool, setTool] = useState<ViewTool>("wall");
  const [cost, setCost] = useState(5);
  useShortcuts(drafts);

  const job: SolveJob = { maze, rules, ...view };
  const [file] = maze.source.files;
  const hasNoMaze = isBlank(file);
  const { status, input, result: last } = useLiveJob("solve", hasNoMaze ? undefined : job);
  const task = useTask(drafts.present);
  const result = hasNoMaze ? undefined : last;
  const { picture, photo } = result ?? {};
  // After a refusal the old picture stays, faded, but its figures would pass for an answer.
  const solved = status.refusal ? undefined : result?.maze;
  const frame = picture ?? photo;
  const isThisMaze = input?.maze.source.files[0].id === file.id;

  const tools = photo ? PHOTO_TOOLS : TOOLS;
  const tool = tools.includes(chosenTool) ? chosenTool : "start";
  const photoId = photo && input?.maze.source.files[0].id;
  useLayoutEffect(() => setTool(photoId ? "start" : "wall"), [photoId]);

  const [strokeId, setStrokeId] = useState<string>();
  function paint(points: Point[], id: string) {
    if (tool === "pan") return;
    const earlier = id === strokeId ? maze.strokes.slice(0, -1) : maze.strokes;
    setStrokeId(id);
    drafts.change(
      {
        ...drafts.present,
        maze: { ...maze, strokes: [...earlier, { tool, cost, onPhoto: !!photo, points }] },
      },
      id,
    );
  }

  const disabled = !solved;
  const save = (format: FileKind) =>
    task.start("saveSolved", { solved: job, format }, (made) => download("maze", made));
  const formats: FileKind[] = solved?.canBeDrawn === false ? ["png"] : ["png", "svg", "pdf", "data"];
  const moves = solved?.moves ?? "";

  return (
    <main class="solve" aria-busy={status.isBusy}>
      <div class="stage">
        <div class="bar tools">
          <Segments
            label={words.tool}
            hidesLabel
            value={tool}
            options={tools.map((tool): Option => [tool, words.tools[tool]])}
            onChange={(tool) => setTool(tool as ViewTool)}
          />
          {tool === "cost" && (
            <RangeField
              label={words.tools.cost}
              value={String(cost)}
              shown={String(cost)}
              range={[2, 9]}
              onChange={(cost) => setCost(Number(cost))}
            />
          )}
          {tool !== "cost" && <p class="hint">{words.toolHints[tool]}</p>}
          <div class="buttons">
            <Button
              icon="undo"
              label={words.undo}
              look="icon"
              disabled={!drafts.canUndo}
              onClick={drafts.undo}
            />
            <Button
              icon="redo"
              label={words.redo}
              look="icon"
              disabled={!drafts.canRedo}
              onClick={drafts.redo}
            />
          </div>
        </div>
        <Viewer
          frame={frame}
          isOutdated={!!status.refusal}
          notices={
            <>
              {hasNoMaze && <p class="notice">{words.nothingToSolve}</p>}
              <Status status={status} />
              <Status status={task.status} />
            </>
          }
        >
          {picture && <Drawing picture={picture} label={words.theMaze} />}
          {photo && input && <PhotoView key={photoId} file={input.maze.source.files[0]} photo={photo} />}
          {frame && isThisMaze && tool !== "pan" && (
            <PaintSurface
              key={`${frame.width} ${frame.height}`}
              frame={frame}
              home={result?.start ?? photo?.starts[0] ?? [frame.width / 2, frame.height / 2]}
              // Among cells the cursor also stops on each wall.
              step={
                picture ? picture.scale / (solved?.summary.isTiles ? 1 : 2) : frame.width / STEPS_ACROSS_PHOTO
              }
              onStroke={paint}
              onStrokeEnd={() => photo && tool === "start" && setTool("goal")}
            />
          )}
        </Viewer>
        <div class="bar">
          {solved && <RouteSummary summary={solved.summary} unit={solved.unit} />}
          {photo && !solved && !status.refusal && (
            <p class="summary" role="status">
              <strong>{photo.starts.length ? words.tapGoal : words.tapStart}</strong>
            </p>
          )}
          {solved && (
            <Pager
              index={Math.min(maze.source.index, solved.count - 1)}
              count={solved.count}
              onChange={(index) => drafts.change(withSource(drafts.present, { index }), "paging")}
            />
          )}
          {solved?.hasPhoto && solved.canBeDrawn && (
            <Switch
              label={words.onPhoto}
              isOn={view.onPhoto}
              onChange={(onPhoto) => setView({ ...view, onPhoto })}
            />
          )}
          {picture && (
            <Switch
              label={words.showDistances}
              isOn={view.distances}
              onChange={(distances) => setView({ ...view, distances })}
            />
          )}
        </div>
        <Notes notes={solved?.notes ?? []} />
        {solved?.canBeDrawn && (
          <div class="command one-line" role="group" aria-label={words.movesMade}>
            <span>{words.movesMade}</span>
            <code>{moves.slice(0, MOST_MOVES_SHOWN)}</code>
            <CopyButton label={words.copyMoves} look="quiet icon" text={() => moves} />
          </div>
        )}
      </div>
      <div class="panel">
        <SourceControls drafts={drafts} />
        <RuleControls drafts={drafts} />
        <ReadingControls drafts={drafts} />
        <Group title={words.saveAs}>
          <div class="buttons even">
            {formats.map((format) => (
              <Button
                key={format}
                label={format === "data" ? words.mazeFile : format.toUpperCase()}
                disabled={disabled}
                onClick={() => save(format)}
              />
            ))}
          </div>
        </Group>
      </div>
    </main>
  );
}
