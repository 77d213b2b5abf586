/** The home screen: the games, what today offers, and all that is waiting. */

import { useLayoutEffect } from "preact/hooks";
import { useDate } from "../../app/date.ts";
import { commands } from "../../app/input/commands.ts";
import { go } from "../../app/route.ts";
import { t } from "../../engine/i18n.ts";
import { inSite } from "../../engine/site.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { Help, Keys } from "../help/Help.tsx";
import { Settings } from "../settings/Settings.tsx";
import { useProgress } from "../tally/progress.ts";
import { Tally } from "../tally/Tally.tsx";
import { AlsoWaiting } from "./AlsoWaiting.tsx";
import { LeadingGames, MoreGames } from "./Games.tsx";
import { InstallButton, OfflineState } from "./Install.tsx";
import { Journey, TodaysDeals } from "./Today.tsx";
import { useAllWaiting } from "./waiting.ts";

export function Home() {
  useLayoutEffect(() => {
    commands.value = { menu: () => openDialog(<Settings />), keys: () => openDialog(<Keys />) };
  }, []);
  const date = useDate();
  const [progress, waiting] = [useProgress(date), useAllWaiting()];
  // The storage answers within a frame or two. Drawn before that, the screen would jump.
  if (progress === undefined || !waiting) return null;
  const { deals, tables } = waiting;
  const others = deals.filter(
    ({ key, view }) =>
      key !== view.game &&
      view.daily !== date &&
      !(view.level && view.level === progress?.nextLevel?.number),
  );
  return (
    <main class="home">
      <header>
        <img src={inSite("/icon.svg")} alt="" width="64" height="64" />
        <h1>Ridgeline</h1>
        <p>{t("A quiet card table. Free, and without ads.")}</p>
      </header>
      <LeadingGames deals={deals} />
      <TodaysDeals date={date} progress={progress} deals={deals} />
      <Journey progress={progress} deals={deals} />
      <AlsoWaiting deals={others} tables={tables} />
      <MoreGames deals={deals} />
      <div class="places">
        <Button icon="tally" label={t("Statistics")} onClick={() => openDialog(<Tally />)} />
        <Button icon="hint" label={t("Solver")} onClick={() => go("/solver")} />
        <Button icon="settings" label={t("Settings")} onClick={() => openDialog(<Settings />)} />
        <Button icon="help" label={t("Help")} onClick={() => openDialog(<Help />)} />
        <InstallButton />
      </div>
      <OfflineState />
    </main>
  );
}
