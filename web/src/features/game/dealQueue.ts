/**
 * The waiting deal on a game's table. Input queues here; each step asks the core about the newest
 * save, stores the answer, and only then shows it.
 */
import { batch, signal } from "@preact/signals";
import { aim, type Target } from "../../board/targets.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { Guide, Played, View } from "../../engine/protocol.ts";
import { Conflict, commit, readClock, readWaitingDeal, setAside } from "../../storage/db.ts";
import { enqueue, queueEmptied } from "../../storage/inputQueues.ts";
import { withProfile } from "../../storage/profile.ts";
import type { WaitingDeal } from "../../storage/schema.ts";
import { isCurrent } from "../../storage/schema.ts";
import { report, tell } from "../../ui/notices.ts";
import { Clock } from "./clock.ts";
import { type FieldsOf, type PlayOp, takeStep, type UnreadableSave } from "./step.ts";

/** What happened on the way to a view. */
export type Step = Pick<Played, "report" | "frames" | "guide">;

/** Whatever draws the deal. */
export interface Presenter {
  /** `played` is the card that the player moved. */
  show(view: View, step?: Step, played?: number): void;
  clear(): void;
  /** Start a card toward a pile, ahead of the core's answer. */
  lead?(key: number, pile: string): void;
  isLed?(key: number): boolean;
  /** Forget a lead. The card goes wherever the next view, or `settle`, has it. */
  release?(key: number): void;
  settle?(): void;
  refuse(target: Target | undefined, key: number | undefined, why: string): void;
}

export class DealQueue {
  readonly view = signal<View | null>(null);
  readonly records = signal<string[]>([]);
  readonly guide = signal<Guide | undefined>(undefined);
  readonly busy = signal(false);
  readonly clock = new Clock();
  /** Which of the game's waiting deals is on the table. The core's replies change it. */
  readonly key = signal("");
  closed = false;
  private record: WaitingDeal = { revision: 0 };
  private queued = 0;
  /** The player's steps among those that are queued. */
  private unjudged = 0;
  /** Counts failures, so that input queued behind one does not land on the wrong position. */
  private failures = 0;

  constructor(
    readonly game: GameInfo,
    key: string,
    private presenter?: Presenter,
  ) {
    this.key.value = key;
  }

  /** Steps still in the queue are stored all the same, but no more are taken. */
  close(): void {
    this.closed = true;
    this.presenter = undefined;
    this.clock.close();
  }

  /** Starts from the waiting deal of `key`. Throws what keeps a deal from opening. */
  open(key: string, link: Record<string, string>, fields: FieldsOf<"open"> = {}): Promise<Played> {
    return this.queue(async () => {
      this.key.value = key;
      // The stored view is painted at once, unless a link is about to replace it.
      await this.reread(Object.keys(link).length === 0);
      return this.step("open", { ...fields, link });
    });
  }

  async setAside({ key, record }: UnreadableSave): Promise<void> {
    const { revision, save } = record;
    await commit({ deals: { [key]: { revision } }, aside: [setAside("save", save)] });
  }

  /** Catch up with another tab, an import, or a sign-out that took the deal away. */
  refresh(): Promise<void> {
    return this.queue(async () => {
      if ((await readWaitingDeal(this.key.value)).revision !== this.record.revision)
        await this.reread(true);
      if (!this.view.value || this.record.save) return;
      this.clear();
      await this.step("open", {});
    }).catch(report);
  }

  get save(): string | undefined {
    return this.record.save;
  }

  /** Resolves when all input so far has been judged, to whether the player is still here. */
  async caughtUp(): Promise<boolean> {
    await queueEmptied(this.game.id);
    return !this.closed;
  }

  /** Any step but a tap, and its reply once stored. A function chooses it when its turn comes. */
  async request<Op extends PlayOp>(op: Op | (() => Op), fields?: FieldsOf<Op>) {
    const clock = this.reading();
    let reply: Played | undefined;
    await this.attempt(async () => {
      reply = await this.step(typeof op === "string" ? op : op(), { ...fields, ...clock() });
      if (reply.refused) this.presenter?.refuse(undefined, undefined, reply.refused);
    });
    return reply;
  }

