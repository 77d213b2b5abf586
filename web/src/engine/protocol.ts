/** The shapes that the Python core speaks in. `ridgeline/play/handle.py` is the other end. */
import type { Match } from "./match.ts";
import type { ProfileReplies } from "./profile.ts";

export type * from "./generated.ts";
export type * from "./match.ts";
export type * from "./profile.ts";

export type Value = string | number | boolean;
/** Data that the page stores and hands back, and never looks into. */
export type Opaque = Record<string, unknown>;

export interface Tappable {
  move?: string;
  to?: string;
  legal?: boolean;
}

export interface CardView extends Tappable {
  key: number;
  x: number;
  y: number;
  card?: string;
  label?: string;
  free?: boolean;
  why?: string;
  /** Its move onto any pile, with * for what that pile `takes`. */
  lift?: string;
  /** The piles that accept it, best first. */
  targets?: string[];
}

export interface PileView extends Tappable {
  id: string;
  label: string;
  zone: "board" | "shelf" | "dock";
  x: number;
  y: number;
  stacked?: boolean;
  column?: boolean;
  home?: boolean;
  span?: number;
  takes?: string;
  sign?: string;
  cards: CardView[];
}

export interface Table {
  columns: number;
  rows: number;
  open: boolean;
  piles: PileView[];
  digits: (number | null)[];
  figures: { id: string; label: string; value: number }[];
}

export interface End {
  title: string;
  note: string;
  /** A daily deal's result, in words that spoil nothing. */
  share: string | null;
  lines: [string, number][];
  facts: [string, string][];
}

export interface View extends Table {
  id: string;
  game: string;
  title: string;
  /** The rules in force, or nothing for a game that has only its usual ones. */
  rules: string;
  /** Some of them came with a link, and differ from the settings. */
  linkedRules: boolean;
  link: string;
  status: "playing" | "won" | "stuck";
  final: boolean;
  /** Leaving the deal now would count as a loss. */
  atStake: boolean;
  touched: boolean;
  paused: boolean;
  clock: number;
  running: boolean;
  score: number;
  /** Each later second at which time alone changes the score, and the score from then on. */
  scoreAhead: [second: number, score: number][];
  scored: boolean;
  canUndo: boolean;
  /** What opening the review would cost, if anything. */
  reviewWarning: string | null;
  end: End | null;
  /** In a game of tricks, this stands in for the table. */
  match?: Match | null;
}

export interface News {
  kind: "move" | "undo";
  points: number;
  /** The points are worth showing. */
  notable: boolean;
  cheer: string | null;
  /** The cards that then moved by themselves, in order. */
  followers: number[];
  /** In a game of tricks, this is all the news: each move, the bots' too. */
  frames?: Match[];
  say: string;
}

export interface Ended {
  save: string;
  id: string;
  deal: number | null;
}

export interface Played {
  save?: string;
  view?: View;
  news?: News;
  refused?: string;
  ask?: string;
  ended?: Ended;
  /** Of a deal that may have been played before, for the page to find its earlier results. */
  number?: number | null;
  /** After a review: the deals whose solution the player has now been shown. */
  revealed?: string[];
}

export interface GameTally {
  game: string;
  deals: number;
  headline: [string, string][];
  rows: [string, string][];
  recent: { score: number; won: boolean }[];
  days: { date: string; deals: number; wins: number }[];
}

export type Miniature = [x: number, y: number, card: string | null][];

/** What to pick up for a move, and then perhaps where to put it. */
export type Point = { card?: number; pile?: string }[];

export interface Line {
  name: string;
  moves: string[];
  /** The step to start at. */
  from?: number;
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

/** The requests that take task, and their answers. */
export interface OldTasks {
  hint: { say: string; point?: Point; spoken?: string };
  review: {
    verdict: string;
    details: string[];
    note: string;
    mistake: number | null;
    lines: Line[];
  };
  par: { facts: [string, string][]; note: string; lines: Line[] };
}

export type PlayOp =
  | "open"
  | "new"
  | "restart"
  | "options"
  | "move"
  | "undo"
  | "pause"
  | "resume"
  | "hinted"
  | "reviewed"
  | "practise";

export interface Replies extends Record<PlayOp, Played>, ProfileReplies {
  replay: { view: View; say: string; point?: Point };
  read: {
    game: string;
    name: string;
    /** It was given by a number or a link, and not by its cards. */
    named: boolean;
    link: string;
    picture: Miniature;
    piles: [string, string[]][];
    save: string | null;
  };
  calendar: Month;
  tally: { tally: GameTally[] };
}
