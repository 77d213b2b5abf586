/** The players' heads and shoulders, 64 wide, in the lines and colours of the court cards. */

/** A filled and outlined path; or, with a width, a line of that colour. */
export type Part = [colour: string, path: string, width?: number];

export const INK = "#2c2440";
const [GOLD, PAPER, RED, LEAF] = ["#eab04c", "#fffaf0", "#cf4149", "#5c9a70"];
const [FAIR, TAN, BROWN, DARK] = ["#f6d5b4", "#e6b386", "#c48a5c", "#9a6644"];
const [BLACK, CHESTNUT, GINGER, BLOND, GREY] = [
  "#3b3049",
  "#6b4330",
  "#b85c2e",
  "#e0ab58",
  "#dcd9e4",
];

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const SHOULDERS = "M5 66c0-12 7-17 20-20h14c13 3 20 8 20 20z";
const HEAD = "M20.5 26c0-8 5-12 11.5-12s11.5 4 11.5 12v4c0 8-5.5 13.5-11.5 13.5S20.5 38 20.5 30z";
const COLLAR = "M26.5 44.5 21 47l4.5 7 6.5-3.5 6.5 3.5 4.5-7-5.5-2.5-5.5 6z";
const SCARF = "M22.5 42.5q9.5 6 19 0l2.5 6q-12 7.5-24 0z";
const LAPELS = "M25 45l-9 4 8 17h7zM39 45l9 4-8 17h-7z";
const SHORT_HAIR = "M20 28c-3-11 3-17 12-17s15 6 12 17c-2-2-3-5-3-8-5 3-11 3-17 1-1 3-2 5-4 7z";
const PARTED_HAIR = "M32 17c-2 5-6 7-12 10-2-10 3-16 12-16s14 6 12 16c-6-3-10-5-12-10z";
const BOB =
  "M32 11c-11 0-15 8-15 17 0 5-1 8-2 11 3 4 8 4 11 2h12c3 2 8 2 11-2-1-3-2-6-2-11 0-9-4-17-15-17z";
const LONG_HAIR = "M32 11c-11 0-15 8-15 18 0 9-5 13-4 22h38c1-9-4-13-4-22 0-10-4-18-15-18z";
const TEMPLES = "M19.5 20h25c1 4 .5 7-1 10l-2.5-7H23l-2.5 7c-1.5-3-2-6-1-10z";
const CURLS =
  "M20.5 29a5 5 0 0 1-4-8 5.5 5.5 0 0 1 4-9 6 6 0 0 1 9-4.5 6 6 0 0 1 9 1 6 6 0 0 1 7.5 6.5 5 5 0 0 1 2 7 5 5 0 0 1-4.5 7l-2-6a4 4 0 0 1-6-2 4.5 4.5 0 0 1-7 0 4 4 0 0 1-6 2z";
const MOUSTACHE =
  "M32 34.5c-3-1.5-6.5 0-8.5 4 4 .8 7-.3 8.5-1.8 1.5 1.5 4.5 2.6 8.5 1.8-2-4-5.5-5.5-8.5-4z";
const GLASSES: Part = [INK, `${circle(26.7, 29.5, 4)}${circle(37.3, 29.5, 4)}M30.7 29h2.6`, 1];
const leaf = (x: number, y: number, dx: number, dy: number) =>
  `M${x} ${y}q${dx} 0 ${dx} ${dy}q${-dx} 0 ${-dx} ${-dy}z`;

interface Figure {
  skin: string;
  coat: string;
  /** Behind the head. */
  back?: Part[];
  /** On the coat. */
  collar: Part;
  /** Over the face. */
  front: Part[];
}

