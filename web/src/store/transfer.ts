/** All of a player's data, to one file and from one. */
import { ask } from "../core/ask.ts";
import { BUILD, catalog, gameInfo } from "../core/catalog.ts";
import type { Replies, Result } from "../core/protocol.ts";
import { Trouble } from "../core/trouble.ts";
import { commit, readClock, readSlot, withDatabase } from "./db.ts";
import { heldResults, summarised, withProfile } from "./profile.ts";
import { loadSettings } from "./settings.ts";
import type { Aside, Slot } from "./shapes.ts";

/** It asks the core nothing, so that it works when nothing else does. */
export const exportData = (withResults = true) =>
  withDatabase(async (db) => {
    const tx = db.transaction(["deals", "clocks", "profile", "results", "aside"]);
    const [slots, clocks, profile, results, aside] = await Promise.all([
      tx.objectStore("deals").getAll(),
      tx.objectStore("clocks").getAll(),
      tx.objectStore("profile").get("profile"),
      withResults ? tx.objectStore("results").index("place").getAll() : [],
      tx.objectStore("aside").getAll(),
    ]);
    const deals = slots
      .filter((slot) => slot.save)
      .map(({ save, view }) => ({
        save,
        clock: clocks.find((c) => c.id === view?.id)?.clock ?? 0,
      }));
    const { format, version } = catalog.export;
    const [settings, reset] = [profile?.settings ?? null, profile?.reset ?? {}];
    return JSON.stringify({ format, version, settings, reset, deals, aside, results });
  });

async function readJson(file: Blob): Promise<{ results?: unknown; aside?: Aside[] }> {
  const { limit } = catalog.export;
  if (file.size > limit)
    throw new Trouble(`The file is larger than the limit of ${limit / 1e6} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may save as UTF-16. JSON starts with ASCII, so a zero byte gives that away.
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xff || second === 0) encoding = "utf-16le";
  if (first === 0xfe || first === 0) encoding = "utf-16be";
  const text = new TextDecoder(encoding).decode(bytes);
  if (!text.trim()) throw new Trouble("The file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    throw new Trouble("The file is cut off, or is not the JSON file that Ridgeline exports.");
  }
}

async function newResults(all: (Result | null)[], progress: (part: number) => void) {
  const winners = new Map<unknown, Result>();
  for (let offset = 0; offset < all.length; offset += catalog.page) {
    progress(offset / all.length);
    const incoming = all.slice(offset, offset + catalog.page);
    const ids = incoming.map((result) => result?.id);
    const held = [
      ...(await heldResults(ids.filter((id) => !winners.has(id)))),
      ...ids.flatMap((id) => winners.get(id) ?? []),
    ];
    const { results } = await ask("merge", { held, incoming, offset });
    for (const result of results) winners.set(result.id, result);
  }
  return winners;
}

async function adopt(offers: Replies["import"]["deals"], results: Map<unknown, Result>) {
  const deals: Record<string, Slot> = {};
  const busy: string[] = [];
  for (const { save, view } of offers) {
    const slot = await readSlot(view.game);
    const { verdict } = await ask("adopt", {
      offered: save,
      counted: results.has(view.id) || (await heldResults([view.id])).length > 0,
      save: slot.save,
      clock: await readClock(view.game, slot.view?.id),
    }).catch((error) => {
      // What waits here can't be read. Opening its game sets it aside; until then it stays.
      if (error instanceof Trouble && error.about === "save") return { verdict: "busy" };
      throw error;
    });
    if (verdict === "take")
      deals[view.game] = { revision: slot.revision, save, view, build: BUILD };
    if (verdict === "busy") busy.push(gameInfo(view.game)?.name ?? view.game);
  }
  return { deals, busy };
}

const count = (n: number, thing: string) =>
  `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;

/** Merge an export into this device: all of it, or nothing. `busy` names the games whose place was taken. */
export async function importData(blob: Blob, progress: (part: number) => void, salvage = false) {
  const file = await readJson(blob);
  const listed = Array.isArray(file?.results) ? file.results : undefined;
  // What may be long stays out of the one request that checks the rest.
  const outline = listed && {
    ...file,
    results: [],
    aside: Array.isArray(file.aside)
      ? file.aside.map((one) => ({ ...one, data: null }))
      : file.aside,
  };
  const outcome = await withProfile(async (profile) => {
    const { settings, reset, sync, ...read } = await ask("import", {
      file: outline ?? file,
      salvage,
      settings: profile.settings,
      reset: profile.reset,
      sync: profile.sync,
    });
    const results = await newResults(listed ?? [], progress);
    const { deals, busy } = await adopt(read.deals, results);
    const stale =
      profile.stale ||
      results.size > 0 ||
      JSON.stringify(reset) !== JSON.stringify(profile.reset ?? {});
    await commit({
      profile: { ...profile, settings, reset, sync, stale, base: null },
      results: [...results.values()],
      deals,
      aside: [...(file.aside ?? []), ...read.damaged],
    });
    const taken = count(Object.keys(deals).length, "waiting deal");
    const kept = busy.length
      ? ` Your ${busy.join(" and ")} in progress here stays; finish it and import again for the file's.`
      : "";
    return {
      told: `Imported ${count(results.size, "new result")} and ${taken}.${kept}`,
      busy,
    };
  });
  await loadSettings();
  // Now rather than when the tally is next opened. If this fails, it is done then.
  await withProfile(summarised).catch(() => {});
  return outcome;
}
