/** One visit to a game's table: joins the deal to its stage, and asks before anything costly. */
import { computed, effect, signal } from "@preact/signals";
import { catalog, type GameInfo } from "../core/catalog.ts";
import type { Line, Point } from "../core/protocol.ts";
import { asTrouble, type Trouble } from "../core/trouble.ts";
import { onOtherTab } from "../store/db.ts";
import { setting } from "../store/settings.ts";
import { report, tell } from "../ui/notices.ts";
import { dropLink, type Route } from "../ui/route.ts";
import { copyText } from "../ui/share.ts";
import { confirm, sheets } from "../ui/sheets.tsx";
import { Deal } from "./deal.ts";
import { Hints } from "./hints.ts";
import { listenToPointer } from "./pointer.ts";
import { TableStage } from "./stage.ts";
import { Study } from "./study.ts";
import { pileOf, type Target } from "./targets.ts";

const LOSS = "The deal in progress will count as a loss.";

const isHinted = (target: Target, [hinted]: Point) =>
  "card" in target && target.card === hinted?.card;

export class Sitting {
  readonly stage: TableStage;
  readonly deal: Deal;
  readonly hints: Hints;
  readonly study = signal<Study | null>(null);
  /** What is on the table: a line that is being studied, or else the deal. */
  readonly view = computed(() => this.study.value?.shown.value?.view ?? this.deal.view.value);
  /** Why the table could not open. */
  readonly problem = signal<Trouble | null>(null);
  readonly opened = signal(false);
  private readonly stops: (() => void)[];

  constructor(
    readonly game: GameInfo,
    element: HTMLElement,
  ) {
    this.stage = new TableStage(element);
    this.deal = new Deal(game.id, this.stage);
    this.hints = new Hints(this.deal, this.stage);
    const { board } = this.stage;
    listenToPointer(
      board,
      (target) => this.tap(target),
      (target) => this.activate(target),
    );
    let covered = false;
    this.stops = [
      onOtherTab(() => this.deal.refresh()),
      this.deal.view.subscribe(() => this.leaveStudy(false)),
      effect(() => {
        const was = covered;
        covered = sheets.value.length > 0;
        queueMicrotask(() => {
          if (was && !covered) void this.deal.refresh(); // an import may have brought a deal
        });
      }),
      effect(() => {
        setting("left-handed");
        queueMicrotask(() => board.table && board.show(board.table, "glide"));
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.hints.stop();
    this.study.value?.close();
    this.deal.close();
    this.stage.close();
  }

  async open({ link, play }: Pick<Route, "link" | "play">): Promise<void> {
    this.problem.value = null;
    try {
      const { ask, view } = await this.deal.open(link);
      if (
        ask &&
        (await confirm(
          `Open ${ask[0]?.toLowerCase()}${ask.slice(1)}?`,
          LOSS,
          "Replace it",
          "Keep playing",
        ))
      ) {
        await this.deal.open(link, true);
      }
      dropLink();
      if (play && (!view || view.final)) await this.deal.send("new");
    } catch (error) {
      if (this.deal.view.value && Object.keys(link).length === 0) report(error);
      else this.problem.value = asTrouble(error);
    }
    this.opened.value = true;
  }

  /** The way on from a save that a newer version wrote, for a player who can't update. */
  async setAside(): Promise<void> {
    await this.deal.setAside().catch(report);
    await this.open({ link: {}, play: true });
  }

  tap(target: Target): void {
    const { picker, pointed, board } = this.stage;
    const card = picker.putDown();
    if (this.study.value) this.study.value.step(1);
    else if (
      card !== undefined &&
      "pile" in target &&
      board.table &&
      pileOf(board.table, target.pile)?.takes
    )
      this.deal.tap({ card, on: target.pile });
    else this.deal.tap({ ...(isHinted(target, pointed) && { on: pointed[1]?.pile }), ...target });
  }

  private async activate(target: Target): Promise<void> {
    const { picker, pointed } = this.stage;
    // Which places a card has depends on the moves that are still on their way.
    if (
      "card" in target &&
      this.deal.busy.value &&
      this.view.value?.piles.some((pile) => pile.takes)
    )
      await this.deal.caughtUp();
    if ("card" in target) picker.putDown();
    if (this.study.value || isHinted(target, pointed) || !picker.pickUp(target)) this.tap(target);
  }

  /** A review shows the hidden cards, so the deal has to end first. Returns its save. */
  async endForReview(): Promise<string | undefined> {
    const { deal } = this;
    await deal.caughtUp();
    const why = "The review shows the hidden cards, so the deal ends here and counts as a loss.";
    if (
      deal.view.value?.atStake &&
      !(await confirm("End this deal?", why, "Review it", "Keep playing"))
    )
      return undefined;
    return deal.view.value?.final || (await deal.send("reviewed")) ? deal.save : undefined;
  }

  async beginStudy(save: string, line: Line, back: () => void): Promise<void> {
    if (this.deal.view.value?.running) await this.deal.send("pause");
    this.study.value?.close();
    this.study.value = new Study(this.stage, save, line, back);
  }

  leaveStudy(repaint = true): void {
    const [study, view] = [this.study.peek(), this.deal.view.peek()];
    if (!study) return;
    study.close();
    this.study.value = null;
    if (!repaint) return;
    if (view) this.stage.show(view);
    else this.stage.clear();
  }

  /** `warned` is for a button that itself says what it costs. */
  async dealAgain(op: "new" | "restart", warned = false): Promise<void> {
    await this.deal.caughtUp();
    if (this.problem.value || sheets.value.length) return;
    const [title, yes] =
      op === "new" ? ["Leave this deal?", "Deal again"] : ["Start this deal over?", "Restart"];
    const ask = this.deal.view.value?.atStake && !warned;
    if (ask && !(await confirm(title, LOSS, yes, "Keep playing"))) return;
    await this.deal.send(op);
  }

  togglePause(): void {
    if (this.deal.view.value && !this.study.value)
      void this.deal.send(() => (this.deal.view.value?.paused ? "resume" : "pause"));
  }

  undo(): void {
    if (this.stage.picker.putDown() !== undefined) return;
    if (this.study.value) this.study.value.step(-1);
    else if (this.deal.view.value) void this.deal.send("undo");
  }

  async copyLink(): Promise<void> {
    const link = location.origin + this.deal.view.value?.link;
    tell((await copyText(link)) ? "Link copied." : `This deal is at ${link}`);
  }
}

export const sitting = signal<Sitting | null>(null);

/** A rule option has changed: offer it to that game's waiting deal. */
export async function offerOptions(key: string): Promise<void> {
  const game = catalog.settings.find((group) => group.options.some((o) => o.key === key))?.game;
  if (!game) return;
  const atTable = sitting.value?.game.id === game ? sitting.value.deal : undefined;
  const deal = atTable ?? new Deal(game);
  await deal.refresh();
  if (deal.view.value) await deal.send("options", { key });
  if (!atTable) deal.close();
}
