// Takes strokes from a mouse, a finger, a pen or the keyboard.

import { useRef, useState } from "preact/hooks";

import type { Frame, Point } from "../engine/protocol";
import { useWords } from "../words";

/** A pointer that has moved by fewer pixels than this has only been tapped. */
const LEAST_DRAG = 4;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  frame: Frame;
  /** Where the keyboard's cursor begins, and how far an arrow moves it, in the frame's units. */
  home: Point;
  step: number;
  /** Is given the stroke so far, as shares of the frame. All calls for one stroke have the same `id`. */
  onStroke: (points: Point[], id: string) => void;
  onStrokeEnd: () => void;
}

export function PaintSurface({ frame: { width, height }, home, step, onStroke, onStrokeEnd }: Props) {
  const words = useWords();
  const [moved, setCursor] = useState<Point>();
  const drag = useRef<{ id: string; points: Point[]; last: Point }>(undefined);
  const cursorMark = useRef<HTMLSpanElement>(null);
  const cursor = moved ?? [home[0] / width, home[1] / height];

  function extend(event: PointerEvent & { currentTarget: Element }) {
    const [stroke, box] = [drag.current, event.currentTarget.getBoundingClientRect()];
    if (!stroke || !event.isPrimary) return;
    // The viewer would otherwise take the drag as one that moves the picture.
    event.stopPropagation();
    if (Math.hypot(event.clientX - stroke.last[0], event.clientY - stroke.last[1]) < LEAST_DRAG) return;
    stroke.last = [event.clientX, event.clientY];
    stroke.points = [
      ...stroke.points,
      [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height],
    ];
    onStroke(stroke.points, stroke.id);
  }

  function finish() {
    if (drag.current) onStrokeEnd();
    drag.current = undefined;
  }

  function press(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    const within = (share: number, moved: number) => (moved >= 0 && moved <= 1 ? moved : share);
    if (arrow) {
      const [x, y] = cursor;
      const next: Point = [
        within(x, x + (arrow[0] * step) / width),
        within(y, y + (arrow[1] * step) / height),
      ];
      setCursor(next);
      if (event.shiftKey) onStroke([cursor, next], String(event.timeStamp));
      cursorMark.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (event.key === " " || event.key === "Enter") {
      onStroke([cursor], String(event.timeStamp));
      onStrokeEnd();
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div
      class="paint"
      role="application"
      tabIndex={0}
      aria-label={words.paintHelp}
      onKeyDown={press}
      onPointerDown={(event) => {
        if (event.button !== 0 || !event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { id: String(event.timeStamp), points: [], last: [Infinity, Infinity] };
        extend(event);
      }}
      onPointerMove={extend}
      onLostPointerCapture={finish}
    >
      <span
        ref={cursorMark}
        class="cursor"
        style={{ left: `${100 * cursor[0]}%`, top: `${100 * cursor[1]}%` }}
      />
    </div>
  );
}
