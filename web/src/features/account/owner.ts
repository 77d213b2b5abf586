/** Whose device this is. Nothing joins an account unless the player says so. */

import { go } from "../../app/route.ts";
import { gameInfo } from "../../engine/catalog.ts";
import { randomId } from "../../engine/environment.ts";
import { listed, N_, t } from "../../engine/i18n.ts";
import type { LeaveRequest, Who, Writes } from "../../engine/protocol.ts";
import { call } from "../../engine/routes.ts";
import { BLANK, commit, readProfile, tellAllTabs } from "../../storage/db.ts";
import { Draft } from "../../storage/draft.ts";
import { openStashes } from "../../storage/import.ts";
import { run, withProfile } from "../../storage/profile.ts";
import { ownerOf, type Profile } from "../../storage/schema.ts";
import { loadSettings } from "../../storage/settings.ts";
import { readStashes } from "../../storage/stashes.ts";
import { report, tell, warn } from "../../ui/notices.ts";
import { askToAdd } from "./AskToAdd.tsx";
import { finishSignOut, hasSignInCookie, markSignedOut } from "./cookie.ts";
import { post } from "./routes.ts";
import { signedIn, stopSync, sync, syncStatus } from "./sync.ts";

type Cause = LeaveRequest["cause"];

const CORE_PATIENCE_MS = 1000;
const ENDED_ELSEWHERE: Record<string, [Cause, string]> = {
  revoked: [
    "signed-out",
    N_("This device has been signed out from another. Sign in to see your data."),
  ],
  deleted: ["deleted", N_("The account has been deleted, so its results have left this device.")],
};

export const namesOf = (games: string[]) => listed(games.map((id) => t(gameInfo(id)?.name ?? id)));

async function bringBack(owner: string | null): Promise<void> {
  const busy = await openStashes(owner).finally(tellAllTabs);
  if (!busy.length) return;
  warn(
    t(
      "A deal of {games} is in progress here. Your earlier one is kept, and comes back once that is over.",
      { games: namesOf(busy) },
    ),
  );
}

/** The server has taken this player in. `add` is their answer, if the form has asked already. */
export async function finishSignIn(who: Who, add?: boolean): Promise<void> {
  stopSync();
  const profile = await readProfile();
  const [owner, to] = [ownerOf(profile), { id: who.id, name: who.name }];
  if (owner !== who.id) {
    if (add ?? (await askToAdd(who, profile.sync))) await run("handOver", { owner, to });
    else await run("leave", { owner, to, cause: "replaced", device: randomId() });
    await loadSettings();
  }
  await bringBack(who.id).catch(report);
  signedIn.value = (await readProfile()).sync;
  syncStatus.value = "syncing";
  void sync();
}

const stashEverything = ({ sync, settings, reset }: Profile): Writes => ({
  stash: {
    account: sync?.account ?? null,
    name: sync?.name ?? "",
    parts: ["deals", "aside", "finished", "seats", "revealed", "challenges"],
    results: [],
    after: { order: 0, id: "" },
    settings,
    reset: reset ?? {},
  },
  profile: { ...BLANK, device: randomId() },
});

/** A sign-out doesn't wait for the core. Without its answer, everything goes into the stash. */
const signOutOnDevice = (owner: string) =>
  withProfile(async (profile) => {
    if (ownerOf(profile) !== owner) return;
    let draft = new Draft(profile);
    const asked = draft.ask("leave", { owner, cause: "signed-out", device: randomId() });
    const late = new Promise((_, reject) => setTimeout(reject, CORE_PATIENCE_MS));
    await Promise.race([asked, late]).catch(() => {
      draft = new Draft(profile);
      return draft.write(stashEverything(profile));
    });
    await commit(draft.change ?? {});
  });

async function leave(cause: Cause): Promise<void> {
  const owner = signedIn.value?.account;
  stopSync();
  if (owner && cause === "signed-out") await signOutOnDevice(owner);
  else if (owner) await run("leave", { owner, cause, device: randomId() });
  await loadSettings();
  signedIn.value = null;
  syncStatus.value = "synced";
  go("/");
  bringBack(null).catch(report);
}

export async function signOut(everywhere: boolean): Promise<void> {
  markSignedOut(everywhere);
  await leave("signed-out");
  const outcome = await finishSignOut();
  if (!everywhere) return;
  if (outcome === "done") tell(t("All your devices are signed out."));
  else if (outcome === "later")
    warn(t("Only this device is signed out so far. The others follow when it reaches the server."));
  else warn(t("Only this device is signed out. To sign out the others, sign in and try again."));
}

/** For a player whose server or account is gone. */
export async function goOnWithoutAccount(): Promise<void> {
  markSignedOut(false);
  stopSync();
  await run("handOver", { owner: signedIn.value?.account ?? null });
  signedIn.value = null;
  void finishSignOut();
  await bringBack(null);
}

export async function deleteAccount(password: string): Promise<void> {
  await post("account/delete", { password });
  await leave("deleted");
}

async function followTheServer(state: typeof syncStatus.value): Promise<void> {
  const ended = typeof state === "string" ? undefined : ENDED_ELSEWHERE[state.code];
  if (!ended || !signedIn.value) return;
  await leave(ended[0]);
  markSignedOut(false);
  void finishSignOut();
  warn(t(ended[1]));
}

export async function resumeAccount(): Promise<void> {
  syncStatus.subscribe((state) => void followTheServer(state).catch(report));
  void finishSignOut();
  const owner = ownerOf(await readProfile());
  // Not at a table, whose deal would change under the player's hands.
  if (location.pathname === "/" && (await readStashes()).some(({ account }) => account === owner))
    await openStashes(owner).finally(tellAllTabs);
  // A browser may clear a site's storage and keep its cookies.
  if (!owner && hasSignInCookie()) await finishSignIn(await call("account"));
}
