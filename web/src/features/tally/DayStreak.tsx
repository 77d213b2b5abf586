/** How many days in a row have a daily deal with a win or a star. None is not worth a word. */
import { useDate } from "../../app/date.ts";
import { tn } from "../../engine/i18n.ts";
import { Icon } from "../../ui/icons.tsx";
import { useProgress } from "./progress.ts";

export const DayStreakOf = ({ days }: { days: number | undefined }) =>
  days ? (
    <span class="day-streak" data-day-streak={days}>
      <Icon name="check" />
      {tn("{n}-day streak", "{n}-day streak", days)}
    </span>
  ) : null;

export const DayStreak = () => <DayStreakOf days={useProgress(useDate())?.streak} />;
