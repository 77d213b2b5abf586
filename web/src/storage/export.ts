/** All of a player's data as one file. It asks the core nothing, so it works when nothing else does. */
import { catalog } from "../engine/catalog.ts";
import type { SavedDeal } from "../engine/protocol.ts";
import { withDatabase } from "./db.ts";
import { type ExportFile, inProgress, type Schema, type WaitingDeal } from "./schema.ts";

export function emptyExport(): ExportFile {
  const { format, version } = catalog.export;
  return { format, version, settings: null, reset: {}, deals: [], aside: [], results: [] };
}

/** The first release keeps one deal of a game, the last that it reads, so the ordinary one is last. */
const savedDeals = (stored: WaitingDeal[], clocks: Schema["clocks"]["value"][]): SavedDeal[] =>
  stored
    .flatMap(({ save, view }) =>
      save ? [{ save, clock: clocks.find(({ id }) => id === view?.id)?.clock ?? 0 }] : [],
    )
    .reverse();

/** A deal without a view may be in progress too. */
export const readDealsInProgress = () =>
  withDatabase(async (db) => {
    const stored = await db.getAll("deals");
    const begun = stored.filter(({ view }) => !view || inProgress(view));
    return savedDeals(begun, await db.getAll("clocks"));
  });

export const readExport = (): Promise<ExportFile> =>
  withDatabase(async (db) => {
    const tx = db.transaction(["deals", "clocks", "profile", "results", "finished", "aside"]);
    const [waiting, clocks, profile, results, finished, aside] = await Promise.all([
      tx.objectStore("deals").getAll(),
      tx.objectStore("clocks").getAll(),
      tx.objectStore("profile").get("profile"),
      tx.objectStore("results").index("place").getAll(),
      tx.objectStore("finished").getAll(),
      tx.objectStore("aside").getAll(),
    ]);
    const [settings, reset] = [profile?.settings ?? null, profile?.reset ?? {}];
    const deals = savedDeals(waiting, clocks);
    const challenges = profile?.challenges ?? [];
    return { ...emptyExport(), settings, reset, deals, aside, results, finished, challenges };
  });
