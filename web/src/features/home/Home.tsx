/** The home screen: the games, and the deals that are waiting. */

import { useLayoutEffect } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { follow } from "../../app/route.ts";
import { addressOf, useWaiting } from "../../app/waiting.ts";
import { Emblem, Picture } from "../../board/Picture.tsx";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { t, tn } from "../../engine/i18n.ts";
import type { View } from "../../engine/protocol.ts";
import { setting } from "../../storage/settings.ts";
import { Button, PadPrompt } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { Icon } from "../../ui/icons.tsx";
import { Help, Keys } from "../help/Help.tsx";
import { Settings } from "../settings/Settings.tsx";
import { Daily } from "../tally/Daily.tsx";
import { Tally } from "../tally/Tally.tsx";
import { InstallButton, OfflineState } from "./Install.tsx";

/** Continue leads to the ordinary deal in progress, or else to another kind. */
function useContinue(game: GameInfo) {
  const [waiting] = useWaiting(game);
  return { view: waiting?.view, address: addressOf(waiting?.key ?? game.id) };
}

function Tile({ game }: { game: GameInfo }) {
  const { view, address } = useContinue(game);
  return (
    <a class="tile" href={address} title={t(game.help.tagline)} onClick={follow(address, true)}>
      <Emblem cards={game.help.emblem ?? []} />
      {t(game.name)}
      {view && <small>{t("Continue")}</small>}
    </a>
  );
}

/** The deal as it was left. */
function WaitingPicture({ view }: { view: View }) {
  const onBoard = view.piles.flatMap((pile) => (pile.stacked ? [] : pile.cards));
  return <Picture cards={onBoard.map(({ x, y, card }) => [x, y, card ?? null])} whole={view} />;
}

function Game({ game, first }: { game: GameInfo; first: boolean }) {
  const { view, address } = useContinue(game);
  const score = view?.scored && !setting("calm") && tn("{n} point", "{n} points", view.score);
  const about = view ? [view.rules, view.title, score] : [t(game.help.tagline)];
  return (
    <a class="game" href={address} onClick={follow(address, true)} data-first={first || undefined}>
      {view ? <WaitingPicture view={view} /> : <Picture cards={game.picture} />}
      <span class="about">
        <h2>{t(game.name)}</h2>
        <span class="tagline">{about.filter(Boolean).join(" · ")}</span>
      </span>
      <span class="button primary">
        <Icon name="play" />
        {view ? t("Continue") : t("Play")}
        <PadPrompt button="A" />
      </span>
    </a>
  );
}

export function Home() {
  useLayoutEffect(() => {
    commands.value = { menu: () => openDialog(<Settings />), keys: () => openDialog(<Keys />) };
  }, []);
  return (
    <main class="home">
      <header>
        <img src="/icon.svg" alt="" width="64" height="64" />
        <h1>Ridgeline</h1>
        <p>{t("A quiet card table. Free, and without ads.")}</p>
      </header>
      <nav class="games" aria-label={t("Games")}>
        {catalog.games.map(
          (game, index) =>
            !game.help.emblem && <Game key={game.id} game={game} first={index === 0} />,
        )}
        <div class="more">
          {catalog.games.map((game) => game.help.emblem && <Tile key={game.id} game={game} />)}
        </div>
      </nav>
      <div class="buttons">
        <Button icon="calendar" label={t("Daily")} onClick={() => openDialog(<Daily />)} />
        <Button icon="tally" label={t("Tally")} onClick={() => openDialog(<Tally />)} />
        <Button icon="settings" label={t("Settings")} onClick={() => openDialog(<Settings />)} />
        <Button icon="help" label={t("Help")} onClick={() => openDialog(<Help />)} />
        <InstallButton />
      </div>
      <OfflineState />
    </main>
  );
}
