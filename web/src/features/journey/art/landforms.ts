/** The large things in the landscapes. */
import type { Painter } from "./painter.ts";

/** A flat-topped rock with a slope of rubble. */
export function butte(p: Painter, x: number, top: number, foot: number, reach: number) {
  const [light, dark] = ["#d2603c", "#983a34"];
  const waist = top + (foot - top) * 0.52;
  const right = `H${x + reach - 12}l4,16h7L${x + reach + 5},${waist}l24,12L${x + reach + 110},${foot}`;
  const left = `M${x - reach - 110},${foot}L${x - reach - 26},${waist + 12}l20,-12L${x - reach},${top + 10}l8,-10`;
  p.fill(`${left}${right}z`, light);
  p.fill(
    `M${x + reach * 0.3},${top}${right}H${x + reach * 0.6}L${x + reach * 0.2},${waist}z`,
    dark,
  );
  for (const y of [top + 26, top + 38, waist - 8])
    p.line(`M${x - reach + 2},${y}h${reach * 2 - 4}`, dark, 3, 0.45);
}

export function waterfall(p: Painter, x: number, top: number, foot: number, reach: number) {
  const sheet = `M${x - reach},${top + 6}q${reach},-12 ${reach * 2},0L${x + reach * 1.2},${foot}H${x - reach * 1.2}z`;
  p.oval(x, foot + 4, reach * 3.2, reach * 0.6, "#8fe0e0", 0.85);
  p.fill(sheet, p.fade(top, foot, "#8fdbe6", "#e4fbfb", "#ffffff"));
  for (let across = -0.7; across < 0.8; across += 0.28) {
    const from = p.any(top + 6, (top + foot) / 2);
    p.line(`M${x + reach * across},${from}v${(foot - top) * p.any(0.2, 0.45)}`, "#fff", 2, 0.8);
    p.oval(x + reach * across * 1.7, foot - p.any(0, 5), reach * 0.42, reach * 0.32, "#fff");
  }
  p.glow(x, foot - 6, reach * 4, reach * 1.8, "#ffffff", 0.7);
}

export function island(p: Painter, x: number, y: number, reach: number) {
  p.oval(x, y + 5, reach * 1.35, reach * 0.42, "#45d6d0", 0.16);
  p.oval(x, y + 3, reach * 1.12, reach * 0.33, "#8ff3e6", 0.35);
  p.oval(x, y, reach, reach * 0.28, "#c9b99f");
  const dome = `c${reach * 0.3},${-reach * 0.55} ${reach * 1.2},${-reach * 0.5} ${reach * 1.6},0`;
  p.fill(
    `M${x - reach * 0.8},${y - 2}${dome}q${-reach * 0.8},${reach * 0.25} ${-reach * 1.6},0`,
    "#1f6a6c",
  );
}

/** A rounded hill or cliff. */
export function dome(
  p: Painter,
  x: number,
  top: number,
  foot: number,
  reach: number,
  paint: string,
) {
  const waist = top + (foot - top) / 3;
  const left = `M${x - reach * 1.4},${foot}C${x - reach},${waist} ${x - reach * 1.2},${top} ${x},${top}`;
  p.fill(`${left}S${x + reach},${waist} ${x + reach * 1.4},${foot}z`, paint);
}
