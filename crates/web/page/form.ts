// Changing forms.

import type { Form } from "./engine/protocol";

/** Settings to change. One that is empty or undefined is removed. */
export type Changes = Readonly<Record<string, string | undefined>>;

export function changed(form: Form, changes: Changes): Form {
  const settings = Object.entries({ ...form, ...changes });
  return Object.fromEntries(settings.filter((setting): setting is [string, string] => !!setting[1]));
}

/** It is short enough to read aloud to a class. */
export const newSeed = () => String(Math.floor(Math.random() * 1e6));
