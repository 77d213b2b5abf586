/** The panel of a solitaire that is not being played: Play, Paused, or a problem. */

import { Picture } from "../../board/Picture.tsx";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { NineHolesButton } from "../course/NineHolesButton.tsx";
import { Panel, Problem } from "../game/Panels.tsx";
import { Help } from "../help/Help.tsx";
import { OptionsButton } from "./chooseDeal.tsx";
import type { SolitaireController } from "./controller.ts";

export function IdlePanel({ controller }: { controller: SolitaireController }) {
  const { game, problem, opened, deal } = controller;
  if (controller.replays.current.value) return null;
  if (problem.value) return <Problem controller={controller} problem={problem.value} />;
  if (deal.view.value?.paused) {
    return (
      <Panel title={t("Paused")} place="over">
        <p>{t("The cards are hidden and the clock is stopped.")}</p>
        <div class="buttons">
          <Button
            icon="play"
            label={t("Resume")}
            pad="A"
            primary
            first
            onClick={() => deal.send("resume")}
          />
        </div>
      </Panel>
    );
  }
  if (deal.view.value || !opened.value) return null;
  return (
    <Panel title={t("Ready to play?")} place="over">
      <Picture cards={game.picture} />
      <p>{t(game.help.tagline)}</p>
      <div class="buttons">
        <Button icon="help" label={t("Rules")} onClick={() => openDialog(<Help game={game} />)} />
        <NineHolesButton controller={controller} />
        <Button
          icon="play"
          label={t("Play")}
          pad="A"
          primary
          first
          onClick={() => controller.dealAgain("new")}
        />
        <OptionsButton controller={controller} />
      </div>
    </Panel>
  );
}
