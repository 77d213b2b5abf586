/** What the core told the build: the games, their help, the settings and some limits. */
import type { Miniature, Value } from "./protocol.ts";

export interface Option {
  key: string;
  label: string;
  default: Value;
  choices: [Value, string][];
  note: string;
}

export interface GameInfo {
  id: string;
  name: string;
  rounds: boolean;
  /** It is played with others, for tricks. */
  tricks: boolean;
  partners: boolean;
  /** It has hints and a solver, and so a review. */
  coached: boolean;
  daily: boolean;
  picture: Miniature;
  help: {
    tagline: string;
    emblem?: string[];
    digits: string;
    typing: string;
    rules: string[];
    scoring: [string, string][];
    scoring_note: string;
    tactics: string[];
  };
}

export interface Catalog {
  games: GameInfo[];
  settings: { title: string; game: string | null; options: Option[] }[];
  export: { format: string; version: number; limit: number };
  page: number;
  send: number;
}

declare const __CATALOG__: Catalog;
declare const __BUILD__: string;

export const catalog = __CATALOG__;
export const BUILD = __BUILD__;

export const gameInfo = (id: string) => catalog.games.find((game) => game.id === id);
