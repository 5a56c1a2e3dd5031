// One algorithm at one time: its maze, its counts and its frontier.

import { Drawing, Overlay, Ring } from "../controls/drawing";
import type { ReplayPanel } from "../engine/protocol";
import { useWords, valueName } from "../words";

const ON_A_STACK = ["dfs", "backtracker"];

export function ReplayView({
  panel,
  algorithm,
  isCarving,
}: {
  panel: ReplayPanel;
  algorithm: string;
  isCarving: boolean;
}) {
  const words = useWords();
  const { picture, time, length, reached, waiting, frontier, current, routeSteps } = panel;
  const name = valueName(words, isCarving ? "algorithm" : "search", algorithm);
  const holder = ON_A_STACK.includes(algorithm) ? words.stack : isCarving ? words.frontier : words.queue;
  const counts = [
    [words.step, time],
    [words.reached, reached],
    [holder, waiting],
    ...(isCarving ? [] : [[words.routeLength, routeSteps ?? (time === length ? words.none : "…")]]),
  ];
  return (
    <section class="replay" aria-label={name}>
      <h2>{name}</h2>
      <p class="hint">{words.ideas[algorithm]}</p>
      <div class="viewer" style={{ "--aspect": picture.width / picture.height }}>
        <div class="room">
          <div class="sheet">
            <Drawing picture={picture} label={words.theMaze} />
            <Overlay frame={picture}>
              {current && <Ring at={current} look="current" radius={0.34 * picture.scale} />}
            </Overlay>
          </div>
        </div>
      </div>
      <dl>
        {counts.map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <ol class="waiting" aria-label={holder}>
        {frontier.map((place) => (
          <li key={place}>{place}</li>
        ))}
        {waiting > frontier.length && <li>…</li>}
      </ol>
    </section>
  );
}

export function Legend({ isCarving }: { isCarving: boolean }) {
  const { legend } = useWords();
  return (
    <ul class="legend">
      <li class="key-current">{legend.current}</li>
      <li class="key-waiting">{legend.waiting}</li>
      <li class={isCarving ? "key-carved" : "key-done"}>{isCarving ? legend.carved : legend.done}</li>
    </ul>
  );
}
