/** How many days in a row have a daily deal with a win or a star. None is not worth a word. */
import { tn } from "../../engine/i18n.ts";
import { Icon } from "../../ui/icons.tsx";

export const DayStreak = ({ days }: { days: number | undefined }) =>
  days ? (
    <span class="day-streak" data-day-streak={days}>
      <Icon name="check" />
      {tn("{n}-day streak", "{n}-day streak", days)}
    </span>
  ) : null;
