/** The layout of a table of columns: a shelf above or at the sides, and tall columns squeezed. */
import type { PileView, Table } from "../engine/protocol.ts";
import {
  type Box,
  type Layout,
  LOW_BOARD,
  NARROW_CARD,
  SHAPE,
  SMALL_CARD,
  spacing,
  WIDEST,
} from "./layout.ts";

/** In card heights. */
const USUAL_STEP = 0.25;
const SHELF = 1.22;
/** In card widths. */
const SIDE = 1.3;
const DOCK_GAP = 0.26;

type Spot = Box & { fansDown?: boolean };

const spanOf = (pile: PileView) => pile.span ?? 1;
const sized = (width: number) => ({ width, height: width * (width < NARROW_CARD ? 1.5 : SHAPE) });

/** How much shows of a covered card in a column that has room to spare. */
export const roomyStep = (card: Pick<Box, "width" | "height">) =>
  card.height * (card.width < NARROW_CARD ? 0.48 : card.width < SMALL_CARD ? 0.42 : 0.28);

/** Side by side, `gap` apart, around the middle of `room`. Returns where each starts. */
function lined(lengths: number[], gap: number, room: number): number[] {
  let next = (room - lengths.reduce((sum, length) => sum + length + gap, -gap)) / 2;
  return lengths.map((length) => {
    next += length + gap;
    return next - length - gap;
  });
}

export function layOutColumns(
  table: Table,
  width: number,
  height: number,
  leftHanded: boolean,
): Layout {
  const { columns, rows } = table;
  const placeOf = (pile: PileView) => (leftHanded ? columns - spanOf(pile) - pile.x : pile.x);
  const others = table.piles.filter((pile) => !pile.column).sort((a, b) => placeOf(a) - placeOf(b));
  const spots = new Map<string, Spot>();
  const area = { x: 0, y: 0, width, height };
  const fitting = (across: number, down: number) =>
    Math.max(8, Math.min(WIDEST, width / across / spacing(width / across), height / down / SHAPE));
  let card: ReturnType<typeof sized>;
  let shelf: PileView[] = [];

  if (height < LOW_BOARD && width > height * 1.5) {
    const onLeft = (pile: PileView) => pile.x + 0.5 <= columns / 2 !== leftHanded;
    const sides = [others.filter(onLeft), others.filter((pile) => !onLeft(pile))];
    card = sized(fitting(columns + SIDE * sides.filter((side) => side.length).length, 3.7));
    sides.forEach((piles, right) => {
      if (!piles.length) return;
      piles.sort((a, b) => a.x - b.x);
      const size = sized(Math.min(card.width, height / piles.length / SHAPE / 1.06));
      const lengths = piles.map((pile) => size.height + (spanOf(pile) - 1) * size.width);
      const tops = lined(lengths, Math.min(12, height / piles.length - size.height), height);
      piles.forEach((pile, index) => {
        const x = right ? width - size.width - 4 : 0;
        spots.set(pile.id, { x, y: tops[index] ?? 0, ...size, fansDown: true });
      });
      area.width -= card.width * SIDE;
      if (!right) area.x = card.width * SIDE;
    });
  } else {
    card = sized(fitting(columns, SHELF + 1 + (rows - 1) * USUAL_STEP));
    const docked = height > width * 1.15 ? others.filter((pile) => pile.zone === "dock") : [];
    const size = sized(Math.max(card.width * 1.12, Math.min(width / 5.2, height / 8)));
    const lefts = lined(
      docked.map((pile) => spanOf(pile) * size.width),
      size.width * DOCK_GAP,
      width,
    );
    docked.forEach((pile, index) => {
      spots.set(pile.id, { x: lefts[index] ?? 0, y: height - size.height, ...size });
    });
    if (docked.length) area.height -= size.height + 14;
    shelf = others.filter((pile) => !docked.includes(pile));
    if (shelf.length) {
      area.y = card.height * SHELF;
      area.height -= area.y;
    }
  }

  const pitch = Math.min(area.width / columns, card.width * 1.2);
  const across = (x: number) =>
    area.x + (area.width - pitch * (columns - 1) - card.width) / 2 + x * pitch;
  shelf.forEach((pile, index) => {
    // What the dock has left behind on the shelf closes up in the middle.
    const place =
      shelf.length < others.length ? (columns - shelf.length) / 2 + index : placeOf(pile);
    spots.set(pile.id, { x: across(place), y: 0, ...card });
  });
  const widest = roomyStep(card);

  return (pile, x, y) => {
    const spot = spots.get(pile.id);
    if (!spot) {
      const room = Math.max(0, area.height - card.height);
      const step = Math.min(widest, room / Math.max(1, pile.cards.at(-1)?.y ?? 0));
      return { x: across(pile.x), y: area.y + Math.min(room, y * step), ...card };
    }
    const fanned = (x - pile.x) * spot.width;
    return spot.fansDown ? { ...spot, y: spot.y + fanned } : { ...spot, x: spot.x + fanned };
  };
}
