/** Each game's statistics. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useJourney } from "../../app/journey.ts";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { GameTally, LevelProgress, PastDeal } from "../../engine/protocol.ts";
import { run } from "../../storage/profile.ts";
import { Facts, Rows } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import { GameTabs } from "../../ui/GameTabs.tsx";
import { report } from "../../ui/notices.ts";
import { SyncStatus } from "../account/Account.tsx";
import { sync, syncStatus } from "../account/sync.ts";
import { Challenges } from "./Challenges.tsx";
import { RecentScores, WinsByDay } from "./charts.tsx";
import { PastDeals } from "./PastDeals.tsx";

const OtherRules = ({ otherRules }: Pick<GameTally, "otherRules">) =>
  otherRules.length > 0 && (
    <>
      <h3>{t("Best scores with other rules")}</h3>
      <table class="other-rules">
        <thead>
          <tr>
            <th>{t("Rules")}</th>
            <th>{t("Best")}</th>
            <th>{t("Without undo or hints")}</th>
          </tr>
        </thead>
        <tbody>
          {otherRules.map(([rules, best, unaided]) => (
            <tr key={rules}>
              <th scope="row">{rules}</th>
              <td>{best}</td>
              <td>{unaided}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );

function Figures({ tally, past }: { tally: GameTally | undefined; past: PastDeal[] }) {
  if (!tally) return <p class="empty">{t("Counting…")}</p>;
  return (
    <div data-tally={tally.game}>
      <Facts facts={tally.headline} />
      {tally.deals === 0 && <p class="empty">{t("Finish a game, and it will be charted here.")}</p>}
      <div class="charts">
        {tally.recent.length > 0 && <RecentScores {...tally} />}
        {tally.days.length > 0 && <WinsByDay days={tally.days} />}
      </div>
      <Rows rows={tally.rows} />
      <OtherRules otherRules={tally.otherRules} />
      <PastDeals key={tally.game} deals={past.filter(({ game }) => game === tally.game)} />
    </div>
  );
}

function JourneyFigures() {
  const journey = useJourney();
  const levels = journey?.ranges.flatMap((range) => range.levels) ?? [];
  if (!journey || !levels.some((level) => level.tried)) return null;
  const outOf = (part: number, whole: number) => t("{part} of {whole}", { part, whole });
  const count = (has: (level: LevelProgress) => boolean) =>
    outOf(levels.filter(has).length, levels.length);
  return (
    <>
      <h3>{t("Journey")}</h3>
      <Rows
        rows={[
          [t("Stars earned"), outOf(journey.stars, levels.length * 3)],
          [t("Levels with a star"), count((level) => level.stars > 0)],
          [t("Levels with three stars"), count((level) => level.stars === 3)],
          [
            t("Three stars without undo or hints"),
            count(({ stars, unaided }) => stars === 3 && unaided),
          ],
          [t("Ranges finished"), outOf(journey.finished.length, catalog.ranges.length)],
        ]}
      />
      <p class="note">{t("Levels count here, and not in the figures of TriPeaks and Ridge.")}</p>
    </>
  );
}

export function Tally({ game }: { game?: GameInfo }) {
  const tallies = useSignal<GameTally[]>([]);
  const past = useSignal<PastDeal[]>([]);
  useLayoutEffect(() => void sync(), []);
  useLayoutEffect(() => {
    if (syncStatus.value === "syncing" && tallies.value.length) return;
    const read = async () => {
      tallies.value = await run("tally", {});
      past.value = await run("pastDeals", {});
    };
    read().catch(report);
  }, [syncStatus.value]);
  const all = tallies.value;
  return (
    <Dialog title={t("Statistics")}>
      <GameTabs
        game={game}
        show={({ id, goals, tricks }) => (
          <>
            <Figures tally={all.find((one) => one.game === id)} past={past.value} />
            {goals && <JourneyFigures />}
            {!tricks && <Challenges />}
          </>
        )}
      />
      <SyncStatus />
    </Dialog>
  );
}
