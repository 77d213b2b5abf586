/** A visit to a solitaire: joins the deal to its stage, its hints and the study of its lines. */
import { computed, effect, signal } from "@preact/signals";
import { listenToPointer } from "../../board/pointer.ts";
import { carried, holderOf, pileOf, STOCK, type Target } from "../../board/targets.ts";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import type { Line, Point } from "../../engine/protocol.ts";
import { setting } from "../../storage/settings.ts";
import { tell } from "../../ui/notices.ts";
import { Replay } from "../analysis/replay.ts";
import { GameController } from "../game/controller.ts";
import { Deal } from "../game/dealQueue.ts";
import { Hints } from "./hints.ts";
import { BoardPresenter } from "./presenter.ts";

const isHinted = (target: Target, [hinted]: Point) =>
  "card" in target && target.card === hinted?.card;

export class SolitaireController extends GameController {
  readonly stage: BoardPresenter;
  readonly hints: Hints;
  readonly study = signal<Replay | null>(null);
  /** What is on the table: a line that is being studied, or else the deal. */
  readonly view = computed(() => this.study.value?.shown.value?.view ?? this.deal.view.value);
  /** Settles once a card that keys have chosen is in hand, or played. */
  private pickingUp: Promise<unknown> | undefined;

  constructor(game: GameInfo, element: HTMLElement) {
    const stage = new BoardPresenter(element);
    super(game, stage);
    this.stage = stage;
    this.hints = new Hints(this.deal, this.stage);
    const { board } = this.stage;
    listenToPointer(
      board,
      (target) => this.spreadsColumn(target) || this.tap(target),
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

  /** The first tap on a crowded column spreads it, unless it is plain which card is meant. */
  private spreadsColumn(target: Target): boolean {
    const { board, pointed, picker } = this.stage;
    if (!board.table || !("card" in target) || target.on || board.spread) return false;
    const onTop = carried(board.table, target.card).length === 1;
    if (onTop || isHinted(target, pointed) || this.study.value) return false;
    picker.putDown();
    board.spreadColumn(target.card);
    return board.spread !== undefined;
  }

  /** Lets go of the card in hand, or closes up a spread column. Returns whether there was either. */
  cancel(): boolean {
    const { picker, board } = this.stage;
    const spread = board.spread !== undefined;
    board.spreadColumn(undefined);
    return picker.putDown() !== undefined || spread;
  }

  async draw(): Promise<void> {
    if (this.pickingUp) await this.pickingUp;
    if (this.stage.picker.card === undefined) this.tap(STOCK);
    else tell("Put the card down before you draw.");
  }

  /** A number key names a column: the one for the card in hand, or else the one to play from. */
  async digit(digit: number): Promise<void> {
    if (this.pickingUp) await this.pickingUp;
    const { picker, pointed, board } = this.stage;
    const { table } = board;
    const column = table?.piles.filter((pile) => pile.column)[digit];
    // A hint is about the position on the table, which a move on its way is about to change.
    const hinted = this.deal.busy.value ? undefined : pointed[0]?.card;
    if (table && picker.card !== undefined) {
      if (column === holderOf(table, picker.card)) picker.putDown();
      else if (column) this.tap({ pile: column.id });
    } else if (hinted !== undefined && column?.cards.some(({ key }) => key === hinted))
      this.tap({ card: hinted });
    else this.tap({ digit });
  }

  private async activate(target: Target): Promise<void> {
    const { picker, pointed } = this.stage;
    // Which places a card has depends on the moves that are still on their way.
    if (
      "card" in target &&
      this.deal.busy.value &&
      this.view.value?.piles.some((pile) => pile.takes)
    ) {
      this.pickingUp = this.deal.caughtUp();
      await this.pickingUp;
      this.pickingUp = undefined;
    }
    if ("card" in target) picker.putDown();
    if (this.study.value || isHinted(target, pointed) || !picker.pickUp(target)) this.tap(target);
  }

  async beginStudy(save: string, line: Line, back: () => void): Promise<void> {
    if (this.deal.view.value?.running) await this.deal.send("pause");
    this.study.value?.close();
    this.study.value = new Replay(this.stage, save, line, back);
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
}

export const sitting = signal<SolitaireController | null>(null);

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
