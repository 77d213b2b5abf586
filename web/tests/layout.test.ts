import { describe, expect, test } from "vitest";
import { layOutColumns } from "../src/board/columns.ts";
import { layOut, snapped } from "../src/board/layout.ts";
import { spreadOut } from "../src/board/spread.ts";
import { catalog } from "./support/core.ts";
import { pileOf, tableOf } from "./support/tables.ts";

/** The room for the board, which is the screen without its bars. */
const AREAS = {
  "small phone": [312, 420],
  phone: [382, 690],
  "small phone, sideways": [560, 320],
  "phone, sideways": [740, 335],
  "lowest screen": [740, 285],
  tablet: [800, 1020],
  desktop: [1400, 760],
};
const ROUNDING = 0.01;
const SOLITAIRES = catalog.games.filter((game) => !game.tricks).map((game) => game.id);

function layoutOf(table, [width, height], leftHanded = false) {
  const plan = table.piles.some((pile) => pile.column) ? layOutColumns : layOut;
  return plan(table, width, height, leftHanded);
}

const boxesOf = (layout, pile) => [pile, ...pile.cards].map(({ x, y }) => layout(pile, x, y));

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > ROUNDING &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > ROUNDING;

const outside = (boxes, [width, height]) =>
  boxes.filter(
    (box) =>
      Math.min(box.x, box.y) < -ROUNDING ||
      box.x + box.width > width + ROUNDING ||
      box.y + box.height > height + ROUNDING,
  );

/** The fourth column, made longer than a deal does. Its cards are as far apart as the core's. */
async function tallColumn(game, faceDown, faceUp) {
  const table = await tableOf(game, { deal: "1" });
  const pile = pileOf(table, "t4");
  const hiddenStep = pile.cards[1].y;
  pile.cards = Array.from({ length: faceDown + faceUp }, (_, key) => ({
    key,
    card: key < faceDown ? undefined : "KS",
    x: pile.x,
    y: Math.min(key, faceDown) * hiddenStep + Math.max(0, key - faceDown),
  }));
  return { table, pile };
}

describe.each(Object.entries(AREAS))("on a %s", (_, area) => {
  test.each(SOLITAIRES)("%s fits, and no pile covers another, for either hand", async (game) => {
    const table = await tableOf(game, { deal: "1" });
    for (const leftHanded of [false, true]) {
      const layout = layoutOf(table, area, leftHanded);
      const piles = table.piles.map((pile) =>
        boxesOf(layout, pile).slice(pile.stacked || pile.cards.length === 0 ? 0 : 1),
      );
      expect(outside(piles.flat(), area)).toEqual([]);
      piles.forEach((boxes, index) => {
        const later = piles.slice(index + 1).flat();
        expect(boxes.filter((box) => later.some((other) => overlap(box, other)))).toEqual([]);
      });
    }
  });

  test.each([
    ["klondike", 6, 13],
    ["spider", 5, 25],
  ])("every card of the tallest column of %s shows a strip", async (game, down, up) => {
    const { table, pile } = await tallColumn(game, down, up);
    const layout = layoutOf(table, area);
    const boxes = pile.cards.slice(down).map(({ x, y }) => snapped(layout(pile, x, y)));
    expect(outside(boxes, [area[0] + 1, area[1] + 1])).toEqual([]);
    const strips = boxes.slice(1).map((box, index) => box.y - boxes[index].y);
    expect(Math.min(...strips)).toBeGreaterThan(2);
  });
});

const LAYOUTS = catalog.settings
  .flatMap((group) => group.options)
  .find((option) => option.key === "tripeaks.layout")
  .choices.map(([name]) => name);

/** All that has to go before this card is free. */
const coversOf = (card, cards) =>
  cards
    .filter((other) => other.y === card.y + 1 && Math.abs(other.x - card.x) < 1)
    .flatMap((other) => [other, ...coversOf(other, cards)]);

describe.each(LAYOUTS)("the layout %s", (name) => {
  test.each(["off", "on"])("fits, and hides no free card, with face up %s", async (face_up) => {
    const table = await tableOf("tripeaks", { deal: "1", layout: name, face_up });
    const tableau = pileOf(table, "tableau");
    for (const area of Object.values(AREAS)) {
      const layout = layoutOf(table, area);
      const boxOf = ({ x, y }) => layout(tableau, x, y);
      const dock = ["stock", "waste"].map((id) => boxesOf(layout, pileOf(table, id))[0]);
      expect(outside([...tableau.cards.map(boxOf), ...dock], area)).toEqual([]);
      for (const card of tableau.cards) {
        const covers = coversOf(card, tableau.cards);
        const staying = tableau.cards.filter((c) => c.key > card.key && !covers.includes(c));
        const over = [...staying.map(boxOf), ...dock].filter((box) => overlap(box, boxOf(card)));
        expect(over).toEqual([]);
      }
    }
    const { width } = layoutOf(table, AREAS.phone)(tableau, 0, 0);
    expect(width).toBeGreaterThan(table.columns <= 7 ? 48 : 36);
  });
});

