/** Asking for a hint. Any other input makes it stale, and stops the thinking. */
import { signal } from "@preact/signals";
import { runTask } from "../../engine/ask.ts";
import { announce, report, tell } from "../../ui/notices.ts";
import type { Deal } from "../game/dealQueue.ts";
import type { BoardPresenter } from "./presenter.ts";

export class Hints {
  readonly thinking = signal<AbortController | null>(null);

  constructor(
    private readonly deal: Deal,
    private readonly stage: BoardPresenter,
  ) {}

  async give(): Promise<void> {
    const { deal, stage } = this;
    if (!(await deal.caughtUp()) || this.thinking.value || !deal.view.value) return;
    const wanted = new AbortController();
    this.thinking.value = wanted;
    const stopWatching = deal.busy.subscribe((busy) => busy && wanted.abort());
    const hint = await runTask("hint", { save: deal.save }, { signal: wanted.signal }).catch(
      report,
    );
    stopWatching();
    this.thinking.value = null;
    if (!hint) return;
    if (hint.point) {
      // It is shown only once it has been counted, and not if the player has gone on meanwhile.
      if (!(await deal.send("hinted")) || deal.busy.value) return;
      stage.point(hint.point);
      if (document.documentElement.dataset.input !== "pointer")
        stage.board.element.querySelector<HTMLElement>(".pointed")?.focus();
    }
    if (hint.spoken) announce(hint.spoken);
    tell(hint.say);
  }

  stop(): void {
    this.thinking.value?.abort();
  }
}
