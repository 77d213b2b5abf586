/** Export, import and resetting the statistics. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { today } from "../../engine/environment.ts";
import { asAppError } from "../../engine/errors.ts";
import { t, tn } from "../../engine/i18n.ts";
import { HAS_SERVER } from "../../engine/site.ts";
import { readExport } from "../../storage/export.ts";
import { importFile, readJson } from "../../storage/import.ts";
import { run } from "../../storage/profile.ts";
import { Button } from "../../ui/controls.tsx";
import { confirm } from "../../ui/dialogs.tsx";
import { saveFile } from "../../ui/share.ts";
import { AccountButton, SyncStatus } from "../account/Account.tsx";
import { namesOf } from "../account/owner.ts";
import { Stashes } from "../account/StashList.tsx";
import { signedIn } from "../account/sync.ts";

async function importBlob(blob: Blob, progress: (part: number) => void): Promise<string> {
  const file = await readJson(blob);
  const { results, deals, busy, hidden } = await importFile(file, { progress });
  const told = [
    t("Imported {results} and {deals}.", {
      results: tn("{n} new result", "{n} new results", results),
      deals: tn("{n} waiting deal", "{n} waiting deals", deals),
    }),
  ];
  if (busy.length)
    told.push(
      t("Your {games} in progress here stays; finish it and import again for the file's.", {
        games: namesOf(busy),
      }),
    );
  if (!hidden) return told.join(" ");
  const why = tn(
    "The file has {n} result from before you reset the statistics. It is not counted.",
    "The file has {n} results from before you reset the statistics. Those are not counted.",
    hidden,
  );
  if (
    await confirm(t("Count the old results again?"), why, t("Bring them back"), t("Leave them out"))
  ) {
    await importFile(file, { progress, bringBack: true });
    told.push(tn("Brought back {n} result.", "Brought back {n} results.", hidden));
  } else
    told.push(
      tn(
        "The statistics leave out {n} result from before the reset.",
        "The statistics leave out {n} results from before the reset.",
        hidden,
      ),
    );
  return told.join(" ");
}

export function YourData() {
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useSignal({ text: "", failed: false });

  const say = (text: string, failed = false) => {
    outcome.value = { text, failed };
  };
  const attempt = (work: () => Promise<string>, ifFailed: string) =>
    work().then(say, (error) => say(`${ifFailed} ${asAppError(error).message}`, true));

  const exportAll = async () => {
    saveFile(`ridgeline-${today()}.json`, JSON.stringify(await readExport()));
    return "";
  };
  const importChosen = () => {
    const file = picker.current?.files?.[0];
    if (!file || !picker.current) return;
    picker.current.value = "";
    const progress = (part: number) =>
      say(t("Importing… {percent}%", { percent: Math.round(part * 100) }));
    void attempt(() => importBlob(file, progress), t("Nothing was imported."));
  };
  const reset = async () => {
    const text = [
      t("Every game's wins, best scores, times and charts start again from nothing."),
      signedIn.value ? t("That goes for all your devices.") : "",
      t("The journey, the daily calendar, your settings and games in progress stay."),
      t("So do the moves of your last finished deals."),
      t("Only an export made before the reset can bring the figures back."),
    ].join(" ");
    if (!(await confirm(t("Reset statistics?"), text, t("Reset"), t("Keep them")))) return "";
    await run("reset", {});
    return t("The statistics have been reset.");
  };

  return (
    <div>
      {HAS_SERVER && (
        <>
          <h3>{t("Account")}</h3>
          <SyncStatus />
          <div class="buttons">
            <AccountButton />
          </div>
          <Stashes />
        </>
      )}
      <h3>{t("Your data")}</h3>
      <p class="note">
        {t(
          "Export your deals, results and settings to keep a copy or to move them; importing merges a file with what is here.",
        )}
      </p>
      <div class="buttons spread">
        <Button
          icon="download"
          label={t("Export")}
          onClick={() => attempt(exportAll, t("Nothing was exported."))}
        />
        <Button icon="upload" label={t("Import")} onClick={() => picker.current?.click()} />
        <Button
          icon="restart"
          label={t("Reset statistics")}
          onClick={() => attempt(reset, t("Nothing was reset."))}
        />
      </div>
      <input ref={picker} type="file" hidden onChange={importChosen} />
      <p
        role="status"
        class={outcome.value.failed ? "outcome failed" : "outcome"}
        ref={(element) => {
          if (outcome.value.text) element?.scrollIntoView({ block: "nearest" });
        }}
      >
        {outcome.value.text}
      </p>
    </div>
  );
}
