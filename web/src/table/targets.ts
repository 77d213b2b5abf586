/** What the player pointed at, and what a view says will come of it. */
import type { CardView, Table, Tappable } from "../core/protocol.ts";

export type Target = { card: number } | { pile: string } | { digit: number };

export const STOCK: Target = { pile: "stock" };

export interface Aim extends Tappable {
  /** The card that would move. */
  key?: number;
  why?: string;
}

export function aim(
  view: Table,
  target: Target,
  taken: (key: number) => boolean = () => false,
): Aim {
  if ("pile" in target) {
    const pile = view.piles.find(({ id }) => id === target.pile);
    return { ...pile, key: pile?.cards.findLast((card) => !taken(card.key))?.key };
  }
  const key = "card" in target ? target.card : view.digits[target.digit];
  const card: CardView | undefined = view.piles.flatMap((p) => p.cards).find((c) => c.key === key);
  return card ?? {};
}
