// The page's address: `#solve`, or `#make?cells=15x15&seed=7` with a maze's settings.

import type { Form } from "./engine/protocol";

export const PARTS = ["make", "solve", "learn", "check"] as const;
export type Part = (typeof PARTS)[number];

export function readAddress(): { part: Part; form?: Form } {
  const [, name, query = ""] = /^#([^?]*)\??(.*)/s.exec(location.hash) ?? [];
  const part = PARTS.find((known) => known === name) ?? "make";
  const settings = [...new URLSearchParams(query)].filter(([, value]) => value);
  return { part, form: part === "make" && settings.length ? Object.fromEntries(settings) : undefined };
}

export const addressOf = (form: Form) => `#make?${new URLSearchParams(form).toString()}`;
