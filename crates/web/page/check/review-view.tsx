// A verdict, and its fault on the maze.

import { CopyButton } from "../controls/button";
import { Drawing, Line, Overlay, Ring } from "../controls/drawing";
import { Icon } from "../controls/icon";
import { Notes, Pager } from "../controls/status";
import type { Review } from "../engine/protocol";
import { useWords } from "../words";

/** Only so many characters of the right output are shown, though all are copied. */
const LONGEST_SHOWN = 5000;
/** In a large maze, the fault's ring still has this share of the picture. */
const LEAST_RING_SHARE = 0.015;

export function VerdictBanner({ review: { verdict, reason } }: { review: Review }) {
  return (
    <div class={`notice verdict ${verdict}`}>
      <Icon name={verdict === "accepted" ? "check" : "wrong"} />
      <div>
        <strong>{useWords().verdicts[verdict]}</strong>
        <Notes notes={reason ? [reason] : []} />
      </div>
    </div>
  );
}

export function FaultView({ review: { picture, walked, fault } }: { review: Review }) {
  const least = LEAST_RING_SHARE * Math.max(picture.width, picture.height);
  return (
    <>
      <Drawing picture={picture} label={useWords().theMaze} />
      <Overlay frame={picture}>
        <Line points={walked} look="walked" width={picture.scale / 7} />
        {fault && <Ring at={fault} look="fault" radius={Math.max(0.38 * picture.scale, least)} />}
      </Overlay>
    </>
  );
}

export function ReviewDetails({ review, onIndex }: { review: Review; onIndex: (index: number) => void }) {
  const words = useWords();
  const { answer, hasRoute, walked, fault, index, count } = review;
  return (
    <>
      <div class="bar">
        <ul class="legend">
          {hasRoute && <li class="key-route">{words.legend.route}</li>}
          {walked.length > 1 && <li class="key-walked">{words.legend.walked}</li>}
          {fault && <li class="key-fault">{words.legend.fault}</li>}
        </ul>
        <Pager index={index} count={count} onChange={onIndex} />
      </div>
      <details class="answer">
        <summary>{words.rightOutput}</summary>
        <pre tabIndex={0}>
          {answer.length > LONGEST_SHOWN ? `${answer.slice(0, LONGEST_SHOWN)}…` : answer}
        </pre>
        <CopyButton label={words.copyOutput} look="quiet icon" text={() => answer} />
      </details>
    </>
  );
}
