/** The shapes that the core speaks in: those generated from `ridgeline.api`, and parts of them. */
import type { CardView, OptionInfo, Preview, View } from "./generated.ts";
import type { ProfileReplies } from "./profile.ts";

export type * from "./generated.ts";
export type * from "./profile.ts";

export type Value = OptionInfo["default"];
export type Tappable = Pick<CardView, "move" | "to" | "legal">;
export type Table = Pick<View, "columns" | "rows" | "open" | "piles" | "digits" | "figures">;
export type Miniature = Preview["picture"];
/** Data that the page stores and hands back, and never looks into. */
export type Opaque = Record<string, unknown>;

export interface GameTally {
  game: string;
  deals: number;
  headline: [string, string][];
  rows: [string, string][];
  recent: { score: number; won: boolean }[];
  days: { date: string; deals: number; wins: number }[];
}

export interface Month {
  title: string;
  before: string | null;
  after: string | null;
  /** The days of its first week that belong to the month before. */
  blanks: number;
  days: [date: string, name: string, state: string][];
  today: [date: string, state: string];
  facts: [string, string][];
}

export type OldTasks = Record<never, never>;

export interface Replies extends ProfileReplies {
  calendar: Month;
  tally: { tally: GameTally[] };
}
