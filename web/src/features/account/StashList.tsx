/** What players who have signed out left on this device, and erasing it. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t, tx } from "../../engine/i18n.ts";
import { commit } from "../../storage/db.ts";
import type { Stash } from "../../storage/schema.ts";
import { contentsOf, readStashes } from "../../storage/stashes.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { report, tell } from "../../ui/notices.ts";
import { AmountRows } from "./AskToAdd.tsx";
import { signedIn } from "./sync.ts";

function Erase({ stashes }: { stashes: Stash[] }) {
  const files = stashes.map(contentsOf);
  const erase = async () => {
    await commit({ dropStashes: stashes.map(({ id }) => id) });
    closeDialog();
    tell(t("Erased."));
  };
  return (
    <Dialog title={t("Erase it?")} small>
      <p>
        {tx("This is kept for {name}, with any settings and seats at tables:", {
          name: <bdi>{stashes[0]?.name}</bdi>,
        })}
      </p>
      <AmountRows
        results={files.flatMap((file) => file.results).length}
        deals={files.flatMap((file) => file.deals).length}
        finished={files.flatMap((file) => file.finished ?? []).length}
      />
      <p>{t("It may be the only copy. The account, and what the server has of it, stay.")}</p>
      <div class="buttons">
        <Button label={t("Keep it")} first onClick={closeDialog} />
        <Button label={t("Erase for good")} primary onClick={() => erase().catch(report)} />
      </div>
    </Dialog>
  );
}

export function Stashes() {
  const all = useSignal<Stash[]>([]);
  const reread = () =>
    readStashes().then((read) => {
      all.value = read;
    }, report);
  const own = signedIn.value?.account;
  useLayoutEffect(() => void reread(), [own]);
  const accounts = new Set(all.value.map(({ account }) => account));
  return [...accounts].map((account) => {
    if (account === null || account === own) return null;
    const stashes = all.value.filter((stash) => stash.account === account);
    return (
      <div class="setting" key={account}>
        <span class="words">
          <span>{tx("Kept for {name}", { name: <bdi>{stashes[0]?.name}</bdi> })}</span>
          <small>{t("It comes back when that account signs in here.")}</small>
        </span>
        <Button
          label={t("Erase")}
          onClick={() => openDialog(<Erase stashes={stashes} />, reread)}
        />
      </div>
    );
  });
}
