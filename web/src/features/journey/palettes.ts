/** The colours of each range, for the map and for the sky behind its levels. */
import { catalog } from "../../engine/catalog.ts";

export interface Palette {
  /** From the top down to the horizon. */
  sky: [string, string, string];
  /** The farthest land, and the nearest. */
  far: string;
  near: string;
  road: string;
  /** The clouds that the range rises from. */
  cloud: string;
}

export const PALETTES: Palette[] = [
  {
    sky: ["#58aee8", "#a5dcf5", "#fdf6cf"],
    far: "#a9d977",
    near: "#3f9a4d",
    road: "#f6e3ac",
    cloud: "#ffffff",
  },
  {
    sky: ["#c9587a", "#f79a5f", "#ffe39a"],
    far: "#f0a468",
    near: "#a53f2c",
    road: "#ffdfae",
    cloud: "#ffe9d2",
  },
  {
    sky: ["#120c33", "#35217a", "#8a5fd0"],
    far: "#5b3fa8",
    near: "#211650",
    road: "#b9a5f0",
    cloud: "#d9b3e6",
  },
  {
    sky: ["#6fb3bd", "#bfe2dc", "#f4f8e8"],
    far: "#7fbca4",
    near: "#1f6558",
    road: "#e3e6c4",
    cloud: "#eef8f6",
  },
  {
    sky: ["#2a1024", "#8c2630", "#fb8a3c"],
    far: "#743239",
    near: "#2a1622",
    road: "#c79a86",
    cloud: "#b595a0",
  },
  {
    sky: ["#0d1c45", "#1a4f7d", "#84d3dc"],
    far: "#d9f0fa",
    near: "#8fc2e4",
    road: "#5f93c4",
    cloud: "#f2faff",
  },
  {
    sky: ["#3c4ca6", "#b58ad0", "#ffcdb0"],
    far: "#a79bd0",
    near: "#454b8f",
    road: "#f3e2e6",
    cloud: "#ffeef0",
  },
  {
    sky: ["#080a2a", "#1a1f5e", "#5a4a9c"],
    far: "#2f3f8f",
    near: "#0c1744",
    road: "#6fc3dc",
    cloud: "#9c9ad6",
  },
];

/** What `scenery.css` mixes with the theme's colours behind a level. */
export function tintOf(level: number): Record<string, string> | undefined {
  const palette = PALETTES[Math.ceil((level * PALETTES.length) / catalog.levels.length) - 1];
  if (!palette) return undefined;
  const [top, middle, horizon] = palette.sky;
  const { far, near } = palette;
  return { "--top": top, "--middle": middle, "--horizon": horizon, "--far": far, "--near": near };
}
