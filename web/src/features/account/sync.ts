/** Syncing in the background: when something has changed, and when the page is seen again. */
import { signal } from "@preact/signals";
import { type AppError, asAppError } from "../../engine/errors.ts";
import type { StoredSync } from "../../engine/protocol.ts";
import { retrying } from "../../engine/retry.ts";
import { call } from "../../engine/routes.ts";
import { onOtherTab, profileWrites, readProfile } from "../../storage/db.ts";
import { prepareTally, run } from "../../storage/profile.ts";
import type { Profile } from "../../storage/schema.ts";
import { loadSettings } from "../../storage/settings.ts";
import { Source } from "../../storage/source.ts";

const SETTLE_MS = 400;
/** Trying again won't help with these: the player has to sign in. */
const NEEDS_SIGN_IN = ["signed-out", "other-account", "no-server", "revoked", "deleted"];

export const signedIn = signal<StoredSync | null>(null);
export const syncStatus = signal<"syncing" | "synced" | AppError>("synced");

export const lapsed = () =>
  typeof syncStatus.value !== "string" && NEEDS_SIGN_IN.includes(syncStatus.value.code);

const retry = retrying(sync);
let running: Promise<boolean> | undefined;
let wantedAgain = false;
let wanted = new AbortController();

/** One exchange. Returns whether another is due. */
async function exchange(signal: AbortSignal): Promise<boolean> {
  const offer = await run("outgoing", { now: Math.max(0, Date.now()) });
  if (!offer || signal.aborted) return false;
  let reply: unknown;
  try {
    reply = await call("sync", offer.message, signal);
  } catch (error) {
    const { code } = asAppError(error);
    const answered = code !== "unreachable" && !signal.aborted;
    if (answered && (await run("refused", { code }).catch(() => false))) return true;
    throw error;
  }
  return run("incoming", { sent: offer.sent }, new Source(reply));
}

async function syncUntilDone(signal: AbortSignal): Promise<boolean> {
  try {
    await readAccount();
    if (!signedIn.value) return false;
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
    void prepareTally();
    return true;
  } catch (error) {
    if (signal.aborted) return false;
    syncStatus.value = asAppError(error);
    if (!lapsed()) retry.later();
    return false;
  } finally {
    if (!signal.aborted) running = undefined;
  }
}

/** Resolves with whether the account now has all that this device has. */
export function sync(): Promise<boolean> {
  wantedAgain = true;
  running ??= syncUntilDone(wanted.signal);
  return running;
}

/** Gives up the sync that is under way, whose answer is of no use to the next player. */
export function stopSync(): void {
  wanted.abort();
  wanted = new AbortController();
  running = undefined;
  retry.cancel();
}

async function readAccount(): Promise<Profile> {
  const profile = await readProfile();
  const [now, was] = [profile.sync, signedIn.value];
  if (now?.account !== was?.account || now?.name !== was?.name) signedIn.value = now;
  return profile;
}

export function syncByItself(): void {
  let timer = 0;
  let starting = true;
  const ifChanged = async () => {
    const profile = await readAccount().catch(() => undefined);
    const due = profile?.sync && (starting || profile.sync.due);
    starting = false;
    // After a failure, the back-off says when to try again.
    if (due && typeof syncStatus.value === "string") void sync();
  };
  profileWrites.subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(ifChanged, SETTLE_MS);
  });
  onOtherTab(() => readAccount().catch(() => {}));
  document.addEventListener("visibilitychange", () => document.hidden || !signedIn.value || sync());
}
