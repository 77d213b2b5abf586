/** Working on the profile, and again if another tab got in first. */
import { ask } from "../engine/ask.ts";
import { today } from "../engine/environment.ts";
import { AppError } from "../engine/errors.ts";
import { t } from "../engine/i18n.ts";
import { type Change, Conflict, commit, readProfile } from "./db.ts";
import { type Answer, Draft, type Fields, type StorageOp } from "./draft.ts";
import type { Profile } from "./schema.ts";
import type { Source } from "./source.ts";

export { earlierResults, heldResults } from "./results.ts";

const ATTEMPTS = 8;

export async function withProfile<T>(work: (profile: Profile) => Promise<T>): Promise<T> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const profile = await readProfile();
    try {
      return await work(profile).catch(async (error) => {
        if (!(error instanceof AppError && error.damaged("settings"))) throw error;
        await runOn(profile, "mend", {});
        throw new Conflict();
      });
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
  throw new AppError(t("Another tab keeps changing your data. Close it and try again."));
}

export async function runOn<Op extends StorageOp>(
  profile: Profile,
  op: Op,
  fields: Fields<Op>,
  source?: Source,
): Promise<Answer<Op>> {
  const draft = new Draft(profile, source);
  const answer = await draft.ask(op, fields);
  const { change } = draft;
  if (change) await commit(change);
  return answer;
}

/** Has the core work on the storage, in one transaction. */
export const run = <Op extends StorageOp>(op: Op, fields: Fields<Op>, source?: Source) =>
  withProfile((profile) => runOn(profile, op, fields, source));

/** Spares the wait when the tally is next needed. If this fails, it is done then. */
export const prepareTally = () => run("mend", {}).catch(() => {});

/** Comes before any solution is shown, so that a later win of that deal sets no records. */
export const rememberRevealed = (save: string) =>
  withProfile(async (profile) => {
    const { revealed = [] } = await ask("reviewed", { save, revealed: profile.revealed });
    await commit({ profile: { ...profile, revealed } });
  });

/** What has to be stored, together with the save, for a deal to enter the tally. */
export async function recording(
  profile: Profile,
  game: string,
  { save, outcome }: { id?: string; save?: string; outcome?: unknown },
): Promise<{ change: Change; records: string[] }> {
  const draft = new Draft(profile);
  const records = await draft.ask("record", {
    game,
    save,
    outcome,
    now: Math.max(0, Date.now()),
    date: today(),
  });
  return { change: draft.change ?? {}, records };
}
