import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { handPlaces, upperRow } from "../src/features/tricks/places.ts";
import { portrait } from "../src/features/tricks/portraits.ts";

const handOf = (lengths: number[]) =>
  lengths.flatMap((length, suit) =>
    [..."23456789TJQKA".slice(0, length)].map((rank) => rank + "CDSH"[suit]),
  );

function* everyShape(count: number) {
  for (let c = 0; c <= count; c++)
    for (let d = 0; c + d <= count; d++)
      for (let s = 0; c + d + s <= count; s++) yield [c, d, s, count - c - d - s];
}

test("two rows split no suit of up to ten cards, and neither is longer than ten", () => {
  for (let count = 11; count <= 15; count++)
    for (const shape of everyShape(count)) {
      const hand = handOf(shape);
      const upper = upperRow(hand);
      const split = hand.some(
        (card) => !upper.includes(card) && upper.some((up) => up[1] === card[1]),
      );
      expect(split).toBe(Math.max(...shape) > 10);
      expect(Math.max(upper.length, hand.length - upper.length)).toBeLessThanOrEqual(10);
    }
});

test("a suit stays in its row as cards are played, until one row holds them all", () => {
  const before = upperRow(handOf([4, 3, 3, 3]));
  expect(upperRow(handOf([1, 2, 2, 4]), before)).toEqual(handOf([1, 2]));
  expect(upperRow(handOf([1, 2, 2, 4]))).toEqual(handOf([1, 2, 2]));
  expect(upperRow(handOf([1, 2, 2, 2]), before)).toEqual([]);
});

test.each([
  [352, 140],
  [760, 100],
])("fifteen cards stay within a hand of %i by %i", (width, height) => {
  const hand = handOf([10, 2, 2, 1]);
  const boxes = [
    ...handPlaces({ x: 0, y: 0, width, height }, hand, width < 400 ? upperRow(hand) : []).values(),
  ];
  expect(boxes).toHaveLength(15);
  for (const box of boxes) {
    expect(Math.min(box.x, box.y, width - box.x - box.width)).toBeGreaterThan(-0.01);
  }
});

test("each face that the core can name has a drawing, in a coat of its own", () => {
  const core = readFileSync(
    new URL("../../src/ridgeline/api/seat_view/players.py", import.meta.url),
    "utf8",
  );
  const count = 4 + Number(/PEOPLE_FACES = (\d+)/.exec(core)?.[1]);
  const coats = Array.from({ length: count }, (_, face) => portrait(face)[0]?.[0]);
  expect(new Set(coats.filter(Boolean)).size).toBe(count);
  expect(portrait(count)).toEqual([]);
});
