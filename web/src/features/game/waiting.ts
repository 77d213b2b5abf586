/** A game's deal in progress, for the screens that are not at its table. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { GameInfo } from "../../engine/catalog.ts";
import type { View } from "../../engine/protocol.ts";
import { onOtherTab, readSlot } from "../../storage/db.ts";
import { sheets } from "../../ui/sheets.tsx";

export function useWaiting(game: GameInfo): View | undefined {
  const waiting = useSignal<View | undefined>(undefined);
  // An import, made in a dialog, may have brought a deal.
  const inFront = sheets.value.length === 0;
  useLayoutEffect(() => {
    const look = async () => {
      const view = (await readSlot(game.id).catch(() => undefined))?.view;
      waiting.value = view?.touched && !view.final ? view : undefined;
    };
    void look();
    return onOtherTab(look);
  }, [game.id, inFront]);
  return waiting.value;
}
