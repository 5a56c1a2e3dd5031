// Learn: searches and generators, step by step and side by side.

import { CHOICES } from "../choices";
import { Button } from "../controls/button";
import { Group, type Option, RangeField, Segments, SelectField } from "../controls/fields";
import { Status } from "../controls/status";
import { useLiveJob } from "../engine/live-job";
import type { EditedMaze, Form, Lesson } from "../engine/protocol";
import { newSeed } from "../form";
import { sizeOf, TILES } from "../make/state";
import { useStored } from "../storage";
import { optionsOf, useWords } from "../words";
import { Player } from "./player";
import { Legend, ReplayView } from "./replay-view";

/** The kinds of maze to search. Those with an algorithm that makes only tiles have no other shape. */
const GROUNDS = {
  loops: { algorithm: "prim", braid: "0.5" },
  perfect: { algorithm: "wilson" },
  scatter: { algorithm: "scatter", density: "0.25" },
  cave: { algorithm: "cave", ends: "longest" },
  own: {},
} satisfies Record<string, Form>;

export type Ground = keyof typeof GROUNDS;

const FIRST_STATE = {
  mode: "search" as "search" | "carving",
  search: ["bfs", "astar"],
  carving: ["backtracker", "prim"],
  ground: "loops" as Ground,
  shape: "square",
  side: 14,
  seed: "1",
};

export function Learn({ own }: { own: EditedMaze }) {
  const words = useWords();
  const [state, setState] = useStored("learn", (stored?: typeof FIRST_STATE) => stored ?? FIRST_STATE);
  const [time, setTime] = useStored("learn time", (stored?: number) => stored ?? 0);
  const { mode, ground, side, seed } = state;
  const change = (changes: Partial<typeof state>) => {
    setState({ ...state, ...changes });
    setTime(0);
  };

  const isCarving = mode === "carving";
  const isOwn = !isCarving && ground === "own";
  const settings: Form = isCarving ? {} : GROUNDS[ground];
  const needsTiles = settings.algorithm !== undefined && !CHOICES.carving.includes(settings.algorithm);
  const shape = needsTiles ? TILES : state.shape;
  const lesson: Lesson = {
    isCarving,
    algorithms: state[mode].filter(Boolean),
    form: { ...settings, ...sizeOf(shape, side), ...(shape === TILES ? {} : { shape }), seed },
    own: isOwn ? own : undefined,
  };
  const { status, input, result } = useLiveJob("learn", { lesson, time });
  const panels = result?.panels ?? [];

  const [first = "", second = ""] = state[mode];
  const algorithms = optionsOf(words, isCarving ? "algorithm" : "search", CHOICES[mode]);
  const modes = (["search", "carving"] as const).map((mode): Option => [mode, words.modes[mode]]);
  return (
    <main class="learn" aria-busy={status.isBusy}>
      <div class="stage">
        <div class={status.refusal ? "replays outdated" : "replays"}>
          {panels.map((panel, nth) => (
            <ReplayView
              key={nth}
              panel={panel}
              algorithm={input?.lesson.algorithms[nth] ?? ""}
              isCarving={!!input?.lesson.isCarving}
            />
          ))}
          <div class="notices">
            <Status status={status} />
          </div>
        </div>
        <Player
          time={time}
          length={status.refusal ? 0 : Math.max(0, ...panels.map((panel) => panel.length))}
          setTime={setTime}
        />
        <Legend isCarving={isCarving} />
      </div>
      <div class="panel">
        <Group title={words.watch}>
          <Segments
            label={words.watch}
            hidesLabel
            value={mode}
            options={modes}
            onChange={(mode) => change({ mode: mode as typeof state.mode })}
          />
          <SelectField
            label={words.labels.algorithm}
            value={first}
            options={algorithms}
            onChange={(first) => change({ [mode]: [first, second] })}
          />
          <SelectField
            label={words.compareWith}
            value={second}
            options={[["", words.nothing], ...algorithms]}
            onChange={(second) => change({ [mode]: [first, second] })}
          />
        </Group>
        <Group title={words.theMaze}>
          {!isCarving && (
            <SelectField
              label={words.ground}
              value={ground}
              options={Object.entries(words.grounds)}
              onChange={(ground) => change({ ground: ground as Ground })}
            />
          )}
          {isOwn && <p class="hint">{words.ownHint}</p>}
          {!isOwn && !needsTiles && (
            <Segments
              label={words.labels.shape}
              value={shape}
              options={optionsOf(words, "shape", [...CHOICES.shape, TILES])}
              onChange={(shape) => change({ shape })}
            />
          )}
          {!isOwn && (
            <RangeField
              label={words.labels.cells}
              value={String(side)}
              shown={String(side)}
              range={[3, 50]}
              onChange={(side) => change({ side: Number(side) })}
            />
          )}
          {!isOwn && (
            <Button icon="again" label={words.newMaze} onClick={() => change({ seed: newSeed() })} />
          )}
        </Group>
      </div>
    </main>
  );
}
