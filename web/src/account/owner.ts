/** Whose device this is. One person's results never stay to reach another's account. */

import { call, type Who } from "../core/api.ts";
import { ask } from "../core/ask.ts";
import { catalog } from "../core/catalog.ts";
import { Trouble } from "../core/trouble.ts";
import { randomId } from "../core/world.ts";
import { BLANK, commit, readProfile, readSlot, withDatabase } from "../store/db.ts";
import { withProfile } from "../store/profile.ts";
import { loadSettings } from "../store/settings.ts";
import type { Shelf } from "../store/shapes.ts";
import { exportData, importData } from "../store/transfer.ts";
import { report, warn } from "../ui/notices.ts";
import { go } from "../ui/route.ts";
import { confirm } from "../ui/sheets.tsx";
import { link, sync, syncState } from "./sync.ts";

/** What stays on a shelf for the player's return. */
type Kept = "everything" | "what is not synced" | "nothing";

async function leave(kept: Kept): Promise<void> {
  await withProfile(async (profile) => {
    if (!profile.sync) return;
    const { account, name, unsent, backlog } = profile.sync;
    const slots = catalog.games.map(async ({ id }) => [
      id,
      { revision: (await readSlot(id)).revision },
    ]);
    const deals = Object.fromEntries(await Promise.all(slots));
    const withResults = kept === "everything" || unsent.length > 0 || backlog !== null;
    const shelf = { id: randomId(), account, name, file: await exportData(withResults) };
    const { settings } = await ask("unlink", { settings: profile.settings });
    await commit({
      profile: { ...BLANK, revision: profile.revision, device: randomId(), settings },
      deals,
      leaving: kept === "nothing" ? [] : [shelf],
    });
  });
  link.value = null;
  await loadSettings();
}

const readShelves = () => withDatabase((db) => db.getAll("shelves"));
const dropShelf = ({ id }: Shelf) => withDatabase((db) => db.delete("shelves", id));

/** A shelf stays until all of it is back. Returns the games whose deal has to wait. */
async function bringBack(shelf: Shelf): Promise<string[]> {
  const { busy } = await importData(new Blob([shelf.file]), () => {}, true);
  if (!busy.length) await dropShelf(shelf);
  return busy;
}

async function unshelve(account: string, name: string): Promise<void> {
  const held = await readShelves();
  const shelves = held.map(({ file, ...label }) => label);
  const { own, namesakes } = await ask("claim", { account, name, shelves });
  const question = "This device has kept what an earlier account with this name played.";
  if (namesakes.length && (await confirm("Are these yours?", question, "Bring them", "Not mine")))
    own.push(...namesakes);
  for (const shelf of held.filter(({ id }) => own.includes(id))) {
    await withDatabase((db) => db.put("shelves", { ...shelf, account }));
    await bringBack(shelf).then((busy) => {
      const later = "Your earlier one is kept, and comes back once that is over.";
      if (busy.length) warn(`A deal of ${busy.join(" and ")} is in progress here. ${later}`);
    }, report);
  }
}

/** The server has taken this player in. What was played as a guest joins their account. */
export async function arrive({ id, name }: Who): Promise<void> {
  const earlier = (await readProfile()).sync;
  if (earlier && earlier.account !== id) await leave("everything");
  await withProfile(async (profile) => {
    if (profile.sync?.account !== id)
      await commit({ profile: { ...profile, ...(await ask("link", { account: id, name })) } });
  });
  await unshelve(id, name);
  link.value = (await readProfile()).sync;
  syncState.value = "syncing";
  void sync();
}

export async function signOut(everywhere: boolean): Promise<void> {
  const synced = await sync();
  await call("account/sign-out", { everywhere }).catch((error) => {
    const gone = error instanceof Trouble && ["signed-out", "no-server"].includes(error.code);
    if (everywhere || !gone) throw error;
  });
  await leave(synced ? "what is not synced" : "everything");
  go("/");
}

export async function deleteAccount(password: string): Promise<void> {
  await call("account/delete", { password });
  const account = (await readProfile()).sync?.account;
  for (const shelf of await readShelves()) if (shelf.account === account) await dropShelf(shelf);
  await leave("nothing");
  go("/");
}

export async function resumeAccount(): Promise<void> {
  const account = (await readProfile()).sync?.account;
  // Not at a table, whose deal would change under the player's hands.
  for (const shelf of location.pathname === "/" ? await readShelves() : [])
    if (shelf.account === account) await bringBack(shelf);
  // A browser may clear a site's storage and keep its cookies.
  if (account || !document.cookie.includes("ridgeline-signed-in=1")) return;
  await arrive(await call("account"));
}
