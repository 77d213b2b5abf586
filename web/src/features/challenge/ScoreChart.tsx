/** Two tries' scores move by move, with a mark where their moves first differed. */
import { figure, t } from "../../engine/i18n.ts";
import type { Row } from "../../engine/protocol.ts";

export function ScoreChart({ own, other, scored }: { own: Row; other: Row; scored: boolean }) {
  const values = [0, ...own.chart, ...other.chart];
  const [floor, top] = [Math.min(...values), Math.max(1, ...values)];
  const moves = Math.max(2, own.chart.length, other.chart.length) - 1;
  const points = ({ chart }: Row) => chart.map((value, move) => `${move},${-value}`).join(" ");
  const title = scored ? t("Score, move by move") : t("Cards left, move by move");
  const ends = [own, other].map(({ name, chart }) => `${name}: ${figure(chart.at(-1) ?? 0)}`);
  return (
    <figure class="chart score-chart">
      <figcaption>
        {title}
        <span class="key" aria-hidden="true">
          <i class="own" /> {own.name} <i /> <bdi>{other.name}</bdi>
        </span>
      </figcaption>
      <span class="top" aria-hidden="true">
        {figure(top)}
      </span>
      <svg
        viewBox={`0 ${-top} ${moves} ${top - floor}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}. ${ends.join("; ")}`}
      >
        {other.partedAt !== null && (
          <line x1={other.partedAt} x2={other.partedAt} y1={-top} y2={-floor} />
        )}
        <polyline points={points(other)} />
        <polyline class="own" points={points(own)} />
      </svg>
      <div class="axis" aria-hidden="true">
        <span>{t("At the start")}</span>
        <span>{t("Move {number}", { number: moves })}</span>
      </div>
    </figure>
  );
}
