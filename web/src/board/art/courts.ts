/**
 * The top half of each court figure, on a card 100 by 140. The robe, its trim and the hair take
 * their colours from the suit.
 */

const [INK, GOLD, SKIN, PAPER] = ["#2c2440", "#eab04c", "#f6d5b4", "#fffaf0"];
const [ROBE, TRIM, HAIR] = ["var(--robe)", "var(--trim)", "var(--hair)"];

const shape = (fill: string, d: string) => `<path fill="${fill}" d="${d}"/>`;
const line = (d: string, colour = INK, width = 0.7) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${d}"/>`;
const dot = (fill: string, x: number, y: number, r: number, edged = true) =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}"${edged ? "" : ' stroke="none"'}/>`;

const NECK = shape(SKIN, "M46.5 46h7v8l-3.5 4-3.5-4z");
const HEAD = shape(SKIN, "M41.5 33h17v7c0 6-4 10.5-8.5 10.5S41.5 46 41.5 40z");
const FEATURES =
  dot(INK, 46.2, 38.6, 0.95, false) +
  dot(INK, 53.8, 38.6, 0.95, false) +
  line("M44.2 36.4q1.9-1.2 3.7-.2M52.1 36.2q1.8-1 3.7.2M50.2 38.8l1 3.4h-1.7", INK, 0.55);
const CHEEKS = dot("#efab97", 44.6, 42.4, 1.6, false) + dot("#efab97", 55.4, 42.4, 1.6, false);
const hand = (x: number, y: number) => dot(SKIN, x, y, 2.7);

const KING = [
  shape(HAIR, "M40.5 31c-3 6-2 12-4.5 16 1 4 6 4 8 2h12c2 2 7 2 8-2-2.5-4-1.5-10-4.5-16z"),
  shape(ROBE, "M23 70c0-11 7-16 18-19h18c11 3 18 8 18 19z"),
  shape(TRIM, "M43 52h14l-2 18H45z"),
  shape(
    PAPER,
    "M41 50l-9 3.5c2 8 6 13 8 16.5h6c-1-7-2-14-5-20zM59 50l9 3.5c-2 8-6 13-8 16.5h-6c1-7 2-14 5-20z",
  ),
  line("M37.5 55v1.6M41.5 60v1.6M42.5 66v1.6M62.5 55v1.6M58.5 60v1.6M57.5 66v1.6", INK, 1.1),
  dot(GOLD, 50, 64, 2.2),
  HEAD,
  shape(HAIR, "M41.5 40.5c2 3 4 3.5 8.5 3.5s6.5-.5 8.5-3.5c1 9-3 15-8.5 19-5.5-4-9.5-10-8.5-19z"),
  shape(HAIR, "M50 43.4c-2-1-4.5 0-6 3.2 3 .5 5-.3 6-1.4 1 1.1 3 1.9 6 1.4-1.5-3.2-4-4.2-6-3.2z"),
  line("M48.4 47.8q1.6.9 3.2 0M47.5 51l1 3.5M52.5 51l-1 3.5", INK, 0.5),
  FEATURES,
  shape(GOLD, "M40 31l-3-12 7.5 5.5L50 15.5l5.5 9L63 19l-3 12z"),
  shape(TRIM, "M40 29.5h20v4H40z"),
  dot(PAPER, 37, 18.5, 1.3) + dot(PAPER, 63, 18.5, 1.3) + dot(PAPER, 50, 15.5, 1.3),
  dot(ROBE, 50, 25.3, 1.6),
  shape("#e4e6ee", "M70 55V24l2-5 2 5v31z"),
  shape(GOLD, "M66.5 55h11v2.4h-11zM70.8 57.4h2.4V67h-2.4z"),
  hand(72, 62),
];

