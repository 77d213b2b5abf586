/** What the device's database holds. */
import type { DBSchema } from "idb";
import { BUILD } from "../engine/catalog.ts";
import { language } from "../engine/i18n.ts";
import type {
  Aside,
  FinishedDeal,
  ProfileFields,
  SavedDeal,
  StashOwner,
  StoredResult,
  View,
} from "../engine/protocol.ts";

export type { Aside };

/** What is stored under a waiting deal's key. It keeps its revision when the deal is taken away. */
export interface WaitingDeal {
  revision: number;
  save?: string;
  /** The last view, with its build and language, to paint before the core has answered. */
  view?: View;
  build?: string;
  language?: string;
  records?: string[];
}

/** Stored with each view. */
export const madeNow = () => ({ build: BUILD, language });
export const isInOurLanguage = (deal: WaitingDeal) => (deal.language ?? "en") === language;
export const isCurrent = (deal: WaitingDeal) => deal.build === BUILD && isInOurLanguage(deal);

export type Profile = Required<ProfileFields> & { revision: number };

/** The account that has the device, or null. */
export const ownerOf = (profile: Profile) => profile.sync?.account ?? null;

export interface ExportFile extends Pick<Profile, "settings"> {
  format: string;
  version: number;
  reset: Record<string, number>;
  deals: SavedDeal[];
  aside: Aside[];
  /** The first release writes neither of these. */
  finished?: FinishedDeal[];
  challenges?: Profile["challenges"];
  results: StoredResult[];
}

/** What a player left behind. */
export interface Stash extends StashOwner {
  id: string;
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

export interface Schema extends DBSchema {
  deals: { key: string; value: WaitingDeal };
  clocks: { key: string; value: { id: string; clock: number } };
  profile: { key: "profile"; value: Profile };
  results: {
    key: string;
    value: StoredResult;
    indexes: { place: [number, string]; deal: [string, number] };
  };
  finished: { key: [number, string]; value: FinishedDeal };
  aside: { key: string; value: Aside };
  seats: { key: string; value: Seat };
  /** The stashes, under the name that the first release gave their store. */
  shelves: { key: string; value: Stash };
}

/** Whether a waiting deal has something to go on with. */
export const inProgress = (view: View) => view.course?.inProgress ?? (view.touched && !view.final);
