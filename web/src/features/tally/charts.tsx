/** The tally's two pictures. */
import type { GameTally } from "../../engine/protocol.ts";

interface Bar {
  height: number;
  /** The part of the height that stands for wins. */
  won: number;
  says: string;
}

function Bars(props: { title: string; bars: Bar[]; room: number; from: string; to: string }) {
  const heights = props.bars.map((bar) => bar.height);
  const floor = Math.min(0, ...heights);
  const top = Math.max(floor ? 0 : 1, ...heights);
  const percent = (part: number, whole = top - floor) => `${Math.abs(part / whole) * 100}%`;
  const width = percent(1, Math.max(props.room, props.bars.length));
  return (
    <figure class="chart">
      <figcaption>
        {props.title}
        <span class="key" aria-hidden="true">
          <i class="won" /> won <i /> lost
        </span>
      </figcaption>
      <div
        class="plot"
        role="img"
        aria-label={props.bars.map((bar) => bar.says).join("; ")}
        data-top={top}
        data-floor={floor || undefined}
        style={{ "--zero": percent(floor) }}
      >
        {props.bars.map(({ height, won, says }, index) => (
          <span
            key={index}
            title={says}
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

export function RecentScores({ recent }: Pick<GameTally, "recent">) {
  const bars = recent.map(({ score, won }) => ({
    height: score,
    won: won ? score : 0,
    says: `${score}, ${won ? "won" : "lost"}`,
  }));
  return (
    <Bars
      title="Recent scores"
      bars={bars}
      room={12}
      from={bars.length > 11 ? "Earlier" : ""}
      to="Latest"
    />
  );
}

const shortDate = (date = "") =>
  new Date(`${date}T12:00`).toLocaleDateString("en", { month: "short", day: "numeric" });

export function WinsByDay({ days }: Pick<GameTally, "days">) {
  const bars = days.map(({ date, deals, wins }) => ({
    height: deals,
    won: wins,
    says: `${shortDate(date)}: won ${wins} of ${deals}`,
  }));
  const from = days.length > 6 ? shortDate(days[0]?.date) : "";
  return (
    <Bars title="Wins by day" bars={bars} room={7} from={from} to={shortDate(days.at(-1)?.date)} />
  );
}
