/** Stepping through a sequence of moves on the board. Nothing here is stored. */

import { signal } from "@preact/signals";
import { ask } from "../../engine/ask.ts";
import { t } from "../../engine/i18n.ts";
import type { MoveSequence, Point, ReplayStep, View } from "../../engine/protocol.ts";
import { announce, report, tell } from "../../ui/notices.ts";
import type { DealQueue } from "../game/dealQueue.ts";

interface ReplayPresenter {
  show(view: View): void;
  point(at?: Point[]): void;
  clear(): void;
}

export class Replay {
  readonly at = signal(0);
  readonly shown = signal<ReplayStep | null>(null);
  private closed = false;

  constructor(
    private readonly presenter: ReplayPresenter,
    readonly save: string,
    readonly sequence: MoveSequence,
    /** Returns to the review or the comparison that it came from, which has this name. */
    readonly back: () => void,
    readonly backName: string,
  ) {
    void this.go(sequence.start);
  }

  step(by: number): void {
    void this.go(this.at.value + by);
  }

  async go(to: number): Promise<void> {
    const { moves } = this.sequence;
    const at = Math.max(0, Math.min(moves.length, to));
    this.at.value = at;
    const shown = await ask("replay", { save: this.save, moves, at }).catch(report);
    if (!shown || this.closed || at !== this.at.value) return;
    this.shown.value = shown;
    this.presenter.show(shown.view);
    this.presenter.point(shown.point);
    announce(shown.say);
  }

  close(): void {
    this.closed = true;
  }
}

/** Shows replays in place of a deal, one at a time. */
export class Replays {
  readonly current = signal<Replay | null>(null);

  constructor(
    readonly deal: DealQueue,
    private readonly presenter: ReplayPresenter,
  ) {}

  async begin(
    save: string,
    sequence: MoveSequence,
    back: () => void,
    backName = t("Review"),
  ): Promise<void> {
    if (this.deal.view.value?.running) await this.deal.send("pause");
    this.current.value?.close();
    this.current.value = new Replay(this.presenter, save, sequence, back, backName);
  }

  /** Play on from these moves of the deal that `save` holds. */
  practise(save: string, moves: string[]): void {
    if (save === this.deal.save) void this.deal.send("practise", { moves });
    else tell(t("Another tab has moved on to this deal."));
  }

  backToReview(): void {
    const [replay, view] = [this.current.value, this.deal.view.value];
    this.close();
    if (view) this.presenter.show(view);
    else this.presenter.clear();
    replay?.back();
  }

  close(): void {
    this.current.peek()?.close();
    this.current.value = null;
  }
}
