/** A day's dailies, the day streak and the next level, for a screen that shows them. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useStored } from "../../app/stored.ts";
import { prepareTally } from "../../storage/profile.ts";
import {
  type Progress,
  progressFromCore,
  starsInPlay,
  storedProgress,
} from "../../storage/today.ts";

async function read(date: string) {
  try {
    const [summary, inPlay] = await Promise.all([storedProgress(date), starsInPlay()]);
    return { ...summary, inPlay, date };
  } catch {
    return { progress: null, outdated: true, inPlay: [], date };
  }
}

/** Undefined while the storage is read, and null while only the core can tell. */
export function useProgress(date: string): Progress | null | undefined {
  const stored = useStored(() => read(date), [date]);
  // Only at first. A sync or an import outdates the summary too, but counts once it has finished.
  useLayoutEffect(() => {
    if (stored?.outdated) void prepareTally();
  }, [!stored]);
  const fromCore = useSignal<Progress | null>(null);
  const incomplete = stored && (!stored.progress || stored.inPlay.length > 0);
  useLayoutEffect(() => {
    if (!incomplete) fromCore.value = null;
    if (!incomplete || stored.outdated) return;
    let current = true;
    progressFromCore(stored.date, stored.inPlay).then(
      (progress) => {
        if (current) fromCore.value = progress;
      },
      () => {},
    );
    return () => {
      current = false;
    };
  }, [stored]);
  const whole = incomplete && fromCore.value?.date === stored.date && fromCore.value;
  return stored && (whole || stored.progress);
}
