/** The player's progress on the journey, kept up to date while it is shown. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { JourneyProgress } from "../engine/protocol.ts";
import { onOtherTab, profileWrites } from "../storage/db.ts";
import { run } from "../storage/profile.ts";
import { report } from "../ui/notices.ts";

export function useJourney(): JourneyProgress | undefined {
  const progress = useSignal<JourneyProgress | undefined>(undefined);
  useLayoutEffect(() => {
    let [reading, again] = [false, false];
    // A sync or an import writes many times in a row.
    const read = async () => {
      again = true;
      if (reading) return;
      reading = true;
      while (again) {
        again = false;
        const found = await run("journey", {}).catch(report);
        if (found) progress.value = found;
      }
      reading = false;
    };
    const stops = [profileWrites.subscribe(() => void read()), onOtherTab(read)];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return progress.value;
}
