/** Chooses the game that a dialog is about. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { catalog, type GameInfo, gameInfo } from "../engine/catalog.ts";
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
          label="Game"
          choices={(props.games ?? catalog.games).map(({ id, name }) => [id, name])}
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
