/** What the core shows of a game of tricks. */

/** Seats are counted from the viewer's, to the left. */
export interface Trick {
  cards: [seat: number, card: string, label: string][];
  winner: number | null;
}

export interface Match {
  title: string;
  /** The options that are not at their defaults. */
  rules: string;
  phase: "opening" | "playing" | "scored" | "over";
  status: "playing" | "won" | "stuck";
  seats: {
    name: string;
    note: string;
    role: string;
    score: number;
    standing: string;
    turn: boolean;
  }[];
  hand: { card: string; label: string; legal?: boolean; received?: boolean }[];
  /** Who passed the cards that are marked as received. */
  passed: string | null;
  trick: Trick;
  tricks: number;
  last: Trick | null;
  /** The prompt while the last trick still lies on the table. */
  taken: string | null;
  sheet: {
    heads: string[];
    rows: number[][];
    /** How the hand that has just been scored came to its row. */
    workings: [string, string[]][];
    foot: [string, number[]][];
    target: number;
  };
  prompt: string;
  buttons: [move: string, label: string][];
  /** So many cards are to be chosen. With spaces between, they are the one button's move. */
  choose?: number;
  /** The moves of the keys 1 to 9 and 0, where they don't stand for cards. */
  digits?: string[];
  remark?: string;
  say?: string;
}
