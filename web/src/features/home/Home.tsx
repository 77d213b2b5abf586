/** The home screen: the games, and the deals that are waiting. */
import { useLayoutEffect } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { follow } from "../../app/route.ts";
import { Emblem, Picture } from "../../board/Picture.tsx";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { setting } from "../../storage/settings.ts";
import { Button, PadPrompt } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icons.tsx";
import { openSheet } from "../../ui/sheets.tsx";
import { useWaiting } from "../game/waiting.ts";
import { Help, Keys } from "../help/Help.tsx";
import { Settings } from "../settings/Settings.tsx";
import { Daily } from "../tally/Daily.tsx";
import { Tally } from "../tally/Tally.tsx";
import { InstallButton, OfflineState } from "./Install.tsx";

function Tile({ game }: { game: GameInfo }) {
  return (
    <a
      class="tile"
      href={`/${game.id}`}
      title={game.help.tagline}
      onClick={follow(`/${game.id}`, true)}
    >
      <Emblem cards={game.help.emblem ?? []} />
      {game.name}
      {useWaiting(game) && <small>Continue</small>}
    </a>
  );
}

function Game({ game, first }: { game: GameInfo; first: boolean }) {
  const view = useWaiting(game);
  const score = view?.scored && !setting("calm") ? ` · ${view.score} points` : "";
  return (
    <a
      class="game"
      href={`/${game.id}`}
      onClick={follow(`/${game.id}`, true)}
      data-first={first || undefined}
    >
      <Picture cards={game.picture} />
      <span class="about">
        <h2>{game.name}</h2>
        <span class="tagline">{view ? view.title + score : game.help.tagline}</span>
      </span>
      <span class="button primary">
        <Icon name="play" />
        {view ? "Continue" : "Play"}
        <PadPrompt button="A" />
      </span>
    </a>
  );
}

export function Home() {
  useLayoutEffect(() => {
    commands.value = { menu: () => openSheet(<Settings />), keys: () => openSheet(<Keys />) };
  }, []);
  return (
    <main class="home">
      <header>
        <img src="/icon.svg" alt="" width="64" height="64" />
        <h1>Ridgeline</h1>
        <p>A quiet card table. Free, and without ads.</p>
      </header>
      <nav class="games" aria-label="Games">
        {catalog.games.map(
          (game, index) =>
            !game.help.emblem && <Game key={game.id} game={game} first={index === 0} />,
        )}
        <div class="more">
          {catalog.games.map((game) => game.help.emblem && <Tile key={game.id} game={game} />)}
        </div>
      </nav>
      <div class="buttons">
        <Button icon="calendar" label="Daily" onClick={() => openSheet(<Daily />)} />
        <Button icon="tally" label="Tally" onClick={() => openSheet(<Tally />)} />
        <Button icon="settings" label="Settings" onClick={() => openSheet(<Settings />)} />
        <Button icon="help" label="Help" onClick={() => openSheet(<Help />)} />
        <InstallButton />
      </div>
      <OfflineState />
    </main>
  );
}
