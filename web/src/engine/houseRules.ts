/** The settings of a game of tricks, as the catalog gives them: its house rules, and its bots. */

import { catalog, type GameInfo, type Option } from "./catalog.ts";
import type { Value } from "./protocol.ts";

/** By the names that a link or a room gives the options. */
export type Rules = Record<string, Value>;

const settingsOf = (game: GameInfo) =>
  catalog.settings.find((group) => group.game === game.id)?.options ?? [];

export const botOptions = (game: GameInfo) =>
  settingsOf(game).filter(({ key }) => game.bots.includes(key));

export const ruleOptions = (game: GameInfo) =>
  settingsOf(game)
    .filter(({ key }) => !game.bots.includes(key))
    .map((option) => ({ ...option, name: option.key.slice(game.id.length + 1) }));

/** The option does nothing under the other rules. */
export const isIdle = ({ needs, unless }: Option, rules: Rules) =>
  (needs !== null && rules[needs[0]] !== needs[1]) ||
  (unless !== null && rules[unless[0]] === unless[1]);

export const valueInForce = (option: Option & { name: string }, rules: Rules) =>
  isIdle(option, rules) ? option.default : rules[option.name];
