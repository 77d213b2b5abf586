/** A crowded column, laid out as several short ones side by side so that its ranks can be read. */
import type { PileView } from "../engine/protocol.ts";
import { roomyStep } from "./columns.ts";
import type { Box, Layout } from "./layout.ts";

/** A strip lower than this is hard to read, and harder to touch. */
const CROWDED_STEP_PX = 16;
const GAP_PX = 6;

export interface Spread {
  pile: string;
  /** Each card's place, by its key. */
  places: Map<number, Box>;
  /** How much shows of a covered card. */
  step: number;
  /** All that it covers. */
  box: Box;
}

/** Undefined for a pile that needs no spreading. */
export function spreadOut(pile: PileView, layout: Layout, boardWidth: number): Spread | undefined {
  if (!pile.column) return undefined;
  const at = (y: number) => layout(pile, pile.x, y);
  const [first, length] = [at(0), pile.cards.at(-1)?.y ?? 0];
  const [room, step] = [at(length).y - first.y, roomyStep(first)];
  if (!length || room / length >= Math.min(CROWDED_STEP_PX, step * 0.8)) return undefined;

  let [strip, start] = [0, 0];
  const spots = pile.cards.map(({ key, y }) => {
    if ((y - start) * step > room) [strip, start] = [strip + 1, y];
    return { key, strip, down: Math.round((y - start) * step) };
  });
  const pitch = first.width + GAP_PX;
  const width = strip * pitch + first.width;
  const x = Math.max(0, Math.min(first.x, boardWidth - width));
  const places = new Map(
    spots.map((spot) => [
      spot.key,
      { ...first, x: x + spot.strip * pitch, y: first.y + spot.down },
    ]),
  );
  return {
    pile: pile.id,
    places,
    step,
    box: { x, y: first.y, width, height: room + first.height },
  };
}
