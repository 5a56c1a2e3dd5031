// What the engine offers, for every list on the page.

import type { Choices } from "./engine/protocol";

/** The build asks the engine and puts its answer here, so the page need not wait for it. */
declare const ENGINE_CHOICES: Choices;

export const CHOICES = ENGINE_CHOICES;
