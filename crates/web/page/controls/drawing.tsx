// The engine's SVG, and the lines that the page lays over it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Frame, Point } from "../engine/protocol";

export function Drawing({ svg, label }: { svg: string; label: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The engine has escaped the user's text in it.
    holder.current?.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }, [svg]);
  return <div ref={holder} class="drawing" role="img" aria-label={label} />;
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
