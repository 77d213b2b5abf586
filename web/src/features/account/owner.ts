/** Whose device this is. Nothing joins an account unless the player says so. */

import { go } from "../../app/route.ts";
import { ask } from "../../engine/ask.ts";
import type { LeavingCause } from "../../engine/protocol.ts";
import { call, type Who } from "../../engine/routes.ts";
import { commit, readProfile, tellAllTabs } from "../../storage/db.ts";
import { withProfile } from "../../storage/profile.ts";
import { ownerOf } from "../../storage/schema.ts";
import { report, tell, warn } from "../../ui/notices.ts";
import { askToAdd } from "./AskToAdd.tsx";
import { finishSignOut, hasSignInCookie, markSignedOut } from "./cookie.ts";
import { bringBack, putAway, readShelves } from "./shelves.ts";
import { link, stopSync, sync, syncStatus } from "./sync.ts";

const ENDED_ELSEWHERE: Record<string, [LeavingCause, string]> = {
  revoked: [
    "signed-out",
    "This device has been signed out from another. Sign in to see your data.",
  ],
  deleted: ["deleted", "The account has been deleted, so its results have left this device."],
};

async function openShelves(owner: string | null): Promise<void> {
  const busy = await bringBack(owner).finally(tellAllTabs);
  const later = "Your earlier one is kept, and comes back once that is over.";
  if (busy.length) warn(`A deal of ${busy.join(" and ")} is in progress here. ${later}`);
}

/** The device's data stays as it is, and changes owner. */
async function handOver(from: string | null, to: Who | null): Promise<void> {
  const sync = to && (await ask("link", { account: to.id, name: to.name })).sync;
  await withProfile(async (profile) => {
    if (ownerOf(profile) !== from) return;
    const own = (await readShelves()).filter(({ account }) => account === from);
    const shelves = own.map((one) => ({ ...one, account: to?.id ?? null, name: to?.name ?? "" }));
    await commit({ profile: { ...profile, sync }, shelves });
  });
}

/** The server has taken this player in. `add` is their answer, if the form has asked already. */
export async function arrive(who: Who, add?: boolean): Promise<void> {
  stopSync();
  const profile = await readProfile();
  const earlier = ownerOf(profile);
  if (earlier !== who.id) {
    if (add ?? (await askToAdd(who, profile.sync))) await handOver(earlier, who);
    else {
      const { sync } = await ask("link", { account: who.id, name: who.name });
      await putAway(earlier, "replaced", sync);
    }
  }
  await openShelves(who.id).catch(report);
  link.value = (await readProfile()).sync;
  syncStatus.value = "syncing";
  void sync();
}

async function leave(cause: LeavingCause): Promise<void> {
  const account = link.value?.account;
  stopSync();
  if (account) await putAway(account, cause);
  link.value = null;
  syncStatus.value = "synced";
  go("/");
  openShelves(null).catch(report);
}

export async function signOut(everywhere: boolean): Promise<void> {
  markSignedOut(everywhere);
  await leave("signed-out");
  const outcome = await finishSignOut();
  if (!everywhere) return;
  if (outcome === "done") tell("All your devices are signed out.");
  else if (outcome === "later")
    warn("Only this device is signed out so far. The others follow when it reaches the server.");
  else warn("Only this device is signed out. To sign out the others, sign in and try again.");
}

/** For a player whose server or account is gone. */
export async function goOnWithoutAccount(): Promise<void> {
  markSignedOut(false);
  stopSync();
  await handOver(link.value?.account ?? null, null);
  link.value = null;
  void finishSignOut();
  await openShelves(null);
}

export async function deleteAccount(password: string): Promise<void> {
  await call("account/delete", { password });
  await leave("deleted");
}

async function followTheServer(state: typeof syncStatus.value): Promise<void> {
  const ended = typeof state === "string" ? undefined : ENDED_ELSEWHERE[state.code];
  if (!ended || !link.value) return;
  await leave(ended[0]);
  markSignedOut(false);
  void finishSignOut();
  warn(ended[1]);
}

export async function resumeAccount(): Promise<void> {
  syncStatus.subscribe((state) => void followTheServer(state).catch(report));
  void finishSignOut();
  const owner = ownerOf(await readProfile());
  // Not at a table, whose deal would change under the player's hands.
  if (location.pathname === "/" && (await readShelves()).some(({ account }) => account === owner))
    await bringBack(owner).finally(tellAllTabs);
  // A browser may clear a site's storage and keep its cookies.
  if (!owner && hasSignInCookie()) await arrive(await call("account"));
}
