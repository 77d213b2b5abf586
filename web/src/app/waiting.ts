/** A game's waiting deals, one for each kind of origin: which are in progress, and their addresses. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { GameInfo } from "../engine/catalog.ts";
import type { View } from "../engine/protocol.ts";
import { onOtherTab, readWaitingDeal } from "../storage/db.ts";
import { inProgress, type WaitingDeal } from "../storage/schema.ts";
import { dialogs } from "../ui/dialogs.tsx";

/** "tripeaks" is at /tripeaks, and "tripeaks/daily" at /tripeaks?resume=daily. */
export function addressOf(key: string): string {
  const [game, kind] = key.split("/");
  return kind ? `/${game}?resume=${kind}` : `/${game}`;
}

export const keyToResume = (game: GameInfo, kind: string | undefined) =>
  game.keys.find((key) => key === `${game.id}/${kind}`) ?? game.id;

/** A save without a view has yet to be read, and counts. */
export async function keysInProgress(game: GameInfo, read: (key: string) => Promise<WaitingDeal>) {
  const allStored = await Promise.all(game.keys.map(read));
  return game.keys.filter((_, index) => {
    const { save, view } = allStored[index] ?? {};
    return save !== undefined && (!view || inProgress(view));
  });
}

/** The deals in progress, the ordinary one first. */
export function useWaiting(game: GameInfo): { key: string; view: View }[] {
  const waiting = useSignal<{ key: string; view: View }[]>([]);
  // An import, made in a dialog, may have brought a deal.
  const inFront = dialogs.value.length === 0;
  useLayoutEffect(() => {
    const read = async (key: string) => {
      const view = (await readWaitingDeal(key).catch(() => undefined))?.view;
      return view && inProgress(view) ? [{ key, view }] : [];
    };
    const look = async () => {
      waiting.value = (await Promise.all(game.keys.map(read))).flat();
    };
    void look();
    return onOtherTab(look);
  }, [game.id, inFront]);
  return waiting.value;
}
