/** Export, import and resetting the statistics. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { link } from "../account/sync.ts";
import { asTrouble } from "../core/trouble.ts";
import { today } from "../core/world.ts";
import { resetTally } from "../store/profile.ts";
import { exportData, importData } from "../store/transfer.ts";
import { Button } from "../ui/controls.tsx";
import { saveFile } from "../ui/share.ts";
import { confirm } from "../ui/sheets.tsx";
import { AccountButton, SyncState } from "./Account.tsx";

export function YourData() {
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useSignal({ text: "", failed: false });

  const say = (text: string, failed = false) => {
    outcome.value = { text, failed };
  };
  const attempt = (work: () => Promise<string>, ifFailed: string) =>
    work().then(say, (error) => say(`${ifFailed} ${asTrouble(error).message}`, true));

  const exportAll = async () => {
    saveFile(`ridgeline-${today()}.json`, await exportData());
    return "";
  };
  const importChosen = () => {
    const file = picker.current?.files?.[0];
    if (!file || !picker.current) return;
    picker.current.value = "";
    const progress = (part: number) => say(`Importing… ${Math.round(part * 100)}%`);
    void attempt(async () => (await importData(file, progress)).told, "Nothing was imported.");
  };
  const reset = async () => {
    const where = link.value ? ", on all your devices" : "";
    const text = `Every game's tally starts again from nothing${where}. This can't be undone.`;
    if (!(await confirm("Reset statistics?", text, "Reset", "Keep them"))) return "";
    await resetTally();
    return "The statistics have been reset.";
  };

  return (
    <div>
      <h3>Account</h3>
      <SyncState />
      <div class="buttons">
        <AccountButton />
      </div>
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
