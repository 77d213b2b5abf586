/** Moves the focus by position on the screen, for arrow keys and controllers alike. */
import { topDialog } from "./topDialog.ts";

export type Direction = "up" | "down" | "left" | "right";

const REACHABLE =
  'button:not([tabindex="-1"]), a[href], input:not([hidden]), textarea, [role="slider"]';
const SCROLL_STEP = 140;

const scope = (): Element => topDialog() ?? document.body;

/** While a card is in hand, only its places are. */
const reachable = () =>
  [
    ...scope().querySelectorAll<HTMLElement>(
      scope().querySelector(".place") ? ".place" : REACHABLE,
    ),
  ].filter((element) => element.getClientRects().length > 0 && !element.closest("[inert]"));

const columnOf = (element: Element) => element.closest("[data-column]");

/** Of a card in a column, only the part that shows. */
function boxOf(element: Element): DOMRect {
  const box = element.getBoundingClientRect();
  const cover = columnOf(element) && element.matches(".card") && element.nextElementSibling;
  if (cover) box.height = cover.getBoundingClientRect().top - box.top;
  return box;
}

export function focused(): HTMLElement | undefined {
  return reachable().find((element) => element === document.activeElement);
}

/** Put the focus where a screen's play starts. */
export function focusFirst(): void {
  const all = reachable();
  const first = (selector: string) => all.find((element) => element.matches(selector));
  (first("[data-first]") ?? first(".offers *, [data-legal]") ?? first(".card") ?? all[0])?.focus();
}

/** How far `to` is from `from` in a direction, or undefined when it is not that way. */
function distance(from: DOMRect, to: DOMRect, direction: Direction, inLine: boolean) {
  const sideways = direction === "left" || direction === "right";
  const span = (rect: DOMRect, x: boolean) =>
    x ? { low: rect.left, high: rect.right } : { low: rect.top, high: rect.bottom };
  const [a, b] = [span(from, sideways), span(to, sideways)];
  const gap = direction === "right" || direction === "down" ? b.low - a.high : a.low - b.high;
  if (gap < -Math.min(a.high - a.low, b.high - b.low) / 2) return undefined;
  const [c, d] = [span(from, !sideways), span(to, !sideways)];
  const apart = Math.max(0, c.low - d.high, d.low - c.high);
  const offCentre = Math.abs(c.low + c.high - d.low - d.high) / 2;
  if (inLine) return gap - 1e6 + offCentre * 0.01;
  return Math.max(gap, gap / 100) + apart * (sideways ? 4 : 0.2) + offCentre * 0.02;
}

/** The next free card of a tableau, in the order of the number keys: by x, and then by y. */
function nextInRow(row: Element, current: HTMLElement, step: number): HTMLElement | undefined {
  const cards = reachable()
    .filter((element) => row.contains(element))
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .sort((a, b) => Math.round(a.box.x - b.box.x) || a.box.y - b.box.y)
    .map(({ element }) => element);
  return cards[cards.indexOf(current) + step];
}

/** On a path that climbs, up is onward and down is back. Sideways is the neighbour that way. */
function nextOnPath(path: Element, current: HTMLElement, direction: Direction) {
  const stops = reachable().filter((element) => path.contains(element));
  const at = stops.indexOf(current);
  const [before, after] = [stops[at - 1], stops[at + 1]];
  if (direction === "up") return after;
  if (direction === "down") return before;
  const thatWay = (stop: HTMLElement | undefined) =>
    stop && distance(boxOf(current), boxOf(stop), direction, false) !== undefined;
  return [after, before].find(thatWay);
}

const inOneColumn = (a: DOMRect, b: DOMRect) => a.left < b.right && b.left < a.right;

function inSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

export function moveFocus(direction: Direction): void {
  const current = focused();
  if (!current) {
    focusFirst();
    return;
  }
  const sideways = direction === "left" || direction === "right";
  const [from, row] = [boxOf(current), current.closest("[data-row]")];
  const path = current.closest("[data-path]");
  const next = path
    ? nextOnPath(path, current, direction)
    : sideways && row && nextInRow(row, current, direction === "right" ? 1 : -1);
  if (next) {
    next.focus();
    return;
  }
  const scroller = scope().querySelector(".sheet-body");
  // A slider keeps left and right to itself, so up and down have to reach the rest of its panel.
  const upright = current.matches('[role="slider"]')
    ? current.closest(".panel")
    : (columnOf(current) ?? current.closest("[data-upright]"));
  let best: { element: HTMLElement; distance: number } | undefined;
  for (const element of reachable()) {
    if (element === current || path?.contains(element)) continue;
    // A path is joined where it is in sight.
    if (element.closest("[data-path]") && !inSight(element)) continue;
    // Up and down leave a tableau, unless a free card lies straight that way.
    if (row?.contains(element) && (sideways || !inOneColumn(from, boxOf(element)))) continue;
    // Columns are one row, however tall each is. Up and down go along one.
    const inLine = sideways
      ? Boolean(columnOf(current) && columnOf(element))
      : upright?.contains(element) === true;
    let far = distance(from, boxOf(element), direction, inLine);
    // What has scrolled out of sight lies behind the dialog's heading, and comes before it.
    const beside = element.parentElement === current.parentElement;
    if (far !== undefined && scroller && !scroller.contains(element) && !beside) far += 1e4;
    if (far !== undefined && (!best || far < best.distance)) best = { element, distance: far };
  }
  if (!sideways && scroller && scrollToward(scroller, best?.element, direction)) return;
  best?.element.focus();
}

/** Long text between two controls is scrolled through, not jumped over. */
function scrollToward(scroller: Element, next: Element | undefined, direction: Direction): boolean {
  if (next && scroller.contains(next)) {
    const [view, goal] = [scroller.getBoundingClientRect(), next.getBoundingClientRect()];
    const beyond = direction === "down" ? goal.top - view.bottom : view.top - goal.bottom;
    if (beyond < SCROLL_STEP) return false;
  }
  const before = scroller.scrollTop;
  scroller.scrollTop += direction === "down" ? SCROLL_STEP : -SCROLL_STEP;
  return scroller.scrollTop !== before;
}
