/** A solitaire's guidance: its words, and a ring on what they ask for. */
import { useLayoutEffect } from "preact/hooks";
import type { Board } from "../../board/board.ts";
import type { Point } from "../../engine/protocol.ts";
import { Guide } from "../game/Guide.tsx";
import type { SolitaireController } from "./controller.ts";
import { cardBoxes } from "./toastPosition.ts";

/** Returns the function that takes the rings away. */
function ring({ cards, piles, element }: Board, points: Point[]): () => void {
  const wanted = points.flatMap(
    ({ card, pile }) => cards.get(card ?? -1)?.element ?? piles.get(pile ?? "")?.button ?? [],
  );
  for (const each of wanted) each.classList.add("guided");
  // So that Enter, or a controller's A, makes the move. A focus that is off the board stays there.
  const { activeElement, body, documentElement } = document;
  const byKeys = (documentElement.dataset.input ?? "pointer") !== "pointer";
  if (byKeys && (activeElement === body || element.contains(activeElement))) wanted[0]?.focus();
  return () => {
    for (const each of wanted) each.classList.remove("guided");
  };
}

export function GuidedSteps({ controller }: { controller: SolitaireController }) {
  const { deal, presenter } = controller;
  const guide = deal.guide.value;
  useLayoutEffect(() => {
    let clear: (() => void) | undefined;
    // A new deal is rendered before the board has its cards.
    const frame = requestAnimationFrame(() => {
      clear = guide && ring(presenter.board, guide.point);
    });
    return () => {
      cancelAnimationFrame(frame);
      clear?.();
    };
  }, [guide]);
  return <Guide deal={deal} cards={() => cardBoxes(presenter.board)} nearTo=".board" />;
}
