/** Moves a few words to where they cover the least of a table. */
import { type Box, centre } from "../../board/layout.ts";

const HEADINGS = ".title, .rules-in-force";
/** What it costs to cover a square pixel of each, in pixels of distance. */
const COSTS = {
  [HEADINGS]: 0.05,
  ".figure, .goals": 1,
  ".panel, .plate, .prompt": 2,
  "button.button": 50,
};
const CARD_COST = 10;
/** The widest that the words may be in smaller print. Each is tried after the usual size. */
const COMPACT_WIDTHS = [560, 280, 200, 160, 130, 100];
const SHRINKING_COST = 250;
const GAP_PX = 4;

interface Obstacle extends Box {
  cost: number;
}

const sharedArea = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

export const boxOf = (element: Element): Box => element.getBoundingClientRect().toJSON();

const obstacles = (cards: Box[], screen: Element): Obstacle[] => [
  ...cards.map((box) => ({ ...box, cost: CARD_COST })),
  ...Object.entries(COSTS).flatMap(([selector, cost]) =>
    [...screen.querySelectorAll(selector)].map((element) => ({ ...boxOf(element), cost })),
  ),
];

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

/** `cards` are in the window's pixels. The words go as near as they can to the selector's element. */
export function placeClear(
  element: HTMLElement,
  cards: Box[],
  nearTo: string,
  shrinkingCost = SHRINKING_COST,
): void {
  const screen = document.querySelector(".table");
  const [bar, main] = [screen?.querySelector(".top-bar"), screen?.querySelector("main")];
  if (!screen || !bar || !main) return;
  // The two together are the screen without its notch and home bar.
  const area = { ...boxOf(bar), height: boxOf(bar).height + boxOf(main).height };
  const avoided = obstacles(cards, screen);
  const near = boxOf(screen.querySelector(nearTo) ?? bar);
  const resize = (widest: number | undefined) => {
    element.classList.toggle("compact", widest !== undefined);
    element.style.maxWidth = widest ? `${Math.min(widest, area.width - 2 * GAP_PX)}px` : "";
  };
  const [best] = [undefined, ...COMPACT_WIDTHS]
    .map((widest, index) => {
      resize(widest);
      const spot = cheapest(element.offsetWidth, element.offsetHeight, area, avoided, near);
      return { ...spot, widest, cost: spot.cost + index * shrinkingCost };
    })
    .sort((a, b) => a.cost - b.cost);
  if (!best) return;
  resize(best.widest);
  Object.assign(element.style, { left: `${best.x}px`, top: `${best.y}px`, transform: "none" });
  // Words that are half covered look broken, so these are hidden meanwhile.
  const { offsetWidth: width, offsetHeight: height } = element;
  for (const words of screen.querySelectorAll(`${HEADINGS}, .figure`)) {
    const covered = sharedArea({ ...best, width, height }, boxOf(words)) > 0;
    words.toggleAttribute("data-under-toast", covered);
  }
}

export function uncoverTopBar(): void {
  for (const words of document.querySelectorAll("[data-under-toast]"))
    words.removeAttribute("data-under-toast");
}
