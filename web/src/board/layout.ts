/** From card units to pixels: the largest cards that fit, with the dock below or beside. */
import type { PileView, Table } from "../engine/protocol.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Layout = (pile: PileView, x: number, y: number) => Box;

/** Below this width a card shows its big-index face. */
export const SMALL_CARD = 84;
/** A board this low is on a phone held sideways, where the thumbs rest at the sides. */
export const LOW_BOARD = 420;
/** Below this width the rank fills the card from side to side. */
export const NARROW_CARD = 46;

export const SHAPE = 1.4;
export const WIDEST = 128;
const DOCK_SCALE = 1.12;
const DOCK_GAP = 0.3;

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value));
export const spacing = (pitch: number) => (pitch < 60 ? 1.045 : 1.09);

/** The least of a covered card's height that has to show. */
const leastStep = (table: Table) => (table.open ? 0.36 : 0.44);

/** Up to this many columns of face-up cards can spare the width for a clear gap between them. */
const PARTED_COLUMNS = 7;
const PARTED_SPACING = 1.13;

/** The widest card for a board in this space, with `extra` card heights left free. */
function cardWidth(table: Table, width: number, height: number, extra: number): number {
  const pitch = width / table.columns;
  const heights = 1 + (table.rows - 1) * leastStep(table) + extra;
  const apart = table.open && table.columns <= PARTED_COLUMNS ? PARTED_SPACING : spacing(pitch);
  return Math.max(8, Math.min(WIDEST, pitch / apart, height / heights / SHAPE));
}

/** Spare height makes small cards taller, and then spreads the rows. */
function board(table: Table, area: Box, width: number): (x: number, y: number) => Box {
  const narrow = width < NARROW_CARD && !table.open;
  const mostStep = narrow ? 0.8 : table.open ? 0.6 : 0.58;
  const tallest = narrow ? 1.9 : width < SMALL_CARD ? 1.55 : SHAPE;
  const gaps = table.rows - 1;
  const height = clamp(area.height / (1 + gaps * mostStep), width * SHAPE, width * tallest);
  const step = Math.min(height * mostStep, (area.height - height) / Math.max(1, gaps));
  const pitch = Math.min(area.width / table.columns, width * 1.18);
  const across = table.open ? pitch : Math.min(pitch, width * 1.09);
  const left = area.x + (area.width - across * (table.columns - 1) - width) / 2;
  const top = area.y + (area.height - height - step * gaps) / 2;
  return (x, y) => ({ x: left + x * across, y: top + y * step, width, height });
}

export function layOut(table: Table, width: number, height: number, leftHanded: boolean): Layout {
  const places = Math.max(1, ...table.piles.map((p) => (p.zone === "dock" ? p.x + 1 : 0)));
  const below = cardWidth(table, width, height, DOCK_SCALE + DOCK_GAP);
  const sideWidth = Math.min(WIDEST * DOCK_SCALE, width * 0.14, height / places / (SHAPE + 0.16));
  const beside = cardWidth(table, width - sideWidth * 1.3, height, 0);
  let onBoard: (x: number, y: number) => Box;
  let inDock: (place: number) => Box;

  if (beside > below * 1.2 || (height < LOW_BOARD && width > height * 1.9)) {
    const taken = sideWidth * 1.3;
    onBoard = board(
      table,
      { x: leftHanded ? taken : 0, y: 0, width: width - taken, height },
      beside,
    );
    const [size, pitch] = [
      { width: sideWidth, height: sideWidth * SHAPE },
      sideWidth * (SHAPE + 0.14),
    ];
    const top = (height - pitch * (places - 1) - size.height) / 2;
    const x = leftHanded ? 6 : width - sideWidth - 6;
    inDock = (place) => ({ x, y: top + place * pitch, ...size });
  } else {
    const needed = below * SHAPE * (1 + (table.rows - 1) * leastStep(table) + DOCK_GAP);
    const roomy = Math.min(width / (places + 1.2), 150, ((height - needed) * 0.55) / SHAPE);
    const dockWidth = Math.max(below * DOCK_SCALE, roomy);
    const size = { width: dockWidth, height: dockWidth * SHAPE };
    const spare = Math.max(0, height - needed - size.height);
    const y = height - size.height - Math.min(spare * 0.12, 48);
    onBoard = board(table, { x: 0, y: 0, width, height: y - below * SHAPE * DOCK_GAP }, below);
    const pitch = dockWidth * 1.24;
    const left = (width - pitch * (places - 1) - dockWidth) / 2;
    inDock = (place) => ({
      x: left + (leftHanded ? places - 1 - place : place) * pitch,
      y,
      ...size,
    });
  }

  return (pile, x, y) => (pile.zone === "dock" ? inDock(x) : onBoard(x, y));
}

/** On whole pixels of the screen, where cards are sharp. */
export function snapped(box: Box): Box {
  const whole = (value: number) => Math.round(value * devicePixelRatio) / devicePixelRatio;
  return { x: whole(box.x), y: whole(box.y), width: whole(box.width), height: whole(box.height) };
}

export const centre = (box: Box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const within = (box: Box, x: number, y: number, margin = 0) =>
  x >= box.x - margin &&
  x <= box.x + box.width + margin &&
  y >= box.y - margin &&
  y <= box.y + box.height + margin;

export const distanceTo = (box: Box, x: number, y: number) =>
  Math.hypot(
    Math.max(0, box.x - x, x - box.x - box.width),
    Math.max(0, box.y - y, y - box.y - box.height),
  );
