/** Gathers what the core finds about a deal under review, and shows each answer as it comes. */

import { computed, effect, signal } from "@preact/signals";
import { ask, runTask } from "../../engine/ask.ts";
import { asAppError } from "../../engine/errors.ts";
import type {
  Advice,
  Graph,
  MoveSequence,
  ParReply,
  Recap,
  ReviewReply,
} from "../../engine/protocol.ts";
import { rememberRevealed } from "../../storage/profile.ts";
import { announce, report } from "../../ui/notices.ts";
import { Playback } from "./playback.ts";
import type { ReplayPresenter } from "./replay.ts";

/** A step that is only passed on the way to another gets no advice. */
const RESTING_MS = 150;

export type Tab = "own" | "win" | "stars" | "best";

export class Study {
  readonly review = signal<ReviewReply | undefined>(undefined);
  readonly graph = signal<Graph | undefined>(undefined);
  readonly best = signal<ParReply | undefined>(undefined);
  /** Of the answer that is being worked out, from 0 to 1. */
  readonly progress = signal(0);
  readonly failure = signal("");
  readonly tab = signal<Tab>("own");
  /** For the step that is shown. */
  readonly advice = signal<Advice | undefined>(undefined);
  readonly findingWin = signal<AbortController | null>(null);
  /** What the search for a win had to say, and the step that it is about. */
  readonly winNote = signal({ at: -1, text: "" });
  /** The steps to look at, in order: the worst decisions, or else the move that let the win go. */
  readonly marks = computed(() => {
    if (this.recap.hasGraph) return [...(this.graph.value?.worst ?? [])].sort((a, b) => a - b);
    const { kept = null, lostAt } = this.review.value ?? {};
    return kept !== null && lostAt === kept + 1 ? [kept] : [];
  });
  private readonly wanted = new AbortController();
  private readonly advised = new Map<string, Advice>();
  /** Where the player's own moves were left for another tab. */
  private ownStep = 0;

  constructor(
    readonly playback: Playback,
    readonly recap: Recap,
    readonly note: string,
  ) {}

  static async of(presenter: ReplayPresenter, save: string, note: string): Promise<Study> {
    const [recap] = await Promise.all([ask("recap", { save }), rememberRevealed(save)]);
    return new Study(new Playback(presenter, save, recap.own), recap, note);
  }

  start(): Promise<void> {
    this.wanted.signal.addEventListener(
      "abort",
      effect(() => this.advise()),
    );
    return this.work();
  }

  close(): void {
    this.wanted.abort();
    this.findingWin.peek()?.abort();
  }

  /** After a failure it goes on where it stopped. */
  async work(): Promise<void> {
    const [{ save }, { signal }] = [this.playback, this.wanted];
    const progress = (part: number) => {
      this.progress.value = part;
    };
    this.failure.value = "";
    try {
      this.review.value ??= await runTask("review", { save }, { signal, progress });
      if (signal.aborted) return;
      if (!this.recap.own.moves.length) this.showSolution();
      while (this.recap.hasGraph && !this.graph.value?.summary && !signal.aborted) {
        const known = this.graph.value?.known ?? [];
        progress(known.length / (this.recap.own.moves.length + 1));
        this.graph.value = await runTask("graph", { save, known }, { signal });
      }
      progress(0);
      this.best.value ??= await runTask("par", { save }, { signal, progress });
    } catch (error) {
      this.failure.value = asAppError(error).message;
    }
  }

  /** With no moves of the player's, the way to win is all there is to see. */
  private showSolution(): void {
    const { threeStars, win = [] } = this.review.value ?? {};
    if (this.tab.value === "own" && (threeStars || win.length))
      this.choose(threeStars ? "stars" : "win");
  }

  choose(tab: Tab): void {
    if (this.tab.value === "own") this.ownStep = this.playback.at.value;
    this.findingWin.value?.abort();
    this.findingWin.value = null;
    if (tab === "win") void this.findWin().catch(report);
    else if (tab === "own") this.follow(tab, this.recap.own, this.ownStep);
    else
      this.follow(tab, tab === "best" ? this.best.value?.sequence : this.review.value?.threeStars);
  }

  /** From the last mark it goes round to the first. */
  nextMark(): void {
    const [marks, own] = [this.marks.value, this.tab.value === "own"];
    const next = marks.find((at) => own && at > this.playback.at.value) ?? marks[0];
    if (next !== undefined) this.follow("own", this.recap.own, next);
  }

  private follow(tab: Tab, sequence: MoveSequence | null | undefined, at?: number): void {
    if (!sequence) return;
    this.winNote.value = { at: -1, text: "" };
    this.tab.value = tab;
    this.playback.follow(sequence, at);
  }

  private async findWin(): Promise<void> {
    const wanted = new AbortController();
    this.playback.step(0); // autoplay must not carry on from the step that was asked about
    this.findingWin.value = wanted;
    try {
      const found = await runTask("winFrom", this.about(this.ownStep), { signal: wanted.signal });
      if (!found) return;
      this.follow("win", found.sequence);
      this.winNote.value = { at: this.playback.at.value, text: found.note };
      if (found.note) announce(found.note);
    } finally {
      if (this.findingWin.value === wanted) this.findingWin.value = null;
    }
  }

  private about(at: number) {
    const { win, lostAt } = this.review.value ?? {};
    return { save: this.playback.save, at, win, lostAt: lostAt ?? undefined };
  }

  /** An effect. Returns the function that drops the request. */
  private advise(): (() => void) | undefined {
    const { at, playing } = this.playback;
    const request = this.about(at.value);
    const key = `${request.at} ${request.lostAt === request.at + 1}`;
    const own = this.tab.value === "own";
    const known = own ? this.advised.get(key) : undefined;
    this.advice.value = known;
    if (!own || known || playing.value || !this.recap.hasSolver) return undefined;
    const wanted = new AbortController();
    const timer = setTimeout(async () => {
      const advice = await runTask("advice", request, { signal: wanted.signal }).catch(report);
      if (!advice) return;
      this.advised.set(key, advice);
      this.advice.value = advice;
      if (advice.better) announce(advice.say);
    }, RESTING_MS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }
}
