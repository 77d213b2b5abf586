/** On a daily deal's end card: the day streak, and the next of today's deals that is untried. */
import { useDate } from "../../app/date.ts";
import { go } from "../../app/route.ts";
import { catalog } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { DayStreak } from "../tally/DayStreak.tsx";
import { useProgress } from "../tally/progress.ts";

export function AfterDaily() {
  const progress = useProgress(useDate());
  const next = progress && catalog.games.find(({ id, daily }) => daily && !progress.tried[id]);
  return (
    <div class="after-daily">
      <DayStreak days={progress?.streak} />
      {next && (
        <Button
          label={t("Today's {game}", { game: t(next.name) })}
          onClick={() => go(`/${next.id}?daily=today`, true)}
        />
      )}
    </div>
  );
}
