/** All of a player's data, to one file and from one. */
import { ask } from "../engine/ask.ts";
import { BUILD, catalog, gameInfo } from "../engine/catalog.ts";
import { AppError } from "../engine/errors.ts";
import type { Replies, Result } from "../engine/protocol.ts";
import { type Change, commit, readClock, readSlot, withDatabase } from "./db.ts";
import { heldResults, summarised, withProfile } from "./profile.ts";
import { type ExportFile, ownerOf, type Shelf, type Slot } from "./schema.ts";
import { loadSettings } from "./settings.ts";

export function dealsOnly(deals: ExportFile["deals"]): ExportFile {
  const { format, version } = catalog.export;
  return { format, version, settings: null, reset: {}, deals, aside: [], results: [] };
}

/**
 * It asks the core nothing, so that it works when nothing else does. What is read "to put away" has
 * no results, and of the deals only those in progress.
 */
export const readOwnData = (purpose: "to export" | "to put away"): Promise<ExportFile> =>
  withDatabase(async (db) => {
    const all = purpose === "to export";
    const tx = db.transaction(["deals", "clocks", "profile", "results", "aside"]);
    const [slots, clocks, profile, results, aside] = await Promise.all([
      tx.objectStore("deals").getAll(),
      tx.objectStore("clocks").getAll(),
      tx.objectStore("profile").get("profile"),
      all ? tx.objectStore("results").index("place").getAll() : [],
      tx.objectStore("aside").getAll(),
    ]);
    const deals = slots.flatMap(({ save, view }) =>
      save && (all || !view || (view.touched && !view.final))
        ? [{ save, clock: clocks.find((c) => c.id === view?.id)?.clock ?? 0 }]
        : [],
    );
    const [settings, reset] = [profile?.settings ?? null, profile?.reset ?? {}];
    return { ...dealsOnly(deals), settings, reset, aside, results };
  });

/** What it returns is not checked yet: the core does that. */
export async function readJson(file: Blob): Promise<ExportFile> {
  const { limit } = catalog.export;
  if (file.size > limit)
    throw new AppError(`The file is larger than the limit of ${limit / 1e6} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may save as UTF-16. JSON starts with ASCII, so a zero byte gives that away.
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xff || second === 0) encoding = "utf-16le";
  if (first === 0xfe || first === 0) encoding = "utf-16be";
  const text = new TextDecoder(encoding).decode(bytes);
  if (!text.trim()) throw new AppError("The file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    throw new AppError("The file is cut off, or is not the JSON file that Ridgeline exports.");
  }
}

type Progress = (part: number) => void;

async function newResults(all: (Result | null)[], resets: object, progress?: Progress) {
  const winners = new Map<unknown, Result>();
  const copies = new Map<string, Result>();
  for (let offset = 0; offset < all.length; offset += catalog.page) {
    progress?.(offset / all.length);
    const incoming = all.slice(offset, offset + catalog.page);
    const ids = incoming.map((result) => result?.id);
    const held = [
      ...(await heldResults(ids.filter((id) => !winners.has(id)))),
      ...ids.flatMap((id) => winners.get(id) ?? []),
    ];
    const { results, hidden } = await ask("merge", { held, incoming, offset, ...resets });
    for (const copy of hidden) copies.set(copy.id, copy);
    for (const result of results) winners.set(result.id, result);
  }
  for (const { id } of await heldResults([...copies.keys()])) copies.delete(id);
  for (const id of winners.keys()) copies.delete(String(id));
  return { results: winners, hidden: [...copies.values()] };
}

async function adopt(offers: Replies["import"]["deals"], results: Map<unknown, Result>) {
  const deals: Record<string, Slot> = {};
  const busy: typeof offers = [];
  for (const { save, view } of offers) {
    const slot = await readSlot(view.game);
    const { verdict } = await ask("adopt", {
      offered: save,
      counted: results.has(view.id) || (await heldResults([view.id])).length > 0,
      save: slot.save,
      clock: await readClock(view.game, slot.view?.id),
    }).catch((error) => {
      // What waits here can't be read. Opening its game sets it aside; until then it stays.
      if (error instanceof AppError && error.about === "save") return { verdict: "busy" };
      throw error;
    });
    if (verdict === "take")
      deals[view.game] = { revision: slot.revision, save, view, build: BUILD };
    if (verdict === "busy") busy.push({ save, view });
  }
  return { deals, busy };
}

/** A shelf keeps only the deals whose place is taken. */
function emptied(shelf: Shelf, busy: { save: string }[]): Change {
  const file = JSON.stringify(dealsOnly(busy.map(({ save }) => ({ save, clock: 0 }))));
  const rest = busy.length
    ? { shelves: [{ ...shelf, file, seats: [] }] }
    : { dropShelves: [shelf.id] };
  return { seats: shelf.seats, ...rest };
}

export interface Imported {
  results: number;
  deals: number;
  /** The games whose place is taken. */
  busy: string[];
  /** Results that a reset here leaves out, as copies that would count. */
  hidden: Result[];
}

/** Merge an export into this device: all of it, or nothing. */
export async function importFile(
  file: ExportFile,
  { progress, shelf }: { progress?: Progress; shelf?: Shelf } = {},
): Promise<Imported> {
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
    // Another tab may have opened or erased the shelf, or someone else may have signed in.
    const stored = shelf && (await withDatabase((db) => db.get("shelves", shelf.id)));
    if (shelf && (stored?.file !== shelf.file || stored.account !== ownerOf(profile)))
      return { results: 0, deals: 0, busy: [], hidden: [] };
    const { settings, reset, sync, ...read } = await ask("import", {
      file: outline ?? file,
      salvage: Boolean(shelf),
      settings: profile.settings,
      reset: profile.reset,
      sync: profile.sync,
    });
    const resets = { reset, fileReset: file.reset };
    const { results, hidden } = await newResults(listed ?? [], resets, progress);
    const { deals, busy } = await adopt(read.deals, results);
    const stale =
      profile.stale ||
      results.size > 0 ||
      JSON.stringify(reset) !== JSON.stringify(profile.reset ?? {});
    const revealed = [...new Set([...(shelf?.revealed ?? []), ...(profile.revealed ?? [])])];
    await commit({
      profile: {
        ...profile,
        settings,
        reset,
        sync: results.size ? sync : profile.sync,
        stale,
        revealed,
        base: null,
      },
      results: [...results.values()],
      deals,
      aside: [...file.aside, ...read.damaged],
      ...(shelf && emptied(shelf, busy)),
    });
    const games = busy.map(({ view }) => gameInfo(view.game)?.name ?? view.game);
    return { results: results.size, deals: Object.keys(deals).length, busy: games, hidden };
  });
  await loadSettings();
  // Now rather than when the tally is next opened. If this fails, it is done then.
  await withProfile(summarised).catch(() => {});
  return outcome;
}