test("on a phone the columns of Ridge are clearly apart", async () => {
  const table = await tableOf("ridge", { deal: "1" });
  const [, first, second] = boxesOf(layoutOf(table, AREAS.phone), pileOf(table, "tableau"));
  expect(second.x - first.x - first.width).toBeGreaterThan(6);
});

test("on a phone the dock is larger, under the thumb, and mirrored for the left hand", async () => {
  const table = await tableOf("tripeaks", { deal: "1" });
  const places = (leftHanded) =>
    ["stock", "waste", "tableau"].map(
      (id) => boxesOf(layoutOf(table, AREAS.phone, leftHanded), pileOf(table, id))[0],
    );
  const [stock, waste, card] = places(false);
  expect(stock.width).toBeGreaterThan(2 * card.width);
  expect(stock.y).toBeGreaterThan(AREAS.phone[1] * 0.6);
  expect(stock.x).toBeGreaterThan(waste.x);
  expect(places(true)).toEqual([waste, stock, card]);
});

test("a crowded column spreads into strips that can be read, within the board", async () => {
  const area = AREAS["lowest screen"];
  const { table, pile } = await tallColumn("spider", 5, 26);
  const layout = layoutOf(table, area);
  const { places, step } = spreadOut(pile, layout, area[0]);
  expect(step).toBeGreaterThanOrEqual(20);
  expect(new Set([...places.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(31);
  expect(outside([...places.values()], [area[0], area[1] + 1])).toEqual([]);
  expect(spreadOut(pileOf(table, "t1"), layout, area[0])).toBeUndefined();
});

test.each(["1", "3"])("in draw %s the waste is by the stock, not the foundations", async (draw) => {
  const table = await tableOf("klondike", { deal: "1", draw }, "draw");
  for (const leftHanded of [false, true]) {
    const layout = layoutOf(table, AREAS.desktop, leftHanded);
    const waste = boxesOf(layout, pileOf(table, "waste"));
    const gapTo = (pile) => {
      const { x, width } = layout(pile, pile.x, 0);
      return Math.min(...waste.map((box) => Math.abs(box.x - x))) / width - 1;
    };
    expect(gapTo(pileOf(table, "stock"))).toBeLessThan(0.15);
    expect(Math.min(...table.piles.filter((pile) => pile.home).map(gapTo))).toBeGreaterThan(0.7);
  }
});

test.each(["phone", "desktop"])(
  "on a %s the cells are apart from the foundations",
  async (name) => {
    const table = await tableOf("freecell", { deal: "1" });
    const layout = layoutOf(table, AREAS[name]);
    const [third, fourth, home] = table.piles.slice(2, 5).map((pile) => layout(pile, pile.x, 0));
    expect(home.x - fourth.x - fourth.width).toBeGreaterThan(
      4 * (fourth.x - third.x - third.width),
    );
  },
);

test.each([
  ["klondike", 0.45],
  ["freecell", 0.6],
  ["spider", 0.25],
])("%s uses a tall phone's height", async (game, share) => {
  const table = await tableOf(game, { deal: "1" });
  const last = boxesOf(layoutOf(table, AREAS.phone), pileOf(table, "t7")).at(-1);
  expect(last.height).toBeGreaterThan(last.width * 1.55);
  expect(last.y + last.height).toBeGreaterThan(AREAS.phone[1] * share);
});

test("the cards of a column stay put while it has room, also when one is turned up", async () => {
  const tops = async (down, up) => {
    const { table, pile } = await tallColumn("klondike", down, up);
    const boxes = boxesOf(layoutOf(table, AREAS.phone), pile);
    return boxes.slice(0, 4).map((box) => snapped(box).y);
  };
  expect(await tops(3, 6)).toEqual(await tops(3, 1));
  expect(await tops(2, 1)).toEqual(await tops(3, 1));
});

test("on a desktop the columns of Spider start at the top, with the stock beside them", async () => {
  const table = await tableOf("spider", { deal: "1" });
  expect(layoutOf(table, AREAS.desktop)(pileOf(table, "t1"), 0, 0).y).toBe(0);
});
