/** One request about a game's waiting deals: asks the core, follows its redirects, and stores. */
import { keysInProgress } from "../../app/waiting.ts";
import { ask } from "../../engine/ask.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { randomId, randomSeed, today } from "../../engine/environment.ts";
import { AppError } from "../../engine/errors.ts";
import { t } from "../../engine/i18n.ts";
import type { Ended, Operations, Played, PlayRequest } from "../../engine/protocol.ts";
import { commit, readClock, readWaitingDeal, setAside } from "../../storage/db.ts";
import { playedGames } from "../../storage/played.ts";
import { earlierResults, recording } from "../../storage/profile.ts";
import type { Aside, Profile, WaitingDeal } from "../../storage/schema.ts";
import { isCurrent, madeNow } from "../../storage/schema.ts";
import { allWell, warn } from "../../ui/notices.ts";

export type PlayOp = {
  [Op in keyof Operations]: "waitingKey" extends keyof Operations[Op]["request"] ? Op : never;
}[keyof Operations];

/** What the caller may add to the fields that every step has. */
export type FieldsOf<Op extends PlayOp> = Partial<Operations[Op]["request"]>;

interface Stored {
  key: string;
  record: WaitingDeal;
}

/** A save that is not damaged and yet can't be read: a newer version wrote it. */
export class UnreadableSave extends AppError {
  constructor(
    cause: AppError,
    readonly key: string,
    readonly record: WaitingDeal,
  ) {
    super(cause.message, cause.code, cause.about);
  }
}

async function askWithHistory(op: PlayOp, game: GameInfo, request: PlayRequest): Promise<Played> {
  const whole = { ...request, game: game.id, id: randomId(), seed: randomSeed(), today: today() };
  const reply = await ask(op, whole);
  const earlier = await earlierResults(game.id, reply.number);
  return earlier.length ? ask(op, { ...whole, earlier }) : reply;
}

/** Stores all that it changes, or nothing. Returns the waiting deal that it has led to. */
export async function takeStep(
  game: GameInfo,
  profile: Profile,
  from: Stored,
  op: PlayOp,
  fields: PlayRequest,
): Promise<Stored & { reply: Played }> {
  const deals: Record<string, WaitingDeal> = {};
  const aside: Aside[] = [];
  // Each is read once, so that the commit checks the revision that the core's reply was based on.
  const read = { [from.key]: from.record };
  const storedAt = async (key: string) => {
    read[key] ??= await readWaitingDeal(key);
    return deals[key] ?? read[key];
  };
  let [key, clock] = [from.key, fields.clock];
  let reply: Played;
  let ended: Ended | undefined;
  let damage: string | undefined;
  const guiding = profile.guidance
    ? { guidance: profile.guidance }
    : { playedGames: await playedGames() };
  for (;;) {
    const record = await storedAt(key);
    const { settings, revealed } = profile;
    const request: PlayRequest = {
      ...fields,
      ...guiding,
      waitingKey: key,
      save: record.save,
      clock,
      settings,
      revealed,
    };
    const others: FieldsOf<"open"> =
      op === "open" ? { inProgress: await keysInProgress(game, storedAt) } : {};
    try {
      reply = await askWithHistory(op, game, { ...request, ...others });
    } catch (error) {
      if (!(error instanceof AppError) || error.about !== "save") throw error;
      if (!error.damaged("save")) throw new UnreadableSave(error, key, record);
      // Only a deal that is being opened: one on the table must not vanish under a move.
      if (record.save === undefined || (op !== "open" && key === from.key)) throw error;
      deals[key] = { revision: record.revision };
      aside.push(setAside("save", record.save));
      damage = error.message;
      continue;
    }
    const { save, view } = reply;
    ended ??= reply.ended;
    if (reply.cleared) deals[key] = { revision: record.revision };
    if (view && (reply.key || save !== record.save || !isCurrent(record))) {
      key = reply.key ?? key;
      const records = view.id === record.view?.id ? record.records : [];
      deals[key] = { revision: (await storedAt(key)).revision, save, view, ...madeNow(), records };
    }
    if (!reply.redirect) break;
    key = reply.redirect;
    clock = await readClock(key, (await storedAt(key)).view?.id);
  }
  const changed = deals[key];
  const { guidance } = reply;
  if (Object.keys(deals).length || guidance) {
    const tallied = ended && (await recording(profile, game.id, ended));
    if (tallied && changed && changed.view?.id === ended?.id)
      changed.records = [...(changed.records ?? []), ...tallied.records];
    const { change } = tallied ?? {};
    const guided = guidance && { profile: { ...(change?.profile ?? profile), guidance } };
    await commit({ ...change, ...guided, deals, aside: [...(change?.aside ?? []), ...aside] });
    allWell();
  }
  if (damage) warn(`${damage} ${t("It has been set aside, and is in your export.")}`);
  const record = changed ? { ...changed, revision: changed.revision + 1 } : await storedAt(key);
  return { reply, key, record };
}
