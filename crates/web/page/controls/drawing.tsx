// The engine's SVG, and the lines that the page lays over it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Frame, Picture, Point } from "../engine/protocol";

/** With more corridors than this side by side, each gets only a pixel or two of a screen. */
const MOST_CLEAR_CORRIDORS = 200;

export function Drawing({
  picture: { svg, width, height, scale },
  label,
}: {
  picture: Picture;
  label: string;
}) {
  const isDense = Math.max(width, height) / scale > MOST_CLEAR_CORRIDORS;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The engine has escaped the user's text in it.
    holder.current?.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }, [svg]);
  return <div ref={holder} class={isDense ? "drawing dense" : "drawing"} role="img" aria-label={label} />;
}

/** Its children have the coordinates of the picture under it. */
export const Overlay = ({ frame, children }: { frame: Frame; children: ComponentChildren }) => (
  <svg class="overlay" viewBox={`0 0 ${frame.width} ${frame.height}`} aria-hidden="true">
    {children}
  </svg>
);

export const Line = ({ points, look, width }: { points: Point[]; look: string; width: number }) => (
  <polyline class={look} points={points.join(" ")} stroke-width={width} />
);

export const Ring = ({ at: [x, y], look, radius }: { at: Point; look: string; radius: number }) => (
  <circle class={look} cx={x} cy={y} r={radius} stroke-width={radius / 3.5} />
);
