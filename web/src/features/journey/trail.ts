/** Where a range's levels and its path lie. In map units: x from the middle, y from the top. */

export type Point = readonly [x: number, y: number];

export const HEIGHT = 1290;
/** The top of the land that each of the five rows of levels stands on, the farthest first. */
export const TERRACES = [455, 610, 770, 930, 1090];

export interface Trail {
  levels: Point[];
  /** From the range's sign to its last level. */
  road: string;
  /** From there to the next range. */
  onward: string;
  /** Points along the road, for the landscape to keep clear of. */
  taken: Point[];
}

export const between = (a: Point, b: Point, part: number): Point => [
  a[0] + (b[0] - a[0]) * part,
  a[1] + (b[1] - a[1]) * part,
];

/** Five rows of three, to and fro. Every other range starts on the other side. */
export function trailOf(range: number, width: number): Trail {
  const spread = Math.min(width * 0.285, 250);
  const sideOf = (index: number) => ((Math.floor(index / 3) + range) % 2 ? -1 : 1);
  const levels = Array.from({ length: 15 }, (_, index): Point => {
    const [row, place] = [Math.floor(index / 3), index % 3];
    const wander = Math.sin(index * 2.4 + range * 1.7);
    const narrowing = 1 - (row * spread) / 3600;
    const x = sideOf(index) * (place - 1) * spread * narrowing + wander * spread * 0.06;
    return [x, 1215 - row * 162 - place * 32 + (place === 1 ? wander * 16 : 0)];
  });
  const bend = spread * 0.2 + 42;
  const taken: Point[] = [];
  let from: Point = [0, HEIGHT + 40];
  let road = `M${from}`;
  levels.forEach((to, index) => {
    const [side, turning] = [sideOf(index), index % 3 === 0];
    const reach = turning ? bend : Math.abs(to[0] - from[0]) * 0.45;
    const out: Point = index
      ? [from[0] + (turning ? -side : side) * reach, from[1] - 8]
      : [0, HEIGHT - 40];
    const into: Point = [to[0] - side * reach, to[1] + (index ? 8 : 70)];
    road += `C${out} ${into} ${to}`;
    for (let part = 0; part < 1; part += 0.125) {
      const middle = between(out, into, part);
      const early = between(between(from, out, part), middle, part);
      taken.push(between(early, between(middle, between(into, to, part), part), part));
    }
    from = to;
  });
  const side = sideOf(14);
  const onward = `M${from}C${from[0] + side * bend * 1.5},${from[1] - 130} ${side * spread * 1.3},170 0,-10`;
  return { levels, road, onward, taken };
}
