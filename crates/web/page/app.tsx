// The frame round the four parts: their links, the language and the theme.

import { useLayoutEffect, useState } from "preact/hooks";

import { addressOf, PARTS, readAddress } from "./address";
import { Check } from "./check/check";
import { Button } from "./controls/button";
import { Icon } from "./controls/icon";
import type { Upload } from "./engine/protocol";
import { Learn } from "./learn/learn";
import { Make } from "./make/make";
import { settled, useMakeState } from "./make/state";
import { Solve } from "./solve/solve";
import { opened, useDrafts } from "./solve/drafts";
import { useStored } from "./storage";
import { browserLanguage, LANGUAGES, type Language, WordsContext } from "./words";

/** Safari refuses to change the address often, so that waits so many milliseconds for a pause. */
const ADDRESS_DELAY = 100;

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export function App() {
  const [language, setLanguage] = useStored<Language | undefined>("language", (stored) => stored);
  const words = LANGUAGES[language ?? browserLanguage()];
  const [isDark, toggleTheme] = useTheme();
  // Each link gives a new object, so that the address is written out again even within one part.
  const [followed, setFollowed] = useState(() => ({ part: readAddress().part }));
  const { part } = followed;
  const [made, setMade] = useMakeState();
  const drafts = useDrafts();
  const makeAddress = addressOf(settled(made.form));

  useLayoutEffect(() => {
    const follow = () => {
      const { part, form } = readAddress();
      setFollowed({ part });
      if (form) setMade((old) => ({ ...old, form }));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [setMade]);

  useLayoutEffect(() => {
    if (followed.part !== "make") return;
    // The page is told of a followed link only later, and must not overwrite it meanwhile.
    const { hash } = location;
    const write = () => location.hash === hash && history.replaceState(null, "", makeAddress);
    const timer = setTimeout(write, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [followed, makeAddress]);

  useLayoutEffect(() => {
    document.documentElement.lang = words.tag;
    document.title = `mazekit · ${words.parts[part]}`;
  }, [words, part]);

  function solve(file: Upload) {
    drafts.change(opened([file]));
    location.hash = "solve";
  }

  const other = words.code === "en" ? LANGUAGES.zh : LANGUAGES.en;
  return (
    <WordsContext.Provider value={words}>
      <header>
        <h1>
          <Icon name="logo" />
          mazekit
        </h1>
        <nav>
          {PARTS.map((name) => (
            <a
              key={name}
              href={name === "make" ? makeAddress : `#${name}`}
              aria-current={name === part && "page"}
            >
              <Icon name={name} />
              {words.parts[name]}
            </a>
          ))}
        </nav>
        <button class="quiet" lang={other.tag} onClick={() => setLanguage(other.code)}>
          {other.name}
        </button>
        <Button
          icon={isDark ? "sun" : "moon"}
          label={isDark ? words.light : words.dark}
          look="quiet icon"
          onClick={toggleTheme}
        />
      </header>
      {part === "make" && <Make state={made} setState={setMade} onSolve={solve} />}
      {part === "solve" && <Solve drafts={drafts} />}
      {part === "learn" && <Learn own={drafts.present.maze} />}
      {part === "check" && <Check />}
    </WordsContext.Provider>
  );
}

/** The theme follows the system's until the user picks the other one. */
function useTheme(): [boolean, () => void] {
  const [chosen, setChosen] = useStored<boolean | undefined>("dark", (stored) => stored);
  const [isSystemDark, setSystemDark] = useState(darkSystem.matches);
  const isDark = chosen ?? isSystemDark;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    darkSystem.onchange = ({ matches }) => setSystemDark(matches);
  }, [isDark]);
  return [isDark, () => setChosen(isDark === isSystemDark ? !isDark : undefined)];
}
