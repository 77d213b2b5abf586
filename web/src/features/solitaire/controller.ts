/** Handles a solitaire's input, and joins its deal to the board, hints and replays. */

import { computed, effect } from "@preact/signals";
import { listenToPointer } from "../../board/pointer.ts";
import { carried, holderOf, pileOf, STOCK, type Target } from "../../board/targets.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { today } from "../../engine/environment.ts";
import { AppError, asAppError } from "../../engine/errors.ts";
import { t } from "../../engine/i18n.ts";
import type { Point } from "../../engine/protocol.ts";
import { run } from "../../storage/profile.ts";
import { setting } from "../../storage/settings.ts";
import { tell, warn } from "../../ui/notices.ts";
import { reviewPastDeal } from "../analysis/Review.tsx";
import { Replays } from "../analysis/replay.ts";
import { loadChallenges } from "../challenge/load.ts";
import { GameController, type Wanted } from "../game/controller.ts";
import { Hints } from "../game/hints.ts";
import { BoardPresenter } from "./presenter.ts";

const isHinted = (target: Target, [hinted]: Point[]) =>
  "card" in target && target.card === hinted?.card;

export class SolitaireController extends GameController {
  readonly presenter: BoardPresenter;
  readonly hints: Hints;
  readonly replays: Replays;
  /** What is on the board: a step of a replay, or else the deal. */
  readonly view = computed(() => this.replay?.shown.value?.view ?? this.deal.view.value);
  /** Settles once a card that keys have chosen is in hand, or played. */
  private pickingUp: Promise<unknown> | undefined;

  constructor(game: GameInfo, element: HTMLElement) {
    const presenter = new BoardPresenter(element);
    super(game, presenter);
    this.presenter = presenter;
    this.hints = new Hints(this.deal, ({ point, say }) => {
      if (point) presenter.point(point);
      if (point && document.documentElement.dataset.input !== "pointer")
        presenter.board.element.querySelector<HTMLElement>(".pointed")?.focus();
      tell(say);
    });
    this.replays = new Replays(this.deal, this.presenter);
    const { board } = this.presenter;
    listenToPointer(
      board,
      (target) => this.spreadsColumn(target) || this.tap(target),
      (target) => this.activate(target),
    );
    this.stops.push(
      this.deal.view.subscribe(() => this.replays.close()),
      effect(() => {
        this.otherAddress.value = this.replays.current.value?.address;
      }),
      effect(() => {
        setting("left-handed");
        queueMicrotask(() => board.table && board.show(board.table, "glide"));
      }),
    );
  }

  private get replay() {
    return this.replays.current.value?.playback;
  }

  override async open(wanted: Wanted): Promise<void> {
    if (wanted.link.review !== undefined) {
      await super.open({ link: {}, play: false });
      return reviewPastDeal(this.replays, wanted.link.review);
    }
    if (!wanted.fragment) return super.open(wanted);
    try {
      await this.openChallenge(`/${this.game.id}#${wanted.fragment}`);
    } catch (error) {
      this.problem.value = asAppError(error);
      this.opened.value = true;
    }
  }

  /** Who has finished its deal before sees the comparison, over the deal in progress. */
  private async openChallenge(received: string): Promise<void> {
    const opened = await run("openChallenge", { link: received, today: today() });
    const { link, played, fault } = opened;
    if (this.deal.closed) return;
    this.plainDeal.value = opened.plainDeal;
    if (!link && !played) throw new AppError(fault, "bad-input");
    const play = link ? () => super.open({ link: { challenge: link }, play: false }) : undefined;
    if (played) {
      await super.open({ link: {}, play: false });
      await (await loadChallenges())?.openComparison({ link: received }, this.replays, play);
    } else await play?.();
    if (fault) warn(fault);
  }

  override close(): void {
    this.hints.stop();
    super.close();
    this.replays.close();
    this.presenter.close();
  }

  tap(target: Target): void {
    const { picker, pointed, board } = this.presenter;
    const card = picker.putDown();
    if (this.replay) this.replay.step(1);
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
    const { board, pointed, picker } = this.presenter;
    if (!board.table || !("card" in target) || target.on || board.spread) return false;
    const onTop = carried(board.table, target.card).length === 1;
    if (onTop || isHinted(target, pointed) || this.replay) return false;
    picker.putDown();
    board.spreadColumn(target.card);
    return board.spread !== undefined;
  }

  /** Lets go of the card in hand, or closes up a spread column. Returns whether there was either. */
  cancel(): boolean {
    const { picker, board } = this.presenter;
    const spread = board.spread !== undefined;
    board.spreadColumn(undefined);
    return picker.putDown() !== undefined || spread;
  }

  async draw(): Promise<void> {
    if (this.pickingUp) await this.pickingUp;
    if (this.presenter.picker.card === undefined) this.tap(STOCK);
    else tell(t("Put the card down before you draw."));
  }

  /** A number key names a column: the one for the card in hand, or else the one to play from. */
  async digit(digit: number): Promise<void> {
    if (this.pickingUp) await this.pickingUp;
    const { picker, pointed, board } = this.presenter;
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
    const { picker, pointed } = this.presenter;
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
    if (this.replay || isHinted(target, pointed) || !picker.pickUp(target)) this.tap(target);
  }

  togglePause(): void {
    if (this.deal.view.value && !this.replay)
      void this.deal.send(() => (this.deal.view.value?.paused ? "resume" : "pause"));
  }

  undo(): void {
    if (this.presenter.picker.putDown() !== undefined) return;
    if (this.replay) this.replay.step(-1);
    else if (this.deal.view.value) void this.deal.send("undo");
  }
}
