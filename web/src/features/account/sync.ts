/** Syncing in the background: when something has changed, and when the page is seen again. */
import { signal } from "@preact/signals";
import { ask } from "../../engine/ask.ts";
import { catalog } from "../../engine/catalog.ts";
import { type AppError, asAppError } from "../../engine/errors.ts";
import type { SyncState } from "../../engine/protocol.ts";
import { retrying } from "../../engine/retry.ts";
import { call } from "../../engine/routes.ts";
import { commit, onOtherTab, profileWrites, readProfile } from "../../storage/db.ts";
import { heldResults, resultsAfter, summarised, withProfile } from "../../storage/profile.ts";
import type { Profile } from "../../storage/schema.ts";
import { loadSettings } from "../../storage/settings.ts";

const SETTLE_MS = 400;
/** Trying again won't help with these: the player has to sign in. */
const NEEDS_SIGN_IN = ["signed-out", "other-account", "no-server", "revoked", "deleted"];

export const link = signal<SyncState | null>(null);
export const syncStatus = signal<"syncing" | "synced" | AppError>("synced");

export const lapsed = () =>
  typeof syncStatus.value !== "string" && NEEDS_SIGN_IN.includes(syncStatus.value.code);

const retry = retrying(sync);
let running: Promise<boolean> | undefined;
let wantedAgain = false;
let wanted = new AbortController();
/** The settings and the reset as the server last had them. */
let agreed = "";

const synced = ({ settings, reset }: Partial<Profile>) => JSON.stringify([settings, reset]);

/** One exchange. Returns whether there is more to do. */
async function exchange(signal: AbortSignal): Promise<boolean> {
  const offer = await withProfile(async ({ sync, settings, reset }) => {
    if (!sync) return undefined;
    const unsent = await heldResults(sync.unsent);
    const backlog = sync.backlog ? await resultsAfter(sync.backlog, catalog.send) : [];
    const before = synced({ settings, reset });
    const now = Math.max(0, Date.now());
    return { ...(await ask("outgoing", { sync, settings, reset, unsent, backlog, now })), before };
  });
  if (!offer || signal.aborted) return false;
  const reply = await call<{ results?: { id: string }[] }>("sync", offer.message, signal);
  return withProfile(async (profile) => {
    if (!profile.sync) return false;
    const held = await heldResults(reply.results?.map((result) => result?.id) ?? []);
    const base = profile.base && { order: profile.base.order, id: profile.base.id };
    const fields = { ...profile, base, held, reply, sent: offer.sent };
    const { results, changes, more } = await ask("incoming", fields);
    await commit({ profile: { ...profile, ...changes }, results });
    agreed = synced(changes);
    return more || synced(profile) !== offer.before;
  });
}

/** A server that doesn't know the token may have lost anything, so all counts as unsent again. */
const startOver = () =>
  withProfile(async (profile) => {
    if (!profile.sync?.turn) return;
    const { account, name } = profile.sync;
    await commit({ profile: { ...profile, ...(await ask("link", { account, name })) } });
  });

async function run(signal: AbortSignal): Promise<boolean> {
  try {
    await look();
    if (!link.value) return false;
    // The sign-in form has to stay while its password is fetched from another app.
    if (!lapsed()) syncStatus.value = "syncing";
    while (wantedAgain && !signal.aborted) {
      wantedAgain = false;
      if (await exchange(signal)) wantedAgain = true;
      await loadSettings();
    }
    if (signal.aborted) return false;
    retry.succeeded();
    syncStatus.value = "synced";
    // Now, rather than in the way of the next deal's end.
    withProfile(summarised).catch(() => {});
    return true;
  } catch (error) {
    if (signal.aborted) return false;
    const trouble = asAppError(error);
    if (trouble.code === "signed-out") await startOver().catch(() => {});
    if (signal.aborted) return false;
    syncStatus.value = trouble;
    if (!lapsed()) retry.later();
    return false;
  } finally {
    if (!signal.aborted) running = undefined;
  }
}

/** Resolves with whether the account now has all that this device has. */
export function sync(): Promise<boolean> {
  wantedAgain = true;
  running ??= run(wanted.signal);
  return running;
}

/** Gives up the sync that is under way, whose answer is of no use to the next player. */
export function stopSync(): void {
  wanted.abort();
  wanted = new AbortController();
  running = undefined;
  retry.cancel();
}

async function look(): Promise<Profile> {
  const profile = await readProfile();
  const [now, was] = [profile.sync, link.value];
  if (now?.account !== was?.account || now?.name !== was?.name) link.value = now;
  return profile;
}

export function syncByItself(): void {
  let timer = 0;
  const ifChanged = async () => {
    const profile = await look().catch(() => undefined);
    const waiting =
      profile?.sync &&
      (profile.sync.unsent.length || profile.sync.backlog || synced(profile) !== agreed);
    // After a failure, the back-off says when to try again.
    if (waiting && typeof syncStatus.value === "string") void sync();
  };
  profileWrites.subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(ifChanged, SETTLE_MS);
  });
  onOtherTab(() => look().catch(() => {}));
  document.addEventListener("visibilitychange", () => document.hidden || !link.value || sync());
}
