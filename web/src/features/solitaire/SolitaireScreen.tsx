/** The table, with its bars and the panels that come and go around it. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import type { Route } from "../../app/route.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { LeaveButton, ReplayPanel } from "../analysis/Review.tsx";
import { TopBar } from "../game/TopBar.tsx";
import { Keys } from "../help/Help.tsx";
import { RivalBar } from "./ChallengeParts.tsx";
import { chooseDeal, hasChoices } from "./chooseDeal.tsx";
import { SolitaireController } from "./controller.ts";
import { EndCard, showsEnd } from "./EndCard.tsx";
import { Figures } from "./Figures.tsx";
import { Goals } from "./Goals.tsx";
import { GuidedSteps } from "./GuidedSteps.tsx";
import { IdlePanel } from "./IdlePanel.tsx";
import { LevelTools } from "./LevelButtons.tsx";
import { SolitaireMenu } from "./SolitaireMenu.tsx";
import { keepToastsClear } from "./toastPosition.ts";

function setCommands(controller: SolitaireController): void {
  commands.value = {
    // Between rounds there is nothing to draw, and the same key starts the next.
    draw: () =>
      controller.view.value || controller.replays.current.value
        ? controller.draw()
        : controller.opened.value && controller.dealAgain("new"),
    digit: (digit) => controller.digit(digit),
    hint: () => controller.hints.give(),
    undo: () => controller.undo(),
    pause: () => controller.togglePause(),
    newGame: () => controller.dealAgain("new"),
    options: () => chooseDeal(controller),
    menu: () => controller.cancel() || openDialog(<SolitaireMenu controller={controller} />),
    keys: () => openDialog(<Keys game={controller.game} />),
  };
}

interface TopProps {
  game: GameInfo;
  controller: SolitaireController | null;
}

const NewGame = ({ game, controller }: TopProps) => (
  <span class={hasChoices(game) ? "joined" : undefined}>
    <Button
      icon="plus"
      label={t("New game")}
      dim={Boolean(controller?.problem.value)}
      onClick={() => controller?.dealAgain("new")}
    />
    {hasChoices(game) && (
      <Button
        icon="settings"
        label={t("New game options")}
        pad="RB"
        bare
        dim={Boolean(controller?.problem.value)}
        onClick={() => controller && chooseDeal(controller)}
      />
    )}
  </span>
);

const Top = ({ game, controller }: TopProps) => (
  <TopBar
    game={game}
    subtitle={controller?.view.value?.title}
    rules={controller?.view.value?.rules}
    menu={() => {
      controller?.cancel();
      commands.value.menu?.();
    }}
    figures={controller && <Figures controller={controller} />}
  >
    {controller?.replays.current.value ? (
      <LeaveButton replays={controller.replays} replay={controller.replays.current.value} />
    ) : controller?.deal.view.value?.level ? (
      <LevelTools controller={controller} />
    ) : (
      <NewGame game={game} controller={controller} />
    )}
  </TopBar>
);

function Actions({ controller }: { controller: SolitaireController }) {
  const view = controller.deal.view.value;
  const replay = controller.replays.current.value;
  if (replay) return <ReplayPanel replays={controller.replays} replay={replay} />;
  if (!view || view.final) return null;
  return (
    <div class="actions">
      <Button
        icon="undo"
        label={t("Undo")}
        pad="B"
        dim={!view.canUndo}
        primary={view.status === "stuck" && !view.level && !view.stars}
        onClick={() => controller.undo()}
      />
      {controller.game.coached && (
        <Button
          icon="hint"
          label={t("Hint")}
          pad="Y"
          dim={view.paused}
          onClick={() => controller.hints.give()}
        />
      )}
      <Button
        icon="pause"
        label={t("Pause")}
        dim={view.paused}
        onClick={() => controller.togglePause()}
      />
    </div>
  );
}

export function SolitaireScreen({ game, route }: { game: GameInfo; route: Route }) {
  const board = useRef<HTMLDivElement>(null);
  const current = useSignal<SolitaireController | null>(null);
  useLayoutEffect(() => {
    if (!board.current) return;
    const controller = new SolitaireController(game, board.current);
    current.value = controller;
    setCommands(controller);
    void controller.open(route);
    const stopPlacing = keepToastsClear(controller.presenter);
    return () => {
      stopPlacing();
      controller.close();
    };
  }, []);
  const controller = current.value;
  const view = controller?.deal.view.value;
  const shown = controller?.view.value;
  const replaying = Boolean(controller?.replays.current.value);
  const hasGoals = Boolean(shown?.goals.length);
  // The end card shows them itself.
  const goalsInSight = controller && shown && hasGoals && !showsEnd(controller);
  return (
    <div
      class={replaying ? "table solitaire reviewing" : "table solitaire"}
      data-status={view?.status}
      data-stars={hasGoals ? shown?.stars : undefined}
    >
      <Top game={game} controller={controller} />
      {controller && view?.challenge && !view.final && !replaying && (
        <RivalBar key={view.id} controller={controller} />
      )}
      <main class={goalsInSight ? "felt with-goals" : "felt"}>
        {goalsInSight && <Goals view={shown} />}
        <div class="board" ref={board} />
        {controller && !replaying && <GuidedSteps controller={controller} />}
        {controller && <IdlePanel controller={controller} />}
        {controller && <EndCard controller={controller} />}
        {controller && <Actions controller={controller} />}
        {controller && <Busy controller={controller} />}
      </main>
    </div>
  );
}

/** Shows, after a moment, that input is waiting for the core. */
const Busy = ({ controller }: { controller: SolitaireController }) => (
  <div
    class="waiting"
    data-busy={String(controller.deal.busy.value || controller.hints.pending.value !== null)}
  />
);
