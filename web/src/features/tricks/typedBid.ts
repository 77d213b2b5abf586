/** A bid from the number keys. A 1 waits a moment, since it may be the start of 10 to 13. */
import { signal } from "@preact/signals";
import { dialogs } from "../../ui/dialogs.tsx";

const SECOND_DIGIT_MS = 1500;

export class TypedBid {
  /** The digit that is waiting for a second. */
  readonly first = signal("");
  private timer = 0;

  /** `bid` is given no move for a number that is not on offer. */
  constructor(private readonly bid: (move: string | undefined) => void) {}

  type(digit: string, moves: Record<string, string>): void {
    const typed = this.first.value + digit;
    this.cancel();
    if (!Object.keys(moves).some((number) => number !== typed && number.startsWith(typed))) {
      this.bid(moves[typed]);
      return;
    }
    this.first.value = typed;
    this.timer = window.setTimeout(() => {
      this.cancel();
      if (!dialogs.value.length) this.bid(moves[typed]);
    }, SECOND_DIGIT_MS);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.first.value = "";
  }
}
