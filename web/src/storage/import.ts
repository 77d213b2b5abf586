/** Merging an export or a stash into this device. */
import { catalog } from "../engine/catalog.ts";
import { AppError } from "../engine/errors.ts";
import { t } from "../engine/i18n.ts";
import type { Imported } from "../engine/protocol.ts";
import { withDatabase } from "./db.ts";
import { prepareTally, run, runOn, withProfile } from "./profile.ts";
import { loadSettings } from "./settings.ts";
import { Source } from "./source.ts";
import { contentsOf, readStashes } from "./stashes.ts";

/** Unlike `Blob.text`, a FileReader follows a byte order mark, as Windows editors write it. */
const textOf = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

export async function readJson(file: Blob): Promise<unknown> {
  const { limit } = catalog.export;
  if (file.size > limit)
    throw new AppError(t("The file is larger than the limit of {size} MB.", { size: limit / 1e6 }));
  const text = await textOf(file);
  if (!text.trim()) throw new AppError(t("The file is empty."));
  try {
    return JSON.parse(text);
  } catch {
    throw new AppError(t("The file is cut off, or is not the JSON file that Ridgeline exports."));
  }
}

export async function importFile(
  file: unknown,
  { bringBack, progress }: { bringBack?: boolean; progress?: (part: number) => void } = {},
): Promise<Imported> {
  const source = new Source(file, (list, part) => list === "results" && progress?.(part));
  const imported = await run("import", { bringBack }, source);
  await loadSettings();
  await prepareTally();
  return imported;
}

/** Opens the stashes of whoever has the device. Returns the games whose deal has to wait. */
export async function openStashes(owner: string | null): Promise<string[]> {
  const busy = new Set<string>();
  for (const { id } of (await readStashes()).filter(({ account }) => account === owner)) {
    await withProfile(async (profile) => {
      // Another tab may have opened or erased it.
      const stored = await withDatabase((db) => db.get("shelves", id));
      if (!stored) return;
      const { account, name, seats, revealed } = stored;
      const source = new Source({ ...contentsOf(stored), seats });
      const stash = { id, account, name, revealed };
      for (const game of (await runOn(profile, "import", { stash }, source)).busy) busy.add(game);
    });
    await loadSettings();
    await prepareTally();
  }
  return [...busy];
}
