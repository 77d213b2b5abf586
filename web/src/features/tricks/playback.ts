/** Shows a game's moves one after another, slowly enough to follow. Input skips to the end. */
import { signal } from "@preact/signals";
import { sounds } from "../../board/sound.ts";
import type { Match, TrickView } from "../../engine/protocol.ts";
import { pace } from "../../ui/look.ts";
import { announce } from "../../ui/notices.ts";

const MOVE_MS = 520;
const TRICK_MS = 950;
/** The share of those that is left while the rest is being played. */
const HURRIED = 0.4;
/** With more waiting than this, as after a bad connection, only the newest is worth seeing. */
const BEHIND = 12;

export interface Frame {
  match: Match;
  /** The trick on the table. A finished one stays for a moment before it is gathered. */
  trick: TrickView;
}

/** Frames of one moment differ only in what no move depends on, such as who is away. */
const moment = ({ match, trick }: Frame) =>
  [
    match.title,
    match.phase,
    match.tricks,
    trick.cards.length,
    match.seats[0]?.turn,
    match.choose,
  ].join();

export class Playback {
  readonly frame = signal<Frame | null>(null);
  readonly playing = signal(false);
  /** More moves are on their way, as while bots think. Set it before `add`. */
  expecting = false;
  /** The player's cards are being played for them, and every move is shown more briefly. */
  readonly playingRest = signal(false);
  private waiting: Frame[] = [];
  private newest: Match | undefined;
  private timer = 0;
  private said = "";
  /** The frame that shows has not had its time yet. */
  private resting = false;

  add(match: Match | undefined): void {
    const before = this.newest;
    this.newest = match;
    if (!match) {
      this.close();
      this.frame.value = null;
      return;
    }
    if (before && match.last && match.tricks === before.tricks + 1) {
      const hand = match.hand.map(({ card, label }) => ({ card, label }));
      const seats = before.seats.map((seat, n) => ({
        ...seat,
        turn: false,
        held: match.seats[n]?.held ?? 0,
      }));
      const held = {
        ...before,
        seats,
        hand,
        passed: null,
        rest: undefined,
        prompt: match.taken ?? "",
        say: match.say,
      };
      this.waiting.push({ match: held, trick: match.last });
    }
    this.waiting.push({ match, trick: match.trick });
    if (this.waiting.length > BEHIND) this.skip();
    else if (!this.resting) this.next();
    this.playing.value = this.waiting.length > 0 || this.expecting;
  }

  /** The newest view that has arrived, shown or not. */
  get latest(): Match | undefined {
    return this.newest;
  }

  /** The player's own move has no need to wait its turn. */
  showOwn(): void {
    if (this.waiting.length && this.frame.value?.match.seats[0]?.turn) this.next();
  }

  /** Skips to the end. Returns whether a move now would answer what the player was looking at. */
  catchUp(): boolean {
    const [shown, newest] = [this.frame.value, this.waiting.at(-1)];
    this.skip();
    if (this.expecting) return false;
    return !newest || (shown !== null && moment(shown) === moment(newest));
  }

  private skip(): void {
    if (!this.waiting.length) return;
    for (const { match } of this.waiting.splice(0, this.waiting.length - 1)) this.tell(match);
    this.next();
  }

  close(): void {
    clearTimeout(this.timer);
    this.waiting = [];
    this.resting = false;
    this.playing.value = false;
  }

  private tell({ say }: Match): void {
    if (say && say !== this.said) announce(say);
    this.said = say ?? "";
  }

  private next = (): void => {
    clearTimeout(this.timer);
    const [frame, before] = [this.waiting.shift(), this.frame.value];
    this.playing.value = this.waiting.length > 0 || this.expecting;
    this.resting = frame !== undefined;
    if (!frame) return;
    const { match, trick } = frame;
    this.tell(match);
    if (match.seats[0]?.turn && match.prompt !== before?.match.prompt) announce(match.prompt);
    if (match.rest && match.hand.length > 1 && !before?.match.rest && !this.playingRest.peek())
      announce(match.rest.reason);
    if (trick.cards.length > (before?.trick.cards.length ?? 4))
      sounds.move(trick.winner === 0 ? 3 : 0);
    if (match.hand.length > (before?.match.hand.length ?? 13) + 3) sounds.deal();
    if (before && match.phase === "over" && before.match.phase !== "over")
      sounds[match.status === "won" ? "win" : "stuck"]();
    this.frame.value = frame;
    const moved =
      trick.cards.length !== before?.trick.cards.length || match.say !== before.match.say;
    // Without animation a finished trick still has to be seen.
    const trickWait = TRICK_MS * Math.max(0.5, pace.value);
    const moveWait = moved ? MOVE_MS * pace.value : 0;
    const wait = trick.winner === null ? moveWait : trickWait;
    this.timer = window.setTimeout(this.next, this.playingRest.peek() ? wait * HURRIED : wait);
  };
}
