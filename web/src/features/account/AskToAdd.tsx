/** Asks someone who has signed in whether what was played on this device is theirs. */

import { figure, t, tx } from "../../engine/i18n.ts";
import type { StoredSync, Who } from "../../engine/protocol.ts";
import { withDatabase } from "../../storage/db.ts";
import { readDealsInProgress } from "../../storage/export.ts";
import { Button, Rows } from "../../ui/controls.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialogs.tsx";

export interface Amounts {
  results: number;
  deals: number;
  finished?: number;
}

export async function playedHere(): Promise<Amounts | null> {
  const results = await withDatabase((db) => db.count("results"));
  const deals = (await readDealsInProgress()).length;
  return results || deals ? { results, deals } : null;
}

export function AmountRows({ results, deals, finished }: Amounts) {
  const rows: [string, string][] = [
    [t("Results"), figure(results)],
    [t("Games in progress"), String(deals)],
  ];
  if (finished) rows.push([t("Finished deals with their moves"), String(finished)]);
  return <Rows rows={rows} />;
}

/** With nothing played there is nothing to ask, and the account's own settings count. */
export async function askToAdd(who: Who, earlier: StoredSync | null): Promise<boolean> {
  const played = await playedHere();
  if (!played) return false;
  return new Promise((resolve) => {
    const answer = (add: boolean) => () => {
      resolve(add);
      closeDialog();
    };
    openDialog(
      <Dialog title={t("Add what was played here?")} small firm>
        <p>
          {tx("You are signing in as {name}. This was played on this device before:", {
            name: <bdi>{who.name}</bdi>,
          })}
        </p>
        <AmountRows {...played} />
        {earlier ? (
          <p>
            {tx(
              "It was played as {name}. If that was you, and the server has lost that account, add it. Otherwise it is put away until that account signs in here.",
              { name: <bdi>{earlier.name}</bdi> },
            )}
          </p>
        ) : (
          <p>{t("If it is not yours, don't add it. It is then put away until you sign out.")}</p>
        )}
        <div class="buttons">
          <Button label={t("Don't add")} first onClick={answer(false)} />
          <Button label={t("Add to my account")} onClick={answer(true)} />
        </div>
      </Dialog>,
      () => resolve(false),
    );
  });
}
