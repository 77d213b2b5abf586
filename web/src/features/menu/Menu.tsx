/** The part of the menu that every game has. */

import type { ComponentChildren } from "preact";
import { go } from "../../app/route.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { fullScreen, toggleFullScreen } from "../../ui/look.ts";
import type { GameController } from "../game/controller.ts";
import { Help, Keys } from "../help/Help.tsx";
import { Settings } from "../settings/Settings.tsx";
import { Tally } from "../tally/Tally.tsx";

export const closing = (action: () => unknown) => () => {
  closeDialog();
  action();
};

/** What every game's menu has, around its own buttons. */
export const MenuSheet = ({
  game,
  children,
}: {
  game?: GameInfo;
  children?: ComponentChildren;
}) => (
  <Dialog title={t("Menu")} small>
    <div class="menu">
      <Button icon="home" label={t("All games")} first onClick={() => go("/")} />
      <Button
        icon="settings"
        label={t("Settings")}
        onClick={() => openDialog(<Settings game={game} />)}
      />
      <Button icon="tally" label={t("Tally")} onClick={() => openDialog(<Tally game={game} />)} />
      <Button icon="help" label={t("Help")} onClick={() => openDialog(<Help game={game} />)} />
      {children}
      <Button icon="keys" label={t("Controls")} onClick={() => openDialog(<Keys game={game} />)} />
      {document.fullscreenEnabled && (
        <Button
          icon={fullScreen.value ? "shrink" : "expand"}
          label={fullScreen.value ? t("Leave full screen") : t("Full screen")}
          onClick={closing(toggleFullScreen)}
        />
      )}
    </div>
  </Dialog>
);

/** The way back from the rules that a link brought, which New game would keep. */
export const OwnRulesButton = ({ controller }: { controller: GameController }) =>
  controller.deal.view.value?.linkedRules ? (
    <Button
      icon="plus"
      label={t("Deal by my rules")}
      onClick={closing(() => controller.dealAgain("new", { bySettings: true }))}
    />
  ) : null;
