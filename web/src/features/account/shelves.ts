/** Shelves: a player's data, put out of sight until that player is back. */
import { ask } from "../../engine/ask.ts";
import { catalog } from "../../engine/catalog.ts";
import { randomId } from "../../engine/environment.ts";
import type { Leaving, LeavingCause } from "../../engine/protocol.ts";
import { BLANK, commit, readSlot, withDatabase } from "../../storage/db.ts";
import { dealsOnly, importFile, readOwnData } from "../../storage/exportImport.ts";
import { heldResults, resultsAfter, withProfile } from "../../storage/profile.ts";
import { type ExportFile, ownerOf, type Profile, type Shelf } from "../../storage/schema.ts";
import { loadSettings } from "../../storage/settings.ts";

const CORE_PATIENCE_MS = 1000;

export const readShelves = () => withDatabase((db) => db.getAll("shelves"));
export const eraseShelf = ({ id }: Shelf) => commit({ dropShelves: [id] });
export const contentsOf = (shelf: Shelf): ExportFile => JSON.parse(shelf.file);

/** A sign-out doesn't wait for the core. Without its answer, everything is kept. */
async function whatStays(profile: Profile, cause: LeavingCause): Promise<Leaving> {
  const { sync, settings, reset } = profile;
  const answer = ask("leave", { cause, sync, settings, reset });
  if (cause === "deleted") return answer;
  const all = { unsent: [], backlog: { order: 0, id: "" }, settings, reset: reset ?? {} };
  const everything = { settings: null, shelf: { account: ownerOf(profile), ...all } };
  const late = new Promise<Leaving>((done) => setTimeout(done, CORE_PATIENCE_MS, everything));
  return Promise.race([answer.catch(() => everything), late]);
}

async function fill(profile: Profile, kept: Leaving["shelf"]): Promise<Shelf[]> {
  const { account, unsent, backlog, settings, reset } = kept;
  const { deals, aside } = await readOwnData("to put away");
  const listed = [
    ...(await heldResults(unsent)),
    ...(backlog ? await resultsAfter(backlog, 2 ** 32 - 1) : []),
  ];
  const results = [...new Map(listed.map((result) => [result.id, result])).values()];
  const seats = await withDatabase((db) => db.getAll("seats"));
  const revealed = profile.revealed ?? [];
  const parts = [deals, aside, results, seats, revealed, Object.keys(reset)];
  if (!settings && parts.every((part) => part.length === 0)) return [];
  const file = JSON.stringify({ ...dealsOnly(deals), aside, results, settings, reset });
  const name = account ? (profile.sync?.name ?? "") : "";
  return [{ id: randomId(), account, name, file, seats, revealed }];
}

/** A deleted account leaves only its games in progress, to whoever uses the device. */
const disowned = (shelf: Shelf): Shelf => ({
  ...shelf,
  account: null,
  name: "",
  file: JSON.stringify(dealsOnly(contentsOf(shelf).deals)),
});

/** Empties the device, if `owner` still has it, and hands it to `next`. One transaction. */
export async function putAway(
  owner: string | null,
  cause: LeavingCause,
  next: Profile["sync"] = null,
): Promise<void> {
  await withProfile(async (profile) => {
    if (ownerOf(profile) !== owner) return;
    const slots = catalog.games.map(async ({ id }) => [
      id,
      { revision: (await readSlot(id)).revision },
    ]);
    const deals = Object.fromEntries(await Promise.all(slots));
    const { settings, shelf } = await whatStays(profile, cause);
    let shelves = await fill(profile, shelf);
    if (cause === "deleted") {
      const earlier = (await readShelves()).filter(({ account }) => account === owner);
      shelves = [...shelves, ...earlier].map(disowned);
    }
    await commit({
      profile: { ...BLANK, revision: profile.revision, device: randomId(), settings, sync: next },
      deals,
      empty: true,
      shelves,
    });
  });
  await loadSettings();
}

/** Opens the shelves of whoever has the device. Returns the games whose deal has to wait. */
export async function bringBack(owner: string | null): Promise<string[]> {
  const busy: string[] = [];
  for (const shelf of await readShelves()) {
    if (shelf.account !== owner) continue;
    busy.push(...(await importFile(contentsOf(shelf), { shelf })).busy);
  }
  return busy;
}
