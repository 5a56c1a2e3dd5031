// A picture that fits its room, and can be zoomed and moved.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Frame } from "../engine/protocol";
import { useWords } from "../words";
import { Button } from "./button";

const ZOOM_STEP = 1.6;
const MOST_ZOOM = 100;
/** Turning the wheel by this many pixels zooms by a factor of e. */
const WHEEL_PER_ZOOM = 300;

interface Props {
  frame: Frame | undefined;
  /** Whether the picture is from before a refusal. */
  isOutdated: boolean;
  /** Notices to show over it. */
  notices: ComponentChildren;
  children: ComponentChildren;
}

export function Viewer({ frame, isOutdated, notices, children }: Props) {
  const words = useWords();
  const [zoom, setZoom] = useState(1);
  const room = useRef<HTMLDivElement>(null);
  /** The point to keep still in a zoom: in pixels of the room, and as shares of all that scrolls. */
  const anchor = useRef({ x: 0, y: 0, across: 0, down: 0 });
  const aspect = frame ? frame.width / frame.height : 1.5;

  function zoomBy(factor: number, at?: MouseEvent) {
    const box = room.current;
    if (!box) return;
    const { left, top, width, height } = box.getBoundingClientRect();
    const [x, y] = at ? [at.clientX - left, at.clientY - top] : [width / 2, height / 2];
    anchor.current = {
      x,
      y,
      across: (box.scrollLeft + x) / box.scrollWidth,
      down: (box.scrollTop + y) / box.scrollHeight,
    };
    setZoom((old) => Math.min(Math.max(old * factor, 1), MOST_ZOOM));
  }

  useLayoutEffect(() => {
    const [box, { x, y, across, down }] = [room.current, anchor.current];
    box?.scrollTo(across * box.scrollWidth - x, down * box.scrollHeight - y);
  }, [zoom]);
  useLayoutEffect(() => setZoom(1), [aspect]);

  return (
    <div class={isOutdated ? "viewer outdated" : "viewer"} style={{ "--aspect": aspect, "--zoom": zoom }}>
      <div
        ref={room}
        class={zoom > 1 ? "room zoomed" : "room"}
        role="group"
        aria-label={words.view}
        tabIndex={zoom > 1 ? 0 : -1}
        onWheel={(event) => {
          // A pinch on a touchpad comes as this too.
          if (!event.ctrlKey) return;
          event.preventDefault();
          zoomBy(Math.exp(-event.deltaY / WHEEL_PER_ZOOM), event);
        }}
        onPointerMove={(event) => {
          if (event.pointerType === "mouse" && event.buttons)
            event.currentTarget.scrollBy(-event.movementX, -event.movementY);
        }}
      >
        <div class="sheet">{children}</div>
      </div>
      <div class="zoom">
        <Button
          icon="plus"
          label={words.zoomIn}
          look="quiet icon"
          disabled={zoom >= MOST_ZOOM}
          onClick={() => zoomBy(ZOOM_STEP)}
        />
        <Button
          icon="minus"
          label={words.zoomOut}
          look="quiet icon"
          disabled={zoom <= 1}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        />
        <Button
          icon="fit"
          label={words.fit}
          look="quiet icon"
          disabled={zoom <= 1}
          onClick={() => setZoom(1)}
        />
      </div>
      <div class="notices">{notices}</div>
    </div>
  );
}
