/** Moves a toast to where it covers the least of a solitaire, as near to the Hint button as it can. */
import { effect } from "@preact/signals";
import { type Box, centre } from "../../board/layout.ts";
import { dialogs } from "../../ui/dialogs.tsx";
import { hush, toast } from "../../ui/notices.ts";
import { renderNow } from "../../ui/render.ts";
import type { BoardPresenter } from "./presenter.ts";

const HEADINGS = ".title, .rules-in-force";
/** What it costs to cover a square pixel of each, in pixels of distance from the buttons. */
const COSTS = { [HEADINGS]: 0.05, ".figure": 1, ".panel": 2, "button.button": 50 };
const CARD_COST = 10;
/** The widest that the toast may be in smaller print. Each is tried after the usual size. */
const COMPACT_WIDTHS = [560, 280, 200, 160, 130, 100];
const SHRINKING_COST = 250;
const GAP_PX = 4;

interface Obstacle extends Box {
  cost: number;
}

const sharedArea = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

const boxOf = (element: Element): Box => element.getBoundingClientRect().toJSON();

function obstacles({ board }: BoardPresenter, screen: Element): Obstacle[] {
  const origin = boxOf(board.element);
  // Where the cards belong: a refused one is still flying back.
  const cards = (board.table?.piles ?? []).flatMap((pile) => {
    const whole = pile.column || pile.stacked ? board.piles.get(pile.id)?.reach : undefined;
    const loose = pile.column ? [] : pile.cards.slice(pile.stacked ? -1 : 0);
    return [whole, ...loose.map(({ key }) => board.cards.get(key)?.place)];
  });
  return [
    ...[...cards, board.spread?.box].flatMap((box) =>
      box ? { ...box, x: origin.x + box.x, y: origin.y + box.y, cost: CARD_COST } : [],
    ),
    ...Object.entries(COSTS).flatMap(([selector, cost]) =>
      [...screen.querySelectorAll(selector)].map((element) => ({ ...boxOf(element), cost })),
    ),
  ];
}

function cheapest(width: number, height: number, area: Box, avoided: Obstacle[], near: Box) {
  const goal = centre(near);
  const starts = (axis: "x" | "y", side: "width" | "height", length: number) => {
    const [low, high] = [area[axis] + GAP_PX, area[axis] + area[side] - length - GAP_PX];
    const beside = avoided.flatMap((box) => [
      box[axis] - length - GAP_PX,
      box[axis] + box[side] + GAP_PX,
    ]);
    const all = [goal[axis] - length / 2, ...beside];
    return new Set(all.map((start) => Math.round(Math.max(low, Math.min(high, start)))));
  };
  const lefts = starts("x", "width", width);
  let best = { x: 0, y: 0, cost: Infinity };
  for (const y of starts("y", "height", height)) {
    for (const x of lefts) {
      let cost = Math.hypot(x + width / 2 - goal.x, y + height / 2 - goal.y);
      const spot = { x, y, width, height };
      for (const box of avoided) cost += box.cost * sharedArea(spot, box);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return best;
}

function place(presenter: BoardPresenter): void {
  renderNow();
  const screen = presenter.board.element.closest(".table");
  const element = document.querySelector<HTMLElement>(".table ~ .notices .toast");
  const [bar, main] = [screen?.querySelector(".top-bar"), presenter.board.element.parentElement];
  if (!screen || !element || !bar || !main) return;
  // The two together are the screen without its notch and home bar.
  const area = { ...boxOf(bar), height: boxOf(bar).height + boxOf(main).height };
  const avoided = obstacles(presenter, screen);
  const near = boxOf(screen.querySelector(".actions") ?? bar);
  const resize = (widest: number | undefined) => {
    element.classList.toggle("compact", widest !== undefined);
    element.style.maxWidth = widest ? `${Math.min(widest, area.width - 2 * GAP_PX)}px` : "";
  };
  const [best] = [undefined, ...COMPACT_WIDTHS]
    .map((widest, index) => {
      resize(widest);
      const spot = cheapest(element.offsetWidth, element.offsetHeight, area, avoided, near);
      return { ...spot, widest, cost: spot.cost + index * SHRINKING_COST };
    })
    .sort((a, b) => a.cost - b.cost);
  if (!best) return;
  resize(best.widest);
  Object.assign(element.style, { left: `${best.x}px`, top: `${best.y}px`, transform: "none" });
  // Words that are half covered look broken, so these are hidden until the toast has gone.
  const { offsetWidth: width, offsetHeight: height } = element;
  for (const heading of screen.querySelectorAll(HEADINGS)) {
    const covered = sharedArea({ ...best, width, height }, boxOf(heading)) > 0;
    heading.toggleAttribute("data-under-toast", covered);
  }
}

/** Returns the function that stops it. */
export function keepToastsClear(presenter: BoardPresenter): () => void {
  // A place that was free before the phone was turned may now be off the screen.
  addEventListener("resize", hush);
  const stop = effect(() => {
    for (const heading of document.querySelectorAll("[data-under-toast]"))
      heading.removeAttribute("data-under-toast");
    if (toast.value && !dialogs.value.length) queueMicrotask(() => place(presenter));
  });
  return () => {
    removeEventListener("resize", hush);
    stop();
  };
}
