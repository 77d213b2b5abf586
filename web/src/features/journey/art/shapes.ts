/** The small things that stand in the landscapes. Each has its foot at 0,0. */

const fill = (colour: string, d: string) => `<path fill="${colour}" d="${d}"/>`;
const line = (colour: string, width: number, d: string) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${d}"/>`;
const oval = (colour: string, x: number, y: number, rx: number, ry = rx) =>
  `<ellipse fill="${colour}" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;
const shadow = (reach: number) => oval("#10103026", 2, 0, reach, reach / 4);

const tree = (dark: string, light: string) =>
  shadow(19) +
  line("#6b4a35", 5, "M0-1v-20") +
  oval(dark, 0, -39, 18) +
  oval(dark, -12, -27, 12) +
  oval(dark, 12, -27, 12) +
  oval(light, -5, -43, 11) +
  oval(light, -13, -30, 7);

const pine = (light: string, dark: string) =>
  shadow(17) +
  line("#4a3833", 4, "M0-1v-10") +
  fill(light, "M0-66l11 21h-5l11 19h-6l11 19h-44l11-19h-6l11-19h-5z") +
  fill(dark, "M0-66l11 21h-5l11 19h-6l11 19H0z");

const rock = (light: string, dark: string) =>
  shadow(22) + fill(light, "M-20 0l5-14 13-7 14 6 8 15z") + fill(dark, "M-2-21l14 6 8 15H2l2-11z");

const crystals = (light: string, middle: string, dark: string) => {
  const one = (turn: number, scale: number) =>
    `<g transform="translate(${turn / 5})rotate(${turn})scale(${scale})">${
      fill(middle, "M-6 0l-3-42 9-15 9 15L6 0z") +
      fill(light, "M-6 0l-3-42 9-15-3 17 1 40z") +
      fill(dark, "M6 0l3-42-9-15 4 17L3 0z")
    }</g>`;
  const pool = oval(`${middle}22`, 0, 0, 36, 10) + oval(`${middle}33`, 0, 0, 23, 6);
  return pool + one(-30, 0.65) + one(24, 0.75) + one(-3, 1) + one(52, 0.4) + one(-58, 0.35);
};

export const SHAPES = {
  oak: tree("#2f8548", "#58ab56"),
  blossom: tree("#ec9db4", "#fdd0da"),
  poplar: shadow(11) + oval("#277245", 0, -30, 10, 30) + oval("#479b52", -3, -34, 5, 22),
  sheep:
    shadow(13) +
    line("#463c3c", 2.5, "M-6-1v-7M6-1v-7") +
    line("#fffaf0", 13, "M-6-12h11M-2-15h4") +
    oval("#463c3c", 13, -15, 5, 4),
  cottage:
    shadow(30) +
    fill("#fff3da", "M-24 0v-22l13-15 13 15V0z") +
    fill("#e6cfae", "M2 0v-22h24V0z") +
    fill("#cf5940", "M-12-39h17v-7h6v7h5l14 19H2z") +
    fill("#6b4a35", "M-15 0v-14h8V0zM9-15h9v8H9z"),
  windmill:
    fill("#fff3da", "M-15 0l6-52H9l6 52z") +
    fill("#e6cfae", "M3 0v-52h6l6 52z") +
    fill("#cf5940", "M-12-51L0-66l12 15z") +
    fill(
      "#fffdf6",
      "M5-57l26-26 7 7-24 24zM5-47l26 26-7 7L0-38zM-5-47l-26 26-7-7 24-24zM-5-57l-26-26 7-7L0-66z",
    ) +
    line("#6b4a35", 2, "M-31-83l62 62M31-83l-62 62M-4-2v-9h3v9"),
  balloon:
    fill("#ef6a55", "M-6-14C-44-48-20-70 0-70S44-48 6-14z") +
    fill("#fff3da", "M-3-14C-22-48-10-70 0-70S22-48 3-14z") +
    fill("#f7b940", "M0-14C-8-48-4-70 0-70S8-48 0-14z") +
    line("#6b4a35", 1, "M-5-14l2 8M5-14L3-6") +
    fill("#6b4a35", "M-5-7H5L4 0h-8z"),
  cloud: line("#fff", 20, "M-48-10h96") + oval("#fff", -14, -24, 23) + oval("#fff", 18, -19, 17),
  birds: line(
    "#2c2440",
    1.8,
    "M0 0q6-6 11 1q5-7 11-1M-24-15q5-5 9 1q4-6 9-1M26-21q4-4 7 1q3-5 7-1",
  ),
  cactus:
    shadow(14) +
    line("#3c7654", 10, "M0-4v-48") +
    line("#3c7654", 7, "M0-20h-8q-6 0-6-6v-12M0-28h8q6 0 6-6v-10") +
    line("#6ba36b", 2.5, "M-2-5v-47M-15-27v-11M13-35v-9"),
  agave: fill("#6d9160", "M-4 0l-16-12 13 4-7-15 11 12 3-18 3 18 11-12-7 15 13-4L4 0z"),
  redRock: rock("#e99562", "#a8482f"),
  hoodoo:
    shadow(20) +
    fill("#dd7d4e", "M-17 0l8-20-2-12 6-14H5l5 16-1 10 8 20z") +
    fill("#a8482f", "M1-46h4l5 16-1 10 8 20H4z") +
    fill("#f0aa72", "M-13-45l3-10 17-2 7 11z"),
  blueCrystal: crystals("#dcfdff", "#62dcf0", "#2b90cf"),
  pinkCrystal: crystals("#ffe3fa", "#f58ae0", "#ad4bcb"),
  stalagmite:
    fill("#5a459c", "M-18 0l8-34 5 18 7-42 9 42 4-10 6 26z") +
    fill("#372770", "M2-58l9 42 4-10 6 26H4z"),
  mushrooms:
    oval("#8dffd022", 3, -9, 24, 19) +
    line("#d7f7ee", 3, "M0-1v-13M13-1v-7") +
    fill("#7af0c0", "M-11-13a11 10 0 0 1 22 0zM7-7a6 6 0 0 1 13 0z"),
  pine: pine("#2c7d6a", "#17584f"),
  fern: line("#7cc79a", 3, "M0 0q-4-14-17-14M0 0q-1-18-9-23M0 0q2-18 9-22M0 0q5-12 17-12"),
  mossyRock: rock("#8fb0a8", "#557c7c"),
  deadTree:
    shadow(12) + line("#170d15", 4, "M0-1l1-26-5-20M1-20l12-12 1-12M0-29l-13-6-3-9M13-32l8-2"),
  blackRock: rock("#5b3a42", "#241420"),
  vent:
    oval("#ff6a2a22", 0, -26, 26, 22) +
    fill("#4d2d37", "M-28 0l20-26H8L28 0z") +
    fill("#241420", "M3-26h5L28 0H8z") +
    fill("#ff9238", "M-8-26H8l-4 6-3-1-3 13-3-14z") +
    oval("#ffd76a", 0, -26, 8, 2.5) +
    line("#ffb347", 2.5, "M-4-36h.1M5-43h.1M-1-52h.1"),
  snowyPine: pine("#f4fbff", "#7fb0cf"),
  iceShard:
    shadow(22) +
    fill("#effcff", "M-22 0l9-28 7 9 9-27L22 0z") +
    fill("#74c2e6", "M3-46L22 0H1l5-20zM-13-28l7 9-4 19z"),
  penguin:
    shadow(10) +
    oval("#1f2a48", 0, -12, 8, 12) +
    oval("#1f2a48", 1, -24, 5.5) +
    oval("#fff", 2.5, -11, 5, 9.5) +
    oval("#fff", 3, -25, 1.1) +
    fill("#f7a23b", "M6-25l6 2-6 2zM-2-1h10v2H-2z"),
  igloo:
    shadow(30) +
    fill("#fff", "M-27 0a27 28 0 0 1 54 0z") +
    line("#9cc8e2", 1.2, "M-25-9h50M-20-18h40M-6-18v-8M8-9v-9M-12-9v-9M18 0v-9") +
    fill("#ffbf5e", "M-12 0v-6a7 7 0 0 1 14 0v6z"),
  darkPine: pine("#3f4d86", "#283163"),
  greyRock: rock("#c5bfe0", "#6f6ca6"),
  tent:
    shadow(28) +
    fill("#ffb347", "M-26 0l15-28h22L28 0z") +
    fill("#e0683c", "M-26 0l15-28L3 0z") +
    fill("#4d2438", "M-16 0l5-17 5 17z"),
  goat:
    line("#fffaf4", 10, "M-7-15H6") +
    line("#fffaf4", 3, "M-9-1v-12M7-1v-12M-12-19l-2-2") +
    line("#fffaf4", 5, "M8-17l4-8 4 2") +
    line("#4d3c55", 2, "M11-28q-2-8-9-5"),
  flag: line("#3b3157", 2, "M0 0v-30") + fill("#ef5548", "M1-31l20 7-20 7z"),
  palm:
    line("#6d5a62", 4, "M0 0q-1-24 9-42") +
    fill(
      "#2f9c88",
      "M9-43q-16-12-31 6 16-8 31-6-18 2-20 22 8-15 20-22 13 6 16 23 4-19-16-23 15-1 28 8-9-19-28-8 7-11 19-13-16-5-19 13-5-11-17-14 14-4 17 14z",
    ),
  boat:
    oval("#ffd98a22", 0, 4, 26, 5) +
    fill("#e9e6ff", "M1-10v-36l20 36zM-2-10v-28l-14 28z") +
    fill("#b4584f", "M-21-7h44l-8 8h-29z"),
  lighthouse:
    fill("#f4efff", "M-13 0l5-70H8l5 70z") +
    fill("#d8545a", "M-12-14l1-14h22l1 14zM-10-42l1-14H9l1 14zM-11-84L0-95l11 11z") +
    fill("#ffe9a3", "M-7-84H7v13H-7z") +
    line("#262a5e", 3, "M-11-70h22"),
};

export type Shape = keyof typeof SHAPES;
