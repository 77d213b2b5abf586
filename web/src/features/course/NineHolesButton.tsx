/** The way into Nine holes. */

import { useWaiting } from "../../app/waiting.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialogs } from "../../ui/dialogs.tsx";
import { tell } from "../../ui/notices.ts";
import type { GameController } from "../game/controller.ts";
import { hasCourse } from "./actions.ts";

/** Continues the course in progress, or else starts one. A game without courses has no button. */
export function NineHolesButton({
  controller,
  before,
}: {
  controller: GameController;
  /** Runs first, and says whether to go on. */
  before?: () => Promise<boolean>;
}) {
  const { game, deal } = controller;
  const course = useWaiting(game).find(({ view }) => view.course)?.view.course;
  if (!hasCourse(game)) return null;
  return (
    <Button
      icon="flag"
      label={course ? t("Continue nine holes") : t("Nine holes")}
      onClick={async () => {
        if (before && !(await before())) return;
        closeDialogs();
        const opened = (await deal.send("course")) && deal.view.value?.course;
        if (opened && !opened.scores.length) tell(opened.standing);
      }}
    />
  );
}
