/** A day's dailies, the day streak and the next level, which the core stores with the summary. */
import { catalog, type GameInfo } from "../engine/catalog.ts";
import type { DailiesOfDay, StarsInPlay, StoredSummary, Today } from "../engine/protocol.ts";
import { readProfile, readWaitingDeal } from "./db.ts";
import { run } from "./profile.ts";
import { inProgress } from "./schema.ts";

export type Progress = DailiesOfDay & Omit<Today, "days">;

function on(date: string, today: Today | undefined): Progress | null {
  if (!Array.isArray(today?.days)) return null;
  const { days, ...journey } = today;
  const day = days.findLast((each) => each?.date <= date);
  return day?.tried ? { ...day, ...journey } : null;
}

/** The progress is null if another release made the summary, or the clock has been set back. */
export async function storedProgress(date: string) {
  const { summary, stale } = await readProfile();
  const { version, rules, today } = (summary ?? catalog.emptySummary) as StoredSummary;
  const ours = version === catalog.emptySummary.version && rules === catalog.emptySummary.rules;
  return { progress: ours ? on(date, today) : null, outdated: stale || !ours };
}

/** The stars of the dailies in progress. They have no result yet, so the summary lacks them. */
export async function starsInPlay(): Promise<StarsInPlay[]> {
  const read = async ({ id: game }: GameInfo) => {
    const { view } = await readWaitingDeal(`${game}/daily`);
    return view?.daily && view.stars && inProgress(view)
      ? [{ game, day: view.daily, stars: view.stars }]
      : [];
  };
  return (await Promise.all(catalog.games.filter((game) => game.goals).map(read))).flat();
}

export const progressFromCore = async (date: string, inPlay: StarsInPlay[]) =>
  on(date, await run("today", { today: date, inPlay }));
