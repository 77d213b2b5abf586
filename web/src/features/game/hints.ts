/** Asking for a hint. Any other input makes it stale, and cancels its task. */
import { signal } from "@preact/signals";
import { runTask } from "../../engine/ask.ts";
import type { HintReply } from "../../engine/protocol.ts";
import { announce, report } from "../../ui/notices.ts";
import type { DealQueue } from "./dealQueue.ts";

export class Hints {
  readonly pending = signal<AbortController | null>(null);

  constructor(
    private readonly deal: DealQueue,
    private readonly show: (hint: HintReply) => void,
  ) {}

  async give(): Promise<void> {
    const { deal } = this;
    if (!(await deal.caughtUp()) || this.pending.value || !deal.view.value) return;
    const { save } = deal;
    if (!save) return;
    const wanted = new AbortController();
    this.pending.value = wanted;
    const stopWatching = deal.busy.subscribe((busy) => busy && wanted.abort());
    const hint = await runTask("hint", { save }, { signal: wanted.signal }).catch(report);
    stopWatching();
    this.pending.value = null;
    if (!hint) return;
    // A move is shown only once it has been counted, and not if the player has gone on meanwhile.
    if ((hint.point || hint.move) && (!(await deal.send("hinted")) || deal.busy.value)) return;
    if (hint.spoken) announce(hint.spoken);
    this.show(hint);
  }

  stop(): void {
    this.pending.value?.abort();
  }
}
