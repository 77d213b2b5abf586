import { expect, test } from "vitest";
import { layOutColumns } from "../src/board/columns.ts";
import { dropTarget } from "../src/board/drop.ts";
import { pileWith, tableOf } from "./support/tables.ts";

/** A table on a phone, with where each card lies and where it lands when it is moved. */
function onPhone(table) {
  const layout = layOutColumns(table, 382, 690, false);
  const cardOf = (name) => pileWith(table, name).cards.find(({ card }) => card === name);
  const boxOf = (name) => layout(pileWith(table, name), cardOf(name).x, cardOf(name).y);
  const reachOf = (pile) => {
    const [first, last] = [pile, pile.cards.at(-1) ?? pile].map(({ y }) => layout(pile, pile.x, y));
    return { ...first, height: last.y - first.y + last.height };
  };
  const piles = new Map(table.piles.map((pile) => [pile.id, { reach: reachOf(pile) }]));
  const drop = (name, dx, dy) =>
    dropTarget({ table, piles }, cardOf(name).key, boxOf(name), dx, dy);
  const dropOn = (name, other) =>
    drop(name, boxOf(other).x - boxOf(name).x, boxOf(other).y - boxOf(name).y);
  return { boxOf, drop, dropOn };
}

test("a card goes to a neighbour only when it is dropped toward it", async () => {
  const table = await tableOf("klondike", { deal: "3" }, "t6-f", "t5-t7");
  const { boxOf, drop } = onPhone(table);
  const pitch = boxOf("7C").x - boxOf("6H").x;
  expect(drop("6H", 0, 0)).toBeUndefined();
  expect(drop("6H", pitch * 0.4, 0)).toBeUndefined();
  expect(drop("6H", 0, 60)).toBeUndefined();
  expect(drop("6H", pitch * 1.6, 0)).toBe(pileWith(table, "7C").id);
});

test("a card dropped squarely on a column that refuses it does not go to the next", async () => {
  const table = await tableOf("klondike", { deal: "3" });
  expect(pileWith(table, "7C").cards.at(-1).targets).toContain(pileWith(table, "8D").id);
  expect(onPhone(table).dropOn("7C", "AS")).toBe(pileWith(table, "AS").id);
});

test("a card dropped on a full cell does not go to the next", async () => {
  const table = await tableOf("freecell", { deal: "617" }, "t1-c1");
  expect(onPhone(table).dropOn("4S", "JD")).toBe("c1");
});
