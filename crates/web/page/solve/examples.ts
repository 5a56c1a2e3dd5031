// Mazes to start from, each of which shows one way of reading or of moving.

import type { Form } from "../engine/protocol";

export interface Example {
  rows: string[];
  reading?: Form;
  rules?: Form;
}

export const EXAMPLES = {
  rooms: {
    rows: [
      "S...#.........#......",
      ".##.#.###.###.#.####.",
      ".#..#...#...#...#....",
      ".#.###..###.#####.###",
      ".#........#.....#....",
      ".####.###.#####.####.",
      "....#...#.....#......",
      "###.###.#####.#.#####",
      "..#...#.....#.#.#....",
      ".####.#####.#.#.#.##.",
      "......#.....#...#..#.",
      ".######.#########.##.",
      "..................#.E",
    ],
  },
  classic: { rows: ["5 5", "0 1 0 0 0", "0 1 1 1 0", "0 0 0 0 0", "0 1 1 1 0", "0 0 0 1 0"] },
  empty: { rows: Array<string>(15).fill("0".repeat(21)) },
  terrain: {
    rows: [
      "S.....~~~........",
      "......~~~~..^^...",
      "..##...~~~~.^^^..",
      "..##....~~~..^^..",
      "...^^....~...##..",
      "..^^^^..~~~..##..",
      "...^^..~~~~......",
      "......~~~~......E",
    ],
    reading: { wall: "#", cost: "~=9 ^=4" },
    rules: { moves: "octile" },
  },
  keys: {
    rows: ["S..#..b#...", ".#.#.###.#.", ".#.A...B.#.", ".#####.#.#.", "....a#.#.#E"],
    reading: { keys: "ab" },
  },
  ice: {
    rows: [
      "S....#....",
      "..........",
      "#.......#.",
      "....#.....",
      ".......#..",
      "..#.......",
      "#......#..",
      "...#.....E",
    ],
    rules: { slide: "true" },
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;
