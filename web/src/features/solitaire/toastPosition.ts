/** Keeps a solitaire's toasts off its cards, as near to the Hint button as they can be. */
import { effect } from "@preact/signals";
import type { Board } from "../../board/board.ts";
import type { Box } from "../../board/layout.ts";
import { dialogs } from "../../ui/dialogs.tsx";
import { hush, toast } from "../../ui/notices.ts";
import { renderNow } from "../../ui/render.ts";
import { boxOf, placeClear, uncoverTopBar } from "../game/placeClear.ts";
import type { BoardPresenter } from "./presenter.ts";

/** Where the cards belong in the window: a refused one is still flying back. */
export function cardBoxes(board: Board): Box[] {
  const origin = boxOf(board.element);
  const cards = (board.table?.piles ?? []).flatMap((pile) => {
    const whole = pile.column || pile.stacked ? board.piles.get(pile.id)?.reach : undefined;
    const loose = pile.column ? [] : pile.cards.slice(pile.stacked ? -1 : 0);
    return [whole, ...loose.map(({ key }) => board.cards.get(key)?.place)];
  });
  return [...cards, board.spread?.box].flatMap((box) =>
    box ? { ...box, x: origin.x + box.x, y: origin.y + box.y } : [],
  );
}

function place({ board }: BoardPresenter): void {
  renderNow();
  const element = document.querySelector<HTMLElement>(".table ~ .notices .toast");
  if (element && board.element.isConnected) placeClear(element, cardBoxes(board), ".actions");
}

/** Returns the function that stops it. */
export function keepToastsClear(presenter: BoardPresenter): () => void {
  // A place that was free before the phone was turned may now be off the screen.
  addEventListener("resize", hush);
  const stop = effect(() => {
    uncoverTopBar();
    if (toast.value && !dialogs.value.length) queueMicrotask(() => place(presenter));
  });
  return () => {
    removeEventListener("resize", hush);
    stop();
  };
}
