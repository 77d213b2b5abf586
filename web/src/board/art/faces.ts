/** Card faces: the full one with its pips or its court figure, and two for small cards. */

import { ICONS } from "../../ui/icons.tsx";
import { COURTS } from "./courts.ts";

export type FaceKind = "full" | "small" | "narrow";

const SUITS: Record<string, string> = {
  H: "M0 46C-14 26-46 6-46-19C-46-35-35-45-22-45C-11-45-3-38 0-27C3-38 11-45 22-45C35-45 46-35 46-19C46 6 14 26 0 46Z",
  D: "M0-50Q18-22 40 0Q18 22 0 50Q-18 22-40 0Q-18-22 0-50Z",
  S: "M0-49C13-29 44-12 44 11C44 24 34 32 23 32C15 32 8 28 4 21C5 33 9 42 17 48H-17C-9 42-5 33-4 21C-8 28-15 32-23 32C-34 32-44 24-44 11C-44-12-13-29 0-49Z",
  C: "M-11-7A22 22 0 1 1 11-7L9-2A22 22 0 1 1 4 17C5 32 9 42 17 48H-17C-9 42-5 32-4 17A22 22 0 1 1-9-2Z",
};

const [LEFT, MIDDLE, RIGHT] = [33, 50, 67];
const pairs = (...heights: number[]) =>
  heights.flatMap((y) => [
    [LEFT, y],
    [RIGHT, y],
  ]);
const single = (...heights: number[]) => heights.map((y) => [MIDDLE, y]);

const PIPS: Record<string, number[][]> = {
  2: single(30, 110),
  3: single(30, 70, 110),
  4: pairs(30, 110),
  5: [...pairs(30, 110), ...single(70)],
  6: pairs(30, 70, 110),
  7: [...pairs(30, 70, 110), ...single(50)],
  8: [...pairs(30, 70, 110), ...single(50, 90)],
  9: [...pairs(30, 56.7, 83.3, 110), ...single(70)],
  T: [...pairs(30, 56.7, 83.3, 110), ...single(43.3, 96.7)],
};

const pip = (suit: string, x: number, y: number, width: number, upended = false) =>
  `<use href="#suit-${suit}" transform="translate(${x} ${y}) scale(${width / 100})${upended ? " rotate(180)" : ""}"/>`;

const twice = (half: string) => `${half}<g transform="rotate(180 50 70)">${half}</g>`;
const isCourt = (rank: string) => "JQK".includes(rank);
/** The style sheet prints it, so that it can't be selected or be taken for the card's name. */
const index = (rank: string) =>
  `<span class="rank" data-rank="${rank === "T" ? "10" : rank}"></span>`;

function middle(rank: string, suit: string): string {
  if (isCourt(rank)) {
    const half = `<use href="#court-${rank}"/>${pip(suit, 29, 40, 8.5)}`;
    return `<rect class="frame" x="22.5" y="11" width="55" height="118" rx="3.5"/>${twice(half)}<path class="belt" d="M23 68.3h54v3.4H23z"/>`;
  }
  if (rank === "A") {
    const rings =
      '<circle class="ring" cx="50" cy="70" r="31"/><circle class="ring dotted" cx="50" cy="70" r="35"/>';
    return rings + pip(suit, 50, suit === "H" ? 72 : 69.5, 40);
  }
  return (PIPS[rank] ?? []).map(([x = 0, y = 0]) => pip(suit, x, y, 20.5, y > 70)).join("");
}

function full(rank: string, suit: string): string {
  const picture = middle(rank, suit) + twice(pip(suit, 12, 32.5, 12.5));
  const corner = suitIcon(suit, "corner"); // shown in a column, where the index's pip is covered
  return `<svg class="pips" viewBox="0 0 100 140">${picture}</svg>${corner}${index(rank).repeat(2)}`;
}

/** Not a `use`, which the browser builds anew each time that its card joins another pile. */
const suitIcon = (suit: string, name: string) =>
  `<svg class="${name}" viewBox="-50 -50 100 100"><path d="${SUITS[suit]}"/></svg>`;

/** The mark on an empty pile: a suit, or else the arrow for another pass. */
export const sign = (name: string) =>
  /^[CDHS]$/.test(name)
    ? suitIcon(name, "suit")
    : `<svg class="icon" viewBox="0 0 24 24"><path d="${ICONS.restart}"/></svg>`;

function bigIndex(rank: string, suit: string, kind: FaceKind): string {
  if (kind === "narrow") return index(rank) + suitIcon(suit, "emblem");
  const portrait = `<svg class="portrait" viewBox="22 13 56 53"><use href="#court-${rank}"/></svg>`;
  return (
    index(rank) + suitIcon(suit, "corner") + (isCourt(rank) ? portrait : suitIcon(suit, "emblem"))
  );
}

const drawn = new Map<string, HTMLElement>();

export function face(card: string, kind: FaceKind): HTMLElement {
  let original = drawn.get(card + kind);
  if (!original) {
    // Only these letters ever reach the markup, whatever a stored view holds.
    const [, rank = "A", suit = "S"] = /^([A2-9TJQK])([CDHS])$/.exec(card) ?? [];
    original = document.createElement("span");
    original.className = `face ${kind} suit-${suit}${rank === "T" ? " ten" : ""}`;
    original.setAttribute("aria-hidden", "true");
    original.innerHTML = kind === "full" ? full(rank, suit) : bigIndex(rank, suit, kind);
    drawn.set(card + kind, original);
  }
  return original.cloneNode(true) as HTMLElement;
}

/** Puts the shapes that every face refers to into the document, once. */
export function addShapes(): void {
  const suits = Object.entries(SUITS).map(([id, d]) => `<path id="suit-${id}" d="${d}"/>`);
  document.body.insertAdjacentHTML(
    "beforeend",
    `<svg class="unseen" aria-hidden="true"><defs>${suits.join("")}${COURTS}</defs></svg>`,
  );
}
