/** Builds a landscape as SVG text, from back to front. The same seed gives the same picture. */
import { steady } from "../../../ui/steady.ts";
import { between, HEIGHT, type Point, TERRACES, type Trail } from "../trail.ts";
import { SHAPES, type Shape } from "./shapes.ts";

/** Of two colours written as #rrggbb. */
export function mix(from: string, to: string, part: number): string {
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(from, at) * (1 - part) + channel(to, at) * part);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

/** The picture goes on below the path, behind the range's sign. */
export const BOTTOM = HEIGHT + 220;

export type Edge = "rolling" | "jagged" | "stepped";

export class Painter {
  readonly half: number;
  private readonly random: () => number;
  private readonly defined = new Map<string, string>();
  private readonly placed: Point[] = [];
  private body = "";

  constructor(
    readonly width: number,
    readonly trail: Trail,
    seed: number,
  ) {
    this.half = width / 2;
    this.random = steady(seed * 7_654_321);
  }

  any(low: number, high: number): number {
    return low + this.random() * (high - low);
  }

  /** Does something at about every `step` across the picture, and a little past its sides. */
  across(step: number, draw: (x: number, index: number) => void): void {
    const count = Math.ceil(this.half / step) + 1;
    for (let n = -count; n <= count; n++) draw((n + this.any(-0.28, 0.28)) * step, n + count);
  }

  /** Does something to both sides of the path, at other places on each `turn`. */
  beside(turn: number, draw: (x: number) => void): void {
    const clear = Math.min(this.half - 10, 430);
    for (const side of [-1, 1]) {
      const first = clear + ((turn + (side + 1) / 2) % 2) * 210;
      for (let x = first; x < this.half + 90; x += 420) draw(side * (x + this.any(-10, 30)));
    }
  }

  add(markup: string): void {
    this.body += markup;
  }

  fill(d: string, paint: string, opacity = 1): void {
    this.add(`<path d="${d}" fill="${paint}" opacity="${opacity}"/>`);
  }

  line(d: string, paint: string, width: number, opacity = 1): void {
    this.add(
      `<path d="${d}" fill="none" stroke="${paint}" stroke-width="${width}" opacity="${opacity}"/>`,
    );
  }

  oval(x: number, y: number, rx: number, ry: number, paint: string, opacity = 1): void {
    this.add(
      `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${paint}" opacity="${opacity}"/>`,
    );
  }

  /** A paint that goes through these colours between two heights. */
  fade(top: number, bottom: number, ...colours: string[]): string {
    const id = `f${this.defined.size}`;
    const stops = colours.map(
      (colour, n) => `<stop offset="${(n * 100) / (colours.length - 1)}%" stop-color="${colour}"/>`,
    );
    const place = `gradientUnits="userSpaceOnUse" x2="0" y1="${top}" y2="${bottom}"`;
    this.defined.set(id, `<linearGradient id="${id}" ${place}>${stops.join("")}</linearGradient>`);
    return `url(#${id})`;
  }

  glow(x: number, y: number, rx: number, ry: number, colour: string, opacity = 1): void {
    const id = `g${colour.slice(1)}`;
    const stops = `<stop stop-color="${colour}"/><stop offset="45%" stop-color="${colour}60"/><stop offset="1" stop-color="${colour}00"/>`;
    this.defined.set(id, `<radialGradient id="${id}">${stops}</radialGradient>`);
    this.oval(x, y, rx, ry, `url(#${id})`, opacity);
  }

  /** Everything below a height. */
  wash(top: number, paint: string): void {
    this.fill(`M${-this.half},${top}h${this.width}V${BOTTOM}H${-this.half}z`, paint);
  }

  sun(x: number, y: number, radius: number, colour: string): void {
    this.glow(x, y, radius * 4.5, radius * 4.5, colour, 0.6);
    this.oval(x, y, radius, radius, colour);
  }

  /** Stars, sparks or flowers: about one in each square of `gap`. */
  specks(top: number, bottom: number, gap: number, colour: string, size = 2): void {
    for (const scale of [0.7, 1, 1.5]) {
      const length = (this.width * (bottom - top)) / gap ** 2 / 3;
      const dot = () => `M${this.any(-this.half, this.half)},${this.any(top, bottom)}h.1`;
      this.line(Array.from({ length }, dot).join(""), colour, size * scale, scale * 0.6);
    }
  }

  put(shape: Shape, x: number, y: number, scale = 1, facing = 1): void {
    this.defined.set(shape, `<g id="${shape}">${SHAPES[shape]}</g>`);
    this.add(
      `<use href="#${shape}" transform="translate(${x} ${y})scale(${scale * facing} ${scale})"/>`,
    );
  }

  /** Keeps `scatter` off a stretch of ground. */
  reserve(x: number, y: number, reach: number): void {
    for (let aside = -reach; aside <= reach; aside += 25) this.placed.push([x + aside, y]);
  }

  /** Large shapes, to both sides of the sign. */
  foreground(shapes: Shape[]): void {
    this.across(125, (x, n) => {
      const shape = shapes[n % shapes.length];
      if (shape && Math.abs(x) > 290)
        this.put(shape, x, BOTTOM - this.any(25, 90), this.any(1.6, 2.4));
    });
  }

