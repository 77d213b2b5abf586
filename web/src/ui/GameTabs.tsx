/** Chooses the game that a dialog is about. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { catalog, type GameInfo, gameInfo } from "../engine/catalog.ts";
import { t } from "../engine/i18n.ts";
import { Choices } from "./controls.tsx";

export function GameTabs(props: {
  game?: GameInfo;
  games?: GameInfo[];
  show: (game: GameInfo) => ComponentChildren;
}) {
  const chosen = useSignal(props.game ?? catalog.games[0]);
  return (
    <>
      <div class="game-tabs">
        <Choices
          label={t("Game")}
          choices={(props.games ?? catalog.games).map(({ id, name }) => [id, t(name)])}
          value={chosen.value?.id}
          onChange={(id) => {
            chosen.value = gameInfo(id);
          }}
        />
      </div>
      {chosen.value && props.show(chosen.value)}
    </>
  );
}
