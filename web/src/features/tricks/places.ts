/** Where the cards of the hand and of the trick lie. */

import { type Box, centre, SHAPE } from "../../board/layout.ts";

const HAND = 13;
/** So many lie side by side in a row. More overlap. */
const FULL_ROW = 7;
const EASY_ROW = 9;
/** With more, a card is too narrow for a finger. */
const LONGEST_ROW = 10;
export const LIFT = 11;

const suitOf = (card: string) => card.slice(1);

/** The upper of two rows. It has whole suits if they fit, and those of `before` if they still do. */
export function upperRow(hand: string[], before: string[] = []): string[] {
  if (hand.length <= FULL_ROW) return [];
  const longer = (row: string[]) => Math.max(row.length, hand.length - row.length);
  const kept = hand.filter((card) => before.map(suitOf).includes(suitOf(card)));
  if (longer(kept) <= EASY_ROW && longer(kept) < hand.length) return kept;
  const suits = [...new Set(hand.map(suitOf))];
  // Every choice of suits that has the first but not all.
  const rows = Array.from({ length: 2 ** (suits.length - 1) - 1 }, (_, bits) =>
    hand.filter((card) => ((2 * bits + 1) >> suits.indexOf(suitOf(card))) & 1),
  ).sort((a, b) => longer(a) - longer(b));
  const inOrder = (row: string[]) => row.every((card, index) => card === hand[index]);
  return (
    rows.find((row) => inOrder(row) && longer(row) <= EASY_ROW) ??
    rows.find((row) => longer(row) <= LONGEST_ROW) ??
    hand.slice(0, Math.ceil(hand.length / 2))
  );
}

export const hasTwoRows = (area: Box) => area.width / area.height < 3.4;

/** Each card's box, in the order in which they cover each other. */
export function handPlaces(area: Box, hand: string[], upper: string[]): Map<string, Box> {
  const twoRows = hasTwoRows(area);
  const width = Math.min(
    116,
    (area.width / (twoRows ? FULL_ROW : HAND)) * (area.width > 900 ? 1.3 : 0.96),
    (area.height - LIFT - 1) / SHAPE / (twoRows ? 1.8 : 1),
  );
  const height = width * SHAPE;
  const row = (cards: string[], rise: number) => {
    const across = Math.max(cards.length, twoRows ? FULL_ROW : HAND);
    const pitch = Math.min(width * 1.06, (area.width - width) / (across - 1));
    const left = area.x + (area.width - width - pitch * (cards.length - 1)) / 2;
    const y = area.y + area.height - height * rise;
    return cards.map(
      (card, index) => [card, { x: left + index * pitch, y, width, height }] as const,
    );
  };
  const lower = hand.filter((card) => !upper.includes(card));
  return new Map([...row(upper, 1.8), ...row(lower, 1)]);
}

/** Which way each seat's card lies from the middle, and how it is turned. */
const SEATS = [
  [0, 1, -2],
  [-1, 0, -4],
  [0, -1, 3],
  [1, 0, 4],
] as const;

/** A card lies out towards its player: in a wide cross, or a tall one where that is larger. */
export function trickPlace(middle: Box, seat: number): Box & { turn: number } {
  const fit = (across: number, down: number) =>
    Math.min(108, middle.width / across, middle.height / SHAPE / down);
  const width = Math.max(fit(3.3, 2.1), fit(2.4, 3.2));
  const height = width * SHAPE;
  const reach = (room: number, size: number, most: number) =>
    Math.min((room - size * 1.06) / 2 - 1, size * most);
  const [[dx, dy, turn], { x, y }] = [SEATS[seat] ?? SEATS[0], centre(middle)];
  return {
    x: x + dx * reach(middle.width - width * 0.06, width, 2) - width / 2,
    y: y + dy * reach(middle.height, height, 1.3) - height / 2,
    width,
    height,
    turn,
  };
}
