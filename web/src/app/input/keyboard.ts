/** The keyboard. */
import { setting } from "../../storage/settings.ts";
import { type Direction, moveFocus } from "../../ui/focus.ts";
import { toggleFullScreen } from "../../ui/look.ts";
import { offered, pressArrow, using } from "./commands.ts";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** What has the focus only because of a click. A dialog that hands the focus back changes nothing. */
let focusedByPointer: Element | null = null;

/** Space draws, unless keys have led to a button, a panel offers one, or a card is in hand. */
function pressesButton(): boolean {
  const button = document.activeElement?.closest("button");
  if (!button) return false;
  if (button.closest(".board")) return button.matches(".place");
  return button !== focusedByPointer || button.matches(".panel [data-first]");
}

function noteFocus(): void {
  const active = document.activeElement;
  if (active === focusedByPointer || active?.closest("dialog")) return;
  focusedByPointer = document.documentElement.dataset.input === "pointer" ? active : null;
}

/** On AZERTY a digit needs Shift, but it is printed on the key, whose place tells which it is. */
export const digitOf = ({ key, code }: KeyboardEvent) =>
  /^\d$/.exec(key)?.[0] ?? (key === "?" ? undefined : /^Digit(\d)$/.exec(code)?.[1]);

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const screen = offered();
  const key = event.key.toLowerCase();
  const direction = ARROWS[event.key];
  if (event.altKey) return undefined;
  const field = event.target;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    // Up and down leave a field once the caret can go no further.
    const [caret, { length }] = [field.selectionStart, field.value];
    const atEdge = field instanceof HTMLInputElement || caret === (direction === "up" ? 0 : length);
    const leaves = atEdge && (direction === "up" || direction === "down");
    return leaves ? () => moveFocus(direction) : undefined;
  }
  if (event.ctrlKey || event.metaKey)
    return key === "z" && !event.shiftKey ? screen.undo : undefined;
  if (direction) return () => pressArrow(direction, focusedByPointer);
  if (screen.step && (key === "home" || key === "end"))
    return () => screen.step?.(key === "home" ? -Infinity : Infinity);
  if (key === "escape") return screen.leave ?? screen.menu;
  if (key === " ") return pressesButton() ? undefined : screen.draw;
  if (!setting("shortcuts")) return undefined;
  const digit = digitOf(event);
  if (digit && screen.digit) return () => screen.digit?.((Number(digit) + 9) % 10);
  const { draw, undo, hint, newGame, options, pause, keys } = screen;
  return {
    d: draw,
    u: undo,
    h: hint,
    n: newGame,
    o: options,
    p: pause,
    f: toggleFullScreen,
    "?": keys,
  }[key];
}

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    using("keys");
    const action = actionFor(event);
    // A held key must not run through the stock, nor play card after card.
    const held = event.repeat && !ARROWS[event.key];
    if (action || (held && event.key === "Enter")) event.preventDefault();
    if (!held) action?.();
  });
  // Firefox presses a focused button when Space comes up, even if going down was cancelled.
  addEventListener(
    "keyup",
    (event) => event.key === " " && actionFor(event) && event.preventDefault(),
  );
  addEventListener("pointerdown", () => using("pointer"), true);
  addEventListener("focusin", noteFocus);
  // A click on the cards, or on the button that keys had led to, moves no focus.
  addEventListener("click", noteFocus, true);
}
