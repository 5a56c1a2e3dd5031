// The maze being solved, with its earlier states to go back to.

import type { EditedMaze, Form, Upload } from "../engine/protocol";
import { toUpload } from "../files";
import { useStored } from "../storage";
import { type Example, EXAMPLES } from "./examples";

/** So many changes can be undone. */
const MOST_KEPT = 100;
/** What messages call a text that was typed. */
export const TYPED_NAME = "maze.txt";

export interface Draft {
  maze: EditedMaze;
  rules: Form;
  /** Whether the way of reading came with an example, and is not the user's own. */
  isReadAsExample?: boolean;
}

interface History {
  past: Draft[];
  present: Draft;
  future: Draft[];
  /** The gesture that made the present draft. */
  gesture?: string;
}

export type Drafts = ReturnType<typeof useDrafts>;

export const opened = (
  files: EditedMaze["source"]["files"],
  reading: Form = {},
  rules: Form = {},
): Draft => ({
  maze: { source: { files, reading, index: 0 }, strokes: [] },
  rules,
});

export const ofExample = ({ rows, reading, rules }: Example): Draft => ({
  ...opened([toUpload(TYPED_NAME, rows.join("\n") + "\n")], reading, rules),
  isReadAsExample: true,
});

/** The strokes go, since they were made on another maze. */
export const withSource = (draft: Draft, changes: Partial<EditedMaze["source"]>): Draft => ({
  ...draft,
  maze: { source: { ...draft.maze.source, ...changes }, strokes: [] },
  isReadAsExample: draft.isReadAsExample && !changes.reading,
});

/** Once no line of an example is left, its way of reading would misread the text that took its place. */
export function withText(draft: Draft, file: Upload): Draft {
  const linesOf = ({ data }: Upload) => (typeof data === "string" ? data.split("\n").filter(Boolean) : []);
  const before = new Set(linesOf(draft.maze.source.files[0]));
  const isReplaced = draft.isReadAsExample && !linesOf(file).some((line) => before.has(line));
  return withSource(draft, isReplaced ? { files: [file], reading: {} } : { files: [file] });
}

export function useDrafts() {
  const [{ past, present, future }, setHistory] = useStored<History>(
    "solve",
    (stored) => stored ?? { past: [], present: ofExample(EXAMPLES.rooms), future: [] },
  );
  return {
    present,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    /** Changes in a row with the same `gesture`, such as one drag or one run of typing, are undone together. */
    change: (draft: Draft, gesture?: string) =>
      setHistory((old) => ({
        past: gesture && gesture === old.gesture ? old.past : [...old.past, old.present].slice(-MOST_KEPT),
        present: draft,
        future: [],
        gesture,
      })),
    undo: () =>
      setHistory((old) => {
        const before = old.past.at(-1);
        return before
          ? { past: old.past.slice(0, -1), present: before, future: [old.present, ...old.future] }
          : old;
      }),
    redo: () =>
      setHistory((old) => {
        const [after, ...future] = old.future;
        return after ? { past: [...old.past, old.present], present: after, future } : old;
      }),
  };
}
