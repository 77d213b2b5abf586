/** The ways into a review, and its place on the table. */

import { t } from "../../engine/i18n.ts";
import { run } from "../../storage/profile.ts";
import { Button } from "../../ui/controls.tsx";
import { confirm, openDialog } from "../../ui/dialogs.tsx";
import { report } from "../../ui/notices.ts";
import { Tally } from "../tally/Tally.tsx";
import type { Replay, Replays } from "./replay.ts";

/** For the save of a deal that has ended. */
export function openReview(replays: Replays, save: string): void {
  void replays.review(save);
}

/** A review shows the hidden cards, so the deal on the table has to end first. */
export async function reviewDeal(replays: Replays): Promise<void> {
  const { deal } = replays;
  if (!(await deal.caughtUp())) return;
  const warning = deal.view.value?.reviewWarning;
  if (warning && !(await confirm(t("End this deal?"), warning, t("Review it"), t("Keep playing"))))
    return;
  const ended = deal.view.value?.final || (await deal.send("reviewed"));
  if (ended && !deal.closed && deal.save) openReview(replays, deal.save);
}

/** A deal of the tally, by the id of its result. The deal on the table waits. */
export async function reviewPastDeal(replays: Replays, id: string): Promise<void> {
  const { game } = replays.deal;
  const found = await run("pastDeal", { id, game: game.id }).catch(report);
  if (!found) return;
  await replays.review(found.save, {
    note: found.note,
    back: { name: t("Close review"), open: () => openDialog(<Tally game={game} />) },
    address: `/${game.id}?review=${id}`,
  });
}

interface Props {
  replays: Replays;
  replay: Replay;
}

export const LeaveButton = ({ replays, replay }: Props) => (
  <Button
    icon={replay.study ? "close" : "left"}
    label={replay.back?.name ?? t("Close review")}
    onClick={() => replays.leave()}
  />
);

export const ReplayPanel = ({ replays, replay }: Props) =>
  replays.code && <replays.code.ReviewPanel key={replay} replays={replays} replay={replay} />;
