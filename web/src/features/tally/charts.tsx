/** The tally's two pictures. */
import { dayName } from "../../app/date.ts";
import { figure, t } from "../../engine/i18n.ts";
import type { GameTally } from "../../engine/protocol.ts";

interface Bar {
  height: number;
  /** The part of the height that stands for wins. */
  won: number;
  label: string;
}

function Bars(props: { title: string; bars: Bar[]; fewest: number; from: string; to: string }) {
  const heights = props.bars.map((bar) => bar.height);
  const floor = Math.min(0, ...heights);
  const top = Math.max(floor ? 0 : 1, ...heights);
  const percent = (part: number, whole = top - floor) => `${Math.abs(part / whole) * 100}%`;
  const width = percent(1, Math.max(props.fewest, props.bars.length));
  return (
    <figure class="chart">
      <figcaption>
        {props.title}
        <span class="key" aria-hidden="true">
          <i class="won" /> {t("won")} <i /> {t("lost")}
        </span>
      </figcaption>
      <div
        class="plot"
        role="img"
        aria-label={props.bars.map((bar) => bar.label).join("; ")}
        data-top={figure(top)}
        data-floor={floor || undefined}
        style={{ "--zero": percent(floor) }}
      >
        {props.bars.map(({ height, won, label }, index) => (
          <span
            key={index}
            title={label}
            style={{ width, height: percent(height), bottom: percent(Math.min(0, height) - floor) }}
          >
            <i style={{ height: percent(won, height || 1) }} />
          </span>
        ))}
      </div>
      <div class="axis" aria-hidden="true">
        <span>{props.from}</span>
        <span>{props.to}</span>
      </div>
    </figure>
  );
}

export function RecentScores({ recent, recentScoring: scoring }: GameTally) {
  const bars = recent.map(({ score, won }) => ({
    height: score,
    won: won ? score : 0,
    label: won ? t("{score}, won", { score }) : t("{score}, lost", { score }),
  }));
  return (
    <Bars
      title={scoring ? t("Recent scores: {scoring}", { scoring }) : t("Recent scores")}
      bars={bars}
      fewest={12}
      from={bars.length > 11 ? t("Earlier") : ""}
      to={t("Latest")}
    />
  );
}

export const shortDate = (date = "") => dayName(date, "short");

export function WinsByDay({ days }: Pick<GameTally, "days">) {
  const bars = days.map(({ date, deals, wins }) => ({
    height: deals,
    won: wins,
    label: t("{date}: won {wins} of {deals}", { date: shortDate(date), wins, deals }),
  }));
  const from = days.length > 6 ? shortDate(days[0]?.date) : "";
  return (
    <Bars
      title={t("Wins by day")}
      bars={bars}
      fewest={7}
      from={from}
      to={shortDate(days.at(-1)?.date)}
    />
  );
}
