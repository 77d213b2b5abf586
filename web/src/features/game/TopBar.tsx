/** The bar above every game. */

import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { changeSetting, setting } from "../../storage/settings.ts";
import { Button } from "../../ui/controls.tsx";
import { fullScreen, toggleFullScreen } from "../../ui/look.ts";

interface TopBarProps {
  game?: GameInfo;
  subtitle?: ComponentChildren;
  /** The options that the deal is played under. */
  rules?: ComponentChildren;
  menu(): void;
  figures?: ComponentChildren;
  /** The game's own buttons. */
  children?: ComponentChildren;
}

export function TopBar({ game, subtitle, rules, menu, figures, children }: TopBarProps) {
  const sound = setting("sound") === true;
  return (
    <header class="top-bar">
      <Button icon="menu" label={t("Menu")} pad="≡" bare onClick={menu} />
      <div class="title">
        <h1>{game ? t(game.name) : "Ridgeline"}</h1>
        <p>{subtitle}</p>
      </div>
      {rules && <p class="rules-in-force">{rules}</p>}
      {figures}
      <div class="tools">
        <span class="roomy">
          <Button
            icon={sound ? "sound" : "muted"}
            label={sound ? t("Mute") : t("Unmute")}
            bare
            onClick={() => changeSetting("sound", !sound)}
          />
          {document.fullscreenEnabled && (
            <Button
              icon={fullScreen.value ? "shrink" : "expand"}
              label={fullScreen.value ? t("Leave full screen") : t("Full screen")}
              bare
              onClick={toggleFullScreen}
            />
          )}
        </span>
        {children}
      </div>
    </header>
  );
}
