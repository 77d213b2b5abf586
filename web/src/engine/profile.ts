/** What the core says about results, settings and the account. */
import type { Opaque, Value, View } from "./protocol.ts";

export interface Result extends Opaque {
  id: string;
  game: string;
  deal: number | null;
  order: number;
}

export interface Settings {
  values: Record<string, { value: Value } | undefined>;
}

/** A place in the one order of all results. */
export interface Place {
  order: number;
  id: string;
}

/** The device's link to an account. */
export interface SyncState extends Opaque {
  account: string;
  name: string;
  unsent: string[];
  backlog: Place | null;
}

export type LeavingCause = "signed-out" | "replaced" | "deleted";

/** The settings that stay in force when a player leaves the device, and what goes on a shelf. */
export interface Leaving {
  settings: Settings | null;
  shelf: Pick<SyncState, "unsent" | "backlog"> & {
    account: string | null;
    settings: Settings | null;
    reset: Opaque;
  };
}

export interface ProfileReplies {
  record: {
    sequence: number;
    records: string[];
    results: Result[];
    summary?: Opaque;
    sync?: SyncState;
  };
  merge: { results: Result[]; hidden: Result[] };
  summarise: { summary: Opaque; unreadable: number[] };
  reset: { reset: Opaque; summary: Opaque };
  set: { settings: Settings };
  import: {
    damaged: { id: string; about: string; data: unknown }[];
    sync: SyncState | null;
    settings: Settings;
    reset: Opaque;
    deals: { save: string; view: View }[];
  };
  link: { sync: SyncState };
  leave: Leaving;
  outgoing: { message: Opaque; sent: Opaque };
  incoming: { results: Result[]; changes: Opaque; more: boolean };
  adopt: { verdict: "take" | "skip" | "busy" };
}
