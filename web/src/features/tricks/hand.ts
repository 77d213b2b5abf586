/** What the player does with their hand: choosing cards, and playing one by tap or by drag. */
import { signal } from "@preact/signals";
import { sounds } from "../../board/sound.ts";
import { t } from "../../engine/i18n.ts";
import type { Match } from "../../engine/protocol.ts";
import { tell } from "../../ui/notices.ts";
import { firstOfDoubleClick } from "../../ui/repeatedClicks.ts";
import type { Playback } from "./playback.ts";
import type { TrickBoard } from "./trickBoard.ts";
import { TypedBid } from "./typedBid.ts";

const DRAG_FROM_PX = 8;
const PLAYED_PX = 36;

export class Hand {
  readonly chosen = signal<string[]>([]);
  readonly busy = signal(false);
  readonly typed = new TypedBid((move) => {
    if (move) void this.press(move);
    else tell(t("That is not one of your bids."));
  });
  /** While the rest is being played: the card last sent, and the view last seen. */
  private answered: string | undefined;
  private seen: Match | undefined;

  /** `send` resolves with whether the move was accepted. */
  constructor(
    readonly board: TrickBoard,
    private readonly playback: Playback,
    private readonly send: (move: string) => Promise<boolean>,
  ) {
    this.listen(board.element);
  }

  async tap(card: string | undefined): Promise<void> {
    if (!card || !this.ready()) return;
    const [match, chosen] = [this.playback.latest, this.chosen.value];
    if (match?.choose) {
      if (chosen.includes(card)) this.chosen.value = chosen.filter((other) => other !== card);
      else this.chosen.value = [...chosen, card].slice(-match.choose);
    } else if (match?.phase === "playing") {
      if (match.hand.find((held) => held.card === card)?.legal) this.board.playAhead(card);
      if (!(await this.make(card))) {
        this.board.card(card)?.shake();
        sounds.refuse();
      }
      this.playback.showOwn();
      this.board.playAhead(undefined);
    } else if (match) tell(match.prompt);
  }

  /** A bid, or the nth of the cards that may be played or chosen. */
  digit(index: number): void {
    if (!this.ready()) return;
    const match = this.playback.latest;
    if (match?.digits) this.typed.type(String((index + 1) % 10), match.digits);
    else void this.tap(match?.hand.filter(({ legal }) => legal !== false)[index]?.card);
  }

  /** Press the button, where there is only one. */
  pressOnly(): void {
    const [only, another] = this.playback.latest?.buttons ?? [];
    if (!this.ready()) return;
    if (this.playback.latest?.rest) this.playRest();
    else if (only && !another) void this.press(only[0]);
  }

  playRest(): void {
    if (this.playback.latest?.rest && this.ready()) this.setPlayingRest(true);
  }

  /** For every change. While the rest is being played, it plays each card that the core names. */
  async playOn(): Promise<void> {
    const [match, before] = [this.playback.frame.value?.match, this.seen];
    this.seen = match;
    if (!this.playback.playingRest.value || !match) return;
    // A new hand may have come during a lost connection, or an undo in another tab.
    if (match.phase !== "playing" || match.hand.length > (before?.hand.length ?? Infinity)) {
      this.setPlayingRest(false);
      return;
    }
    const card = match === this.playback.latest ? match.rest?.card : undefined;
    if (!card || card === this.answered || this.busy.value) return;
    this.answered = card;
    if (await this.make(card)) this.playback.showOwn();
    else this.setPlayingRest(false);
  }

  private setPlayingRest(on: boolean): void {
    this.answered = undefined;
    this.playback.playingRest.value = on;
  }

  close(): void {
    this.typed.cancel();
    this.setPlayingRest(false);
    this.board.close();
  }

  async press(move: string): Promise<void> {
    this.typed.cancel();
    if (!this.ready()) return;
    const [match, chosen] = [this.playback.latest, this.chosen.value];
    if (match?.choose && chosen.length < match.choose) tell(match.prompt);
    else if (await this.make(match?.choose ? chosen.join(" ") : move)) this.chosen.value = [];
  }

  /** Input that comes ahead of the table only brings it up to date, so no move is made blind. */
  private ready(): boolean {
    return !this.busy.value && this.playback.catchUp();
  }

  private async make(move: string): Promise<boolean> {
    this.busy.value = true;
    const accepted = await this.send(move);
    this.busy.value = false;
    return accepted;
  }

  private listen(element: HTMLElement): void {
    const nameAt = ({ target }: Event) =>
      target instanceof Element ? target.closest<HTMLElement>(".free")?.dataset.card : undefined;
    let press: { name: string; x: number; y: number; dragged: boolean } | undefined;
    element.onpointerdown = (event) => {
      const name = nameAt(event);
      press = name ? { name, x: event.clientX, y: event.clientY, dragged: false } : undefined;
      if (name && event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
    };
    element.onpointermove = ({ clientX, clientY, buttons }) => {
      if (!press || !buttons) return;
      const [dx, dy] = [clientX - press.x, clientY - press.y];
      press.dragged ||= Math.hypot(dx, dy) > DRAG_FROM_PX;
      if (press.dragged) this.board.card(press.name)?.drag(dx, dy);
    };
    element.onpointerup = element.onpointercancel = ({ type, clientX, clientY }) => {
      if (!press) return;
      const [{ name, x, y }, card] = [press, this.board.card(press.name)];
      press = undefined;
      if (card?.place) card.moveTo(card.place, true);
      const meant =
        y - clientY > PLAYED_PX || Math.hypot(clientX - x, clientY - y) < 2 * DRAG_FROM_PX;
      if (type === "pointerup" && meant && !firstOfDoubleClick()) void this.tap(name);
    };
    // Enter, a controller and some screen readers click without any pointer.
    element.onclick = (event) => event.detail === 0 && void this.tap(nameAt(event));
    for (const type of ["mousedown", "contextmenu"])
      element.addEventListener(type, (event) => event.preventDefault());
  }
}
