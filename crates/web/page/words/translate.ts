// Puts the engine's messages, which are English, into another language.

/**
 * An English message with holes, and its translation with `$1`, `$2` and so on.
 *
 * `{}` is a number, a position or something quoted, and is copied. `{?}` is any text, and is copied too. `{*}`
 * is itself a message, which has to be translated in turn.
 */
export type Phrase = readonly [english: string, translation: string];

const HOLES: Record<string, string> = {
  "{}": "(-?[\\d.x×]+|\\(-?\\d+,-?\\d+\\)|`[^`]*`|“[^”]*”|[UDLR]{4})",
  "{?}": "(.+?)",
  "{*}": "(.+?)",
};

/** Gives a function that translates a message, unless any part of it is not among the phrases. */
export function translator(phrases: Phrase[]): (message: string) => string | undefined {
  const rules = phrases.map(([english, translation]) => {
    const pieces = english.split(/(\{[?*]?\})/);
    const source = pieces.map((piece) => HOLES[piece] ?? piece.replace(/[$()*+.?[\\\]^|]/g, "\\$&")).join("");
    return { pattern: new RegExp(`^${source}$`), holes: pieces.filter((_, nth) => nth % 2), translation };
  });
  return function translate(message): string | undefined {
    // The first phrase that fits decides, so the time stays in proportion to the message.
    const rule = rules.find(({ pattern }) => pattern.test(message));
    const found = rule?.pattern.exec(message)?.slice(1) ?? [];
    const parts = found.map((text, nth) => (rule?.holes[nth] === "{*}" ? translate(text) : text));
    if (!rule || parts.includes(undefined)) return undefined;
    return rule.translation.replace(/\$(\d)/g, (_, nth: string) => parts[Number(nth) - 1] ?? "");
  };
}