  /** Stands shapes on a terrace, clear of the path and of each other, and smaller when far. */
  scatter(row: number, gap: number, shapes: Shape[]): void {
    const top = TERRACES[row] ?? 0;
    const near = (points: Point[], [x, y]: Point, reach: number) =>
      points.some((other) => Math.hypot(other[0] - x, other[1] - y) < reach);
    const spots: Point[] = [];
    for (let tries = 0; tries < 400 && spots.length < this.width / gap; tries++) {
      const spot: Point = [
        this.any(-this.half, this.half),
        top + this.any(26, row < 4 ? 125 : 185),
      ];
      const middle: Point = [spot[0], spot[1] - 20];
      if (near(this.trail.taken, middle, 40) || near(this.trail.levels, middle, 58)) continue;
      if (near(this.placed, spot, 40)) continue;
      this.placed.push(spot);
      spots.push(spot);
    }
    const chosen = spots.map((spot, n) => ({ spot, shape: shapes[(n + row) % shapes.length] }));
    for (const { spot, shape } of chosen.sort((a, b) => a.spot[1] - b.spot[1])) {
      const scale = (0.68 + row * 0.09) * this.any(0.85, 1.25);
      if (shape) this.put(shape, ...spot, scale, this.random() < 0.5 ? 1 : -1);
    }
  }

  /** A line across the picture. */
  edge(y: number, rise: number, step: number, kind: Edge): string {
    const points: Point[] = [];
    this.across(step, (x, n) => points.push([x, y + rise * this.any(0.3, 1) * (n % 2 ? 1 : -1)]));
    const first: Point = [-this.half - step * 3, y];
    if (kind === "jagged") return `M${first}L${this.rough(points, rise * 0.3).join(" ")}`;
    const parts = points.map(([x, to], n) => {
      const [before, from] = points[n - 1] ?? first;
      const middle = (before + x) / 2;
      if (kind === "rolling") return `C${middle},${from} ${middle},${to} ${x},${to}`;
      return `H${x - 26}L${x - 19},${(from + to) / 2}h11L${x},${to}`;
    });
    return `M${first}${parts.join("")}`;
  }

  /** Land from an edge down, with a lit rim if one is given. */
  land(edge: string, paint: string, rim?: string): void {
    this.fill(`${edge}V${BOTTOM}H${-this.half * 9}z`, paint);
    if (rim) this.line(edge, rim, 3, 0.7);
  }

  /** The same line, lower down: a layer of rock, or a stream. */
  echo(edge: string, down: number, colour: string, width: number, opacity = 1): void {
    this.add(`<g transform="translate(0 ${down})">`);
    this.line(edge, colour, width, opacity);
    this.add("</g>");
  }

  /** Breaks each stretch of a line in four. */
  rough(points: Point[], by: number): Point[] {
    const broken = (line: Point[], most: number) =>
      line.flatMap((point, n): Point[] => {
        const next = line[n + 1];
        if (!next) return [point];
        const [x, y] = between(point, next, this.any(0.35, 0.65));
        return [point, [x + this.any(-most, most), y + this.any(-most, most)]];
      });
    return broken(broken(points, by), by / 2);
  }

  /** A mountain lit from the left. */
  peak(x: number, top: number, foot: number, reach: number, rock: string, snow?: string): void {
    const [summit, height]: [Point, number] = [[x, top], foot - top];
    const slope = (to: number, by: number) => this.rough([summit, [x + to, foot]], height * by);
    const [left, right] = [slope(-reach, 0.05), slope(reach, 0.05)];
    const spine = slope(reach * 0.12, 0.12);
    const face = (one: Point[], other: Point[]) =>
      `M${[...one, ...[...other].reverse()].join(" ")}z`;
    this.fill(face(left, right), rock);
    if (snow) {
      const [from = summit, to = summit] = [left[2], right[2]];
      const hem = [1, 2, 3, 4, 5, 6, 7].map((n): Point => {
        const [across, down] = between(from, to, n / 8);
        return [across, down + height * (n % 2 ? -0.09 : 0.05) * this.any(0.3, 1.3)];
      });
      this.fill(face([...left.slice(0, 3), ...hem], right.slice(0, 3)), snow);
    }
    this.fill(face(spine, right), this.fade(top, foot, "#2f2f9a58", "#2f2f9a18"));
  }

  /** A bank of cloud from side to side, flat at neither top nor bottom. */
  clouds(y: number, size: number, colour: string): void {
    this.fill(`M${-this.half},${y - size / 4}h${this.width}v${size / 2}H${-this.half}z`, colour);
    this.across(size * 1.5, (x) => {
      const radius = size * this.any(0.55, 1.05);
      this.oval(x, y + size * this.any(-0.2, 0.2), radius * 1.6, radius, colour);
    });
  }

  /** As an image's address. An image costs the page one element, however much is in it. */
  finish(height: number): string {
    const head = `xmlns="http://www.w3.org/2000/svg" viewBox="${-this.half} 0 ${this.width} ${height}" width="${this.width}" height="${height}" preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round"`;
    const svg = `<svg ${head}><defs>${[...this.defined.values()].join("")}</defs>${this.body}</svg>`;
    return `data:image/svg+xml,${encodeURIComponent(svg.replace(/(\.\d\d)\d{4,}/g, "$1"))}`;
  }
}