  /** The same, for whether it was answered and stored. */
  async send<Op extends PlayOp>(op: Op | (() => Op), fields?: FieldsOf<Op>): Promise<boolean> {
    return (await this.request(op, fields)) !== undefined;
  }

  tap(target: Target): void {
    const view = this.view.value;
    if (!view) return;
    const clock = this.reading();
    const early = aim(view, target, (key) => this.presenter?.isLed?.(key) ?? false);
    // Behind other input, this view can't tell whether a card is legal, nor which a digit means.
    let led = (this.unjudged ? !("digit" in target) : early.legal) ? early.key : undefined;
    if (led !== undefined && early.to) this.presenter?.lead?.(led, early.to);
    const release = () => {
      if (led !== undefined) this.presenter?.release?.(led);
      led = undefined;
    };
    void this.attempt(async () => {
      const { key, move, to, legal, why } = aim(this.view.value ?? view, target);
      if (key !== undefined && to && legal && key !== led) {
        release();
        this.presenter?.lead?.(key, to);
        led = key;
      }
      const reply = move ? await this.step("move", { move, ...clock() }, release, key) : undefined;
      const refused = reply ? reply.refused : why;
      release();
      if (refused) this.presenter?.refuse(target, key, refused);
    }, release);
  }

  /** A step is timed when the player makes it, however long it then waits. */
  private reading(): () => { clock?: number } {
    const [id, clock] = [this.view.value?.id, this.clock.read()];
    return () => (this.view.value?.id === id ? { clock } : {});
  }

  /** A tab is not told of its own writes, so all of a game's screens share one queue. */
  private queue<T>(work: () => Promise<T>): Promise<T> {
    this.queued++;
    this.busy.value = true;
    return enqueue(this.game.id, () =>
      work().finally(() => {
        this.busy.value = --this.queued > 0;
      }),
    );
  }

  private attempt(work: () => Promise<void>, after?: () => void): Promise<void> {
    if (this.closed) return Promise.resolve();
    const failures = this.failures;
    this.unjudged++;
    return this.queue(async () => {
      try {
        if (failures === this.failures) await work();
      } catch (error) {
        this.failures++;
        report(error);
      }
      this.unjudged--;
      after?.();
      this.presenter?.settle?.();
    });
  }

  private async reread(paint: boolean): Promise<void> {
    const key = this.key.value;
    this.record = await readWaitingDeal(key);
    const { view } = this.record;
    if (view) this.clock.follow(key, view, await readClock(key, view.id));
    if (view && paint && isCurrent(this.record)) this.show(view);
  }

  private async step<Op extends PlayOp>(
    op: Op,
    fields: FieldsOf<Op>,
    stored?: () => void,
    played?: number,
  ): Promise<Played> {
    const id = this.record.view?.id;
    const { reply, key, record } = await withProfile(async (profile) => {
      const from = { key: this.key.value, record: this.record };
      if (op !== "open" && this.record.view?.id !== id) {
        tell(t("Another tab has moved on to this deal."));
        return { ...from, reply: {} as Played };
      }
      const timed = { clock: this.clock.read(), ...fields };
      return takeStep(this.game, profile, from, op, timed).catch(async (error) => {
        if (error instanceof Conflict) await this.reread(true);
        throw error;
      });
    });
    this.key.value = key;
    this.record = record;
    stored?.();
    if (reply.view) this.show(reply.view, reply, played);
    else if (!record.save) this.clear();
    return reply;
  }

  private show(view: View, step?: Step, played?: number): void {
    batch(() => {
      this.clock.follow(this.key.value, view);
      this.view.value = view;
      this.records.value = this.record.records ?? [];
      this.guide.value = step?.guide;
    });
    this.presenter?.show(view, step, played);
  }

  private clear(): void {
    const shown = this.view.value;
    if (!shown) return;
    this.clock.follow(this.key.value, { ...shown, running: false });
    this.view.value = null;
    this.guide.value = undefined;
    this.presenter?.clear();
  }
}
