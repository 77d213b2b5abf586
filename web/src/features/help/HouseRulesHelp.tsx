/** The help's account of the house rules of Hearts or Spades: those in force, and the others. */

import { signal } from "@preact/signals";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { Value } from "../../engine/protocol.ts";
import { setting } from "../../storage/settings.ts";
import { List } from "./List.tsx";

/** Of the table that is open. A link or a host may have chosen them against the settings. */
export const tableRules = signal<{ game: string; options: Record<string, Value> } | null>(null);

export function HouseRulesHelp({ game }: { game: GameInfo }) {
  const table = tableRules.value?.game === game.id ? tableRules.value.options : undefined;
  const chosen = (name: string) => table?.[name] ?? setting(`${game.id}.${name}`);
  const offers = catalog.settings.find((group) => group.game === game.id)?.options ?? [];
  const inForce: string[] = [];
  const others: string[] = [];
  for (const { key, choices, default: usual, needs, unless } of offers) {
    const name = key.slice(game.id.length + 1);
    const idle =
      (needs && chosen(needs[0]) !== needs[1]) || (unless && chosen(unless[0]) === unless[1]);
    for (const [value] of choices) {
      const words = game.help.house_rules?.[name]?.[String(value)];
      if (words) (value === (idle ? usual : chosen(name)) ? inForce : others).push(words);
    }
  }
  return (
    <>
      <h3>{table ? t("House rules at this table") : t("Your house rules")}</h3>
      <List lines={inForce} />
      <h3>{t("Not in force, but yours to choose")}</h3>
      <List lines={others} />
    </>
  );
}
