/** Working on the profile: again if another tab got in first, mending what can't be read. */
import { unwrap } from "idb";
import { ask } from "../engine/ask.ts";
import { catalog } from "../engine/catalog.ts";
import { today } from "../engine/environment.ts";
import { AppError } from "../engine/errors.ts";
import type { Ended, Opaque, Place, Result } from "../engine/protocol.ts";
import { warn } from "../ui/notices.ts";
import { type Change, Conflict, commit, readProfile, setAside, withDatabase } from "./db.ts";
import type { Profile } from "./schema.ts";

const ATTEMPTS = 8;

export async function withProfile<T>(work: (profile: Profile) => Promise<T>): Promise<T> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const profile = await readProfile();
    try {
      return await work(profile).catch((error) => mend(profile, error));
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
  throw new AppError("Another tab keeps changing your data. Close it and try again.");
}

/** Always throws: a Conflict, so that the work starts over, once the damage is out of the way. */
async function mend(profile: Profile, error: unknown): Promise<never> {
  if (!(error instanceof AppError && error.damaged("summary", "settings", "reset"))) throw error;
  const about = error.about as "summary" | "settings" | "reset";
  const rebuildable = about === "summary";
  await commit({
    profile: {
      ...profile,
      [about]: null,
      base: null,
      stale: profile.stale || about !== "settings",
    },
    aside: rebuildable ? [] : [setAside(about, profile[about])],
  });
  if (!rebuildable) warn(`${error.message} It has been set aside.`);
  throw new Conflict();
}

/** The profile with a summary that matches the results, built page by page if it has to be. */
export async function summarised(profile: Profile): Promise<Profile> {
  if (!profile.stale) return profile;
  let [reached, base] = [profile.base, profile.base];
  let summary = base?.summary ?? null;
  const damaged: Result[] = [];
  for (;;) {
    const results = await resultsAfter(reached, catalog.page);
    const last = results.at(-1);
    if (!last) break;
    const reply: { summary: Opaque; unreadable: number[] } = await ask("summarise", {
      summary,
      reset: profile.reset,
      results,
    });
    // The base stays a whole page behind, where few results arrive any more.
    if (results.length === catalog.page) base = reached;
    summary = reply.summary;
    damaged.push(...results.filter((_, index) => reply.unreadable.includes(index)));
    reached = { order: last.order, id: last.id, summary };
  }
  const fresh = { ...profile, summary, base, stale: false };
  await commit({
    profile: fresh,
    dropResults: damaged.map((result) => result.id),
    aside: damaged.map((result) => setAside("result", result)),
  });
  if (damaged.length) warn("Some stored results could not be read. They have been set aside.");
  return { ...fresh, revision: fresh.revision + 1 };
}

export const resultsAfter = (place: Place | null, most: number) =>
  withDatabase((db) => {
    const range = place && IDBKeyRange.lowerBound([place.order, place.id], true);
    return db.getAllFromIndex("results", "place", range, most);
  });

export const heldResults = (ids: unknown[]) =>
  withDatabase(async (db) => {
    const tx = db.transaction("results");
    const store = unwrap(tx.store);
    const requests = ids.map((id) => store.get(String(id)));
    await tx.done;
    return requests.flatMap(({ result }): Result[] => (result ? [result] : []));
  });

export const earlierResults = async (game: string, deal?: number | null): Promise<Result[]> =>
  deal
    ? withDatabase((db) => db.getAllFromIndex("results", "deal", [game, deal], catalog.page))
    : [];

/** Comes before any solution is shown, so that a later win of that deal sets no records. */
export const rememberRevealed = (save: string) =>
  withProfile(async (profile) => {
    const { revealed } = await ask("reviewed", { save, revealed: profile.revealed });
    await commit({ profile: { ...profile, revealed } });
  });

/** What has to be stored, together with the save, for a deal to enter the tally. */
export async function recording(
  stored: Profile,
  game: string,
  ended: Pick<Ended, "id"> & Partial<Ended> & { outcome?: Opaque },
): Promise<{ change: Change; records: string[] }> {
  const profile = await summarised(stored);
  const {
    results,
    sequence,
    summary,
    records,
    sync = null,
  } = await ask("record", {
    save: ended.save,
    outcome: ended.outcome,
    device: profile.device,
    sequence: profile.sequence,
    summary: profile.summary,
    reset: profile.reset,
    held: await heldResults([ended.id]),
    sync: profile.sync,
    playedBefore: (await earlierResults(game, ended.deal)).length > 0,
    now: Math.max(0, Date.now()),
    date: today(),
  });
  const next = {
    ...profile,
    sequence,
    sync,
    ...(summary ? { summary } : { stale: true, base: null }),
  };
  return { change: { results, profile: next }, records };
}

export const readTally = () =>
  withProfile(async (profile) => {
    const { summary } = await summarised(profile);
    return (await ask("tally", { summary })).tally;
  });

export const readCalendar = (game: string, month: string) =>
  withProfile(async (profile) => {
    const { summary } = await summarised(profile);
    return ask("calendar", { summary, game, month, today: today() });
  });

export const resetTally = () =>
  withProfile(async (stored) => {
    const profile = await summarised(stored);
    const reply = await ask("reset", { summary: profile.summary, reset: profile.reset });
    await commit({ profile: { ...profile, ...reply, base: null } });
  });
