/** The table, with its bars and the panels that come and go around it. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import type { Route } from "../../app/route.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { Button } from "../../ui/controls.tsx";
import { openSheet } from "../../ui/sheets.tsx";
import { ReplayBar } from "../analysis/Review.tsx";
import { Interlude } from "../game/Panels.tsx";
import { TopBar } from "../game/TopBar.tsx";
import { Keys } from "../help/Help.tsx";
import { Menu } from "../menu/Menu.tsx";
import { SolitaireController, sitting } from "./controller.ts";
import { EndCard } from "./EndCard.tsx";
import { Figures } from "./Figures.tsx";
import { keepToastsClear } from "./toastPosition.ts";

function takeCommands(table: SolitaireController): void {
  commands.value = {
    // Between rounds there is nothing to draw, and the same key starts the next.
    draw: () => (table.view.value ? table.draw() : table.opened.value && table.dealAgain("new")),
    digit: (digit) => table.digit(digit),
    hint: () => table.study.value || table.hints.give(),
    undo: () => table.undo(),
    pause: () => table.togglePause(),
    newGame: () => table.dealAgain("new"),
    menu: () => table.cancel() || openSheet(<Menu table={table} />),
    keys: () => openSheet(<Keys game={table.game} />),
  };
}

const Top = ({ game, table }: { game: GameInfo; table: SolitaireController | null }) => (
  <TopBar
    game={game}
    subtitle={table?.view.value?.title}
    rules={table?.view.value?.rules}
    menu={() => {
      table?.cancel();
      commands.value.menu?.();
    }}
    figures={table && <Figures table={table} />}
  >
    <Button
      icon="plus"
      label="New game"
      dim={Boolean(table?.problem.value)}
      onClick={() => table?.dealAgain("new")}
    />
  </TopBar>
);

function Actions({ table }: { table: SolitaireController }) {
  const view = table.deal.view.value;
  if (table.study.value) return <ReplayBar table={table} study={table.study.value} />;
  if (!view || view.final) return null;
  return (
    <div class="actions">
      <Button
        icon="undo"
        label="Undo"
        pad="B"
        dim={!view.canUndo}
        primary={view.status === "stuck"}
        onClick={() => table.undo()}
      />
      {table.game.coached && (
        <Button
          icon="hint"
          label="Hint"
          pad="Y"
          dim={view.paused}
          onClick={() => table.hints.give()}
        />
      )}
      <Button icon="pause" label="Pause" dim={view.paused} onClick={() => table.togglePause()} />
    </div>
  );
}

export function SolitaireScreen({ game, route }: { game: GameInfo; route: Route }) {
  const board = useRef<HTMLDivElement>(null);
  const here = useSignal<SolitaireController | null>(null);
  useLayoutEffect(() => {
    if (!board.current) return;
    const table = new SolitaireController(game, board.current);
    here.value = sitting.value = table;
    takeCommands(table);
    void table.open(route);
    const stopPlacing = keepToastsClear(table.stage);
    return () => {
      stopPlacing();
      table.close();
      if (sitting.value === table) sitting.value = null;
    };
  }, []);
  const table = here.value;
  const view = table?.deal.view.value;
  return (
    <div class="table solitaire" data-status={view?.status}>
      <Top game={game} table={table} />
      <main class="felt">
        <div class="board" ref={board} />
        {table && <Interlude table={table} />}
        {table && <EndCard table={table} />}
        {table && <Actions table={table} />}
        {table && <Busy table={table} />}
      </main>
    </div>
  );
}

/** Shows, after a moment, that input is waiting for the core. */
const Busy = ({ table }: { table: SolitaireController }) => (
  <div
    class="waiting"
    data-busy={String(table.deal.busy.value || table.hints.thinking.value !== null)}
  />
);
