/** Opens the sheet that chooses the next deal. It is loaded when first wanted. */

import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { dialogs, openDialog } from "../../ui/dialogs.tsx";
import { report, warn } from "../../ui/notices.ts";
import type { GameController } from "../game/controller.ts";

export const hasChoices = (game: GameInfo) =>
  catalog.settings.some((group) => group.game === game.id);

export async function chooseDeal(controller: GameController): Promise<void> {
  if (!hasChoices(controller.game) || controller.problem.value) return;
  const loaded = await import("./Chooser.tsx").catch(() =>
    warn(t("Can't load the choices. Check your connection, and reload."), "reload"),
  );
  if (!loaded || !(await controller.deal.caughtUp())) return;
  const first = await loaded.askChoices(controller, {}).catch(report);
  if (!first || controller.deal.closed || dialogs.value.length) return;
  openDialog(<loaded.Chooser controller={controller} first={first} />);
}

/** For a panel that offers the next deal. */
export const OptionsButton = ({ controller }: { controller: GameController }) =>
  hasChoices(controller.game) && (
    <Button icon="settings" label={t("Options")} bare onClick={() => chooseDeal(controller)} />
  );
