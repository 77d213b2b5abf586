/** Stepping through a line of play on the table. Nothing here is stored. */
import { signal } from "@preact/signals";
import { ask } from "../../engine/ask.ts";
import type { Line, Replies } from "../../engine/protocol.ts";
import { announce, report } from "../../ui/notices.ts";
import type { BoardPresenter } from "../solitaire/presenter.ts";

export class Replay {
  readonly at = signal(0);
  readonly shown = signal<Replies["replay"] | null>(null);
  private closed = false;

  constructor(
    private readonly stage: BoardPresenter,
    readonly save: string,
    readonly line: Line,
    /** Returns to the review that it came from. */
    readonly back: () => void,
  ) {
    void this.go(line.from ?? 0);
  }

  step(by: number): void {
    void this.go(this.at.value + by);
  }

  async go(to: number): Promise<void> {
    const { moves } = this.line;
    const at = Math.max(0, Math.min(moves.length, to));
    this.at.value = at;
    const shown = await ask("replay", { save: this.save, moves, at }).catch(report);
    if (!shown || this.closed || at !== this.at.value) return;
    this.shown.value = shown;
    this.stage.show(shown.view);
    this.stage.point(shown.point);
    announce(shown.say);
  }

  close(): void {
    this.closed = true;
  }
}
