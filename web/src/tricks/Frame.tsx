/** What stands around a game of tricks: the top bar, and its menu. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameInfo } from "../core/catalog.ts";
import type { Match } from "../core/protocol.ts";
import { commands } from "../input/commands.ts";
import { Keys } from "../screens/Help.tsx";
import { MenuSheet } from "../screens/Menu.tsx";
import { TopBar } from "../screens/TopBar.tsx";
import { openSheet } from "../ui/sheets.tsx";

interface FrameProps {
  game?: GameInfo;
  subtitle?: ComponentChildren;
  match?: Match;
  /** The top bar's own button. */
  tool?: ComponentChildren;
  menu?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ game, subtitle, match, tool, menu: more, children }: FrameProps) {
  const menu = () => openSheet(<MenuSheet game={game}>{more}</MenuSheet>);
  useLayoutEffect(() => {
    commands.value = { ...commands.value, menu, keys: () => openSheet(<Keys game={game} />) };
    if (game) document.title = `${game.name} · Ridgeline`;
  }, [game]);
  return (
    <div class="table tricks" data-status={match?.status}>
      <TopBar game={game} subtitle={subtitle} rules={match?.rules} menu={menu}>
        {tool}
      </TopBar>
      {children}
    </div>
  );
}
