/** The layout of a table of columns: a shelf above or at the sides, and tall columns squeezed. */
import type { PileView, Table } from "../engine/protocol.ts";
import {
  type Box,
  clamp,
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
const WIDEST_STEP = 0.8;
/** The share by which face-down cards move apart in a column that has room to spare. */
const LOOSENING = 0.6;

type Spot = Box & { fansDown?: boolean };

const spanOf = (pile: PileView) => pile.span ?? 1;
const sized = (width: number) => ({ width, height: width * (width < NARROW_CARD ? 1.5 : SHAPE) });

/** How much shows of a covered card in a column that has room to spare. */
export const roomyStep = ({ width }: Pick<Box, "width">) =>
  width * (width < NARROW_CARD ? 0.72 : width < SMALL_CARD ? 0.59 : 0.39);

/** Side by side, `gap` apart, around the middle of `room`. Returns where each starts. */
function lined(lengths: number[], gap: number, room: number): number[] {
  let next = (room - lengths.reduce((sum, length) => sum + length + gap, -gap)) / 2;
  return lengths.map((length) => {
    next += length + gap;
    return next - length - gap;
  });
}

/**
 * Foundations and other piles that share a shelf close up toward their own ends, so that neither
 * is taken for one of the others. Where that is not enough, they grow a little narrower.
 */
function parted(shelf: PileView[], boxes: Box[], gap: number): Box[] {
  const [first, last, lastPile] = [boxes[0], boxes.at(-1), shelf.at(-1)];
  const changes = shelf.filter((pile, index) => index && pile.home !== shelf[index - 1]?.home);
  if (!first || !last || !lastPile || changes.length !== 1 || shelf.length < 3) return boxes;
  const spans = (piles: PileView[]) => piles.reduce((sum, pile) => sum + spanOf(pile), 0);
  const right = last.x + spanOf(lastPile) * last.width;
  const room = right - first.x - gap * (shelf.length - 1);
  const width = Math.min(first.width, room / (spans(shelf) + DOCK_GAP));
  return shelf.map((pile, index) => {
    const between = pile.home === lastPile.home ? room - spans(shelf) * width : 0;
    const x = first.x + spans(shelf.slice(0, index)) * width + index * gap + between;
    return { ...first, x, width };
  });
}

/** What the dock has left behind on the shelf: in the middle, and as wide as its height allows. */
function centred(shelf: PileView[], room: number, y: number, height: number): Box[] {
  const most = room / shelf.length;
  const width = Math.min(height / SHAPE, most / spacing(most));
  const widths = shelf.map(() => width);
  const lefts = lined(widths, Math.min(width * 0.16, most - width), room);
  return lefts.map((x) => ({ x, y, width, height }));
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
  let widest: number;
  let shelfTop = 0;
  let loosening = 0;

  // A shelf for the dock alone would be an empty band across a wide screen.
  const shelfless = height < LOW_BOARD || others.every((pile) => pile.zone === "dock");
  if (shelfless && width > height * 1.5) {
    const onLeft = (pile: PileView) => pile.x + 0.5 <= columns / 2 !== leftHanded;
    const sides = [others.filter(onLeft), others.filter((pile) => !onLeft(pile))];
    card = sized(fitting(columns + SIDE * sides.filter((side) => side.length).length, 3.7));
    widest = roomyStep(card);
    sides.forEach((piles, right) => {
      if (!piles.length) return;
      piles.sort((a, b) => a.x - b.x);
      const size = sized(Math.min(card.width, height / piles.length / SHAPE / 1.06));
      const lengths = piles.map((pile) => size.height + (spanOf(pile) - 1) * size.width);
      const gap = Math.min(size.width * DOCK_GAP, height / piles.length - size.height);
      const tops = lined(lengths, gap, height);
      piles.forEach((pile, index) => {
        const x = right ? width - size.width - 4 : 0;
        spots.set(pile.id, { x, y: tops[index] ?? 0, ...size, fansDown: true });
      });
      area.width -= card.width * SIDE;
      if (!right) area.x = card.width * SIDE;
    });
  } else {
    card = sized(fitting(columns, SHELF + 1 + (rows - 1) * USUAL_STEP));
    const upright = height > width * 1.15;
    // From 0 to 1. Small cards can't grow wider, so they grow into the height of a tall phone.
    const tall = card.width < SMALL_CARD ? clamp((height / width - 1.15) / 0.45, 0, 1) : 0;
    card.height += tall * card.width * (card.width < NARROW_CARD ? 0.3 : 0.2);
    const docked = upright ? others.filter((pile) => pile.zone === "dock") : [];
    const size = sized(
      Math.max(card.width * 1.12, Math.min(width / 4.4, height / (8 - tall * 0.6))),
    );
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
    const above = shelf.length ? card.height * SHELF : 0;
    const spareAt = (step: number) => area.height - above - card.height - (rows - 1) * step;
    widest = roomyStep(card);
    widest += tall * clamp(spareAt(widest) / (rows - 1), 0, card.width * WIDEST_STEP - widest);
    // Some of what the columns seldom need brings them nearer to the thumb.
    shelfTop = tall * Math.max(0, spareAt(widest)) * 0.35;
    if (tall) loosening = LOOSENING;
    area.y = shelfTop + above;
    area.height -= area.y;
  }

  const pitch = Math.min(area.width / columns, card.width * 1.2);
  const across = (x: number) =>
    area.x + (area.width - pitch * (columns - 1) - card.width) / 2 + x * pitch;
  const overColumns = shelf.map((pile) => ({ x: across(placeOf(pile)), y: shelfTop, ...card }));
  const boxes =
    shelf.length < others.length
      ? centred(shelf, width, shelfTop, card.height)
      : parted(shelf, overColumns, Math.max(2, (pitch - card.width) * 0.45));
  shelf.forEach((pile, index) => {
    if (boxes[index]) spots.set(pile.id, boxes[index]);
  });

  return (pile, x, y) => {
    const spot = spots.get(pile.id);
    if (!spot) {
      const room = Math.max(0, area.height - card.height);
      const length = pile.cards.at(-1)?.y ?? 0;
      const step = Math.min(widest, room / Math.max(1, length));
      // A growing column takes its room from the face-down cards first.
      const hidden = pile.cards.find((view) => view.card)?.y ?? 0;
      const extra = hidden && clamp((room - length * step) / hidden, 0, step * loosening);
      const down = y * step + Math.min(y, hidden) * extra;
      return { x: across(pile.x), y: area.y + Math.min(room, down), ...card };
    }
    const fanned = (x - pile.x) * spot.width;
    return spot.fansDown ? { ...spot, y: spot.y + fanned } : { ...spot, x: spot.x + fanned };
  };
}
