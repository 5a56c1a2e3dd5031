// The jobs that the engine runs, and what it answers. `src/lib.rs` has the same types for the other side.

/** Settings by the names of the command's flags. One that is not set is left out. */
export type Form = Readonly<Record<string, string>>;

/** A file or a text of the user's. Other data always comes with another id. */
export interface Upload {
  readonly id: string;
  readonly name: string;
  readonly data: Blob | string;
}

export type Point = readonly [x: number, y: number];

export interface Frame {
  width: number;
  height: number;
}

export interface Picture extends Frame {
  svg: string;
  /** From the middle of one corridor to the middle of the next. */
  scale: number;
}

export interface Summary {
  shape: string;
  isTiles: boolean;
  layers: number;
  rows: number;
  cols: number;
  route: { steps: number; cost: string } | "startIsWall" | "goalIsWall" | "unreachable";
}

export type ChoiceName =
  | "shape"
  | "mask"
  | "algorithm"
  | "carving"
  | "difficulty"
  | "ends"
  | "require"
  | "moves"
  | "corners"
  | "from"
  | "unit"
  | "search";

export type Choices = Record<ChoiceName, string[]> & { problems: { name: string; title: string }[] };

export interface MakeJob {
  form: Form;
  mask?: Upload;
  font?: Upload;
  language: string;
  index: number;
  solution: boolean;
}

export interface Sheets {
  title: string;
  perPage: number;
  mazes: { maze: Picture; answer: Picture | null; caption: string }[];
}

export type Tool = "wall" | "erase" | "cost" | "start" | "goal";

export interface Stroke {
  tool: Tool;
  cost: number;
  onPhoto: boolean;
  /** As shares of the picture's width and height. */
  points: Point[];
}

export interface EditedMaze {
  source: { files: [Upload, ...Upload[]]; reading: Form; index: number };
  strokes: Stroke[];
}

export interface SolveJob {
  maze: EditedMaze;
  rules: Form;
  distances: boolean;
  onPhoto: boolean;
}

export interface Photo extends Frame {
  line: Point[];
  starts: Point[];
  goals: Point[];
}

/** It has a picture or a photo. A photo whose ends have yet to be tapped has no maze. */
export interface Solved {
  maze?: {
    summary: Summary;
    unit: string;
    count: number;
    notes: string[];
    moves: string | null;
    hasPhoto: boolean;
    canBeDrawn: boolean;
  };
  picture?: Picture;
  start?: Point;
  photo?: Photo;
}

export interface Lesson {
  isCarving: boolean;
  algorithms: string[];
  form: Form;
  own?: EditedMaze;
}

export interface ReplayPanel {
  picture: Picture;
  time: number;
  length: number;
  reached: number;
  waiting: number;
  /** The first places of the frontier, with the next to leave it first. */
  frontier: string[];
  current: Point | null;
  routeSteps: number | null;
}

export interface Review {
  verdict: "accepted" | "wrong" | "malformed";
  reason: string;
  index: number;
  count: number;
  picture: Picture;
  hasRoute: boolean;
  walked: Point[];
  fault: Point | null;
  answer: string;
}

export interface MadeFile {
  extension: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export type FileKind = "pdf" | "svg" | "png" | "data";

/** Each kind of job, with what it takes and what it gives. */
export interface Jobs {
  make: [MakeJob, { picture: Picture; summary: Summary; count: number; command: string; notes: string[] }];
  sheets: [MakeJob, Sheets];
  saveMade: [{ made: MakeJob; format: FileKind }, MadeFile];
  solve: [SolveJob, Solved];
  photo: [{ file: Upload }, MadeFile];
  saveSolved: [{ solved: SolveJob; format: FileKind }, MadeFile];
  learn: [{ lesson: Lesson; time: number }, { panels: ReplayPanel[] }];
  check: [{ problem: string | Upload; input: Upload; output: Upload; index?: number }, Review];
  example: [{ problem: string | Upload }, { input: string; output: string }];
}

export type JobKind = keyof Jobs;
export type JobInput<K extends JobKind> = Jobs[K][0];
export type JobResult<K extends JobKind> = Jobs[K][1];

export interface Refusal {
  /** The last two are the page's own. */
  kind:
    "malformed" | "ambiguous" | "tooLarge" | "badSetting" | "unmet" | "unsupported" | "stopped" | "failed";
  message: string;
  notes: string[];
}

export type Reply<Result> = { result: Result } | { refusal: Refusal };

/** A job as JSON, with the data of its uploads apart. */
export interface EngineRequest {
  json: string;
  files: Map<string, Blob | string>;
}

export type ToWorker = EngineRequest & { module: WebAssembly.Module };
export type FromWorker = { progress: number } | Reply<object>;
