/** The device's database. Every change is one transaction that checks what it was based on. */
import { signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from "idb";
import { randomId } from "../engine/environment.ts";
import { AppError } from "../engine/errors.ts";
import { t } from "../engine/i18n.ts";
import type { Aside, Writes } from "../engine/protocol.ts";
import { STORAGE_NAME } from "../engine/site.ts";
import { warn } from "../ui/notices.ts";
import type { Profile, Schema, Seat, Stash, WaitingDeal } from "./schema.ts";

type Database = IDBPDatabase<Schema>;

/** `deals` and `profile` carry the revision that was read; the commit counts it up. */
export interface Change extends Omit<Writes, CoreOnly> {
  deals?: Record<string, WaitingDeal>;
  profile?: Profile;
  seats?: Seat[];
  stashes?: Stash[];
  /** Take all results, finished deals, seats and set-aside data away first. */
  empty?: boolean;
}
type CoreOnly = "deals" | "profile" | "stash" | "copy" | "editStashes";

/** Another tab wrote first. */
export class Conflict extends Error {}

const STORES = ["deals", "profile", "results", "finished", "aside", "shelves", "seats"] as const;
export const BLANK = {
  sequence: 0,
  settings: null,
  reset: null,
  summary: null,
  stale: false,
  base: null,
  sync: null,
  revealed: [],
  challenges: [],
  nickname: "",
  solver: null,
  guidance: null,
};
const NEW_DEVICE = randomId();
const channel = new BroadcastChannel(STORAGE_NAME);

/** Counts this tab's changes to the profile. */
export const profileWrites = signal(0);

let askedToPersist = false;
let opened: Promise<Database> | undefined;

function forget(): void {
  opened?.then((db) => db.close()).catch(() => {});
  opened = undefined;
}

// WebKit freezes a page that it keeps for Back, and an open transaction there blocks every other page.
addEventListener("pagehide", forget);

/** iOS closes the connection of a page in the background, or loses its storage process. */
const connectionLost = (error: unknown) =>
  error instanceof DOMException && ["InvalidStateError", "UnknownError"].includes(error.name);

function open(): Promise<Database> {
  return openDB<Schema>(STORAGE_NAME, 2, {
    upgrade(db, from) {
      db.createObjectStore("finished", { keyPath: ["order", "id"] });
      if (from >= 1) return;
      db.createObjectStore("deals");
      db.createObjectStore("clocks");
      db.createObjectStore("profile");
      db.createObjectStore("aside", { keyPath: "id" });
      db.createObjectStore("seats", { keyPath: "code" });
      db.createObjectStore("shelves", { keyPath: "id" });
      const results = db.createObjectStore("results", { keyPath: "id" });
      results.createIndex("place", ["order", "id"]);
      results.createIndex("deal", ["game", "deal"]);
    },
    blocking: forget,
    terminated: forget,
  });
}

function storageError(error: unknown): AppError {
  const name = error instanceof Error ? error.name : "";
  if (name === "VersionError") {
    return new AppError(
      t("A newer Ridgeline has used this storage. Reload the page."),
      "other-build",
    );
  }
  if (connectionLost(error)) {
    return new AppError(
      t("The browser has lost touch with its storage. Reload the page."),
      "reload",
    );
  }
  return new AppError(
    name === "QuotaExceededError"
      ? t("Storage is full, so that was not saved. Free some space on this device and try again.")
      : t(
          "The browser is blocking storage, so nothing can be saved. Allow site data for this page.",
        ),
    "storage",
  );
}

export async function withDatabase<T>(work: (db: Database) => Promise<T>, tries = 2): Promise<T> {
  let used: typeof opened;
  try {
    opened ??= open();
    used = opened;
    return await work(await used);
  } catch (error) {
    if (error instanceof Conflict || error instanceof AppError) throw error;
    if (opened === used) forget();
    if (connectionLost(error) && tries > 1) return withDatabase(work, tries - 1);
    throw storageError(error);
  }
}

export const readWaitingDeal = (key: string): Promise<WaitingDeal> =>
  withDatabase(async (db) => asWaitingDeal(await db.get("deals", key)));

/** Whatever is found under a deal's key goes to the core as its save, to be judged there. */
function asWaitingDeal(found: WaitingDeal | undefined): WaitingDeal {
  if (found === undefined) return { revision: 0 };
  return Number.isInteger(found?.revision) ? found : { revision: 0, save: JSON.stringify(found) };
}

export async function readProfile(): Promise<Profile> {
  const stored = await withDatabase((db) => db.get("profile", "profile"));
  return { revision: 0, device: NEW_DEVICE, ...BLANK, ...stored };
}

/** Without a promise for each, which would double the time that a long history takes. */
function putAll(store: IDBObjectStore, values: unknown[]): void {
  for (const value of values) store.put(value);
}

async function write(tx: IDBPTransaction<Schema, typeof STORES, "readwrite">, change: Change) {
  for (const [key, record] of Object.entries(change.deals ?? {})) {
    const deals = tx.objectStore("deals");
    if (asWaitingDeal(await deals.get(key)).revision !== record.revision) throw new Conflict();
    await deals.put({ ...record, revision: record.revision + 1 }, key);
  }
  if (change.profile) {
    const [store, { revision }] = [tx.objectStore("profile"), change.profile];
    if (((await store.get("profile"))?.revision ?? 0) !== revision) throw new Conflict();
    await store.put({ ...change.profile, revision: revision + 1 }, "profile");
  }
  const emptied = change.empty ? (["results", "finished", "aside", "seats"] as const) : [];
  const finished = tx.objectStore("finished");
  await Promise.all([
    ...emptied.map((name) => tx.objectStore(name).clear()),
    ...(change.stashes ?? []).map((stash) => tx.objectStore("shelves").put(stash)),
    ...(change.dropStashes ?? []).map((id) => tx.objectStore("shelves").delete(id)),
    ...(change.seats ?? []).map((seat) => tx.objectStore("seats").put(seat)),
    ...(change.dropResults ?? []).map((id) => tx.objectStore("results").delete(id)),
    putAll(unwrap(tx.objectStore("results")), change.results ?? []),
    ...(change.dropFinished ?? []).map(({ order, id }) => finished.delete([order, id])),
    ...(change.finished ?? []).map((deal) => finished.put(deal)),
    ...(change.aside ?? []).map((aside) => tx.objectStore("aside").put(aside)),
  ]);
}

/** Store all of a change, or none. Results are only written along with the profile. */
export async function commit(change: Change): Promise<void> {
  await withDatabase(async (db) => {
    const tx = db.transaction(STORES, "readwrite", { durability: "strict" });
    const written = write(tx, change).catch((error) => {
      if (!tx.error) tx.abort();
      throw tx.error ?? error;
    });
    // The writer's error comes first: an abort that we asked for says nothing of the cause.
    for (const outcome of await Promise.allSettled([written, tx.done])) {
      if (outcome.status === "rejected") throw outcome.reason;
    }
  });
  channel.postMessage(null);
  if (change.profile) profileWrites.value++;
  for (const warning of new Set(change.warnings)) warn(warning);
  // Asked once there is a history to lose, since some browsers put the question to the player.
  if (change.results?.length && !askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** Calls back when another tab has stored something. Returns the way to stop. */
export function onOtherTab(listener: () => void): () => void {
  channel.addEventListener("message", listener);
  return () => channel.removeEventListener("message", listener);
}

/** Has every tab look at the database again. A channel of its own reaches this tab too. */
export function tellAllTabs(): void {
  const sender = new BroadcastChannel(channel.name);
  sender.postMessage(null);
  sender.close();
}

export const setAside = (about: string, data: unknown): Aside => ({ id: randomId(), about, data });

export async function readClock(key: string, id: string | undefined): Promise<number> {
  const mark = await withDatabase((db) => db.get("clocks", key));
  return mark && mark.id === id && Number.isInteger(mark.clock) ? mark.clock : 0;
}

export const writeClock = (key: string, id: string, clock: number) =>
  withDatabase(async (db) => {
    const tx = db.transaction("clocks", "readwrite");
    const written = tx.store.put({ id, clock }, key);
    tx.commit?.(); // at once, as the page may be closing
    await Promise.all([written, tx.done]);
  });
