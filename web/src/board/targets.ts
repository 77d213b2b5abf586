/** What the player pointed at, and what a view says will come of it. */
import type { CardView, Table, Tappable } from "../engine/protocol.ts";

/** `on` is the pile that the player chose for the card. */
export type Target = { card: number; on?: string } | { pile: string } | { digit: number };

export const STOCK: Target = { pile: "stock" };

export interface Aim extends Tappable, Pick<CardView, "why" | "lift" | "targets"> {
  /** The card that would move. */
  key?: number;
}

export const pileOf = (view: Table, id: string | undefined) =>
  view.piles.find((pile) => pile.id === id);

export const holderOf = (view: Table, key: number | undefined) =>
  view.piles.find((pile) => pile.cards.some((card) => card.key === key));

export function aim(
  view: Table,
  target: Target,
  taken: (key: number) => boolean = () => false,
): Aim {
  if ("pile" in target) {
    const pile = pileOf(view, target.pile);
    return { ...pile, key: pile?.cards.findLast((card) => !taken(card.key))?.key };
  }
  const key = "card" in target ? target.card : (view.digits[target.digit] ?? undefined);
  const card = holderOf(view, key)?.cards.find((card) => card.key === key);
  const takes = "on" in target && pileOf(view, target.on)?.takes;
  if (!takes || !card?.lift) return card ?? {};
  const to = card.targets?.find((id) => pileOf(view, id)?.takes === takes);
  return { key, move: card.lift.replace("*", takes), to, legal: to !== undefined };
}

/** A card, and those that lie on it in its column. */
export function carried(view: Table, key: number): number[] {
  const pile = holderOf(view, key);
  const keys = pile?.column ? pile.cards.map((card) => card.key) : [key];
  return keys.slice(keys.indexOf(key));
}
