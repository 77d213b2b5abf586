/** Asks someone who has signed in whether what was played on this device is theirs. */

import type { SyncState } from "../../engine/protocol.ts";
import type { Who } from "../../engine/routes.ts";
import { withDatabase } from "../../storage/db.ts";
import { readOwnData } from "../../storage/exportImport.ts";
import { Button, Rows } from "../../ui/controls.tsx";
import { closeSheet, openSheet, Sheet } from "../../ui/sheets.tsx";

export interface Amounts {
  results: number;
  deals: number;
}

export async function playedHere(): Promise<Amounts | null> {
  const results = await withDatabase((db) => db.count("results"));
  const deals = (await readOwnData("to put away")).deals.length;
  return results || deals ? { results, deals } : null;
}

export const AmountRows = ({ results, deals }: Amounts) => (
  <Rows
    rows={[
      ["Results", results.toLocaleString("en")],
      ["Games in progress", String(deals)],
    ]}
  />
);

/** With nothing played there is nothing to ask, and the account's own settings count. */
export async function askToAdd(who: Who, earlier: SyncState | null): Promise<boolean> {
  const played = await playedHere();
  if (!played) return false;
  return new Promise((resolve) => {
    const answer = (add: boolean) => () => {
      resolve(add);
      closeSheet();
    };
    openSheet(
      <Sheet title="Add what was played here?" small firm>
        <p>
          You are signing in as <bdi>{who.name}</bdi>. This was played on this device before:
        </p>
        <AmountRows {...played} />
        {earlier ? (
          <p>
            It was played as <bdi>{earlier.name}</bdi>. If that was you, and the server has lost
            that account, add it. Otherwise it is put away until that account signs in here.
          </p>
        ) : (
          <p>If it is not yours, don't add it. It is then put away until you sign out.</p>
        )}
        <div class="buttons">
          <Button label="Don't add" first onClick={answer(false)} />
          <Button label="Add to my account" onClick={answer(true)} />
        </div>
      </Sheet>,
      () => resolve(false),
    );
  });
}
