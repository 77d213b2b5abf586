/** Pick and place, for keys, controllers and screen readers: a card first, and then its pile. */
import { t } from "../engine/i18n.ts";
import { announce } from "../ui/notices.ts";
import type { Board } from "./board.ts";
import { aim, carried, type Target } from "./targets.ts";

const LIFT_PX = -9;

export class Picker {
  private held: { card: number; keys: number[] } | undefined;

  constructor(private readonly board: Board) {}

  /** The card in hand. */
  get card(): number | undefined {
    return this.held?.card;
  }

  /** Whether there is a choice to make, in which case the card is now in hand. */
  pickUp(target: Target): boolean {
    const { board } = this;
    if (!board.table || !("card" in target)) return false;
    const { targets = [], move } = aim(board.table, target);
    if (targets.length < (move ? 2 : 1)) return false;
    board.spreadColumn(undefined);
    this.held = { card: target.card, keys: carried(board.table, target.card) };
    for (const key of this.held.keys) board.cards.get(key)?.drag(0, LIFT_PX);
    for (const id of targets) board.piles.get(id)?.offer(true);
    announce(t("Picked up. Choose its place with the arrows, or press Escape."));
    board.piles.get(targets[0] ?? "")?.button.focus();
    return true;
  }

  /** Lets go. Returns the card that was in hand, if one was. */
  putDown(): number | undefined {
    const { board, held } = this;
    if (!held) return undefined;
    this.held = undefined;
    if (board.element.contains(document.activeElement)) board.cards.get(held.card)?.element.focus();
    for (const pile of board.piles.values()) pile.offer(false);
    for (const key of held.keys) board.update(key);
    return held.card;
  }
}
