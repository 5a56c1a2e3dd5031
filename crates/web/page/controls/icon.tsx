// The icons, each a line in a box of 24 by 24.

const PATHS = {
  logo: "M10 4h10v10M14 20H4V4M4 15h5.3V9.3h5.4V15",
  make: "M9 4h11v11M15 20H4V4M4 14.5h5.5v-5h5v5",
  solve: "M7 5h9a3.5 3.5 0 0 1 0 7H8a3.5 3.5 0 0 0 0 7h9M3 5a2 2 0 1 0 4 0 2 2 0 0 0-4 0M17 17h4v4h-4z",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5",
  check: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M8 12.5l3 3 5-6.5",
  wrong: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M9 9l6 6M15 9l-6 6",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  moon: "M20 14A8.3 8.3 0 1 1 10 4a7.3 7.3 0 0 0 10 10z",
  square: "M4 4h16v16H4z",
  hex: "M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z",
  triangle: "M12 4l9.5 16h-19z",
  polar: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0",
  tiles: "M4 4h16v16H4zM6 6h4v4H6zM8 7v2M14 14h4v4h-4zM16 15v2M12 4v16M4 12h16",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  save: "M12 3v12M7 10.5l5 5 5-5M4 20h16",
  open: "M3 19V5h6l2 3h10v11z",
  camera: "M3 19V7h4l2-3h6l2 3h4v12zM8.5 12.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  done: "M5 12.5l5 5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  erase: "M20 20H8l-5-5L14 4l7 7-9 9M8.5 9.5l7 7",
  cost: "M2 19l7-13 4.5 8 2.5-4 6 9z",
  start: "M6 12a6 6 0 1 0 12 0 6 6 0 0 0-12 0",
  goal: "M12 5l7 7-7 7-7-7z",
  undo: "M8 5L3.5 9.5 8 14M4 9.5h11a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4.5 4.5L16 14M20 9.5H9a5 5 0 0 0 0 10h4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M7 4.5l12 7.5-12 7.5z",
  pause: "M8 5v14M16 5v14",
};

export type IconName = keyof typeof PATHS;

export const isIconName = (name: string): name is IconName => Object.hasOwn(PATHS, name);

export const Icon = ({ name }: { name: IconName }) => (
  <svg class={`symbol symbol-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
