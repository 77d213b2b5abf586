/** Hint and Undo in a game against bots. */

import { computed, effect, signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { t } from "../../engine/i18n.ts";
import type { HintReply, View } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { announce, hush, tell } from "../../ui/notices.ts";
import type { DealQueue } from "../game/dealQueue.ts";
import { Hints } from "../game/hints.ts";
import type { Playback } from "./playback.ts";

export class Teacher {
  private readonly hints: Hints;
  private readonly asked = signal(false);
  private readonly given = signal<{ view: View | null; move: string; reason: string } | null>(null);
  /** It lasts as long as the view that it was given for. */
  readonly hint = computed(() =>
    this.given.value?.view === this.deal.view.value ? (this.given.value ?? undefined) : undefined,
  );
  readonly thinking = computed(() => this.asked.value || this.hints.pending.value !== null);

  constructor(
    readonly deal: DealQueue,
    readonly playback: Playback,
  ) {
    this.hints = new Hints(deal, (hint) => this.show(hint));
  }

  /** Returns the way to stop. A hint that is asked for while the bots think waits for them. */
  start(): () => void {
    commands.value = { ...commands.value, hint: this.ask, undo: this.undo };
    const stop = effect(() => {
      if (!this.asked.value || this.deal.busy.value || this.deal.view.value?.botsTurn) return;
      this.asked.value = false;
      this.given.value = null;
      void this.hints.give();
    });
    return () => {
      stop();
      this.hints.stop();
      commands.value = { ...commands.value, hint: undefined, undo: undefined };
    };
  }

  readonly ask = (): void => {
    this.asked.value = !this.playback.playingRest.value;
  };

  readonly undo = async (): Promise<void> => {
    this.asked.value = false;
    // At once, or its next card could be queued behind the undo.
    this.playback.playingRest.value = false;
    if (!(await this.deal.request("undo"))?.view) return;
    // Moves that had yet to be shown are among those taken back.
    this.playback.catchUp();
    hush();
    announce(t("Move undone."));
  };

  private show({ move, say }: HintReply): void {
    this.playback.catchUp();
    if (!move) {
      tell(say);
      return;
    }
    hush();
    announce(say);
    this.given.value = { view: this.deal.view.value, move, reason: say };
  }
}

export function TeacherButtons({ teacher }: { teacher: Teacher }) {
  const [view, hint] = [teacher.deal.view.value, teacher.hint.value];
  useLayoutEffect(() => teacher.start(), []);
  // Once the table has marked it, so that Enter or A makes the move.
  useEffect(() => {
    if (hint && document.documentElement.dataset.input !== "pointer")
      document.querySelector<HTMLElement>(".offers .primary, .trick-cards .pointed")?.focus();
  }, [hint]);
  const noChoice =
    view?.match?.phase === "scored" || view?.final || teacher.playback.playingRest.value;
  return (
    <>
      <Button icon="undo" label={t("Undo")} pad="B" dim={!view?.canUndo} onClick={teacher.undo} />
      <Button icon="hint" label={t("Hint")} pad="Y" dim={noChoice} onClick={teacher.ask} />
      {teacher.thinking.value && <div class="waiting" data-busy="true" />}
    </>
  );
}
