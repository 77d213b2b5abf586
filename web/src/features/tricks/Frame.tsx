/** What stands around a game of tricks: the top bar, and its menu. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { Match } from "../../engine/protocol.ts";
import { openDialog } from "../../ui/dialogs.tsx";
import { TopBar } from "../game/TopBar.tsx";
import { Keys } from "../help/Help.tsx";
import { tableRules } from "../help/HouseRulesHelp.tsx";
import { MenuSheet } from "../menu/Menu.tsx";
import { RulesLine } from "./RulesLine.tsx";

interface FrameProps {
  game?: GameInfo;
  subtitle?: ComponentChildren;
  match?: Match;
  /** The rules that a lobby has chosen. */
  options?: Match["options"];
  /** The top bar's own button. */
  tool?: ComponentChildren;
  menu?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame(props: FrameProps) {
  const { game, subtitle, match, options = match?.options, tool, menu: more, children } = props;
  const menu = () => openDialog(<MenuSheet game={game}>{more}</MenuSheet>);
  useLayoutEffect(() => {
    commands.value = { ...commands.value, menu, keys: () => openDialog(<Keys game={game} />) };
    if (game) document.title = `${t(game.name)} · Ridgeline`;
  }, [game]);
  useLayoutEffect(() => {
    tableRules.value = game && options ? { game: game.id, options } : null;
    return () => {
      tableRules.value = null;
    };
  }, [game, options]);
  return (
    <div class="table tricks" data-status={match?.status}>
      <TopBar
        game={game}
        subtitle={subtitle}
        rules={match?.rules.length ? <RulesLine rules={match.rules} /> : undefined}
        menu={menu}
      >
        {tool}
      </TopBar>
      {children}
    </div>
  );
}
