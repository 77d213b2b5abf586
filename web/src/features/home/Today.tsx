/** Today's deals and the next level. Each keeps its size while the core is counting. */

import { dayName } from "../../app/date.ts";
import { go, pageLink } from "../../app/route.ts";
import type { Waiting } from "../../app/waiting.ts";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { t, tn } from "../../engine/i18n.ts";
import type { DailyTried, View } from "../../engine/protocol.ts";
import type { Progress } from "../../storage/today.ts";
import { openDialog } from "../../ui/dialogs.tsx";
import { Icon } from "../../ui/icons.tsx";
import { Stars } from "../../ui/Stars.tsx";
import { Daily } from "../tally/Daily.tsx";
import { DayStreak } from "../tally/DayStreak.tsx";

interface Props {
  progress: Progress | null;
  deals: Waiting[];
}

function TodaysDeal({ game, tried, view }: { game: GameInfo; tried?: DailyTried; view?: View }) {
  const stars = Math.max(tried?.stars ?? 0, view?.stars ?? 0);
  const label = [
    t("Today's {game}", { game: t(game.name) }),
    tried && (tried.won ? t("won") : t("tried")),
    stars > 0 && tn("{n} star", "{n} stars", stars),
    view && t("in progress"),
  ];
  const state = tried ? (tried.won ? "won" : "tried") : "open";
  return (
    <button
      type="button"
      class={view ? `${state} begun` : state}
      aria-label={label.filter(Boolean).join(", ")}
      data-daily={game.id}
      onClick={() => go(`/${game.id}?daily=today`, true)}
    >
      <span class="mark">
        <Icon name={state === "won" ? "check" : "play"} />
      </span>
      {t(game.name)}
      <small>{view && !stars ? t("Continue") : game.goals && <Stars count={stars} />}</small>
    </button>
  );
}

export function TodaysDeals({ date, progress, deals }: Props & { date: string }) {
  const begun = deals.map(({ view }) => view).filter((view) => view.daily === date);
  return (
    <section class="today" aria-labelledby="today" aria-busy={!progress}>
      <header>
        <h2 id="today">{t("Daily deals")}</h2>
        <DayStreak days={progress?.streak} />
        <button
          type="button"
          class="calendar-link"
          aria-label={`${t("Calendar")}, ${dayName(date, "short")}`}
          title={t("Calendar")}
          onClick={() => openDialog(<Daily />)}
        >
          <time dateTime={date}>{dayName(date, "short")}</time>
          <Icon name="calendar" />
        </button>
      </header>
      <div>
        {catalog.games
          .filter((game) => game.daily)
          .map((game) => (
            <TodaysDeal
              key={game.id}
              game={game}
              tried={progress?.tried[game.id]}
              view={begun.find((view) => view.game === game.id)}
            />
          ))}
      </div>
    </section>
  );
}

export function Journey({ progress, deals }: Props) {
  const level = progress?.nextLevel;
  const address = level ? `/journey/${level.number}` : "/journey";
  const begun = level && deals.some(({ view }) => view.level === level.number);
  const stars = progress?.journeyStars ? tn("{n} star", "{n} stars", progress.journeyStars) : "";
  const about = level ? t(level.range) : progress && t("Every level has all its stars");
  return (
    <section class="next-level" aria-label={t("Journey")} aria-busy={!progress}>
      <a {...pageLink(address, true)}>
        <span class="mark">
          <Icon name={progress && !level ? "check" : "play"} />
        </span>
        <b>{level ? t("Journey, level {n}", { n: level.number }) : t("Journey")}</b>
        <small>{[about, stars].filter(Boolean).join(" · ")}</small>
        {begun && <small class="badge">{t("Continue")}</small>}
      </a>
      <a class="button" {...pageLink("/journey")}>
        <Icon name="map" />
        {t("Map")}
      </a>
    </section>
  );
}
