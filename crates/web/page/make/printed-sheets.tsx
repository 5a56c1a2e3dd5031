// The pages that the browser prints. They are there only while it does.

import { useEffect, useLayoutEffect } from "preact/hooks";

import { Drawing } from "../controls/drawing";
import type { Picture, Sheets } from "../engine/protocol";
import { useWords } from "../words";

/** An answer needs no room for a pencil, so a page of the key holds at least so many. */
const LEAST_ANSWERS_PER_PAGE = 4;

interface Figure {
  number: number;
  picture: Picture;
  caption?: string;
}

export function PrintedSheets({ sheets, onDone }: { sheets: Sheets; onDone: () => void }) {
  const words = useWords();
  // Some browsers send this before `print` returns, so the listener comes first.
  useLayoutEffect(() => {
    addEventListener("afterprint", onDone);
    return () => removeEventListener("afterprint", onDone);
  }, [onDone]);
  useEffect(() => print(), [sheets]);

  const { title, perPage, mazes } = sheets;
  const questions = mazes.map(({ maze, caption }, index) => ({ number: index + 1, picture: maze, caption }));
  const answers = mazes.flatMap(({ answer }, index) =>
    answer ? [{ number: index + 1, picture: answer }] : [],
  );
  const answersPerPage = Math.max(perPage, Math.min(LEAST_ANSWERS_PER_PAGE, mazes.length));
  return (
    <div class="printed">
      <Pages figures={questions} perPage={perPage} title={title} remark={words.nameLine} />
      <Pages figures={answers} perPage={answersPerPage} title={title} remark={words.answers} />
    </div>
  );
}

function Pages({
  figures,
  perPage,
  title,
  remark,
}: {
  figures: Figure[];
  perPage: number;
  title: string;
  remark: string;
}) {
  const words = useWords();
  const pages = Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) =>
    figures.slice(page * perPage, (page + 1) * perPage),
  );
  const across = Math.floor(Math.sqrt(perPage));
  return (
    <>
      {pages.map((figures, page) => (
        <section key={page} style={{ "--across": across, "--down": Math.ceil(perPage / across) }}>
          <h2>
            {title} <small>{remark}</small>
          </h2>
          {figures.map(({ number, picture, caption }) => (
            <figure key={number}>
              <b>{words.mazeNumber(number)}</b>
              <Drawing picture={picture} label={words.mazeNumber(number)} />
              <figcaption>{caption}</figcaption>
            </figure>
          ))}
        </section>
      ))}
    </>
  );
}
