/** Steps through a sequence of moves on the board, by hand or by itself. Nothing is stored. */

import { signal } from "@preact/signals";
import { ask } from "../../engine/ask.ts";
import type { MoveSequence, Point, ReplayStep } from "../../engine/protocol.ts";
import { pace } from "../../ui/look.ts";
import { announce, report } from "../../ui/notices.ts";
import type { ReplayPresenter } from "./replay.ts";

const AUTOPLAY_MS = 900;

export class Playback {
  readonly sequence;
  /** So many moves have been made. The board follows it as fast as the core answers. */
  readonly at = signal(0);
  readonly shown = signal<ReplayStep | null>(null);
  readonly playing = signal(false);
  readonly showsHidden = signal(false);
  private asking = false;
  private outdated = false;
  private closed = false;
  private timer = 0;

  constructor(
    private readonly presenter: ReplayPresenter,
    readonly save: string,
    sequence: MoveSequence,
  ) {
    this.sequence = signal(sequence);
  }

  start(): void {
    this.go(this.sequence.value.start);
  }

  follow(sequence: MoveSequence, at = sequence.start): void {
    this.sequence.value = sequence;
    this.go(at);
  }

  step(by: number): void {
    this.go(this.at.value + by);
  }

  go(to: number): void {
    this.pause();
    this.at.value = Math.max(0, Math.min(this.sequence.value.moves.length, to));
    void this.draw();
  }

  togglePlaying(): void {
    if (this.playing.value) this.pause();
    else {
      const { moves, start } = this.sequence.value;
      this.go(this.at.value < moves.length ? this.at.value + 1 : start);
      this.playing.value = true;
    }
  }

  toggleHidden(): void {
    this.showsHidden.value = !this.showsHidden.value;
    void this.draw();
  }

  /** Rings a second move, beside the sequence's next. Returns the function that takes that away. */
  ring(points: Point[]): () => void {
    const { cards, piles } = this.presenter.board;
    const elements = points.flatMap(({ card, pile }, index) => {
      const place = piles.get(pile ?? "");
      return cards.get(card ?? -1)?.element ?? (index ? place?.element : place?.button) ?? [];
    });
    for (const element of elements) element.classList.add("suggested");
    return () => {
      for (const element of elements) element.classList.remove("suggested");
    };
  }

  close(): void {
    this.closed = true;
    this.pause();
    this.markHidden([]);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  /** One request at a time, so that a drag along the scrubber leaves no queue behind. */
  private async draw(): Promise<void> {
    this.outdated = true;
    if (this.asking) return;
    this.asking = true;
    while (this.outdated && !this.closed) {
      this.outdated = false;
      const [{ moves }, at] = [this.sequence.value, this.at.value];
      const request = { save: this.save, moves, at, showHidden: this.showsHidden.value };
      const step = await ask("replay", request).catch(report);
      if (!step) this.pause();
      else if (!this.closed) this.show(step);
    }
    this.asking = false;
    this.playOn();
  }

  private show(step: ReplayStep): void {
    const said = this.shown.value?.say;
    this.shown.value = step;
    this.presenter.show(step.view);
    this.presenter.point(step.point);
    this.markHidden(step.hidden ?? []);
    if (!this.outdated && step.say !== said) announce(step.say);
  }

  private markHidden(keys: number[]): void {
    for (const [key, { element }] of this.presenter.board.cards)
      element.classList.toggle("was-hidden", keys.includes(key));
  }

  private playOn(): void {
    clearTimeout(this.timer);
    if (this.at.value === this.sequence.value.moves.length) this.pause();
    if (!this.playing.value) return;
    const next = () => {
      this.at.value++;
      void this.draw();
    };
    this.timer = window.setTimeout(next, AUTOPLAY_MS * (pace.value || 1));
  }
}
