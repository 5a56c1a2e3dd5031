// The page's words, in the user's language.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { en, type Words } from "./en";
import { zh } from "./zh";

export const LANGUAGES = { en, zh };
export type Language = keyof typeof LANGUAGES;
export type SettingName = keyof Words["labels"];

export const WordsContext = createContext(en);
export const useWords = () => useContext(WordsContext);

export const browserLanguage = (): Language => (navigator.language.startsWith("zh") ? "zh" : "en");

/** A value that has no words yet goes by the engine's name for it. */
export const valueName = (words: Words, setting: string, value: string) =>
  words.values[setting]?.[value] ?? value;

export const optionsOf = (words: Words, setting: string, values: string[]) =>
  values.map((value) => [value, valueName(words, setting, value)] as const);
