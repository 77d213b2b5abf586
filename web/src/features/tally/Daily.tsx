/** The calendar of daily deals. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { go } from "../../app/route.ts";
import { addressOf, useWaiting } from "../../app/waiting.ts";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { today } from "../../engine/environment.ts";
import { language, N_, t } from "../../engine/i18n.ts";
import type { Month } from "../../engine/protocol.ts";
import { run } from "../../storage/profile.ts";
import { Button, Facts } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import { GameTabs } from "../../ui/GameTabs.tsx";
import { report } from "../../ui/notices.ts";

const WEEK = [N_("Mo"), N_("Tu"), N_("We"), N_("Th"), N_("Fr"), N_("Sa"), N_("Su")];
const DAY_LABELS = { open: "{day}", won: N_("{day}, won"), tried: N_("{day}, tried") };

/** A timer set for midnight would be late after the device has slept, so this one keeps looking. */
const DATE_CHECK_MS = 1000;

function useToday(): string {
  const date = useSignal(today());
  useLayoutEffect(() => {
    const timer = setInterval(() => {
      date.value = today();
    }, DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return date.value;
}

function continueLabel(date: string, currentDay: string): string {
  if (date === currentDay) return t("Continue today's deal");
  // Our English puts the day first.
  const locale = language === "en" ? "en-GB" : language;
  const day = new Date(`${date}T12:00`).toLocaleDateString(locale, {
    day: "numeric",
    month: "long",
  });
  return t("Continue the deal of {day}", { day });
}

function Calendar({ game }: { game: GameInfo }) {
  const currentDay = useToday();
  const waiting = useWaiting(game).find(({ view }) => view.daily);
  const wanted = useSignal<string | null>(null);
  const month = useSignal<Month | null>(null);
  useLayoutEffect(() => {
    let current = true;
    run("calendar", { game: game.id, month: wanted.value ?? currentDay, today: currentDay }).then(
      (read) => {
        if (current) month.value = read;
      },
      report,
    );
    return () => {
      current = false;
    };
  }, [game, wanted.value, currentDay]);
  if (!month.value) return <p class="empty">{t("Counting…")}</p>;
  const { title, before, after, blanks, days, facts } = month.value;
  const [now, state] = month.value.today;
  const play = (date: string) => go(`/${game.id}?daily=${date}`);
  const turn = (to: string | null) => () => {
    if (to) wanted.value = to;
  };
  return (
    <div class="daily">
      <Facts facts={facts} />
      <div class="stepper">
        <Button icon="left" label={t("Month before")} bare dim={!before} onClick={turn(before)} />
        <span aria-live="polite">{title}</span>
        <Button icon="right" label={t("Month after")} bare dim={!after} onClick={turn(after)} />
      </div>
      <div class="calendar">
        {WEEK.map((name) => (
          <span key={name} aria-hidden="true">
            {t(name)}
          </span>
        ))}
        {days.map(([date, name, state], index) =>
          state === "to come" ? (
            <span key={date}>{index + 1}</span>
          ) : (
            <button
              key={date}
              type="button"
              class={state}
              style={index ? undefined : { gridColumn: blanks + 1 }}
              aria-label={t(DAY_LABELS[state], { day: name })}
              aria-current={date === now ? "date" : undefined}
              onClick={() => play(date)}
            >
              {index + 1}
            </button>
          ),
        )}
      </div>
      <p class="note">
        {t(
          "Everyone gets the same deal, and it can be won. Pick a past day to catch up. A day is filled in once it is won, and dashed if you have tried it.",
        )}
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
  <Dialog title={t("Daily deal")} small>
    <GameTabs
      game={game}
      games={catalog.games.filter(({ daily }) => daily)}
      show={(chosen) => <Calendar game={chosen} />}
    />
  </Dialog>
);
