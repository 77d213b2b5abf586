/** Keeping a screen in step with the device's storage. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { onOtherTab, profileWrites } from "../storage/db.ts";

/**
 * Undefined until the first reading. It reads again after a result, a sync, an import or a sign-out,
 * when another tab has stored something, and on a return to this one. A failed reading is skipped.
 */
export function useStored<T>(read: () => Promise<T>, inputs: unknown[]): T | undefined {
  const found = useSignal<T | undefined>(undefined);
  useLayoutEffect(() => {
    let [begun, shown] = [0, 0];
    const look = async () => {
      const turn = ++begun;
      try {
        const value = await read();
        if (turn > shown) [shown, found.value] = [turn, value];
      } catch {
        // Whatever next writes to the storage tells the player what is wrong with it.
      }
    };
    const stops = [onOtherTab(look), profileWrites.subscribe(() => void look())];
    const returned = () => document.hidden || look();
    document.addEventListener("visibilitychange", returned);
    return () => {
      shown = Number.POSITIVE_INFINITY;
      for (const stop of stops) stop();
      document.removeEventListener("visibilitychange", returned);
    };
  }, inputs);
  return found.value;
}
