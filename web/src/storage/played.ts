/** Finds which games have been played on this device, or by its account. */
import { catalog, type GameInfo } from "../engine/catalog.ts";
import { readWaitingDeal, withDatabase } from "./db.ts";
import { resultsAfter } from "./results.ts";

async function isPlayed({ id, keys }: GameInfo): Promise<boolean> {
  const ofGame = IDBKeyRange.bound([id], [id, []]);
  const [result, waiting] = await Promise.all([
    withDatabase((db) => db.getKeyFromIndex("results", "deal", ofGame)),
    Promise.all(keys.map(readWaitingDeal)),
  ]);
  return result !== undefined || waiting.some(({ save }) => save !== undefined);
}

/** The games that have a result or a waiting deal. */
export async function playedGames(): Promise<string[]> {
  const played = await Promise.all(catalog.games.map(isPlayed));
  // A result without a deal number is not in the index.
  const [first] = await resultsAfter(null, 1);
  return catalog.games
    .filter(({ id }, index) => played[index] || id === first?.game)
    .map(({ id }) => id);
}
