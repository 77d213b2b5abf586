/** What keys and controller buttons mean, whichever screen is showing. */
import { signal } from "@preact/signals";
import { dialogs, dismissDialog } from "../../ui/dialogs.tsx";
import { type Direction, focused, moveFocus } from "../../ui/focus.ts";

interface Commands {
  draw(): void;
  undo(): void;
  hint(): void;
  newGame(): void;
  options(): void;
  pause(): void;
  menu(): void;
  keys(): void;
  back(): void;
  digit(index: number): void;
  /** Through the moves of a replay, and out of it. */
  step(by: number): void;
  leave(): void;
}

/** The commands that the screen takes. */
export const commands = signal<Partial<Commands>>({});

/** While a dialog is open it takes Back, and the screen behind it takes nothing. */
export const offered = (): Partial<Commands> =>
  dialogs.value.length ? { back: dismissDialog, menu: dismissDialog } : commands.value;

/** In a replay, left and right step through the moves unless they have led to a button. */
export function pressArrow(direction: Direction, focusedByPointer: Element | null = null): void {
  const [{ step }, current] = [offered(), focused()];
  const sideways = direction === "left" || direction === "right";
  const steps = !current || current === focusedByPointer || current.matches('[role="slider"]');
  if (step && sideways && steps) step(direction === "left" ? -1 : 1);
  else moveFocus(direction);
}

/** The style sheet shows the focus, and controller prompts, by what was used last. */
export function using(input: "pointer" | "keys" | "pad"): void {
  const { dataset } = document.documentElement;
  if (dataset.input !== input) dataset.input = input;
}
