/**
 * One game's waiting deal on this device. Input queues here; each step asks the core about the
 * newest save, stores the answer, and only then shows it.
 */
import { batch, signal } from "@preact/signals";
import { aim, type Target } from "../../board/targets.ts";
import { ask } from "../../engine/ask.ts";
import { BUILD } from "../../engine/catalog.ts";
import { randomId, randomSeed, today } from "../../engine/environment.ts";
import { AppError } from "../../engine/errors.ts";
import type { News, Played, PlayOp, View } from "../../engine/protocol.ts";
import { Conflict, commit, readClock, readSlot, setAside } from "../../storage/db.ts";
import { earlierResults, recording, withProfile } from "../../storage/profile.ts";
import type { Slot } from "../../storage/schema.ts";
import { allWell, report, tell, warn } from "../../ui/notices.ts";
import { Clock } from "./clock.ts";

/** Whatever draws the deal. */
export interface Presenter {
  /** `played` is the card that the player moved. */
  show(view: View, news?: News, played?: number): void;
  clear(): void;
  /** Start a card toward a pile, ahead of the core's answer. */
  lead?(key: number, pile: string): void;
  isLed?(key: number): boolean;
  /** Forget a lead. The card goes wherever the next view, or `settle`, has it. */
  release?(key: number): void;
  settle?(): void;
  refuse(target: Target | undefined, key: number | undefined, why: string): void;
}

/** Each game's last step. A tab is not told of its own writes, so a new visit waits for the old. */
const queues = new Map<string, Promise<unknown>>();

export class Deal {
  readonly view = signal<View | null>(null);
  readonly records = signal<string[]>([]);
  readonly busy = signal(false);
  readonly clock = new Clock();
  closed = false;
  private slot: Slot = { revision: 0 };
  private waiting = 0;
  /** The player's steps among those that wait. */
  private unjudged = 0;
  /** Counts failures, so that input queued behind one does not land on the wrong position. */
  private failures = 0;

  constructor(
    readonly game: string,
    private stage?: Presenter,
  ) {}

  /** Steps still in the queue are stored all the same, but no more are taken. */
  close(): void {
    this.closed = true;
    this.stage = undefined;
    this.clock.close();
  }

  /** Throws what keeps the deal from opening. A damaged save is set aside first. */
  open(link: Record<string, string>, replace = false): Promise<Played> {
    return this.queue(async () => {
      // The stored view is painted at once, unless a link is about to replace it.
      await this.reread(Object.keys(link).length === 0);
      try {
        return await this.step("open", { link, replace });
      } catch (error) {
        if (!(error instanceof AppError && error.damaged("save"))) throw error;
        await this.setAside();
        warn(`${error.message} It has been set aside, and is in your export.`);
        return this.step("open", { link });
      }
    });
  }

  async setAside(): Promise<void> {
    const { revision, save } = this.slot;
    await commit({ deals: { [this.game]: { revision } }, aside: [setAside("save", save)] });
    this.slot = { revision: revision + 1 };
    this.view.value = null;
  }

  /** Catch up with another tab, an import, or a sign-out that took the deal away. */
  refresh(): Promise<void> {
    return this.queue(async () => {
      if ((await readSlot(this.game)).revision !== this.slot.revision) await this.reread(true);
      const shown = this.view.value;
      if (!shown || this.slot.save) return;
      this.clock.follow({ ...shown, running: false });
      this.view.value = null;
      this.stage?.clear();
      await this.step("open", {});
    }).catch(report);
  }

  get save(): string | undefined {
    return this.slot.save;
  }

  /** Resolves when all input so far has been judged, to whether the player is still here. */
  async caughtUp(): Promise<boolean> {
    await queues.get(this.game);
    return !this.closed;
  }

  /** Any step but a move, and whether it was stored. A function chooses it when its turn comes. */
  send(op: PlayOp | (() => PlayOp), fields: object = {}): Promise<boolean> {
    const clock = this.reading();
    return this.attempt(async () => {
      const { refused } = await this.step(typeof op === "string" ? op : op(), {
        ...fields,
        ...clock(),
      });
      if (refused) this.stage?.refuse(undefined, undefined, refused);
    });
  }

