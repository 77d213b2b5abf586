/** The help's account of the house rules of Hearts or Spades: those in force, and the others. */

import { signal } from "@preact/signals";
import type { GameInfo } from "../../engine/catalog.ts";
import { type Rules, ruleOptions, valueInForce } from "../../engine/houseRules.ts";
import { t } from "../../engine/i18n.ts";
import { chosenRules } from "../../storage/settings.ts";
import { List } from "./List.tsx";

/** Of the table that is open. A link or a host may have chosen them against the settings. */
export const tableRules = signal<{ game: string; options: Rules } | null>(null);

export function HouseRulesHelp({ game }: { game: GameInfo }) {
  const table = tableRules.value?.game === game.id ? tableRules.value.options : undefined;
  const rules = { ...chosenRules(game), ...table };
  const inForce: string[] = [];
  const others: string[] = [];
  for (const option of ruleOptions(game)) {
    const chosen = valueInForce(option, rules);
    for (const [value] of option.choices) {
      const words = game.help.house_rules?.[option.name]?.[String(value)];
      if (words) (value === chosen ? inForce : others).push(words);
    }
  }
  return (
    <>
      <h3>{table ? t("House rules at this table") : t("Your house rules")}</h3>
      <List lines={inForce} />
      <h3>{t("Other rules you can choose")}</h3>
      <List lines={others} />
    </>
  );
}
