/** The house rules in force: one line in the top bar, which opens all of them with their meanings. */

import { t, tn } from "../../engine/i18n.ts";
import type { Match } from "../../engine/protocol.ts";
import { Dialog, openDialog } from "../../ui/dialogs.tsx";

export function RulesLine({ rules }: Pick<Match, "rules">) {
  const explain = () =>
    openDialog(
      <Dialog title={t("House rules")} small>
        <dl class="rules-explained">
          {rules.map(([name, meaning]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Dialog>,
    );
  return (
    <button type="button" class="rules-line" onClick={explain}>
      <b>{tn("{n} house rule", "{n} house rules", rules.length)}</b>{" "}
      <span>{rules.map(([name]) => name).join(" · ")}</span>
    </button>
  );
}
