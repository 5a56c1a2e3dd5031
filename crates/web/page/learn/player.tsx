// Plays, pauses and steps through time.

import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";

import { Button } from "../controls/button";
import { type Option, RangeField, SelectField } from "../controls/fields";
import { useWords } from "../words";

/** In steps a second. */
const SPEEDS = [2, 8, 25, 100, 500];
const USUAL_SPEED = 25;
const MOST_FRAMES_A_SECOND = 25;

interface Props {
  time: number;
  length: number;
  setTime: Dispatch<StateUpdater<number>>;
}

export function Player({ time: wanted, length, setTime }: Props) {
  const words = useWords();
  const [wantsToPlay, setPlaying] = useState(
    () => wanted === 0 && !matchMedia("(prefers-reduced-motion)").matches,
  );
  const [speed, setSpeed] = useState(USUAL_SPEED);
  const time = Math.min(wanted, length);
  const isPlaying = wantsToPlay && time < length;

  // `useEffect` would clear the timer only after the next frame, which lets one more step through.
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const frames = Math.min(speed, MOST_FRAMES_A_SECOND);
    const timer = setInterval(() => setTime((time) => time + speed / frames), 1000 / frames);
    return () => clearInterval(timer);
  }, [isPlaying, speed, setTime]);

  function goTo(time: number) {
    setPlaying(false);
    setTime(time);
  }

  function toggle() {
    setPlaying(!isPlaying);
    if (time === length) setTime(0);
  }

  const [isAtStart, isAtEnd] = [time === 0, time === length];
  return (
    <div class="bar player">
      <div class="buttons">
        <Button icon="first" label={words.toStart} look="icon" disabled={isAtStart} onClick={() => goTo(0)} />
        <Button
          icon="back"
          label={words.stepBack}
          look="icon"
          disabled={isAtStart}
          onClick={() => goTo(time - 1)}
        />
        <Button
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? words.pause : words.play}
          look="primary"
          onClick={toggle}
        />
        <Button
          icon="forward"
          label={words.stepForward}
          look="icon"
          disabled={isAtEnd}
          onClick={() => goTo(time + 1)}
        />
        <Button icon="last" label={words.toEnd} look="icon" disabled={isAtEnd} onClick={() => goTo(length)} />
      </div>
      <RangeField
        label={words.step}
        value={String(time)}
        shown={`${time} / ${length}`}
        range={[0, length]}
        onChange={(time) => goTo(Number(time))}
      />
      <SelectField
        label={words.speed}
        value={String(speed)}
        options={SPEEDS.map((speed): Option => [String(speed), words.stepsASecond(speed)])}
        onChange={(speed) => setSpeed(Number(speed))}
      />
    </div>
  );
}
