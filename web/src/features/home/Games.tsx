/** The ways to each game's ordinary deal. */

import { pageLink } from "../../app/route.ts";
import type { Waiting } from "../../app/waiting.ts";
import { Emblem, Picture } from "../../board/Picture.tsx";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { t, tn } from "../../engine/i18n.ts";
import type { View } from "../../engine/protocol.ts";
import { setting } from "../../storage/settings.ts";
import { PadPrompt } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icons.tsx";

interface Props {
  game: GameInfo;
  deals: Waiting[];
}

function ordinaryDeal({ game, deals }: Props) {
  const view = deals.find(({ key }) => key === game.id)?.view;
  // The plain address would lead to another deal in progress, which has its own place here.
  const other = !view && deals.some(({ key }) => game.keys.includes(key));
  return { view, address: other ? `/${game.id}?ordinary` : `/${game.id}` };
}

function Tile({ game, deals }: Props) {
  const { view, address } = ordinaryDeal({ game, deals });
  return (
    <a class="tile" title={t(game.help.tagline)} {...pageLink(address, true)}>
      <Emblem cards={game.help.emblem ?? []} />
      {t(game.name)}
      {view && <small class="badge">{t("Continue")}</small>}
    </a>
  );
}

/** The deal as it was left. */
function WaitingPicture({ view }: { view: View }) {
  const onBoard = view.piles.flatMap((pile) => (pile.stacked ? [] : pile.cards));
  return <Picture cards={onBoard.map(({ x, y, card }) => [x, y, card ?? null])} whole={view} />;
}

function Game({ game, deals, first }: Props & { first: boolean }) {
  const { view, address } = ordinaryDeal({ game, deals });
  const score = view?.scored && !setting("calm") && tn("{n} point", "{n} points", view.score);
  const about = view ? [view.rules, view.title, score] : [t(game.help.tagline)];
  return (
    <a class="game" {...pageLink(address, true)} data-first={first || undefined}>
      {view ? <WaitingPicture view={view} /> : <Picture cards={game.picture} />}
      <h2>{t(game.name)}</h2>
      <span class="tagline">{about.filter(Boolean).join(" · ")}</span>
      <span class="button primary">
        <Icon name="play" />
        {view ? t("Continue") : t("Play")}
        <PadPrompt button="A" />
      </span>
    </a>
  );
}

export const LeadingGames = ({ deals }: { deals: Waiting[] }) => (
  <nav class="games" aria-label={t("Main games")}>
    {catalog.games.map(
      (game, index) =>
        !game.help.emblem && <Game key={game.id} game={game} deals={deals} first={index === 0} />,
    )}
  </nav>
);

export const MoreGames = ({ deals }: { deals: Waiting[] }) => (
  <nav class="more" aria-label={t("More games")}>
    {catalog.games.map(
      (game) => game.help.emblem && <Tile key={game.id} game={game} deals={deals} />,
    )}
  </nav>
);
