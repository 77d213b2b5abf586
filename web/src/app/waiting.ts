/** A game's waiting deals, one for each kind of origin: which are in progress, and their addresses. */
import type { GameInfo } from "../engine/catalog.ts";
import type { View } from "../engine/protocol.ts";
import { readWaitingDeal } from "../storage/db.ts";
import { inProgress, type WaitingDeal } from "../storage/schema.ts";
import { useStored } from "./stored.ts";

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

export interface Waiting {
  key: string;
  view: View;
}

/** The ordinary one comes first. */
export async function dealsInProgress(game: GameInfo): Promise<Waiting[]> {
  const read = async (key: string) => {
    const view = (await readWaitingDeal(key).catch(() => undefined))?.view;
    return view && inProgress(view) ? [{ key, view }] : [];
  };
  return (await Promise.all(game.keys.map(read))).flat();
}

export const useWaiting = (game: GameInfo) =>
  useStored(() => dealsInProgress(game), [game.id]) ?? [];