/** Fir, Ash, Birch and Cedar, and then the people. Each has an outline and a coat of its own. */
const FIGURES: Figure[] = [
  {
    skin: FAIR,
    coat: "#2f7566",
    collar: [PAPER, LAPELS],
    front: [
      [GINGER, "M20.5 31c2 4 6 4 11.5 4s9.5 0 11.5-4c1.5 11-4 17-11.5 21-7.5-4-13-10-11.5-21z"],
      [GINGER, MOUSTACHE + TEMPLES],
      [INK, "M29.5 40q2.5 1.5 5 0", 0.8],
      ["#2f7566", "M32 1l7 8h-3l8 7h-3l8 7H15l8-7h-3l8-7h-3z"],
      [PAPER, "M32 1l4 4.6-4 1.4-4-1.4z"],
    ],
  },
  {
    skin: TAN,
    coat: "#3a4585",
    collar: [RED, SCARF],
    front: [
      [GREY, TEMPLES + MOUSTACHE],
      [GOLD, "M39 17c0-8 4-13 12-14 0 7-4 12-12 14z"],
      ["#6f7394", "M21 19l3-11q8 3 16 0l3 11z"],
      [RED, "M22 15.5h20l1 3.5H21z"],
      ["#6f7394", "M11 20q21-4 42 0-4 4-21 3.5Q15 24 11 20z"],
    ],
  },
  {
    skin: FAIR,
    coat: "#f1e9da",
    back: [[BLOND, LONG_HAIR]],
    collar: [INK, "M12 57h6M17 61h7M46 56h6M41 61h7M9 63h4M51 62h4", 1.5],
    front: [
      [BLOND, PARTED_HAIR],
      [
        LEAF,
        leaf(22, 20, -7, -6) + leaf(26, 16, -6, -8) + leaf(38, 16, 6, -8) + leaf(42, 20, 7, -6),
      ],
      ["#8fbf6a", leaf(31, 15, -5, -9) + leaf(33, 15, 5, -9)],
      [GOLD, circle(32, 14.5, 2.2)],
    ],
  },
  {
    skin: BROWN,
    coat: "#b9502f",
    back: [[BLACK, circle(32, 8.5, 6.5) + BOB]],
    collar: [GOLD, LAPELS],
    front: [
      [BLACK, PARTED_HAIR],
      [RED, "M19.5 20q12.5-12 25 0l-2-6q-10.5-8-21 0z"],
      [GOLD, circle(19.5, 35, 2) + circle(44.5, 35, 2)],
    ],
  },
  {
    skin: TAN,
    coat: "#2f7f9c",
    back: [[CHESTNUT, BOB]],
    collar: [GOLD, SCARF],
    front: [
      [PAPER, circle(32, 6, 4)],
      [RED, "M20 19c0-7 5-11 12-11s12 4 12 11z"],
      [PAPER, "M18.5 18q13.5-3 27 0v5.5q-13.5-3-27 0z"],
      [RED, "M23 18.5v3M27.5 18v3M32 17.7v3M36.5 18v3M41 18.5v3", 0.9],
    ],
  },
  { skin: DARK, coat: GOLD, collar: [PAPER, COLLAR], front: [[BLACK, CURLS], GLASSES] },
  {
    skin: FAIR,
    coat: "#70457f",
    back: [[GINGER, BOB]],
    collar: [PAPER, COLLAR],
    front: [
      [PAPER, "M36 13c0-7 6-11 17-11-2 7-7 11-17 11z"],
      ["#70457f", "M20 20c-7-2-7-9 4-11 11-2 22 1 25 6 1 3-2 5-5 5z"],
      [GOLD, "M19.5 18.5h25V23h-25z"],
    ],
  },
  {
    skin: BROWN,
    coat: "#5c9a70",
    collar: [PAPER, SCARF],
    front: [
      [BLACK, TEMPLES],
      ["#f0d288", "M8 21q24-8 48 0-8 3.5-24 2.5Q16 24.5 8 21zM21 18c0-14 22-14 22 0z"],
      ["#2f7566", "M21.5 14.5h21l.5 4H21z"],
    ],
  },
  {
    skin: TAN,
    coat: RED,
    back: [[RED, "M32 4c12 5 18 15 18 28 0 9-5 14-10 16H24c-5-2-10-7-10-16C14 19 20 9 32 4z"]],
    collar: [GOLD, circle(32, 50, 2.5)],
    front: [
      [BLACK, PARTED_HAIR],
      [PAPER, "M26 46c-13-8-12-36 6-36s19 28 6 36", 3],
    ],
  },
  {
    skin: FAIR,
    coat: "#34467f",
    collar: [PAPER, "M13 53h38M8 58.5h48M6.5 64h51", 2],
    front: [
      [BLOND, TEMPLES],
      [PAPER, "M20 18l-4-7q16-8 32 0l-4 7z"],
      ["#34467f", "M20 17h24l2 5q-14 4-28 0z"],
      [GOLD, circle(32, 12.5, 2.2)],
    ],
  },
  {
    skin: DARK,
    coat: "#e58a9b",
    back: [[BLACK, BOB]],
    collar: [PAPER, LAPELS],
    front: [
      [BLACK, SHORT_HAIR],
      ["#3fb0ad", "M18.5 28c-1-25 28-25 27 0", 2.6],
      ["#3fb0ad", "M21 24v13c-9 1-9-14 0-13zM43 24v13c9 1 9-14 0-13z"],
    ],
  },
  {
    skin: TAN,
    coat: "#8a5a3c",
    collar: [PAPER, SCARF],
    front: [
      ["#8a5a3c", "M17 38c-3-18 2-29 15-29s18 11 15 29l-4-1-1-14H22l-1 14z"],
      [INK, "M18 18h28", 2],
      ["#a9dcec", circle(26.5, 17.5, 4.5) + circle(37.5, 17.5, 4.5)],
    ],
  },
  {
    skin: FAIR,
    coat: "#4b4660",
    back: [[BLACK, BOB]],
    collar: [PAPER, COLLAR],
    front: [
      ["#4b4660", "M22 20 20.5 3h23L42 20z"],
      [GOLD, "M21.6 15h20.8l-.4 5H22z"],
      ["#4b4660", "M14 19q18 3 36 0-1 5-18 4.5Q15 24 14 19z"],
      GLASSES,
    ],
  },
  {
    skin: BROWN,
    coat: "#dd6b3c",
    collar: ["#2f7078", LAPELS],
    front: [
      [CHESTNUT, TEMPLES],
      ["#2f7078", leaf(44, 20, 10, -6) + leaf(44, 21, 9, 8)],
      ["#2f7078", "M19.5 24c-1-10 4-14 12.5-14s13.5 4 12.5 14q-12.5-4-25 0z"],
      [PAPER, "M25 18h.1M29 14h.1M32 19h.1M36 14.5h.1M39.5 19h.1", 2],
    ],
  },
  {
    skin: DARK,
    coat: "#7c6bd0",
    back: [[GREY, BOB]],
    collar: [GOLD, COLLAR],
    front: [
      ["#7c6bd0", "M21 20C25 9 30 2 44 2c-5 5-4 10-1 18z"],
      ["#7c6bd0", "M10 22q22-8 44 0-22 3-44 0z"],
      [GOLD, "M33 8.5l1.2 2.8 2.8 1.2-2.8 1.2-1.2 2.8-1.2-2.8-2.8-1.2 2.8-1.2z"],
    ],
  },
  {
    skin: FAIR,
    coat: "#a9cbe8",
    collar: ["#34467f", SCARF],
    front: [
      [CHESTNUT, SHORT_HAIR],
      [GOLD, "M20 21c0-8 5-12 12-12s12 4 12 12z"],
      [GOLD, "M20 20.5q16-4 34 1.5-16 2.5-34 1z"],
      ["#34467f", "M26 17l4-6 2 3 2-2 3 5z"],
    ],
  },
];

/** From back to front. */
export function portrait(face: number): Part[] {
  const figure = FIGURES[face];
  if (!figure) return [];
  const { skin, coat, back = [], collar, front } = figure;
  return [
    [coat, SHOULDERS],
    ...back,
    [skin, "M27.5 40h9v6.5l-4.5 4-4.5-4z"],
    collar,
    [skin, circle(20.5, 30.5, 2.3) + circle(43.5, 30.5, 2.3)],
    [skin, HEAD],
    ["#e2705c59", "M24.6 34.5h.1M39.3 34.5h.1", 4.4],
    [INK, "M26.9 29.4v.5M37.1 29.4v.5", 2.5],
    [INK, "M24.2 26.3q2.5-1.6 5-.3M34.8 26q2.5-1.3 5 .3M32.2 29.7l1.3 4.3h-2.2", 0.8],
    [INK, "M28.4 37.3q3.6 3 7.2 0", 0.9],
    ...front,
  ];
}
