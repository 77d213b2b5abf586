/** What a player can do with a course of Nine holes. Whatever costs the course asks first. */
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { confirm } from "../../ui/dialogs.tsx";
import type { DealQueue } from "../game/dealQueue.ts";

export const hasCourse = (game: GameInfo) => game.keys.includes(`${game.id}/course`);

async function agreesToLose(deal: DealQueue, question: string, yes: string): Promise<boolean> {
  if (!(await deal.caughtUp())) return false;
  const view = deal.view.value;
  if (!view?.course?.inProgress) return Boolean(view?.course);
  const cost = view.atStake
    ? t("This course will not be finished, and the hole in progress will count as a loss.")
    : t("This course will not be finished.");
  if (!(await confirm(question, cost, yes, t("Keep playing")))) return false;
  // Closing the question catches up with other tabs, which may have moved on to another course.
  return (await deal.caughtUp()) && deal.view.value?.course?.id === view.course.id;
}

export async function restartCourse(deal: DealQueue): Promise<void> {
  if (await agreesToLose(deal, t("Start over with nine new deals?"), t("Start over")))
    await deal.send("course", { replace: true });
}

export async function giveUpCourse(deal: DealQueue): Promise<void> {
  if (!(await agreesToLose(deal, t("Give up this course?"), t("Give up")))) return;
  if (await deal.send("giveUpCourse")) await deal.send("open");
}
