/** A visit to a solitaire: joins the deal to its stage, its hints and the study of its lines. */
import { computed, effect, signal } from "@preact/signals";
import { catalog, type GameInfo } from "../core/catalog.ts";
import type { Line, Point } from "../core/protocol.ts";
import { setting } from "../store/settings.ts";
import { tell } from "../ui/notices.ts";
import { copyText } from "../ui/share.ts";
import { confirm } from "../ui/sheets.tsx";
import { Deal } from "./deal.ts";
import { Hints } from "./hints.ts";
import { listenToPointer } from "./pointer.ts";
import { TableStage } from "./stage.ts";
import { Study } from "./study.ts";
import { pileOf, type Target } from "./targets.ts";
import { Visit } from "./visit.ts";

const isHinted = (target: Target, [hinted]: Point) =>
  "card" in target && target.card === hinted?.card;

export class Sitting extends Visit {
  readonly stage: TableStage;
  readonly hints: Hints;
  readonly study = signal<Study | null>(null);
  /** What is on the table: a line that is being studied, or else the deal. */
  readonly view = computed(() => this.study.value?.shown.value?.view ?? this.deal.view.value);

  constructor(game: GameInfo, element: HTMLElement) {
    const stage = new TableStage(element);
    super(game, stage);
    this.stage = stage;
    this.hints = new Hints(this.deal, this.stage);
    const { board } = this.stage;
    listenToPointer(
      board,
      (target) => this.tap(target),
      (target) => this.activate(target),
    );
    this.stops.push(
      this.deal.view.subscribe(() => this.leaveStudy(false)),
      effect(() => {
        setting("left-handed");
        queueMicrotask(() => board.table && board.show(board.table, "glide"));
      }),
    );
  }

  override close(): void {
    this.hints.stop();
    this.study.value?.close();
    super.close();
    this.stage.close();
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
    if (!(await deal.caughtUp())) return undefined;
    const why = "The review gives the game away, so the deal ends here and counts as a loss.";
    if (
      deal.view.value?.atStake &&
      !(await confirm("End this deal?", why, "Review it", "Keep playing"))
    )
      return undefined;
    const ended = deal.view.value?.final || (await deal.send("reviewed"));
    return ended && !deal.closed ? deal.save : undefined;
  }

  async beginStudy(save: string, line: Line, back: () => void): Promise<void> {
    if (this.deal.view.value?.running) await this.deal.send("pause");
    this.study.value?.close();
    this.study.value = new Study(this.stage, save, line, back);
  }

  /** Play on from these moves of the deal that `save` holds. */
  practise(save: string, moves: string[]): void {
    if (save === this.deal.save) void this.deal.send("practise", { moves });
    else tell("Another tab has moved on to this deal.");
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
