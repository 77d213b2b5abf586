/** Taps and drags on the board, by finger, pen or mouse. */
import { echoOf } from "../input/echo.ts";
import type { Board } from "./board.ts";
import { centre, within } from "./layout.ts";
import { aim, type Target } from "./targets.ts";

const DRAG_FROM_PX = 6;
/** A finger that slides less than this meant to tap. */
const SLOPPY_TAP_PX = 16;
const CLICK_FOLLOWS_MS = 700;

interface Press {
  target: Target;
  x: number;
  y: number;
  key?: number;
  to?: string;
  farthest: number;
}

export function listenToPointer(board: Board, tap: (target: Target) => void): void {
  const { element } = board;
  const presses = new Map<number, Press>();
  let lastRelease = Number.NEGATIVE_INFINITY;

  const local = (event: PointerEvent) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  /** Generous: anywhere near the pile, or most of the way there. */
  const dropped = (press: Press, x: number, y: number) => {
    const box = board.piles.get(press.to ?? "")?.box;
    if (!box) return false;
    const goal = centre(box);
    const left =
      Math.hypot(goal.x - x, goal.y - y) / Math.hypot(goal.x - press.x, goal.y - press.y);
    return left < 0.6 || (left < 0.85 && within(box, x, y, box.width * 0.7));
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !board.table) return;
    const { x, y } = local(event);
    // Assistive software presses an element, not a point; a card in flight is neither.
    const pressed = board.targetOf(event.target);
    const flying = pressed && "card" in pressed && !board.cards.get(pressed.card)?.resting;
    const target = (flying ? undefined : pressed) ?? board.targetAt(x, y);
    if (!target) return;
    const { key, to } = aim(board.table, target, (key) => board.leads.has(key));
    const draggable = to !== undefined && board.grabbed === undefined;
    presses.set(event.pointerId, {
      target,
      x,
      y,
      to,
      key: draggable ? key : undefined,
      farthest: 0,
    });
    if (draggable) board.grabbed = key;
    if (event.isTrusted && event.pointerId >= 0) element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const { x, y } = local(event);
    press.farthest = Math.max(press.farthest, Math.hypot(x - press.x, y - press.y));
    if (press.key === undefined || press.farthest < DRAG_FROM_PX) return;
    board.cards.get(press.key)?.drag(x - press.x, y - press.y);
    board.piles.get(press.to ?? "")?.element.classList.toggle("aimed-at", dropped(press, x, y));
  });

  const release = (event: PointerEvent) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    lastRelease = event.timeStamp;
    const { x, y } = local(event);
    if (press.key !== undefined) board.grabbed = undefined;
    board.piles.get(press.to ?? "")?.element.classList.remove("aimed-at");
    const meant = press.farthest < SLOPPY_TAP_PX || dropped(press, x, y);
    const first = echoOf();
    // Only a pile is still the same thing when a double click's second half comes.
    const echo = first && ("card" in press.target || !element.contains(first));
    if (event.type === "pointerup" && meant && !echo) tap(press.target);
    if (press.key !== undefined) board.update(press.key);
  };
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);

  // Enter, a controller and some screen readers click without any pointer.
  element.addEventListener("click", (event) => {
    if (event.detail > 0 && event.timeStamp - lastRelease < CLICK_FOLLOWS_MS) return;
    const target = board.targetOf(event.target);
    if (target) tap(target);
  });
  // No focus ring, selection or long-press menu from playing.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
