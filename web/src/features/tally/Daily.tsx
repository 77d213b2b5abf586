/** The calendar of daily deals. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { dayName, useDate } from "../../app/date.ts";
import { go } from "../../app/route.ts";
import { addressOf, useWaiting } from "../../app/waiting.ts";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { firstDay, N_, t, tn } from "../../engine/i18n.ts";
import type { Month } from "../../engine/protocol.ts";
import { run } from "../../storage/profile.ts";
import { starsInPlay } from "../../storage/today.ts";
import { Button, Facts } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import { GameTabs } from "../../ui/GameTabs.tsx";
import { report } from "../../ui/notices.ts";
import { Stars } from "../../ui/Stars.tsx";
import { Medal } from "./Medal.tsx";

const WEEK = [N_("Mo"), N_("Tu"), N_("We"), N_("Th"), N_("Fr"), N_("Sa"), N_("Su")];
const STATES = { won: N_("won"), tried: N_("tried") };
const GRADES: Record<string, string> = { easy: N_("Easy"), medium: N_("Medium"), hard: N_("Hard") };

const continueLabel = (date: string, currentDay: string) =>
  date === currentDay
    ? t("Continue today's deal")
    : t("Continue the deal of {day}", { day: dayName(date) });

function dayLabel([, name, state, stars, grade]: Month["days"][number]): string {
  const parts = [
    name,
    grade && t(GRADES[grade] ?? grade),
    (state === "won" || state === "tried") && t(STATES[state]),
    stars > 0 && tn("{n} star", "{n} stars", stars),
  ];
  return parts.filter(Boolean).join(", ");
}

/** One, two or three bars, so that the colour is not all that tells them apart. */
const Grade = ({ grade }: { grade: string }) => (
  <svg class="grade" data-grade={grade} viewBox="0 0 11 9" aria-hidden="true">
    <path d="M0 6h3v3H0z" />
    <path d="M4 3h3v6H4z" />
    <path d="M8 0h3v9H8z" />
  </svg>
);

function Key({ days }: { days: Month["days"] }) {
  const grades = Object.entries(GRADES).filter(([grade]) => days.some((day) => day[4] === grade));
  return (
    <p class="calendar-key" aria-hidden="true">
      {grades.map(([grade, name]) => (
        <span key={grade}>
          <Grade grade={grade} /> {t(name)}
        </span>
      ))}
      <span>
        <i class="tried" /> {t("Tried")}
      </span>
      <span>
        <i class="won" /> {t("Won")}
      </span>
    </p>
  );
}

function Calendar({ game }: { game: GameInfo }) {
  const currentDay = useDate();
  const waiting = useWaiting(game).find(({ view }) => view.daily);
  const wanted = useSignal<string | null>(null);
  const month = useSignal<Month | null>(null);
  useLayoutEffect(() => {
    let current = true;
    const fields = { game: game.id, month: wanted.value ?? currentDay, today: currentDay };
    starsInPlay()
      .then((inPlay) => run("calendar", { ...fields, inPlay }))
      .then((read) => {
        if (current) month.value = read;
      }, report);
    return () => {
      current = false;
    };
  }, [game, wanted.value, currentDay]);
  if (!month.value) return <p class="empty">{t("Counting…")}</p>;
  const { title, before, after, weekday, days, facts } = month.value;
  const [now, state] = month.value.today;
  const play = (date: string) => go(`/${game.id}?daily=${date}`);
  const turn = (to: string | null) => () => {
    if (to) wanted.value = to;
  };
  return (
    <div class="daily">
      <Facts facts={facts} />
      <div class="stepper">
        <Button icon="left" label={t("Previous month")} bare dim={!before} onClick={turn(before)} />
        <span aria-live="polite">{title}</span>
        <Button icon="right" label={t("Next month")} bare dim={!after} onClick={turn(after)} />
      </div>
      <div class="calendar">
        {[...WEEK.slice(firstDay), ...WEEK.slice(0, firstDay)].map((name) => (
          <span key={name} aria-hidden="true">
            {t(name)}
          </span>
        ))}
        {days.map(([date, name, state, stars, grade], index) =>
          state === "to come" ? (
            <span key={date}>{index + 1}</span>
          ) : (
            <button
              key={date}
              type="button"
              class={state === "tried" && stars ? "starred" : state}
              style={index ? undefined : { gridColumn: ((weekday - firstDay + 7) % 7) + 1 }}
              aria-label={dayLabel([date, name, state, stars, grade])}
              aria-current={date === now ? "date" : undefined}
              onClick={() => play(date)}
            >
              {index + 1}
              {grade && <Grade grade={grade} />}
              {game.goals && state !== "open" && <Stars count={stars} />}
            </button>
          ),
        )}
      </div>
      <Key days={days} />
      <Medal month={month.value} />
      <p class="note">
        {game.goals
          ? t("A day is done once you earn a star in its deal.")
          : t("A day is done once you win its deal.")}{" "}
        {t("Days done in any game make the day streak. Pick a past day to catch up.")}{" "}
        {t("Everyone gets the same deal, and it can be won.")}
      </p>
      <div class="buttons">
        {waiting?.view.daily && (
          <Button
            icon="play"
            label={continueLabel(waiting.view.daily, now)}
            primary={waiting.view.daily === now}
            onClick={() => go(addressOf(waiting.key))}
          />
        )}
        {waiting?.view.daily !== now && (
          <Button
            icon="play"
            label={state === "open" ? t("Play today's deal") : t("Play today's deal again")}
            primary
            onClick={() => play("today")}
          />
        )}
      </div>
    </div>
  );
}

export const Daily = ({ game }: { game?: GameInfo }) => (
  <Dialog title={t("Daily deals")} small>
    <GameTabs
      game={game}
      games={catalog.games.filter(({ daily }) => daily)}
      show={(chosen) => <Calendar game={chosen} />}
    />
  </Dialog>
);
