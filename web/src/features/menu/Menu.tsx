/** The part of the menu that every game has. */

import { type ComponentChildren, toChildArray } from "preact";
import { go } from "../../app/route.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { fullScreen, toggleFullScreen } from "../../ui/look.ts";
import type { GameController } from "../game/controller.ts";
import { Help } from "../help/Help.tsx";
import { Settings } from "../settings/Settings.tsx";
import { Tally } from "../tally/Tally.tsx";

export const closing = (action: () => unknown) => () => {
  closeDialog();
  action();
};

export const MenuGroup = ({ title, children }: { title: string; children: ComponentChildren }) =>
  toChildArray(children).length > 0 && (
    <div class="menu-group">
      <h3>{title}</h3>
      <div class="menu">{children}</div>
    </div>
  );

/** The game's own groups, over the places that every game leads to. */
export const MenuSheet = ({
  game,
  children,
}: {
  game?: GameInfo;
  children?: ComponentChildren;
}) => (
  <Dialog title={t("Menu")} small>
    {children}
    <div class="places">
      <Button icon="home" label={t("Home")} first onClick={() => go("/")} />
      <Button
        icon="tally"
        label={t("Statistics")}
        onClick={() => openDialog(<Tally game={game} />)}
      />
      <Button icon="settings" label={t("Settings")} onClick={() => openDialog(<Settings />)} />
      <Button icon="help" label={t("Help")} onClick={() => openDialog(<Help game={game} />)} />
      {document.fullscreenEnabled && (
        <span class="cramped">
          <Button
            icon={fullScreen.value ? "shrink" : "expand"}
            label={fullScreen.value ? t("Leave full screen") : t("Full screen")}
            onClick={closing(toggleFullScreen)}
          />
        </span>
      )}
    </div>
  </Dialog>
);

/** The way back from the rules that a link brought, which New game would keep. */
export const OwnRulesButton = ({ controller }: { controller: GameController }) =>
  controller.deal.view.value?.linkedRules ? (
    <Button
      icon="plus"
      label={t("New deal with my rules")}
      onClick={closing(() => controller.dealAgain("new", { bySettings: true }))}
    />
  ) : null;
