/** Stashes: a player's data, put out of sight until that player is back. */
import { randomId } from "../engine/environment.ts";
import type { Aside, NewStash, StashEdit } from "../engine/protocol.ts";
import { withDatabase } from "./db.ts";
import { emptyExport, readDealsInProgress } from "./export.ts";
import { heldResults, resultsAfter } from "./results.ts";
import type { ExportFile, Profile, Stash } from "./schema.ts";

export const readStashes = () => withDatabase((db) => db.getAll("shelves"));
export const contentsOf = (stash: Stash): ExportFile => JSON.parse(stash.file);

/** `unstored` is what has just been set aside. Nothing is made where there is nothing to keep. */
export async function makeStash(
  { account, name, parts, results: ids, after, settings, reset }: NewStash,
  unstored: { aside: Aside[] } & Pick<Profile, "revealed" | "challenges">,
): Promise<Stash | undefined> {
  const all = <Store extends "aside" | "finished" | "seats">(store: Store) =>
    withDatabase((db) => db.getAll(store));
  const listed = [...(await heldResults(ids)), ...(after ? await resultsAfter(after) : [])];
  const results = [...new Map(listed.map((result) => [result.id, result])).values()];
  const { seats, revealed, ...lists } = only(parts, {
    deals: await readDealsInProgress(),
    aside: [...(await all("aside")), ...unstored.aside],
    finished: await all("finished"),
    seats: await all("seats"),
    revealed: unstored.revealed,
    challenges: unstored.challenges,
  });
  const kept = [...Object.values(lists), results, seats, revealed, Object.keys(reset)];
  if (!settings && !kept.some((list) => list?.length)) return undefined;
  const file = JSON.stringify({ ...emptyExport(), ...lists, results, settings, reset });
  return { id: randomId(), account, name, file, seats, revealed };
}

export function editedStash(stash: Stash, { parts, deals, ...owner }: StashEdit): Stash {
  if (!parts) return { ...stash, ...owner };
  const contents = { ...contentsOf(stash), seats: stash.seats, revealed: stash.revealed };
  if (deals) contents.deals = contents.deals.filter((_, position) => deals.includes(position));
  const { seats, revealed, ...lists } = only(parts, contents);
  return { ...owner, file: JSON.stringify({ ...emptyExport(), ...lists }), seats, revealed };
}

const only = <T extends object>(keys: string[], whole: T) =>
  Object.fromEntries(Object.entries(whole).filter(([key]) => keys.includes(key))) as Partial<T>;
