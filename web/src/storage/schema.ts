/** What the device's database holds. */
import type { DBSchema } from "idb";
import type { Opaque, Place, Result, Settings, SyncState, View } from "../engine/protocol.ts";

/** A game's one waiting deal. An emptied slot keeps its revision. */
export interface Slot {
  revision: number;
  save?: string;
  /** The last view, and the build that made it, to paint before the core has answered. */
  view?: View;
  build?: string;
  records?: string[];
}

export interface Profile {
  revision: number;
  device: string;
  sequence: number;
  settings: Settings | null;
  reset: Opaque | null;
  summary: Opaque | null;
  /** The summary no longer matches the results. */
  stale: boolean;
  /** An earlier summary, so that a result that arrives late costs no count from the start. */
  base: (Place & { summary: Opaque }) | null;
  sync: SyncState | null;
  /** The deals whose solution this player has been shown, as the core names them. */
  revealed?: string[];
}

/** The account that has the device, or null. */
export const ownerOf = (profile: Profile) => profile.sync?.account ?? null;

export interface ExportFile {
  format: string;
  version: number;
  settings: Settings | null;
  reset: Opaque;
  deals: { save: string; clock: number }[];
  aside: Aside[];
  results: Result[];
}

/** What a player left behind. It opens for its account, or with none whenever nobody is signed in. */
export interface Shelf {
  id: string;
  account: string | null;
  name: string;
  /** An export, as text. */
  file: string;
  seats?: Seat[];
  revealed?: string[];
}

/** A seat at a table with friends. */
export interface Seat {
  code: string;
  token: string;
  game: string;
  nickname: string;
  /** When it was last in use. */
  used: number;
}

export interface Aside {
  id: string;
  about: string;
  data: unknown;
}

export interface Schema extends DBSchema {
  deals: { key: string; value: Slot };
  clocks: { key: string; value: { id: string; clock: number } };
  profile: { key: "profile"; value: Profile };
  results: {
    key: string;
    value: Result;
    indexes: { place: [number, string]; deal: [string, number] };
  };
  aside: { key: string; value: Aside };
  seats: { key: string; value: Seat };
  shelves: { key: string; value: Shelf };
}
