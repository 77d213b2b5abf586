/** The sky and the ridges behind every screen. The sun climbs with the streak. */
import type { ReadonlySignal } from "@preact/signals";
import { steady } from "./steady.ts";

const [WIDTH, HEIGHT] = [1800, 520];

/** Summits and saddles, with each slope broken up three times over. */
function ridge(heights: number[], roughness: number): string {
  const random = steady(heights.reduce((sum, height) => sum * 7 + height) % 2147483647);
  let points = heights.map((y, index) => [(index / (heights.length - 1)) * WIDTH, y] as const);
  for (let pass = 1; pass <= 3; pass++) {
    points = points.flatMap(([x, y], index, all) => {
      const next = all[index + 1];
      if (!next) return [[x, y] as const];
      const along = 0.35 + random() * 0.3;
      const bump = ((random() - 0.42) * roughness) / pass ** 1.25;
      return [
        [x, y] as const,
        [x + (next[0] - x) * along, y + (next[1] - y) * along + bump] as const,
      ];
    });
  }
  return `M0 ${HEIGHT}L${points.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).join(" ")}V${HEIGHT}z`;
}

const RIDGES = [
  ridge([120, 50, 130, 70, 150, 40, 115, 20, 150, 125, 45, 120, 30, 110, 70], 40),
  ridge([150, 205, 125, 200, 165, 225, 150, 215, 140, 205, 120, 180], 38),
  ridge([215, 275, 235, 305, 240, 300, 275, 225, 290, 210], 34),
  ridge([365, 305, 350, 385, 345, 380, 310, 345], 28),
  ridge([385, 440, 425, 468, 445, 415, 372], 22),
];

const STARS = (() => {
  const random = steady(20_260_101);
  return Array.from({ length: 3 }, () =>
    Array.from(
      { length: 34 },
      () => `M${Math.round(random() * WIDTH)} ${Math.round(random() ** 1.7 * 420)}h0`,
    ).join(""),
  );
})();

function Sun({ heat }: { heat: ReadonlySignal<number> }) {
  return <div class="sun" style={{ "--heat": heat.value }} />;
}

interface SceneryProps {
  heat: ReadonlySignal<number>;
  /** Colours to mix with the theme's. */
  tint?: Record<string, string>;
}

export function Scenery({ heat, tint }: SceneryProps) {
  const fit = { viewBox: `0 0 ${WIDTH} ${HEIGHT}` };
  return (
    <div class={tint ? "scenery tinted" : "scenery"} style={tint}>
      <svg class="stars" {...fit} preserveAspectRatio="xMidYMin slice" aria-hidden="true">
        {STARS.map((d, index) => (
          <path key={d} d={d} stroke-width={1.3 + index * 0.55} opacity={0.3 + index * 0.17} />
        ))}
      </svg>
      <Sun heat={heat} />
      <svg class="ridges" {...fit} preserveAspectRatio="xMidYMin slice" aria-hidden="true">
        {RIDGES.map((d, index) => (
          <g key={d}>
            <linearGradient id={`ridge-${index}`} x2="0" y2={0.55 + index * 0.1}>
              <stop stop-color={`var(--ridge-${index})`} />
              <stop offset="1" stop-color={`var(--mist-${index})`} />
            </linearGradient>
            <path d={d} fill={`url(#ridge-${index})`} />
          </g>
        ))}
      </svg>
    </div>
  );
}
