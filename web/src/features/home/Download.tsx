/** On a static site no move can be made until the core has arrived. This says how far it is. */

import { t } from "../../engine/i18n.ts";
import { HAS_SERVER } from "../../engine/site.ts";
import { download, startWorker, workerPossible, workerReady } from "../../engine/workerCarrier.ts";
import { Button } from "../../ui/controls.tsx";

export function Download({ atHome }: { atHome: boolean }) {
  if (HAS_SERVER || workerReady.value) return null;
  const state = download.value;
  const place = atHome ? "download at-home" : "download";
  if (!workerPossible)
    return (
      <p class={place} role="alert">
        {t("This browser can't run the game. It needs WebAssembly, and Safari 16.4 or later.")}
      </p>
    );
  if (state === "failed")
    return (
      <div class={place} role="alert">
        {t("The game could not be downloaded. Check your connection.")}
        <Button label={t("Try again")} primary onClick={() => startWorker().catch(() => {})} />
      </div>
    );
  return (
    <label class={`${place} loading`}>
      {state < 1 ? t("Loading the game…") : t("Starting…")}
      <progress value={state} />
    </label>
  );
}
