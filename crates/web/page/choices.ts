// What the engine offers, for every list on the page.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Choices } from "./engine/protocol";

export const ChoicesContext = createContext<Choices | undefined>(undefined);

export function useChoices(): Choices {
  const choices = useContext(ChoicesContext);
  if (!choices) throw new Error("the page is drawn only once the engine has answered");
  return choices;
}
