/** What the core told the build: the games, their help, the settings and some limits. */
import type { Catalog } from "./generated.ts";

export type { Catalog, GameInfo, OptionInfo as Option } from "./generated.ts";

declare const __CATALOG__: Catalog;
declare const __BUILD__: string;

export const catalog = __CATALOG__;
export const BUILD = __BUILD__;

export const gameInfo = (id: string) => catalog.games.find((game) => game.id === id);
