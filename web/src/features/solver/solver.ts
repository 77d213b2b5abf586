/** What the solver's page shows, and the queue of the player's changes to it. */

import { signal } from "@preact/signals";
import { ask, runTask } from "../../engine/ask.ts";
import { asAppError } from "../../engine/errors.ts";
import type { SolverAdvice, SolverChange, SolverReply } from "../../engine/protocol.ts";
import { commit, readProfile } from "../../storage/db.ts";
import { enqueue } from "../../storage/inputQueues.ts";
import { withProfile } from "../../storage/profile.ts";
import { allWell, announce, report, tell } from "../../ui/notices.ts";

const UNDO_LIMIT = 200;

export class Solver {
  readonly shown = signal<SolverReply | null>(null);
  /** Null while it is being worked out, or not wanted. */
  readonly advice = signal<SolverAdvice | null>(null);
  readonly failure = signal("");
  /** How many of the advised moves the picture shows as made. */
  readonly step = signal(0);
  /** The card that the pad names. */
  readonly cursor = signal<number | null>(null);
  readonly earlier = signal<SolverReply[]>([]);
  /** The text of each game's dialog, so that closing that doesn't lose it. */
  readonly typed = new Map<string, string>();
  private thinking = new AbortController();
  private thought: Promise<unknown> = Promise.resolve();
  private closed = false;

  /** Shows what is stored, if that is not what shows: another tab or a sign-out may change it. */
  load(): Promise<unknown> {
    return this.inTurn(async () => {
      const { solver: entry } = await readProfile();
      if (JSON.stringify(entry) === JSON.stringify(this.shown.value?.entry)) return;
      this.earlier.value = [];
      if (!entry) this.typed.clear();
      const reply = await ask("solver", { entry }).catch((error) => {
        if (asAppError(error).code === "unreachable") throw error;
        report(error);
        return ask("solver", {});
      });
      this.show(reply);
    }).catch(report);
  }

  /** It rejects a change that the core refuses. */
  change(change: SolverChange): Promise<unknown> {
    return this.inTurn(() => this.apply(change));
  }

  /** Names the marked card. If it is the one that the advice leads to, those moves are made. */
  name(rank: string): Promise<unknown> {
    return this.inTurn(async () => {
      if (this.cursor.value === null) await this.thought;
      const [place, advice] = [this.cursor.value, this.advice.value];
      if (place === null) return;
      const played = advice?.look.includes(place) ? advice.moves.map((move) => move.place) : [];
      await this.apply({ played, card: { place, rank } }).catch(async (error) => {
        // The moves were made in the player's game, and must stand while another card is corrected.
        if (played.length) await this.apply({ played });
        throw error;
      });
    });
  }

  /** Once the advice has come, shows so many of its moves as made. */
  async resumeAt(step: number): Promise<void> {
    await this.thought;
    this.stepTo(step);
  }

  stepTo(step: number): void {
    this.step.value = Math.max(0, Math.min(this.advice.value?.moves.length ?? 0, step));
  }

  point(place: number): void {
    void this.inTurn(async () => {
      this.cursor.value = place;
    });
  }

  undo(): void {
    this.inTurn(async () => {
      const last = this.earlier.value.at(-1);
      if (!last) return;
      await this.store(last.entry, {});
      this.earlier.value = this.earlier.value.slice(0, -1);
      this.show(last);
    }).catch(report);
  }

  close(): void {
    this.closed = true;
    this.thinking.abort();
  }

  /** A tab is not told of its own writes, so the next screen has to wait for this one's. */
  private inTurn(work: () => Promise<void>): Promise<unknown> {
    return enqueue("solver", work);
  }

  private store(entry: SolverReply["entry"] | undefined, change: SolverChange) {
    return withProfile(async (profile) => {
      const reply = await ask("solver", { entry, change, revealed: profile.revealed });
      const revealed = reply.revealed ?? profile.revealed;
      await commit({ profile: { ...profile, solver: reply.entry, revealed } });
      return reply;
    });
  }

  private async apply(change: SolverChange): Promise<void> {
    const before = this.shown.value;
    const reply = await this.store(before?.entry, change);
    allWell();
    if (before)
      this.earlier.value = [
        ...this.earlier.value.slice(-UNDO_LIMIT),
        { ...before, cursor: this.cursor.value },
      ];
    this.show(reply);
    if (reply.say) tell(reply.say);
  }

  private show(reply: SolverReply): void {
    this.shown.value = reply;
    this.cursor.value = reply.cursor;
    this.advice.value = null;
    this.failure.value = "";
    this.step.value = 0;
    this.thinking.abort();
    if (!reply.entry.solving || this.closed) return;
    this.thinking = new AbortController();
    this.thought = runTask(
      "solverAdvice",
      { entry: reply.entry },
      { signal: this.thinking.signal },
    ).then(
      (advice) => {
        if (!advice) return;
        this.advice.value = advice;
        this.cursor.value ??= advice.look[0] ?? null;
        announce([advice.verdict, advice.say, ...advice.moves.map((move) => move.words)].join(" "));
      },
      (error) => {
        this.failure.value = asAppError(error).message;
      },
    );
  }
}
