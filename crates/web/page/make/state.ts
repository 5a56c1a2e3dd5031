// What Make keeps, and how its size controls are spelt as settings.

import { readAddress } from "../address";
import type { Form, Upload } from "../engine/protocol";
import { type Changes, changed, newSeed } from "../form";
import { useStored } from "../storage";

export interface MakeState {
  form: Form;
  solution: boolean;
  /** Each of these is in use only while its setting is `OWN_FILE`. */
  mask?: Upload;
  font?: Upload;
}

/** In an address, as in the command, this stands for a file that only the user has. */
export const OWN_FILE = "FILE";
/** Among the shapes, this stands for square tiles with thick walls. */
export const TILES = "tiles";
export const USUAL_SIDE = 15;

export const useMakeState = () =>
  useStored<MakeState>("make", (stored) => ({
    solution: false,
    ...stored,
    form: readAddress().form ?? stored?.form ?? { ...sizeOf("square", USUAL_SIDE), seed: newSeed() },
  }));

export const shapeOf = (form: Form) =>
  form.size ? TILES : (form.shape?.toLowerCase() ?? (form.rings ? "polar" : "square"));

/** A size that looks about as large as so many square cells a side. */
export function sizeOf(shape: string, side: number): Form {
  if (shape === "polar") return { rings: String(Math.ceil(side / 2)) };
  if (shape === TILES) return { size: `${2 * side - 1}x${2 * side - 1}` };
  return { cells: `${side}x${shape === "triangle" ? Math.round(side * 1.75) : side}` };
}

/** The reverse of `sizeOf`. */
export function sideOf(shape: string, rows: number): number {
  return shape === "polar" ? 2 * rows : shape === TILES ? Math.ceil(rows / 2) : rows;
}

export const NO_SIZE: Changes = { cells: "", size: "", rings: "" };

export interface Sides {
  layers: string;
  rows: string;
  cols: string;
}

export function sidesOf(form: Form): Sides {
  const [cols = "", rows = cols, layers = ""] = (form.size ?? form.cells ?? "").split(/[x×*,]/i).reverse();
  return { layers, rows, cols };
}

/** A side may be empty, while it is being typed. */
export function withSides(form: Form, { layers, rows, cols }: Sides): Changes {
  const text = [...(layers ? [layers] : []), rows, cols].join("x");
  return form.size ? { size: text } : { cells: text === "x" ? "" : text };
}

/** The form with an empty side filled in from the other. */
export function settled(form: Form): Form {
  const { layers, rows, cols } = sidesOf(form);
  if (!(form.size ?? form.cells) || (rows && cols && layers !== "1")) return form;
  const side = rows || cols || String(USUAL_SIDE);
  return changed(
    form,
    withSides(form, { layers: layers === "1" ? "" : layers, rows: rows || side, cols: cols || side }),
  );
}
