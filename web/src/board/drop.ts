/** Which pile a dragged card is dropped on, in a game where it could go to several. */
import type { Board } from "./board.ts";
import { type Box, centre, distanceTo } from "./layout.ts";
import { aim, holderOf } from "./targets.ts";

/** In card widths: how far from the middle of a pile a card still lies squarely on it. */
const SQUARELY = 0.3;
/** In card widths: how far outside a pile a card still counts as dropped on it. */
const REACH = { accepting: 0.9, refusing: 0.3 };

/** The card was picked up at `from`, and has moved by `dx` and `dy`. Undefined puts it back. */
export function dropTarget(
  board: Board,
  key: number,
  from: Box,
  dx: number,
  dy: number,
): string | undefined {
  const { table } = board;
  if (!table || (Math.abs(dx) < from.width / 2 && Math.abs(dy) < from.height / 2)) return undefined;
  const home = holderOf(table, key);
  const [x, y] = [centre(from).x + dx, centre(from).y + dy];
  const near = table.piles.flatMap((pile) => {
    const box = board.piles.get(pile.id)?.reach;
    if (!box) return [];
    const away = distanceTo(box, x, y) / from.width;
    const offCentre = Math.abs(x - centre(box).x) / box.width;
    // The room below a column is the column's, however long its neighbours are.
    const over = away === 0 || (pile.column === true && y > box.y);
    const squarely = over && offCentre <= (pile === home ? 0.5 : SQUARELY);
    const accepts = pile.takes !== undefined && aim(table, { card: key, on: pile.id }).legal;
    const beyond = away - (accepts ? REACH.accepting : REACH.refusing);
    return squarely || (pile.takes && beyond < 0) ? [{ pile, squarely, away, beyond }] : [];
  });
  // Only a card that lies between piles is drawn to the one that accepts it.
  const [under] = near.filter(({ squarely }) => squarely).sort((a, b) => a.away - b.away);
  const [nearest] = near.sort((a, b) => a.beyond - b.beyond);
  const chosen = under ?? nearest;
  if (!chosen?.pile.takes || chosen.pile === home || chosen.away >= REACH.accepting)
    return undefined;
  return chosen.pile.id;
}
