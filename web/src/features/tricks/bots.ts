/** Gets the bots' answers whenever the stored game waits for them: after a move, or a reload. */
import { computed, effect } from "@preact/signals";
import { runTask } from "../../engine/ask.ts";
import { retrying } from "../../engine/retry.ts";
import type { DealQueue } from "../game/dealQueue.ts";

const PATIENCE_MS = 10_000;
const LONGEST_RETRY_MS = 15_000;

/** Undefined if the task fails or hangs. The bots then answer without thinking. */
async function think(save: string, wanted: AbortSignal) {
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  let timer = 0;
  const progress = () => {
    clearTimeout(timer);
    timer = window.setTimeout(giveUp, PATIENCE_MS);
  };
  progress();
  wanted.addEventListener("abort", giveUp, { signal: patience.signal });
  try {
    return await runTask("botMoves", { save }, { signal: patience.signal, progress });
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    giveUp();
  }
}

/** Returns the way to stop. */
export function playBots(deal: DealQueue): () => void {
  const botsTurn = computed(() => deal.view.value?.botsTurn);
  return effect(() => {
    const turn = botsTurn.value;
    if (!turn) return undefined;
    const wanted = new AbortController();
    const answer = async () => {
      const chosen = await think(deal.save ?? "", wanted.signal);
      if (wanted.signal.aborted) return;
      const stored = await deal.send("botsMove", chosen ?? { turn });
      if (!stored && !wanted.signal.aborted) retry.later();
    };
    const retry = retrying(answer, LONGEST_RETRY_MS);
    // The task reads signals, which must not become this effect's.
    queueMicrotask(answer);
    return () => {
      wanted.abort();
      retry.cancel();
    };
  });
}