const QUEEN = [
  shape(
    HAIR,
    "M50 26c-9 0-12.5 6-12.5 14 0 7-4.5 10-3.5 17h32c1-7-3.5-10-3.5-17 0-8-3.5-14-12.5-14z",
  ),
  shape(ROBE, "M24 70c0-9 5-14.5 16-17h20c11 2.5 16 8 16 17z"),
  shape(TRIM, "M38 53.5h24L56 70H44z"),
  shape(SKIN, "M46.8 47h6.4v4.5l6.3 2c-1 5.5-5 8.5-9.5 8.5s-8.5-3-9.5-8.5l6.3-2z"),
  line("M37.5 54L43.5 69.5M62.5 54L56.5 69.5", GOLD, 1.8),
  line("M45.5 52.8q4.5 6.5 9 0", GOLD, 1),
  dot(ROBE, 50, 57, 1.4) + dot(GOLD, 50, 66, 1.2),
  HEAD,
  CHEEKS,
  shape(
    HAIR,
    "M50 30.5c-1.5 3.5-5 4.5-9.2 7.5-.8-7 2.7-11 9.2-11s10 4 9.2 11c-4.2-3-7.7-4-9.2-7.5z",
  ),
  FEATURES,
  `<path fill="#c8404a" stroke="none" d="M47.4 45.2q1.4-1.1 2.6-.4 1.2-.7 2.6.4-2.6 3-5.2 0z"/>`,
  shape(GOLD, "M41.5 29l-2-8.5 5.7 4L50 17.5l4.8 7 5.7-4-2 8.5q-8.5-3-17 0z"),
  dot(PAPER, 39.5, 20, 1.2) + dot(PAPER, 60.5, 20, 1.2) + dot(PAPER, 50, 17, 1.3),
  dot(TRIM, 50, 24, 1.3),
  line("M70 66q2.5-12 1-24", "#3f7357", 1.2),
  shape("#5c9a70", "M71.4 53q0-5 5.6-6-.3 5-5.6 6z"),
  ...[0, 72, 144, 216, 288].map(
    (turn) => `<g transform="rotate(${turn} 71 38)">${dot(ROBE, 71, 35, 2.4)}</g>`,
  ),
  dot(GOLD, 71, 38, 1.8),
  hand(70.6, 62),
];

const JACK = [
  shape(HAIR, "M40.5 31c-2.5 5-3 10-2.5 15 2 2.5 5 2.5 7 1h10c2 1.5 5 1.5 7-1 .5-5 0-10-2.5-15z"),
  shape(ROBE, "M24 70c0-10 6-15 18-17.5h16C70 55 76 60 76 70z"),
  shape(TRIM, "M39 53.3h22L59 70H41z"),
  line("M44 66l6-4 6 4M45 69.5l5-3.2 5 3.2", GOLD, 1.3),
  line("M34.5 57q-3.5 5-3 12.5M65.5 57q3.5 5 3 12.5", GOLD, 1.3),
  NECK,
  shape(PAPER, "M45.5 50.5L40 53l4 6.5 6-3.5 6 3.5 4-6.5-5.5-2.5L50 56z"),
  HEAD,
  CHEEKS,
  FEATURES,
  line("M47.6 45.2q2.4 1.7 4.8 0", INK, 0.6),
  shape(PAPER, "M53 27c0-7 5-12 14-12.5-1 7-5 11.5-14 12.5z"),
  line("M54 26l9-8", INK, 0.45),
  shape(ROBE, "M40.5 31c-5-1.5-5-7 3-8.5 8-1.5 17 .5 19 4.5.7 2-1 3.5-3 4z"),
  shape(GOLD, "M40.3 30h19.4v3.6H40.3z"),
  dot(TRIM, 55.5, 31.8, 1.3),
  shape("#a9764a", "M71.2 30h1.7v39.5h-1.7z"),
  shape("#e4e6ee", "M72 19c3 5 3.5 8 0 12.5-3.5-4.5-3-7.5 0-12.5z"),
  shape(TRIM, "M71.2 33l-7.5 3.2 7.5 3.3z"),
  hand(72, 60),
];

const figure = (id: string, parts: string[]) =>
  `<g id="court-${id}" stroke="${INK}" stroke-width=".6" stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</g>`;

export const COURTS = figure("K", KING) + figure("Q", QUEEN) + figure("J", JACK);