  tap(target: Target): void {
    const view = this.view.value;
    if (!view) return;
    const clock = this.reading();
    const early = aim(view, target, (key) => this.stage?.isLed?.(key) ?? false);
    // Behind other input, this view can't tell whether a card is legal, nor which a digit means.
    let led = (this.unjudged ? !("digit" in target) : early.legal) ? early.key : undefined;
    if (led !== undefined && early.to) this.stage?.lead?.(led, early.to);
    const release = () => {
      if (led !== undefined) this.stage?.release?.(led);
      led = undefined;
    };
    void this.attempt(async () => {
      const { key, move, to, legal, why } = aim(this.view.value ?? view, target);
      if (key !== undefined && to && legal && key !== led) {
        release();
        this.stage?.lead?.(key, to);
        led = key;
      }
      const reply = move ? await this.step("move", { move, ...clock() }, release, key) : undefined;
      const refused = reply ? reply.refused : why;
      release();
      if (refused) this.stage?.refuse(target, key, refused);
    }, release);
  }

  /** A step is timed when the player makes it, however long it then waits. */
  private reading(): () => { clock?: number } {
    const [id, clock] = [this.view.value?.id, this.clock.read()];
    return () => (this.view.value?.id === id ? { clock } : {});
  }

  private queue<T>(work: () => Promise<T>): Promise<T> {
    this.waiting++;
    this.busy.value = true;
    const done = (queues.get(this.game) ?? Promise.resolve()).then(work).finally(() => {
      this.busy.value = --this.waiting > 0;
    });
    const settled = done.catch(() => {});
    queues.set(this.game, settled);
    return done;
  }

  private attempt(work: () => Promise<void>, after?: () => void): Promise<boolean> {
    if (this.closed) return Promise.resolve(false);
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
      this.stage?.settle?.();
      return failures === this.failures;
    });
  }

  private async reread(paint: boolean): Promise<void> {
    this.slot = await readSlot(this.game);
    const { view, build } = this.slot;
    if (view) this.clock.follow(view, await readClock(this.game, view.id));
    if (view && paint && build === BUILD) this.show(view);
  }

  private async step(op: PlayOp, fields: object, stored?: () => void, played?: number) {
    const { game } = this;
    const id = this.slot.view?.id;
    const reply = await withProfile<Played>(async (profile) => {
      if (op !== "open" && this.slot.view?.id !== id) {
        tell("Another tab has moved on to this deal.");
        return {};
      }
      const request = {
        game,
        save: this.slot.save,
        settings: profile.settings,
        revealed: profile.revealed,
        clock: this.clock.read(),
        id: randomId(),
        seed: randomSeed(),
        today: today(),
        ...fields,
      };
      let reply = await ask(op, request);
      const earlier = await earlierResults(game, reply.number);
      if (earlier.length) reply = await ask(op, { ...request, earlier });
      const { save, view, ended } = reply;
      if (!view || (save === this.slot.save && this.slot.build === BUILD)) return reply;
      const tallied = ended && (await recording(profile, game, ended));
      const records = view.id === id ? (tallied?.records ?? this.slot.records) : [];
      const slot = { revision: this.slot.revision, save, view, build: BUILD, records };
      await commit({ ...tallied?.change, deals: { [game]: slot } }).catch(async (error) => {
        if (error instanceof Conflict) await this.reread(true);
        throw error;
      });
      this.slot = { ...slot, revision: slot.revision + 1 };
      allWell();
      return reply;
    });
    stored?.();
    if (reply.view) this.show(reply.view, reply.news, played);
    return reply;
  }

  private show(view: View, news?: News, played?: number): void {
    batch(() => {
      this.clock.follow(view);
      this.view.value = view;
      this.records.value = this.slot.records ?? [];
    });
    this.stage?.show(view, news, played);
  }
}
