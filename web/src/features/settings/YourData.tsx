/** Export, import and resetting the statistics. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { today } from "../../engine/environment.ts";
import { asAppError } from "../../engine/errors.ts";
import { dealsOnly, importFile, readJson, readOwnData } from "../../storage/exportImport.ts";
import { resetTally } from "../../storage/profile.ts";
import { Button } from "../../ui/controls.tsx";
import { saveFile } from "../../ui/share.ts";
import { confirm } from "../../ui/sheets.tsx";
import { AccountButton, SyncStatus } from "../account/Account.tsx";
import { Shelves } from "../account/ShelfList.tsx";
import { link } from "../account/sync.ts";

const count = (n: number, thing: string) =>
  `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;

async function importBlob(blob: Blob, progress: (part: number) => void): Promise<string> {
  const { results, deals, busy, hidden } = await importFile(await readJson(blob), { progress });
  const told = [`Imported ${count(results, "new result")} and ${count(deals, "waiting deal")}.`];
  if (busy.length)
    told.push(
      `Your ${busy.join(" and ")} in progress here stays; finish it and import again for the file's.`,
    );
  if (!hidden.length) return told.join(" ");
  const old = count(hidden.length, "result");
  const why = `The file has ${old} from before you reset the statistics. The tally leaves those out.`;
  if (await confirm("Count the old results again?", why, "Bring them back", "Leave them out")) {
    await importFile({ ...dealsOnly([]), results: hidden }, { progress });
    told.push(`Brought back ${old}.`);
  } else told.push(`The tally leaves out ${old} from before the reset.`);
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
    saveFile(`ridgeline-${today()}.json`, JSON.stringify(await readOwnData("to export")));
    return "";
  };
  const importChosen = () => {
    const file = picker.current?.files?.[0];
    if (!file || !picker.current) return;
    picker.current.value = "";
    const progress = (part: number) => say(`Importing… ${Math.round(part * 100)}%`);
    void attempt(() => importBlob(file, progress), "Nothing was imported.");
  };
  const reset = async () => {
    const text = [
      "Every game's wins, best scores, times, runs and charts start again from nothing.",
      link.value ? "That goes for all your devices." : "",
      "The daily calendar, your settings and games in progress stay.",
      "Only an export made before the reset can bring the figures back.",
    ].join(" ");
    if (!(await confirm("Reset statistics?", text, "Reset", "Keep them"))) return "";
    await resetTally();
    return "The statistics have been reset.";
  };

  return (
    <div>
      <h3>Account</h3>
      <SyncStatus />
      <div class="buttons">
        <AccountButton />
      </div>
      <Shelves />
      <h3>Your data</h3>
      <p class="note">
        Export your deals, results and settings to keep a copy or to move them; importing merges a
        file with what is here.
      </p>
      <div class="buttons spread">
        <Button
          icon="download"
          label="Export"
          onClick={() => attempt(exportAll, "Nothing was exported.")}
        />
        <Button icon="upload" label="Import" onClick={() => picker.current?.click()} />
        <Button
          icon="restart"
          label="Reset statistics"
          onClick={() => attempt(reset, "Nothing was reset.")}
        />
      </div>
      <input ref={picker} type="file" hidden onChange={importChosen} />
      <p
        role="status"
        class={outcome.value.failed ? "outcome failed" : "outcome"}
        ref={(line) => {
          if (outcome.value.text) line?.scrollIntoView({ block: "nearest" });
        }}
      >
        {outcome.value.text}
      </p>
    </div>
  );
}
