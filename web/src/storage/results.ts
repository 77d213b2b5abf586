/** Reading stored results. */
import { unwrap } from "idb";
import { catalog } from "../engine/catalog.ts";
import type { Place, StoredResult } from "../engine/protocol.ts";
import { withDatabase } from "./db.ts";

/** In their order. Without a limit, all of them. */
export const resultsAfter = (place: Place | null, limit?: number) =>
  withDatabase(async (db) => {
    const range = place && IDBKeyRange.lowerBound([place.order, place.id], true);
    // To IndexedDB, a count of 0 is no limit.
    return limit === 0 ? [] : db.getAllFromIndex("results", "place", range, limit);
  });

/** The latest first. */
export const latestResults = (limit: number) =>
  withDatabase(async (db) => {
    const latest: StoredResult[] = [];
    let cursor = await db.transaction("results").store.index("place").openCursor(null, "prev");
    for (; cursor && latest.length < limit; cursor = await cursor.continue())
      latest.push(cursor.value);
    return latest;
  });

export const heldResults = (ids: string[]) =>
  withDatabase(async (db) => {
    const tx = db.transaction("results");
    const store = unwrap(tx.store);
    const requests = ids.map((id) => store.get(id));
    await tx.done;
    return requests.flatMap(({ result }): StoredResult[] => (result ? [result] : []));
  });

export const earlierResults = async (game: string, deal?: number | null) =>
  deal
    ? withDatabase((db) => db.getAllFromIndex("results", "deal", [game, deal], catalog.page))
    : [];
