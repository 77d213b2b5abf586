/** Asking for a hint. Any other input makes it stale, and cancels its task. */
import { signal } from "@preact/signals";
import { runTask } from "../../engine/ask.ts";
import { announce, report, tell } from "../../ui/notices.ts";
import type { DealQueue } from "../game/dealQueue.ts";
import type { BoardPresenter } from "./presenter.ts";

export class Hints {
  readonly pending = signal<AbortController | null>(null);

  constructor(
    private readonly deal: DealQueue,
    private readonly presenter: BoardPresenter,
  ) {}

  async give(): Promise<void> {
    const { deal, presenter } = this;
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
    if (hint.point) {
      // It is shown only once it has been counted, and not if the player has gone on meanwhile.
      if (!(await deal.send("hinted")) || deal.busy.value) return;
      presenter.point(hint.point);
      if (document.documentElement.dataset.input !== "pointer")
        presenter.board.element.querySelector<HTMLElement>(".pointed")?.focus();
    }
    if (hint.spoken) announce(hint.spoken);
    tell(hint.say);
  }

  stop(): void {
    this.pending.value?.abort();
  }
}
