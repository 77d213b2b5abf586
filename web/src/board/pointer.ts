/** Taps and drags on the board, by finger, pen or mouse. */
import { firstOfDoubleClick } from "../ui/repeatedClicks.ts";
import type { Board } from "./board.ts";
import { dropTarget } from "./drop.ts";
import { type Box, centre, within } from "./layout.ts";
import { type Aim, aim, carried, type Target } from "./targets.ts";

const DRAG_FROM_PX = 6;
/** A finger that slides less than this meant to tap. */
const SLOPPY_TAP_PX = 16;
const CLICK_FOLLOWS_MS = 700;

interface Press extends Aim {
  target: Target;
  x: number;
  y: number;
  /** Where the card lay when it was pressed. */
  from?: Box;
  keys: number[];
  farthest: number;
}

/** The pile that a drag ends on. With one pile to go to, most of the way there is enough. */
function dropped(board: Board, press: Press, x: number, y: number): string | undefined {
  const { key, from } = press;
  if (key === undefined || !from) return undefined;
  if (press.lift) return dropTarget(board, key, from, x - press.x, y - press.y);
  const box = board.piles.get(press.to ?? "")?.box;
  if (!box) return undefined;
  const goal = centre(box);
  const left = Math.hypot(goal.x - x, goal.y - y) / Math.hypot(goal.x - press.x, goal.y - press.y);
  return left < 0.6 || (left < 0.85 && within(box, x, y, box.width * 0.7)) ? press.to : undefined;
}

/** `activate` is for a button that was pressed without any pointer. */
export function listenToPointer(
  board: Board,
  tap: (target: Target) => void,
  activate: (target: Target) => void,
): void {
  const { element } = board;
  const presses = new Map<number, Press>();
  let lastRelease = Number.NEGATIVE_INFINITY;

  const local = (event: PointerEvent) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  const aimAt = (id: string | undefined) => {
    for (const pile of board.piles.values())
      pile.element.classList.toggle("aimed-at", pile.id === id);
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !board.table) return;
    const { x, y } = local(event);
    // Assistive software presses an element, not a point; a card in flight is neither.
    const pressed = board.targetOf(event.target);
    const flying = pressed && "card" in pressed && !board.cards.get(pressed.card)?.resting;
    const target = (flying ? undefined : pressed) ?? board.targetAt(x, y);
    if (board.spread && !board.isSpread(target)) {
      board.spreadColumn(undefined);
      return;
    }
    if (!target) return;
    const aimed = aim(board.table, target, (key) => board.leads.has(key));
    const { key, to, lift } = aimed;
    const draggable = key !== undefined && (to ?? lift) !== undefined && !board.grabbed.length;
    const keys = draggable ? carried(board.table, key) : [];
    const from = board.cards.get(key ?? -1)?.place;
    presses.set(event.pointerId, { ...aimed, target, x, y, from, keys, farthest: 0 });
    if (draggable) board.grabbed = keys;
    if (event.isTrusted && event.pointerId >= 0) element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const { x, y } = local(event);
    press.farthest = Math.max(press.farthest, Math.hypot(x - press.x, y - press.y));
    if (!press.keys.length || press.farthest < DRAG_FROM_PX) return;
    // The piles under a spread column come back into sight, and the card stays under the finger.
    if (board.spread && press.farthest >= SLOPPY_TAP_PX) {
      board.grabbed = [];
      board.spreadColumn(undefined);
      board.grabbed = press.keys;
    }
    const { from } = press;
    const place = board.cards.get(press.key ?? -1)?.place;
    if (!from || !place) return;
    const [dx, dy] = [x - press.x + from.x - place.x, y - press.y + from.y - place.y];
    for (const key of press.keys) board.cards.get(key)?.drag(dx, dy);
    const on = dropped(board, press, x, y);
    aimAt(
      on && press.lift && board.table ? aim(board.table, { card: press.key ?? -1, on }).to : on,
    );
  });

  const release = (event: PointerEvent) => {
    // Also after a tap that only closed a spread column: its click must not play.
    lastRelease = event.timeStamp;
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    const { x, y } = local(event);
    if (press.keys.length) board.grabbed = [];
    aimAt(undefined);
    const tapped = press.farthest < SLOPPY_TAP_PX;
    const on = tapped ? undefined : dropped(board, press, x, y);
    const first = firstOfDoubleClick();
    // Only a pile is still the same thing when a double click's second half comes.
    const echo = first && ("card" in press.target || !element.contains(first));
    if (event.type === "pointerup" && (tapped || on) && !echo)
      tap(on ? { ...press.target, on } : press.target);
    for (const key of press.keys) board.update(key);
  };
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);

  // Enter, a controller and some screen readers click without any pointer.
  element.addEventListener("click", (event) => {
    if (event.detail > 0 && event.timeStamp - lastRelease < CLICK_FOLLOWS_MS) return;
    const target = board.targetOf(event.target);
    if (target) activate(target);
  });
  // No focus ring, selection or long-press menu from playing.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
